"""Brings the parts of a table into DuckDB: typed where the fast path proves a type, else as text."""

import csv
import math
import shutil
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

import duckdb

from askproof.ingest.cells import STORED_NUMBER, padded_sql, tidy, tidy_sql
from askproof.ingest.centuries import is_birth_year
from askproof.ingest.dates import is_date_name
from askproof.ingest.delimited import LONGEST_ROW
from askproof.ingest.encoding import UTF8
from askproof.ingest.fast_path import TypeGuess, disproved_column, guess_type, proved_sql
from askproof.ingest.formats import open_text, plain_path
from askproof.ingest.layout import unique_names
from askproof.ingest.loaded import counted, require_same_columns, setting
from askproof.ingest.numbers import parse_number
from askproof.ingest.part import ArrowRows, CsvFile, Part
from askproof.ingest.quote import exact_path, literal, literals, private_name
from askproof.ingest.row_labels import TOTAL
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

_SAMPLE_ROWS = 500
_MOST_RETRIES = 2
_SMALLEST_PIECE, _USUAL_PIECE = 2 * LONGEST_ROW, 4 * LONGEST_ROW


@dataclass
class StagedTable:
    """A table with the columns c0, c1 and so on, in the files' row order.

    `positions` says where each part has each column, and `proved` which columns are typed already.
    """

    connection: duckdb.DuckDBPyConnection
    table: str
    parts: Sequence[Part]
    names: list[str]
    positions: list[list[int]]
    name_notes: dict[str, Remark]
    proved: dict[int, TypeGuess] = field(default_factory=dict)
    without_totals: set[int] = field(default_factory=set)
    had_subtotals: bool = False
    rewritten: set[int] = field(default_factory=set)
    # Columns whose currency or unit was moved to a column of its own.
    split: set[int] = field(default_factory=set)
    column_notes: dict[int, list[Remark]] = field(default_factory=lambda: defaultdict(list))
    problems: dict[int, Remark] = field(default_factory=dict)

    @property
    def part_sql(self) -> str:
        """The number of the part that a row came from."""
        return "part" if len(self.parts) > 1 else "0::INTEGER"

    def find(self, part: int, column: int, cell: str) -> str:
        return self.parts[part].find(self.positions[part][column], cell)

    def first_cells(self, column: int, count: int) -> list[str]:
        query = f"SELECT c{column} FROM {self.table} WHERE c{column} IS NOT NULL LIMIT {count}"
        return [cell for (cell,) in self.connection.execute(query).fetchall()]

    def distinct_cells(self, column: int, condition: str) -> list[str]:
        query = f"SELECT DISTINCT c{column} FROM {self.table} WHERE c{column} IS NOT NULL AND ({condition})"
        return sorted(cell for (cell,) in self.connection.execute(query).fetchall())

    def replace_cells(self, column: int, new: Mapping[str, str]) -> None:
        import pyarrow as pa

        view, text = private_name(), pa.string()
        self.connection.register(
            view, pa.table({"before": pa.array(new.keys(), text), "after": pa.array(new.values(), text)})
        )
        self.connection.execute(
            f"UPDATE {self.table} SET c{column} = after FROM {view} WHERE c{column} = before"
        )
        self.connection.unregister(view)
        self.rewritten.add(column)

    def add_column(self, name: str) -> int:
        """Adds an empty column for labels that the first column held."""
        self.connection.execute(f"ALTER TABLE {self.table} ADD COLUMN c{len(self.names)} VARCHAR")
        self.names.append(unique_names([*self.names, name])[0][-1])
        for positions in self.positions:
            positions.append(positions[0])
        return len(self.names) - 1

    def tags(self, column: int) -> dict[str, tuple[str, int]]:
        """Each tag of a column's cells, with its first place and how many cells have it."""
        found: dict[str, tuple[str, int]] = {}
        for part, positions in zip(self.parts, self.positions, strict=True):
            for (position, tag), rows in part.tags.items():
                if position == positions[column]:
                    place, count = found.get(tag, (part.place(rows[0], position), 0))
                    found[tag] = place, count + len(rows)
        return found


def match_columns(connection: duckdb.DuckDBPyConnection, parts: Sequence[Part]) -> StagedTable:
    """Aligns the parts' columns by name, and drops those with neither a name nor a value."""
    named = []
    for part in parts:
        kept = [at for at, name in enumerate(part.names) if name or _has_values(part, at)]
        names, notes = unique_names([part.names[at] for at in kept])
        named.append((names, notes, {name.casefold(): at for name, at in zip(names, kept, strict=True)}))
        require_same_columns(parts[0].label, named[0][0], part.label, names)
    names, notes, _ = named[0]
    positions = [[found[name.casefold()] for name in names] for _, _, found in named]
    return StagedTable(connection, private_name(), parts, names, positions, notes)


def _has_values(part: Part, position: int) -> bool:
    return any(position < len(cells) and tidy(cells[position]) for _, cells in part.rows())


def stage(staged: StagedTable, options: ReadOptions, scratch: Path) -> None:
    staged.proved = _guesses(staged, options)
    copies: dict[int, CsvFile] = {}
    recoded: set[int] = set()
    try:
        for number, part in enumerate(staged.parts):
            if part.direct is None:
                copies[number] = _copy(part, scratch)
            elif isinstance(part.direct, CsvFile) and not _is_plain_utf8(part.direct):
                copies[number] = _as_utf8(part.direct, scratch)
                recoded.add(number)
        retries = 0
        while failure := _load(staged, copies, scratch):
            number, error = failure
            if (column := disproved_column(error)) is not None:
                retries += 1
                staged.proved = {
                    c: guess
                    for c, guess in staged.proved.items()
                    if c != column and (retries <= _MOST_RETRIES or guess.proof == "true")
                }
            elif number not in copies and "Invalid unicode (byte sequence mismatch)" in str(error):
                raise UnicodeError(error)
            elif number in copies.keys() - recoded:
                label = staged.parts[number].label
                if "maximum line size" in str(error).lower():
                    raise SourceError(f"{label} has a row of over {LONGEST_ROW:,} bytes. Shorten it.")
                raise error
            else:
                # Rows that Arrow did not read come as JSON's reader writes them.
                staged.parts[number].stores_numbers |= isinstance(staged.parts[number].direct, ArrowRows)
                if number in recoded:
                    recoded.remove(number)
                    copies.pop(number).path.unlink()
                copies[number] = _copy(staged.parts[number], scratch)
    finally:
        for copy in copies.values():
            copy.path.unlink()


def _first_rows(part: Part) -> list[list[str]]:
    if isinstance(part.direct, ArrowRows):
        records = part.direct.table.slice(0, _SAMPLE_ROWS).to_pylist()
        return [[cell if isinstance(cell, str) else "" for cell in record.values()] for record in records]
    return [cells for _, cells in islice(part.rows(), _SAMPLE_ROWS)]


def _guesses(staged: StagedTable, options: ReadOptions) -> dict[int, TypeGuess]:
    part = staged.parts[0]
    if options.decimal == "," or options.null_values:
        return {}
    sample = []
    # A fault in these rows is met again, and reported, if DuckDB cannot read them either.
    with suppress(SourceError):
        sample = _first_rows(part)
    typed = part.direct.types if isinstance(part.direct, ArrowRows) else {}
    settled = {name.casefold() for name in options.types}
    commas = (parse_number(cell) for row in sample for cell in row if "," in cell or cell.count(".") > 1)
    point_is_usual = options.decimal == "." or (
        all(part.usual_mark == "." for part in staged.parts) and all("." in n.digits for n in commas if n)
    )
    guesses = {}
    for column, (name, position) in enumerate(zip(staged.names, staged.positions[0], strict=True)):
        cells = [row[position] for row in sample if position < len(row)]
        guess = guess_type(cells, point_is_usual, options.date_order)
        if position in typed:
            guesses[column] = TypeGuess(typed[position], "true")
        elif guess and name.casefold() not in settled:
            may_be_dates = is_date_name(name) or is_birth_year(name)
            if not (guess.is_number and may_be_dates):
                guesses[column] = guess
    return guesses


def _load(staged: StagedTable, copies: dict[int, CsvFile], scratch: Path) -> tuple[int, Exception] | None:
    """Loads all parts, or says which one failed and why."""
    for number, part in enumerate(staged.parts):
        source = copies.get(number) or part.direct
        assert source is not None
        target = f"INSERT INTO {staged.table}" if number else f"CREATE OR REPLACE TABLE {staged.table} AS"
        view = f"{staged.table}_rows"
        if isinstance(source, ArrowRows):
            staged.connection.register(view, source.table)
        rows = view if isinstance(source, ArrowRows) else _csv_rows(staged, source, len(part.names), scratch)
        try:
            staged.connection.execute(f"{target} {_select(staged, number, rows)}")
        except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
            return number, error
        finally:
            if isinstance(source, ArrowRows):
                staged.connection.unregister(view)
    return None


def _select(staged: StagedTable, number: int, rows: str) -> str:
    texts, casts, columns = [], [], []
    for n, position in enumerate(staged.positions[number]):
        guess = staged.proved.get(n)
        prepared = guess.text.format(cell=f"f{position}") if guess else f"f{position}"
        texts.append(f"f{position} AS t{n}, {prepared} AS p{n}")
        casts.append(f"try_cast(p{n} AS {guess.type}) AS c{n}" if guess else f"p{n}::VARCHAR AS c{n}")
        # One column carries all the proofs, which is faster than a CASE for each.
        carries = n == min(staged.proved, default=None)
        columns.append(f"{proved_sql(f'c{n}', staged.proved)} AS c{n}" if carries else f"c{n}")
    if len(staged.parts) > 1:
        columns.append(f"{number} AS part")
    cast = f"SELECT *, {', '.join(casts)} FROM (SELECT {', '.join(texts)} FROM {rows})"
    return f"SELECT {', '.join(columns)} FROM ({cast})"


def _csv_rows(staged: StagedTable, source: CsvFile, named: int, scratch: Path) -> str:
    fields = ", ".join(f"f{position}: 'VARCHAR'" for position in range(source.width))
    # Cells past the header are empty in the first rows. One that is not sends the file to `_copy`.
    spare = [f"f{position} IS NULL" for position in range(named, source.width)]
    check = f" WHERE CASE WHEN {' AND '.join(spare)} THEN true ELSE error('a cell past the header') END"
    return (
        f"read_csv({literal(exact_path(source.path, scratch))}, "
        f"columns = {{{fields}}}, delim = {literal(source.delimiter)}, skip = {source.skip}, header = false, "
        "quote = '\"', escape = '\"', auto_detect = false, strict_mode = true, hive_partitioning = false, "
        f"compression = 'none', max_line_size = {LONGEST_ROW}, "
        f"buffer_size = {_buffer_size(staged.connection, source.path)}){check if spare else ''}"
    )


def _buffer_size(connection: duckdb.DuckDBPyConnection, path: Path) -> int:
    """A thread takes a quarter of a buffer at a time. With as many such pieces for each, they all end together."""
    if (size := path.stat().st_size) <= _SMALLEST_PIECE:
        return 4 * _USUAL_PIECE
    ((threads,),) = connection.execute("SELECT current_setting('threads')").fetchall()
    pieces: int = threads * math.ceil(size / (threads * _USUAL_PIECE))
    # DuckDB fails on the sliver that is left of a buffer that is no multiple of 16.
    return 16 * math.ceil(max(size / pieces, _SMALLEST_PIECE) / 4)


def _is_plain_utf8(source: CsvFile) -> bool:
    return source.encoding == UTF8 and plain_path(source.path) == source.path


def _as_utf8(source: CsvFile, scratch: Path) -> CsvFile:
    path = scratch / private_name()
    with (
        open_text(source.path, source.encoding) as text,
        path.open("w", encoding="utf-8", newline="") as file,
    ):
        shutil.copyfileobj(text, file, 1 << 20)
    return replace(source, path=path, encoding=UTF8)


def _copy(part: Part, scratch: Path) -> CsvFile:
    """Rewrites a part as a regular CSV file, when DuckDB cannot read it in place."""
    path, width = scratch / private_name(), len(part.names)
    short, first_short = 0, ""
    try:
        with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
            # DuckDB takes the first line break that it meets for the file's own, even one inside quotes.
            writer.writerow([""] * width)
            for number, cells in part.rows():
                if len(cells) != width:
                    _refuse_extra_cells(part, number, cells)
                    if len(cells) < width and part.may_have_footer and any(map(tidy, cells)):
                        short, first_short = short + 1, first_short or part.place(number, 0)
                    cells = (cells + [""] * width)[:width]
                writer.writerow(cells)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    if short:
        text = f"Where a row of {part.label} has fewer cells than the header, its last columns are empty."
        part.notes.append(Remark(text, f"That is {counted(short, 'row')}, first at {first_short}."))
    return CsvFile(path, ",", 1, width)


def _refuse_extra_cells(part: Part, number: int, cells: list[str]) -> None:
    if any(map(tidy, cells[len(part.names) :])):
        raise SourceError(
            f"{part.place(number, len(cells) - 1)}: the row has {len(cells)} cells, but the header has "
            f"{len(part.names)}. Quote any cell that holds the separator, or give the column a header. "
            f"If the header or separator was mistaken, {setting('header_row', 'delimiter')}."
        )


def tidy_cells(staged: StagedTable, null_values: Sequence[str]) -> None:
    """Trims the text columns, and empties the cells that the user has declared empty."""
    for column in (n for n in range(len(staged.names)) if n not in staged.proved):
        cell = f"c{column}"
        differs = f"CASE WHEN {padded_sql(cell)} THEN {tidy_sql(cell)} IS DISTINCT FROM {cell} END"
        is_untidy, has_totals = _may_hold(staged, cell, differs, f"regexp_matches({cell}, {literal(TOTAL)})")
        if not (is_untidy or has_totals):
            staged.without_totals.add(column)
        if is_untidy:
            staged.connection.execute(f"UPDATE {staged.table} SET {cell} = {tidy_sql(cell)} WHERE {differs}")
    if null_values:
        listed = literals(
            text for value in null_values for text in (tidy(value), STORED_NUMBER + tidy(value))
        )
        changes = (f"c{n} = CASE WHEN c{n} NOT IN ({listed}) THEN c{n} END" for n in range(len(staged.names)))
        staged.connection.execute(f"UPDATE {staged.table} SET {', '.join(changes)}")


def _may_hold(staged: StagedTable, cell: str, *conditions: str) -> list[bool]:
    """Where values repeat, testing each once is much faster than testing every row."""
    run = staged.connection.execute
    sample = run(f"SELECT {cell} FROM {staged.table} LIMIT {_SAMPLE_ROWS}").fetchall()
    if len(set(sample)) > _SAMPLE_ROWS * 0.95:
        return [True] * len(conditions)
    tests = ", ".join(f"bool_or({condition})" for condition in conditions)
    return list(
        map(bool, run(f"SELECT {tests} FROM (SELECT DISTINCT {cell} FROM {staged.table})").fetchall()[0])
    )

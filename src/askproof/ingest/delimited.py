"""Reads CSV, TSV and other delimited text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from io import SEEK_END, StringIO
from itertools import islice
from pathlib import Path

from askproof.ingest.blocks import Block
from askproof.ingest.cells import kind_of, tidy
from askproof.ingest.encoding import UTF8, find_encoding, starts_as_utf8
from askproof.ingest.formats import open_text, plain_path
from askproof.ingest.grid import Grid
from askproof.ingest.layout import HEAD_ROWS, HeaderLayout, find_layout
from askproof.ingest.loaded import setting
from askproof.ingest.part import CsvFile, Part, Row
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError

LONGEST_ROW = 2_000_000
_DELIMITERS = "\t;|,"
# Stands in as the delimiter of a file with one column, whose commas are then part of its cells.
_NO_DELIMITER = "\x1f"
_SEARCHED_BYTES = 4_000_000
_END_BYTES = 1 << 16


@dataclass(frozen=True)
class _Start:
    """What a file's first lines show. `first` is 1 if a line such as `sep=;` precedes the rows."""

    encoding: str
    delimiter: str
    lines: list[str]
    first: int
    head: list[Row]
    layout: HeaderLayout

    @property
    def usual_mark(self) -> str | None:
        return "." if _is_comma_style(self.lines, self.delimiter) else None


def _start(path: Path, encoding: str, options: ReadOptions, errors: str = "strict") -> _Start:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_ROW))
    head_rows = HEAD_ROWS + (options.header_row or 0)
    with open_text(path, encoding, errors) as file:
        lines = list(islice(file, head_rows))
    declared = re.fullmatch(r'"?sep=(.)"?[\r\n]*', lines[0], re.IGNORECASE) if lines else None
    delimiter = _given(path, options.delimiter) or (declared[1] if declared else _find_delimiter(lines))
    first = 1 if declared else 0
    head = list(islice(_rows(path, encoding, delimiter, strict=False, errors=errors), first, head_rows))
    return _Start(encoding, delimiter, lines, first, head, find_layout(path.name, head, options.header_row))


def read_delimited(path: Path, options: ReadOptions, *, trust_start: bool = False) -> Part:
    """With `trust_start`, a file that only starts as UTF-8 raises UnicodeError as its rows are read."""
    is_utf8 = trust_start and options.encoding is None and starts_as_utf8(path)
    encoding, notes = (UTF8, []) if is_utf8 else find_encoding(path, options.encoding)
    found = _start(path, encoding, options)
    head, layout, lines, delimiter = found.head, found.layout, found.lines, found.delimiter
    start = found.first + layout.start
    part = Part(
        path.name,
        layout.names,
        lambda: islice(_rows(path, encoding, delimiter, strict=True), start, None),
        lambda line, _: f"{path.name}, line {line}",
        notes + layout.notes,
        usual_mark=found.usual_mark,
    )
    # DuckDB and Python agree on where the data starts when each row before it is one line.
    if layout.start < len(head) and head[layout.start][0] == start + 1:
        width = len(head[layout.start][1])
        spaced_quotes = any(f'{delimiter}  "' in line for line in lines)
        if (
            width >= len(layout.names)
            and not spaced_quotes
            and len({line[-2:] == "\r\n" for line in lines[:-1]}) < 2
        ):
            part.direct = CsvFile(path, delimiter, start, width, encoding)
    return part


def read_delimited_grid(path: Path, options: ReadOptions) -> Grid:
    """The whole file in memory, for one that holds more than a table."""
    encoding, notes = find_encoding(path, options.encoding)
    found = _start(path, encoding, options)
    rows = list(islice(_rows(path, encoding, found.delimiter, strict=True), found.first, None))
    return Grid(path.name, rows, lambda line, _: f"{path.name}, line {line}", notes, False, found.usual_mark)


def survey(path: Path, options: ReadOptions) -> tuple[Block, list[Row]]:
    """The table's start, and rows to search for more tables if an empty row or column could part them.

    Only the two ends of a large file are read.
    """
    encoding, _ = find_encoding(path, options.encoding, first_bytes=_END_BYTES)
    found = _start(path, encoding, options, "replace")
    head, at, names = found.head, found.layout.start, [name or "" for name in found.layout.names]
    titles = [cells[0] for _, row in head[: max(at - 1, 0)] if (cells := [cell for cell in row if cell])]
    block = Block(head[:at], head[at:], names, title=titles[0] if titles else "")
    is_large = path.stat().st_size > _SEARCHED_BYTES
    with open_text(path, encoding, "replace") as file:
        text = file.read(_END_BYTES if is_large else _SEARCHED_BYTES) + file.readline()
    if is_large and plain_path(path) == path:
        with path.open("rb") as end:
            end.seek(-_END_BYTES, SEEK_END)
            text += end.read().decode(encoding, "replace").partition("\n")[2]
    data = sum(map(len, found.lines[: head[at][0] - 1])) if at < len(head) else len(text)
    used = {position for _, cells in head for position, cell in enumerate(cells) if cell}
    if len(used) > max(used) - min(used) and not _break(found, len(names)).search(text, data):
        return block, []
    rows = csv.reader(StringIO(text, newline=""), delimiter=found.delimiter, skipinitialspace=True)
    try:
        return block, list(enumerate(rows, 1))[found.first :]
    except csv.Error:
        return block, []


def _break(start: _Start, width: int) -> re.Pattern[str]:
    """An empty row, or one with a title alone, that another row follows."""
    gap = re.escape(start.delimiter)
    title = f"[^{gap}\r\n]*+" * (width > 1)
    return re.compile(rf'\n{title}[{gap}" ]*+\r?\n(?=[{gap}" ]*+[^\r\n])')


def _is_comma_style(lines: list[str], delimiter: str) -> bool:
    """Whether commas delimit the file. A CSV writer would have quoted commas inside a single column."""
    if delimiter == _NO_DELIMITER:
        return not any("," in line and '"' not in line for line in lines)
    return delimiter == ","


def _given(path: Path, delimiter: str | None) -> str | None:
    delimiter = "\t" if delimiter in ("tab", "\\t") else delimiter
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
        raise SourceError(f"The `delimiter` for {path.name} must be one character, such as ';', or `tab`.")
    return delimiter


def _find_delimiter(lines: list[str]) -> str:
    """The delimiter that splits the most lines into equally many cells. Commas lose a tie: `a;1,5`."""
    fits = {delimiter: _fit(lines, delimiter) for delimiter in _DELIMITERS}
    best = max(fits, key=lambda delimiter: fits[delimiter])
    return best if fits[best] else _NO_DELIMITER


def _fit(lines: list[str], delimiter: str) -> int:
    try:
        rows = [
            row
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
            if any(map(tidy, row))
        ]
    except csv.Error:
        return 0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0
    if len(rows[0]) == 1:
        # Either a title stands over a table, or this is one column with commas in some of its cells.
        at = next(at for at, row in enumerate(rows) if len(row) > 1)
        if all(kind_of(tidy(delimiter.join(row))) != "label" for row in rows[at:]):
            return 0
        if widths.total() * 2 <= len(rows) - at or len(rows) - at == 1:
            return 0
    return max(widths.values())


def _rows(
    path: Path, encoding: str, delimiter: str, *, strict: bool, errors: str = "strict"
) -> Iterator[Row]:
    with open_text(path, encoding, errors) as file:
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            cause = (
                f"a cell is longer than {LONGEST_ROW:,} characters, or its quote is never closed"
                if "limit" in str(error)
                else 'a cell opens with a quote (") that is not closed at its end'
            )
            raise SourceError(
                f'{path.name}, line {line}: {cause}. Close the quote, and write a quote inside a cell as "". '
                f"If the separator was mistaken, {setting('delimiter')}."
            ) from None

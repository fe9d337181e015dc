"""Finds the tables in a file, or in the like files of a glob, and loads them."""

import errno
import lzma
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import duckdb

from askproof.ingest.blocks import Block, is_blank
from askproof.ingest.cells import kind_of, tidy
from askproof.ingest.delimited import read_delimited, read_delimited_grid, survey
from askproof.ingest.formats import disguise, file_format
from askproof.ingest.grid import Grid
from askproof.ingest.lakes.partitions import Partitions
from askproof.ingest.layout import unique_names
from askproof.ingest.loaded import FoundTable, LoadReport, scratch_error, setting
from askproof.ingest.parquet import find_in_parquet, load_parquet
from askproof.ingest.part import Part
from askproof.ingest.period_headings import period_headings, stated_year
from askproof.ingest.tables import load_parts
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

# Lends a DuckDB connection that may read the files.
Borrow = Callable[[Callable[[duckdb.DuckDBPyConnection], Any]], Any]

_LARGE_JSON = 200_000
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class FileReader:
    """A sheet that `tables` has parsed is kept until it is loaded, so that it is parsed once."""

    def __init__(self, paths: Sequence[Path], borrow: Borrow, partitions: Partitions | None = None) -> None:
        self._partitions = partitions or {}
        self._paths = paths
        self._borrow = borrow
        self._format = file_format(paths[0])
        self._plain_under: ReadOptions | None = None
        self._parsed: dict[tuple[str | None, int], tuple[Grid, Block, ReadOptions]] = {}

    def tables(self, options_of: Callable[[str | None], ReadOptions]) -> list[FoundTable]:
        """The tables of the first file. There are none if it is not searched, or cannot be read just now."""
        path = self._paths[0]
        try:
            with _translated(path):
                if self._format == "workbook" and not disguise(path):
                    return self._in_workbook(path, options_of)
                if self._format == "parquet":
                    return [self._borrow(lambda connection: find_in_parquet(connection, path))]
                options = options_of(None)
                if self._format == "delimited" and (sample := _only_table(path, options)):
                    self._plain_under = options
                    return [self._found(None, 0, [sample])]
                if self._format in ("delimited", "workbook"):
                    return self._in_grid(_grid(path, None, options), None, options)
        except SourceError:
            pass
        return []

    def _in_workbook(self, path: Path, options_of: Callable[[str | None], ReadOptions]) -> list[FoundTable]:
        from askproof.ingest.workbook import read_sheets

        sheets, found = read_sheets(path), []
        for name, grid in sheets.items():
            try:
                if isinstance(grid, SourceError):
                    raise grid
                if not grid.is_empty:
                    found += self._in_grid(grid, name, options_of(name))
            except SourceError:
                found.append(FoundTable(name))
        found = found or [FoundTable(name) for name in sheets][:1]
        return [replace(one, has_other_sheets=len(sheets) > 1) for one in found]

    def _in_grid(self, grid: Grid, sheet: str | None, options: ReadOptions) -> list[FoundTable]:
        blocks = grid.tables(options)
        self._parsed.update({(sheet, at): (grid, block, options) for at, block in enumerate(blocks)})
        return [self._found(sheet, at, blocks) for at in range(len(blocks))]

    def _found(self, sheet: str | None, at: int, blocks: Sequence[Block]) -> FoundTable:
        block = blocks[at]
        has_twin = sum(other.names == block.names for other in blocks) > 1
        found = FoundTable(sheet, at, block.title if len(blocks) > 1 else "", has_twin)
        names = unique_names([name or None for name in block.header])[0]
        headings = {heading.column for heading in period_headings(names)}
        positions = [at for at, name in enumerate(names) if name in headings]
        kinds = [kind_of(tidy(row[at])) for _, row in block.body[:30] for at in positions if at < len(row)]
        if kinds.count("number") <= len(kinds) - kinds.count("number") - kinds.count("empty"):
            return found
        year = stated_year(block.title, sheet or "", self._paths[0].stem) if len(self._paths) == 1 else None
        return replace(found, wide_columns=tuple(names), year=year)

    def load(
        self,
        connection: duckdb.DuckDBPyConnection,
        table: str,
        found: FoundTable,
        options: ReadOptions,
        scratch: Path,
    ) -> LoadReport:
        """Loads the files as one table, or as a view if they are Parquet. `scratch` must outlive that view."""
        first = self._paths[0]
        for path in self._paths:
            if file_format(path) != self._format:
                raise SourceError(
                    f"{first.name} and {path.name} cannot be one source, because their formats differ. "
                    "Narrow the pattern, or connect them one by one."
                )
        with _translated(first, scratch):
            if self._format == "parquet":
                return load_parquet(connection, table, self._paths, options, scratch)

            def load(*, trust_start: bool) -> LoadReport:
                parts = [self._part(path, found, options, trust_start) for path in self._paths]
                return load_parts(connection, table, parts, options, scratch, self._partitions)

            try:
                loaded = load(trust_start=True)
            except UnicodeError:
                loaded = load(trust_start=False)
        return replace(loaded, names_from_rows=self._format == "records", inferred_types=True)

    def _part(self, path: Path, found: FoundTable, options: ReadOptions, trust_start: bool) -> Part:
        parsed = self._parsed.pop((found.sheet, found.number), None) if path == self._paths[0] else None
        if parsed and parsed[2] == options:
            return parsed[0].part(parsed[1], options)
        with _translated(path):
            if self._format == "records":
                from askproof.ingest.records import read_records

                if len(self._paths) == 1 and path.stat().st_size > _LARGE_JSON:
                    from askproof.ingest.json_lines import read_regular_lines

                    return read_regular_lines(path, options) or read_records(path, options)
                return read_records(path, options)
            is_known = path == self._paths[0] and options == self._plain_under
            if self._format == "delimited" and not found.number and (is_known or _only_table(path, options)):
                with suppress(UnicodeError):
                    return read_delimited(path, options, trust_start=trust_start)
                return read_delimited(path, options)
            grid = parsed[0] if parsed else _grid(path, found.sheet, options)
        blocks = grid.tables(options)
        if found.number >= len(blocks):
            raise SourceError(f"There are fewer tables in {grid.label} than expected. Connect it alone.")
        part = grid.part(blocks[found.number], options)
        if len(blocks) > 1 and len(self._paths) > 1:
            part.notes.append(Remark(f"Of the tables in {grid.label}, number {found.number + 1} is read."))
        return part


def _only_table(path: Path, options: ReadOptions) -> Block | None:
    """The start of a delimited file's table, or None if the file holds more than that table."""
    start, sample = survey(path, options)
    if not sample:
        return start
    blocks = Grid(path.name, sample, lambda *_: "").tables(options)
    kept = sum(not is_blank(cells) for _, cells in blocks[0].head + blocks[0].body)
    return start if kept == sum(not is_blank(cells) for _, cells in sample) and not blocks[0].notes else None


def _grid(path: Path, sheet: str | None, options: ReadOptions) -> Grid:
    if file_format(path) == "delimited":
        return read_delimited_grid(path, options)
    if disguise(path):
        from askproof.ingest.markup import read_markup

        return read_markup(path, options)
    from askproof.ingest.workbook import read_sheet

    return read_sheet(path, sheet)


@contextmanager
def _translated(path: Path, scratch: Path | None = None) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, lzma.LZMAError):
        raise SourceError(f"{path.name} is cut short or damaged. Compress it again.") from None
    except OSError as error:
        # Only a write runs out of room, and all writes go to the scratch folder.
        if scratch and (error.errno in _NO_ROOM or Path(error.filename or path).is_relative_to(scratch)):
            raise scratch_error(scratch.parent, error) from None
        name = Path(error.filename or path).name
        raise SourceError(f"Cannot read {name}: {error.strerror or error}.") from None
    except UnicodeError:
        raise SourceError(
            f"{path.name} is not text in the encoding that was tried; {setting('encoding')}."
        ) from None
    except duckdb.InterruptException:
        raise
    except duckdb.Error as error:
        raise SourceError(f"Cannot read {path.name}: {str(error).splitlines()[0]}") from None

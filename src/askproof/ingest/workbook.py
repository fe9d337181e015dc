"""Reads Excel and OpenDocument workbooks."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, time, timedelta
from io import BytesIO
from operator import itemgetter
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
)

from askproof.ingest.cells import STORED_NUMBER, stored_number, stored_numbers
from askproof.ingest.grid import Area, Grid
from askproof.ingest.part import DURATION, UNCALCULATED
from askproof.ingest.xlsx import SheetDetails, XlsxPackage
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

_MAX_CELLS = 30_000_000
# An empty cell costs as much memory as a filled one, so a sheet that is mostly empty has a lower limit.
_MAX_SPARSE_CELLS = 4_000_000


@contextmanager
def _opened(path: Path) -> Iterator[tuple[CalamineWorkbook, XlsxPackage | None]]:
    try:
        if not path.stat().st_size:
            raise SourceError(f"{path.name} is empty. Save or export it again.")
        with path.open("rb") as file, _workbook(file) as workbook:
            yield workbook, XlsxPackage(ZipFile(file)) if _is_zip(file) else None
    except PasswordError:
        raise SourceError(f"{path.name} is protected by a password. Save a copy without one.") from None
    except (CalamineError, BadZipFile, ParseError, zlib.error) as error:
        raise SourceError(
            f"{path.name} is damaged, or is not a workbook ({error}). "
            "Open it in a spreadsheet and save it again."
        ) from None
    except OSError as error:
        raise SourceError(f"Cannot read {path.name}: {error.strerror or error}.") from None


def _is_zip(file: IO[bytes]) -> bool:
    """An xls file may hold a zip archive further in."""
    file.seek(0)
    return file.read(2) == b"PK" and is_zipfile(file)


def _workbook(file: IO[bytes]) -> CalamineWorkbook:
    try:
        return CalamineWorkbook.from_filelike(file)
    except CalamineError:
        if not _is_zip(file):
            raise
    # calamine refuses archives with untidy headers that spreadsheets open, so they are packed again.
    repacked = BytesIO()
    with ZipFile(file) as old, ZipFile(repacked, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            with old.open(name) as source, new.open(name, "w") as target:
                while piece := source.read(1 << 20):
                    target.write(piece)
    repacked.seek(0)
    return CalamineWorkbook.from_filelike(repacked)


def _worksheets(workbook: CalamineWorkbook) -> list[str]:
    return [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]


def read_sheets(path: Path) -> dict[str, Grid | SourceError]:
    """Every sheet, or why it cannot be read."""
    sheets: dict[str, Grid | SourceError] = {}
    with _opened(path) as (workbook, package):
        for name in _worksheets(workbook):
            try:
                sheets[name] = _grid(f"sheet '{name}' of {path.name}", name, workbook, package)
            except SourceError as error:
                sheets[name] = error
            except CalamineError as error:
                sheets[name] = SourceError(f"Sheet '{name}' of {path.name} is damaged ({error}).")
    return sheets


def read_sheet(path: Path, name: str | None) -> Grid:
    """Reads the named sheet, or else the first."""
    with _opened(path) as (workbook, package):
        names = _worksheets(workbook)
        name = names[0] if name is None and names else name
        if name is None or name not in names:
            raise SourceError(f"{path.name} has no sheet '{name}'.", nearest_matches=names)
        return _grid(f"sheet '{name}' of {path.name}", name, workbook, package)


def _grid(label: str, name: str, workbook: CalamineWorkbook, package: XlsxPackage | None) -> Grid:
    if package:
        details = package.details(name)
        if details.span > (limit := min(_MAX_CELLS, max(_MAX_SPARSE_CELLS, details.filled * 10))):
            _check_size(label, package.filled_area(name), limit)
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        sheet, merged = workbook.get_sheet_by_name(name, load_merged_cells=False), []
    top, left = sheet.start or (0, 0)
    _check_size(label, Area(top + 1, left, top + sheet.height, left + sheet.width - 1), _MAX_CELLS)
    columns = _columns(sheet.to_python(preserve_errors=True))
    texts = map(list, zip(*map(_texts, columns), strict=True))
    grid = Grid(
        label,
        list(enumerate(texts, top + 1)),
        lambda row, position: f"{label}, cell {_letters(left + position)}{row}",
        stores_numbers=True,
        merged=[Area(a + 1, b - left, c + 1, d - left) for (a, b), (c, d) in merged],
    )
    for position, cells in enumerate(columns):
        if timedelta in set(map(type, cells)):
            rows = [row for row, cell in enumerate(cells, top + 1) if type(cell) is timedelta]
            grid.tags[position, DURATION] = rows
    if package:
        _add_details(grid, details, top, left)
    return grid


def _check_size(label: str, area: Area, limit: int) -> None:
    if (area.bottom - area.top + 1) * (area.right - area.left + 1) > limit:
        raise SourceError(
            f"In {label}, the cells reach to {_letters(area.right)}{area.bottom}, which makes over "
            f"{limit:,}. Clear any stray cell far from the table, or save the sheet as CSV."
        )


def _add_details(grid: Grid, details: SheetDetails, top: int, left: int) -> None:
    def cells_of(row: int) -> list[str]:
        return grid.rows[row - top - 1][1] if 0 < row - top <= len(grid.rows) else []

    def is_number(row: int, position: int) -> bool:
        return "".join(cells_of(row)[position : position + 1]).startswith(STORED_NUMBER)

    grid.hidden = frozenset(details.hidden)
    grid.named = {
        name: Area(area.top, max(area.left - left, 0), area.bottom, area.right - left)
        for name, area in details.named.items()
    }
    for (position, currency), rows in details.currencies.items():
        grid.tags[position - left, currency] = [row for row in rows if is_number(row, position - left)]
    for row in details.totals:
        cells = cells_of(row)
        cells[:] = [""] * len(cells)
    if details.totals:
        grid.notes.append(Remark(f"In {grid.label}, rows whose formulas add up a column are left out."))
    for row, position in details.uncalculated:
        if row not in details.totals:
            grid.tags.setdefault((position - left, UNCALCULATED), []).append(row)


def _columns(rows: Sequence[Sequence[object]]) -> list[list[object]]:
    return [list(map(itemgetter(position), rows)) for position in range(len(rows[0]) if rows else 0)]


def _texts(cells: Sequence[Any]) -> list[str]:
    """A column as text. Its numbers are spelt together, and its dates once each."""
    numbers = iter(stored_numbers([cell for cell in cells if type(cell) is float]))
    dates = {cell: _text(cell) for cell in {cell for cell in cells if type(cell) is date}}
    return [
        next(numbers)
        if (kind := type(cell)) is float
        else cell
        if kind is str
        else dates[cell]
        if kind is date
        else _text(cell)
        for cell in cells
    ]


def _text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).lower()
        case int():
            return stored_number(cell)
        case date() | time():
            return cell.isoformat()
        case timedelta():
            minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
            return f"{'-' if cell.days < 0 else ''}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case CellError():
            return cell.value
    return ""


def _letters(position: int) -> str:
    before, last = divmod(position, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)

"""Reads Excel and OpenDocument workbooks."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotLoaded,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
)

from askproof.ingest.cells import STORED_NUMBER, stored_number, tidy
from askproof.ingest.layout import HEAD_ROWS, find_layout
from askproof.ingest.part import Part, Row
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

_MAX_CELLS = 30_000_000


@contextmanager
def _opened(path: Path) -> Iterator[CalamineWorkbook]:
    try:
        if not path.stat().st_size:
            raise SourceError(f"{path.name} is empty. Save or export it again.")
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            yield workbook
    except PasswordError:
        raise SourceError(f"{path.name} is protected by a password. Save a copy without one.") from None
    except CalamineError as error:
        raise SourceError(
            f"{path.name} is damaged, or is not a workbook ({error}). "
            "Open it in a spreadsheet and save it again."
        ) from None
    except OSError as error:
        raise SourceError(f"Cannot read {path.name}: {error.strerror or error}.") from None


def _worksheets(workbook: CalamineWorkbook) -> list[str]:
    return [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]


def worksheet_names(path: Path) -> list[str]:
    with _opened(path) as workbook:
        return _worksheets(workbook)


def read_sheet(path: Path, name: str | None, options: ReadOptions) -> Part:
    """Reads the named sheet, or else the first."""
    with _opened(path) as workbook:
        names = _worksheets(workbook)
        name = names[0] if name is None and names else name
        if name is None or name not in names:
            raise SourceError(f"{path.name} has no sheet '{name}'.", nearest_matches=names)
        try:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        except MergedCellsNotSupported:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    label = f"sheet '{name}' of {path.name}"
    top, left = sheet.start or (0, 0)
    if sheet.height * sheet.width > _MAX_CELLS:
        corner = f"{_letters(left + sheet.width - 1)}{top + sheet.height}"
        raise SourceError(
            f"In {label}, the cells reach to {corner}, which makes over {_MAX_CELLS:,}. "
            "Clear any stray cell far from the table, or save the sheet as CSV."
        )
    grid = [[_text(cell) for cell in row] for row in sheet.to_python(preserve_errors=True)]
    rows: list[Row] = list(enumerate(grid, top + 1))
    # Formatting can make empty rows part of a sheet, in any number.
    first = next((at for at, row in enumerate(grid) if any(map(tidy, row))), 0)
    head = rows[first : first + HEAD_ROWS + (options.header_row or 0)]
    layout = find_layout(label, head, options.header_row)
    start = first + layout.start
    if _fill_merged(sheet, grid, start):
        layout.notes.append(Remark(f"In {label}, a label that is merged over several rows counts for each."))
    return Part(
        label,
        layout.names,
        lambda: islice(rows, start, None),
        lambda row, position: f"{label}, cell {_letters(left + position)}{row}",
        layout.notes,
        stores_numbers=True,
    )


def _text(cell: object) -> str:
    match cell:
        case str():
            return cell
        case bool():
            return str(cell).lower()
        case int() | float():
            return stored_number(cell)
        case date() | time():
            return cell.isoformat()
        case timedelta():
            minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
            return f"{'-' if cell.days < 0 else ''}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case CellError():
            return cell.value
    return ""


def _fill_merged(sheet: CalamineSheet, grid: list[list[str]], start: int) -> bool:
    """Fills merged cells. A merged number stays only in its first row, so that a sum counts it once."""
    try:
        ranges = sheet.merged_cell_ranges
    except (MergedCellsNotLoaded, MergedCellsNotSupported):
        return False
    top, left = sheet.start or (0, 0)
    filled = False
    for (first, column), (last, _) in ranges:
        at, position = first - top, column - left
        if start <= at < len(grid) and 0 <= position < len(grid[at]):
            label = grid[at][position]
            if label and not label.startswith(STORED_NUMBER):
                for row in filter(any, grid[at + 1 : last - top + 1]):
                    row[position], filled = label, True
    return filled


def _letters(position: int) -> str:
    before, last = divmod(position, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)

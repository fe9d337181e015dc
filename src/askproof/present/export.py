"""Writes a result to a file atomically. Text stays text: no cell becomes a formula."""

import csv
import glob
import json
import math
import os
import re
import tempfile
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from fnmatch import fnmatch
from itertools import chain
from pathlib import Path
from typing import Any

from askproof.spec.errors import AskproofError
from askproof.spec.values import ArrowRows, Result, Value, to_json

_EXCEL_ROWS = 1_048_575
_EXCEL_COLUMNS = 16_384
_EXCEL_LETTERS = 32_767
_FORMULA = re.compile(r"(?![-+]?\d+(\.\d+)?$)(\s*[-+=@＝＋－＠]|[\t\r])")


class ExportError(AskproofError):
    code = "export_failed"


def export(result: Result, path: Path, source_files: Sequence[str]) -> None:
    write = _WRITERS.get(path.suffix.lower())
    if write is None:
        raise ExportError(f"Cannot write {path.name}: its name must end in {', '.join(_WRITERS)}.")
    protect_sources(path, source_files)
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".askproof-") as folder:
            write(result, draft := Path(folder) / path.name)
            draft.replace(path)
    except OSError as error:
        raise ExportError(f"Cannot write {path}: {error.strerror or error}.") from None


def protect_sources(path: Path, sources: Sequence[str]) -> None:
    """`sources` are files and glob patterns. A file that a pattern would match counts as one of them."""
    for source in sources:
        if Path(source).exists():
            if path.exists() and path.samefile(source):
                raise ExportError(f"{path.name} is one of the sources, which are never written to.")
        elif _would_match(path, Path(source)):
            raise ExportError(
                f"{path.name} would match the source {Path(source).name}, and its rows would be counted as "
                "data. Write it under another name, or to another folder."
            )


def _would_match(path: Path, pattern: Path) -> bool:
    if pattern.name == "**":
        pattern /= "*"
    if not (fnmatch(path.name, pattern.name) and path.parent.is_dir()):
        return False
    folders = glob.glob(str(pattern.parent) + os.sep, recursive=True)  # noqa: PTH207
    return any(map(path.parent.samefile, folders))


def _as_text(value: Value) -> str:
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, datetime):
        return value.isoformat(" ")
    plain = to_json(value)
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _csv_cell(value: Value) -> str:
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) else value
    return "" if value is None else _as_text(value)


def _write_csv(result: Result, path: Path) -> None:
    rows = result.rows
    if isinstance(rows, ArrowRows):
        from askproof.present import arrow_csv

        is_ascii = arrow_csv.is_ascii(rows.table)
    else:
        is_ascii = all(cell.isascii() for row in rows for cell in row if isinstance(cell, str))
    # Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    encoding = "utf-8" if is_ascii and all(map(str.isascii, result.names)) else "utf-8-sig"
    with path.open("w", newline="", encoding=encoding) as file:
        writer = csv.writer(file)
        writer.writerow(map(_csv_cell, result.names))
        if isinstance(rows, ArrowRows):
            file.flush()
            for lines in arrow_csv.csv_lines(rows.table, _csv_cell):
                file.buffer.write(bytes(lines))
        else:
            writer.writerows(map(_csv_cell, row) for row in rows)


def _write_parquet(result: Result, path: Path) -> None:
    from pyarrow import ArrowException, parquet

    from askproof.spec.arrow import to_arrow

    try:
        parquet.write_table(to_arrow(result), path)
    except ArrowException as error:
        raise ExportError(f"Cannot write {path.name}: {error}.") from None


def _write_excel(result: Result, path: Path) -> None:
    from xlsxwriter.exceptions import XlsxWriterException

    if len(result.rows) > _EXCEL_ROWS or len(result.names) > _EXCEL_COLUMNS:
        raise ExportError(
            f"A sheet holds at most {_EXCEL_ROWS:,} rows and {_EXCEL_COLUMNS:,} columns. "
            "Write CSV or Parquet instead."
        )
    try:
        _write_workbook(result, path)
    except XlsxWriterException as error:
        cause = error.args[0] if error.args else error
        raise ExportError(f"Cannot write {path.name}: {getattr(cause, 'strerror', cause)}.") from None


def _write_workbook(result: Result, path: Path) -> None:
    import xlsxwriter

    # Its working files go beside the draft, and are removed with it.
    with xlsxwriter.Workbook(path, {"constant_memory": True, "tmpdir": str(path.parent)}) as book:
        sheet = book.add_worksheet("result")
        write = cell_writer(book)
        sheet.set_column(0, len(result.names) - 1, 20)
        for down, row in enumerate(chain([result.names], result.rows)):
            for across, value in enumerate(row):
                write(sheet, down, across, value)


def cell_writer(book: Any) -> Callable[..., None]:
    """A function that writes one value to a sheet of an XlsxWriter workbook, in a `style` if it is no date."""
    day, moment = (book.add_format({"num_format": form}) for form in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"))

    def write(sheet: Any, down: int, across: int, value: Value, style: Any = None) -> None:
        if isinstance(value, bool):
            sheet.write_boolean(down, across, value, style)
        elif _is_excel_number(value):
            sheet.write_number(down, across, float(value), style)
        elif _is_excel_date(value):
            sheet.write_datetime(down, across, value, moment if isinstance(value, datetime) else day)
        elif value is not None:
            text = _as_text(value)
            if len(text) > _EXCEL_LETTERS:
                raise ExportError("A cell is too long for Excel. Write CSV or Parquet instead.")
            if text.startswith("<r>") and text.endswith("</r>"):
                # XlsxWriter would take this for its own rich-text markup, and write it unescaped.
                sheet.write_rich_string(down, across, text[0], text[1], text[2:])
            else:
                sheet.write_string(down, across, text, style)

    return write


def _is_excel_number(value: Value) -> bool:
    """Excel keeps 15 digits, so a longer exact number is written as text."""
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, int | Decimal) and Decimal(f"{float(value):.15g}") == value


def _is_excel_date(value: Value) -> bool:
    if isinstance(value, datetime) and (value.tzinfo or value.microsecond % 1000):
        return False
    return isinstance(value, date) and value.year > 1900


_WRITERS: dict[str, Callable[[Result, Path], None]] = {
    ".csv": _write_csv,
    ".parquet": _write_parquet,
    ".xlsx": _write_excel,
}

"""Writes a result to a file atomically. Text stays text: no cell becomes a formula."""

import csv
import json
import math
import re
import tempfile
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

from askproof.spec.errors import AskproofError
from askproof.spec.values import Result, Value, to_json

_EXCEL_ROWS = 1_048_575
_EXCEL_LETTERS = 32_767
_FORMULA = re.compile(r"(?![-+]?\d+(\.\d+)?$)(\s*[-+=@＝＋－＠]|[\t\r])")


class ExportError(AskproofError):
    code = "export_failed"


def export(result: Result, path: Path, source_files: Sequence[str]) -> None:
    write = _WRITERS.get(path.suffix.lower())
    if write is None:
        raise ExportError(f"Cannot write {path.name}: its name must end in {', '.join(_WRITERS)}.")
    if path.exists() and any(Path(one).exists() and path.samefile(one) for one in source_files):
        raise ExportError(f"{path.name} is one of the sources, which are never written to.")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".askproof-") as folder:
            write(result, draft := Path(folder) / path.name)
            draft.replace(path)
    except OSError as error:
        raise ExportError(f"Cannot write {path}: {error.strerror}.") from None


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
    # Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    cells = (cell for row in (result.names, *result.rows) for cell in row if isinstance(cell, str))
    with path.open(
        "w", newline="", encoding="utf-8" if all(map(str.isascii, cells)) else "utf-8-sig"
    ) as file:
        writer = csv.writer(file)
        writer.writerow(map(_csv_cell, result.names))
        writer.writerows(map(_csv_cell, row) for row in result.rows)


def _write_parquet(result: Result, path: Path) -> None:
    from pyarrow import parquet

    from askproof.spec.arrow import to_arrow

    parquet.write_table(to_arrow(result), path)


def _write_excel(result: Result, path: Path) -> None:
    import xlsxwriter

    if len(result.rows) > _EXCEL_ROWS:
        raise ExportError(f"A sheet holds at most {_EXCEL_ROWS:,} rows. Write CSV or Parquet instead.")
    with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
        sheet = book.add_worksheet("result")
        day, moment = (
            book.add_format({"num_format": form}) for form in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss")
        )
        sheet.set_column(0, len(result.names) - 1, 20)
        for down, row in enumerate((result.names, *result.rows)):
            for across, value in enumerate(row):
                if isinstance(value, bool):
                    sheet.write_boolean(down, across, value)
                elif _is_excel_number(value):
                    sheet.write_number(down, across, float(value))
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
                        sheet.write_string(down, across, text)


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

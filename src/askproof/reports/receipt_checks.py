"""Checks rows and sentences against their receipt, with no data."""

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import product
from typing import Any

from askproof.compute.tables import as_result
from askproof.proof.hashes import digest_strings, result_hash, tagged
from askproof.reports.evidence import Table
from askproof.reports.shown import agrees
from askproof.spec.outcome import Figure, Receipt

# JSON spells each of these as text, and a computation's value has no column types to say which it was.
_SPELLINGS: tuple[tuple[re.Pattern[str], Callable[[str], Any]], ...] = (
    (re.compile(r"NaN|-?Infinity"), float),
    (re.compile(r"-?\d{16,}"), int),
    (re.compile(r"\d{4}-\d\d-\d\d(T[\d:.]+)?"), datetime.fromisoformat),
)


def table_problems(receipt: Receipt, tables: Sequence[Table], value: Any) -> Iterator[str]:
    """`tables` are the main result, then an analysis's others."""
    for at, table in enumerate(tables):
        hashed = result_hash(table.values)
        is_value = receipt.kind == "computation" and not at
        if hashed != table.part_hash or (table.is_whole and not is_value and hashed != table.hash):
            yield (
                f"the table '{table.name}' is not that of its receipt"
                if at
                else "its rows are not those of its receipt"
            )
    if tables[0].hash != receipt.result_hash:
        yield "its rows are not those of its receipt"
    if receipt.kind == "analysis":
        if digest_strings("analysis", [one.hash for one in tables]) != receipt.computation_hash:
            yield "its tables are not those of its receipt"
        summary = tables[1]
        if value["summary"] != dict(zip((one.name for one in summary.columns), summary.rows[0], strict=True)):
            yield "its summary is not that of its receipt"
    elif receipt.kind == "computation" and tables[0].is_whole and not _is_value(receipt, value, tables[0]):
        yield "its value is not that of its receipt"


def _is_value(receipt: Receipt, value: Any, table: Table) -> bool:
    if (
        digest_strings("computation", [receipt.invocation_hash, receipt.result_hash])
        != receipt.computation_hash
    ):
        return False
    # Only a very wide value is laid out as one row for each of its cells.
    layouts = [as_result(value, size) for size in (0, 2**62)]
    if table.part_hash not in (result_hash(one.rows) for one in layouts):
        return False
    readings = (_read(value, chosen) for chosen in product((False, True), repeat=len(_SPELLINGS)))
    return any(digest_strings("value", tagged(one)) == receipt.result_hash for one in readings)


def _read(value: Any, chosen: Sequence[bool]) -> Any:
    if isinstance(value, dict):
        return {key: _read(one, chosen) for key, one in value.items()}
    if isinstance(value, list):
        return [_read(one, chosen) for one in value]
    for (pattern, parse), is_chosen in zip(_SPELLINGS, chosen, strict=True):
        if is_chosen and isinstance(value, str) and pattern.fullmatch(value):
            with contextlib.suppress(ValueError):
                return parse(value)
    return value


def figure_problems(sentence: str, figures: Sequence[Figure], tables: Sequence[Table]) -> Iterator[str]:
    """Each linked figure must be in the sentence, and one that was copied from a cell must equal it."""
    for figure in figures:
        if not re.search(rf"(?<!\d)(?<!\d[.,]){re.escape(figure.text)}(?![.,]?\d)", sentence):
            yield f"its sentence no longer says {figure.text}"
        elif (cell := cell_of(figure, tables)) and not agrees(figure.text, cell[0]):
            yield f"its sentence says {figure.text}, and its receipt {cell[0]}"


def cell_of(figure: Figure, tables: Sequence[Table]) -> tuple[Any] | None:
    """The value that a figure was copied from, if these tables hold it."""
    cell = figure.cells[0] if figure.derivation == "cell" and len(figure.cells) == 1 else None
    if cell is None or cell.row is None or cell.result >= len(tables):
        return None
    table = tables[cell.result]
    names = [one.name for one in table.columns]
    if not 0 <= (row := cell.row - table.start) < len(table.rows) or cell.column not in names:
        return None
    return (table.values[row][names.index(cell.column)],)

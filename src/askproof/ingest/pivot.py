"""Reads a pivot table's compact form, in which groups and their items share the column `Row Labels`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from askproof.ingest.infer_types import read_columns
from askproof.ingest.loaded import setting
from askproof.ingest.row_labels import ONLY_TOTAL, TOTAL
from askproof.ingest.stage import StagedTable
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark

_ROW_LABELS = re.compile(
    r"(?i)row labels|zeilenbeschriftungen|étiquettes de lignes|etiquetas de fila|etichette di riga|"
    r"rijlabels|rótulos de linha|行标签"
)
_SUM_OF = re.compile(r"(?i)(sum of|count of|summe von|anzahl von|somme de|suma de|somma di) ")
_NOT_SUMS = re.compile(r"(?i)(average|max|min|stddevp?|varp?|distinct count|mittelwert|moyenne|promedio)\b")
_LEVELS = ("group", "subgroup", "subgroup_2")


@dataclass(frozen=True)
class _Line:
    id: int
    label: str
    sums: tuple[float, ...]


def unnest_pivot(staged: StagedTable, options: ReadOptions) -> list[Remark]:
    """Keeps the innermost rows, and gives each outer level a column."""
    is_compact = bool(_ROW_LABELS.fullmatch(staged.names[0]))
    is_renamed = len(staged.names) > 1 and all(map(_SUM_OF.match, staged.names[1:]))
    if not (is_compact or is_renamed) or options.totals_row is False or 0 in staged.proved:
        return []
    conversions = read_columns(staged, staged.table, options)
    figures = [n for n, one in enumerate(conversions) if n and one.kind == "number"]
    sums = "".join(
        f", coalesce(({conversions[n].sql})::DOUBLE, 0)"
        for n in figures
        if not _NOT_SUMS.match(staged.names[n])
    )
    query = f"SELECT rowid, c0{sums} FROM {staged.table} WHERE c0 IS NOT NULL ORDER BY rowid"
    every = [_Line(row[0], row[1], row[2:]) for row in staged.connection.execute(query).fetchall()]
    totals = [line for line in every if re.search(TOTAL, line.label) and _is_grand_total(line, every)]
    lines = [line for line in every if line not in totals]
    leaves = {line.id: () for line in lines} if _add_up(totals, lines) else _leaves(lines, totals)
    if leaves is None:
        repeats = is_compact and len({line.label for line in lines}) < len(lines)
        has_levels = repeats or bool(totals and sums)
        if has_levels and len(staged.parts) == 1 and not any(re.search(TOTAL, one.label) for one in lines):
            text = (
                "The rows of this pivot table mix groups with their items, which cannot be told apart. "
                f"Export it in tabular form, or {setting('totals_row: false')} to read every row."
            )
            staged.problems.update(dict.fromkeys(figures, Remark(text, of_numbers=True)))
        leaves = {line.id: () for line in lines}
    run = staged.connection.execute
    for level in range(max(map(len, leaves.values()), default=0)):
        run(
            f"UPDATE {staged.table} SET c{staged.add_column(_LEVELS[level])} = label "
            f"FROM (SELECT unnest(?) AS id, unnest(?) AS label) WHERE {staged.table}.rowid = id",
            [list(leaves), [outer[level] for outer in leaves.values()]],
        )
    if not (dropped := [line.id for line in every if line.id not in leaves]):
        return []
    run(f"DELETE FROM {staged.table} WHERE rowid IN (SELECT unnest(?))", [dropped])
    return [Remark("The pivot table's totals and subtotals are left out, so that nothing counts twice.")]


def _is_grand_total(line: _Line, lines: Sequence[_Line]) -> bool:
    named = ONLY_TOTAL.fullmatch(line.label) or line.label.lower().startswith(("total gén", "total gen"))
    return bool(named) or (line is lines[-1] and line.label.lower() in ("total geral", "totale complessivo"))


def _add_up(totals: Sequence[_Line], lines: Sequence[_Line]) -> bool:
    """Whether two sets of rows have the same sums, allowing for rounding to cents."""
    if not totals or not lines or not lines[0].sums:
        return False
    ours, theirs = (map(math.fsum, zip(*(one.sums for one in rows), strict=True)) for rows in (totals, lines))
    return all(abs(a - b) <= min(0.005 * len(lines) + 0.005, 0.4) for a, b in zip(ours, theirs, strict=True))


def _leaves(lines: Sequence[_Line], totals: Sequence[_Line]) -> dict[int, tuple[str, ...]] | None:
    """The outer labels of each innermost row, at the greatest depth that the sums bear out."""
    for depth in range(len(_LEVELS), 0, -1):
        leaves: dict[int, tuple[str, ...]] = {}
        tops, at = [], 0
        while at < len(lines) and (end := _group_end(lines, at, depth, (), leaves)):
            tops.append(lines[at])
            at = end
        is_borne_out = _add_up(totals, tops) if totals else 1 < len(tops) < len(leaves)
        if at == len(lines) and is_borne_out:
            return leaves
    return None


def _group_end(
    lines: Sequence[_Line], at: int, depth: int, outer: tuple[str, ...], leaves: dict[int, tuple[str, ...]]
) -> int | None:
    """Where the group that starts at `at` ends, if rows that add up to it follow."""
    head = lines[at]
    if not depth:
        leaves[head.id] = outer
        return at + 1
    so_far, count, at = [0.0] * len(head.sums), 0, at + 1
    while at < len(lines):
        is_complete = count and all(
            abs(a - b) <= min(0.005 * count + 0.005, 0.4) for a, b in zip(head.sums, so_far, strict=True)
        )
        if is_complete and any(lines[at].sums):
            return at
        end = _group_end(lines, at, depth - 1, (*outer, head.label), leaves)
        if end is None:
            return None
        so_far, count, at = [a + b for a, b in zip(so_far, lines[at].sums, strict=True)], count + 1, end
    return at if count and _add_up([head], [_Line(0, "", tuple(so_far))]) else None

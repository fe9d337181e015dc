"""Holds labels that may mark totals against the figures of the other rows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose

from askproof.catalog.facts.model import Standing, Totals
from askproof.catalog.facts.names import name_words, says, word_set
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.rows import has_row_ids
from askproof.catalog.facts.table import Table
from askproof.catalog.names import fold
from askproof.spec.requests import Case, Condition, Filter, Group, Metric, Text, When
from askproof.spec.values import Row, Value

_EQUAL, _NEAR = 0.005, 0.1
_LARGE_SUM = 100


@dataclass(frozen=True)
class _Part:
    """Some rows: how many, and the sum and the highest value of each figure."""

    rows: int
    sums: tuple[float, ...]
    highs: tuple[float, ...]


@dataclass(frozen=True)
class _Verdict:
    """`covers` says that the rows stand for the whole, though they are not the others' sum."""

    standing: Standing
    covers: bool = False


def as_label(cell: Value) -> str:
    """A code is a label too, and an empty cell is the label ""."""
    return "" if cell is None else str(cell)


def _parts(table: Table, labels: dict[str, dict[str, str]], figures: Sequence[str]) -> dict[Row, _Part]:
    """The rows by their label in each field. None stands for any ordinary value."""
    if table.sample.complete or not table.may_scan:
        sample = table.sample
        grouped: dict[Row, list[int]] = defaultdict(list)
        for at in range(sample.size):
            own = ((one, as_label(sample[one][at])) for one in labels)
            grouped[tuple(label if label in labels[one] else None for one, label in own)].append(at)
        parts = {}
        for key, rows in grouped.items():
            numbers = [[float(sample[one][at] or 0) for at in rows] for one in figures]
            parts[key] = _Part(len(rows), tuple(map(sum, numbers)), tuple(map(max, numbers)))
        return parts

    def label_of(at: int, field: str) -> Group:
        column = table.column(field)
        if "" in labels[field]:
            case = When(when=Filter(conditions=(Condition(column=column, op="is_null"),)), then=Text(text=""))
        else:
            rule = Filter(conditions=(Condition(column=column, op="in", values=tuple(labels[field])),))
            case = When(when=rule, then=column)
        return Group(column=Case(case=(case,)), name=f"label {at}")

    each = (Metric(metric=table.column(one), aggregation=how) for how in ("sum", "max") for one in figures)
    found = table.query(
        group_by=tuple(label_of(*one) for one in enumerate(labels)),
        metrics=(Metric(aggregation="count"), *each),
    )
    start, count = len(labels) + 1, len(figures)
    keys = (tuple(None if one is None else str(one) for one in row[: start - 1]) for row in found)
    return {
        key: _Part(row[start - 1], cells[:count], cells[count:])
        for key, row in zip(keys, found, strict=True)
        if (cells := tuple(float(one or 0) for one in row[start:]))
    }


def _joined(parts: Sequence[_Part]) -> _Part:
    sums = tuple(map(sum, zip(*(one.sums for one in parts), strict=True)))
    highs = tuple(map(max, zip(*(one.highs for one in parts), strict=True)))
    return _Part(sum(one.rows for one in parts), sums, highs)


def judge(table: Table, labels: dict[str, dict[str, str]], figures: Sequence[str]) -> dict[str, Totals]:
    """Each label is judged alone, except that a field's subtotals make up the whole only together."""
    parts = _parts(table, labels, figures)
    adds_up = [role(table, one) != "rate" for one in figures]
    verdicts = {}
    for at, field in enumerate(labels):
        subtotals = tuple(one for one, kind in labels[field].items() if kind == "subtotal")
        for group in [*((one,) for one in labels[field] if one not in subtotals), *filter(None, [subtotals])]:
            kind = labels[field][group[0]]
            verdicts[field, group] = _verdict(
                table, field, kind, _beside(parts, at, group, len(labels)), adds_up
            )
    found = {}
    for field, kinds in labels.items():
        ours = {group: verdict for (one, group), verdict in verdicts.items() if one == field and verdict}
        standing: Standing = (
            "proven" if any(one.standing == "proven" for one in ours.values()) else "suggested"
        )
        kept = [
            group for group, one in ours.items() if one.standing == standing or kinds[group[0]] != "likely"
        ]
        wholes = [one[0] for one in kept if ours[one].covers and kinds[one[0]] in ("world", "sure")]
        whole = wholes[0] if len(wholes) == 1 and "sub" not in fold(wholes[0]) else None
        if kept:
            values = tuple(sorted(one for group in kept for one in group))
            found[field] = Totals(table.source, field, standing, values, whole)
    return found


def _beside(
    parts: dict[Row, _Part], at: int, group: tuple[str, ...], width: int
) -> list[tuple[_Part, _Part]]:
    """Pairs of (rows with these labels, rows that they may sum up)."""
    ours: dict[Row, list[_Part]] = defaultdict(list)
    for key, part in parts.items():
        if key[at] in group:
            ours[(*key[:at], None, *key[at + 1 :])].append(part)
    plain = parts.get((None,) * width)
    pairs = [
        (_joined(each), other) for key, each in ours.items() for other in (parts.get(key), plain) if other
    ]
    # The labels in other fields may be ordinary values.
    all_ours = [one for each in ours.values() for one in each]
    rest = [part for key, part in parts.items() if key[at] is None]
    return [*pairs, (_joined(all_ours), _joined(rest))] if all_ours and rest else pairs


def _verdict(
    table: Table, field: str, kind: str, pairs: Sequence[tuple[_Part, _Part]], adds_up: Sequence[bool]
) -> _Verdict | None:
    pairs = [(ours, rest) for ours, rest in pairs if ours.rows < rest.rows]
    if not pairs:
        return None
    if kind == "no record":
        return _Verdict("proven") if any(any(ours.sums) for ours, _ in pairs) else None
    if kind == "unnamed":
        large = [pair for pair in pairs if max(map(abs, pair[1].sums)) >= _LARGE_SUM]
        if any(_adds_up_to(*pair, adds_up, 0) for pair in large):
            return _Verdict("proven")
        is_close = any(ours.rows > 2 and _adds_up_to(ours, rest, adds_up, _EQUAL / 5) for ours, rest in large)
        is_close |= any(ours.rows > 1 and ours.sums == rest.sums >= (_LARGE_SUM / 5,) for ours, rest in pairs)
        return _Verdict("suggested") if is_close and table.sample.complete else None
    is_grid = is_grid_of(table, field)
    # Rows that are each numbered are events. A supplier among them may be called Total.
    is_summary = is_grid or not has_row_ids(table)
    if any(
        _adds_up_to(*pair, adds_up, _EQUAL if is_grid or (is_summary and kind != "likely") else 0)
        for pair in pairs
    ):
        return _Verdict("proven")
    ours, rest = pairs[0]
    figures = [at for at, adds in enumerate(adds_up) if adds and rest.sums[at]]
    ratios = [ours.sums[at] / rest.sums[at] for at in figures if ours.highs[at] >= rest.highs[at] > 0]
    covers = any(one > 1 - _NEAR for one in ratios)
    if kind == "country":
        return _Verdict("suggested", covers=True) if covers else None
    if kind == "world":
        is_place = not word_set("places", "totals").isdisjoint(name_words(field))
        signs = is_grid + is_place + (is_summary and bool(ratios))
        return _Verdict("proven", covers=True) if signs >= 2 else None
    if not is_grid and not (is_summary and (2 if kind == "subtotal" else 3) * ours.rows <= rest.rows):
        return None
    if any(abs(one - 1) <= _NEAR for one in ratios):
        return _Verdict("proven" if kind != "likely" or is_grid else "suggested", covers=True)
    if kind == "subtotal":
        return _Verdict("suggested") if ours.rows > 1 and any(0.3 < one < 3 for one in ratios) else None
    if kind == "sure" and is_grid and any(one >= 0.3 for one in ratios):
        return _Verdict("proven" if covers else "suggested", covers=covers)
    if is_grid and (covers or not any(adds_up)) and ours.rows > 2:
        return _Verdict("proven" if kind == "sure" else "suggested", covers=covers)
    return None


def _adds_up_to(ours: _Part, rest: _Part, adds_up: Sequence[bool], tolerance: float) -> bool:
    """Small counts are often equal by chance, so then every figure must agree."""
    figures = [at for at, adds in enumerate(adds_up) if adds and rest.sums[at]]
    exact = [at for at in figures if isclose(ours.sums[at], rest.sums[at], rel_tol=1e-9)]
    close = (at for at in figures if isclose(ours.sums[at], rest.sums[at], rel_tol=tolerance))
    return (
        (bool(exact) and exact == figures)
        or any(abs(rest.sums[at]) >= _LARGE_SUM for at in exact)
        or any(rest.sums[at] >= _LARGE_SUM and ours.highs[at] >= rest.highs[at] for at in close)
    )


def is_grid_of(table: Table, field: str, codes: Sequence[str] = ()) -> bool:
    """Whether the table has one row for each value of the field in each of a few settings, such as years."""
    sample, size = table.sample, table.sample.distinct(field)
    others = (
        one
        for one in sample.columns
        if role(table, one) in ("text", "date", "year", "key") or says(one, "period") or one in codes
    )
    settings = [
        one for one in others if size < sample.distinct(field, one) and sample.distinct(one) < sample.size
    ]
    if sample.distinct(field, *settings) < sample.size:
        return False
    return not settings or 2 * sample.distinct(*settings) <= sample.size

"""Rows that are totals of other rows: "All", subtotals, "World", and the groups of countries in public statistics."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from askproof.catalog.facts.model import Standing, Totals
from askproof.catalog.facts.names import lists, name_words, says, word_set
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.table import SAMPLE_ROWS, Table
from askproof.catalog.names import fold
from askproof.spec.requests import Case, Condition, Filter, Group, Metric, Sort, When
from askproof.spec.values import Row

_SUBTOTAL = re.compile(
    r"(sub[- ]?)?totals?\b[\s:,-]+\S.*|.*\S[\s:,-]+\(?(sub[- ]?)?totals?\)?:?|.+(合计|小计|总计)"
)
_ALL = re.compile(r"all (?!other\b|remaining\b)[\w -]{2,30}")
# Above this, only the rows with the largest figures are searched for labels at first.
_SEARCHED_ROWS = 200_000
_MAX_FIGURES = 6
_MAX_LABELS = 5_000
_EQUAL, _NEAR = 0.005, 0.1
_MANY_COUNTRIES = 15


@cache
def _regions() -> re.Pattern[str]:
    return re.compile(lists()["totals"]["regions"].replace("\n", ""))


def _kind(label: object) -> str | None:
    text = fold(str(label)).rstrip(":").strip()
    for kind in ("world", "sure", "likely"):
        if text in word_set(kind, "totals"):
            return kind
    if len(text) > 80:
        return None
    return "subtotal" if _SUBTOTAL.fullmatch(text) else "likely" if _ALL.fullmatch(text) else None


@dataclass(frozen=True)
class _Part:
    """Some rows: how many, and the sum and the highest value of each figure."""

    rows: int
    sums: tuple[float, ...]
    highs: tuple[float, ...]


def totals(table: Table) -> tuple[Totals, ...]:
    """Declared totals come first, and settle their field."""
    declared = {one: table.declared(one) for one in table.fields if table.declared(one).totals is not None}
    found = [
        Totals(table.source, field, "declared", tuple(one.totals), one.grand_total)
        for field, one in declared.items()
        if one.totals
    ]
    return (*found, *(one for one in _discovered(table) if one.field not in declared))


def _discovered(table: Table) -> list[Totals]:
    sample = table.sample
    figures = [
        one
        for one in sample.columns
        if table.is_number(one) and role(table, one) not in ("key", "year", "flag")
    ]
    figures = sorted(figures, key=lambda one: role(table, one) == "rate")[:_MAX_FIGURES]
    texts = [one for one in sample.columns if table.type(one) == "text"]
    if not figures or not texts or not _worth_searching(table, texts, figures[0]):
        return []
    # Remarks and descriptions hardly ever repeat.
    texts = [one for one in texts if sample.complete or sample.distinct(one) < SAMPLE_ROWS / 2]
    values = {field: table.values(field) for field in texts}
    kinds = {field: {one: kind for one in values[field] if (kind := _kind(one))} for field in texts}
    labels = {
        field: each for field, each in kinds.items() if 0 < len(each) < min(len(values[field]), _MAX_LABELS)
    }
    found = _judge(table, labels, figures) if labels else {}
    for field in texts:
        if groups := _groups_of_countries(table, field, values[field], found.get(field)):
            before = found.get(field)
            named = (*(before.values if before else ()), *groups)
            world = next((one for one in named if _kind(one) == "world"), None)
            found[field] = Totals(table.source, field, "proven", named, world)
    return list(found.values())


def _worth_searching(table: Table, texts: Sequence[str], figure: str) -> bool:
    """In a large table, a total would be among the rows with the largest figures."""
    sample = table.sample
    if sample.complete or any(_kind(label) for field in texts for label in set(sample.present(field))):
        return True
    column = table.column(figure)
    extent = table.query(metrics=(Metric(aggregation="count"), Metric(metric=column, aggregation="max")))
    if not extent or extent[0][0] <= _SEARCHED_ROWS:
        return bool(extent)
    high, usual = extent[0][1], max(sample.present(figure), default=0)
    # A total of many rows stands well above each of them.
    if high is None or not 0 <= 1.5 * float(usual) < float(high) < float("inf"):
        return False
    largest = Filter(conditions=(Condition(column=column, op="gte", value=float(high) * 0.9),))
    order = (Sort(column=column, direction="desc"),)
    rows = table.query(fields=tuple(map(table.column, texts)), filter=largest, order_by=order, limit=20)
    return any(_kind(cell) for row in rows for cell in row)


def _parts(table: Table, labels: dict[str, dict[str, str]], figures: Sequence[str]) -> dict[Row, _Part]:
    """The rows by their label in each field. None stands for any ordinary value."""
    if table.sample.complete or not table.may_scan:
        sample = table.sample
        grouped: dict[Row, list[int]] = defaultdict(list)
        for at in range(sample.size):
            grouped[
                tuple(sample[one][at] if sample[one][at] in labels[one] else None for one in labels)
            ].append(at)
        parts = {}
        for key, rows in grouped.items():
            numbers = [[float(sample[one][at] or 0) for at in rows] for one in figures]
            parts[key] = _Part(len(rows), tuple(map(sum, numbers)), tuple(map(max, numbers)))
        return parts

    def label_of(at: int, field: str) -> Group:
        column = table.column(field)
        rule = Filter(conditions=(Condition(column=column, op="in", values=tuple(labels[field])),))
        return Group(column=Case(case=(When(when=rule, then=column),)), name=f"label {at}")

    each = (Metric(metric=table.column(one), aggregation=how) for how in ("sum", "max") for one in figures)
    found = table.query(
        group_by=tuple(label_of(*one) for one in enumerate(labels)),
        metrics=(Metric(aggregation="count"), *each),
    )
    start, count = len(labels) + 1, len(figures)
    return {
        row[: start - 1]: _Part(row[start - 1], cells[:count], cells[count:])
        for row in found
        if (cells := tuple(float(one or 0) for one in row[start:]))
    }


def _joined(parts: Sequence[_Part]) -> _Part:
    sums = tuple(map(sum, zip(*(one.sums for one in parts), strict=True)))
    highs = tuple(map(max, zip(*(one.highs for one in parts), strict=True)))
    return _Part(sum(one.rows for one in parts), sums, highs)


def _judge(table: Table, labels: dict[str, dict[str, str]], figures: Sequence[str]) -> dict[str, Totals]:
    """A label that fails is an ordinary value, so the others are then judged again with its rows counted."""
    parts = _parts(table, labels, figures)
    adds_up = [role(table, one) != "rate" for one in figures]
    verdicts = {}
    for at, field in enumerate(labels):
        subtotals = tuple(one for one, kind in labels[field].items() if kind == "subtotal")
        for group in [*((one,) for one in labels[field] if one not in subtotals), *filter(None, [subtotals])]:
            kind = labels[field][group[0]]
            verdicts[field, group] = _verdict(
                table, field, kind, _beside(parts, at, group, field, labels), adds_up
            )
    found = {}
    for field in labels:
        ours = {group: verdict for (one, group), verdict in verdicts.items() if one == field and verdict}
        standing: Standing = "proven" if any(one[0] == "proven" for one in ours.values()) else "suggested"
        kept = [
            group
            for group, verdict in ours.items()
            if verdict[0] == standing or labels[field][group[0]] != "likely"
        ]
        if values := tuple(sorted(one for group in kept for one in group)):
            wholes = [
                group[0]
                for group in kept
                if not ours[group][1] and labels[field][group[0]] in ("world", "sure")
            ]
            is_whole = len(wholes) == 1 and "sub" not in fold(wholes[0]) and ours[wholes[0],][2]
            found[field] = Totals(table.source, field, standing, values, wholes[0] if is_whole else None)
    return found


def _beside(
    parts: dict[Row, _Part], at: int, group: tuple[str, ...], field: str, labels: dict[str, dict[str, str]]
) -> list[tuple[_Part, _Part]]:
    """Pairs of (rows with these labels, rows that they may sum up)."""
    ours: dict[Row, list[_Part]] = defaultdict(list)
    for key, part in parts.items():
        if key[at] in group:
            ours[(*key[:at], None, *key[at + 1 :])].append(part)
    plain = parts.get((None,) * len(labels))
    pairs = [
        (_joined(each), other) for key, each in ours.items() for other in (parts.get(key), plain) if other
    ]
    # The labels in other fields may be ordinary values.
    all_ours = [one for each in ours.values() for one in each]
    rest = [part for key, part in parts.items() if key[at] is None]
    return [*pairs, (_joined(all_ours), _joined(rest))] if all_ours and rest else pairs


def _verdict(
    table: Table, field: str, kind: str, pairs: Sequence[tuple[_Part, _Part]], adds_up: Sequence[bool]
) -> tuple[Standing, bool, bool] | None:
    """The standing, whether the rows equal the others' sum, and whether they exceed it."""
    pairs = [(ours, rest) for ours, rest in pairs if rest.rows > 1 and ours.rows <= rest.rows]
    ratios = [
        ours.sums[at] / rest.sums[at]
        for ours, rest in pairs
        for at, adds in enumerate(adds_up)
        if adds and rest.sums[at] and (ours.rows < rest.rows or kind != "likely")
    ]
    if any(abs(one - 1) <= (_EQUAL if kind != "likely" else _EQUAL / 5) for one in ratios):
        return "proven", True, False
    if not pairs:
        return None
    ours, rest = pairs[0]
    towers = any(adds and ours.highs[at] >= rest.highs[at] > 0 for at, adds in enumerate(adds_up))
    is_grid = _is_grid(table, field, ours, rest)
    exceeds = bool(ratios) and ratios[0] > 1 - _NEAR
    if kind == "world":
        is_place = not word_set("places", "totals").isdisjoint(name_words(field))
        return ("proven", False, True) if is_grid and (towers or is_place) else None
    if towers and any(abs(one - 1) <= _NEAR for one in ratios):
        return "proven" if kind != "likely" or is_grid else "suggested", False, exceeds
    if kind == "sure" and is_grid and towers and any(one >= 0.3 for one in ratios):
        return "proven" if exceeds else "suggested", False, exceeds
    if kind != "subtotal" and is_grid and (towers or not any(adds_up)) and ours.rows > 2:
        return "proven" if kind == "sure" else "suggested", False, exceeds and towers
    return (
        ("suggested", False, False)
        if kind == "subtotal" and towers and any(0.3 < one < 3 for one in ratios)
        else None
    )


def _is_grid(table: Table, field: str, ours: _Part, rest: _Part) -> bool:
    """Whether the table is one of summaries, with about as many rows for this label as for each other one."""
    others = max(1, len(table.values(field)) - 1)
    has_row_ids = any(
        role(table, one) == "key" and table.sample.distinct(one) == table.sample.size > others + 1
        for one in table.sample.columns
    )
    return not has_row_ids and 0.5 <= ours.rows / (rest.rows / others) <= 4


def _groups_of_countries(table: Table, field: str, values: Sequence[str], known: Totals | None) -> list[str]:
    """Continents overlap only where countries are listed too."""
    if len(values) < 4 or len(values) > _MAX_LABELS or says(field, "document"):
        return []
    taken = known.values if known else ()
    groups = [one for one in values if one not in taken and _regions().fullmatch(fold(one))]
    countries = sum(fold(one) in word_set("countries", "totals") for one in values)
    if not groups or countries < 2:
        return []
    has_world = any(_kind(one) == "world" for one in taken)
    if has_world and known and known.whole is None:
        # The others add up to the world, so none of them overlaps.
        return []
    is_statistics = len(groups) >= 3 and len(values) - len(groups) >= _MANY_COUNTRIES
    return sorted(groups) if has_world or (is_statistics and _is_panel(table, field)) else []


def _is_panel(table: Table, field: str) -> bool:
    sample = table.sample
    others = [one for one in sample.columns if role(table, one) in ("year", "date", "text") and one != field]
    has_row_ids = any(
        role(table, one) == "key" and sample.distinct(one) > sample.distinct(field) for one in sample.columns
    )
    return not has_row_ids and sample.distinct(field, *others) == sample.size

"""Rows that are totals of other rows: "All", subtotals, "World", and the groups of countries in public statistics."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import isclose

from askproof.catalog.facts import sums
from askproof.catalog.facts.model import Standing, Totals, is_part
from askproof.catalog.facts.names import lists, name_words, says, word_set
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.rows import has_row_ids
from askproof.catalog.facts.table import SAMPLE_ROWS, Table
from askproof.catalog.names import fold
from askproof.spec.requests import Case, Condition, Filter, Group, Metric, Sort, Text, When
from askproof.spec.values import Row

_SUBTOTAL = re.compile(
    r"(sub[- ]?)?totals?\b[\s:,-]+\S.*|.*\S[\s:,-]+\(?(sub[- ]?)?totals?\)?:?|.+(合计|小计|总计)"
)
_ALL = re.compile(r"all (?!other\b|remaining\b)[\w -]{2,30}")
_AVERAGE = re.compile(
    r"(national|company|overall|league|state|industry|team|group|world|eu|oecd) (average|avg)"
)
_ABROAD = re.compile(r"(?i)other|rest of|international|emea|apac|latam")
# Above this, only the rows with the largest figures are searched for labels at first.
_SEARCHED_ROWS = 200_000
_MAX_FIGURES = 6
_MAX_LABELS = 5_000
_EQUAL, _NEAR = 0.005, 0.1
_LARGE_SUM = 100
_MANY_COUNTRIES = 15
_LONGEST_OUTLINE = 500
# The chance of such sums among unrelated figures, below which they are proof, or a hint.
_PROOF, _HINT = 1e-4, 0.02


@cache
def _regions() -> re.Pattern[str]:
    return re.compile(lists()["totals"]["regions"].replace("\n", ""))


def _kind(label: object) -> str | None:
    text = fold(str(label)).rstrip(":").strip()
    if is_part(text) or text in word_set("balance", "totals") or _AVERAGE.fullmatch(text):
        return "no record"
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


@dataclass(frozen=True)
class _Verdict:
    """`is_sum` says that the rows equal the others' sum, and `covers` that they stand for the whole all the same."""

    standing: Standing
    is_sum: bool = False
    covers: bool = False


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
    if not figures or not texts:
        return []
    unnamed = _unnamed(table, texts, figures[0])
    if not unnamed and not _worth_searching(table, texts, figures[0]):
        return []
    # Remarks and descriptions hardly ever repeat.
    texts = [one for one in texts if sample.complete or sample.distinct(one) < SAMPLE_ROWS / 2]
    values = {field: table.values(field) for field in texts}
    kinds = {field: {one: kind for one in values[field] if (kind := _kind(one))} for field in texts}
    for field in texts:
        kinds[field] |= _country_among_regions(field, values[field])
    labels = {
        field: each for field, each in kinds.items() if 0 < len(each) < min(len(values[field]), _MAX_LABELS)
    }
    found = _judge(table, labels, figures) if labels else {}
    if unnamed and not found:
        found = _judge(table, unnamed, figures)
    for field in texts:
        if groups := _groups_of_countries(table, field, values[field], found.get(field)):
            before = found.get(field)
            named = (*(before.values if before else ()), *groups)
            world = next((one for one in named if _kind(one) == "world"), None)
            found[field] = Totals(table.source, field, "proven", named, world)
    return list(found.values()) or _of_outline(table, texts, figures)


def _country_among_regions(field: str, values: Sequence[str]) -> dict[str, str]:
    """ "United States" in a list of states. Beside "Europe" or "Other" it is a region like them."""
    if not 3 < len(values) <= _MAX_LABELS or not says(field, "subdivision"):
        return {}
    countries = [one for one in values if fold(one) in word_set("countries", "totals")]
    if len(countries) != 1 or any(_regions().fullmatch(fold(one)) or _ABROAD.match(one) for one in values):
        return {}
    return {countries[0]: "country"}


def _unnamed(table: Table, texts: Sequence[str], figure: str) -> dict[str, dict[str, str]]:
    """Labels that only their figures point to, by field. An empty cell is the label ""."""
    sample = table.sample
    if role(table, figure) == "rate":
        return {}
    if any(sums.has_large_blanks(sample, one, figure) for one in texts):
        return {one: {"": "unnamed"} for one in texts if None in sample[one]}
    for field in (one for one in texts if says(one, "hierarchy")):
        if levels := sums.higher_levels(sample, field, figure):
            return {field: dict.fromkeys(levels, "unnamed")}
    halves = {one: label for one in texts if (label := sums.half_of_all(sample, one, figure))}
    periods = [one for one in sample.columns if role(table, one) in ("date", "year") or says(one, "period")]
    periods *= sample.complete
    # One row alone is left to `_of_outline`, which allows for round figures.
    return {
        field: {label: "unnamed"}
        for field, label in halves.items()
        if sample[field].count(label) > 1
        and _is_grid(table, field)
        and all(sums.is_half_in_each(sample, field, label, figure, one) for one in periods)
    }


def _of_outline(table: Table, texts: Sequence[str], figures: Sequence[str]) -> list[Totals]:
    """Headings that carry the sums of the rows beside them, as in a budget."""
    sample, added = table.sample, [one for one in figures if role(table, one) != "rate"]
    # In a log, such a row may also be the payment of the charges above it.
    is_dated = any(role(table, one) == "date" and sample.distinct(one) > 1 for one in sample.columns)
    if not 3 < sample.size <= _LONGEST_OUTLINE or not added:
        return []
    sample = table.in_stored_order([*texts, *added])
    heads, chance = sums.outline(sample, added)
    for field in texts if chance < _HINT else ():
        labels = {sample[field][at] or "" for at in heads}
        if sum((one or "") in labels for one in sample[field]) == len(heads):
            standing: Standing = "proven" if chance < _PROOF and not is_dated else "suggested"
            return [Totals(table.source, field, standing, tuple(sorted(labels)))]
    return []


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
            own = ((one, sample[one][at] or "") for one in labels)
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
            return _Verdict("proven", is_sum=True)
        is_close = any(ours.rows > 2 and _adds_up_to(ours, rest, adds_up, _EQUAL / 5) for ours, rest in large)
        is_close |= any(ours.rows > 1 and ours.sums == rest.sums >= (_LARGE_SUM / 5,) for ours, rest in pairs)
        return _Verdict("suggested") if is_close and table.sample.complete else None
    is_grid = _is_grid(table, field)
    # Rows that are each numbered are events. A supplier among them may be called Total.
    is_summary = is_grid or not has_row_ids(table)
    if any(
        _adds_up_to(*pair, adds_up, _EQUAL if is_grid or (is_summary and kind != "likely") else 0)
        for pair in pairs
    ):
        return _Verdict("proven", is_sum=True)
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


def _is_grid(table: Table, field: str) -> bool:
    """Whether the table has one row for each value of the field in each of a few settings, such as years."""
    sample, size = table.sample, table.sample.distinct(field)
    others = (
        one
        for one in sample.columns
        if role(table, one) in ("text", "date", "year", "key") or says(one, "period")
    )
    settings = [
        one for one in others if size < sample.distinct(field, one) and sample.distinct(one) < sample.size
    ]
    if sample.distinct(field, *settings) < sample.size:
        return False
    return not settings or 2 * sample.distinct(*settings) <= sample.size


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
    if has_world or (is_statistics and _is_grid(table, field)):
        return sorted(groups)
    # Beside its own members, the European Union is a total. Beside China and Japan it is not.
    members = sum(fold(one) in word_set("members", "totals") for one in values)
    unions = [one for one in groups if re.match(lists()["totals"]["unions"], fold(one))]
    return sorted(unions) if members > 1 and _is_grid(table, field) else []

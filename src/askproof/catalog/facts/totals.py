"""Rows that are totals of other rows: "All", subtotals, "World", and the groups of countries in public statistics."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from askproof.catalog.facts import sums
from askproof.catalog.facts.model import Standing, Totals, is_part
from askproof.catalog.facts.names import lists, says, word_set
from askproof.catalog.facts.roles import is_figure, role
from askproof.catalog.facts.subtotals import subtotals
from askproof.catalog.facts.table import SAMPLE_ROWS, Sample, Table
from askproof.catalog.facts.total_verdicts import as_label, is_grid_of, judge
from askproof.catalog.names import fold
from askproof.spec.requests import Condition, Filter, Metric, Sort
from askproof.spec.values import Value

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
_MANY_COUNTRIES = 15
_LONGEST_OUTLINE = 500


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
    figures = [one for one in sample.columns if is_figure(table, one)]
    figures = sorted(figures, key=lambda one: role(table, one) == "rate")[:_MAX_FIGURES]
    texts = [one for one in sample.columns if table.type(one) == "text"]
    found = _labelled(table, texts, figures) if figures and texts else []
    codes, added = _codes_and_sums(table, figures)
    if not added:
        return found
    found += _coded(table, codes, added, found)
    for field in (*texts, *codes):
        if nested := subtotals(table, field, added):
            if not found and sample.complete and (others := [one for one in texts if one != field]):
                # A row called Total may add up only once the subtotals are gone.
                rest = [at for at, one in enumerate(sample[field]) if as_label(one) not in nested.values]
                found = _labelled(table.with_rows(rest), others, added)
            found = _with_subtotals(sample, found, nested)
    return found


def _codes_and_sums(table: Table, figures: Sequence[str]) -> tuple[list[str], list[str]]:
    """The whole numbers that may be codes, and the figures that may add up."""
    sample = table.sample
    codes = [
        one
        for one in sample.columns
        if table.type(one) == "integer" and role(table, one) in ("key", "number")
    ]
    added = [one for one in figures if role(table, one) != "rate"]
    if added and {*added} <= {*codes}:
        # Where no name tells a figure from a code, the figure is what varies most.
        added = [max(added, key=lambda one: (sample.distinct(one), max(sample.present(one), default=0)))]
    else:
        added = [one for one in added if one not in codes]
    return [one for one in codes if one not in added], added


def _with_subtotals(sample: Sample, known: list[Totals], nested: Totals) -> list[Totals]:
    """Subtotals come first, so that a doubt about the same rows under their names is not raised."""
    proven = [one for one in known if one.standing == "proven"]
    if sample.complete and any(_marks_the_same(sample, nested.field, nested.values, one) for one in proven):
        return known
    own = next((one for one in known if one.field == nested.field), None)
    if own and {*own.values} >= {*nested.values} and own.standing == "proven":
        return known
    if own and not {*own.values} <= {*nested.values}:
        standing = nested.standing if own.standing == "proven" else "suggested"
        values = tuple(sorted({*own.values, *nested.values}))
        nested = replace(own, standing=standing, values=values)
    return [nested, *(one for one in known if one is not own)]


def _labelled(table: Table, texts: Sequence[str], figures: Sequence[str]) -> list[Totals]:
    sample = table.sample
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
    found = judge(table, labels, figures) if labels else {}
    if unnamed and not found:
        found = judge(table, unnamed, figures)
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
    return _halves_of_grids(table, halves, figure)


def _halves_of_grids(
    table: Table, halves: dict[str, Value], figure: str, codes: Sequence[str] = ()
) -> dict[str, dict[str, str]]:
    """Of labels that hold half of a figure, those that do so in each period of a regular table."""
    sample = table.sample
    periods = [one for one in sample.columns if role(table, one) in ("date", "year") or says(one, "period")]
    periods *= sample.complete
    # One row alone is left to `_of_outline`, which allows for round figures.
    return {
        field: {as_label(label): "unnamed"}
        for field, label in halves.items()
        if sample[field].count(label) > 1
        and is_grid_of(table, field, codes)
        and all(sums.is_half_in_each(sample, field, label, figure, one) for one in periods)
    }


def _coded(table: Table, codes: Sequence[str], added: Sequence[str], known: Sequence[Totals]) -> list[Totals]:
    """Totals that only a number marks, as region 0 or 99 does. It is the lowest code or the highest."""
    sample = table.sample
    halves = {
        field: code
        for field in codes
        if (code := sums.half_of_all(sample, field, added[0])) is not None
        and code in (min(sample.present(field)), max(sample.present(field)))
        and not any(_marks_the_same(sample, field, [str(code)], one) for one in known)
    }
    if labels := _halves_of_grids(table, halves, added[0], codes):
        return list(judge(table, labels, added).values())
    alone = [field for field, code in halves.items() if sample[field].count(code) == 1]
    return _of_outline(table, alone, added) if alone else []


def _marks_the_same(sample: Sample, field: str, codes: Sequence[str], known: Totals) -> bool:
    rows = zip(sample[field], sample[known.field], strict=True)
    return {as_label(label) for code, label in rows if as_label(code) in codes} <= {*known.values}


def _of_outline(table: Table, texts: Sequence[str], figures: Sequence[str]) -> list[Totals]:
    """Headings that carry the sums of the rows beside them, as in a budget."""
    sample, added = table.sample, [one for one in figures if role(table, one) != "rate"]
    # In a log, such a row may also be the payment of the charges above it.
    is_dated = any(role(table, one) == "date" and sample.distinct(one) > 1 for one in sample.columns)
    if not 3 < sample.size <= _LONGEST_OUTLINE or not added:
        return []
    sample = table.in_stored_order([*texts, *added])
    heads, chance = sums.outline(sample, added)
    for field in texts if chance < sums.HINT else ():
        labels = {as_label(sample[field][at]) for at in heads}
        if sum(as_label(one) in labels for one in sample[field]) == len(heads):
            standing: Standing = "proven" if chance < sums.PROOF and not is_dated else "suggested"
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
    if has_world or (is_statistics and is_grid_of(table, field)):
        return sorted(groups)
    # Beside its own members, the European Union is a total. Beside China and Japan it is not.
    members = sum(fold(one) in word_set("members", "totals") for one in values)
    unions = [one for one in groups if re.match(lists()["totals"]["unions"], fold(one))]
    return sorted(unions) if members > 1 and is_grid_of(table, field) else []

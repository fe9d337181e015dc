"""Follow-ups that list rows: "who are they?", "the rows behind this", and changes to a list."""

from dataclasses import replace

from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.dates import date_of
from askproof.planners.builtin.dimensions import dimension, listed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import adds, asks_cost, entity_of, picked, points, says
from askproof.planners.builtin.follow_ups.numbers import bounds_in
from askproof.planners.builtin.reading import Dimension, Order, Reading, Test
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import Target, Term
from askproof.spec.requests import as_dict, field_names

_CHANGING = (
    "figure rank group agg overall share as_share by chart trend order amount window breakdown grain".split()  # noqa: SIM905
)


def as_rows(draft: Draft, reading: Reading) -> Reading:
    if draft.take("behind", "the rows behind the last answer"):
        return _rows_behind(draft, reading)
    if (
        reading.fields
        or draft.first(*_CHANGING, *COMPARING)
        or asks_cost(draft)
        or not _asks_for_rows(draft, reading)
    ):
        return reading
    if reading.summary:
        return replace(reading, summary="")
    figure, asks = reading.measures[0], draft.first("asks")
    function = figure.metric.get("aggregation")
    if function in ("max", "min") and figure.about and not reading.dimensions:
        return _row_at(draft, reading, figure.about, function == "max")
    nouns = draft.all("dim", "date", "num") + [
        x for x in draft.all("table") if x.target.source != reading.source
    ]
    draft.path.pay(GUESS * bool(asks and asks.meaning in ("when", "where") and not nouns))
    if figure.name != "count" and not figure.fraction and not nouns:
        return _rows_behind(draft, reading)
    shown = [_field(draft, one, reading.source) for one in nouns]
    draft.terms = [one for one in draft.terms if one not in nouns]
    if function == "count_distinct" and figure.about and not shown and not draft.first("everything"):
        return replace(_listing(draft, reading, [listed(draft.schema, figure.about)]), distinct=True)
    if shown and all(one.role in ("dim", "table") for one in nouns) and not says(draft, "their"):
        return replace(_listing(draft, reading, shown), distinct=True)
    fields = [] if draft.take("everything", "every field") else [*_names(draft, reading.source), *shown]
    return _listing(draft, reading, fields or [_all_fields(reading.source)])


def _asks_for_rows(draft: Draft, reading: Reading) -> bool:
    """After a figure for each group, "which are in Texas" is of the groups."""
    is_changed = draft.first("cond", "num") or draft.marks or any(one.said for one in reading.parts())
    if (
        reading.dimensions
        and not reading.summary
        and (is_changed or draft.first("dim", "table") or entity_of(reading))
    ):
        return False
    is_shown = says(draft, "them", "they", "those", "these", "rows", "details") and not draft.first("again")
    return bool(
        draft.first("list", "asks") or (is_shown and draft.first("ask", "everything") and not is_changed)
    )


def _field(draft: Draft, term: Term, source: str) -> Dimension:
    is_thing = term.role in ("dim", "table")
    return dimension(draft, term, source) if is_thing else listed(draft.schema, term.target, term.spans)


def _names(draft: Draft, source: str) -> list[Dimension]:
    return [listed(draft.schema, one) for one in draft.schema.label(source)]


def _all_fields(source: str) -> Dimension:
    return Dimension(source=source, groups=({"column": "*"},), words="all fields")


def _listing(draft: Draft, reading: Reading, fields: list[Dimension]) -> Reading:
    """Of the rows that a figure was worked out from. Those of a share are the ones that it counts."""
    entity = entity_of(reading)
    tests = list((picked(reading, entity) if entity else reading).tests)
    if reading.sides:
        words = " or ".join(one.words for one in reading.sides)
        tests.append(
            Test(source=reading.source, rule={"or": [one.rule for one in reading.sides]}, words=words)
        )
    for one in reading.measures[:1]:
        counted = one.fraction[0] if one.fraction and not draft.first("behind") else one
        if "filter" in counted.metric:
            words = one.words[one.words.find("where ") :] if "where " in one.words else ""
            tests.append(Test(source=reading.source, rule=counted.metric["filter"], words=words))
    noun = draft.schema.say(Target(reading.source))
    return Reading(
        source=reading.source, fields=tuple(fields), tests=tuple(tests), via=reading.via, noun=noun
    )


def single_rows(draft: Draft, reading: Reading) -> tuple[Reading, Order | None]:
    """The rows of a figure, to be ranked, and a sort by the field that it is of, or that it set a bound on."""
    figure, names = reading.measures[0], _names(draft, reading.source)
    bounded = [one.about for one in reading.tests if bounds_in(one) and not one.values]
    about = figure.about if figure.name != "count" and not figure.fraction else next(iter(bounded), None)
    if not (about and about.field):
        return _listing(draft, reading, names or [_all_fields(reading.source)]), None
    key = listed(draft.schema, about)
    fields = [*names, key] if names else [_all_fields(reading.source)]
    return _listing(draft, reading, fields), Order(by=key, descending=True, words="")


def _row_at(draft: Draft, reading: Reading, about: Target, is_highest: bool) -> Reading:
    """After a maximum, "which one was that" and "when" ask for its row."""
    if about.field is None:
        return reading
    key, nouns = listed(draft.schema, about), draft.all("dim", "date")
    fields = [listed(draft.schema, one.target, one.spans) for one in nouns]
    if any(one.meaning == "when" for one in draft.all("asks")):
        fields.append(listed(draft.schema, date_of(draft, reading.source)))
    draft.terms = [one for one in draft.terms if one not in nouns]
    is_where = any(one.meaning == "where" for one in draft.all("asks"))
    fields = fields or ([] if is_where else _names(draft, reading.source))
    order = Order(
        by=key, descending=is_highest, count=1, words=f"{'highest' if is_highest else 'lowest'} {key.words}"
    )
    return replace(
        _listing(draft, reading, [*fields, key] if fields else [_all_fields(reading.source)]), order=order
    )


def _rows_behind(draft: Draft, reading: Reading) -> Reading:
    """With the columns that the answer used."""
    schema, source = draft.schema, reading.source
    used: list[Target] = [*filter(None, [schema.key(source)]), *schema.label(source)]
    tests = []
    for one in reading.measures:
        if one.about and one.about.metric:
            named = schema.metric(one.about).metric
            names = field_names(named.metric if named.metric is not None else "")
            used += [Target(source, name) for name in names if name in schema.catalog.field_names(source)]
            tests += [Test(source=source, rule=as_dict(named.filter), words="")] if named.filter else []
    parts = (*reading.dimensions, *reading.tests, *reading.sides, *reading.measures)
    used += [
        one.about
        for one in parts
        if one.about and one.about.field and schema.is_above(one.about.home, source)
    ]
    used += [label for one in reading.dimensions if one.identifies for label in schema.label(one.identifies)]
    for term in draft.all("table", "everything"):
        draft.mark(term, "rows")
        draft.swap(term)
    found = _listing(draft, reading, [listed(schema, one) for one in used] or [_all_fields(source)])
    return replace(found, tests=(*found.tests, *tests))


def relisted(draft: Draft, reading: Reading) -> Reading:
    """After a list, another field is shown for the same rows. After a ranking, "by budget" ranks them anew."""
    if not reading.fields or draft.first("figure", "agg", "overall", "rank", "group", "share", "order"):
        return reading
    schema, order = draft.schema, reading.order
    terms = [one.of.but(spans=one.spans) for one in draft.all("by") if one.of] + draft.all(
        "num", "dim", "date"
    )
    terms = [one for one in terms if not any(one.target.same(old.about) for old in reading.fields)]
    if draft.take("everything", "every field"):
        return replace(reading, fields=(_all_fields(reading.source),), distinct=False)
    if not terms or not all(
        one.target.field and schema.is_above(one.target.home, reading.source) for one in terms
    ):
        return reading
    draft.terms = [one for one in draft.terms if one.role not in ("by", "num", "dim", "date")]
    new = [_field(draft, one, reading.source) for one in terms]
    for term in terms:
        draft.mark(term, schema.say(term.target))
    is_added = adds(draft) or terms[0].role != "num" or (points(draft) and order is not None)
    if reading.distinct and not adds(draft):
        return replace(reading, fields=tuple(new), order=None)
    if order and order.by and not is_added:
        is_added = not says(draft, "by", "instead") and draft.path.choose([(0, False), (0.1, True)])
        if not is_added:
            order = replace(order, by=new[0], words=order.words.replace(order.by.words, new[0].words))
    if reading.fields[0].groups[0]["column"] != "*":
        kept = [one for one in reading.fields if is_added or not one.about or schema.role(one.about) != "num"]
    elif order is reading.order:
        telling = [listed(schema, one) for one in schema.fields(reading.source, "dim")[:2]]
        kept = _names(draft, reading.source) or telling
    else:
        return replace(reading, order=order)
    return replace(reading, fields=(*kept, *new), order=order)

"""Follow-ups that list rows: "who are they?", "the rows behind this", and changes to a list."""

from dataclasses import replace

from askproof.planners.builtin.dates import date_of
from askproof.planners.builtin.dimensions import dimension, listed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import adds, entity_of, picked, points, says
from askproof.planners.builtin.reading import Dimension, Order, Reading, Test
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import Target
from askproof.spec.requests import as_dict, field_names

_CHANGING = (
    *(
        "figure",
        "rank",
        "group",
        "agg",
        "overall",
        "share",
        "as_share",
        "by",
        "chart",
        "trend",
        "order",
        "amount",
    ),
    *("versus", "contrast", "growth", "more", "window", "breakdown", "against", "before", "grain"),
)


def as_rows(draft: Draft, reading: Reading) -> Reading:
    if draft.take("behind", "the rows behind the last answer"):
        return _rows_behind(draft, reading)
    is_shown = says(draft, "them", "they", "those", "these", "rows", "details") and draft.first(
        "ask", "everything"
    )
    is_changed = (
        draft.first("cond", "num", "again") or draft.marks or any(one.said for one in reading.parts())
    )
    if (
        reading.fields
        or draft.first(*_CHANGING)
        or not (draft.first("list", "asks") or (is_shown and not is_changed))
    ):
        return reading
    figure, nouns = reading.measures[0], draft.all("dim", "date", "num")
    if reading.summary:
        return replace(reading, summary="")
    if reading.dimensions and (is_changed or nouns):
        return reading
    function, asks = figure.metric.get("aggregation"), draft.first("asks")
    if function in ("max", "min") and figure.about and not reading.dimensions:
        return _row_at(draft, reading, figure.about, function == "max")
    draft.path.pay(GUESS * (asks is not None and asks.meaning in ("when", "where") and says(draft, "that")))
    if asks and asks.meaning in ("when", "where") and not nouns and not draft.first("cond"):
        draft.path.pay(GUESS)
    if figure.name != "count" and not figure.fraction and not nouns:
        return _rows_behind(draft, reading)
    shown = [listed(draft.schema, one.target, one.spans) for one in nouns]
    if function == "count_distinct" and figure.about and not draft.first("everything"):
        shown = shown or [listed(draft.schema, figure.about)]
    is_values = bool(shown) and all(one.about and draft.schema.role(one.about) == "dim" for one in shown)
    distinct = is_values and (function == "count_distinct" or not says(draft, "their"))
    fields = shown if distinct else [*_names(draft, reading.source), *shown]
    if (
        not fields
        or draft.take("everything", "every field")
        or not (distinct or _names(draft, reading.source))
    ):
        fields, distinct = fields if shown else [_all_fields(reading.source)], distinct and bool(shown)
    draft.terms = [one for one in draft.terms if one not in nouns]
    return replace(_listing(draft, reading, fields), distinct=distinct)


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
    """The rows of a figure, to be ranked, and a sort by the field that it is of."""
    figure, names = reading.measures[0], _names(draft, reading.source)
    if not (figure.about and figure.about.field) or figure.name == "count" or figure.fraction:
        return _listing(draft, reading, names or [_all_fields(reading.source)]), None
    key = listed(draft.schema, figure.about)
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
    new = [
        listed(schema, one.target, one.spans) if one.role != "dim" else dimension(draft, one, reading.source)
        for one in terms
    ]
    is_added = adds(draft) or (points(draft) and order is not None)
    if order and order.by and terms[0].role == "num" and not is_added:
        is_anew = says(draft, "by", "instead") or draft.path.choose([(0, True), (0.1, False)])
        old = order.by
        is_added, order = (
            not is_anew,
            replace(order, by=new[0], words=order.words.replace(old.words, new[0].words))
            if is_anew
            else order,
        )
    elif reading.distinct and not is_added:
        return replace(reading, fields=tuple(new), order=None)
    is_named = terms[0].role != "num"
    kept = [
        one
        for one in reading.fields
        if is_added or is_named or not (one.about and schema.role(one.about) == "num")
    ]
    if any(one.groups[0]["column"] == "*" for one in kept):
        kept = _names(draft, reading.source) if order is reading.order else kept
        new = new if order is reading.order else []
        for term in terms:
            draft.mark(term, schema.say(term.target))
    return replace(reading, fields=(*kept, *new), order=order)

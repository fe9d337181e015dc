"""Reads a few words as a change to the question before them."""

from dataclasses import replace
from typing import TypeVar

from askproof.planners.builtin import implied
from askproof.planners.builtin.aggregation import grouped
from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.conditions import tests_of, value_test
from askproof.planners.builtin.describe import selection_words
from askproof.planners.builtin.dimensions import dimension, listed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.finish import finished
from askproof.planners.builtin.measures import fraction, measure, named_apart, rows
from askproof.planners.builtin.outputs import figures
from askproof.planners.builtin.reading import Dimension, Measure, Part, Reading, Test
from askproof.planners.builtin.request import request_of
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.selection import members, order_of, ranked_by, threshold
from askproof.planners.builtin.terms import Target, Term
from askproof.spec.requests import as_dict, field_names

P = TypeVar("P", bound=Part)
_POINTING = ("their", "those", "these", "them", "they", "that", "it", "its", "this")
_OPENING = ("ask", "list", "be", "count", "agg", "share", "of", "amount", "and", "again", "have")


def is_follow_up(terms: list[Term]) -> bool:
    """Whether the terms lean on an earlier question, or ask for nothing by themselves."""
    words = [one for one in terms if one.role not in ("filler", "ask")]
    if not words:
        return False
    if words[0].role in ("and", "again", "remove", "not", "versus") or any(
        one.role in ("behind", "filter") or one.meaning == "add" or one.text.lower() == "instead"
        for one in words
    ):
        return True
    if words[-1].text.lower() in ("only", "too", "then") or terms[-1].text.lower() == "only":
        return True
    for at, term in enumerate(words):
        is_pointing = (
            term.role == "pronoun"
            or (term.text.lower() == "that" and at == len(words) - 1)
            or (term.text.lower() == "that" and at < 3 and words[at + 1].role in ("by", "share"))
        )
        if (
            is_pointing
            and term.text.lower() in _POINTING
            and not any(
                one.role in ("table", "dim", "value")
                and not any(other.role in ("count", "share") for other in words[:at])
                for one in words[:at]
            )
        ):
            return True
    if words[0].meaning == "change" and all(
        one.role in ("analysis", "growth", "be", "link", "pronoun") for one in words
    ):
        return True
    is_whole = any(
        one.role in ("ask", "asks", "be", "list", "amount") or one.meaning == "asked" for one in terms
    )
    if terms[-1].text == "?" and len(words) < 3 and not is_whole:
        return True
    heads = ("table", "num", "amount", "analysis", "scale", "event", "flag", "duration", "asks", "rate")
    if words[0].role in ("by", "each", "per", "in", "period", "periodic") and len(words) < 5:
        return words[0].role in ("by", "each", "per") or not any(one.role in heads for one in words)
    is_named = any(
        one.role == "dim" and (not at or words[at - 1].role not in ("by", "each", "per", "value"))
        for at, one in enumerate(words)
    )
    return not is_named and not any(
        one.role in heads
        for one in words
        if one.role != "flag" or not any(other.role == "count" for other in words)
    )


def may_follow(terms: list[Term]) -> bool:
    """A short question with no scope of its own, such as "what was the profit", may keep the one before."""
    words = [one for one in terms if one.role not in ("filler", "ask", "be")]
    is_general = any(
        one.text.lower() in ("we", "our", "there", "all", "overall", "altogether", "in total")
        for one in terms
    )
    is_asked = terms[0].role in ("ask", "amount") or terms[0].meaning == "asked"
    return (
        is_asked
        and not is_general
        and len(words) < 3
        and all(one.role in ("count", "agg", "amount", "table", "num", "dim") for one in words)
    )


def dangling_pronoun(terms: list[Term]) -> Term | None:
    """A "their" or "those" that no noun of the question comes before."""
    for term in terms:
        if term.role == "pronoun" and term.text.lower() in _POINTING[:5]:
            return term
        if term.role not in _OPENING and term.text.lower() not in ("the", "me", "do", "did", "all"):
            break
    return None


def _unsaid(part: P) -> P:
    return replace(part, said=())


def follow(draft: Draft, previous: Reading) -> Reading:
    if previous.other:
        raise Unreadable("the last answer cannot be changed in part, so ask the whole question")
    draft.known = [previous.source]
    draft.path.pay(GUESS * (bool(_entity(previous)) and draft.scan.question.rstrip("?. ").endswith("there")))
    draft.year = next(
        (one.period[:4] for one in (*previous.tests, *previous.sides) if one.period[:4].isdigit()), ""
    )
    dates = [one.about for one in (*previous.tests, *previous.sides) if one.period]
    dates += [one.about for one in previous.dimensions if one.grain]
    if dates and dates[0] and not draft.first("event"):
        draft.dates[previous.source] = dates[0]
    reading = replace(
        previous,
        measures=tuple(map(_unsaid, previous.measures)),
        dimensions=tuple(map(_unsaid, previous.dimensions)),
        fields=tuple(map(_unsaid, previous.fields)),
        tests=tuple(map(_unsaid, previous.tests)),
        sides=tuple(map(_unsaid, previous.sides)),
        thresholds=tuple(map(_unsaid, previous.thresholds)),
        order=previous.order and _unsaid(previous.order),
        marks=(),
        dropped=(),
        notes=(),
        other=None,
    )
    draft.note("This is read as a change to the question before it.")
    if draft.take("behind", "the rows behind the last answer"):
        return _rows_behind(draft, reading)
    if draft.first("filter") or (draft.first("remove") and not draft.first("cond")):
        return _without_test(draft, reading)
    for term in draft.all("remove"):
        if (cond := draft.after(term)).role == "cond":
            draft.swap(cond, cond.but(negated=True, spans=(*term.spans, *cond.spans)))
    for step in implied.STEPS:
        step(draft)
    adds = any(one.meaning == "add" for one in draft.all("again"))
    changed = _ranked(
        draft, _regrouped(draft, _retested(draft, _remeasured(draft, reading, adds), adds), adds)
    )
    for term in draft.all("table", "dim"):
        if (term.role == "table" and draft.schema.is_above(term.target.source, changed.source)) or any(
            term.target.same(one.about) for one in changed.dimensions
        ):
            draft.mark(term, "the same rows")
    draft.take("breakdown", "a breakdown")
    changed = finished(draft, changed)
    if request_of(changed) == request_of(previous) and not draft.first("chart"):
        raise Unreadable
    return changed


def _entity(reading: Reading) -> Dimension | None:
    """What the earlier question picked some of."""
    if reading.thresholds or (reading.order and reading.order.count):
        per = reading.order.per if reading.order else ()
        return next((one for one in (*reading.dimensions, *reading.fields) if one not in per), None)
    return None


def _remeasured(draft: Draft, reading: Reading, adds: bool) -> Reading:
    """With a new figure. "Their total" is of what was picked; "by quantity" ranks it anew."""
    terms = figures(draft) + [one.of.but(spans=one.spans) for one in draft.all("by") if one.of]
    for term in draft.all("by"):
        draft.swap(term, *([] if term.of else [term]))
    agg, entity = draft.first("agg", "overall"), _entity(reading)
    points = any(one.role == "pronoun" or one.text.lower() == "that" for one in draft.names)
    counted = [
        one
        for one in draft.all("table", "event")
        if not terms
        and (one.role == "event" or not draft.schema.is_above(one.target.source, reading.source))
        and not draft.first("rank")
    ]
    terms += [Term("figure", one.spans, "count", of=one) for one in counted[:1]]
    if not terms and agg and reading.measures:
        draft.mark(agg, "of the earlier figures")
        draft.take("overall", "of the earlier figures")
        if reading.dimensions and (entity or points or agg.meaning == "sum"):
            if agg.meaning == "sum" and not reading.measures[0].adds_up:
                raise Unreadable("those figures do not add up")
            return replace(reading, summary=agg.meaning)
        about = reading.measures[0].about
        terms = (
            [Term("figure", agg.spans, agg.meaning, of=Term("num", targets=(about,)))]
            if about and reading.measures[0].name != "count"
            else []
        )
    elif (
        not terms
        and agg
        and reading.order
        and isinstance(reading.order.by, Dimension)
        and reading.order.by.about
    ):
        terms = [Term("figure", agg.spans, agg.meaning, of=Term("num", targets=(reading.order.by.about,)))]
    if not terms:
        return reading
    if terms[0].meaning == "count" and not terms[0].of and reading.thresholds:
        draft.mark(terms[0], "how many there are")
        return replace(reading, summary="count")
    # After a rate, "how many is that" is its part.
    part = reading.measures[0].fraction if reading.measures else None
    is_same = not terms[0].of or (terms[0].of.targets and terms[0].of.target.same(Target(reading.source)))
    if part and terms[0].meaning == "count" and is_same and not draft.first("cond"):
        words = f"{part[0].words} ({reading.measures[0].words})"
        return replace(reading, measures=(replace(part[0], said=terms[0].spans, words=words),), order=None)
    measures = [
        _bare_count(draft, reading, one)
        if one.meaning == "count" and not one.of
        else _like_before(draft, reading, one)
        for one in terms
    ]
    if entity and points:
        test = members(reading, entity, f"for the {selection_words(reading)}")
        return Reading(
            source=measures[0].source, measures=tuple(named_apart(measures, [])), tests=(*reading.tests, test)
        )
    if adds:
        return replace(
            reading, measures=tuple(named_apart([*reading.measures, *measures], list(reading.dimensions)))
        )
    measures = named_apart(measures, list(reading.dimensions))
    order = reading.order if not reading.fields else None
    order = replace(order, by=measures[0]) if order and isinstance(order.by, Measure) else order
    dimensions = reading.dimensions if not (points and terms[0].meaning == "count") else ()
    return replace(
        reading,
        source=measures[0].source,
        measures=tuple(measures),
        dimensions=dimensions,
        fields=(),
        order=order,
        distinct=False,
    )


def _bare_count(draft: Draft, reading: Reading, term: Term) -> Measure:
    counts = [one for one in reading.measures if one.name == "count"]
    return replace(counts[0], said=term.spans) if counts else rows(draft, reading.source, term.spans)


def _like_before(draft: Draft, reading: Reading, term: Term) -> Measure:
    """After "average price", "and weight?" is an average too."""
    function = reading.measures[0].metric.get("aggregation") if reading.measures else None
    is_stated = (
        bool(reading.measures)
        and function in ("avg", "median", "max", "min", "sum")
        and (function != "sum" or term.role != "num" or draft.schema.kind(term.target) != "rate")
    )
    if (
        term.role == "num"
        and is_stated
        and not term.target.metric
        and not (
            function == "avg"
            and reading.measures[0].about
            and draft.schema.kind(reading.measures[0].about) == "rate"
            and draft.schema.kind(term.target) == "amount"
        )
    ):
        term = Term("figure", term.spans, str(function), of=term)
    return measure(draft, term)


def _retested(draft: Draft, reading: Reading, adds: bool) -> Reading:
    """A new condition replaces an earlier one on the same field, unless it is added with "too" or compared with it."""
    tests, dimensions = list(reading.tests), list(reading.dimensions)
    conds, shown = draft.all("cond"), reading.measures[0] if reading.measures and dimensions else None
    # After a figure for each group, "only those above 100" is of the groups.
    for cond in [
        one
        for one in conds
        if shown and one.meaning == "bound" and one.of and one.of.targets and one.of.target.same(shown.about)
    ]:
        conds.remove(cond)
        reading = replace(reading, thresholds=(replace(threshold(draft, cond), measure=reading.measures[0]),))
    for new in tests_of(draft, conds, reading.source):
        old = [
            one
            for one in tests
            if not one.said and ((one.period and new.period) or (new.about and new.about.same(one.about)))
        ]
        part = reading.measures[0].fraction if reading.measures else None
        if part and new.about and new.about.values and new.about.same(reading.measures[0].about):
            reading = replace(reading, measures=(fraction(part[1], [new], reading.measures[0].name),))
        elif old and draft.first(*COMPARING):
            tests = [*(replace(one, said=new.said) if one in old else one for one in tests), new]
        elif old and adds and new.about and new.about.values and not new.negated and not old[0].negated:
            tests = [one for one in tests if one not in old]
            tests.append(value_test(draft, Term("cond", new.said), new.about, (*old[0].values, *new.values)))
            dimensions += (
                []
                if reading.fields or any(new.about.same(one.about) for one in dimensions)
                else [listed(draft.schema, new.about)]
            )
        elif reading.sides and (
            (new.period and reading.sides[0].period) or (new.about and new.about.same(reading.sides[0].about))
        ):
            reading, tests = replace(reading, sides=()), [*tests, new]
        else:
            # After Texas, "what about the west" may be in its place, or within it.
            others = [
                one for one in tests if not one.said and one.about and one.about.values and not one.negated
            ]
            is_turn = (
                draft.terms[0].role in ("and", "again")
                and not draft.terms[0].meaning
                and not draft.first("pronoun")
            )
            if others and not old and is_turn and new.about and new.about.values and not new.negated:
                old = draft.path.choose([(0, []), (0.1, others[-1:])])
            tests = [*(one for one in tests if one not in old or (new.negated and one.negated)), new]
    return replace(reading, tests=tuple(tests), dimensions=tuple(dimensions))


def _regrouped(draft: Draft, reading: Reading, adds: bool) -> Reading:
    new = grouped(draft, reading.source)
    new += [
        dimension(draft, Term("grain", one.spans, "month"), reading.source)
        for one in draft.all("trend")
        if not new
    ]
    if not new and draft.first("again") and reading.dimensions and not draft.first("rank", "cond"):
        new = [dimension(draft, one, reading.source) for one in draft.all("dim", "grain")]
    if not new:
        return reading
    # "Per order" may ask for an average.
    is_each = any(one.identifies or (one.about and draft.schema.kind(one.about) == "key") for one in new)
    draft.path.pay(GUESS * (is_each and any(one.meaning == "per" for one in draft.all("group"))))
    if reading.fields:
        reading = replace(
            reading, fields=(), measures=(rows(draft, reading.source),), order=None, distinct=False
        )
    is_instead = any(one.text.lower() == "instead" for one in draft.names)
    # After "the top state", "by month" is of that state.
    if (entity := _entity(reading)) and draft.first("group", "trend") and not is_instead:
        test = members(reading, entity, f"for the {selection_words(reading)}")
        return replace(
            reading,
            tests=(*reading.tests, test),
            dimensions=(entity, *new),
            order=None,
            thresholds=(),
            summary="",
        )
    is_replaced = is_instead or not adds
    kept = (
        []
        if is_replaced
        else [one for one in reading.dimensions if not (one.grain and any(other.grain for other in new))]
    )
    return replace(reading, dimensions=(*kept, *new), summary="")


def _ranked(draft: Draft, reading: Reading) -> Reading:
    rank = draft.first("rank")
    if rank is None:
        return reading
    if reading.fields and reading.order and reading.order.by and not rank.parts[0].role:
        return replace(reading, order=order_of(draft, rank, None, reading.order.by, rank.meaning))
    if rank.of:
        reading = replace(reading, dimensions=(dimension(draft, rank.of, reading.source),))
    if not reading.dimensions or not reading.measures:
        raise Unreadable("there is nothing to rank")
    if rank.parts[0].role or rank.targets:
        by = measure(draft, ranked_by(draft, rank, None)[0])
        reading = replace(reading, measures=(by,), source=by.source)
    order = order_of(draft, rank, rank.of, reading.measures[0], rank.meaning)
    if not rank.number and reading.order and reading.order.count:
        order = replace(order, count=reading.order.count)
    return replace(reading, order=order, summary="")


def _without_test(draft: Draft, reading: Reading) -> Reading:
    named = [
        one for one in draft.names if one.targets and one.role in ("dim", "value", "flag", "num", "date")
    ]
    is_period = any(one.role in ("grain", "period", "duration", "date") for one in draft.names)
    chosen = [
        one
        for one in reading.tests
        if (is_period and one.period) or any(term.target.same(one.about) for term in named)
    ]
    if not chosen and (named or is_period or not reading.tests):
        raise Unreadable("the last question has no such filter")
    is_all = any(one.text.lower().endswith("s") for one in draft.all("filter"))
    chosen = chosen or (
        list(reading.tests)
        if is_all
        else [draft.path.choose((at / 50, one) for at, one in enumerate(reversed(reading.tests)))]
    )
    for term in draft.terms:
        if term.role != "unknown":
            draft.mark(term, f"no longer {chosen[0].words}")
    return replace(reading, tests=tuple(one for one in reading.tests if one not in chosen))


def _rows_behind(draft: Draft, reading: Reading) -> Reading:
    """The rows that the answer was worked out from, with the columns that it used."""
    schema, source = draft.schema, reading.source
    tests = [*reading.tests, *(test for one in reading.measures[:1] for test in one.tests)]
    if entity := _entity(reading):
        tests.append(members(reading, entity, f"for the {selection_words(reading)}"))
    if reading.sides:
        words = " or ".join(one.words for one in reading.sides)
        tests.append(Test(source=source, rule={"or": [one.rule for one in reading.sides]}, words=words))
    used: list[Target] = [*filter(None, [schema.key(source)]), *schema.label(source)]
    for one in reading.measures:
        if one.about and one.about.metric:
            named = schema.metric(one.about).metric
            operand = named.metric if named.metric is not None else ""
            used += [
                Target(source, name)
                for name in field_names(operand)
                if name in schema.catalog.field_names(source)
            ]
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
    fields = tuple(listed(schema, one) for one in used) or (
        Dimension(source=source, groups=({"column": "*"},), words="all fields"),
    )
    return Reading(
        source=source, fields=fields, tests=tuple(tests), via=reading.via, noun=schema.say(Target(source))
    )

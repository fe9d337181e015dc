"""The reading of the question before, made ready for change, and how a follow-up speaks of it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from askproof.planners.builtin.describe import describe, selection_words
from askproof.planners.builtin.dimensions import dimension, listed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.measures import fraction
from askproof.planners.builtin.reading import Dimension, Measure, Order, Part, Reading, Test, Threshold
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.selection import members
from askproof.planners.builtin.suggest import category_names
from askproof.planners.builtin.terms import Term
from askproof.spec.calendar import STEPS

P = TypeVar("P", bound=Part)


def _unsaid(part: P) -> P:
    """Its spans are places in the earlier question, and would account for the wrong words in this one."""
    inner: dict[str, object] = {}
    if isinstance(part, Order):
        inner = {"by": part.by and _unsaid(part.by), "per": tuple(map(_unsaid, part.per))}
    elif isinstance(part, Threshold):
        inner = {"measure": _unsaid(part.measure)}
    elif isinstance(part, Measure) and part.fraction:
        inner = {"fraction": tuple(map(_unsaid, part.fraction))}
    return replace(part, said=(), **inner)  # type: ignore[arg-type]


def reopened(draft: Draft, previous: Reading) -> Reading:
    """Without what was worked out from its conditions, which has to be worked out again."""
    draft.known = [previous.source]
    draft.earlier = previous.typed
    figures = (one.about for one in previous.measures if one.about and one.name != "count")
    draft.measured += filter(None, map(draft.schema.field_of, figures))
    dates = [one.about for one in (*previous.tests, *previous.sides) if one.period]
    dates += [one.about for one in previous.dimensions if one.grain]
    if dates and dates[0] and not draft.first("event"):
        draft.dates[previous.source] = dates[0]
    held = [test for one in previous.measures[:1] for test in one.tests]
    if any(not one.rule for one in previous.tests):
        for_all_time(draft)
    reading = replace(
        previous,
        source=previous.measures[0].source if previous.measures else previous.source,
        measures=tuple(map(_unsaid, previous.measures)),
        dimensions=tuple(map(_unsaid, previous.dimensions)),
        fields=tuple(map(_unsaid, previous.fields)),
        tests=tuple(_unsaid(one) for one in (*previous.tests, *held) if one.rule),
        sides=tuple(map(_unsaid, previous.sides)),
        thresholds=tuple(
            _unsaid(replace(one, measure=_plain(draft, one.measure))) for one in previous.thresholds
        ),
        order=previous.order and _unsaid(previous.order),
        marks=(),
        dropped=(),
        notes=(),
    )
    return with_measures(reading, [_plain(draft, one) for one in reading.measures])


def _plain(draft: Draft, measure: Measure) -> Measure:
    """Undoes the zeros of `with_zeros` and the count of days of `over_calendar`."""
    formula, grain = measure.metric.get("formula", {}), measure.words.rpartition(" per ")[2]
    if formula.get("op") == "coalesce":
        return replace(measure, metric=formula["left"], tests=())
    if formula.get("op") == "divide" and measure.name.startswith("avg_") and grain in STEPS:
        per = dimension(draft, Term("grain", meaning=grain), measure.source)
        return replace(measure, metric=formula["left"], per=per, outer="avg")
    return replace(measure, tests=())


def with_measures(reading: Reading, measures: list[Measure]) -> Reading:
    """A ranking by one of the figures goes by the one that takes its place."""
    order = reading.order
    if order and isinstance(order.by, Measure) and measures:
        names = [one.name for one in reading.measures]
        at = names.index(order.by.name) if order.by.name in names and len(names) == len(measures) else 0
        words = order.words.replace(order.by.words, measures[at].words)
        order = replace(order, by=measures[at], words=words)
    return replace(reading, measures=tuple(measures), order=order)


def for_all_time(draft: Draft) -> None:
    """Yearly figures are added over the years only where the question says so."""
    draft.names = [*draft.names, Term("filler", text="all time")]


def entity_of(reading: Reading) -> Dimension | None:
    """What a reading picks some of."""
    if reading.thresholds or (reading.order and reading.order.count and reading.order.by):
        per = reading.order.per if reading.order else ()
        return next((one for one in (*reading.dimensions, *reading.fields) if one not in per), None)
    return None


def picked(reading: Reading, entity: Dimension) -> Reading:
    """About the rows of what was picked, with no ranking of its own."""
    test = members(reading, entity, f"for the {selection_words(reading)}")
    return replace(reading, tests=(*reading.tests, test), order=None, thresholds=(), summary="")


def part_of(measure: Measure) -> Test | None:
    """The condition that a share or a rate counts."""
    if not measure.fraction or "filter" in measure.fraction[1].metric or " where " not in measure.words:
        return None
    rule, words = measure.fraction[0].metric["filter"], measure.words.partition(" where ")[2]
    return Test(source=measure.source, rule=rule, about=measure.about, words=f"where {words}")


def with_part(reading: Reading, test: Test) -> Reading:
    old = reading.measures[0]
    assert old.fraction is not None
    name = old.name if old.name == "percent" else "share"
    return with_measures(reading, [fraction(replace(old.fraction[1], name=_kind(old)), [test], name)])


def _kind(share: Measure) -> str:
    return (
        "count" if share.fraction and "count" in share.fraction[1].metric.get("aggregation", "") else "total"
    )


def points(draft: Draft) -> bool:
    """Whether it speaks of "them", "those" or "that"."""
    return any(one.role == "pronoun" or one.text.lower() == "that" for one in draft.names) or says(
        draft, "their", "its"
    )


def asks_cost(draft: Draft) -> bool:
    """ "What did they cost" and "what did they spend" ask for money, and not for rows."""
    return (
        says(draft, "cost", "spend") and says(draft, "did", "do", "does") and not draft.first("num", "asks")
    )


def adds(draft: Draft) -> bool:
    is_along = any(not one.text.lower().startswith("and") for one in draft.all("along"))
    is_along |= draft.scan.word(0) == "with" and not draft.first("cond")
    return any(one.meaning == "add" for one in draft.all("again")) or says(draft, "also") or is_along


def says(draft: Draft, *words: str) -> bool:
    return any(one.lower in words for one in draft.scan.tokens)


def nearby(schema: Schema, previous: Reading) -> Iterator[str]:
    """Questions to offer where a follow-up cannot be read: the last one, and that broken down in likely ways."""
    yield describe(previous)
    if previous.other or previous.fields:
        return
    whole = replace(previous, order=None, thresholds=(), summary="")
    # The words may be a value that is spelt otherwise, and a breakdown shows which ones there are.
    for test in [one for one in previous.tests if one.about and one.about.values][-1:]:
        assert test.about is not None
        others = tuple(one for one in previous.tests if one is not test)
        yield describe(replace(whole, tests=others, dimensions=(listed(schema, test.about),)))
    used = {schema.say(one.about) for one in (*previous.tests, *previous.dimensions) if one.about}
    names = list(islice((one for one in category_names(schema, previous.source) if one not in used), 3))
    dates = [] if previous.sides else schema.time.dates(previous.source)[:1]
    names[1:1] = ["year" if schema.time.finest(one) == "year" else "month" for one in dates]
    for name in names:
        yield describe(replace(whole, dimensions=(Dimension(source=whole.source, groups=(), words=name),)))

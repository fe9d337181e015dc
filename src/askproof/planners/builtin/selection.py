"""The things that a ranking or a bound selects, and the rows that belong to them."""

from dataclasses import replace
from math import ceil

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.implied.ranks import NOUNS
from askproof.planners.builtin.reading import Dimension, Measure, Reading, Test
from askproof.planners.builtin.request import formula, request_of
from askproof.planners.builtin.search import Unreadable
from askproof.planners.builtin.terms import Term
from askproof.spec.requests import QueryRequest


def noun_before(draft: Draft, term: Term) -> Term | None:
    """What a ranking or a bound is said of."""
    earlier = draft.terms[: draft.terms.index(term)]
    nouns = [
        noun
        for one in earlier
        if (noun := one.of if one.role == "group" or one.meaning == "count" else one) and noun.role in NOUNS
    ]
    # In "the city with the most shops", said of shops, it is not shops that are ranked.
    figure = term.parts[0] if term.role == "rank" else term.of
    counted = (
        figure.of.target
        if figure and figure.meaning == "count" and figure.of and figure.of.role == "table"
        else None
    )
    nouns = [one for one in nouns if not (one.targets and one.target.same(counted))]
    asked = next(
        (noun for one in draft.all("asks") if (noun := draft.after(one, "cond", "of", "distinct")) in nouns),
        None,
    )
    if asked and not (
        asked.role == "dim" and nouns[-1].role == "table" and draft.schema.identifies(asked.target)
    ):
        return asked
    own = [one for one in nouns if one in draft.terms and one.unit != "named"]
    return next(reversed(own or nouns), None)


def with_zeros(draft: Draft, reading: Reading, entity: Dimension) -> Reading:
    """The fewest, or fewer than some number, includes those with none: every row of their own source is a group."""
    order = reading.order
    is_fewest = (
        order is not None and not order.descending and isinstance(order.by, Measure) and order.by.adds_up
    )
    wanted = is_fewest or any(one.admits_zero and one.measure.adds_up for one in reading.thresholds)
    own = entity.identifies
    if (
        not wanted
        or own is None
        or own == reading.source
        or (entity.about and entity.about.via and len(draft.schema.paths(reading.source, own)) > 1)
        or reading.sides
    ):
        return reading
    below = tuple(one for one in reading.tests if not draft.schema.is_above(one.source, own))

    def padded(one: Measure) -> Measure:
        one = replace(one, tests=(*one.tests, *below))
        if one.name == "count" or not one.adds_up:
            return one
        return replace(one, metric=formula("coalesce", one.metric, 0))

    def direct(one: Dimension) -> Dimension:
        via = one.about.via.column if one.about and one.about.via else None
        groups = (
            tuple(group | {"column": group["column"].replace(f"{via}.", f"{own}.")} for group in one.groups)
            if via
            else one.groups
        )
        return replace(
            one, groups=groups, key=one.key.replace(f"{via}.", f"{own}.") if one.key and via else one.key
        )

    for test in below:
        draft.marks.append(test)
    return replace(
        reading,
        source=own,
        tests=tuple(one for one in reading.tests if one not in below),
        measures=tuple(map(padded, reading.measures)),
        dimensions=tuple(map(direct, reading.dimensions)),
        thresholds=tuple(replace(one, measure=padded(one.measure)) for one in reading.thresholds),
        order=order and replace(order, by=padded(order.by) if isinstance(order.by, Measure) else order.by),
    )


def with_percent(draft: Draft, reading: Reading) -> Reading:
    """The top 10% is a number of rows, counted now and rounded up."""
    order = reading.order
    if order is None or order.percent is None:
        return reading
    if not 0 < order.percent <= 100 or order.per:
        raise Unreadable
    everything = replace(reading, order=None, summary="count")
    total = draft.schema.probe.query(QueryRequest.model_validate(request_of(everything))).rows[0][0]
    count = max(ceil(total * order.percent / 100), 1)
    draft.note(f"{order.percent:g}% of {total:,} is {count:,}, rounded up.")
    return replace(reading, order=replace(order, count=count))


def members(selected: Reading, entity: Dimension, words: str) -> Test:
    """The rows that belong to the groups or the rows that a reading selects."""
    if entity.key is None:
        raise Unreadable
    shown = replace(entity, groups=({"column": entity.key},))
    only = replace(selected, measures=(), summary="", window={}, distinct=False)
    request = request_of(
        replace(only, fields=(shown,)) if selected.fields else replace(only, dimensions=(shown,))
    )
    for metric in request.get("metrics", ()):
        metric["hidden"] = True
    rule = {"conditions": [{"column": entity.key, "op": "in", "query": request}]}
    said = tuple(span for part in selected.parts() for span in part.said)
    return Test(source=entity.source, rule=rule, words=words, said=said)

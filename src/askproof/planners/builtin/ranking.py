"""Readings that pick some groups or rows, by a ranking or by a condition on their figures."""

from dataclasses import replace

from askproof.planners.builtin.aggregation import aggregation, grouped
from askproof.planners.builtin.conditions import tests_of
from askproof.planners.builtin.describe import selection_words
from askproof.planners.builtin.dimensions import dimension, listed, unnamed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.listing import listing
from askproof.planners.builtin.measures import measure, named_apart
from askproof.planners.builtin.outputs import figures, outputs_of
from askproof.planners.builtin.ranked_figure import order_of, ranked_by
from askproof.planners.builtin.reading import Dimension, Measure, Reading
from askproof.planners.builtin.search import GUESS, LOOSE, Unreadable
from askproof.planners.builtin.selection import members, noun_before, with_percent, with_zeros
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.thresholds import threshold
from askproof.planners.builtin.usual_rows import without_unknown


def selection(draft: Draft, rank: Term | None, bounds: list[Term]) -> Reading:
    """A ranking, or a condition on groups, with what is asked about those that it selects."""
    schema = draft.schema
    entity = (rank.of if rank else None) or noun_before(draft, rank or bounds[0])
    if (
        rank
        and not rank.of
        and (after := draft.after(rank, "cond")).role in ("table", "dim")
        and (entity is None or rank.parts[0].role in ("", "num"))
        and not draft.first("asks")
    ):
        entity = after
    by, direction = ranked_by(draft, rank, entity) if rank else (bounds[0].of, "")
    assert by is not None
    for term in (by, *bounds):
        if term in draft.terms:
            draft.swap(term, Term("in"))
    if entity is None:
        home = by.target.home if by.targets else measure(draft, by).source
        entity = (
            unnamed(draft, home, draft.first("asks"))
            if by.role != "date" or not draft.first("asks") or draft.all("asks")[0].meaning != "when"
            else Term("table", targets=(Target(home),))
        )
    outputs = [one for one in outputs_of(draft) if one is not entity]
    # In "the names of students in the largest dorm", what is shown is not what is ranked.
    is_other = entity.role == "table" and any(
        one.targets and one.role != "num" and not schema.is_above(one.target.home, entity.target.source)
        for one in outputs
    )
    is_loose = (
        entity.role == "dim"
        and not schema.identifies(entity.target)
        and not schema.link_of(entity.target)
        and not _ranks_fields(by)
    )
    draft.path.pay(GUESS * (is_other or (is_loose and any(one.role == "dim" for one in outputs))))
    if rank and not bounds and _ranks_rows(draft, entity, by):
        return _ranked_rows(draft, rank, entity, outputs, by, direction)
    ranking = (
        measure(
            draft,
            by
            if by.role != "date"
            else Term("figure", by.spans, "max" if direction == "desc" else "min", of=by),
        )
        if rank
        else None
    )
    thresholds = tuple(threshold(draft, one) for one in bounds)
    source = (ranking or thresholds[0].measure).source
    own = dimension(
        draft,
        entity,
        source,
        next((one.spans for one in draft.all("group") if one.of is entity), entity.spans),
    )
    if (
        own.identifies
        and schema.is_same_thing(own.identifies, source)
        and ((figure := ranking or thresholds[0].measure).name == "count" or figure.fraction)
    ):
        raise Unreadable(f"each of the {own.words} is only one row")
    if (
        ranking
        and ranking.name == "count"
        and own.identifies
        and not schema.is_above(own.identifies, source)
        and schema.is_above(source, own.identifies)
    ):
        raise Unreadable(f"each of the {own.words} has only one")
    if own.identifies and any(
        one.measure.name == "count" and schema.is_above(one.measure.source, own.identifies)
        for one in thresholds
    ):
        raise Unreadable(f"each of the {own.words} has only one")
    order = order_of(draft, rank, entity, ranking, direction) if rank and ranking else None
    asked = [one for one in figures(draft) if not _is_attribute(draft, one, own)]
    counting = next((one for one in asked if one.meaning == "count" and one.of is entity), None)
    is_shown = any(one.of is entity for one in draft.all("group")) or any(
        one.role != "num" for one in outputs
    )
    if (draft.first("share") and bounds) or (
        asked
        and not counting
        and not is_shown
        and asked[0].start < entity.start
        and (rank is None or rank.parts[0].role or rank.targets)
    ):
        selected = Reading(source=source, dimensions=(own,), thresholds=thresholds, order=order)
        draft.path.pay(
            GUESS
            * (asked[0].meaning == "count" and entity.role == "dim" and not draft.first("share") and not rank)
            if asked
            else 0
        )
        return _of_selected(draft, selected, own, entity, asked)
    attributes = [
        listed(schema, one.target, one.spans)
        for one in outputs
        if one.role == "num" and _is_attribute(draft, one, own)
    ]
    if (
        own.identifies
        and entity.role == "table"
        and any(one.targets and one.role != "table" for one in outputs)
    ):
        own = replace(own, groups=tuple(group | {"hidden": True} for group in own.groups))
    for term in [
        one
        for one in draft.terms
        if one is entity or (one.role == "group" and one.of is entity) or one is counting
    ]:
        draft.swap(term, Term("in"))
    reading = aggregation(draft, [one for one in asked if one is not counting], [own, *attributes], source)
    measures = named_apart(
        [*reading.measures, *filter(None, [ranking]), *(one.measure for one in thresholds)],
        list(reading.dimensions),
    )

    def named(one: Measure) -> Measure:
        return next(other for other in measures if (other.metric, other.outer) == (one.metric, one.outer))

    if order and ranking:
        per = tuple(
            one
            for one in reading.dimensions
            if any(set(group.spans) <= set(one.said) for group in draft.all("group"))
        )
        draft.path.pay(GUESS * any(one.identifies and not schema.label(one.identifies) for one in per))
        order = replace(order, by=named(ranking), per=per)
    draft.mark(counting, f"the number of {own.words}")
    thresholds = tuple(replace(one, measure=named(one.measure)) for one in thresholds)
    reading = without_unknown(draft, reading, own)
    reading = replace(
        reading,
        measures=tuple(measures),
        thresholds=thresholds,
        order=order,
        summary="count" if counting else "",
    )
    is_combined = any(one.meaning == "sum" and one.text.lower() != "in total" for one in draft.all("overall"))
    if is_combined and order and order.count != 1 and measures[0].adds_up and not order.per:
        reading = replace(reading, summary="sum")
    if counting and len(reading.dimensions) > 1:
        raise Unreadable
    return with_zeros(draft, reading, own)


def _ranks_fields(by: Term) -> bool:
    return by.role in ("num", "date")


def _is_attribute(draft: Draft, term: Term, entity: Dimension) -> bool:
    return (
        term.role == "num"
        and bool(term.target.field and entity.identifies)
        and draft.schema.is_above(term.target.home, entity.identifies or "")
    )


def _ranks_rows(draft: Draft, entity: Term, by: Term) -> bool:
    """Whether single rows are ranked by a field of theirs, rather than groups by a figure."""
    schema = draft.schema
    inner = (
        by.of
        if by.role == "figure" and by.meaning in ("count", "sum") and by.of and by.of.role == "num"
        else by
    )
    if inner.role not in ("num", "date", "dim") or not entity.targets or inner.target.metric:
        return False
    target = inner.target
    if entity.role == "table" or schema.identifies(entity.target):
        is_borrowed = (
            entity.role == "table"
            and inner.role == "num"
            and schema.is_above(target.home, entity.target.home)
            and not schema.is_same_thing(target.home, entity.target.home)
        )
        # Each row of `game_sales` is not another game.
        is_qualifier = (
            entity.role == "table"
            and LOOSE <= entity.target.cost < 1.1
            and not schema.key(entity.target.source)
        )
        draft.path.pay(GUESS * (is_borrowed or is_qualifier))
        return schema.is_above(target.home, entity.target.home) and (
            entity.role != "table" or not draft.first("growth")
        )
    if by is not inner or not schema.is_above(entity.target.home, target.home) or draft.first("growth"):
        return False
    if inner.role == "date":
        return True
    each = schema.rows(target.source) / max(schema.variety(entity.target), 1)
    is_added = schema.kind(target) in ("amount", "level")
    is_top = any(one.unit == "top" for one in draft.all("rank"))
    return draft.path.choose(
        [
            (0, False),
            (
                0.1
                if each < (8 if not is_added else 0 if is_top else 2)
                else GUESS
                if is_added or is_top
                else 0.3,
                True,
            ),
        ]
    )


def _ranked_rows(
    draft: Draft, rank: Term, entity: Term, outputs: list[Term], by: Term, direction: str
) -> Reading:
    schema = draft.schema
    target = (by.of or by).target if by.role == "figure" else by.target
    key = listed(schema, target, by.spans)
    order = order_of(draft, rank, entity, key, direction)
    if asked := draft.all("figure"):
        own = dimension(draft, entity, target.home)
        selected = Reading(source=target.home, fields=(own,), order=order)
        return _of_selected(draft, selected, own, entity, asked)
    is_named = any(one.role in ("dim", "date", "num") for one in outputs) and entity.role == "table"
    shown = (
        [one for one in outputs if one.role != "table" or draft.first("asks")]
        if is_named
        else [entity, *outputs]
    )
    per = tuple(grouped(draft, target.home))
    draft.mark(entity, schema.say(entity.target))
    reading = listing(draft, shown, entity)
    is_all = any(one.groups[0]["column"] == "*" for one in reading.fields)
    fields = (*per, *reading.fields) if is_all else (*per, *reading.fields, key)
    source = schema.lowest([reading.source, target.home]) or reading.source
    return replace(
        reading,
        source=source,
        fields=fields,
        order=replace(order, per=per),
        distinct=False,
        noun=schema.noun(entity.target.source) if entity.role == "table" else reading.noun,
    )


def _of_selected(draft: Draft, selected: Reading, own: Dimension, entity: Term, asked: list[Term]) -> Reading:
    """ "The average age of members of the largest team." Conditions after the noun, and opening ones, go with it."""
    schema = draft.schema
    opening = [one for one in draft.all("cond") if asked and max(one.spans, default=0) < asked[0].start]
    later = [one for one in draft.all("cond") if one.start > entity.start and not draft.first("share")]
    inner = tests_of(draft, [*opening, *later], selected.source)
    if any(not schema.is_above(one.source, own.source) for one in inner[: len(opening)]):
        draft.path.pay(GUESS)
    for term in [one for one in draft.terms if one is entity and not draft.first("share")] + [
        one for one in later if one.meaning != "period"
    ]:
        draft.swap(term, Term("in"))
    selected = with_percent(draft, with_zeros(draft, replace(selected, tests=tuple(inner)), own))
    reading = aggregation(draft, asked, [])
    test = members(
        selected,
        selected.dimensions[0] if selected.dimensions else own,
        f"for the {selection_words(selected)}",
    )
    if draft.first("share"):
        test = replace(test, said=tuple(span for one in selected.thresholds for span in one.said))
    draft.mark(entity, own.words)
    return replace(reading, tests=(*reading.tests, test))

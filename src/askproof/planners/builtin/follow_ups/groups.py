"""New groups, rankings and sorts."""

from dataclasses import replace

from askproof.planners.builtin.aggregation import grouped
from askproof.planners.builtin.counts import rows
from askproof.planners.builtin.dates import date_of
from askproof.planners.builtin.dimensions import dimension, listed, unnamed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import adds, entity_of, picked, points, says, with_measures
from askproof.planners.builtin.follow_ups.figures import like_before
from askproof.planners.builtin.follow_ups.periods import is_within
from askproof.planners.builtin.follow_ups.removal import unlimited, without
from askproof.planners.builtin.follow_ups.rows import single_rows
from askproof.planners.builtin.implied.ranks import turned
from askproof.planners.builtin.ranked_figure import order_of, ranked_by
from askproof.planners.builtin.reading import Dimension, Order, Reading
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import NOTHING, Target, Term
from askproof.planners.builtin.usual_rows import without_unknown


def regrouped(draft: Draft, reading: Reading) -> Reading:
    new = _groups_said(draft, reading)
    if not new:
        return reading
    # "Per order" may ask for an average.
    is_each = any(one.identifies or (one.about and draft.schema.kind(one.about) == "key") for one in new)
    draft.path.pay(GUESS * (is_each and any(one.meaning == "per" for one in draft.all("group"))))
    # "The annual ones" are a kind, and no breakdown by year.
    draft.path.pay(GUESS * (says(draft, "ones") and any(one.role == "periodic" for one in draft.names)))
    reading, entity = _opened_to(draft, reading, new), entity_of(reading)
    is_instead = any(one.text.lower() == "instead" for one in draft.names)
    if entity and reading.order and reading.order.count:
        way = _way(draft, reading.order, new, is_instead)
        if way == "within":
            reading = replace(reading, order=replace(reading.order, per=tuple(new)))
            if reading.fields:
                return replace(reading, fields=(*new, *reading.fields))
            return replace(reading, dimensions=(*new, entity))
        is_instead = way == "instead"
    if entity and not is_instead:
        reading = replace(picked(reading, entity), dimensions=() if reading.fields else (entity,))
        draft.terms.append(Term("again", meaning="add"))
    if reading.fields:
        draft.path.pay(GUESS * bool(entity))
        counted = rows(draft, reading.source)
        reading = replace(reading, fields=(), measures=(counted,), order=None, distinct=False)
    is_added = any(one.meaning == "add" and not (one.text and is_instead) for one in draft.all("again"))
    is_added |= says(draft, "also") or (bool(reading.window) and any(one.grain for one in reading.dimensions))
    kept = [one for one in reading.dimensions if is_added and not (one.grain and any(x.grain for x in new))]
    order = reading.order
    if order and (isinstance(order.by, Dimension) and order.by not in kept):
        order = None
    return replace(reading, dimensions=(*kept, *new), summary="", order=order and replace(order, per=()))


def _groups_said(draft: Draft, reading: Reading) -> list[Dimension]:
    new = grouped(draft, reading.source)
    for term in draft.all("trend")[: not new]:
        is_yearly = draft.schema.time.finest(date_of(draft, reading.source)) == "year"
        new.append(
            dimension(draft, Term("grain", term.spans, "year" if is_yearly else "month"), reading.source)
        )
    if new or draft.first("cond", "share", "as_share", "order") or not reading.measures:
        return new
    nouns = [
        one
        for one in draft.all("dim", "grain", "table")
        if not one.targets
        or (
            not any(one.target.same(old.about) for old in (*reading.dimensions, *reading.measures))
            and not (one.role == "table" and one.target.source == reading.source)
        )
    ]
    is_beside = any(one.said for one in reading.measures)
    return [dimension(draft, one, reading.source) for one in nouns if not is_beside]


def _opened_to(draft: Draft, reading: Reading, new: list[Dimension]) -> Reading:
    """A breakdown by year is not of the one year that was asked about, nor one by region of the one region."""
    if any(one.grain for one in new) and reading.sides and reading.sides[0].period:
        # The periods are set side by side anew, so that March is against March.
        draft.terms.append(Term("versus"))
        return replace(reading, sides=(), tests=(*reading.tests, *reading.sides))
    gone = [
        test
        for test in reading.tests
        for one in new
        if not test.said
        and not test.negated
        and (
            is_within(draft, test, one.grain)
            if one.grain
            else len(test.values) == 1
            and test.about
            and test.about.op == "in"
            and any(
                map(
                    test.about.same,
                    (one.about, *(draft.schema.label(one.identifies) if one.identifies else ())),
                )
            )
        )
    ]
    # A word that is only like the field's name does not take its condition away.
    is_loose = any(one.role == "dim" and one.target.cost > 0.45 for one in draft.names)
    draft.path.pay(GUESS * (is_loose and any(not one.period for one in gone)))
    # After March, "by year" may be every March.
    draft.path.pay(
        GUESS * any(one.grain == "year" and is_within(draft, x, "quarter") for one in new for x in gone)
    )
    return without(draft, reading, gone)


def _way(draft: Draft, order: Order, new: list[Dimension], is_instead: bool) -> str:
    """After the top 5 cities, "by state" may break them down, rank states, or rank the cities within each state."""
    groups = draft.all("group")
    if order.per and groups and not adds(draft):
        return "within"
    if is_instead or not (groups or draft.first("trend") or points(draft)):
        return "instead"
    if adds(draft) or points(draft) or not groups:
        return "down"
    if groups[0].meaning in ("each", "per") or draft.first("rank") or says(draft, "within"):
        return "within" if order.said else draft.path.choose([(0, "within"), (0.1, "down")])
    if order.said:
        return draft.path.choose([(0, "within"), (0.1, "instead")])
    return "down" if new[0].grain else draft.path.choose([(0, "down"), (0.05, "instead"), (0.1, "within")])


def ranked(draft: Draft, reading: Reading) -> Reading:
    rank, old = draft.first("rank"), reading.order
    if rank is None:
        place = draft.first("ordinal")
        if place is None or old is None or not old.count or old.percent:
            return reading
        return replace(reading, order=replace(old, count=1, place=int(place.number or 1), said=place.spans))
    noun = _ranked_noun(draft, reading, rank)
    is_named = bool(rank.parts[0].role or rank.targets or draft.first("by"))
    if noun is None and not is_named and _is_extreme(draft, reading, rank):
        draft.swap(rank, Term("agg", rank.spans, "max" if rank.meaning == "desc" else "min"))
        draft.names = [*draft.names, Term("again", text="instead")]
        return reading
    entity = entity_of(reading)
    # "Which of those" chooses among the ones that were picked.
    if entity and points(draft) and says(draft, "of", "among", "their", "its") and not says(draft, "make"):
        reading, old = picked(reading, entity), None
    is_of_rows = noun is None or (noun.role == "table" and noun.target.source == reading.source)
    if is_of_rows and not reading.fields and not reading.dimensions:
        draft.mark(noun, "the rows")
        noun, (reading, old) = None, single_rows(draft, reading)
    if reading.fields and noun is None:
        return _ranked_rows(draft, reading, rank, old)
    if noun is not None:
        own = dimension(draft, noun, reading.source)
        if not any(own.groups == one.groups for one in reading.dimensions):
            reading = replace(_opened_to(draft, reading, [own]), dimensions=(own,), thresholds=(), window={})
            reading, old = without_unknown(draft, reading, own), old and replace(old, per=())
        draft.mark(noun, own.words)
        draft.terms = [one for one in draft.terms if one is not noun]
    if reading.fields:
        reading = replace(reading, fields=(), distinct=False, measures=(rows(draft, reading.source),))
    if not reading.dimensions or not reading.measures:
        raise Unreadable("there is nothing to rank")
    direction = _direction(draft, reading, rank)
    is_same = any(one.same(reading.measures[0].about) and not one.reversed for one in rank.targets)
    about, word = reading.measures[0].about, rank.text.lower()
    is_time = about is not None and (draft.schema.seconds(about) or "time" in draft.schema.words(about))
    if is_time and word in ("longest", "shortest", "fastest", "quickest", "slowest"):
        direction = "desc" if word in ("longest", "slowest") else "asc"
    elif is_named and not is_same:
        figure, direction = ranked_by(draft, rank, noun)
        new = like_before(draft, reading, figure)
        reading = replace(with_measures(reading, [new]), source=new.source)
    elif rank.unit == "common" and reading.measures[0].name != "count" and _is_by_count(draft, reading):
        reading = with_measures(reading, [rows(draft, reading.source)])
    by = next(
        (one for one in reading.measures if old and old.by and one.name == getattr(old.by, "name", "")), None
    )
    order = order_of(draft, rank, noun, by or reading.measures[0], direction)
    return replace(reading, order=_sized_like(draft, order, rank, old), summary="")


def _is_by_count(draft: Draft, reading: Reading) -> bool:
    """After a total, "the busiest month" may go by that total or by the number of rows."""
    return not reading.measures[0].adds_up or draft.path.choose([(0, False), (0.1, True)])


def _ranked_noun(draft: Draft, reading: Reading, rank: Term) -> Term | None:
    noun = rank.of or draft.first("dim", "grain", "table")
    if noun is None and not reading.dimensions and not reading.fields and (group := draft.first("group")):
        draft.swap(group)
        return group.of and group.of.but(spans=group.spans)
    if noun is None and (asks := draft.first("asks")) and asks.meaning != "which":
        is_grouped = reading.dimensions and (asks.meaning == "when") == bool(reading.dimensions[0].grain)
        return None if is_grouped or reading.fields else unnamed(draft, reading.source, asks)
    if noun and reading.fields and noun.targets and noun.target.home == reading.source:
        is_row = noun.role == "table" or any(noun.target.same(one.about) for one in reading.fields)
        draft.mark(noun if is_row else None, "the rows")
        return None if is_row else noun
    return noun


def _is_extreme(draft: Draft, reading: Reading, rank: Term) -> bool:
    """After an average, "and the highest?" is a maximum. After one for each group, it may be the top group."""
    if rank.unit != "extreme" or rank.number or rank.parts[1].role or reading.fields or entity_of(reading):
        return False
    if not reading.dimensions:
        return not draft.first("asks") and not says(draft, "one")
    if draft.first("asks") or not reading.measures or reading.measures[0].name == "count":
        return False
    function = reading.measures[0].metric.get("aggregation")
    if function in ("max", "min") or says(draft, "instead"):
        return True
    is_function = rank.text.lower().startswith(("max", "min"))
    return (is_function or not reading.measures[0].adds_up) and draft.path.choose(
        [(0, is_function), (0.1, not is_function)]
    )


def _direction(draft: Draft, reading: Reading, rank: Term) -> str:
    """The worst churn rate is the highest."""
    about = reading.measures[0].about
    is_fault = about is not None and draft.schema.has_word(about, "faults")
    is_unclear = reading.measures[0].fraction or (about and draft.schema.seconds(about))
    if rank.unit != "best" or not (is_fault or is_unclear):
        return rank.meaning
    return draft.path.choose([(0, turned(rank.meaning)), (GUESS if is_fault else 0.1, rank.meaning)])


def _ranked_rows(draft: Draft, reading: Reading, rank: Term, old: Order | None) -> Reading:
    by, direction = old.by if old else None, rank.meaning
    same = [one for one in rank.targets if by and one.same(by.about)]
    if same and same[0].reversed:
        direction = turned(direction)
    if by is None or rank.parts[0].role or (rank.targets and not same) or draft.first("by"):
        figure, direction = ranked_by(draft, rank, Term("table", targets=(Target(reading.source),)))
        if figure.role not in ("num", "date") or figure.target.metric:
            raise Unreadable
        by = listed(draft.schema, figure.target, figure.spans)
        is_all = reading.fields[0].groups[0]["column"] == "*"
        reading = replace(reading, fields=reading.fields if is_all else (*reading.fields, by))
    return replace(
        reading, order=_sized_like(draft, order_of(draft, rank, NOTHING, by, direction), rank, old)
    )


def _sized_like(draft: Draft, order: Order, rank: Term, old: Order | None) -> Order:
    """After the top 5, "the bottom" is 5 too, and "which is lowest" is one."""
    if old is None or not old.count:
        return order
    order = replace(order, per=old.per)
    if rank.number or rank.parts[1].role or draft.first("asks"):
        return order
    return replace(order, count=old.count, percent=old.percent)


def resorted(draft: Draft, reading: Reading) -> Reading:
    """A new sort takes the place of an earlier one, but not of a ranking."""
    order = reading.order
    if order and order.said and draft.first("rank") and draft.scan.question.rstrip("?.! ").endswith(" first"):
        return reading if any(one.role == "number" for one in draft.names) else unlimited(reading)
    for term in draft.all("order"):
        draft.path.pay(GUESS * (not reading.dimensions and not reading.fields))
        # With no direction, figures are sorted largest first.
        draft.swap(term, term.but(unit=term.unit or "rank"))
    if order and order.by and (word := draft.first("reverse")):
        draft.path.pay(GUESS * bool(order.count and order.count > 1))
        turned = {"descending": "ascending", "ascending": "descending"}
        words = " ".join(turned.get(one, one) for one in order.words.split())
        return replace(
            reading, order=replace(order, descending=not order.descending, words=words, said=word.spans)
        )
    if order and order.by and draft.first("order"):
        entity = entity_of(reading)
        return picked(reading, entity) if entity and order.count else replace(reading, order=None)
    return reading

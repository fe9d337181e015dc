"""What a ranking goes by, in which direction, and how many it keeps."""

from askproof.catalog.facts.names import says
from askproof.planners.builtin.builders.ranks import OF_TIME
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.implied.ranks import OF_SPEED, is_turned_by_time, turned
from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.operands import as_term, by_verb, durations, main_source, numbers, series_names
from askproof.planners.builtin.reading import Dimension, Measure, Order
from askproof.planners.builtin.search import CLOSE, GUESS, OPEN
from askproof.planners.builtin.terms import Term, spans_of
from askproof.planners.builtin.vocabulary import base, stems, word_set
from askproof.text.words import singular

DEFAULT_TOP = 10


def ranked_by(draft: Draft, rank: Term, entity: Term | None) -> tuple[Term, str]:
    """The figure or the field that a ranking goes by, and its direction."""
    schema, figure = draft.schema, rank.parts[0]
    is_speed = rank.text.lower() in OF_SPEED
    if not figure.role and (by := next((one for one in draft.all("by") if one.of), None)):
        draft.swap(by)
        figure = (by.of or by).but(spans=by.spans)
    if figure.role:
        is_turned = is_turned_by_time(draft, rank, figure)
        # "The cheapest clicks" are not the fewest.
        is_priced = rank.text.lower().endswith(("cheapest", "expensive", "priciest", "dearest"))
        draft.path.pay(GUESS * (is_priced and figure.role == "num" and schema.is_quantity(figure.target)))
        return figure, turned(rank.meaning) if is_turned else _direction(draft, rank, figure)
    said = [one for one in draft.all("figure", "num") if not (one.meaning == "count" and one.of is entity)]
    if draft.first("growth") and said:
        return said[0], rank.meaning
    if not said and not rank.targets and (revenue := _by_revenue(draft, rank, entity)):
        return revenue, rank.meaning
    total = draft.after(rank)
    if total.meaning == "sum" and not said and (own := main_number(draft.schema, main_source(draft))):
        draft.swap(total)
        return as_term(draft, own[0], total), rank.meaning
    value = schema.own_figure(main_source(draft))
    if value and not said and series_names(draft, value) and rank.unit != "common":
        figure = as_term(draft, value, *(one for one in draft.names if one.role == "value"))
        return as_term(draft, value), _direction(draft, rank, figure)
    if (
        is_speed
        and not (rank.targets and not rank.targets[0].reversed)
        and not said
        and not draft.first("growth")
    ):
        return durations(draft, None), turned(rank.meaning)
    homes = [entity.target.home] if entity and entity.targets else draft.sources
    # The largest bill is the dearest, though a field gives the party's size.
    is_valued = (
        rank.unit == "extreme" and entity is not None and bool(word_set("valued") & {*stems(entity.text)})
    )
    is_valued = is_valued and bool(main_number(schema, homes[0]))
    if near := [
        one for one in rank.targets if rank.unit == "adjective" or (one.source in homes and not is_valued)
    ]:
        costs = (
            one.plus(
                0.5 * min(schema.distance(at, one.source) for at in homes) - min(other.cost for other in near)
            )
            for one in near
        )
        target = draft.path.choose((one.cost, one) for one in costs)
        # "The newest film" is not the one that was rated last.
        is_own = entity is None or entity.role != "table" or schema.is_above(target.source, homes[0])
        draft.path.pay(
            GUESS * (schema.role(target) == "date" and not is_own and not draft.first("event", "verb"))
        )
        if (
            schema.role(target) == "date"
            and not target.reversed
            and (dates := schema.time.dates(target.source))
        ):
            event = draft.first("event")
            draft.mark(event, "the date ranked by")
            target = event.target if event else draft.pick(dates)
        return as_term(draft, target), turned(rank.meaning) if target.reversed else rank.meaning
    if rank.unit == "adjective" and not said:
        if rank.text.lower() in ("longest", "shortest"):
            return durations(draft, None), rank.meaning
        draft.path.pay(GUESS / 2)
    if said and rank.unit != "common":
        # Neither "first" nor "slowest" says anything of an amount.
        is_unfit = rank.text.lower().endswith(OF_TIME) or (
            is_speed and not is_turned_by_time(draft, rank, said[-1])
        )
        # Nor are the "poorest" those with the lowest mark.
        is_unfit |= (
            rank.unit == "adjective"
            and not is_speed
            and rank.of is not None
            and said[-1].start > rank.start
            and draft.before(said[-1]).role == "in"
        )
        draft.path.pay(GUESS * is_unfit)
        return said[-1], turned(rank.meaning) if is_speed else _direction(draft, rank, said[-1])
    counted = [
        one
        for one in draft.all("table")
        if one is not entity and not schema.is_above(one.target.source, homes[0])
    ]
    count = Term("figure", spans_of(*counted[:1]), "count", of=counted[0] if counted else None, unit="times")
    if rank.unit == "common" and said and said[-1].meaning == "count":
        return said[-1], rank.meaning
    sure: list[tuple[float, Term]] = [
        (one.cost, as_term(draft, one))
        for one in by_verb(draft, counted=rank.text.lower() == "fewest")
        if rank.unit != "common"
    ]
    if rank.unit == "common" or (
        rank.unit == "most" and not sure and (counted or draft.first("event", "table"))
    ):
        sure = [(0, count)]
        is_goods = entity is not None and bool(entity.targets) and schema.has_word(entity.target, "goods")
        sure += (
            [(0, as_term(draft, schema.quantity))]
            if is_goods and schema.quantity and "popular" in rank.text
            else []
        )
    elif (
        not sure
        and (
            rank.unit in ("extreme", "peak") or (len(numbers(draft)) == 1 and schema.contents.grain(homes[0]))
        )
        and entity
        and (
            entity.role != "dim"
            or rank.unit != "extreme"
            or (schema.catalog.facts.lines(homes[0]) and schema.kind(entity.target) == "key")
        )
    ):
        # The biggest school may be that by its pupils, though some field is its total funding.
        own = [
            one for one in main_number(schema, homes[0]) if not (schema.label(homes[0]) and one.cost >= CLOSE)
        ]
        sure = [(0.3, as_term(draft, one)) for one in own]
    guesses = [(one.cost + draft.nearness(one), as_term(draft, one)) for one in draft.guessed(numbers(draft))]
    # What is best is for the person to say.
    left_open = (
        GUESS
        if rank.unit in ("best", "adjective") or (rank.unit == "extreme" and schema.label(homes[0]))
        else OPEN
    )
    usual = [
        (left_open + 0.1, as_term(draft, one)) for one in main_number(draft.schema, homes[0]) if not sure
    ]
    return draft.path.choose([*sure, *usual, *guesses, (left_open + 0.2, count)]), rank.meaning


def _by_revenue(draft: Draft, rank: Term, entity: Term | None) -> Term | None:
    """Where there is revenue, it is what "the top 5 customers" and "grew most" go by."""
    schema = draft.schema
    is_plain = all(one is entity for one in draft.all("table")) and not draft.first(
        "unknown", "event", "verb"
    )
    is_top = rank.unit == "top" and rank.number and entity and entity.targets
    is_top = is_top and entity and any(schema.has_word(entity.target, one) for one in ("customers", "goods"))
    # The top debtors are not the best customers.
    is_plain = is_plain and not (entity and entity.text.lower().startswith("debtor"))
    if not schema.revenue or not is_plain or not (is_top or draft.first("growth")):
        return None
    draft.note(f"No figure was named, so this goes by {schema.say(schema.revenue[0])}.")
    return as_term(draft, schema.revenue[0])


def _direction(draft: Draft, rank: Term, figure: Term) -> str:
    """The best revenue is the highest, but the best churn rate is the lowest."""
    if rank.unit != "best" or rank.text.lower().startswith(("most", "least")):
        return rank.meaning
    named = [
        one.target
        for one in draft.names
        if one.targets and one.spans[0] in figure.spans and one.role != "table"
    ]
    words = {
        word
        for one in named
        for word in (*draft.schema.words(one), *(stem for value in one.values for stem in stems(str(value))))
    }
    is_fault, is_merit = (
        not {*words, *map(base, words)}.isdisjoint(word_set("faults")) or figure.meaning == "between",
        not words.isdisjoint(word_set("merits")) or not named,
    )
    if "on time" in " ".join(draft.scan.runs_of(figure.spans)).lower().replace("-", " "):
        is_fault, is_merit = False, True
    is_sure = is_fault != is_merit or any(
        one.metric or draft.schema.is_money(one) or says(one.field or "", "quantity") for one in named
    )
    return draft.path.choose(
        [
            (0, turned(rank.meaning) if is_fault else rank.meaning),
            (GUESS if is_sure else 0.1, rank.meaning if is_fault else turned(rank.meaning)),
        ]
    )


def order_of(draft: Draft, rank: Term, entity: Term | None, by: Measure | Dimension, direction: str) -> Order:
    place = rank.parts[1]
    noun = entity.text.split()[-1].lower() if entity and entity.text else ""
    is_plural = singular(noun) != noun or noun in ("people", "staff")
    count = int(rank.number or 1)
    if (
        not rank.number
        and not place.role
        and is_plural
        and (rank.unit in ("top", "best") or rank.of or draft.first("asks"))
        and not (entity and draft.before(entity).role == "in")
    ):
        count = (
            DEFAULT_TOP
            if rank.unit in ("top", "best", "common") or rank.of
            else draft.path.choose([(0, 1), (0.1, DEFAULT_TOP)])
        )
        if count > 1:
            draft.note(f"No number was given, so the first {DEFAULT_TOP} are shown.")
    words = f"{'highest' if direction == 'desc' else 'lowest'} {by.words}"
    return Order(
        by=by,
        descending=direction == "desc",
        count=count,
        percent=rank.number if place.role == "percent" else None,
        place=int(place.number or 1) if place.role == "place" else 1,
        words=words,
        said=(*rank.spans, *by.said),
    )

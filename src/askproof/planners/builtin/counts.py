"""What "how many" counts: rows, distinct values, periods, or what a field tallies."""

from collections.abc import Iterator
from dataclasses import replace

from askproof.catalog.facts.names import says
from askproof.planners.builtin.aggregates import aggregate, total
from askproof.planners.builtin.bounds import SECONDS
from askproof.planners.builtin.dimensions import dimension
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.name_index import ROW_NOUNS
from askproof.planners.builtin.operands import amount_named, by_verb, numbers
from askproof.planners.builtin.reading import Json, Measure
from askproof.planners.builtin.row_tests import rule_of
from askproof.planners.builtin.search import GUESS, OPEN, Unreadable
from askproof.planners.builtin.terms import OF_TIME, Span, Target, Term, is_plural_noun
from askproof.planners.builtin.values import MAX_CATEGORIES
from askproof.planners.builtin.vocabulary import base, stems, word_list, word_set

_ROW_WORDS = ("rows", "records", "entries", "lines")


def rows(draft: Draft, source: str, said: tuple[Span, ...] = ()) -> Measure:
    """How many things a source holds. Where each row stands for several, that is the total of its tally."""
    tally = draft.schema.tally(source)
    is_money = tally and draft.schema.is_money(tally) and "value" not in draft.schema.words(tally)
    if tally and not is_money and not any(one.lower in _ROW_WORDS for one in draft.scan.tokens):
        # A row of such a table may be a level, such as followers, which is not added over the months.
        is_dated = any(one.role in (*OF_TIME, "present") for one in draft.names) or draft.known
        draft.path.pay(GUESS * (draft.schema.named(source, word_list("series")) is not None and not is_dated))
        return total(draft, tally, Term("figure", said))
    return _rows_as_stored(draft, source, said)


def _rows_as_stored(draft: Draft, source: str, said: tuple[Span, ...]) -> Measure:
    # The rows of a long form are cells of the user's table, which nobody means to count.
    draft.path.pay(2 * GUESS * (source in draft.schema.long_forms))
    metric = {"metric": f"{source}.*", "aggregation": "count"}
    # The gate counts each order once, unless the count is named for the lines.
    is_said = any(draft.scan.word(at) in ("rows", "records", "lines") for at in said)
    is_of_lines = is_said and draft.schema.catalog.facts.lines(source)
    return Measure(
        source=source,
        metric=metric,
        name="lines" if is_of_lines else "count",
        adds_up=True,
        about=Target(source),
        words=f"number of {draft.schema.noun(source)}",
        said=said,
    )


def count(draft: Draft, term: Term) -> Measure:
    schema, thing = draft.schema, term.of
    is_goods = thing is None or (thing.role in ("table", "dim") and schema.is_goods(thing.target))
    # The name in a list of prices is that of the goods.
    is_goods |= bool(
        thing
        and thing.role == "dim"
        and schema.is_goods(Target(thing.target.source))
        and thing.target.same(schema.fields(thing.target.source, "dim")[:2][-1])
    )
    # "Pizzas per order" are those sold, though a table lists the kinds.
    is_ordered = any(one.role == "table" and schema.has_word(one.target, "sales") for one in draft.names)
    if thing and thing.role == "table" and is_goods and is_ordered and not term.distinct and schema.quantity:
        is_kinds = thing.target.source != schema.sales and not draft.verb("buy", "sell")
        if is_kinds and draft.path.choose([(0, False), (0.1, True)]):
            return total(draft, schema.quantity, term)
    if is_goods and not term.distinct and term.unit != "times" and (units := by_verb(draft, counted=True)):
        options = [(0, units[0]), (0 if thing and draft.verb("buy") else 1, None)]
        if (thing is not None or draft.first("cond")) and (unit := draft.path.choose(options)) is not None:
            return total(draft, unit, term)
    if (thing is None or thing.role == "event") and (unit := _units_of_goods(draft, term)):
        if thing is not None:
            draft.dates.setdefault(thing.target.source, thing.target)
        return total(draft, unit, term)
    # "How many people live there" is a population, where the data has one.
    is_people = thing is None and any(one.text.lower() == "people" for one in draft.names)
    if is_people and (
        found := [
            one for one in schema.figures("population") if one.cost < 0.2 or schema.kind(one) == "level"
        ]
    ):
        return total(draft, draft.pick(found), term)
    if thing and thing.role == "event" and any(one.text.lower() == "people" for one in draft.names):
        people = [*_people(draft, thing.target.source)]
        if person := draft.path.choose([(GUESS * term.distinct, None), *people]):
            return _distinct(draft, person, term.spans)
    if thing is None:
        source = _counted_source(draft)
        # In a file of order lines, to buy twice is to have two orders.
        is_bought = draft.verb("buy") or any(
            one.role == "times" or one.meaning == "times" for one in draft.names
        )
        if is_bought and (lines := schema.catalog.facts.lines(source)):
            return _distinct(draft, Target(source, lines.field), term.spans)
        if other := draft.path.choose(
            [(GUESS * term.distinct, None), *_in_place_of_rows(draft, term, source)]
        ):
            if schema.role(other) == "num":
                return total(draft, other, term)
            return _distinct(draft, other, term.spans)
        return (rows if draft.after(term).role == "cond" else _things)(draft, source, term.spans)
    if thing.role == "grain":
        return _periods(draft, thing, term)
    target = thing.target
    if thing.role == "num":
        # "How many series have more than 3 seasons" does not add up the seasons.
        tested = [one.of.target for one in draft.all("cond") if one.of and one.of.role == "num"]
        is_units = thing.text.lower() == "units" and target.same(schema.quantity)
        is_plain = is_units or (
            schema.kind(target) in ("amount", "level")
            and not any(one.term.role in ("table", "dim") for one in draft.senses[thing.start] if thing.spans)
        )
        draft.path.pay(0.55 * (not is_plain) + GUESS * (target.cost > 0.4 and any(map(target.same, tested))))
        if term.distinct:
            return _distinct(draft, target, term.spans)
        if schema.kind(target) == "rate" and not schema.seconds(target):
            raise Unreadable
        # "How many sales" is not how much.
        is_money = any(map(target.same, schema.revenue)) or (target.field and schema.is_money(target))
        is_cell = target.source in schema.long_forms and not says(thing.text, "money")
        draft.path.pay(GUESS * bool(is_money and not is_cell and term.unit != "volume"))
        if schema.kind(target) == "number" and draft.path.choose(
            [(0, False), (0.1 if len(schema.tables) > 1 else GUESS, True)]
        ):
            return _distinct(draft, target, term.spans)
        return aggregate(draft, thing, "" if schema.kind(target) != "number" else "sum", term)
    if thing.role == "table" and (tally := _done_to(draft, thing)):
        return total(draft, tally, term)
    if thing.role == "table" and not term.unit and (amount := amount_named(draft, thing)):
        return total(draft, amount, term)
    if thing.role == "table":
        # The rows of `subscriber_kpis` are months, and not subscribers.
        is_summary = (
            schema.contents.grain(target.source)
            and not schema.key(target.source)
            and not schema.tally(target.source)
        )
        is_named = (
            stems(thing.text)[-1:] != schema.words(target)[-1:] and thing.text.lower() not in _ROW_WORDS
        )
        draft.path.pay(
            GUESS
            * bool(
                is_summary
                and is_named
                and thing.unit != "period"
                and target.cost < 1.1
                and not schema.subject(target.source)
            )
        )
        return (_rows_as_stored if thing.unit == "period" else _things)(draft, target.source, term.spans)
    if thing.role == "event" and thing.negated:
        draft.terms.append(Term("cond", thing.spans, "present", of=thing, negated=True))
        return rows(draft, target.source, term.spans)
    if thing.role == "event":
        counted = rows(draft, target.source, term.spans)
        draft.dates.setdefault(target.source, target)
        metric = {"metric": target.column, "aggregation": "count"}
        if schema.has_nulls(target) and any(one.of and one.of.role == "grain" for one in draft.all("group")):
            # The rows with no such date are in no period.
            draft.terms.append(Term("cond", meaning="present", of=thing))
            return counted
        return (
            replace(counted, metric=metric, words=f"{counted.words} with {schema.say(target)}")
            if schema.has_nulls(target)
            else counted
        )
    if (
        not term.distinct
        and (schema.nearly_identifies(target) or _may_name_rows(draft, thing))
        and draft.path.choose([(0, False), (0.1, True)])
    ):
        return rows(draft, target.source, term.spans)
    # The driver with "the most alerts" has the most rows with one, and not the most kinds.
    is_occasional = (
        schema.kind(target) == "text" and schema.variety(target) <= 12 and schema.has_nulls(target)
    )
    if is_occasional and not term.distinct and draft.path.choose([(0, True), (0.1, False)]):
        counted = rows(draft, target.source, term.spans)
        metric = {"metric": target.column, "aggregation": "count"}
        return replace(
            counted, metric=metric, words=f"{counted.words} where {schema.say(target)} is not blank"
        )
    # "Flights" are not their numbers, which come round each day.
    if (
        schema.kind(target) == "key"
        and schema.words(target)[0] in word_set("recurring")
        and target.cost > 0.2
    ):
        return (
            _distinct(draft, target, term.spans) if term.distinct else rows(draft, target.source, term.spans)
        )
    # "Decisions per month" are the rows with a `decision_date`, and not how many outcomes there are.
    dates = [
        one for one in schema.fields(target.source, "date") if schema.words(one)[:-1] == schema.words(target)
    ]
    if dates and not term.distinct and schema.variety(target) <= 12:
        return count(draft, term.but(of=Term("event", thing.spans, targets=(dates[0],))))
    # "How many bikes" is not how many types of bike.
    kinds = {"type", "category", "class", "group", "status", "level", "tier", "band"}
    draft.path.pay(
        GUESS
        * (
            schema.words(target)[-1] in kinds
            and target.cost > 0.2
            and kinds.isdisjoint(stems(thing.text))
            and not term.distinct
        )
    )
    # The meals served in a month are not the two that there are.
    is_dated = any(one.role in OF_TIME for one in draft.names)
    draft.path.pay(
        GUESS
        * (is_dated and not term.distinct and schema.kind(target) == "text" and schema.variety(target) <= 3)
    )
    return _distinct(draft, target, term.spans)


def _units_of_goods(draft: Draft, term: Term) -> Target | None:
    """ "How many pumps did we ship" are units, where some field counts those."""
    named = next((one for one in draft.names if one.start > term.start and one.role != "of"), term)
    if named.role != "value" or not is_plural_noun(named):
        return None
    if not any(map(draft.schema.is_goods, (named.target, Target(named.target.source)))):
        return None
    units = [one for one in numbers(draft) if "quantity" in draft.schema.words(one)]
    said = {base(word) for one in draft.names if one.role in ("verb", "event") for word in stems(one.text)}
    sure = [one for one in units if not said.isdisjoint(map(base, draft.schema.words(one)))]
    options = [*sure, *draft.guessed(one for one in units if one not in sure)]
    return draft.path.choose([(GUESS * bool(units), None), *((one.cost, one) for one in options)])


def _done_to(draft: Draft, thing: Term) -> Target | None:
    """ "How many emails did we send" may be the total of `Emails Sent`, and not how many rows there are."""
    schema, said = draft.schema, {base(word) for one in draft.names for word in stems(one.text)}
    found = [
        one
        for one in schema.fields(thing.target.source, "num")
        if schema.words(one)[:1] == stems(thing.text)[-1:]
        and schema.words(one)[1:]
        and not any(one.same(cond.of.target) for cond in draft.all("cond") if cond.of and cond.of.targets)
        and said.issuperset(map(base, schema.words(one)))
    ]
    return found[0] if found and schema.is_tally(found[0]) else None


def _may_name_rows(draft: Draft, thing: Term) -> bool:
    """ "How many crimes" is not how many kinds of `offense`."""
    target = thing.target
    is_kind = draft.schema.kind(target) == "text" and draft.schema.variety(target) <= MAX_CATEGORIES
    is_other_word = set(stems(thing.text)).isdisjoint(draft.schema.words(target))
    # In "how many shifts had a hold", they are not the three that there are.
    most = 5 if any(one.meaning == "flag" for one in draft.all("cond")) else 3
    # The rows of `class_sessions` are classes, as its `class_name`s are.
    rows_named = {*draft.schema.words(Target(target.source)), *ROW_NOUNS}
    is_other_word |= (
        target.cost > 0.2
        and draft.schema.variety(target) <= 12
        and not rows_named.isdisjoint(stems(thing.text))
    )
    return is_kind and (
        is_other_word or (draft.schema.variety(target) < most and len(draft.schema.tables) == 1)
    )


def _in_place_of_rows(draft: Draft, term: Term, source: str) -> Iterator[tuple[float, Target | None]]:
    """What else "how many" may count when it names nothing: what a field counts, or the people that rows name."""
    schema = draft.schema
    found = [
        one
        for one in numbers(draft)
        if schema.kind(one) in ("amount", "level", "number") and not schema.is_money(one)
    ]
    if draft.after(term).role == "unknown":
        yield from ((one.cost - GUESS, one) for one in draft.guessed(found))
    elif (
        term.unit != "times"
        and (not schema.key(source) or len(draft.sources) > 1)
        and not _names_rows(draft, term)
    ):
        yield from ((0.15, one) for one in _tallies(draft, term, found)[:2])
    if any(one.text.lower() == "people" for one in draft.names):
        yield from (
            (0.1, one)
            for one in [
                one for one in found if schema.has_word(one, "crowds") and not schema.has_word(one, "counted")
            ][:2]
        )
        yield from _people(draft, source)


def _tallies(draft: Draft, term: Term, numbers: list[Target]) -> list[Target]:
    """Robberies, which are an `offense_type`, are counted by `actual_offenses` and not by `population`."""
    schema, noun = draft.schema, draft.after(term).of
    kind = schema.words(noun.target)[0] if noun and noun.role == "value" else ""
    own = [one for one in numbers if kind in schema.words(one)]
    return own or [one for one in numbers if schema.has_word(one, "crowds")]


def _names_rows(draft: Draft, term: Term) -> bool:
    """In "how many townships" or "how many incidents", a value or a flag says what the rows are."""
    noun = draft.after(term).of
    if noun is None or not noun.targets or not is_plural_noun(noun):
        return False
    return noun.role == "flag" or bool(
        draft.schema.label(noun.target.source) and not draft.schema.is_goods(noun.target)
    )


def _people(draft: Draft, source: str) -> list[tuple[float, Target | None]]:
    """The fields that name a person, where the rows are not people themselves."""
    schema = draft.schema
    fields = () if schema.is_people(source) else schema.fields(source, "dim")
    found = [
        one
        for one in fields
        if schema.has_word(one, "people") and not schema.is_unique(one) and not schema.has_word(one, "grades")
    ]
    return [(0.1, one) for one in found[:2]]


def _things(draft: Draft, source: str, said: tuple[Span, ...]) -> Measure:
    """Where each thing has a row for each period or reading, it may be the things that are counted."""
    if (thing := draft.schema.subject(source)) and draft.path.choose([(0, False), (0.1, True)]):
        # But the rows of `fatalities`, one for each state and year, do not make fatalities states.
        nouns = [stems(one.text)[-1] for one in draft.names if one.role == "table" and one.start in said]
        name = draft.schema.words(thing)[-1]
        draft.path.pay(GUESS * bool(nouns and name in word_set("places") and name not in nouns))
        return _distinct(draft, thing, said)
    return rows(draft, source, said)


def _counted_source(draft: Draft) -> str:
    """What "how many" counts when it does not say."""
    schema = draft.schema
    if draft.verb("buy", "sell") and schema.sales:
        orders = [
            one
            for one in schema.above(schema.sales)
            if schema.has_word(Target(one), "sales") and schema.key(one)
        ]
        return max(orders, key=lambda one: -len(schema.above(one)), default=schema.sales)
    sources = draft.sources
    own = schema.lowest(sources)
    if (
        own is not None
        and len(sources) == 1
        and any(
            one.role == "rank" or (one.meaning == "bound" and one.of and one.of.role == "figure")
            for one in draft.terms
        )
    ):
        children = [
            link.child
            for link in schema.catalog.children(own)
            if not any(one.role == "dim" and not schema.identifies(one.target) for one in draft.names)
        ]
        if children:
            return draft.path.choose((0, one) for one in children)
    # "How many directors" are staff, though a table of grades holds that title once.
    below = [link.child for link in schema.catalog.children(own)] if own and len(sources) == 1 else []
    is_people = any(one.text.lower() == "people" for one in draft.names) and own and not schema.is_people(own)
    if below and (
        is_people or any(one.role == "value" and schema.is_unique(one.target) for one in draft.names)
    ):
        return draft.path.choose((0, one) for one in below)
    people = [one for one in sources if schema.is_people(one)]
    is_of_people = any(one.text.lower() == "people" for one in draft.names)
    if is_of_people and len(people) == 1 and not any(one.targets for one in draft.names) and not draft.known:
        return people[0]
    is_named = len(schema.tables) == 1 or draft.known or any(one.targets for one in draft.names)
    return draft.path.choose(
        ((0 if is_named and one == (own or sources[0]) else GUESS + at / 10 if at else OPEN), one)
        for at, one in enumerate(sources)
    )


def _distinct(draft: Draft, target: Target, said: tuple[Span, ...]) -> Measure:
    if target.same(draft.schema.key(target.source)) and not target.via:
        return rows(draft, target.source, said)
    metric: Json = {"metric": target.column, "aggregation": "count_distinct"}
    if blanks := draft.schema.placeholders(target):
        draft.note(f"'{blanks[0]}' is not counted as a {target.field}.")
        metric["filter"] = rule_of(target.column, "not_in", values=list(blanks))
    words = f"number of distinct {draft.schema.say(target)}"
    return Measure(
        source=target.home, metric=metric, name="count", adds_up=True, about=target, words=words, said=said
    )


def _periods(draft: Draft, grain: Term, term: Term) -> Measure:
    """ "How many weeks": those that have a row."""
    source = draft.schema.lowest(draft.sources) or draft.sources[0]
    if draft.first("num", "event"):
        raise Unreadable
    lengths = [
        one
        for one in draft.schema.fields(source, "num")
        if draft.schema.seconds(one) == SECONDS.get(grain.meaning, 0)
    ]
    if length := draft.path.choose([(0.1 * bool(lengths), None), *((0.1, one) for one in lengths[:2])]):
        return total(draft, length, term)
    counted = _rows_as_stored(draft, source, term.spans)
    return replace(
        counted, per=dimension(draft, grain, source), outer="count", words=f"number of {grain.meaning}s"
    )

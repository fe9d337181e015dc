"""Turns a question's figures into metrics."""

from collections.abc import Iterator
from dataclasses import replace

from askproof.planners.builtin.conditions import SECONDS, tests_of
from askproof.planners.builtin.dimensions import dimension
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import SIGNS, amount_named, by_verb, main_number, numbers, operand
from askproof.planners.builtin.reading import Dimension, Json, Measure, Test
from askproof.planners.builtin.request import formula, narrowed
from askproof.planners.builtin.search import GUESS, OPEN, Unreadable
from askproof.planners.builtin.terms import Span, Target, Term
from askproof.planners.builtin.values import MAX_CATEGORIES
from askproof.planners.builtin.vocabulary import stems
from askproof.spec.requests import as_dict

AGGREGATES = {
    "sum": "total",
    "avg": "average",
    "median": "median",
    "max": "maximum",
    "min": "minimum",
    "stddev": "standard deviation of",
    "variance": "variance of",
}


_ROW_WORDS = ("rows", "records", "entries", "lines")


def measure(draft: Draft, term: Term) -> Measure:
    """The metric that a figure, or a bare name, asks for."""
    if term.role != "figure":
        return _aggregate(draft, term, "", term)
    if term.meaning == "count":
        return _count(draft, term)
    if term.meaning == "rate":
        return _rate(draft, term)
    if term.meaning in ("divide", "scale") and term.text:
        return _converted(draft, term)
    if term.meaning in ("share", "divide", "add", "subtract"):
        return _formula(draft, term)
    if term.meaning == "odds":
        return _odds(draft, term)
    if term.meaning in ("between", "multiply"):
        return _aggregate(draft, term, "", term)
    assert term.of is not None
    if term.parts:
        return _for_each(draft, term)
    return _aggregate(draft, term.of, term.meaning, term)


def rows(draft: Draft, source: str, said: tuple[Span, ...] = ()) -> Measure:
    """How many things a source holds. Where each row stands for several, that is the total of its tally."""
    tally = draft.schema.tally(source)
    if tally and not any(one.lower in _ROW_WORDS for one in draft.scan.tokens):
        return _aggregate(draft, Term("num", targets=(tally,)), "sum", Term("figure", said))
    return _rows_as_stored(draft, source, said)


def _rows_as_stored(draft: Draft, source: str, said: tuple[Span, ...]) -> Measure:
    # The rows of a long form are cells of the user's table, which nobody means to count.
    draft.path.pay(2 * GUESS * (source in draft.schema.long_forms))
    metric = {"metric": f"{source}.*", "aggregation": "count"}
    return Measure(
        source=source,
        metric=metric,
        name="count",
        adds_up=True,
        about=Target(source),
        words=f"number of {draft.schema.noun(source)}",
        said=said,
    )


def _count(draft: Draft, term: Term) -> Measure:
    schema, thing = draft.schema, term.of
    is_goods = thing is None or (thing.role in ("table", "dim") and schema.is_goods(thing.target))
    # "Pizzas per order" are those sold, though a table lists the kinds.
    is_ordered = any(one.role == "table" and schema.has_word(one.target, "sales") for one in draft.names)
    if thing and thing.role == "table" and is_goods and is_ordered and not term.distinct and schema.quantity:
        is_kinds = thing.target.source != schema.sales and not draft.verb("buy", "sell")
        if is_kinds and draft.path.choose([(0, False), (0.1, True)]):
            return _aggregate(draft, Term("num", targets=(schema.quantity,)), "sum", term)
    if is_goods and not term.distinct and term.unit != "times" and (units := by_verb(draft, counted=True)):
        options = [(0, units[0]), (0 if thing and draft.verb("buy") else 1, None)]
        if (thing is not None or draft.first("cond")) and (unit := draft.path.choose(options)) is not None:
            return _aggregate(draft, Term("num", targets=(unit,)), "sum", term)
    # "How many people live there" is a population, where the data has one.
    is_people = thing is None and any(one.text.lower() == "people" for one in draft.names)
    if is_people and (
        found := [
            one for one in schema.figures("population") if one.cost < 0.2 or schema.kind(one) == "level"
        ]
    ):
        return _aggregate(draft, Term("num", targets=(draft.pick(found),)), "sum", term)
    flags = [one for one in draft.all("cond") if one.meaning == "flag"] if thing is None else []
    if (
        flags
        and "often" in " ".join(draft.scan.runs_of(term.spans))
        and draft.path.choose([(0, True), (0.1, False)])
    ):
        draft.swap(flags[-1])
        return _rate(draft, Term("figure", (*term.spans, *flags[-1].spans), "rate", of=flags[-1]))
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
                return _aggregate(draft, Term("num", targets=(other,)), "sum", term)
            return _distinct(draft, other, term.spans)
        return _things(draft, source, term.spans)
    if thing.role == "grain":
        return _periods(draft, thing, term)
    target = thing.target
    if thing.role == "num":
        # "How many series have more than 3 seasons" does not add up the seasons.
        tested = [one.of.target for one in draft.all("cond") if one.of and one.of.role == "num"]
        is_units = thing.text.lower() == "units" and target.same(schema.quantity)
        draft.path.pay(0.55 * (not is_units) + GUESS * (target.cost > 0.4 and any(map(target.same, tested))))
        if term.distinct:
            return _distinct(draft, target, term.spans)
        if schema.kind(target) == "rate" and not schema.seconds(target):
            raise Unreadable
        # "How many sales" is not how much.
        is_money = any(map(target.same, schema.revenue)) or (target.field and schema.is_money(target))
        draft.path.pay(GUESS * bool(is_money and term.unit == "asked"))
        if schema.kind(target) == "number" and draft.path.choose(
            [(0, False), (0.1 if len(schema.tables) > 1 else GUESS, True)]
        ):
            return _distinct(draft, target, term.spans)
        return _aggregate(draft, thing, "" if schema.kind(target) != "number" else "sum", term)
    if thing.role == "table" and not term.unit and (amount := amount_named(draft, thing)):
        return _aggregate(draft, Term("num", targets=(amount,)), "sum", term)
    if thing.role == "table":
        return (_rows_as_stored if thing.unit == "period" else _things)(draft, target.source, term.spans)
    if thing.role == "event" and thing.negated:
        draft.terms.append(Term("cond", thing.spans, "present", of=thing, negated=True))
        return rows(draft, target.source, term.spans)
    if thing.role == "event":
        counted = rows(draft, target.source, term.spans)
        draft.dates.setdefault(target.source, target)
        metric = {"metric": target.column, "aggregation": "count"}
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
    # "How many bikes" is not how many types of bike.
    kinds = {"type", "category", "class", "group", "status"}
    draft.path.pay(
        GUESS
        * (
            schema.words(target)[-1] in kinds
            and target.cost > 0.2
            and kinds.isdisjoint(stems(thing.text))
            and not term.distinct
        )
    )
    return _distinct(draft, target, term.spans)


def _may_name_rows(draft: Draft, thing: Term) -> bool:
    """ "How many crimes" is not how many kinds of `offense`."""
    target = thing.target
    is_kind = draft.schema.kind(target) == "text" and draft.schema.variety(target) <= MAX_CATEGORIES
    is_other_word = set(stems(thing.text)).isdisjoint(draft.schema.words(target))
    return is_kind and (is_other_word or (draft.schema.variety(target) < 3 and len(draft.schema.tables) == 1))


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
    elif term.unit != "times" and (not schema.key(source) or len(draft.sources) > 1):
        yield from ((0.15, one) for one in [one for one in found if schema.has_word(one, "crowds")][:2])
    if any(one.text.lower() == "people" for one in draft.names):
        yield from (
            (0.1, one)
            for one in [
                one for one in found if schema.has_word(one, "crowds") and not schema.has_word(one, "counted")
            ][:2]
        )
        yield from _people(draft, source)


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
        is_people or any(one.role == "value" and schema.identifies(one.target) for one in draft.names)
    ):
        return draft.path.choose((0, one) for one in below)
    is_named = len(schema.tables) == 1 or draft.known or any(one.targets for one in draft.names)
    return draft.path.choose(
        ((0 if is_named and one == (own or sources[0]) else GUESS + at / 10 if at else OPEN), one)
        for at, one in enumerate(sources)
    )


def _distinct(draft: Draft, target: Target, said: tuple[Span, ...]) -> Measure:
    if target.same(draft.schema.key(target.source)) and not target.via:
        return rows(draft, target.source, said)
    metric = {"metric": target.column, "aggregation": "count_distinct"}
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
        return _aggregate(draft, Term("num", targets=(length,)), "sum", term)
    counted = _rows_as_stored(draft, source, term.spans)
    return replace(
        counted, per=dimension(draft, grain, source), outer="count", words=f"number of {grain.meaning}s"
    )


def _aggregate(draft: Draft, subject: Term, function: str, term: Term) -> Measure:
    schema = draft.schema
    if subject.role != "figure" and not subject.targets:
        raise Unreadable
    if subject.role in ("table", "dim", "event"):
        return _of_things(draft, subject, function, term)
    if subject.role == "figure" and subject.meaning not in (*SIGNS, "between"):
        return _of_figure(draft, subject, function, term)
    if subject.role == "figure" and subject.meaning == "divide" and function in ("", "sum", "avg"):
        return replace(_formula(draft, subject), said=term.spans)
    overall = draft.take("overall", "how the figure is aggregated") if not function else None
    # "The rate last month, average."
    if (
        not function
        and not overall
        and [one.meaning for one in draft.all("agg")] in (["avg"], ["median"])
        and not draft.first("figure", "rank")
    ):
        overall = draft.take("agg", "how the figure is aggregated")
    function = function or (overall.meaning if overall else "")
    target = subject.target if subject.role != "figure" else None
    if target and target.metric:
        named = schema.metric(target).metric
        own = function in ("", "sum", named.aggregation)
        metric: Json = {"metric": target.metric} | ({} if own else {"aggregation": function})
        words = schema.say(target) if own else f"{_said(function, term)} {schema.say(target)}"
        adds_up = own and named.aggregation in ("sum", "count", "count_distinct")
        name = target.metric if own else f"{function}_{target.metric}"
    else:
        number = operand(draft, subject)
        function = function or _usual(draft, subject, target)
        if target and schema.role(target) == "date" and function not in ("min", "max"):
            raise Unreadable
        if target and function == "sum" and schema.kind(target) == "rate" and not schema.seconds(target):
            draft.path.pay(0.5)
        metric = {"metric": number.column, "aggregation": function}
        words, adds_up = f"{_said(function, term)} {number.words}", function == "sum"
        words = (
            number.words
            if number.words.startswith(f"{_said(function, term)} ") and function in ("avg", "sum")
            else words
        )
        name = f"{function}_{target.field if target else number.unit + 's' if number.unit else 'value'}"
    if target and function == "sum" and (sold := _as_revenue(draft, target)):
        metric["filter"] = sold
    if function == "percentile":
        metric["percentile"], name = term.number, f"p{term.number}{name.removeprefix(function)}"
    source = target.home if target else number.source
    return Measure(
        source=source, metric=metric, name=name, about=target, adds_up=adds_up, words=words, said=term.spans
    )


def _as_revenue(draft: Draft, target: Target) -> Json | None:
    """Units sold are those of the rows that revenue counts, where its definition leaves some out."""
    schema = draft.schema
    is_sold = any(
        one.lower in ("sold", "sell", "sells", "selling", "bestselling", "bought")
        for one in draft.scan.tokens
    ) or (
        any(one.role == "per" for one in draft.names)
        and any(one.targets and one.target.metric for one in draft.names)
    )
    revenue = (
        next((one for one in schema.revenue if one.metric in schema.catalog.metrics), None)
        if is_sold
        else None
    )
    rule = schema.metric(revenue).metric.filter if revenue and target.same(schema.quantity) else None
    if rule is None or revenue is None:
        return None
    draft.note(f"Units sold are counted over the same rows as {revenue.metric}.")
    return as_dict(rule)


def _said(function: str, term: Term) -> str:
    return AGGREGATES.get(function) or f"{term.number}th percentile of"


def _usual(draft: Draft, subject: Term, target: Target | None) -> str:
    """How a number is aggregated when the question does not say."""
    schema = draft.schema
    kind = schema.kind(target) if target else "rate" if subject.meaning == "between" else "amount"
    if any(one.meaning == "drivers" for one in draft.all("analysis")):
        return "avg"
    if draft.first("duration") and not draft.first("share"):
        return draft.path.choose([(0, "avg"), (0.1 if draft.first("amount") else GUESS, "sum")])
    # "How much discount" asks for money, which a fraction is not.
    is_fraction = kind == "rate" and target and not schema.is_money(target) and not schema.seconds(target)
    draft.path.pay(GUESS * bool(is_fraction and draft.first("amount")))
    if kind == "rate" and any(
        one.unit == "adjective" and one.meaning == "desc" and "expensive" in one.text
        for one in draft.all("rank")
    ):
        return draft.path.choose([(0, "avg"), (0.1, "max")])
    if kind == "rate":
        return draft.path.choose(
            [
                (0, "avg"),
                (
                    0.15
                    if target and schema.seconds(target) and not draft.first("duration", "scale")
                    else GUESS,
                    "sum",
                ),
            ]
        )
    if kind in ("amount", "level"):
        is_personal = (
            target is not None
            and schema.has_word(target, "earnings")
            and {"total", "gross", "net"}.isdisjoint(schema.words(target))
        )
        # The cheapest is not the one with the least business.
        is_priced = any(
            one.text.lower().endswith(("cheapest", "expensive", "priciest")) for one in draft.names
        )
        if is_priced or (
            is_personal and (draft.first("more") or any(one.unit == "adjective" for one in draft.all("rank")))
        ):
            return "avg"
        return draft.path.choose(
            [
                (0.05 * is_personal, "sum"),
                (0 if is_personal else 0.5 if _may_be_averaged(draft, target) else GUESS, "avg"),
            ]
        )
    return draft.path.choose([(0, "sum"), (0.05, "avg")])


def _may_be_averaged(draft: Draft, target: Target | None) -> bool:
    """Groups of single things may be compared by their averages. The periods of a series are added."""
    is_series = target is not None and (
        draft.schema.contents.grain(target.source) or target.source in draft.schema.long_forms
    )
    is_total = any(one.role in ("grain", "top") for one in draft.names) or (
        target and target.same(draft.schema.quantity)
    )
    return not is_series and not is_total and draft.first("more", "rank", "versus") is not None


def _of_things(draft: Draft, subject: Term, function: str, term: Term) -> Measure:
    """ "Total orders" counts them; "the average invoice" is of their amounts."""
    if function in ("", "sum"):
        if amount := amount_named(draft, subject):
            return _aggregate(draft, Term("num", targets=(amount,)), "sum", term)
        is_money = set(stems(subject.text)) <= {"taking", "revenue", "turnover", "income", "sale"}
        draft.path.pay(GUESS if is_money or (function and subject.text.endswith("ed")) else 0.4)
        return _count(draft, Term("figure", term.spans, "count", of=subject, distinct=term.distinct))
    if subject.role != "table":
        raise Unreadable
    sure = main_number(draft, subject.target.source)
    target = draft.pick(
        [
            *(one.plus(0.4) for one in sure),
            *draft.guessed(one for one in numbers(draft) if one not in sure),
        ]
    )
    return _aggregate(draft, Term("num", targets=(target,)), function, term)


def _of_figure(draft: Draft, subject: Term, function: str, term: Term) -> Measure:
    """ "The average number of rooms" of a field is its average; "the average churn rate" is the rate."""
    if subject.meaning == "count" and subject.of and subject.of.role == "num":
        return _aggregate(draft, subject.of, function, term)
    if subject.meaning == "sum" and subject.of and subject.of.role == "num" and function != "sum":
        return _aggregate(draft, subject.of, function, term)
    if function in ("", "sum") or (function == "avg" and subject.meaning in ("rate", "share")):
        return replace(measure(draft, subject), said=term.spans)
    raise Unreadable("it does not say what to take the average for each of")


def _for_each(draft: Draft, term: Term) -> Measure:
    """ "Average revenue per order" averages each order's total; "average price per category" gives each one's."""
    assert term.of is not None
    schema, subject, each = draft.schema, term.of, term.parts[0]
    is_count = subject.role in ("table", "dim", "event") or subject.meaning == "count"
    is_count = is_count and not (subject.of and subject.of.role == "num")
    inner = (
        subject.of
        if subject.meaning in ("count", "sum") and subject.of and subject.of.role == "num"
        else subject
    )
    adds_up = is_count or (
        inner.role == "num" and schema.kind(inner.target) in ("metric", "amount", "number")
    )
    total = (
        _aggregate(draft, inner, "sum", term) if adds_up else _aggregate(draft, subject, term.meaning, term)
    )
    per = dimension(draft, each, total.source)
    if per.identifies == total.source and not is_count:
        return _aggregate(draft, inner, term.meaning, term)
    is_payer = per.about is not None and (
        schema.has_word(per.about, "payers") or schema.kind(per.about) == "key"
    )
    is_nested = adds_up and (is_count or bool(per.grain) or is_payer or term.unit != "per")
    if term.unit == "each" and (not adds_up or draft.path.choose([(0, False), (0.1, True)])):
        draft.terms.append(Term("group", each.spans, "per", of=each))
        return _aggregate(draft, subject, term.meaning, term)
    if not adds_up and per.grain and term.unit != "per":
        return total
    if not draft.path.choose(
        [
            (0, is_nested),
            (
                0.3 if adds_up and per.grain and term.unit == "per" and not is_count else GUESS,
                not is_nested and adds_up,
            ),
        ]
    ):
        draft.terms.append(Term("group", each.spans, "per", of=each))
        return _aggregate(draft, subject, term.meaning, term) if not is_count else total
    words = f"{AGGREGATES[term.meaning]} {total.words.removeprefix('total ')} per {per.words}"
    name = f"{term.meaning}_{total.name.removeprefix('sum_')}_per_{per.grain or stems(per.words)[-1]}"
    return replace(total, per=per, outer=term.meaning, adds_up=False, words=words, name=name)


def _formula(draft: Draft, term: Term) -> Measure:
    # "Average revenue per transaction" is one total over the other, and no average over a total.
    first = term.parts[0]
    if term.meaning == "divide" and first.meaning == "avg" and first.of and term.parts[1].role == "num":
        is_added = first.of.role == "num" and draft.schema.kind(first.of.target) != "rate"
        term = term.but(parts=(first.of, term.parts[1])) if is_added else term
    is_averaged = all(
        one.role == "number" or (one.role == "num" and draft.schema.kind(one.target) == "rate")
        for one in term.parts
    )
    if (
        term.meaning == "divide"
        and term.parts[1].role == "num"
        and draft.schema.kind(term.parts[1].target) == "number"
    ):
        # "Rides per season" is no division.
        draft.path.pay(GUESS * (draft.schema.contents.spread(term.parts[1].target) == "few"))

    def side(one: Term) -> Measure:
        return (
            measure(draft, one)
            if one.role == "figure"
            else _aggregate(draft, one, "" if is_averaged else "sum", one)
        )

    left, second = side(term.parts[0]), term.parts[1]
    right = None if second.role == "number" else side(second)
    if left.per or (right and right.per):
        raise Unreadable
    if term.meaning == "share" and right and left.about and right.about:
        # Hours are no share of money.
        is_time = left.about.field and draft.schema.seconds(left.about)
        draft.path.pay(GUESS * bool(is_time and draft.schema.is_money(right.about)))
    if term.number and right:
        metric = formula("multiply", formula("divide", left.metric, right.metric), term.number)
        words = f"{left.words} per {term.number} {right.words}"
        return Measure(source=left.source, metric=metric, name="rate", words=words, said=term.spans)
    if term.meaning == "share" and right and right.metric == left.metric:
        draft.terms.append(Term("share", term.spans))
        return replace(left, said=term.spans)
    metric = formula(
        "divide" if term.meaning == "share" else term.meaning,
        left.metric,
        right.metric if right else second.number,
    )
    link = SIGNS.get(term.meaning, "as a share of")
    words = f"{left.words} {link} {right.words if right else second.number}"
    name = {"share": "share", "divide": "ratio", "add": "sum", "subtract": "difference"}[term.meaning]
    adds_up = term.meaning in ("add", "subtract") and left.adds_up
    return Measure(
        source=left.source, metric=metric, name=name, adds_up=adds_up, words=words, said=term.spans
    )


def _converted(draft: Draft, term: Term) -> Measure:
    """A length of time in another unit."""
    own = measure(draft, term.parts[0])
    metric = formula("divide" if term.meaning == "divide" else "multiply", own.metric, term.parts[1].number)
    unit = term.text.lower()
    return replace(own, metric=metric, name=unit, words=f"{own.words} in {unit}", said=term.spans)


def _odds(draft: Draft, term: Term) -> Measure:
    """ "The ratio of dogs to cats"."""
    tests = tests_of(draft, term.parts, draft.sources[0])
    whole = rows(draft, tests[0].source, term.spans)
    metric = formula("divide", *(narrowed(whole.metric, [one]) for one in tests))
    words = f"ratio of rows {tests[0].words} to rows {tests[1].words}"
    return Measure(source=whole.source, metric=metric, name="ratio", words=words, said=term.spans)


def fraction(whole: Measure, part: list[Test], name: str = "share") -> Measure:
    """The part of a figure that passes some tests. Under the name "percent", it is out of 100."""
    if not whole.adds_up or whole.per:
        raise Unreadable("only totals and counts have shares")
    counted = replace(whole, metric=narrowed(whole.metric, part), name="part")
    noun = whole.words.removeprefix("number of ")
    words = (
        " ".join(
            [f"{'percentage' if name == 'percent' else 'share'} of {noun}", *(one.words for one in part)]
        )
        .replace(" where ", " and ")
        .replace(" and ", " where ", 1)
    )
    said = (*whole.said, *(span for one in part for span in one.said))
    # A group in which nothing passes has a share of 0, not none.
    top = counted.metric if whole.name == "count" else formula("coalesce", counted.metric, 0)
    metric = formula("divide", top, whole.metric)
    return Measure(
        source=whole.source,
        metric=formula("multiply", metric, 100) if name == "percent" else metric,
        name=name,
        words=words,
        said=said,
        fraction=(counted, replace(whole, name="total")),
        about=part[0].about,
    )


def _rate(draft: Draft, term: Term) -> Measure:
    assert term.of is not None
    schema, subject = draft.schema, term.of
    if subject.role == "num":
        return _rate_of_amount(draft, term, subject.target)
    if subject.role == "event" and not schema.has_nulls(subject.target):
        raise Unreadable
    if subject.role != "cond":
        subject = Term(
            "cond",
            subject.spans,
            "flag" if subject.role == "flag" else "present",
            of=subject,
            negated=subject.negated,
        )
    if subject.meaning == "period":
        raise Unreadable
    named = subject.of.target.home if subject.of and subject.of.targets else draft.sources[0]
    tests = tests_of(draft, [subject.but(negated=subject.negated != term.negated)], named)
    noun = "_".join(stems(subject.of.text if subject.of else "")[:2])
    whole = rows(draft, tests[0].source, term.spans)
    return fraction(whole, tests, f"{'not_' * tests[0].negated}{noun}_rate".lstrip("_"))


def _rate_of_amount(draft: Draft, term: Term, part: Target) -> Measure:
    """ "Bounce rate" is bounces over some larger amount, but the question does not say which."""
    schema = draft.schema
    size = schema.contents.mean
    wholes = [
        one
        for one in schema.fields(part.source, "num")
        if schema.kind(one) != "rate" and size(one) > size(part)
    ]
    wholes.sort(key=lambda one: (schema.is_money(one) != schema.is_money(part), size(one)))
    whole = draft.pick(draft.guessed(wholes), "it does not say what the rate is out of")
    sides = tuple(Term("num", targets=(one,)) for one in (part, whole))
    return _formula(draft, Term("figure", term.spans, "share", parts=sides))


def named_apart(measures: list[Measure], dimensions: list[Dimension]) -> list[Measure]:
    """The same figure once, and different ones under different names."""
    found: list[Measure] = []
    for one in measures:
        if same := next(
            (
                at
                for at, other in enumerate(found, 1)
                if (other.metric, other.outer) == (one.metric, one.outer)
            ),
            0,
        ):
            found[same - 1] = replace(found[same - 1], said=(*found[same - 1].said, *one.said))
        else:
            taken = {other.name for other in found} | {
                str(group["column"]).rpartition(".")[2].lower()
                for each in dimensions
                for group in each.groups
            }
            found.append(
                replace(one, name=f"{one.name}_{len(found) + 1}") if one.name.lower() in taken else one
            )
    return found

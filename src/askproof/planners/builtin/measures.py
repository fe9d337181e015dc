"""Turns a question's figures into metrics."""

from dataclasses import replace

from askproof.catalog.facts.names import says
from askproof.planners.builtin.aggregates import AGGREGATES, aggregate, total
from askproof.planners.builtin.conditions import tests_of
from askproof.planners.builtin.counts import count, rows
from askproof.planners.builtin.dimensions import dimension
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.operands import SIGNS, amount_named, combined, numbers, wholes_of
from askproof.planners.builtin.reading import Dimension, Measure, Test
from askproof.planners.builtin.request import formula, narrowed
from askproof.planners.builtin.search import GUESS, LOOSE, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.values import value_key
from askproof.planners.builtin.vocabulary import stems, word_set

# "The average per library" is one figure, where there are more libraries than this.
_MOST_LISTED = 20


def measure(draft: Draft, term: Term) -> Measure:
    """The metric that a figure, or a bare name, asks for."""
    if term.role != "figure":
        return _aggregate(draft, term, "", term)
    if term.meaning == "count":
        return _how_often(draft, term) or count(draft, term)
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


def _how_often(draft: Draft, term: Term) -> Measure | None:
    """ "How often are flights cancelled" may ask for a rate."""
    flags = [one for one in draft.all("cond") if one.meaning == "flag"] if term.of is None else []
    is_asked = flags and "often" in " ".join(draft.scan.runs_of(term.spans))
    if not is_asked or draft.path.choose([(0, False), (0.1, True)]):
        return None
    draft.swap(flags[-1])
    return _rate(draft, Term("figure", (*term.spans, *flags[-1].spans), "rate", of=flags[-1]))


def _aggregate(draft: Draft, subject: Term, function: str, term: Term) -> Measure:
    if subject.role != "figure" and not subject.targets:
        raise Unreadable
    if subject.role in ("table", "dim", "event"):
        return _of_things(draft, subject, function, term)
    if subject.role == "figure" and subject.meaning not in (*SIGNS, "between"):
        return _of_figure(draft, subject, function, term)
    if subject.role == "figure" and subject.meaning == "divide" and function in ("", "sum", "avg"):
        return replace(_formula(draft, subject), said=term.spans)
    return (None if function else _of_totals(draft, subject, term)) or aggregate(
        draft, subject, function, term
    )


def _of_totals(draft: Draft, subject: Term, term: Term) -> Measure | None:
    """A rate that each row works out from two of its amounts is, for many rows, the ratio of their totals."""
    schema, rate = draft.schema, subject.target if subject.role == "num" else None
    if not (rate and rate.field and says(rate.field, "ratio")) or schema.has_word(rate, "statistics"):
        return None
    is_of_one = any(one.role == "value" and schema.identifies(one.target) for one in draft.names)
    if is_of_one or schema.time.yearly(rate.source) or any(one.meaning == "avg" for one in draft.names):
        return None
    sides = schema.contents.quotient(Target(rate.source, rate.field))
    if not sides or any(schema.kind(one) not in ("amount", "number") for one in sides):
        return None
    draft.note(
        f"{rate.field} is {sides[0].field} over {sides[1].field} in each row, so it is taken from their totals."
    )
    is_share = schema.is_money(sides[0]) == schema.is_money(sides[1]) and "per" not in schema.words(rate)
    found = combined("share" if is_share else "divide", *(total(draft, one, term) for one in sides))
    return replace(found, said=term.spans)


def _of_things(draft: Draft, subject: Term, function: str, term: Term) -> Measure:
    """ "Total orders" counts them; "the average invoice" is of their amounts."""
    if function in ("", "sum"):
        if amount := amount_named(draft, subject):
            return _aggregate(draft, Term("num", targets=(amount,)), "sum", term)
        # "Total donations" is their amount, where "total orders" is their number.
        is_paid = (
            function and subject.role == "table" and word_set("payments").issuperset(stems(subject.text))
        )
        if is_paid and (own := main_number(draft.schema, subject.target.source)):
            return _aggregate(draft, Term("num", targets=(own[0],)), "sum", term)
        is_money = set(stems(subject.text)) <= {"taking", "revenue", "turnover", "income", "sale"}
        draft.path.pay(GUESS if is_money or (function and subject.text.endswith("ed")) else 0.4)
        return count(draft, Term("figure", term.spans, "count", of=subject, distinct=term.distinct))
    if subject.role != "table":
        raise Unreadable
    sure = main_number(draft.schema, subject.target.source)
    target = draft.pick(
        [
            *(one.plus(0.4) for one in sure),
            *draft.guessed(one for one in numbers(draft) if one not in sure),
        ]
    )
    number = Term("num", targets=(target,))
    if not draft.schema.is_above(target.home, subject.target.source):
        return _for_each(draft, term.but(of=number, parts=(subject,), unit="per"))
    return _aggregate(draft, number, function, term)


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
    each_one = (
        _aggregate(draft, inner, "sum", term) if adds_up else _aggregate(draft, subject, term.meaning, term)
    )
    per = dimension(draft, each, each_one.source)
    if per.identifies == each_one.source and not is_count:
        return _for_each_row(draft, inner, each_one, term)
    is_payer = per.about is not None and (
        schema.has_word(per.about, "payers") or schema.kind(per.about) == "key"
    )
    is_payer |= per.identifies is not None and schema.rows(per.identifies) > _MOST_LISTED
    is_nested = adds_up and (is_count or bool(per.grain) or is_payer or term.unit != "per")
    # "Average monthly pay" is that of one person.
    if (
        term.unit == ""
        and per.grain
        and inner.role == "num"
        and schema.has_word(inner.target, "earnings")
        and draft.path.choose([(0, True), (0.1, False)])
    ):
        return _aggregate(draft, subject, term.meaning, term)
    if term.unit == "each" and (not adds_up or draft.path.choose([(0, False), (0.1, True)])):
        draft.terms.append(Term("group", each.spans, "per", of=each))
        return _aggregate(draft, subject, term.meaning, term)
    if not adds_up and per.grain and term.unit != "per":
        return each_one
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
        return _aggregate(draft, subject, term.meaning, term) if not is_count else each_one
    words = f"{AGGREGATES[term.meaning]} {each_one.words.removeprefix('total ')} per {per.words}"
    name = f"{term.meaning}_{each_one.name.removeprefix('sum_')}_per_{per.grain or stems(per.words)[-1]}"
    return replace(each_one, per=per, outer=term.meaning, adds_up=False, words=words, name=name)


def _for_each_row(draft: Draft, number: Term, whole: Measure, term: Term) -> Measure:
    """ "Revenue per session" counts the sessions that brought none, which an average leaves out."""
    schema = draft.schema
    field = schema.field_of(number.target) if number.role == "num" and term.meaning == "avg" else None
    is_sparse = (
        field and whole.adds_up and schema.kind(field) == "amount" and schema.contents.is_sparse(field)
    )
    if is_sparse and draft.path.choose([(0, True), (0.1, False)]):
        return replace(combined("divide", whole, rows(draft, whole.source)), said=term.spans)
    return _aggregate(draft, number, term.meaning, term)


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
    if left.per or (right and (right.per or (right.metric == left.metric and term.meaning != "share"))):
        raise Unreadable
    if term.meaning == "divide" and right and right.about and right.about.field:
        # A lane's miles are driven once for each load, and "per ticket" is not per `ticket_price`.
        is_route = right.source != left.source and draft.schema.has_word(right.about, "distances")
        is_price = draft.schema.kind(right.about) == "rate" and right.about.cost >= LOOSE
        draft.path.pay(GUESS * (is_route or is_price))
    if term.meaning == "share" and right and left.about and right.about:
        # Hours are no share of money.
        is_time = left.about.field and (
            draft.schema.seconds(left.about) or draft.schema.is_quantity(left.about)
        )
        is_time = is_time or left.name == "count"
        is_count = draft.schema.kind(left.about) == "amount" and not draft.schema.is_money(left.about)
        is_loose = is_count and right.about.cost >= LOOSE
        draft.path.pay(GUESS * bool((is_time or is_loose) and draft.schema.is_money(right.about)))
    if (
        term.meaning == "divide"
        and right
        and (price := left.about)
        and price.field
        and draft.schema.kind(price) == "rate"
    ):
        right = _where_known(draft, right, price)
    if term.number and right:
        metric = formula("multiply", formula("divide", left.metric, right.metric), term.number)
        words = f"{left.words} per {term.number} {right.words}"
        return Measure(source=left.source, metric=metric, name="rate", words=words, said=term.spans)
    if term.meaning == "share" and right and right.metric == left.metric:
        draft.terms.append(Term("share", term.spans))
        return replace(left, said=term.spans)
    return replace(combined(term.meaning, left, right or second.number or 0), said=term.spans)


def _where_known(draft: Draft, whole: Measure, price: Target) -> Measure:
    """The floor area of a house with no price is no part of the price per square foot."""
    if whole.source != price.source or not whole.adds_up or not draft.schema.has_nulls(price):
        return whole
    draft.note(f"Rows with no {price.field} are left out of both sides.")
    known = Test(
        source=price.source, rule={"conditions": [{"column": price.column, "op": "is_not_null"}]}, words=""
    )
    return replace(whole, metric=narrowed(whole.metric, [known]))


def _converted(draft: Draft, term: Term) -> Measure:
    """A length of time in another unit."""
    own = measure(draft, term.parts[0])
    metric = formula("divide" if term.meaning == "divide" else "multiply", own.metric, term.parts[1].number)
    unit = term.text.lower()
    return replace(own, metric=metric, name=unit, words=f"{own.words} in {unit}", said=term.spans)


def _odds(draft: Draft, term: Term) -> Measure:
    """ "The ratio of dogs to cats"."""
    tests = tests_of(draft, term.parts, draft.sources[0])
    figure = draft.schema.own_figure(tests[0].source)
    whole = total(draft, figure, term) if figure else rows(draft, tests[0].source, term.spans)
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
    if scope := _decided(draft, subject):
        draft.terms.append(scope)
    noun = "_".join(stems(subject.of.text if subject.of else "")[:2])
    whole = rows(draft, tests[0].source, term.spans)
    return fraction(whole, tests, f"{'not_' * tests[0].negated}{noun}_rate".lstrip("_"))


def _decided(draft: Draft, outcome: Term) -> Term | None:
    """A rate may be among the rows that have an outcome: deals won or lost, and flags that are not blank."""
    about = outcome.of.target if outcome.of and outcome.of.targets else None
    if about is None or about.field is None or outcome.meaning not in ("flag", "value"):
        return None
    held = draft.schema.probe.values(about.source, about.field).values
    if outcome.meaning == "flag" or draft.schema.words(about)[-1] in ("result", "outcome"):
        is_open = len(held) > 1 and draft.schema.has_nulls(about)
        scope = Term("cond", meaning="missing", of=outcome.of, negated=True)
    else:
        ended = tuple(one for one in held[:20] if {"won", "lost"} & {*value_key(str(one)).split()})
        is_open = 1 < len(ended) < len(held) and {*about.values} < {*ended}
        scope = Term(
            "cond", meaning="value", of=Term("value", targets=(replace(about, values=ended, cost=0),))
        )
    return draft.path.choose([(0, scope), (0.1, None)]) if is_open else None


def _rate_of_amount(draft: Draft, term: Term, part: Target) -> Measure:
    """ "Bounce rate" is bounces over some larger amount, but the question does not say which."""
    whole = draft.pick(wholes_of(draft, part), "it does not say what the rate is out of")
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

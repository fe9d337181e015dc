"""Conditions that a question implies, or whose subject it leaves out."""

from itertools import pairwise

from askproof.planners.builtin.bounds import SECONDS
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.operands import (
    age,
    as_term,
    by_verb,
    durations,
    levelled,
    numbers,
    orders_of,
)
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import Target, Term, spans_of
from askproof.planners.builtin.vocabulary import base, stems


def kinds_of_customer(draft: Draft) -> None:
    """Repeat customers have more than one order. New ones, and lapsed ones, go by their first and last."""
    schema = draft.schema
    for term in draft.all("customers"):
        nouns = [one for one in draft.names if one.role in ("table", "dim") and one.start > term.start][:1]
        if not nouns or not schema.has_word(nouns[0].target, "people"):
            continue
        orders = orders_of(draft, nouns[0].target)
        if term.meaning == "repeat" and orders:
            counted = Term("figure", meaning="count", of=orders)
            draft.swap(term)
            draft.terms.append(
                Term("cond", term.spans, "bound", of=counted, parts=(Term("bound", meaning="gt", number=1),))
            )
            draft.note(f"Repeat {nouns[0].text} are those with more than one of {schema.say(orders.target)}.")


def compounds(draft: Draft) -> None:
    """A "housing loan" may be one flag, though another is called `loan`."""
    for first, second in pairwise(draft.all("cond")):
        is_pair = (
            first.meaning == second.meaning == "flag"
            and max(first.spans) + 1 == second.start
            and first in draft.terms
            and not (second.of and second.of.text.endswith("ed"))
        )
        if is_pair and draft.path.choose([(0, True), (0.1, False)]):
            draft.swap(second)
            draft.swap(first, first.but(spans=spans_of(first, second)))


def subjects_of_bounds(draft: Draft) -> None:
    """ "Over $10", "older than 50" and "more than 10 days" do not name their number."""
    schema = draft.schema
    for cond in draft.all("cond"):
        if (
            cond.meaning != "bound"
            or cond.of
            or any(one.meaning == "lapsed" for one in draft.all("customers"))
        ):
            continue
        bound = cond.parts[0]
        figure = next(
            (
                one
                for one in reversed(draft.terms[: draft.terms.index(cond)])
                if one.role == "figure" and one.meaning != "count"
            ),
            None,
        )
        is_of_age = bound.unit == "age" or any(one.reversed for one in bound.targets)
        is_of_age |= (
            not (bound.unit or bound.targets)
            and 15 < (bound.number or 0) <= 100
            and draft.before(cond, "be").role in ("table", "figure")
        )
        late = draft.after(cond)
        delays = schema.figures("delay", "late", "overdue", "past due") if late.meaning == "late" else []
        if is_of_age and (years := age(draft)):
            subject = years
        elif delays:
            # "More than 30 minutes late".
            said = {base(word) for one in draft.names for word in stems(one.text)}
            named = [one for one in delays if base(schema.words(one)[0]) in said - {"late"}]
            subject = as_term(draft, draft.pick(levelled(named or delays)), late)
            draft.swap(late)
        elif bound.targets and bound.unit not in SECONDS:
            target = draft.pick(one for one in bound.targets if not one.reversed)
            subject = as_term(draft, target)
        elif bound.unit in SECONDS and not (bound.unit == "year" and schema.figures("tenure", "age")):
            subject = durations(draft, None)
            subject = subject.but(unit=bound.unit) if subject.role == "figure" else subject
        else:
            ages, own = (
                schema.figures("age"),
                [one for at in draft.sources for one in main_number(draft.schema, at)],
            )
            if bound.unit == "year":
                sure = [
                    one.plus(-one.cost + 0.05 * (one in ages)) for one in (*schema.figures("tenure"), *ages)
                ]
            elif bound.unit == "age":
                sure = ages
            elif figure and figure.of and figure.of.role == "num":
                # In "the average pay of staff over 40", it is the staff who are over 40.
                is_age = (
                    ages
                    and not bound.unit
                    and (
                        draft.before(cond).role in ("table", "cond")
                        or draft.scan.word(cond.start - 1) in ("people", "those", "anyone")
                    )
                    and (bound.number or 0) <= 100
                )
                sure = [
                    figure.of.target.plus(0.1 * bool(is_age)),
                    *(one.plus(-one.cost) for one in ages[:1] if is_age),
                ]
            else:
                is_age = (
                    not bound.unit
                    and 0 < (bound.number or 0) <= 100
                    and any(
                        schema.has_word(Target(at), "people") or at == ages[0].source
                        for at in draft.sources
                        if ages
                    )
                )
                is_price = draft.before(cond).text.lower() in ("cost", "costs")
                sure = levelled(schema.figures("price", "cost")) if is_price else by_verb(draft)
                sure = sure or (
                    ages
                    if is_age
                    else [*own[:1], *(levelled(schema.figures("price")) if bound.unit or own else [])]
                )
            # "More than 500 people" is no amount of money.
            is_of_people = draft.scan.word(max(cond.spans) + 1) == "people"
            people = levelled(schema.figures("population")) if is_of_people else []
            sure = people or [one for one in sure if not (is_of_people and schema.is_money(one))]
            options = [*sure, *draft.guessed(one for one in numbers(draft) if one not in sure)]
            fitted = (one.plus(_misfit(draft, one, bound)) for one in options)
            subject = as_term(draft, draft.pick(fitted, "it does not say what is compared"))
        # The verb of "cost over $5" is part of the condition.
        verb = draft.before(cond)
        is_priced = (
            verb.text.lower() in ("cost", "costs") and subject.targets and schema.is_money(subject.target)
        )
        draft.swap(cond, cond.but(of=subject, spans=spans_of(cond, subject, verb if is_priced else None)))


def _misfit(draft: Draft, target: Target, bound: Term) -> float:
    """What it costs to hold a field to a number of another size than its own, or to money that it does not hold."""
    is_far = draft.schema.contents.is_out_of_range(target, bound.number or 0)
    return 0.8 * is_far + 0.8 * (bound.unit == "money" and not draft.schema.is_money(target))


def tallied(draft: Draft) -> None:
    """ "How many were vaccinated" and "how many do we have in stock" may be the total of a field that counts them."""
    head, numbers = draft.first("figure"), draft.all("num")
    if (
        head is None
        or head.meaning != "count"
        or head.of
        or len(numbers) != 1
        or draft.first("rank", "order")
    ):
        return
    term, schema = numbers[0], draft.schema
    verb, kind = draft.before(term, "in").role, schema.kind(term.target)
    is_said = verb == "be" or (verb in ("have", "verb") and kind == "level")
    if (
        is_said
        and kind != "rate"
        and schema.is_tally(term.target)
        and draft.path.choose([(0, True), (0.6, False)])
    ):
        draft.swap(head, head.but(of=term, spans=spans_of(head, term)))
        draft.swap(term)


def presence(draft: Draft) -> None:
    """ "Orders with a discount", "tickets that have an owner"."""
    schema = draft.schema
    head = next(
        (one for one in draft.terms if one.role in ("table", "share") or one.meaning == "count"), None
    )
    if (
        head is None
        or draft.first("rank", "order")
        or any(one.meaning == "each" for one in draft.all("group"))
    ):
        return
    for term in draft.all("dim", "num", "date"):
        before = draft.before(term)
        is_had = (
            before.role in ("have", "verb") and before.text.lower() != "using" and head.start < term.start
        )
        is_had |= (
            before.role == "and"
            and head.meaning == "count"
            and draft.scan.word(term.start - 1) in ("a", "an")
        )
        # "Discounted" rows have a discount.
        is_had |= (
            before.role == "be"
            and term.role == "num"
            and term.text.lower().endswith(("ed", "overdue", "late"))
        )
        is_part = head.role == "share" and term.role == "num" and draft.all("num")[0] is not term
        is_part &= draft.scan.word(term.start - 1) not in ("a", "an")
        # "How many needed parking": a count is not followed by a second figure.
        is_had |= (
            head.meaning == "count"
            and term.role == "num"
            and term.target.cost >= GUESS
            and head.start < term.start
        )
        if not is_had or is_part or not term.target.field or draft.after(term).role in ("of", "and", "comma"):
            continue
        if any(
            one.meaning == "bound" and one.of and one.of.targets and one.of.target.same(term.target)
            for one in draft.all("cond")
        ):
            draft.mark(term, schema.say(term.target))
            draft.swap(term)
            continue
        if schema.kind(term.target) != "key" or schema.has_nulls(term.target):
            draft.swap(term, Term("cond", term.spans, "present", of=term))


def none_of(draft: Draft) -> None:
    """ "Which stores have no toy sales" asks for the stores, and not for their other sales."""
    for cond in draft.all("cond"):
        figure = draft.after(cond)
        if cond.negated and cond.distinct and figure.role == "num" and draft.before(cond).role == "have":
            draft.swap(figure)
            draft.swap(cond, cond.but(spans=spans_of(cond, figure)))

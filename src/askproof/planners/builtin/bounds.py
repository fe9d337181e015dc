"""Bounds on a number, in the unit of what they are said of."""

from decimal import Decimal

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import operand
from askproof.planners.builtin.reading import Json, Test
from askproof.planners.builtin.row_tests import OPERATORS, value_test
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term

SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86_400,
    "week": 604_800,
    "month": 2_629_800,
    "quarter": 7_889_400,
    "year": 31_557_600,
}


def bounds_of(draft: Draft, bound: Term, about: Target | None, unit: str = "") -> tuple[list[Json], str]:
    """The conditions of a bound, without their column, and its words. Numbers are put in the subject's unit."""
    found, words = list[Json](), []
    for one in (bound, *bound.parts):
        if one.number is None:
            found.append({"op": one.meaning, "aggregate": one.unit})
            words.append(f"{OPERATORS[one.meaning]} the {'average' if one.unit == 'avg' else one.unit}")
            continue
        value = _converted(draft, one.number, one.unit or bound.unit, about, unit)
        found.append({"op": one.meaning, "value": value})
        words.append(f"{OPERATORS[one.meaning]} {value}")
    return found, f" {bound.text if bound.parts else ''} ".join(words)


def _converted(draft: Draft, number: float, said: str, about: Target | None, unit: str) -> float:
    schema = draft.schema
    if said == "percent" and (unit == "fraction" or (about and about.field and _is_fraction(draft, about))):
        return number / 100
    # Nothing is 10% above an amount of money.
    draft.path.pay(
        GUESS
        * (
            said == "percent"
            and about is not None
            and (schema.kind(about) in ("amount", "level") or schema.contents.mean(about) > 200)
        )
    )
    field = schema.field_of(about) if about else None
    stored = schema.catalog.facts.unit(field.source, field.field or "") if field else None
    if field and stored and stored.scale != 1 and not said.strip("money"):
        # Under `Sales ($000)`, "over $400,000" is over 400, and "over 400" may be that too.
        exact = round(number / stored.scale, 9)
        options = (exact if exact % 1 else int(exact), number)
        fits = [not schema.contents.is_out_of_range(field, one) for one in options]
        is_said = any(
            one.lower in ("exactly", "above", "below", "least", "most") for one in draft.scan.tokens
        )
        if fits[0] and not fits[1] and not (is_said and said != "money" and number < 1000):
            draft.note(f"{number:,} is {options[0]:,} in the unit of {field.field}.")
            return options[0]
    if about and number >= 1000 and schema.contents.is_out_of_range(about, number):
        # The field may be kept in thousands, millions or billions.
        scaled = [
            number / size
            for size in (1e3, 1e6, 1e9)
            if not schema.contents.is_out_of_range(about, number / size)
        ]
        if scaled and not said.strip("money"):
            return draft.path.choose(
                [(0.5, number), *((GUESS, int(one) if one.is_integer() else one) for one in scaled[:2])]
            )
    if said not in SECONDS or (about and said in schema.words(about)):
        return number
    own = SECONDS.get(unit) or (about and schema.seconds(about))
    if not own:
        if about is None or about.field is None:
            raise Unreadable(f"it is not known to be in {said}s")
        finer = {
            "year": "month",
            "month": "day",
            "week": "day",
            "day": "hour",
            "hour": "minute",
            "minute": "second",
        }
        own = draft.path.choose((GUESS, SECONDS[one]) for one in (said, finer.get(said, said)))
    exact = round(number * SECONDS[said] / own, 6)
    exact = (
        round(exact)
        if abs(exact - round(exact)) < 0.02 * exact and SECONDS[said] > SECONDS["week"]
        else exact
    )
    return int(exact) if exact == int(exact) else exact


def _is_fraction(draft: Draft, about: Target) -> bool:
    high = draft.schema.probe.profile(about.source, about.field or "").high
    return isinstance(high, int | float | Decimal) and high <= 1


def joined(column: str | Json, bound: Term, found: list[Json]) -> Json:
    conditions = [{"column": column} | one for one in found]
    if bound.parts and bound.text == "or":
        return {"or": [{"conditions": [one]} for one in conditions]}
    if len(found) == 2 and {"gt", "lt"} == {one["op"][:2] for one in found}:
        low, high = sorted(found, key=lambda one: one["op"])
        if low.get("value", 0) > high.get("value", 0) or (
            low.get("value") == high.get("value") and len(low["op"]) == 2
        ):
            raise Unreadable("no one row can meet both conditions")
    return {"conditions": conditions}


def of_bound(draft: Draft, term: Term, source: str) -> Test:
    if term.of is None:
        raise Unreadable
    schema, subject, bound = draft.schema, term.of, term.parts[0]
    if subject.role == "table":
        key = schema.key(subject.target.source)
        if key is None:
            raise Unreadable
        subject = Term("dim", targets=(key,))
    number = operand(draft, subject)
    column, about, home, words, unit = number.column, number.about, number.source, number.words, number.unit
    found, said = bounds_of(draft, bound, about, unit)
    if about and schema.type(about) == "text" and about.field:
        if bound.meaning == "eq":
            return value_test(
                draft,
                term.but(negated=False),
                about,
                tuple(one.text for one in (bound, *bound.parts) if one.text != "or") or (str(bound.number),),
            )
        column = {"function": "number", "of": [column]}
    if about and about.reversed:
        raise Unreadable
    values = tuple(one["value"] for one in found if "value" in one) if bound.meaning == "eq" else ()
    return Test(
        source=home,
        rule=joined(column, bound, found),
        about=about,
        words=f"where {words} is {said}",
        said=term.spans,
        values=values,
    )

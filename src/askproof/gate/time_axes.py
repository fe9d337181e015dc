"""Reads a field as the time that it holds, where that is not its stored type."""

from dataclasses import replace

from askproof.catalog.facts.time import TimeAxis, TimeField
from askproof.gate.arithmetic import calculate
from askproof.gate.context import Context
from askproof.gate.conversions import (
    choose,
    digits_in,
    floored,
    from_unix,
    make_date,
    text_part,
    to_integer,
    to_text,
    whole,
)
from askproof.spec.plans import Apply, Column, Constant, Derived, Expr, Named, Predicate
from askproof.spec.values import TEMPORAL
from askproof.text import time_labels as labels


def time_field(context: Context, subject: Expr) -> TimeField | None:
    if not isinstance(subject, Named) or subject.type in TEMPORAL or getattr(subject, "finest", None):
        return None
    if context.as_stored and context.catalog.defined.field(subject.source, subject.name).time is None:
        return None
    return context.catalog.facts.time_field(subject.source, subject.name)


def time_axis(context: Context, subject: Expr) -> TimeAxis | None:
    found = time_field(context, subject)
    return context.catalog.facts.time_axis(found.source, found.field) if found else None


def state(context: Context, *facts: TimeField) -> None:
    """Says how the fields are read, and pins that in the receipt."""
    for fact in facts:
        context.notes.add("method", fact.sentence())
        context.notes.pin_field(fact.source, fact.field, **fact.settings)
        if fact.strays:
            context.notes.add(
                "caution", f"Some values of {fact.field} are no time, so their rows are in no period."
            )


def as_time(context: Context, subject: Expr) -> Expr:
    """The first day of the period that a field names, or the subject itself if it names none."""
    axis = time_axis(context, subject)
    if axis is None or not isinstance(subject, Named):
        return subject
    state(context, *axis.parts)
    role, first_month = axis.parts[0].role, 1
    if role in ("unix_seconds", "unix_milliseconds"):
        value = from_unix(subject, "second" if role == "unix_seconds" else "millisecond")
    elif role == "fiscal_year":
        first_month = context.fiscal_start
        year = calculate("subtract", year_number(subject, axis.parts[0]), whole(int(first_month != 1)))
        value = make_date(year, whole(first_month))
    elif role == "year":
        stored, *finer = (_beside(context, subject, part) for part in axis.parts)
        value = make_date(year_number(stored, axis.parts[0]), *map(part_number, finer, axis.parts[1:]))
    else:
        value = make_date(*_parts_of_label(subject, role))
    return Derived(value, subject.source, axis.field, value.type, axis.finest, first_month)


def in_any_year(context: Context, subject: Expr) -> Derived | None:
    """A month or a quarter on its own, as a date in the year 2000."""
    fact = time_field(context, subject)
    if fact is None or fact.role not in ("month", "quarter"):
        return None
    state(context, fact)
    return Derived(
        make_date(whole(2000), part_number(subject, fact)), fact.source, fact.field, "date", fact.grain
    )


def _beside(context: Context, subject: Named, part: TimeField) -> Expr:
    if not isinstance(subject, Column):
        return subject
    return replace(subject, name=part.field, type=context.catalog.field(part.source, part.field).type)


def year_number(value: Expr, fact: TimeField) -> Expr:
    if value.type != "text":
        return to_integer(value)
    return _year(value, labels.FISCAL_YEAR) if fact.role == "fiscal_year" else digits_in(value, labels.YEAR)


def part_number(value: Expr, fact: TimeField) -> Expr:
    """The number of a day or a month. A quarter gives that of its first month."""
    if value.type != "text":
        number = to_integer(value)
    elif fact.role == "month":
        number = _month(value, labels.PART)
    else:
        number = _first(
            *(digits_in(value, one) for one in (labels.QUARTER,) * (fact.role == "quarter") + (labels.PART,))
        )
    return _first_month_of(number) if fact.role == "quarter" else number


def _parts_of_label(value: Expr, role: str) -> tuple[Expr, ...]:
    if role == "year_month_day":
        rest, day = _last_two_digits(digits_in(value, labels.DAY_NUMBER) if value.type == "text" else value)
        return (*_last_two_digits(rest), day)
    if role == "year_month" and value.type != "text":
        return _last_two_digits(value)
    text = to_text(value)
    if role == "year_quarter":
        return _year(text, labels.YEAR_IN_LABEL), _first_month_of(digits_in(text, labels.QUARTER))
    return _year(text, labels.YEAR_IN_LABEL), _month(text, labels.MONTH_AFTER_YEAR, labels.MONTH_BEFORE_YEAR)


def _last_two_digits(value: Expr) -> tuple[Expr, Expr]:
    """202401 gives 2024 and 1."""
    number = to_integer(value)
    last = Apply("remainder", (number, whole(100)), type="integer")
    return floored(calculate("divide", number, whole(100))), last


def _first(*numbers: Expr) -> Expr:
    return Apply("coalesce", numbers, type="integer") if len(numbers) > 1 else numbers[0]


def _first_month_of(quarter: Expr) -> Expr:
    return calculate("subtract", calculate("multiply", quarter, whole(3)), whole(2))


def _year(text: Expr, pattern: str) -> Expr:
    short = digits_in(text, labels.SHORT_YEAR_IN_LABEL)
    century = choose([Predicate("lt", (short, whole(labels.CENTURY_PIVOT)))], [whole(2000), whole(1900)])
    return _first(digits_in(text, pattern), calculate("add", short, century))


def _month(text: Expr, *patterns: str) -> Expr:
    key = Apply("lower", (text_part(text, labels.MONTH_KEY),), type="text")
    pairs = (
        side
        for name, number in labels.month_keys().items()
        for side in (Constant(name, "text"), whole(number))
    )
    return _first(*(digits_in(text, one) for one in patterns), Apply("lookup", (key, *pairs), type="integer"))

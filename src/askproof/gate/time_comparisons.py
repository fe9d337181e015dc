"""Compares a field that holds time by that time, where its stored values would compare otherwise."""

from askproof.catalog.facts.time import TimeField
from askproof.gate.context import Context
from askproof.gate.time_axes import as_time, part_number, state, time_axis, time_field
from askproof.spec.calendar import span_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import Expr
from askproof.spec.requests import Condition, Operator, Scalar
from askproof.spec.values import TEMPORAL
from askproof.text.time_labels import is_label, read_label

_RANGES = ("gt", "gte", "lt", "lte", "between")
_PERIODS = {
    "year": "{0.year}",
    "fiscal_year": "FY{0.year}",
    "year_month": "{0.year}-{0.month:02}",
    "year_month_day": "{0}",
}


def both_in_time(context: Context, subject: Expr, op: Operator, other: Expr) -> tuple[Expr, Expr]:
    """Two values to compare, as times if one is a date or if both are labels to put in order."""
    if TEMPORAL.isdisjoint((subject.type, other.type)):
        labels = subject.type == other.type == "text" and op in _RANGES
        if not (labels and time_axis(context, subject) and time_axis(context, other)):
            return subject, other
    return as_time(context, subject), as_time(context, other)


def in_time(context: Context, subject: Expr, condition: Condition) -> tuple[Expr, Condition]:
    """The subject and the condition to compare by: those given, or their forms in time."""
    values = condition.values or (() if condition.value is None else (condition.value,))
    is_range = condition.op in _RANGES
    if not values or not (
        is_range or (condition.op in ("eq", "neq", "in", "not_in") and context.matching != "exact")
    ):
        return subject, condition
    plain_numbers = all(str(one).lstrip("-").replace(".", "", 1).isdigit() for one in values)
    fact = None if plain_numbers and subject.type != "text" else time_field(context, subject)
    if fact is None or (not is_range and subject.type == "text" and _are_stored(context, fact, values)):
        return subject, condition
    meant: list[Scalar | None]
    if fact.role in ("month", "quarter") and all(is_label(fact.role, str(one)) for one in values):
        state(context, fact)
        days = (read_label(fact.role, str(one)) for one in values)
        timed, meant = part_number(subject, fact), [day.month for day in days if day]
    else:
        meant = [_period(context, fact, str(one)) for one in values]
        timed = subject if None in meant else as_time(context, subject)
    if timed != subject:
        return timed, condition.model_copy(update={"value": None, "values": tuple(meant)})
    if is_range and subject.type == "text" and not fact.in_order:
        raise Rejected(
            f"{fact.sentence()} Compare it with a value that it holds, or with a period such as 2025-03."
        )
    return subject, condition


def _are_stored(context: Context, fact: TimeField, values: tuple[Scalar, ...]) -> bool:
    return all(context.probe.spellings(fact.source, fact.field, str(one)) for one in values)


def _period(context: Context, fact: TimeField, text: str) -> str | None:
    """A value in the field's own form, or any period or time, as the typed language writes it."""
    day = fact.grain and is_label(fact.role, text) and read_label(fact.role, text)
    if day and fact.role == "year_quarter":
        return f"{day.year}-Q{(day.month + 2) // 3}"
    if day and fact.role in _PERIODS:
        return _PERIODS[fact.role].format(day)
    try:
        return text if ":" in text or span_of(text, context.today, context.fiscal_start) else None
    except Rejected:
        return None

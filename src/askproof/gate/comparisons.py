"""Resolves one comparison, converting its values to the type of what they are compared with."""

import math
from datetime import datetime, time
from decimal import Decimal, InvalidOperation

from askproof.gate import dates, stored_values
from askproof.gate.arithmetic import fits_decimal
from askproof.gate.context import Context
from askproof.spec.calendar import Span, span_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import Apply, Constant, Expr, Named, Predicate, Subquery, negate
from askproof.spec.requests import Condition, Operator, Scalar
from askproof.spec.values import NUMERIC, TEMPORAL

MAX_LISTED_VALUES = 10_000
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def compare_with_values(context: Context, subject: Expr, condition: Condition, *, negated: bool) -> Expr:
    op, values = condition.op, _given_values(condition)
    if op in ("is_null", "is_not_null"):
        test: Expr = Predicate("is_null", (subject,))
        return test if op == "is_null" else negate(test)
    if op in ("is_blank", "is_not_blank"):
        return is_blank(subject) if op == "is_blank" else negate(is_blank(subject))
    if op in ("eq", "neq", "in", "not_in"):
        test = _one_of(context, subject, values, check=op in ("eq", "in") and not negated)
        return test if op in ("eq", "in") else negate(test)
    if op in ("contains", "starts_with", "ends_with"):
        if subject.type != "text":
            raise Rejected(f"{op} needs text, and {_name(subject)} holds {subject.type} values.")
        if isinstance(subject, Named) and not negated:
            stored_values.check_pattern(context, subject, op, str(values[0]))
        return Predicate(op, (subject, Constant(str(values[0]), "text")))
    if op == "between":
        low, high = _bound(context, subject, "gte", values[0]), _bound(context, subject, "lte", values[1])
        match low.operands[1], high.operands[1]:
            case Constant(start, kind), Constant(end, other) if _backwards(start, end, kind, other, high.op):
                raise Rejected(f"between needs its lower end first, and got {values[0]} then {values[1]}.")
        return Predicate("and", (low, high))
    return _bound(context, subject, op, values[0])


def is_blank(subject: Expr) -> Expr:
    """Null, or text of nothing but spaces. Never unknown."""
    missing = Predicate("is_null", (subject,))
    if subject.type != "text":
        return missing
    trimmed = Apply("trim", (subject,), type="text")
    return Predicate("or", (missing, Predicate("eq", (trimmed, Constant("", "text")))))


def compare_with(subject: Expr, op: Operator, other: Expr) -> Expr:
    """A comparison with another column, an aggregate or a query's result."""
    types = {subject.type, other.type}
    if len(types) > 1 and not (types <= NUMERIC or types <= {"date", "timestamp"}):
        raise Rejected(f"Cannot compare {subject.type} with {other.type} values.")
    match op:
        case "in" | "not_in" if isinstance(other, Subquery):
            test = Predicate("in", (subject, other))
            return test if op == "in" else negate(test)
        case "neq":
            return negate(Predicate("eq", (subject, other)))
        case "eq" | "gt" | "gte" | "lt" | "lte":
            return Predicate(op, (subject, other))
    raise Rejected(f"{op} needs plain values to compare with.")


def _backwards(start: object, end: object, kind: str, other: str, op: str) -> bool:
    if kind != other and not {kind, other} <= NUMERIC:
        return False
    return bool(start >= end if op == "lt" else start > end)  # type: ignore[operator]


def _given_values(condition: Condition) -> tuple[Scalar, ...]:
    op = condition.op
    values = condition.values or (() if condition.value is None else (condition.value,))
    wanted = 0 if op.startswith("is_") else 2 if op == "between" else 1
    if op in ("in", "not_in"):
        if not 1 <= len(values) <= MAX_LISTED_VALUES:
            raise Rejected(f"{op} needs `values`: a list of 1 to {MAX_LISTED_VALUES:,}.")
    elif len(values) != wanted:
        needs = ("no value", "one `value` (to test for null, use is_null)", "two `values`")[wanted]
        raise Rejected(f"{op} takes {needs}.")
    return values


def _one_of(context: Context, subject: Expr, values: tuple[Scalar, ...], *, check: bool) -> Expr:
    if isinstance(subject, Named):
        values = stored_values.for_synonyms(context, subject, values)
    if subject.type in TEMPORAL:
        tests = tuple(_at(context, subject, value) for value in values)
        return tests[0] if len(tests) == 1 else Predicate("or", tests)
    constants = [_constant(subject, value) for value in values]
    if isinstance(subject, Named) and subject.type == "text":
        texts = {one for text in constants for one in stored_values.spellings(context, subject, text.value)}
        constants = [Constant(text, "text") for text in texts]
    elif isinstance(subject, Named) and subject.type in NUMERIC and check and len(constants) <= 20:
        for constant in constants:
            stored_values.check_number(context, subject, constant.value)
    return Predicate("in", (subject, *sorted(set(constants), key=lambda constant: constant.value)))


def _at(context: Context, subject: Expr, value: Scalar) -> Expr:
    when = _when(context, value)
    if isinstance(when, datetime):
        return Predicate("eq", (subject, dates.moment(context, subject, when)))
    if isinstance(subject, Named):
        dates.note_coverage(context, subject, when)
    return dates.within(context, subject, when)


def _bound(context: Context, subject: Expr, op: Operator, value: Scalar) -> Predicate:
    assert op in ("gt", "gte", "lt", "lte")
    if subject.type == "text" and not isinstance(value, str):
        raise Rejected(f"{_name(subject)} holds text, so it cannot be compared with the number {value}.")
    if subject.type not in TEMPORAL:
        return Predicate(op, (subject, _constant(subject, value)))
    when = _when(context, value)
    if isinstance(when, datetime):
        return Predicate(op, (subject, dates.moment(context, subject, when)))
    # After a day means after all of it, and up to a day takes all of it in.
    edge = when.stop if op in ("gt", "lte") else when.start
    if edge is None:
        return Predicate(op, (subject, dates.last_moment(subject)))
    after = op in ("gt", "gte")
    if isinstance(subject, Named):
        span = Span(edge, None) if after else Span(None, edge)
        context.notes.add("method", f"Dates {span} are by {dates.describe(context, subject)}.")
        # That no end date is yet to come is no gap in the data.
        if value != "today":
            dates.note_coverage(context, subject, span)
    return Predicate("gte" if after else "lt", (subject, dates.moment(context, subject, edge)))


def _when(context: Context, value: Scalar) -> datetime | Span:
    text = str(value).strip()
    if ":" not in text:
        return span_of(text, context.today, context.fiscal_start)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise Rejected(f"'{text}' is not a time. Write it as 2025-03-14T09:30:00.") from None


def _constant(subject: Expr, value: Scalar) -> Constant:
    text = str(value).strip().lower()
    try:
        match subject.type:
            case "text":
                return Constant(text if isinstance(value, bool) else str(value), "text")
            case "boolean":
                return Constant(_TRUTHS[text], "boolean")
            case "time":
                return Constant(time.fromisoformat(text), "time")
            case "integer" | "decimal" | "float":
                exact = Decimal(value if isinstance(value, bool) else text)
                if math.isnan(exact):
                    raise ValueError(text)
                if subject.type == "float" or not fits_decimal(exact):
                    return Constant(float(exact), "float")
                return Constant(int(exact), "integer") if exact == int(exact) else Constant(exact, "decimal")
    except (KeyError, ValueError, InvalidOperation):
        pass
    raise Rejected(f"{_name(subject)} holds {subject.type} values, and cannot be compared with '{value}'.")


def _name(subject: Expr) -> str:
    return f"'{subject.name}'" if isinstance(subject, Named) else "That column"

"""Resolves a row expression, and checks its types."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import assert_never

from askproof.gate import conversions, date_functions
from askproof.gate.arithmetic import calculate, number
from askproof.gate.context import Context
from askproof.gate.text_numbers import as_number
from askproof.spec.errors import Rejected
from askproof.spec.plans import Apply, Calculate, Constant, Expr, walk
from askproof.spec.requests import Arithmetic, Call, Case, Filter, Operand, Text

MAX_CHOICES = 200
MAX_TERMS = 5_000
# The fewest and the most operands, where that is not one.
_ARITY = {
    "today": (0, 0),
    "coalesce": (2, MAX_CHOICES),
    "concat": (2, MAX_CHOICES),
    "date_diff": (2, 2),
    "calendar_diff": (2, 2),
    "replace": (3, 3),
    "make_date": (1, 3),
}


@dataclass
class RowValues:
    context: Context
    field: Callable[[str], Expr]
    test: Callable[[Filter], Expr]

    def resolve(self, operand: Operand | None) -> Expr:
        value = self._resolve(operand)
        # A function may use its operand several times, so a short request can nest into a vast plan.
        if not isinstance(operand, str) and next(islice(walk(value), MAX_TERMS, None), None) is not None:
            message = f"An expression may have at most {MAX_TERMS:,} terms, written out."
            raise Rejected(message, code="request_too_large")
        return value

    def _resolve(self, operand: Operand | None) -> Expr:
        match operand:
            case None:
                return Constant(None, "text")
            case str():
                return self.field(operand)
            case bool():
                return Constant(operand, "boolean")
            case Text():
                return Constant(operand.text, "text")
            case Arithmetic():
                return self._arithmetic(operand)
            case Call():
                _check_call(operand)
                return self._call(operand, [self.resolve(one) for one in operand.of])
            case Case():
                if not 1 <= len(operand.case) <= MAX_CHOICES:
                    raise Rejected(f"`case` needs 1 to {MAX_CHOICES} choices.")
                results = [*(one.then for one in operand.case), operand.otherwise]
                tests = [self.test(one.when) for one in operand.case]
                return conversions.choose(tests, [self.resolve(one) for one in results])
        return number(operand)

    def _arithmetic(self, operand: Arithmetic) -> Expr:
        left, right = (as_number(self.context, self.resolve(one)) for one in (operand.left, operand.right))
        if operand.op == "subtract" and {left.type, right.type} <= {"date", "timestamp"}:
            self.context.notes.add(
                "method", "A date minus a date is the number of calendar days between them."
            )
            return Calculate("subtract", left, right, "integer")
        return calculate(operand.op, left, right)

    def _call(self, call: Call, values: list[Expr]) -> Expr:
        context, function = self.context, call.function
        if function == "today":
            context.notes.add("method", f"Today is {context.today}.")
            return Constant(context.today, "date")
        is_numeric = function in ("number", "integer", "abs", "round", "floor", "ceil")
        first = as_number(context, values[0], or_as_is=function == "number") if is_numeric else values[0]
        match function:
            case "coalesce":
                operands, kind = conversions.common_type(values, function)
                return Apply(function, operands, type=kind)
            case "abs":
                return Apply(function, (conversions.require_number(first, function),), type=first.type)
            case "round":
                return conversions.rounded(first, call.digits or 0)
            case "floor":
                return conversions.floored(first)
            case "ceil":
                return _negative(conversions.floored(_negative(conversions.require_number(first, function))))
            case "number":
                return conversions.to_number(first, call.digits)
            case "integer":
                return conversions.to_integer(first)
            case "text":
                return conversions.to_text(first)
            case "trim" | "replace" | "concat":
                if function == "replace" and not (isinstance(values[1], Constant) and values[1].value):
                    raise Rejected('replace needs the text to look for, such as {"text": ","}.')
                return Apply(function, tuple(map(conversions.to_text, values)), type="text")
            case "date":
                return date_functions.to_date(context, first)
            case "make_date":
                return conversions.make_date(*values)
            case "from_unix":
                return conversions.from_unix(first, call.unit or "second")
            case "date_diff":
                return date_functions.date_diff(context, first, values[1], call.unit or "day")
            case "calendar_diff":
                return date_functions.calendar_diff(context, first, values[1], call.unit or "day")
            case "weekday" | "day_of_month" | "month_of_year" | "quarter_of_year" | "year_number" | "hour":
                return date_functions.date_part(context, conversions.date_constant(first), function)
            case _:
                assert_never(function)


def _negative(value: Expr) -> Expr:
    return calculate("subtract", number(0), value)


def _check_call(call: Call) -> None:
    fewest, most = _ARITY.get(call.function, (1, 1))
    if not fewest <= len(call.of) <= most:
        count = fewest if fewest == most else f"{fewest} to {most}"
        raise Rejected(f"{call.function} takes {count} value{'s' * (most != 1)} in `of`.")
    if call.digits is not None and call.function not in ("round", "number"):
        raise Rejected("`digits` goes only with round and number.")
    if call.unit is not None and call.function not in ("date_diff", "calendar_diff", "from_unix"):
        raise Rejected("`unit` goes only with date_diff, calendar_diff and from_unix.")

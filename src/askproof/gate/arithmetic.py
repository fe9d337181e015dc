"""Number constants, and the types of arithmetic."""

from dataclasses import replace
from decimal import Decimal
from typing import Literal

from askproof.spec.errors import Rejected
from askproof.spec.plans import Calculate, Constant, Expr
from askproof.spec.requests import ArithmeticOperator
from askproof.spec.values import NUMERIC, Type


def number(value: int | float) -> Constant:
    if isinstance(value, int) and abs(value) < 10**18:
        return Constant(value, "integer")
    exact = Decimal(repr(value))
    return Constant(exact, "decimal") if fits_decimal(exact) else Constant(float(exact), "float")


def fits_decimal(value: Decimal) -> bool:
    """Whether every engine's decimal type holds the number."""
    exponent = value.as_tuple().exponent
    return isinstance(exponent, int) and max(value.adjusted() + 1, 1) + max(-exponent, 0) <= 38


def combine(
    op: Literal[ArithmeticOperator, "growth", "round", "coalesce"], left: Expr, right: Expr
) -> Calculate:
    """One step of a formula."""
    if op == "coalesce":
        return replace(calculate("add", left, right), op=op)
    if op == "growth":
        return replace(calculate("divide", left, right), op=op)
    if op != "round":
        return calculate(op, left, right)
    if not (
        left.type in NUMERIC
        and isinstance(right, Constant)
        and right.type == "integer"
        and 0 <= right.value <= 12
    ):
        raise Rejected("round takes a number on the left, and from 0 to 12 decimals on the right.")
    return Calculate(op, left, right, left.type)


def calculate(op: ArithmeticOperator, left: Expr, right: Expr) -> Calculate:
    types = {left.type, right.type}
    if not types <= NUMERIC:
        raise Rejected(f"Cannot {op} {left.type} and {right.type} values: arithmetic needs numbers.")
    widest: Type = "decimal" if "decimal" in types else "integer"
    return Calculate(op, left, right, "float" if op == "divide" or "float" in types else widest)

"""Derived fields: their expressions, the fields that those read, and their types."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from askproof.spec.requests import Arithmetic, Call, Case, Expression, Operand, Text, field_names
from askproof.spec.values import NUMERIC, Type

_RESULTS: dict[str, Type] = {
    **dict.fromkeys(("text", "trim", "replace", "concat"), "text"),
    **dict.fromkeys(("date", "make_date", "today"), "date"),
    "from_unix": "timestamptz",
}
_WIDEST_FIRST: tuple[Type, ...] = ("float", "decimal", "timestamp", "date")


@dataclass(frozen=True, slots=True)
class Derivation:
    """`text` is the expression as written, and `reads` has each name in it."""

    text: str
    expression: str | Expression
    reads: tuple[str, ...]


@lru_cache(maxsize=1024)
def derivation(text: str) -> Derivation:
    from askproof.catalog.expressions import parse_field

    expression = parse_field(text)
    return Derivation(text, expression, tuple(dict.fromkeys(field_names(expression))))


def type_of(operand: Operand, field_type: Callable[[str], Type]) -> Type:
    """The type that the gate gives a valid expression. It is the gate that refuses an invalid one."""

    def widest(operands: Iterable[Operand | None]) -> Type:
        types = [type_of(one, field_type) for one in operands if one is not None]
        return next((one for one in (*_WIDEST_FIRST, *types) if one in types), "text")

    match operand:
        case str():
            return field_type(operand)
        case bool():
            return "boolean"
        case Text():
            return "text"
        case Arithmetic():
            kind = widest((operand.left, operand.right))
            return "float" if operand.op == "divide" else kind if kind in NUMERIC else "integer"
        case Case():
            return widest((*(one.then for one in operand.case), operand.otherwise))
        case Call():
            return _call_type(operand, widest(operand.of))
    return "integer" if isinstance(operand, int) else "decimal"


def _call_type(call: Call, given: Type) -> Type:
    if call.function == "number" and given not in NUMERIC:
        return "integer" if given == "boolean" else "float" if call.digits is None else "decimal"
    if call.function in ("coalesce", "abs", "round", "number"):
        return given
    if call.function == "date_diff":
        whole = call.unit in ("month", "year") or (given == "date" and call.unit in ("day", None))
        return "integer" if whole else "float"
    return _RESULTS.get(call.function, "integer")

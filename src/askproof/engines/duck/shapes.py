"""A plan's shape: the plan with slots for the values that its rows are compared with.

Plans of one shape share their compiled SQL. Each has still been through the whole gate.
"""

import math
import re
from collections.abc import Hashable, Iterable
from decimal import Decimal
from typing import Any, NamedTuple

from askproof.spec.plans import Constant, Expr, Predicate, QueryPlan, Rows, Wording, changed

# A slot is written as halves of surrogate pairs, which no valid text holds.
_FIRST_MARK, _MAX_SLOTS = 0xD800, 100
MARKS = re.compile("[\ud800-\udbff]+")
_CONNECTIVES, _EQUALITIES, _BOUNDS = ("and", "or", "not", "holds"), ("eq", "in"), ("gt", "gte", "lt", "lte")
_NO_WORDING = Wording()
_SPELLED_ONE_WAY = frozenset({str, int, bool, type(None)})


class Slot(Constant):
    """Its `value` is a mark with the sign and the width of the literal, so that the SQL is laid out the same."""


class Shape(NamedTuple):
    plan: QueryPlan
    literals: tuple[str, ...]

    @property
    def key(self) -> Hashable:
        return _in_full(self.plan)

    def fill(self, sql: str) -> str:
        return MARKS.sub(lambda mark: self.literals[ord(mark[0][0]) - _FIRST_MARK], sql)

    def statement(self, template: str) -> "Filled":
        sql = Filled(self.fill(template))
        sql.template, sql.shape = template, self
        return sql


class Filled(str):
    """A statement that knows where its values are, so that an engine can pass them apart."""

    template: str
    shape: Shape


def _in_full(node: object) -> Hashable:
    """Equal plans may differ in their `aside` fields, or as 1.0 and 1.00 do. What this gives may not."""
    parts: Iterable[Any]
    if isinstance(node, tuple):
        parts = node
    elif isinstance(node, dict):
        parts = node.items()
    elif fields := getattr(node, "__dict__", None):
        parts = fields.values()
    else:
        return (repr(node),)
    key: list[Hashable] = [type(node)]
    for one in parts:
        key.append(one if type(one) in _SPELLED_ONE_WAY else _in_full(one))
    return tuple(key)


def spelled(constant: Constant) -> str:
    """A number, a time or a text as DuckDB reads it, without quotes."""
    if isinstance(constant, Slot):
        return str(constant.value)
    if constant.type in ("integer", "decimal"):
        return format(Decimal(constant.value), "f")
    if constant.type == "float":
        text = repr(float(constant.value))
        return text if "e" in text or not math.isfinite(constant.value) else text + "e0"
    return str(constant.value)


def shape_of(plan: QueryPlan) -> Shape | None:
    """None if there is no slot, or if compiling looks at the filtered rows, as it does for a percentile."""
    literals: dict[str, int] = {}

    def slot(operand: Expr, op: str) -> Expr:
        if not isinstance(operand, Constant) or len(literals) >= _MAX_SLOTS or not _fits_slot(operand, op):
            return operand
        text = spelled(operand)
        sign = "-" * (text[0] == "-")
        literal = text.removeprefix(sign)
        mark = chr(_FIRST_MARK + literals.setdefault(literal, len(literals)))
        return Slot(sign + mark * len(literal), operand.type)

    def condition(test: Expr) -> Expr:
        if not isinstance(test, Predicate):
            return test
        if test.op in _CONNECTIVES:
            return Predicate(test.op, tuple(map(condition, test.operands)))
        return Predicate(test.op, tuple(slot(one, test.op) for one in test.operands))

    def rows(read: Rows) -> Rows:
        return changed(read, where=read.where and condition(read.where))

    filtered = any(one.rows.where for one in (*plan.legs, plan.listing) if one)
    if not filtered or any(one.function == "percentile" for leg in plan.legs for one in leg.aggregates):
        return None
    legs = tuple([changed(leg, rows=rows(leg.rows)) for leg in plan.legs])
    listing = plan.listing and changed(plan.listing, rows=rows(plan.listing.rows))
    slotted = changed(plan, legs=legs, listing=listing, wording=_NO_WORDING, definitions=None)
    return Shape(slotted, tuple(literals)) if literals else None


def _fits_slot(constant: Constant, op: str) -> bool:
    """Whether the compiler only copies the value. It escapes some text, and checks that of an enum's bound."""
    value, kind = constant.value, constant.type
    if value is None or op not in (*_EQUALITIES, *_BOUNDS):
        return False
    if kind == "text":
        return op in _EQUALITIES and value.isprintable() and "'" not in value and value not in ("", "-")
    return math.isfinite(value) if kind == "float" else kind not in ("boolean", "binary", "nested")

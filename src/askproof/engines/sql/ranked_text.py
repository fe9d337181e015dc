"""Enums and intervals: they are read as text, and have an order of their own.

Where order matters, the engine puts a value's rank before its text, in digits of one width.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.nodes import Node
from askproof.spec.errors import Rejected
from askproof.spec.plans import Aggregate, Column, Key, Predicate, QueryPlan, walk
from askproof.spec.values import Result

RANK_DIGITS = 25
_OFFSET = 5 * 10 ** (RANK_DIGITS - 1)
_DURATION = r"( ?-?\d+(\.\d+)? ?(year|mon(th)?|week|day|hour|minute|second)s?)*( ?-?\d+:\d\d:[\d.]+)?"


@dataclass(frozen=True, slots=True)
class Ranking:
    """An enum has its `labels` in order. An interval has `length`, which gives its text a whole number."""

    labels: tuple[str, ...] = ()
    length: Callable[[Node], Node] | None = None
    # How the engine writes an interval.
    form: str = _DURATION
    example: str = "30 days"

    def rank(self, text: Node) -> Node:
        if isinstance(text, exp.Literal):
            self._check(text.name)
        if self.length:
            return n.cast(self.length(text), "DECIMAL(30, 0)")
        places = [exp.If(this=n.string(label), true=n.number(at)) for at, label in enumerate(self.labels)]
        return exp.Case(this=n.wrap(text), ifs=places)

    def _check(self, text: str) -> None:
        if self.length and not (text and re.fullmatch(self.form, text)):
            raise Rejected(f"'{text[:80]}' is not a length of time, such as '{self.example}'.")
        if self.labels and text not in self.labels:
            raise Rejected(
                f"'{text[:80]}' is not one of this field's values, so it has no place in their order."
            )

    def sortable(self, text: Node) -> Node:
        shifted = n.add(
            *(n.cast(one, "DECIMAL(30, 0)") for one in (self.rank(text.copy()), n.string(str(_OFFSET))))
        )
        return exp.Paren(this=exp.DPipe(this=n.cast(shifted, "VARCHAR"), expression=n.wrap(text)))


def _by_rank(test: Callable[[Any, Any], bool]) -> Callable[[Any, str], bool]:
    def compare(ours: "RankedText", theirs: str) -> bool:
        if not isinstance(theirs, RankedText):
            raise _order_lost()
        return test(ours.sortable, theirs.sortable)

    return compare


class RankedText(str):
    """Text that equals any like text, and sorts by its rank."""

    __slots__ = ("sortable",)
    sortable: str
    __lt__, __le__, __gt__, __ge__ = map(_by_rank, (operator.lt, operator.le, operator.gt, operator.ge))

    @classmethod
    def decode(cls, sortable: str) -> "RankedText":
        text = cls(sortable[RANK_DIGITS:])
        text.sortable = sortable
        return text


def check_outer_order(plan: QueryPlan, inner: Result) -> None:
    """A query over another's result sees only the text, so it may not order by it."""
    first = (
        next((row[at] for row in inner.rows if row[at] is not None), None) for at in range(len(inner.names))
    )
    ranked = {name for name, cell in zip(inner.names, first, strict=True) if isinstance(cell, RankedText)}
    ordered: list[object] = []
    for node in walk((plan.legs, plan.listing), into_plans=False) if ranked else ():
        if isinstance(node, Aggregate) and node.function in ("min", "max"):
            ordered.append(node.argument)
        elif isinstance(node, Predicate) and node.op in ("gt", "gte", "lt", "lte"):
            ordered += node.operands
    for value in (plan.outputs[one.output].value for one in plan.order):
        ordered += (
            [leg.keys[leg.slots.index(value.slot)] for leg in plan.legs[:1]]
            if isinstance(value, Key)
            else [value]
        )
    if any(isinstance(one, Column) and one.name in ranked for one in ordered):
        raise _order_lost()


def _order_lost() -> Rejected:
    message = "An enum or an interval can be ordered only where it is read: not in `having` or over a `source_query`."
    return Rejected(message, code="unsupported_operation")

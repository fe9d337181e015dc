"""A group's formulas, windows and conditions in plain SQL. `engines/groups.py` says what each one means."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sqlglot import exp

from askproof.engines.changes import adds_sums, is_total
from askproof.engines.readable.aggregates import tidied
from askproof.engines.readable.clauses import column, named
from askproof.engines.readable.joined_legs import JoinedLegs
from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import COMPARISONS, Compiler
from askproof.engines.sql.dialect import ARITHMETIC, Sql
from askproof.engines.sql.finish import running_total
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import Across, AggregateRef, Calculate, Constant, Expr, Key, Leg, Predicate, walk
from askproof.spec.values import NUMERIC


@dataclass
class Formulas:
    """Without `joined`, the keys and figures are the aggregates of one GROUP BY, and there are no windows.

    `levels` collects the windows: each list is a step that adds columns to the one before.
    """

    compiler: Compiler
    legs: Sequence[Leg]
    keys: Sequence[Sql]
    figures: Mapping[AggregateRef, Sql]
    joined: JoinedLegs | None = None
    levels: list[list[Node]] = field(default_factory=list)
    _depths: dict[str, int] = field(default_factory=dict)
    _windows: dict[Across, Sql] = field(default_factory=dict)

    def value(self, expr: Expr) -> Sql:
        match expr:
            case Key():
                found = self.keys[expr.slot]
            case AggregateRef():
                found = self.figures[expr]
            case Across():
                found = self._windows.get(expr) or self._windows.setdefault(expr, self._window(expr))
            case Calculate():
                return self._calculate(expr)
            case Predicate():
                return Sql(self._predicate(expr), "boolean")
            case Constant(type="float") if expr.value is not None and math.isfinite(expr.value):
                return Sql(n.number(repr(float(expr.value)).removesuffix(".0")), "integer")
            case _:
                return self.compiler.value(expr)
        return found.holding(found.copy())

    def _predicate(self, expr: Predicate) -> Node:
        if expr.op in COMPARISONS and all(one.type in NUMERIC for one in expr.operands):
            return n.binary(COMPARISONS[expr.op], *(self.value(one).node for one in expr.operands))
        return self.compiler.predicate(expr, self.value)

    def _calculate(self, expr: Calculate) -> Sql:
        dialect, op = self.compiler.dialect, expr.op
        left, right = self.value(expr.left), self.value(expr.right)
        scale = left.scale + right.scale if op == "multiply" else max(left.scale, right.scale)
        if op in ("change", "growth") and is_total(expr.left, self.legs):
            axis = next(one.axis for one in walk(expr.right) if isinstance(one, AggregateRef))
            left, right = self._or_zero(left, expr.left, axis), self._or_zero(right, expr.right, axis)
        if op == "growth":
            change = Sql(n.subtract(left.node, right.copy()), left.type)
            node = self._divide(change, n.call("ABS", right.node))
        elif op == "divide":
            node = self._divide(left, right.node)
        elif op == "coalesce":
            node = n.call("COALESCE", left.node, right.node)
        elif op == "round":
            # PostgreSQL rounds no float to digits.
            inexact = left.type == "float" and not dialect.has_scales
            node = n.call("ROUND", n.cast(left.node, "NUMERIC") if inexact else left.node, right.node)
        elif adds_sums(expr, self.legs):
            either = n.negate(n.is_null(n.call("COALESCE", left.copy(), right.copy())))
            node = n.when(
                either, ARITHMETIC[op](*(n.call("COALESCE", one.node, n.number(0)) for one in (left, right)))
            )
        else:
            node = ARITHMETIC["subtract" if op == "change" else op](left.node, right.node)
        return tidied(dialect, Sql(node, expr.type, scale))

    def _divide(self, above: Sql, below: Node) -> Node:
        dialect = self.compiler.dialect
        is_true_division = dialect.name == "duckdb" or (above.type == "decimal" and not dialect.has_decimals)
        return n.divide(
            above.node if is_true_division else dialect.as_float(above), n.call("NULLIF", below, n.number(0))
        )

    def _or_zero(self, value: Sql, expr: Expr, axis: int | None) -> Sql:
        assert self.joined is not None
        ref = next(one for one in walk(expr) if isinstance(one, AggregateRef))
        zero = n.when(self.joined.has_figures(ref, axis), n.number(0))
        return value.holding(self._keep(n.call("COALESCE", value.node, zero), "total or 0"))

    def _keep(self, node: Node, wanted: str) -> Node:
        assert self.joined is not None
        depth = max((self._depths.get(one.name, -1) for one in node.find_all(exp.Column)), default=-1) + 1
        self._depths[name := self.joined.names.new(wanted)] = depth
        if depth == len(self.levels):
            self.levels.append([])
        self.levels[depth].append(named(node, name))
        return column(name)

    def _window(self, expr: Across) -> Sql:
        assert self.joined is not None
        value, function = self.value(expr.operand), expr.function

        def over(call: Node, *order: Node) -> Node:
            return n.over(call, [self.keys[slot].copy() for slot in expr.partition], order)

        def average(node: Node) -> Node:
            return n.call("AVG", self.compiler.dialect.as_float(value.holding(node)))

        if function == "rank":
            rank = over(n.call("RANK"), n.ordered(value.copy(), descending=not expr.ascending))
            node = n.when(n.negate(n.is_null(value.node)), rank)
        elif function == "running_total":
            node = running_total(value.node, [key.node for key in self.keys], expr)
        elif function == "moving_average":
            assert expr.axis is not None and expr.step is not None and expr.size is not None
            key, back = self.keys[expr.axis], self.joined.distance(expr.axis, expr.step) * (expr.size - 1)
            node = over(average(value.node), n.ordered(self.joined.period(key.copy(), expr.axis, expr.step)))
            node.set(
                "spec",
                exp.WindowSpec(kind="RANGE", start=n.number(back), start_side="PRECEDING", end="CURRENT ROW"),
            )
            node = n.when(n.negate(n.is_null(key.copy())), node)
        elif function == "median":
            place = self._keep(over(n.call("ROW_NUMBER"), n.ordered(value.copy())), "position")
            size = self._keep(over(n.call("COUNT", value.copy())), "count")
            middle = exp.Between(
                this=n.multiply(n.number(2), place), low=size, high=n.add(size.copy(), n.number(2))
            )
            node = over(average(n.when(middle, value.node)))
        else:
            node = over(average(value.node) if function == "avg" else n.call(function.upper(), value.node))
        result = Sql(node, "float" if function == "median" else expr.type, value.scale)
        label = self.joined.asked.get(expr, function)
        return result.holding(self._keep(tidied(self.compiler.dialect, result).node, label))

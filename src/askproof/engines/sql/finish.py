"""Compiles formulas, windows, `having`, the order and the limit into one statement, where SQL is exact.

It gives the same rows as `engines/groups.py`, which finishes whatever this cannot.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sqlglot import exp

from askproof.engines.changes import adds_sums
from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import COMPARISONS, Compiler, single
from askproof.engines.sql.dialect import Layers, Sql
from askproof.engines.sql.legs import CompiledLeg
from askproof.engines.sql.listings import CompiledListing, sorted_and_cut
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.quotients import Arithmetic, FloatSum, Inexact, Ratio
from askproof.spec.plans import (
    Across,
    AggregateRef,
    Calculate,
    Constant,
    Expr,
    Key,
    Predicate,
    QueryPlan,
    Subquery,
)
from askproof.spec.values import NUMERIC

_EXACT = ("integer", "decimal")
_MAX_LAYERS = 60


@dataclass(frozen=True, slots=True)
class _Rounded:
    """A float that is right as a result, and too coarse to calculate with."""

    node: Node


_Value = Sql | Ratio | FloatSum | _Rounded


def finish_in_engine(
    compiler: Compiler, plan: QueryPlan, legs: Sequence[CompiledLeg]
) -> CompiledListing | None:
    """After the outputs come the first leg's `skipped` counts, each over all groups."""
    try:
        return _Finisher(compiler, plan, legs).build()
    except Inexact:
        return None


class _Finisher:
    def __init__(self, compiler: Compiler, plan: QueryPlan, legs: Sequence[CompiledLeg]) -> None:
        self._compiler = compiler
        self._dialect = compiler.dialect
        self._plan = plan
        self._legs = legs
        self._layers = Layers()
        self._arithmetic = Arithmetic(self._dialect, self._layers)
        self._values: dict[Expr, _Value] = {}
        self._shown_values: dict[Expr, Sql] = {}

    def build(self) -> CompiledListing:
        plan = self._plan
        if not plan.legs[0].adds_groups or any(leg.adds_groups for leg in plan.legs[1:]):
            raise Inexact
        values = [self._shown(output.value) for output in plan.outputs]
        for _, reader in self._legs[0].skipped:
            missing = n.subtract(*(_column(0, at) for at in reader.columns))
            values.append(Sql(self._layers.keep(n.over(n.call("SUM", missing))), "integer"))
        condition = None if plan.having is None else self._condition(plan.having)
        if len(self._layers.levels) > _MAX_LAYERS:
            raise Inexact
        source = _relation(self._legs[0], 0)
        joins = [self._join(at) for at in range(1, len(plan.legs)) if not self._adds_up_groups(at)]
        # Named steps, since SQLite's parser takes few nested selects.
        steps = []
        for at, level in enumerate(self._layers.levels):
            step = self._dialect.computed_once(n.select([exp.Star(), *level], source, joins=joins))
            steps.append(exp.CTE(this=step, alias=exp.TableAlias(this=n.word(f"askproof_step{at}"))))
            source, joins = exp.Table(this=n.word(f"askproof_step{at}")), []
        columns = [n.alias(value.copy(), f"c{at}") for at, value in enumerate(values)]
        query = n.select(columns, source, joins=joins, where=n.where(condition))
        keys = {at for at, one in enumerate(plan.outputs) if isinstance(one.value, Key)}
        whole = sorted_and_cut(self._dialect, plan, query, values, may_be_nan=keys)
        whole.query.set("with_", exp.With(expressions=steps) if steps else None)
        return whole

    def _adds_up_groups(self, index: int) -> bool:
        """Whether a leg's totals are sums of the first leg's groups, which spares reading the rows again."""
        first, leg = self._plan.legs[0], self._plan.legs[index]
        keys = dict(zip(first.slots, first.keys, strict=True))
        return (
            index > 0
            and self._dialect.adds_partial_sums
            and leg.rows == first.rows
            # Or a row may be in several groups.
            and not (first.rows.tags or any(join.fans_out for join in first.rows.joins))
            and leg.keys == tuple(map(keys.get, leg.slots))
            and all(one.function == "sum" and one in first.aggregates for one in leg.aggregates)
        )

    def _partials(self, expr: AggregateRef) -> list[Node]:
        if not self._adds_up_groups(expr.leg):
            return [_column(expr.leg, at) for at in self._legs[expr.leg].figures[expr.index].columns]
        leg = self._plan.legs[expr.leg]
        reader = self._legs[0].figures[self._plan.legs[0].aggregates.index(leg.aggregates[expr.index])]
        totals = (
            n.over(n.call("SUM", _column(0, at)), [_column(0, slot) for slot in leg.slots])
            for at in reader.columns
        )
        return list(map(self._layers.keep, totals))

    def _join(self, index: int) -> exp.Join:
        """A leg of totals. A server would compare every pair of groups to match null keys."""
        slots = self._plan.legs[index].slots
        if slots and self._dialect.live:
            raise Inexact
        same = [
            n.binary(exp.NullSafeEQ, _column(0, slot), _column(index, at)) for at, slot in enumerate(slots)
        ]
        return exp.Join(
            this=_relation(self._legs[index], index), side="LEFT", on=n.connect(exp.And, same or [exp.true()])
        )

    def _shown(self, expr: Expr) -> Sql:
        """A value as the result has it."""
        if expr not in self._shown_values:
            value = self._float(expr) if expr.type == "float" else self._value(expr)
            if not isinstance(value, Sql) or value.type != expr.type:
                raise Inexact
            self._shown_values[expr] = value
        return self._shown_values[expr]

    def _float(self, expr: Expr) -> Sql:
        if isinstance(expr, Constant | Subquery) and (number := self._constant(expr).value) == number:
            return Sql(self._arithmetic.constant(number), "float")
        value = self._value(expr)
        if isinstance(value, _Rounded) or (isinstance(value, Sql) and value.type == "float"):
            return Sql(value.node.copy(), "float")
        return Sql(
            self._arithmetic.rounded(value if isinstance(value, FloatSum) else self._ratio(value)), "float"
        )

    def _constant(self, expr: Constant | Subquery) -> Constant:
        value = expr.value if isinstance(expr, Constant) else single(self._compiler.values_of(expr))
        if value is None or expr.type not in NUMERIC:
            raise Inexact
        return Constant(value, expr.type)

    def _ratio(self, value: _Value) -> Ratio:
        if isinstance(value, Sql) and value.type in _EXACT:
            return self._arithmetic.ratio(value)
        if not isinstance(value, Ratio):
            raise Inexact
        return value

    def _exact(self, expr: Expr) -> Sql:
        """An operand of exact arithmetic."""
        value = self._value(expr)
        if not (isinstance(value, Sql) and value.type in _EXACT and self._dialect.has_decimals):
            raise Inexact
        return value.holding(value.copy())

    def _value(self, expr: Expr) -> _Value:
        if expr not in self._values:
            self._values[expr] = self._compile(expr)
        return self._values[expr]

    def _compile(self, expr: Expr) -> _Value:
        match expr:
            case Key():
                return self._key(expr.slot)
            case Constant() | Subquery() if expr.type in _EXACT:
                return self._dialect.constant(self._constant(expr))
            case AggregateRef(step=None):
                return self._aggregate(expr)
            case Calculate(op="add" | "subtract" | "multiply" | "divide"):
                return self._calculate(expr)
            case Across():
                return self._across(expr)
        raise Inexact

    def _key(self, slot: int) -> Sql:
        key = self._legs[0].keys[slot].value
        assert key is not None
        return key.holding(_column(0, slot))

    def _aggregate(self, expr: AggregateRef) -> _Value:
        aggregate = self._plan.legs[expr.leg].aggregates[expr.index]
        reader = self._legs[expr.leg].figures[expr.index]
        function, value = aggregate.function, reader.value
        columns = self._partials(expr)
        if value is None or function in ("count", "count_distinct"):
            return Sql(n.call("COALESCE", columns[0], n.number(0)) if expr.leg else columns[0], "integer")
        if reader.sortable:
            return Sql(columns[0], value.type, value.scale, ranked=value.ranked)
        count = Sql(columns[0], "integer")
        if (
            value.type in _EXACT
            and function in ("avg", "percentile")
            and len(columns) == 2 + (function != "avg")
        ):
            parts = [self._ratio(value.holding(one)) for one in columns[1:]]
            if function == "avg":
                return self._arithmetic.calculate("divide", parts[0], self._ratio(count))
            return self._interpolate(count.node, Fraction(aggregate.percentile) / 100, *parts)
        if reader.estimate is None or self._dialect.live:
            raise Inexact
        if function == "sum":
            return self._arithmetic.float_sum(columns)
        total = self._arithmetic.float_sum(columns[1:])
        return _Rounded(self._arithmetic.float_quotient(total, self._ratio(count)))

    def _interpolate(self, count: Node, fraction: Fraction, low: Ratio, high: Ratio) -> Ratio:
        calculate = self._arithmetic.calculate
        place = n.multiply(n.subtract(count.copy(), n.number(1)), n.number(fraction.numerator))
        steps = self._ratio(Sql(n.binary(exp.Mod, place, n.number(fraction.denominator)), "integer"))
        weight = Ratio(steps.above, unit=Fraction(1, fraction.denominator))
        return calculate("add", low, calculate("multiply", calculate("subtract", high, low), weight))

    def _calculate(self, expr: Calculate) -> _Value:
        if expr.type in _EXACT:
            sides = [self._exact(expr.left), self._exact(expr.right)]
            if not adds_sums(expr, self._plan.legs):
                result = self._dialect.exact(expr.op, sides[0], sides[1], expr.type)
                return result.holding(self._layers.keep(result.node))
            neither = n.connect(exp.And, [n.is_null(one.copy()) for one in sides])
            first, second = (one.holding(n.call("COALESCE", one.node, n.number(0))) for one in sides)
            result = self._dialect.exact(expr.op, first, second, expr.type)
            return result.holding(self._layers.keep(n.when(n.negate(neither), result.node)))
        left, right = self._value(expr.left), self._value(expr.right)
        if isinstance(left, FloatSum) and expr.op == "divide":
            divisor = right if isinstance(right, FloatSum) else self._ratio(right)
            return _Rounded(self._arithmetic.float_quotient(left, divisor))
        return self._arithmetic.calculate(expr.op, self._ratio(left), self._ratio(right))

    def _across(self, expr: Across) -> _Value:
        keep, partition = self._layers.keep, [self._key(slot).node for slot in expr.partition]
        if expr.function == "rank":
            if expr.operand.type not in NUMERIC:
                raise Inexact
            value = self._shown(expr.operand)
            rank = n.over(n.call("RANK"), partition, [n.ordered(value.copy(), descending=not expr.ascending)])
            return Sql(keep(n.when(n.negate(n.is_null(value.copy())), rank)), "integer")
        value = self._exact(expr.operand)
        if expr.function in ("min", "max"):
            return value.holding(keep(n.over(n.call(expr.function.upper(), value.node), partition)))
        if expr.function == "avg":
            total = value.holding(keep(n.over(n.call("SUM", value.copy()), partition)))
            count = Sql(
                keep(n.over(n.call("COUNT", value.node), [one.copy() for one in partition])), "integer"
            )
            return self._arithmetic.calculate("divide", self._ratio(total), self._ratio(count))
        if expr.function != "running_total":
            raise Inexact
        keys = [self._key(slot).node for slot in self._plan.legs[0].slots]
        return value.holding(keep(running_total(value.node, keys, expr)))

    def _condition(self, expr: Expr) -> Node:
        if not isinstance(expr, Predicate):
            raise Inexact
        op, operands = expr.op, expr.operands
        if op in ("and", "or"):
            return n.connect(exp.And if op == "and" else exp.Or, list(map(self._condition, operands)))
        if op == "not":
            return n.negate(self._condition(operands[0]))
        if op == "is_null":
            return n.is_null(self._shown(operands[0]).copy())
        kinds = {one.type for one in operands}
        if op not in COMPARISONS or not kinds <= NUMERIC or any(isinstance(one, Key) for one in operands):
            raise Inexact
        convert = self._float if "float" in kinds else self._shown
        return n.binary(COMPARISONS[op], *(convert(one).copy() for one in operands))


def running_total(value: Node, keys: Sequence[Node], expr: Across) -> Node:
    """Along the axis; without one, from the highest value down."""
    order = (
        [n.ordered(value.copy(), descending=True)]
        if expr.axis is None
        else [n.ordered(keys[expr.axis].copy())]
    )
    order += [n.ordered(key.copy()) for key in keys if expr.axis is None]
    total = n.over(n.call("SUM", value.copy()), [keys[slot].copy() for slot in expr.partition], order)
    total.set(
        "spec", exp.WindowSpec(kind="ROWS", start="UNBOUNDED", start_side="PRECEDING", end="CURRENT ROW")
    )
    return total if expr.axis is None else n.when(n.negate(n.is_null(keys[expr.axis].copy())), total)


def skipped_counts(leg: CompiledLeg) -> exp.Select:
    """The same counts on their own, for when no group is left to carry them."""
    missing = (n.subtract(*(_column(0, at) for at in reader.columns)) for _, reader in leg.skipped)
    return n.select([n.call("SUM", one) for one in missing], _relation(leg, 0))


def _relation(leg: CompiledLeg, index: int) -> Node:
    query = leg.query.copy()
    query.set(
        "expressions", [n.alias(one, _column(index, at).name) for at, one in enumerate(query.expressions)]
    )
    return n.derived(query, f"g{index}")


def _column(leg: int, index: int) -> Node:
    return n.ref(f"g{leg}c{index}")

"""A leg as a plain GROUP BY, with the engine's own aggregates."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.arguments import aggregated, neighbours
from askproof.engines.sql.compiler import ROW_NUMBER, Compiler
from askproof.engines.sql.dialect import Dialect, Layers, Sql
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import RANK_DIGITS
from askproof.spec.plans import Aggregate, Leg

_SPREADS = {"stddev": "STDDEV_SAMP", "variance": "VAR_SAMP"}


@dataclass(frozen=True, slots=True)
class PlainLeg:
    """`query` lacks its columns and its GROUP BY."""

    query: exp.Select
    keys: list[Sql]
    figures: list[Sql]


def plain_leg(compiler: Compiler, leg: Leg) -> PlainLeg:
    dialect, layers = compiler.dialect, Layers()
    keys = [dialect.settled(compiler.value(key)) for key in leg.keys]
    values = [aggregated(compiler, one) for one in leg.aggregates]
    fans_out = any(join.fans_out for join in leg.rows.joins) and bool(leg.aggregates)
    query = compiler.select([], leg.rows, numbered=(0,) * fans_out)
    if fans_out or any(_needs_windows(dialect, one) for one in leg.aggregates):
        columns = [n.alias(key.node, f"key{at}") for at, key in enumerate(keys)]
        # A metric's filter may pass one child and not another, which DISTINCT would keep as two rows.
        merges = fans_out and len(values) > 1 and any(one.where is not None for one in leg.aggregates)
        columns += [
            n.alias(n.call("MAX", one.node) if merges else one.node, f"value{at}")
            for at, one in enumerate(values)
            if one
        ]
        if fans_out:  # Each of the source's rows counts once in a group, however many children matched.
            columns.append(n.ref(ROW_NUMBER, "t0"))
        if merges:
            places = (*range(1, len(keys) + 1), len(columns))
            query.set("group", exp.Group(expressions=[n.number(at) for at in places]))
        elif fans_out:
            query.set("distinct", exp.Distinct())
        query.set("expressions", columns)
        query = n.select([], n.derived(query))
        keys = [key.holding(n.ref(f"key{at}")) for at, key in enumerate(keys)]
        values = [one and one.holding(n.ref(f"value{at}")) for at, one in enumerate(values)]
    figures = [_figure(dialect, *pair, keys, layers) for pair in zip(leg.aggregates, values, strict=True)]
    for level in layers.levels:
        query.set("expressions", [exp.Star(), *level])
        query = n.select([], n.derived(query))
    return PlainLeg(query, keys, figures)


def _needs_windows(dialect: Dialect, aggregate: Aggregate) -> bool:
    if aggregate.function == "percentile":
        return dialect.percentile(exp.Null(), "0") is None
    return aggregate.function in _SPREADS and not dialect.has_variance


def _figure(
    dialect: Dialect, aggregate: Aggregate, value: Sql | None, keys: Sequence[Sql], layers: Layers
) -> Sql:
    function = aggregate.function
    if value is None or function in ("count", "count_distinct"):
        counted = exp.Star() if value is None else value.node
        distinct = function == "count_distinct"
        return Sql(exp.Count(this=exp.Distinct(expressions=[counted]) if distinct else counted), "integer")
    if function == "sum":
        return tidied(dialect, value.holding(n.call("SUM", value.node)))
    if function in ("min", "max"):
        end = n.call(function.upper(), value.node)
        if aggregate.argument and aggregate.argument.type == "boolean":
            return Sql(n.binary(exp.EQ, end, n.number(1)), "boolean")
        return (
            Sql(n.call("SUBSTR", end, n.number(RANK_DIGITS + 1)), "text")
            if value.ranked
            else value.holding(end)
        )
    if function == "avg":
        return Sql(n.call("AVG", dialect.as_float(value) if dialect.live else value.node), "float")
    number = dialect.as_float(value)
    if function == "percentile":
        native = dialect.percentile(number.copy(), format(aggregate.percentile / 100, "f"))
        return Sql(native or _percentile(number, Fraction(aggregate.percentile) / 100, keys, layers), "float")
    if dialect.has_variance:
        return Sql(n.call(_SPREADS[function], number), "float")
    mean = n.over(n.call("AVG", number.copy()), [key.copy() for key in keys])
    gap = layers.keep(n.subtract(number, mean))
    freedom = n.call("NULLIF", n.subtract(n.call("COUNT", gap.copy()), n.number(1)), n.number(0))
    variance = n.divide(n.call("SUM", n.multiply(gap, gap.copy())), freedom)
    return Sql(n.call("SQRT", variance) if function == "stddev" else variance, "float")


def _percentile(value: Node, fraction: Fraction, keys: Sequence[Sql], layers: Layers) -> Node:
    low, high = neighbours(Sql(value, "float"), fraction, keys, layers)
    place = n.multiply(n.subtract(n.call("COUNT", value.copy()), n.number(1)), n.number(fraction.numerator))
    steps = n.binary(exp.Mod, place, n.number(fraction.denominator))
    return n.add(
        low, n.divide(n.multiply(n.subtract(high, low.copy()), steps), n.number(fraction.denominator))
    )


def tidied(dialect: Dialect, value: Sql) -> Sql:
    """Where decimals are held as floats, equal figures must be made to compare equal."""
    if dialect.has_decimals or value.type != "decimal":
        return value
    return value.holding(n.call("ROUND", value.node, n.number(value.scale)))

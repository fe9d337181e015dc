"""What an aggregate takes from each row, in exact and in readable SQL alike."""

from collections.abc import Sequence
from fractions import Fraction

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import Compiler
from askproof.engines.sql.dialect import Dialect, Layers, Sql
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import Aggregate


def aggregated(compiler: Compiler, aggregate: Aggregate) -> Sql | None:
    """What is aggregated, null where the aggregate's own filter fails; None for a count of all rows."""
    if aggregate.argument is None and aggregate.where is None:
        return None
    dialect = compiler.dialect
    value = compiler.value(aggregate.argument) if aggregate.argument else Sql(n.number(1), "integer")
    if value.type == "boolean":
        digit = n.cast(value.node, "INTEGER")
        value = Sql(digit, "integer", bound=1)
    if aggregate.function not in ("sum", "avg", "stddev", "variance", "count"):
        value = dialect.settled(value)
    if aggregate.function in ("min", "max") and aggregate.argument and value.type == "text":
        value = compiler.settled(aggregate.argument)
    if skips_nan(dialect, aggregate):
        value = value.holding(n.when(n.negate(dialect.is_nan(value.copy()) or exp.false()), value.node))
    if aggregate.where is None:
        return value
    return value.holding(n.when(compiler.value(aggregate.where).node, value.node))


def skips_nan(dialect: Dialect, aggregate: Aggregate) -> bool:
    """NaN has no place in an order, so it counts as no value for a minimum, maximum or percentile."""
    if aggregate.argument is None or aggregate.function not in ("min", "max", "percentile"):
        return False
    return dialect.has_nan(Sql(exp.Null(), aggregate.argument.type))


def neighbours(value: Sql, fraction: Fraction, keys: Sequence[Sql], layers: Layers) -> tuple[Node, Node]:
    """The two neighbours of position (count - 1) × fraction, found with whole numbers alone."""
    keep = layers.keep
    place = keep(n.over(n.call("ROW_NUMBER"), [key.copy() for key in keys], [n.ordered(value.copy())]))
    size = keep(n.over(n.call("COUNT", value.copy()), [key.copy() for key in keys]))
    ours = n.multiply(n.subtract(place, n.number(1)), n.number(fraction.denominator))
    wanted = n.multiply(n.subtract(size, n.number(1)), n.number(fraction.numerator))
    below = n.when(n.binary(exp.LTE, ours.copy(), wanted.copy()), value.copy())
    low = n.call("MAX", below)
    return low, n.call("MIN", n.when(n.binary(exp.GTE, ours, wanted), value.copy()))

"""Reads the SQL-like text of a definition into the typed language. The text itself never runs."""

from collections.abc import Collection
from functools import lru_cache, reduce

import sqlglot
from sqlglot import exp

from askproof.catalog.names import matching
from askproof.catalog.row_expressions import (
    ARITHMETIC,
    DIALECT,
    column_name,
    digits,
    number,
    operands,
    row_filter,
    row_value,
    unsupported,
)
from askproof.spec.errors import ConfigError
from askproof.spec.requests import (
    Aggregation,
    Expression,
    Filter,
    Formula,
    Metric,
)

_AGGREGATES: dict[type, Aggregation] = {
    exp.Sum: "sum",
    exp.Avg: "avg",
    exp.Count: "count",
    exp.Min: "min",
    exp.Max: "max",
    exp.Median: "median",
    exp.Stddev: "stddev",
    exp.StddevSamp: "stddev",
    exp.Variance: "variance",
}


def parse_metric(text: str, aggregation: Aggregation | None, other_metrics: Collection[str]) -> Metric:
    tree = _parse(text)
    if tree.find(exp.AggFunc):
        if aggregation is not None:
            raise ConfigError(f"'{text}' holds an aggregate already, so leave `aggregation` out.")
    elif aggregation is not None:
        return Metric(metric=row_value(tree), aggregation=aggregation)
    elif not any(matching(column_name(column), other_metrics) for column in tree.find_all(exp.Column)):
        raise ConfigError(f"Say how to aggregate '{text}': write sum({text}), or add `aggregation: sum`.")
    parsed = _aggregated(tree, other_metrics)
    if isinstance(parsed, Metric):
        return parsed
    if not isinstance(parsed, Formula):
        raise ConfigError(f"'{text}' only renames another metric; add a synonym to that one instead.")
    return Metric(formula=parsed)


def parse_filter(text: str) -> Filter:
    return row_filter(_parse(text))


def parse_field(text: str) -> str | Expression:
    tree = _parse(text)
    if tree.find(exp.AggFunc):
        raise ConfigError(f"A field has a value in each row, so '{text}' belongs under `metrics`.")
    return row_value(tree)


@lru_cache(maxsize=1024)
def _parse(text: str) -> exp.Expr:
    try:
        trees = sqlglot.parse(text, read=DIALECT)
    except (sqlglot.errors.SqlglotError, RecursionError):
        trees = []
    if len(trees) != 1 or trees[0] is None:
        raise ConfigError(f"Cannot read the expression '{text}'. Put names with spaces in double quotes.")
    return trees[0]


def _aggregated(node: exp.Expr, metrics: Collection[str]) -> str | int | float | Formula | Metric:
    node = node.unnest()
    if type(node) in ARITHMETIC:
        left, right = (_aggregated(side, metrics) for side in operands(node))
        return Formula(op=ARITHMETIC[type(node)], left=left, right=right)
    if isinstance(node, exp.Round):
        return Formula(
            op="round", left=_aggregated(node.this, metrics), right=digits(node.args.get("decimals"))
        )
    if isinstance(node, exp.Coalesce):
        sides = (_aggregated(side, metrics) for side in (node.this, *node.expressions))
        return reduce(lambda left, right: Formula(op="coalesce", left=left, right=right), sides)
    if isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.FLOAT_TYPES):
        # Such a cast is there to avoid whole-number division, which the typed language does not have.
        return _aggregated(node.this, metrics)
    if isinstance(node, exp.Neg) and not node.is_number:
        return Formula(op="subtract", left=0, right=_aggregated(node.this, metrics))
    if isinstance(node, exp.Column):
        if found := matching(column_name(node), metrics):
            return found[0]
        raise ConfigError(f"'{column_name(node)}' stands outside an aggregate, and is not another metric.")
    if isinstance(node, exp.Filter):
        return _aggregate(node.this, row_filter(node.expression.this))
    return _aggregate(node, None) if isinstance(node, exp.AggFunc) else number(node)


def _aggregate(node: exp.Expr, rule: Filter | None) -> Metric:
    if isinstance(node, exp.CountIf):
        counted = row_filter(node.this)
        return Metric(aggregation="count", filter=Filter(all_of=(counted, rule)) if rule else counted)
    if type(node) not in _AGGREGATES or node.expressions:
        raise unsupported(node)
    function, argument = _AGGREGATES[type(node)], node.this
    if argument is None:
        raise unsupported(node)
    if isinstance(argument, exp.Distinct):
        if function != "count" or len(argument.expressions) != 1:
            raise unsupported(node)
        function, argument = "count_distinct", argument.expressions[0]
    if function == "count" and (isinstance(argument, exp.Star) or argument.is_number):
        return Metric(aggregation="count", filter=rule)
    return Metric(metric=row_value(argument), aggregation=function, filter=rule)

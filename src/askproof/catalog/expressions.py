"""Reads the SQL-like text of a metric's definition into the typed language. The text itself never runs."""

from collections.abc import Collection
from functools import lru_cache

import sqlglot
from sqlglot import exp

from askproof.catalog.names import matching
from askproof.spec.errors import ConfigError
from askproof.spec.requests import (
    Aggregation,
    Arithmetic,
    ArithmeticOperator,
    Condition,
    Filter,
    Formula,
    Metric,
    Operator,
    Scalar,
)

_ARITHMETIC: dict[type, ArithmeticOperator] = {
    exp.Add: "add",
    exp.Sub: "subtract",
    exp.Mul: "multiply",
    exp.Div: "divide",
}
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
_COMPARISONS: dict[type, Operator] = {
    exp.EQ: "eq",
    exp.NEQ: "neq",
    exp.GT: "gt",
    exp.GTE: "gte",
    exp.LT: "lt",
    exp.LTE: "lte",
}


def parse_metric(text: str, aggregation: Aggregation | None, other_metrics: Collection[str]) -> Metric:
    tree = _parse(text)
    if tree.find(exp.AggFunc):
        if aggregation is not None:
            raise ConfigError(f"'{text}' holds an aggregate already, so leave `aggregation` out.")
    elif aggregation is not None:
        return Metric(metric=_column(tree), aggregation=aggregation)
    elif not any(matching(_name(column), other_metrics) for column in tree.find_all(exp.Column)):
        raise ConfigError(f"Say how to aggregate '{text}': write sum({text}), or add `aggregation: sum`.")
    parsed = _aggregated(tree, other_metrics)
    if isinstance(parsed, Metric):
        return parsed
    if not isinstance(parsed, Formula):
        raise ConfigError(f"'{text}' only renames another metric; add a synonym to that one instead.")
    return Metric(formula=parsed)


def parse_filter(text: str) -> Filter:
    return _filter(_parse(text))


@lru_cache(maxsize=1024)
def _parse(text: str) -> exp.Expr:
    try:
        trees = sqlglot.parse(text)
    except (sqlglot.errors.SqlglotError, RecursionError):
        trees = []
    if len(trees) != 1 or trees[0] is None:
        raise ConfigError(f"Cannot read the expression '{text}'. Put names with spaces in double quotes.")
    return trees[0]


def _unsupported(node: exp.Expr) -> ConfigError:
    return ConfigError(
        f"A definition cannot use '{node.sql()}'. It may hold fields, numbers, + - * /, aggregates and comparisons."
    )


def _name(column: exp.Column) -> str:
    return ".".join(part.name for part in column.parts)


def _constant(node: exp.Expr) -> Scalar:
    if isinstance(node, exp.Boolean):
        return bool(node.this)
    if isinstance(node, exp.Cast) and node.to.is_type("date", "timestamp") and node.this.is_string:
        return node.name
    if node.is_string:
        return node.name
    if node.is_number:
        number = node.to_py()
        return number if isinstance(number, int) else float(number)
    raise _unsupported(node)


def _number(node: exp.Expr) -> int | float:
    number = _constant(node)
    if isinstance(number, str | bool):
        raise _unsupported(node)
    return number


def _operands(node: exp.Expr) -> tuple[exp.Expr, exp.Expr]:
    right = node.expression.unnest()
    # Division gives null on zero anyway, which is all that NULLIF(x, 0) is there for.
    if isinstance(node, exp.Div) and isinstance(right, exp.Nullif) and right.expression.name == "0":
        right = right.this
    return node.this, right


def _row_value(node: exp.Expr) -> str | int | float | Arithmetic:
    node = node.unnest()
    if isinstance(node, exp.Column):
        return _name(node)
    if type(node) in _ARITHMETIC:
        left, right = map(_row_value, _operands(node))
        return Arithmetic(op=_ARITHMETIC[type(node)], left=left, right=right)
    if isinstance(node, exp.Neg) and not node.is_number:
        return Arithmetic(op="subtract", left=0, right=_row_value(node.this))
    return _number(node)


def _column(node: exp.Expr) -> str | Arithmetic:
    value = _row_value(node)
    if not isinstance(value, str | Arithmetic):
        raise _unsupported(node)
    return value


def _aggregated(node: exp.Expr, metrics: Collection[str]) -> str | int | float | Formula | Metric:
    node = node.unnest()
    if type(node) in _ARITHMETIC:
        left, right = (_aggregated(side, metrics) for side in _operands(node))
        return Formula(op=_ARITHMETIC[type(node)], left=left, right=right)
    if isinstance(node, exp.Column):
        if found := matching(_name(node), metrics):
            return found[0]
        raise ConfigError(f"'{_name(node)}' stands outside an aggregate, and is not another metric.")
    if isinstance(node, exp.Filter):
        return _aggregate(node.this, _filter(node.expression.this))
    return _aggregate(node, None) if isinstance(node, exp.AggFunc) else _number(node)


def _aggregate(node: exp.Expr, rule: Filter | None) -> Metric:
    if type(node) not in _AGGREGATES or node.expressions:
        raise _unsupported(node)
    function, argument = _AGGREGATES[type(node)], node.this
    if argument is None:
        raise _unsupported(node)
    if isinstance(argument, exp.Distinct):
        if function != "count" or len(argument.expressions) != 1:
            raise _unsupported(node)
        function, argument = "count_distinct", argument.expressions[0]
    if function == "count" and (isinstance(argument, exp.Star) or argument.is_number):
        return Metric(aggregation="count", filter=rule)
    return Metric(metric=_column(argument), aggregation=function, filter=rule)


def _filter(node: exp.Expr) -> Filter:
    node = node.unnest()
    if isinstance(node, exp.And):
        return Filter(all_of=(_filter(node.this), _filter(node.expression)))
    if isinstance(node, exp.Or):
        return Filter(any_of=(_filter(node.this), _filter(node.expression)))
    if isinstance(node, exp.Not):
        return Filter(negated=_filter(node.this))
    rule = Filter(conditions=(_condition(node),))
    return Filter(negated=rule) if node.args.get("negate") else rule


def _condition(node: exp.Expr) -> Condition:
    if isinstance(node, exp.Column):
        return Condition(column=_name(node), value=True)
    if isinstance(node, exp.Is) and isinstance(node.expression, exp.Null):
        return Condition(column=_column(node.this), op="is_null")
    if isinstance(node, exp.In) and node.expressions:
        return Condition(column=_column(node.this), op="in", values=tuple(map(_constant, node.expressions)))
    if isinstance(node, exp.Between):
        ends = (_constant(node.args["low"]), _constant(node.args["high"]))
        return Condition(column=_column(node.this), op="between", values=ends)
    if type(node) not in _COMPARISONS:
        raise _unsupported(node)
    column, op = _column(node.this), _COMPARISONS[type(node)]
    if node.expression.find(exp.Column):
        return Condition(column=column, op=op, other_column=_column(node.expression))
    return Condition(column=column, op=op, value=_constant(node.expression))

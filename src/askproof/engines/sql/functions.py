"""Compiles row functions and choices, so that every engine gives the same value."""

from collections.abc import Sequence
from decimal import Decimal
from functools import reduce
from itertools import islice

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Dialect, Sql
from askproof.engines.sql.nodes import Node
from askproof.spec.errors import Rejected
from askproof.spec.plans import Apply, Constant
from askproof.spec.values import Type

_MAX_COPIED_NODES = 5_000
# From here on, every float is a whole number.
_WHOLE_FLOATS = 2.0**52


def choose(dialect: Dialect, tests: Sequence[Sql], results: Sequence[Sql], kind: Type) -> Sql:
    nodes, result = _as_one_type(dialect, results, kind)
    steps = [exp.If(this=test.node, true=node) for test, node in zip(tests, nodes, strict=False)]
    return _computed(
        dialect, result.holding(exp.Case(ifs=steps, default=next(iter(nodes[len(tests) :]), None)))
    )


# The column in which the compiler gives each tag of a row.
TAG = "askproof_tag"


def apply(dialect: Dialect, expr: Apply, values: Sequence[Sql]) -> Sql:
    return _computed(dialect, _apply(dialect, expr, values))


def _apply(dialect: Dialect, expr: Apply, values: Sequence[Sql]) -> Sql:
    first, nodes = values[0], [one.node for one in values]
    match expr.function:
        case "coalesce":
            nodes, result = _as_one_type(dialect, values, expr.type)
            return result.holding(n.call("COALESCE", *nodes))
        case "abs":
            return first.holding(n.call("ABS", first.node))
        case "round":
            digits = int(expr.option or 0)
            return (
                _round_float(dialect, first, digits)
                if first.type == "float"
                else dialect.round(first, digits)
            )
        case "floor":
            return Sql(dialect.floor(dialect.settled(first).node), first.type, 0, first.bound + 1)
        case "remainder":
            return Sql(n.binary(exp.Mod, *nodes), "integer", bound=values[1].bound)
        case "float":
            return Sql(
                dialect.read_float(first.node) if first.type == "text" else dialect.as_float(first), "float"
            )
        case "decimal":
            return dialect.read_decimal(first.node, int(expr.option or 0))
        case "integer":
            return _integer(dialect, first)
        case "text":
            return Sql(dialect.as_text(first), "text")
        case "match":
            return Sql(dialect.match(first.node, str(expr.option)), "text")
        case "trim":
            return Sql(n.call("LTRIM", n.call("RTRIM", first.node, n.string(" ")), n.string(" ")), "text")
        case "tag":
            return Sql(n.ref(TAG, "tags"), "text")
        case "lower":
            return Sql(n.call("LOWER", first.node), "text")
        case "replace":
            return Sql(n.call("REPLACE", *nodes), "text")
        case "concat":
            return Sql(
                exp.Paren(this=reduce(lambda left, right: n.binary(exp.DPipe, left, right), nodes)), "text"
            )
        case "make_date":
            return Sql(_make_date(dialect, *values), "date")
        case "microseconds":
            moment = dialect.as_timestamp(first.node) if first.type == "date" else first.node
            return Sql(dialect.microseconds(moment), "integer", bound=3e17)
        case "instant":
            return Sql(dialect.instant(first.node), "timestamptz")
        case "lookup":
            steps = [
                exp.If(this=key, true=value) for key, value in zip(nodes[1::2], nodes[2::2], strict=True)
            ]
            bound = max(one.bound for one in values[2::2])
            return Sql(exp.Case(this=first.node, ifs=steps), expr.type, bound=bound)


def _computed(dialect: Dialect, value: Sql) -> Sql:
    return value.holding(dialect.computed_text(value.node)) if value.type == "text" else value


def _as_one_type(dialect: Dialect, values: Sequence[Sql], kind: Type) -> tuple[list[Node], Sql]:
    """The values in one type, and that type's scale and bound."""
    scale = max(one.scale for one in values) if kind == "decimal" else 0

    def convert(value: Sql) -> Node:
        if value.type == kind:
            return value.node
        if kind == "decimal":
            zero = dialect.constant(Constant(Decimal(0).scaleb(-max(scale, 1)), kind))
            return dialect.exact("add", value, zero, kind).node
        return dialect.as_float(value) if kind == "float" else dialect.as_timestamp(value.node)

    return list(map(convert, values)), Sql(exp.Null(), kind, scale, max(one.bound for one in values))


def _copy(value: Sql) -> Node:
    if next(islice(value.node.walk(), _MAX_COPIED_NODES, None), None) is not None:
        raise Rejected("An expression nests too many roundings and conversions.", code="request_too_large")
    return value.copy()


def _float(dialect: Dialect, value: float) -> Node:
    return dialect.constant(Constant(float(value), "float")).node


def _round_float(dialect: Dialect, value: Sql, digits: int) -> Sql:
    """Halves go away from zero. Engines' own ROUND functions disagree on floats."""
    unit, size = _float(dialect, 10**digits), n.call("ABS", _copy(value))
    steps = dialect.floor(n.add(n.multiply(size.copy(), unit.copy()), _float(dialect, 0.5)))
    sign = n.when(n.binary(exp.LT, value.copy(), n.number(0)), _float(dialect, -1), _float(dialect, 1))
    # Adding zero turns -0.0 into 0.0.
    nearest = n.add(n.divide(n.multiply(sign, steps), unit), _float(dialect, 0))
    has_fraction = n.binary(exp.LT, size, _float(dialect, _WHOLE_FLOATS / 10**digits))
    return Sql(n.when(has_fraction, nearest, value.node), "float")


def _integer(dialect: Dialect, value: Sql) -> Sql:
    """Of digits, a truth value, or a number that is whole already."""
    if value.type == "boolean":
        return Sql(n.cast(value.node, "INTEGER"), "integer", bound=1)
    if value.type == "text":
        return Sql(n.cast(value.node, "BIGINT"), "integer", bound=1e9)
    if value.type == "decimal":
        return Sql(n.cast(value.node, "BIGINT"), "integer", bound=value.bound)
    fits = n.binary(exp.LTE, n.call("ABS", _copy(value)), _float(dialect, 2 * _WHOLE_FLOATS))
    return Sql(n.when(fits, n.cast(value.node, "BIGINT")), "integer", bound=2 * _WHOLE_FLOATS)


def _make_date(dialect: Dialect, year: Sql, month: Sql, day: Sql) -> Node:
    def up_to(value: Sql, high: Node) -> Node:
        return exp.Between(this=n.wrap(_copy(value)), low=n.number(1), high=high)

    def divides(size: int) -> Node:
        return n.binary(exp.EQ, n.binary(exp.Mod, year.copy(), n.number(size)), n.number(0))

    tests = [up_to(year, n.number(9999)), up_to(month, n.number(12))]
    if day.node != n.number(1):
        leap = n.connect(exp.Or, [divides(400), n.connect(exp.And, [divides(4), n.negate(divides(100))])])
        lengths = {2: n.when(leap, n.number(29), n.number(28))} | {one: n.number(30) for one in (4, 6, 9, 11)}
        steps = [exp.If(this=n.number(one), true=length) for one, length in lengths.items()]
        tests.append(up_to(day, exp.Case(this=month.copy(), ifs=steps, default=n.number(31))))
    return n.when(n.connect(exp.And, tests), dialect.make_date(year.node, month.node, day.node))

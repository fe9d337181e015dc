"""Reads SQL-like values and conditions of one row into the typed language."""

import re
from collections.abc import Collection
from typing import get_args

from sqlglot import exp

from askproof.spec.errors import ConfigError
from askproof.spec.requests import (
    Arithmetic,
    ArithmeticOperator,
    Call,
    Case,
    Condition,
    DatePart,
    Expression,
    Filter,
    Function,
    Operand,
    Operator,
    Scalar,
    Text,
    TimeUnit,
    When,
)

DIALECT = "duckdb"
ARITHMETIC: dict[type, ArithmeticOperator] = {
    exp.Add: "add",
    exp.Sub: "subtract",
    exp.Mul: "multiply",
    exp.Div: "divide",
}
_COMPARISONS: dict[type, Operator] = {
    exp.EQ: "eq",
    exp.NEQ: "neq",
    exp.GT: "gt",
    exp.GTE: "gte",
    exp.LT: "lt",
    exp.LTE: "lte",
}
_MIRRORED: dict[Operator, Operator] = {"gt": "lt", "gte": "lte", "lt": "gt", "lte": "gte"}
_FUNCTIONS: dict[type, Function] = {
    exp.Coalesce: "coalesce",
    exp.Abs: "abs",
    exp.Floor: "floor",
    exp.Ceil: "ceil",
    exp.Trim: "trim",
    exp.Replace: "replace",
    exp.DPipe: "concat",
    exp.Date: "date",
    exp.TsOrDsToDate: "date",
    exp.DateFromParts: "make_date",
    exp.CurrentDate: "today",
    exp.UnixToTime: "from_unix",
    exp.Year: "year_number",
    exp.Quarter: "quarter_of_year",
    exp.Month: "month_of_year",
    exp.Day: "day_of_month",
    exp.DayOfMonth: "day_of_month",
    exp.DayOfWeekIso: "weekday",
    exp.Hour: "hour",
}
# The arguments that those functions may have, in order. Any other would change what they mean.
_ARGUMENTS = ("this", "expression", "replacement", "year", "month", "day")
_PARTS: dict[str, DatePart] = {
    "year": "year_number",
    "quarter": "quarter_of_year",
    "month": "month_of_year",
    "day": "day_of_month",
    "isodow": "weekday",
    "dayofweekiso": "weekday",
    "hour": "hour",
}
_UNITS: dict[str, TimeUnit] = {name: unit for unit in get_args(TimeUnit) for name in (unit, f"{unit}s")}


def unsupported(node: exp.Expr) -> ConfigError:
    return ConfigError(
        f"A definition cannot use '{node.sql(DIALECT)}'. It may hold fields, constants, + - * /, comparisons, CASE, "
        "COALESCE, CAST, ROUND, date parts and differences, and in a metric, aggregates."
    )


def column_name(column: exp.Column) -> str:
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
    raise unsupported(node)


def number(node: exp.Expr) -> int | float:
    value = _constant(node)
    if isinstance(value, str | bool):
        raise unsupported(node)
    return value


def operands(node: exp.Expr) -> tuple[exp.Expr, exp.Expr]:
    right = node.expression.unnest()
    # Division gives null on zero anyway, which is all that NULLIF(x, 0) is there for.
    if isinstance(node, exp.Div) and isinstance(right, exp.Nullif) and right.expression.name == "0":
        right = right.this
    return node.this, right


def row_value(node: exp.Expr) -> str | Expression:
    """A value that is more than a constant."""
    value = _operand(node)
    if not isinstance(value, str | Expression):
        raise unsupported(node)
    return value


def _operand(node: exp.Expr) -> Operand:
    node = node.unnest()
    if isinstance(node, exp.Column):
        return column_name(node)
    if isinstance(node, exp.Literal | exp.Boolean) or node.is_number:
        value = _constant(node)
        return Text(text=value) if isinstance(value, str) else value
    if type(node) in ARITHMETIC:
        left, right = map(_term, operands(node))
        return Arithmetic(op=ARITHMETIC[type(node)], left=left, right=right)
    if isinstance(node, exp.Neg):
        return Arithmetic(op="subtract", left=0, right=_term(node.this))
    if isinstance(node, exp.Predicate | exp.Connector | exp.Not):
        rule = row_filter(node)
        return Case(case=(When(when=rule, then=True), When(when=Filter(negated=rule), then=False)))
    return _choice(node) or _date_call(node) or _call(node)


def _term(node: exp.Expr) -> str | int | float | Expression:
    value = _operand(node)
    if isinstance(value, bool | Text):
        raise unsupported(node)
    return value


def _result(node: exp.Expr | None) -> Operand | None:
    return None if node is None or isinstance(node.unnest(), exp.Null) else _operand(node)


def _choice(node: exp.Expr) -> Case | None:
    match node:
        case exp.Case():
            steps = (
                When(
                    when=_comparison(node.this, "eq", one.this) if node.this else row_filter(one.this),
                    then=_result(one.args["true"]),
                )
                for one in node.args["ifs"]
            )
            return Case(case=tuple(steps), otherwise=_result(node.args.get("default")))
        case exp.If():
            step = When(when=row_filter(node.this), then=_result(node.args["true"]))
            return Case(case=(step,), otherwise=_result(node.args.get("false")))
        case exp.Nullif():
            step = When(when=_comparison(node.this, "eq", node.expression), then=None)
            return Case(case=(step,), otherwise=_operand(node.this))
        case exp.Least() | exp.Greatest() if len(node.expressions) == 1:
            first, second = node.this, node.expressions[0]
            beats = _comparison(second, "lt" if isinstance(node, exp.Least) else "gt", first)
            either = _of("coalesce", _operand(first), _operand(second))
            return Case(case=(When(when=beats, then=_operand(second)),), otherwise=either)
    return None


def _of(function: Function, *values: Operand) -> Call:
    return Call(function=function, of=values)


def _unit(node: exp.Expr, given: exp.Expr | None) -> TimeUnit:
    name = given.name.lower() if given else "day"
    if name not in _UNITS:
        raise unsupported(node)
    return _UNITS[name]


def _date_call(node: exp.Expr) -> Expression | None:
    match node:
        case exp.Extract():
            return _part(node, node.this.name.lower(), node.expression)
        case exp.Anonymous() if node.name.lower() == "date_part" and len(node.expressions) == 2:
            return _part(node, node.expressions[0].name.lower(), node.expressions[1])
        case exp.DayOfWeek():
            return _part(node, "dow", node.this)
        case exp.Anonymous() if node.name.lower() == "elapsed" and len(node.expressions) == 3:
            unit, *ends = node.expressions
            return Call(function="date_diff", of=tuple(map(_operand, ends)), unit=_unit(node, unit))
        case exp.DateDiff():
            of = (_operand(node.expression), _operand(node.this))
            return Call(function="calendar_diff", of=of, unit=_unit(node, node.args.get("unit")))
        case exp.DateTrunc() | exp.TimestampTrunc():
            return _period_start(node, _unit(node, node.args.get("unit")), _operand(node.this))
    return None


def _part(node: exp.Expr, name: str, of: exp.Expr) -> Expression:
    if name in ("dow", "dayofweek"):
        weekday = _of("weekday", _operand(of))
        sunday = Filter(conditions=(Condition(column=weekday, value=7),))
        return Case(case=(When(when=sunday, then=0),), otherwise=weekday)
    if name not in _PARTS:
        raise unsupported(node)
    return _of(_PARTS[name], _operand(of))


def _period_start(node: exp.Expr, unit: TimeUnit, date: Operand) -> Call:
    if unit == "day":
        return _of("date", date)
    last_month = Arithmetic(op="multiply", left=_of("quarter_of_year", date), right=3)
    months: dict[str, Operand] = {
        "year": 1,
        "quarter": Arithmetic(op="subtract", left=last_month, right=2),
        "month": _of("month_of_year", date),
    }
    if unit not in months:
        raise unsupported(node)
    return _of("make_date", _of("year_number", date), months[unit])


def _call(node: exp.Expr) -> Call:
    if isinstance(node, exp.Cast):
        return _cast(node)
    if isinstance(node, exp.Round):
        return Call(function="round", of=(_operand(node.this),), digits=digits(node.args.get("decimals")))
    if isinstance(node, exp.Concat):
        # Unlike ||, CONCAT passes over nulls.
        return _of("concat", *(_or_empty(_operand(one)) for one in node.expressions))
    given = {key for key, value in node.args.items() if isinstance(value, exp.Expr)}
    plain_trim = not isinstance(node, exp.Trim) or not (node.args.get("position") or node.expression)
    if type(node) not in _FUNCTIONS or not given <= set(_ARGUMENTS) or not plain_trim:
        raise unsupported(node)
    arguments = [*(node.args[key] for key in _ARGUMENTS if key in given), *node.expressions]
    return _of(_FUNCTIONS[type(node)], *map(_operand, arguments))


def _or_empty(value: Operand) -> Operand:
    return value if isinstance(value, Text) else _of("coalesce", _of("text", value), Text(text=""))


def digits(node: exp.Expr | None) -> int:
    if node is None:
        return 0
    if not (node.name.isdigit() and node.is_number and 0 <= node.to_py() <= 12):
        raise ConfigError(f"A number can be rounded to between 0 and 12 decimals, not {node.sql(DIALECT)}.")
    return int(node.name)


def _cast(node: exp.Cast) -> Call:
    value, to = _operand(node.this), node.to
    if to.is_type("decimal"):
        scale = to.expressions[1].this if len(to.expressions) == 2 else None
        return Call(function="number", of=(value,), digits=digits(scale))
    kinds: tuple[tuple[Function, Collection[object]], ...] = (
        ("integer", exp.DataType.INTEGER_TYPES),
        ("number", exp.DataType.FLOAT_TYPES),
        ("text", exp.DataType.TEXT_TYPES),
        ("date", (exp.DataType.Type.DATE,)),
    )
    for function, types in kinds:
        if to.this in types:
            return _of(function, value)
    raise unsupported(node)


def row_filter(node: exp.Expr) -> Filter:
    node = node.unnest()
    if isinstance(node, exp.And):
        return Filter(all_of=(row_filter(node.this), row_filter(node.expression)))
    if isinstance(node, exp.Or):
        return Filter(any_of=(row_filter(node.this), row_filter(node.expression)))
    if isinstance(node, exp.Not):
        return Filter(negated=row_filter(node.this))
    if type(node) in _COMPARISONS:
        return _comparison(node.this, _COMPARISONS[type(node)], node.expression)
    rule = Filter(conditions=(_condition(node),))
    return Filter(negated=rule) if node.args.get("negate") else rule


def _is_constant(node: exp.Expr) -> bool:
    return node.find(exp.Column, exp.CurrentDate) is None


def _comparison(left: exp.Expr, op: Operator, right: exp.Expr) -> Filter:
    if _is_constant(left):
        left, op, right = right, _MIRRORED.get(op, op), left
    if _is_constant(right) and type(right.unnest()) not in ARITHMETIC:
        return Filter(conditions=(Condition(column=row_value(left), op=op, value=_constant(right.unnest())),))
    return Filter(conditions=(Condition(column=row_value(left), op=op, other_column=row_value(right)),))


def _condition(node: exp.Expr) -> Condition:
    match node:
        case exp.Column() | exp.Coalesce():
            return Condition(column=row_value(node), value=True)
        case exp.Is() if isinstance(node.expression, exp.Null):
            return Condition(column=row_value(node.this), op="is_null")
        case exp.Is() if isinstance(node.expression, exp.Boolean):
            wanted = bool(node.expression.this)
            return Condition(column=_of("coalesce", _operand(node.this), not wanted), value=wanted)
        case exp.In() if node.expressions:
            values = tuple(map(_constant, node.expressions))
            return Condition(column=row_value(node.this), op="in", values=values)
        case exp.Between():
            ends = (_constant(node.args["low"]), _constant(node.args["high"]))
            return Condition(column=row_value(node.this), op="between", values=ends)
        case exp.NullSafeNEQ() if node.expression.is_number or node.expression.name.strip():
            value = _constant(node.expression)
            return Condition(column=row_value(node.this), op="neq", value=value, keep_blanks=True)
        case exp.Like() | exp.ILike() if found := re.fullmatch(
            "(%?)([^%_]+)(%?)", str(_constant(node.expression))
        ):
            ops: tuple[Operator, ...] = ("eq", "starts_with", "ends_with", "contains")
            op = ops[2 * len(found[1]) + len(found[3])]
            return Condition(column=row_value(node.this), op=op, value=found[2])
    raise unsupported(node)

"""The SQL dialect for typed queries on Trino."""

import math
import re
from collections.abc import Mapping
from decimal import Decimal
from types import MappingProxyType

from sqlglot import exp

from askproof.engines.remote.dialect import RemoteDialect
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import ARITHMETIC, FloatRange, Sql
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import Ranking
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Constant
from askproof.spec.requests import DatePart
from askproof.spec.values import Type, Value

CHANGED = "askproof: the data changed between two passes"
_PARTS = {
    "weekday": "DAY_OF_WEEK",
    "day_of_month": "DAY",
    "month_of_year": "MONTH",
    "quarter_of_year": "QUARTER",
    "year_number": "YEAR",
    "hour": "HOUR",
}
_TYPES: dict[str, Type] = {
    **dict.fromkeys(("tinyint", "smallint", "integer", "bigint"), "integer"),
    **dict.fromkeys(("real", "double", "number"), "float"),
    **dict.fromkeys(("varchar", "char"), "text"),
    **dict.fromkeys(("array", "map", "row"), "nested"),
    "decimal": "decimal",
    "boolean": "boolean",
    "date": "date",
    "timestamp": "timestamp",
    "time": "time",
    "varbinary": "binary",
}


def logical_type(declared: str) -> Type | None:
    name = re.split(r"[( ]", declared)[0]
    if declared.endswith(" with time zone"):
        return "timestamptz" if name == "timestamp" else None
    return _TYPES.get(name)


class TrinoDialect(RemoteDialect):
    name = "trino"
    finishes_groups = True
    type_names: Mapping[Type, str] = MappingProxyType(
        {
            "float": "DOUBLE",
            "date": "DATE",
            "timestamp": "TIMESTAMP(6)",
            "timestamptz": "TIMESTAMP(6) WITH TIME ZONE",
            "time": "TIME(6)",
        }
    )
    sum_type = "DECIMAL(19, 0)"

    def column(self, node: Node, column: Column) -> Sql:
        stored = self._stored(column)
        declared = stored.declared
        if declared == "real":  # By its shortest spelling, so that 19.99 stays 19.99.
            spelled = n.cast(n.call("FORMAT", n.string("%s"), node.copy()), "DOUBLE")
            node = n.when(n.negate(n.is_null(node)), spelled)
        elif declared == "number":
            node = n.cast(node, "DOUBLE")
        elif declared == "json":
            node = n.call("JSON_FORMAT", node)
        elif declared.startswith("char"):
            node = n.call("RTRIM", n.cast(node, "VARCHAR"), n.string(" "))
        elif stored.type == "text" and not declared.startswith("varchar"):
            node = n.cast(node, "VARCHAR")
        elif re.match(r"time(stamp)?\(([7-9]|1\d)\)", declared):
            # A cast would round, and could carry a time into the next day.
            node = n.call("AT_TIMEZONE", node, n.string("UTC")) if stored.type == "timestamptz" else node
            cut = n.call("REGEXP_REPLACE", n.cast(node, "VARCHAR"), n.string(r"(\.\d{6})\d+"), n.string("$1"))
            node = n.cast(cut, self.type_names[stored.type])
        return Sql(node, stored.type, stored.scale)

    def ranking(self, column: Column) -> Ranking | None:
        if not self._stored(column).declared.startswith("interval"):
            return None

        def digits(text: Node) -> Node:
            # Written as `30 02:00:00.000` or `1-6`, so the digits are in order once months have two.
            padded = n.call("REGEXP_REPLACE", text, n.string(r"(\d)-(\d)$"), n.string("$1-0$2"))
            return n.call("REGEXP_REPLACE", padded, n.string(r"(?<=\d)\D"), n.string(""))

        return Ranking(length=digits, form=r"-?\d+( \d\d:\d\d:\d\d\.\d{3}|-\d\d?)", example="30 00:00:00.000")

    def constant(self, constant: Constant) -> Sql:
        value = super().constant(constant)
        if constant.type == "decimal" or value.bound >= 2**63:
            digits = format(Decimal(constant.value), "f")
            precision = max(len(digits.lstrip("-0").replace(".", "")), 1)
            return value.holding(n.cast(n.string(digits), f"DECIMAL({precision}, {value.scale})"))
        return value

    def exact(self, op: str, left: Sql, right: Sql, kind: Type) -> Sql:
        scale = left.scale + right.scale if op == "multiply" else max(left.scale, right.scale)
        bound = math.inf if max(left.bound, right.bound) >= 2**63 else 0
        first = left.node
        if kind == "integer":
            first = n.cast(first, "DECIMAL(38, 0)" if self._wide or bound else "BIGINT")
        return Sql(ARITHMETIC[op](first, right.node), kind, scale, bound)

    def settled(self, value: Sql) -> Sql:
        # Trino sorts -0.0 before 0.0.
        return value.holding(n.add(value.node, self.float_constant(0))) if value.type == "float" else value

    def is_nan(self, node: Node) -> Node:
        return n.call("IS_NAN", node)

    def floats_equal(self, left: Node, right: Node) -> Node:
        if not (left.find(exp.Column) and right.find(exp.Column)):
            return super().floats_equal(left, right)
        both_nan = n.connect(exp.And, [n.call("IS_NAN", left.copy()), n.call("IS_NAN", right.copy())])
        return exp.Paren(this=n.connect(exp.Or, [n.binary(exp.EQ, left, right), both_nan]))

    def days_between(self, later: Node, earlier: Node) -> Node:
        return n.call("DATE_DIFF", n.string("day"), n.cast(earlier, "DATE"), n.cast(later, "DATE"))

    def make_date(self, year: Node, month: Node, day: Node) -> Node:
        date = n.cast(n.string("2000-01-01"), "DATE")
        for unit, part, first in (("year", year, 2000), ("month", month, 1), ("day", day, 1)):
            date = n.call(
                "DATE_ADD", n.string(unit), n.cast(n.subtract(part, n.number(first)), "BIGINT"), date
            )
        return date

    def microseconds(self, timestamp: Node) -> Node:
        # DATE_DIFF stops at milliseconds, so the fraction is read from the text.
        moment, start = self.as_timestamp(timestamp), self.as_timestamp(n.string("1970-01-01"))
        second = n.call("DATE_TRUNC", n.string("second"), moment.copy())
        seconds = n.call("DATE_DIFF", n.string("second"), start, second)
        fraction = n.cast(n.call("SUBSTR", n.cast(moment, "VARCHAR"), n.number(-6)), "BIGINT")
        return n.add(n.multiply(seconds, n.number(10**6)), fraction)

    def instant(self, microseconds: Node) -> Node:
        moment = n.call("FROM_UNIXTIME_NANOS", n.multiply(microseconds, n.number(1000)))
        return n.cast(moment, self.type_names["timestamptz"])

    def local(self, instant: Node, zone: str) -> Node:
        return self.as_timestamp(n.call("AT_TIMEZONE", instant, n.string(zone)))

    def _add_months(self, node: Node, months: int) -> Node:
        return n.call("DATE_ADD", n.string("month"), n.number(months), node)

    def extract(self, node: Node, part: DatePart) -> Node:
        return n.call(_PARTS[part], self.as_timestamp(node))

    def text_test(self, op: str, node: Node, lowered: str) -> Node:
        node = n.call("LOWER", node)
        if op == "contains":
            return n.binary(exp.GT, n.call("STRPOS", node, n.string(lowered)), n.number(0))
        if op == "ends_with":
            node, lowered = n.call("REVERSE", node), lowered[::-1]
        return n.call("STARTS_WITH", node, n.string(lowered))

    def correlates(self, keys: int) -> bool:
        # Trino's IN cannot compare rows that hold a null.
        return keys > 1

    def _within(self, value: Sql, extent: FloatRange) -> tuple[Sql, FloatRange]:
        """Most connectors have no snapshot, so there is room for more rows, and a stray value is an error."""
        extent = FloatRange(extent.top + 1, max(extent.bottom - 1, -1074), extent.count + 6)
        size = n.call("NULLIF", n.call("ABS", value.copy()), self.float_constant(0))
        least = math.ldexp(1.0, extent.bottom + 52) if extent.bottom > -1074 else 0
        ends = (self.float_constant(one) for one in (least, math.ldexp(1.0, min(extent.top, 1023))))
        inside = exp.Between(this=size, low=next(ends), high=next(ends))
        stray = n.connect(exp.And, [self.is_finite(value.copy()), n.negate(exp.Paren(this=inside))])
        return value.holding(n.when(stray, n.call("FAIL", n.string(CHANGED)), value.node)), extent

    def _exact_number(self, value: Sql, cell: Value) -> Value:
        if isinstance(cell, Decimal) and cell.is_finite() and -int(cell.as_tuple().exponent) < value.scale:
            message = f"Trino rounded a result that needs {value.scale} decimal places, so it is not exact."
            raise Rejected(message, code="unsupported_operation")
        return super()._exact_number(value, cell)

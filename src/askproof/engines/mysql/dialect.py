"""The SQL dialect for typed queries on MySQL."""

import math
import re
import sys
from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from types import MappingProxyType

from sqlglot import exp

from askproof.engines.mysql.catalog import MysqlColumn
from askproof.engines.mysql.rewrites import COLLATION, REAL_DATE, for_mysql, is_real_date
from askproof.engines.mysql.zones import offsets
from askproof.engines.remote.dialect import RemoteDialect
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import ARITHMETIC, Decoder, Sql
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import Ranking
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Constant
from askproof.spec.requests import DatePart, Grain
from askproof.spec.values import Type, Value

# A flag is multiplied by this, so that a value such as 2 fails the statement instead of counting as true.
FLAG_FACTOR = 2**63 - 25
_PARTS = {
    "day_of_month": "DAYOFMONTH",
    "month_of_year": "MONTH",
    "quarter_of_year": "QUARTER",
    "year_number": "YEAR",
    "hour": "HOUR",
}
_MAX_SCALE = 30
_NO_LIMIT = 2**63 - 1
_SECONDS_BEFORE_1970 = 62_167_219_200


class MysqlDialect(RemoteDialect):
    name = "mysql"
    type_names: Mapping[Type, str] = MappingProxyType(
        {
            "float": "DOUBLE",
            "date": "DATE",
            "timestamp": "DATETIME(6)",
            "timestamptz": "DATETIME(6)",
            "time": "TIME(6)",
        }
    )
    is_mariadb = False
    _has_infinities = False

    def text(self, tree: Node, *, pretty: bool = False) -> str:
        return super().text(for_mysql(tree), pretty=pretty)

    def column(self, node: Node, column: Column) -> Sql:
        stored = self._stored(column)
        assert isinstance(stored, MysqlColumn)
        declared, kind = stored.declared, stored.type
        if kind == "text":
            is_plain = stored.collation.startswith("utf8mb4") and not declared.startswith(("enum", "set"))
            node = self.computed_text(node if is_plain else n.cast(node, "CHAR"))
            if not declared.startswith(("enum", "set")):
                node.meta[COLLATION] = stored.collation
        elif kind == "boolean":
            checked = node if declared == "bit(1)" else n.multiply(node, n.number(FLAG_FACTOR))
            node = n.binary(exp.NEQ, checked, n.number(0))
        elif kind in ("date", "timestamp", "timestamptz"):
            node = n.when(is_real_date(node.copy()), node)
            node.meta[REAL_DATE] = True
        elif kind == "float" and declared != "double":
            node = _by_shortest_spelling(node) if declared.startswith("float") else n.cast(node, "DOUBLE")
        elif declared.startswith(("bit", "year")):
            node = n.cast(node, "UNSIGNED")
        return Sql(node, kind, stored.scale)

    def ranking(self, column: Column) -> Ranking | None:
        return Ranking(labels) if (labels := self._stored(column).labels) else None

    def computed_text(self, node: Node) -> Node:
        # Unlike utf8mb4_bin, these do not ignore spaces at the end.
        collation = "utf8mb4_nopad_bin" if self.is_mariadb else "utf8mb4_0900_bin"
        return exp.Collate(this=n.wrap(node), expression=n.word(collation))

    def constant(self, constant: Constant) -> Sql:
        value, kind = constant.value, constant.type
        if kind == "float":
            return Sql(self._float(float(value)), kind)
        if kind == "binary":
            return Sql(n.call("UNHEX", n.string(value.hex())), kind)
        if kind == "timestamptz":
            constant = Constant(value.astimezone(UTC).replace(tzinfo=None), kind)
        return super().constant(constant)

    def _float(self, value: float) -> Node:
        """MySQL has no NaN or infinity. NaN marks what must fail, and an infinity is the largest float."""
        if math.isnan(value):
            return n.call("EXP", n.add(n.number(999), n.call("RAND")))
        self._has_infinities |= math.isinf(value)
        text = repr(max(-sys.float_info.max, min(value, sys.float_info.max)))
        return n.number(text if "e" in text else f"{text}e0")

    def is_finite(self, node: Node) -> Node:
        return n.negate(n.is_null(node))

    def exact(self, op: str, left: Sql, right: Sql, kind: Type) -> Sql:
        scale = left.scale + right.scale if op == "multiply" else max(left.scale, right.scale)
        if scale > _MAX_SCALE:
            message = (
                f"MySQL would round this product to {_MAX_SCALE} decimal places. Round its factors first."
            )
            raise Rejected(message, code="unsupported_operation")
        first = n.cast(left.node, "DECIMAL(65, 0)") if self._wide and kind == "integer" else left.node
        return Sql(ARITHMETIC[op](first, right.node), kind, scale)

    def layer(self, query: exp.Select) -> exp.Select:
        # Left to itself, the optimizer would copy each layer's expressions into the next, doubling them.
        return fenced(query) if self._wide else query

    def as_text(self, value: Sql) -> Node:
        return n.cast(value.node, "CHAR")

    def match(self, text: Node, pattern: str) -> Node:
        whole, group = f"(?s)^.*?(?:{pattern}).*$", "\\1" if self.is_mariadb else "$1"
        text = self.computed_text(text)
        found = n.call("REGEXP_REPLACE", text.copy(), n.string(whole), n.string(group))
        matches = n.binary(exp.GT, n.call("REGEXP_INSTR", text, n.string(pattern)), n.number(0))
        return n.when(matches, n.call("NULLIF", found, n.string("")))

    def text_test(self, op: str, node: Node, lowered: str) -> Node:
        pattern = (
            "%" * (op != "starts_with") + re.sub("[!%_]", r"!\g<0>", lowered) + "%" * (op != "ends_with")
        )
        like = n.binary(exp.Like, n.call("LOWER", node), n.string(pattern))
        return exp.Escape(this=like, expression=n.string("!"))

    def make_date(self, year: Node, month: Node, day: Node) -> Node:
        years = _plus("YEAR", n.subtract(year, n.number(2000)), n.cast(n.string("2000-01-01"), "DATE"))
        months = _plus("MONTH", n.subtract(month, n.number(1)), years)
        return _plus("DAY", n.subtract(day, n.number(1)), months)

    def days_between(self, later: Node, earlier: Node) -> Node:
        return n.call("DATEDIFF", later, earlier)

    def microseconds(self, timestamp: Node) -> Node:
        return n.call("TIMESTAMPDIFF", exp.var("MICROSECOND"), self._epoch(), timestamp)

    def instant(self, microseconds: Node) -> Node:
        return _plus("MICROSECOND", microseconds, self._epoch())

    def _epoch(self) -> Node:
        return self.as_timestamp(n.string("1970-01-01"))

    def local(self, instant: Node, zone: str) -> Node:
        changes, seconds = offsets(zone)
        if not changes:
            return _plus("SECOND", n.number(seconds[0]), instant) if seconds[0] else instant
        edges = (n.number(one + _SECONDS_BEFORE_1970) for one in changes)
        passed = n.call("INTERVAL", n.call("TO_SECONDS", instant.copy()), *edges)
        offset = n.call("ELT", n.add(passed, n.number(1)), *map(n.number, seconds))
        return _plus("SECOND", n.cast(offset, "SIGNED"), instant)

    def _add_months(self, node: Node, months: int) -> Node:
        return _plus("MONTH", n.number(months), node)

    def truncate(self, node: Node, grain: Grain, first_month: int) -> Node:
        day = n.cast(node.copy(), "DATE")
        if grain == "day":
            return day
        if grain == "week":
            return n.call("SUBDATE", day, n.call("WEEKDAY", node))
        first = n.call("SUBDATE", day, n.subtract(n.call("DAYOFMONTH", node.copy()), n.number(1)))
        if grain == "month":
            return first
        months = n.add(n.call("MONTH", node), n.number(12 - first_month))
        passed = n.binary(exp.Mod, months, n.number(3 if grain == "quarter" else 12))
        return _plus("MONTH", exp.Neg(this=n.wrap(passed)), first)

    def extract(self, node: Node, part: DatePart) -> Node:
        return (
            n.add(n.call("WEEKDAY", node), n.number(1)) if part == "weekday" else n.call(_PARTS[part], node)
        )

    def decoder(self, value: Sql) -> Decoder | None:
        if value.type == "float":
            return self._decode_float
        return DECODERS.get(value.type) or super().decoder(value)

    def _decode_float(self, cell: float) -> float:
        return cell * math.inf if self._has_infinities and abs(cell) == sys.float_info.max else float(cell)


def fenced(query: exp.Select) -> exp.Select:
    if not query.args.get("limit"):
        query.set("limit", exp.Limit(expression=n.number(_NO_LIMIT)))
    return query


def _plus(unit: str, count: Node, moment: Node) -> Node:
    return n.call("TIMESTAMPADD", exp.var(unit), count, moment)


def _by_shortest_spelling(single: Node) -> Node:
    """So that 19.99 stays 19.99. MySQL writes a FLOAT with six digits, which may be too few."""
    value = n.cast(single.copy(), "DOUBLE")
    size = n.call("FLOOR", n.call("LOG10", n.call("ABS", value.copy())))
    longer = (
        n.call("ROUND", value.copy(), n.subtract(n.number(places), size.copy())) for places in (6, 7, 8)
    )
    steps = [
        exp.If(this=n.binary(exp.EQ, n.cast(one.copy(), "FLOAT"), single.copy()), true=one)
        for one in (n.cast(n.cast(single.copy(), "CHAR"), "DOUBLE"), *longer)
    ]
    return exp.Case(ifs=steps, default=value)


def _real(cell: Value) -> Value:
    """The driver gives text for a date that is none."""
    if not isinstance(cell, date):
        raise Rejected(
            f"The result holds the date {cell}, which is not in the calendar. Filter those rows out."
        )
    return cell


def _time_of_day(cell: timedelta) -> time:
    if cell.days:
        raise Rejected("A TIME in the result is no time of day. Read it in SQL, with TIME_TO_SEC.")
    return (datetime.min + cell).time()


DECODERS: dict[Type, Decoder] = {
    "boolean": bool,
    "date": _real,
    "timestamp": _real,
    "timestamptz": lambda cell: _real(cell).replace(tzinfo=UTC),
    "time": _time_of_day,
}

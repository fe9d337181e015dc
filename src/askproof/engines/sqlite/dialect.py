"""The SQL dialect for typed queries on SQLite.

SQLite has no decimal type. A decimal is held as its nearest float, and rounded to whole units of its
last digit before it is summed or compared. That is exact while the digits fit, which is checked.
"""

import math
from collections.abc import Callable
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import partial
from typing import Any

from sqlglot import exp

from askproof.engines import exact
from askproof.engines.engine import TooWide
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import (
    ARITHMETIC,
    Decoder,
    Dialect,
    FloatRange,
    Layers,
    Partial,
    Sql,
    outside_calendar,
)
from askproof.engines.sql.nodes import Node
from askproof.engines.sqlite.columns import BLANKS, MAX_DECIMAL_UNITS, SqliteColumn
from askproof.engines.sqlite.float_sums import can_cut, cut_sum
from askproof.engines.sqlite.functions import read_total, write_moment
from askproof.spec.plans import Column, Constant
from askproof.spec.requests import DatePart, Grain
from askproof.spec.values import Row, Type, Value

_MAX_INTEGER = 9e18
_MAX_REPEATED_NODES = 30
_PARTS = {"day_of_month": "%d", "month_of_year": "%m", "year_number": "%Y", "hour": "%H"}


def _read_day(text: str) -> date:
    if text < "0001":
        raise outside_calendar()
    return date.fromisoformat(text)


_DECODERS: dict[Type, Decoder] = {
    "boolean": bool,
    "float": float,
    "date": _read_day,
    "timestamp": datetime.fromisoformat,
    "timestamptz": lambda text: datetime.fromisoformat(text).replace(tzinfo=UTC),
}


class SqliteDialect(Dialect):
    name = "sqlite"
    finishes_groups = True
    has_decimals = False
    has_variance = False

    def __init__(
        self,
        stored: Callable[[str, str], SqliteColumn],
        collates: Callable[[str], bool],
        facts: Callable[[str], Row],
    ) -> None:
        self._stored = stored
        self._collates = collates
        self._facts = facts

    def plain(self) -> Dialect:
        return _PlainDialect(self._stored, self._collates, self._facts)

    def join_key(self, node: Node, column: Column) -> Sql:
        """A key keeps its declared collation, as the database's own foreign keys do."""
        stored = self._stored(column.source, column.name)
        if stored.blanks:
            blank = exp.In(
                this=n.call("LOWER", n.call("TRIM", node)), expressions=list(map(n.string, BLANKS))
            )
            node = n.when(n.negate(blank), node.copy())
        if stored.cast is not None:
            node = n.cast(node, stored.cast)
        if stored.parse is not None:
            node = self._read_date(node, column)
        return Sql(node, stored.info.type, stored.scale, stored.bound)

    def _read_date(self, node: Node, column: Column) -> Node:
        return n.call("READ_DATE", node, n.string(column.source), n.string(column.name))

    def column(self, node: Node, column: Column) -> Sql:
        value = self.join_key(node, column)
        if value.type == "text" and self._collates(column.source):
            return value.holding(exp.Collate(this=value.node, expression=exp.Var(this="BINARY")))
        return value

    def fence(self, query: exp.Select) -> exp.Select:
        # SQLite indexes a subquery's column for a join, but never an expression.
        query.set("limit", exp.Limit(expression=n.number(-1)))
        return query

    def computed_once(self, query: exp.Select) -> exp.Select:
        query.set("offset", exp.Offset(expression=n.number(0)))
        return self.fence(query)

    def may_be_null(self, column: Column) -> bool | None:
        stored = self._stored(column.source, column.name)
        return stored.blanks or (stored.extent.has_nulls if stored.extent else None)

    def float_sizes(self, column: Column) -> tuple[float, float | None] | None:
        extent = self._stored(column.source, column.name).extent
        return (max(abs(extent.low or 0), abs(extent.high or 0)), extent.smallest) if extent else None

    def ends(self, column: Column) -> tuple[Value, Value] | None:
        extent = self._stored(column.source, column.name).extent
        return (extent.low, extent.high) if extent and column.type in ("integer", "float") else None

    def position(self) -> Node:
        return n.ref("_rowid_")

    def constant(self, constant: Constant) -> Sql:
        value, kind = constant.value, constant.type
        if kind == "integer":
            return self._checked(Sql(n.number(value), kind, 0, abs(value)))
        if kind == "decimal":
            scale = len(format(Decimal(value), "f").partition(".")[2])
            return self._checked(Sql(self._float(float(value)), kind, scale, abs(float(value))))
        if kind == "float":
            return Sql(self._float(value), kind)
        if kind == "boolean":
            return Sql(n.number(int(value)), kind)
        if kind == "binary":
            return Sql(exp.HexString(this=value.hex()), kind)
        return Sql(n.string(write_moment(value) if isinstance(value, datetime) else str(value)), kind)

    def _float(self, value: float) -> Node:
        # SQLite does not parse every float to its nearest.
        if math.isfinite(value) and self._facts(f"SELECT {value!r}")[0] == value:
            return n.number(repr(value))
        return n.call("FLOAT_FROM_HEX", n.string(value.hex()))

    def exact(self, op: str, left: Sql, right: Sql, kind: Type) -> Sql:
        node = ARITHMETIC[op](left.node, right.node)
        if op == "multiply":
            return self._checked(Sql(node, kind, left.scale + right.scale, left.bound * right.bound))
        return self._checked(Sql(node, kind, max(left.scale, right.scale), left.bound + right.bound))

    def settled(self, value: Sql) -> Sql:
        if value.type != "decimal" or isinstance(value.node, exp.Literal | exp.Neg | exp.Null):
            return value
        return value.holding(n.divide(_units(value), n.number(f"{10**value.scale}.0")))

    def as_float(self, value: Sql) -> Node:
        return n.cast(value.node, "REAL") if value.type == "integer" else self.settled(value).node

    def floor(self, node: Node) -> Node:
        # Not every build of SQLite has the math functions.
        return n.call("FLOOR_FLOAT", node)

    def round(self, value: Sql, digits: int) -> Sql:
        if digits >= value.scale:
            return value
        steps = n.call("ROUND", n.divide(_units(value), n.number(f"{10 ** (value.scale - digits)}.0")))
        return Sql(n.divide(steps, n.number(f"{10**digits}.0")), "decimal", digits, value.bound + 1)

    def read_float(self, text: Node) -> Node:
        return n.call("READ_FLOAT", text)

    def read_decimal(self, text: Node, digits: int) -> Sql:
        # The size of numbers in text is not known beforehand, so another engine must read them.
        raise TooWide

    def match(self, text: Node, pattern: str) -> Node:
        return n.call("MATCH_GROUP", text, n.string(pattern))

    def make_date(self, year: Node, month: Node, day: Node) -> Node:
        return n.call("PRINTF", n.string("%04d-%02d-%02d"), year, month, day)

    def microseconds(self, timestamp: Node) -> Node:
        return n.call("TO_MICROSECONDS", timestamp)

    def instant(self, microseconds: Node) -> Node:
        return n.call("FROM_MICROSECONDS", microseconds)

    def as_timestamp(self, day: Node) -> Node:
        return n.call("DATETIME", day)

    def days_between(self, later: Node, earlier: Node) -> Node:
        days = (n.call("JULIANDAY", _day(side)) for side in (later, earlier))
        return n.cast(n.subtract(*days), "INTEGER")

    def local(self, instant: Node, zone: str) -> Node:
        return n.call("IN_ZONE", instant, n.string(zone))

    def truncate(self, node: Node, grain: Grain, first_month: int) -> Node:
        if grain == "day":
            return _day(node)
        if grain == "week":
            return n.call("DATE", _day(node), n.string("-6 days"), n.string("weekday 1"))
        if grain == "month" or (grain == "year" and first_month == 1):
            return n.call("DATE", _day(node), n.string(f"start of {grain}"))
        since = n.add(_field(node.copy(), "%m"), n.number(12 - first_month))
        back = n.binary(exp.Mod, since, n.number(3 if grain == "quarter" else 12))
        return n.call(
            "DATE", _day(node), n.string("start of month"), n.call("PRINTF", n.string("-%d months"), back)
        )

    def extract(self, node: Node, part: DatePart) -> Node:
        if part == "weekday":
            return n.add(n.binary(exp.Mod, n.add(_field(node, "%w"), n.number(6)), n.number(7)), n.number(1))
        if part == "quarter_of_year":
            return n.divide(n.add(_field(node, "%m"), n.number(2)), n.number(3))
        return _field(node, _PARTS[part])

    def _checked(self, value: Sql) -> Sql:
        """Raises `TooWide` if a value could overflow, where SQLite would silently switch to floats."""
        if value.scale > 18 or value.bound * 10**value.scale >= (
            _MAX_INTEGER if value.type == "integer" else MAX_DECIMAL_UNITS
        ):
            raise TooWide
        return value

    def _lower(self, node: Node, wanted: str) -> Node:
        return n.call("LOWER_UNICODE", node)

    def text_test(self, op: str, node: Node, lowered: str) -> Node:
        text = self._lower(node, lowered)
        if op == "ends_with" and lowered:
            return n.binary(exp.EQ, n.call("SUBSTR", text, n.number(-len(lowered))), n.string(lowered))
        found = n.call("INSTR", text, n.string(lowered))
        return n.binary(exp.GTE if op == "contains" else exp.EQ, found, n.number(1))

    def is_finite(self, node: Node) -> Node:
        # SQLite reads this number as infinity.
        return n.binary(exp.LT, n.call("ABS", node), n.number("9e999"))

    def total(self, value: Sql, power: int, layers: Layers, extent: Callable[[], FloatRange]) -> Partial:
        value = value.holding(value.copy())
        if value.type == "float" and power == 1 and _is_short(value) and can_cut(extent()):
            return cut_sum(value.node, extent(), self._float)
        whole = n.cast(_units(value), "INTEGER") if value.type == "decimal" else value.node
        if power == 2 or value.type == "float":
            function, unit = (
                "EXACT_SUM_OF_SQUARES" if power == 2 else "EXACT_SUM",
                10 ** (value.scale * power),
            )
            return Partial(
                [n.call(function, whole)], lambda text: exact.calculate("divide", read_total(text), unit)
            )
        if value.type == "integer":
            return Partial([n.call("SUM", whole)], lambda total: total, sortable=True)
        node = n.divide(n.call("SUM", whole), n.number(f"{10**value.scale}.0"))
        return Partial([node], partial(_decimal, value.scale), sortable=True)

    def decoder(self, value: Sql) -> Decoder | None:
        return partial(_decimal, value.scale) if value.type == "decimal" else _DECODERS.get(value.type)


class _PlainDialect(SqliteDialect):
    """Keeps to SQLite's own functions where it can, and leaves the size of numbers unchecked."""

    def _checked(self, value: Sql) -> Sql:
        return value

    def _float(self, value: float) -> Node:
        return n.number(repr(value).replace("inf", "9e999")) if value == value else exp.Null()

    def settled(self, value: Sql) -> Sql:
        if value.type != "decimal" or isinstance(value.node, exp.Literal | exp.Neg | exp.Null | exp.Column):
            return value
        return value.holding(n.call("ROUND", value.node, n.number(value.scale)))

    def floor(self, node: Node) -> Node:
        return n.call("FLOOR", node)

    def local(self, instant: Node, zone: str) -> Node:
        return instant if zone == "UTC" else super().local(instant, zone)

    def match(self, text: Node, pattern: str) -> Node:
        return n.call("REGEXP_EXTRACT", text, n.string(pattern))

    def _read_date(self, node: Node, column: Column) -> Node:
        stored = self._stored(column.source, column.name)
        if not stored.is_iso:
            return super()._read_date(node, column)
        return _day(n.call("TRIM", node)) if stored.info.type == "date" else n.call("ISO_TIME", node)

    def read_float(self, text: Node) -> Node:
        return n.cast(text, "REAL")

    def read_decimal(self, text: Node, digits: int) -> Sql:
        return Sql(n.call("ROUND", n.cast(text, "REAL"), n.number(digits)), "decimal", digits)

    def _lower(self, node: Node, wanted: str) -> Node:
        return n.call("LOWER", node) if wanted.isascii() else super()._lower(node, wanted)


def _is_short(value: Sql) -> bool:
    """SQLite's parser takes only about fifteen nested selects, so each step writes the value out again."""
    return sum(1 for _ in value.node.walk()) <= _MAX_REPEATED_NODES


def _units(value: Sql) -> Node:
    return n.call("ROUND", n.multiply(value.node, n.number(10**value.scale)))


def _decimal(scale: int, value: Any) -> Decimal | None:
    if value is None:
        return None
    if abs(value) * 10**scale >= 1e15:
        raise TooWide
    return Decimal(f"{value + 0.0:.{scale}f}")


def _day(node: Node) -> Node:
    # SQLite's own date functions round 23:59:59.9999 up into the next day.
    return n.call("SUBSTR", node, n.number(1), n.number(10))


def _field(node: Node, pattern: str) -> Node:
    seconds = n.call("SUBSTR", node, n.number(1), n.number(19))
    return n.cast(n.call("STRFTIME", n.string(pattern), seconds), "INTEGER")

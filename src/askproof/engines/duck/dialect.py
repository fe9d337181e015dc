"""The SQL dialect for typed queries on DuckDB."""

import math
import re
from collections.abc import Callable, Container, Sequence, Set
from datetime import UTC
from fractions import Fraction
from itertools import chain
from typing import Any

from sqlglot import exp

from askproof.engines.duck import percentiles
from askproof.engines.duck.columns import DuckColumn
from askproof.engines.duck.shapes import Slot, spelled
from askproof.engines.exact import PowerSum
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import (
    ARITHMETIC,
    Decoder,
    Dialect,
    FloatRange,
    Layers,
    Measure,
    Partial,
    Sql,
    outside_calendar,
)
from askproof.engines.sql.float_sums import can_split, split_sum
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import Ranking
from askproof.ingest.loaded import Extent
from askproof.spec.plans import Column, Constant, Rows
from askproof.spec.requests import DatePart, Grain
from askproof.spec.values import NUMERIC, Type, Value, to_json

_PARTS = {
    "weekday": "ISODOW",
    "day_of_month": "DAYOFMONTH",
    "month_of_year": "MONTH",
    "quarter_of_year": "QUARTER",
    "year_number": "YEAR",
    "hour": "HOUR",
}
# Up to this scale, a stored number needs over 32 digits to overflow in a comparison.
_SAFE_SCALE = 6
_LABEL = re.compile(r"'((?:[^']|'')*)'")
_TEMPORAL = {"date": "DATE", "timestamp": "TIMESTAMP", "timestamptz": "TIMESTAMPTZ", "time": "TIME"}


class DuckDialect(Dialect):
    """With `wide`, exact arithmetic uses 128 bits, which is slower."""

    name = "duckdb"
    finishes_groups = True
    adds_partial_sums = True
    # Sources of so many files that any look at a whole column costs as much as the query.
    scattered: Container[str] = ()

    def __init__(
        self, stored: Callable[[str, str], DuckColumn], extent: Callable[[Column], Extent | None], wide: bool
    ) -> None:
        self._stored = stored
        self._extent = extent
        self._wide = wide

    def column(self, node: Node, column: Column) -> Sql:
        stored = self._stored(column.source, column.name)
        if stored.declared == "FLOAT":  # By its shortest spelling, so that 19.99 stays 19.99.
            node = n.cast(node, "VARCHAR")
        if stored.read_as is not None:
            node = n.cast(node, stored.read_as)
        if stored.collated:
            node = exp.Collate(this=node, expression=n.name("binary"))
        return Sql(node, stored.info.type, stored.scale, stored.bound)

    def ranking(self, column: Column) -> Ranking | None:
        declared = self._stored(column.source, column.name).declared
        if declared == "INTERVAL":
            return Ranking(length=lambda text: n.call("EPOCH_US", n.cast(text, "INTERVAL")))
        labels = _LABEL.findall(declared) if declared.startswith("ENUM(") else ()
        return Ranking(tuple(one.replace("''", "'") for one in labels)) if labels else None

    def may_be_null(self, column: Column) -> bool | None:
        if extent := self._extent(column):
            return extent.nulls > 0
        return True if self.live or column.source in self.scattered else None

    def ends(self, column: Column) -> tuple[Value, Value] | None:
        return (extent.low, extent.high) if (extent := self._extent(column)) else None

    def row_count(self, column: Column) -> int | None:
        return extent.rows if (extent := self._extent(column)) else None

    def float_sizes(self, column: Column) -> tuple[float, float | None] | None:
        low, high = self.ends(column) or (0, 0)
        # Only values on one side of zero have their smallest size at an end.
        if low is None or low <= 0 <= high or not math.isfinite(high - low):
            return None
        return max(abs(low), abs(high)), min(abs(low), abs(high))

    def as_one_key(self, order: list[Node]) -> list[Node]:
        # With one key, DuckDB keeps a heap for each partition in place of sorting all the rows.
        ways = (
            (one.this, n.string(f"{'DESC' if one.args.get('desc') else 'ASC'} NULLS LAST")) for one in order
        )
        return [n.ordered(n.call("CREATE_SORT_KEY", *chain(*ways)))] if len(order) > 1 else order

    def position(self) -> Node:
        return n.over(n.call("ROW_NUMBER"))

    def constant(self, constant: Constant) -> Sql:
        value, kind, text = constant.value, constant.type, spelled(constant)
        if isinstance(constant, Slot) and kind in NUMERIC:  # It is only compared, so it needs no scale.
            return Sql(n.number(text), kind)
        if kind in ("integer", "decimal"):
            return Sql(n.number(text), kind, len(text.partition(".")[2]), abs(float(value)))
        if kind == "float":
            return Sql(n.number(text) if math.isfinite(value) else n.cast(n.string(text), "DOUBLE"), kind)
        if kind == "boolean":
            return Sql(exp.Boolean(this=value), kind)
        if kind == "binary":
            return Sql(n.call("UNHEX", n.string(value.hex())), kind)
        return Sql(n.cast(n.string(text), _TEMPORAL[kind]) if kind in _TEMPORAL else n.string(text), kind)

    def exact(self, op: str, left: Sql, right: Sql, kind: Type) -> Sql:
        def operand(side: Sql) -> Node:
            wide = self._wide or side.bound > 2**63
            if kind == "integer":
                return n.cast(side.node, "HUGEINT" if wide else "BIGINT")
            if wide:
                return n.cast(side.node, f"DECIMAL(38, {side.scale})")
            return n.cast(side.node, "DECIMAL(18, 0)") if side.type == "integer" else side.node

        scale = left.scale + right.scale if op == "multiply" else max(left.scale, right.scale)
        bound = math.inf if max(left.bound, right.bound) > 2**63 else 0
        return Sql(ARITHMETIC[op](operand(left), operand(right)), kind, scale, bound)

    def comparable_numbers(self, values: Sequence[Sql]) -> list[Node]:
        """300 does not fit DECIMAL(38, 36), so `wide` compares the whole parts and then the fractions."""
        scale = max(one.scale for one in values)
        may_overflow = scale > _SAFE_SCALE or (scale and any(one.bound > 2**63 for one in values))
        if not (self._wide and may_overflow):
            return super().comparable_numbers(values)

        def parts(value: Sql) -> Node:
            whole = n.call("TRUNC", value.copy()) if value.type == "decimal" else value.copy()
            fraction = n.cast(n.subtract(value.copy(), whole.copy()), f"DECIMAL(38, {scale})")
            both = n.call("ROW", n.cast(whole, "HUGEINT"), fraction)
            return n.when(n.is_null(value.node), exp.Null(), both)

        return list(map(parts, values))

    def as_float(self, value: Sql) -> Node:
        return value.node if value.type == "float" else n.cast(value.node, "DOUBLE")

    def as_timestamp(self, day: Node) -> Node:
        return n.cast(day, "TIMESTAMP")

    def percentile(self, value: Node, fraction: str) -> Node:
        return (
            n.call("MEDIAN", value)
            if fraction == "0.5"
            else n.call("QUANTILE_CONT", value, n.number(fraction))
        )

    def is_nan(self, node: Node) -> Node:
        return n.call("ISNAN", node)

    def days_between(self, later: Node, earlier: Node) -> Node:
        return n.call("DATE_DIFF", n.string("day"), n.cast(earlier, "DATE"), n.cast(later, "DATE"))

    def microseconds(self, timestamp: Node) -> Node:
        return n.call("EPOCH_US", timestamp)

    def instant(self, microseconds: Node) -> Node:
        return n.call("MAKE_TIMESTAMPTZ", microseconds)

    def local(self, instant: Node, zone: str) -> Node:
        return n.call("TIMEZONE", n.string(zone), instant)

    def truncate(self, node: Node, grain: Grain, first_month: int) -> Node:
        if first_month == 1:
            return n.cast(n.call("DATE_TRUNC", n.string(grain), node), "DATE")
        shift = n.call("TO_MONTHS", n.number(first_month - 1))
        start = n.call("DATE_TRUNC", n.string(grain), n.subtract(node, shift))
        return n.cast(n.add(start, shift.copy()), "DATE")

    def extract(self, node: Node, part: DatePart) -> Node:
        return n.call(_PARTS[part], node)

    def text_test(self, op: str, node: Node, lowered: str) -> Node:
        return n.call(op.upper(), n.call("LOWER", node), n.string(lowered))

    def neighbours(
        self, value: Node, fraction: Fraction, asked: Set[Fraction], sizes: Callable[[], Sequence[int] | None]
    ) -> tuple[Node, Node]:
        return percentiles.neighbours(value, fraction, asked, sizes)

    def float_range(self, key: str, rows: Rows, measure: Measure) -> FloatRange:
        return measure(self.live, None)

    def needs_layers(self, value: Sql) -> bool:
        return value.type == "float"

    def total(self, value: Sql, power: int, layers: Layers, extent: Callable[[], FloatRange]) -> Partial:
        if value.type != "float":
            if power == 2:
                value = self.exact(
                    "multiply", value.holding(value.copy()), value.holding(value.copy()), value.type
                )
            return Partial([n.call("SUM", value.copy())], lambda total: total, sortable=True)
        if can_split(extent(), power):
            return split_sum(self, value, power, layers, extent())
        # Near the ends of float64's range the split would overflow, so the values are added in Python.
        return Partial([n.call("LIST", value.copy())], lambda values: PowerSum(power, values or ()).total())

    def decoder(self, value: Sql) -> Decoder | None:
        return _DECODERS.get(value.type)


def _in_calendar(moment: Any) -> Any:
    """Checks a decoded date. DuckDB returns text for one that Python cannot hold."""
    if isinstance(moment, str):
        raise outside_calendar()
    return moment


_DECODERS: dict[Type, Callable[[Any], Any]] = {
    "date": _in_calendar,
    "timestamp": _in_calendar,
    "timestamptz": lambda instant: _in_calendar(instant).astimezone(UTC),
    "nested": to_json,
}

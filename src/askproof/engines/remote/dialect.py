"""The base SQL dialect for typed queries on servers."""

import math
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC
from decimal import Decimal
from functools import partial

from sqlglot import exp

from askproof.engines.engine import TooWide
from askproof.engines.remote.float_sums import USUAL_RANGE, scaled_sum
from askproof.engines.remote.tables import ServerColumn, ServerTable
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Decoder, Dialect, FloatRange, Layers, Measure, Partial, Sql
from askproof.engines.sql.float_sums import can_split, split_sum
from askproof.engines.sql.nodes import Node
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.plans import Column, Constant, Rows
from askproof.spec.requests import Grain
from askproof.spec.values import Type, Value, to_json

_SAMPLED_ROWS = 10_000
_MAX_RANGES = 4_096


class RemoteDialect(Dialect):
    """With `wide`, integers are not held to 64 bits, and the range of floats is measured, not guessed."""

    live = True
    type_names: Mapping[Type, str]
    # The type in which 64-bit integers are summed without overflow; None if SUM needs no help.
    sum_type: str | None = None

    def __init__(
        self,
        tables: Mapping[str, ServerTable],
        float_ranges: dict[str, FloatRange],
        can_sample: Callable[[str], bool],
        wide: bool,
    ) -> None:
        self._tables = tables
        self._ranges = float_ranges
        self._can_sample = can_sample
        self._wide = wide

    @abstractmethod
    def _add_months(self, node: Node, months: int) -> Node: ...

    def _within(self, value: Sql, extent: FloatRange) -> tuple[Sql, FloatRange]:
        """Makes a range that one statement measured safe to use in the next."""
        return value, extent

    def _stored(self, column: Column) -> ServerColumn:
        return self._tables[column.source].columns[column.name]

    def table(self, source: str) -> exp.Table:
        parts = map(n.name, reversed(self._tables[source].place))
        return exp.Table(**dict(zip(("this", "db", "catalog"), parts, strict=False)))

    def may_be_null(self, column: Column) -> bool:
        return self._stored(column).nullable

    def constant(self, constant: Constant) -> Sql:
        value, kind = constant.value, constant.type
        if kind in ("integer", "decimal"):
            digits = format(Decimal(value), "f")
            return Sql(n.number(digits), kind, len(digits.partition(".")[2]), abs(float(value)))
        if kind == "boolean":
            return Sql(exp.Boolean(this=value), kind)
        if kind == "text":
            return Sql(n.string(value), kind)
        if kind not in self.type_names:
            raise Rejected(
                f"A server cannot be given {kind} values to compare.", code="unsupported_operation"
            )
        if kind == "float":
            value = repr(float(value)) if math.isfinite(value) else Decimal(value)
        return Sql(n.cast(n.string(str(value)), self.type_names[kind]), kind)

    def float_constant(self, value: float) -> Node:
        return self.constant(Constant(value, "float")).node

    def as_float(self, value: Sql) -> Node:
        return value.node if value.type == "float" else n.cast(value.node, self.type_names["float"])

    def as_timestamp(self, day: Node) -> Node:
        return n.cast(day, self.type_names["timestamp"])

    def is_finite(self, node: Node) -> Node:
        return n.binary(exp.LT, n.call("ABS", node), self.float_constant(math.inf))

    def truncate(self, node: Node, grain: Grain, first_month: int) -> Node:
        def moved(moment: Node, months: int) -> Node:
            return self._add_months(moment, months) if months else moment

        start = n.call("DATE_TRUNC", n.string(grain), moved(self.as_timestamp(node), 1 - first_month))
        return n.cast(moved(start, first_month - 1), "DATE")

    def needs_layers(self, value: Sql) -> bool:
        return self._wide and value.type == "float"

    def float_range(self, key: str, rows: Rows, measure: Measure) -> FloatRange:
        """A guess spares a pass over the rows. If it is wrong the statement fails, and runs again `wide`."""
        if len(self._ranges) >= _MAX_RANGES:
            self._ranges.clear()
        known = self._ranges.get(key)
        if self._wide:
            found = measure(True, None)
            known = known or found
            self._ranges[key] = replace(
                found, top=max(found.top, known.top), bottom=min(found.bottom, known.bottom)
            )
            return found
        if known is None:
            if rows.joins or not self._can_sample(rows.source):
                return USUAL_RANGE
            known = measure(False, _SAMPLED_ROWS)
            if known.top == known.bottom:  # The sample held only nulls and zeros.
                return USUAL_RANGE
            self._ranges[key] = known
        return known

    def total(self, value: Sql, power: int, layers: Layers, extent: Callable[[], FloatRange]) -> Partial:
        if value.type != "float":
            value = value.holding(value.copy())
            if power == 2:
                value = self.exact("multiply", value, value.holding(value.copy()), value.type)
            if self._wide and self.sum_type and value.type == "integer":
                value = value.holding(n.cast(value.node, "DECIMAL(38, 0)"))
            decode = self.decoder(value) or (lambda total: total)
            return Partial([n.call("SUM", value.node)], lambda total: total and decode(total), sortable=True)
        if not self._wide:
            if power == 2:
                raise TooWide
            return scaled_sum(self, value, extent(), self.sum_type)
        value, measured = self._within(value.holding(value.copy()), extent())
        if not can_split(measured, power):
            message = (
                "These floats lie too near the ends of float64's range to be summed exactly on a server."
            )
            raise Rejected(message, code="unsupported_operation")
        return split_sum(self, value.holding(layers.keep(value.node)), power, layers, measured)

    def decoder(self, value: Sql) -> Decoder | None:
        if value.type in ("integer", "decimal"):
            return partial(self._exact_number, value)
        return DECODERS.get(value.type)

    def _exact_number(self, value: Sql, cell: Value) -> Value:
        if isinstance(cell, Decimal) and not cell.is_finite():
            message = f"A decimal column holds {cell}, which is no exact number. Filter those rows out."
            raise Rejected(message, code="unsupported_operation")
        if isinstance(cell, float) or (value.type == "integer" and cell != int(cell)):
            raise AskproofError(
                "A column's type changed as it was read.", code="source_changed", retryable=True
            )
        return int(cell) if value.type == "integer" else cell


DECODERS: dict[Type, Decoder] = {"timestamptz": lambda instant: instant.astimezone(UTC), "nested": to_json}

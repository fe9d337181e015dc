"""Compiles a leg: the engine groups the rows and takes exact partial aggregates."""

import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial

from sqlglot import exp

from askproof.engines import exact
from askproof.engines.sql import nodes as n
from askproof.engines.sql.arguments import aggregated, neighbours, skips_nan
from askproof.engines.sql.compiler import ROW_NUMBER, Compiler
from askproof.engines.sql.dialect import Decoder, Dialect, FloatRange, Layers, Partial, Sql
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.sizes import has_many_groups, has_nulls, is_large
from askproof.spec.cancellation import checked
from askproof.spec.plans import (
    Aggregate,
    Calculate,
    Column,
    Constant,
    Derived,
    Expr,
    Leg,
    Predicate,
    Rows,
    all_of,
    negate,
    walk,
)
from askproof.spec.values import Row, Value


@dataclass(frozen=True, slots=True)
class Reader:
    """Makes one figure from some columns of the engine's row."""

    columns: tuple[int, ...]
    finish: Callable[..., Value]
    sortable: bool = False
    estimate: Node | None = None
    # The key, or what is aggregated.
    value: Sql | None = None

    def read(self, rows: Sequence[Row]) -> list[Value]:
        if len(self.columns) == 1:
            index, finish = self.columns[0], self.finish
            return [finish(row[index]) for row in checked(rows)]
        return [self.finish(*[row[index] for index in self.columns]) for row in checked(rows)]


@dataclass(frozen=True, slots=True)
class CompiledLeg:
    """`skipped` has, for each aggregate that may meet nulls, its label and a count of those rows.

    That count is of one group, or with `skipped_in_all`, of all groups together.
    """

    query: exp.Select
    keys: list[Reader]
    figures: list[Reader]
    skipped: list[tuple[str, Reader]]
    skipped_in_all: bool = False


def compile_leg(compiler: Compiler, leg: Leg) -> CompiledLeg:
    return _LegBuilder(compiler, leg).build()


def decoding(decode: Decoder | None) -> Callable[[Value], Value]:
    if decode is None:
        return lambda value: value
    return lambda value: None if value is None else decode(value)


class _LegBuilder:
    def __init__(self, compiler: Compiler, leg: Leg) -> None:
        self._compiler = compiler
        self._dialect: Dialect = compiler.dialect
        self._leg = leg
        self._layers = Layers()
        self._columns: list[Node] = []
        self._inputs: list[Sql] = []
        self._fans_out = any(join.fans_out for join in leg.rows.joins) and bool(leg.aggregates)

    def build(self) -> CompiledLeg:
        leg, compiler = self._leg, self._compiler
        keys = [compiler.settled(key) for key in leg.keys]
        arguments = [aggregated(self._compiler, one) for one in leg.aggregates]
        self._nested = self._fans_out or any(map(self._needs_layers, leg.aggregates, arguments))
        self._keys = [key.holding(n.ref(f"k{at}")) for at, key in enumerate(keys)] if self._nested else keys
        key_readers = [
            self._reader(Partial([key.copy()], decoding(self._dialect.reader(key)), True), key)
            for key in self._keys
        ]
        figures, skipped = [], []
        for aggregate, argument in zip(leg.aggregates, arguments, strict=True):
            value = self._input(argument)
            figures.append(self._reader(self._partial(aggregate, value), value))
            if self._may_skip(aggregate):
                counted = self._input(aggregated(self._compiler, replace(aggregate, argument=None)))
                present = self._present(aggregate) or value
                missing = Partial([_count(counted), _count(present)], lambda rows, values: rows - values)
                skipped.append((aggregate.label, self._reader(missing)))
        grouping = n.group_by([n.number(at + 1) for at in range(len(keys))])
        if self._nested:
            query = n.select(self._columns, self._layered(keys), group=grouping)
        else:
            query = compiler.select(self._columns, leg.rows)
            query.set("group", grouping)
        return CompiledLeg(query, key_readers, figures, skipped)

    def _needs_layers(self, aggregate: Aggregate, value: Sql | None) -> bool:
        if aggregate.function in ("sum", "avg", "stddev", "variance"):
            return value is not None and self._dialect.needs_layers(value)
        return aggregate.function == "percentile"

    def _input(self, value: Sql | None) -> Sql | None:
        if value is None or not self._nested:
            return value
        if value not in self._inputs:
            self._inputs.append(value)
        return value.holding(n.ref(f"a{self._inputs.index(value)}"))

    def _reader(self, part: Partial, value: Sql | None = None) -> Reader:
        for node in part.nodes:
            if node not in self._columns or len(self._columns) < len(self._keys):
                self._columns.append(node)
        return Reader(
            tuple(map(self._columns.index, part.nodes)), part.finish, part.sortable, part.estimate, value
        )

    def _layered(self, keys: Sequence[Sql]) -> Node:
        columns = [n.alias(key.copy(), f"k{at}") for at, key in enumerate(keys)]
        for at, value in enumerate(self._inputs):
            columns.append(n.alias(n.call("MAX", value.copy()) if self._fans_out else value.copy(), f"a{at}"))
        if self._fans_out:
            # One row for each of the source's rows in each group, however many children matched.
            query = self._compiler.select([*columns, n.ref(ROW_NUMBER, "t0")], self._leg.rows, numbered=(0,))
            query.set("group", n.group_by([n.number(at + 1) for at in (*range(len(keys)), len(columns))]))
        else:
            query = self._compiler.select(columns, self._leg.rows)
        for level in self._layers.levels:
            query = self._dialect.layer(n.select([exp.Star(), *level], n.derived(query)))
        return n.derived(query)

    def _partial(self, aggregate: Aggregate, value: Sql | None) -> Partial:
        function = aggregate.function
        if value is None or function == "count":
            return Partial([_count(value)], int, sortable=True)
        if function == "count_distinct":
            return Partial([exp.Count(this=exp.Distinct(expressions=[value.copy()]))], int, sortable=True)
        assert aggregate.argument is not None
        decode = decoding(bool if aggregate.argument.type == "boolean" else self._dialect.reader(value))
        if function in ("min", "max"):
            return Partial([n.call(function.upper(), value.copy())], decode, sortable=True)
        if function == "percentile":
            return self._percentile(value, aggregate, decode)
        extent = cache(partial(self._extent, aggregate))
        plain = self._dialect.total(value, 1, self._layers, extent)
        if function == "sum":
            return plain
        if function == "avg":
            total = self._dialect.as_float(value.holding(plain.nodes[0].copy())) if plain.sortable else None
            total, size = plain.estimate or total, n.call("NULLIF", _count(value), n.number(0))
            return Partial(
                [_count(value), *plain.nodes],
                lambda count, *parts: exact.calculate("divide", plain.finish(*parts), count),
                estimate=None if total is None else n.divide(total.copy(), size),
            )
        squares, cut = self._dialect.total(value, 2, self._layers, extent), len(plain.nodes)

        def spread(count: int, *parts: Value) -> Value:
            variance = exact.variance(count, plain.finish(*parts[:cut]), squares.finish(*parts[cut:]))
            return exact.square_root(variance) if function == "stddev" else variance

        return Partial([_count(value), *plain.nodes, *squares.nodes], spread)

    def _percentile(self, value: Sql, aggregate: Aggregate, decode: Decoder) -> Partial:
        percentile = aggregate.percentile
        fraction = Fraction(percentile) / 100
        asked = {
            Fraction(one.percentile) / 100
            for one in self._leg.aggregates
            if replace(one, percentile=percentile) == aggregate
        }
        found = self._dialect.neighbours(value.node, fraction, asked, partial(self._group_sizes, aggregate))
        return Partial(
            [_count(value), *(found or neighbours(value, fraction, self._keys, self._layers))],
            lambda count, low, high: exact.interpolate(count, percentile, decode(low), decode(high)),
        )

    def _group_sizes(self, aggregate: Aggregate) -> list[int] | None:
        """How many values each group has; None if the groups are many, or the rows too few for it to matter."""
        rows = self._leg.rows
        if self._fans_out or not is_large(self._compiler, rows) or has_many_groups(self._compiler, self._leg):
            return None
        keys = [self._compiler.settled(key).node for key in self._leg.keys]
        groups = self._compiler.select(
            [*keys, n.alias(_count(aggregated(self._compiler, aggregate)), "size")], rows
        )
        groups.set("group", n.group_by([n.number(at + 1) for at in range(len(keys))]))
        sizes = n.call("LIST", exp.Distinct(expressions=[n.ref("size")]))
        return sorted(self._compiler.facts(self._dialect.text(n.select([sizes], n.derived(groups))))[0] or ())

    def _facts_sql(self, argument: Expr, columns: Callable[[Sql], list[Node]], rows: Rows) -> str:
        return self._dialect.text(self._compiler.select(columns(self._compiler.value(argument)), rows))

    def _has_nulls(self, column: Column) -> bool:
        if (known := self._dialect.may_be_null(column)) is not None:
            return known
        # Counting beside the figure costs less than a look first, unless it is done for each group of many rows.
        return not self._leg.keys or self._leg.rows.first is not None or has_nulls(self._compiler, column)

    def _present(self, aggregate: Aggregate) -> Sql | None:
        """An expression that is null where the value is, so that a server can count without the arithmetic."""
        nodes = list(walk(aggregate.argument))
        if skips_nan(self._dialect, aggregate) or not (
            self._dialect.live and len(nodes) > 1 and all(map(self._keeps_values, nodes))
        ):
            return None
        tests = [negate(Predicate("is_null", (one,))) for one in nodes if isinstance(one, Column)]
        return self._input(
            aggregated(self._compiler, Aggregate("count", where=all_of(aggregate.where, *tests)))
        )

    def _keeps_values(self, node: object) -> bool:
        """Whether non-null inputs give a non-null value. Not so for division, or for floats on SQLite."""
        if isinstance(node, Calculate):
            return node.op != "divide" if self._dialect.live else node.type != "float"
        return isinstance(node, Column | Constant | Derived)

    def _may_skip(self, aggregate: Aggregate) -> bool:
        """Whether the argument can be null. Learning that its columns hold no null spares a count."""
        # A look-up's figures have no label, and nobody is told of the rows that they skip.
        if aggregate.argument is None or not aggregate.label:
            return False
        nodes = list(walk(aggregate.argument))
        columns = [node for node in nodes if isinstance(node, Column)]
        return (
            skips_nan(self._dialect, aggregate)
            or not all(map(self._keeps_values, nodes))
            or any(column.table for column in columns)
            or any(map(self._has_nulls, columns))
        )

    def _extent(self, aggregate: Aggregate) -> FloatRange:
        def columns(value: Sql) -> list[Node]:
            size = n.call("ABS", value.node)
            if not self._dialect.has_nan(value):  # An infinity may count: no sum of that range is split.
                return [
                    n.call("MAX", size),
                    n.call("MIN", n.call("NULLIF", size.copy(), n.number(0))),
                    _count(None),
                ]
            usable = n.connect(
                exp.And, [n.binary(exp.GT, size, n.number(0)), self._dialect.is_finite(value.copy())]
            )
            return [
                *(n.call(end, n.when(usable.copy(), size.copy())) for end in ("MAX", "MIN")),
                _count(None),
            ]

        argument, rows = aggregate.argument, self._leg.rows
        assert argument is not None
        alone = not any(isinstance(node, Column) and node.table for node in walk(argument))
        unfiltered = Rows(rows.source, () if alone else rows.joins)

        def measure(filtered: bool, first: int | None) -> FloatRange:
            measured = rows if filtered else replace(unfiltered, first=first)
            known = self._dialect.float_sizes(argument) if isinstance(argument, Column) else None
            sql = self._facts_sql(argument, (lambda _: [_count(None)]) if known else columns, measured)
            found = self._compiler.facts(sql)
            (largest, smallest), count = known or found[:2], found[-1]
            largest = min(largest or 0, sys.float_info.max)
            top, bottom = math.frexp(largest)[1], math.frexp(smallest)[1] - 53 if smallest else 0
            return FloatRange(top, max(bottom, -1074), max(count.bit_length(), 2))

        return self._dialect.float_range(self._facts_sql(argument, columns, unfiltered), unfiltered, measure)


def _count(value: Sql | None) -> Node:
    return n.call("COUNT", exp.Star() if value is None else value.copy())

"""The base class for the SQL that differs between engines."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import Any

import sqlglot
from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.nodes import Node
from askproof.engines.sql.ranked_text import RankedText, Ranking
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Constant, Rows
from askproof.spec.requests import DatePart, Grain
from askproof.spec.values import Type, Value

Decoder = Callable[[Any], Value]


@dataclass(frozen=True, slots=True)
class Sql:
    """An expression and its logical type. An exact number has a `scale`, and may have a known `bound`.

    A `ranked` text begins with its rank (ranked_text.py).
    """

    node: Node
    type: Type
    scale: int = 0
    bound: float = 0
    ranked: bool = False

    def holding(self, node: Node) -> "Sql":
        return replace(self, node=node)

    def copy(self) -> Node:
        return self.node.copy()


@dataclass(frozen=True, slots=True)
class Partial:
    """Aggregates for the engine to take, and how their values give one exact figure.

    The engine can order groups by a `sortable` figure's one node; else roughly, by its float `estimate`.
    """

    nodes: Sequence[Node]
    finish: Callable[..., Value]
    sortable: bool = False
    estimate: Node | None = None


@dataclass(frozen=True, slots=True)
class FloatRange:
    """Of a column's finite values: all are below 2**top and multiples of 2**bottom; there are under 2**count."""

    top: int
    bottom: int
    count: int


# Takes whether to apply the query's filter, and how many of the stored rows to read.
Measure = Callable[[bool, int | None], FloatRange]


@dataclass
class Layers:
    """Columns that are computed step by step, in nested selects, before the rows are aggregated."""

    levels: list[list[Node]] = field(default_factory=list)
    _depths: dict[str, int] = field(default_factory=dict)

    def keep(self, node: Node) -> Node:
        """Computes `node` once, after the columns that it uses, and returns a reference to it."""
        depth = (
            max((self._depths.get(column.name, -1) for column in node.find_all(exp.Column)), default=-1) + 1
        )
        label = f"v{len(self._depths)}"
        self._depths[label] = depth
        if depth == len(self.levels):
            self.levels.append([])
        self.levels[depth].append(n.alias(node, label))
        return n.ref(label)


class Dialect(ABC):
    name: str
    # Whether the data can change between statements, and is too large to study before each.
    live = False
    # Whether groups may be finished in SQL (finish.py). The cast of a huge float to BIGINT must then fail.
    finishes_groups = False
    # Whether the partial sums of groups add up without rounding, as those of rows do.
    adds_partial_sums = False
    # Whether decimals are exact, and arithmetic on them and on integers fails when it overflows.
    has_decimals = True
    # Whether `Sql.scale` is known.
    has_scales = True
    # Whether it has VAR_SAMP and STDDEV_SAMP.
    has_variance = True

    def text(self, tree: Node, *, pretty: bool = False) -> str:
        return _sqlglot_dialect(self.name).generate(tree, copy=False, pretty=pretty)

    def plain(self) -> "Dialect":
        """The dialect of SQL that people read, which may round differently."""
        return self

    def percentile(self, value: Node, fraction: str) -> Node | None:
        """The engine's own interpolated percentile of floats, for SQL that people read."""
        return None

    def table(self, source: str) -> exp.Table:
        return exp.Table(this=n.name(source))

    @abstractmethod
    def column(self, node: Node, column: Column) -> Sql:
        """A stored column, as its logical type."""

    def ranking(self, column: Column) -> Ranking | None:
        """The order of a column that is read as text, and has one of its own."""
        return None

    def position(self) -> Node:
        """A row's place in its table as stored, where the engine keeps one."""
        raise Rejected("These rows have no key and no stored order. Bind a query that groups and sorts them.")

    def join_key(self, node: Node, column: Column) -> Sql:
        return self.column(node, column)

    def fence(self, query: exp.Select) -> exp.Select | None:
        """A select that the engine must evaluate before joining on its computed keys; None if there is no need."""
        return None

    @abstractmethod
    def constant(self, constant: Constant) -> Sql: ...

    @abstractmethod
    def exact(self, op: str, left: Sql, right: Sql, kind: Type) -> Sql:
        """Adds, subtracts or multiplies exact numbers."""

    def settled(self, value: Sql) -> Sql:
        """A value in the form in which equal values compare equal."""
        return value

    def comparable_numbers(self, values: Sequence[Sql]) -> list[Node]:
        """Exact numbers in a form in which they can be compared, whatever their scales."""
        return [self.settled(one).node for one in values]

    @abstractmethod
    def as_float(self, value: Sql) -> Node: ...

    @abstractmethod
    def as_timestamp(self, day: Node) -> Node: ...

    def floor(self, node: Node) -> Node:
        return n.call("FLOOR", node)

    def round(self, value: Sql, digits: int) -> Sql:
        """Rounds a decimal, with halves away from zero."""
        rounded = n.call("ROUND", value.node, n.number(digits))
        return Sql(rounded, "decimal", min(value.scale, digits), value.bound + 1)

    def read_float(self, text: Node) -> Node:
        return self.as_float(Sql(text, "text"))

    def read_decimal(self, text: Node, digits: int) -> Sql:
        """Reads a number with up to 18 digits on each side of its point."""
        return Sql(n.cast(text, f"DECIMAL({19 + digits}, {digits})"), "decimal", digits)

    def as_text(self, value: Sql) -> Node:
        """Of an integer or a date."""
        return n.cast(value.node, "VARCHAR")

    def computed_text(self, node: Node) -> Node:
        """Makes text that is no stored column sort by code point, as columns do."""
        return node

    def match(self, text: Node, pattern: str) -> Node:
        """The pattern's one group, which is never empty; null if the pattern is not found."""
        return n.call("NULLIF", n.call("REGEXP_EXTRACT", text, n.string(pattern), n.number(1)), n.string(""))

    def make_date(self, year: Node, month: Node, day: Node) -> Node:
        """Of parts that are known to make a date."""
        return n.call("MAKE_DATE", *(n.cast(part, "INTEGER") for part in (year, month, day)))

    @abstractmethod
    def microseconds(self, timestamp: Node) -> Node:
        """Since the start of 1970."""

    @abstractmethod
    def instant(self, microseconds: Node) -> Node: ...

    def is_nan(self, node: Node) -> Node | None:
        return None

    def is_finite(self, node: Node) -> Node:
        return n.call("ISFINITE", node)

    def floats_equal(self, left: Node, right: Node) -> Node:
        """A float equality in which NaN equals NaN."""
        return n.binary(exp.EQ, left, right)

    def has_nan(self, value: Sql) -> bool:
        return value.type == "float" and self.is_nan(exp.Null()) is not None

    def reader(self, value: Sql) -> Decoder | None:
        """How a cell of the result is decoded."""
        return RankedText.decode if value.ranked else self.decoder(value)

    def may_be_null(self, column: Column) -> bool | None:
        """False if a column is known to hold no null. None if it is worth a look, to spare each query a count."""
        return True

    def float_sizes(self, column: Column) -> tuple[float, float | None] | None:
        """The largest size in a column of floats, and the smallest above zero, if they are known."""
        return None

    def ends(self, column: Column) -> tuple[Value, Value] | None:
        """A column's lowest and highest values, if they are known."""
        return None

    def row_count(self, column: Column) -> int | None:
        """How many rows a column has, if that is known."""
        return None

    def as_one_key(self, order: list[Node]) -> list[Node]:
        """The same order, in the form in which the engine finds a partition's first rows fastest."""
        return order

    def correlates(self, keys: int) -> bool:
        """Whether a link on this many keys needs EXISTS in place of IN."""
        return False

    def layer(self, query: exp.Select) -> exp.Select:
        """One of the nested selects of `Layers`."""
        return query

    def computed_once(self, query: exp.Select) -> exp.Select:
        """A select whose expressions the engine must not copy into each place that uses them."""
        return query

    def float_range(self, key: str, rows: Rows, measure: Measure) -> FloatRange:
        """The range of a float value before any filter, so other queries can reuse it. `key` names the value."""
        return measure(False, None)

    @abstractmethod
    def days_between(self, later: Node, earlier: Node) -> Node: ...

    @abstractmethod
    def local(self, instant: Node, zone: str) -> Node: ...

    @abstractmethod
    def truncate(self, node: Node, grain: Grain, first_month: int) -> Node: ...

    @abstractmethod
    def extract(self, node: Node, part: DatePart) -> Node: ...

    @abstractmethod
    def text_test(self, op: str, node: Node, lowered: str) -> Node: ...

    @abstractmethod
    def total(self, value: Sql, power: int, layers: Layers, extent: Callable[[], FloatRange]) -> Partial:
        """The exact sum of the values (`power` 1) or of their squares (2)."""

    def neighbours(
        self, value: Node, fraction: Fraction, asked: Set[Fraction], sizes: Callable[[], Sequence[int] | None]
    ) -> tuple[Node, Node] | None:
        """Aggregates for the two values that a percentile lies between, where they beat numbering the rows.

        `asked` are all the percentiles that the statement takes of this value.
        """
        return None

    def needs_layers(self, value: Sql) -> bool:
        """Whether `total` may add layers for this value."""
        return False

    @abstractmethod
    def decoder(self, value: Sql) -> Decoder | None:
        """Turns what the driver returns for a non-null value into its Python form; None if it is that already."""


@cache
def _sqlglot_dialect(name: str) -> sqlglot.Dialect:
    return sqlglot.Dialect.get_or_raise(name)


def outside_calendar() -> Rejected:
    return Rejected("A date in the result is outside the years 1 to 9999. Filter those rows out.")


def lowered(text: str) -> str:
    """Lower case, letter by letter, as SQL engines do it: Python's own rule looks at neighbours."""
    return text.lower() if text.isascii() else "".join(letter.lower()[0] for letter in text)


ARITHMETIC = {"add": n.add, "subtract": n.subtract, "multiply": n.multiply}

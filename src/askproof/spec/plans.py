"""Query plans, which the gate makes and engines run: every name, path, value and date resolved.

`proof/plan_encoding.py` must encode every node, and every field that is not marked `aside`.
"""

from __future__ import annotations

import typing
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cache
from typing import Any

from askproof.spec.calendar import Step
from askproof.spec.notes import Note
from askproof.spec.outcome import NameMatch
from askproof.spec.requests import Aggregation, ArithmeticOperator, DatePart, Grain
from askproof.spec.values import Type, Value


def aside(default: Any) -> Any:
    """A field that says how to run or describe a plan, not what it means."""
    return field(default=default, compare=False)


@dataclass(frozen=True, repr=False)
class Column:
    """`table` counts within the enclosing `Rows`: 0 is its source, and 1 its first join."""

    table: int
    source: str
    name: str
    type: Type = aside("text")


@dataclass(frozen=True, repr=False)
class Derived:
    """A value that goes by a field's name: a derived field, or a stored one read as time.

    `finest` is the grain of a time that has no finer one, and its years begin in `first_month`.
    """

    value: Expr
    source: str = aside("")
    name: str = aside("")
    type: Type = aside("text")
    finest: Grain | None = aside(None)
    first_month: int = aside(1)
    # What was asked, where `value` is only a faster way to compute it.
    means: Expr | None = aside(None)


Named = Column | Derived


@dataclass(frozen=True, repr=False)
class Position:
    """A listed row's place in its source, as stored."""

    type: Type = aside("integer")


@dataclass(frozen=True, repr=False)
class Constant:
    value: Value
    type: Type


@dataclass(frozen=True, repr=False)
class Calculate:
    """`change` and `growth` set a figure against an earlier one, and are null if either is.

    Like them, `round` and `coalesce` are for groups only.
    """

    op: ArithmeticOperator | typing.Literal["change", "growth", "round", "coalesce"]
    left: Expr
    right: Expr
    type: Type = aside("float")


@dataclass(frozen=True, repr=False)
class Local:
    """An instant, as a clock in `zone` shows it."""

    operand: Expr
    zone: str
    type: Type = aside("timestamp")


@dataclass(frozen=True, repr=False)
class Truncate:
    operand: Expr
    grain: Grain
    first_month: int = 1
    type: Type = aside("date")


@dataclass(frozen=True, repr=False)
class Extract:
    operand: Expr
    part: DatePart
    type: Type = aside("integer")


@dataclass(frozen=True, repr=False)
class Bucket:
    """The lower edge of the bucket that a number falls in."""

    operand: Expr
    size: Value = None
    edges: tuple[Value, ...] = ()
    type: Type = aside("float")


@dataclass(frozen=True, repr=False)
class Apply:
    """A function of a row's values. It gives null, and never fails, for a value that it cannot take.

    `option` is the digits of `round` and `decimal`, or the pattern whose one group `match` gives.
    `float`, `decimal` and `integer` read text only after a `match`.
    `microseconds` counts from 1970 to a timestamp, and `instant` is its inverse in UTC.
    `lower` is sure only of ASCII. `lookup` maps its first operand by the pairs that follow.
    `tag` is one of the tags in a list that `option` separates, or only of those that follow. It is a group's key,
    and the `tags` of its `Rows`.
    """

    function: typing.Literal[
        "coalesce", "abs", "round", "floor", "remainder", "float", "decimal", "integer", "text", "match",
        "trim", "lower", "replace", "concat", "make_date", "microseconds", "instant", "lookup", "tag",
    ]  # fmt: skip
    operands: tuple[Expr, ...]
    option: int | str | None = None
    type: Type = aside("float")


@dataclass(frozen=True, repr=False)
class Choose:
    """The result beside the first test that holds, or else the one result that has no test."""

    tests: tuple[Expr, ...]
    results: tuple[Expr, ...]
    type: Type = aside("text")


@dataclass(frozen=True, repr=False)
class Subquery:
    plan: QueryPlan
    type: Type = aside("float")


@dataclass(frozen=True, repr=False)
class Predicate:
    """A condition, with SQL's three-valued logic.

    `in` tests its first operand against the rest. `holds` turns unknown into false.
    The three text tests ignore letter case.
    """

    op: typing.Literal[
        "eq", "gt", "gte", "lt", "lte", "in", "is_null", "contains", "starts_with", "ends_with",
        "and", "or", "not", "holds",
    ]  # fmt: skip
    operands: tuple[Expr, ...]
    type: Type = aside("boolean")


@dataclass(frozen=True, repr=False)
class Linked:
    """Whether `rows` has a row whose `inner` columns equal this row's `outer` ones. Never unknown."""

    outer: tuple[Column, ...]
    inner: tuple[Column, ...]
    rows: Rows
    type: Type = aside("boolean")


@dataclass(frozen=True, repr=False)
class Key:
    """A group's value for one of its keys."""

    slot: int
    type: Type = aside("text")


@dataclass(frozen=True, repr=False)
class AggregateRef:
    """A group's value for one aggregate of one leg, or that of the group one `step` along key `axis`."""

    leg: int
    index: int
    axis: int | None = None
    step: Step | None = None
    type: Type = aside("float")


@dataclass(frozen=True, repr=False)
class Across:
    """A value set against the other groups that share its `partition` keys."""

    function: typing.Literal["rank", "running_total", "moving_average", "avg", "median", "min", "max"]
    operand: Expr
    partition: tuple[int, ...] = ()
    axis: int | None = None
    step: Step | None = None
    size: int | None = None
    ascending: bool = False
    type: Type = aside("float")


Expr = (
    Column | Constant | Calculate | Local | Truncate | Extract | Bucket | Subquery | Predicate | Linked
    | Key | AggregateRef | Across | Position | Apply | Choose | Derived
)  # fmt: skip


@dataclass(frozen=True, repr=False)
class Join:
    """A left join. Each pair is a column of one earlier table and a column of this one.

    A `Rows` has at most one join for each path.
    """

    source: str
    on: tuple[tuple[Column, Column], ...]
    fans_out: bool = False


@dataclass(frozen=True, repr=False)
class Rows:
    """With `first`, only that many of the source's stored rows are read. Only look-ups set it."""

    source: str
    joins: tuple[Join, ...] = ()
    where: Expr | None = None
    first: int | None = None
    # A row counts once for each of these. The key that reads them says what they mean.
    tags: Apply | None = aside(None)


@dataclass(frozen=True, repr=False)
class Aggregate:
    function: Aggregation
    argument: Expr | None = None
    where: Expr | None = None
    percentile: Value = None
    label: str = aside("")


@dataclass(frozen=True, repr=False)
class Leg:
    """Aggregates over the rows of one source, each counted once per group however the joins repeat it.

    `slots` says which of the plan's group keys `keys` are. A leg that only serves as a total or
    an earlier period does not add groups to the result.
    """

    rows: Rows
    keys: tuple[Expr, ...]
    slots: tuple[int, ...]
    aggregates: tuple[Aggregate, ...]
    adds_groups: bool = True


@dataclass(frozen=True, repr=False)
class Listing:
    """One row for each combination of rows of the tables in `identity`."""

    rows: Rows
    identity: tuple[int, ...] = (0,)
    distinct: bool = False


@dataclass(frozen=True, repr=False)
class Output:
    name: str
    value: Expr
    hidden: bool = False
    label: str = aside("")
    is_fraction: bool = aside(False)
    grain: Grain | None = aside(None)
    format: str | None = aside(None)
    unit: str = aside("")


@dataclass(frozen=True, repr=False)
class Ordering:
    output: int
    descending: bool = False


@dataclass(frozen=True, repr=False)
class Wording:
    """What an answer says about its plan."""

    reading: str = ""
    scope: str = ""
    notes: tuple[Note, ...] = ()
    names: tuple[NameMatch, ...] = ()


@dataclass(frozen=True, repr=False)
class QueryPlan:
    """Has `legs` or a `listing`. With `inner`, they read that plan's result as `INNER_SOURCE`.

    `visible` holds, for each restricted source, the rows that the policy shows. `definitions` is the
    part of askproof.yaml that the plan rests on, in that file's form.
    """

    outputs: tuple[Output, ...]
    legs: tuple[Leg, ...] = ()
    listing: Listing | None = None
    inner: QueryPlan | None = None
    having: Expr | None = None
    order: tuple[Ordering, ...] = ()
    limit: int | None = None
    limit_per: tuple[int, ...] = ()
    visible: Mapping[str, Rows] | None = aside(None)
    wording: Wording = aside(Wording())
    definitions: Mapping[str, Any] | None = aside(None)

    @property
    def shown(self) -> tuple[Output, ...]:
        return tuple([output for output in self.outputs if not output.hidden])

    @property
    def total_order(self) -> tuple[Ordering, ...]:
        """The `limit_per` groups, then the order asked for, then every key or listed field to break ties."""
        asked = {one.output: one for one in reversed(self.order)}
        breakers = [at for at, one in enumerate(self.outputs) if self.listing or isinstance(one.value, Key)]
        outputs = dict.fromkeys((*self.limit_per, *(one.output for one in self.order), *breakers))
        return tuple(asked.get(output) or Ordering(output) for output in outputs)


INNER_SOURCE = "result"
_PLAIN = frozenset({str, int, bool, type(None)})
Node = typing.TypeVar("Node")


def changed(node: Node, **values: Any) -> Node:
    """A quicker `dataclasses.replace`. A node has nothing to check or derive when it is made."""
    copy = object.__new__(type(node))
    vars(copy).update(vars(node), **values)
    return copy


@cache
def _fields_to_walk(kind: type) -> tuple[str, ...] | None:
    """The fields that are not `aside`, last first. None for a type that is no node."""
    return tuple(one.name for one in reversed(fields(kind)) if one.compare) if is_dataclass(kind) else None


def walk(node: object, *, into_plans: bool = True, as_asked: bool = False) -> Iterator[Any]:
    """A node and all the nodes below it. With `as_asked`, a derived value is just the field that it goes by."""
    pending = [node]
    while pending:
        current = pending.pop()
        kind: type = type(current)
        if (names := _fields_to_walk(kind)) is None:
            if isinstance(current, tuple):
                pending += current[::-1]
        elif as_asked and isinstance(current, Derived):
            pending.append(current.means or Column(0, current.source, current.name, current.type))
        else:
            yield current
            if into_plans or not isinstance(current, Subquery):
                for name in names:
                    if type(one := getattr(current, name)) not in _PLAIN:
                        pending.append(one)


def sources_of(node: object, *, into_plans: bool = True) -> set[str]:
    return {one.source for one in walk(node, into_plans=into_plans) if isinstance(one, Rows | Join)}


def over_first_rows(plan: QueryPlan, rows: int) -> QueryPlan:
    return replace(plan, legs=tuple(replace(leg, rows=replace(leg.rows, first=rows)) for leg in plan.legs))


def all_of(*conditions: Expr | None) -> Expr | None:
    parts: list[Expr] = []
    for one in conditions:
        if one is not None:
            parts.extend(one.operands if isinstance(one, Predicate) and one.op == "and" else [one])
    return Predicate("and", tuple(parts)) if len(parts) > 1 else next(iter(parts), None)


def negate(condition: Expr) -> Expr:
    return Predicate("not", (condition,))

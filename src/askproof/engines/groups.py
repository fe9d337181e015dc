"""All that happens after the rows are aggregated: formulas, windows and `having`.

It is done here, from exact partial results, and so is the same on every engine.
"""

import math
import operator
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple

from askproof.engines import exact
from askproof.engines.changes import adds_sums, earlier_totals, is_total
from askproof.engines.sort import sort_key
from askproof.engines.sql.compiler import single
from askproof.engines.sql.dialect import lowered
from askproof.spec.calendar import Step
from askproof.spec.cancellation import check, checked
from askproof.spec.plans import (
    Across,
    AggregateRef,
    Calculate,
    Constant,
    Expr,
    Key,
    Leg,
    Predicate,
    Subquery,
    walk,
)
from askproof.spec.values import Row, Value

_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": operator.eq,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
    "contains": lambda text, part: lowered(part) in lowered(text),
    "starts_with": lambda text, part: lowered(text).startswith(lowered(part)),
    "ends_with": lambda text, part: lowered(text).endswith(lowered(part)),
}


class LegResult(NamedTuple):
    """Each group's key, and for each aggregate its exact value in each group."""

    leg: Leg
    keys: list[Row]
    figures: list[list[Value]]


class Groups:
    """Evaluates expressions for all groups at once."""

    def __init__(self, legs: Sequence[LegResult], values_of: Callable[[Subquery], Sequence[Value]]) -> None:
        self._legs = legs
        self._values_of = values_of
        self.keys = legs[0].keys
        if len(legs) > 1:
            self.keys = list(dict.fromkeys(key for one in legs if one.leg.adds_groups for key in one.keys))

    def shown(self, expr: Expr) -> list[Value]:
        """Values rounded as in the result. Sorting and `having` use these, so they agree with what is shown."""
        return exact.rounded(self._exact(expr), expr.type)

    def _exact(self, expr: Expr) -> list[Value]:
        match expr:
            case Key():
                return [key[expr.slot] for key in self.keys]
            case AggregateRef():
                return self._figure(expr)
            case Constant():
                return [expr.value] * len(self.keys)
            case Subquery():
                return [single(self._values_of(expr))] * len(self.keys)
            case Calculate():
                return self._calculate(expr)
            case Across():
                return self._across(expr)
            case Predicate():
                return self._predicate(expr)
        raise AssertionError(f"{type(expr).__name__} is not a value of a group")

    def _figure(self, expr: AggregateRef) -> list[Value]:
        result = self._legs[expr.leg]
        if result.keys is self.keys and expr.step is None:
            return result.figures[expr.index]
        found = dict(zip(result.keys, result.figures[expr.index], strict=True))
        if expr.axis is not None and expr.step is not None:
            at, step = expr.axis, expr.step
            return [
                None
                if key[at] is None
                else found.get(
                    tuple(
                        _shift_period(key[at], step) if slot == at else key[slot] for slot in result.leg.slots
                    )
                )
                for key in checked(self.keys)
            ]
        absent = 0 if result.leg.aggregates[expr.index].function in ("count", "count_distinct") else None
        return [
            found.get(tuple(key[slot] for slot in result.leg.slots), absent) for key in checked(self.keys)
        ]

    def add_vanished(self, values: Sequence[Expr]) -> None:
        """Adds each group that had a total in the period before and has no rows now, if others have."""
        for ref in earlier_totals(values, [one.leg for one in self._legs]):
            result, at = self._legs[ref.leg], ref.axis or 0
            if ref.step and self.keys and len(self.keys[0]) == len(result.leg.slots) > 1:
                later = {
                    _shift_period(key[at], ref.step): key[at] for key in self.keys if key[at] is not None
                }
                moved = (
                    (*key[:at], later[key[at]], *key[at + 1 :]) for key in result.keys if key[at] in later
                )
                self.keys = list(dict.fromkeys([*self.keys, *moved]))

    def _or_zero(self, expr: Expr, axis: int | None) -> list[Value]:
        """A total, which is 0 for a group with no rows in a period where other groups have some."""
        values = self._exact(expr)
        ref = next(one for one in walk(expr) if isinstance(one, AggregateRef))
        result = self._legs[ref.leg]
        held = [
            key
            for key, figure in zip(result.keys, result.figures[ref.index], strict=True)
            if figure is not None
        ]
        if axis is None:
            return [0 if value is None and held else value for value in values]
        periods = {key[result.leg.slots.index(axis)] for key in held} - {None}
        own = (key[axis] and _shift_period(key[axis], ref.step or Step()) for key in self.keys)
        return [
            0 if value is None and one in periods else value for value, one in zip(values, own, strict=True)
        ]

    def _calculate(self, expr: Calculate) -> list[Value]:
        pairs = list(zip(self._exact(expr.left), self._exact(expr.right), strict=True))
        if expr.op in ("change", "growth"):
            if is_total(expr.left, [one.leg for one in self._legs]):
                axis = next(one.axis for one in walk(expr.right) if isinstance(one, AggregateRef))
                pairs = list(
                    zip(self._or_zero(expr.left, axis), self._or_zero(expr.right, axis), strict=True)
                )
            changes = [exact.calculate("subtract", *pair) for pair in checked(pairs)]
            if expr.op == "change":
                return changes
            # From a loss of 10 to a loss of 5 is a rise.
            bases = (None if earlier is None else abs(earlier) for _, earlier in pairs)
            return [exact.calculate("divide", *pair) for pair in checked(zip(changes, bases, strict=True))]
        if expr.op == "coalesce":
            return [right if left is None else left for left, right in pairs]
        if expr.op == "round":
            return [exact.round_half_up(*pair) for pair in checked(pairs)]
        if adds_sums(expr, [one.leg for one in self._legs]):
            pairs = [pair if pair == (None, None) else (pair[0] or 0, pair[1] or 0) for pair in pairs]
        return [exact.calculate(expr.op, *pair) for pair in checked(pairs)]

    def _predicate(self, expr: Predicate) -> list[Value]:
        op, first = expr.op, expr.operands[0]
        if op in ("and", "or"):
            deciding = op == "or"
            rows = zip(*map(self._exact, expr.operands), strict=True)
            return [deciding if deciding in row else None if None in row else not deciding for row in rows]
        kinds = {one.type for one in expr.operands}
        convert = exact.to_float if "float" in kinds else _as_moment if "timestamp" in kinds else None

        def comparable(values: Sequence[Value]) -> list[Value]:
            return [
                value if convert is None or value is None else convert(value) for value in checked(values)
            ]

        subject = comparable(self._exact(first))
        if op == "is_null":
            return [value is None for value in subject]
        if op == "not":
            return [None if value is None else not value for value in subject]
        if op == "in":
            listed = expr.operands[1]
            constants = [one.value for one in expr.operands if isinstance(one, Constant)]
            wanted = set(comparable(self._values_of(listed) if isinstance(listed, Subquery) else constants))
            return [None if value is None else value in wanted for value in subject]
        pairs = zip(subject, comparable(self._exact(expr.operands[1])), strict=True)
        return [
            None if left is None or right is None else _TESTS[op](left, right)
            for left, right in checked(pairs)
        ]

    def _across(self, expr: Across) -> list[Value]:
        values = self._exact(expr.operand)
        shown = exact.rounded(values, expr.operand.type)
        partitions: defaultdict[Row, list[int]] = defaultdict(list)
        for index, key in enumerate(checked(self.keys)):
            if expr.axis is None or key[expr.axis] is not None:
                partitions[tuple(key[slot] for slot in expr.partition)].append(index)
        answers: list[Value] = [None] * len(values)
        for members in partitions.values():
            check()
            if expr.axis is not None:
                members.sort(key=lambda index: self.keys[index][expr.axis or 0])
            elif expr.function == "running_total":
                members.sort(key=lambda index: tuple(map(sort_key, self.keys[index])))
                members.sort(key=lambda index: sort_key(shown[index], descending=True), reverse=True)
            if expr.function == "rank":
                found = _ranks([shown[index] for index in members], expr.ascending)
            else:
                places = [self.keys[index][expr.axis] for index in members] if expr.axis is not None else []
                found = _window(expr, [values[index] for index in members], places)
            for index, answer in zip(members, found, strict=True):
                answers[index] = answer
        return answers


def _ranks(values: list[Value], ascending: bool) -> list[Value]:
    ranked = sorted(value for value in values if value is not None and value == value)
    return [
        None
        if value is None or value != value
        else 1 + (bisect_left(ranked, value) if ascending else len(ranked) - bisect_right(ranked, value))
        for value in checked(values)
    ]


def _window(expr: Across, values: list[Value], places: list[Value]) -> list[Value]:
    if expr.function == "running_total":
        return list(
            accumulate(checked(values), lambda *pair: exact.total(one for one in pair if one is not None))
        )
    if expr.function == "moving_average":
        assert expr.step is not None and expr.size is not None
        back = expr.step * (1 - expr.size)
        starts = (bisect_left(places, _shift_period(place, back) or places[0]) for place in places)
        return [_summary("avg", values[start : end + 1]) for end, start in enumerate(starts)]
    return [_summary(expr.function, values)] * len(values)


def _summary(function: str, values: list[Value]) -> Value:
    check()
    present = [value for value in values if value is not None]
    if not present:
        return None
    if function == "avg":
        return exact.calculate("divide", exact.total(checked(present)), len(present))
    present.sort(key=sort_key)
    if function == "median":
        low, high = present[(len(present) - 1) // 2], present[len(present) // 2]
        return exact.interpolate(len(present), Decimal(50), low, high)
    return present[0 if function == "min" else -1]


def _shift_period(place: Value, step: Step) -> Value:
    """Moves a date, or a year's number, by one step. None before the calendar starts."""
    if not isinstance(place, date):
        return place + step.months // 12
    try:
        return step.after(place)
    except OverflowError:
        return None


def _as_moment(value: date) -> datetime:
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def same_nan(value: Value) -> Value:
    """Replaces any NaN by one shared object, so that it works as a dict key."""
    return math.nan if value != value else value

"""Gathers a query's aggregates into legs: one pass over each source whose rows are counted."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from askproof.gate.context import Context
from askproof.gate.filters import RowFilter
from askproof.gate.groups import group_value
from askproof.gate.scope import Home, Scope
from askproof.spec.calendar import Step
from askproof.spec.plans import Aggregate, Expr, Leg, all_of
from askproof.spec.requests import Filter, Group


class Slice(NamedTuple):
    """Which value of a metric is wanted: its group's, a total over fewer keys, or an earlier period's."""

    slots: tuple[int, ...]
    step: Step | None = None
    axis: int | None = None
    # In place of the query's filter.
    rule: Filter | None = None


@dataclass
class LegBuilder:
    number: int
    scope: Scope
    keys: tuple[Expr, ...]
    slots: tuple[int, ...]
    where: Expr | None
    adds_groups: bool
    # Each aggregate, with the filter of the named metric that it came from.
    parts: list[tuple[Aggregate, Expr | None]] = field(default_factory=list)

    def add(self, aggregate: Aggregate, defining: Expr | None) -> int:
        if (aggregate, defining) not in self.parts:
            self.parts.append((aggregate, defining))
        return self.parts.index((aggregate, defining))

    def close(self) -> Leg:
        # A defining filter that all share selects the rows, as the same query written by hand would.
        rules = {defining for _, defining in self.parts}
        shared = next(iter(rules)) if len(rules) == 1 else None
        aggregates = tuple(
            one if shared or not defining else replace(one, where=all_of(defining, one.where))
            for one, defining in self.parts
        )
        rows = self.scope.rows(all_of(self.where, shared))
        if aggregates and any(join.fans_out for join in rows.joins):
            self.scope.context.notes.add(
                "method",
                f"Each row of {rows.source} counts once in a group, however many related rows it has there.",
            )
        return Leg(rows, self.keys, self.slots, aggregates, self.adds_groups)


class Legs:
    def __init__(
        self,
        context: Context,
        root: str,
        groups: tuple[Group, ...],
        rule: Filter | None,
        labels: Collection[int] = (),
    ) -> None:
        self.context = context
        self.root = root
        self.groups = groups
        self.rule = rule
        self.whole = Slice(tuple(range(len(groups))))
        # The slots but for `labels`, which only name the period of another key.
        self.unlabelled = tuple(slot for slot in self.whole.slots if slot not in labels)
        self.open: dict[tuple[Home, Slice], LegBuilder] = {}

    def leg(self, home: Home, part: Slice) -> LegBuilder:
        if (home, part) not in self.open:
            scope = Scope(self.context, self.root, home)
            keys = tuple(group_value(scope, self.groups[slot]) for slot in part.slots)
            where = RowFilter(self.context, scope, self.root, part.step).resolve(part.rule or self.rule)
            if home.to_root:
                self.context.notes.add(
                    "method", f"Only rows of {home.source} that have rows in {self.root} count."
                )
            # What was sold last month and not in this one is still a group; last year's months are not.
            adds_groups = part.slots == self.whole.slots and part.axis is None
            where = all_of(scope.population(), where)
            self.open[home, part] = LegBuilder(len(self.open), scope, keys, part.slots, where, adds_groups)
        return self.open[home, part]

    def first(self) -> LegBuilder:
        """A leg that has every key."""
        whole = (leg for (_, part), leg in self.open.items() if part == self.whole)
        return next(whole, None) or self.leg(Home(self.root), self.whole)

    def close(self) -> tuple[Leg, ...]:
        return tuple(leg.close() for leg in self.open.values())

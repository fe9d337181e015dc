"""A typed query in words: what each column is, and which rows count."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from askproof.present.names import PART_NAMES
from askproof.present.nouns import named_thing
from askproof.present.scopes import Scope
from askproof.present.terms import Term
from askproof.spec.notes import Note
from askproof.spec.plans import (
    Column,
    Expr,
    Extract,
    Key,
    QueryPlan,
)
from askproof.spec.requests import Metric
from askproof.spec.values import TEMPORAL
from askproof.text.labels import is_plural, plural


@dataclass(frozen=True)
class Phrases:
    """`terms`, `cuts` and `metrics` go with the plan's outputs. A `cut` is how a key or a listed field is computed.

    `kept` is the condition on groups. With a `place`, the one row is that far down a ranking.
    """

    plan: QueryPlan
    chinese: bool
    terms: tuple[Term, ...]
    cuts: tuple[Expr | None, ...]
    metrics: tuple[Metric | None, ...]
    scope: Scope
    kept: Scope
    things: str = ""
    place: int = 0
    # Only the answer to a question shows its `reading`, so that is written on demand.
    restate: Callable[["Phrases"], str] = lambda _: ""
    notes: tuple[Note, ...] = ()
    # The date that the period is by, if its source has others.
    dated: str = ""
    # What each group is, if its keys are one thing's name and code: "customer".
    entity: str = ""

    @cached_property
    def reading(self) -> str:
        return self.restate(self)

    @property
    def limit(self) -> str:
        return _limit(self)

    @cached_property
    def keys(self) -> list[int]:
        """The shown groups, without a name that only repeats a weekday's or a month's number."""
        keys = [
            at for at, one in enumerate(self.plan.outputs) if isinstance(one.value, Key) and not one.hidden
        ]
        is_named = any(isinstance(cut := self.cuts[at], Extract) and cut.part in PART_NAMES for at in keys)
        return [
            at
            for at in keys
            if not (
                is_named
                and self.plan.outputs[at].name in ("day", "month")
                and self.plan.outputs[at].value.type == "text"
                and not isinstance(self.cuts[at], Column)
            )
        ]

    @cached_property
    def figures(self) -> list[int]:
        return [
            at
            for at, one in enumerate(self.plan.outputs)
            if not isinstance(one.value, Key) and not one.hidden
        ]

    @property
    def ranked(self) -> int | None:
        """The figure by which the groups are sorted."""
        first = self.plan.order[0].output if self.plan.order else None
        return None if first is None or isinstance(self.plan.outputs[first].value, Key) else first

    @cached_property
    def comparisons(self) -> list[list[int]]:
        """The figures in fours, if each four are two sides, their difference, and that as a share of the second."""
        figures = self.figures
        fours = [figures[start : start + 4] for start in range(0, len(figures), 4)]
        for four in fours:
            names = [self.plan.outputs[at].name for at in four]
            formulas = (one.formula for at in four[2:] if (one := self.metrics[at]))
            steps = [(one.op, one.left, one.right) for one in formulas if one]
            if len(steps) < 2 or steps[0] != ("subtract", names[0], names[1]):
                return []
            if steps[1] not in (("growth", names[0], names[1]), ("divide", names[2], names[1])):
                return []
            if not self.terms[four[2]].is_change or not self.terms[four[3]].percent_of:
                return []
        return fours

    def names(self, places: list[int]) -> str:
        return joined([self.terms[at].name for at in places], self.chinese)

    def groups(self, places: list[int]) -> str:
        """What follows "by": "brand", for its name or its ID."""
        if self.chinese or not places:
            return self.names(places)
        if self.entity and places == self.keys:
            return self.entity
        names = [self.terms[at].name for at in places]
        things = [named_thing(one) for one in names]
        # A vendor's code beside its name makes no other group.
        if all(one in (f"{things[0]} {key}" for key in ("ID", "code", "number")) for one in names[1:]):
            return things[0]
        return joined(things if len(set(things)) == len(things) else names, False)

    def members(self, places: list[int]) -> str:
        """The groups as a plural noun: "customers"."""
        if self.chinese or not places:
            return self.names(places) or "rows"
        noun = self.groups(places)
        if len(places) > 1 and " and " in noun:
            return "groups"
        is_text = self.plan.outputs[places[0]].value.type == "text"
        if is_text and is_plural(noun):
            return noun
        is_measure = not is_text and is_plural(noun.partition(" ")[0])
        return f"values of {noun}" if is_measure or " of " in noun else plural(noun)


def joined(names: list[str], chinese: bool) -> str:
    *others, last = names or [""]
    return "、".join(names) if chinese else f"{', '.join(others)} and {last}" if others else last


def _limit(found: Phrases) -> str:
    """ "top 5 by revenue"."""
    plan, ranked, chinese = found.plan, found.ranked, found.chinese
    each = found.names([at for at in plan.limit_per if not plan.outputs[at].hidden] or list(plan.limit_per))
    if ranked is None or (len(plan.order) > 1 and plan.listing):
        return (
            (f"每个{each}" * bool(each) + f"前{plan.limit}个")
            if chinese
            else f"first {plan.limit}" + f" for each {each}" * bool(each)
        )
    name, is_top = found.terms[ranked].name, plan.order[0].descending
    if chinese:
        return f"每个{each}" * bool(each) + f"{name}最{'高' if is_top else '低'}的{plan.limit}个"
    ends = ("earliest", "latest") if plan.outputs[ranked].value.type in TEMPORAL else ("bottom", "top")
    return f"{ends[is_top]} {plan.limit} by {name}" + f" for each {each}" * bool(each)

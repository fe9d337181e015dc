"""Remembers which rules meet no fact in a request, so that one with other values in its filter can skip them.

A rule chooses the facts to look up by a request's names and operators. It may read a condition's values, or the
rows that they pick, only once it has found one. So a rule that meets a fact runs for every value.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, cast

from askproof.catalog.facts import Facts
from askproof.catalog.facts.table import Table
from askproof.gate.facts.query import Breach, Query
from askproof.spec.requests import Condition, Filter, QueryRequest

Rule = Callable[[Query], Iterator[Breach]]
_MAX_OUTLINES = 256


class IdleRules:
    """Those of one gate, by a request's outline: all of it but the values in its filter."""

    def __init__(self) -> None:
        self._by_outline: dict[Hashable, set[Rule]] = {}

    def of(self, request: QueryRequest) -> set[Rule]:
        if len(self._by_outline) >= _MAX_OUTLINES:
            self._by_outline.clear()
        return self._by_outline.setdefault(_but(request, filter=_outline(request.filter)), set())


def watched(rule: Rule, query: Query, idle: set[Rule]) -> Iterator[Breach]:
    """The rule's breaches. If it meets no fact, it is added to `idle`."""
    facts = _WatchedFacts(query.context.catalog.facts)
    query.facts = cast(Facts, facts)
    for breach in rule(query):
        facts.gave_one = True
        yield breach
    if not (facts.gave_one or query.may_differ):
        idle.add(rule)


class _WatchedFacts:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.gave_one = False

    def __getattr__(self, name: str) -> Callable[..., Any]:
        def look_up(*args: Any, **kwargs: Any) -> Any:
            found = getattr(self._facts, name)(*args, **kwargs)
            # Every field has a role, and every source a table. Whatever else is found counts as a fact.
            self.gave_one |= bool(found) and not isinstance(found, str | Table)
            return found

        return look_up


def _outline(rule: Filter | None) -> Hashable:
    return rule and _but(
        rule,
        conditions=tuple(map(_without_values, rule.conditions)),
        all_of=tuple(map(_outline, rule.all_of)),
        any_of=tuple(map(_outline, rule.any_of)),
        negated=_outline(rule.negated),
    )


def _without_values(test: Condition) -> Hashable:
    return _but(test, value=test.value is None, values=test.values is None)


def _but(part: object, **changed: Hashable) -> Hashable:
    return tuple((vars(part) | changed).values())

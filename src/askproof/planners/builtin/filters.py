"""Joins tests into one filter: what is denied, what is an alternative, and what one linked row must meet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import Leaf, is_period, where
from askproof.planners.builtin.reading import Phrase
from askproof.planners.builtin.terms import Target, Unplaced
from askproof.spec.requests import Condition, Filter, QueryRequest, Related

_OPPOSITES = {"eq": "neq", "in": "not_in", "is_null": "is_not_null", "gt": "lte", "lt": "gte"}
_OPPOSITES |= {opposite: op for op, opposite in _OPPOSITES.items()}


def all_of(filters: Iterable[Filter | None]) -> Filter | None:
    """One flat filter, as far as the language allows."""
    merged: Filter | None = None
    for one in filters:
        if merged is None or one is None:
            merged = merged or one
        elif any(
            getattr(merged, part) and getattr(one, part) for part in ("time_filter", "any_of", "negated")
        ):
            merged = merged.model_copy(update={"all_of": (*merged.all_of, one)})
        else:
            merged = Filter(
                conditions=merged.conditions + one.conditions,
                time_filter=merged.time_filter or one.time_filter,
                time_column=merged.time_column or one.time_column,
                all_of=merged.all_of + one.all_of,
                any_of=merged.any_of or one.any_of,
                negated=merged.negated or one.negated,
                has=merged.has + one.has,
                has_no=merged.has_no + one.has_no,
            )
    return merged


def lone_condition(rule: Filter | None) -> Condition | None:
    return (
        rule.conditions[0]
        if rule and len(rule.conditions) == 1 and rule == Filter(conditions=rule.conditions)
        else None
    )


def negate(rule: Filter) -> Filter:
    condition = lone_condition(rule)
    if condition and condition.op in _OPPOSITES:
        return Filter(conditions=(condition.model_copy(update={"op": _OPPOSITES[condition.op]}),))
    return Filter(negated=rule)


def without_values(
    binder: Binder, found: list[Leaf], phrase: Phrase, base: str
) -> tuple[list[Leaf], Filter | None]:
    """Where many rows share a customer, "customers who never bought tea" denies it of all those rows."""
    target = binder.bind(phrase)
    denied = next((leaf for leaf in found if leaf.denies_link), None)
    subject = binder.reading.subject
    if (
        denied is None
        or target.field is None
        or phrase.owner
        or (subject and subject.term.start < phrase.term.start)
    ):
        return found, None
    if target.source == base and binder.layout.catalog.is_unique(target.source, (target.field,)):
        return found, None
    inside = [leaf for leaf in found[found.index(denied) :] if leaf.test.clause == denied.test.clause]
    affirmed = [replace(denied, test=replace(denied.test, negated=False)), *inside[1:]]
    rule = all_of([Filters(binder, base).build(affirmed), where(target.column, "is_not_null")])
    query = QueryRequest(source_name=base, fields=(target.column,), distinct=True, filter=rule)
    excluded = Filter(conditions=(Condition(column=target.column, op="not_in", query=query),))
    return [leaf for leaf in found if leaf not in inside], excluded


@dataclass(slots=True)
class _Linked:
    """Conditions that one row of `source` must meet together."""

    source: str
    clause: int
    negated: bool
    leaves: list[Leaf] = field(default_factory=list)


class Filters:
    """`base` is the source of the request. With `each`, "A and B" of one field asks for both."""

    def __init__(self, binder: Binder, base: str) -> None:
        self._binder = binder
        self._layout = binder.layout
        self._base = base

    def build(self, found: Sequence[Leaf]) -> Filter | None:
        linked: list[_Linked] = []
        own: list[Filter | None] = []
        for alternatives in _alternatives(self._apart(found)):
            first = alternatives[0]
            if len(alternatives) > 1:
                own.append(self._either(alternatives, linked))
            elif self._is_own(first) and not (
                linked and linked[-1].negated and self._is_within(first, linked[-1])
            ):
                own.append(_signed(first))
            else:
                self._link(first, linked)
        self._check_denials(found)
        return all_of([*own, *map(self._related, linked)])

    def _is_own(self, leaf: Leaf) -> bool:
        return leaf.filter is not None and leaf.source in self._layout.above(self._base)

    def _is_within(self, leaf: Leaf, scope: _Linked) -> bool:
        """Whether a test that could be on the base is said of the linked row."""
        near = leaf.test.near and self._binder.bind(leaf.test.near).source
        return leaf.test.clause == scope.clause and leaf.source != self._base and near == scope.source

    def _apart(self, found: Sequence[Leaf]) -> list[Leaf]:
        """Splits "bought tea and coffee" into two tests, each of its own linked row."""
        apart = []
        for leaf in found:
            condition = lone_condition(leaf.filter)
            is_list = leaf.test.listed_with == "and" and not self._is_own(leaf)
            denies_each = leaf.test.negated and "both" not in self._binder.reading.marks
            periods = leaf.filter.any_of if leaf.filter and is_period(leaf.test) else ()
            if not ((periods or (condition and condition.op == "in")) and is_list) or denies_each:
                apart.append(leaf)
            elif any(one.source == leaf.source and one.filter for one in found if one is not leaf):
                raise Unplaced(*leaf.test.operands, reason="it is not clear what must hold of each")
            elif leaf.test.negated:
                raise Unplaced(*leaf.test.operands, reason="it is not clear what is denied")
            else:
                self._binder.note("'and' between values asks for a match with each of them.")
                values = (
                    [where(condition.column, "eq", one) for one in condition.values or ()]
                    if condition
                    else []
                )
                apart += [replace(leaf, filter=one) for one in periods or values]
        return apart

    def _either(self, alternatives: list[Leaf], linked: list[_Linked]) -> Filter | None:
        first = alternatives[0]
        denied = first.test.negated and not any(one.test.negated for one in alternatives[1:])
        if denied:
            alternatives = [replace(first, test=replace(first.test, negated=False)), *alternatives[1:]]
        if all(one.filter and one.source == first.source for one in alternatives) and not self._is_own(first):
            either = Filter(any_of=tuple(_signed(one) or Filter() for one in alternatives))
            self._link(
                replace(first, filter=either, test=replace(first.test, negated=denied, inverted=False)),
                linked,
            )
            return None
        if linked and linked[-1].negated and linked[-1].clause == first.test.clause:
            raise Unplaced(first.test.term, reason="it is not clear what is denied")
        if linked and not any(one.filter for one in linked[-1].leaves) and not self._is_own(first):
            linked.pop()
        either = Filter(
            any_of=tuple(
                self.build([replace(one, test=replace(one.test, joiner=""))]) or Filter()
                for one in alternatives
            )
        )
        return Filter(negated=either) if denied else either

    def _bottom(self, source: str) -> str:
        """The source of the rows that link the base to this one."""
        ends = {
            next((hop.end for hop in path[::-1] if not hop.up), source)
            for path in self._layout.paths(self._base, source)
        }
        return ends.pop() if len(ends) == 1 else source

    def _link(self, leaf: Leaf, linked: list[_Linked]) -> None:
        test = leaf.test
        source = self._bottom(leaf.source) if leaf.filter else leaf.source
        scope = linked[-1] if linked else None
        lowest = self._layout.lowest([scope.source, source]) if scope else None
        if scope and not scope.leaves[-1].filter and not lowest and test.clause == scope.clause:
            lowest = self._layout.lowest([scope.source, self._bottom(source)])
        apart = (
            scope and test.clause != scope.clause and (scope.negated or test.negated or test.joiner == "but")
        )
        if scope and lowest and not apart and not any(conflict(leaf, one) for one in scope.leaves):
            scope.source = lowest
            scope.leaves.append(leaf)
            return
        if scope and scope.negated and test.clause == scope.clause:
            raise Unplaced(test.term, reason="it is not clear what is denied")
        self._binder.column(Target(source), self._base, test)
        linked.append(
            _Linked(source, test.clause, test.negated, [replace(leaf, test=replace(test, negated=False))])
        )

    def _related(self, scope: _Linked) -> Filter:
        if any(one.filter is None and (one.test.negated or one.test.inverted) for one in scope.leaves):
            raise Unplaced(scope.leaves[-1].test.term, reason="it is not clear what is denied")
        tests = [one.test for one in scope.leaves if one.filter]
        if any(one.negated and not one.op and one.clause == tests[0].clause for one in tests[1:]):
            raise Unplaced(tests[-1].term, reason="it is not clear what is denied")
        related = (Related(source=scope.source, filter=all_of(map(_signed, scope.leaves))),)
        return Filter(has_no=related) if scope.negated else Filter(has=related)

    def _check_denials(self, found: Sequence[Leaf]) -> None:
        own = [leaf for leaf in found if self._is_own(leaf)]
        for leaf in (one for one in own if one.test.negated and one.test.near):
            # Said of a parent, "without a credit card" is no test of one card.
            near = self._binder.bind(leaf.test.near).source if leaf.test.near else self._base
            if near in self._layout.above(self._base) and leaf.source not in self._layout.above(near):
                raise Unplaced(leaf.test.term, reason="it is not clear what is denied")
        for leaf, following in pairwise(own):
            if (
                leaf.test.negated
                and leaf.test.operands
                and following.test.term.start - leaf.test.operands[-1].end <= 1
            ):
                raise Unplaced(leaf.test.term, following.test.term, reason="it is not clear what is denied")
        for at, leaf in enumerate(own):
            for other in own[at + 1 :]:
                if other.test.joiner != "or" and conflict(leaf, other):
                    raise Unplaced(leaf.test.term, other.test.term, reason="no one row can meet both")


def _signed(leaf: Leaf) -> Filter | None:
    return negate(leaf.filter) if leaf.filter and leaf.test.negated != leaf.test.inverted else leaf.filter


def _alternatives(found: Sequence[Leaf]) -> list[list[Leaf]]:
    """Runs of tests that "or" joins. Where "and" competes with it, the question is declined."""
    runs: list[list[Leaf]] = []
    for leaf in found:
        if leaf.test.joiner == "or" and runs:
            if len(runs) > 1 and runs[-1][0].test.joiner == "and" and runs[-1][0].target != leaf.target:
                raise Unplaced(leaf.test.term, reason="'and' and 'or' can be grouped in two ways")
            runs[-1].append(leaf)
        elif runs and len(runs[-1]) > 1 and runs[-1][0].target != runs[-1][-1].target:
            raise Unplaced(leaf.test.term, reason="it is not clear how far 'or' reaches")
        else:
            runs.append([leaf])
    return runs


def conflict(one: Leaf, other: Leaf) -> bool:
    """Whether no single row could meet both."""
    if not (one.filter and other.filter and one.target and other.target):
        return False
    if one.test.negated or other.test.negated or one.test.inverted or other.test.inverted:
        return False
    if one.filter.time_filter and other.filter.time_filter:
        return one.target.column == other.target.column and one.test.op == other.test.op
    first, second = lone_condition(one.filter), lone_condition(other.filter)
    if not first or not second or first.column != second.column:
        return False
    if {first.op, second.op} <= {"eq", "in"}:
        return (first.value, first.values) != (second.value, second.values)
    low, high = (first, second) if first.op in ("gt", "gte") else (second, first)
    if not (isinstance(low.value, int | float) and isinstance(high.value, int | float)):
        return False
    if low.op not in ("gt", "gte") or high.op not in ("lt", "lte"):
        return False
    return low.value > high.value or (low.value == high.value and (low.op, high.op) != ("gte", "lte"))

"""Joins tests into one filter: what is denied, what is an alternative, and what one linked row must meet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import Conditions, Leaf, is_period, where
from askproof.planners.builtin.lexicon import is_participle, says_key, stems
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.terms import PARTIAL, Target, Unplaced
from askproof.planners.builtin.vocabulary import word_set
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


def leaves(binder: Binder, tests: Sequence[Test], home: str) -> list[Leaf]:
    """A leaf for each test that narrows anything. One that does not hands its "not" to the next."""
    conditions = Conditions(binder, home)
    made = {test: conditions.leaf(test) for test in tests if test.op}
    found: list[Leaf] = []
    handed: Test | None = None
    for at, test in enumerate(tests):
        if handed and handed.negated and (test.negated or test.clause != handed.clause):
            raise Unplaced(handed.term, reason="it is not clear what is denied")
        if handed:
            test = replace(test, negated=test.negated or handed.negated, joiner=test.joiner or handed.joiner)
        goes_on = any(one.clause == test.clause for one in tests[at + 1 : at + 2])
        leaf = replace(made[tests[at]], test=test) if test.op else _mention(binder, test, home, goes_on)
        # "The service 'A'" says no more than the test on the value does.
        if leaf and not leaf.filter and goes_on and (after := made.get(tests[at + 1])):
            leaf = None if after.source == leaf.source and not after.test.negated else leaf
        # "Ordered in 2024 but not in 2025" denies another order.
        is_contrast = leaf and test.joiner == "but" and any(one.target == leaf.target for one in found)
        if (
            leaf
            and test.negated
            and (leaf.filter is None or (handed and handed.negated) or is_contrast or test.is_ever)
        ):
            leaf = replace(leaf, denies_link=True)
        handed = None if leaf else test
        found += [leaf] if leaf else []
    if handed and handed.negated:
        raise Unplaced(handed.term, reason="it is not clear what is denied")
    return found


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


def _mention(binder: Binder, test: Test, home: str, goes_on: bool) -> Leaf | None:
    near = binder.bind(test.near, home).source if test.near and test.near is not test.subject else home
    if test.subject is None:
        return _verb(binder, test, home, near, goes_on)
    target = binder.bind(test.subject, near)
    if target.is_figure:
        target = Target(target.source)
    if target.field:
        return _field(binder, test, test.subject, target)
    is_above = target.source in binder.layout.above(home)
    if target.source == home or (is_above and (goes_on or not test.negated)):
        return None
    return Leaf(test, target.source)


def _verb(binder: Binder, test: Test, home: str, near: str, goes_on: bool) -> Leaf | None:
    verb, layout = test.term, binder.layout
    sources = [one for one in verb.targets if one.is_source]
    if verb.meaning == "light" and not _narrows(binder, test, (near, home), goes_on):
        return None
    if sources and not (verb in binder.used_verbs and verb.meaning != "trade"):
        source = binder.pick(
            replace(verb, targets=()), [replace(one, cost=0) for one in sources], [home]
        ).source
        dated = [one for one in verb.targets if one.source == home and layout.is_date(one)]
        if not dated or verb.meaning == "trade":
            return None if source in layout.above(home) else Leaf(test, source)
    if verb in binder.used_verbs or (
        verb.meaning == "trade" and not test.negated and len(layout.lexicon.tables) == 1
    ):
        return None
    own = list({one.column: one for one in verb.targets if one.field and one.source in (near, home)}.values())
    if len(own) == 1 and (truth := binder.stored.truth(own[0])):
        return Leaf(test, own[0].source, where(own[0].column, "eq", truth[0]), own[0])
    if not (is_participle(verb.text) or verb.meaning == "event"):
        raise Unplaced(verb)
    marks = [one for one in own if layout.is_date(one)]
    if len(own) == 1 and not marks and layout.has_nulls(own[0].source, own[0].field or ""):
        marks = [] if layout.is_quantity(own[0]) else own
    if len(marks) != 1:
        raise Unplaced(verb)
    binder.note(f"'{verb.text}' is read as having a {marks[0].column}.")
    return Leaf(test, marks[0].source, where(marks[0].column, "is_not_null"), marks[0])


def _narrows(binder: Binder, test: Test, homes: tuple[str, str], goes_on: bool) -> bool:
    """Whether a verb that usually only joins two things says which rows: "articles that are published"."""
    verb, layout = test.term, binder.layout
    own = [one for one in verb.targets if one.field and one.source in homes]
    is_done = is_participle(verb.text) and verb not in binder.used_verbs
    if is_done and any(map(binder.stored.truth, own)):
        return True
    if goes_on:
        return False
    if test.negated:
        return bool(verb.targets)
    later = [term for term in binder.reading.terms if term.start >= verb.end and term.role != "stop"]
    if not is_done or (later and later[0].role not in ("by", "per", "each")):
        return False
    return any(layout.has_nulls(one.source, one.field or "") for one in own) or any(
        one.is_source and homes[1] in layout.above(one.source) - {one.source} for one in verb.targets
    )


def _field(binder: Binder, test: Test, phrase: Phrase, target: Target) -> Leaf | None:
    """A field that is only mentioned: a yes-or-no field, one that must be filled, or a flat file's rows."""
    layout, reading = binder.layout, binder.reading
    earlier = [term for term in reading.terms if term.end <= phrase.term.start][-1:]
    before = ["have" if term.text in word_set("getting") else term.role for term in earlier]
    if target.cost < PARTIAL and not layout.is_key(target) and (truth := binder.stored.truth(target)):
        return Leaf(test, target.source, where(target.column, "eq", truth[0]), target)
    after = next((term.role for term in reading.terms if term.start >= phrase.term.end), "stop")
    is_had = test.negated or (before == ["have"] and after in ("stop", "in", "by"))
    if is_had and (layout.is_additive(target) or layout.is_fraction(target)):
        # To have no discount is to have none written, or one of 0.
        written = (
            where(target.column, "is_not_null")
            if layout.has_nulls(target.source, target.field or "")
            else None
        )
        return Leaf(test, target.source, all_of([written, where(target.column, "neq", 0)]), target)
    if not test.negated and any(
        binder.bind(one).column == target.column for one in reading.outputs if one.term.role == "name"
    ):
        return None
    if layout.is_quantity(target) and phrase.term.plural:
        raise Unplaced(phrase.term)
    if (test.negated and before in (["not"], ["have"])) or (before == ["have"] and phrase.term.definite):
        if not layout.has_nulls(target.source, target.field or ""):
            raise Unplaced(phrase.term, reason=f"every row has a {target.column}")
        return Leaf(test, target.source, where(target.column, "is_not_null"), target)
    shown = any(
        stems(one.term.text) == stems(phrase.term.text) for one in (*reading.outputs, *reading.groups)
    )
    stands_for_rows = (
        len(layout.lexicon.tables) == 1
        and (
            layout.is_key(target)
            or layout.key_beside(target) is not None
            or layout.is_goods(target)
            or (phrase.term.plural and layout.is_text(target) and layout.is_unique(target))
        )
        and not says_key(phrase.term.text)
    )
    acts = any(
        one.term.role == "verb" or one.negated for one in reading.tests if one.term.start > phrase.term.start
    )
    ranks_by_date = (
        reading.ranking is not None and reading.ranking.word.scale == "date" and not reading.ranking.count
    )
    if stands_for_rows and not test.negated and not acts and (before == ["value"] or ranks_by_date):
        return None
    if not test.negated and (
        shown or (stands_for_rows and not reading.ranking and not acts and before in (["of"], ["in"]))
    ):
        return None
    raise Unplaced(phrase.term)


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

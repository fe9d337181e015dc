"""Turns each test into a leaf, and decides what a noun or verb that is only mentioned asks of the rows."""

from collections.abc import Sequence
from dataclasses import replace

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import Conditions, Leaf, where
from askproof.planners.builtin.filters import all_of
from askproof.planners.builtin.lexicon import is_participle, says_key, stems
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.terms import PARTIAL, Target, Unplaced
from askproof.text.vocabulary import word_set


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

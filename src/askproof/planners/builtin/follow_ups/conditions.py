"""New conditions: each is added, or replaces an earlier one, or widens it, or is compared with it."""

from dataclasses import replace

from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.conditions import tests_of
from askproof.planners.builtin.describe import selection_words
from askproof.planners.builtin.dimensions import dimension, listed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import (
    adds,
    entity_of,
    part_of,
    picked,
    points,
    says,
    with_part,
)
from askproof.planners.builtin.follow_ups.numbers import bounds_in, narrows
from askproof.planners.builtin.follow_ups.periods import anchor_periods, cuts
from askproof.planners.builtin.follow_ups.removal import is_about
from askproof.planners.builtin.reading import Reading, Test
from askproof.planners.builtin.row_tests import value_test
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.selection import members
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.thresholds import is_of_groups, threshold


def retested(draft: Draft, reading: Reading) -> Reading:
    anchor_periods(draft, reading)
    reading = _the_rest(draft, reading)
    entity = entity_of(reading)
    # "Which of those are in Texas" keeps to the ones that were picked. "Only Texas" picks anew.
    is_of_picked = says(draft, "they") or (
        says(draft, "of") and points(draft) and draft.first("asks", "figure", "share")
    )
    if entity and reading.order and is_of_picked and draft.first("cond"):
        reading = picked(reading, entity)
        if draft.first("figure") and not reading.fields:
            draft.terms = [_counting(one, entity.about) for one in draft.terms]
    conds = []
    for cond in draft.all("cond"):
        noun = _noun_of(draft, cond)
        if (found := _of_groups(draft, reading, cond, noun)) is None:
            conds.append(cond)
        reading = found or reading
        if noun and noun in draft.terms:
            draft.mark(noun, "the rows")
            draft.swap(noun)
    for new in tests_of(draft, conds, reading.source):
        reading = _with_test(draft, reading, new)
    return reading


def _counting(term: Term, about: Target | None) -> Term:
    if term.meaning != "count" or term.of or about is None:
        return term
    return term.but(of=Term("dim" if about.field else "table", targets=(about,)))


def _noun_of(draft: Draft, cond: Term) -> Term | None:
    """In "only businesses with 10 locations" and "UK customers", the noun only says what the rows are."""
    before, after = draft.before(cond, "have", "link", "be", "in", "verb", "asks"), draft.after(cond)
    if draft.first("rank", "asks") and not says(draft, "only", "just"):
        return None
    is_joined = draft.before(cond) is not before or cond.meaning == "bound"
    return next((one for one in (*[before] * is_joined, after) if one.role == "dim"), None) or (
        before if before.role == "table" and cond.meaning == "bound" else None
    )


def _of_groups(draft: Draft, reading: Reading, cond: Term, noun: Term | None) -> Reading | None:
    """After a figure for each group, a bound on that figure or on a count is of the groups."""
    subject = cond.of
    if cond.meaning != "bound" or subject is None or cond.unit == "rows" or not reading.measures:
        return None
    is_shown = noun is None or any(noun.target.same(one.about) for one in reading.dimensions)
    if not (reading.dimensions and is_shown):
        if noun is None or not is_of_groups(draft, cond, noun):
            return None
        new = threshold(draft, cond)
        own = dimension(draft, noun, new.measure.source)
        selected = Reading(source=new.measure.source, dimensions=(own,), thresholds=(new,))
        return replace(
            reading, tests=(*reading.tests, members(selected, own, f"for the {selection_words(selected)}"))
        )
    same = [one for one in reading.measures if subject.targets and subject.target.same(one.about)]
    is_tested = any(subject.targets and subject.target.same(one.about) for one in reading.tests)
    is_figure = subject.role == "figure" and subject.meaning not in ("between", "multiply")
    if is_tested or not (same or is_figure or (noun and is_of_groups(draft, cond, noun))):
        return None
    new = (
        threshold(draft, cond)
        if not same
        else threshold(draft, cond.but(of=Term("figure", meaning="max", of=subject)))
    )
    same = same or [one for one in reading.measures if one.metric == new.measure.metric]
    figure = same[0] if same else new.measure
    if not same and any(one.name == figure.name for one in reading.measures):
        figure = replace(figure, name=f"{figure.name}_2")
    new = replace(new, measure=figure, words=new.words.replace(new.measure.words, figure.words, 1))
    return replace(reading, thresholds=(*(one for one in reading.thresholds if one.measure != figure), new))


def _the_rest(draft: Draft, reading: Reading) -> Reading:
    """ "And the rest?" turns a condition round. "Versus the rest" sets it beside its opposite."""
    word = draft.first("rest")
    if word is None or draft.first("cond"):
        return reading
    tests = [one for one in reversed(reading.tests) if one.about and one.words and not one.period]
    if noun := draft.first("dim", "table"):
        tests = [one for one in tests if is_about(draft, noun, one)] or tests
        word = word.but(spans=(*word.spans, *noun.spans))
        draft.swap(draft.all("rest")[0], word)
        draft.swap(noun)
    old = draft.path.choose(((at / 50, one) for at, one in enumerate(tests)), "nothing says the rest of what")
    assert old.about is not None
    if len(draft.all(*COMPARING)) > 1:
        new = replace(old, said=word.spans)
    elif old.about.values and old.about.op == "in":
        new = value_test(draft, word.but(negated=not old.negated), old.about, old.values)
        draft.swap(word)
    else:
        draft.path.pay(GUESS * draft.schema.has_nulls(old.about))
        new = Test(
            source=old.source, rule={"not": old.rule}, words=f"excluding those {old.words}", said=word.spans
        )
        draft.swap(word)
    return replace(reading, tests=tuple(new if one is old else one for one in reading.tests))


def _kind(test: Test) -> object:
    """Conditions of one kind take each other's place. A weekday and a period are of one field, but not of one kind."""
    if test.period or (test.words.startswith(("in ", "from ")) and "or" in test.rule):
        return "period"
    if test.about is None or test.words.startswith("excluding those"):
        return id(test)
    return test.about.column, test.words.startswith("on ")


def _is_value(test: Test) -> bool:
    return bool(test.about and test.about.values and test.about.op == "in")


def _with_test(draft: Draft, reading: Reading, new: Test) -> Reading:
    tests = list(reading.tests)
    old = [one for one in tests if not one.said and _kind(one) == _kind(new)]
    part = part_of(reading.measures[0]) if reading.measures else None
    if part and _kind(part) == _kind(new) and not new.negated and not draft.first(*COMPARING):
        draft.path.pay(GUESS * (" and " in part.words))
        return with_part(reading, new)
    if reading.sides and _kind(reading.sides[0]) == _kind(new):
        draft.path.pay(
            GUESS * (adds(draft) or (len(draft.all("cond")) < 2 and bool(draft.first(*COMPARING))))
        )
        return replace(reading, sides=(), moved=0, window={}, tests=(*tests, new))
    # "Ohio vs Texas" names both of its sides.
    is_pair = len(new.values) > 1 or len(kinds := [one.meaning for one in draft.all("cond")]) > len(
        set(kinds)
    )
    if old and draft.first(*COMPARING) and is_pair and not adds(draft) and not points(draft):
        return _with_test(draft, replace(reading, tests=tuple(one for one in tests if one not in old)), new)
    if old and (draft.first(*COMPARING) or (adds(draft) and new.period)) and not reading.fields:
        return replace(
            reading, tests=(*(replace(one, said=new.said) if one in old else one for one in tests), new)
        )
    if old and (adds(draft) or draft.first(*COMPARING)):
        return _widened(draft, reading, old[0], new)
    if (
        adds(draft)
        and not old
        and not new.negated
        and not says(draft, "only", "just", "for", "in", "split", "break")
    ):
        draft.path.pay(GUESS)
    is_said = any(one.said and _kind(one) == _kind(new) for one in tests)
    gone = (
        [one for one in old if not _stays(draft, one, new)]
        if old or is_said
        else _turned_from(draft, reading, new)
    )
    # What was picked under the earlier condition is not what would be picked under this one.
    is_picked = any(one.words.startswith("for the ") for one in tests) and not says(draft, "they")
    draft.path.pay(GUESS * (bool(gone) and is_picked))
    return replace(reading, tests=(*(one for one in tests if one not in gone), new))


def _stays(draft: Draft, old: Test, new: Test) -> bool:
    if old.period and new.period:
        return cuts(draft, old, new)
    if bounds_in(old) and bounds_in(new):
        return narrows(draft, bounds_in(old), bounds_in(new))
    is_other = set(old.values).isdisjoint(new.values)
    if new.negated and is_other and _is_value(new):
        # "Ohio, not Texas" has named its replacement.
        return old.negated or len(draft.all("cond")) == 1
    is_part = points(draft) and says(draft, "of") and bool(draft.first("figure", "share"))
    return is_part and is_other


def _widened(draft: Draft, reading: Reading, old: Test, new: Test) -> Reading:
    """ "And north too" shows both. After "excluding web", "include web" takes the condition away."""
    if not (new.about and old.values and (_is_value(new) or bounds_in(new)) and new.values):
        raise Unreadable("those two conditions cannot be joined")
    tests, dimensions = [one for one in reading.tests if one is not old], reading.dimensions
    for term in draft.all(*COMPARING):
        draft.mark(term, "side by side")
    if old.negated and not new.negated:
        values = tuple(one for one in old.values if one not in new.values)
        draft.marks.append(replace(new, words=f"no longer {old.words}"))
    else:
        values = tuple(dict.fromkeys((*old.values, *new.values)))
    if values:
        tests.append(value_test(draft, Term("cond", new.said, negated=old.negated), new.about, values))
    shown = (
        ()
        if old.negated or any(new.about.same(one.about) for one in (*dimensions, *reading.fields))
        else (listed(draft.schema, new.about),)
    )
    if reading.fields:
        return replace(reading, tests=tuple(tests), fields=(*shown, *reading.fields))
    is_split = not entity_of(reading) and not any(one.meaning == "sum" for one in draft.all("overall"))
    return replace(reading, tests=tuple(tests), dimensions=(*dimensions, *shown * is_split))


def _turned_from(draft: Draft, reading: Reading, new: Test) -> list[Test]:
    """After Texas, "what about the west" may be in its place, or within it."""
    others = [
        one for one in reading.tests if not one.said and one.about and not one.period and not one.negated
    ]
    is_narrowing = (
        points(draft)
        or says(draft, "only", "just", "among", "within", "ones", "but")
        or any(one.meaning in ("only", "add") for one in draft.all("again"))
    )
    if (
        not others
        or is_narrowing
        or new.period
        or new.negated
        or new.about is None
        or new.words.startswith("on ")
    ):
        return []
    is_place = draft.schema.has_word(new.about, "places")
    is_instead = says(draft, "instead")
    alike = [one for one in others if one.about and draft.schema.has_word(one.about, "places") == is_place]
    alike = alike or ([] if draft.first("in") else others)
    is_turn = draft.terms[0].role in ("and", "again") or draft.scan.question.endswith("?")
    if not is_instead and not (is_turn and alike):
        return []
    rivals = [(0.1 - 0.15 * is_instead + at / 50, [one]) for at, one in enumerate(reversed(alike or others))]
    return draft.path.choose([(GUESS * is_instead, []), *((max(cost, 0), one) for cost, one in rivals)])

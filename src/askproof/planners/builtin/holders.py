"""Picks the field that a stored value is meant in, where several hold it."""

from collections.abc import Callable
from dataclasses import replace

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.layout import FAR
from askproof.planners.builtin.reading import Test
from askproof.planners.builtin.terms import Choice, Target, Unplaced
from askproof.text.vocabulary import word_set


def holder(binder: Binder, test: Test, home: str) -> Target:
    """The field in which a test's values are stored, where the question does not name it."""
    term = test.operands[0]
    shared = set.intersection(
        *({one.column for one in each.targets} for each in test.operands if each.targets)
    )
    targets = [one for one in term.targets if one.column in shared]
    near = binder.bind(test.near, home).source if test.near else home
    for narrower in _narrowers(binder, test, near, home):
        if len(targets) > 1:
            targets = [one for one in targets if narrower(one)] or targets
    kinds = {_kind(binder, one) for one in targets}
    if len(kinds) > 1 and not all(binder.are_same(one, targets[0]) for one in targets):
        raise binder.choice(term, targets[:6], f'{{}} "{term.text}"')
    try:
        target = binder.pick(replace(term, targets=()), [replace(one, cost=0) for one in targets], [near])
    except Choice:
        raise binder.choice(term, targets[:6], f'{{}} "{term.text}"') from None
    is_remote = target.source not in {*binder.layout.above(home), *binder.layout.above(near), *binder.named}
    is_name = target.field in binder.layout.label(target.source)
    if is_remote and is_name and term.text.islower() and not (test.verb or term.meaning or term.definite):
        # A plain word may happen to be the name of a town.
        raise Unplaced(term)
    binder.follow_verb(test, target)
    return target


def _kind(binder: Binder, target: Target) -> str:
    words = binder.layout.words(target)
    return target.source if words[-1] in word_set("own") | word_set("labels") else words[-1]


def _narrowers(binder: Binder, test: Test, near: str, home: str) -> list[Callable[[Target], bool]]:
    layout = binder.layout
    term = test.operands[0]
    noun = test.near.term if test.near else term
    beside = noun is not term and max(term.start - noun.end, noun.start - term.end) <= 1
    many = (
        binder.reading.subject is not None
        and binder.reading.subject.term.plural
        and test.term.role != "named"
    )
    pointed = {one.column for one in test.verb.targets} if test.verb else set()
    outputs = {binder.bound[one].column for one in binder.reading.outputs if one in binder.bound}
    closest = min(one.cost for one in term.targets)
    adjacent = [
        {one.source for one in other.targets}
        for other in binder.reading.terms
        if other.role == "value" and 1 in (other.start - term.end, term.start - other.end)
    ]
    return [
        lambda one: layout.distance(home, one.source) < FAR,
        lambda one: all(one.source in sources for sources in adjacent),
        lambda one: one.cost <= closest,
        lambda one: test.term.role == "named" and one.source == near and one.field in layout.label(near),
        lambda one: (
            beside
            and term.start < noun.start
            and one.source in layout.above(near) - {near}
            and one.field in layout.label(one.source)
        ),
        lambda one: (
            beside
            and one.source == near
            and not (many and near == binder.focus and one.field in layout.label(near))
        ),
        lambda one: (
            one.column in pointed
            or (f"{one.source}.*" in pointed and test.verb is not None and test.verb.meaning != "trade")
        ),
        lambda one: bool(test.preposition) and not word_set(test.preposition).isdisjoint(layout.words(one)),
        lambda one: one.column not in outputs,
        lambda one: not (many and one.source == binder.focus and one.field in layout.label(one.source)),
        lambda one: one.source in layout.above(near) or one.source in layout.above(home),
        lambda one: one.source in binder.named and one.source != home,
        lambda one: layout.is_customer(one.source) and one.field in layout.label(one.source),
    ]

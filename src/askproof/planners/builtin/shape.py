"""What a question shows, measures, groups by, tests and ranks."""

from dataclasses import dataclass, field, replace

from askproof.planners.builtin.aggregates import Figure
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.figures import bind_measured, is_of_totals
from askproof.planners.builtin.reading import Ordering, Phrase, Test
from askproof.planners.builtin.terms import Target, Term
from askproof.spec.requests import Direction

DEFAULT_TOP = 10


TIME_ROLES = ("grain", "periodic", "trend", "against")


@dataclass(slots=True)
class Cut:
    """A ranking, bound to a figure of each group or to a field of each row."""

    by: Figure | Target
    direction: Direction
    count: int
    of: Phrase | None
    word: Term
    phrase: Phrase | None = None


@dataclass(slots=True)
class Shape:
    shown: list[Phrase] = field(default_factory=list)
    measures: list[Phrase] = field(default_factory=list)
    groups: list[Phrase] = field(default_factory=list)
    tests: list[Test] = field(default_factory=list)
    having: list[Test] = field(default_factory=list)
    orderings: list[Ordering] = field(default_factory=list)
    cut: Cut | None = None
    limit: int | None = None


def stand_in(term: Term, target: Target, plural: bool = False) -> Phrase:
    """A noun that the question implies but does not say."""
    return Phrase(
        Term("name", term.text, term.start, term.end, targets=(replace(target, cost=0),), plural=plural)
    )


def is_measure(binder: Binder, phrase: Phrase, near: str | None = None) -> bool:
    if phrase.is_aggregated or is_of_totals(binder, phrase):
        return True
    return any(one.is_figure for one in phrase.term.targets) and bind_measured(binder, phrase, near).is_figure

"""Generates the readings of a question. Each passes through the steps of `_read`, top to bottom."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from math import ceil

from askproof.planners.builtin.account import accounted
from askproof.planners.builtin.analyses import analysis, analysis_asked, continued
from askproof.planners.builtin.constructions import CONSTRUCTIONS
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups import follow
from askproof.planners.builtin.follow_ups.context import add_context
from askproof.planners.builtin.follow_ups.detect import dangling_pronoun, is_follow_up, may_follow
from askproof.planners.builtin.frames import frame
from askproof.planners.builtin.grammar import parse
from askproof.planners.builtin.interpret import interpret
from askproof.planners.builtin.link import link
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.request import request_key
from askproof.planners.builtin.scan import scanned
from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.scoring import goes_by_cost, score
from askproof.planners.builtin.search import GUESS, Path, Unreadable, search
from askproof.planners.builtin.terms import Term
from askproof.planners.builtin.values import Values

_MOST_STRAIN = 0.5
_MOST_RUNS = 200
_MOST_FRAMES = 60
_SHORT = 16
# Readings within this of the cheapest are its rivals.
_MARGIN = 0.22

# The reading of the question before, if there was one.
Previous = Callable[[], Reading | None]


class Reader:
    def __init__(
        self, schema: Schema, values: Values, question: str, today: date, previous: Previous
    ) -> None:
        self._schema = schema
        self._today = today
        self._likeliest = GUESS
        self.scan = self._alone = scanned(schema, values, question, today, ())
        self.previous, self._is_sure = None, False
        if before := previous():
            scan = scanned(schema, values, question, today, [before.source])
            add_context(scan, before)
            terms = scan.terms(Path())
            self._is_sure = is_follow_up(terms, before)
            if self._is_sure or may_follow(terms, before):
                self.scan, self.previous = scan, before

    def readings(self, *, widely: bool = False) -> tuple[list[tuple[float, Reading]], str]:
        """Each request once with its cost, the best score first, and why some ways led to none."""
        # A long question that has no plain reading has too many guesses for any to be worth the time.
        effort = min(1, _SHORT / max(len(self.scan.tokens), 1)) ** 2 if widely else 1
        found, reason = search(self._read, widely=widely, most_runs=ceil(_MOST_RUNS * effort))
        if not widely:
            found = [one for one in found if _is_rival(one, found[0])]
        elif not goes_by_cost(found) and not self.previous:
            framed = partial(self._frame, self.scan.without_guessed_names())
            found += search(framed, widely=True, most_runs=ceil(_MOST_FRAMES * effort))[0]
        by_cost = goes_by_cost(found)
        if by_cost and not widely:
            found = [one for one in found if one[0] <= found[0][0] + _MARGIN]
        by_request: dict[str, tuple[float, Reading]] = {}
        for cost, reading in found if by_cost else sorted(found, key=lambda one: -score(one[1])):
            by_request.setdefault(request_key(reading), (cost, reading))
        return list(by_request.values()), reason

    def _read(self, path: Path) -> Reading:
        previous = self.previous
        if previous and not self._is_sure:
            previous = path.choose([(0, previous), (0.1, None)])
        scan = self.scan if previous else self._alone
        names = link(scan.terms(path), self._schema, path, [previous.source] if previous else [])
        # Where the likeliest words lead nowhere, much less likely ones that happen to fit together prove little.
        self._likeliest = min(self._likeliest, path.cost)
        strain = path.cost - self._likeliest if path.cost < GUESS else 0
        path.pay(GUESS * (strain > _MOST_STRAIN * (1 if previous else 2)))
        draft = self._draft(scan, path, names)
        draft.is_strained = strain > _MOST_STRAIN
        if previous is None and (pronoun := dangling_pronoun(names)):
            path.pay(GUESS)
            draft.obstacle = f"No earlier answer says what '{pronoun.text}' stands for."
        # "And January?" asks nothing by itself.
        path.pay(GUESS * (previous is None and names[0].role == "and" and len(draft.terms) < 3))
        chart = draft.take("chart", "the kind of chart")
        if name := analysis_asked(draft) if not previous or draft.first("analysis") else continued(previous):
            reading = analysis(draft, name, previous)
        else:
            reading = follow(draft, previous) if previous else interpret(draft)
        typed = (*names, *(previous.typed if previous else ()))
        reading = replace(reading, typed=typed, is_follow_up=previous is not None)
        return accounted(draft, replace(reading, chart=chart.meaning) if chart else reading)

    def _frame(self, scan: Scan, path: Path) -> Reading:
        draft = self._draft(scan, path, link(scan.terms(path), self._schema, path, []))
        if draft.first("analysis") or dangling_pronoun(draft.names):
            raise Unreadable
        draft.is_framed = True
        frame(draft)
        path.pay(GUESS)
        return accounted(draft, replace(interpret(draft), typed=tuple(draft.names)))

    def _draft(self, scan: Scan, path: Path, names: list[Term]) -> Draft:
        terms = parse(
            [one for one in names if one.role not in ("filler", "echo")], CONSTRUCTIONS, self._schema
        )
        if not terms:
            raise Unreadable("it names nothing in the data")
        return Draft(self._schema, scan, path, self._today, names, terms)


def _is_rival(other: tuple[float, Reading], cheapest: tuple[float, Reading]) -> bool:
    """A reading that costs much more is a rival only if it differs in nothing but its figure."""

    def scope(reading: Reading) -> object:
        return (
            reading.names,
            reading.window,
            [one.words for one in (*reading.tests, *reading.dimensions, *reading.sides)],
        )

    is_same = (
        bool(other[1].measures) and scope(other[1]) == scope(cheapest[1]) and other[1].via == cheapest[1].via
    )
    return is_same or other[0] <= cheapest[0] + _MARGIN

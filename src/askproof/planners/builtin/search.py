"""Generates the readings of a question, cheapest first.

Reading a question is one plain function, which calls `Path.choose` wherever it could go more than one way.
`search` runs it again and again, each time with other choices. A reading costs the sum of its choices.
"""

from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from typing import TypeVar

from askproof.spec.errors import SourceError

T = TypeVar("T")

# What it costs to leave out part of a name, or to say it another way.
CLOSE, PARTIAL, LOOSE = 0.3, 0.6, 0.9
SYNONYM = 0.5
# A reading that costs this much is a guess: it may be offered, but never answered.
GUESS = 3.0
# What it costs to supply a figure or a group that the question leaves open.
OPEN = 1.6
# Readings within this of the cheapest are weighed against it.
_REACH = 0.6
_MOST_OPTIONS = 16
_GUESSES_KEPT = 30


class Unreadable(Exception):
    """These choices lead to no reading. The message, if there is one, says why in words for the user."""


class Path:
    """One run. It follows `script`, then takes the cheapest option at each choice and records the others."""

    def __init__(self, script: Sequence[int] = (), limit: float = float("inf")) -> None:
        self.cost = 0.0
        self.forks: list[tuple[float, float, tuple[int, ...]]] = []
        self._script = script
        self._limit = limit
        self._taken: list[int] = []

    def pay(self, cost: float) -> None:
        self.cost += cost
        if self.cost > self._limit:
            raise Unreadable

    def choose(self, options: Iterable[tuple[float, T]], reason: str = "") -> T:
        """One of the `(cost, value)` options. With none, the run ends for `reason`."""
        ranked = sorted(options, key=lambda option: option[0])[:_MOST_OPTIONS]
        if not ranked:
            raise Unreadable(reason)
        at = 0
        if len(ranked) > 1:
            if len(self._taken) < len(self._script):
                at = self._script[len(self._taken)]
            else:
                self.forks += [
                    (self.cost + cost, cost - ranked[0][0], (*self._taken, other))
                    for other, (cost, _) in enumerate(ranked)
                    if other
                ]
            self._taken.append(at)
        self.pay(ranked[at][0])
        return ranked[at][1]


def search(read: Callable[[Path], T], *, widely: bool, most_runs: int) -> tuple[list[tuple[float, T]], str]:
    """The readings with their costs, and the first reason given for a failure.

    Only a certain reading and its rivals are looked for, unless the search is made `widely`.
    """
    found: list[tuple[float, T]] = []
    waiting: list[tuple[float, float, tuple[int, ...]]] = [(0.0, 0.0, ())]
    limit, reason, runs = 10 * GUESS if widely else GUESS - 1e-9, "", 0
    while waiting and runs < most_runs:
        _, least, script = heappop(waiting)
        if least > limit:
            continue
        path, runs = Path(script, limit), runs + 1
        try:
            reading = read(path)
        except SourceError:
            # A column that cannot be read matters only if the likeliest reading needs it.
            if runs == 1:
                raise
            expected = path.cost + 1
        except Unreadable as failure:
            reason, expected = reason or str(failure), path.cost + 1
        else:
            found.append((expected := path.cost, reading))
            found.sort(key=lambda one: one[0])
            best = found[0][0]
            last = [cost for cost, _ in found[_GUESSES_KEPT:][:1]]
            limit = min([best + 2 * GUESS, *last]) if widely else min(best + _REACH, limit)
        for least, extra, fork in path.forks:
            # A path that may still be certain comes before any guess.
            heappush(waiting, (expected + extra - (GUESS if least < GUESS <= expected else 0), least, fork))
    return [one for one in found if one[0] <= limit], reason

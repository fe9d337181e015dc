"""Finds the segment that moved most unlike the rest, among all the breakdowns of a change.

Each segment gets a chi-square score against everything outside it, in units of the typical segment's score.
Half of that is the log of its likelihood ratio. Segments are ranked by their posterior odds: a cause is as
likely to lie in one field as in a pair, and likelier to lie in a large segment than in a small one.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from askproof.analyses.cube import Breakdown, Floats

# A segment explains a change only if this much of it goes away when the segment moves like the rest.
_MATERIAL = 0.2
# A chi-square score this far above the log of the number of segments tried is rarely chance.
_CLEAR = 19

# Each segment's score, and the share of the change that it explains beyond moving like the rest.
_Test = tuple[Floats, Floats]


@dataclass(frozen=True)
class Cause:
    breakdown: Breakdown
    segment: int
    log_odds: float
    is_clear: bool


def causes(breakdowns: Sequence[Breakdown], form: str) -> list[Cause]:
    """The best segment of each breakdown that has one, best first.

    A breakdown's figures are the total and the weight before, and then those after. A total's weight is its rows.
    """
    # Amounts vary in proportion to their size, so they are compared by ratio. Rates near 0 do not.
    scales = form != "proportion" and all((one.figures >= 0).all() for one in breakdowns)
    with np.errstate(all="ignore"):
        tests = [
            list((_total_tests if form == "total" else _ratio_tests)(one.figures, scales))
            for one in breakdowns
        ]
        found = _ranked(breakdowns, tests, lambda explained: explained >= _MATERIAL)
        if found and found[0].is_clear:
            return found
        # A clear move that is larger than the whole change is still the news, though the rest has outweighed it.
        opposed = _ranked(breakdowns, tests, lambda explained: explained <= -1)[:1]
    hidden = [one for one in opposed if one.is_clear and found]
    return hidden + found


def _ranked(
    breakdowns: Sequence[Breakdown], tests: Sequence[Sequence[_Test]], counts: Callable[[Floats], Any]
) -> list[Cause]:
    """`counts` picks the segments by the share of the change that they explain."""
    noises = [_noise([scores for scores, _ in kind]) for kind in zip(*tests, strict=True)]
    alike = Counter(len(one.dimensions) for one in breakdowns)
    found = []
    for breakdown, own in zip(breakdowns, tests, strict=True):
        scaled = [
            np.where(np.isfinite(scores) & counts(explained), scores / noise, 0)
            for (scores, explained), noise in zip(own, noises, strict=True)
        ]
        scores, rivals = np.max(scaled, axis=0), alike[len(breakdown.dimensions)]
        if scores.max() > 0:
            # A small segment's prior is its share. Half of that is won back, as a wide effect fits it more easily.
            odds = np.where(scores > 0, (scores + np.log(_shares(breakdown.figures))) / 2, -np.inf)
            best = int(odds.argmax())
            is_clear = bool(scores[best] - math.log(len(scores) * rivals) > _CLEAR)
            found.append(Cause(breakdown, best, float(f"{odds[best]:.9g}") - math.log(rivals), is_clear))
    return sorted(found, key=lambda one: -one.log_odds)


def _shares(figures: Floats) -> Floats:
    """Of the weight, or of the total where there is none, as for a count."""
    sizes = np.abs(figures[:, [1, 3]] if figures[:, [1, 3]].any() else figures[:, [0, 2]]).sum(axis=1)
    shares: Floats = np.maximum(sizes / sizes.sum(), 1e-12)
    return shares


def _total_tests(figures: Floats, scales: bool) -> Iterator[_Test]:
    """A total's amount per row and its number of rows are each steadier than it is, so a cause shows there first."""
    scores, gap, size = _growth_test(figures[:, 0], figures[:, 2])
    explained = gap * size / (figures[:, 2] - figures[:, 0]).sum()
    yield scores, explained
    scores, per_row = _rate_test(figures, scales)
    yield scores, np.where(per_row * gap > 0, explained, 0)
    scores, in_rows, _ = _growth_test(figures[:, 1], figures[:, 3])
    yield scores, np.where(in_rows * gap * (figures[:, 0] + figures[:, 2]) > 0, explained, 0)


def _growth_test(before: Floats, after: Floats) -> tuple[Floats, Floats, Floats]:
    """Each segment's score for its growth, how far that is from the rest's, and its size."""
    change, size = after - before, np.abs(before) + np.abs(after)
    rest_change, rest_size = change.sum() - change, size.sum() - size
    rest_size[rest_size <= size.sum() * 1e-12] = np.nan
    gap = change / size - rest_change / rest_size
    return gap**2 * size * rest_size / size.sum(), gap, size


def _rate_test(figures: Floats, scales: bool) -> tuple[Floats, Floats]:
    """Each segment's score for the change in its rate, and how far that is from the rest's."""
    sides = figures.T, (figures.sum(axis=0) - figures).T
    ours, rest = ((side[0] / side[1], side[2] / side[3]) for side in sides)
    gap = (ours[1] - ours[0]) - (rest[1] - rest[0])
    relative = (ours[1] - ours[0]) / (ours[1] + ours[0]) - (rest[1] - rest[0]) / (rest[1] + rest[0])
    variance = sum(1 / np.abs(side[at]) for side in sides for at in (1, 3))
    # Rates that are equal but for rounding must not be told apart.
    differs = np.abs(gap) > 1e-9 * (np.abs(ours[0]) + np.abs(ours[1]))
    return (relative if scales else gap) ** 2 / variance * differs, gap


def _ratio_tests(figures: Floats, scales: bool) -> Iterator[_Test]:
    """The same for a change in the segment's own rate, and then for one in its share of the whole."""
    whole = figures.sum(axis=0)
    ours, rest = figures.T, (whole - figures).T
    change = whole[2] / whole[3] - whole[0] / whole[1]
    shares = ours[1] / whole[1], ours[3] / whole[3]
    share = (ours[1] + ours[3]) / (whole[1] + whole[3])
    scores, gap = _rate_test(figures, scales)
    yield scores, gap * share / change
    shift = shares[1] - shares[0]
    level = (ours[0] + ours[2]) / (ours[1] + ours[3]) - (rest[0] + rest[2]) / (rest[1] + rest[3])
    yield shift**2 / (share * (1 - share) * (1 / whole[1] + 1 / whole[3])), shift * level / change


def _noise(scores: Sequence[Floats]) -> float:
    """The scale of the scores where nothing happened: the mean of all but the top tenth, as chi-square has it."""
    known = np.concatenate(scores)
    known = np.sort(known[np.isfinite(known) & (known >= 0)])
    if not len(known) or not known[-1]:
        return math.inf
    return float(max(known[: max(1, len(known) * 9 // 10)].mean() / 0.623, known[-1] * 1e-6))

"""Finds the segment that moved most unlike the rest, among all the breakdowns of a change.

Each segment gets a chi-square score against everything outside it, in units of the typical segment's score.
A breakdown pays for its number of segments, so a pair of fields wins only if it explains more than either.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from askproof.analyses.cube import Breakdown, Floats

# A segment explains a change only if this much of it goes away when the segment moves like the rest.
_MATERIAL = 0.2
# A score this far above its breakdown's penalty is rarely chance.
_CLEAR = 14
_PAIR = 9


@dataclass(frozen=True)
class Cause:
    breakdown: Breakdown
    segment: int
    score: float

    @property
    def is_clear(self) -> bool:
        return self.score > _CLEAR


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
    noises = [_noise([scores for scores, _ in channel]) for channel in zip(*tests, strict=True)]
    found = []
    for breakdown, channels in zip(breakdowns, tests, strict=True):
        scaled = [
            np.where(np.isfinite(scores) & (explained >= _MATERIAL), scores / noise, 0)
            for (scores, explained), noise in zip(channels, noises, strict=True)
        ]
        best = np.max(scaled, axis=0)
        if best.max() > 0:
            tried = len(best) * sum(len(one.dimensions) == len(breakdown.dimensions) for one in breakdowns)
            score = float(f"{best.max():.9g}") - math.log(tried) - len(breakdown.dimensions)
            found.append(Cause(breakdown, int(best.argmax()), score))
    # Among so many pairs, one that is no clear finding is more likely chance than any one field is.
    return sorted(
        found, key=lambda one: (len(one.breakdown.dimensions) > 1 and one.score < _PAIR, -one.score)
    )


def _total_tests(figures: Floats, scales: bool) -> Iterator[tuple[Floats, Floats]]:
    """Each segment's score, and the share of the change that it explains beyond moving like the rest."""
    before, after = figures[:, 0], figures[:, 2]
    change, size = after - before, np.abs(before) + np.abs(after)
    rest_change, rest_size = change.sum() - change, size.sum() - size
    rest_size[rest_size <= size.sum() * 1e-12] = np.nan
    gap = change / size - rest_change / rest_size
    explained = gap * size / change.sum()
    yield gap**2 * size * rest_size / size.sum(), explained
    # The amount per row is steadier than the total, so a change in prices shows there first.
    scores, per_row = _rate_test(figures, scales)
    yield scores, np.where(per_row * gap > 0, explained, 0)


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


def _ratio_tests(figures: Floats, scales: bool) -> Iterator[tuple[Floats, Floats]]:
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

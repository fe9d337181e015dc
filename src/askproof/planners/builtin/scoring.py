"""Scores a reading by its signs. The weights are fitted to labelled questions by scripts/training/fit.py."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from pathlib import Path

from askproof.planners.builtin.reading import Reading

WEIGHTS = Path(__file__).with_name("weights.tsv")


@cache
def _weights() -> Mapping[str, float]:
    lines = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {sign: float(weight) for weight, sign in lines}


def goes_by_cost(found: Sequence[tuple[float, Reading]]) -> bool:
    """The weights are fitted to whole questions for a query, so follow-ups and analyses are ranked by their cost."""
    cheapest = min(found, key=lambda one: one[0])[1] if found else None
    return any(one.is_follow_up for _, one in found) or bool(cheapest and cheapest.other)


def score(reading: Reading) -> float:
    """The log of the odds that this reading is meant, against none of those found."""
    weights = _weights()
    return sum(weights.get(sign, 0) for sign in reading.signs)


def chances(readings: Sequence[Reading]) -> list[float]:
    """How likely each is to be the one meant. What is left of 1 is the chance that none is."""
    odds = [exp(min(score(one), 50)) for one in readings]
    return [one / (1 + sum(odds)) for one in odds]

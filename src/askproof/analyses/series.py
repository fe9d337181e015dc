"""A figure over whole periods, as trends, anomalies and forecasts read it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from askproof.analyses.cube import Floats
from askproof.analyses.study import Study
from askproof.analyses.timeline import Days
from askproof.spec.errors import Rejected
from askproof.spec.requests import Grain, Group

# How many periods a season lasts: a week of days, or a year of anything longer.
CYCLES: dict[Grain, int] = {"day": 7, "week": 52, "month": 12, "quarter": 4, "year": 1}


@dataclass(frozen=True)
class Series:
    """A period with no rows has a total of 0, and no average. `partial` is a last period that was left out."""

    grain: Grain
    periods: Sequence[Days]
    values: Sequence[Fraction | None]
    weights: Floats
    partial: Days | None

    @cached_property
    def numbers(self) -> Floats:
        return np.array([np.nan if one is None else float(one) for one in self.values])

    @property
    def span(self) -> Days:
        return Days(self.periods[0].start, self.periods[-1].stop)


def read_series(study: Study, grain: Grain, fewest: int) -> Series:
    """It starts with the first period that has rows: before that, the product or the shop did not exist."""
    timeline, measure, history = study.timeline, study.measure, study.history
    periods = timeline.whole_periods(grain, history)
    request = study.subject.query(
        [measure.metric], [Group(column=study.subject.date, grain=grain)], study.dated(history)
    )
    found = {row[0]: row[1:3] for row in study.queries.parts(request, noted=True)}
    first = next((at for at, one in enumerate(periods) if one.start in found), len(periods))
    periods = periods[first:]
    parts = [found.get(one.start, (None, None)) for one in periods]
    values = [measure.value(*one) for one in parts]
    known = sum(one is not None for one in values)
    if known < fewest:
        advice = "" if grain == timeline.cadence else " Try a shorter `grain`."
        raise Rejected(
            f"This needs {fewest} whole {grain}s of data, and there are {known}.{advice}", code="no_data"
        )
    partial = timeline.period(grain, periods[-1].stop) if periods[-1].stop < history.stop else None
    if partial:
        study.notes.add(
            "method", f"The last {grain} is left out, as it is counted only up to {history.last}."
        )
    if measure.is_total and (empty := sum(one.start not in found for one in periods)):
        study.notes.add("method", f"A {grain} with no rows counts as 0, as {empty:,} of them do.")
    if measure.is_total and timeline.cadence == "week" and grain == "month":
        study.notes.add("caution", "The data is weekly, so some months hold four weeks and others five.")
    weights = np.array([1.0 if measure.is_total else abs(float(weight or 1)) for _, weight in parts])
    return Series(grain, periods, values, weights, partial)


def seasonal_pattern(values: Floats, cycle: int) -> Floats | None:
    """What each place in the cycle adds to a straight line, if an F-test at 1% bears that out."""
    from scipy import special

    at = np.flatnonzero(np.isfinite(values))
    if cycle < 2 or len(at) < 2 * cycle:
        return None
    known, slots = values[at], at % cycle
    sizes = np.maximum(np.bincount(slots, minlength=cycle), 1)
    means, centres = np.bincount(slots, known, cycle) / sizes, np.bincount(slots, at, cycle) / sizes
    times, rests = at - centres[slots], known - means[slots]
    slope = (times * rests).sum() / (times**2).sum()
    left, plain = ((rests - slope * times) ** 2).sum(), ((known - fitted_line(values)[at]) ** 2).sum()
    freedom = len(at) - cycle - 1
    if plain <= max(left, 1e-20 * (known**2).sum()):
        return None
    if left and special.fdtrc(cycle - 1, freedom, (plain - left) / (cycle - 1) / (left / freedom)) > 0.01:
        return None
    pattern: Floats = means - slope * centres
    return pattern - float(pattern.mean())


def fitted_line(values: Floats) -> Floats:
    """The least-squares line through the values that are known, at every place."""
    at = np.flatnonzero(np.isfinite(values))
    times, known = at - at.mean(), values[at]
    slope = (times * (known - known.mean())).sum() / ((times**2).sum() or 1)
    line: Floats = known.mean() + slope * (np.arange(len(values)) - at.mean())
    return line

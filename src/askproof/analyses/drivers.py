"""Finds the segments whose rate or mean differs most from the rest, allowing for how many were tried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import special

from askproof.analyses.breakdown_fields import categories, is_number, number_fields
from askproof.analyses.cube import MAX_DIMENSIONS, Breakdown, Cube, Dimension, Floats, dimension_name, sized
from askproof.analyses.report import Report, estimate, table
from askproof.analyses.significance import means_differ, rates_differ
from askproof.analyses.study import Study
from askproof.spec.display import show
from askproof.spec.errors import Rejected
from askproof.spec.requests import Group, Metric
from askproof.spec.values import Row, Type, Value

# The chance that anything at all is reported for data with no pattern.
FALSE_ALARMS = 0.01
_MIN_ROWS = 10
_MAX_VALUES = 200
_GLANCED_ROWS = 5_000
_UNBANDED = 8
_LISTED = 20
# A pair is reported only if each field alone leaves less than this share of the pair's gap.
_JOINT = 0.22
# And only if it explains this many times as much as either.
_GAIN = 1.45


@dataclass(frozen=True)
class Band:
    """Numbers from `low` up to, and not including, `high`. Either may be open."""

    low: float | None
    high: float | None

    def __str__(self) -> str:
        if self.low is None or self.high is None:
            return f"under {show(self.high)}" if self.low is None else f"{show(self.low)} or more"
        return f"{show(self.low)} to under {show(self.high)}"


@dataclass(frozen=True)
class _Driver:
    dimensions: tuple[Dimension, ...]
    key: Row
    figures: Floats
    strength: float
    chance: float


def run(study: Study) -> Report:
    measure, rule = study.measure, study.period_rule

    def fetch(groups: Sequence[Group]) -> Sequence[Row]:
        request = study.subject.query([measure.metric], groups, rule)
        return study.queries.parts(request, variance=True, noted=not groups)

    total, size, _ = fetch(())[0]
    if not size:
        raise Rejected("No rows match, so there is nothing to explain.", code="no_data")
    overall = measure.value(total, size)
    assert overall is not None
    search = _Search(float(overall), float(measure.form.scale) if measure.form.kind == "proportion" else None)
    dimensions, rows = _dimensions(study)
    breakdowns = Cube(dimensions, rows, fetch, search.moments).search(lambda one: search.strengths(one).max())
    named = bool(study.request.group_by)
    twins = [one.dimensions[0] for one in breakdowns if not named and search.restates(one)]
    breakdowns = [one for one in breakdowns if not set(one.dimensions) & set(twins)]
    tried, found = search.drivers(breakdowns)
    found = found[: study.request.limit or _LISTED]
    for one in dict.fromkeys(dimension for driver in found for dimension in driver.dimensions):
        study.cite(one.group)
    study.notes.add(
        "method",
        f"{tried:,} segments of at least {_MIN_ROWS} rows were each tested against the rest. "
        f"Each p-value is multiplied by that number, and must be under {FALSE_ALARMS}.",
    )
    columns: dict[str, Type] = {"dimension": "text", "segment": "text", "rows": "integer"}
    columns |= dict.fromkeys(("value", "rest_value", "difference", "share_of_rows", "p_value"), "float")
    listed: list[list[Value]] = []
    for driver in found:
        count, excess, _ = driver.figures
        ours, rest = search.mean + excess / count, search.mean - excess / (size - count)
        # Twelve digits of the larger hide what adding up the cells has rounded, so that a rate of 0 is 0.
        ours, rest = (round(one, 11 - int(np.log10(max(abs(ours), abs(rest))))) + 0.0 for one in (ours, rest))
        name = " / ".join(
            str(one) if isinstance(one, Band) else show(one, grouped=False) for one in driver.key
        )
        cells = [ours, rest, estimate(ours - rest, 11), count / size, estimate(driver.chance, 4)]
        listed.append([dimension_name(driver.dimensions), name, int(count), *cells])
    summary = {"overall": overall, "rows": size, "fields_searched": len(dimensions), "segments_tested": tried}
    chart = {"type": "bar", "label": "segment", "value": "value", "reference": "overall"}
    about = {"segments": [(one.dimensions, one.key) for one in found], "twins": twins}
    return Report(table(columns, listed), summary, chart, about=about)


def _dimensions(study: Study) -> tuple[list[Dimension], int]:
    """Categories as they are, and numbers with many values in bands at their quartiles."""
    meaning, named, besides = study.meaning, study.request.query.groups, [study.measure.metric]
    numbers = [one for one in named if is_number(meaning, one)] if named else number_fields(meaning, besides)
    groups = named or _without_crowded(
        study, [*categories(meaning, besides), *numbers][:MAX_DIMENSIONS], numbers
    )
    found, rows = sized(study, groups, study.period_rule)
    wide = [one for one in found if one.group in numbers and one.size > _UNBANDED]
    metrics = [
        Metric(name=f"{at} {percent}", metric=one.group.column, aggregation="percentile", percentile=percent)
        for at, one in enumerate(wide)
        for percent in (25, 50, 75)
    ]
    quartiles = study.rows(metrics, (), study.period_rule)[0] if wide else ()
    for at, one in enumerate(wide):
        edges = _round_edges(
            [float(edge) for edge in quartiles[3 * at : 3 * at + 3] if np.isfinite(float(edge))]
        )
        banded = one.group.model_copy(update={"bucket_edges": edges})
        found[found.index(one)] = replace(one, group=banded, size=len(edges) + 2 if edges else 1)
    return [one for one in found if one.size > 1 and (named or one.size <= _MAX_VALUES)], rows


def _without_crowded(study: Study, groups: list[Group], numbers: Sequence[Group]) -> list[Group]:
    """Counting all the values of a field such as a name is slow, and its first rows show that they are too many."""
    labels = [one for one in groups if one not in numbers]
    if not labels or study.meaning.facts.table(study.meaning.source).sample.complete:
        return groups
    counts = [
        Metric(name=f"values {at}", metric=one.column, aggregation="count_distinct")
        for at, one in enumerate(labels)
    ]
    (sizes,) = study.queries.over_first(study.subject.query(counts, (), study.period_rule), _GLANCED_ROWS)
    crowded = [one for one, size in zip(labels, sizes, strict=True) if size > _MAX_VALUES]
    return [one for one in groups if one not in crowded]


def _round_edges(edges: list[float]) -> tuple[float, ...]:
    """To two digits of the distance between them, and to whole numbers if they are that far apart."""
    if not edges:
        return ()
    spread = edges[-1] - edges[0] or abs(edges[0]) or 1
    places = 1 - int(np.floor(np.log10(spread)))
    return tuple(sorted({round(edge, min(places, 0) if spread >= 2 else places) for edge in edges}))


@dataclass(frozen=True)
class _Search:
    """`scale` is what a proportion is multiplied by; None for a mean."""

    mean: float
    scale: float | None

    def moments(self, parts: Floats) -> Floats:
        """Each cell's rows, and its sum and sum of squares about the overall mean."""
        total, size, variance = np.nan_to_num(parts).T
        excess = total - size * self.mean
        if self.scale is not None:
            squares = total * self.scale - 2 * self.mean * total + size * self.mean**2
        else:
            squares = variance * np.maximum(size - 1, 0) + excess**2 / np.maximum(size, 1)
        return np.column_stack([size, excess, squares])

    def strengths(self, breakdown: Breakdown) -> Floats:
        """Each segment's squared z-score against the rest; 0 for one that is too small to test."""
        size, excess, squares = breakdown.figures.T
        rest, variance = size.sum() - size, squares.sum() / size.sum()
        testable = (np.minimum(size, rest) >= _MIN_ROWS) & (variance > 0)
        with np.errstate(all="ignore"):
            return np.where(testable, excess**2 * size.sum() / (size * rest * variance), 0)

    def restates(self, breakdown: Breakdown) -> bool:
        """Whether a field says the same as the outcome, as a status of "Cancelled" does for cancelling."""
        size, excess, squares = breakdown.figures.T
        explained = (excess**2 / np.maximum(size, 1)).sum()
        few = len(size) * _MIN_ROWS <= size.sum()
        return bool(
            len(breakdown.dimensions) == 1 and self.scale and few and explained > 0.999 * squares.sum() > 0
        )

    def drivers(self, breakdowns: Sequence[Breakdown]) -> tuple[int, list[_Driver]]:
        """How many segments were tested, and those that passed, strongest first."""
        strengths = [self.strengths(one) for one in breakdowns]
        tried = sum(int(np.count_nonzero(one)) for one in strengths)
        found = [
            driver
            for breakdown, own in zip(breakdowns, strengths, strict=True)
            for driver in self._passing(breakdown, own, tried)
        ]
        found.sort(key=lambda one: (-float(f"{one.strength:.9g}"), len(one.dimensions), -one.figures[1]))
        # Two fields often mark the very same rows, as "no internet" does, and a flag's two sides say one thing.
        distinct: dict[object, _Driver] = {}
        for one in found:
            distinct.setdefault(f"{one.strength:.9g}", one)
        return tried, list(distinct.values())

    def _passing(self, breakdown: Breakdown, strengths: Floats, tried: int) -> Iterator[_Driver]:
        rough = 2 * special.ndtr(-np.sqrt(strengths))
        places = np.flatnonzero((rough * tried < FALSE_ALARMS) & (strengths > 0))
        if len(places) and len(breakdown.dimensions) > 1:
            places = places[self._is_joint(breakdown)[places]]
        if not len(places):
            return
        ours = breakdown.figures[places]
        chances = tried * np.maximum(rough[places], self._chances(ours, breakdown.figures.sum(axis=0) - ours))
        for place, chance in zip(places, chances, strict=True):
            if chance < FALSE_ALARMS:
                key = tuple(map(_banded, breakdown.dimensions, breakdown.key(int(place))))
                yield _Driver(breakdown.dimensions, key, breakdown.figures[place], strengths[place], chance)

    def _chances(self, ours: Floats, rest: Floats) -> Any:
        (size, excess, squares), (rest_size, rest_excess, rest_squares) = ours.T, rest.T
        if self.scale is not None:
            hits, rest_hits = ((one[:, 1] + one[:, 0] * self.mean) / self.scale for one in (ours, rest))
            return rates_differ(hits, size, rest_hits, rest_size)
        variance = np.maximum(squares - excess**2 / size, 0) / (size - 1)
        rest_variance = np.maximum(rest_squares - rest_excess**2 / rest_size, 0) / (rest_size - 1)
        return means_differ(excess / size - rest_excess / rest_size, size, variance, rest_size, rest_variance)

    def _is_joint(self, breakdown: Breakdown) -> Any:
        """Whether each pair's gap needs both of its fields: rows with only one of them look like rows with neither."""
        ours = breakdown.figures[:, :2]
        parents = [breakdown.by([one]) for one in breakdown.dimensions]
        alone = [parent.figures[places, :2] - ours for parent, places in parents]
        neither = ours.sum(axis=0) - ours - alone[0] - alone[1]
        with np.errstate(all="ignore"):
            base = neither[:, 1] / neither[:, 0]
            left = [(one[:, 1] / one[:, 0] - base) / (ours[:, 1] / ours[:, 0] - base) for one in alone]
        single = np.max([self.strengths(parent)[places] for parent, places in parents], axis=0)
        return (np.abs(left).max(axis=0) < _JOINT) & (self.strengths(breakdown) > _GAIN * single)


def _banded(dimension: Dimension, value: Value) -> Value:
    edges = dimension.group.bucket_edges
    if not edges or value is None:
        return value
    return Band(
        value if value >= edges[0] else None, next((float(one) for one in edges if one > value), None)
    )

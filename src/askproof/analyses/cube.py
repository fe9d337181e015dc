"""Breaks figures down by many fields and pairs of fields, in few queries.

One query groups by as many fields as keep its result small. Its rows are then added up for each field and pair.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from askproof.analyses.study import Study
from askproof.spec.display import show
from askproof.spec.requests import Condition, Filter, Group, Metric
from askproof.spec.values import Row, Value

Floats = NDArray[np.float64]
MAX_CELLS = 20_000
MAX_DIMENSIONS = 60
# On a large table, pairs are searched among this many of the most promising fields.
_PAIRED = 8


@dataclass(frozen=True, eq=False)
class Dimension:
    """`name` is as a request spells the field, and `label` is in plain words."""

    group: Group
    name: str
    label: str
    size: int


@dataclass(frozen=True)
class Breakdown:
    """A row of `codes` and of `figures` for each segment. A code is a place in that dimension's `values`."""

    dimensions: tuple[Dimension, ...]
    values: Sequence[Sequence[Value]]
    codes: NDArray[np.int64]
    figures: Floats

    def key(self, segment: int) -> Row:
        return tuple(values[code] for values, code in zip(self.values, self.codes[segment], strict=True))

    def by(self, dimensions: Sequence[Dimension]) -> tuple["Breakdown", NDArray[np.int64]]:
        """The figures added up over the other dimensions, and where each of our segments went."""
        places = [self.dimensions.index(one) for one in dimensions]
        values = [self.values[at] for at in places]
        flat = np.ravel_multi_index(tuple(self.codes[:, places].T), [len(one) for one in values])
        _, first, inverse = np.unique(flat, return_index=True, return_inverse=True)
        figures = np.array([np.bincount(inverse, column) for column in self.figures.T], dtype=np.float64).T
        return Breakdown(tuple(dimensions), values, self.codes[first][:, places], figures), inverse


def segment_name(key: Row) -> str:
    return " / ".join(show(value, grouped=False) for value in key)


def dimension_name(dimensions: Sequence[Dimension]) -> str:
    return " / ".join(one.name for one in dimensions)


def sized(study: Study, groups: Sequence[Group], rule: Filter | None) -> tuple[list[Dimension], int]:
    """The groups with how many values each has, an empty one included, and the number of rows."""
    groups = groups[:MAX_DIMENSIONS]
    plain = [one for one in groups if one == Group(column=one.column)]
    counts = [
        metric
        for at, one in enumerate(plain)
        for metric in (
            Metric(name=f"values {at}", metric=one.column, aggregation="count_distinct"),
            _filled_rows(study, one, f"filled {at}"),
        )
    ]
    rows, *found = study.rows([Metric(aggregation="count"), *counts], (), rule)[0]
    sizes = {one: found[2 * at] + (found[2 * at + 1] < rows) for at, one in enumerate(plain)}
    dimensions = [
        Dimension(
            one, *study.meaning.group_names(one), sizes.get(one, len(one.bucket_edges or range(30)) + 1)
        )
        for one in groups
    ]
    return dimensions, rows


def _filled_rows(study: Study, group: Group, name: str) -> Metric:
    """A count of a linked table's field would be of that table's rows, and take a scan of its own."""
    field = study.meaning.field(group.column)
    if field is None or field.source == study.subject.source:
        return Metric(name=name, metric=group.column, aggregation="count")
    filled = Filter(conditions=(Condition(column=str(field), op="is_not_null"),))
    return Metric(name=name, aggregation="count", filter=filled)


class Cube:
    """`fetch` gives a row for each group: its keys, and then its cells. `prepare` makes those add up."""

    def __init__(
        self,
        dimensions: Sequence[Dimension],
        rows: int,
        fetch: Callable[[Sequence[Group]], Sequence[Row]],
        prepare: Callable[[Floats], Floats] = np.nan_to_num,
    ) -> None:
        self._dimensions = dimensions
        self._rows = rows
        self._fetch = fetch
        self._prepare = prepare
        self._fetched: list[Breakdown] = []

    def search(self, promise: Callable[[Breakdown], float]) -> list[Breakdown]:
        """Each dimension, and then each pair. `promise` ranks dimensions where not all pairs can be tried."""
        paired = self._dimensions
        if self._rows > MAX_CELLS and len(paired) > _PAIRED:
            best = sorted(self.breakdowns([(one,) for one in paired]), key=promise, reverse=True)
            paired = [one.dimensions[0] for one in best[:_PAIRED]]
        pairs = [pair for pair in combinations(paired, 2) if self._cells(pair) <= MAX_CELLS]
        found = list(self.breakdowns([*pairs, *((one,) for one in self._dimensions)]))
        return [*found[len(pairs) :], *found[: len(pairs)]]

    def breakdowns(self, wanted: Sequence[tuple[Dimension, ...]]) -> Iterator[Breakdown]:
        for at, dimensions in enumerate(wanted):
            source = self._holding(dimensions)
            if source is None:
                source = self._read(self._widened(dimensions, wanted[at:]))
                self._fetched.append(source)
            yield source.by(dimensions)[0]

    def _cells(self, dimensions: Sequence[Dimension]) -> int:
        return min(self._rows, math.prod(one.size for one in dimensions))

    def _holding(self, dimensions: Sequence[Dimension]) -> Breakdown | None:
        return next((one for one in self._fetched if set(dimensions) <= set(one.dimensions)), None)

    def _widened(
        self, start: Sequence[Dimension], wanted: Sequence[tuple[Dimension, ...]]
    ) -> list[Dimension]:
        """Adds dimensions while the result stays small, each time the one that serves the most open sets."""
        if self._rows <= MAX_CELLS:
            return list(self._dimensions)
        chosen, budget = list(start), min(MAX_CELLS, max(2_000, self._rows // 500))
        waiting = [set(one) for one in wanted if self._holding(one) is None]

        def gain(one: Dimension) -> int:
            return sum(one in others and others <= {one, *chosen} for others in waiting)

        while True:
            fitting = [one for one in self._dimensions if self._cells([one, *chosen]) <= budget]
            useful = [one for one in fitting if one not in chosen and gain(one)]
            if not useful:
                return chosen
            chosen.append(max(useful, key=gain))

    def _read(self, dimensions: Sequence[Dimension]) -> Breakdown:
        groups = [one.group.model_copy(update={"name": f"key {at}"}) for at, one in enumerate(dimensions)]
        columns = list(zip(*self._fetch(groups), strict=True))
        values, codes = [], []
        for cells in columns[: len(dimensions)]:
            places = {value: at for at, value in enumerate(dict.fromkeys(cells))}
            values.append(list(places))
            codes.append([places[cell] for cell in cells])
        figures = self._prepare(np.array(columns[len(dimensions) :], dtype=np.float64).T)
        return Breakdown(tuple(dimensions), values, np.array(codes, dtype=np.int64).T, figures)

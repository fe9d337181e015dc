"""Finds whether a table follows things through time, with one row for each thing and date."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import combinations, pairwise
from statistics import median

from askproof.catalog.facts.names import name_words, says
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.table import Sample, Table
from askproof.catalog.facts.time import TimeField, axis_of, time_field
from askproof.spec.errors import AskproofError
from askproof.spec.requests import Grain
from askproof.spec.values import TEMPORAL, Value
from askproof.text.time_labels import read_label
from askproof.text.words import words

_MAX_DIMENSIONS = 8
_THINGS_LOOKED_UP = 20
_ENOUGH_TIMES = 12
_ISO_WEEK = re.compile(r"([0-9]{4})-?W([0-9]{1,2})")
_TERMS = {"spring": 1, "summer": 2, "fall": 3, "autumn": 3}
_DAYS: dict[Grain, int] = {"day": 1, "week": 7, "month": 30, "quarter": 91, "year": 365}


@dataclass(frozen=True)
class Series:
    """Rows that follow things through time. Each of `runs` holds the rows of one thing, earliest first."""

    time: str
    things: tuple[str, ...]
    sample: Sample
    runs: tuple[list[int], ...]

    def steps(self, field: str) -> Iterator[tuple[int, int]]:
        values = self.sample[field]
        for run in self.runs:
            yield from pairwise(at for at in run if values[at] is not None)

    @property
    def is_regular(self) -> bool:
        """Whether the times are evenly spaced, and each thing has a row for most times of its life."""
        times = self.sample[self.time]
        order = {one: at for at, one in enumerate(sorted(set(self.sample.present(self.time))))}
        spans = sum(order[times[run[-1]]] - order[times[run[0]]] + 1 for run in self.runs)
        gaps = [(b - a).days for a, b in pairwise(order) if isinstance(a, date)]
        usual = median(gaps) if gaps else 0
        is_even = sum(abs(gap - usual) <= 0.1 * usual for gap in gaps) >= 0.7 * len(gaps)
        return is_even and sum(map(len, self.runs)) >= 0.7 * spans

    @property
    def grain(self) -> Grain | None:
        """The period that each row stands for, if the rows are regular."""
        times = sorted(set(self.sample.present(self.time)))
        if not self.is_regular or not all(isinstance(one, date) for one in times):
            return None
        gap = median((b - a).days for a, b in pairwise(times))
        return next((name for name, days in _DAYS.items() if abs(gap - days) <= 0.1 * days), None)

    @property
    def is_ragged(self) -> bool:
        return not self.sample.complete or len({self.sample[self.time][run[-1]] for run in self.runs}) > 1


def time_fields(table: Table) -> list[str]:
    """The fields that may say when a row holds, the likeliest first. Year and month apart go by the month."""

    def find() -> list[str]:
        try:
            dates = [one.name for one in table.catalog.date_fields(table.source) if not one.problem]
        except AskproofError:
            dates = []
        named = (one for one in table.fields if says(one, "period", "year") and one not in dates)
        for field in named:
            axis, own = axis_of(table, field), time_field(table, field)
            if axis or (own and own.role in ("month", "quarter")):
                dates.append(axis.field if axis else field)
        if not dates and (counter := _counter(table)):
            return [counter]
        return sorted(
            dict.fromkeys(dates), key=lambda one: (not says(one, "snapshot_date"), says(one, "event_date"))
        )

    return table.remember("time fields", find)


def _counter(table: Table) -> str | None:
    """A field that gives the order of time but no date: a week's number, or that of an entry in a running total."""
    is_running = any(says(one, "running") for one in table.fields)
    for field in table.fields:
        said = " ".join(name_words(field)).removesuffix(" number")
        if table.type(field) == "integer":
            is_index = is_running and set(table.sample[field]) == set(range(1, table.sample.size + 1))
            if is_index or said in ("week", "period", "day", "sprint"):
                return field
        elif said.endswith(("week", "term", "semester")) and all(
            map(label_order, table.sample[field] or [""])
        ):
            return field
    return None


def label_order(label: Value) -> tuple[int, int] | None:
    """Where `2025-W03` or `Fall 2024` stands in time."""
    if week := _ISO_WEEK.fullmatch(str(label)):
        return int(week[1]), int(week[2])
    said = sorted(words(str(label)))
    return (
        (int(said[0]), _TERMS[said[1]])
        if len(said) == 2 and said[0].isdecimal() and said[1] in _TERMS
        else None
    )


def _with_dates(table: Table, sample: Sample, time: str) -> Sample:
    """The rows that have a time, with that field as dates."""
    days = sample[time]
    if table.type(time) not in TEMPORAL and (own := time_field(table, time)) and own.grain:
        axis = axis_of(table, time)
        parts = axis.parts if axis else (own,)
        cells = list(zip(*(sample[one.field] for one in parts), strict=True))
        read = {row: _day(parts, row) for row in set(cells)}
        days = [read[row] for row in cells]
    kept = [at for at, day in enumerate(days) if day is not None]
    columns = {**sample.columns, time: days}
    if len(kept) < sample.size:
        columns = {name: [values[at] for at in kept] for name, values in columns.items()}
    return Sample(columns, len(kept), sample.complete)


def _day(parts: Sequence[TimeField], cells: Sequence[Value]) -> date | None:
    read = (read_label(part.role, str(cell)) for part, cell in zip(parts, cells, strict=True))
    days = [one for one in read if one is not None]
    if len(days) < len(parts):
        return None
    return days[0] if len(days) == 1 else date(days[0].year, days[1].month, 1) + timedelta(days[-1].day - 1)


def dimensions_of(table: Table) -> list[str]:
    fields = (one for one in table.sample.columns if role(table, one) in ("key", "text", "flag"))
    return [one for one in fields if not says(one, "period", "year") and one not in time_fields(table)]


def _series(table: Table, time: str, *, wide: bool) -> Series | None:
    """With `wide`, it looks past the first rows, which may all be of one time or of one thing."""
    sample, dimensions = _with_dates(table, table.sample, time), dimensions_of(table)
    if wide and not sample.complete and dimensions and sample.distinct(time) < _ENOUGH_TIMES:
        finest = max(dimensions, key=sample.distinct)
        some = list(dict.fromkeys(sample.present(finest)))[:_THINGS_LOOKED_UP]
        sample = _with_dates(table, table.sample_where(finest, some), time) if some else sample
    if sample.distinct(time) < 2:
        return None
    repeating = [one for one in dimensions if 1 < sample.distinct(one) <= sample.size * 0.6]
    repeating = sorted(repeating, key=sample.distinct, reverse=True)[:_MAX_DIMENSIONS]
    options = [(), *(each for size in (1, 2, 3) for each in combinations(repeating, size)), tuple(repeating)]
    if sample.distinct(time, *repeating) < sample.size:
        return None
    things = next(one for one in options if sample.distinct(time, *one) == sample.size)
    runs = tuple(sorted(rows, key=sample[time].__getitem__) for rows in sample.groups(*things).values())
    return Series(time, things, sample, runs) if sample.size >= 1.5 * len(runs) else None


def series(table: Table, *, wide: bool = False) -> Series | None:
    def find() -> Series | None:
        found = (
            _series(table, time, wide=wide) for time in time_fields(table)[:3] if time in table.sample.columns
        )
        return next(filter(None, found), None)

    return table.remember(("series", wide and not table.sample.complete), find)

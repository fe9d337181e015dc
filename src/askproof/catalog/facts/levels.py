"""Figures that do not add up over time: snapshots, running totals, and the yearly figures of countries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import combinations, pairwise
from statistics import median
from typing import Literal

from askproof.catalog.facts import units
from askproof.catalog.facts.model import Level, Ongoing, Standing
from askproof.catalog.facts.names import name_words, says, word_set
from askproof.catalog.facts.roles import measure_name, role
from askproof.catalog.facts.table import Sample, Table
from askproof.catalog.facts.time import TimeField, axis_of, time_field
from askproof.spec.errors import AskproofError
from askproof.spec.requests import Arithmetic, Case, Condition, Expression, Filter, When
from askproof.spec.values import TEMPORAL, Value
from askproof.text.time_labels import read_label

_MAX_DIMENSIONS = 8
_THINGS_LOOKED_UP = 20
# A level moves by less than this share of itself from one time to the next.
_STEADY = 0.3
_PROVING_STEPS = 12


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
        return sorted(
            dict.fromkeys(dates), key=lambda one: (not says(one, "snapshot_date"), says(one, "event_date"))
        )

    return table.remember("time fields", find)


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


def _dimensions(table: Table) -> list[str]:
    fields = (one for one in table.sample.columns if role(table, one) in ("key", "text", "flag"))
    return [one for one in fields if not says(one, "period", "year") and one not in time_fields(table)]


def _series(table: Table, time: str, *, wide: bool) -> Series | None:
    """With `wide`, it looks past the first rows, which may all be of one time or of one thing."""
    sample, dimensions = _with_dates(table, table.sample, time), _dimensions(table)
    if wide and not sample.complete and dimensions and sample.distinct(time) < _PROVING_STEPS:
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


def level(table: Table, field: str) -> Level | None:
    declared = table.declared(field)
    if declared.role in ("level", "running_total") or declared.default_period == "latest":
        return _declared(table, field)
    if declared.role or not table.is_number(field) or role(table, field) not in ("level", "amount", "number"):
        return None
    if not time_fields(table):
        return None
    name = measure_name(table, field)
    is_running = says(name, "running") or name_words(name)[-2:] == ("to", "date")
    if (is_running or "balance" in name_words(name)) and (found := _running(table, field, named=is_running)):
        return found
    if role(table, field) == "level":
        return _snapshot(table, field)
    found_series = series(table)
    if found_series is None:
        return None
    return _unnamed_running(table, field, found_series) or _yearly(table, field, found_series)


def _declared(table: Table, field: str) -> Level | None:
    declared = table.declared(field)
    kind: Literal["snapshot", "running", "yearly"] = (
        "running"
        if declared.role == "running_total"
        else "snapshot"
        if declared.role == "level"
        else "yearly"
    )
    found = None if declared.as_of and declared.latest_per is not None else series(table, wide=True)
    time = declared.as_of or (found.time if found else next(iter(time_fields(table)), None))
    if time is None:
        return None
    per = declared.latest_per
    if per is None:
        per = () if kind != "running" else _own_dates(table, found)
    return Level(
        table.source,
        field,
        "declared",
        table.visible(time) or "",
        kind,
        tuple(table.visible(one) or "" for one in per),
    )


def _own_dates(table: Table, found: Series | None) -> tuple[str, ...]:
    """The things that each have a last date of their own."""
    if found is not None and found.is_regular:
        return found.things if found.is_ragged else ()
    return _holders(table)


def _holders(table: Table) -> tuple[str, ...]:
    """The accounts or items whose balances a list of movements keeps."""
    fields = (one for one in _dimensions(table) if says(one, "holder") and not says(one, "counterpart"))
    return tuple(one for one in fields if table.sample.distinct(one) < table.sample.size)[:1]


def _running(table: Table, field: str, *, named: bool) -> Level | None:
    found = series(table, wide=True)
    time = found.time if found else time_fields(table)[0]
    if step(table, field) is not None and not (found and found.is_regular):
        return Level(table.source, field, "proven", time, "running", _holders(table))
    if not named:
        return None
    if found is None:
        # A customer's year-to-date sales, beside the date of its first order, add up over customers.
        is_log = not says(time, "event_date") or says(time, "document")
        return Level(table.source, field, "suggested", time, "running", _holders(table)) if is_log else None
    values = found.sample[field]
    rising = [values[b] >= values[a] for a, b in found.steps(field)]
    if sum(rising) < 0.7 * len(rising) and not found.is_regular:
        return None
    standing: Standing = "proven" if rising and sum(rising) >= 0.7 * len(rising) else "suggested"
    per = found.things if found.is_ragged else ()
    return Level(table.source, field, standing, found.time, "running", per)


def step(table: Table, field: str) -> str | Expression | None:
    """What each row adds to a running balance, if the rows bear that out."""

    def find() -> str | Expression | None:
        values = table.sample[field]
        known = {round(float(one), 2) for one in values if one is not None}
        for expression, amounts in _movements(table):
            pairs = [(a, b) for a, b in zip(values, amounts, strict=True) if a is not None and b]
            # The balance before a row is that of another row.
            fits = sum(round(float(after) - float(amount), 2) in known for after, amount in pairs)
            is_sparse = bool(known) and max(known) - min(known) > 3 * len(known)
            if is_sparse and fits >= max(2, 0.9 * len(pairs) - 1 - len(_holders(table))):
                return expression
        return None

    return table.remember(("step", field), find)


def _movements(table: Table) -> Iterator[tuple[str | Expression, Sequence[Value]]]:
    sample = table.sample
    money_out, money_in, amount = map(table.named, ("money_out", "money_in", "amount"))
    if money_out and money_in:
        for plus, minus in ((money_in, money_out), (money_out, money_in)):
            both = zip(sample[plus], sample[minus], strict=True)
            sides = [units.or_zero(table.column(one)) for one in (plus, minus)]
            yield (
                Arithmetic(op="subtract", left=sides[0], right=sides[1]),
                [float(a or 0) - float(b or 0) for a, b in both],
            )
    elif amount and (direction := units.direction(table, amount)):
        column = table.column(amount)
        is_out = Filter(
            conditions=(Condition(column=table.column(direction.field), op="in", values=direction.outgoing),)
        )
        negated = When(when=is_out, then=Arithmetic(op="multiply", left=column, right=-1))
        rows = zip(sample[amount], sample[direction.field], strict=True)
        signed = [-(one or 0) if side in direction.outgoing else one for one, side in rows]
        yield Case(case=(negated,), otherwise=column), signed
    elif amount:
        yield table.column(amount), sample[amount]


def _snapshot(table: Table, field: str) -> Level | None:
    found, name = series(table, wide=True), measure_name(table, field)
    time = found.time if found else time_fields(table)[0]
    is_dated_so = (
        says(time, "snapshot_date") and not says(time, "event_date") and not _is_lifespan(table, time)
    )
    if found is None or not found.is_regular:
        is_log = "balance" in name_words(name) and not says(time, "event_date") and bool(_holders(table))
        if is_log and not says(table.source, "document") | says(table.source, "bills"):
            return Level(table.source, field, "suggested", time, "running", _holders(table))
        repeats = 1 < table.sample.distinct(time) <= table.sample.size / 2
        is_plain = (
            not says(time, "event_date") and repeats and table.sample.distinct(time) <= table.sample.size / 5
        )
        if (is_dated_so and repeats) or (is_plain and found and says(name, "stock")):
            return Level(table.source, field, "suggested", time)
        return None
    if says(time, "event_date") and not found.things:
        return None
    values = found.sample[field]
    moves = [abs(float(values[b]) / float(values[a]) - 1) for a, b in found.steps(field) if values[a]]
    is_steady = bool(moves) and median(moves) < _STEADY
    if says(name, "stock"):
        is_sure = (is_steady or len(moves) >= _PROVING_STEPS) and not says(time, "event_date")
    else:
        is_sure = is_steady and len(moves) >= _PROVING_STEPS and (is_dated_so or says(name, "holding"))
    return Level(table.source, field, "proven" if is_sure else "suggested", time)


def _unnamed_running(table: Table, field: str, found: Series) -> Level | None:
    """Any rising column looks like a running total, so another column must hold its steps."""
    sample, steps = found.sample, list(found.steps(field))
    values = sample[field]
    moved = [(b, float(values[b]) - float(values[a])) for a, b in steps if values[a] != values[b]]
    if len(moved) < 4 or len({size for _, size in moved}) < 3:
        return None
    per = found.things if found.is_ragged else ()
    for other in (one for one in sample.columns if one != field and table.is_number(one)):
        if sum(abs(float(sample[other][at] or 0) - size) < 0.006 for at, size in moved) >= 0.9 * len(moved):
            return Level(table.source, field, "proven", found.time, "running", per)
    rises = sum(size > 0 for _, size in moved) >= 0.98 * len(moved)
    is_daily = table.type(found.time) in TEMPORAL and found.is_regular
    if rises and is_daily and len(moved) >= 2 * _PROVING_STEPS and not says(field, "money"):
        return Level(table.source, field, "suggested", found.time, "running", per)
    return None


def _yearly(table: Table, field: str, found: Series) -> Level | None:
    """A country's figure is usually wanted for one year, and not added up since records began."""
    if table.declared(field).default_period or role(table, found.time) != "year" or not found.is_regular:
        return None
    of_places = any(not word_set("places", "totals").isdisjoint(name_words(one)) for one in table.fields)
    is_long = found.sample.distinct(found.time) >= _PROVING_STEPS
    return Level(table.source, field, "suggested", found.time, "yearly") if of_places and is_long else None


def _is_lifespan(table: Table, end: str) -> bool:
    return "end" in name_words(end) and any("start" in name_words(one) for one in time_fields(table))


def end_field(table: Table) -> str | None:
    """The date on which a row stopped holding, which rows that still hold leave empty."""
    ends = [one for one in time_fields(table) if says(one, "ending") and None in table.sample[one]]
    return ends[0] if len(ends) == 1 else None


def ongoing(table: Table, field: str) -> Ongoing | None:
    declared = table.declared(field).until
    if declared is not None:
        return Ongoing(table.source, field, "declared", table.visible(declared) or "") if declared else None
    if not says(field, "stock") or role(table, field) != "level" or not (end := end_field(table)):
        return None
    return None if level(table, field) else Ongoing(table.source, field, "suggested", end)

"""Converts a column of text to dates in DuckDB, with the formats from `dates`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from askproof.ingest import dates
from askproof.ingest.cells import CLOCK, shown
from askproof.ingest.centuries import USUAL_FIRST_YEAR, first_year
from askproof.ingest.loaded import by_name, setting
from askproof.ingest.profile import ColumnProfile, Conversion, ShapeGroup
from askproof.ingest.quote import literal, literals
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark


@dataclass(frozen=True)
class _ParseAttempt:
    """The result of parsing one part's dates in one day/month order. Equal dates give equal digests."""

    failures: int
    failed_cell: str
    digest: int


def read_date_numbers(column: ColumnProfile, groups: Sequence[ShapeGroup], forced: bool) -> Conversion | None:
    """Dates written as 20240131, or as a spreadsheet's count of days."""
    ends = [shown(end) for group in groups for end in (group.low, group.high)]
    if all(re.fullmatch(r"(19|20)[0-9]{6}", end) for end in ends):
        sql, spelling = f"try_strptime({column.text}, '%Y%m%d')::DATE", "year, month and day"
    elif all(
        re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", end) and (forced or "25569" <= end < "60000") for end in ends
    ):
        seconds = f"round(try_cast({column.text} AS DOUBLE) * 86400)::BIGINT"
        type_ = "TIMESTAMP" if any("." in end for end in ends) else "DATE"
        sql = f"(TIMESTAMP '1899-12-30' + to_seconds({seconds}))::{type_}"
        spelling = "a spreadsheet's day numbers (45292 is 2024-01-01)"
    else:
        return None
    if any(trial.failures for trial in _try(column, groups, sql).values()):
        return None
    text = f"The numbers in '{column.name}' are read as {spelling}. If they are not dates, "
    return Conversion(sql, "date", (Remark(text + setting(column.types("number")) + "."),))


def read_dates(column: ColumnProfile, groups: Sequence[ShapeGroup], options: ReadOptions) -> Conversion:
    conversion = _read_dates(column, groups, options)
    return (
        replace(conversion, problem=replace(conversion.problem, of_dates=True))
        if conversion.problem
        else conversion
    )


def _read_dates(column: ColumnProfile, groups: Sequence[ShapeGroup], options: ReadOptions) -> Conversion:
    type_ = _type(groups)
    if type_ is None:
        ends = (min(groups, key=_precision), max(groups, key=_precision))
        text = (
            f"'{column.name}' mixes kinds of time: only some cells have a date, or a UTC offset. "
            f"Write them all in one way, or {setting(column.types('text'))}."
        )
        examples = " and ".join(column.example(group.part, group.low) for group in ends)
        return column.as_text(Remark(text, f"Found {examples}."))
    parts = {group.part: [other for other in groups if other.part == group.part] for group in groups}
    plausible = {
        n: dates.plausible_orders([g.shape for g in own], options.date_order) for n, own in parts.items()
    }
    trials = {
        order: _try(column, groups, column.by_group((g, _date_sql(column, g, order, type_)) for g in groups))
        for order in {order for orders in plausible.values() for order in orders}
    }
    fitting = {n: [order for order in plausible[n] if not trials[order][n].failures] for n in parts}
    for number, orders in fitting.items():
        if not orders:
            return _unreadable(column, number, {order: trials[order][number] for order in plausible[number]})
    # A file that leaves the order open follows the other files, if they agree.
    shown_orders = {orders[0] for n, orders in fitting.items() if len(orders) == 1 < len(plausible[n])}
    chosen = {}
    for number, orders in fitting.items():
        if len(shown_orders) == 1 and shown_orders <= set(orders):
            orders = list(shown_orders)
        if len({trials[order][number].digest for order in orders}) > 1:
            group = next(group for group in parts[number] if dates.depends_on_order(group.shape))
            found = f"Found {column.example(number, group.high)}."
            return column.as_text(dates.ambiguous_order(f"The dates in '{column.name}'", orders, found))
        chosen[number] = orders[0]
    ways = {group: _date_sql(column, group, chosen[group.part], type_) for group in groups}
    used = {chosen[group.part] for group in groups if dates.depends_on_order(group.shape)}
    notes = [order_note(column.name, used)] if used else []
    if short := {g: sql for g, sql in ways.items() if dates.has_short_year(g.shape, chosen[g.part])}:
        only = column.by_group((group, short.get(group, f"NULL::{type_}")) for group in groups)
        years = column.staged.connection.execute(f"SELECT DISTINCT year({only}) % 100 FROM {column.rows}")
        found_years = {year for (year,) in years.fetchall() if year is not None}
        first = by_name(options.first_year, column.name) or first_year(column.name, found_years)
        if isinstance(first, Remark):
            return column.as_text(first)
        if first != USUAL_FIRST_YEAR:
            for group, sql in short.items():
                centuries = f"floor(({first + 99} - year({sql})) / 100)::INTEGER"
                ways[group] = f"({sql} + to_centuries({centuries}))::{type_}"
        notes.append(Remark(f"Two-digit years in '{column.name}' are read as {first} to {first + 99}."))
    return Conversion(column.by_group(ways.items()), "date", tuple(notes))


def order_note(name: str, orders: Iterable[str]) -> Remark:
    used = sorted(dates.ORDERS[order] for order in orders)
    return Remark(f"The dates in '{name}' are read {' or, by file, '.join(used)}.")


def _precision(group: ShapeGroup) -> int:
    return 0 if CLOCK.fullmatch(group.shape) else 2 if dates.has_offset(group.shape) else 1


def _type(groups: Sequence[ShapeGroup]) -> str | None:
    precisions = set(map(_precision, groups))
    if len(precisions) > 1:
        return None
    local = "TIMESTAMP" if any(dates.has_time(group.shape) for group in groups) else "DATE"
    return ("TIME", local, "TIMESTAMPTZ")[precisions.pop()]


def _date_sql(column: ColumnProfile, group: ShapeGroup, order: str, type_: str) -> str:
    cell, spelling = column.cell, dates.date_formats(group.shape).get(order)
    if type_ == "TIME" or spelling == dates.ISO:
        return f"try_cast({cell} AS {type_})"
    if spelling is None:
        return f"NULL::{type_}"
    if month := dates.other_month(group.shape):
        cell = f"replace({cell}, {literals(month)})"
    if type_ == "TIMESTAMPTZ" and "%z" not in spelling:
        return f"timezone('UTC', try_strptime({cell}, {literal(spelling)}))"
    return f"try_strptime({cell}, {literal(spelling)})::{type_}"


def _try(column: ColumnProfile, groups: Sequence[ShapeGroup], sql: str) -> dict[int, _ParseAttempt]:
    counted = set(groups)
    passed_over = literals(["", *(group.low for group in column.groups if group not in counted)])
    part = column.staged.part_sql
    found = column.staged.connection.execute(
        f"SELECT part, count(*) - count(value), min(cell) FILTER (value IS NULL), sum(hash(cell, value)) "
        f"FROM (SELECT {part} AS part, {column.cell} AS cell, {sql} AS value FROM {column.rows} "
        f"WHERE {column.cell} NOT IN ({passed_over})) GROUP BY part"
    ).fetchall()
    return {number: _ParseAttempt(*trial) for number, *trial in found}


def _unreadable(column: ColumnProfile, part: int, trials: dict[str, _ParseAttempt]) -> Conversion:
    nearest = min(trials.values(), key=lambda trial: trial.failures)
    mostly_fails = nearest.failures * 2 > sum(group.count for group in column.groups if group.part == part)
    if mostly_fails and len(trials) > 1:
        return column.as_text()  # Codes such as 40-47-84 only look like dates.
    if any(dates.depends_on_order(dates.shape_of(trial.failed_cell)) for trial in trials.values()):
        text = (
            f"No one order of day and month reads all the dates in '{column.name}'. Correct the file, or "
            f"{setting('date_order', 'null_values', column.types('text'))}."
        )
        faults = (
            f"{column.example(part, t.failed_cell)} is not a date {dates.ORDERS[o]}"
            for o, t in trials.items()
        )
        return column.as_text(Remark(text, "; ".join(faults) + "."))
    return column.stray("date", part, nearest.failed_cell, nearest.failures)

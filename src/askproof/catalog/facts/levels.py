"""Figures that do not add up over time: snapshots, running totals, and the yearly figures of countries."""

from statistics import median
from typing import Literal

from askproof.catalog.facts.balances import holders, step
from askproof.catalog.facts.missing import missing
from askproof.catalog.facts.model import Level, Ongoing, Standing
from askproof.catalog.facts.name_roles import is_flow, is_to_date
from askproof.catalog.facts.names import bare, name_words, says, word_set
from askproof.catalog.facts.roles import measure_name, role
from askproof.catalog.facts.rows import has_row_ids, noun_of
from askproof.catalog.facts.series import Series, series, time_fields
from askproof.catalog.facts.table import Table
from askproof.catalog.facts.units import unit as unit_of
from askproof.spec.values import TEMPORAL

# A level moves by less than this share of itself from one time to the next.
_STEADY = 0.3
_PROVING_STEPS = 12
# A stock that only the data shows needs this many things and steps, and next to no falls for its rises.
_MANY_THINGS, _MANY_STEPS, _FEW_FALLS = 3, 36, 0.03
_STILL = 0.02
_THINGS_LOOKED_UP = 20


def level(table: Table, field: str) -> Level | None:
    declared = table.declared(field)
    if declared.role in ("level", "running_total") or declared.default_period == "latest":
        return _declared(table, field)
    if declared.role or not table.is_number(field):
        return None
    if role(table, field) not in ("level", "amount", "number") and not says(field, "meter"):
        return None
    if not time_fields(table):
        return None
    if field in time_fields(table):
        return None
    name = measure_name(table, field)
    is_running = says(name, "running") or is_to_date(name)
    if (is_running or role(table, field) == "level") and (found := _running(table, field, named=is_running)):
        return found
    if role(table, field) == "level":
        return _snapshot(table, field)
    if found := _unnamed_snapshot(table, field):
        return found
    found_series = series(table)
    if found_series is None:
        return None
    found = _unnamed_running(table, field, found_series) or _yearly(table, field, found_series)
    return found or _unnamed_stock(table, field, found_series)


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
    return holders(table)


def _is_register(table: Table) -> bool:
    """Whether each account or customer has one row, so that no date follows it through time."""

    def is_own_key(field: str) -> bool:
        noun = noun_of(field)
        if (
            role(table, field) != "key"
            or noun not in word_set("holder") | word_set("people")
            or noun == "item"
        ):
            return False
        values = table.sample.present(field)
        if len(set(values)) < table.sample.size or not (table.sample.complete or table.may_scan):
            return False
        # The first rows of a large table may all be of one date.
        rows = table.sample_where(field, values[:_THINGS_LOOKED_UP])
        return 0 < rows.distinct(field) == rows.size

    return table.remember("is register", lambda: any(map(is_own_key, table.sample.columns)))


def _running(table: Table, field: str, *, named: bool) -> Level | None:
    found = series(table, wide=True)
    time = found.time if found else time_fields(table)[0]
    if not (found and found.is_regular) and step(table, field) is not None:
        return Level(table.source, field, "proven", time, "running", holders(table))
    if not named or _is_register(table):
        return None
    if found is None:
        # A customer's year-to-date sales, beside the date of its first order, add up over customers.
        is_log = not says(time, "event_date") or says(time, "document")
        return Level(table.source, field, "suggested", time, "running", holders(table)) if is_log else None
    values = found.sample[field]
    rising = [values[b] >= values[a] for a, b in found.steps(field)]
    if sum(rising) < 0.7 * len(rising) and not found.is_regular:
        return None
    standing: Standing = "proven" if rising and sum(rising) >= 0.7 * len(rising) else "suggested"
    per = found.things if found.is_ragged else ()
    return Level(table.source, field, standing, found.time, "running", per)


def _snapshot(table: Table, field: str) -> Level | None:
    found, name = series(table, wide=True), measure_name(table, field)
    time = found.time if found else time_fields(table)[0]
    is_dated_so = (
        says(time, "snapshot_date") and not says(time, "event_date") and not _is_lifespan(table, time)
    )
    if _is_register(table):
        return None
    if found is None or not found.is_regular:
        is_log = "balance" in name_words(name) and not says(time, "event_date") and bool(holders(table))
        if is_log and not says(table.source, "document") | says(table.source, "bills"):
            return Level(table.source, field, "suggested", time, "running", holders(table))
        repeats = 1 < table.sample.distinct(time) <= table.sample.size / 2
        is_counted = found is not None and not says(time, "event_date") and says(name, "stock", "holding")
        # Numbered items that may lack a date, as unpaid bills do, are not snapshots at that date.
        are_items = None in table.sample[time] and not says(time, "snapshot") and has_row_ids(table)
        if repeats and not are_items and (is_dated_so or is_counted):
            return Level(table.source, field, "suggested", time)
        return None
    if says(time, "event_date") and not found.things:
        return None
    is_till = name_words(name)[0] == "cash" and name_words(name)[1:] in (
        ("tender",),
        ("counted",),
        ("taken",),
    )
    if (is_till or bare(name) in ("cash", "seat")) and found.grain == "day" and not is_dated_so:
        return None  # A day's takings in cash, or the seats that it sold.
    moves = _moves(found, field)
    is_steady = bool(moves) and median(moves) < _STEADY
    if says(name, "stock"):
        is_sure = (is_steady or len(moves) >= _PROVING_STEPS) and not says(time, "event_date")
    else:
        is_sure = is_steady and len(moves) >= _PROVING_STEPS and (is_dated_so or says(name, "holding"))
    return Level(table.source, field, "proven" if is_sure else "suggested", time)


def _unnamed_snapshot(table: Table, field: str) -> Level | None:
    """Beside a `snapshot_date`, a figure that stays about the same from one date to the next."""
    time = time_fields(table)[0]
    is_dated_so = says(f"{table.source} {time}", "snapshot") or name_words(time)[:2] in (
        ("as", "of"),
        ("as", "at"),
    )
    if (
        not is_dated_so
        or is_flow(field)
        or says(field, "quantity")
        or (found := series(table, wide=True)) is None
    ):
        return None
    moves = _moves(found, field)
    return Level(table.source, field, "suggested", found.time) if moves and median(moves) < _STEADY else None


def _moves(found: Series, field: str) -> list[float]:
    """How far a figure moves at each step, as a share of itself."""
    values = found.sample[field]
    return [abs(float(values[b]) / float(values[a]) - 1) for a, b in found.steps(field) if values[a]]


def _unnamed_running(table: Table, field: str, found: Series) -> Level | None:
    """Any rising column looks like a running total, so another column must hold its steps."""
    sample, steps = found.sample, list(found.steps(field))
    values = sample[field]
    moved = [(b, float(values[b]) - float(values[a])) for a, b in steps if values[a] != values[b]]
    if len(moved) < 4 or len({size for _, size in moved}) < 3:
        return None
    per = found.things if found.is_ragged else ()
    for other in (one for one in sample.columns if one not in (field, found.time) and table.is_number(one)):
        if sum(abs(float(sample[other][at] or 0) - size) < 0.006 for at, size in moved) >= 0.9 * len(moved):
            return Level(table.source, field, "proven", found.time, "running", per)
    rises = sum(size > 0 for _, size in moved) >= 0.98 * len(moved)
    is_daily = table.type(found.time) in TEMPORAL and found.is_regular
    is_long = is_daily and len(moved) >= 2 * _PROVING_STEPS and not says(field, "money", "quote")
    if rises and (is_long or says(field, "meter")):
        return Level(table.source, field, "suggested", found.time, "running", per)
    return None


def _unnamed_stock(table: Table, field: str, found: Series) -> Level | None:
    """What happens in a period goes up and down. What has built up hardly ever falls, and moves little."""
    if len(found.runs) < _MANY_THINGS or not _may_be_stock(table, field) or not found.is_regular:
        return None

    def builds_up(one: str) -> bool:
        # A round's number rises too, but alike for every thing.
        if found.sample.distinct(found.time, one) < 1.5 * found.sample.distinct(found.time):
            return False
        values = found.sample[one]
        steps = [values[b] - values[a] for a, b in found.steps(one)]
        if len(steps) < max(_MANY_STEPS, 4 * len(found.runs)):
            return False
        falls, rises = sum(size < 0 for size in steps), sum(size > 0 for size in steps)
        moves = _moves(found, one)
        return rises >= len(steps) / 4 and falls <= _FEW_FALLS * rises and median(moves or [1]) < _STEADY

    # Beside such a stock, one that dwindles or wavers is known by how little it moves.
    is_stock = builds_up(field) or (
        0 < median(_moves(found, field) or [1]) < _STILL
        and any(builds_up(one) for one in found.sample.columns if _may_be_stock(table, one))
    )
    return Level(table.source, field, "suggested", found.time) if is_stock else None


def _may_be_stock(table: Table, field: str) -> bool:
    if role(table, field) not in ("amount", "number") or says(field, "period", "year"):
        return False
    name = " ".join(one for one in name_words(measure_name(table, field)) if one not in ("total", "count"))
    unit = unit_of(table, field)
    is_earned = says(name, "amount", "money") or (unit is not None and unit.kind in ("money", "time"))
    return not (is_earned or is_flow(name) or says(name, "quantity", "happened", "document", "per_period"))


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
    """The date on which a row stopped holding. Rows that still hold leave it empty, or give a placeholder."""

    def is_open(field: str) -> bool:
        return None in table.sample[field] or bool(
            (codes := missing(table, field)) and codes.lies_at(top=True)
        )

    ends = [one for one in time_fields(table) if says(one, "ending") and is_open(one)]
    return ends[0] if len(ends) == 1 else None


def ongoing(table: Table, field: str) -> Ongoing | None:
    declared = table.declared(field).until
    if declared is not None:
        return Ongoing(table.source, field, "declared", table.visible(declared) or "") if declared else None
    if not says(field, "stock") or role(table, field) != "level" or not (end := end_field(table)):
        return None
    return None if level(table, field) else Ongoing(table.source, field, "suggested", end)

"""Time that is not stored as dates: years, month labels, parts in separate columns, and Unix times."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any

from askproof.catalog.facts.model import Fact, Standing
from askproof.catalog.facts.names import says
from askproof.catalog.facts.table import Table
from askproof.catalog.names import looks_like_key
from askproof.spec.definitions import TimeRole
from askproof.spec.requests import Call, Grain, Metric
from askproof.spec.values import NUMERIC, Value
from askproof.text.time_labels import YEAR_IN_LABEL, is_label, read_label
from askproof.text.words import words

_WORDS = {
    kind: frozenset(listed.split())
    for kind, listed in {
        "year": "year yr yyyy vintage jahr année annee an año ano anno jaar 年 年份 年度",
        "fiscal": "fy fiscal financial fiscalyear geschäftsjahr exercice season 财年",
        "quarter": "quarter qtr quartal trimestre kwartaal 季度",
        "month": "month mon mth mo mm monat mois mes mês mese maand ym yyyymm yearmonth monthname 月 月份",
        "day": "day dd tag jour día dia giorno dag 日",
        "period": "period prd periode période periodo período date dt time datum fecha datekey yyyymmdd 期间 日期",
        "moment": "timestamp ts epoch unix unixtime datetime at created updated utc",
        "filler": "of the name num number no nr key id calendar ms",
    }.items()
}
_ALL_WORDS = frozenset().union(*_WORDS.values())
_EVENTS = frozenset(
    {"start", "started", "end", "ended", "modified", "posted", "sent", "seen", "expires", "when"}
)
_GRAINS: dict[TimeRole, Grain] = {
    "year": "year",
    "fiscal_year": "year",
    "quarter": "quarter",
    "year_quarter": "quarter",
    "month": "month",
    "year_month": "month",
    "day": "day",
    "year_month_day": "day",
}
_COARSEST_FIRST = ("year", "quarter", "month", "day", None)
_SAID: dict[TimeRole, str] = {
    "fiscal_year": "a fiscal year, named by the year in which it ends",
    "year_quarter": "a quarter of a year",
    "year_month": "a month of a year",
    "year_month_day": "a date",
    "unix_seconds": "a Unix time in seconds",
    "unix_milliseconds": "a Unix time in milliseconds",
}
# From 1990 to 2100.
_UNIX_SECONDS = (631_152_000, 4_102_444_800)
_PARTS = ("year", "quarter", "month", "day")


@dataclass(frozen=True)
class TimeField(Fact):
    """`in_order` says that its stored values sort as time runs. `strays` counts values that are no time."""

    role: TimeRole
    in_order: bool = False
    strays: int = 0

    @property
    def settings(self) -> dict[str, Any]:
        return {"time": self.role}

    @property
    def grain(self) -> Grain | None:
        return _GRAINS.get(self.role)

    def sentence(self) -> str:
        return f"{self.source}.{self.field} is read as {_SAID.get(self.role, f'the {self.role}')}."


@dataclass(frozen=True)
class TimeAxis:
    """One field that holds a time, or a year and the finer parts beside it. It goes by its finest part's name."""

    parts: tuple[TimeField, ...]

    @property
    def field(self) -> str:
        return self.parts[-1].field

    @property
    def finest(self) -> Grain | None:
        """None for a time of day."""
        return self.parts[-1].grain

    @property
    def is_plain(self) -> bool:
        """Whether its name says only that it is time, unlike `birth_year`."""
        return not _stem(self.parts[0].field)


def _stem(field: str) -> tuple[str, ...]:
    return tuple(word for word in words(field) if word not in _ALL_WORDS)


def time_field(table: Table, field: str) -> TimeField | None:
    declared, kind = table.declared(field).time, table.type(field)
    if declared == "none" or (kind != "text" and kind not in NUMERIC):
        return None
    if declared is not None:
        labels = _labels(table.values(field)) if declared in _GRAINS else []
        return _measured(table, field, "declared", declared, labels)
    said = {name for name, listed in _WORDS.items() if not listed.isdisjoint(words(field))} - {"filler"}
    if (
        kind != "text"
        and not _EVENTS.isdisjoint(words(field))
        and not says(field, "money", "quantity", "level")
    ):
        said.add("moment")
    # A database may have thousands of text columns, so there a name must point the way.
    if not said and not (kind == "text" and table.catalog.kind(table.source) == "file"):
        return None
    seen = set(table.sample.present(field))
    if kind != "text" and (unix := _unix_role(field, said, seen)):
        return TimeField(table.source, field, "proven", unix, in_order=True)
    if kind != "text" and any(one % 1 for one in seen):
        return None
    for role in _possible_roles(field, said, is_text=kind == "text"):
        if _fits(role, _labels(seen), said) and _fits(role, labels := _labels(table.values(field)), said):
            return _measured(table, field, "proven", role, labels)
    return None


def _measured(
    table: Table, field: str, standing: Standing, role: TimeRole, labels: Sequence[str]
) -> TimeField:
    """A declared field is measured as a discovered one is, so a receipt that pins it gives the same plan."""
    days = [day for one in sorted(labels) if (day := read_label(role, one))]
    alike = len(set(map(len, labels))) == 1 and all(one[0].isdigit() or len(one) == 2 for one in labels)
    in_order = table.type(field) != "text" or (alike and days == sorted(days))
    return TimeField(table.source, field, standing, role, in_order, len(labels) - len(days))


def _labels(values: Iterable[Value]) -> list[str]:
    texts = (str(one) if isinstance(one, str) or one % 1 else str(int(one)) for one in values)
    return [one for one in texts if one.strip()]


def _unix_role(field: str, said: set[str], seen: set[Value]) -> TimeRole | None:
    values = [one for one in seen if one]
    if not values or said.isdisjoint(("moment", "period")) or looks_like_key(field) or "by" in words(field):
        return None
    scales: tuple[tuple[TimeRole, int], ...] = (("unix_seconds", 1), ("unix_milliseconds", 1_000))
    low, high = _UNIX_SECONDS
    return next(
        (role for role, size in scales if all(low * size <= one < high * size for one in values)), None
    )


def _possible_roles(field: str, said: set[str], *, is_text: bool) -> list[TimeRole]:
    """Labels such as `Jan 2024` show what they are. Plain numbers need a name that says it."""
    by_name: tuple[tuple[TimeRole, bool], ...] = (
        ("fiscal_year", "fiscal" in said and said.isdisjoint(("quarter", "month"))),
        ("year", "year" in said or ("period" in said and not _stem(field))),
        ("fiscal_year", "year" in said and is_text and "month" not in said),
        ("year_month_day", not said.isdisjoint(("period", "day"))),
        ("year_quarter", is_text and "fiscal" not in said),
        ("year_month", "fiscal" not in said and (is_text or not said.isdisjoint(("month", "period")))),
        ("fiscal_year", is_text),
        ("day", "day" in said and "week" not in words(field) and "year" not in said),
        ("month", is_text or ("month" in said and said.isdisjoint(("fiscal", "day")))),
        ("quarter", "fiscal" not in said and ("quarter" in said or (is_text and "period" in said))),
    )
    return [role for role, possible in by_name if possible]


def _fits(role: TimeRole, labels: Sequence[str], said: set[str]) -> bool:
    """Where the name speaks of time, one stray in ten is allowed, such as "Total"."""
    distinct = set(labels)
    # Most fields are no labels at all, which their first strays show.
    most = len(distinct) // 10 + 1 if said else 0
    strays = set(islice((one for one in distinct if not is_label(role, one)), most + 1))
    good = distinct - strays
    if (
        not good
        or len(strays) > min(most, max(len(good) // 10, len(good) > 1))
        or any(read_label(role, one) for one in strays)
    ):
        return False
    digits_only = all(one.strip().isdigit() for one in good)
    if role == "day":
        # Up to 7, they may be days of the week.
        return any(int(re.sub(r"\D", "", one)) > 7 for one in good)
    if role in ("month", "quarter"):
        return role in said or (len(good) > 2 and not any(one.strip()[0].isdigit() for one in good))
    if role == "fiscal_year":
        return not said.isdisjoint(("year", "fiscal")) or all("fy" in one.lower() for one in good)
    if role == "year_month" and said.isdisjoint(("month", "period")):
        return (
            not digits_only
            and len(good) > 2
            and all(map(_is_plainly_a_month, good))
            and not _may_be_days(good)
        )
    return role != "year_month" or "month" in said or not _may_be_days(good)


def _is_plainly_a_month(label: str) -> bool:
    return (
        re.fullmatch(r"(19|20)\d\d[-/M]\d\d|\d\d?/(19|20)\d\d|[^\W\d]+\W*(19|20)?\d\d", label.strip())
        is not None
    )


def _may_be_days(labels: set[str]) -> bool:
    """`Jan-24` is the 24th of January where the numbers are not a few years in a row."""
    days = (read_label("year_month", one) for one in labels if not re.search(YEAR_IN_LABEL, one))
    numbers = {day.year % 100 for day in days if day}
    return (
        bool(numbers)
        and max(numbers) <= 31
        and (min(numbers) < 10 or max(numbers) - min(numbers) >= min(len(numbers), 7))
    )


def axis_of(table: Table, field: str) -> TimeAxis | None:
    """The time that a field holds or is a part of. A month with no year beside it has none."""
    own = _remembered(table, field)
    if own is None or own.role not in _PARTS:
        return TimeAxis((own,)) if own else None
    fields = [one for one in table.fields if _goes_with(table, one, own)]
    found = {one.role: one for name in (*reversed(fields), field) if (one := _remembered(table, name))}
    finer: tuple[TimeRole, ...] = ("month", "day") if "month" in found else ("quarter",)
    if own.role == "quarter":
        finer = ("quarter",)
    parts = tuple(found[role] for role in ("year", *finer) if role in found)
    return TimeAxis(parts) if "year" in found and own in parts else None


def _goes_with(table: Table, field: str, other: TimeField) -> bool:
    """`order_year` goes with `order_month`, and declared parts with each other."""
    if table.declared(field).expression or table.declared(other.field).expression:
        return False
    if _stem(field) == _stem(other.field):
        return True
    roles = [table.declared(one).time for one in table.fields]
    role = table.declared(field).time
    return (
        other.standing == "declared"
        and role is not None
        and roles.count(role) == roles.count(other.role) == 1
    )


def _remembered(table: Table, field: str) -> TimeField | None:
    return table.remember((time_field, field), lambda: time_field(table, field))


def default_axes(table: Table) -> list[TimeAxis]:
    """What a period may mean where it names no field: the finest plain axis, or else each of the others."""
    found = {axis.field: axis for field in table.fields if (axis := axis_of(table, field))}
    plain = [axis for axis in found.values() if axis.is_plain]
    if not plain:
        return list(found.values())

    def rank(axis: TimeAxis) -> tuple[int, bool]:
        return _COARSEST_FIRST.index(axis.finest), axis.parts[0].role != "fiscal_year"

    best = [axis for axis in plain if rank(axis) == max(map(rank, plain))]
    # Two Unix times are two events, where a month's name and its number are the same time.
    return best if best[0].finest is None else best[:1]


def time_range(table: Table, axis: TimeAxis) -> tuple[date, date] | None:
    """The first days of the first and the last period. None if the source is empty, or too large to scan."""
    (first, *finer) = axis.parts
    days: Sequence[Any]
    if table.may_scan and not finer and first.role in ("year", "year_quarter", "year_month") and table.probe:
        labels = _labels(table.probe.values(table.source, first.field).values)
        days = [read_label(first.role, one) for one in labels]
    else:
        day = Call(function="date", of=(table.column(axis.field),))
        ends = (Metric(metric=day, aggregation="min"), Metric(metric=day, aggregation="max"))
        days = [cell for row in table.query(metrics=ends) for cell in row]
    known = [one for one in days if one is not None]
    return (min(known), max(known)) if known else None

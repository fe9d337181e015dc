"""What each part of a typed query could be changed to, by the catalog's facts."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from askproof.analyst.request_parts import Change
from askproof.analyst.session import Session
from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.names import matching
from askproof.spec.calendar import MONTHS
from askproof.spec.requests import Aggregation, Grain, Group, Metric
from askproof.spec.values import NUMERIC, TEMPORAL

_AGGREGATIONS: dict[str, tuple[Aggregation, ...]] = {"amount": ("sum", "avg"), "level": ("sum", "avg")}
_AGGREGATION_WORDS = {"sum": "total", "avg": "average"}
_RELATIVE = ("this_month", "last_month", "last_quarter", "year_to_date")
_GRAINS: tuple[Grain, ...] = ("month", "quarter", "year", "week", "day")
_RECENT_DAYS = 92
_YEARS, _QUARTERS, _MONTHS = 5, 4, 6


@dataclass(frozen=True)
class Choice:
    label: str
    change: Change


@dataclass(frozen=True)
class Coverage:
    """The first and last day in a source's date field."""

    source: str
    field: str
    first: date
    last: date


def coverage(session: Session, source: str) -> Coverage | None:
    """None if the source has no date, or is too large to scan unasked."""
    catalog = session.catalog
    field = next((one for one in catalog.date_fields(source) if not one.problem), None)
    if field is None or session.probe.is_large(source):
        return None
    if field.type in TEMPORAL:
        profile = session.probe.profile(source, field.name)
        ends = [one for one in (profile.low, profile.high) if isinstance(one, date)]
    else:
        axis = catalog.facts.time_axis(source, field.name)
        ends = list((axis and catalog.facts.time_range(axis)) or ())
    days = [date(one.year, one.month, one.day) for one in ends]
    return Coverage(source, field.name, *days) if days else None


def measures(catalog: Catalog, source: str) -> Iterator[Choice]:
    def choice(label: str, metric: Metric) -> Choice:
        return Choice(label, Change(kind="measure", metric=metric))

    for named in (catalog.facts.metrics | catalog.metrics).values():
        if matching(named.source, [source]):
            yield choice(named.name, Metric(metric=named.name))
    yield choice(f"number of {source} rows", Metric(metric=f"{source}.*", aggregation="count"))
    for field in catalog.fields(source):
        if field.type in NUMERIC and not field.problem:
            role = catalog.facts.role(source, field.name)
            usual: tuple[Aggregation, ...] = () if role in ("key", "year", "date") else ("avg",)
            for one in _AGGREGATIONS.get(role, usual):
                yield choice(
                    f"{_AGGREGATION_WORDS[one]} {field.name}", Metric(metric=str(field), aggregation=one)
                )


def categories(catalog: Catalog, source: str) -> Iterator[Field]:
    """The fields to group or filter by: a source's own, then those of the rows that it points at."""
    for owner in dict.fromkeys([source, *(link.parent for link in catalog.parents(source))]):
        for field in catalog.fields(owner):
            if not field.problem and (
                field.type in ("text", "boolean") or catalog.facts.role(owner, field.name) in ("flag", "year")
            ):
                yield field


def groupings(catalog: Catalog, source: str, time_column: str | None) -> Iterator[Choice]:
    def choice(label: str, *groups: Group) -> Choice:
        return Choice(label, Change(kind="grouping", groups=groups))

    if column := time_column or next(map(str, catalog.date_fields(source)), None):
        yield from (choice(grain, Group(column=column, grain=grain)) for grain in _GRAINS)
    for field in categories(catalog, source):
        # Two customers may share a name.
        is_name = catalog.facts.words(field.name) in (("name",), ("full", "name"))
        keys = catalog.primary_key(field.source) if is_name else ()
        hidden = (Group(column=f"{field.source}.{key}", hidden=True) for key in keys)
        yield choice(str(field).removeprefix(f"{source}."), Group(column=str(field)), *hidden)


def periods(covered: Coverage, today: date) -> Iterator[Choice]:
    """The latest years, quarters and months that hold data."""

    def choice(label: str, period: str) -> Choice:
        return Choice(
            label, Change(kind="period", period=period, time_column=f"{covered.source}.{covered.field}")
        )

    if (today - covered.last).days <= _RECENT_DAYS:
        yield from (choice(one.replace("_", " "), one) for one in _RELATIVE)
    for day in _latest(covered, 12, _YEARS):
        yield choice(str(day.year), str(day.year))
    for day in _latest(covered, 3, _QUARTERS):
        yield choice(f"Q{(day.month + 2) // 3} {day.year}", f"{day.year}-Q{(day.month + 2) // 3}")
    for day in _latest(covered, 1, _MONTHS):
        yield choice(f"{MONTHS[day.month - 1].title()} {day.year}", day.isoformat()[:7])


def _latest(covered: Coverage, months: int, count: int) -> Iterator[date]:
    first, last = (one.year * 12 + one.month - 1 for one in (covered.first, covered.last))
    for start in range(last - last % months, first - months, -months)[:count]:
        yield date(start // 12, start % 12 + 1, 1)

"""Which field says when a row happened, how finely, and over which days."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import lru_cache, partial

from askproof.catalog.paths import paths_up
from askproof.planners.builtin.fields import Fields
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import stems, word_list, word_set
from askproof.spec.calendar import STEPS
from askproof.spec.requests import Condition, Filter, Metric, QueryRequest
from askproof.spec.values import Value

_LATER = ("endings_in_time", "deadlines", "afterwards")


class RowDates:
    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self.dates = lru_cache(maxsize=4096)(self._dates)

    def _dates(self, source: str) -> tuple[Target, ...]:
        """The fields that may say when a row happened, each at its cost: its own, or else its nearest parent's."""
        for path in paths_up(self._fields.catalog, source):
            at = path[-1].end if path else source
            if found := [Target(at, field.name) for field in self._fields.catalog.date_fields(at)]:
                return self._ranked_dates(at, found)
        return ()

    def _ranked_dates(self, source: str, found: list[Target]) -> tuple[Target, ...]:
        """The first sign that points at a date settles it. With none, all cost the same."""
        years = [one for one in self._fields.fields(source) if self._is_plain_year(one)]
        # The day on which statistics were last updated is not the one that they are for.
        if years and all(self._fields.has_word(one, "revisions") for one in found):
            return (years[0], *(one.plus(GUESS) for one in found))
        likely = next(filter(None, self._plain_dates(source, found, years)), [])
        # Beside dates of which none is plainly the row's, its financial year may be meant too.
        if not likely and years and len(found) > 1:
            return tuple(dict.fromkeys([years[0], *found]))
        likely = likely or self._first_date(found)
        # An appointment may go by the day that it was made, or by the day that it was for.
        if any("created" in self._fields.words(one) for one in likely):
            likely += [one for one in found if "scheduled" in self._fields.words(one)]
        # A date that stands after another is no plainer than that, unless it is called just that.
        is_led = likely and likely[0] in found and self._fields.words(likely[0]) != ("date",)
        is_led = is_led and self._fields.words(likely[0]) != ("transaction", "date")
        is_led = is_led and not (
            self._fields.has_word(found[0], "endings_in_time")
            and self._fields.contents.precedes(likely[0], found[0])
        )
        if (
            is_led
            and self._fields.contents.is_full(found[0])
            and not self._fields.has_word(found[0], "beginnings")
        ):
            likely = [found[0], *likely]
        return tuple(
            one.plus(0.6 * (bool(likely) and one not in likely)) for one in dict.fromkeys([*likely, *found])
        )

    def _plain_dates(self, source: str, found: list[Target], years: list[Target]) -> Iterator[list[Target]]:
        usual, own = self._fields.named(source, word_list("dates")), self._fields.words(Target(source))
        # Invoices go by their own date, and not by that of the order.
        yield [
            one
            for one in found
            if own and self._fields.words(one) == (own[0], "date") and self._fields.has_word(one, "sales")
        ]
        # `DateIn` is no plainer a date than `DateOut`.
        is_paired = any("out" in self._fields.words(one) for one in found)
        yield [one for one in found if one.same(usual) and not (is_paired and "in" in stems(one.field or ""))]
        # In a table with a row for each thing and year, the other dates are about the things.
        yield [one for one in years if one.field in self._fields.catalog.facts.row_key(source)][:1]
        # What was paid in a year was not paid on the day of hiring.
        if all(self._fields.has_word(one, "beginnings") for one in found):
            yield years[:1]
        # A table of leavers is dated by their leaving, and not by their start.
        if self._fields.has_word(Target(source), "departures"):
            yield [
                one
                for one in found
                if self._fields.has_word(one, "endings_in_time") or "last" in self._fields.words(one)
            ]
        # A date that only some rows have is that of a later step.
        full = (found[1:] and [one for one in found if self._fields.contents.is_full(one)]) or found
        # Applications are dated by `applied`. Bookings may go by `booked` or by `arrival`.
        deeds = {one: self._fields.words(one)[0] for one in full}
        named = [
            one
            for one, deed in deeds.items()
            if own and (deed in own or (deed.endswith("ed") and deed[:4] == own[-1][:4]))
        ]
        yield [*named[:1], *[one for one in full if self._fields.has_word(one, "happenings")][:1]]
        # A year and a month in columns of their own say when, unless a date plainly does.
        yield [one for one in self._fields.fields(source) if self._starts_axis(one)][:1]

    def _first_date(self, found: list[Target]) -> list[Target]:
        """Exports put a row's own date first. What is due, closed or reported comes after the event itself."""
        others = [one for one in found if not any(self._fields.has_word(one, kind) for kind in _LATER)]
        if any(self._fields.has_word(one, "beginnings") for one in others):
            return []
        if not found[1:] or not (full := [one for one in found if self._fields.contents.is_full(one)]):
            return others if len(others) == 1 else []
        if own := [one for one in others if one in full]:
            # A second date may be meant as well, unless it is that of a step, such as `restored`.
            return [own[0], *(one for one in own[1:2] if not self._fields.words(one)[0].endswith("ed"))]
        return full[:1] if all(self._fields.contents.precedes(full[0], one) for one in full[1:]) else []

    def _is_plain_year(self, target: Target) -> bool:
        plain = {"year", *word_set("calendars"), *self._fields.words(Target(target.source))}
        return plain.issuperset(self._fields.words(target)) and self._fields.kind(target) == "year"

    def _starts_axis(self, target: Target) -> bool:
        axis = (
            self._fields.catalog.facts.time_axis(target.source, target.field or "")
            if self._fields.kind(target) == "year"
            else None
        )
        return axis is not None and len(axis.parts) > 1

    def finest(self, target: Target) -> str:
        """The shortest period that a date field tells apart."""
        long, axis = (
            self._fields.long_forms.get(target.source),
            self._fields.catalog.facts.time_axis(target.source, target.field or ""),
        )
        if long and long.period == target.field:
            return long.grain
        if axis:
            return axis.finest or "hour"
        return (
            "year"
            if self._fields.kind(target) == "year"
            else "day"
            if self._fields.type(target) == "date"
            else "hour"
        )

    def yearly(self, source: str) -> Target | None:
        """The date of a source that has a row for each thing and year, as public statistics do."""
        dates = [one for one in self.dates(source) if one.source == source]
        long = self._fields.long_forms.get(source)
        is_yearly = len(dates) == 1 and self.finest(dates[0]) == "year"
        is_panel = long is not None or any(
            self._fields.kind(one) == "year"
            for one in map(partial(Target, source), self._fields.catalog.facts.row_key(source))
        )
        return dates[0] if is_yearly and is_panel else None

    def covered(self, target: Target) -> tuple[date, date] | None:
        """The first and last day of a date field, if they are cheap to learn."""
        if self._fields.probe.is_large(target.source):
            return None
        axis = self._fields.catalog.facts.time_axis(target.source, target.field or "")
        if axis and (starts := self._fields.catalog.facts.time_range(axis)):
            first, last = (date(*one.timetuple()[:3]) for one in starts)
            return first, STEPS[axis.finest or "day"].after(last) - timedelta(1)
        profile = self._fields.probe.profile(target.source, target.field or "")
        if (
            isinstance(profile.low, int)
            and isinstance(profile.high, int)
            and 1000 <= profile.low <= profile.high <= 2200
        ):
            return date(profile.low, 1, 1), date(profile.high, 12, 31)
        low, high = self._real_ends(target) or (profile.low, profile.high)
        if not isinstance(low, date) or not isinstance(high, date):
            return None
        return date(*low.timetuple()[:3]), date(*high.timetuple()[:3])

    def _real_ends(self, target: Target) -> Sequence[Value]:
        """The ends of a date field without its placeholders, such as 9999-12-31, if it has any."""
        missing = self._fields.catalog.facts.missing(target.source, target.field or "")
        if not (missing and missing.days):
            return ()
        real = Filter(
            conditions=tuple(Condition(column=target.column, op="neq", value=one) for one in missing.days)
        )
        ends = tuple(Metric(metric=target.column, aggregation=one) for one in ("min", "max"))
        return self._fields.probe.query(
            QueryRequest(source_name=target.source, metrics=ends, filter=real)
        ).rows[0]

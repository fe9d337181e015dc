"""The dates that the data covers, how often it is recorded, and the periods that it holds whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise

from askproof.spec.calendar import STEPS, Span, Step, start_of
from askproof.spec.errors import Rejected
from askproof.spec.requests import Condition, Expression, Filter, Grain, Group
from askproof.text.labels import day_words

GRAINS: tuple[Grain, ...] = ("day", "week", "month", "quarter", "year")
MAX_PERIODS = 40_000


@dataclass(frozen=True, order=True)
class Days:
    """From `start` up to, and not including, `stop`."""

    start: date
    stop: date

    def __len__(self) -> int:
        return max((self.stop - self.start).days, 0)

    @property
    def last(self) -> date:
        return self.stop - timedelta(1)

    def within(self, other: "Days | Span") -> "Days":
        return Days(max(self.start, other.start or self.start), min(self.stop, other.stop or self.stop))

    def moved(self, step: Step) -> "Days":
        span = Span(self.start, self.stop).moved(step)
        assert span.start and span.stop
        return Days(span.start, span.stop)

    @property
    def length(self) -> Step:
        """In months if it is whole months, so that the period before March is February."""
        return step_between(self.start, self.stop)

    @property
    def grain(self) -> Grain | None:
        """The calendar period that this is, if it is one."""
        return next((one for one in GRAINS if period_of(one, self.start) == self), None)

    def __str__(self) -> str:
        """As a request would name it."""
        start = self.start
        names = {
            "day": str(start),
            "month": str(start)[:7],
            "quarter": f"{start.year}-Q{(start.month + 2) // 3}",
            "year": str(start.year),
        }
        return names.get(self.grain or "", f"{start} to {self.last}")


def step_between(start: date, stop: date) -> Step:
    if start.day == stop.day == 1:
        return Step(months=(stop.year - start.year) * 12 + stop.month - start.month)
    return Step(days=(stop - start).days)


def period_of(grain: Grain, day: date, first_month: int = 1) -> Days:
    start = start_of(grain, day, first_month if grain in ("quarter", "year") else 1)
    return Days(start, STEPS[grain].after(start))


def by_day(column: str | Expression | None) -> Group:
    """An expression gives dates already, such as the first day of each year in a column of years."""
    return Group(column=column, grain="day" if isinstance(column, str) else None)


def dated(column: str | Expression, span: Days | Span) -> Filter:
    ends = (
        span.start and Condition(column=column, op="gte", value=str(span.start)),
        span.stop and Condition(column=column, op="lt", value=str(span.stop)),
    )
    return Filter(conditions=tuple(one for one in ends if one))


@dataclass(frozen=True)
class Timeline:
    """`days` are the dates that have rows, in order."""

    days: Sequence[date]
    first_month: int

    @cached_property
    def cadence(self) -> Grain:
        """The period that one date stands for: a file of monthly figures has one date in each month."""
        gaps = [(later - day).days for day, later in pairwise(self.days)]
        if not gaps:
            return "day"
        for grain, shortest in (("year", 365), ("quarter", 89), ("month", 28)):
            if shortest <= min(gaps) <= shortest + 3:
                return grain  # type: ignore[return-value]
        return "week" if min(gaps) == 7 and len(gaps) > 1 and not any(gap % 7 for gap in gaps) else "day"

    @cached_property
    def held(self) -> Days:
        """What the data covers. A quiet day or two at either end, as over a weekend, is no gap."""
        first, last = (self.period(self.cadence, day) for day in (self.days[0], self.days[-1]))
        if self.cadence != "day":
            return Days(first.start, last.stop)
        gaps = sorted((later - day).days for day, later in pairwise(self.days)) or [1]
        slack = min(gaps[len(gaps) * 9 // 10] - 1, 6)
        start, stop = period_of("month", first.start).start, period_of("month", last.start).stop
        return Days(
            start if (first.start - start).days <= slack else first.start,
            stop if (stop - last.stop).days <= slack else last.stop,
        )

    def period(self, grain: Grain, day: date) -> Days:
        return period_of(grain, day, self.first_month)

    def whole_periods(self, grain: Grain, span: Days) -> list[Days]:
        if GRAINS.index(grain) < GRAINS.index(self.cadence):
            raise Rejected(f"The data has one date for each {self.cadence}, so it cannot be read by {grain}.")
        one = self.period(grain, span.start)
        periods = []
        while one.stop <= span.stop:
            if one.start >= span.start:
                periods.append(one)
            if len(periods) > MAX_PERIODS:
                raise Rejected(f"An analysis may span {MAX_PERIODS:,} periods. Give a longer `grain`.")
            one = self.period(grain, one.stop)
        return periods

    def grain_for(self, span: Days, enough: int) -> Grain:
        """Months, if there are `enough` of them; otherwise a shorter period. Weeks do not fit into months."""
        if self.cadence != "day":
            return self.cadence
        return "month" if len(span) >= enough * 30 else "week" if len(span) >= enough * 7 else "day"

    def nothing_in(self, span: Days | Span) -> Rejected:
        when = f"in {span}" if isinstance(span, Days) and span.grain else str(Span(span.start, span.stop))
        return Rejected(
            f"The data has nothing {when}: it runs from {day_words(self.days[0])} to {day_words(self.days[-1])}.",
            code="no_data",
        )

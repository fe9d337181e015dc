"""Calendar arithmetic and the names of periods. Nothing here reads the host's clock, zone or locale."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from askproof.spec.errors import Rejected
from askproof.spec.requests import Grain, Period

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_EXAMPLES = ("last_month", "this_quarter", "last_30_days", "year_to_date", "2025", "2025-Q1", "2025-03")
_UNIT = r"(?P<fiscal>fiscal_)?(?P<unit>day|week|month|quarter|year)"
_RELATIVE = re.compile(rf"(?P<side>this|current|last|previous|past|next)_(?:(?P<count>\d{{1,5}})_)?{_UNIT}s?")
_TO_DATE = re.compile(rf"{_UNIT}_to_date")
_SHORT_FORMS = {
    "today": "this_day",
    "yesterday": "last_day",
    "tomorrow": "next_day",
    "ytd": "year_to_date",
    "qtd": "quarter_to_date",
    "mtd": "month_to_date",
    "wtd": "week_to_date",
}
_GRAINS: dict[str, Grain] = {
    "day": "day",
    "week": "week",
    "month": "month",
    "quarter": "quarter",
    "year": "year",
}


@dataclass(frozen=True, slots=True)
class Step:
    months: int = 0
    days: int = 0

    def __mul__(self, times: int) -> "Step":
        return Step(self.months * times, self.days * times)

    def after(self, day: date) -> date:
        """The date one step later, clamped to the end of the month."""
        year, month = divmod(day.year * 12 + day.month - 1 + self.months, 12)
        if not 1 <= year <= 9999:
            raise OverflowError("date out of range")
        moved = date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
        return moved + timedelta(self.days)


STEPS: dict[Grain, Step] = {
    "day": Step(days=1),
    "week": Step(days=7),
    "month": Step(months=1),
    "quarter": Step(months=3),
    "year": Step(months=12),
}


@dataclass(frozen=True, slots=True)
class Span:
    """From `start` up to, and not including, `stop`. Either may be open."""

    start: date | None
    stop: date | None

    @property
    def last(self) -> date | None:
        return self.stop - timedelta(1) if self.stop else None

    def moved(self, step: Step) -> "Span":
        start = step.after(self.start) if self.start else None
        if self.stop is None or self.stop.day == 1:
            return Span(start, step.after(self.stop) if self.stop else None)
        # Move the last day, so that 1-30 March becomes all of February.
        return Span(start, step.after(self.stop - timedelta(1)) + timedelta(1))

    def __str__(self) -> str:
        if self.start == date.max:
            return f"on {self.start}"
        if self.start is None or self.stop is None:
            return f"from {self.start}" if self.start else f"through {self.last}"
        return f"on {self.start}" if self.start == self.last else f"from {self.start} through {self.last}"


def start_of(grain: Grain, day: date, first_month: int = 1) -> date:
    """The first day of the period that holds a date.

    Weeks start on Monday; quarters and years in `first_month`.
    """
    if grain in ("day", "week"):
        return day - timedelta(day.weekday() if grain == "week" else 0)
    return Step(months=-((day.month - first_month) % STEPS[grain].months)).after(day.replace(day=1))


def span_of(period: str | Period, today: date, fiscal_start: int) -> Span:
    if isinstance(period, Period):
        start = span_of(period.start, today, fiscal_start).start if period.start else None
        stop = span_of(period.end, today, fiscal_start).stop if period.end else None
        if not (period.start or period.end) or (start and stop and start >= stop):
            raise Rejected("A period needs a start, an end, or a start that is not after its end.")
        return Span(start, stop) if start or stop else Span(date.min, None)
    name = re.sub(r"[\s_-]+", "_", period.strip().lower())
    try:
        span = _relative(_SHORT_FORMS.get(name, name), today, fiscal_start) or _absolute(name, fiscal_start)
    except (ValueError, OverflowError):
        span = None
    if span is None:
        raise Rejected(f"'{period}' is not a date or period that I know.", nearest_matches=_EXAMPLES)
    return span


def unit_of(period: str | Period) -> Grain | None:
    """The unit of a to-date period, whose previous period is one whole unit earlier."""
    if not isinstance(period, str):
        return None
    name = re.sub(r"[\s_-]+", "_", period.strip().lower())
    found = _TO_DATE.fullmatch(_SHORT_FORMS.get(name, name))
    return _GRAINS[found["unit"]] if found else None


def _whole(step: Step, start: date) -> Span:
    try:
        return Span(start, step.after(start))
    except OverflowError:
        # No day follows 9999-12-31, which many tables give to the rows that have not ended.
        return Span(start, None)


def _relative(name: str, today: date, fiscal_start: int) -> Span | None:
    if found := _TO_DATE.fullmatch(name):
        return Span(start_of(_GRAINS[found["unit"]], today, fiscal_start), today + timedelta(1))
    found = _RELATIVE.fullmatch(name)
    if found is None:
        return None
    grain, count = _GRAINS[found["unit"]], int(found["count"] or 1)
    step, current = STEPS[grain], start_of(grain, today, fiscal_start)
    if found["side"] in ("this", "current"):
        return None if found["count"] else _whole(step, current)
    if count == 0:
        return None
    if found["side"] == "next":
        return Span(step.after(current), (step * (count + 1)).after(current))
    # The last 7 days end with today; the last 3 months are the three whole ones before this.
    stop = step.after(current) if grain == "day" and found["count"] else current
    return Span((step * -count).after(stop), stop)


def _absolute(name: str, fiscal_start: int) -> Span | None:
    name = re.sub(r"^([a-z]+|[qh]\d)_((?:fy_?)?\d{4})$", r"\2_\1", name) if name[:2] != "fy" else name
    if found := re.fullmatch(r"(\d{4})_(\d\d?)_(\d\d?)", name):
        return _whole(STEPS["day"], date(*map(int, found.groups())))
    if found := re.fullmatch(r"(\d{4})_?w(\d\d?)", name):
        return _whole(STEPS["week"], date.fromisocalendar(int(found[1]), int(found[2]), 1))
    if found := re.fullmatch(r"(\d{4})_(\d\d?|[a-z]{3,})", name):
        named = [number for number, month in enumerate(MONTHS, 1) if month.startswith(found[2])]
        return _whole(STEPS["month"], date(int(found[1]), named[0] if named else int(found[2]), 1))
    found = re.fullmatch(r"(fy_?)?(\d{4})(?:_?(q[1-4]|h[12]))?", name)
    if found is None:
        return None
    # A fiscal year is named by the calendar year in which it ends.
    fiscal = bool(found[1]) and fiscal_start != 1
    year = date(int(found[2]) - 1, fiscal_start, 1) if fiscal else date(int(found[2]), 1, 1)
    if found[3] is None:
        return _whole(STEPS["year"], year)
    step, number = Step(months=3 if found[3][0] == "q" else 6), int(found[3][1])
    return _whole(step, (step * (number - 1)).after(year))

"""Calendar arithmetic. Nothing here reads the clock."""

import calendar
from datetime import date, timedelta
from typing import Literal

import numpy as np
import pyxirr

from askproof.compute.core._types import Array, Dates, Holidays, Record, at_least, require

DayCount = Literal["ACT/365F", "ACT/360", "ACT/ACT ISDA", "30/360 ISDA", "30E/360", "30U/360"]


def days_between(start: date, end: date) -> int:
    """The days from one date to another; negative if the end is earlier.

    Also: date difference, datediff, days between dates
    """
    return (end - start).days


def months_between(start: date, end: date) -> int:
    """The whole months from one date to another, as `add_months` counts them.

    Also: tenure
    """
    months = (end.year - start.year) * 12 + end.month - start.month
    reached = add_months(start, months)
    return months - (reached > end) if end >= start else months + (reached < end)


def age(start: date, end: date) -> int:
    """The whole years from one date to another.

    Also: years between
    """
    return int(months_between(start, end) / 12)


def year_fraction(start: date, end: date, day_count: DayCount = "ACT/365F") -> float:
    """The years between two dates under a day-count convention.

    Also: yearfrac
    """
    require(start <= end, "the end is before the start")
    return pyxirr.year_fraction(start, end, day_count)


def add_days(start: date, days: int) -> date:
    """The date some days later, or earlier if negative."""
    return start + timedelta(days)


def add_months(start: date, months: int) -> date:
    """The same day some months later, or that month's last day if it is shorter.

    Also: edate
    """
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))


def end_of_month(start: date, months: int = 0) -> date:
    """The last day of the month, some months later.

    Also: eomonth
    """
    day = add_months(start, months)
    return day.replace(day=calendar.monthrange(day.year, day.month)[1])


def business_days(start: date, end: date, holidays: Holidays | None = None) -> int:
    """The weekdays from start through end, both counted, less holidays.

    Also: working days, networkdays, business days between
    """
    require(start <= end, "the end is before the start")
    return int(np.busday_count(start, end + timedelta(1), holidays=[] if holidays is None else holidays))


def add_business_days(start: date, days: int, holidays: Holidays | None = None) -> date:
    """The date some working days later, or earlier if negative.

    Also: workday, due date
    """
    if not days:
        return start
    roll: Literal["backward", "forward"] = "backward" if days > 0 else "forward"
    found = np.busday_offset(start, days, roll, holidays=[] if holidays is None else holidays)
    return date.fromisoformat(str(found))


def calendar_parts(day: date) -> Record:
    """A date's quarter, day of the year, and ISO year, week and weekday (Monday is 1).

    Also: week number, day of week
    """
    year, week, weekday = day.isocalendar()
    return {
        "quarter": (day.month + 2) // 3,
        "day_of_year": day.timetuple().tm_yday,
        "iso_year": year,
        "iso_week": week,
        "weekday": weekday,
    }


def gaps(dates: Dates) -> Record:
    """The mean, median and longest number of days between consecutive dates.

    Also: time between orders, purchase interval
    """
    at_least(2, dates)
    days = np.diff(np.sort(dates)).astype(int)
    return {"mean": days.mean(), "median": np.median(days), "longest": days.max()}


def missing_days(dates: Dates) -> Array:
    """The days between the first date and the last that do not occur."""
    return np.setdiff1d(np.arange(dates.min(), dates.max()), dates)

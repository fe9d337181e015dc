"""Periods as cells write them: `2024-01`, `Jan-24`, `202401`, `Q1 2024`, `FY24`, `März`.

The gate gives these same patterns to the engines, so each has one group and only what every engine reads alike.
"""

import re
from collections.abc import Callable
from datetime import date
from functools import cache

from askproof.text.months import month_names

YEAR = "^ *([12][0-9]{3})(?:[.]0)? *$"
YEAR_IN_LABEL = "(?:^|[^0-9])([12][0-9]{3})"
SHORT_YEAR_IN_LABEL = "[^0-9]([0-9]{2}) *$"
# The year in which it ends is the last number of `FY2024`, `FY24`, `2023/24` and `2023-2024`.
FISCAL_YEAR = "(?:^|[^0-9])([12][0-9]{3}) *$"
PART = "^ *([0-9]{1,2})[^0-9A-Za-z]? *$"
MONTH_AFTER_YEAR = "^ *[12][0-9]{3}[^0-9A-LN-Za-ln-z]?([0-9]{1,2})[^0-9A-Za-z]? *$"
MONTH_BEFORE_YEAR = "^ *([0-9]{1,2})[-/. ][12][0-9]{3} *$"
# Three letters tell the months apart in all these languages, but for juin and juillet.
MONTH_KEY = "([Jj][Uu][Ii].|[^-0-9 ./',]{3})"
QUARTER = "[Qq]([1-4])"
DAY_NUMBER = "^ *([12][0-9]{7}) *$"
# As in POSIX, two digits from here on are a year of the 1900s.
CENTURY_PIVOT = 69

_NAME = r"(?P<name>[^\W\d_]{3,})\.?"
_FORMS = {
    "year": YEAR,
    "fiscal_year": r"FY[ -]?(\d\d){1,2}|[12]\d{3}|(FY ?)?(?P<first>(\d\d){1,2})[-/–](?P<second>(\d\d){1,2})",
    "year_quarter": r"[12]\d{3}[-/ ]?Q[1-4]|Q[1-4][-/ ']+(\d\d){1,2}",
    "year_month": rf"{MONTH_AFTER_YEAR}|{MONTH_BEFORE_YEAR}|([12]\d{{3}}[-/ ])?{_NAME}([-/ ',]*(\d\d){{1,2}})?",
    "year_month_day": DAY_NUMBER,
    "quarter": "Q[1-4]|[1-4]",
    "month": f"{PART}|{_NAME}",
    "day": PART,
}


@cache
def month_keys() -> dict[str, int]:
    """Each `MONTH_KEY` in lower case. Some engines lower only ASCII letters, so that form is there too."""
    keys = {_part(MONTH_KEY, name) or "": number for name, number in month_names().items()}
    half_lowered = {key.upper().encode().lower().decode(): number for key, number in keys.items()}
    return dict(sorted((keys | half_lowered).items()))


def _part(pattern: str, text: str) -> str | None:
    found = re.search(pattern, text)
    return found and found[1]


def _number(text: str, *patterns: str) -> int | None:
    return next((int(part) for pattern in patterns if (part := _part(pattern, text))), None)


def _year(text: str, pattern: str) -> int | None:
    short = _number(text, SHORT_YEAR_IN_LABEL)
    return _number(text, pattern) or (
        None if short is None else short + (2000 if short < CENTURY_PIVOT else 1900)
    )


def _month(text: str, *patterns: str) -> int | None:
    return _number(text, *patterns) or month_keys().get((_part(MONTH_KEY, text) or "").lower())


def read_label(form: str, text: str) -> date | None:
    """The first day that an engine would read in a label. A part that the form lacks is that of 2000-01-01."""
    quarter, whole = _number(text, QUARTER, PART) or 0, _number(text, DAY_NUMBER) or 0
    readers: dict[str, Callable[[], tuple[int | None, ...]]] = {
        "year": lambda: (_number(text, YEAR), 1, 1),
        "fiscal_year": lambda: (_year(text, FISCAL_YEAR), 1, 1),
        "year_quarter": lambda: (_year(text, YEAR_IN_LABEL), 3 * quarter - 2, 1),
        "year_month": lambda: (
            _year(text, YEAR_IN_LABEL),
            _month(text, MONTH_AFTER_YEAR, MONTH_BEFORE_YEAR),
            1,
        ),
        "year_month_day": lambda: (whole // 10_000, whole // 100 % 100, whole % 100),
        "quarter": lambda: (2000, 3 * quarter - 2, 1),
        "month": lambda: (2000, _month(text, PART), 1),
        "day": lambda: (2000, 1, _number(text, PART)),
    }
    try:
        return date(*(part or 0 for part in readers[form]()))
    except ValueError:
        return None


def is_label(form: str, text: str) -> bool:
    """Whether all of a text is a label of this form."""
    found = re.fullmatch(_FORMS[form], text.strip(" "), re.IGNORECASE)
    if found is None or read_label(form, text) is None:
        return False
    named = found.groupdict()
    if named.get("first") and (int(named["first"]) + 1 - int(named["second"])) % 100:
        return False
    return not named.get("name") or named["name"].lower() in month_names()

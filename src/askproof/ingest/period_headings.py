"""Recognises periods that are written as column headings: `Jan`, `2024-01`, `Q1 2024`, `Sales 2023`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from askproof.ingest.dates import date_parser
from askproof.spec.schema import PeriodGrain
from askproof.text.months import month_number

_YEAR = r"(?P<year>(?:1[89]|2[01])[0-9]{2})"
_ANY_YEAR = rf"(?:{_YEAR}|(?P<short>[0-9]{{2}}))"
_GAP = r"[-_/ .'’]{0,2}"
_NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_QUARTER = r"(?:q|qtr ?|quarter |t)(?P<quarter>[1-9])"
_SPELLINGS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:x|y|yr|cy ?)?{_YEAR}(?: \[YR[0-9]{{4}}\]|年)?",
        rf"{_YEAR}(?:[-_/.年]|-?M){_MONTH}月?",
        rf"{_YEAR}(?P<month>1[0-2]|0[1-9])",
        rf"{_MONTH}(?:[-_/.]{_YEAR}|月)",
        rf"{_NAME}(?:{_GAP}{_ANY_YEAR})?",
        rf"{_YEAR}{_GAP}{_NAME}",
        rf"{_QUARTER}(?:[-_/ .'’]{{1,2}}{_ANY_YEAR})?",
        rf"{_YEAR}{_GAP}{_QUARTER}",
        rf"(?P<quarter>[1-4])Q{_GAP}{_ANY_YEAR}",
        r"(?P<label>FY ?'?(?:[0-9]{2}){1,2}(?:[-/](?:[0-9]{2}){1,2})?|(?:19|20)[0-9]{2}[-/](?:20)?[0-9]{2})",
    )
)
_FINEST_FIRST: tuple[PeriodGrain, ...] = ("day", "month", "quarter", "year")
_TOTAL_WORDS = re.compile(r"(?i)(grand |sub)?totals?|sum|ytd")


@dataclass(frozen=True)
class Heading:
    """A column that holds one `measure` for one period. `number` is the month or the quarter.

    `start` is missing where the heading names no calendar year. `label` is a fiscal year as it is written.
    """

    column: str
    grain: PeriodGrain
    start: date | None = None
    number: int = 1
    measure: str = ""
    label: str = ""

    @property
    def period(self) -> tuple[date | None, int, str]:
        return self.start, self.number, self.label

    def in_year(self, year: int) -> "Heading":
        return replace(self, start=date(year, self.first_month, 1))

    @property
    def first_month(self) -> int:
        return self.number * 3 - 2 if self.grain == "quarter" else self.number


def period_headings(names: Sequence[str]) -> list[Heading]:
    """The headings that form a series of periods, or none. Beside months, quarters and years are totals."""
    series = defaultdict(list)
    days = _days(names)
    taken = {heading.column for heading in days}
    for heading in (*days, *filter(None, (_heading(name) for name in names if name not in taken))):
        series[heading.grain, heading.start is None, bool(heading.label)].append(heading)
    found = [kept for headings in series.values() if (kept := _series(headings))]
    return min(found, key=lambda headings: _FINEST_FIRST.index(headings[0].grain), default=[])


def _series(headings: Sequence[Heading]) -> list[Heading]:
    """The headings of each measure that has several periods, none of them twice."""
    if any(heading.grain == "quarter" and heading.number > 4 for heading in headings):
        return []  # Q1 to Q9 are a survey's questions.
    measures = defaultdict(list)
    for heading in headings:
        measures[heading.measure.casefold()].append(heading)
    # `Jan_2` is a second `Jan`, of another year or measure, which a long form would lose.
    repeated = any(re.fullmatch(r"[0-9]+", measure) for measure in measures)
    kept = [
        heading
        for own in measures.values()
        if len({one.period for one in own}) == len(own) > 1 and _is_plausible(own)
        for heading in own
    ]
    return [] if repeated else kept


def _is_plausible(headings: Sequence[Heading]) -> bool:
    first = headings[0]
    if first.grain == "quarter" and first.start is None:
        return len(headings) == 4 and first.column[0] not in "tT"
    if first.grain == "month" and first.start and not re.search("[0-9]{4}", first.column):
        # In `Jan 31, Feb 28` and `Jan 10, Jan 11` the numbers are days.
        months = sorted(one.start.year * 12 + one.start.month for one in headings if one.start)
        return all(later - earlier <= 6 for earlier, later in pairwise(months))
    return True


@lru_cache(maxsize=4096)
def _heading(name: str) -> Heading | None:
    if len(name) > 60:
        return None
    if whole := _period(name, name.strip()):
        return whole
    # The unit of `Assets 2024 ($m)` belongs to its measure.
    plain, bracket, unit = name.rpartition(" (")
    if plain and unit.endswith(")") and (found := _heading(plain)) and found.measure:
        return replace(found, column=name, measure=f"{found.measure}{bracket}{unit}")
    cuts = [gap.span() for gap in re.finditer(r"[\s_:(),-]+|(?<=[a-z]{3})(?=(19|20)\d\d$)", name)]
    splits = [(name[end:].rstrip(")"), name[:start]) for start, end in cuts]
    splits += [(name[:start], name[end:].rstrip(")")) for start, end in cuts]
    for period, measure in sorted(splits, key=lambda split: -len(split[0])):
        if found := _period(name, period):
            return replace(found, measure="" if _TOTAL_WORDS.fullmatch(measure) else measure)
    return None


def _period(column: str, text: str) -> Heading | None:
    for spelling in _SPELLINGS:
        if not (found := spelling.fullmatch(text)):
            continue
        parts = {key: value for key, value in found.groupdict().items() if value}
        if "label" in parts:
            return Heading(column, "year", label=text)
        number = month_number(parts["name"]) if "name" in parts else int(parts.get("month", 0))
        if number is None:
            continue
        grain: PeriodGrain = "quarter" if "quarter" in parts else "month" if number else "year"
        heading = Heading(column, grain, number=int(parts.get("quarter", number or 1)))
        if heading.first_month > 12 or not parts.keys() & {"year", "short"}:
            return heading
        short = int(parts.get("short", 0))
        return heading.in_year(int(parts.get("year", short + (1900 if short > 68 else 2000))))
    return None


def _days(names: Sequence[str]) -> list[Heading]:
    """Headings that are whole dates. A spreadsheet stores the heading `Jan-24` as 2024-01-01."""
    dated = [name for name in names if re.search("[0-9]", name) and date_parser([name], None) is not None]
    parse = date_parser(dated, None) if len(dated) > 1 else None
    if not callable(parse):
        return []
    days = [parse(name).date() for name in dated]
    if not (all(day.day == 1 for day in days) or all((day + timedelta(1)).day == 1 for day in days)):
        return [Heading(name, "day", day) for name, day in zip(dated, days, strict=True)]
    return [Heading(name, "month", day.replace(day=1)) for name, day in zip(dated, days, strict=True)]


def stated_year(*texts: str) -> int | None:
    """The one year that a table's title, sheet or file names. A whole date is when it was exported."""
    if any(re.search(r"(?i)(?<![a-z])(fy|fiscal)|20[0-9]{2}[-/][0-9]{2}", text) for text in texts):
        return None
    years = {year for text in texts for year in re.findall(r"(?<![0-9./])(?:19|20)[0-9]{2}(?![0-9])", text)}
    return int(years.pop()) if len(years) == 1 else None

"""Finds the dates that prose or a stored label states, whole or in part: 2025-03-04, March, Q1 2025, 3月."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from askproof.text.months import month_numbers
from askproof.text.numerals import ORDINALS, chinese_numeral

_MONTH = rf"(?P<month>{'|'.join(map(str.title, month_numbers()))})(?![a-z])\.?"
_YEAR = r"(?P<year>(?:1[6-9]|2[01])\d\d)(?![\d%]|[.,]\d)"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?(?![\d%]|[.,:]\d)"
_CLOCK = r"(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?"
_HAN = "[一二三四五六七八九十]"
_FORMS = (
    rf"{_YEAR}[-/](?P<month>[01]?\d)(?:[-/](?P<day>[0-3]?\d){_CLOCK})?(?!\d)",
    rf"(?P<first>[0-3]?\d)(?P<mark>[-/.])(?P<second>[0-3]?\d)(?P=mark)(?:{_YEAR}|(?<=/)(?P<short>\d\d)(?!\d))",
    rf"(?:{_YEAR}\s*年\s*)?(?P<month>[01]?\d|{_HAN}{{1,2}})\s*月份?(?:\s*(?P<day>[0-3]?\d)\s*[日号])?",
    rf"(?:{_YEAR}\s*年\s*)?第?\s*(?P<quarter>[1-4一二三四])\s*季度?",
    rf"{_YEAR}\s*年?[- ]?Q(?P<quarter>[1-4])(?!\d)",
    rf"Q(?P<quarter>[1-4])(?!\d)(?:(?: of |[ /-]){_YEAR})?",
    rf"(?i:(?P<quarter>{'|'.join(ORDINALS)})[ -]quarter)(?:(?: of)? {_YEAR})?",
    rf"{_DAY} (?:of )?{_MONTH}(?:,? {_YEAR})?",
    rf"{_MONTH}(?: {_DAY}(?![ ](?!has|was|is)[a-z]+s\b))?(?:(?:,| of)? {_YEAR})?",
    rf"(?<![$€£¥#-]){_YEAR}(?![A-Za-z万亿元])(?:\s*年)?",
    rf"(?:(?<=\d{{4}}-)|FY ?){_YEAR}",
)
_LAST_DAY = re.compile(r"(?:[–-]| – | to |至)([0-3]?\d(?![\d%月]|[.,]\d| [A-Z]))(?:st|nd|rd|th|日)?")
_PATTERNS = tuple(re.compile(rf"(?<![A-Za-z\d])(?<!\d[.,]){form}") for form in _FORMS)


@dataclass(frozen=True, slots=True)
class PartialDate:
    """Any part may be left unsaid, as the year is in "March"."""

    year: int | None = None
    quarter: int | None = None
    month: int | None = None
    day: int | None = None
    # 3/4/2025 may have its day first.
    is_ambiguous: bool = False

    @classmethod
    def of(cls, day: date) -> "PartialDate":
        return cls(day.year, (day.month + 2) // 3, day.month, day.day)

    @property
    def parts(self) -> tuple[int | None, ...]:
        return self.year, self.quarter, self.month, self.day

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(part or 0 for part in self.parts)

    @property
    def is_year(self) -> bool:
        return self.quarter is None

    def meets(self, other: "PartialDate") -> bool:
        """Whether they agree on every part that both give, and there is such a part."""
        for one, rest in ((self, other), (other, self)):
            if one.is_ambiguous and one.year and one.month and one.day and one.day <= 12:
                days = (date(one.year, one.month, one.day), date(one.year, one.day, one.month))
                return any(PartialDate.of(day).meets(rest) for day in days)
        shared = [
            ours == theirs for ours, theirs in zip(self.parts, other.parts, strict=True) if ours and theirs
        ]
        return bool(shared) and all(shared)


def find_dates(text: str) -> Iterator[tuple[int, int, PartialDate]]:
    """Each period with its start and end. Where two forms overlap, the fuller one is taken."""
    taken: set[int] = set()
    for pattern in _PATTERNS:
        for found in pattern.finditer(text):
            span = range(found.start(), found.start() + len(found[0].rstrip(".")))
            period = _period(found.groupdict())
            if period and taken.isdisjoint(span):
                taken.update(span)
                yield span.start, span.stop, period
                if period.day and (last := _LAST_DAY.match(text, span.stop)) and int(last[1]) > period.day:
                    taken.update(range(*last.span(1)))
                    yield *last.span(1), replace(period, day=int(last[1]))


def parse_date(text: str) -> PartialDate | None:
    """The period that is the whole of a text."""
    for pattern in _PATTERNS:
        if found := pattern.fullmatch(text):
            return _period(found.groupdict())
    return None


def _period(parts: dict[str, str | None]) -> PartialDate | None:
    year, quarter, month, day = (_ordinal(parts.get(key)) for key in ("year", "quarter", "month", "day"))
    first, second = _ordinal(parts.get("first")), _ordinal(parts.get("second"))
    is_ambiguous = False
    if first is not None and second is not None:
        month, day = (second, first) if first > 12 else (first, second)
        year, is_ambiguous = year or 2000 + int(parts["short"] or 0), day <= 12
    if (month is not None and not 1 <= month <= 12) or (day is not None and not 1 <= day <= 31):
        return None
    return PartialDate(year, (month + 2) // 3 if month else quarter, month, day, is_ambiguous)


def _ordinal(text: str | None) -> int | None:
    if text is None:
        return None
    if not text.isascii():
        return int(chinese_numeral(text) or 0)
    return int(text) if text.isdigit() else ORDINALS.get(text.lower()) or month_numbers()[text.lower()]

"""Finds the periods of a question, and names them as a request does: `2025-Q1`, `last_30_days`, `FY2025`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from askproof.spec.requests import Period
from askproof.text.months import month_numbers
from askproof.text.numbers import read_number
from askproof.text.numerals import CARDINALS, ORDINALS
from askproof.text.tokens import Token, has_han, tokenize
from askproof.text.vocabulary import language, phrases

NO_YEAR = "????"
_Found = tuple[str, int] | None

_GRAINS = ("day", "week", "month", "quarter", "year")
_HAN_GRAINS = {"天": "day", "日": "day", "周": "week", "月": "month", "季": "quarter", "年": "year"}
_YEAR = re.compile(r"(1[6-9]|2[01])\d\d")
_HALVES = {1: "{0}-01/{0}-06", 2: "{0}-07/{0}-12"}
_RANGE_OPENERS = ("from", "between", "从")
_RANGE_LINKS = ("to", "through", "thru", "until", "till", "-", "–", "~", "到", "至")


@dataclass(frozen=True, slots=True)
class PeriodMention:
    """A period at characters `start` to `end`, which takes `length` tokens.

    A range is named `first/last`, and an open one `first/`. A name whose year was not said starts with
    `NO_YEAR`. `readings` lists both days that a date such as 3/4/2025 may be: the caller must choose.
    """

    name: str
    start: int
    end: int
    length: int
    readings: tuple[str, ...] = ()

    def for_request(self) -> str | Period:
        return for_request(self.name)


def for_request(name: str) -> str | Period:
    first, is_range, last = name.partition("/")
    return Period(start=first, end=last or None) if is_range else first


class _Words:
    """The tokens from one position on. Past the end, each is the empty string."""

    def __init__(self, tokens: Sequence[Token], at: int) -> None:
        self.tokens = tokens[at : at + 10]

    def __getitem__(self, index: int) -> str:
        return self.tokens[index].lower if index < len(self.tokens) else ""

    def whole_number(self, index: int) -> tuple[int, int] | None:
        found = read_number(self.tokens, index) if index < len(self.tokens) else None
        return (
            (found.value, found.length)
            if found and isinstance(found.value, int) and found.value > 0
            else None
        )

    def day(self, index: int) -> int | None:
        found = re.fullmatch(r"(\d\d?)(st|nd|rd|th)?", self[index])
        return int(found[1]) if found and 1 <= int(found[1]) <= 31 else None


def is_year(text: str) -> bool:
    return _YEAR.fullmatch(text) is not None


def find_periods(text: str, today: date) -> list[PeriodMention]:
    """Every period outside quotes, with ranges joined. A bare 2024 counts, though it may be a plain number."""
    tokens = tokenize(text)
    found = []
    at = 0
    while at < len(tokens):
        period = _range(text, tokens, at, today) or _single(tokens, at, today)
        is_verb = period and period.length == 1 and tokens[at].lower == "may" and at == 0
        if period and not (is_verb and _Words(tokens, at)[1] in ("i", "we")):
            found.append(period)
        at += period.length if period else 1
    return found


def read_period(tokens: Sequence[Token], at: int, today: date) -> PeriodMention | None:
    """The period that starts at a token. Bare years, ranges and fixed phrases are left to `find_periods`."""
    token = tokens[at]
    if token.kind == "date":
        days = _numeric_date(token.text)
        return PeriodMention(days[0], token.start, token.end, 1, days if len(days) > 1 else ())
    found = _phrase(tokens, at, today)
    return _mention(tokens, at, *found) if found else None


def _mention(tokens: Sequence[Token], at: int, name: str, length: int) -> PeriodMention:
    return PeriodMention(name, tokens[at].start, tokens[at + length - 1].end, length)


def _single(tokens: Sequence[Token], at: int, today: date) -> PeriodMention | None:
    if at >= len(tokens) or tokens[at].kind == "quoted":
        return None
    period, words = read_period(tokens, at, today), _Words(tokens, at)
    for length in range(len(words.tokens), period.length if period else 0, -1):
        if name := _fixed_phrases().get("".join(one.lower for one in words.tokens[:length])):
            return _mention(tokens, at, name, length)
    return period or (_mention(tokens, at, words[0], 1) if is_year(words[0]) else None)


def _range(text: str, tokens: Sequence[Token], at: int, today: date) -> PeriodMention | None:
    """Reads "from March to May 2025", "between 2023 and 2024", "Jan-Mar" and "since 2024"."""
    opener = tokens[at].lower
    after = at + (opener in (*_RANGE_OPENERS, "since"))
    first = _single(tokens, after, today)
    if first is None or first.readings:
        return None
    after += first.length
    link = _Words(tokens, after)[0]
    is_linked = link in _RANGE_LINKS or (link == "and" and opener == "between")
    last = _single(tokens, after + is_linked, today)
    start = first.name.partition("/")[0]
    if last is None or last.readings or not (is_linked or text[first.end : last.start].strip() == "-"):
        return _mention(tokens, at, f"{start}/", after - at) if opener == "since" else None
    end = last.name.rpartition("/")[2]
    # One year serves both ends, and November to February crosses into the next.
    if start.startswith(NO_YEAR) and is_year(end[:4]):
        start = f"{int(end[:4]) - (start[4:] > end[4:])}{start[4:]}"
    elif end.startswith(NO_YEAR) and is_year(start[:4]):
        end = f"{int(start[:4]) + (start[4:] > end[4:])}{end[4:]}"
    return _mention(tokens, at, f"{start}/{end}", after + is_linked + last.length - at)


def _phrase(tokens: Sequence[Token], at: int, today: date) -> _Found:
    token = tokens[at]
    if (
        token.kind == "word"
        and token.lower.isalpha()
        and token.text.isascii()
        and token.lower not in _openers()
    ):
        return None
    words = _Words(tokens, at)
    if has_han(words[0] + words[1]):
        return _chinese(words, today)
    return (
        _ago(words, today)
        or _month(words, today)
        or _part_of_year(words, today)
        or _relative(words)
        or _fiscal(words)
    )


def _numeric_date(text: str) -> tuple[str, ...]:
    """The days that it may be: 3/4/2025 is in March in one country and in April in another."""
    parts = [part.zfill(2) for part in re.split("[-/.]", text)]
    if len(parts[0]) == 4:
        return ("-".join(parts),)
    first, second, year = parts
    days = [f"{year}-{month}-{day}" for month, day in {first: second, second: first}.items() if month <= "12"]
    return tuple(days) or (text,)


@cache
def _fixed_phrases() -> dict[str, str]:
    """Phrases such as "year to date" and 上个月, without their spaces."""
    listed = [pair for name in ("english", "chinese") for pair in language(name)["periods"]["fixed"].items()]
    return {phrase.replace(" ", ""): period for period, text in listed for phrase in phrases(text)}


@cache
def _directions() -> dict[str, str]:
    periods = language()["periods"]
    return {word: key for key in ("this", "last", "past", "next") for word in phrases(periods[key])}


@cache
def _openers() -> frozenset[str]:
    return frozenset({*month_numbers(), *_directions(), *ORDINALS, *CARDINALS, "fy", "fiscal", "quarter"})


def _year_after(words: _Words, at: int, today: date) -> tuple[str, int]:
    """The year that follows a month or a quarter, and where the whole phrase ends."""
    start = at + (words[at] in ("of", ",", "in"))
    if is_year(words[start]):
        return words[start], start + 1
    if words[start + 1] == "year" and (direction := _directions().get(words[start])) in ("this", "last"):
        return str(today.year - (direction == "last")), start + 2
    return NO_YEAR, at


def _ago(words: _Words, today: date) -> _Found:
    count = words.whole_number(0)
    if not count or words[count[1] + 1] != "ago" or count[0] > 1000:
        return None
    months = 12 * today.year + today.month - 1 - count[0]
    periods = {
        "day": str(today - timedelta(count[0])),
        "month": f"{months // 12}-{months % 12 + 1:02}",
        "year": str(today.year - count[0]),
    }
    return (period, count[1] + 2) if (period := periods.get(words[count[1]].removesuffix("s"))) else None


def _month(words: _Words, today: date) -> _Found:
    months = month_numbers()
    if words[0] in months:
        month, day = months[words[0]], words.day(1)
        end = 2 if day else 1
    elif (day := words.day(0)) and words[end := 1 + (words[1] == "of")] in months:
        month, end = months[words[end]], end + 1
    elif _directions().get(words[0]) == "last" and words[1] in months:
        return f"{today.year - (months[words[1]] >= today.month)}-{months[words[1]]:02}", 2
    else:
        return None
    # 9999 is a year only on the day that stands for "not ended".
    if (month, day) == (12, 31) and words[at := end + (words[end] == ",")] == "9999":
        return str(date.max), at + 1
    year, end = _year_after(words, end, today)
    return f"{year}-{month:02}" + (f"-{day:02}" if day else ""), end


def _part_of_year(words: _Words, today: date) -> _Found:
    if is_year(words[0]) and re.fullmatch("q[1-4]", words[1]):
        return f"{words[0]}-{words[1].upper()}", 2
    if re.fullmatch("q[1-4]|h[12]", words[0]):
        part, number, end = words[0][0], int(words[0][1]), 1
    elif words[0] in ORDINALS and words[1] in ("quarter", "half"):
        part, number, end = words[1][0], ORDINALS[words[0]], 2
    elif words[0] == "quarter" and words[1] in ("1", "2", "3", "4"):
        part, number, end = "q", int(words[1]), 2
    elif words[0] == "last" and words[1] == "quarter" and words[2] == "of":
        part, number, end = "q", 4, 2
    else:
        return None
    year, end = _year_after(words, end, today)
    if part == "q":
        return f"{year}-Q{number}", end
    return (_HALVES[number].format(year), end) if number in _HALVES else None


def _relative(words: _Words) -> _Found:
    direction = _directions().get(words[0])
    if direction is None:
        return None
    if words[1] == "fiscal" and words[2] == "year" and direction != "past":
        return f"{direction}_fiscal_year", 3
    if words[1] in _GRAINS:
        if direction == "past":
            return {"week": "last_7_days", "month": "last_30_days", "year": "last_365_days"}.get(
                words[1], f"last_{words[1]}"
            ), 2
        return f"{direction}_{words[1]}", 2
    count = words.whole_number(1)
    if count and direction != "this" and (grain := words[1 + count[1]].removesuffix("s")) in _GRAINS:
        return f"{'next' if direction == 'next' else 'last'}_{count[0]}_{grain}s", 2 + count[1]
    return None


def _fiscal(words: _Words) -> _Found:
    if words[0].startswith("fy") and is_year(words[0][2:]):
        return words[0].upper(), 1
    end = 1 + (words[1] == "year")
    return (f"FY{words[end]}", end + 1) if words[0] in ("fy", "fiscal") and is_year(words[end]) else None


def _chinese(words: _Words, today: date) -> _Found:
    opener = 2 if words[0] + words[1] in ("最近", "过去", "未来") else 1 if words[0] == "近" else 0
    if opener and (count := words.whole_number(opener)):
        at = opener + count[1] + (words[opener + count[1]] == "个")
        grain = _HAN_GRAINS.get(words[at])
        direction = "next" if words[0] == "未" else "last"
        return (f"{direction}_{count[0]}_{grain}s", at + 1 + (words[at + 1] == "度")) if grain else None
    year, at = NO_YEAR, 0
    if words[1] == "年" and (is_year(words[0]) or words[0] in ("今", "去")):
        year, at = words[0] if is_year(words[0]) else str(today.year - (words[0] == "去")), 2
    return _chinese_within(words, at, year) or ((year, 2) if is_year(words[0]) and at else None)


def _chinese_within(words: _Words, at: int, year: str) -> _Found:
    if words[at] in ("上", "下") and words[at + 1] + words[at + 2] == "半年":
        return _HALVES[1 + (words[at] == "下")].format(year), at + 3
    if re.fullmatch("q[1-4]", words[at]):
        return f"{year}-{words[at].upper()}", at + 1
    at += words[at] == "第"
    if not (found := words.whole_number(at)):
        return None
    number, at = found[0], at + found[1]
    if words[at] + words[at + 1] == "季度" and number <= 4:
        return f"{year}-Q{number}", at + 2
    if words[at] != "月" or number > 12:
        return None
    if (day := words.day(at + 1)) and words[at + 2] in ("日", "号"):
        return f"{year}-{number:02}-{day:02}", at + 3
    return f"{year}-{number:02}", at + 1 + (words[at + 1] == "份")

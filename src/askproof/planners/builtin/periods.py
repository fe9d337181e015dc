"""Reads dates and periods into the names that `time_filter` takes.

A period that lacks its year starts with `NO_YEAR`; the data settles it later.
"""

import re
from datetime import date, timedelta
from functools import cache

from askproof.planners.builtin.terms import Choice
from askproof.planners.builtin.tokens import Token, has_han, read_number
from askproof.planners.builtin.vocabulary import language, phrases

NO_YEAR = "????"
Found = tuple[str, int] | None

_GRAINS = ("day", "week", "month", "quarter", "year")
_HAN_GRAINS = {"天": "day", "日": "day", "周": "week", "月": "month", "季": "quarter", "年": "year"}
_YEAR = re.compile(r"(1[6-9]|2[01])\d\d")
_HALVES = {1: "{0}-01/{0}-06", 2: "{0}-07/{0}-12"}


class _Words:
    """The tokens from one position on. Past the end, each is the empty string."""

    def __init__(self, tokens: list[Token], at: int) -> None:
        self.tokens = tokens[at : at + 10]

    def __getitem__(self, index: int) -> str:
        return self.tokens[index].lower if index < len(self.tokens) else ""

    def whole_number(self, index: int) -> tuple[int, int] | None:
        found = read_number(self.tokens, index) if index < len(self.tokens) else None
        return (found[0], found[1]) if found and isinstance(found[0], int) and found[0] > 0 else None

    def day(self, index: int) -> int | None:
        found = re.fullmatch(r"(\d\d?)(st|nd|rd|th)?", self[index])
        return int(found[1]) if found and 1 <= int(found[1]) <= 31 else None


def is_year(text: str) -> bool:
    return _YEAR.fullmatch(text) is not None


def read_period(tokens: list[Token], at: int, today: date) -> Found:
    """The period that starts at a token, and how many tokens it takes. A range is `start/end`."""
    token = tokens[at]
    if token.kind == "date":
        return _written(token), 1
    if (
        token.kind == "word"
        and token.lower.isalpha()
        and token.text.isascii()
        and token.lower not in _openers()
        and [one.lower for one in tokens[at + 2 : at + 3]] != ["ago"]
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


def _written(token: Token) -> str:
    """A date in figures. 3/4/2025 asks back, as it is March in one country and April in another."""
    parts = [part.zfill(2) for part in re.split("[-/.]", token.text)]
    if len(parts[0]) == 4:
        return "-".join(parts)
    first, second, year = parts
    days = [f"{year}-{month}-{day}" for month, day in {first: second, second: first}.items() if month <= "12"]
    if len(days) > 1:
        raise Choice(f"Which day is {token.text}?", token.start, token.end, days)
    return days[0] if days else token.text


@cache
def _months() -> dict[str, int]:
    listed = phrases(language()["periods"]["months"])
    return {name: number for number, names in enumerate(listed, 1) for name in names.split()}


@cache
def _directions() -> dict[str, str]:
    periods = language()["periods"]
    return {word: key for key in ("this", "last", "past", "next") for word in phrases(periods[key])}


@cache
def _ordinals() -> dict[str, int]:
    spelt = enumerate(phrases(language()["numbers"]["ordinals"]), 1)
    return {word: number for number, word in spelt} | {"1st": 1, "2nd": 2, "3rd": 3, "4th": 4}


@cache
def _openers() -> frozenset[str]:
    return frozenset({*_months(), *_directions(), *_ordinals(), "fy", "fiscal", "quarter"})


def _year_after(words: _Words, at: int, today: date) -> tuple[str, int]:
    """The year that follows a month or a quarter, and where the whole phrase ends."""
    start = at + (words[at] in ("of", ",", "in"))
    if is_year(words[start]):
        return words[start], start + 1
    if words[start + 1] == "year" and (direction := _directions().get(words[start])) in ("this", "last"):
        return str(today.year - (direction == "last")), start + 2
    return NO_YEAR, at


def _ago(words: _Words, today: date) -> Found:
    count = words.whole_number(0)
    if words[2] != "ago" or not count or count[0] > 1000:
        return None
    months = 12 * today.year + today.month - 1 - count[0]
    periods = {
        "day": str(today - timedelta(count[0])),
        "month": f"{months // 12}-{months % 12 + 1:02}",
        "year": str(today.year - count[0]),
    }
    return (period, 3) if (period := periods.get(words[1].removesuffix("s"))) else None


def _month(words: _Words, today: date) -> Found:
    months = _months()
    if words[0] in months:
        month, day = months[words[0]], words.day(1)
        end = 2 if day else 1
    elif (day := words.day(0)) and words[end := 1 + (words[1] == "of")] in months:
        month, end = months[words[end]], end + 1
    elif _directions().get(words[0]) == "last" and words[1] in months:
        return f"{today.year - (months[words[1]] >= today.month)}-{months[words[1]]:02}", 2
    else:
        return None
    year, end = _year_after(words, end, today)
    return f"{year}-{month:02}" + (f"-{day:02}" if day else ""), end


def _part_of_year(words: _Words, today: date) -> Found:
    if is_year(words[0]) and re.fullmatch("q[1-4]", words[1]):
        return f"{words[0]}-{words[1].upper()}", 2
    if re.fullmatch("q[1-4]|h[12]", words[0]):
        part, number, end = words[0][0], int(words[0][1]), 1
    elif words[0] in _ordinals() and words[1] in ("quarter", "half"):
        part, number, end = words[1][0], _ordinals()[words[0]], 2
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


def _relative(words: _Words) -> Found:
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


def _fiscal(words: _Words) -> Found:
    if words[0].startswith("fy") and is_year(words[0][2:]):
        return words[0].upper(), 1
    end = 1 + (words[1] == "year")
    return (f"FY{words[end]}", end + 1) if words[0] in ("fy", "fiscal") and is_year(words[end]) else None


def _chinese(words: _Words, today: date) -> Found:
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


def _chinese_within(words: _Words, at: int, year: str) -> Found:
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

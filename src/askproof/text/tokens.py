"""Splits a text into words, numbers, dates, quoted text and signs. Each Chinese character is a word."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

HAN = "\u3400-\u9fff"
_LETTER = rf"[^\W_{HAN}]"
_TOKEN = rf"""(?x)(?P<quoted>"[^"]+"|“[^”]+”|「[^」]+」|`[^`]+`|(?<!{_LETTER})['‘].+?['’](?!{_LETTER}))
    |(?P<date>(?:\d{{4}}[-/](?:0?[1-9]|1[0-2])(?:[-/]\d\d?)?|\d\d?[-/.]\d\d?[-/.]\d{{4}})(?![\d/-]))
    |(?P<number>(?<=[$€£])\d+(?:\.\d+)?m(?!{_LETTER})
        |(?:(?<![\w)])-)?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+|(?<![\w.])\.\d+(?!\.\d))(?:\.\d+)?
        (?:k|K|M|bn|st|nd|rd|th)?(?!{_LETTER}))
    |(?P<word>n['’]t\b|['’]s\b|[{HAN}]|{_LETTER}+?(?=n['’]t\b)|{_LETTER}+)
    |(?P<sign>[<>!=]=|<>|[^\s_()\[\]"“”-])"""

Kind = Literal["quoted", "date", "number", "word", "sign"]


@dataclass(frozen=True, slots=True)
class Token:
    """The characters from `start` to `end`. `text` has no enclosing quotes, and `lower` is case-folded."""

    kind: Kind
    text: str
    lower: str
    start: int
    end: int


def normalize(question: str) -> str:
    """Makes full-width characters plain and collapses spaces. Call it first: it moves the spans."""
    return " ".join(unicodedata.normalize("NFKC", question).split())


def matches(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """`re.finditer` for a pattern that holds `HAN`. That range is slow to compile, so ASCII text skips it."""
    return _compiled(pattern, text.isascii()).finditer(text)


@lru_cache(maxsize=64)
def _compiled(pattern: str, for_ascii: bool) -> re.Pattern[str]:
    return re.compile(pattern.replace(HAN, HAN[0]) if for_ascii else pattern)


def has_han(text: str) -> bool:
    return not text.isascii() and any(map(is_han, text))


def is_han(letter: str) -> bool:
    return HAN[0] <= letter <= HAN[-1]


def tokenize(question: str) -> list[Token]:
    tokens = []
    for found in matches(_TOKEN, question):
        kind: Kind = found.lastgroup  # type: ignore[assignment]
        text = found[0][1:-1] if kind == "quoted" else found[0]
        tokens.append(Token(kind, text, text.casefold().replace("’", "'"), *found.span()))
    return tokens

"""A question as words, numbers, dates, quoted text and signs."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Literal

from askproof.planners.builtin.vocabulary import language, phrases

HAN = "\u3400-\u9fff"
_LETTER = rf"[^\W_{HAN}]"
_TOKEN = rf"""(?x)(?P<quoted>"[^"]+"|“[^”]+”|「[^」]+」|`[^`]+`|(?<!{_LETTER})['‘].+?['’](?!{_LETTER}))
    |(?P<date>(?:\d{{4}}[-/](?:0?[1-9]|1[0-2])(?:[-/]\d\d?)?|\d\d?[-/.]\d\d?[-/.]\d{{4}})(?![\d/-]))
    |(?P<number>(?:(?<![\w)])-)?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:\.\d+)?
        (?:k|K|M|bn|st|nd|rd|th)?(?!{_LETTER}))
    |(?P<word>n['’]t\b|['’]s\b|[{HAN}]|{_LETTER}+?(?=n['’]t\b)|{_LETTER}+)
    |(?P<sign>[<>!=]=|<>|[^\s_()\[\]"“”-])"""
_SUFFIX = re.compile(r"[a-zA-Z]+$")
_HAN_DIGITS = "零一二三四五六七八九"
_HAN_NUMBER = re.compile("([二三四五六七八九]?十)?([一二两三四五六七八九])?")
_HAN_SCALES = {"千": 1_000, "万": 10_000, "亿": 100_000_000}

Kind = Literal["quoted", "date", "number", "word", "sign"]


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    lower: str
    start: int
    end: int


def normalize(question: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", question).split())


def matches(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """Each range of Chinese characters takes milliseconds to compile, which ASCII text is spared."""
    return re.finditer(pattern.replace(HAN, HAN[0]) if text.isascii() else pattern, text)


def has_han(text: str) -> bool:
    return not text.isascii() and re.search(f"[{HAN}]", text) is not None


def tokenize(question: str) -> list[Token]:
    tokens = []
    for found in matches(_TOKEN, question):
        kind: Kind = found.lastgroup  # type: ignore[assignment]
        text = found[0][1:-1] if kind == "quoted" else found[0]
        tokens.append(Token(kind, text, text.casefold().replace("’", "'"), *found.span()))
    return tokens


def read_number(tokens: list[Token], at: int) -> tuple[int | float, int] | None:
    """The number that starts at a token, and how many tokens it takes."""
    token = tokens[at]
    scales = language()["numbers"]["scales"]
    length = 1
    if token.kind == "number":
        suffix = _SUFFIX.search(token.lower)
        number = Decimal(token.lower[: suffix.start() if suffix else None].replace(",", ""))
        if suffix:
            number *= 1_000_000 if suffix[0] == "m" else scales.get(suffix[0], 1)
    elif token.lower in _number_words():
        number = Decimal(_number_words()[token.lower])
    elif has_han(token.text) and (spelt := _han_number("".join(one.text for one in tokens[at : at + 3]))):
        number, length = Decimal(spelt[0]), spelt[1]
    else:
        return None
    following = tokens[at + length].lower if at + length < len(tokens) else ""
    if scale := scales.get(following) or _HAN_SCALES.get(following) or (following == "hundred" and 100):
        number, length = number * scale, length + 1
    return (int(number) if number == number.to_integral_value() else float(number)), length


def _han_number(text: str) -> tuple[int, int] | None:
    found = _HAN_NUMBER.match(text)
    if not found or not found[0]:
        return None
    tens = 0 if not found[1] else 1 if found[1] == "十" else _HAN_DIGITS.index(found[1][0])
    ones = _HAN_DIGITS.index(found[2].replace("两", "二")) if found[2] else 0
    return 10 * tens + ones, found.end()


@cache
def _number_words() -> dict[str, int]:
    numbers = language()["numbers"]
    small = {word: number for number, word in enumerate(phrases(numbers["small"])) if number}
    return {**small, **numbers["round"]}

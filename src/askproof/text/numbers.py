"""Finds the numbers of a question, as exact values: 1,200.5, $2M, 12%, twenty-five, 3rd, 一万五."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from askproof.text.numerals import CARDINALS, CHINESE_NUMERAL, SCALES, chinese_numeral, english_numeral
from askproof.text.tokens import Token, tokenize

_LONGEST = 24
_SCALES_APART = ("k", "bn", "dozen", "hundred", "thousand", "million", "billion", "trillion")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_CURRENCY = r"[$€£¥]|\b(?:usd|eur|gbp|cny|rmb|jpy)\b"
_BEFORE = re.compile(rf"(?:(?P<currency>{_CURRENCY})|(?P<percent>百分之)|(?P<ordinal>第)) ?$", re.I)
_AFTER = re.compile(
    r" ?(?:(?P<percent>%|per ?cent\b)"
    rf"|(?P<currency>(?:{_CURRENCY})(?!\d)|(?:dollar|euro)s?\b|yuan\b|[美欧日]?元))",
    re.I,
)


@dataclass(frozen=True, slots=True)
class NumberMention:
    """A number at characters `start` to `end`, which takes `length` tokens.

    `value` includes any scale word, and is 12 for "12%". `currency` is the sign or word as written.
    """

    value: int | float
    start: int
    end: int
    length: int
    is_percent: bool = False
    is_ordinal: bool = False
    currency: str | None = None


def find_numbers(text: str) -> list[NumberMention]:
    """Every number outside quotes, with its percent sign, currency or ordinal mark. Years count too."""
    tokens = tokenize(text)
    found: list[NumberMention] = []
    for at, token in enumerate(tokens):
        taken = found[-1].end if found else 0
        if token.start < taken:
            continue
        # In "a 30 second call", "second" is a unit.
        is_unit = token.lower == "second" and bool(found) and token.start == taken + 1
        if number := (None if is_unit else _ordinal_word(text, tokens[at : at + 2])) or read_number(
            tokens, at
        ):
            before = _BEFORE.search(text, max(taken, number.start - 4), number.start)
            for mark in filter(None, (before, _AFTER.match(text, number.end))):
                number = _with_mark(number, mark)
            found.append(number)
    return found


def read_number(tokens: Sequence[Token], at: int) -> NumberMention | None:
    """The bare number that starts at a token, with its scale word but with no currency or percent sign."""
    first = tokens[at]
    if first.kind not in ("number", "word"):
        return None
    words = [one.lower if one.kind != "quoted" else '"' for one in tokens[at : at + _LONGEST]]
    found = _chinese(words) or (
        _digits(words[0])
        if first.kind == "number"
        else english_numeral(words, after_between=at > 0 and tokens[at - 1].lower == "between")
    )
    if found is None:
        return None
    value, length = found
    while length < len(words) and words[length] in _SCALES_APART:
        value, length = value * SCALES[words[length]], length + 1
    exact = int(value) if value == value.to_integral_value() else float(value)
    is_ordinal = first.kind == "number" and first.lower.endswith(_ORDINAL_ENDINGS)
    return NumberMention(exact, first.start, tokens[at + length - 1].end, length, is_ordinal=is_ordinal)


def _digits(word: str) -> tuple[Decimal, int]:
    digits = word.rstrip("kmbnstdrh")
    return Decimal(digits.replace(",", "")) * SCALES.get(word[len(digits) :], 1), 1


def _chinese(words: list[str]) -> tuple[Decimal, int] | None:
    if "".join(words[:2]).isascii():
        return None
    words = [words[0].replace(",", ""), *words[1:]]
    found = re.match(rf"(-?)({CHINESE_NUMERAL})", "".join(words))
    for length in range(len(words), 0, -1):
        if found and "".join(words[:length]) == found[0] and (value := chinese_numeral(found[2])) is not None:
            return -value if found[1] else value, length
    return None


def _ordinal_word(text: str, tokens: list[Token]) -> NumberMention | None:
    """Reads "third" and "twenty-first"."""
    is_compound = tokens[0].lower in CARDINALS and text[tokens[0].end : tokens[-1].start] == "-"
    tokens = tokens if is_compound else tokens[:1]
    if tokens[-1].kind != "word" or not tokens[-1].lower.endswith(("first", "second", "third", "th")):
        return None
    from text_to_num import alpha2digit

    found = re.fullmatch(r"(\d+)(?:st|nd|rd|th)", alpha2digit(" ".join(one.lower for one in tokens), "en", 0))
    if found is None:
        return None
    return NumberMention(int(found[1]), tokens[0].start, tokens[-1].end, len(tokens), is_ordinal=True)


def _with_mark(number: NumberMention, mark: re.Match[str]) -> NumberMention:
    return replace(
        number,
        start=min(number.start, mark.start()),
        end=max(number.end, mark.end()),
        length=number.length + len(tokenize(mark[0])),
        is_percent=number.is_percent or mark.lastgroup == "percent",
        is_ordinal=number.is_ordinal or mark.lastgroup == "ordinal",
        currency=number.currency or mark["currency"],
    )

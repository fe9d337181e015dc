"""The values of numbers written in words. text2num and cn2an are imported only for compound ones."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import takewhile

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = dict(zip(f"{_SMALL} {_TENS}".split(), [*range(20), *range(20, 100, 10)], strict=True))
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "1st": 1, "2nd": 2, "3rd": 3, "4th": 4}
SCALE_WORDS = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
SCALES = {
    **SCALE_WORDS,
    **{"dozen": 12, "hundred thousand": 10**5, "hundred million": 10**8, "trillion": 10**12},
    **{"k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9, "t": 10**12},
    **{"百": 100, "千": 10**3, "万": 10**4, "百万": 10**6, "千万": 10**7, "亿": 10**8, "万亿": 10**12},
}
_HAN_DIGITS = {digit: at for at, digit in enumerate("零一二三四五六七八九十")} | {"两": 2}
_DIGIT = "[一二两三四五六七八九]"
# A pattern for 三十五, 一万五, 1.5万 and 1亿2000万. The 千 of 千克 (kilogram) is part of the unit.
CHINESE_NUMERAL = (
    rf"(?:{_DIGIT}|(?=十)|\d+(?:\.\d+)?(?=[百千万亿]))"
    rf"(?:(?:[十百万亿]|千(?![克米瓦]))+(?:零?{_DIGIT}|零(?=十)|(?<!十)\d+)?)*"
)
_MOST_WORDS = 24


def english_numeral(words: Sequence[str], after_between: bool = False) -> tuple[Decimal, int] | None:
    """The number that these lower-case words start with, and how many of them it takes.

    `["twenty", "five", "orders"]` gives `(25, 2)`. After "between", an "and" may end the number.
    """
    run = list(takewhile(_is_numeral_word, words[1:_MOST_WORDS]))
    first = "one" if words[0] == "a" and run and run[0] in SCALE_WORDS else words[0]
    if first not in CARDINALS and first != "hundred":
        return None
    run.insert(0, first)
    if after_between and run.count("and") == 1:
        run = run[: run.index("and")]
    for length in range(len(run), 1, -1):
        # "One hundred and two hundred" does not start with 102.
        is_cut_short = "and" in run[:length] and length < len(run) and run[length] in SCALE_WORDS
        if not is_cut_short and (value := _english_value(run[:length])) is not None:
            return value, length
    return Decimal(CARDINALS.get(first, 100)), 1


def _is_numeral_word(word: str) -> bool:
    return word in CARDINALS or word in SCALE_WORDS or word in ("and", "point")


def _english_value(words: list[str]) -> Decimal | None:
    if any(word == "and" and words[at - 1] not in SCALE_WORDS for at, word in enumerate(words)):
        return None
    from text_to_num import alpha2digit, text2num

    if "point" in words:
        scale = SCALE_WORDS.get(words[-1], 1)
        digits = alpha2digit(" ".join(words[:-1] if scale > 1 else words), "en", 0)
        return Decimal(digits) * scale if re.fullmatch(r"\d+\.\d+", digits) else None
    with suppress(ValueError):
        return Decimal(text2num(" ".join(words), "en"))
    return None


def chinese_numeral(text: str) -> Decimal | None:
    """The value of 三十五, 一万五 or 1亿2000万. None if it is not one number, as 两三 ("two or three") is not."""
    if text in _HAN_DIGITS:
        return Decimal(_HAN_DIGITS[text])
    if (plain := re.fullmatch(r"(\d+(?:\.\d+)?)?(\D*)", text)) and (plain[2] in SCALES or not plain[2]):
        return Decimal(plain[1] or 1) * SCALES.get(plain[2], 1)
    if not re.fullmatch(CHINESE_NUMERAL, text):
        return None
    from cn2an import cn2an

    # cn2an supplies the unit that speech drops after 百, 千 and 万, but not after 亿.
    spelt = re.sub(rf"(?<=亿)({_DIGIT}|\d)$", r"\1千万", text)
    with suppress(ValueError, KeyError):
        return Decimal(str(cn2an(spelt, "smart")))
    return None

"""Finds the quantities that prose states, each with its rounding: about $1.2M, over 12%, 3.5万, two thirds."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from askproof.text.numerals import CARDINALS, SCALE_WORDS, SCALES, chinese_numeral, english_numeral

Kind = Literal["plain", "percent", "points", "times"]

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_MULTIPLES = {"twice": 2, "double": 2, "triple": 3, "quadruple": 4, "翻倍": 2, "翻番": 2, "翻了一番": 2}
_HAN = "[一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]*"
# What a stored number may have to be divided by, to be said in this unit.
_UNITS = {
    r"sec|秒": (1e3,),
    r"min|分钟": (60, 6e4, 1 / 60),
    r"h(?:ou)?rs?\b|个?小时": (60, 3600, 3.6e6, 1 / 24),
    r"days?\b|天": (24, 1440, 86_400, 8.64e7),
    r"weeks?\b": (7,),
    r"months?\b": (30.44,),
    r"years?\b": (12, 365.25),
    r"ki?b\b": (1e3, 2**10),
    r"mi?b\b|megabyte": (1e6, 2**20),
    r"gi?b\b|gigabyte": (1e9, 2**30),
    r"km\b|kilo|kg\b|tonnes?\b|公里|千克|公斤|吨": (1e3,),
    r"(?:us |short |metric )?tons?\b": (1e3, 2000, 2240),
    r"[mgt]wh\b": (1e3, 1e6),
    r"miles?\b": (1.609344, 1609.344),
    r"inch(?:es)?\b": (2.54, 25.4),
    r"cents?\b|pence\b|¢": (0.01,),
}
_UNIT = re.compile(r"\s*(?:" + "|".join(f"({unit})" for unit in _UNITS) + ")", re.I)
_WORD = "|".join([*CARDINALS, *SCALE_WORDS])
_SPELT = re.compile(rf"\b(?:a|{'|'.join(CARDINALS)})\b(?:[ -](?:{_WORD}|and|point)\b)*", re.I)
_NUMBER = re.compile(
    rf"""(?:(?<![A-Za-z\d)%/.+-])(?P<sign>[-+])(?=[$€£¥]?\d))?(?:[$€£¥]\ ?(?P<inner>-)?)?
    (?: (?P<compound>\d+[亿万](?:\d+[万千])+(?:\d+(?![\d.]))?|\d+[亿万]\d+(?![\d.,%年月日]))
      | (?:(?<![A-Za-z\d.])|(?<=USD|EUR|GBP|RMB|CNY))
        (?P<digits>(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?|(?<![^\s($])\.\d+)(?P<power>e[-+]?\d{{1,3}})?
        (?!\d|st\b|nd\b|rd\b|th\b)
      | (?<![第这那哪每上下零一二两三四五六七八九十百千万亿])(?!一[^十百千万亿])(?P<han>(?>{_HAN}))
        (?:(?=[个位名家笔种款条件人次元倍单类项天年大])|(?<=[万亿])|(?<=[百千万亿].)|(?<=[万亿]..))
    )
    (?P<more>[多余])?
    (?:\s?(?P<scale>(?:hundred\ (?:thousand|million)|thousand|million|billion|trillion
        |hundred|dozen|mm|mn|bn|(?<!\s)[kmbt]|(?-i:[KMB]))(?![a-z])
        |万亿|[百千]万|[万亿]|千(?![克米瓦])))?
    (?:\s*(?:(?P<points>-?(?:percentage[ -])?(?:points?|pts?)\b|pp\b|个百分点)|(?P<percent>%|per\ ?cent\b)
        |(?P<times>[x×](?![a-z\d])|times\b|-?fold\b|倍)))?""",
    re.I | re.X,
)
_FEW = "two|three|four|five|six|seven|eight|nine|ten"
_FRACTION = re.compile(
    r"(?<!first )(?<!last )(?<!next )(?<!past )(?<!all )(?<!the )(?<!other )"
    r"\b(?P<count>a|one|two|three|four)[ -](?P<part>third|quarter|fifth|tenth)s?\b(?= of| more| less| the| as"
    r"| are| were| is| was| higher| lower|[,.)])"
    r"|(?<!first )(?<!second )(?<!latter )(?<!last )(?<!back )\b(?P<half>half)\b(?![ -](?:year|a "
    r"|an |hour|time|day))|(?P<han_half>一半|过半)"
    rf"|(?P<whole>{_HAN}|百)分之(?P<share>{_HAN}|\d+(?:\.\d+)?)|(?P<tenths>[一二两三四五六七八九])成(?![本交功员为])"
    rf"|(?<![\d.,])\b(?:1|one|(?P<few>[2-9]|{_FEW})(?= in \w+\b(?![.,]\d)| out of (?:every|ten)))"
    rf"(?:(?<=one) [a-z]+)? (?:in|out of)(?: every)? (?P<odds>[2-9]|[1-9]\d\d?|{_FEW})\b(?![.,]\d|%)"
    rf"|(?P<multiple>\b(?:{_FEW})fold\b|\b(?:twice|double|triple|quadruple)(?=[ds]?\b(?!-))|翻倍|翻番|翻了一番)",
    re.I,
)
_ABOUT = re.compile(
    r"(?:about|around|roughly|approx\w*\.?|nearly|almost|close to|near|some|circa"
    r"|just (?:over|under|above|below)|[~≈约近]|大概)[为是有占了达到\s*]*$",
    re.I,
)
_ABOUT_AFTER = re.compile(r"\s*[元个件笔单人]?(?:左右|上下|or so)")
_ABOVE = re.compile(
    r"(?:\bover|above|(?:more|greater|higher) than|at least|exceed\w*|upwards of|topp\w+|surpass\w+|north of"
    r"|\b(?:pass|cross)(?:ed|ing)"
    r"|no (?:less|fewer) than|[>≥逾超]|超过|高于|大于|多于|突破|至少|不低于|不少于)[了\s]*$",
    re.I,
)
_BELOW = re.compile(
    r"(?:under|below|(?:less|fewer|lower) than|at most|(?:shy|short) of|no more than|within"
    r"|[<≤]|低于|小于|少于|不足|不到|不超过)\s*$",
    re.I,
)
_HEADING_UNIT = re.compile(
    r"%|\b(?:thousand|million|billion|trillion|bn|mn)(?=s?\b)"
    r"|(?<=[$€£¥( ])[KkMBT](?=[)$]|\s*$)|(?<=\()[百千]?万|亿",
    re.I,
)
_RANGE = re.compile(r"\s?[–-]\s?| to | and |[~至到]")
_MOST_ROUNDING = 0.08


@dataclass(frozen=True, slots=True)
class Quantity:
    """A stated number. `slack` is the error that its rounding allows. `bound` is 1 in "over 5" and -1 in "under 5"."""

    start: int
    end: int
    value: float
    slack: float
    kind: Kind = "plain"
    bound: int = 0
    signed: bool = False
    scale: float = 1
    divisors: tuple[float, ...] = ()
    is_range_end: bool = False

    @property
    def is_whole(self) -> bool:
        return self.kind in ("plain", "times") and self.value.is_integer() and self.scale == 1

    @property
    def reach(self) -> tuple[float, float]:
        """No value of a size outside these two fits."""
        size, units = abs(self.value), (1, *self.divisors)
        margin = (size if self.bound else self.slack * 1.01) + size * 1e-9
        return (size - margin) * min(units), (size + margin) * max(units)

    def fits(self, value: float) -> bool:
        """Whether this is a fair way to say `value`. An unsigned number gives only the size."""
        said, value = (self.value, value) if self.signed else (self.value, abs(value))
        if self.bound:
            sizes = (value / divisor for divisor in (1, *self.divisors))
            # In "$900 over 4,512 hours", so fine a figure is no bound, and may be rounded up.
            short = self.slack if abs(said) >= 2_000 * self.slack and said % 10 else abs(said) * 1e-9
            # Nobody says "within 76 hours" of 39.
            far = (
                1.12
                if self.kind != "times"
                and said > 12
                and said % 5
                and self.slack <= 0.5
                and said % 12
                and said % 7
                else 2
            )
            return any(
                (size - said) * self.bound >= -short and said / far <= size <= said * far for size in sizes
            )
        slack = self.slack + abs(said) * 1e-14
        return any(abs(value / divisor - said) <= slack * (1 + 1e-9) for divisor in (1, *self.divisors))


def find_quantities(text: str) -> list[Quantity]:
    fractions = list(_fractions(text))
    taken = {at for one in fractions for at in range(one.start, one.end)}
    text = _SPELT.sub(_as_digits, text)
    matches = (found for found in _NUMBER.finditer(text) if found.start() not in taken)
    plain = filter(None, (_number(text, found) for found in matches))
    numbers = sorted([*fractions, *plain], key=lambda one: one.start)
    for at, (first, last) in enumerate(pairwise(numbers.copy())):
        numbers[at : at + 2] = (
            _as_range(text, numbers[at], last) if first.end <= last.start else (first, last)
        )
    return numbers


def _as_range(text: str, first: Quantity, last: Quantity) -> tuple[Quantity, Quantity]:
    """In "$11–12K" and "from 20 to 25%", the first number has the unit of the last."""
    link = _RANGE.fullmatch(text, first.end, last.start)
    between = text[: first.start].lower().rstrip("$€£¥ ").endswith(("between", "between about"))
    if not link or (link[0] == " and " and not between):
        return first, last
    is_year = re.fullmatch(r"(?:19|20)\d\d", text[first.start : first.end])
    bare = first.kind == "plain" and first.scale == 1 and not first.divisors and not is_year
    if bare and last.value and 0.1 <= abs(first.value * last.scale / last.value) <= 10:
        first = replace(
            last, start=first.start, end=first.end, value=first.value * last.scale, signed=first.signed
        )
    is_move = link[0] == " to " and not (
        bare and last.kind != "plain" and "from" not in text[: first.start][-12:]
    )
    if is_move or first.kind != last.kind or first.value >= last.value:
        return first, last
    return replace(first, is_range_end=True), replace(last, is_range_end=True)


def in_units(number: Quantity, heading: str) -> Quantity:
    """Under a heading such as "Revenue ($K)" or "Share (%)"."""
    found = _HEADING_UNIT.search(heading)
    if not found or number.scale != 1 or number.kind != "plain":
        return number
    if found[0] == "%":
        return replace(number, kind="percent")
    scale = SCALES[found[0].lower()]
    # "(t)" and "(m)" may as well be tonnes and metres.
    is_unit = found[0] in ("t", "m") and not re.search("[$€£¥]", heading)
    divisors = (*number.divisors, *[1 / scale] * is_unit)
    return replace(
        number, value=number.value * scale, slack=number.slack * scale, scale=scale, divisors=divisors
    )


def _as_digits(run: re.Match[str]) -> str:
    """Rewrites number words as digits, padded with zeros so that every span stays where it was."""
    spans = [one.span() for one in re.finditer(r"\w+", run[0])]
    words = [run[0][start:end].lower() for start, end in spans]
    after_between = run.string[max(0, run.start() - 8) : run.start()].lower() == "between "
    text, at = run[0], 0
    while at < len(words):
        value, length = english_numeral(words[at : at + 24], after_between and not at) or (None, 1)
        start, at = at, at + length
        if length == 1 and words[start] in ("a", "one", "zero", "hundred"):
            # Alone, these are seldom figures: "one of the largest".
            is_percent = run.string.startswith(" percent", run.start() + spans[start][1])
            value = Decimal(1) if is_percent and words[start] in ("a", "one") else None
        if value is None:
            continue
        # A last scale word stays, as it sets the rounding: "two million" allows more than 2,000,000 does.
        scales = [word for word in words[start:at] if word in SCALE_WORDS]
        if (kept := " ".join(scales)) in SCALES and words[at - len(scales) : at] == scales:
            value, length = value / SCALES[kept], length - len(scales)
        first, last = spans[start][0], spans[start + length - 1][1]
        text = text[:first] + f"{value.normalize():f}".zfill(last - first) + text[last:]
    return text


def _number(text: str, found: re.Match[str]) -> Quantity | None:
    if (size := _size(found)) is None:
        return None
    # Only of money is "mm" a million.
    is_length = found["scale"] == "mm" and not re.search("[$€£¥]", found[0])
    scale = SCALES[found["scale"].lower()] if found["scale"] and not is_length else 1
    value, step = size
    before, after = text[max(0, found.start() - 24) : found.start()], text[found.end() : found.end() + 12]
    if value and (_ABOUT.search(before) or _ABOUT_AFTER.match(after)):
        # "About 775" is to the nearest five.
        units = round(value / step) if step and math.isfinite(value / step) else 0
        place = 5 * step if units > 100 and units % 10 == 5 else _last_place(value)
        step = max(step, min(place, 2 * _MOST_ROUNDING * value))
    elif value >= 10_000 and value % 100 == 0 and step == 1:
        step = min(_last_place(value), max(1000, value / 100))
    sign = found["sign"] or found["inner"]
    kind: Kind = next((one for one in ("points", "percent", "times") if found[one]), "plain")
    if kind == "points" and value * scale > 100 and "percentage" not in found[0]:
        # So many points are a score or a balance, and no gap between rates.
        kind = "plain"
    unit = _UNIT.match(after)
    return Quantity(
        found.start(),
        found.end(),
        (-value if sign == "-" else value) * scale,
        step * scale / 2,
        kind,
        1 if found["more"] else _bound(before, after),
        bool(sign),
        scale,
        list(_UNITS.values())[unit.lastindex - 1] if unit and unit.lastindex else (),
    )


def _size(found: re.Match[str]) -> tuple[float, float] | None:
    """The number before its scale, and the place of its last digit."""
    if found["digits"]:
        power = float("1" + (found["power"] or ""))
        value = float(found["digits"].replace(",", "") + (found["power"] or ""))
        return value, power * 10.0 ** -len(found["digits"].partition(".")[2])
    text = found["compound"] or found["han"]
    if (exact := chinese_numeral(text)) is None:
        return None
    # The last digit of 一万五 counts thousands.
    return float(exact), SCALES.get(text[-1]) or SCALES.get(text[-2:-1], 10) / 10 if text[-1] != "十" else 1


def _last_place(value: float) -> float:
    return (
        float(10.0 ** int(Decimal(repr(value)).normalize().as_tuple().exponent))
        if math.isfinite(value)
        else 0
    )


def _bound(before: str, after: str) -> int:
    above, below = _ABOVE.search(before), _BELOW.search(before)
    if above and below:
        return 1 if above.start() < below.start() else -1
    if above or re.match(r"\+(?!\d)| or more|[元个件笔]?以上|多(?![于了出])", after):
        return 1
    return -1 if below or re.match(r" or (?:less|fewer)|[元个件笔]?以[下内]", after) else 0


def _fractions(text: str) -> Iterator[Quantity]:
    for found in _FRACTION.finditer(text):
        bound = 1 if found[0] == "过半" else _bound(text[max(0, found.start() - 24) : found.start()], "")
        if found["multiple"]:
            word = found["multiple"].lower()
            value = float(_MULTIPLES.get(word) or CARDINALS[word.removesuffix("fold")])
            yield Quantity(found.start(), found.end(), value, value / 8, "times", bound)
            continue
        if found["part"]:
            value = 100 * CARDINALS.get(found["count"].lower(), 1) / _PARTS[found["part"].lower()]
        elif found["odds"]:
            few, odds = (
                CARDINALS.get(one.lower()) or int(one) for one in (found["few"] or "1", found["odds"])
            )
            if few >= odds:
                continue
            value = 100 * few / odds
        elif found["whole"]:
            share, whole = chinese_numeral(found["share"]), chinese_numeral(found["whole"])
            if share is None or not whole:
                continue
            value = float(100 * share / whole)
        else:
            value = 10 * float(chinese_numeral(found["tenths"]) or 0) if found["tenths"] else 50.0
        slack = 0.5 if found["whole"] == "百" else min(5, value / 6)
        yield Quantity(found.start(), found.end(), value, slack, "percent", bound)

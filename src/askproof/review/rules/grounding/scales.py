"""Figures that are said at another scale than they are stored at: "$35 million" of a column in thousands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from askproof.catalog.facts.scales import scale_of
from askproof.review.rules.grounding.candidates import cell_candidates
from askproof.review.rules.grounding.prose import Prose
from askproof.review.rules.grounding.table import ResultTable
from askproof.spec.display import WORTH, row_scale, show
from askproof.text.labels import spoken
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity

_STORED_UNITS = (
    (r"thousands?\b|\b000s|(?<= )k$", 1e3),
    (r"millions?\b|(?<= )(?:mn?|musd)$", 1e6),
    (r"billions?\b|(?<= )bn?$", 1e9),
    (r"\b(?:cents|pence)\b", 0.01),
)
_LARGE_SCALES = {1e6: "millions", 1e9: "billions", 1e12: "trillions"}
# Tables of these are often kept in millions or billions, and do not say so.
_LARGE_FIGURES = Cue(
    r"gdp|revenues?|sales|turnover|profits?|income|earnings|worth|wealth|cap|capitali[sz]ation|valuation|assets|debt|budget"
    r"|funding|gross|box office|exports?|imports?|spending|expenditure|population"
)
_PER_ITEM = Cue("per|capita|price|rate|ratio|share|margin|growth|pct|percent|count|rank")
_SIGN = r"(?:[$€£¥₹]|\b(?:usd|eur|gbp) ?)"
_IN_WORDS = r"(?:thousands|[mb]illions|cents|pence)\b"
# A scale that is given apart from its figures: "($000)", "£m", "in thousands".
_STATED_SCALE = re.compile(
    rf"(?:{_SIGN}['’]?|(?<![\w.,])['’]?)000s?\b(?![.,]\d)|(?<!\d){_SIGN}(?:k|m[mn]?|bn)\b"
    rf"|(?:\b(?:in|are|as) |_|\()(?:(?:us)?{_SIGN} ?)?(?:{_IN_WORDS}|(?:thousand|[mb]illion)\b)",
    re.I,
)
_ASKED_SCALE = re.compile(rf"\bin {_IN_WORDS}", re.I)
_CENT = 0.01
_MONEY = re.compile(r"[-+]?[$€£¥]")
_THRESHOLD = re.compile(r"(?i)(?:[<>]=?|\bbetween|\band|'value':) ?(-?\d+(?:\.\d+)?)")


def _known_scales(tables: Sequence[ResultTable]) -> set[float]:
    scales = (one for table in tables for one in table.scales.values())
    return {float(WORTH[word]) for one in scales for word in ([one] if isinstance(one, str) else one) if word}


def in_stated_scales(prose: Prose, tables: Sequence[ResultTable], question: str) -> None:
    """Lets a figure be the stored number of a scaled column, where the answer gives the scale apart from it."""
    if not (known := _known_scales(tables)):
        return
    marks = [(found, scale_of(found[0])[0]) for found in _STATED_SCALE.finditer(prose.text)]
    asked = {scale_of(found[0])[0] for found in _ASKED_SCALE.finditer(question)}
    is_all_cents = _CENT in known and all(
        at in table.scales or at in table.counts for table in tables for at in table.measures
    )
    ends = {one.end for sentence in prose.sentences for one in sentence.numbers}
    for sentence in prose.sentences:
        # In "140,411 ($000)" it is given for that sentence only.
        stated = {
            scale
            for found, scale in marks
            if sentence.start <= found.start() < sentence.end
            or len(prose.text[: found.start()].rstrip(" (")) not in ends
        }
        numbers = []
        for number in sentence.numbers:
            if not number.value and any(found.start() < number.end <= found.end() for found, _ in marks):
                continue
            if is_all_cents and number.divisors == (_CENT,):
                # These columns hold dollars here, so "14.99 cents" must not stand for a cell of 14.99.
                number = replace(number, value=number.value * _CENT, slack=number.slack * _CENT, divisors=())
            elif number.kind == "plain" and number.scale == 1:
                # "$140,411" reads as dollars, whatever was asked for, and is never cents.
                scales = stated - {_CENT} if _MONEY.match(prose.text, number.start) else stated | asked
                number = replace(number, divisors=(*number.divisors, *known & scales))
            numbers.append(number)
        sentence.numbers = numbers


def thresholds(asked: str, tables: Sequence[ResultTable]) -> Iterator[float]:
    """A request compares with stored numbers, so its `> 500` may be said as "over $500 thousand"."""
    for scale in _known_scales(tables):
        yield from (float(found[1]) * scale for found in _THRESHOLD.finditer(asked))


def lost_scale(number: Quantity, text: str, tables: Sequence[ResultTable]) -> str | None:
    """The problem with a figure that is a scaled column's stored number. A rough one may be so by chance."""
    is_telling = abs(number.value) >= 200 * number.slack or _MONEY.match(text, number.start)
    if number.kind != "plain" or number.bound or not is_telling or _cells(number, tables):
        return None
    bare = replace(number, divisors=())
    for table in tables:
        for column, scale in table.scales.items():
            for row, value in table.numbers(column, table.everything).items():
                if (word := row_scale(scale, row)) and bare.fits(stored := value / float(WORTH[word])):
                    said, cell = text[number.start : number.end].strip(), show(round(stored, 9))
                    return f"{said} leaves out a scale: the {table.names[column]} is {cell} {word}."
    return None


def in_stored_units(prose: Prose, tables: Sequence[ResultTable], told: str) -> None:
    """Lets each figure stand for a number that is stored, or stated, in thousands, millions or cents."""
    # A column whose scale is known is in whole units already.
    names = [
        "" if at in table.scales else table.names[at].replace("_", " ")
        for table in tables
        for at in table.measures
    ]
    for pattern, unit in _STORED_UNITS:
        named = [bool(re.search(pattern, name, re.I)) for name in names]
        if not any(named) and (unit in _known_scales(tables) or (names and not any(names))):
            continue
        stated = re.search(rf"(?:\b(?:in|are|as) |\()(?:[^\s\d]+ )?(?:{pattern})", prose.text, re.I)
        if not (any(named) or stated or re.search(rf"\b(?:in) (?:{pattern})", told, re.I)):
            continue
        for sentence in prose.sentences:
            sentence.numbers = [_in_unit(one, unit, all(named), bool(stated)) for one in sentence.numbers]


def _in_unit(number: Quantity, unit: float, is_stored_so: bool, is_stated: bool) -> Quantity:
    if number.kind != "plain":
        return number
    if is_stored_so and number.scale > 1 and unit > 1:
        # "$35 million" is not 35,000,000 thousands.
        return replace(number, value=number.value / unit, slack=number.slack / unit)
    return replace(number, divisors=(*number.divisors, 1 / unit, *[unit] * is_stated))


def assumed_scale(prose: Prose, tables: Sequence[ResultTable]) -> Iterator[str]:
    """Takes "$20.96B" for a revenue of 20.96, and says so. All such figures of an answer must have one scale."""
    found: dict[float, dict[str, None]] = {}
    for number in (one for sentence in prose.sentences for one in sentence.numbers):
        if number.kind != "plain" or number.scale == 1 or number.divisors or _cells(number, tables):
            continue
        bare = replace(number, value=number.value / number.scale, slack=number.slack / number.scale)
        for table, column in _cells(bare, tables) if 1 <= abs(bare.value) < 1_000 else ():
            name = table.said(column)
            is_stated = column in table.scales or any(
                re.search(pattern, name) for pattern, _ in _STORED_UNITS
            )
            if _LARGE_FIGURES.search(name) and not _PER_ITEM.search(name) and not is_stated:
                found.setdefault(number.scale, {})[spoken(table.names[column])] = None
    if len(found) == 1 and (scale := next(iter(found))) in _LARGE_SCALES:
        for sentence in prose.sentences:
            sentence.numbers = [
                _in_unit(one, scale, is_stored_so=False, is_stated=False) if one.scale == scale else one
                for one in sentence.numbers
            ]
        names = " and ".join(found[scale])
        yield f"The answer takes {names} to be in {_LARGE_SCALES[scale]}, which the data does not say."


def _cells(number: Quantity, tables: Sequence[ResultTable]) -> list[tuple[ResultTable, int]]:
    facts = (one for table in tables for one in cell_candidates(number, table, table.everything))
    return [(one.cells[0].table, one.cells[0].column) for one in islice(facts, 8)]

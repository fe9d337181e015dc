"""Figures that are said at another scale than they are stored at: "$35 million" of a column in thousands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from askproof.review.rules.grounding.candidates import cell_candidates
from askproof.review.rules.grounding.prose import Prose
from askproof.review.rules.grounding.table import ResultTable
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


def in_stored_units(prose: Prose, tables: Sequence[ResultTable], told: str) -> None:
    """Lets each figure stand for a number that is stored, or stated, in thousands, millions or cents."""
    names = [" ".join(table.names[at].split("_")) for table in tables for at in table.measures]
    for pattern, unit in _STORED_UNITS:
        named = [bool(re.search(pattern, name, re.I)) for name in names]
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
            is_stated = any(re.search(pattern, name) for pattern, _ in _STORED_UNITS)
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

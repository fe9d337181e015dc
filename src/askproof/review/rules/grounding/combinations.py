"""What figures give when they are scaled, added, subtracted or divided, with no word to say which."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate, Cells, agrees, differences, ratios
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.wording import fitting_ways
from askproof.spec.outcome import Derivation
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity

_CALENDAR = (
    (Cue(r"annual\w*|year\w*|arr|run[ -]rate"), (12, 4, 52, 365, 1 / 12)),
    (Cue(r"month\w*|mrr"), (1 / 12, 1 / 3, 1 / 6, 30)),
    (Cue(r"quarter\w*"), (1 / 4, 3)),
    (Cue(r"week\w*"), (1 / 52, 7)),
    (Cue(r"day|daily"), (1 / 365, 1 / 366, 1 / 7, 1 / 28, 1 / 29, 1 / 30, 1 / 31, 1 / 90, 1 / 91, 1 / 92)),
    (Cue(r"hour\w*|\w+/h|mph|kph"), (1 / 24, 1 / 2080, 60)),
)
_ONE_PERIOD = re.compile(r"\b(?:last|this|that|previous|next|\w+est) (?:year|quarter|month|week|day)\b")
_STATISTIC = Cue(r"max\w*|^min|minimum|median|\w+est")
_EXPLAINED = Cue(r"explain\w*|varia\w+")
_PER = Cue("per|every|cpm")
# What a quotient may be given for: each, a hundred, a thousand and so on.
PER_UNITS = (1, 100, 1e3, 1e4, 1e5, 1e6)


def as_kind(number: Quantity, one: Candidate) -> Iterator[Candidate]:
    """A value in the figure's terms. Only a quotient, or what comes of a column of rates, can be a percentage."""
    if number.kind != "percent" or one.how in ("share", "change"):
        yield one
    elif one.how == "ratio":
        yield replace(one, value=one.value * 100)
    elif _is_rate(one):
        yield from (one, replace(one, value=one.value * 100))


def _is_rate(one: Candidate) -> bool:
    if one.how == "share" or not one.cells:
        return True
    table, column = one.cells[0].table, one.cells[0].column
    return bool(cues.RATE.search(table.names[column])) or (
        abs(one.value) < 1 and table.may_be_percent(column)
    )


def time_factors(text: str) -> list[float]:
    """What an amount may be multiplied by, to be given for a span of time that the text names."""
    text = _ONE_PERIOD.sub(" ", text)
    return [factor for cue, many in _CALENDAR if cue.search(text) for factor in many]


def scaled(number: Quantity, sentence: Sentence, values: Sequence[Candidate]) -> Iterator[Candidate]:
    """A value itself, what it leaves of 100%, or what it comes to over another span of time."""
    factors = time_factors(sentence.text)
    for one in values:
        if one.how != "cell":
            yield from as_kind(number, one)
        if number.kind == "percent" and 0 < one.value < 100 and one.how != "change" and _is_rate(one):
            yield Candidate(100 - one.value, "share", one.cells)
        if number.kind == "percent" and one.cells and one.how in ("cell", "total", "difference"):
            table, column = one.cells[0].table, one.cells[0].column
            if column in table.amounts and (total := table.total(column, table.everything)):
                yield Candidate(
                    100 * one.value / total, "share", (*one.cells, Cells(table, column, table.everything))
                )
        if number.kind == "percent" and abs(one.value) < 1 and _EXPLAINED.search(sentence.text):
            yield Candidate(100 * one.value**2, "share", one.cells)
        if number.kind == "plain":
            how: Derivation = "difference" if one.how == "difference" else "ratio"
            yield from (Candidate(one.value * factor, how, one.cells) for factor in factors)
            if sentence.words.startswith("°", number.end):
                yield from (
                    Candidate(value, how, one.cells)
                    for value in (one.value * 1.8 + 32, (one.value - 32) / 1.8)
                )


def combined(number: Quantity, sentence: Sentence, cited: Sequence[Candidate]) -> Iterator[Candidate]:
    """Sums, gaps, ratios and products of the figures at hand."""
    way = sentence.direction(number)
    for first, second in combinations(cited, 2):
        cells, (low, high) = first.cells + second.cells, sorted((first.value, second.value), key=abs)
        alike, together = _is_alike(first, second), _is_together(first, second)
        if not low or not (alike or together):
            continue
        # A percentage is not added to an amount, nor taken from it.
        is_mixed = (
            number.kind == "plain" and sum(one.how in ("share", "change") for one in (first, second)) == 1
        )
        if not is_mixed and (alike or way or _is_like_amount(first, second)):
            yield from differences(number, sentence, first, second, way)
        if "difference" not in (first.how, second.how):
            yield from ratios(number, sentence, first, second)
        addable = number.kind == "plain" or (
            number.kind == "percent" and _is_rate(first) and _is_rate(second)
        )
        is_statistic = number.kind == "plain" and _STATISTIC.search(
            " ".join(one.table.names[one.column] for one in cells)
        )
        if addable and not is_statistic and not is_mixed and (alike or _is_like_amount(first, second)):
            yield Candidate(low + high, "total", cells)
        hows = {first.how, second.how}
        if (
            number.kind == "percent"
            and hows.isdisjoint(("share", "change"))
            and (together or hows != {"cell"})
        ):
            yield from (Candidate(100 * one, "share", cells) for one in (low / high, high / low))
        if number.kind == "plain" and (together or _PER.search(sentence.text)):
            yield from (Candidate(one, "ratio", cells) for one in (high / low, low / high, low * high))
            if 0 < low < 100:
                yield Candidate(low * high / 100, "share", cells)
            if _PER.search(sentence.text):
                yield from (Candidate(many * low / high, "ratio", cells) for many in PER_UNITS[1:])
    for first in cited[:2] if number.kind in ("plain", "percent") else ():
        same = [one for one in cited if _is_alike(first, one) and one.how == first.how]
        if number.kind == "plain" or _is_rate(first):
            yield from (_sum(same[:size]) for size in range(3, len(same) + 1))


def _is_alike(first: Candidate, second: Candidate) -> bool:
    """Whether both are of one column. Those of different results, or of the question, may be."""
    return not first.shares_table(second) or first.cells[0].column == second.cells[0].column


def _is_like_amount(first: Candidate, second: Candidate) -> bool:
    """Whether two columns may be added or subtracted. A count and a price differ in form, and mostly in size."""
    low, high = sorted((abs(first.value), abs(second.value)))
    return high < 20 * low or float(low).is_integer() == float(high).is_integer()


def _is_together(first: Candidate, second: Candidate) -> bool:
    """Whether both are of the same rows."""
    return not first.shares_table(second) or first.cells[0].rows == second.cells[0].rows


def _sum(parts: Sequence[Candidate]) -> Candidate:
    return Candidate(sum(one.value for one in parts), "total", tuple(c for one in parts for c in one.cells))


def from_neighbours(number: Quantity, sentence: Sentence, cited: Sequence[Candidate]) -> Candidate | None:
    """What the two or three figures beside it give. They are too few to match by chance."""
    ways, way = fitting_ways(number, sentence), sentence.direction(number)
    found = [one for one in combined(number, sentence, cited) if one.how in ways]
    for gap in cited[:1] if number.kind == "percent" and sentence.lead_in(number.start).endswith("(") else ():
        if gap.how == "difference" and len(gap.cells) == 2:
            # "By 45,000 (9%)"
            first, second = (
                Candidate(one.table.total(one.column, one.rows), "cell", (one,)) for one in gap.cells
            )
            later = gap.move and (1 if gap.move[1] > gap.move[0] else -1)
            found += differences(number, sentence, first, second, later or way)
    return next((one for one in found if is_close(number, one.value) and agrees(one, way)), None)


def is_close(number: Quantity, value: float) -> bool:
    """A bound is taken as a rounding here, as in "just over 40%"."""
    return number.fits(value) and (not number.bound or 0.85 <= abs(value / number.value) <= 1.15)

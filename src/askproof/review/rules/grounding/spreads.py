"""Figures that bound several rows at once: "$920–945K", "between 4% and 7% less", "within 0.3 points"."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from askproof.review.rules.grounding.candidates import Candidate, Cells, differences
from askproof.review.rules.grounding.combinations import as_kind
from askproof.review.rules.grounding.lines import Lines
from askproof.review.rules.grounding.name_runs import rows_of
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.table import Rows
from askproof.text.quantities import Quantity

# An end may be rounded outwards, by no more than this part of the range.
_LOOSE = 0.25


def bounded(number: Quantity, sentence: Sentence, values: Lines) -> Candidate | None:
    """The value that a range ends at, or the gap that "within" allows."""
    if number.bound < 0 and sentence.lead_in(number.start).endswith("within "):
        return next((one for one in _spreads(number, sentence, values) if number.fits(one.value)), None)
    ends = [one for one in sentence.numbers if one.is_range_end]
    if number not in ends or len(ends) % 2:
        return None
    at = ends.index(number)
    low, high = ends[at - at % 2 :][:2]
    loose = _LOOSE * (high.value - low.value)
    for line in _series(number, sentence, values):
        if len(line) > 1:
            least, most = (end(line, key=lambda one: abs(one.value)) for end in (min, max))
            margins = ((abs(least.value) - low.value, low), (high.value - abs(most.value), high))
            if all(
                -end.slack <= margin <= max(min(loose, 10 * (round_slack(end) or end.slack)), end.slack)
                for margin, end in margins
            ):
                return (least, most)[at % 2]
    return None


def round_slack(number: Quantity) -> float:
    """Half the last place that is not zero: 50 for 1,200."""
    digits = f"{abs(number.value):.0f}"
    return (
        min(10.0 ** (len(digits) - len(digits.rstrip("0"))), abs(number.value) / 8) / 2
        if number.is_whole
        else 0
    )


def leeway(number: Quantity) -> float:
    """How far a figure may be out if it was rounded twice (30.746, 30.75, 30.8), or to tens with no word said."""
    return max(number.slack * 1.11, min(round_slack(number), abs(number.value) / 250))


def _scopes(sentence: Sentence, values: Lines) -> Iterator[Rows]:
    """All the rows, those named, those that are not, and those since a named period."""
    table = values.table
    names = sentence.names_in(table)
    named = rows_of(names)
    yield from (table.everything, named, table.everything - named)
    yield from (table.everything - name.rows for name in names[:1])
    line = table.timeline(table.everything)
    for name in (one for one in names if one.column in table.periods):
        yield from (frozenset[int]().union(*line[at:]) for at, rows in enumerate(line) if rows == name.rows)


def _lines(sentence: Sentence, values: Lines) -> Iterator[list[Candidate]]:
    for rows in dict.fromkeys(_scopes(sentence, values)):
        yield from ([one for one in line if one.cells[0].rows <= rows] for line in values.by_row)


def _series(number: Quantity, sentence: Sentence, values: Lines) -> Iterator[list[Candidate]]:
    """Each column or ratio over some rows, its steps from period to period, and the gaps within groups of two."""
    way = sentence.direction(number)
    for line in _lines(sentence, values):
        yield [list(as_kind(number, one))[-1] for one in line if any(as_kind(number, one))]
        if values.table.periods:
            yield _gaps(number, sentence, list(pairwise(line)), way)
    for pairs in values.siblings:
        yield from (_gaps(number, sentence, pairs, one) for one in ([way] if way else [1, -1]))


def _gaps(
    number: Quantity, sentence: Sentence, pairs: Sequence[tuple[Candidate, Candidate]], way: int
) -> list[Candidate]:
    return [gap for pair in pairs for gap in list(differences(number, sentence, *pair, way))[:1]]


def _spreads(number: Quantity, sentence: Sentence, values: Lines) -> Iterator[Candidate]:
    table = values.table
    for line in filter(None, _lines(sentence, values)):
        ends = (end(line, key=lambda one: one.value) for end in (min, max))
        yield from differences(number, sentence, next(ends), next(ends), 0)
    totals = [
        Candidate(table.total(at, table.everything), "total", (Cells(table, at, table.everything),))
        for at in table.amounts[:4]
    ]
    for first, second in combinations(totals, 2):
        yield from differences(number, sentence, first, second, 0)

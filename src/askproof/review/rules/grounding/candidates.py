"""A value that may support a figure, and what two such values give."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.spec.outcome import Derivation
from askproof.text.quantities import Quantity

OF_ANOTHER = re.compile(
    rf"\s*(?:as|the|that|of (?:that|what|last|its|their"
    rf"|the (?:\w+est|top|leader|prior|previous)|(?:the )?(?:{BLANK}|[$€£¥]?\d)))"
)


@dataclass(frozen=True, slots=True)
class Cells:
    """Some rows of one column."""

    table: ResultTable
    column: int
    rows: Rows


@dataclass(frozen=True, slots=True)
class Candidate:
    """A value that could support a figure, how it was derived, and from which cells.

    `move` holds the earlier and the later value, if it is a change over time.
    """

    value: float
    how: Derivation
    cells: tuple[Cells, ...] = ()
    move: tuple[float, float] | None = None

    def is_cell_of(self, table: ResultTable) -> bool:
        return self.how == "cell" and self.cells[0].table is table

    def shares_table(self, other: "Candidate") -> bool:
        return bool(self.cells and other.cells) and self.cells[0].table is other.cells[0].table


def cell_candidates(number: Quantity, table: ResultTable, rows: Rows) -> Iterator[Candidate]:
    """The cells that the number fits. A fraction may be said as a percentage."""
    for column in table.numeric:
        if (number.kind == "percent" and not table.may_be_percent(column)) or (
            number.kind == "times" and column in table.ids
        ):
            continue
        factors = [1.0, 100.0] if number.kind in ("percent", "points") else [1.0]
        if factors[1:] and table.holds_percentages(column):
            factors = [1.0]
        # Some count is likely to be six days, if it may be taken for hours or minutes.
        is_tally = column in table.counts and not cues.DURATION.search(table.said(column))
        said = replace(number, divisors=()) if is_tally and abs(number.value) < 40 * number.slack else number
        values, (low, high) = table.numbers(column, rows), said.reach
        for factor in factors:
            least, most = low / factor, high / factor
            for row, value in [pair for pair in values.items() if least <= abs(pair[1]) <= most]:
                if said.fits(value * factor):
                    yield Candidate(value * factor, "cell", (Cells(table, column, frozenset({row})),))


def between(number: Quantity, sentence: Sentence, first: Candidate, second: Candidate) -> Iterator[Candidate]:
    """The values derived from two others that the sentence's words allow, such as a difference or a ratio."""
    text, way = sentence.text, sentence.direction(number)
    upward = cues.RISE.search(text) or cues.MORE.search(text)
    downward = cues.FALL.search(text) or cues.LESS.search(text)
    compares = (
        way or upward or downward or cues.DIFFERENCE.search(text + sentence.column_header(number.start))
    )
    if compares and not _is_label_figure(number, sentence):
        yield from differences(number, sentence, first, second, way or bool(upward) - bool(downward))
    yield from ratios(number, sentence, first, second)


def differences(
    number: Quantity, sentence: Sentence, first: Candidate, second: Candidate, way: int
) -> Iterator[Candidate]:
    """The gap between two values, as the figure's kind has it. A rise is measured from the lower one."""
    cells, sign = first.cells + second.cells, -1 if number.value < 0 else 1
    low, high = sorted((first.value, second.value), key=abs)
    gap = abs(high - low) * sign
    values: list[tuple[float, Derivation]] = []
    if number.kind in ("plain", "points"):
        values = [(gap * unit, "difference") for unit in ((1, 100) if number.kind == "points" else (1,))]
    elif number.kind == "percent" and low and not _is_part_of(number, sentence):
        if not way and (move := move_between(first, second)):
            # With nothing said, a change is measured from the earlier value.
            way = 1 if abs(move[1]) > abs(move[0]) else -1
        values = [(100 * gap / abs(base), "change") for base, one in ((low, 1), (high, -1)) if way != -one]
    for value, how in values:
        move = move_between(first, second) if number.fits(value) else None
        # +10% cannot be a fall from one period to a later one, and a rise is not a gap between two regions.
        if move and number.signed and (move[1] - move[0]) * sign < 0:
            continue
        if move or not (number.fits(value) and must_be_move(number, sentence, first, second)):
            yield Candidate(value, how, cells, move)


def _is_part_of(number: Quantity, sentence: Sentence) -> bool:
    """ "5% of target" is a share of it, but "within 5% of target" is a gap."""
    is_within = sentence.words.endswith("within ", 0, number.start)
    return not is_within and sentence.words[number.end :].lstrip().startswith("of ")


def must_be_move(number: Quantity, sentence: Sentence, first: Candidate, second: Candidate) -> bool:
    if not first.shares_table(second):
        return False
    ours, theirs = first.cells[0], second.cells[0]
    table = ours.table
    clause = sentence.said_around(number.start)
    if ours.column != theirs.column or ours.rows & theirs.rows or "than" in clause:
        return False
    is_timed = table.periods or table.moment(ours.column, frozenset())
    return bool(
        is_timed and (cues.RISE.search(clause) or cues.FALL.search(clause)) and sentence.direction(number)
    )


def ratios(number: Quantity, sentence: Sentence, first: Candidate, second: Candidate) -> Iterator[Candidate]:
    low, high = sorted((first.value, second.value), key=abs)
    if low and number.kind == "times":
        yield Candidate(high / low, "ratio", first.cells + second.cells)
    if low and number.kind == "percent" and OF_ANOTHER.match(sentence.words, number.end):
        yield Candidate(100 * low / high, "share", first.cells + second.cells)


def move_between(first: Candidate, second: Candidate) -> tuple[float, float] | None:
    """The two values in the order of time, if they are one measure at two moments."""
    if not (first.cells and second.cells):
        return None
    ours, theirs = first.cells[0], second.cells[0]
    table = ours.table
    if table is not theirs.table or not table.is_same_measure(ours.column, theirs.column):
        return None
    before, after = (table.moment(one.column, one.rows) for one in (ours, theirs))
    if (
        not (before and after)
        or before == after
        or (ours.column == theirs.column and ours.rows & theirs.rows)
    ):
        return None
    return (first.value, second.value) if before < after else (second.value, first.value)


def _is_label_figure(number: Quantity, sentence: Sentence) -> bool:
    """In "West (400)", 400 is West's own."""
    before, after = sentence.words[sentence.start : number.start], sentence.words[number.end : sentence.end]
    bracketed = re.search(rf"{BLANK}\s*\(\s*$", before[-8:]) and after.lstrip().startswith(")")
    return bool(bracketed) and number.kind == "plain" and not number.signed


def agrees(fact: Candidate, way: int) -> bool:
    return fact.move is None or (fact.move[1] - fact.move[0]) * way >= 0

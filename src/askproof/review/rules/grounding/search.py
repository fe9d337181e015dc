"""Searches the arithmetic that an analyst does on a result, for a figure whose words name no calculation.

Enough sums and ratios will match any number. So a match counts only if few other values lie near the figure,
given how finely it is stated: 1,537.20 may be sought among thousands of values, and 12% among a dozen.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate, differences
from askproof.review.rules.grounding.combinations import combined, in_parallel, joint_shares, scaled
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.spreads import bounded
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.review.rules.grounding.table_values import TableValues
from askproof.review.rules.grounding.wording import fits_its_words, is_overall
from askproof.spec.outcome import Derivation
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity

# The most likely that a wrong figure may be to pass.
_MAX_CHANCE = 0.2
# The same, where the figure nearly equals the value that belongs in its place.
_MAX_CHANCE_OF_SLIP = 0.015
# A figure rounded by more than this part of itself is not sought among all pairs and subsets of unnamed rows.
_COARSE = 0.04
_CHANGES = Cue(
    r"over|under|by(?! far)|cagr|compound\w*|markup|premium|discount|roi|return|variance|[ymq]o[ymq]"
)
_COMPOUND = Cue(r"cagr|compound\w*")
_USUAL = Cue(r"overall|across|all|\w+wide|wide|blended|around|usual\w*|norm\w*|baseline")
_FOR_EVERY = re.compile(r"(?: [a-z]+){1,3} for every ")


@dataclass(frozen=True, slots=True)
class Subject:
    """The `rows` that a figure is of, all the rows of its `name`, and the `sides` if a sentence names several.

    A sum may reach no further than `limit`. A period sets none, as a sum may run up to it or on from it.
    """

    rows: Rows
    name: Rows
    sides: Rows | None
    limit: Rows | None
    # Its clause speaks of nothing else, so the figure is not one of the whole result.
    is_alone: bool = False


class Search:
    """One answer's search. `cited` are the figures that its prose has already been shown to hold."""

    def __init__(self, tables: Sequence[ResultTable]) -> None:
        self._tables = [TableValues(table) for table in tables if table.rows]

    def find(
        self,
        number: Quantity,
        sentence: Sentence,
        cited: Sequence[Candidate],
        about: Subject | None,
        expected: Sequence[Candidate],
    ) -> Candidate | None:
        """Goes from the likely to the remote, and passes over a step in which a match would mean nothing.

        A value must involve the rows that the sentence is `about`, if that is known. A figure that just
        misses a value that its words led to be `expected` is most likely a slip for it.
        """
        if found := next(filter(None, self._as_it_says(number, sentence)), None):
            return found
        if number.bound:
            # "Over 90 days" would fit nearly anything, in one unit of time or another.
            number = replace(number, divisors=())
        size, near = abs(number.value), set[int]()
        if not 0 < size < math.inf:
            return None
        width = 0.15 if number.bound else max(2 * number.slack / size, 1e-12)
        ways, way = _fitting_ways(number, sentence), sentence.direction(number)
        unsaid = {
            round(abs(one.value), 6)
            for one in expected
            if one.how in ways
            and not any(math.isclose(one.value, other.value, rel_tol=0.02) for other in cited)
        }
        is_slip = len(unsaid) <= 2 and not number.divisors and any(0.65 < one / size < 1.55 for one in unsaid)
        is_slip = is_slip or self._is_beside_cell(number, sentence, cited, about)
        most = _MAX_CHANCE_OF_SLIP if is_slip else _MAX_CHANCE
        is_whole = is_overall(number, sentence)
        for step in self._steps(number, sentence, cited, is_fine=width < _COARSE):
            found, known = None, near.copy()
            for one in step:
                if one.how not in ways or not _is_near(number, one.value):
                    continue
                if not _is_of(one, number, about, is_whole) or not fits_its_words(one, number, sentence):
                    continue
                if not _is_close(number, one.value):
                    near.add(round(math.log(abs(one.value)) / width))
                elif found is None or not agrees(found, way):
                    found = one
            if (len(near) + 0.5) * width / math.log(4) > most and (near or most < _MAX_CHANCE):
                near = known
            elif found:
                return found
        return None

    def _as_it_says(self, number: Quantity, sentence: Sentence) -> Iterator[Candidate | None]:
        """Calculations that the words leave no doubt of, so that a match needs no test of chance."""
        for table in self._tables:
            yield bounded(number, sentence, table)
            if _COMPOUND.search(sentence.said(sentence.clause(number.start))):
                yield from (one for one in table.of_growth(number) if number.fits(one.value))

    def _is_beside_cell(
        self, number: Quantity, sentence: Sentence, cited: Sequence[Candidate], about: Subject | None
    ) -> bool:
        """Whether the subject has a cell of about this size, or with these digits, that the answer has not given."""
        if number.kind != "plain" or sentence.direction(number) or not number.value:
            return False
        given = {one.value for one in cited}
        tables = (one.table for one in self._tables if about or len(one.table.rows) == 1)
        cells = (
            cell
            for table in tables
            for column in table.measures
            for cell in table.numbers(column, about.rows if about else table.everything).values()
        )
        clause = sentence.said(sentence.clause(number.start))
        plural = any(cue.search(clause) for cue in (cues.TOGETHER, cues.REST, cues.TOTAL))
        return not plural and any(
            cell not in given
            and (0.7 < cell / number.value < 1.4 or any(number.fits(cell * by) for by in (0.1, 10)))
            for cell in cells
        )

    def _steps(
        self, number: Quantity, sentence: Sentence, cited: Sequence[Candidate], *, is_fine: bool
    ) -> Iterator[Iterator[Candidate]]:
        wholes = [one for table in self._tables for one in table.wholes]
        if cues.TOGETHER.search(sentence.text):
            yield (one for table in self._tables for one in table.of_runs(number))
        if "margin" in sentence.words.lower():
            yield (one for table in self._tables for one in table.of_margins(number))
        yield in_parallel(number, sentence, cited)
        yield scaled(number, sentence, [*cited, *wholes])
        yield joint_shares(number, sentence, cited[:4])
        yield combined(number, sentence, cited[:4], ())
        yield (one for table in self._tables for one in table.of_row_totals(number))
        if cues.FAULTS.search(sentence.text) or cues.DENIAL.search(sentence.text):
            yield (one for table in self._tables for one in table.of_complements(number))
        yield (one for table in self._tables for one in table.of_rows(number, sentence))
        yield (one for table in self._tables for one in table.of_siblings(number, sentence))
        yield combined(number, sentence, cited, wholes)
        yield (one for table in self._tables for one in table.of_runs(number))
        yield (one for table in self._tables for one in table.of_parts(number))
        yield (one for table in self._tables for one in table.of_pairs(number, sentence, adjacent=True))
        if not is_fine and not sentence.names[1:]:
            return
        yield (one for table in self._tables for one in table.of_pairs(number, sentence, adjacent=False))
        yield (one for table in self._tables for one in table.of_subsets(number))


def _is_of(one: Candidate, number: Quantity, about: Subject | None, is_whole: bool) -> bool:
    """Whether a value is of the rows that are spoken of. Where several are named, a gap is between those."""
    parts = [cells.rows for cells in one.cells if len(cells.rows) < len(cells.table.rows)]
    if about and about.is_alone and one.cells and not parts:
        return False
    if is_whole or not (about and parts):
        return not (is_whole and parts)
    if one.how in ("difference", "change") or number.kind == "times":
        named = about.sides is None or all(rows <= about.sides for rows in parts)
        return named and any(rows <= about.name for rows in parts)
    within = about.limit is None or parts[0] <= about.limit
    return within and not about.rows.isdisjoint(parts[0])


def _fitting_ways(number: Quantity, sentence: Sentence) -> set[Derivation]:
    """The kinds of calculation that the words leave open."""
    text = f"{sentence.text} {sentence.column_header(number.start)}"
    if number.kind == "times" or _FOR_EVERY.match(sentence.words, number.end):
        return {"ratio"}
    if (
        sentence.direction(number)
        or number.kind == "points"
        or cues.GAP_OF.search(sentence.lead_in(number.start))
    ):
        return {"difference", "change"}
    ways: set[Derivation] = {"total", "share", "ratio", "difference"}
    compares = (cues.DIFFERENCE, cues.RISE, cues.FALL, cues.MORE, cues.LESS, _CHANGES)
    clause = f"{sentence.said(sentence.clause(number.start))} {sentence.column_header(number.start)}"
    is_bracketed = sentence.words.endswith("(", 0, number.start)
    if any(cue.search(clause if is_bracketed else text) for cue in compares):
        ways.add("change")
    if (
        cues.AVERAGE.search(text)
        or _USUAL.search(text)
        or (number.kind == "percent" and cues.COMBINED.search(text))
    ):
        ways.add("average")
    return ways


def from_neighbours(number: Quantity, sentence: Sentence, cited: Sequence[Candidate]) -> Candidate | None:
    """What the two or three figures beside it give. They are too few to match by chance."""
    ways, way = _fitting_ways(number, sentence), sentence.direction(number)
    found = [one for one in combined(number, sentence, cited, ()) if one.how in ways]
    for gap in cited[:1] if number.kind == "percent" and sentence.lead_in(number.start).endswith("(") else ():
        if gap.how == "difference" and len(gap.cells) == 2:
            # "By 45,000 (9%)"
            first, second = (
                Candidate(one.table.total(one.column, one.rows), "cell", (one,)) for one in gap.cells
            )
            later = gap.move and (1 if gap.move[1] > gap.move[0] else -1)
            found += differences(number, sentence, first, second, later or way)
    return next((one for one in found if _is_close(number, one.value) and agrees(one, way)), None)


def agrees(fact: Candidate, way: int) -> bool:
    return fact.move is None or (fact.move[1] - fact.move[0]) * way >= 0


def _is_near(number: Quantity, value: float) -> bool:
    return any(0.5 <= abs(value / unit / number.value) <= 2 for unit in (1, *number.divisors) if number.value)


def _is_close(number: Quantity, value: float) -> bool:
    """A bound is taken as a rounding here, as in "just over 40%"."""
    return number.fits(value) and (not number.bound or 0.85 <= abs(value / number.value) <= 1.15)

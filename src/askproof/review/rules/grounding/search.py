"""Searches the arithmetic that an analyst does on a result, for a figure whose words name no calculation.

Enough sums and ratios will match any number. So a match counts only if few other values lie near the figure,
given how finely it is stated: 1,537.20 may be sought among thousands of values, and 12% among a dozen.
"""

import math
import re
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import combinations, pairwise, permutations

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.derivations import Candidate, Cells, differences, ratios
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.spec.outcome import Derivation
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity

# The most likely that a wrong figure may be to pass.
_MAX_CHANCE = 0.2
# The same, where the figure stands in the place of a cell that it nearly equals.
_MAX_CHANCE_BESIDE_CELL = 0.01
_MAX_ROWS = 40
_MAX_COMBINED_ROWS = 9
_MAX_COLUMNS = 6
_CALENDAR = (
    (Cue(r"annual\w*|year\w*|arr|run[ -]rate"), (12, 4, 52, 365, 1 / 12)),
    (Cue(r"month\w*|mrr"), (1 / 12, 1 / 3, 1 / 6, 30)),
    (Cue(r"quarter\w*"), (1 / 4, 3)),
    (Cue(r"week\w*"), (1 / 52, 7)),
    (Cue(r"day|daily"), (1 / 365, 1 / 366, 1 / 7, 1 / 28, 1 / 29, 1 / 30, 1 / 31, 1 / 90, 1 / 91, 1 / 92)),
    (Cue(r"hour\w*"), (1 / 24, 1 / 2080)),
)
_CHANGES = Cue(
    r"over|under|by|within|cagr|compound\w*|markup|premium|discount|roi|return|variance|[ymq]o[ymq]"
)
_USUAL = Cue(
    r"overall|across|all|\w+wide|wide|blended|combined|together|around|usual\w*|norm\w*|baseline|total"
)
_OVERALL = Cue(r"^\W*(?:the )?(?:overall|total is)|in total|altogether|(?:company|firm)-wide|between them")
_PER_MANY = Cue("per|every|cpm")
_COMPOUND = Cue(r"cagr|compound\w*|annual\w*|(?:a|per|each) (?:year|month|quarter)|average")


@dataclass(frozen=True, slots=True)
class Subject:
    """The `rows` that a figure is of, all the rows of its `name`, and the `sides` if a sentence names several."""

    rows: Rows
    name: Rows
    sides: Rows | None


class Search:
    """One answer's search. `cited` are the figures that its prose has already been shown to hold."""

    def __init__(self, tables: Sequence[ResultTable]) -> None:
        self._tables = [_Values(table) for table in tables if table.rows]

    def find(
        self, number: Quantity, sentence: Sentence, cited: Sequence[Candidate], about: Subject | None
    ) -> Candidate | None:
        """Goes from the likely to the remote, while a match can still mean something.

        A value must involve the rows that the sentence is `about`, if that is known.
        """
        size, near = abs(number.value), set[int]()
        if not 0 < size < math.inf:
            return None
        width = 0.15 if number.bound else max(2 * number.slack / size, 1e-12)
        ways, way = _fitting_ways(number, sentence), sentence.direction(number)
        most = (
            _MAX_CHANCE_BESIDE_CELL if self._is_beside_cell(number, sentence, cited, about) else _MAX_CHANCE
        )
        clause = sentence.said(sentence.clause(number.start))
        is_overall = not sentence.names and bool(_OVERALL.search(clause)) and not cues.REST.search(clause)
        for step in self._steps(number, sentence, cited):
            found = None
            for one in step:
                if one.how not in ways or not _is_near(number, one.value):
                    continue
                if not _is_of(one, number, about, is_overall):
                    continue
                if not _is_close(number, one.value):
                    near.add(round(math.log(abs(one.value)) / width))
                elif found is None or not agrees(found, way):
                    found = one
            if (len(near) + 0.5) * width / math.log(4) > most and (near or most < _MAX_CHANCE):
                return None
            if found:
                return found
        return None

    def _is_beside_cell(
        self, number: Quantity, sentence: Sentence, cited: Sequence[Candidate], about: Subject | None
    ) -> bool:
        """Whether the subject has a cell of about this size that the answer has not given."""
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
        return not plural and any(0.7 < cell / number.value < 1.4 and cell not in given for cell in cells)

    def _steps(
        self, number: Quantity, sentence: Sentence, cited: Sequence[Candidate]
    ) -> Iterator[Iterator[Candidate]]:
        wholes = [one for table in self._tables for one in table.wholes]
        yield _scaled(number, sentence, [*cited, *wholes])
        yield _combined(number, sentence, cited[:4], ())
        yield (one for table in self._tables for one in table.of_rows(number, sentence))
        yield _combined(number, sentence, cited, wholes)
        yield (one for table in self._tables for one in table.of_runs(number))
        yield (one for table in self._tables for one in table.of_parts(number))
        yield (one for table in self._tables for one in table.of_pairs(number, sentence, adjacent=True))
        yield (one for table in self._tables for one in table.of_pairs(number, sentence, adjacent=False))
        yield (one for table in self._tables for one in table.of_subsets(number))


def _is_of(one: Candidate, number: Quantity, about: Subject | None, is_overall: bool) -> bool:
    """Whether a value is of the rows that are spoken of. Where several are named, a gap is between those."""
    parts = [cells.rows for cells in one.cells if len(cells.rows) < len(cells.table.rows)]
    if is_overall or not (about and parts):
        return not (is_overall and parts)
    if one.how in ("difference", "change") or number.kind == "times":
        named = about.sides is None or all(rows <= about.sides for rows in parts)
        return named and any(rows <= about.name for rows in parts)
    return not all(map(about.rows.isdisjoint, parts))


def _fitting_ways(number: Quantity, sentence: Sentence) -> set[Derivation]:
    """The kinds of calculation that the words leave open."""
    text = f"{sentence.text} {sentence.column_header(number.start)}"
    if number.kind == "times":
        return {"ratio"}
    if sentence.direction(number) or number.kind == "points":
        return {"difference", "change"}
    ways: set[Derivation] = {"total", "share", "ratio", "difference"}
    compares = (cues.DIFFERENCE, cues.RISE, cues.FALL, cues.MORE, cues.LESS, _CHANGES)
    if any(cue.search(text) for cue in compares):
        ways.add("change")
    if cues.AVERAGE.search(text) or _USUAL.search(text):
        ways.add("average")
    return ways


def agrees(fact: Candidate, way: int) -> bool:
    return fact.move is None or (fact.move[1] - fact.move[0]) * way >= 0


def _is_near(number: Quantity, value: float) -> bool:
    return any(0.5 <= abs(value / unit / number.value) <= 2 for unit in (1, *number.divisors) if number.value)


def _is_close(number: Quantity, value: float) -> bool:
    """A bound is taken as a rounding here, as in "just over 40%"."""
    return number.fits(value) and (not number.bound or 0.85 <= abs(value / number.value) <= 1.15)


def _as_kind(number: Quantity, one: Candidate) -> Iterator[Candidate]:
    """A fraction may be said as a percentage."""
    yield one
    if number.kind == "percent":
        yield Candidate(one.value * 100, one.how, one.cells)


def _scaled(number: Quantity, sentence: Sentence, values: Sequence[Candidate]) -> Iterator[Candidate]:
    """A value itself, what it leaves of 100%, or what it comes to over another span of time."""
    factors = [factor for cue, many in _CALENDAR if cue.search(sentence.text) for factor in many]
    for one in values:
        if one.how != "cell":
            yield from _as_kind(number, one)
        if number.kind == "percent" and 0 < one.value < 100 and one.how != "change":
            yield Candidate(100 - one.value, "share", one.cells)
        if number.kind == "percent" and one.cells and one.how in ("cell", "total", "difference"):
            table, column = one.cells[0].table, one.cells[0].column
            if total := table.total(column, table.everything):
                yield Candidate(
                    100 * one.value / total, "share", (*one.cells, Cells(table, column, table.everything))
                )
        if number.kind == "plain":
            how: Derivation = "difference" if one.how == "difference" else "ratio"
            yield from (Candidate(one.value * factor, how, one.cells) for factor in factors)


def _combined(
    number: Quantity, sentence: Sentence, cited: Sequence[Candidate], wholes: Sequence[Candidate]
) -> Iterator[Candidate]:
    """Sums, gaps, ratios and products of the figures at hand."""
    way = sentence.direction(number)
    for first, second in [*combinations(cited, 2), *((one, whole) for one in cited for whole in wholes)]:
        cells, (low, high) = first.cells + second.cells, sorted((first.value, second.value), key=abs)
        alike, together = _is_alike(first, second), _is_together(first, second)
        if not low or not (alike or together):
            continue
        if (
            number.kind == "plain"
            and second.how == "total"
            and not together
            and not cues.REST.search(sentence.text)
        ):
            continue
        if alike or way or _is_like_amount(first, second):
            yield from differences(number, sentence, first, second, way)
        if "difference" not in (first.how, second.how):
            yield from ratios(number, sentence, first, second)
        if number.kind in ("plain", "percent") and (alike or _is_like_amount(first, second)):
            yield Candidate(low + high, "total", cells)
        if number.kind == "percent" and {first.how, second.how}.isdisjoint(("share", "change")):
            yield from (Candidate(100 * one, "share", cells) for one in (low / high, high / low))
        if number.kind == "plain" and (together or _PER_MANY.search(sentence.text)):
            yield from (Candidate(one, "ratio", cells) for one in (high / low, low / high, low * high))
            if 0 < low < 100:
                yield Candidate(low * high / 100, "share", cells)
            if _PER_MANY.search(sentence.text):
                yield from (Candidate(many * low / high, "ratio", cells) for many in (100, 1e3, 1e5))
    for first in cited[:2] if number.kind in ("plain", "percent") else ():
        same = [one for one in cited if _is_alike(first, one) and one.how == first.how]
        yield from (_sum(same[:size]) for size in range(3, len(same) + 1))


def _is_alike(first: Candidate, second: Candidate) -> bool:
    """Whether both are of one column. Those of different results, or of the question, may be."""
    if not (first.cells and second.cells) or first.cells[0].table is not second.cells[0].table:
        return True
    return first.cells[0].column == second.cells[0].column


def _is_like_amount(first: Candidate, second: Candidate) -> bool:
    """Whether two columns may be added or subtracted. A count and a price differ in form, and mostly in size."""
    low, high = sorted((abs(first.value), abs(second.value)))
    return high < 20 * low or float(low).is_integer() == float(high).is_integer()


def _is_together(first: Candidate, second: Candidate) -> bool:
    """Whether both are of the same rows."""
    if not (first.cells and second.cells) or first.cells[0].table is not second.cells[0].table:
        return True
    return first.cells[0].rows == second.cells[0].rows


def _sum(parts: Sequence[Candidate]) -> Candidate:
    return Candidate(sum(one.value for one in parts), "total", tuple(c for one in parts for c in one.cells))


class _Values:
    """The values that can be worked out from one result."""

    def __init__(self, table: ResultTable) -> None:
        self.table = table
        self._columns = table.measures[:_MAX_COLUMNS]
        self._rows = range(min(len(table.rows), _MAX_ROWS))

    def _total(self, column: int, rows: Rows) -> Candidate:
        how: Derivation = "total" if len(rows) > 1 else "cell"
        return Candidate(self.table.total(column, rows), how, (Cells(self.table, column, rows),))

    def _ratio(self, top: int, bottom: int, rows: Rows) -> Candidate:
        above, below = self._total(top, rows), self._total(bottom, rows)
        return Candidate(above.value / below.value if below.value else 0, "ratio", above.cells + below.cells)

    def _weighted(self, column: int, weight: int, rows: Rows) -> Candidate:
        mean = self.table.weighted_mean(column, weight, rows)
        return Candidate(mean, "average", (Cells(self.table, column, rows), Cells(self.table, weight, rows)))

    def _product(self, column: int, weight: int, rows: Rows) -> Candidate:
        """An average or a rate times its count, added up."""
        mean = self._weighted(column, weight, rows)
        unit = 100 if re.search("(?i)pct|percent|%", self.table.names[column]) else 1
        return Candidate(mean.value * self.table.total(weight, rows) / unit, "total", mean.cells)

    @cached_property
    def _averages(self) -> list[tuple[int, int]]:
        """Each column of averages or rates, with each count that it may be taken over."""
        table = self.table
        rates = [
            at for at in self._columns if re.search(r"(?i)avg|aver|mean|rate|pct|per|price", table.names[at])
        ]
        return [(column, count) for column in rates for count in table.counts if count != column]

    @cached_property
    def wholes(self) -> list[Candidate]:
        """Totals, averages and overall rates."""
        table, found = self.table, []
        for column in self._columns:
            total, values = self._total(column, table.everything), table.numbers(column, table.everything)
            found.append(total)
            if len(values) > 1:
                middles = (total.value / len(values), statistics.median(values.values()))
                found += [Candidate(one, "average", total.cells) for one in middles]
        found += [
            how(*pair, table.everything) for pair in self._averages for how in (self._weighted, self._product)
        ]
        return found + [self._ratio(*pair, table.everything) for pair in permutations(self._columns, 2)]

    @cached_property
    def _lines(self) -> list[list[Candidate]]:
        """Each column row by row, and each ratio of two columns."""
        rows = [frozenset({row}) for row in self._rows]
        lines = [[self._total(column, one) for one in rows] for column in self._columns]
        return lines + [[self._ratio(*pair, one) for one in rows] for pair in permutations(self._columns, 2)]

    @cached_property
    def _before_and_after(self) -> list[list[tuple[Candidate, Candidate]]]:
        """Each row's, or each label's, values in two columns or two periods."""
        table, lines = self.table, self._lines[: len(self._columns)]
        pairs = [
            list(zip(one, other, strict=True))
            for one, other in combinations(lines, 2)
            if table.is_same_measure(one[0].cells[0].column, other[0].cells[0].column)
        ]
        if len(periods := table.timeline(table.everything)) == 2:
            groups = [rows for rows in self._groups if rows not in periods]
            pairs += [
                [(self._total(at, rows & periods[0]), self._total(at, rows & periods[1])) for rows in groups]
                for at in self._columns
            ]
        return pairs

    @cached_property
    def _groups(self) -> list[Rows]:
        """The rows of each label, year or quarter."""
        table = self.table
        groups = [rows for at in table.labels[:3] for rows in list(table.groups(at).values())[:_MAX_ROWS]]
        spans: dict[tuple[int | None, ...], set[int]] = {}
        for periods in table.periods.values():
            for row, one in enumerate(periods):
                for depth in (1, 2) if one else ():
                    spans.setdefault(one.parts[:depth] if one else (), set()).add(row)
        return [one for one in dict.fromkeys([*groups, *map(frozenset, spans.values())]) if len(one) > 1]

    def of_rows(self, number: Quantity, sentence: Sentence) -> Iterator[Candidate]:
        """What one row's cells give together, and how far apart the periods lie."""
        table, factors = self.table, (100, 1e3, 1e5) if _PER_MANY.search(sentence.text) else ()
        for one in (one for line in self._lines[len(self._columns) :] for one in line):
            yield from _as_kind(number, one)
            yield from (Candidate(one.value * many, "ratio", one.cells) for many in factors)
        for line in self._lines[: len(self._columns)] if number.kind == "percent" else ():
            total = sum(one.value for one in line) if len(line) == len(table.rows) else 0
            yield from (Candidate(100 * one.value / total, "share", one.cells) for one in line if total)
        for rows in (*(frozenset({row}) for row in self._rows), table.everything):
            yield from _combined(number, sentence, [self._total(at, rows) for at in self._columns], ())
        for pairs in self._before_and_after:
            total = sum(new.value - old.value for old, new in pairs)
            for old, new in pairs:
                yield from differences(number, sentence, old, new, sentence.direction(number))
                if total and number.kind == "percent":
                    yield Candidate(100 * (new.value - old.value) / total, "share", old.cells + new.cells)
        days = sorted(
            {cell for row in table.rows[:_MAX_ROWS] for cell in row if isinstance(cell, date)}, key=str
        )
        if len(days) > 1 and number.kind == "plain":
            apart = days[-1].toordinal() - days[0].toordinal()
            yield from (Candidate(apart + inclusive, "difference") for inclusive in (0, 1))

    def of_runs(self, number: Quantity) -> Iterator[Candidate]:
        """The first rows, the last rows and each group of rows."""
        size = len(self.table.rows)
        ends = [run for at in self._rows[2:] for run in (range(at), range(size - at, size))]
        return self._of_sets(number, [*map(frozenset, ends), *self._groups])

    def of_parts(self, number: Quantity) -> Iterator[Candidate]:
        """A row's share of two rows, as a win rate is, and the rate of what is left, as in (a - b) / (c - d)."""
        lines = self._lines[: len(self._columns)]
        for line in lines if number.kind == "percent" and len(self._rows) <= _MAX_COMBINED_ROWS else ():
            for one, other in permutations(line, 2):
                if total := one.value + other.value:
                    yield Candidate(100 * one.value / total, "share", one.cells + other.cells)
        cells = [line[0] for line in lines] if len(self._rows) == 1 else []
        left = [
            (abs(one.value - other.value), one.cells + other.cells) for one, other in combinations(cells, 2)
        ]
        for (top, ours), (bottom, theirs) in permutations(left, 2):
            if bottom and set(ours).isdisjoint(theirs):
                yield from _as_kind(number, Candidate(top / bottom, "ratio", ours + theirs))

    def of_subsets(self, number: Quantity) -> Iterator[Candidate]:
        """Any run of rows, and any few rows of a short result."""
        rows = self._rows
        sets: list[Sequence[int]] = [rows[at : end + 1] for at, end in combinations(rows[:24], 2)]
        if len(rows) <= _MAX_COMBINED_ROWS:
            sets += [few for size in range(2, len(rows)) for few in combinations(rows, size)]
        return self._of_sets(number, list(map(frozenset, sets)))

    def _of_sets(self, number: Quantity, sets: Sequence[Rows]) -> Iterator[Candidate]:
        table = self.table
        for rows in sets if number.kind in ("plain", "percent") else ():
            for column in self._columns:
                part, whole = self._total(column, rows), table.total(column, table.everything)
                yield part
                yield from _as_kind(number, Candidate(part.value / len(rows), "average", part.cells))
                if number.kind == "percent" and whole:
                    yield Candidate(100 * part.value / whole, "share", part.cells)
                for count in (at for at in table.counts if at != column):
                    yield from _as_kind(number, self._ratio(column, count, rows))
            for pair in self._averages:
                yield from _as_kind(number, self._weighted(*pair, rows))
                yield self._product(*pair, rows)

    def of_pairs(self, number: Quantity, sentence: Sentence, *, adjacent: bool) -> Iterator[Candidate]:
        """Gaps, changes and ratios between two rows or two groups, and steady growth from first to last."""
        way = sentence.direction(number)
        grouped = [
            [self._total(column, rows) for rows in self._groups[:_MAX_ROWS]] for column in self._columns
        ]
        lines = self._lines if adjacent else self._lines[: len(self._columns)]
        for line in filter(None, [*lines, *grouped]):
            pairs = [*pairwise(line), (line[0], line[-1])] if adjacent else combinations(line, 2)
            for first, second in pairs:
                yield from differences(number, sentence, first, second, way)
                yield from ratios(number, sentence, first, second)
            if adjacent and _COMPOUND.search(sentence.text):
                yield from self._paces(number, line)
        if adjacent and len(self._rows) == 1 and self._columns and _COMPOUND.search(sentence.text):
            for pair in combinations([line[0] for line in self._lines[: len(self._columns)]], 2):
                yield from self._paces(number, pair)

    def _paces(self, number: Quantity, line: Sequence[Candidate]) -> Iterator[Candidate]:
        first, last = line[0], line[-1]
        moments = [self.table.moment(one.cells[0].column, one.cells[0].rows) for one in (first, last)]
        years = abs(moments[1][0] - moments[0][0]) if moments[0] and moments[1] else 0
        for steps in {years, len(line) - 1} - {0}:
            cells = first.cells + last.cells
            if number.kind == "plain":
                yield Candidate((last.value - first.value) / steps, "average", cells)
            elif first.value * last.value > 0:
                yield Candidate(100 * ((last.value / first.value) ** (1 / steps) - 1), "change", cells)

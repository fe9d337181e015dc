"""The values that can be worked out from one result: totals, rates, runs of rows and gaps between them."""

import re
import statistics
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import combinations, pairwise, permutations, product

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate, Cells, differences, move_between, ratios
from askproof.review.rules.grounding.combinations import PER_MANY, PER_UNITS, as_kind, combined
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.spec.outcome import Derivation
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.words import words

_MAX_ROWS = 40
_MAX_COMBINED_ROWS = 9
_MAX_COLUMNS = 6
_TAKINGS = Cue("revenue|sales|value|income|price|amount|billed")
_COSTS = Cue("costs?|cogs|expenses?")
_COMPOUND = Cue(r"cagr|compound\w*|annual\w*|(?:a|per|each) (?:year|month|quarter)|average")


class TableValues:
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
        # The mean of a distribution, such as of scores with their counts.
        found += [
            self._weighted(at, count, table.everything)
            for at in table.ids[:1]
            for count in table.counts[:1]
            if at not in table.keys
        ]
        return found + [self._ratio(*pair, table.everything) for pair in table.quotients]

    @cached_property
    def lines(self) -> list[list[Candidate]]:
        """Each column row by row, each ratio of two columns, and the margin."""
        rows = [frozenset({row}) for row in self._rows]
        lines = [[self._total(column, one) for one in rows] for column in self._columns]
        lines += [[self._ratio(*pair, one) for one in rows] for pair in self.table.quotients]
        return lines + [[self._margin(*pair, one) for one in rows] for pair in self._takings_and_costs]

    @cached_property
    def _takings_and_costs(self) -> list[tuple[int, int]]:
        names = {at: " ".join(words(self.table.names[at])) for at in self._columns}
        takings, costs = (
            [at for at, name in names.items() if cue.search(name)] for cue in (_TAKINGS, _COSTS)
        )
        return [pair for pair in product(takings[:1], costs[:1]) if pair[0] != pair[1]]

    def _margin(self, takings: int, costs: int, rows: Rows) -> Candidate:
        spent = self._ratio(costs, takings, rows)
        return Candidate(1 - spent.value, "ratio", spent.cells)

    def of_margins(self, number: Quantity) -> Iterator[Candidate]:
        for pair, rows in product(
            self._takings_and_costs, [*([row] for row in self._rows), self.table.everything]
        ):
            yield from as_kind(number, self._margin(*pair, frozenset(rows)))

    @cached_property
    def _groups(self) -> list[Rows]:
        """The rows of each label, year or quarter."""
        table = self.table
        groups = [rows for at in table.labels[:3] for rows in list(table.groups(at).values())[:_MAX_ROWS]]
        return [one for one in dict.fromkeys([*groups, *table.spans[0], *table.spans[1]]) if len(one) > 1]

    @cached_property
    def siblings(self) -> list[list[tuple[Candidate, Candidate]]]:
        """For each column, the cells of each group of two rows."""
        pairs = [[frozenset({row}) for row in sorted(rows)] for rows in self._groups if len(rows) == 2]
        return [
            [(self._total(at, one), self._total(at, other)) for one, other in pairs] for at in self._columns
        ]

    def of_row_totals(self, number: Quantity) -> Iterator[Candidate]:
        """The sum of three or more columns that stand together, as costs do, and that sum per another column."""
        table, amounts = self.table, [at for at in self._columns if at in self.table.amounts]
        runs = [amounts[at : end + 1] for at, end in combinations(range(len(amounts)), 2) if end - at > 1]
        for run, rows in product(runs, [*(frozenset({row}) for row in self._rows), table.everything]):
            parts = [self._total(at, rows) for at in run]
            total, cells = sum(one.value for one in parts), tuple(one.cells[0] for one in parts)
            if len({at in table.counts for at in run}) > 1 or not total:
                continue
            if number.kind == "percent":
                yield from (
                    Candidate(100 * one.value / total, "share", (*one.cells, *cells)) for one in parts
                )
            elif number.kind == "plain":
                yield Candidate(total, "total", cells)
                others = (self._total(at, rows) for at in amounts if at not in run)
                yield from (
                    Candidate(total / one.value, "ratio", cells + one.cells) for one in others if one.value
                )

    def of_complements(self, number: Quantity) -> Iterator[Candidate]:
        """What a rate leaves of 100%, as the late are what the punctual leave."""
        cells = (one for line in self.lines[: len(self._columns)] for one in line)
        for one in (*self.wholes, *cells) if number.kind == "percent" and len(self._rows) > 1 else ():
            column = one.cells[0].column
            if one.how in ("cell", "average") and cues.RATE.search(self.table.names[column]):
                is_fraction = max(self.table.numbers(column, self.table.everything).values(), default=0) <= 1
                yield Candidate(100 - one.value * (100 if is_fraction else 1), "share", one.cells)

    def of_growth(self, number: Quantity) -> Iterator[Candidate]:
        """Steady growth of each column, from its first row to its last."""
        return (
            one
            for line in filter(None, self.lines[: len(self._columns)])
            for one in self._paces(number, line)
        )

    def of_rows(self, number: Quantity, sentence: Sentence) -> Iterator[Candidate]:
        """What one row's cells give together, and how far apart the periods lie."""
        table, factors = self.table, PER_UNITS[1:] if PER_MANY.search(sentence.text) else ()
        for one in (one for line in self.lines[len(self._columns) :] for one in line):
            yield from as_kind(number, one)
            yield from (Candidate(one.value * many, "ratio", one.cells) for many in factors)
        for line in self.lines[: len(self._columns)] if number.kind == "percent" else ():
            is_whole = len(line) == len(table.rows) and line[0].cells[0].column in table.amounts
            total = sum(one.value for one in line) if is_whole else 0
            yield from (Candidate(100 * one.value / total, "share", one.cells) for one in line if total)
        for rows in (*(frozenset({row}) for row in self._rows), table.everything):
            yield from combined(number, sentence, [self._total(at, rows) for at in self._columns], ())
        for ends in table.before_and_after(self._columns):
            pairs = [(self._total(*old), self._total(*new)) for old, new in ends]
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

    def of_siblings(self, number: Quantity, sentence: Sentence) -> Iterator[Candidate]:
        """Gaps and ratios within each group of two rows, as between women and men of each rank."""
        way = sentence.direction(number)
        for first, second in (pair for pairs in self.siblings for pair in pairs):
            yield from differences(number, sentence, first, second, way)
            yield from ratios(number, sentence, first, second)

    def of_runs(self, number: Quantity) -> Iterator[Candidate]:
        """The first rows, the last rows and each group of rows."""
        size = len(self.table.rows)
        ends = [run for at in self._rows[2:] for run in (range(at), range(size - at, size))]
        return self._of_sets(
            number,
            [*map(frozenset, [*ends, *([row] for row in self._rows if self._averages)]), *self._groups],
        )

    def of_parts(self, number: Quantity) -> Iterator[Candidate]:
        """A row's share of two rows, as a win rate is, and the rate of what is left, as in (a - b) / (c - d)."""
        lines = self.lines[: len(self._columns)]
        amounts = [line for line in lines if line[0].cells[0].column in self.table.amounts]
        for line in amounts if number.kind == "percent" and len(self._rows) <= _MAX_COMBINED_ROWS else ():
            for one, other in permutations(line, 2):
                if total := one.value + other.value:
                    yield Candidate(100 * one.value / total, "share", one.cells + other.cells)
        cells = [line[0] for line in lines] if len(self._rows) == 1 else []
        left = [
            (abs(one.value - other.value), one.cells + other.cells) for one, other in combinations(cells, 2)
        ]
        for (top, ours), (bottom, theirs) in permutations(left, 2):
            if bottom and set(ours).isdisjoint(theirs):
                yield from as_kind(number, Candidate(top / bottom, "ratio", ours + theirs))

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
                yield from as_kind(number, part)
                yield from as_kind(number, Candidate(part.value / len(rows), "average", part.cells))
                if number.kind == "percent" and whole and column in table.amounts:
                    yield Candidate(100 * part.value / whole, "share", part.cells)
                for count in (at for at in table.counts if at != column):
                    yield from as_kind(number, self._ratio(column, count, rows))
            for pair in self._averages:
                yield from as_kind(number, self._weighted(*pair, rows))
                ours, whole = (self._product(*pair, one).value for one in (rows, table.everything))
                if number.kind == "plain" or whole:
                    value = ours if number.kind == "plain" else 100 * ours / whole
                    yield Candidate(value, "total", self._weighted(*pair, rows).cells)

    def of_pairs(self, number: Quantity, sentence: Sentence, *, adjacent: bool) -> Iterator[Candidate]:
        """Gaps, changes and ratios between two rows or two groups, and steady growth from first to last."""
        way = sentence.direction(number)
        grouped = [
            [self._total(column, rows) for rows in self._groups[:_MAX_ROWS]] for column in self._columns
        ]
        lines = self.lines if adjacent else self.lines[: len(self._columns)]
        is_next = cues.NEXT.search(sentence.said(sentence.clause(number.start)))
        for line in filter(None, [*lines, *grouped]):
            pairs = [*pairwise(line), (line[0], line[-1])] if adjacent else combinations(line, 2)
            for first, second in pairwise(sorted(line, key=lambda one: one.value)) if is_next else pairs:
                yield from differences(number, sentence, first, second, way)
                yield from ratios(number, sentence, first, second)
            if adjacent and _COMPOUND.search(sentence.text):
                yield from self._paces(number, line)
                named = frozenset[int]().union(*(name.rows for name in sentence.names_in(self.table)))
                if places := [at for at, one in enumerate(line) if one.cells[0].rows <= named]:
                    yield from self._paces(number, line[places[0] : places[-1] + 1])
        if adjacent and len(self._rows) == 1 and self._columns and _COMPOUND.search(sentence.text):
            for pair in combinations([line[0] for line in self.lines[: len(self._columns)]], 2):
                yield from self._paces(number, pair)

    def _paces(self, number: Quantity, line: Sequence[Candidate]) -> Iterator[Candidate]:
        first, last = line[0], line[-1]
        moments = [self.table.moment(one.cells[0].column, one.cells[0].rows) for one in (first, last)]
        years = abs(moments[1][0] - moments[0][0]) if moments[0] and moments[1] else 0
        move = move_between(first, last)
        for steps in {years, len(line) - 1} - {0, 1}:
            cells = first.cells + last.cells
            if number.kind == "plain":
                yield Candidate((last.value - first.value) / steps, "difference", cells, move)
            elif first.value * last.value > 0:
                yield Candidate(100 * ((last.value / first.value) ** (1 / steps) - 1), "change", cells, move)

"""A result read down its rows: each column and ratio as a line, and the steady growth along one."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import combinations, product

from askproof.review.rules.grounding.candidates import Candidate, Cells, move_between
from askproof.review.rules.grounding.name_runs import rows_of
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.spec.outcome import Derivation
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.words import words

_MAX_ROWS = 40
_MAX_COLUMNS = 6
_TAKINGS = Cue("revenue|sales|value|income|price|amount|billed")
_COSTS = Cue("costs?|cogs|expenses?")
_COMPOUND = Cue(r"cagr|compound\w*|annual\w*|(?:a|per|each) (?:year|month|quarter)|average")


class Lines:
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

    @cached_property
    def by_row(self) -> list[list[Candidate]]:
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

    def of_growth(self, number: Quantity) -> Iterator[Candidate]:
        """Steady growth of each column, from its first row to its last."""
        return (
            one
            for line in filter(None, self.by_row[: len(self._columns)])
            for one in self._paces(number, line)
        )

    def of_paces(self, number: Quantity, sentence: Sentence) -> Iterator[Candidate]:
        """Steady growth from first to last, and how far apart the periods lie."""
        table = self.table
        lines = list(filter(None, self.by_row[: len(self._columns)]))
        named = rows_of(sentence.names_in(table))
        for line in lines if _COMPOUND.search(sentence.text) else ():
            yield from self._paces(number, line)
            if places := [at for at, one in enumerate(line) if one.cells[0].rows <= named]:
                yield from self._paces(number, line[places[0] : places[-1] + 1])
        if len(self._rows) == 1 and _COMPOUND.search(sentence.text):
            for pair in combinations([line[0] for line in lines], 2):
                yield from self._paces(number, pair)
        days = {cell.toordinal() for row in table.rows[:_MAX_ROWS] for cell in row if isinstance(cell, date)}
        if len(days) > 1 and number.kind == "plain":
            yield from (Candidate(max(days) - min(days) + inclusive, "difference") for inclusive in (0, 1))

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

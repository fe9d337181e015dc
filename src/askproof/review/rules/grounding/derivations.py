"""Lists the cells and calculations that a figure may come from, given the words around it."""

import re
import statistics
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, pairwise, permutations

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import (
    Candidate,
    Cells,
    between,
)
from askproof.review.rules.grounding.cells import columns_named
from askproof.review.rules.grounding.counts import RowCounts
from askproof.review.rules.grounding.name_runs import listed_with, narrowed
from askproof.review.rules.grounding.owners import Owner
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.text.quantities import Quantity

_MAX_NAMES = 8
_MAX_COLUMNS = 12
_MAX_UNNAMED_ROWS = 24


class Deriver:
    """Derives only what the sentence's words call for, since each extra candidate may pass a wrong figure."""

    def __init__(self, number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None) -> None:
        self._number = number
        self._sentence = sentence
        self._table = table
        self._owner = owner
        self._firm = bool(owner and owner.firm)
        self._text = f"{sentence.text} {sentence.column_header(number.start)}"
        self._clause = sentence.said_around(number.start)
        self._columns = table.measures[:_MAX_COLUMNS]
        is_gap = (sentence.direction(number) and number.value > 0) or cues.GAP_OF.search(
            sentence.lead_in(number.start)
        )
        self._may_be_share = number.kind == "percent" and not is_gap

    def facts(self) -> Iterator[Candidate]:
        counts = RowCounts(
            self._number, self._sentence, self._table, self._columns, self._named, firm=self._firm
        )
        yield from counts.candidates()
        for column in self._columns:
            if self._may_be_share and column in self._table.amounts:
                yield from self._shares(column)
            elif self._may_be_share and self._owner:
                yield from self._weighted_shares(column, self._owner.rows)
            if self._number.kind == "plain":
                yield from self._totals(column)
            yield from self._averages(column)
            for first, second in self._pairs(column):
                yield from between(self._number, self._sentence, first, second)
        yield from self._across_columns()
        yield from self._between_averages()
        yield from self._net_promoter_score()

    def _net_promoter_score(self) -> Iterator[Candidate]:
        table, rows = self._table, self._owner.rows if self._owner else self._table.everything
        groups = [columns_named(table, word) for word in ("promoters", "passives", "detractors")]
        if all(groups):
            parts = [self._sum(one[0], rows) for one in groups]
            if total := sum(one.value for one in parts):
                cells = tuple(one.cells[0] for one in parts)
                yield Candidate(100 * (parts[0].value - parts[2].value) / total, "difference", cells)

    def _between_averages(self) -> Iterator[Candidate]:
        """Two named rows may be compared by an average that is one column over another."""
        table = self._table
        if len(self._named) != 2 or not cues.AVERAGE.search(self._clause):
            return
        for top, bottom in ((top, bottom) for top, bottom in table.quotients if bottom in table.counts):
            means = [
                Candidate(
                    table.total(top, rows) / size,
                    "ratio",
                    (Cells(table, top, rows), Cells(table, bottom, rows)),
                )
                for rows in self._named
                if top in table.amounts and (size := table.total(bottom, rows))
            ]
            yield from between(self._number, self._sentence, *means) if len(means) == 2 else ()

    def _sum(self, column: int, rows: Rows) -> Candidate:
        return Candidate(self._table.total(column, rows), "total", (Cells(self._table, column, rows),))

    @cached_property
    def _named(self) -> list[Rows]:
        """The rows of each name in this sentence, and in the one before if this has few."""
        names = self._sentence.names_in(self._table)
        if len(names) < 2 and self._sentence.previous:
            names = names + self._sentence.previous.names_in(self._table)
        names = names[:_MAX_NAMES]
        within = [narrowed([name, *(one for one in names if one.column != name.column)]) for name in names]
        return list(dict.fromkeys([*within, *(name.rows for name in names)]))

    def _parts(self, column: int) -> Iterator[Rows]:
        """The sets of rows that the figure may add up."""
        table, sentence, owner = self._table, self._sentence, self._owner
        unions = []
        if owner:
            yield owner.rows
            yield from (name.rows for name in owner.names)
        if owner and owner.names[0] in sentence.names:
            run = listed_with(owner.names[0], sentence)
            unions.append(frozenset().union(*(name.rows for name in run)))
        if self._named and (cues.TOGETHER.search(self._text) or cues.REST.search(self._text)):
            unions.append(frozenset().union(*self._named))
            unions.append(frozenset().union(*(name.rows for name in sentence.names_in(table))))
        sizes = [
            int(one.value)
            for one in sentence.numbers
            if one.is_whole and one.kind == "plain" and 1 < one.value < len(table.rows)
        ]
        if sizes:
            values = table.numbers(column, table.everything)
            ranked = sorted(values, key=values.__getitem__)
            unions += [frozenset(end) for size in sizes[:3] for end in (ranked[-size:], ranked[:size])]
        yield from filter(None, unions)
        if cues.REST.search(self._text):
            yield from (table.everything - rows for rows in unions)

    def _totals(self, column: int) -> Iterator[Candidate]:
        is_whole = re.search(r"(?i)\bof (?:\w+ )?$", self._sentence.lead_in(self._number.start))
        if len(self._table.rows) > 1 and (not self._firm or is_whole or cues.TOTAL.search(self._clause)):
            yield self._sum(column, self._table.everything)
        if not self._firm and cues.TOTAL.search(self._text) and len(self._table.labels) > 1:
            groups = [rows for at in self._table.periods for rows in self._table.groups(at).values()]
            yield from (self._sum(column, rows) for rows in groups[:_MAX_UNNAMED_ROWS])
        yield from (self._sum(column, rows) for rows in self._parts(column) if len(rows) > 1)

    def _shares(self, column: int) -> Iterator[Candidate]:
        table = self._table
        parts = list(self._parts(column))
        if not self._firm and len(table.rows) <= _MAX_UNNAMED_ROWS:
            parts += [frozenset({row}) for row in table.everything]
        if not self._firm:
            parts.append(table.everything)
        for rows in parts:
            for whole in (table.everything, *(named for named in self._named if rows < named)):
                part, total = self._sum(column, rows), self._sum(column, whole)
                if total.value:
                    yield Candidate(100 * part.value / total.value, "share", part.cells + total.cells)
        if cues.REST.search(self._text) and len(table.rows) == 1:
            share = self._sum(column, table.everything)
            yield Candidate(100 - share.value * (100 if share.value <= 1 else 1), "difference", share.cells)

    def _weighted_shares(self, column: int, rows: Rows) -> Iterator[Candidate]:
        """A group's average or rate times its size is its part of the whole."""
        table = self._table
        for count in (at for at in table.counts[:1] if at != column and " of " in self._clause):
            part, whole = (
                table.weighted_mean(column, count, one) * table.total(count, one)
                for one in (rows, table.everything)
            )
            if whole:
                yield Candidate(
                    100 * part / whole, "share", tuple(Cells(table, at, rows) for at in (column, count))
                )

    def _averages(self, column: int) -> Iterator[Candidate]:
        if not cues.AVERAGE.search(self._text):
            return
        factor, name = 100 if self._number.kind == "percent" else 1, self._table.names[column]
        whole = [] if self._firm and not cues.MEAN.search(self._clause) else [self._table.everything]
        for rows in (*whole, *self._parts(column)):
            values = list(self._table.numbers(column, rows).values())
            if len(values) > 1:
                middle = (
                    statistics.median if "median" in self._text or "中位" in self._text else statistics.fmean
                )
                yield Candidate(middle(values) * factor, "average", (Cells(self._table, column, rows),))
                for weights in self._table.counts if cues.DERIVED.search(name) else ():
                    mean = self._table.weighted_mean(column, weights, rows)
                    cells = tuple(Cells(self._table, at, rows) for at in (column, weights))
                    yield Candidate(mean, "average", cells)

    def _pairs(self, column: int) -> Iterator[tuple[Candidate, Candidate]]:
        table, owner = self._table, self._owner
        values = table.numbers(column, table.everything)
        if len(values) < 2:
            return
        pairs = [(one, other) for one, other in combinations(self._named, 2) if one.isdisjoint(other)]
        dated = [name for name in self._sentence.names_in(table) if name.column in table.periods]
        if not dated and len(table.labels) > 1 and table.periods:
            # Two labels, with no period named, are compared as they stand now.
            now = frozenset[int]().union(*table.timeline(table.everything)[-1:])
            pairs += [(one & now, other & now) for one, other in pairs]
        if len(dated) > 2 and owner and owner.firm and not self._sentence.header:
            # In a run of periods, a change is from the one before, unless its clause names another.
            near = [name.rows for name in dated if name.start in self._sentence.clause(self._number.start)]
            earlier = [name.rows for name in dated if name.start < self._number.start][-2:]
            pairs = [
                pair for pair in pairs if all(any(rows <= one for one in (*near, *earlier)) for rows in pair)
            ]
        ranked = [frozenset({row}) for row in sorted(values, key=values.__getitem__)]
        lines = [table.timeline(rows) for rows in (table.everything, *self._named)]
        steps = [step for line in lines for step in pairwise(line)]
        if owner:
            pairs += [step for step in steps if step[1] == owner.rows]
        here = self._sentence.names_in(table, self._sentence.clause(self._number.start))
        if len(here) == 1 and not dated and len(line := table.timeline(here[0].rows)) > 1:
            pairs.append((line[0], line[-1]))
        if len({name.rows for name in self._sentence.names_in(table)}) < 2:
            pairs += [(line[0], line[-1]) for line in lines if len(line) > 1]
            if owner:
                pairs += [step for step in pairwise(ranked) if owner.rows in step]
                if not cues.NEXT.search(self._text):
                    pairs += [(owner.rows, ranked[0]), (owner.rows, ranked[-1])]
            if not self._firm:
                pairs += [(ranked[-2], ranked[-1]), *steps[-1:]]
                pairs += [] if cues.NEXT.search(self._text) else [(ranked[0], ranked[-1])]
        if cues.SPREAD.search(self._clause):
            pairs.append((ranked[0], ranked[-1]))
        if owner and (cues.REST.search(self._text) or cues.HALF_YEAR.search(self._text)):
            pairs.append((owner.rows, table.everything - owner.rows))
        if cues.YEAR_ON_YEAR.search(self._text):
            named = self._named or lines[0][-1:]
            pairs += [(table.year_before(rows), rows) for rows in named]
        if owner:
            ends = ((cues.HIGHEST, ranked[-1]), (cues.LOWEST, ranked[0]))
            tops = [rows for cue, rows in ends if cue.search(self._text)]
            pairs += [(one, rows) for one in self._named for rows in tops if rows != one]
        if owner and cues.COMBINED.search(self._clause):
            pairs += [(one, frozenset().union(*self._named) - one) for one in self._named]
        above = self._sentence.header.names_in(table) if self._sentence.header and owner else []
        if owner:
            pairs += [
                (one.rows & owner.rows, other.rows & owner.rows) for one, other in combinations(above, 2)
            ]
        own = owner.names[0] if owner and owner.firm and len(table.labels) > 1 else None
        if own and own.column not in table.periods and own.start in self._sentence.clause(self._number.start):
            pairs = [pair for pair in pairs if any(rows <= own.rows for rows in pair)]
        yield from (
            (self._sum(column, one), self._sum(column, other)) for one, other in pairs if one and other
        )
        if owner and cues.AVERAGE.search(self._text):
            whole = self._sum(column, table.everything)
            yield self._sum(column, owner.rows), Candidate(whole.value / len(values), "average", whole.cells)

    def _across_columns(self) -> Iterator[Candidate]:
        number, owner = self._number, self._owner
        scopes = [*([owner.rows] if owner else []), *([] if self._firm else [self._table.everything])]
        for rows in scopes:
            sums = [self._sum(column, rows) for column in self._columns]
            for first, second in combinations(sums, 2):
                yield from between(number, self._sentence, first, second)
                if number.kind == "plain" and cues.TOTAL.search(self._text):
                    yield Candidate(first.value + second.value, "total", first.cells + second.cells)
            yield from self._of_row_total([one for one in sums if one.cells[0].column in self._table.amounts])
            for top, bottom in permutations(sums, 2):
                cells = top.cells + bottom.cells
                if self._may_be_share and bottom.value and abs(top.value) <= abs(bottom.value):
                    yield Candidate(100 * top.value / bottom.value, "share", cells)
                if bottom.value not in (0, 1) and number.kind == "plain" and cues.AVERAGE.search(self._text):
                    yield Candidate(top.value / bottom.value, "ratio", cells)
                if number.kind == "plain" and cues.REST.search(self._text):
                    yield Candidate(top.value - bottom.value, "difference", cells)

    def _of_row_total(self, sums: list[Candidate]) -> Iterator[Candidate]:
        """Columns may be the parts of a whole, as deals won and lost are, if none of them is that whole."""
        total, cells = sum(one.value for one in sums), tuple(one.cells[0] for one in sums)
        counted = {one.column in self._table.counts for one in cells}
        if len(sums) < 2 or len(counted) > 1 or not total or any(self._is_whole(one) for one in cells):
            return
        if self._may_be_share:
            yield from (Candidate(100 * one.value / total, "share", (*one.cells, *cells)) for one in sums)
        elif self._number.kind == "plain" and cues.TOTAL.search(self._text):
            yield Candidate(total, "total", cells)

    def _is_whole(self, cells: Cells) -> bool:
        return bool(cues.TOTAL.search(self._table.names[cells.column].replace("_", " ")))

"""Checks where an answer says that a gap is widest or narrowest."""

import re
from collections.abc import Iterator
from itertools import combinations

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.cells import columns_named
from askproof.review.rules.grounding.claims import Claims, Tests
from askproof.text.patterns import Cue

_GAP = "(?:gap|difference|spread)"
_WIDE, _NARROW = "widest|largest|biggest|greatest", "narrowest|smallest"
_WIDEST, _NARROWEST = (
    Cue(rf"{_GAP} (?:is|was) (?:the )?(?:{ends})|(?:{ends}) {_GAP}(?! between)") for ends in (_WIDE, _NARROW)
)
_MAX_ROWS = 200
# The two sides of the gap in each place, and whether that place is the one spoken of.
Line = list[tuple[float, float, bool]]


class Gaps(Claims):
    def tests(self) -> Tests:
        return (_WIDEST, 1, self._extreme), (_NARROWEST, -1, self._extreme)

    def _extreme(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """It holds if the gap is so by amount or in proportion, between any two sides that the rows have."""
        clause = self._sentence.clause(word.start())
        lines = [line for line in self._lines(clause) if 0 < sum(ours for *_, ours in line) < len(line)]
        if not lines or cues.VAGUE_RANK.search(self._sentence.said(clause)):
            return
        for line in lines:
            amounts = [(sign * abs(a - b), ours) for a, b, ours in line]
            shares = [(sign * abs(a - b) / (abs(a) + abs(b) or 1), ours) for a, b, ours in line]
            if max(amounts)[1] or max(shares)[1]:
                return
        yield f"'{self._answer[clause.start : clause.stop].strip(' ,;')}' is not true of the rows."

    def _lines(self, clause: range) -> Iterator[Line]:
        table = self._table
        names = self._sentence.names_in(table, clause)
        cells = [table.numbers(at, table.everything) for at in table.measures[:6]]
        if not names and len(table.rows) == 2:
            # Two rows, subject by subject.
            named = columns_named(table, self._sentence.said(clause))
            kinds = {at in table.counts for at in named}
            columns = zip(table.measures, cells, strict=False)
            yield [
                (one[0], one[1], at in named)
                for at, one in columns
                if len(one) == 2 and (at in table.counts) in kinds
            ]
        if len(names) != 1 or len(table.rows) > _MAX_ROWS:
            return
        groups = list(table.groups(names[0].column).values())
        if all(len(rows) == 2 for rows in groups):
            for one in (one for one in cells if len(one) == len(table.rows)):
                yield [(one[min(rows)], one[max(rows)], rows <= names[0].rows) for rows in groups]
        elif len(groups) == len(table.rows) and not table.periods:
            for first, second in combinations(cells, 2):
                yield [
                    (value, second[row], row in names[0].rows)
                    for row, value in first.items()
                    if row in second
                ]

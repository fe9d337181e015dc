"""What can be worked out from the columns of a result, for any of its rows: a sum, a rate, a cost per order."""

import re
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, permutations

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate, Cells
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.spec.outcome import Derivation

_MAX_COLUMNS = 6
_PRICE = re.compile(r"(?i)price|pct|percent")


@dataclass(frozen=True, eq=False)
class Formula:
    """`weight` is how readily a writer uses it, where a column as it stands has 1.

    It `adds_up` if its rows are parts of a whole. Times `percent`, it may be said as a percentage.
    """

    table: ResultTable
    columns: tuple[int, ...]
    how: Derivation
    weight: float
    compute: Callable[[Rows], float | None]
    adds_up: bool = False
    percent: float = 0
    _known: dict[Rows, float | None] = field(default_factory=dict)

    def value(self, rows: Rows) -> float | None:
        if rows not in self._known:
            self._known[rows] = self.compute(rows)
        return self._known[rows]

    def cells(self, rows: Rows) -> tuple[Cells, ...]:
        return tuple(Cells(self.table, at, rows) for at in self.columns)

    def candidate(self, rows: Rows) -> Candidate:
        is_cell = len(rows) == len(self.columns) == 1
        return Candidate(self.value(rows) or 0, "cell" if is_cell else self.how, self.cells(rows))


def formulas_of(table: ResultTable) -> list[Formula]:
    columns = table.measures[:_MAX_COLUMNS]
    found = [one for at in columns for one in _of_column(table, at)]
    found += _of_pairs(table, columns)
    found += _of_several(table, [at for at in columns if at in table.amounts])
    for at, count in zip([one for one in table.ids if one not in table.keys], table.counts, strict=False):
        # The mean of a distribution, such as of scores with their counts.
        found.append(Formula(table, (at, count), "average", 0.5, partial(_weighted, table, at, count)))
    return found


def _of_column(table: ResultTable, column: int) -> Iterator[Formula]:
    is_amount, percent = column in table.amounts, _percent(table, column)

    def total(rows: Rows) -> float | None:
        is_meant = len(rows) == 1 or is_amount or percent
        return table.filled_total(column, rows) if is_meant else None

    def middle(how: Callable[[Sequence[float]], float], rows: Rows) -> float | None:
        values = list(table.numbers(column, rows).values())
        return how(values) if len(values) > 1 else None

    yield Formula(table, (column,), "total", 1, total, is_amount, percent)
    for how, weight in ((statistics.fmean, 0.3 if is_amount else 0.7), (statistics.median, 0.03)):
        yield Formula(table, (column,), "average", weight, partial(middle, how), percent=percent)
    is_per_head = not is_amount or bool(_PRICE.search(table.names[column]))
    for count in (at for at in table.counts if at != column and (is_per_head or column not in table.counts)):
        pair, weight = (column, count), 1 if is_per_head else 0.05
        yield Formula(table, pair, "average", weight, partial(_weighted, table, *pair), percent=percent)
        unit = 100 if percent == 1 else 1
        yield Formula(table, pair, "total", 0.2 * weight, partial(_product, table, *pair, unit), adds_up=True)


def _of_pairs(table: ResultTable, columns: Sequence[int]) -> Iterator[Formula]:
    for top, bottom in permutations(columns, 2):
        are_amounts = top in table.amounts and bottom in table.amounts
        weight = (0.4 if (top, bottom) in table.quotients else 0.15) * (1 if are_amounts else 0.3)
        yield _quotient(table, {top: 1}, {bottom: 1}, weight)
    gaps: list[dict[int, int]] = []
    for first, second in combinations(columns, 2):
        if not _are_alike(table, (first, second)):
            continue
        high, low = sorted((first, second), key=lambda at: -abs(table.total(at, table.everything)))
        gap = {high: 1, low: -1}
        is_amount = first in table.amounts
        percent = _percent(table, first) if _percent(table, second) else 0
        yield Formula(table, (high, low), "difference", 0.25, partial(_sum, table, gap), is_amount, percent)
        for other in columns if is_amount else ():
            if other not in gap and other in table.amounts:
                yield _quotient(table, gap, {other: 1}, 0.02)
        gaps += [gap] if is_amount else []
    for part, whole in permutations(gaps if len(table.rows) == 1 else (), 2):
        if part.keys().isdisjoint(whole):
            # The rate of what is left, as of the customers who did not return.
            yield _quotient(table, part, whole, 0.02)


def _of_several(table: ResultTable, amounts: Sequence[int]) -> Iterator[Formula]:
    """Columns may be the parts of a whole, as labour and parts are of a cost."""
    runs = [amounts[at : end + 1] for at, end in combinations(range(len(amounts)), 2) if end - at > 1]
    for parts in (one for one in (*combinations(amounts, 2), *runs) if _are_alike(table, one)):
        whole = dict.fromkeys(parts, 1)
        weight = 0.05 if any(_are_alike(table, (*parts, at)) for at in amounts if at not in parts) else 0.25
        yield Formula(table, tuple(parts), "total", weight, partial(_sum, table, whole), adds_up=True)
        mean = dict.fromkeys(parts, 1 / len(parts))
        yield Formula(table, tuple(parts), "average", weight / 4, partial(_sum, table, mean))
        for at in amounts:
            if at in parts:
                yield _quotient(table, {at: 1}, whole, weight * 0.7)
            else:
                yield _quotient(table, whole, {at: 1}, weight * 0.4)


def _quotient(table: ResultTable, top: dict[int, int], bottom: dict[int, int], weight: float) -> Formula:
    def compute(rows: Rows) -> float | None:
        above, below = _sum(table, top, rows), _sum(table, bottom, rows)
        return above / below if above is not None and below else None

    return Formula(table, tuple({**top, **bottom}), "ratio", weight, compute, percent=100)


def _sum(table: ResultTable, factors: dict[int, int] | dict[int, float], rows: Rows) -> float | None:
    if any(table.filled_total(at, rows) is None for at in factors):
        return None
    return sum(factor * table.total(at, rows) for at, factor in factors.items())


def _weighted(table: ResultTable, column: int, count: int, rows: Rows) -> float | None:
    return table.weighted_mean(column, count, rows) if len(rows) > 1 else None


def _product(table: ResultTable, column: int, count: int, unit: float, rows: Rows) -> float:
    """An average or a rate times its count, added up."""
    return table.weighted_mean(column, count, rows) * table.total(count, rows) / unit


def _percent(table: ResultTable, column: int) -> float:
    """What a column is multiplied by to be a percentage, if it may be one."""
    if not table.may_be_percent(column):
        return 0
    if max(map(abs, table.numbers(column, table.everything).values()), default=0) <= 1:
        return 1 if table.holds_percentages(column) else 100
    return 1 if cues.RATE.search(table.names[column]) else 0


def _are_alike(table: ResultTable, columns: Sequence[int]) -> bool:
    """Whether columns may be added or subtracted. A count and a price differ in form, and mostly in size."""
    sizes = sorted(abs(table.total(at, table.everything)) for at in columns)
    if len({at in table.amounts for at in columns}) > 1:
        return False
    return len({at in table.counts for at in columns}) == 1 or sizes[-1] < 3 * sizes[0]

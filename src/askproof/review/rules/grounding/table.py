"""A query result, with its columns divided into labels and measures."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import combinations, islice, pairwise, permutations

from askproof.review.rules.grounding import cues
from askproof.spec.display import WORTH, Scale, row_scale, show
from askproof.spec.values import Result, Row, Value
from askproof.text.dates import PartialDate, find_dates, parse_date
from askproof.text.words import distinct_parts, singular, words

Rows = frozenset[int]

_ID_WORDS = frozenset({"id", "code", "key", "no", "zip", "sku"})
_PERIOD_WORDS = {
    "year": "year",
    "yr": "year",
    "年份": "year",
    "month": "month",
    "月份": "month",
    "quarter": "quarter",
    "qtr": "quarter",
    "fy": "year",
    "season": "year",
    "decade": "year",
}
_GENERIC_WORDS = frozenset(
    {"total", "sum", "of", "count", "num", "number", "n", "the", "in", "by", "per", "as"}
)
_SHORT_FORMS = {"average": "avg", "mean": "avg", "minimum": "min", "maximum": "max", "quantity": "qty"}
_SHORT_FORMS |= dict.fromkeys(("percent", "percentage"), "pct")
_EARLIER = frozenset({"prev", "previous", "prior", "last", "before", "start", "first"})
_AGGREGATED = re.compile(r"\b(?:count|total|sum|avg|average|min|max|number of|num|n)\b")
_NO_SUM = re.compile(
    r"\b(?:avg|average|mean|median|rate|ratio|margin|per|score|rating|max|maximum|minimum)\b|^min\b"
)
_STATISTIC = re.compile(rf"{_AGGREGATED.pattern}|{_NO_SUM.pattern}|est\b|\b(?:all|pct|net|change|p\d+)\b")
_NUMBERS = (int, float, Decimal)
_LARGEST = 10**300
_SAMPLE = 50
_MAX_LABELS = 200


class ResultTable:
    """A column that is stored with a scale holds whole units here: 140,411 thousand is 140,411,000."""

    def __init__(
        self, index: int, result: Result, previewed: int | None, scales: Sequence[Scale] = ()
    ) -> None:
        self.index = index
        self.names = result.names
        self.scales = {at: scale for at, scale in enumerate(scales) if any(scale)}
        self.rows = (
            [self._in_whole_units(*one) for one in enumerate(result.rows)] if self.scales else result.rows
        )
        self.previewed = previewed
        self._values: dict[int, list[Value]] = {}
        self._numbers: dict[int, dict[int, float]] = {}
        self._groups: dict[int, dict[str, Rows]] = {}
        self._totals: dict[tuple[int, Rows], float | None] = {}
        columns = range(len(result.names))
        self.periods = {at: found for at in columns if (found := self._periods(at))}
        self.numeric = [at for at in columns if self._holds_numbers(at)]
        self.keys = [at for at in self.numeric if _ID_WORDS.intersection(words(self.names[at])[-1:])]
        self.ids = sorted({*self.keys, *self._leading_numbers()})
        self.measures = [at for at in self.numeric if at not in self.ids and at not in self.periods]
        self.labels = [at for at in columns if at not in self.measures]

    @cached_property
    def everything(self) -> Rows:
        return frozenset(range(len(self.rows)))

    def values(self, column: int) -> list[Value]:
        if column not in self._values:
            self._values[column] = [row[column] for row in self.rows]
        return self._values[column]

    def numbers(self, column: int, rows: Rows) -> dict[int, float]:
        """The finite numbers of these rows, in their order."""
        if column not in self._numbers:
            cells = enumerate(self.values(column))
            self._numbers[column] = {
                row: float(one)
                for row, one in cells
                if type(one) in _NUMBERS and one == one and abs(one) < _LARGEST
            }
        known = self._numbers[column]
        return (
            known
            if len(rows) == len(self.rows)
            else {row: known[row] for row in sorted(rows) if row in known}
        )

    def total(self, column: int, rows: Rows) -> float:
        return self.filled_total(column, rows) or 0.0

    def filled_total(self, column: int, rows: Rows) -> float | None:
        """None if these rows hold no number."""
        if (column, rows) not in self._totals:
            known = self.numbers(column, self.everything)
            values = [known[row] for row in rows if row in known]
            self._totals[column, rows] = math.fsum(values) if values else None
        return self._totals[column, rows]

    @cached_property
    def counts(self) -> list[int]:
        """The measures that hold whole numbers, and so may be the weights of an average."""
        return [at for at in self.measures if all(type(one) is int for one in self._sample(at))][:6]

    @cached_property
    def quotients(self) -> list[tuple[int, int]]:
        """The pairs of measures that one may divide. An amount goes over a count, and hardly the reverse."""
        pairs = permutations(self.measures[:6], 2)
        return [(top, bottom) for top, bottom in pairs if top not in self.counts or bottom in self.counts]

    @cached_property
    def amounts(self) -> list[int]:
        """The measures whose rows add up to a whole. Averages and rates do not."""
        return [at for at in self.measures if not _NO_SUM.search(" ".join(words(self.names[at])))]

    def weighted_mean(self, column: int, weights: int, rows: Rows) -> float:
        values, sizes = self.numbers(column, rows), self.numbers(weights, rows)
        total = sum(sizes.get(row, 0) for row in values)
        return sum(value * sizes.get(row, 0) for row, value in values.items()) / total if total else 0

    def distinct(self, column: int) -> list[Value]:
        values = self.values(column)
        nested = any(isinstance(one, list | dict) for one in self._sample(column))
        return list(dict.fromkeys(map(str, values) if nested else values))

    def groups(self, column: int, within: Rows | None = None) -> dict[str, Rows]:
        """The rows under each value of a column."""
        if column not in self._groups:
            found: dict[str, list[int]] = {}
            for row, value in enumerate(self.values(column)):
                found.setdefault(as_text(value), []).append(row)
            self._groups[column] = {text: frozenset(members) for text, members in found.items()}
        groups = self._groups[column]
        if within is None or len(within) == len(self.rows):
            return groups
        return {text: rows & within for text, rows in groups.items() if not rows.isdisjoint(within)}

    def label(self, row: int) -> str:
        shown = [show(self.rows[row][at], grouped=False)[:60] for at in self.labels[:3]]
        return " / ".join(shown) or f"row {row + 1}"

    def said(self, column: int) -> str:
        """A column's name as words, for cues to match."""
        return " ".join(words(self.names[column]))

    def column_words(self, column: int) -> frozenset[str]:
        """The words of a measure's name, without those that every measure has."""
        each = {at: measure_words(self.names[at]) - _GENERIC_WORDS for at in {column, *self.measures}}
        common = frozenset.intersection(*each.values()) if len(each) > 1 else frozenset()
        return each[column] - common or each[column]

    def timeline(self, rows: Iterable[int]) -> list[Rows]:
        """The rows of each period, earliest first."""
        found: dict[tuple[int, ...], set[int]] = {}
        for row in rows if self.periods else ():
            parts = [periods[row] for periods in self.periods.values()]
            if all(parts):
                order = tuple(map(max, zip(*(part.order for part in parts if part), strict=True)))
                found.setdefault(order, set()).add(row)
        return [frozenset(found[order]) for order in sorted(found)]

    def holds_percentages(self, column: int) -> bool:
        """As against fractions, of which 0.5 is 50%."""
        above_one = any(abs(one) > 1 for one in self.numbers(column, self.everything).values())
        return above_one and bool(re.search("(?i)pct|percent|%", self.names[column])) and len(self.rows) > 1

    def may_be_percent(self, column: int) -> bool:
        """Counts and durations are not, unless their name says so."""
        name = " ".join(words(self.names[column]))
        counts = all(type(one) is int for one in self._sample(column))
        return bool(cues.RATE.search(self.names[column])) or not (counts or cues.DURATION.search(name))

    def moment(self, column: int, rows: Rows) -> tuple[int, ...] | None:
        """When these cells are of, for telling earlier from later: by their rows' period, or the column's name."""
        name = " ".join(words(self.names[column]))
        if dated := [one for _, _, one in find_dates(re.sub(r"(?<=[a-z])(?=\d{4})", " ", name).title())]:
            return dated[0].order
        orders = [one.order for periods in self.periods.values() for row in rows if (one := periods[row])]
        if orders:
            return tuple(map(max, zip(*orders, strict=True))) if len(self.periods) > 1 else min(orders)
        return (0,) if _EARLIER.intersection(name.split()) else (1,) if re.search("this|curr", name) else None

    @cached_property
    def spans(self) -> list[list[Rows]]:
        """The rows of each year, and those of each quarter."""
        found: list[dict[tuple[int | None, ...], set[int]]] = [{}, {}]
        for periods in list(self.periods.values())[:1]:
            for row, one in enumerate(periods):
                for depth, spans in enumerate(found, 1) if one else ():
                    spans.setdefault(one.parts[:depth] if one else (), set()).add(row)
        return [list(map(frozenset, spans.values())) for spans in found]

    def spans_like(self, rows: Rows) -> list[Rows]:
        return next((spans for spans in self.spans if rows in spans), [])

    def before_and_after(
        self, columns: Sequence[int]
    ) -> Iterator[list[tuple[tuple[int, Rows], tuple[int, Rows]]]]:
        """For each measure that is given at two moments, every label's earlier and later cells."""
        dated = sorted((moment, at) for at in self.measures if (moment := self.moment(at, frozenset())))
        rows = [frozenset({row}) for row in range(min(len(self.rows), _MAX_LABELS))]
        for (_, before), (_, after) in combinations(dated[:4], 2):
            yield [((before, one), (after, one)) for one in rows]
        periods = self.timeline(self.everything)
        labels = [at for at in self.labels if at not in self.periods]
        for column in columns if len(periods) == 2 and labels else ():
            groups = islice(self.groups(labels[0]).values(), _MAX_LABELS)
            yield [((column, one & periods[0]), (column, one & periods[1])) for one in groups]

    def year_before(self, rows: Rows) -> Rows:
        """The rows of the same periods, one year earlier."""
        for periods in self.periods.values():
            wanted = {replace(one, year=one.year - 1) for row in rows if (one := periods[row]) and one.year}
            if wanted:
                return frozenset(row for row, one in enumerate(periods) if one in wanted)
        return frozenset()

    def is_same_measure(self, first: int, second: int) -> bool:
        """Whether two columns are one, or each is named for its period, as `sales_2023` and `sales_2024` are."""
        return first == second or all(self.moment(one, frozenset()) for one in (first, second))

    def turned_round(self) -> "ResultTable | None":
        """A row for each column, if the only row holds one measure several times: `paid_2023`, `paid_2024`."""
        names, cells = (
            [self.names[at] for at in self.measures],
            [self.total(at, self.everything) for at in self.measures],
        )
        if len(self.rows) != 1 or len(names) < 3:
            return None
        parts = distinct_parts(names)
        is_alike = parts != names or (0 < max(cells) < 3 * min(cells) and len(self.counts) in (0, len(names)))
        if not is_alike or any(_STATISTIC.search(" ".join(words(one))) for one in parts):
            return None
        rows = [(" ".join(words(part)), cell) for part, cell in zip(parts, cells, strict=True)]
        return ResultTable(self.index, Result(("column", "value"), ("text", "float"), rows), None)

    def _in_whole_units(self, place: int, row: Row) -> Row:
        cells = list(row)
        for at, scale in self.scales.items():
            if (
                (word := row_scale(scale, place))
                and type(cells[at]) in _NUMBERS
                and (number := Decimal(str(cells[at]))).is_finite()
            ):
                cells[at] = float(number * WORTH[word])
        return tuple(cells)

    def _leading_numbers(self) -> Iterator[int]:
        """Whole numbers that open every row and so name it, as `store` does before `sales`."""
        if len(self.rows) < 2 or len(self.numeric) < len(self.names) or self.periods:
            return
        for column in self.numeric[:-1]:
            sample = self._sample(column)
            steps = pairwise(islice(self.numbers(column, self.everything).values(), _SAMPLE))
            # So do the steps of a scale, such as ratings from 0.5 to 5.
            is_scale = len(sample) > 3 and len({round(b - a, 9) for a, b in steps} - {0}) == 1
            whole = is_scale or all(isinstance(value, int) for value in sample)
            if not whole or column in self.scales or _AGGREGATED.search(" ".join(words(self.names[column]))):
                return
            yield column
            if len(self.distinct(column)) == len(self.rows) and column + 2 < len(self.names):
                return

    def _sample(self, column: int) -> list[Value]:
        return list(islice((row[column] for row in self.rows if row[column] is not None), _SAMPLE))

    def _holds_numbers(self, column: int) -> bool:
        return any(type(one) in _NUMBERS for one in self._sample(column))

    def _periods(self, column: int) -> list[PartialDate | None]:
        name = words(self.names[column])
        unit = next((_PERIOD_WORDS[word] for word in name if word in _PERIOD_WORDS), None)
        sample = self._sample(column)
        if (
            column == 0
            and len(sample) > 1
            and all(type(one) is int and 1990 <= one <= 2040 for one in sample)
        ):
            unit = unit or "year"
        if not sample or not all(_cell_period(value, unit) for value in sample):
            return []
        found = {value: _cell_period(value, unit) for value in self.distinct(column)}
        if all(one is None or one.day == 1 for one in found.values()):
            # These are months, quarters or years, each given by its first day.
            found = {value: one and replace(one, day=None) for value, one in found.items()}
        return list(map(found.get, self.values(column)))


def as_text(value: Value) -> str:
    return (
        value if isinstance(value, str) else str(value) if type(value) is int else show(value, grouped=False)
    )


def measure_words(text: str) -> frozenset[str]:
    return frozenset(_SHORT_FORMS.get(word, word) for word in map(singular, words(text)))


def _cell_period(value: Value, unit: str | None) -> PartialDate | None:
    if isinstance(value, date):
        return PartialDate.of(value)
    if not isinstance(value, str | int) or len(text := str(value)) > 32:
        return None
    if text.isascii() and text.isdigit():
        number = int(text)
        if unit == "month" and 1 <= number <= 12:
            return PartialDate(quarter=(number + 2) // 3, month=number)
        if unit == "quarter" and 1 <= number <= 4:
            return PartialDate(quarter=number)
        if unit != "year" and not isinstance(value, str):
            return None
    return parse_date(text)


@lru_cache(maxsize=4096)
def _plain_letter(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower()[0] if letter < "\u0250" else letter.lower()[0]


def plain(text: str) -> str:
    """Removes case, accents and joining marks, keeping every character position."""
    lowered = text.lower() if text.isascii() else "".join(map(_plain_letter, text))
    return re.sub(r"[_*`|\n–-]", " ", lowered).replace("’", "'")

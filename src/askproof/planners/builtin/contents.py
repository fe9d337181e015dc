"""What a source's first rows show of its fields, beyond the catalog's facts."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import islice, permutations
from math import isclose
from operator import eq, ge, gt, le, lt
from statistics import fmean, pstdev
from typing import Any

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.name_roles import role_by_name
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import stems, word_set
from askproof.spec.schema import LongForm
from askproof.spec.values import NUMERIC, Value
from askproof.text.labels import WEEKDAYS
from askproof.text.words import words

_NUMBER = int | float | Decimal
_FEW = 30
_CLOCK = re.compile(r"([01]?\d|2[0-3]):[0-5]\d(:\d\d)?( ?[ap]m)?", re.IGNORECASE)
_TESTS = {"gt": gt, "gte": ge, "lt": lt, "lte": le, "eq": eq}


class Contents:
    """Each answer comes from the sample that facts are found in, so it reads no further rows."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        remember = lru_cache(maxsize=4096)
        self._numbers = remember(self._read_numbers)
        self._mean = remember(self._read_mean)
        self._spread = remember(self._read_spread)
        self.weekdays = remember(self._weekdays)
        self.clocks = remember(self._clocks)
        self.hours = remember(self._hours)
        self.grain = remember(self._grain)
        self.precedes = remember(self._precedes)
        self.come_together = remember(self._come_together)
        self.quotient = remember(self._quotient)
        self.bounds = remember(self._bounds)
        self.needs = remember(self._needs)
        self.is_sparse = remember(self._is_sparse)
        self.is_grid = remember(self._is_grid)
        self.never_changes = remember(self._never_changes)

    def _sample(self, source: str, field: str) -> list[Value]:
        return self._catalog.facts.table(source).sample.present(field)

    def _read_numbers(self, source: str, field: str | None) -> tuple[float, ...]:
        is_number = field is not None and self._catalog.facts.table(source).type(field) in NUMERIC
        return tuple(map(float, self._sample(source, field or ""))) if is_number else ()

    def _grain(self, source: str) -> str:
        """The period that a row sums up. Rows that have ids of their own are events, however regular."""
        facts = self._catalog.facts
        key = facts.row_key(source)
        return "" if len(key) == 1 and facts.role(source, key[0]) == "key" else facts.grain(source) or ""

    def _is_grid(self, source: str) -> bool:
        """Whether there is a row for nearly every pair of two things, such as jobs and cities."""
        sample, key = self._catalog.facts.table(source).sample, self._catalog.facts.row_key(source)
        return len(key) == 2 and sample.size > max(
            0.9 * sample.distinct(key[0]) * sample.distinct(key[1]), _FEW
        )

    def settles(self, field: Target, other: Target) -> bool:
        """Whether each value of a field goes with one value of another, as a code does with its name."""
        if field.source != other.source or not field.field:
            return False
        sample = self._catalog.facts.table(field.source).sample
        return sample.distinct(field.field, other.field or "") == sample.distinct(field.field) < sample.size

    def variety(self, target: Target) -> int:
        return self._catalog.facts.table(target.source).sample.distinct(target.field or "")

    def is_restated(self, target: Target) -> bool:
        """Whether large numbers each stand in several rows, as a state's population does beside each disease."""
        numbers = self._numbers(target.source, target.field)
        return 20 < len(set(numbers)) < 0.6 * len(numbers) and self.mean(target) > 50 * len(numbers)

    def _never_changes(self, target: Target) -> bool:
        """Whether each thing has the same figure in all of its periods, and the things differ."""
        facts = self._catalog.facts
        sample, field = facts.table(target.source).sample, target.field or ""
        if not self.grain(target.source) or field not in sample.columns:
            return False
        things = (
            one for one in facts.row_key(target.source) if facts.role(target.source, one) in ("key", "text")
        )
        return sample.distinct(field) > 1 and any(
            sample.distinct(one, field) == sample.distinct(one) <= sample.size / 3 for one in things
        )

    def _precedes(self, first: Target, second: Target) -> bool:
        """Whether one date of a row is nearly always the earlier, where the two differ."""
        if first.source != second.source:
            return False
        sample = self._catalog.facts.table(first.source).sample
        pairs = zip(sample[first.field or ""][:200], sample[second.field or ""], strict=False)
        days = [(str(one)[:19], str(other)[:19]) for one, other in pairs if one and other]
        return sum(one < other for one, other in days) > 9 * sum(one[:10] > other[:10] for one, other in days)

    def row_total(self, form: LongForm) -> Target | None:
        """The field that is the sum of a wide table's periods in each of its first rows."""
        table = self._catalog.facts.table(form.wide)
        if len(form.values) > 1 or not all(map(table.is_number, form.headings)):
            return None
        cells = zip(*(table.sample[one][:_FEW] for one in form.headings), strict=True)
        sums = [sum(float(one or 0) for one in row) for row in cells]
        for field in (one for one in table.fields if table.is_number(one) and one not in form.headings):
            pairs = zip(sums, table.sample[field], strict=False)
            if any(sums) and all(isclose(one, float(other or 0), abs_tol=0.1) for one, other in pairs):
                return Target(form.wide, field)
        return None

    def _come_together(self, figure: Target, day: Target) -> bool:
        """Whether a figure is there, and not 0, in just those rows that have a date which others lack."""
        if figure.source != day.source or self.is_full(day):
            return False
        sample = self._catalog.facts.table(day.source).sample
        pairs = list(zip(sample[figure.field or ""], sample[day.field or ""], strict=True))
        undated = [bool(number) for number, when in pairs if when is None]
        dated = [bool(number) for number, when in pairs if when is not None]
        return bool(dated) and 25 * len(undated) > len(pairs) and fmean(undated) < 0.3 * fmean(dated)

    def _needs(self, figure: Target, day: Target) -> bool:
        """Whether a figure is never there without a date that some rows lack."""
        if figure.source != day.source or self.is_full(day):
            return False
        sample = self._catalog.facts.table(day.source).sample
        pairs = zip(sample[figure.field or ""], sample[day.field or ""], strict=True)
        return not any(number for number, when in pairs if when is None)

    def _bounds(self, whole: Target, part: Target) -> bool:
        """Whether one field is at least another in each of the first rows."""
        if whole.source != part.source or not (whole.field and part.field):
            return False
        sample = self._catalog.facts.table(whole.source).sample
        pairs = zip(sample[whole.field][:200], sample[part.field], strict=False)
        numbers = (pair for pair in pairs if all(isinstance(one, _NUMBER) for one in pair))
        return all(one >= other for one, other in numbers)

    def _quotient(self, target: Target) -> tuple[Target, Target] | None:
        """The two fields of which this one is the ratio or the percentage in each of the first rows."""
        table = self._catalog.facts.table(target.source)
        fields = [one for one in table.fields[:60] if one != target.field and table.is_number(one)]
        cells = {one: table.sample[one][:_FEW] for one in (*fields, target.field or "")}
        if len({*filter(None, ratios := cells[target.field or ""])}) < _FEW / 3:
            return None
        for top, bottom, scale in ((*pair, scale) for pair in permutations(fields, 2) for scale in (1, 100)):
            rows = (
                map(float, row) for row in zip(ratios, cells[top], cells[bottom], strict=True) if all(row)
            )
            is_close = (isclose(ratio, scale * over / under, rel_tol=0.03) for ratio, over, under in rows)
            if next(is_close, False) and all(is_close):
                return Target(target.source, top), Target(target.source, bottom)
        return None

    def is_blank_for(self, figure: Target, value: Target) -> bool:
        """Whether a figure is empty or 0 in all the rows that hold a value, though there are several."""
        if figure.source != value.source or value.via:
            return False
        sample = self._catalog.facts.table(figure.source).sample
        pairs = zip(sample[figure.field or ""], sample[value.field or ""], strict=True)
        own = (number for number, held in pairs if held in value.values)
        first = list(islice(own, 3))
        return len(first) == 3 and not any(first) and not any(own)

    def beside(self, field: Target, value: Target) -> list[Value]:
        """What a field holds in the first row that has a value of another."""
        sample = self._catalog.facts.table(field.source).sample
        pairs = zip(sample[field.field or ""], sample[value.field or ""], strict=True)
        return list(islice((own for own, held in pairs if held in value.values), 1))

    def never_together(self, values: Sequence[Target]) -> bool:
        """Whether it is certain that no row holds all of some values of one source."""
        sample = self._catalog.facts.table(values[0].source).sample
        rows = zip(*(sample[one.field or ""] for one in values), strict=True)
        is_held = (all(cell in one.values for cell, one in zip(row, values, strict=True)) for row in rows)
        return sample.complete and not any(is_held)

    def is_full(self, target: Target) -> bool:
        return None not in self._catalog.facts.table(target.source).sample[target.field or ""]

    def _is_sparse(self, target: Target) -> bool:
        """Whether a third of the rows or more have no value."""
        cells = self._catalog.facts.table(target.source).sample[target.field or ""]
        return 3 * sum(one is None for one in cells) >= len(cells) > 0

    def is_positive(self, target: Target) -> bool:
        numbers = self._numbers(target.source, target.field)
        return len(numbers) > _FEW and min(numbers) > 0 and self.is_full(target)

    def is_negative(self, target: Target) -> bool:
        numbers = self._numbers(target.source, target.field)
        return bool(numbers) and min(numbers) < 0 and max(numbers) <= 0

    def is_whole(self, target: Target) -> bool:
        numbers = self._numbers(target.source, target.field)
        return bool(numbers) and all(one.is_integer() for one in numbers)

    def mean(self, target: Target) -> float:
        return self._mean(target.source, target.field)

    def _read_mean(self, source: str, field: str | None) -> float:
        return fmean(self._numbers(source, field) or [0])

    def is_code(self, target: Target) -> bool:
        """Whether whole numbers label things, as those of `precinct` or `season` do."""
        last = (words(target.field or "") or ("",))[-1]
        is_plural = last.endswith("s") and last not in ("series", "class", "status")
        said = stems(target.field or "")
        is_named = len(said) < 3 and not is_plural and not word_set("codes").isdisjoint(said[-1:])
        # `flight`, among a flight's many figures, is its number. But `gift`, in a short list of gifts, is its amount.
        if (f"{last}s",) == words(target.source) and len(said) == 1 and role_by_name(last) == "number":
            table = self._catalog.facts.table(target.source)
            is_named |= sum(map(table.is_number, table.fields)) > 4
        return is_named and word_set("counting").isdisjoint(said[:-1]) and self.is_whole(target)

    def is_one_of_few(self, target: Target, number: float | None) -> bool:
        """As 3 is of `bedrooms`."""
        held = set(self._numbers(target.source, target.field))
        return len(held) <= _FEW and number in held

    def is_out_of_range(self, target: Target, number: float) -> bool:
        """Whether a number is of another size than the field's."""
        numbers = self._numbers(target.source, target.field)
        if not numbers or not number:
            return False
        low, high = min(numbers), max(numbers)
        return number > 3 * abs(high) or (low > 0 and number < low / 3)

    def is_vacuous(self, target: Target, conditions: Sequence[Mapping[str, Any]]) -> bool:
        """Whether plain conditions on a field hold of every row, or of none."""
        if any(one.get("op") in ("is_blank", "is_not_blank") for one in conditions):
            return self.is_full(target)
        numbers = self._numbers(target.source, target.field)
        bounds = [
            one for one in conditions if one.get("op") in _TESTS and isinstance(one.get("value"), int | float)
        ]
        passes = {all(_TESTS[one["op"]](number, one["value"]) for one in bounds) for number in set(numbers)}
        return bool(bounds) and len(passes) == 1 and self._catalog.facts.table(target.source).sample.complete

    def spread(self, target: Target) -> str:
        """A word for how a field's numbers are spread, which hints at whether they are added or averaged."""
        return self._spread(target.source, target.field)

    def _read_spread(self, source: str, field: str | None) -> str:
        numbers = self._numbers(source, field)
        if len(set(numbers)) < 2:
            return "constant"
        whole = "whole" if all(one.is_integer() for one in numbers) else "real"
        if min(numbers) < 0:
            return "signed"
        if whole == "whole" and len(set(numbers)) <= 12:
            return "few from zero" if min(numbers) == 0 else "few"
        size = "fraction" if max(numbers) <= 1 else "small" if max(numbers) <= 100 else "large"
        return f"{size} {whole} {'skewed' if pstdev(numbers) > 0.7 * fmean(numbers) else 'even'}"

    def _weekdays(self, source: str) -> tuple[Target, dict[int, str]] | None:
        """A field that holds the names of days, with its name for each, from 1 for Monday."""
        table = self._catalog.facts.table(source)
        for field in (one for one in table.fields if table.type(one) == "text"):
            held = set(self._sample(source, field))
            named = {
                number: one
                for number, day in enumerate(WEEKDAYS, 1)
                for one in (held if len(held) <= len(WEEKDAYS) else ())
                if len(one) > 2 and day.lower().startswith(one.lower().rstrip("."))
            }
            if len(named) == len(held) > 2:
                return Target(source, field), named
        return None

    def _clocks(self, source: str) -> list[Target]:
        """The fields that hold a time of day. Text such as 14:05 may be a length of time, so its name must say so."""
        table = self._catalog.facts.table(source)

        def is_clock(field: str) -> bool:
            held = self._sample(source, field)[:50] if stems(field)[-1:] == ("time",) else []
            return bool(held) and all(isinstance(one, str) and _CLOCK.fullmatch(one) for one in held)

        return [Target(source, one) for one in table.fields if table.type(one) == "time" or is_clock(one)]

    def _hours(self, source: str) -> Target | None:
        """A field that holds the hour of the day."""
        for field in self._catalog.field_names(source):
            if stems(field) in (("hour",), ("hour", "of", "day")) and not words(field)[0].endswith("s"):
                numbers = self._numbers(source, field)
                if numbers and min(numbers) >= 0 and max(numbers) <= 24:
                    return Target(source, field)
        return None

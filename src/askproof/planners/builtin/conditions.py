"""Turns one test into a filter on one source."""

import calendar
from dataclasses import dataclass, replace
from datetime import date
from typing import cast

from askproof.catalog.names import fold, nearest
from askproof.planners.builtin.aggregates import expression, runs_backwards
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.holders import holder
from askproof.planners.builtin.lexicon import says_key, stems
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.terms import PARTIAL, WEAK, Choice, Target, Term, Unplaced
from askproof.spec.requests import (
    Arithmetic,
    Condition,
    Filter,
    Metric,
    Operator,
    Period,
    QueryRequest,
    Scalar,
)
from askproof.text.numerals import SCALES
from askproof.text.periods import NO_YEAR, is_year
from askproof.text.vocabulary import language, word_list

_OFFERED = 6
_OLDEST = 110
_MIRRORED = {"gt": "lt", "lt": "gt", "gte": "lte", "lte": "gte"}

_COLUMN_SCALES = ("k", "thousand", "million", "billion", "bn")


@dataclass(frozen=True, slots=True)
class Leaf:
    """With no `filter`, it asks only that a linked row of `source` exists."""

    test: Test
    source: str
    filter: Filter | None = None
    target: Target | None = None
    # The "not" was said of a verb or a noun before this test: "never bought tea".
    denies_link: bool = False


def where(column: str | Arithmetic, op: str, *values: Scalar) -> Filter:
    if op == "eq" and len(values) > 1:
        op = "in"
    listed = op in ("in", "not_in", "between")
    value = None if listed or not values else values[0]
    return Filter(
        conditions=(
            Condition(column=column, op=cast(Operator, op), value=value, values=values if listed else None),
        )
    )


def is_period(test: Test) -> bool:
    """Whether a test with no subject is about time."""
    dated = bool(test.operands) and all(one.role != "value" and one.meaning for one in test.operands)
    is_compared = test.term.role == "compare" and not (dated and test.operands[0].role == "period")
    return dated and not is_compared and test.unit is None


class Conditions:
    """`home` is the source whose rows the question measures or lists."""

    def __init__(self, binder: Binder, home: str) -> None:
        self._binder = binder
        self._layout = binder.layout
        self._home = home
        self._last: Target | None = None

    def leaf(self, test: Test) -> Leaf:
        target = self._subject(test)
        self._last = target
        self._binder.follow_verb(test, target)
        column: str | Arithmetic = self._binder.column(target, self._home, test)
        if test.subject and test.subject.operand:
            column = expression(self._binder, test.subject, target)
        if test.term.role == "present":
            later = where(column, "gt", self._binder.today.isoformat())
            return Leaf(test, target.source, Filter(any_of=(where(column, "is_null"), later)), target)
        if test.op == "is_null":
            return Leaf(test, target.source, where(column, "is_null"), target)
        if test.other:
            return Leaf(test, target.source, self._against(test, test.other, target), target)
        if test.operands[0].role == "value":
            return Leaf(test, target.source, self._text(test, target, column), target)
        if self._layout.is_date(target):
            return Leaf(test, target.source, self._period(test, target), target)
        return Leaf(test, target.source, self._number(test, target, column), target)

    def _near(self, test: Test) -> str:
        return self._binder.bind(test.near, self._home).source if test.near else self._home

    def _subject(self, test: Test) -> Target:
        binder = self._binder
        operand = test.operands[0] if test.operands else None
        if test.subject:
            return self._named_subject(test, test.subject, operand)
        if test.term.scale == "size" and self._last and test.joiner:
            return self._last
        if test.term.scale:
            return binder.pick(test.term, test.term.targets, [self._near(test)])
        if operand and operand.role == "value":
            if test.op == "eq" and any(one.targets for one in test.operands) and operand.targets:
                return holder(binder, test, self._home)
            label = self._layout.label(self._near(test))
            if len(label) == 1 and (test.term.role in ("named", "text") or test.near):
                return Target(self._near(test), label[0])
            raise Unplaced(operand)
        if self._last and test.joiner and (not is_period(test) or binder.is_time(self._last)):
            return self._last
        if is_period(test):
            return self._when(test)
        return self._implied(test)

    def _named_subject(self, test: Test, subject: Phrase, operand: Term | None) -> Target:
        binder, layout = self._binder, self._layout
        near = self._near(test)
        if operand and operand.role == "value":
            held = {one.column for one in operand.targets}
            if any(one.column in held for one in subject.term.targets) and stems(subject.term.text) != (
                "name",
            ):
                named = [
                    replace(one, cost=min(one.cost, PARTIAL))
                    for one in subject.term.targets
                    if one.column in held
                ]
                owner = binder.bind(subject.owner).source if subject.owner else near
                return binder.pick(subject.term, named, [owner])
            target = binder.bind(subject, near, layout.is_text)
            if not says_key(subject.term.text):
                target = layout.description_of(target) or target
            label = layout.label(target.source)
            if len(label) > 1 and target.field == label[0] and stems(subject.term.text) == ("name",):
                return holder(binder, test, self._home) if operand.targets else target
            if target.is_source and len(label) == 1:
                return Target(target.source, label[0])
        elif subject.term.role == "grain" and is_period(test):
            return self._when(test)
        else:
            target = binder.bind(
                subject, near, binder.is_time if is_period(test) else layout.is_number if operand else None
            )
            if (
                target.is_source
                and operand
                and test.op == "eq"
                and len(key := layout.key(target.source)) == 1
            ):
                return Target(target.source, key[0])
        if target.field is None:
            raise Unplaced(subject.term)
        return target

    def _when(self, test: Test) -> Target:
        binder = self._binder
        source = self._near(test)
        if test.verb and test.verb.meaning == "trade" and test.verb.targets:
            source = test.verb.targets[0].source
        # In "revenue from customers in 2025", the year is that of the revenue.
        if (
            source in self._layout.above(self._home)
            and self._layout.dates(self._home)
            and not self._is_hinted(test)
        ):
            source = self._home
        verbs = [test.verb] if test.verb else []
        plain = all(self._year(one) for one in test.operands) and not self._is_hinted(test)
        year = binder.year_field(test.term, source) if plain else None
        if year and ((year.source == source and year.cost < PARTIAL) or not self._layout.dates(source)):
            return year
        if found := binder.date(test.term, source, verbs):
            return found
        raise Unplaced(test.operands[0], reason=f"{source} has no date")

    def _year(self, term: Term) -> int | None:
        back = {"this_year": 0, "last_year": 1}.get(term.meaning)
        if back is not None and (self._layout.catalog.definitions.fiscal_year_start or 1) == 1:
            return self._binder.today.year - back
        return int(term.meaning) if is_year(term.meaning) else None

    def _is_hinted(self, test: Test) -> bool:
        return test.verb is not None and any(
            one.field and self._binder.is_time(one) for one in test.verb.targets
        )

    def _implied(self, test: Test) -> Target:
        """The field that "over 100" is about: the one that a verb or a unit points at, or else the price."""
        layout, near = self._layout, self._near(test)
        if test.verb and (pointed := [one for one in test.verb.targets if layout.is_quantity(one)]):
            return self._binder.pick(test.verb, pointed, [near])
        if test.verb and test.other and (dated := list(filter(layout.is_date, test.verb.targets))):
            return self._binder.pick(test.verb, dated, [near])
        if (
            test.unit
            and test.unit.targets
            and (
                own := [
                    one for one in test.unit.targets if one.source == near and one.field and one.cost < WEAK
                ]
            )
        ):
            return self._binder.pick(test.unit, own, [near])
        if test.unit and test.unit.meaning in language()["numbers"]["seconds"]:
            units = language()["numbers"]["seconds"].keys() | {"duration"}
            timed = [
                one
                for one in layout.fields(near)
                if units & set(layout.words(one)) and layout.is_quantity(one)
            ]
            if len(timed) == 1:
                return timed[0]
        names = ["age"] if test.unit and test.unit.meaning == "year" else []
        if test.op != "eq" and test.operands and (test.unit is None or test.unit.meaning == "money"):
            priced = not layout.is_sale(near)
            names = [*word_list("amounts"), *(word_list("prices") if priced else ())]
            is_age = test.unit is None and (test.operands[0].number or 0) <= _OLDEST and not test.verb
            names += ["value", *["age"] * is_age]
        near = near if layout.named(near, names) or test.unit else self._home
        if (field := layout.named(near, names)) and layout.is_number(Target(near, field)):
            self._binder.note(
                f"'{test.term.text} {test.operands[0].text}' is read as said of {near}.{field}."
            )
            return Target(near, field)
        raise Unplaced(test.term, *test.operands, reason="it does not say which field this is about")

    def _text(self, test: Test, target: Target, column: str | Arithmetic) -> Filter:
        if test.op in ("contains", "starts_with", "ends_with"):
            parts = tuple(where(column, test.op, one.text) for one in test.operands)
            return (
                parts[0]
                if len(parts) == 1
                else Filter(all_of=parts)
                if test.listed_with == "and"
                else Filter(any_of=parts)
            )
        if self._layout.is_date(target) or self._layout.is_number(target):
            if test.term.scale or not all(one.meaning == "quoted" for one in test.operands):
                raise Unplaced(*test.operands, reason=f"{target.column} does not hold text")
            return where(column, test.op, *(one.text for one in test.operands))
        if test.op not in ("eq", "neq"):
            raise Unplaced(test.term, *test.operands, reason="it compares with another row")
        values: list[Scalar] = []
        for operand in test.operands:
            stored = next((one for one in operand.targets if one.column == target.column), None)
            if stored is None:
                self._check_held(operand, target)
            self._binder.note(stored.note if stored else "")
            values += stored.values if stored else [operand.text]
        return where(column, "not_in" if test.op == "neq" and len(values) > 1 else test.op, *values)

    def _check_held(self, operand: Term, target: Target) -> None:
        """Asks back with real values. A part of a stored value is left for the gate to map."""
        stored = self._layout.probe.values(target.source, target.field or "")
        values = [value for value in stored.values if isinstance(value, str)]
        if stored.complete and not any(fold(operand.text) in fold(value) for value in values):
            offered = (
                values if len(values) <= _OFFERED else nearest(operand.text, values) or values[:_OFFERED]
            )
            question = f"{target.column} does not hold '{operand.text}'. Which value do you mean?"
            raise Choice(question, operand.start, operand.end, (f'"{value}"' for value in offered))

    def _against(self, test: Test, other: Phrase, target: Target) -> Filter:
        """A comparison with another field, or with an aggregate."""
        later = [one for one in self._binder.reading.tests if one.term.start > test.term.start and one.op]
        if other.counted or other.aggregation == "sum" or any(one.clause == test.clause for one in later):
            raise Unplaced(test.term, other.term, reason="what it compares with is a question of its own")
        second = target if other.term.role == "aggregate" else self._binder.bind(other, target.source)
        layout = self._layout
        if second.field is None or not all(
            layout.is_number(one) or layout.is_date(one) for one in (target, second)
        ):
            raise Unplaced(other.term, reason="it compares with another row")
        op = cast(Operator, test.op)
        if not other.aggregation:
            if second.column == target.column or test.term.scale:
                raise Unplaced(other.term, reason="it compares with another row")
            return Filter(conditions=(Condition(column=target.column, op=op, other_column=second.column),))
        if self._binder.reading.groups:
            raise Unplaced(other.term, reason="it is not clear whether the aggregate is of each group")
        metric = Metric.model_validate({"metric": second.column, "aggregation": other.aggregation})
        query = QueryRequest(source_name=second.source, metrics=(metric,))
        if second.column == target.column and other.aggregation in ("avg", "median", "min", "max"):
            same = {"column": target.column, "op": op, "aggregate": other.aggregation}
            return Filter(conditions=(Condition.model_validate(same),))
        return Filter(conditions=(Condition(column=target.column, op=op, query=query),))

    def _number(self, test: Test, target: Target, column: str | Arithmetic) -> Filter:
        if any(one.number is None for one in test.operands):
            if all(years := [self._year(one) or 0 for one in test.operands]):
                return where(column, test.op, *years)
            if all(is_year(part) for part in test.operands[0].meaning.split("/")) and len(test.operands) == 1:
                return where(column, "between", *map(int, test.operands[0].meaning.split("/")))
            raise Unplaced(*test.operands, reason=f"{target.column} does not hold dates")
        if test.term.scale and runs_backwards(self._binder, test.term.scale, target):
            raise Unplaced(test.term, reason="the data holds no age")
        if not self._layout.is_number(target):
            if test.op != "eq":
                raise Unplaced(*test.operands, reason=f"{target.column} does not hold numbers")
            return where(column, "eq", *(one.text for one in test.operands))
        return where(column, test.op, *(self._scaled(test, one, target) for one in test.operands))

    def _scaled(self, test: Test, operand: Term, target: Target) -> int | float:
        """A number in the unit of its field: 5 minutes against milliseconds, 2 billion against billions."""
        number, numbers = operand.number or 0, language()["numbers"]
        held = self._layout.words(target)
        factor: float = 1
        if scale := next((SCALES[word] for word in held if word in _COLUMN_SCALES), None):
            factor = 1 / scale if number >= scale else 1
        if test.unit and test.unit.meaning == "percent":
            high = self._layout.highest(target)
            factor = 0.01 if high is not None and high <= 1 else 1
        elif test.unit and test.unit.meaning not in ("money", "multiply"):
            said = test.unit.meaning
            unit = next(
                (word for word in held if word in numbers["seconds"] or word in ("year", "month", "age")),
                None,
            )
            if said in numbers["seconds"] and unit in numbers["seconds"]:
                factor = numbers["seconds"][said] / numbers["seconds"][unit]
            elif unit is None:
                self._binder.note(f"{target.column} is taken to be in {test.unit.text}.")
            elif said != unit.replace("age", "year"):
                raise Unplaced(test.unit, reason=f"{target.column} is in another unit")
        if factor == 1:
            return number
        scaled = round(number * factor, 9)
        self._binder.note(f"{operand.text} is {scaled:g} in the unit of {target.column}.")
        return int(scaled) if scaled == int(scaled) else scaled

    def _period(self, test: Test, target: Target) -> Filter:
        if test.term.scale and not all(one.meaning for one in test.operands):
            return self._aged(test, target)
        if not all(one.meaning for one in test.operands):
            raise Unplaced(*test.operands, reason=f"{target.column} holds dates")
        names = [self._with_year(one, target) for one in test.operands]
        if test.op == "between":
            names = ["/".join(names)]
        elif test.op != "eq":
            start, _, end = names[0].partition("/")
            edge = (end or start) if test.op in ("gt", "lte") else start
            if test.op in ("gte", "lte"):
                period = Period(start=edge) if test.op == "gte" else Period(end=edge)
                return Filter(time_filter=period, time_column=target.column)
            return where(target.column, test.op, edge)
        parts = tuple(Filter(time_filter=_time_filter(name), time_column=target.column) for name in names)
        return parts[0] if len(parts) == 1 else Filter(any_of=parts)

    def _aged(self, test: Test, target: Target) -> Filter:
        years, today = test.operands[0].number, self._binder.today
        if (
            test.term.scale != "age"
            or not isinstance(years, int)
            or not 0 < years < 200
            or test.op not in _MIRRORED
        ):
            raise Unplaced(test.term, *test.operands)
        year = today.year - years - (test.op == "gt")
        born = date(year, today.month, min(today.day, calendar.monthrange(year, today.month)[1]))
        self._binder.note(f"Age is in whole years on {today}, from {target.column}.")
        return where(target.column, "lte" if test.op == "gt" else "gt", born.isoformat())

    def _with_year(self, term: Term, target: Target) -> str:
        """Gives "March" the one year in which the data has a March."""
        if NO_YEAR not in term.meaning:
            return term.meaning
        years = self._years_with(term, target)
        if len(years) > 1:
            pattern = "{text} {year}" if term.text.isascii() else "{year}年{text}"
            wordings = [pattern.format(text=term.text, year=year) for year in years[:4]]
            raise Choice(f"{term.text} of which year?", term.start, term.end, wordings)
        self._binder.note(f"'{term.text}' is read as that of {years[0]}.")
        return term.meaning.replace(NO_YEAR, str(years[0]))

    def _years_with(self, term: Term, target: Target) -> list[int]:
        """The years in which the data has this month or quarter, latest first; with none, its last year."""
        if self._layout.probe.is_large(target.source):
            return [self._binder.today.year - back for back in range(3)]
        profile = self._layout.probe.profile(target.source, target.field or "")
        if profile.low is None:
            raise Unplaced(term, reason=f"{target.column} is empty")
        part = term.meaning[5:7]
        months = range(3 * int(part[1]) - 2, 3 * int(part[1]) + 1) if part[0] == "Q" else [int(part)]
        low, high = ((one.year, one.month) for one in (profile.low, profile.high))
        years = range(high[0], low[0] - 1, -1)
        return [year for year in years if any(low <= (year, month) <= high for month in months)] or [high[0]]


def _time_filter(name: str) -> str | Period:
    start, _, end = name.partition("/")
    return Period(start=start, end=end) if end else name

"""A reading: what a question is taken to ask, with every name resolved.

Each part holds its piece of a typed request, the `words` that ask for exactly it, and the spans of the question that
it accounts for. request.py turns a reading into a request, and describe.py into a sentence.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from askproof.planners.builtin.terms import Span, Target, Term

Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Part:
    words: str
    said: tuple[Span, ...] = ()


@dataclass(frozen=True, kw_only=True)
class OfRows(Part):
    """A part that is about the rows of `source`, and perhaps `about` one of its columns."""

    source: str
    about: Target | None = None


@dataclass(frozen=True, kw_only=True)
class Test(OfRows):
    """A condition on rows. `values` are those that it lets pass; `period` is the one that it keeps."""

    rule: Json
    values: tuple[Any, ...] = ()
    period: str = ""
    negated: bool = False


@dataclass(frozen=True, kw_only=True)
class Dimension(OfRows):
    """What rows are grouped by, or a listed field. `key` tells its members apart, if they are things."""

    groups: tuple[Json, ...]
    key: str | None = None
    grain: str = ""
    # The source of which it picks out single rows, if it does.
    identifies: str | None = None


@dataclass(frozen=True, kw_only=True)
class Measure(OfRows):
    """A figure for each group. With `per`, it is taken for each of those first, and then `outer` of the results."""

    metric: Json
    name: str
    adds_up: bool = False
    per: Dimension | None = None
    outer: str = ""
    # A share or a rate is one figure over another, which are shown beside it.
    fraction: "tuple[Measure, Measure] | None" = None
    tests: tuple[Test, ...] = ()
    # The two figures of a formula.
    operands: "tuple[Measure, ...]" = ()

    @property
    def counts_rows(self) -> bool:
        return self.metric.get("metric") == f"{self.source}.*"

    @property
    def whole(self) -> "Measure":
        """What a share is taken of, or else the figure itself."""
        return self.fraction[1] if self.fraction else self


@dataclass(frozen=True, kw_only=True)
class Threshold(Part):
    """A condition on groups. `bounds` are conditions without their column."""

    measure: Measure
    bounds: tuple[Json, ...]
    admits_zero: bool = False


@dataclass(frozen=True, kw_only=True)
class Order(Part):
    """A sort, and with `count` or `percent` a ranking. `place` 2 is the second best alone."""

    by: Measure | Dimension | None
    descending: bool
    count: int | None = None
    percent: float | None = None
    place: int = 1
    per: tuple[Dimension, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Reading:
    """With `fields` it lists rows; otherwise it aggregates.

    `sides` are two periods or segments to compare, the base first. `window` is that of a typed metric.
    `summary` is "count" or "sum" where the groups themselves are counted or added up.
    """

    source: str
    measures: tuple[Measure, ...] = ()
    dimensions: tuple[Dimension, ...] = ()
    fields: tuple[Dimension, ...] = ()
    tests: tuple[Test, ...] = ()
    thresholds: tuple[Threshold, ...] = ()
    order: Order | None = None
    sides: tuple[Test, ...] = ()
    window: Json = field(default_factory=dict)
    # Only the groups that rose (1) or fell (-1) between the sides.
    moved: int = 0
    summary: str = ""
    distinct: bool = False
    via: tuple[str, ...] = ()
    noun: str = ""
    chart: str | None = None
    # A whole request of another kind than a query, and the sentence that asks for it.
    other: tuple[Json, str] | None = None
    # Words that shaped the reading as a whole, words that it leaves out, and what the answer should state.
    marks: tuple[Part, ...] = ()
    dropped: tuple[Span, ...] = ()
    notes: tuple[str, ...] = ()
    # Why what was asked is not what this reading gives.
    obstacle: str = ""
    is_follow_up: bool = False
    # Whether the question says each part in the data's own words.
    is_literal: bool = False
    # The terms of the conversation as they were typed, the latest first.
    typed: tuple[Term, ...] = ()
    # What each name and value was taken for, and the signs by which the reading is scored.
    names: tuple[Target, ...] = ()
    signs: tuple[str, ...] = ()

    def parts(self) -> Iterator[Part]:
        yield from (*self.measures, *self.dimensions, *self.fields, *self.tests, *self.sides)
        yield from (*self.thresholds, *([self.order] if self.order else ()), *self.marks)


def start_of_test(test: Test) -> int:
    return min(test.said) if test.said else -1


def without_tests(tests: tuple[Test, ...], taken: list[Test]) -> tuple[Test, ...]:
    return tuple(one for one in tests if not any(one is other for other in taken))

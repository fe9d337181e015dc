"""What an analysis finds, and the tables that hold it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Any

from askproof.engines import exact
from askproof.proof.hashes import MANY_CELLS
from askproof.spec.errors import Rejected
from askproof.spec.values import NUMERIC, ArrowRows, Result, Type, Value

_NOT_FINITE = "The metric is not a finite number in some rows. Filter those out first."


@dataclass(frozen=True)
class Report:
    """`table` is the outcome's `rows`. `summary` and `more` are its supporting tables, and are hashed too.

    `chart` says which kind suits the result, and its columns. `about` is only for wording the answer.
    """

    table: Result
    summary: Mapping[str, Value]
    chart: Mapping[str, Any]
    more: Mapping[str, Result] = field(default_factory=dict)
    about: Mapping[str, Any] = field(default_factory=dict)

    @property
    def tables(self) -> dict[str, Result]:
        """Every table by name, in the order in which figures count them."""
        summary = table(
            {key: _type_of(value) for key, value in self.summary.items()}, [[*self.summary.values()]]
        )
        return {"rows": self.table, "summary": summary, **self.more}


def table(columns: Mapping[str, Type], rows: Iterable[Sequence[Value]]) -> Result:
    """Exact numbers are rounded to their column's type here, once."""
    cells = zip(columns.values(), zip(*rows, strict=True), strict=False)
    return from_columns(
        columns, [exact.rounded(list(column), kind) if kind in NUMERIC else column for kind, column in cells]
    )


def from_columns(columns: Mapping[str, Type], cells: Sequence[Sequence[Value]]) -> Result:
    """Of cells that have their column's type. Many are held as Arrow, which is quicker to hash and to store."""
    names, types = tuple(columns), tuple(columns.values())
    if sum(map(len, cells)) >= MANY_CELLS:
        from askproof.proof.arrow_hash import plain_table

        if (held := plain_table(cells, names)) is not None:
            return Result(names, types, ArrowRows(held))
    return Result(names, types, list(zip(*cells, strict=True)))


def _type_of(value: Value) -> Type:
    kinds: dict[type, Type] = {bool: "boolean", int: "integer", Decimal: "decimal", str: "text", date: "date"}
    return kinds.get(type(value), "float")


def as_type(value: Value, kind: Type) -> Value:
    return exact.rounded([value], kind)[0]


def number(value: Value) -> Fraction:
    """A cell as an exact number. A total with no values counts as 0."""
    if not exact.is_finite(value):
        raise Rejected(_NOT_FINITE)
    return Fraction(value or 0)


def in_one_unit(values: Iterable[Value]) -> tuple[list[int], int]:
    """Cells as whole multiples of one over the second result. Those add up exactly, and far faster than fractions."""
    try:
        ratios = [(one or 0).as_integer_ratio() for one in values]
    except (ValueError, OverflowError):
        raise Rejected(_NOT_FINITE) from None
    unit = math.lcm(*{under for _, under in ratios})
    return [over * (unit // under) for over, under in ratios], unit


def ratio(top: Value, bottom: Value) -> Fraction | None:
    return None if top is None or not bottom else number(top) / number(bottom)


def growth(after: Value, before: Value) -> Fraction | None:
    """From a loss of 10 to a loss of 5 is a rise."""
    if after is None or before is None:
        return None
    return ratio(number(after) - number(before), abs(number(before)))


def estimate(value: Any, digits: int = 8) -> float | None:
    """A statistic, cut short so that the last bits of a processor's `exp` or `log` do not reach the hash."""
    return None if value is None or not math.isfinite(value) else float(f"{value:.{digits}g}") + 0.0

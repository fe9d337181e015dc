"""Logical types, result tables, and the form in which values travel as JSON."""

import base64
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from operator import eq
from typing import TYPE_CHECKING, Any, Literal

from askproof.spec.cancellation import check
from askproof.spec.notes import Note

if TYPE_CHECKING:
    import pyarrow

Type = Literal[
    "integer",
    "decimal",
    "float",
    "text",
    "boolean",
    "date",
    "timestamp",
    "timestamptz",
    "time",
    "binary",
    "nested",
]
NUMERIC: frozenset[Type] = frozenset({"integer", "decimal", "float"})
TEMPORAL: frozenset[Type] = frozenset({"date", "timestamp", "timestamptz"})

# None, bool, int, Decimal, float, str, date, datetime, time, bytes, or a list or dict of these.
Value = Any
Row = tuple[Value, ...]

_LARGEST_SAFE_INTEGER = 2**53 - 1
_ROWS_PER_BATCH = 2_000


class ArrowRows(Sequence[Row]):
    """Rows that are held as Arrow. A cell becomes a Python value only when it is read."""

    def __init__(self, table: "pyarrow.Table") -> None:
        self.table = table

    def __len__(self) -> int:
        return len(self.table)

    def __iter__(self) -> Iterator[Row]:
        for start in range(0, len(self), _ROWS_PER_BATCH):
            check()
            yield from self[start : start + _ROWS_PER_BATCH]

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, slice):
            return tuple(column[index].as_py() for column in self.table.columns)
        places = range(len(self))[index]
        if places.step != 1:
            return [self[at] for at in places]
        columns = self.table.slice(places.start, len(places)).columns
        return list(zip(*map(_cells, columns), strict=True))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and all(map(eq, self, other))

    __hash__ = None  # type: ignore[assignment]


def _cells(column: "pyarrow.ChunkedArray") -> list[Value]:
    if not str(column.type).startswith("decimal"):
        return list(column.to_pylist())
    # By way of text, it takes half the time.
    return [None if text is None else Decimal(text) for text in column.cast("string").to_pylist()]


@dataclass(frozen=True, slots=True)
class Result:
    """A whole result, in its final order."""

    names: tuple[str, ...]
    types: tuple[Type, ...]
    rows: Sequence[Row]
    notes: tuple[Note, ...] = ()


def to_json(value: Value) -> Any:
    """A value as JSON holds it. A number that float64 would change becomes a string."""
    if value is None or isinstance(value, (str, bool)):
        return value
    if isinstance(value, int):
        return value if abs(value) <= _LARGEST_SAFE_INTEGER else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(Decimal(value))
    if isinstance(value, Decimal):
        nearest = float(value)
        return nearest if Decimal(repr(nearest)) == value else format(value, "f")
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    if isinstance(value, dict):
        return {str(key): to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    return str(value)


def from_json(value: Any, type_: Type) -> Value:
    """The inverse of `to_json`, for a cell of a column of the given type."""
    if value is None:
        return None
    match type_:
        case "integer":
            return int(value)
        case "decimal":
            return Decimal(str(value))
        case "float":
            return float(value)
        case "date":
            return date.fromisoformat(value)
        case "timestamp" | "timestamptz":
            return datetime.fromisoformat(value)
        case "time":
            return time.fromisoformat(value)
        case "binary":
            return base64.b64decode(value["base64"])
    return value

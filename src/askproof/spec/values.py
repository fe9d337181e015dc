"""Logical types, result tables, and the form in which values travel as JSON."""

import base64
import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, Literal

from askproof.spec.notes import Note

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


@dataclass(frozen=True, slots=True)
class Result:
    """A whole result, in its final order."""

    names: tuple[str, ...]
    types: tuple[Type, ...]
    rows: Sequence[Row]
    notes: tuple[Note, ...] = ()


def to_json(value: Value) -> Any:
    """A value as JSON holds it. A number that float64 would change becomes a string."""
    if value is None or isinstance(value, str | bool):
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

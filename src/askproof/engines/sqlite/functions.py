"""What SQLite lacks, or does only for ASCII, as Python functions on its connections."""

import math
import re
import sqlite3
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import Any
from zoneinfo import ZoneInfo

from askproof.engines.exact import Number, PowerSum
from askproof.engines.sql.dialect import lowered
from askproof.engines.sqlite.columns import SqliteColumn

_EPOCH = datetime.fromisoformat("1970-01-01")
_MICROSECOND = timedelta(microseconds=1)


class _ExactSum(PowerSum):
    def finalize(self) -> str | float | None:
        total = self.total()
        # SQLite would turn NaN into null.
        return None if total is None else str(total)


class _ExactSquares(_ExactSum):
    def __init__(self) -> None:
        super().__init__(power=2)


def read_total(text: str | None) -> Number | None:
    if text is None:
        return None
    return float(text) if text.endswith(("inf", "nan")) else Fraction(text)


def write_moment(moment: datetime) -> str:
    """The one text form in which times compare. An instant is written in UTC."""
    return (moment.astimezone(UTC) if moment.tzinfo else moment).replace(tzinfo=None).isoformat(" ")


def _regexp_extract(text: object, pattern: str) -> str | None:
    """The first group. Guarded SQL may bring any pattern, so this uses RE2, whose time is linear."""
    import pyarrow.compute as pc

    named = re.sub(r"(?<!\\)\((?!\?)", "(?P<first>", pattern, count=1)
    found = pc.extract_regex(str(text), named).as_py()
    return (found and found["first"]) or None


def register(connection: sqlite3.Connection, stored: Callable[[str, str], SqliteColumn]) -> None:
    def read_date(text: str, source: str, name: str) -> str:
        column = stored(source, name)
        assert column.parse is not None
        written = write_moment(column.parse(text.strip()))
        return written[:10] if column.info.type == "date" else written

    def in_zone(text: str, zone: str) -> str:
        local = datetime.fromisoformat(text).replace(tzinfo=UTC).astimezone(ZoneInfo(zone))
        return write_moment(local.replace(tzinfo=None))

    functions: tuple[tuple[str, int, Callable[..., Any]], ...] = (
        ("read_date", 3, read_date),
        ("iso_time", 1, lambda text: write_moment(datetime.fromisoformat(text.strip()))),
        ("regexp_extract", 2, _regexp_extract),
        ("in_zone", 2, in_zone),
        ("lower_unicode", 1, lambda text: lowered(str(text))),
        ("read_float", 1, float),
        ("match_group", 2, lambda text, pattern: (found := re.search(pattern, str(text))) and found[1]),
        ("to_microseconds", 1, lambda text: (datetime.fromisoformat(text) - _EPOCH) // _MICROSECOND),
        ("from_microseconds", 1, lambda count: write_moment(_EPOCH + count * _MICROSECOND)),
        ("float_from_hex", 1, float.fromhex),
        ("floor_float", 1, lambda number: float(math.floor(number)) if math.isfinite(number) else number),
    )
    for name, arguments, function in functions:
        connection.create_function(name, arguments, _skipping_null(function), deterministic=True)
    connection.create_aggregate("exact_sum", 1, _ExactSum)  # type: ignore[arg-type]
    connection.create_aggregate("exact_sum_of_squares", 1, _ExactSquares)  # type: ignore[arg-type]


def _skipping_null(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda first, *rest: None if first is None else function(first, *rest)

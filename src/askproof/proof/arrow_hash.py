"""The bytes that `result_hash` covers, made from Arrow columns. Importing this module imports pyarrow."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from itertools import product
from types import NoneType

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from askproof.spec.arrow_text import (
    as_text,
    batches,
    decimal_parts,
    end_to_end,
    holds_any,
    joined,
    offsets,
    respelled,
)
from askproof.spec.cancellation import check
from askproof.spec.values import Value

_PLAIN_KINDS = {int, float, Decimal, str, bool, date}
_ESCAPED = bytes(range(32)) + b'"\\'


def plain_table(columns: Iterable[Sequence[Value]], names: Sequence[str]) -> pa.Table | None:
    """None unless each column holds one kind of value, which Arrow keeps exactly."""
    arrays = []
    for cells in columns:
        check()
        kinds = set(map(type, cells)) - {NoneType}
        if len(kinds) > 1 or not kinds <= _PLAIN_KINDS:
            return None
        try:
            arrays.append(pa.array(cells, None if kinds else pa.string()))
        except (ValueError, TypeError, OverflowError):
            return None
    return pa.table(arrays, names=list(names))


def canonical_rows(table: pa.Table, spell: Callable[[Value], str]) -> Iterator[memoryview]:
    """The rows as tagged JSON lists, with commas between them. `spell` gives one value without its tag."""
    for number, columns in enumerate(batches(table)):
        parts: list[pa.Array | str] = []
        for column in columns:
            tag, texts = _tagged(column, spell)
            cell: list[pa.Array | str] = [f'"{tag}:', *texts, '"']
            parts.append("," if parts else ",[")
            parts += [joined(cell).fill_null("null")] if column.null_count else cell
        yield end_to_end([*parts, "]"])[0 if number else 1 :]


def _tagged(column: pa.Array, spell: Callable[[Value], str]) -> tuple[str, list[pa.Array]]:
    if pa.types.is_floating(column.type):
        return "n", _floats(column, spell)
    if pa.types.is_decimal(column.type) and (parts := decimal_parts(column, trimmed=True)):
        return "n", parts
    tag, text = _from_text(column, as_text(column), spell)
    return tag, [text]


def _from_text(column: pa.Array, text: pa.Array, spell: Callable[[Value], str]) -> tuple[str, pa.Array]:
    kind = column.type
    if pa.types.is_integer(kind):
        return "n", text
    if pa.types.is_decimal(kind):
        plain = pc.ascii_rtrim(pc.ascii_rtrim(text, "0"), ".") if kind.scale else text
        if holds_any(text, b"E"):
            plain = respelled(plain, pc.match_substring(text, "E"), column, spell)
        return "n", plain
    if pa.types.is_boolean(kind):
        return "b", text
    if pa.types.is_date(kind):
        return "d", text
    if pa.types.is_time(kind):
        return "t", pc.replace_substring(text, ".000000", "")
    if pa.types.is_timestamp(kind):
        if not kind.tz:
            text = pc.replace_substring(text, " 00:00:00.000000", "")
        return "z" if kind.tz else "d", pc.replace_substring(
            pc.replace_substring(text, ".000000", ""), " ", "T"
        )
    if holds_any(text, _ESCAPED):
        text = respelled(text, pc.match_substring_regex(text, r'[\x00-\x1f"\\]'), column, spell)
    return "s", text


def _floats(column: pa.Array, spell: Callable[[Value], str]) -> list[pa.Array]:
    # Adding zero turns -0.0 into 0.0.
    text = as_text(pc.add(column, 0.0))
    if not holds_any(text, b"en"):
        return [text]
    size = pc.abs(column)
    small = pc.and_(pc.less(size, 1e-6), pc.greater(size, 0.0)).fill_null(False)
    # The shares of many groups are all small, so those are not respelled one by one.
    *start, rest = _without_exponent(text, small) if small.true_count else [text]
    return [*start, respelled(rest, pc.invert(pc.less(size, 1e10)), column, spell)]


def _without_exponent(text: pa.Array, small: pa.Array) -> list[pa.Array]:
    """Two parts of each cell: "0.0000001" and "25" for a `small` 1.25e-7, and "" and the text for any other."""
    data, edges = np.frombuffer(text.buffers()[2], np.uint8), offsets(text)
    places = np.flatnonzero(small.to_numpy(zero_copy_only=False))
    first, mark = edges[places], edges[places + 1] - 3
    negative = data[first] == ord("-")
    first += negative
    exponent = data[mark + 2].astype(np.int64) - ord("0")
    for unit in (10, 100):
        longer = np.flatnonzero(data[mark] != ord("e"))
        exponent[longer] += unit * (data[mark[longer] + 1].astype(np.int64) - ord("0"))
        mark[longer] -= 1
    starts = np.zeros(len(text), np.int64)
    starts[places] = 1 + 20 * exponent + 10 * negative + (data[first] - ord("0"))
    # The same bytes, cut in three for each cell. The middle piece is kept.
    cuts = edges.repeat(3)[1:-1]
    cuts[3 * places + 1], cuts[3 * places + 2] = np.minimum(first + 2, mark), mark
    pieces = pa.LargeStringArray.from_buffers(3 * len(text), pa.py_buffer(cuts), text.buffers()[2])
    middles = pa.array(np.arange(1, len(pieces), 3), mask=text.is_null().to_numpy(zero_copy_only=False))
    return [_starts(int(exponent.max())).take(starts), pieces.take(middles)]


@lru_cache(maxsize=8)
def _starts(exponent: int) -> pa.Array:
    """After an empty text, a number up to its first digit: by its exponent, then its sign, then that digit."""
    each = product(range(exponent + 1), ("", "-"), range(10))
    return pa.array(["", *(f"{sign}0.{digit:0{size}}" for size, sign, digit in each)], pa.large_string())

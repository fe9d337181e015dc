"""The bytes that `result_hash` covers, made from Arrow columns. Importing this module imports pyarrow."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from types import NoneType

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from askproof.proof.float_digits import LARGE, plain_digits
from askproof.spec.arrow import decimal_array
from askproof.spec.arrow_text import (
    as_text,
    batches,
    decimal_parts,
    end_to_end,
    holds_any,
    joined,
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
            arrays.append(
                decimal_array(cells) if Decimal in kinds else pa.array(cells, None if kinds else pa.string())
            )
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
    values = column.to_numpy(zero_copy_only=False).astype(np.float64, copy=False)
    is_usual = np.abs(values) < LARGE  # A null is NaN here.
    # Adding zero turns -0.0 into 0.0.
    *start, rest = plain_digits(np.where(is_usual, values, 0.0) + 0.0)
    if is_usual.all():
        return [*start, rest]
    rest = pc.if_else(column.is_valid(), rest.dictionary_decode(), None)
    return [*start, respelled(rest, pc.and_(~is_usual, column.is_valid()), column, spell)]

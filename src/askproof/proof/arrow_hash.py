"""The bytes that `result_hash` covers, made from Arrow columns. Importing this module imports pyarrow."""

from collections.abc import Callable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from askproof.spec.arrow_text import as_text, batches, contents, holds_any, joined, respelled
from askproof.spec.values import Value

_ESCAPED = bytes(range(32)) + b'"\\'


def canonical_rows(table: pa.Table, spell: Callable[[Value], str]) -> Iterator[memoryview]:
    """The rows as tagged JSON lists, with commas between them. `spell` gives one value without its tag."""
    for number, columns in enumerate(batches(table)):
        parts: list[pa.Array | str] = []
        for column in columns:
            tag, text = _tagged(column, spell)
            cell: list[pa.Array | str] = [f'"{tag}:', text, '"']
            parts += [
                "," if parts else ",[",
                *([joined(cell).fill_null("null")] if text.null_count else cell),
            ]
        yield contents(joined([*parts, "]"]))[0 if number else 1 :]


def _tagged(column: pa.Array, spell: Callable[[Value], str]) -> tuple[str, pa.Array]:
    kind, text = column.type, as_text(column)
    if pa.types.is_integer(kind):
        return "n", text
    if pa.types.is_floating(kind):
        return "n", _floats(column, spell)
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


def _floats(column: pa.Array, spell: Callable[[Value], str]) -> pa.Array:
    # Adding zero turns -0.0 into 0.0.
    text = as_text(pc.add(column, 0.0))
    if not holds_any(text, b"en"):
        return text
    size = pc.abs(column)
    small = pc.and_(pc.less(size, 1e-6), pc.greater(size, 0.0)).fill_null(False)
    if small.true_count:  # As the shares of many groups are.
        parts = pc.split_pattern(text.filter(small), "e-")
        digits = pc.replace_substring(pc.ascii_ltrim(pc.list_element(parts, 0), "-"), ".", "")
        zeros = pc.subtract(pc.list_element(parts, 1).cast(pa.int64()), 1)
        start = pc.if_else(pc.less(column.filter(small), 0.0), "-0.", "0.").cast(text.type)
        plain = joined([start, pc.binary_repeat(pa.scalar("0", text.type), zeros), digits])
        text = pc.replace_with_mask(text, small, plain)
    return respelled(text, pc.invert(pc.less(size, 1e10)), column, spell)

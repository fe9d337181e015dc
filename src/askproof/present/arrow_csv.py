"""CSV lines from Arrow columns, equal to those that `export` writes from rows. This imports pyarrow."""

from collections.abc import Callable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from askproof.spec.arrow_text import as_text, batches, decimal_parts, end_to_end, holds_any, joined, respelled
from askproof.spec.values import Value

# Any text that could start a formula, and some more. `cell` decides.
_MAY_BE_FORMULA = r"^([\s\pZ\pC]|[-+=@＝＋－＠])"


def is_ascii(table: pa.Table) -> bool:
    texts = (one for one in table.columns if one.type in (pa.string(), pa.large_string()))
    return all(pc.all(pc.string_is_ascii(one), min_count=0).as_py() for one in texts)


def csv_lines(table: pa.Table, cell: Callable[[Value], str]) -> Iterator[memoryview]:
    """`cell` spells the values that Arrow would spell in another way."""
    for columns in batches(table):
        texts = [_text(column, cell).fill_null("") for column in columns]
        if len(texts) == 1:  # A blank line would be no row.
            texts = [pc.if_else(pc.equal(texts[0], ""), '""', texts[0])]
        yield end_to_end([*[part for text in texts for part in (",", text)][1:], "\r\n"])


def _text(column: pa.Array, cell: Callable[[Value], str]) -> pa.Array:
    kind = column.type
    if pa.types.is_decimal(kind) and (parts := decimal_parts(column, trimmed=False)):
        return joined(parts)
    text = as_text(column)
    if pa.types.is_floating(kind):
        size = pc.abs(column)
        if (whole := pc.equal(pc.floor(column), column)).true_count:
            text = pc.if_else(whole, joined([text, ".0"]), text)
        plain = pc.and_(pc.less(size, 1e10), pc.or_(pc.greater_equal(size, 1e-4), pc.equal(size, 0.0)))
        return respelled(text, pc.invert(plain), column, cell)
    if pa.types.is_decimal(kind) and holds_any(text, b"E"):
        return respelled(text, pc.match_substring(text, "E"), column, cell)
    if pa.types.is_timestamp(kind) or pa.types.is_time(kind):
        text = pc.replace_substring(text, ".000000", "")
        return joined([text, "+00:00"]) if getattr(kind, "tz", None) else text
    if kind in (pa.string(), pa.large_string()):
        if pc.invert(pc.ascii_is_alnum(pc.utf8_slice_codeunits(text, 0, 1))).true_count:
            text = respelled(text, pc.match_substring_regex(text, _MAY_BE_FORMULA), column, cell)
        if holds_any(text, b',"\r\n'):
            quoted = joined(['"', pc.replace_substring(text, '"', '""'), '"'])
            text = pc.if_else(pc.match_substring_regex(text, '[,"\r\n]'), quoted, text)
    return text

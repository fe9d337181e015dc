"""Arrow columns as text, a batch at a time, for the hash and for CSV. Importing this module imports pyarrow."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from askproof.spec.cancellation import check
from askproof.spec.values import Value

_ROWS_PER_BATCH = 32_768


def batches(table: pa.Table) -> Iterator[list[pa.Array]]:
    for start in range(0, len(table), _ROWS_PER_BATCH):
        check()
        yield [column.combine_chunks() for column in table.slice(start, _ROWS_PER_BATCH).columns]


def as_text(column: pa.Array) -> pa.Array:
    """Arrow's own spelling, with an instant as a UTC clock shows it."""
    if pa.types.is_timestamp(column.type):
        column = column.cast(pa.timestamp("us"))
    return column.cast(pa.large_string())


def joined(parts: Sequence[pa.Array | str]) -> pa.Array:
    """Each row's parts as one text, or null if one is."""
    merged: list[pa.Array | str] = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(merged[-1], str):
            merged[-1] += part
        else:
            merged.append(part)
    texts = (pa.scalar(one, pa.large_string()) if isinstance(one, str) else one for one in (*merged, ""))
    return pc.binary_join_element_wise(*texts)


def contents(text: pa.Array) -> memoryview:
    """The bytes of all the cells, end to end."""
    _, offsets, data = text.buffers()
    ends = np.frombuffer(offsets, np.int64)
    return memoryview(data or b"").cast("B")[ends[text.offset] : ends[text.offset + len(text)]]


def holds_any(text: pa.Array, letters: bytes) -> bool:
    """Whether any cell has one of these bytes. It is far quicker than finding which cells do."""
    data = bytes(contents(text))
    return any(letter in data for letter in letters)


def respelled(text: pa.Array, where: pa.Array, column: pa.Array, spell: Callable[[Value], str]) -> pa.Array:
    """Replaces the cells that Arrow spells in another way than `spell` does."""
    where = where.fill_null(False)
    if not where.true_count:
        return text
    cells = pa.array(list(map(spell, column.filter(where).to_pylist())), text.type)
    return pc.replace_with_mask(text, where, cells)

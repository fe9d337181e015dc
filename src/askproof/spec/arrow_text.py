"""Arrow columns as text, a batch at a time, for the hash and for CSV. Importing this module imports pyarrow."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from askproof.spec.cancellation import check
from askproof.spec.values import Value

# The texts of more rows outgrow what the allocator keeps, so each batch would map its memory anew.
_ROWS_PER_BATCH = 16_384
_MAX_LISTED_SCALE = 4


def batches(table: pa.Table) -> Iterator[list[pa.Array]]:
    for start in range(0, len(table), _ROWS_PER_BATCH):
        check()
        yield [column.combine_chunks() for column in table.slice(start, _ROWS_PER_BATCH).columns]


def as_text(column: pa.Array) -> pa.Array:
    """Arrow's own spelling, with an instant as a UTC clock shows it."""
    if pa.types.is_timestamp(column.type):
        column = column.cast(pa.timestamp("us"))
    elif pa.types.is_date(column.type):  # Days repeat, and are slow to spell.
        days = column.dictionary_encode()
        return days.dictionary.cast(pa.large_string()).take(days.indices)
    return column.cast(pa.large_string())


def decimal_parts(column: pa.Array, *, trimmed: bool) -> list[pa.Array] | None:
    """Texts that spell short decimals when joined, several times faster than a cast. None for other decimals."""
    scale = column.type.scale
    if (
        not pa.types.is_decimal128(column.type)
        or not 0 <= scale <= _MAX_LISTED_SCALE
        or sys.byteorder != "little"
    ):
        return None
    words = np.frombuffer(column.buffers()[1], np.int64, 2 * len(column), 16 * column.offset)
    units, size = words[::2], np.abs(words[::2])
    if (words[1::2] != units >> 63).any() or (size < 0).any():
        return None
    whole = size // 10**scale
    nulls = column.is_null().to_numpy(zero_copy_only=False) if column.null_count else None
    parts = [
        as_text(pa.array(whole, mask=nulls)),
        picked(_fractions(scale, trimmed), size - whole * 10**scale),
    ]
    if (negative := units < 0).any():
        parts.insert(0, pa.array(["", "-"], pa.large_string()).take(negative.view(np.int8)))
    return parts


@cache
def _fractions(scale: int, trimmed: bool) -> pa.Array:
    texts = (f".{units:0{scale}}" if scale else "" for units in range(10**scale))
    return pa.array([one.rstrip("0").rstrip(".") if trimmed else one for one in texts], pa.large_string())


def picked(texts: pa.Array, places: NDArray[np.int64]) -> pa.Array:
    """`texts.take(places)` as a part to be joined. `end_to_end` then copies its bytes only once."""
    return pa.DictionaryArray.from_arrays(places, texts)


def joined(parts: Sequence[pa.Array | str]) -> pa.Array:
    """Each row's parts as one text, or null if one is."""
    texts = (pa.scalar(one, pa.large_string()) if isinstance(one, str) else one for one in (*parts, ""))
    return pc.binary_join_element_wise(*(one.cast(pa.large_string()) for one in texts))


def end_to_end(parts: Sequence[pa.Array | str]) -> memoryview:
    """The bytes of each row's parts, of which none is null. It takes half the time of `joined`."""
    pieces: list[pa.Array] = []
    for is_fixed, run in groupby(parts, lambda part: isinstance(part, str)):
        texts = list(run)
        pieces += [pa.array(["".join(texts)], pa.large_string())] if is_fixed else texts
    rows = np.arange(max(map(len, pieces)), dtype=np.int32)
    places, start = np.empty((len(rows), len(pieces)), np.int32), 0
    for at, piece in enumerate(pieces):
        is_picked = pa.types.is_dictionary(piece.type)
        places[:, at] = start + (piece.indices.to_numpy() if is_picked else rows[: len(piece)])
        pieces[at] = piece.dictionary if is_picked else piece
        start += len(pieces[at])
    return _contents(pc.take(pa.concat_arrays(pieces), places.ravel(), boundscheck=False))


def _contents(text: pa.Array) -> memoryview:
    """The bytes of all the cells, end to end."""
    edges = np.frombuffer(text.buffers()[1], np.int64)
    return memoryview(text.buffers()[2] or b"").cast("B")[edges[text.offset] : edges[text.offset + len(text)]]


def holds_any(text: pa.Array, letters: bytes) -> bool:
    """Whether any cell has one of these bytes. It is far quicker than finding which cells do."""
    data = bytes(_contents(text))
    return any(letter in data for letter in letters)


def respelled(text: pa.Array, where: pa.Array, column: pa.Array, spell: Callable[[Value], str]) -> pa.Array:
    """Replaces the cells that Arrow spells in another way than `spell` does."""
    where = where.fill_null(False)
    if not where.true_count:
        return text
    cells = pa.array(list(map(spell, column.filter(where).to_pylist())), text.type)
    return pc.replace_with_mask(text, where, cells)

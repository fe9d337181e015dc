"""Spells many floats by their shortest digits, with no exponent. Importing this module imports pyarrow."""

from functools import lru_cache
from itertools import product

import numpy as np
import orjson
import pyarrow as pa
from numpy.typing import NDArray

from askproof.spec.arrow_text import picked

# From here on, a float may be written with a positive exponent.
LARGE = 1e15


def plain_digits(values: NDArray[np.float64]) -> list[pa.Array]:
    """Texts that spell floats below `LARGE` in size when joined, such as "0.0000001" and "25" for 1.25e-7."""
    # This takes a third of the time of Arrow's cast.
    text = orjson.dumps(values, option=orjson.OPT_SERIALIZE_NUMPY)
    data = np.frombuffer(text, np.uint8)
    stops = np.append(np.flatnonzero(data == ord(",")), len(data) - 1)
    starts = np.append(0, stops[:-1]) + 1
    leading = [_cut_exponents(data, starts, stops)] if b"e" in text else []
    whole = np.flatnonzero(values == np.floor(values))
    stops[whole[data[stops[whole] - 2] == ord(".")]] -= 2
    # The same bytes, cut where the digits start and stop. Every other piece is kept.
    cuts = pa.py_buffer(np.column_stack((starts, stops)))
    pieces = pa.LargeStringArray.from_buffers(2 * len(values) - 1, cuts, pa.py_buffer(text))
    return [*leading, picked(pieces, np.arange(0, len(pieces), 2))]


def _cut_exponents(data: NDArray[np.uint8], starts: NDArray[np.int64], stops: NDArray[np.int64]) -> pa.Array:
    """Narrows each float that has an exponent to the digits after its point, and returns what goes before."""
    leading, largest, ends = np.zeros(len(stops), np.int64), 0, stops.copy()
    for length in (1, 2, 3):  # The digits after "e-".
        places = np.flatnonzero(data.take(ends - length - 2, mode="clip") == ord("e"))
        if not len(places):
            continue
        first, mark = starts[places], ends[places] - length - 2
        exponent = np.zeros(len(places), np.int16)
        for at in range(length):
            exponent = 10 * exponent + (data.take(mark + 2 + at) - ord("0"))
        negative = data.take(first) == ord("-")
        first += negative
        leading[places] = 1 + 10 * (2 * exponent + negative) + (data.take(first) - ord("0"))
        starts[places], stops[places] = np.minimum(first + 2, mark), mark
        largest = int(exponent.max())
    return picked(_leading_texts(largest), leading)


@lru_cache(maxsize=8)
def _leading_texts(exponent: int) -> pa.Array:
    """After an empty text, a number up to its first digit: by its exponent, then its sign, then that digit."""
    each = product(range(exponent + 1), ("", "-"), range(10))
    return pa.array(["", *(f"{sign}0.{digit:0{size}}" for size, sign, digit in each)], pa.large_string())

"""Narrows Arrow's decimal256, which DuckDB does not have."""

from contextlib import suppress
from typing import Any

from askproof.spec.schema import Remark

MOST_DIGITS = 38


def exact_type(column: Any) -> Any:
    """A type that holds the column exactly, or else text. BigQuery gives every BIGNUMERIC 38 decimal places."""
    import pyarrow as pa

    scale = min(column.type.scale, MOST_DIGITS)
    for places in sorted({min(places, scale) for places in (9, 18, 28, scale)}) + list(range(8, -1, -1)):
        with suppress(pa.ArrowInvalid):
            return column.cast(pa.decimal128(MOST_DIGITS, places)).type
    return pa.string()


def too_wide(name: str) -> Remark:
    text = f"'{name}' has numbers of over {MOST_DIGITS} digits, which cannot be held exactly. Round them."
    return Remark(text, of_numbers=True)

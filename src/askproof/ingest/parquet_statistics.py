"""What Parquet files state of their columns of numbers and dates, which spares scanning them."""

import math
import re
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from functools import partial

from askproof.ingest.loaded import Extent, LoadReport
from askproof.ingest.parquet_footer import column_extent
from askproof.spec.values import Value

Decode = Callable[[bytes], Value]
_EPOCH = date(1970, 1, 1)
_little = partial(int.from_bytes, byteorder="little", signed=True)
_big = partial(int.from_bytes, byteorder="big", signed=True)


@dataclass(frozen=True)
class ParquetReport(LoadReport):
    """`columns` has the stored name of each column whose statistics can be read, and their decoder."""

    footers: Sequence[bytes] = ()
    columns: dict[str, tuple[str, Decode]] = field(default_factory=dict)
    _extents: dict[str, Extent | None] = field(default_factory=dict)

    def extent(self, column: str) -> Extent | None:
        if column in self.columns and column not in self._extents:
            self._extents[column] = column_extent(self.footers, *self.columns[column])
        return self._extents.get(column)


def decoder(duck_type: str, stored_type: str | None) -> Decode | None:
    is_integer = stored_type in ("INT32", "INT64")
    if is_integer and duck_type in ("TINYINT", "SMALLINT", "INTEGER", "BIGINT"):
        return _little
    if is_integer and duck_type == "DATE":
        return lambda days: _EPOCH + timedelta(_little(days))
    if scale := re.fullmatch(r"DECIMAL\(\d+, ?(\d+)\)", duck_type):
        digits = _little if is_integer else _big
        return lambda stored: Decimal(f"{digits(stored)}e-{scale[1]}")
    return _double if duck_type == stored_type == "DOUBLE" else None


def _double(stored: bytes) -> float:
    if len(stored) != 8 or math.isnan(value := struct.unpack("<d", stored)[0]):
        raise ValueError("This bounds nothing.")
    return float(value) + 0.0  # A lowest zero is stated as -0.0.

"""A result's columns as arrays of numbers, for methods that may be given millions of rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from askproof.spec.values import ArrowRows, Row, Value

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Coded:
    """A column as its distinct `values`, and each cell's place among them."""

    values: list[Value]
    codes: Integers

    def mapped(self, numbers: Mapping[Value, int]) -> Integers:
        """Each cell's number, or -1."""
        return np.array([numbers.get(one, -1) for one in self.values], np.int64)[self.codes]


def coded_columns(rows: Sequence[Row], count: int, *, keys: int) -> list[Coded]:
    """The first `count` columns, of the rows that have no null in the first `keys`."""
    if not isinstance(rows, ArrowRows):
        rows = [row for row in rows if None not in row[:keys]]
        return [_coded(list(map(itemgetter(at), rows))) for at in range(count)]
    table = rows.table
    for at in (at for at in range(keys) if table.column(at).null_count):
        table = table.filter(table.column(at).is_valid())
    columns = (one.combine_chunks().dictionary_encode("encode") for one in table.columns[:count])
    return [Coded(one.dictionary.to_pylist(), one.indices.to_numpy().astype(np.int64)) for one in columns]


def _coded(cells: list[Value]) -> Coded:
    places: dict[Value, int] = {}
    codes = [places.setdefault(one, len(places)) for one in cells]
    return Coded(list(places), np.array(codes, np.int64))

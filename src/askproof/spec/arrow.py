"""A result as an Arrow table. Importing this module imports pyarrow."""

import json
from collections.abc import Sequence
from decimal import Context, Decimal, localcontext

import pyarrow as pa

from askproof.spec.values import ArrowRows, Result, Type, Value

_MOST_DIGITS = 38
ARROW_TYPES = {
    "integer": pa.int64(),
    "float": pa.float64(),
    "text": pa.string(),
    "boolean": pa.bool_(),
    "date": pa.date32(),
    "timestamp": pa.timestamp("us"),
    "timestamptz": pa.timestamp("us", "UTC"),
    "time": pa.time64("us"),
    "binary": pa.binary(),
}


def to_arrow(result: Result) -> pa.Table:
    if isinstance(result.rows, ArrowRows):
        return result.rows.table
    columns = [_array([row[index] for row in result.rows], kind) for index, kind in enumerate(result.types)]
    return pa.table(columns, names=list(result.names))


def extremes(column: pa.ChunkedArray) -> list[tuple[int, int]]:
    """The first row that holds the highest number and how many do; then the same for the lowest."""
    import pyarrow.compute as pc

    ends = pc.min_max(column)
    found = (pc.equal(column, ends[end]) for end in ("max", "min"))
    return [(pc.index(same, True).as_py(), count) for same in found if (count := pc.sum(same).as_py())]


def decimal_array(cells: Sequence[Value]) -> pa.Array:
    """Arrow takes ten times as long to find the decimals' type as to convert them."""
    present = [one for one in cells if one is not None]
    with localcontext(Context(prec=3 * _MOST_DIGITS, traps=[])):
        # A sum has as many places as its finest term.
        exponent = sum(present, Decimal(0)).as_tuple().exponent
        largest = Decimal(max(map(abs, present), default=0))
    if isinstance(exponent, int) and (digits := max(largest.adjusted() + 1, 0) - exponent) <= _MOST_DIGITS:
        return pa.array(cells, pa.decimal128(max(digits, 1) if present else 18, -exponent))
    return pa.array(cells)


def _array(cells: Sequence[Value], kind: Type) -> pa.Array:
    if kind == "decimal":
        return decimal_array(cells)
    if kind == "nested":
        try:
            return pa.array(cells)
        except pa.ArrowException:
            # Arrow has no type for a list of mixed values.
            return pa.array(
                [None if cell is None else json.dumps(cell, ensure_ascii=False) for cell in cells]
            )
    try:
        return pa.array(cells, ARROW_TYPES[kind])
    except OverflowError:
        wide = any(cell is not None and abs(cell) >= 10**38 for cell in cells)
        return pa.array(cells, pa.decimal256(76, 0) if wide else pa.decimal128(38, 0))

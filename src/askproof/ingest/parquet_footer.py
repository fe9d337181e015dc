"""Reads from Parquet footers which files have the same schema, and the statistics of a column.

That is a tenth of the cost of having DuckDB open each file. A footer is a struct in Thrift's compact protocol,
whose first fields are the format's version, the schema and the number of rows.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from io import SEEK_END, BytesIO
from pathlib import Path
from typing import Any

from askproof.ingest.loaded import Extent
from askproof.spec.values import Value

_TRUE, _FALSE, _BYTE, _I16, _I32, _I64, _BINARY, _LIST, _STRUCT = 1, 2, 3, 4, 5, 6, 8, 9, 12
# The numbers of fields in parquet.thrift: of ColumnMetaData, and of its Statistics.
_PATH, _VALUES, _STATISTICS = 3, 5, 12
_NULLS, _HIGH, _LOW, _HIGH_IS_EXACT, _LOW_IS_EXACT = 3, 5, 6, 7, 8
_MAX_BYTES_READ = 1 << 18
_NOT_UNDERSTOOD = (ValueError, LookupError, TypeError, OverflowError, RecursionError)


def read_footer(path: Path) -> bytes:
    """Empty if it is missing or encrypted. A very long one is cut."""
    with suppress(OSError), path.open("rb", buffering=0) as file:
        file.seek(-8, SEEK_END)
        if (end := file.read(8)).endswith(b"PAR1"):
            size = int.from_bytes(end[:4], "little")
            file.seek(-8 - size, SEEK_END)
            return file.read(min(size, _MAX_BYTES_READ))
    return b""


def first_of_each_schema(footers: Sequence[bytes]) -> list[int]:
    """Places in `footers`. A file whose footer cannot be understood is taken to be like no other."""
    schemas: tuple[bytes, ...] = ()
    places = []
    for place, footer in enumerate(footers):
        with suppress(*_NOT_UNDERSTOOD):
            if footer.startswith(schemas):
                continue
            schemas += (_through_schema(footer),)
        places.append(place)
    return places


def column_extent(footers: Sequence[bytes], name: str, decode: Callable[[bytes], Value]) -> Extent | None:
    """Of files with one schema. None unless every row group states it exactly."""
    rows, nulls, ends = 0, 0, list[Value]()
    try:
        start = len(_through_schema(footers[0]))
        for footer in footers:
            for values, stated in _chunks(footer, start, name.encode()):
                if not (stated.get(_LOW_IS_EXACT, True) and stated.get(_HIGH_IS_EXACT, True)):
                    return None
                rows, nulls = rows + values, nulls + stated[_NULLS]
                if stated[_NULLS] < values:
                    ends += decode(stated[_LOW]), decode(stated[_HIGH])
    except _NOT_UNDERSTOOD:
        return None
    return Extent(rows, nulls, min(ends, default=None), max(ends, default=None))


def _chunks(footer: bytes, start: int, name: bytes) -> Iterator[tuple[int, dict[int, Any]]]:
    """A column's count and statistics in each row group.

    They are searched for by its name, since parsing the other columns' would cost more than a scan. A false
    match would add rows that the file does not have.
    """
    stream = BytesIO(footer)
    stream.seek(start)
    rows = _next_field(stream, _I64)
    path = bytes([0x10 | _LIST, 0x10 | _BINARY, len(name)]) + name
    while (found := footer.find(path, stream.tell())) >= 0:
        stream.seek(found + len(path))
        chunk = _struct(stream, _PATH, _STATISTICS)
        rows -= chunk[_VALUES]
        yield chunk[_VALUES], dict(chunk[_STATISTICS])
    if rows:
        raise ValueError("The row groups do not add up to the file.")


def _through_schema(footer: bytes) -> bytes:
    stream = BytesIO(footer)
    for kind in (_I32, _LIST):
        _next_field(stream, kind)
    return footer[: stream.tell()]


def _next_field(stream: BytesIO, kind: int) -> Any:
    if stream.read(1)[0] != 0x10 | kind:
        raise ValueError("The footer begins with other fields.")
    return _value(stream, kind)


def _struct(stream: BytesIO, number: int = 0, last: int | None = None) -> dict[int, Any]:
    """The fields after that of this `number`, up to the `last`."""
    fields = {}
    while number != last and (header := stream.read(1)[0]):
        number = number + (header >> 4) if header >> 4 else _value(stream, _I16)
        fields[number] = _value(stream, header & 0xF)
    return fields


def _value(stream: BytesIO, kind: int) -> Any:
    """One value, of any kind that a schema or statistics hold."""
    if _I16 <= kind <= _I64:
        zigzag = _varint(stream)
        return (zigzag >> 1) ^ -(zigzag & 1)
    if kind == _BINARY:
        return stream.read(min(_varint(stream), _MAX_BYTES_READ))
    if kind in (_TRUE, _FALSE):
        return kind == _TRUE
    if kind == _STRUCT:
        return _struct(stream)
    if kind == _BYTE:
        return stream.read(1)[0]
    if kind == _LIST:
        count, item = divmod(stream.read(1)[0], 0x10)
        if item == _STRUCT:
            return [_struct(stream) for _ in range(_varint(stream) if count == 0xF else count)]
    raise ValueError("No such value is expected here.")


def _varint(stream: BytesIO) -> int:
    value = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        value, shift = value | (byte & 0x7F) << shift, shift + 7
    return value | byte << shift

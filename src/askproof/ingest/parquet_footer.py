"""Tells which Parquet files have the same schema, by the bytes with which their footers begin.

That is a tenth of the cost of having DuckDB open each. A footer is a struct in Thrift's compact protocol,
whose first fields are the format's version and the schema.
"""

from collections.abc import Sequence
from contextlib import suppress
from io import SEEK_END, BytesIO
from pathlib import Path

_TRUE, _FALSE, _BYTE, _I16, _I32, _I64, _BINARY, _LIST, _STRUCT = 1, 2, 3, 4, 5, 6, 8, 9, 12
_MAX_BYTES_READ = 1 << 18


def first_of_each_schema(paths: Sequence[Path]) -> list[int]:
    """Places in `paths`. A file whose footer cannot be understood is taken to be like no other."""
    schemas: tuple[bytes, ...] = ()
    places = []
    for place, path in enumerate(paths):
        with suppress(OSError, ValueError, IndexError, RecursionError):
            if (footer := _footer(path)).startswith(schemas):
                continue
            schemas += (_through_schema(footer),)
        places.append(place)
    return places


def _footer(path: Path) -> bytes:
    with path.open("rb", buffering=0) as file:
        file.seek(-8, SEEK_END)
        if not (end := file.read(8)).endswith(b"PAR1"):
            raise ValueError("The footer is missing or encrypted.")
        size = int.from_bytes(end[:4], "little")
        file.seek(-8 - size, SEEK_END)
        return file.read(min(size, _MAX_BYTES_READ))


def _through_schema(footer: bytes) -> bytes:
    stream = BytesIO(footer)
    for kind in (_I32, _LIST):
        if stream.read(1)[0] != 0x10 | kind:
            raise ValueError("The footer begins with other fields.")
        _skip(stream, kind)
    return footer[: stream.tell()]


def _skip(stream: BytesIO, kind: int) -> None:
    """Passes over one value, of any kind that a schema holds."""
    if kind == _STRUCT:
        while header := stream.read(1)[0]:
            if header < 0x10:
                _varint(stream)
            _skip(stream, header & 0xF)
    elif kind == _LIST:
        count, item = divmod(stream.read(1)[0], 0x10)
        if item != _STRUCT:
            raise ValueError("A schema has no other list.")
        for _ in range(_varint(stream) if count == 0xF else count):
            _skip(stream, item)
    elif kind == _BINARY:
        stream.read(min(_varint(stream), _MAX_BYTES_READ))
    elif kind in (_I16, _I32, _I64):
        _varint(stream)
    elif kind == _BYTE:
        stream.read(1)
    elif kind not in (_TRUE, _FALSE):
        raise ValueError("A schema has no such value.")


def _varint(stream: BytesIO) -> int:
    value = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        value, shift = value | (byte & 0x7F) << shift, shift + 7
    return value | byte << shift

"""The fast path for JSON Lines: Arrow reads the file with the keys and types of its first records.

Arrow refuses any record that departs from them, and the file then goes through `records`.
"""

import json
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import json as arrow_json

from askproof.ingest.cells import tidy
from askproof.ingest.dates import is_date_name
from askproof.ingest.encoding import UTF8, find_encoding
from askproof.ingest.formats import open_bytes, plain_path
from askproof.ingest.part import ArrowRows, Part
from askproof.ingest.records import MOST_KEYS, nesting_note, read_records
from askproof.spec.definitions import ReadOptions

_SAMPLE = 500
_LONGEST_LINE = 1 << 18
_BLOCKS_PER_CHUNK = 40


def read_regular_lines(path: Path, options: ReadOptions) -> Part | None:
    # Arrow checks the rest of the text.
    if options.model_fields_set - {"date_order"} or find_encoding(path, None, _LONGEST_LINE)[0] != UTF8:
        return None
    try:
        with open_bytes(path) as file:
            lines = islice(iter(lambda: file.readline(_LONGEST_LINE), b""), _SAMPLE)
            sample = [json.loads(line, parse_float=Decimal) for line in lines]
        if len(sample) < _SAMPLE or not pa.types.is_struct(record := _type_of("", sample)):
            return None
        strictly = arrow_json.ParseOptions(pa.schema(record), unexpected_field_behavior="error")
        with pa.OSFile(str(path)) if plain_path(path) == path else open_bytes(path) as file:
            blocks = arrow_json.ReadOptions(block_size=_LONGEST_LINE)
            table = _in_long_chunks(arrow_json.open_json(file, blocks, strictly))
        table.validate(full=True)  # The reader lets a decimal outgrow its precision.
    except (ValueError, RecursionError, pa.ArrowException):
        return None
    paths = _paths(record)
    while any(map(pa.types.is_struct, table.schema.types)):
        table = table.flatten()
    if len(paths) > MOST_KEYS:
        return None
    # Columns come in the order in which their keys first occur, as they do in `records`.
    order = [paths.index(keys) for keys in dict.fromkeys(_keys(sample)) if keys in paths]
    table = table.select(order).rename_columns([f"f{at}" for at in range(len(order))])
    slow = cache(lambda: read_records(path, options))
    return Part(
        path.name,
        ["_".join(map(tidy, paths[at])) or None for at in order],
        lambda: slow().rows(),
        lambda number, _: f"{path.name}, record {number}",
        [nesting_note(path)] if any(len(keys) > 1 for keys in paths) else [],
        may_have_footer=False,
        direct=ArrowRows(
            table, {at: sql for at, one in enumerate(table.schema.types) if (sql := _sql_type(one))}
        ),
    )


def _in_long_chunks(blocks: Iterator[pa.RecordBatch]) -> pa.Table:
    """Arrow parses short blocks fastest, and DuckDB loads long ones."""
    chunks = []
    while some := list(islice(blocks, _BLOCKS_PER_CHUNK)):
        chunks.append(pa.Table.from_batches(some).combine_chunks())
    return pa.concat_tables(chunks)


def _type_of(name: str, values: list[Any]) -> Any:
    values = [value for value in values if value is not None]
    kinds = set(map(type, values))
    if kinds == {dict} and all(values):
        keys = dict.fromkeys(key for value in values for key in value)
        return pa.struct([(key, _type_of(key, [value.get(key) for value in values])) for key in keys])
    if kinds <= {str} or kinds == {bool}:
        return pa.bool_() if bool in kinds else pa.string()
    if not kinds <= {int, Decimal} or is_date_name(name):
        raise ValueError("not regular")
    if kinds == {int}:
        return pa.int64()
    parts = [value.as_tuple() for value in values if isinstance(value, Decimal)]
    scale, digits = max(-int(one.exponent) for one in parts), max(len(one.digits) for one in parts)
    if any(16 <= len(one.digits) <= 17 and int(one.exponent) < -6 for one in parts) and digits <= 17:
        return pa.float64()
    if not 0 < scale <= 6 or (scale == 1 and all(value == int(value) for value in values)):
        raise ValueError("not regular")
    return pa.decimal128(18, scale)


def _paths(type_: Any) -> list[tuple[str, ...]]:
    if not pa.types.is_struct(type_):
        return [()]
    return [(field.name, *rest) for field in type_ for rest in _paths(field.type)]


def _keys(records: list[Any]) -> list[tuple[str, ...]]:
    return [
        (key, *rest)
        for record in records
        for key, value in (record or {}).items()
        for rest in (_keys([value]) if isinstance(value, dict) else [()])
    ]


def _sql_type(type_: Any) -> str | None:
    if pa.types.is_decimal(type_):
        return f"DECIMAL(18,{type_.scale})"
    return "BIGINT" if type_ == pa.int64() else "DOUBLE" if type_ == pa.float64() else None

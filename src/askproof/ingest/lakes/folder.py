"""A folder of Parquet files as one table. Folders such as `year=2024` are its partitions."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, datetime
from typing import Any
from urllib.parse import unquote

import pyarrow as pa

from askproof.ingest.lakes import LakeTable
from askproof.ingest.lakes.storage import StoredFile
from askproof.ingest.lakes.table import PARQUET, OpenTable, damaged, dataset, partition
from askproof.spec.errors import SourceError

_NULL = "__HIVE_DEFAULT_PARTITION__"
_READERS = 8
# Two digits may be padded, as a month is. A longer number with a leading zero is a code.
_TYPES: tuple[tuple[str, pa.DataType, Callable[[str], Any]], ...] = (
    (r"0?[0-9]|-?[1-9][0-9]{0,17}", pa.int64(), int),
    (r"true|false", pa.bool_(), "true".__eq__),
    (r"\d{4}-\d\d-\d\d", pa.date32(), date.fromisoformat),
    (r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d{1,6})?", pa.timestamp("us"), datetime.fromisoformat),
)


def read(table: LakeTable, listing: tuple[StoredFile, ...], version: str | None) -> OpenTable:
    files = [one for one in listing if one.size and not one.path.lower().endswith((".md", ".txt", ".crc"))]
    if not files:
        raise SourceError(f"The folder {table.shown} holds no data file.")
    if odd := next(
        (one for one in files if re.search(r"\.(csv|tsv|jsonl?|orc|avro)\b", one.path[-12:])), None
    ):
        raise SourceError(
            f"A partitioned folder is read only if it is all Parquet, and {table.shown} has {odd.path}."
        )
    folders = [_folders(one.path) for one in files]
    for file, found in zip(files, folders, strict=True):
        if found is None or list(found) != list(folders[0] or ()):
            raise SourceError(
                f"{table.shown} is not partitioned in one way: it has {files[0].path} and {file.path}. "
                "Move the stray file, or connect the folders one by one."
            )
    schema, columns = _schema(table, files), {}
    for key in folders[0] or ():
        stored = next((one for one in schema if one.name.casefold() == key.casefold()), None)
        kind, values = _typed([found[key] for found in folders if found], stored and stored.type)
        schema = schema if stored else schema.append(pa.field(key, kind))
        columns[stored.name if stored else key] = values
    known = (
        partition({key: values[at] for key, values in columns.items()}, schema) for at in range(len(files))
    )
    rows = dataset(
        table, schema, ((one.path, one.size, held) for one, held in zip(files, known, strict=True))
    )
    # To hash the bytes, every partition would have to be read.
    return OpenTable(None, [(one.path, one.size, one.modified_ns // 10**9) for one in files], rows)


def _folders(path: str) -> dict[str, str | None] | None:
    parts = [one.partition("=") for one in path.split("/")[:-1]]
    if not all(sign for _, sign, _ in parts):
        return None
    return {unquote(key): None if value == _NULL else unquote(value) for key, _, value in parts}


def _typed(texts: list[str | None], stored: pa.DataType | None) -> tuple[pa.DataType, list[Any]]:
    """`stored` is the column's type in the files, if they repeat it."""
    if stored is not None:
        return stored, pa.array(texts, pa.string()).cast(stored).to_pylist()
    for pattern, kind, parse in _TYPES:
        if any(texts) and all(one is None or re.fullmatch(pattern, one) for one in texts):
            with suppress(ValueError):
                return kind, [None if one is None else parse(one) for one in texts]
    return pa.string(), texts


def _schema(table: LakeTable, files: Sequence[StoredFile]) -> pa.Schema:
    """Every file's footer is read: a column may have been added or widened in any of them."""
    filesystem = table.storage.filesystem

    def of(file: StoredFile) -> pa.Schema:
        fragment = PARQUET.make_fragment(f"{table.root}/{file.path}", filesystem, file_size=file.size)
        # Spark, Hive and Impala store an instant in UTC as INT96.
        instants = {one.path for one in fragment.metadata.schema if one.physical_type == "INT96"}
        return pa.schema(
            (one.name, pa.timestamp("us", "UTC") if one.name in instants else _plain(one.type))
            for one in fragment.physical_schema
        )

    with ThreadPoolExecutor(_READERS) as pool:
        schemas = list(pool.map(of, files))
    try:
        schema = pa.unify_schemas(schemas, promote_options="permissive")
    except pa.ArrowException as error:
        raise damaged(table, error) from None
    if len({name.casefold() for name in schema.names}) < len(schema):
        raise SourceError(
            f"The files of {table.shown} spell a column's name in different cases. Export them alike."
        )
    return schema


def _plain(kind: pa.DataType) -> pa.DataType:
    return kind.value_type if pa.types.is_dictionary(kind) else kind

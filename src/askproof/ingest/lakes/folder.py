"""A folder of Parquet files as one table. Folders such as `year=2024` are its partitions."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa

from askproof.ingest.lakes import LakeTable, data_files
from askproof.ingest.lakes.partitions import partitions_of, typed
from askproof.ingest.lakes.storage import StoredFile
from askproof.ingest.lakes.table import PARQUET, OpenTable, damaged, dataset, partition
from askproof.spec.errors import SourceError

_READERS = 8
_ARROW_TYPES = {
    "integer": pa.int64(),
    "boolean": pa.bool_(),
    "date": pa.date32(),
    "timestamp": pa.timestamp("us"),
    "text": pa.string(),
}


def read(table: LakeTable, listing: tuple[StoredFile, ...], version: str | None) -> OpenTable:
    files = data_files(listing)
    if not files:
        raise SourceError(f"The folder {table.shown} holds no data file.")
    if odd := next(
        (one for one in files if re.search(r"\.(csv|tsv|jsonl?|orc|avro)\b", one.path[-12:])), None
    ):
        raise SourceError(
            f"{table.shown} has {odd.path} among files of another format. Move the stray files."
        )
    partitions = partitions_of(table.shown, [one.path for one in files])
    schema, columns = _schema(table, files), {}
    for key, texts in partitions.items():
        # The files may repeat the column.
        if stored := next((one for one in schema if one.name.casefold() == key.casefold()), None):
            columns[stored.name] = pa.array(texts, pa.string()).cast(stored.type).to_pylist()
        else:
            kind, columns[key] = typed(texts)
            schema = schema.append(pa.field(key, _ARROW_TYPES[kind]))
    known = (
        partition({key: values[at] for key, values in columns.items()}, schema) for at in range(len(files))
    )
    rows = dataset(
        table, schema, ((one.path, one.size, held) for one, held in zip(files, known, strict=True))
    )
    # To hash the bytes, every partition would have to be read.
    return OpenTable(None, [(one.path, one.size, one.modified_ns // 10**9) for one in files], rows)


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

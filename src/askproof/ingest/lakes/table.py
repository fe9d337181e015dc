"""A lake table at one version, and its view in DuckDB. Arrow reads it, and skips the partitions not asked for."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.dataset as ds

from askproof.ingest.lakes import LakeTable
from askproof.ingest.lakes.storage import StoredFile
from askproof.ingest.loaded import LoadReport
from askproof.ingest.quote import identifier, private_name
from askproof.ingest.typed import publish_typed
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError, install_hint

# Without this, Spark's INT96 times outside 1677 to 2262 would wrap around.
PARQUET = ds.ParquetFileFormat(read_options={"coerce_int96_timestamp_unit": "us"})
# Arrow reads a column from the files if they have one of its name. Under this prefix it takes the partition's value.
PARTITION_PREFIX = "askproof_partition_"


@dataclass(frozen=True)
class OpenTable:
    """`content` is what the data hash covers. `rows` is a dataset, or starts a reader that runs once."""

    version: str | None
    content: object
    rows: ds.Dataset | Callable[[], pa.RecordBatchReader]
    # Whatever must outlive the table, such as a temporary folder.
    keeps: object = None


def open_table(table: LakeTable, listing: tuple[StoredFile, ...], version: str | None) -> OpenTable:
    """The table at `version` while all of that exists, and otherwise as `listing` has it."""
    try:
        reader = import_module(f"askproof.ingest.lakes.{table.kind}")
    except ModuleNotFoundError:
        message = (
            f"{table.shown} is a {table.kind.title()} table, which needs an extra. {install_hint(table.kind)}"
        )
        raise SourceError(message, code="missing_extra") from None
    with table.storage.reading(table.root):
        try:
            opened: OpenTable = reader.read(table, listing, version)
        except pa.ArrowException as error:
            raise damaged(table, error) from None
    return opened


def damaged(table: LakeTable, error: Exception) -> SourceError:
    return SourceError(
        f"Cannot read {table.shown}: {str(error).strip().partition(chr(10))[0][:300].rstrip('.')}."
    )


def inside(table: LakeTable, relative: str) -> str:
    """A file's full path. A table's metadata may not lead to any file outside the folder that was named."""
    if relative.startswith("/") or ".." in relative.split("/") or ":/" in relative:
        raise SourceError(f"{table.shown} lists a file outside its own folder, so it is not read.")
    return f"{table.root}/{relative}"


def all_exist(table: LakeTable, files: Iterable[str]) -> bool:
    return set(files) <= {one.path for one in table.storage.files(table.root, hidden=True)}


def partition(values: Mapping[str, Any], schema: pa.Schema) -> ds.Expression:
    """Says that all of a file's rows have these values. The file need not store them."""
    tests = (
        ds.field(name).is_null()
        if value is None
        else ds.field(name) == pa.scalar(value, schema.field(name).type)
        for name, value in values.items()
    )
    return reduce(operator.and_, tests, ds.scalar(True))


def dataset(
    table: LakeTable, schema: pa.Schema, files: Iterable[tuple[str, int, ds.Expression]]
) -> ds.Dataset:
    """`files` has each one's relative path, its size and what is known of its rows."""
    filesystem = table.storage.filesystem
    fragments = [
        PARQUET.make_fragment(inside(table, path), filesystem, known, file_size=size)
        for path, size, known in files
    ]
    return ds.FileSystemDataset(fragments, schema, PARQUET, filesystem)


def load(
    connection: duckdb.DuckDBPyConnection, name: str, table: OpenTable, options: ReadOptions
) -> LoadReport:
    stored = private_name()
    if isinstance(table.rows, ds.Dataset):
        names = (
            f"{identifier(one)} AS {identifier(one.removeprefix(PARTITION_PREFIX))}"
            for one in table.rows.schema.names
        )
        connection.from_arrow(table.rows).project(", ".join(names)).create_view(stored)
    else:
        connection.from_arrow(table.rows()).create(stored)
    return publish_typed(connection, "VIEW", name, identifier(stored), None, options)

"""An Iceberg table, read from its folder with no catalog."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise

import pyarrow as pa
import pyarrow.dataset as ds
from pyiceberg.catalog.noop import NoopCatalog
from pyiceberg.exceptions import ValidationError
from pyiceberg.io.pyarrow import PyArrowFile, PyArrowFileIO, schema_to_pyarrow
from pyiceberg.manifest import DataFile, FileFormat
from pyiceberg.schema import index_by_name
from pyiceberg.serializers import FromInputFile
from pyiceberg.table import StaticTable
from pyiceberg.table.metadata import TableMetadata

from askproof.ingest.lakes import METADATA_SUFFIX, LakeTable
from askproof.ingest.lakes.storage import StoredFile
from askproof.ingest.lakes.table import (
    PARTITION_PREFIX,
    OpenTable,
    all_exist,
    damaged,
    dataset,
    inside,
    partition,
)
from askproof.spec.errors import SourceError

_NUMBERED = re.compile(r"v?(\d+)\b.*" + re.escape(METADATA_SUFFIX))
_EPOCH = date(1970, 1, 1)


class _FolderIO(PyArrowFileIO):
    """Metadata holds absolute paths. They are read as places in the named folder, so a table can be moved."""

    def __init__(self, table: LakeTable, location: str) -> None:
        super().__init__()
        self._table = table
        self._location = _without_scheme(location).rstrip("/") + "/"

    def relative(self, location: str) -> str:
        path = _without_scheme(location)
        return path.removeprefix(self._location) if path.startswith(self._location) else f"/{path}"

    def new_input(self, location: str) -> PyArrowFile:
        path = inside(self._table, self.relative(location))
        return PyArrowFile(location, path, self._table.storage.filesystem)


def _without_scheme(location: str) -> str:
    return re.sub(r"^(\w+:)?/*", "", location)


def read(table: LakeTable, listing: tuple[StoredFile, ...], version: str | None) -> OpenTable:
    """A version is the name of a metadata file, which fixes both the snapshot and the schema."""
    if version and any(one.path == version + METADATA_SUFFIX for one in listing):
        try:
            opened, files = _at(table, version + METADATA_SUFFIX)
            if all_exist(table, files):
                return opened
        except FileNotFoundError:  # Its snapshot has expired.
            pass
    return _at(table, table.metadata.rpartition("/")[2] if table.metadata else _newest(table, listing))[0]


def _newest(table: LakeTable, listing: tuple[StoredFile, ...]) -> str:
    numbered = sorted(
        (int(found[1]), one.path) for one in listing if (found := _NUMBERED.fullmatch(one.path))
    )
    # Two first files mean that the table was made again in the same folder; two last ones, a failed commit.
    twins = [(one, other) for one, other in pairwise(numbered) if one[0] == other[0] in (0, numbered[-1][0])]
    if twins or not numbered:
        raise SourceError(
            f"Only its catalog knows which metadata file of {table.shown} is current. "
            f"Name that file as the source: {table.shown}/metadata/NAME{METADATA_SUFFIX}."
        )
    return numbered[-1][1]


def _at(table: LakeTable, name: str) -> tuple[OpenTable, list[str]]:
    path = f"{table.root}/metadata/{name}"
    try:
        metadata = FromInputFile.table_metadata(PyArrowFile(path, path, table.storage.filesystem))
        io = _FolderIO(table, metadata.location)
        scan = StaticTable(("askproof", table.name), metadata, path, io, NoopCatalog("askproof")).scan()
        tasks = sorted(scan.plan_files(), key=lambda one: one.file.file_path)
    except (ValueError, EOFError, NotImplementedError, ValidationError) as error:
        raise damaged(table, error) from None
    paths = [io.relative(one.file_path) for task in tasks for one in (task.file, *task.delete_files)]
    version = name.removesuffix(METADATA_SUFFIX)
    content = [str(metadata.table_uuid), str(metadata.current_snapshot_id), metadata.current_schema_id]
    if not _keeps_names(metadata) or any(
        task.delete_files or task.file.file_format != FileFormat.PARQUET for task in tasks
    ):
        return OpenTable(version, content, scan.to_arrow_batch_reader), paths
    schema = _arrow_schema(metadata, {task.file.spec_id for task in tasks})
    files = (
        (path, task.file.file_size_in_bytes, _known(task.file, metadata, schema))
        for path, task in zip(paths, tasks, strict=True)
    )
    return OpenTable(version, content, dataset(table, schema, files)), paths


def _keeps_names(metadata: TableMetadata) -> bool:
    """Iceberg finds columns by id and Arrow by name. They agree unless a name has been changed or used again."""
    pairs = {pair for schema in metadata.schemas for pair in index_by_name(schema).items()}
    one_to_one = len(pairs) == len(dict(pairs)) == len({number for _, number in pairs})
    fields = metadata.schema().fields
    return one_to_one and all(one.initial_default is None and one.name.isidentifier() for one in fields)


def _arrow_schema(metadata: TableMetadata, specs: set[int]) -> pa.Schema:
    keys = [
        {one.source_id for one in metadata.specs()[spec].fields if str(one.transform) == "identity"}
        for spec in specs
    ]
    everywhere = {metadata.schema().find_column_name(one) for one in set.intersection(*keys or [set()])}
    return pa.schema(
        one.with_name(PARTITION_PREFIX + one.name)
        if one.name in everywhere and not isinstance(one.type, pa.BaseExtensionType)
        else one
        for one in schema_to_pyarrow(metadata.schema(), include_field_ids=False)
    )


def _known(file: DataFile, metadata: TableMetadata, schema: pa.Schema) -> ds.Expression:
    """What a file's partition says of its rows. Buckets and truncations say nothing that Arrow can use."""
    known = ds.scalar(True)
    for at, field in enumerate(metadata.specs()[file.spec_id].fields):
        name, value = metadata.schema().find_column_name(field.source_id), file.partition[at]
        for column in set(schema.names).intersection((name, f"{PARTITION_PREFIX}{name}")):
            for test in _tests(str(field.transform), column, value, schema):
                known &= test
    return known


def _tests(transform: str, name: str, value: object, schema: pa.Schema) -> Iterator[ds.Expression]:
    kind = schema.field(name).type
    if transform == "identity" and not isinstance(kind, pa.BaseExtensionType):
        yield partition({name: value}, schema)
    elif transform in ("year", "month", "day", "hour") and isinstance(value, int) and value >= 0:
        first, last = (value // 24, value // 24) if transform == "hour" else (value, value)
        for number, is_end in ((first, False), (last + 1, True)):
            months = number * 12 if transform == "year" else number
            by_month = transform in ("year", "month")
            day = date(1970 + months // 12, months % 12 + 1, 1) if by_month else _EPOCH + timedelta(number)
            edge = pa.scalar(day).cast(kind)
            yield ds.field(name) < edge if is_end else ds.field(name) >= edge

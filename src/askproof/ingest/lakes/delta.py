"""A Delta table. deltalake reads a copy of its log, so that only our own file system reaches the store."""

import re
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote

import pyarrow as pa
from deltalake import DeltaTable
from deltalake.exceptions import DeltaError, DeltaProtocolError

from askproof.ingest.lakes import LakeTable
from askproof.ingest.lakes.storage import StoredFile
from askproof.ingest.lakes.table import OpenTable, all_exist, damaged, dataset, inside, partition
from askproof.spec.errors import SourceError

_ENTRY = re.compile(r"(\d{20})\.(json|checkpoint\..*)")
_COPIERS = 8


def read(table: LakeTable, listing: tuple[StoredFile, ...], version: str | None) -> OpenTable:
    entries = {one.path: int(found[1]) for one in listing if (found := _ENTRY.fullmatch(one.path))}
    if not entries:
        raise SourceError(f"The Delta table {table.shown} has an empty log.")
    if version and version.isdecimal() and int(version) in entries.values():
        try:
            opened, files = _at(table, listing, entries, int(version))
            if all_exist(table, files):
                return opened
        except SourceError:  # The log before it has been cleaned up.
            pass
    return _at(table, listing, entries, max(entries.values()))[0]


def _at(
    table: LakeTable, listing: tuple[StoredFile, ...], entries: dict[str, int], version: int
) -> tuple[OpenTable, list[str]]:
    checkpoints = (
        at for path, at in entries.items() if path.endswith(".checkpoint.parquet") and at <= version
    )
    first = max(checkpoints, default=0)
    needed = [path for path, at in entries.items() if first <= at <= version]
    needed += [one.path for one in listing if one.path.startswith("_sidecars/")]
    copy = tempfile.TemporaryDirectory(prefix="askproof-")
    _fetch(table, [f"_delta_log/{path}" for path in needed], copy.name)
    try:
        log = DeltaTable(copy.name, version)
        added = pa.table(log.get_add_actions(flatten=True))
        paths = [unquote(one) for one in added["path"].to_pylist()]
        content = [log.metadata().id, version, sorted(paths)]
        if not _is_plain_parquet(log):
            return OpenTable(str(version), content, _reader(table, log, paths, copy.name), copy), paths
        schema = pa.schema(log.schema().to_arrow())
    except DeltaError as error:
        raise damaged(table, error) from None
    # The files' own statistics are not used: Delta cuts times and text short in them.
    keys = {
        name: added[f"partition.{name}"].to_pylist() for name in log.metadata().partition_columns if paths
    }
    known = (partition({name: keys[name][at] for name in keys}, schema) for at in range(len(paths)))
    files = sorted(zip(paths, added["size_bytes"].to_pylist(), known, strict=True), key=lambda one: one[0])
    copy.cleanup()
    return OpenTable(str(version), content, dataset(table, schema, files)), paths


def _is_plain_parquet(log: DeltaTable) -> bool:
    """With deletion vectors or column mapping, the files alone do not give the rows."""
    try:
        log.to_pyarrow_dataset()
    except DeltaProtocolError:
        return False
    return True


def _reader(
    table: LakeTable, log: DeltaTable, paths: list[str], copy: str
) -> Callable[[], pa.RecordBatchReader]:
    def start() -> pa.RecordBatchReader:
        stored = table.storage.files(table.root)
        vectors = [one.path for one in stored if re.search(r"(^|/)deletion_vector_[^/]*\.bin$", one.path)]
        _fetch(table, [*paths, *vectors], copy)
        try:
            return pa.RecordBatchReader.from_stream(log.scan())
        except DeltaError as error:
            raise damaged(table, error) from None

    return start


def _fetch(table: LakeTable, paths: list[str], folder: str) -> None:
    with ThreadPoolExecutor(_COPIERS) as pool:
        list(pool.map(lambda path: table.storage.copy(inside(table, path), Path(folder, path)), paths))

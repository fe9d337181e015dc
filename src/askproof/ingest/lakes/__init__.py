"""Folders that are one table: partitioned, Spark output, Delta or Iceberg. Importing this loads no reader."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from askproof.ingest.lakes.storage import Storage, StoredFile, is_hidden
from askproof.spec.errors import SourceError

Kind = Literal["folder", "delta", "iceberg"]
METADATA_SUFFIX = ".metadata.json"
_LOGS: dict[Kind, str] = {"delta": "/_delta_log", "iceberg": "/metadata", "folder": ""}
_PARTITION = re.compile(r"[^=]+=")
_PART_FILE = re.compile(r"part-(\d{5}\b.*|\d+\.parquet)")


@dataclass(frozen=True, slots=True)
class LakeTable:
    """`metadata` is the Iceberg metadata file that the user named, if any."""

    kind: Kind
    root: str
    storage: Storage
    metadata: str | None = None

    @property
    def name(self) -> str:
        return re.sub(r"\.(parquet|delta|csv|json)$", "", self.root.rpartition("/")[2], flags=re.I)

    @property
    def shown(self) -> str:
        return self.storage.shown(self.root)

    def listing(self) -> tuple[StoredFile, ...]:
        """The files that say what the table holds: its log or, without one, its data."""
        return self.storage.files(self.root + _LOGS[self.kind], hidden=self.kind == "delta")


def data_files(listing: Sequence[StoredFile]) -> list[StoredFile]:
    return [one for one in listing if one.size and not one.path.lower().endswith((".md", ".txt", ".crc"))]


def table_at(storage: Storage, path: str) -> LakeTable | None:
    if path.endswith(METADATA_SUFFIX) and path.rpartition("/")[0].endswith("/metadata"):
        return LakeTable("iceberg", path.rsplit("/", 2)[0], storage, path)
    folders, files = storage.children(path)
    if kind := _versioned_kind(storage, path, folders):
        return LakeTable(kind, path, storage)
    if not _is_one_table(path, folders, files):
        return None
    refuse_versioned(storage, [f"{path}/*.parquet"])
    return LakeTable("folder", path, storage)


def _is_one_table(path: str, folders: list[str], files: list[str]) -> bool:
    data = [one for one in files if not is_hidden(one) and not one.lower().endswith((".md", ".txt"))]
    if not data:
        return any(_PARTITION.match(one) for one in folders if not is_hidden(one))
    is_marked = "_SUCCESS" in files or path.lower().endswith(".parquet")
    return all(_PART_FILE.fullmatch(one) or (is_marked and one.endswith(".parquet")) for one in data)


def tables_in(storage: Storage, folder: str) -> list[LakeTable]:
    folders = (one for one in storage.children(folder)[0] if not is_hidden(one))
    return [table for one in folders if (table := table_at(storage, f"{folder}/{one}"))]


def refuse_versioned(storage: Storage, files: Sequence[str]) -> None:
    """Refuses the data files of a Delta or Iceberg table. This runs for each request, so it checks only two."""
    for folder in {
        file.rpartition("/")[0] for file in (*files[:1], *files[-1:]) if file.endswith(".parquet")
    }:
        if table := _versioned_table_around(storage, folder):
            raise SourceError(
                f"These files are part of the table {storage.shown(table)}, and may hold rows that it has "
                "removed. Name that folder as the source."
            )


def _versioned_table_around(storage: Storage, folder: str) -> str | None:
    while "/" in folder:
        if _versioned_kind(storage, folder, storage.children(folder)[0]):
            return folder
        folder, _, name = folder.rpartition("/")
        if not (_PARTITION.match(name) or name in ("data", "_delta_log")):
            break
    return None


def _versioned_kind(storage: Storage, path: str, folders: list[str]) -> Kind | None:
    if "_delta_log" in folders:
        return "delta"
    described = storage.children(f"{path}/metadata")[1] if "metadata" in folders else ()
    return "iceberg" if any(re.match(r"v?\d+\b.*\.metadata\.json", one) for one in described) else None

"""A lake table as a snapshot holds it: the listing that fixes its version, and its hash."""

import threading
from typing import TYPE_CHECKING, Any

from askproof.engines.content_hash import LazyHash
from askproof.ingest import LoadReport
from askproof.ingest.lakes import LakeTable
from askproof.proof.hashes import digest_strings
from askproof.spec.definitions import ReadOptions

if TYPE_CHECKING:
    from askproof.ingest.lakes.table import OpenTable

# How a table's version is named among a receipt's `runtime.versions`.
VERSION_KEY = "table {}"


class LakeSource:
    """The table is opened when it is first used, at `version` if that still exists."""

    def __init__(self, table: LakeTable, version: str | None) -> None:
        self.table = table
        self.digest = LazyHash(lambda: digest_strings("lake", [table.kind, self._open().content]))
        self._listing = table.listing()
        self._wanted = version
        self._opened: OpenTable | None = None
        self._lock = threading.Lock()

    def _open(self) -> "OpenTable":
        from askproof.ingest.lakes.table import open_table

        with self._lock:
            self._opened = self._opened or open_table(self.table, self._listing, self._wanted)
            return self._opened

    @property
    def version(self) -> str | None:
        return self._open().version

    def load(self, options: ReadOptions, connection: Any, name: str, scratch: object) -> LoadReport:
        from askproof.ingest.lakes.table import load

        return load(connection, name, self._open(), options)

    def is_current(self) -> bool:
        return self.table.listing() == self._listing

    def is_unchanged(self) -> bool:
        """A version's files are never written again, so only a plain folder can change under a query."""
        return self.table.kind != "folder" or self.is_current()

"""Files and in-memory data, as DuckDB tables. Importing this package loads no reader."""

from __future__ import annotations

from typing import TYPE_CHECKING

from askproof.ingest.formats import SUFFIXES
from askproof.ingest.loaded import FoundTable, LoadReport

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

__all__ = ["SUFFIXES", "FoundTable", "LoadReport", "load_memory", "memory_digest"]


def load_memory(connection: DuckDBPyConnection, table: str, data: object) -> LoadReport:
    """Copies a DataFrame, an Arrow table, a list of dicts or a dict of lists into a table."""
    from askproof.ingest.memory import load

    return load(connection, table, data)


def memory_digest(data: object) -> str:
    """A hash of the names and values, the same in every process."""
    from askproof.ingest.memory import digest

    return digest(data)

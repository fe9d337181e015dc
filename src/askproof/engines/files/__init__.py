"""Files and in-memory data, as DuckDB tables."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from askproof.engines.files.loaded import Loaded
from askproof.spec.definitions import ReadOptions

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_WORKBOOKS = {"xlsx", "xlsm", "xls", "xlsb", "ods"}
SUFFIXES = frozenset({"csv", "tsv", "txt", "parquet", "json", "jsonl", "ndjson", *_WORKBOOKS})


def sheet_names(path: Path) -> list[str] | None:
    if path.suffix[1:].lower() not in _WORKBOOKS:
        return None
    from python_calamine import CalamineWorkbook

    return CalamineWorkbook.from_path(path).sheet_names


def load_files(
    connection: DuckDBPyConnection,
    table: str,
    paths: Sequence[Path],
    sheet: str | None,
    options: ReadOptions,
    scratch: Path,
) -> Loaded:
    if sheet is not None:
        from python_calamine import CalamineWorkbook

        head, *rows = CalamineWorkbook.from_path(paths[0]).get_sheet_by_name(sheet).to_python()
        return load_memory(connection, table, [dict(zip(head, row, strict=True)) for row in rows])
    suffix = paths[0].suffix[1:].lower()
    reader = "parquet" if suffix == "parquet" else "json" if "json" in suffix else "csv"
    files = ", ".join("'" + str(path).replace("'", "''") + "'" for path in paths)
    kind = "VIEW" if reader == "parquet" else "TABLE"
    name = table.replace('"', '""')
    connection.execute(f'CREATE {kind} "{name}" AS FROM read_{reader}([{files}], union_by_name=true)')
    return Loaded()


def _arrow(data: Any) -> Any:
    import pyarrow as pa

    return pa.Table.from_pylist(data) if isinstance(data, list) else pa.table(data)


def load_memory(connection: DuckDBPyConnection, table: str, data: object) -> Loaded:
    name = table.replace('"', '""')
    connection.register("askproof_memory", _arrow(data))
    connection.execute(f'CREATE TABLE "{name}" AS FROM askproof_memory')
    connection.unregister("askproof_memory")
    return Loaded()


def memory_digest(data: object) -> str:
    return hashlib.sha256(repr(_arrow(data).to_pydict()).encode()).hexdigest()

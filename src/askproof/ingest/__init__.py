"""Files and in-memory data, as DuckDB tables. Importing this package loads no reader."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from askproof.ingest.loaded import LoadReport, setting
from askproof.spec.errors import SourceError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from askproof.ingest.part import Part
    from askproof.spec.definitions import ReadOptions

__all__ = ["SUFFIXES", "LoadReport", "load_files", "load_memory", "memory_digest", "sheet_names"]

_FORMATS = {
    **dict.fromkeys(("csv", "tsv", "txt"), "delimited"),
    **dict.fromkeys(("json", "jsonl", "ndjson"), "records"),
    **dict.fromkeys(("xlsx", "xlsm", "xls", "xlsb", "ods"), "workbook"),
    "parquet": "parquet",
}
SUFFIXES = frozenset(_FORMATS)


def sheet_names(path: Path) -> list[str] | None:
    """The names of a workbook's sheets, or None if the file is not a workbook."""
    if _format(path) != "workbook":
        return None
    from askproof.ingest.workbook import worksheet_names

    return worksheet_names(path)


def load_files(
    connection: DuckDBPyConnection,
    table: str,
    paths: Sequence[Path],
    sheet: str | None,
    options: ReadOptions,
    scratch: Path,
) -> LoadReport:
    """Loads files with the same columns as one table, or as a view if they are Parquet.

    `scratch` must outlive that view.
    """
    import duckdb

    for path in paths:
        if _format(path) != _format(paths[0]):
            raise SourceError(
                f"{paths[0].name} and {path.name} cannot be one source, because their formats differ. "
                "Narrow the pattern, or connect them one by one."
            )
    try:
        if _format(paths[0]) == "parquet":
            from askproof.ingest.typed import load_parquet

            return load_parquet(connection, table, paths, options, scratch)
        from askproof.ingest.tables import load_parts

        return load_parts(
            connection, table, [_read(path, sheet, options) for path in paths], options, scratch
        )
    except OSError as error:
        raise SourceError(f"Cannot read {Path(error.filename or paths[0]).name}: {error.strerror}.") from None
    except UnicodeError:
        raise SourceError(
            f"{paths[0].name} is not text in the encoding that was tried; {setting('encoding')}."
        ) from None
    except duckdb.InterruptException:
        raise
    except duckdb.Error as error:
        raise SourceError(f"Cannot read {paths[0].name}: {str(error).splitlines()[0]}") from None


def load_memory(connection: DuckDBPyConnection, table: str, data: object) -> LoadReport:
    """Copies a DataFrame, an Arrow table, a list of dicts or a dict of lists into a table."""
    from askproof.ingest.memory import load

    return load(connection, table, data)


def memory_digest(data: object) -> str:
    """A hash of the names and values, the same in every process."""
    from askproof.ingest.memory import digest

    return digest(data)


def _format(path: Path) -> str:
    return _FORMATS.get(path.suffix[1:].lower(), "delimited")


def _read(path: Path, sheet: str | None, options: ReadOptions) -> Part:
    if _format(path) == "workbook":
        from askproof.ingest.workbook import read_sheet

        return read_sheet(path, sheet, options)
    if _format(path) == "records":
        from askproof.ingest.records import read_records

        return read_records(path, options)
    from askproof.ingest.delimited import read_delimited

    return read_delimited(path, options)

"""Cuts times to the microsecond. DuckDB rounds them, which can move one into the next day."""

from collections.abc import Mapping
from dataclasses import replace

from duckdb import DuckDBPyConnection

from askproof.ingest import LoadReport
from askproof.ingest.quote import identifier, private_name
from askproof.spec.schema import Remark

_MICROSECONDS = "(epoch_ns({0}) - (epoch_ns({0}) % 1000 + 1000) % 1000) // 1000"
_CUT = {
    "TIMESTAMP_NS": f"make_timestamp({_MICROSECONDS})",
    "TIMESTAMPTZ_NS": f"make_timestamptz({_MICROSECONDS})",
    "TIME_NS": "{0}::VARCHAR::TIME",
}


def cut_nanoseconds(
    connection: DuckDBPyConnection, source: str, types: Mapping[str, str], report: LoadReport
) -> LoadReport:
    """Puts a view with the same types in the place of a table that holds finer times."""
    table, notes, columns = identifier(source), dict(report.column_notes), []
    for name, type_ in types.items():
        cell = identifier(name)
        is_finer = f"epoch_ns({cell}) % 1000 <> 0"
        if type_ in _CUT and connection.execute(f"SELECT 1 FROM {table} WHERE {is_finer} LIMIT 1").fetchall():
            cut = f"({_CUT[type_].format(cell)})::{type_}"
            columns.append(f"CASE WHEN {is_finer} THEN {cut} ELSE {cell} END AS {cell}")
            note = Remark(f"Times in {source}.{name} are read to the microsecond; finer digits are cut off.")
            notes[name] = (*notes.get(name, ()), note)
    if columns:
        query = "SELECT 1 FROM duckdb_views() WHERE database_name = current_database() AND view_name = ?"
        kind, stored = "VIEW" if connection.execute(query, [source]).fetchall() else "TABLE", private_name()
        connection.execute(
            f"ALTER {kind} {table} RENAME TO {stored}; "
            f"CREATE VIEW {table} AS SELECT * REPLACE ({', '.join(columns)}) FROM {stored}"
        )
    return replace(report, column_notes=notes)

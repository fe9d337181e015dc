"""Publishes rows that bring their own types: those of Parquet files and of tables in memory."""

from collections.abc import Iterable, Sequence

import duckdb

from askproof.ingest import dates
from askproof.ingest.cells import tidy
from askproof.ingest.layout import unique_names
from askproof.ingest.loaded import LoadReport
from askproof.ingest.quote import identifier
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_SECONDS = r":[0-9]{2}(\.[0-9]{1,9})?"
_ISO_PATTERNS = {
    "DATE": _DAY,
    "TIMESTAMP": f"{_DAY}([T ][0-9]{{2}}:[0-9]{{2}}({_SECONDS})?)?",
    "TIMESTAMPTZ": f"{_DAY}[T ][0-9]{{2}}:[0-9]{{2}}{_SECONDS}(Z|[+-][0-9]{{2}}(:?[0-9]{{2}})?)",
}
_NUMERIC = ("INT", "DECIMAL", "DOUBLE", "FLOAT")


def describe(connection: duckdb.DuckDBPyConnection, rows: str) -> dict[str, str]:
    return {name: type_ for name, type_, *_ in connection.execute(f"DESCRIBE FROM {rows}").fetchall()}


def column_names(stored: Iterable[str]) -> tuple[list[str], dict[str, Remark]]:
    return unique_names([tidy(name) or None for name in stored])


def type_family(type_: str) -> str:
    if type_.endswith(("]", ")")) and not type_.startswith("DECIMAL"):
        return "nested"
    if type_ != "INTERVAL" and any(word in type_ for word in _NUMERIC):
        return "number"
    return "local time" if type_ == "DATE" or type_.partition("_")[0] == "TIMESTAMP" else type_


def publish_typed(
    connection: duckdb.DuckDBPyConnection,
    kind: str,
    table: str,
    rows: str,
    written_names: Sequence[str] | None,
    options: ReadOptions,
    start: str | None = None,
) -> LoadReport:
    """Makes a TABLE or VIEW of `rows`, in which text that is all ISO dates acts as dates.

    `start` gives the first of those rows, and is quicker to open.
    """
    schema = describe(connection, start or rows)
    names, name_notes = column_names(written_names or schema)
    given = {name.casefold(): type_ for name, type_ in options.types.items()}
    texts = [stored for stored, type_ in schema.items() if type_ == "VARCHAR"]
    first_row = _first_row(connection, start or rows, texts)
    columns, problems = [], {}
    for name, (stored, type_) in zip(names, schema.items(), strict=True):
        value, wanted = identifier(stored), given.pop(name.casefold(), None)
        if wanted == "text":
            value = f"{value}::VARCHAR"
        elif type_ == "VARCHAR" and (date_type := _iso_type(connection, rows, value, first_row.get(stored))):
            value = f"try_cast({value} AS {date_type})"
        elif wanted and type_family(type_) != ("number" if wanted == "number" else "local time"):
            problems[name] = Remark(
                f"'{name}' is stored as {type_}, which `types` cannot turn into a {wanted}."
            )
        columns.append(f"{value} AS {identifier(name)}")
    if given:
        raise SourceError(
            f"`types` in askproof.yaml names '{next(iter(given))}', but '{table}' has no such column."
        )
    connection.execute(f"CREATE {kind} {identifier(table)} AS SELECT {', '.join(columns)} FROM {rows}")
    return LoadReport((), {name: (note,) for name, note in name_notes.items()}, problems)


def _first_row(connection: duckdb.DuckDBPyConnection, rows: str, names: Sequence[str]) -> dict[str, str]:
    query = f"SELECT {', '.join(map(identifier, names))} FROM {rows} LIMIT 1"
    found = connection.execute(query).fetchall() if names else []
    return dict(zip(names, found[0], strict=True)) if found else {}


def _iso_type(connection: duckdb.DuckDBPyConnection, rows: str, column: str, first: str | None) -> str | None:
    filled = f"FROM {rows} WHERE {column} <> ''"
    if not first and (found := connection.execute(f"SELECT {column} {filled} LIMIT 1").fetchall()):
        first = found[0][0]
    if not first or dates.ISO not in dates.date_formats(dates.shape_of(first)).values():
        return None
    for type_, pattern in _ISO_PATTERNS.items():
        fits = f"regexp_full_match({column}, '{pattern}') AND try_cast({column} AS {type_}) IS NOT NULL"
        if not connection.execute(f"SELECT 1 {filled} AND NOT ({fits}) LIMIT 1").fetchall():
            return type_
    return None

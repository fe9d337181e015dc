"""Sources that bring their own types: Parquet files and tables in memory."""

from collections.abc import Sequence
from pathlib import Path

import duckdb

from askproof.ingest import dates
from askproof.ingest.cells import tidy
from askproof.ingest.layout import unique_names
from askproof.ingest.loaded import LoadReport, require_same_columns
from askproof.ingest.quote import exact_path, identifier, literal, literals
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


def load_parquet(
    connection: duckdb.DuckDBPyConnection,
    table: str,
    paths: Sequence[Path],
    options: ReadOptions,
    scratch: Path,
) -> LoadReport:
    files = [exact_path(path, scratch) for path in paths]
    schemas = [_schema(connection, path, file) for path, file in zip(paths, files, strict=True)]
    for path, schema in zip(paths, schemas, strict=True):
        require_same_columns(paths[0].name, list(schemas[0]), path.name, list(schema))
    _require_same_types(paths, schemas)
    # Folders such as year=2024 are a column only where they tell the files apart.
    by_folder = "" if len({path.parent for path in paths}) > 1 else ", hive_partitioning = false"
    rows = f"read_parquet([{literals(files)}], union_by_name = {len(paths) > 1}{by_folder})"
    return publish_typed(connection, "VIEW", table, rows, None, options)


def _schema(connection: duckdb.DuckDBPyConnection, path: Path, file: str) -> dict[str, str]:
    try:
        return _describe(connection, f"read_parquet({literal(file)}, hive_partitioning = false)")
    except duckdb.Error:
        raise SourceError(
            f"{path.name} is cut short, encrypted or not a Parquet file. Export it again."
        ) from None


def _describe(connection: duckdb.DuckDBPyConnection, rows: str) -> dict[str, str]:
    return {name: type_ for name, type_, *_ in connection.execute(f"DESCRIBE FROM {rows}").fetchall()}


def _require_same_types(paths: Sequence[Path], schemas: Sequence[dict[str, str]]) -> None:
    seen: dict[str, tuple[Path, str]] = {}
    for path, schema in zip(paths, schemas, strict=True):
        for name, type_ in schema.items():
            if type_ == '"NULL"':
                continue
            first, first_type = seen.setdefault(name.casefold(), (path, type_))
            if _family(type_) != _family(first_type):
                raise SourceError(
                    f"{first.name} and {path.name} cannot be one source: '{name}' is {first_type} in one and "
                    f"{type_} in the other. Export them alike, or connect them one by one."
                )


def _family(type_: str) -> str:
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
) -> LoadReport:
    """Makes a TABLE or VIEW of `rows`, in which text that is all ISO dates acts as dates."""
    schema = _describe(connection, rows)
    names, name_notes = unique_names([tidy(name) or None for name in written_names or schema])
    given = {name.casefold(): type_ for name, type_ in options.types.items()}
    columns, problems = [], {}
    for name, (stored, type_) in zip(names, schema.items(), strict=True):
        value, wanted = identifier(stored), given.pop(name.casefold(), None)
        if wanted == "text":
            value = f"{value}::VARCHAR"
        elif type_ == "VARCHAR" and (date_type := _iso_type(connection, rows, value)):
            value = f"try_cast({value} AS {date_type})"
        elif wanted and _family(type_) != ("number" if wanted == "number" else "local time"):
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


def _iso_type(connection: duckdb.DuckDBPyConnection, rows: str, column: str) -> str | None:
    filled = f"FROM {rows} WHERE {column} <> ''"
    first = connection.execute(f"SELECT {column} {filled} LIMIT 1").fetchall()
    if not first or dates.ISO not in dates.date_formats(dates.shape_of(first[0][0])).values():
        return None
    for type_, pattern in _ISO_PATTERNS.items():
        fits = f"regexp_full_match({column}, '{pattern}') AND try_cast({column} AS {type_}) IS NOT NULL"
        if not connection.execute(f"SELECT 1 {filled} AND NOT ({fits}) LIMIT 1").fetchall():
            return type_
    return None

"""Reads Parquet files in place, or through Arrow where DuckDB cannot read them exactly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from askproof.ingest.cells import tidy
from askproof.ingest.decimals import MOST_DIGITS, exact_type, too_wide
from askproof.ingest.loaded import FoundTable, LoadReport, require_same_columns
from askproof.ingest.parquet_footer import first_of_each_schema, read_footer
from askproof.ingest.parquet_statistics import Decode, ParquetReport, decoder
from askproof.ingest.period_headings import period_headings
from askproof.ingest.quote import exact_path, identifier, literal, literals, private_name
from askproof.ingest.typed import column_names, describe, publish_typed, type_family
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError


@dataclass(frozen=True)
class _Stored:
    """A column as Parquet stores it."""

    name: str
    type: str | None
    precision: int | None


def find_in_parquet(connection: duckdb.DuckDBPyConnection, path: Path) -> FoundTable:
    try:
        schema = describe(connection, f"read_parquet({literal(str(path))}, hive_partitioning = false)")
    except duckdb.Error:
        return FoundTable()
    numbers = [name for name, type_ in schema.items() if type_family(type_) == "number"]
    return FoundTable(wide_columns=tuple(column_names(schema)[0]) if period_headings(numbers) else ())


def load_parquet(
    connection: duckdb.DuckDBPyConnection,
    table: str,
    paths: Sequence[Path],
    options: ReadOptions,
    scratch: Path,
) -> LoadReport:
    files = [exact_path(path, scratch) for path in paths]
    # Most globs have one schema, so each is described once.
    footers = [*map(read_footer, paths)]
    places = first_of_each_schema(footers)
    firsts = [paths[place] for place in places]
    schemas = [_schema(connection, paths[place], files[place]) for place in places]
    for path, schema in zip(firsts, schemas, strict=True):
        require_same_columns(paths[0].name, list(schemas[0]), path.name, list(schema))
    _require_same_types(firsts, schemas)
    query = f"SELECT name, type, precision FROM parquet_schema([{literals(files[at] for at in places)}])"
    stored = {_Stored(*row) for row in connection.execute(query).fetchall()}
    inexact: set[str] = set()
    if _needs_arrow(connection, stored, files):
        files = [_rewritten(path, scratch, inexact) for path in paths]
    # Folders such as year=2024 are a column only where they tell the files apart.
    folders = {path.parent for path in paths}
    by_folder = "" if len(folders) > 1 else ", hive_partitioning = false"
    # Spark, Hive and Impala store an instant in UTC as INT96.
    instants = sorted({one.name for one in stored if one.type == "INT96" and one.name in schemas[0]})
    casts = ", ".join(f"{name}::TIMESTAMPTZ AS {name}" for name in map(identifier, instants))

    def rows_of(some: Sequence[str]) -> str:
        rows = f"read_parquet([{literals(some)}], union_by_name = {len(places) > 1}{by_folder})"
        return f"(SELECT * REPLACE ({casts}) FROM {rows})" if casts else rows

    are_alike = len(places) == 1 and (len(folders) == 1 or not any("=" in str(one) for one in folders))
    start = rows_of(files[:1]) if are_alike else None
    loaded = publish_typed(connection, "VIEW", table, rows_of(files), None, options, start)
    return ParquetReport(
        column_notes=loaded.column_notes,
        problems=loaded.problems | {tidy(name): too_wide(name) for name in inexact},
        footers=footers if are_alike else (),
        columns=_with_statistics(schemas[0], stored) if are_alike else {},
    )


def _with_statistics(schema: dict[str, str], stored: set[_Stored]) -> dict[str, tuple[str, Decode]]:
    types, uses = {one.name: one.type for one in stored}, Counter(one.name for one in stored)
    if not schema.keys() <= types.keys():  # DuckDB renamed a column, maybe to another's name.
        return {}
    return {
        name: (own, decode)
        for name, own in zip(column_names(schema)[0], schema, strict=True)
        if uses[own] == 1 and (decode := decoder(schema[own], types[own]))
    }


def _schema(connection: duckdb.DuckDBPyConnection, path: Path, file: str) -> dict[str, str]:
    try:
        return describe(connection, f"read_parquet({literal(file)}, hive_partitioning = false)")
    except duckdb.Error:
        raise SourceError(
            f"{path.name} is cut short, encrypted or not a Parquet file. Export it again."
        ) from None


def _needs_arrow(connection: duckdb.DuckDBPyConnection, stored: set[_Stored], files: Sequence[str]) -> bool:
    """DuckDB reads a decimal256 as a float, and cannot read fixed-length values that are split by byte."""
    if any((column.precision or 0) > MOST_DIGITS for column in stored):
        return True
    if not any(column.type == "FIXED_LEN_BYTE_ARRAY" for column in stored):
        return False
    split = "type = 'FIXED_LEN_BYTE_ARRAY' AND contains(encodings, 'BYTE_STREAM_SPLIT')"
    query = f"SELECT 1 FROM parquet_metadata([{literals(files)}]) WHERE {split} LIMIT 1"
    return bool(connection.execute(query).fetchall())


def _rewritten(path: Path, scratch: Path, inexact: set[str]) -> str:
    """A copy that DuckDB can read. A decimal that does not fit becomes text, and is added to `inexact`."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    # The copy keeps folders such as year=2024.
    copy = scratch.joinpath(private_name(), *(part for part in path.parent.parts if "=" in part), "data")
    copy.parent.mkdir(parents=True)
    try:
        with pq.ParquetFile(path, coerce_int96_timestamp_unit="us") as file:
            schema = file.schema_arrow
            for at, field in enumerate(schema):
                if not pa.types.is_decimal256(field.type):
                    continue
                narrow = exact_type(file.read([field.name]).column(0))
                if pa.types.is_string(narrow):
                    inexact.add(field.name)
                schema = schema.set(at, field.with_type(narrow))
            with pq.ParquetWriter(copy, schema) as writer:
                for batch in file.iter_batches():
                    writer.write_batch(batch.cast(schema))
    except pa.ArrowException as error:
        raise SourceError(f"{path.name} is damaged ({error}). Export it again.") from None
    return str(copy)


def _require_same_types(paths: Sequence[Path], schemas: Sequence[dict[str, str]]) -> None:
    seen: dict[str, tuple[Path, str]] = {}
    for path, schema in zip(paths, schemas, strict=True):
        for name, type_ in schema.items():
            if type_ == '"NULL"':
                continue
            first, first_type = seen.setdefault(name.casefold(), (path, type_))
            if type_family(type_) != type_family(first_type):
                raise SourceError(
                    f"{first.name} and {path.name} cannot be one source: '{name}' is {first_type} in one and "
                    f"{type_} in the other. Export them alike, or connect them one by one."
                )

"""Loads text files and sheets as a typed table: stage, drop non-data rows, infer types, publish."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from duckdb import DuckDBPyConnection

from askproof.ingest.infer_types import read_columns
from askproof.ingest.lakes.partitions import Partitions, typed
from askproof.ingest.loaded import LoadReport
from askproof.ingest.notations import rewrite_notations
from askproof.ingest.outline import fill_labels
from askproof.ingest.part import Part
from askproof.ingest.pivot import unnest_pivot
from askproof.ingest.profile import Conversion
from askproof.ingest.quote import identifier, literal
from askproof.ingest.stage import StagedTable, match_columns, stage, tidy_cells
from askproof.ingest.tags import with_tags
from askproof.ingest.totals import drop_other_rows
from askproof.ingest.unit_columns import split_units
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import SourceError

_PARTITION_TYPES = {"integer": "BIGINT", "text": "VARCHAR"}


def load_parts(
    connection: DuckDBPyConnection,
    table: str,
    parts: Sequence[Part],
    options: ReadOptions,
    scratch: Path,
    partitions: Partitions,
) -> LoadReport:
    staged = match_columns(connection, parts)
    _check_types(staged, options)
    try:
        stage(staged, options, scratch)
        tidy_cells(staged, options.null_values)
        rewrite_notations(staged, options)
        split_units(staged, options)
        row_notes = unnest_pivot(staged, options) + drop_other_rows(staged, options)
        row_notes += fill_labels(staged, options)
        conversions = with_tags(staged, read_columns(staged, staged.table, options), options)
        _publish(staged, table, conversions, _partition_columns(staged, partitions))
    finally:
        connection.execute(f"DROP TABLE IF EXISTS {staged.table}")
    named = {
        name: replace(
            one, notes=(*staged.column_notes[n], *one.notes), problem=staged.problems.get(n, one.problem)
        )
        for n, (name, one) in enumerate(zip(staged.names, conversions, strict=True))
    }
    column_notes = {name: conversion.notes for name, conversion in named.items() if conversion.notes}
    return LoadReport(
        (*(note for part in parts for note in part.notes), *row_notes),
        column_notes
        | {name: (note, *column_notes.get(name, ())) for name, note in staged.name_notes.items()},
        {name: conversion.problem for name, conversion in named.items() if conversion.problem},
    )


def _check_types(staged: StagedTable, options: ReadOptions) -> None:
    known = {name.casefold() for name in staged.names}
    for name in options.types:
        if name.casefold() not in known:
            raise SourceError(
                f"`types` in askproof.yaml names '{name}', but {staged.parts[0].label} has no such column."
            )


def _partition_columns(staged: StagedTable, partitions: Partitions) -> list[str]:
    """Those that the files do not repeat."""
    known, columns = {name.casefold() for name in staged.names}, []
    for name, texts in partitions.items():
        if name.casefold() not in known:
            cells = ", ".join("NULL" if one is None else literal(one) for one in texts)
            type_ = _PARTITION_TYPES.get(kind := typed(texts)[0], kind)
            columns.append(f"([{cells}]::{type_}[])[{staged.part_sql} + 1] AS {identifier(name)}")
    return columns


def _publish(staged: StagedTable, table: str, conversions: Sequence[Conversion], more: Sequence[str]) -> None:
    run = staged.connection.execute
    if (
        len(staged.parts) > 1
        or more
        or len(conversions) > 100
        or any(r.sql != f"c{n}" for n, r in enumerate(conversions))
    ):
        columns = (
            f"{r.sql} AS {identifier(name)}" for name, r in zip(staged.names, conversions, strict=True)
        )
        run(f"CREATE TABLE {identifier(table)} AS SELECT {', '.join([*columns, *more])} FROM {staged.table}")
        return
    # Renaming copies no data. A user's column may be called c1, so ours of that name first makes way.
    taken, numbers = {name.casefold() for name in staged.names}, range(len(conversions))
    aside = {n: f"{staged.table}_{n}" for n in numbers if f"c{n}" in taken}
    steps = [f"c{n} TO {name}" for n, name in aside.items()]
    steps += [f"{aside.get(n, f'c{n}')} TO {identifier(staged.names[n])}" for n in numbers]
    run(
        "; ".join(f"ALTER TABLE {staged.table} RENAME {step}" for step in [*steps, f"TO {identifier(table)}"])
    )

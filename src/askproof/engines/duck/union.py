"""Loads a union: the rows of several tables, matched by column name, and a column that says whose each row is."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import duckdb

from askproof.catalog.names import squash
from askproof.ingest.loaded import LoadReport
from askproof.ingest.quote import identifier, literal
from askproof.spec.schema import Remark
from askproof.text.months import month_number
from askproof.text.words import distinct_parts

# A loaded table's report, and each column's DuckDB type.
Table = tuple[LoadReport, dict[str, str]]


def load_union(
    table_of: Callable[[str], Table],
    members: Sequence[str],
    noun: str,
    connection: duckdb.DuckDBPyConnection,
    name: str,
    scratch: Path,
) -> LoadReport:
    """`noun` says what the members are: "file" or "sheet"."""
    tables = {member: table_of(member) for member in members}
    columns: dict[str, str] = {}
    for _, types in tables.values():
        columns |= {squash(one): one for one in types if squash(one) not in columns}
    # An empty column has no type of its own to bring.
    filled = {member: _filled(connection, member, types) for member, (_, types) in tables.items()}
    kinds = {key: {own[key][1] for own in filled.values() if key in own} for key in columns}
    labels = distinct_parts(members)
    label = _label_column(labels, kinds, noun)

    def select(member: str, text: str) -> str:
        own = filled[member]
        cells = [
            f"{identifier(own[key][0]) if key in own else 'NULL'}{'::VARCHAR' * (len(kinds[key]) != 1)} "
            f"AS {identifier(column)}"
            for key, column in columns.items()
        ]
        cells.append(f"{literal(text)}{'::BIGINT' * (label == 'year')} AS {identifier(label)}")
        return f"SELECT {', '.join(cells)} FROM {identifier(member)}"

    connection.execute(
        f"CREATE TABLE {identifier(name)} AS {' UNION ALL '.join(map(select, members, labels))}"
    )
    return _report(name, tables, columns, {columns[key] for key in columns if len(kinds[key]) > 1})


def _filled(
    connection: duckdb.DuckDBPyConnection, table: str, types: Mapping[str, str]
) -> dict[str, tuple[str, str]]:
    """The name and kind of each column that holds a value, by its squashed name."""
    counts = ", ".join(f"count({identifier(one)})" for one in types)
    found = connection.execute(f"SELECT {counts} FROM {identifier(table)}").fetchall()[0]
    return {squash(one): (one, _kind(types[one])) for one, count in zip(types, found, strict=True) if count}


def _kind(duck_type: str) -> str:
    if duck_type.startswith(("DATE", "TIMESTAMP")) and not duck_type.endswith("ZONE"):
        return "date"
    is_number = duck_type.endswith(("INT", "INTEGER")) or duck_type.startswith(("DECIMAL", "DOUBLE", "FLOAT"))
    return "number" if is_number else duck_type


def _label_column(labels: Sequence[str], kinds: Mapping[str, set[str]], noun: str) -> str:
    """A sheet for each month gives a month to rows that have no date."""
    names = [noun, f"source_{noun}"]
    if {"date"} not in kinds.values():
        names[:0] = ["month"] * all(map(month_number, labels))
        names[:0] = ["year"] * all(re.fullmatch("(19|20)[0-9]{2}", one) for one in labels)
    return next((one for one in names if squash(one) not in kinds), f"askproof_{noun}")


def _report(
    name: str, tables: Mapping[str, Table], columns: Mapping[str, str], mixed: set[str]
) -> LoadReport:
    notes = {Remark(f"{name} is the rows of {', '.join(tables)} together."): None}
    column_notes: dict[str, dict[Remark, None]] = {column: {} for column in columns.values()}
    problems: dict[str, Remark] = {}
    for member, (report, types) in tables.items():
        notes |= dict.fromkeys(replace(one, ambiguity=None) for one in report.notes)
        for column, remarks in report.column_notes.items():
            column_notes[columns[squash(column)]] |= dict.fromkeys(remarks)
        for key in columns.keys() - set(map(squash, types)):
            column_notes[columns[key]][
                Remark(f"{member} has no '{columns[key]}', so its rows are empty there.")
            ] = None
        for column, problem in report.problems.items():
            problems.setdefault(columns[squash(column)], problem)
    for column in mixed - problems.keys():
        problems[column] = Remark(
            f"'{column}' holds one kind of value in some tables of {name}, and another in others."
        )
    return LoadReport(
        tuple(notes), {column: tuple(found) for column, found in column_notes.items()}, problems
    )

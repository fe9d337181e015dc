"""Loads a union: the rows of several tables with the same columns, and a column that says whose each row is."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import duckdb

from askproof.catalog.names import squash
from askproof.ingest.loaded import LoadReport
from askproof.ingest.quote import identifier, literal
from askproof.spec.errors import SourceError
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
    columns = {squash(one): one for one in tables[members[0]][1]}
    labels = distinct_parts(members)
    label = _label_column(labels, tables[members[0]][1], noun)
    selects, kinds = [], {column: set[str]() for column in columns.values()}
    for (member, (_, types)), text in zip(tables.items(), labels, strict=True):
        own = {squash(one): one for one in types}
        if own.keys() != columns.keys():
            raise SourceError(
                f"{members[0]} and {member} cannot be one source, because their columns differ."
            )
        counts = ", ".join(f"count({identifier(own[key])})" for key in columns)
        filled = connection.execute(f"SELECT {counts} FROM {identifier(member)}").fetchall()[0]
        # An empty column has no type of its own to bring.
        cells = [
            identifier(own[key]) if count else "NULL" for key, count in zip(columns, filled, strict=True)
        ]
        for (key, column), count in zip(columns.items(), filled, strict=True):
            kinds[column] |= {_kind(types[own[key]])} if count else set()
        cells.append(f"{text}::BIGINT" if label == "year" else literal(text))
        selects.append((member, cells))
    mixed = {column for column, found in kinds.items() if len(found) > 1}
    names = [*columns.values(), label]
    as_text = mixed | {column for column, found in kinds.items() if not found}

    def select(member: str, cells: Sequence[str]) -> str:
        typed = (
            f"{cell}{'::VARCHAR' * (one in as_text)} AS {identifier(one)}"
            for cell, one in zip(cells, names, strict=True)
        )
        return f"SELECT {', '.join(typed)} FROM {identifier(member)}"

    connection.execute(
        f"CREATE TABLE {identifier(name)} AS {' UNION ALL '.join(select(*one) for one in selects)}"
    )
    return _report(name, {member: report for member, (report, _) in tables.items()}, columns, mixed)


def _kind(duck_type: str) -> str:
    if duck_type.startswith(("DATE", "TIMESTAMP")):
        return "date"
    return (
        "number"
        if duck_type.endswith("INT") or duck_type.startswith(("DECIMAL", "DOUBLE", "FLOAT", "INT"))
        else duck_type
    )


def _label_column(labels: Sequence[str], types: Mapping[str, str], noun: str) -> str:
    """A sheet for each month gives a month to rows that have no date."""
    undated = "date" not in map(_kind, types.values())
    names = [
        *(["month"] if undated and all(map(month_number, labels)) else []),
        *(
            ["year"]
            if undated and all(len(one) == 4 and one.isascii() and one.isdigit() for one in labels)
            else []
        ),
        noun,
        f"source_{noun}",
    ]
    return next((one for one in names if squash(one) not in map(squash, types)), f"askproof_{noun}")


def _report(
    name: str, reports: Mapping[str, LoadReport], columns: Mapping[str, str], mixed: set[str]
) -> LoadReport:
    notes = {Remark(f"{name} is the rows of {', '.join(reports)} together."): None}
    column_notes: dict[str, dict[Remark, None]] = {}
    problems: dict[str, Remark] = {}
    for report in reports.values():
        notes |= dict.fromkeys(Remark(one.text, one.cells) for one in report.notes)
        for column, remarks in report.column_notes.items():
            column_notes.setdefault(columns[squash(column)], {}).update(dict.fromkeys(remarks))
        for column, problem in report.problems.items():
            problems.setdefault(columns[squash(column)], problem)
    for column in mixed - problems.keys():
        problems[column] = Remark(
            f"'{column}' holds one kind of value in some tables of {name}, and another in others."
        )
    return LoadReport(
        tuple(notes), {column: tuple(found) for column, found in column_notes.items()}, problems
    )

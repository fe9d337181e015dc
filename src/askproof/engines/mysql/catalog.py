"""Reads MySQL's catalog: the tables of one database that the user may select from, with keys and comments."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from askproof.engines.remote.tables import ServerColumn, ServerTable
from askproof.engines.sql import nodes as n
from askproof.spec.schema import Relationship, Remark
from askproof.spec.values import Row, Type

Fetch = Callable[[str], list[Row]]
_TYPES: dict[str, Type] = {
    **dict.fromkeys(("tinyint", "smallint", "mediumint", "int", "bigint", "year", "bit"), "integer"),
    **dict.fromkeys(("float", "double"), "float"),
    **dict.fromkeys(("binary", "varbinary", "tinyblob", "blob", "mediumblob", "longblob"), "binary"),
    **dict.fromkeys(("geometry", "point", "linestring", "polygon", "geomcollection", "vector"), "binary"),
    **dict.fromkeys(("multipoint", "multilinestring", "multipolygon", "geometrycollection"), "binary"),
    "decimal": "decimal",
    "date": "date",
    "datetime": "timestamp",
    "timestamp": "timestamptz",
    "time": "time",
}
_PARTS = {
    "tables": ("table_name, table_type, engine, table_comment", "TRUE", "1"),
    "columns": (
        "table_name, column_name, data_type, column_type, is_nullable, column_comment, numeric_scale, collation_name",
        "privileges LIKE '%select%'",
        "1, ordinal_position",
    ),
    "statistics": ("table_name, index_name, column_name", "non_unique = 0", "1, 2, seq_in_index"),
    "key_column_usage": (
        "table_name, constraint_name, column_name, referenced_table_name, referenced_column_name",
        "referenced_table_schema = DATABASE()",
        "1, 2, ordinal_position",
    ),
}
_FROM = "FROM information_schema.{} WHERE table_schema = DATABASE() AND {}"
# MySQL keeps no version of its catalog, so this is a checksum of all that is read from it.
STAMP = " UNION ALL ".join(
    f"SELECT SUM(CRC32(CONCAT_WS('|', {columns}))) {_FROM.format(part, test)}"
    for part, (columns, test, _) in _PARTS.items()
)
_SAMPLED_ROWS = 10_000
_NO_SNAPSHOT = "{} is a {} table, which has no snapshots: its rows may change during a request."


@dataclass(frozen=True, slots=True)
class MysqlColumn(ServerColumn):
    collation: str = ""


def read_tables(fetch: Fetch, database: str) -> dict[str, ServerTable]:
    tables, stored, indexes, references = (
        fetch(f"SELECT {columns} {_FROM.format(part, test)} ORDER BY {order}")
        for part, (columns, test, order) in _PARTS.items()
    )
    columns: defaultdict[str, dict[str, ServerColumn]] = defaultdict(dict)
    for table, name, *facts in stored:
        columns[table][name] = _column(*facts)
    tables = [row for row in tables if row[0] in columns and row[1] != "SEQUENCE"]
    sources: dict[str, str] = {}
    taken: set[str] = set()
    for table, *_ in tables:
        sources[table] = table
        while sources[table].casefold() in taken:
            sources[table] += "_"
        taken.add(sources[table].casefold())

    def named(table: str, names: Sequence[str | None]) -> tuple[str, ...]:
        """Empty if the key holds an expression, or a column that the user may not read."""
        spelled = {one.casefold(): one for one in columns.get(table, ())}
        key = tuple(spelled.get((one or "").casefold(), "") for one in names)
        return key if all(key) else ()

    keys: defaultdict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for (table, index), parts in _by_key(indexes).items():
        if key := named(table, [one[0] for one in parts]):
            keys[table][index] = key
    links: defaultdict[str, list[Relationship]] = defaultdict(list)
    for (table, _), parts in _by_key(references).items():
        ours, (parent, *_), theirs = zip(*parts, strict=True)
        # InnoDB lets a foreign key point at an index that is not unique.
        is_unique = any(set(one) <= set(named(parent, theirs)) for one in keys[parent].values())
        if is_unique and (fields := named(table, ours)):
            links[table].append(Relationship(sources[table], fields, sources[parent], named(parent, theirs)))
    return {
        sources[name]: ServerTable(
            (database, name),
            "view" if "VIEW" in kind else "table",
            columns[name] if "VIEW" in kind else _with_flags_checked(fetch, name, columns[name]),
            "" if "VIEW" in kind else comment or "",
            keys[name].get("PRIMARY", ()),
            tuple(keys[name].values()),
            tuple(links[name]),
            (Remark(_NO_SNAPSHOT.format(name, engine)),) * (engine in ("MyISAM", "MEMORY", "Aria", "CSV")),
        )
        for name, kind, engine, comment in tables
    }


def _by_key(rows: Sequence[Row]) -> dict[tuple[str, str], list[Row]]:
    parts: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        parts[row[0], row[1]].append(row[2:])
    return parts


def _column(
    name: str, declared: str, nullable: str, comment: str, scale: int | None, collation: str | None
) -> MysqlColumn:
    kind: Type = "boolean" if declared in ("tinyint(1)", "bit(1)") else _TYPES.get(name, "text")
    labels = re.findall(r"'((?:[^']|'')*)'", declared) if name == "enum" else ()
    return MysqlColumn(
        kind,
        declared,
        # A zero date is read as null.
        nullable == "YES" or name in ("date", "datetime", "timestamp"),
        comment or "",
        scale or 0 if kind == "decimal" else 0,
        labels=tuple(one.replace("''", "'").replace("\\\\", "\\") for one in labels),
        collation=collation or "",
    )


def _with_flags_checked(
    fetch: Fetch, table: str, columns: dict[str, ServerColumn]
) -> dict[str, ServerColumn]:
    """BOOLEAN is stored as TINYINT(1), which is also used for small numbers, such as ratings."""
    if not (flags := [name for name, one in columns.items() if one.declared == "tinyint(1)"]):
        return columns
    source, *names = (n.name(one).sql("mysql") for one in (table, *flags))
    tests = ", ".join(f"MAX({one} NOT IN (0, 1))" for one in names)
    (row,) = fetch(f"SELECT {tests} FROM (SELECT {', '.join(names)} FROM {source} LIMIT {_SAMPLED_ROWS}) t")
    numbers = (name for name, is_number in zip(flags, row, strict=True) if is_number)
    return columns | {name: replace(columns[name], type="integer") for name in numbers}

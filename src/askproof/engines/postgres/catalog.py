"""Reads PostgreSQL's catalog: the tables that the role may select from, with their keys and comments."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from askproof.engines.remote.tables import ServerColumn, ServerTable
from askproof.engines.sql import nodes as n
from askproof.spec.schema import Relationship, Remark
from askproof.spec.values import Row, Type

TYPES: dict[str, Type] = {
    **dict.fromkeys(("int2", "int4", "int8"), "integer"),
    **dict.fromkeys(("float4", "float8"), "float"),
    **dict.fromkeys(("text", "varchar", "bpchar", "name"), "text"),
    "numeric": "decimal",
    "bool": "boolean",
    "date": "date",
    "timestamp": "timestamp",
    "timestamptz": "timestamptz",
    "time": "time",
    "bytea": "binary",
}

# A table that takes part in inheritance shows another's rows, as a view does, and its keys do not cover them.
_TABLES = """
SELECT c.oid, s.nspname, c.relname,
    c.relkind IN ('v', 'm') OR (c.relkind <> 'p' AND EXISTS (
        SELECT FROM pg_inherits WHERE c.oid IN (inhrelid, inhparent))),
    COALESCE(obj_description(c.oid, 'pg_class'), ''), array_position(current_schemas(false), s.nspname) AS rank,
    EXISTS (
        WITH RECURSIVE read AS (
            SELECT c.oid UNION SELECT d.refobjid FROM read JOIN pg_rewrite r ON r.ev_class = read.oid
            JOIN pg_depend d ON (d.classid, d.objid) = ('pg_rewrite'::regclass, r.oid)
            WHERE d.refclassid = 'pg_class'::regclass)
        SELECT FROM read WHERE row_security_active(read.oid))
FROM pg_class c JOIN pg_namespace s ON s.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'f', 'v', 'm') AND NOT c.relispartition AND {schemas}
    AND has_schema_privilege(s.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
ORDER BY rank, s.nspname, c.relname
"""
_COLUMNS = """
WITH RECURSIVE bases AS (
    SELECT oid, oid AS base, typname, typcategory = 'A' AS listed FROM pg_type WHERE typtype <> 'd'
    UNION ALL
    SELECT t.oid, b.base, b.typname, b.listed FROM pg_type t JOIN bases b ON b.oid = t.typbasetype
    WHERE t.typtype = 'd')
SELECT a.attrelid, a.attnum, a.attname, t.typname, t.listed, NOT a.attnotnull, COALESCE(d.description, ''),
    a.attcollation NOT IN (0, 100),
    ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = t.base ORDER BY enumsortorder)
FROM pg_attribute a JOIN bases t ON t.oid = a.atttypid
LEFT JOIN pg_description d ON (d.objoid, d.classoid, d.objsubid) = (a.attrelid, 'pg_class'::regclass, a.attnum)
WHERE a.attrelid = ANY({tables}) AND a.attnum > 0 AND NOT a.attisdropped
    AND has_column_privilege(a.attrelid, a.attnum, 'SELECT')
ORDER BY 1, 2
"""
_UNIQUE_KEYS = """
SELECT indrelid, (indkey::int2[])[0:indnkeyatts - 1], indisprimary FROM pg_index
WHERE indrelid = ANY({tables}) AND indisunique AND indisvalid AND indpred IS NULL ORDER BY indexrelid
"""
_FOREIGN_KEYS = """
SELECT conrelid, conkey, confrelid, confkey FROM pg_constraint
WHERE contype = 'f' AND conrelid = ANY({tables}) AND confrelid = ANY({tables}) ORDER BY conname, oid
"""
_SECURED = "PostgreSQL's row-level security may hide rows of {} from this role, even all of them."


def read_tables(fetch: Callable[[str], list[Row]], schemas: Sequence[str]) -> dict[str, ServerTable]:
    """With no `schemas`, those of the search path: another may hold what is nobody's business, such as logins."""
    wanted = "s.nspname = ANY(current_schemas(false)) AND s.nspname !~ '^pg_' AND s.nspname <> 'information_schema'"
    if schemas:
        wanted = f"s.nspname IN ({', '.join(n.string(one).sql('postgres') for one in schemas)})"
    found = fetch(_TABLES.format(schemas=wanted))
    sources = _source_names(found)
    tables = f"'{{{','.join(map(str, sources))}}}'::oid[]"
    columns: defaultdict[int, dict[str, ServerColumn]] = defaultdict(dict)
    numbered: dict[tuple[int, int], str] = {}
    for table, number, name, declared, listed, nullable, comment, collated, labels in fetch(
        _COLUMNS.format(tables=tables)
    ):
        kind: Type = "nested" if listed else "decimal" if declared == "money" else TYPES.get(declared, "text")
        columns[table][name] = ServerColumn(
            kind, declared, nullable, comment, collated=collated, labels=tuple(labels)
        )
        numbered[table, number] = name

    def named(table: int, numbers: Sequence[int]) -> tuple[str, ...]:
        """Empty if the key holds an expression, or a column that the role may not read."""
        whole = all((table, number) in numbered for number in numbers)
        return tuple(numbered[table, number] for number in numbers) if whole else ()

    keys: defaultdict[int, list[tuple[str, ...]]] = defaultdict(list)
    primary: dict[int, tuple[str, ...]] = {}
    for table, numbers, is_primary in fetch(_UNIQUE_KEYS.format(tables=tables)):
        if key := named(table, numbers):
            keys[table].append(key)
            if is_primary:
                primary[table] = key
    links: defaultdict[int, list[Relationship]] = defaultdict(list)
    for child, ours, parent, theirs in fetch(_FOREIGN_KEYS.format(tables=tables)):
        if (fields := named(child, ours)) and (key := named(parent, theirs)):
            links[child].append(Relationship(sources[child], fields, sources[parent], key))
    return {
        sources[table]: ServerTable(
            (schema, name),
            "view" if is_view else "table",
            columns[table],
            comment,
            () if is_view else primary.get(table, ()),
            () if is_view else tuple(keys[table]),
            tuple(links[table]),
            (Remark(_SECURED.format(sources[table])),) * secured,
        )
        for table, schema, name, is_view, comment, _, secured in found
    }


def _source_names(tables: Sequence[Row]) -> dict[int, str]:
    """A name that several schemas have goes to the first on the search path; the others are `schema_table`."""
    uses = Counter(row[2].casefold() for row in tables)
    names: dict[int, str] = {}
    taken: set[str] = set()
    for table, schema, name, _, _, rank, _ in tables:
        if name.casefold() in taken or (rank is None and uses[name.casefold()] > 1):
            name = f"{schema}_{name}"
            while name.casefold() in taken or name.casefold() in uses:
                name += "_"
        names[table] = name
        taken.add(name.casefold())
    return names

"""Resolves each table name to a CTE, a table function, or a source that the policy shows."""

import re

from sqlglot import exp

from askproof.catalog.catalog import Catalog
from askproof.spec.errors import Rejected
from askproof.spec.sql import SOURCE
from askproof.sql.dialects import SqlDialect
from askproof.sql.errors import invalid, too_complex, unsafe
from askproof.sql.nodes import function_name, spelled
from askproof.sql.scopes import CTE

MAX_TABLES_READ = 2_000
_SYSTEM_OR_FILE = re.compile(r"^(sqlite|duckdb|pg|pragma)_|^dbstat$|[./\\]", re.I)


def bind_tables(tree: exp.Expr, catalog: Catalog, dialect: SqlDialect) -> tuple[str, ...]:
    """Marks every table with its `CTE` or its `SOURCE`, and returns the sources."""
    ctes = list(tree.find_all(exp.CTE))
    for number, cte in enumerate(ctes):
        cte.meta[CTE] = number
    sources: dict[str, None] = {}
    for table in tree.find_all(exp.Table, exp.Lateral):
        if isinstance(table, exp.Lateral) and isinstance(table.this, exp.Subquery | exp.Unnest):
            continue
        if not (isinstance(table, exp.Table) and isinstance(table.this, exp.Identifier)):
            if table.args.get("db") or function_name(table.this) not in dialect.table_functions:
                raise unsafe(f"Only sources can be read, and {table.sql(dialect.name)[:60]} is none.")
        elif not table.db and (named := _cte_named(table, dialect)):
            table.meta[CTE] = named.meta[CTE]
        else:
            table.meta[SOURCE] = _source_named(table, catalog, dialect)
            sources[table.meta[SOURCE]] = None
    if _tables_read(tree, ctes, {}) > MAX_TABLES_READ:
        raise too_complex(f"reads more than {MAX_TABLES_READ:,} tables once its CTEs are spelt out")
    return tuple(sources)


def _tables_read(query: exp.Expr, ctes: list[exp.CTE], known: dict[int, int]) -> int:
    """An engine may plan a CTE anew for each use, so a chain of them can double the work at each link."""
    if id(query) not in known:
        known[id(query)] = 1
        nodes = query.walk(prune=lambda node: isinstance(node, exp.With))
        known[id(query)] = sum(
            max(1, _tables_read(ctes[one.meta[CTE]], ctes, known)) if CTE in one.meta else 1
            for one in nodes
            if isinstance(one, exp.Table)
        )
    return known[id(query)]


def _source_named(table: exp.Table, catalog: Catalog, dialect: SqlDialect) -> str:
    qualified = table.catalog or (table.db and table.db.lower() != dialect.default_schema)
    parts = table.parts if qualified else table.parts[-1:]
    exact = [
        spelled(one, dialect) for one in parts if isinstance(one, exp.Identifier) and dialect.exact_quotes
    ]
    name = ".".join(exact or (one.name for one in parts))
    try:
        return catalog.source(name)
    except Rejected as error:
        if not _SYSTEM_OR_FILE.search(name):
            raise
        message = (
            f"'{name[:80]}' is no source. SQL cannot read files or system catalogs; name a source instead."
        )
        raise unsafe(message, error.nearest_matches) from None


def _cte_named(table: exp.Table, dialect: SqlDialect) -> exp.CTE | None:
    """sqlglot's `traverse_scope` will not do: it compares names by case, and misses SQLite's later CTEs."""
    name = spelled(table.this, dialect)
    below: list[exp.Expr] = [table]
    while (node := below[-1].parent) is not None:
        seen: list[exp.CTE] = []
        if isinstance(node, exp.With):
            place = below[-1].index or 0
            seen = node.expressions[:place]
            if (node.args.get("recursive") or dialect.ctes_see_all) and _is_recursive_step(below):
                seen.append(node.expressions[place])
            if dialect.ctes_see_all:
                seen += node.expressions[place + 1 :]
        elif (clause := node.args.get("with_")) and clause is not below[-1]:
            seen = clause.expressions
        found = [cte for cte in seen if spelled(cte.args["alias"].this, dialect) == name]
        if len(found) > 1:
            raise invalid(f"Two CTEs are named {table.name}.")
        if found:
            return found[0]
        below.append(node)
    return None


def _is_recursive_step(path: list[exp.Expr]) -> bool:
    """Whether a path, from a table up to a CTE, comes through a branch of its UNION other than the first."""
    for node in reversed(path[:-1]):
        if node.arg_key == "expression":
            return True
        if not isinstance(node, exp.SetOperation):
            break
    return False


def with_generated_names(tree: exp.Query) -> exp.Query:
    """A copy in which no CTE can be mistaken for a table, by us, by the engine or by a row filter."""
    tree = tree.copy()
    for cte in list(tree.find_all(exp.CTE)):
        cte.args["alias"].set("this", exp.to_identifier(f"askproof_cte{cte.meta[CTE]}"))
    for table in list(tree.find_all(exp.Table)):
        if CTE in table.meta or SOURCE in table.meta:
            if not table.alias:
                table.set("alias", exp.TableAlias(this=table.this.copy()))
            table.set("db", None)
            table.set("catalog", None)
        if CTE in table.meta:
            table.set("this", exp.to_identifier(f"askproof_cte{table.meta[CTE]}"))
    return tree

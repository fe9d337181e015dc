"""Reads the tables and the SQL expressions of an Apache Ossie model."""

from dataclasses import dataclass, field
from typing import Any

import sqlglot
from sqlglot import exp

from askproof.catalog.row_expressions import DIALECT
from askproof.spec.errors import ConfigError

# sqlglot's name for each dialect, the most portable first. An unknown one is tried last, as standard SQL.
_DIALECTS = {
    "ANSI_SQL": "",
    "OSSIE_SQL_2026": "",
    "SNOWFLAKE": "snowflake",
    "DATABRICKS": "databricks",
    "BIGQUERY": "bigquery",
}
_NOT_SQL = frozenset({"MDX", "TABLEAU", "MAQL", "SIGMA", "THOUGHTSPOT", "DAX"})

Entry = dict[str, Any]


@dataclass
class Dataset:
    """`fields` has the expression of each field by its lower-case name, or None if that is unreadable."""

    table: str
    fields: dict[str, exp.Expr | None] = field(default_factory=dict)


def text_of(entry: Entry, key: str) -> str:
    value = entry.get(key)
    return value.strip() if isinstance(value, str) else ""


def table_name(source: str) -> str:
    """With its schema and catalog, where those are given."""
    try:
        table = sqlglot.parse_one(source.replace("`", '"'), into=exp.Table)
    except (sqlglot.errors.SqlglotError, RecursionError):
        table = None
    if not isinstance(table, exp.Table) or not isinstance(table.this, exp.Identifier) or table.alias:
        raise ConfigError("Its `source` is not a table's name. Save a query as a view, and name that.")
    return ".".join(part.name for part in table.parts)


def expression_of(entry: Entry) -> exp.Expr:
    given = entry.get("expression")
    listed = (
        given.get("dialects") if isinstance(given, dict) else [{"dialect": "ANSI_SQL", "expression": given}]
    )
    texts = {
        text_of(one, "dialect").upper(): text_of(one, "expression")
        for one in (listed if isinstance(listed, list) else [])
        if isinstance(one, dict) and text_of(one, "expression")
    }
    dialect = next((name for name in (*_DIALECTS, *texts) if name in texts and name not in _NOT_SQL), None)
    if dialect is None:
        raise ConfigError(
            f"It is written only in {' and '.join(texts)}." if texts else "It has no expression."
        )
    try:
        trees = sqlglot.parse(texts[dialect], read=_DIALECTS.get(dialect, ""))
    except (sqlglot.errors.SqlglotError, RecursionError):
        trees = []
    if len(trees) != 1 or trees[0] is None or trees[0].find(exp.Query):
        raise ConfigError(f"'{texts[dialect]}' is not a plain SQL expression.")
    if dialect == "DATABRICKS" and any(one.args.get("unit") for one in trees[0].find_all(exp.DateDiff)):
        raise ConfigError("Its DATEDIFF counts whole units, where that of a definition counts calendar ones.")
    return trees[0]


def join_keys(dataset: Dataset, names: object) -> tuple[str, ...]:
    if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
        raise ConfigError("It needs `from_columns` and `to_columns`, each a list of names.")
    columns = [in_columns(dataset, exp.column(name)) for name in names]
    if not all(isinstance(column, exp.Column) for column in columns):
        raise ConfigError("It joins on a computed field.")
    return tuple(f"{dataset.table}.{column.name}" for column in columns)


def in_columns(dataset: Dataset, column: exp.Column, within: tuple[str, ...] = ()) -> exp.Expr:
    """A field, written in its table's columns. Within its own expression, a field's name is the column's."""
    name = column.name.lower()
    tree = dataset.fields.get(name, column) if name not in within else column
    if tree is None:
        raise ConfigError(f"It needs the field '{column.name}', which was skipped.")
    if isinstance(tree, exp.Column):
        return exp.column(tree.this.copy(), table=dataset.table)
    if len(within) > 8:
        raise ConfigError(f"The field '{column.name}' is defined through too many others.")
    inner = (*within, name)
    return exp.Paren(
        this=tree.transform(
            lambda node: in_columns(dataset, node, inner) if isinstance(node, exp.Column) else node
        )
    )


def _case_as_filter(node: exp.Expr) -> exp.Expr:
    """SUM(CASE WHEN a THEN b END) is SUM(b) FILTER (WHERE a), which definitions can say."""
    case = node.this.unnest() if isinstance(node, exp.AggFunc) and isinstance(node.this, exp.Expr) else None
    if (
        not isinstance(case, exp.Case)
        or case.this
        or len(case.args["ifs"]) != 1
        or isinstance(node.parent, exp.Filter)
    ):
        return node
    branch, otherwise = case.args["ifs"][0], case.args.get("default") or exp.Null()
    if isinstance(node, exp.Sum) and (branch.args["true"].sql(), otherwise.sql()) == ("1", "0"):
        call: exp.Expr = exp.Count(this=exp.Star())
    elif isinstance(otherwise, exp.Null):
        call = node.copy()
        call.set("this", branch.args["true"].copy())
    else:
        return node
    return exp.Filter(this=call, expression=exp.Where(this=branch.this.copy()))


def written(tree: exp.Expr, home: str) -> str:
    """An expression as a definition on the source `home` says it."""
    tree = tree.transform(_case_as_filter)
    for column in tree.find_all(exp.Column):
        if column.table == home:
            column.set("table", None)
    return tree.unnest().sql(DIALECT, comments=False)

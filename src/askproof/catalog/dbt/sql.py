"""Reads the warehouse's SQL in a dbt project, and writes it as a definition with the same meaning."""

import re
from collections.abc import Callable

import sqlglot
from sqlglot import exp

from askproof.catalog.dbt.draft import Draft
from askproof.catalog.row_expressions import DIALECT
from askproof.spec.errors import ConfigError
from askproof.spec.values import Type

_DIALECTS = {"sqlserver": "tsql", "synapse": "tsql", "mariadb": "mysql"}
_WHOLE_DIVISION = frozenset(
    {"postgres", "redshift", "trino", "athena", "sqlserver", "synapse", "fabric", "sqlite"}
)
_TYPE = "askproof_type"


def parse(draft: Draft, text: str) -> exp.Expr:
    dialect = _DIALECTS.get(draft.adapter, draft.adapter)
    try:
        trees = sqlglot.parse(text, read=dialect if sqlglot.Dialect.get(dialect) else "")
    except (sqlglot.errors.SqlglotError, RecursionError):
        trees = []
    if len(trees) != 1 or trees[0] is None or trees[0].find(exp.Query) or "{{" in text:
        raise ConfigError(f"'{text}' is not a plain SQL expression.")
    if draft.adapter in ("databricks", "spark", "trino", "athena", "mysql") and trees[0].find(exp.DateDiff):
        raise ConfigError(
            "Its date difference counts whole units, where that of a definition counts calendar ones."
        )
    return exp.Paren(this=trees[0])


def substituted(tree: exp.Expr, value_of: Callable[[exp.Column], exp.Expr]) -> exp.Expr:
    for column in list(tree.find_all(exp.Column)):
        value = value_of(column).unnest().copy()
        column.replace(
            exp.Paren(this=value) if isinstance(value, exp.Binary | exp.Predicate | exp.Unary) else value
        )
    return tree


def typed(node: exp.Expr, kind: Type) -> exp.Expr:
    node.meta[_TYPE] = kind
    return node


def type_of(node: exp.Expr) -> Type | None:
    kind: Type | None = node.unnest().meta.get(_TYPE)
    return kind


def in_columns(draft: Draft, source: str, text: str) -> exp.Expr:
    """An expression over one table, with each column named as it is stored."""

    def stored(column: exp.Column) -> exp.Expr:
        name = draft.column(source, column.name)
        return typed(exp.column(name, table=source), draft.connected.type_of(source, name))

    return substituted(parse(draft, text), stored)


def may_be_whole(node: exp.Expr) -> bool:
    node = node.unnest()
    if isinstance(node, exp.Cast):
        return not node.to.is_type(*exp.DataType.REAL_TYPES)
    if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div):
        return may_be_whole(node.this) and may_be_whole(node.expression)
    if isinstance(node, exp.Nullif | exp.Coalesce | exp.Neg | exp.Sum | exp.Min | exp.Max | exp.Avg):
        return may_be_whole(node.this)
    return node.is_int if node.is_number else type_of(node) not in ("decimal", "float")


def written(draft: Draft, tree: exp.Expr, home: str) -> str:
    """As a definition on the source `home` says it."""
    tree = exp.Paren(this=tree.copy())
    for quotient in tree.find_all(exp.Div):
        if draft.adapter in _WHOLE_DIVISION and may_be_whole(quotient):
            raise ConfigError("It may divide whole numbers, which this warehouse cuts to a whole number.")
        quotient.set("typed", None)
        quotient.set("safe", None)
    for column in list(tree.find_all(exp.Column)):
        _compare_as_sql_does(draft, column)
        if column.table == home:
            column.set("table", None)
    return tree.unnest().sql(DIALECT, comments=False)


def _compare_as_sql_does(draft: Draft, column: exp.Column) -> None:
    """A definition takes a day for all of its times, and matches a field's text whatever its case."""
    test = column.parent
    if isinstance(test, exp.Like):
        raise ConfigError("Its LIKE tells upper case from lower, where that of a definition does not.")
    if not isinstance(test, exp.Predicate | exp.Case | exp.Nullif) or isinstance(test, exp.ILike):
        return
    others = [one.this for one in test.args["ifs"]] if isinstance(test, exp.Case) else test.iter_expressions()
    texts = [text for one in others if (text := one.this if isinstance(one, exp.Cast) else one).is_string]
    if type_of(column) in ("timestamp", "timestamptz"):
        for day in (one for one in texts if re.fullmatch(r"\d{4}-\d\d-\d\d", one.name)):
            day.set("this", f"{day.name} 00:00:00")
    elif type_of(column) == "text" and any(
        list(draft.connected.spellings(column.table, column.name, one.name)) != [one.name] for one in texts
    ):
        # Computed text is compared as it is written.
        exact = column.replace(exp.Paren(this=exp.DPipe(expression=exp.Literal.string(""))))
        exact.this.set("this", column)

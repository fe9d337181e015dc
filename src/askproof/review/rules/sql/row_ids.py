"""Adds columns to a probe query that tell the rows of its relations apart."""

from collections.abc import Iterator, Sequence
from itertools import count

from sqlglot import exp

from askproof.review.rules.sql.statement import Statement, call
from askproof.sql.lineage import RelationPath, is_lateral, lateral_keys
from askproof.sql.nodes import folded, is_aggregated
from askproof.sql.scopes import Relation

_ROW = "askproof_row"


def identify(
    statement: Statement, query: exp.Select, paths: Sequence[RelationPath]
) -> list[list[exp.Column]]:
    """For each path, columns that tell its rows apart. `query`, a copy of their SELECT, is changed to give them."""
    found = []
    for relation in dict.fromkeys(path[0] for path in paths):
        name = relation.name or "askproof_rows"
        below = [path[1:] for path in paths if path[0] is relation]
        key = statement.catalog.primary_key(relation.source) if relation.source else ()
        outer: list[exp.Column] = []
        if all(below) and isinstance(relation.body, exp.Select):
            inner = relation.body.copy()
            names = _shown(inner, identify(statement, inner, below), len(below[0]))
            _replace(statement, query, relation, name, inner)
        elif key:
            names = [list(key)]
        else:
            rows = relation.node.copy()
            if relation.aliased is not relation.node:
                rows.set("alias", relation.aliased.copy().args.get("alias"))
            rows.args.pop("joins", None)
            number = _row_number(relation).as_(_ROW)
            _replace(statement, query, relation, name, exp.select("*", number).from_(rows))
            names = [[_ROW]]
            # A lateral's rows are numbered anew for each outer row.
            outer = list(_key_columns(statement, relation))
        found += [[*(exp.column(one, name, quoted=True) for one in keys), *outer] for keys in names]
    return found


def _row_number(relation: Relation) -> exp.Expr:
    """Trino allows no window in a lateral, and a query that gives one row needs none."""
    query = relation.body
    if isinstance(query, exp.Select) and is_aggregated(query) and not query.args.get("group"):
        return exp.convert(1)
    return exp.Window(this=call("row_number"), over="OVER")


def _key_columns(statement: Statement, relation: Relation) -> Iterator[exp.Column]:
    """A lateral's keys, spelt as in the statement and qualified by their relations."""
    for owner, name in lateral_keys(statement, relation):
        alias = owner.aliased.args.get("alias")
        written = next(one for one in relation.node.find_all(exp.Column) if folded(one.name) == name)
        yield exp.column(written.this, alias.this if alias else None)


def _shown(query: exp.Select, identities: list[list[exp.Column]], depth: int) -> list[list[str]]:
    """Adds the columns to a query's own, and gives their names there."""
    numbers = count(len(query.expressions))
    names = [[f"{_ROW}_{depth}_{next(numbers)}" for _ in keys] for keys in identities]
    for keys, aliases in zip(identities, names, strict=True):
        query.select(*(key.as_(alias) for key, alias in zip(keys, aliases, strict=True)), copy=False)
        if (group := query.args.get("group")) and group.expressions:
            query.group_by(*keys, copy=False)
    return names


def _replace(
    statement: Statement, query: exp.Select, relation: Relation, name: str, rows: exp.Select
) -> None:
    clauses = query.find_all(exp.From, exp.Join)
    nodes = (node for clause in clauses if clause.parent_select is query for node in clause.this.walk())
    found = next(node for node in nodes if node == relation.aliased)
    alias = exp.TableAlias(this=exp.to_identifier(name, quoted=True))
    other: exp.Expr = exp.Subquery(this=rows, alias=alias)
    if is_lateral(statement, relation) and statement.dialect != "sqlite":
        other = exp.Lateral(this=exp.Subquery(this=rows), alias=alias)
    other.set("joins", found.args.get("joins"))
    found.replace(other)

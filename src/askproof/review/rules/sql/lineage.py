"""Follows values down through subqueries to the rows that they come from, and tells those rows apart."""

from collections.abc import Sequence
from itertools import count

from sqlglot import exp

from askproof.review.rules.sql.statement import Relation, Statement, call, is_windowed, value_columns

# A relation of a SELECT, then one of that relation's own query, and so on.
Path = tuple[Relation, ...]

_ROW = "askproof_row"
# CTEs that each read the one before twice would otherwise double the work at each step.
_DEEPEST = 6


def leaves(
    statement: Statement, select: exp.Select, *, as_they_are: bool = False, depth: int = _DEEPEST
) -> list[Path]:
    """The relations whose rows make a SELECT's. `as_they_are` stops at a subquery that merges rows."""
    found: list[Path] = []
    for relation in statement.relations(select):
        inner = _inner(statement, relation) if depth else None
        if inner and not (as_they_are and (inner.args.get("group") or inner.args.get("distinct"))):
            below = leaves(statement, inner, as_they_are=as_they_are, depth=depth - 1)
            if len(below) > 1:
                found += [(relation, *path) for path in below]
                continue
        found.append((relation,))
    return found


def origins(statement: Statement, column: exp.Column) -> list[tuple[Path, str]]:
    """The columns that a column is made from, row by row. It looks only into subqueries that join."""
    owner = statement.owner(column)
    return _origins(statement, owner, column.name, _DEEPEST) if owner else []


def _origins(statement: Statement, relation: Relation, name: str, depth: int) -> list[tuple[Path, str]]:
    itself: list[tuple[Path, str]] = [((relation,), name)]
    inner = _inner(statement, relation) if depth else None
    if inner is None or len(leaves(statement, inner)) < 2:
        return itself
    among = statement.relations(inner)
    item = next((one for one in inner.expressions if one.alias_or_name.lower() == name.lower()), None)
    parts: list[tuple[Relation | None, str]]
    if item is None:
        starred = {one.text("table").lower() for one in inner.expressions if one.is_star}
        holders = (one for one in among if starred & {"", one.name} and statement.holds(one, name))
        parts = [(next(holders, None), name)]
    elif statement.aggregates(item) or item.find(exp.Query, exp.Window):
        return itself
    else:
        parts = [(statement.owner(one), one.name) for one in value_columns(item.unalias())]
    below = [
        found
        for owner, part in dict.fromkeys(parts)
        if owner and owner in among
        for found in _origins(statement, owner, part, depth - 1)
    ]
    return [((relation, *path), part) for path, part in dict.fromkeys(below)] or itself


def _inner(statement: Statement, relation: Relation) -> exp.Select | None:
    """A relation's query, if columns can be added to it that tell where each of its rows comes from."""
    inner = relation.query
    if not isinstance(inner, exp.Select) or not statement.relations(inner):
        return None
    renamed = any(one and one.alias_column_names for one in (relation.node, inner.parent))
    group = inner.args.get("group")
    if renamed or (group and group.find(exp.Rollup, exp.Cube, exp.GroupingSets)):
        return None
    totals = any(not is_windowed(one) for item in inner.expressions for one in statement.aggregates(item))
    return None if totals and not group else inner


def identify(statement: Statement, query: exp.Select, paths: Sequence[Path]) -> list[list[exp.Column]]:
    """For each path, columns that tell its rows apart. `query`, a copy of their SELECT, is changed to give them."""
    found = []
    for relation in dict.fromkeys(path[0] for path in paths):
        name = relation.name or "askproof_rows"
        below = [path[1:] for path in paths if path[0] is relation]
        key = statement.catalog.primary_key(relation.source) if relation.source else ()
        if all(below) and isinstance(relation.query, exp.Select):
            inner = relation.query.copy()
            names = _shown(inner, identify(statement, inner, below), len(below[0]))
            _replace(query, relation, name, inner)
        elif key:
            names = [list(key)]
        else:
            rows = relation.node.copy()
            rows.args.pop("joins", None)
            number = exp.Window(this=call("row_number"), over="OVER").as_(_ROW)
            _replace(query, relation, name, exp.select("*", number).from_(rows))
            names = [[_ROW]]
        found += [[exp.column(one, name, quoted=True) for one in keys] for keys in names]
    return found


def _shown(query: exp.Select, identities: list[list[exp.Column]], depth: int) -> list[list[str]]:
    """Adds the columns to a query's own, and gives their names there."""
    numbers = count(len(query.expressions))
    names = [[f"{_ROW}_{depth}_{next(numbers)}" for _ in keys] for keys in identities]
    for keys, aliases in zip(identities, names, strict=True):
        query.select(*(key.as_(alias) for key, alias in zip(keys, aliases, strict=True)), copy=False)
        if (group := query.args.get("group")) and group.expressions:
            query.group_by(*keys, copy=False)
    return names


def _replace(query: exp.Select, relation: Relation, name: str, rows: exp.Select) -> None:
    clauses = query.find_all(exp.From, exp.Join)
    nodes = (node for clause in clauses if clause.parent_select is query for node in clause.this.walk())
    found = next(node for node in nodes if node == relation.node)
    other = rows.subquery(exp.to_identifier(name, quoted=True))
    other.set("joins", found.args.get("joins"))
    found.replace(other)

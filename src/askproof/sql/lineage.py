"""Lineage: follows values through subqueries and laterals to the relations whose rows they come from."""

from collections.abc import Sequence

from sqlglot import exp

from askproof.spec.sql import SOURCE
from askproof.sql.nodes import aggregates, folded, is_aggregated, operands, value_columns
from askproof.sql.scopes import CTE, Relation, Scopes

# A relation of a SELECT, then one of that relation's own query, and so on.
RelationPath = tuple[Relation, ...]

# CTEs that each read the one before twice would otherwise double the work at each step.
_DEEPEST = 6


def leaves(
    scopes: Scopes, select: exp.Select, *, as_they_are: bool = False, depth: int = _DEEPEST
) -> list[RelationPath]:
    """The relations whose rows make a SELECT's. `as_they_are` stops at a subquery that merges rows."""
    found: list[RelationPath] = []
    for relation in scopes.relations(select):
        inner = _inner(scopes, relation) if depth else None
        if inner and not (as_they_are and (inner.args.get("group") or inner.args.get("distinct"))):
            below = leaves(scopes, inner, as_they_are=as_they_are, depth=depth - 1)
            if len(below) > 1:
                found += [(relation, *path) for path in below]
                continue
        found.append((relation,))
    return found


def origins(scopes: Scopes, column: exp.Column) -> list[tuple[RelationPath, str]]:
    """The columns that a column is made from, row by row. It looks only into subqueries that join."""
    owner = scopes.owner(column)
    return _origins(scopes, owner, column.name, _DEEPEST) if owner else []


def _origins(scopes: Scopes, relation: Relation, name: str, depth: int) -> list[tuple[RelationPath, str]]:
    items = relation.body.expressions if isinstance(relation.body, exp.Select) else []
    item = next((one for one in items if one.alias_or_name.lower() == name.lower()), None)
    values = value_columns(item.unalias()) if item else []
    outer: list[tuple[RelationPath, str]] = [
        ((owner,), part) for one in values for owner, part in _outer_columns(scopes, relation, one)
    ]
    if item and values and len(outer) == len(values) and not (aggregates(item) or item.find(exp.Query)):
        return outer
    itself = [((relation,), name), *outer]
    inner = _inner(scopes, relation) if depth else None
    if inner is None or len(leaves(scopes, inner)) < 2:
        return itself
    among = scopes.relations(inner)
    parts: list[tuple[Relation | None, str]]
    if item is None:
        starred = {folded(one.text("table")) for one in inner.expressions if one.is_star}
        holders = (one for one in among if starred & {"", one.name} and scopes.holds(one, name))
        parts = [(next(holders, None), name)]
    elif aggregates(item) or item.find(exp.Query, exp.Window):
        return itself
    else:
        parts = [(scopes.owner(one), one.name) for one in values]
    below = [
        found
        for owner, part in dict.fromkeys(parts)
        if owner and owner in among
        for found in _origins(scopes, owner, part, depth - 1)
    ]
    return [((relation, *path), part) for path, part in dict.fromkeys(below)] + outer or itself


def defining_item(scopes: Scopes, relation: Relation, name: str, depth: int = _DEEPEST) -> exp.Expr | None:
    """The expression that gives a subquery's column, past the subqueries that only hand it on."""
    body = relation.body
    if not isinstance(body, exp.Select) or not depth:
        return None
    items = (one.unalias().unnest() for one in body.expressions if folded(one.alias_or_name) == folded(name))
    item = next(items, None)
    below = None
    if isinstance(item, exp.Column) and not is_aggregated(body):
        below, name = scopes.owner(item), item.name
    elif item is None and any(one.is_star for one in body.expressions):
        below = next((one for one in scopes.relations(body) if scopes.holds(one, name)), None)
    return (below and defining_item(scopes, below, name, depth - 1)) or item


def _inner(scopes: Scopes, relation: Relation) -> exp.Select | None:
    """A relation's query, if columns can be added to it that tell where each of its rows comes from."""
    inner = relation.body
    if not isinstance(inner, exp.Select) or not scopes.relations(inner):
        return None
    renamed = any(one and one.alias_column_names for one in (relation.aliased, inner.parent))
    group = inner.args.get("group")
    if renamed or (group and group.find(exp.Rollup, exp.Cube, exp.GroupingSets)):
        return None
    return None if is_aggregated(inner) and not group else inner


def _outer_columns(scopes: Scopes, relation: Relation, node: exp.Expr) -> list[tuple[Relation, str]]:
    """The columns that a part of a lateral relation reads from the relations beside it."""
    beside = [one for one in scopes.relations(relation.node.parent_select) if one is not relation]
    # Joins in parentheses hang on their first table, but are no part of it.
    parts = node.walk(prune=lambda one: one.parent is relation.node and isinstance(one, exp.Join))
    found = ((scopes.owner(one), folded(one.name)) for one in parts if isinstance(one, exp.Column))
    return [(owner, name) for owner, name in found if owner and owner in beside]


def is_lateral(scopes: Scopes, relation: Relation) -> bool:
    """Whether it is evaluated for each row of the relations before it. DuckDB needs no keyword for that."""
    return not relation.source and bool(_outer_columns(scopes, relation, relation.node))


def lateral_keys(scopes: Scopes, relation: Relation) -> list[tuple[Relation, str]]:
    """The outer columns by which a lateral subquery looks up its rows, as `o.id` in `WHERE i.order_id = o.id`.

    Where they differ, it gives different rows. Where they are the same, it repeats its rows, as a join would.
    """

    def keys(query: exp.Expr | None) -> set[tuple[Relation, str]]:
        if isinstance(query, exp.Subquery):
            return keys(query.this)
        if isinstance(query, exp.SetOperation):
            return keys(query.this) & keys(query.expression)
        if not isinstance(query, exp.Select):
            return set()
        inner, where = scopes.relations(query), query.args.get("where")
        found = keys(inner[0].query) if len(inner) == 1 else set()
        for test in operands(where.this, exp.And) if where else ():
            sides = [one.unnest() for one in test.iter_expressions()]
            for ours, other in (sides, sides[::-1]) if isinstance(test, exp.EQ | exp.NullSafeEQ) else ():
                if isinstance(ours, exp.Column) and not _outer_columns(scopes, relation, other):
                    found.update(_outer_columns(scopes, relation, ours))
        return found

    return sorted(keys(relation.query), key=lambda key: (key[0].name, key[1]))


def with_outer_rows(scopes: Scopes, paths: Sequence[RelationPath]) -> list[RelationPath]:
    """Adds the outer relations of each lateral that makes new rows for every outer row.

    That is one that reads no table, such as unnest(o.tags), or that aggregates by more than its keys.
    """
    found = list(paths)
    for *above, relation in found:
        if relation.source:
            continue
        outer, query = _outer_columns(scopes, relation, relation.node), relation.query
        if any(SOURCE in one.meta or CTE in one.meta for one in relation.node.find_all(exp.Table)):
            merges = isinstance(query, exp.Select) and is_aggregated(query)
            outer = [one for one in outer if merges and one not in lateral_keys(scopes, relation)]
        found += [path for path in dict.fromkeys((*above, one) for one, _ in outer) if path not in found]
    return found

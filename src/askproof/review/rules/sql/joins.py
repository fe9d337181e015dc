"""Finds joins on columns that have nothing to do with each other, and tables that are not joined at all."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

from sqlglot import exp
from sqlglot.optimizer.scope import walk_in_scope

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.names import looks_like_key, squash
from askproof.review.rules.sql.statement import Statement, named, table
from askproof.spec.values import TEMPORAL
from askproof.sql.nodes import aggregates, columns, conditions, first_select, folded
from askproof.sql.scopes import Relation
from askproof.text.words import singular, words

T = TypeVar("T", bound=Hashable)
# Two columns that must be equal, each as its relation and its folded name.
EqualColumns = tuple[tuple[Relation, str], tuple[Relation, str]]


def equal_columns(statement: Statement, select: exp.Select) -> Iterator[EqualColumns]:
    for condition in conditions(select):
        sides = [side.unnest() for side in condition.iter_expressions()]
        if isinstance(condition, exp.EQ | exp.NullSafeEQ) and all(
            isinstance(one, exp.Column) for one in sides
        ):
            left, right = (statement.owner(one) for one in sides if isinstance(one, exp.Column))
            if left and right and left is not right:
                yield (left, folded(sides[0].name)), (right, folded(sides[1].name))
    relations = statement.relations(select)
    for at, relation in enumerate(relations):
        join = relation.node.find_ancestor(exp.Join, exp.From)
        names = [one.name for one in join.args.get("using") or ()] if join else []
        if isinstance(join, exp.Join) and join.method == "NATURAL" and relation.source:
            names = list(statement.catalog.stored_names(relation.source))
        for name in names:
            if earlier := next((one for one in relations[:at] if statement.holds(one, name)), None):
                yield (earlier, folded(name)), (relation, folded(name))


def unjoined(statement: Statement) -> Iterator[str]:
    for select in statement.selects:
        relations = statement.relations(select)
        stored = [one for one in relations if one.source]
        totals = aggregates(select)
        if len(stored) < 2 or (
            totals and all(one.find(exp.Distinct) for one in totals) and not select.args.get("group")
        ):
            continue
        ties = [[left[0], right[0]] for left, right in equal_columns(statement, select)]
        for test in (one for one in walk_in_scope(select) if isinstance(one, exp.Predicate | exp.Anonymous)):
            if test.find_ancestor(exp.Where, exp.Join, exp.Select) is not select:
                ties.append(list(filter(None, map(statement.owner, test.find_all(exp.Column)))))
        reached = _reachable(stored[0], ties)
        for one in stored:
            meant = any(_is_cross_join(each) for each in (one, *reached)) and select.args.get("group")
            if (
                one not in reached
                and not meant
                and not any(_is_one_row(statement, x) for x in (one, stored[0]))
            ):
                yield f"Nothing joins {one} to {stored[0]}, so every row of one is paired with every row of the other."
                break


def _is_cross_join(relation: Relation) -> bool:
    return isinstance(relation.node.parent, exp.Join) and relation.node.parent.kind == "CROSS"


def _is_one_row(statement: Statement, relation: Relation) -> bool:
    """Whether the SELECT's own conditions leave one row of it at most."""
    select = relation.node.parent_select
    assert select is not None
    own = [
        condition.copy()
        for condition in conditions(select)
        if columns(condition) and all(statement.owner(one) is relation for one in columns(condition))
    ]
    return len(statement.run(exp.select("1").from_(relation.node.copy()).where(*own).limit(2))) < 2


def unrelated(statement: Statement) -> Iterator[str]:
    catalog = statement.catalog
    matched = list(dict.fromkeys(_matched(statement)))
    for left, right in matched:
        if left.source == right.source or _are_linked(catalog, left, right):
            continue
        advice = _how_they_join(catalog, left.source, right.source)
        others = [pair for pair in matched if {one.source for one in pair} == {left.source, right.source}]
        if any(_are_linked(catalog, *pair) for pair in others) and not _are_keys(catalog, left, right):
            continue
        if left.type in TEMPORAL and right.type in TEMPORAL:
            continue
        if not _overlap(statement, left, right):
            yield f"{left} is matched with {right}, but they have no value in common.{advice}"
        elif (
            _are_keys(catalog, left, right)
            and not _names_agree(left, right)
            and _connected(catalog, left, right)
        ):
            yield f"{left} is matched with {right}, but they are keys of different things.{advice}"


def _matched(statement: Statement) -> Iterator[tuple[Field, Field]]:
    """FieldKey fields that are held equal: by a join, by IN or = with a subquery, or by EXCEPT or INTERSECT."""
    for node in statement.tree.find_all(exp.EQ, exp.In, exp.Except, exp.Intersect):
        sides = [node.this, node.args.get("query") or node.expression]
        shown = [select.expressions if (select := first_select(side)) else [side] for side in sides if side]
        for pair in zip(*shown, strict=False) if len(shown) == 2 else ():
            left, right = map(statement.field, pair)
            if left and right:
                yield left, right


def _links(catalog: Catalog) -> list[list[tuple[str, str]]]:
    return [
        [(link.child, ours), (link.parent, theirs)]
        for source in catalog.readable_sources
        for link in catalog.parents(source)
        for ours, theirs in zip(link.child_fields, link.parent_fields, strict=True)
    ]


def _are_linked(catalog: Catalog, left: Field, right: Field) -> bool:
    for child, parent in ((left, right), (right, left)):
        for link in catalog.parents(child.source):
            pairs = zip(link.child_fields, link.parent_fields, strict=True)
            if link.parent == parent.source and (child.name, parent.name) in pairs:
                return True
    return (right.source, right.name) in _reachable((left.source, left.name), _links(catalog))


def _are_keys(catalog: Catalog, *fields: Field) -> bool:
    linked = {end for link in _links(catalog) for end in link}
    return all(
        (one.source, one.name) in linked
        or catalog.primary_key(one.source) == (one.name,)
        or (looks_like_key(one.name) and catalog.is_unique(one.source, (one.name,)))
        for one in fields
    )


def _names_agree(left: Field, right: Field) -> bool:
    """`order_id` may well be the other's `order_id`, or the `id` of `orders`, though nobody declared it."""
    if squash(left.name) == squash(right.name):
        return words(left.name) != ("id",)
    return any(
        singular(squash(parent.source)) in squash(child.name)
        and singular(squash(child.source)) not in squash(child.name)
        for child, parent in ((left, right), (right, left))
    )


def _connected(catalog: Catalog, left: Field, right: Field) -> bool:
    """If no relationships lead from one source to the other, this join may be the one that is missing."""
    return right.source in _reachable(left.source, ([end[0] for end in link] for link in _links(catalog)))


def _overlap(statement: Statement, left: Field, right: Field) -> bool:
    """An empty column tells nothing, so it passes."""
    theirs = exp.select(named(right)).from_(table(right.source))
    if statement.any_row(left, named(left).isin(query=theirs)):
        return True
    return not all(statement.any_row(one, named(one).is_(exp.null()).not_()) for one in (left, right))


def _how_they_join(catalog: Catalog, first: str, second: str) -> str:
    links = [link for one in (first, second) for link in catalog.parents(one)]
    direct = [link for link in links if {link.child, link.parent} == {first, second}]
    return f" They are related by {' or '.join(map(str, direct))}." if direct else ""


def _reachable(start: T, ties: Iterable[Iterable[T]]) -> set[T]:
    reached, pending = {start}, [set(tie) for tie in ties]
    while touching := [tie for tie in pending if tie & reached]:
        pending = [tie for tie in pending if not tie & reached]
        reached.update(*touching)
    return reached

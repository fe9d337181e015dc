"""Turns the compiler's standard SQL into MySQL's, and lets its conditions use indexes."""

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.nodes import Node

# Keys in a node's `meta`: the collation of the column under it, and that it hides a column's zero dates.
COLLATION = "askproof_collation"
REAL_DATE = "askproof_real_date"
_CASTS = {"BIGINT": "SIGNED", "INTEGER": "SIGNED", "VARCHAR": "CHAR"}


def for_mysql(tree: Node) -> Node:
    tree = tree.copy()
    for node in reversed(list(tree.walk())):
        if isinstance(node, exp.DataType) and node.args.get("kind") in _CASTS:
            node.set("kind", _CASTS[node.args["kind"]])
        elif isinstance(node, exp.Anonymous) and node.name in ("LTRIM", "RTRIM"):
            node.set("expressions", node.expressions[:1])
        elif isinstance(node, exp.Order):
            _put_nulls_last(node)
        elif isinstance(node, exp.EQ | exp.In | exp.GT | exp.GTE | exp.LT | exp.LTE):
            _compare_as_stored(node)
    return tree


def is_real_date(column: Node) -> Node:
    return n.binary(exp.GTE, column, n.cast(n.string("0001-01-01"), "DATE"))


def _put_nulls_last(order: exp.Order) -> None:
    """MySQL has no NULLS LAST, and takes null for the least value."""
    outputs = order.parent.expressions if isinstance(order.parent, exp.Select) else []
    by_name = {one.alias: one for one in outputs if one.alias}
    keys = []
    for one in order.expressions:
        if not one.args.get("desc"):
            key = outputs[int(one.this.name) - 1] if outputs and one.this.is_int else one.this
            key = by_name.get(key.name, key) if isinstance(key, exp.Column) and not key.table else key
            keys.append(exp.Ordered(this=n.is_null(key.unalias().copy()), nulls_first=True))
            one.set("nulls_first", True)
        keys.append(one)
    order.set("expressions", keys)


def _compare_as_stored(test: Node) -> None:
    """An expression around a column stops the use of its index, so the bare column is tested too, or instead."""
    sides = [one.unnest() for one in (test.this, test.args.get("expression"), *test.expressions) if one]
    if len(sides) < 2 or not _decides_alone(test):
        return
    if REAL_DATE in sides[0].meta and not any(one.find(exp.Column) for one in sides[1:]):
        column = sides[0].replace(next(sides[0].find_all(exp.Column)))
        if isinstance(test, exp.LT | exp.LTE):
            test.replace(n.connect(exp.And, [is_real_date(column.copy()), test.copy()]))
    elif isinstance(test, exp.EQ | exp.In) and (collation := sides[0].meta.get(COLLATION)):

        def is_comparable(side: Node) -> bool:
            fits = side.is_string and (collation.startswith("utf8mb4") or side.name.isascii())
            return bool(fits or side.meta.get(COLLATION) == collation)

        if all(map(is_comparable, sides)):
            # Text that is equal by code point is equal in every collation.
            bare = test.copy()
            for one in list(bare.find_all(exp.Collate)):
                one.replace(one.find(exp.Column))
            test.replace(n.connect(exp.And, [bare, test.copy()]))


def _decides_alone(test: Node) -> bool:
    """Whether rows are dropped unless the test is true, so that false and null come to the same."""
    above = test.parent
    while isinstance(above, exp.And | exp.Or | exp.Paren):
        above = above.parent
    return isinstance(above, exp.Where | exp.Join)

"""Follows a stored field's scale, such as thousands, to the columns of a statement's result."""

from collections.abc import Callable, Iterable, Sequence

from sqlglot import exp

from askproof.sql.lineage import defining_item
from askproof.sql.nodes import aggregate_of, first_select, folded, function_name
from askproof.sql.scopes import Relation, Scopes

# The scale of a source's field, or "".
ScaleOf = Callable[[str, str], str]

_KEEPING_AGGREGATES = ("sum", "avg", "min", "max", "median", "percentile", "stddev")
# Functions that have the scale of their first argument, or that which all their arguments share.
_OF_THE_FIRST = frozenset(
    """round abs floor ceil ceiling trunc nullif lag lead first last first_value last_value nth_value any_value
    quantile mode""".split()  # noqa: SIM905
)
_OF_ALL = frozenset({"coalesce", "ifnull", "greatest", "least", "min", "max"})
_WRAPPERS = (exp.Alias, exp.Paren, exp.Neg, exp.Cast, exp.Window, exp.Filter, exp.Ordered, exp.IgnoreNulls)


def result_scales(scopes: Scopes, names: Sequence[str], scale_of: ScaleOf) -> tuple[str, ...]:
    """The scale of each of the result's columns, or "" where it has none that is sure."""
    # Name resolution takes a replaced column for the stored one.
    if any(star.args.get("replace") or star.args.get("rename") for star in scopes.tree.find_all(exp.Star)):
        return ("",) * len(names)
    scales, select = _Scales(scopes, scale_of), first_select(scopes.tree)
    is_listed = select and len(select.expressions) == len(names) and not select.is_star
    return tuple(scales.of_output(scopes.tree, at if is_listed else name) for at, name in enumerate(names))


class _Scales:
    def __init__(self, scopes: Scopes, scale_of: ScaleOf) -> None:
        self._scopes = scopes
        self._scale_of = scale_of
        self._known: dict[int, str] = {}

    def of_output(self, query: exp.Expr | None, which: int | str) -> str:
        """Of a query's column, by its position or its name."""
        if isinstance(query, exp.Subquery):
            return self.of_output(query.this, which)
        if (select := first_select(query)) is None:
            return ""
        items = select.expressions
        if isinstance(which, str):
            named = [at for at, one in enumerate(items) if folded(one.alias_or_name) == folded(which)]
            if named and (query is select or not select.is_star):
                which = named[0]
        if isinstance(query, exp.SetOperation):
            if query.args.get("by_name") and isinstance(which, int):
                which = items[which].alias_or_name
            sides = {self.of_output(one, which) for one in (query.this, query.expression)}
            return sides.pop() if len(sides) == 1 else ""
        if isinstance(which, int):
            return self._of(items[which]) if which < len(items) else ""
        holders = (one for one in self._scopes.relations(select) if self._scopes.holds(one, which))
        return self._of_column(next(holders, None), which) if select.is_star else ""

    def _of(self, node: exp.Expr) -> str:
        if id(node) not in self._known:
            # What a recursive CTE sees of itself.
            self._known[id(node)] = ""
            self._known[id(node)] = self._of_expression(node)
        return self._known[id(node)]

    def _of_expression(self, node: exp.Expr) -> str:
        if isinstance(node, exp.Column):
            meant = self._scopes.resolve(node)
            return self._of_column(self._scopes.owner(node), node.name) if meant is node else self._of(meant)
        if isinstance(node, _WRAPPERS):
            return self._of(node.this)
        if isinstance(node, exp.Query):
            return self.of_output(node, 0)
        if isinstance(node, exp.WithinGroup):
            return self._shared(node.expression.expressions) if aggregate_of(node.this) != "list" else ""
        if isinstance(node, exp.Distinct):
            return self._shared(node.expressions)
        if isinstance(node, exp.Add | exp.Sub):
            return self._shared([node.this, node.expression])
        if isinstance(node, exp.Case):
            return self._shared([*(one.args["true"] for one in node.args["ifs"]), node.args.get("default")])
        if isinstance(node, exp.Mul):
            # Any other factor may be there to convert the unit.
            sides = [one for one in (node.this, node.expression) if not self._keeps_scale(one)]
            return self._of(sides[0]) if len(sides) == 1 else ""
        if isinstance(node, exp.Div):
            # A sum over a count is an average.
            return self._of(node.this) if _is_count(node.expression) else ""
        name = function_name(node)
        if aggregate_of(node) in _KEEPING_AGGREGATES or name in _OF_THE_FIRST:
            return self._shared(node.expressions[:1])
        if name in ("if", "iif"):
            return self._shared(node.expressions[1:])
        return self._shared(node.expressions) if name in _OF_ALL else ""

    def _of_column(self, relation: Relation | None, name: str) -> str:
        if relation is None:
            return ""
        if field := self._scopes.stored(relation, name):
            return self._scale_of(field.source, field.name)
        holder = relation.query if isinstance(relation.query, exp.CTE) else None
        renamed = relation.aliased.alias_column_names or (holder.alias_column_names if holder else [])
        if folded(name) in (given := list(map(folded, renamed))):
            select = first_select(relation.body)
            is_listed = select and not select.is_star
            return self.of_output(relation.body, given.index(folded(name))) if is_listed else ""
        if item := defining_item(self._scopes, relation, name):
            return self._of(item)
        # Only a union is left. A recursive one that hands on a star would be followed for ever.
        select = first_select(relation.body)
        return self.of_output(relation.body, name) if select and not select.is_star else ""

    def _shared(self, nodes: Iterable[exp.Expr | None]) -> str:
        """The scale that all have. Zero and null fit any."""
        found = {self._of(one) for one in nodes if one and not isinstance(one, exp.Null) and not _is(one, 0)}
        return found.pop() if len(found) == 1 else ""

    def _keeps_scale(self, factor: exp.Expr) -> bool:
        """Cents times a quantity, or times 1.0, are cents still."""
        field = self._scopes.field(factor)
        return _is(factor, 1) or (field is not None and not self._scale_of(field.source, field.name))


def _is(node: exp.Expr, size: int) -> bool:
    return node.is_number and abs(node.to_py()) == size


def _is_count(node: exp.Expr) -> bool:
    if isinstance(node, _WRAPPERS):
        return _is_count(node.this)
    return (
        _is_count(node.expressions[0]) if function_name(node) == "nullif" else aggregate_of(node) == "count"
    )

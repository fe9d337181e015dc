"""Follows a stored field's scale, such as thousands, to the columns of a statement's result."""

from collections.abc import Iterable, Iterator, Sequence

from sqlglot import exp

from askproof.catalog.facts.scales import COUNT, Factor, plain_unit, product_unit, scale_clash, shared_unit
from askproof.spec.display import is_scaled, scale_word
from askproof.sql.lineage import defining_item
from askproof.sql.nodes import aggregate_of, columns, first_select, folded, function_name
from askproof.sql.scopes import Relation, Scopes

_KEEPING_AGGREGATES = ("sum", "avg", "min", "max", "median", "percentile", "stddev")
# Functions that have the scale of their first argument, or that which all their arguments share.
_OF_THE_FIRST = frozenset(
    """round abs floor ceil ceiling trunc nullif lag lead first last first_value last_value nth_value any_value
    quantile mode""".split()  # noqa: SIM905
)
_OF_ALL = frozenset({"coalesce", "ifnull", "greatest", "least", "min", "max"})
_WRAPPERS = (exp.Alias, exp.Paren, exp.Neg, exp.Cast, exp.Window, exp.Filter, exp.Ordered, exp.IgnoreNulls)


def result_scales(scopes: Scopes, names: Sequence[str]) -> tuple[str, ...]:
    """The scale of each of the result's columns, or "" where it has none that is sure."""
    # Name resolution takes a replaced column for the stored one.
    if any(star.args.get("replace") or star.args.get("rename") for star in scopes.tree.find_all(exp.Star)):
        return ("",) * len(names)
    scales, select = _Scales(scopes), first_select(scopes.tree)
    is_listed = select and len(select.expressions) == len(names) and not select.is_star
    found = (scales.of_output(scopes.tree, at if is_listed else name) for at, name in enumerate(names))
    return tuple(scale_word(one) if isinstance(one, str) else "" for one in found)


def mixed_scales(scopes: Scopes) -> Iterator[str]:
    """Where thousands are added to millions, compared with them, or taken as a share of them."""
    scales = _Scales(scopes)
    factors = (
        side.unnest() for one in scopes.tree.find_all(exp.Mul, exp.Div) for side in one.iter_expressions()
    )
    # A later step may make up for a quotient's scales. 100 only makes a percentage.
    is_converted = any(one.is_number and abs(one.to_py()) not in (1, 100) for one in factors)
    for node in scopes.tree.find_all(exp.Add, exp.Sub, exp.Div, exp.EQ, exp.GT, exp.GTE, exp.LT, exp.LTE):
        divides = isinstance(node, exp.Div)
        if divides and is_converted:
            continue
        sides = [(one, scales.of(one)) for one in (node.this, node.expression)]
        named = [
            (_name(scopes, one), unit) for one, unit in sides if isinstance(unit, str) and is_scaled(unit)
        ]
        if len(named) == 2 and (said := scale_clash(*named, divides=divides)):
            yield said


def _name(scopes: Scopes, node: exp.Expr) -> str:
    scaled = (
        one.name for one in scopes.fields(node) if scopes.catalog.facts.scaled_unit(one.source, one.name)
    )
    return next(scaled, None) or next((one.name for one in columns(node)), "A figure")


class _Scales:
    def __init__(self, scopes: Scopes) -> None:
        self._scopes = scopes
        self._known: dict[int, Factor] = {}

    def of_output(self, query: exp.Expr | None, which: int | str) -> Factor:
        """Of a query's column, by its position or its name."""
        if isinstance(query, exp.Subquery):
            return self.of_output(query.this, which)
        if (select := first_select(query)) is None:
            return None
        items = select.expressions
        if isinstance(which, str):
            named = [at for at, one in enumerate(items) if folded(one.alias_or_name) == folded(which)]
            if named and (query is select or not select.is_star):
                which = named[0]
        if isinstance(query, exp.SetOperation):
            if query.args.get("by_name") and isinstance(which, int):
                which = items[which].alias_or_name
            return shared_unit(self.of_output(one, which) for one in (query.this, query.expression))
        if isinstance(which, int):
            return self.of(items[which]) if which < len(items) else None
        holders = (one for one in self._scopes.relations(select) if self._scopes.holds(one, which))
        return self._of_column(next(holders, None), which) if select.is_star else None

    def of(self, node: exp.Expr) -> Factor:
        if id(node) not in self._known:
            # What a recursive CTE sees of itself.
            self._known[id(node)] = None
            self._known[id(node)] = self._of_expression(node)
        return self._known[id(node)]

    def _of_expression(self, node: exp.Expr) -> Factor:
        if node.is_number:
            return float(node.to_py())
        if isinstance(node, exp.Column):
            meant = self._scopes.resolve(node)
            return self._of_column(self._scopes.owner(node), node.name) if meant is node else self.of(meant)
        if isinstance(node, _WRAPPERS):
            return self.of(node.this)
        if isinstance(node, exp.Query):
            return self.of_output(node, 0)
        if isinstance(node, exp.WithinGroup):
            return self._shared(node.expression.expressions) if aggregate_of(node.this) != "list" else None
        if isinstance(node, exp.Distinct):
            return self._shared(node.expressions)
        if isinstance(node, exp.Add | exp.Sub):
            return self._shared([node.this, node.expression])
        if isinstance(node, exp.Case):
            return self._shared([*(one.args["true"] for one in node.args["ifs"]), node.args.get("default")])
        if isinstance(node, exp.Mul | exp.Div):
            sides = self.of(node.this), self.of(node.expression)
            return product_unit(*sides, divides=isinstance(node, exp.Div))
        name = function_name(node)
        if aggregate_of(node) == "count":
            return COUNT
        if aggregate_of(node) in _KEEPING_AGGREGATES or name in _OF_THE_FIRST:
            return self._shared(node.expressions[:1])
        if name in ("if", "iif"):
            return self._shared(node.expressions[1:])
        return self._shared(node.expressions) if name in _OF_ALL else None

    def _of_column(self, relation: Relation | None, name: str) -> Factor:
        if relation is None:
            return None
        if field := self._scopes.stored(relation, name):
            return self._scopes.catalog.facts.scaled_unit(field.source, field.name) or plain_unit(field.name)
        holder = relation.query if isinstance(relation.query, exp.CTE) else None
        renamed = relation.aliased.alias_column_names or (holder.alias_column_names if holder else [])
        if folded(name) in (given := list(map(folded, renamed))):
            select = first_select(relation.body)
            is_listed = select and not select.is_star
            return self.of_output(relation.body, given.index(folded(name))) if is_listed else None
        if item := defining_item(self._scopes, relation, name):
            return self.of(item)
        # Only a union is left. A recursive one that hands on a star would be followed for ever.
        select = first_select(relation.body)
        return self.of_output(relation.body, name) if select and not select.is_star else None

    def _shared(self, nodes: Iterable[exp.Expr | None]) -> Factor:
        return shared_unit(self.of(one) for one in nodes if one and not isinstance(one, exp.Null))

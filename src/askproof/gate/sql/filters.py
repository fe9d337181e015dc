"""Finds the sources that a statement reads with no real filter. It reads the conditions, never the data."""

from collections.abc import Iterator
from itertools import combinations

from sqlglot import exp

from askproof.gate.sql.conditions import can_fail
from askproof.sql.dialects import SqlDialect
from askproof.sql.nodes import enclosing, folded, is_aggregate, operands
from askproof.sql.scopes import Relation, Scopes

_OWN_SCOPE = (exp.Select, exp.SetOperation, exp.With)


class FilterAnalysis:
    """A filter carries across an equality join, and from a query into the subqueries and CTEs that it reads."""

    def __init__(self, scopes: Scopes, dialect: SqlDialect) -> None:
        self._scopes = scopes
        self._dialect = dialect
        self._known: dict[tuple[int, frozenset[str]], frozenset[str]] = {}
        # For each relation of the SELECTs being read, the names of its columns that a filter limits.
        self._limited: dict[Relation, set[str]] = {}

    def unfiltered(self, query: exp.Expr, limited: frozenset[str] = frozenset()) -> frozenset[str]:
        """`limited` names those of the query's own columns that its reader filters."""
        key = (id(query), limited)
        if key not in self._known:
            self._known[key] = frozenset()
            self._known[key] = frozenset(self._find(query, limited))
        return self._known[key]

    def _find(self, query: exp.Expr, limited: frozenset[str]) -> Iterator[str]:
        if isinstance(query, exp.Select):
            self._limit_relations(query, limited)
            for relation in self._scopes.relations(query):
                names = frozenset(self._limited[relation])
                if relation.query is not None:
                    yield from self.unfiltered(relation.query, names)
                elif relation.source is not None and not names:
                    yield relation.source
        read = {id(one.query) for one in self._scopes.relations(query)}
        passes_on = (
            isinstance(query, exp.CTE | exp.Subquery | exp.SetOperation) and not query.alias_column_names
        )
        for node in query.walk(prune=lambda node: node is not query and isinstance(node, _OWN_SCOPE)):
            if node is not query and isinstance(node, exp.Select | exp.SetOperation) and id(node) not in read:
                yield from self.unfiltered(node, limited if passes_on else frozenset())

    def _limit_relations(self, select: exp.Select, limited: frozenset[str]) -> None:
        relations = self._scopes.relations(select)
        self._limited.update({one: set() for one in relations})
        for item in select.expressions:
            value = item.unalias()
            if item.is_star:
                for one in relations:
                    self._limited[one].update(filter(self._scopes.row_type(one).has, limited))
            elif folded(item.alias_or_name) in limited and not self._summarises(value):
                for column in value.find_all(exp.Column):
                    self._limit(column, relations)
        links = []
        for condition, reached in self._conditions(select):
            links += self._apply(condition, select, reached)
        for _ in relations:
            for start, column, end in links:
                if self._limited.get(start):
                    self._limited[end].add(column)

    def _summarises(self, value: exp.Expr) -> bool:
        return any(isinstance(node, exp.Window) or is_aggregate(node, self._dialect) for node in value.walk())

    def _owner(self, column: exp.Column) -> Relation | None:
        return next(
            (one for select in enclosing(column) for one in self._scopes.candidates(column, select)), None
        )

    def _limit(self, column: exp.Column, reached: list[Relation]) -> None:
        if (owner := self._owner(column)) in reached:
            assert owner is not None
            self._limited[owner].add(folded(column.name))

    def _conditions(self, select: exp.Select) -> Iterator[tuple[exp.Expr | str, list[Relation]]]:
        """Each condition, or name in a USING, with the relations whose rows it can remove."""
        relations = self._scopes.relations(select)
        if where := select.args.get("where"):
            yield from ((part, relations) for part in operands(where.this, exp.And))
        for join in select.args.get("joins") or ():
            joined = [one for one in relations if one.node is join.this or one.node.parent is join.this]
            before = [one for one in relations if one not in joined]
            reached = {"LEFT": joined, "RIGHT": before, "FULL": []}.get(join.side, relations)
            if on := join.args.get("on"):
                yield from ((part, reached) for part in operands(on, exp.And))
            yield from ((folded(one.name), reached) for one in join.args.get("using") or ())

    def _apply(
        self, condition: exp.Expr | str, select: exp.Select, reached: list[Relation]
    ) -> list[tuple[Relation, str, Relation]]:
        """Notes a filter. For a join, gives the ways in which one relation's filter limits another's column."""
        own = self._scopes.relations(select)
        if isinstance(condition, str):
            pairs = combinations((one for one in own if self._scopes.row_type(one).has(condition)), 2)
            return [(a, condition, b) for pair in pairs for a, b in (pair, pair[::-1]) if b in reached]
        columns = [(one, owner) for one in condition.find_all(exp.Column) if (owner := self._owner(one))]
        outside = [
            (one, owner) for one, owner in columns if owner in self._limited and one.parent_select is select
        ]
        if isinstance(condition, exp.EQ | exp.NullSafeEQ) and len({owner for _, owner in outside}) == 2:
            sides = [
                (a, folded(one.name), b)
                for a in {owner for _, owner in outside}
                for one, b in outside
                if a is not b
            ]
            return [link for link in sides if link[2] in reached]

        owners = {id(one): owner for one, owner in outside}
        if can_fail(condition, lambda column: owners.get(id(column))):
            for column, _ in columns:
                self._limit(column, reached)
        return []

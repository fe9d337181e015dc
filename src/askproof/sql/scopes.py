"""Name resolution: the relations that each SELECT reads, and the stored fields behind their columns.

sqlglot's `qualify` is not used: it rewrites the tree, and the statement must run as it was written.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from sqlglot import exp

from askproof.catalog.catalog import Catalog, Field
from askproof.spec.sql import SOURCE
from askproof.sql.nodes import aggregates, aliased_item, columns, enclosing, folded

# The key, in the `meta` of a CTE and of each table that reads it, of the CTE's number.
CTE = "askproof_cte"
# A source and one of its fields.
FieldKey = tuple[str, str]

_GROUPINGS = (exp.Rollup, exp.Cube, exp.GroupingSets)


@dataclass(frozen=True)
class OutputColumn:
    """A folded name, and the stored fields shown unchanged under it. `only` is set if one gives every value."""

    name: str
    stored: frozenset[FieldKey] = frozenset()
    only: FieldKey | None = field(default=None, compare=False)


@dataclass(frozen=True)
class RowType:
    """The columns of a relation. An `open` one has others, whose names are not known."""

    columns: tuple[OutputColumn, ...] = ()
    open: bool = False

    def has(self, name: str) -> bool:
        return any(one.name == name for one in self.columns)

    def stored(self, name: str | None = None) -> frozenset[FieldKey]:
        return frozenset(key for one in self.columns if name in (None, one.name) for key in one.stored)

    def only(self, name: str) -> FieldKey | None:
        return next((one.only for one in self.columns if one.name == name), None)


@dataclass(frozen=True, eq=False)
class Relation:
    """An item of a FROM clause: a `source`, a `query` (which may be a CTE), or a table function."""

    node: exp.Expr
    name: str
    source: str | None
    query: exp.Expr | None

    def __str__(self) -> str:
        return self.source or self.name or "a subquery"

    @property
    def body(self) -> exp.Expr | None:
        """Its query, without the CTE around it."""
        return self.query.this if isinstance(self.query, exp.CTE) else self.query

    @property
    def aliased(self) -> exp.Expr:
        """The node that holds its alias."""
        return self.node.parent if isinstance(self.node.parent, exp.Lateral) else self.node

    @property
    def column_names(self) -> list[exp.Identifier]:
        """The columns that its alias lists, as in `t(a, b)`."""
        alias = self.aliased.args.get("alias")
        return [one for one in alias.columns if isinstance(one, exp.Identifier)] if alias else []


class Scopes:
    """The scopes of a tree whose tables are marked with their `SOURCE` or `CTE`."""

    def __init__(self, tree: exp.Query, catalog: Catalog) -> None:
        self.tree = tree
        self.catalog = catalog
        self.ctes = {cte.meta[CTE]: cte for cte in tree.find_all(exp.CTE)}
        self._row_types: dict[int, RowType] = {}
        self._relations: defaultdict[int, list[Relation]] = defaultdict(list)
        # Not `traverse_scope`, which skips some subqueries, such as one in the ORDER BY of a UNION.
        for clause in tree.find_all(exp.From, exp.Join, bfs=False):
            self._relations[id(clause.parent_select)].append(self._relation(clause.this))

    def _relation(self, node: exp.Expr) -> Relation:
        name = node.alias
        while isinstance(node, exp.Subquery | exp.Lateral) and isinstance(
            node.this, exp.Table | exp.Subquery
        ):
            node = node.this
            name = name or node.alias
        if not isinstance(node, exp.Table):
            return Relation(node, folded(name), None, node.this if isinstance(node, exp.Subquery) else None)
        query = self.ctes[node.meta[CTE]] if CTE in node.meta else None
        return Relation(node, folded(name or node.name), node.meta.get(SOURCE), query)

    def relations(self, select: exp.Expr | None) -> list[Relation]:
        return self._relations[id(select)]

    def candidates(self, column: exp.Column, select: exp.Expr | None) -> list[Relation]:
        """The relations of one SELECT that have this column, or else those that may."""
        name, table = folded(column.name), folded(column.table)
        among = [one for one in self.relations(select) if table in ("", one.name)]
        return [one for one in among if self.row_type(one).has(name)] or [
            one for one in among if self.row_type(one).open
        ]

    def holds(self, relation: Relation, name: str) -> bool:
        """Whether a name can be a relation's column. One with no name, such as count(*), is not meant."""
        row = self.row_type(relation)
        return row.has(folded(name)) or (row.open and not row.has(""))

    def owner(self, column: exp.Column) -> Relation | None:
        """The relation that a column is read from, in its own SELECT or an outer one. None for an alias."""
        for select in enclosing(column):
            if column.table:
                found = [one for one in self.relations(select) if one.name == folded(column.table)]
            else:
                found = [one for one in self.candidates(column, select) if self.holds(one, column.name)]
            if found or aliased_item(column, select):
                return next(iter(found), None)
        return None

    def stored(self, relation: Relation, name: str) -> Field | None:
        """The stored field that a relation shows, unchanged, under this name."""
        key = self.row_type(relation).only(folded(name))
        return self.catalog.field(*key) if key else None

    def field(self, node: exp.Expr) -> Field | None:
        node = self.resolve(node)
        owner = self.owner(node) if isinstance(node, exp.Column) else None
        return self.stored(owner, node.name) if owner else None

    def fields(self, node: exp.Expr) -> list[Field]:
        return list(dict.fromkeys(filter(None, map(self.field, columns(self.resolve(node))))))

    def resolve(self, node: exp.Expr) -> exp.Expr:
        """Without parentheses, and with an alias or a position replaced by its item of the select list."""
        while isinstance(node, exp.Paren | exp.Alias):
            node = node.this
        select, item = node.parent_select, None
        if select is None:
            return node
        sorts = isinstance(node.parent, exp.Ordered)
        if isinstance(node, exp.Column) and (sorts or self.owner(node) is None):
            item = aliased_item(node, select)
        elif node.is_int and (sorts or isinstance(node.parent, exp.Group)):
            item = next(iter(select.expressions[int(node.to_py()) - 1 :]), None)
        return item.unalias().unnest() if item else node

    def group_keys(self, select: exp.Select) -> list[exp.Expr]:
        group = select.args.get("group")
        if group is None:
            return []
        if group.args.get("all") and not group.expressions:
            return [item.unalias() for item in select.expressions if not aggregates(item)]
        nested = [one for one in group.iter_expressions() if isinstance(one, _GROUPINGS)]
        plain = [self.resolve(one) for one in group.expressions if not isinstance(one, _GROUPINGS)]
        return [*plain, *(self.resolve(column) for one in nested for column in columns(one))]

    def is_correlated(self, node: exp.Expr, select: exp.Expr) -> bool:
        """Whether a part of a SELECT reads a relation from outside it."""
        inside = {one for inner in select.find_all(exp.Select) for one in self.relations(inner)}
        owners = map(self.owner, node.find_all(exp.Column))
        return any(owner is not None and owner not in inside for owner in owners)

    def row_type(self, item: Relation | exp.Expr) -> RowType:
        if id(item) not in self._row_types:
            # What a recursive CTE sees of itself.
            self._row_types[id(item)] = RowType(open=True)
            found = self._of_relation(item) if isinstance(item, Relation) else self._of_query(item)
            self._row_types[id(item)] = found
        return self._row_types[id(item)]

    def _of_relation(self, relation: Relation) -> RowType:
        row = RowType(open=True) if relation.query is None else self.row_type(relation.query)
        if (source := relation.source) is not None:
            keys = [(source, name) for name in self.catalog.stored_names(source)]
            row = RowType(tuple(OutputColumn(folded(key[1]), frozenset({key}), key) for key in keys))
        return _renamed(row, relation.aliased, opened=bool(relation.node.args.get("pivots")))

    def _of_query(self, query: exp.Expr) -> RowType:
        if isinstance(query, exp.CTE | exp.Subquery):
            return _renamed(self.row_type(query.this), query)
        if isinstance(query, exp.SetOperation):
            left, right = self.row_type(query.this), self.row_type(query.expression)
            if query.args.get("by_name") or len(left.columns) != len(right.columns):
                both = left.columns + right.columns
                return RowType(tuple(replace(one, only=None) for one in both), open=True)
            pairs = zip(left.columns, right.columns, strict=True)
            return RowType(tuple(OutputColumn(a.name, a.stored | b.stored) for a, b in pairs), left.open)
        if not isinstance(query, exp.Select):
            return RowType(open=True)
        parts = [part for item in query.expressions for part in self._projected(item, query)]
        found = tuple(dict.fromkeys(one for part in parts for one in part.columns))
        return RowType(found, any(part.open for part in parts))

    def _projected(self, item: exp.Expr, select: exp.Select) -> Iterator[RowType]:
        star = item.this if isinstance(item, exp.Column) else item
        if isinstance(star, exp.Star):
            left_out = {folded(one.name) for one in star.args.get("except_") or ()}
            chosen = [one for one in self.relations(select) if folded(item.text("table")) in ("", one.name)]
            for row in map(self.row_type, chosen):
                kept = tuple(one for one in row.columns if one.name not in left_out)
                yield RowType(kept, row.open or bool(star.args.get("rename")))
            yield RowType(open=not chosen)
            return
        value = item.unalias().unnest()
        name = folded(value.name) if isinstance(value, exp.Column) else ""
        behind = self.candidates(value, select) if isinstance(value, exp.Column) else []
        rows = list(map(self.row_type, behind))
        stored = frozenset(key for row in rows for key in row.stored(name))
        column = OutputColumn(folded(item.alias) or name, stored, rows[0].only(name) if rows else None)
        # Engines name other columns in their own ways.
        named = isinstance(item, exp.Alias) or isinstance(value, exp.Column)
        yield RowType((column,), not named or bool(item.find(exp.Columns)))


def _renamed(row: RowType, node: exp.Expr, *, opened: bool = False) -> RowType:
    """After an alias with a list of columns, as in `t(a, b)`."""
    names = [folded(name) for name in node.alias_column_names]
    padded = (*row.columns, *[OutputColumn("")] * len(names))
    renamed = (
        one if one.name == name else OutputColumn(name, one.stored)
        for name, one in zip(names, padded, strict=False)
    )
    still_open = row.open and not 0 < len(row.columns) == len(names)
    return RowType((*renamed, *row.columns[len(names) :]), opened or still_open)

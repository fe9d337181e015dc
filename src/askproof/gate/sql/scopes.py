"""What each SELECT reads from, and which stored fields the columns of those relations are."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlglot import exp

from askproof.catalog.catalog import Catalog
from askproof.gate.sql.tables import CTE, ctes_of, folded
from askproof.spec.sql import SOURCE

# A source and one of its fields.
Stored = tuple[str, str]


@dataclass(frozen=True)
class Shape:
    """Columns by folded name, each with the stored fields that it shows unchanged. An `open` one has more."""

    columns: tuple[tuple[str, frozenset[Stored]], ...] = ()
    open: bool = False

    def has(self, name: str) -> bool:
        return any(one == name for one, _ in self.columns)

    def stored(self, name: str | None = None) -> frozenset[Stored]:
        return frozenset(field for one, fields in self.columns if name in (None, one) for field in fields)


@dataclass(frozen=True, eq=False)
class Relation:
    """An item of a FROM clause: a `source`, a `query`, or neither, as with a table function."""

    node: exp.Expr
    name: str
    source: str | None
    query: exp.Expr | None

    @property
    def aliased(self) -> exp.Expr:
        """The node that holds its alias."""
        return self.node.parent if isinstance(self.node.parent, exp.Lateral) else self.node

    @property
    def column_names(self) -> list[exp.Identifier]:
        """Those that its alias lists, as in `t(a, b)`."""
        alias = self.aliased.args.get("alias")
        return [one for one in alias.columns if isinstance(one, exp.Identifier)] if alias else []


class Scopes:
    def __init__(self, tree: exp.Expr, catalog: Catalog) -> None:
        self._catalog = catalog
        self._ctes = ctes_of(tree)
        self._shapes: dict[int, Shape] = {}
        self._relations: defaultdict[int, list[Relation]] = defaultdict(list)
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
        query = self._ctes[node.meta[CTE]] if CTE in node.meta else None
        return Relation(node, folded(name or node.name), node.meta.get(SOURCE), query)

    def relations(self, select: exp.Expr | None) -> list[Relation]:
        return self._relations[id(select)]

    def holders(self, column: exp.Column, select: exp.Expr | None) -> list[Relation]:
        """The relations of one SELECT that have this column, or else those that may."""
        name, table = folded(column.name), folded(column.table)
        among = [one for one in self.relations(select) if table in ("", one.name)]
        return [one for one in among if self.shape(one).has(name)] or [
            one for one in among if self.shape(one).open
        ]

    def shape(self, item: Relation | exp.Expr) -> Shape:
        if id(item) not in self._shapes:
            # What a recursive CTE sees of itself.
            self._shapes[id(item)] = Shape(open=True)
            self._shapes[id(item)] = self._of_relation(item) if isinstance(item, Relation) else self._of(item)
        return self._shapes[id(item)]

    def _of_relation(self, relation: Relation) -> Shape:
        shape = Shape(open=True) if relation.query is None else self.shape(relation.query)
        if (source := relation.source) is not None:
            names = self._catalog.field_names(source)
            shape = Shape(tuple((folded(name), frozenset({(source, name)})) for name in names))
        return _renamed(shape, relation.aliased, opened=bool(relation.node.args.get("pivots")))

    def _of(self, query: exp.Expr) -> Shape:
        if isinstance(query, exp.CTE | exp.Subquery):
            return _renamed(self.shape(query.this), query)
        if isinstance(query, exp.SetOperation):
            left, right = self.shape(query.this), self.shape(query.expression)
            if query.args.get("by_name") or len(left.columns) != len(right.columns):
                return Shape(left.columns + right.columns, open=True)
            pairs = zip(left.columns, right.columns, strict=True)
            return Shape(tuple((name, ours | theirs) for (name, ours), (_, theirs) in pairs), left.open)
        if not isinstance(query, exp.Select):
            return Shape(open=True)
        parts = [part for item in query.expressions for part in self._projected(item, query)]
        columns = tuple(dict.fromkeys(one for part in parts for one in part.columns))
        return Shape(columns, any(part.open for part in parts))

    def _projected(self, item: exp.Expr, select: exp.Select) -> Iterator[Shape]:
        star = item.this if isinstance(item, exp.Column) else item
        if isinstance(star, exp.Star):
            left_out = {folded(one.name) for one in star.args.get("except_") or ()}
            chosen = [one for one in self.relations(select) if folded(item.text("table")) in ("", one.name)]
            for shape in map(self.shape, chosen):
                kept = tuple(one for one in shape.columns if one[0] not in left_out)
                yield Shape(kept, shape.open or bool(star.args.get("rename")))
            yield Shape(open=not chosen)
            return
        value = item.unalias().unnest()
        stored: frozenset[Stored] = frozenset()
        if isinstance(value, exp.Column):
            stored = stored.union(
                *(self.shape(one).stored(folded(value.name)) for one in self.holders(value, select))
            )
        named = isinstance(item, exp.Alias) or isinstance(value, exp.Column)
        # Engines name other columns in their own ways.
        yield Shape(
            ((folded(item.alias or value.name) if named else "", stored),),
            not named or bool(item.find(exp.Columns)),
        )


def _renamed(shape: Shape, node: exp.Expr, *, opened: bool = False) -> Shape:
    """After an alias with a list of columns, as in `t(a, b)`."""
    names = [folded(name) for name in node.alias_column_names]
    fields = [one[1] for one in shape.columns] + [frozenset()] * len(names)
    columns = (*zip(names, fields, strict=False), *shape.columns[len(names) :])
    return Shape(columns, opened or (shape.open and not 0 < len(shape.columns) == len(names)))


def enclosing(node: exp.Expr) -> Iterator[exp.Select]:
    """The SELECTs whose relations a column may name, from the inside out."""
    while (parent := node.parent) is not None:
        if isinstance(parent, exp.Select) and node.arg_key != "with_":
            yield parent
        node = parent

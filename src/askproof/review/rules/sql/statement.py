"""A checked statement as the rules read it: what each column means, and probes made of its parts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sqlglot import exp

from askproof.catalog.catalog import Catalog, Field
from askproof.spec.probe import Probe
from askproof.spec.sql import SOURCE, SqlPlan
from askproof.spec.values import Row

# By the typed language's names. The guard keeps calls as written, so sqlglot does not know them.
_AGGREGATES = {
    **{name: name for name in ("sum", "avg", "count", "min", "max", "median")},
    **dict.fromkeys(("total", "fsum", "kahan_sum"), "sum"),
    **dict.fromkeys(("mean", "favg"), "avg"),
    **dict.fromkeys(
        ("count_if", "countif", "count_star", "approx_count_distinct", "approx_distinct"), "count"
    ),
    **dict.fromkeys(("max_by", "arg_max", "argmax"), "max"),
    **dict.fromkeys(("min_by", "arg_min", "argmin"), "min"),
    **dict.fromkeys(("stddev", "stddev_samp", "stddev_pop"), "stddev"),
    **dict.fromkeys(("variance", "var_samp", "var_pop"), "variance"),
    **dict.fromkeys(("percentile_cont", "percentile_disc", "quantile_cont", "quantile_disc"), "percentile"),
    **dict.fromkeys(("group_concat", "string_agg", "array_agg", "json_group_array", "list"), "list"),
}
_MAX_SHOWN = 80


@dataclass(frozen=True, eq=False)
class Relation:
    """An item of a FROM clause: a `source`, a `query`, or neither, as with a table function."""

    node: exp.Expr
    name: str
    source: str | None
    query: exp.Expr | None

    def __str__(self) -> str:
        return self.source or self.name or "a subquery"


class Statement:
    def __init__(self, plan: SqlPlan, catalog: Catalog, probe: Probe) -> None:
        self.tree = plan.tree
        self.dialect = plan.dialect
        self.catalog = catalog
        self.probe = probe
        self.selects = list(plan.tree.find_all(exp.Select))
        self._ctes = {cte.alias: cte for cte in plan.tree.find_all(exp.CTE)}
        self._relations: defaultdict[int, list[Relation]] = defaultdict(list)
        for clause in plan.tree.find_all(exp.From, exp.Join, bfs=False):
            self._relations[id(clause.parent_select)].append(self._relation(clause.this))

    def _relation(self, node: exp.Expr) -> Relation:
        name = node.alias.lower()
        while isinstance(node, exp.Subquery) and isinstance(node.this, exp.Table | exp.Subquery):
            node = node.this
            name = name or node.alias.lower()
        if isinstance(node, exp.Table) and SOURCE in node.meta:
            return Relation(node, name, node.meta[SOURCE], None)
        holder = self._ctes.get(node.name) if isinstance(node, exp.Table) else node
        return Relation(node, name, None, holder.this if isinstance(holder, exp.CTE | exp.Subquery) else None)

    def relations(self, select: exp.Expr | None) -> list[Relation]:
        return self._relations[id(select)]

    def owner(self, column: exp.Column) -> Relation | None:
        """The relation that a column is read from, which may be one of an enclosing SELECT."""
        select = column.parent_select
        while select is not None:
            among = self.relations(select)
            if column.table:
                found = [one for one in among if one.name == column.table.lower()]
            else:
                found = [one for one in among if self.holds(one, column.name)]
                if not found and aliased(column, select):
                    return None
            if found:
                return found[0]
            select = select.parent_select
        return None

    def holds(self, relation: Relation, name: str, depth: int = 8) -> bool:
        if relation.source:
            return self.stored(relation, name) is not None
        select = first_select(relation.query)
        if select is None or not depth or relation.node.alias_column_names:
            return True
        return any(item.alias_or_name.lower() == name.lower() for item in select.expressions) or (
            select.is_star and any(self.holds(one, name, depth - 1) for one in self.relations(select))
        )

    def stored(self, relation: Relation, name: str, depth: int = 8) -> Field | None:
        """The stored field that a relation shows, unchanged, under this name."""
        if relation.source:
            found = [one for one in self.catalog.field_names(relation.source) if one.lower() == name.lower()]
            return self.catalog.field(relation.source, found[0]) if found else None
        select = relation.query
        if not isinstance(select, exp.Select) or not depth:
            return None
        for item in select.expressions:
            if item.alias_or_name.lower() == name.lower():
                return self.field(item.unalias(), depth - 1)
        behind = (self.stored(one, name, depth - 1) for one in self.relations(select) if select.is_star)
        return next(filter(None, behind), None)

    def field(self, node: exp.Expr, depth: int = 8) -> Field | None:
        node = self.meant(node)
        owner = self.owner(node) if isinstance(node, exp.Column) else None
        return self.stored(owner, node.name, depth) if owner else None

    def fields(self, node: exp.Expr) -> list[Field]:
        return list(dict.fromkeys(filter(None, map(self.field, columns(self.meant(node))))))

    def meant(self, node: exp.Expr) -> exp.Expr:
        """Without brackets, and with an alias or a position replaced by its item of the select list."""
        while isinstance(node, exp.Paren | exp.Alias):
            node = node.this
        select, item = node.parent_select, None
        if select is None:
            return node
        sorts = isinstance(node.parent, exp.Ordered)
        if isinstance(node, exp.Column) and (sorts or self.owner(node) is None):
            item = aliased(node, select)
        elif node.is_int and (sorts or isinstance(node.parent, exp.Group)):
            item = next(iter(select.expressions[int(node.to_py()) - 1 :]), None)
        return item.unalias().unnest() if item else node

    def aggregates(self, node: exp.Expr) -> list[exp.Anonymous]:
        return [one for one in own_nodes(node) if isinstance(one, exp.Anonymous) and aggregate_of(one)]

    def group_keys(self, select: exp.Select) -> list[exp.Expr]:
        group = select.args.get("group")
        if group is None:
            return []
        if group.args.get("all") and not group.expressions:
            return [item.unalias() for item in select.expressions if not self.aggregates(item)]
        nested = [one for one in group.iter_expressions() if isinstance(one, _GROUPINGS)]
        plain = [self.meant(one) for one in group.expressions if not isinstance(one, _GROUPINGS)]
        return [*plain, *(self.meant(column) for one in nested for column in columns(one))]

    def is_correlated(self, node: exp.Expr, select: exp.Expr) -> bool:
        """Whether a part of a SELECT reads a relation from outside it."""
        inside = {id(one) for inner in select.find_all(exp.Select) for one in self.relations(inner)}
        owners = map(self.owner, node.find_all(exp.Column))
        return any(owner is not None and id(owner) not in inside for owner in owners)

    def over_rows(
        self, select: exp.Select, items: Sequence[exp.Expr], keys: Sequence[exp.Expr]
    ) -> exp.Select:
        """Other items and groups over a SELECT's rows. A tie to an outer query becomes a group key."""
        where, keys, kept = select.args.get("where"), list(keys), []
        for condition in conjuncts(where.this) if where else ():
            if self.is_correlated(condition, select):
                keys += [one for one in columns(condition) if not self.is_correlated(one, select)]
            else:
                kept.append(self.spelt_out(condition))
        query = exp.Select(
            expressions=[one.copy() for one in items],
            from_=select.args["from_"].copy(),
            joins=[one.copy() for one in select.args.get("joins") or ()],
        )
        keys = [self.spelt_out(key) for key in keys if key.find(exp.Column)]
        return (query.group_by(*keys) if keys else query).where(*kept)

    def spelt_out(self, node: exp.Expr) -> exp.Expr:
        """A copy that needs no alias of the select list."""
        copy = exp.Paren(this=node.copy())
        for ours, theirs in zip(columns(node), columns(copy), strict=True):
            if (meant := self.meant(ours)) is not ours:
                theirs.replace(exp.Paren(this=meant.copy()))
        spelt: exp.Expr = copy.this
        return spelt

    def run(self, query: exp.Query) -> Sequence[Row]:
        """Runs a probe, with the CTEs that it reads. Their generated names are unique in the statement."""
        needed: dict[str, exp.CTE] = {}
        own = {cte.alias for cte in query.find_all(exp.CTE)}

        def gather(node: exp.Expr) -> None:
            for table in node.find_all(exp.Table):
                if table.name in self._ctes and table.name not in own:
                    own.add(table.name)
                    gather(self._ctes[table.name])
                    needed[table.name] = self._ctes[table.name]

        gather(query)
        if needed:
            query = exp.select("*").from_(query.subquery("probe")) if query.args.get("with_") else query
            recursive = any(cte.parent and cte.parent.args.get("recursive") for cte in needed.values())
            ctes = [cte.copy() for cte in needed.values()]
            query.set("with_", exp.With(expressions=ctes, recursive=recursive))
        return self.probe.sql(query.sql(self.dialect, normalize_functions=False)).rows

    def any_row(self, field: Field, condition: exp.Expr) -> bool:
        """Whether a row of a field's source meets a condition on `named(field)`."""
        return bool(self.run(exp.select("1").from_(table(field.source)).where(condition).limit(1)))

    def text(self, node: exp.Expr) -> str:
        text = re.sub(r"(\S+) AS \1(?![\w\"])", r"\1", node.sql(self.dialect, normalize_functions=False))
        return text if len(text) <= _MAX_SHOWN else text[:_MAX_SHOWN] + "…"


_GROUPINGS = (exp.Rollup, exp.Cube, exp.GroupingSets)


def table(source: str) -> exp.Table:
    return exp.Table(this=exp.to_identifier(source, quoted=True))


def named(field: Field) -> exp.Column:
    return exp.column(field.name, quoted=True)


def call(name: str, *arguments: exp.Expr) -> exp.Anonymous:
    return exp.Anonymous(this=name, expressions=list(arguments))


def aggregate_of(node: exp.Expr) -> str | None:
    name = node.name.lower() if isinstance(node, exp.Anonymous) else ""
    return None if name in ("min", "max") and len(node.expressions) > 1 else _AGGREGATES.get(name)


def is_windowed(node: exp.Expr) -> bool:
    whole = node.parent if isinstance(node.parent, exp.Filter) else node
    return isinstance(whole.parent, exp.Window) and whole.arg_key == "this"


def own_nodes(node: exp.Expr) -> Iterator[exp.Expr]:
    """A node and what is below it, without going into other queries."""
    return node.dfs(prune=lambda one: one is not node and isinstance(one, exp.Query | exp.With))


def columns(node: exp.Expr) -> list[exp.Column]:
    return [one for one in own_nodes(node) if isinstance(one, exp.Column) and not one.is_star]


def value_columns(node: exp.Expr) -> list[exp.Column]:
    """In `CASE WHEN a THEN b END`, only `b` gives the value."""

    def only_chooses(part: exp.Expr) -> bool:
        while part is not node and part.parent is not None:
            parent = part.parent
            if isinstance(parent, exp.Predicate) or (
                isinstance(parent, exp.If | exp.Case) and part.arg_key == "this"
            ):
                return True
            part = parent
        return False

    return [one for one in columns(node) if not only_chooses(one)]


def conjuncts(condition: exp.Expr) -> Iterable[exp.Expr]:
    condition = condition.unnest()
    if not isinstance(condition, exp.And):
        return [condition]
    return [part for side in condition.flatten() for part in conjuncts(side)]


def conditions(select: exp.Select) -> list[exp.Expr]:
    """All that must hold of its rows, from ON and WHERE."""
    where = select.args.get("where")
    ons = [join.args.get("on") for join in own_nodes(select) if isinstance(join, exp.Join)]
    return [part for one in (*ons, where and where.this) if one for part in conjuncts(one)]


def first_select(query: exp.Expr | None) -> exp.Select | None:
    while isinstance(query, exp.Subquery | exp.SetOperation | exp.Paren):
        query = query.this
    return query if isinstance(query, exp.Select) else None


def aliased(column: exp.Column, select: exp.Select) -> exp.Expr | None:
    """The item of the select list that a column names, other than the one that it is part of."""
    for item in () if column.table else select.expressions:
        if item.alias.lower() == column.name.lower() and not any(one is column for one in item.walk()):
            found: exp.Expr = item
            return found
    return None

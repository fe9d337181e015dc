"""Follows a figure through unions and subqueries, and has copies of them say where each row's value comes from."""

from collections.abc import Callable

from sqlglot import exp

from askproof.catalog.facts.scales import COUNT, plain_unit
from askproof.sql.lineage import is_lateral
from askproof.sql.nodes import (
    aggregate_of,
    aggregates,
    first_select,
    folded,
    function_name,
    is_aggregated,
)
from askproof.sql.scopes import Relation, Scopes

# Gives a text, such as a currency, for each value of a source's column. None if nothing is known.
Labeller = Callable[[Relation, str], exp.Expr | None]
# A result column's name, with its expression or the relation that a star takes it from.
_Output = tuple[str, exp.Expr | Relation]

_DEEPEST = 12
_OF_THE_FIRST = frozenset({"round", "abs", "floor", "ceil", "ceiling", "trunc", "nullif", "any_value"})


class RowLabels:
    """`probe` is a copy of `select`'s rows. It is changed to read `ctes`, which hand the labels on.

    A value that is converted has no label. With `rescaling`, a scaled field keeps it when its scale is undone.
    """

    def __init__(
        self, scopes: Scopes, select: exp.Select, probe: exp.Select, labeller: Labeller, *, rescaling: bool
    ) -> None:
        self._scopes, self._labeller, self._rescaling = scopes, labeller, rescaling
        self._copies = {id(select): probe}
        self._ctes: dict[int, exp.CTE] = {}
        self._open: list[exp.Expr] = []
        self._names: dict[tuple[int, int | str], str | None] = {}
        self.passes_union = False

    @property
    def ctes(self) -> list[exp.CTE]:
        return list(self._ctes.values())

    def of(self, node: exp.Expr | None) -> exp.Expr | None:
        """The label of what one row adds to an expression."""
        if isinstance(node, exp.Column):
            meant, owner = self._scopes.resolve(node), self._scopes.owner(node)
            if meant is not node:
                return self.of(meant)
            is_own = owner in self._scopes.relations(node.parent_select)
            return self._of_column(owner, node.name) if owner and is_own else None
        if isinstance(node, exp.Alias | exp.Paren | exp.Neg | exp.Cast):
            return self.of(node.this)
        if isinstance(node, exp.Filter):
            return self._chosen(None, [(node.expression.this, node.this)], None)
        if isinstance(node, exp.Case):
            arms = [(one.this, one.args["true"]) for one in node.args["ifs"]]
            return self._chosen(node.this, arms, node.args.get("default"))
        if isinstance(node, exp.Add | exp.Sub):
            return self.of(node.this) or self.of(node.expression)
        if isinstance(node, exp.Mul | exp.Div):
            if self._keeps_label(node.expression, node.this):
                return self.of(node.this)
            is_kept = isinstance(node, exp.Mul) and self._keeps_label(node.this, node.expression)
            return self.of(node.expression) if is_kept else None
        return self._of_call(node) if isinstance(node, exp.Anonymous) and node.expressions else None

    def _of_call(self, node: exp.Anonymous) -> exp.Expr | None:
        name, (first, *rest) = function_name(node), node.expressions
        if name in ("if", "iif") and len(rest) == 2:
            return self._chosen(None, [(first, rest[0])], rest[1])
        if name in ("coalesce", "ifnull") and not all(one.is_number for one in rest):
            return self._chosen(None, [(one.is_(exp.null()).not_(), one) for one in node.expressions], None)
        is_kept = name in {*_OF_THE_FIRST, "coalesce", "ifnull"}
        is_kept |= aggregate_of(node) in ("sum", "avg", "min", "max", "median")
        return self.of(first) if is_kept else None

    def _chosen(
        self, subject: exp.Expr | None, arms: list[tuple[exp.Expr, exp.Expr]], default: exp.Expr | None
    ) -> exp.Expr | None:
        tests = [*filter(None, [subject]), *(test for test, _ in arms)]
        if any(aggregates(one) or one.find(exp.Window) for one in tests):
            return None
        *labels, last = (self.of(one) for one in (*(value for _, value in arms), default))
        if not (last or any(labels)):
            return None
        pairs = zip(arms, labels, strict=True)
        ifs = [exp.If(this=test.copy(), true=label or exp.null()) for (test, _), label in pairs]
        return exp.Case(this=subject and subject.copy(), ifs=ifs, default=last)

    def _keeps_label(self, factor: exp.Expr, figure: exp.Expr) -> bool:
        """A sign or a quantity converts nothing. Any other factor may be a rate."""
        factor = factor.unnest()
        if isinstance(factor, exp.Column):
            return plain_unit(factor.name) == COUNT
        if not factor.is_number:
            return False
        size, facts = abs(float(factor.to_py())), self._scopes.catalog.facts
        units = [facts.unit(one.source, one.name) for one in self._scopes.fields(figure)]
        undoes = any(one and size in (one.scale, 1 / one.scale) for one in units)
        return size == 1 or (self._rescaling and undoes)

    def _of_column(self, relation: Relation, name: str) -> exp.Expr | None:
        if relation.source:
            return self._labeller(relation, name)
        query, body = relation.query, relation.body
        is_plain = isinstance(relation.node.parent, exp.From | exp.Join) and not relation.node.args.get(
            "pivots"
        )
        if query is None or body is None or not is_plain or len(self._open) > _DEEPEST:
            return None
        if query is body and is_lateral(self._scopes, relation):
            return None
        given = relation.aliased.alias_column_names or (query.alias_column_names if query is not body else [])
        known = list(map(folded, given))
        # A recursive CTE reads itself, and a label cannot follow a list that names only some columns.
        if any(one is query for one in self._open) or (given and len(given) != len(self._outputs(body))):
            return None
        which = known.index(folded(name)) if folded(name) in known else folded(name)
        if (id(query), which) not in self._names:
            self._open.append(query)
            self._names[id(query), which] = self._add_column(query, body, which, given)
            self._open.pop()
        if (label := self._names[id(query), which]) is None:
            return None
        return exp.column(label, table=self._read_copy(relation, self._ctes[id(query)]))

    def _add_column(self, query: exp.Expr, body: exp.Expr, which: int | str, given: list[str]) -> str | None:
        selects = self._branches(body, which)
        labels = [self._of_output(select, at) for select, at in selects]
        if not any(labels):
            return None
        self.passes_union |= len(selects) > 1
        if id(query) not in self._ctes:
            alias = exp.TableAlias(
                this=exp.to_identifier(f"askproof_rows{len(self._ctes)}"),
                columns=[exp.to_identifier(one, quoted=True) for one in given],
            )
            self._ctes[id(query)] = exp.CTE(this=self._copy_of_query(body), alias=alias)
        name = f"askproof_label{len(self._names)}"
        for (select, _), label in zip(selects, labels, strict=True):
            item = (
                exp.Anonymous(this="min", expressions=[label]) if label and is_aggregated(select) else label
            )
            self._copy(select).select((item or exp.null()).as_(name), copy=False)
        if given:
            self._ctes[id(query)].args["alias"].append("columns", exp.to_identifier(name))
        return name

    def _branches(self, query: exp.Expr, which: int | str) -> list[tuple[exp.Select, int | str]]:
        """Each SELECT that gives a query rows, with the column's place in it. Empty unless all are known."""
        if isinstance(query, exp.Subquery):
            return self._branches(query.this, which)
        if not isinstance(query, exp.Union):
            return [(query, which)] if isinstance(query, exp.Select) else []
        names = [name for name, _ in self._outputs(query)]
        if query.args.get("by_name"):
            which = names[which] if isinstance(which, int) and which < len(names) else which
        elif isinstance(which, str):
            if which not in names:
                return []
            which = names.index(which)
        left, right = self._branches(query.this, which), self._branches(query.expression, which)
        return left + right if left and right else []

    def _outputs(self, query: exp.Expr) -> list[_Output]:
        """Those of a query's first SELECT. Empty if a star's columns are not known."""
        select = first_select(query)
        found: list[_Output] = []
        for item in select.expressions if select else ():
            if select is None or not item.is_star or isinstance(item, exp.Query):
                found.append((folded(item.alias_or_name), item))
                continue
            star = item.this if isinstance(item, exp.Column) else item
            merges = star is item and any(
                one.args.get("using") or one.method for one in select.args.get("joins") or ()
            )
            if merges or star.args.get("replace") or star.args.get("rename"):
                return []
            left_out = {folded(one.name) for one in star.args.get("except_") or ()}
            for relation in self._scopes.relations(select):
                if folded(item.text("table")) in ("", relation.name):
                    if (row := self._scopes.row_type(relation)).open:
                        return []
                    found += [(one.name, relation) for one in row.columns if one.name not in left_out]
        return found

    def _of_output(self, select: exp.Select, which: int | str) -> exp.Expr | None:
        for at, (name, giver) in enumerate(self._outputs(select)):
            if which in (at, name):
                return self._of_column(giver, name) if isinstance(giver, Relation) else self.of(giver)
        return None

    def _copy(self, select: exp.Select) -> exp.Select:
        if id(select) not in self._copies:
            self._copies[id(select)] = copy = select.copy()
            copy.set("with_", None)
            # A star would hand on the labels below, and so shift the columns of a union.
            outputs = self._outputs(select)
            if any(isinstance(one, Relation) and not one.source for _, one in outputs):
                items = [
                    exp.column(name, table=one.name or None, quoted=True)
                    if isinstance(one, Relation)
                    else one.copy()
                    for name, one in outputs
                ]
                copy.set("expressions", items)
        return self._copies[id(select)]

    def _copy_of_query(self, query: exp.Expr) -> exp.Expr:
        if isinstance(query, exp.Select):
            return self._copy(query)
        copy = query.copy()
        copy.set("with_", None)
        for side in ("this", "expression") if isinstance(query, exp.Union) else ("this",):
            copy.set(side, self._copy_of_query(query.args[side]))
        return copy

    def _read_copy(self, relation: Relation, cte: exp.CTE) -> exp.Identifier:
        """Makes the copy of a relation's SELECT read the CTE in its place, and gives its alias there."""
        select = relation.node.parent_select
        assert select is not None
        alias = relation.aliased.args.get("alias")
        own = alias.this if alias else relation.node.this
        name = own.copy() if isinstance(own, exp.Identifier) else exp.to_identifier(cte.alias)
        copy = self._copy(select)
        ours, theirs = ([one.args["from_"], *(one.args.get("joins") or ())] for one in (select, copy))
        for clause, twin in zip(ours, theirs, strict=True):
            if clause.this is relation.node:
                twin.set(
                    "this", exp.Table(this=exp.to_identifier(cte.alias), alias=exp.TableAlias(this=name))
                )
        return name.copy()

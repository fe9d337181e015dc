"""A checked statement for the rules: its scopes, and probe queries built from its parts."""

import re
from collections.abc import Sequence

from sqlglot import exp

from askproof.catalog.catalog import Catalog, Field
from askproof.spec.display import shorten
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Row
from askproof.sql.nodes import columns, operands
from askproof.sql.scopes import Scopes

_MAX_SHOWN = 80
_MAX_COMPARED = 200


class Statement(Scopes):
    def __init__(self, plan: SqlPlan, catalog: Catalog, probe: Probe) -> None:
        super().__init__(plan.tree, catalog)
        self.dialect = plan.dialect
        self.as_stored = plan.as_stored
        self.probe = probe
        # A finding on SQL that waits for approval must not tell what running it would.
        self.may_quote_counts = not plan.unfiltered
        self.selects = list(plan.tree.find_all(exp.Select))
        self._named_ctes = {cte.alias: cte for cte in self.ctes.values()}

    def over_rows(
        self, select: exp.Select, items: Sequence[exp.Expr], keys: Sequence[exp.Expr]
    ) -> exp.Select:
        """Other items and groups over a SELECT's rows. A tie to an outer query becomes a group key."""
        where, keys, kept = select.args.get("where"), list(keys), []
        for condition in operands(where.this, exp.And) if where else ():
            if self.is_correlated(condition, select):
                keys += [one for one in columns(condition) if not self.is_correlated(one, select)]
            else:
                kept.append(self.inline_aliases(condition))
        query = exp.Select(
            expressions=[one.copy() for one in items],
            from_=select.args["from_"].copy(),
            joins=[one.copy() for one in select.args.get("joins") or ()],
        )
        keys = [self.inline_aliases(key) for key in keys if key.find(exp.Column)]
        return (query.group_by(*keys) if keys else query).where(*kept)

    def inline_aliases(self, node: exp.Expr) -> exp.Expr:
        """A copy that needs no alias of the select list."""
        copy = exp.Paren(this=node.copy())
        for ours, theirs in zip(columns(node), columns(copy), strict=True):
            if (meant := self.resolve(ours)) is not ours:
                theirs.replace(exp.Paren(this=meant.copy()))
        spelt: exp.Expr = copy.this
        return spelt

    def run(self, query: exp.Query, more_ctes: Sequence[exp.CTE] = ()) -> Sequence[Row]:
        """Runs a probe, with the CTEs that it reads. Their generated names are unique in the statement."""
        known = self._named_ctes | {cte.alias: cte for cte in more_ctes}
        needed: dict[str, exp.CTE] = {}
        own = {cte.alias for cte in query.find_all(exp.CTE)}

        def gather(node: exp.Expr) -> None:
            for table in node.find_all(exp.Table):
                if table.name in known and table.name not in own:
                    own.add(table.name)
                    gather(known[table.name])
                    needed[table.name] = known[table.name]

        gather(query)
        if needed:
            query = exp.select("*").from_(query.subquery("probe")) if query.args.get("with_") else query
            recursive = any(cte.parent and cte.parent.args.get("recursive") for cte in needed.values())
            ctes = [cte.copy() for cte in needed.values()]
            query.set("with_", exp.With(expressions=ctes, recursive=recursive))
        return self.probe.sql(query.sql(self.dialect, normalize_functions=False)).rows

    def is_unchanged_by(self, old: exp.Expr, new: exp.Expr) -> bool:
        """Whether the statement gives a few rows, and the very same with one part replaced."""
        mended = self.tree.transform(lambda node: new.copy() if node == old else node)
        before, after = (
            self.run(exp.select("*").from_(one.subquery("given")).limit(_MAX_COMPARED))
            for one in (self.tree, mended)
            if isinstance(one, exp.Query)
        )
        return 0 < len(before) < _MAX_COMPARED and before == after

    def any_row(self, field: Field, condition: exp.Expr) -> bool:
        """Whether a row of a field's source meets a condition on `named(field)`."""
        return bool(self.run(exp.select("1").from_(table(field.source)).where(condition).limit(1)))

    def text(self, node: exp.Expr) -> str:
        text = re.sub(r"(\S+) AS \1(?![\w\"])", r"\1", node.sql(self.dialect, normalize_functions=False))
        return shorten(text, _MAX_SHOWN)


def table(source: str) -> exp.Table:
    return exp.Table(this=exp.to_identifier(source, quoted=True))


def named(field: Field) -> exp.Column:
    return exp.column(field.name, quoted=True)


def call(name: str, *arguments: exp.Expr) -> exp.Anonymous:
    return exp.Anonymous(this=name, expressions=list(arguments))

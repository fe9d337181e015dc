"""One SELECT as the rules about facts read it: its aggregates, its groups, and what its rows hold."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sqlglot import exp

from askproof.catalog.facts.model import Fact
from askproof.review.rules.sql.statement import Statement, call
from askproof.sql.nodes import aggregates, folded, is_windowed
from askproof.sql.scopes import Relation

Edit = Callable[[exp.Select], object]


@dataclass(frozen=True)
class SqlBreach:
    """`corrected` is the whole statement, where a small change mends it."""

    fact: Fact
    remedy: str
    corrected: str | None = None

    def sentence(self) -> str:
        return f"{self.fact.sentence()} {self.remedy}"


@dataclass
class Part:
    statement: Statement
    select: exp.Select
    question: str
    # With a windowed call, the part is that call alone, and its groups are the partitions.
    windowed: exp.Anonymous | None = None

    def __post_init__(self) -> None:
        self.facts = self.statement.catalog.facts
        self.calls = [one for one in aggregates(self.select) if not is_windowed(one)]
        self.keys = self.statement.group_keys(self.select)
        if self.windowed:
            self.calls, self.keys = [self.windowed], self._partitions(self.windowed)

    def _partitions(self, aggregate: exp.Expr) -> list[exp.Expr]:
        own = aggregate.find_ancestor(exp.Window)
        named = {folded(one.name): one for one in self.select.args.get("windows") or ()}
        windows = (own, own and named.get(folded(own.alias)))
        return [
            self.statement.resolve(key)
            for one in windows
            if one
            for key in one.args.get("partition_by") or ()
        ]

    def windows(self) -> list["Part"]:
        parts = (replace(self, windowed=one) for one in aggregates(self.select) if is_windowed(one))
        return [one for one in parts if not any(map(aggregates, one.keys))]

    def ranked_by(self) -> exp.Ordered | None:
        """What a listing is sorted and cut by."""
        order = self.select.args.get("order")
        return order.expressions[0] if order and self.select.args.get("limit") and not self.calls else None

    def column(self, relation: Relation, source: str, field: str) -> exp.Column | None:
        """How this SELECT can name a stored field. A subquery may not pass it on."""
        row = self.statement.row_type(relation)
        name = next((one.name for one in row.columns if one.only == (source, field)), None)
        return None if name is None else self.named(relation, field if relation.source else name)

    def named(self, relation: Relation, name: str) -> exp.Column:
        alias = relation.aliased.args.get("alias")
        owner = alias.this if alias else relation.node.this
        is_shared = len(self.statement.relations(self.select)) > 1 and isinstance(owner, exp.Identifier)
        return exp.column(name, table=owner.copy() if is_shared else None, quoted=True)

    def reads(self, node: exp.Expr, source: str, field: str) -> bool:
        whole = node.parent if isinstance(node.parent, exp.Filter) else node
        return any((one.source, one.name) == (source, field) for one in self.statement.fields(whole))

    def is_key(self, source: str, field: str) -> bool:
        return any(
            (one := self.statement.field(key)) and (one.source, one.name) == (source, field)
            for key in self.keys
        )

    def in_some_group(self, test: exp.Expr, source: str) -> bool:
        """Whether an aggregate condition holds for any group. It is taken to, where the rows cannot be read."""
        if self.statement.probe.is_large(source):
            return True
        query = self.statement.over_rows(self.select, [call("count", exp.Star())], self.keys)
        return bool(self.statement.run(query.having(test).limit(1)))

    def edited(self, edit: Edit) -> str | None:
        """The whole statement with this SELECT changed. No small change mends a window."""
        if self.windowed:
            return None
        tree = self.statement.tree.copy()
        at = next(at for at, one in enumerate(self.statement.selects) if one is self.select)
        edit(list(tree.find_all(exp.Select))[at])
        return tree.sql(self.statement.dialect, normalize_functions=False)

    def filtered(self, condition: exp.Expr) -> str | None:
        return self.edited(lambda select: select.where(condition, copy=False))


def count_distinct(column: exp.Expr) -> exp.Anonymous:
    return call("count", exp.Distinct(expressions=[column.copy()]))

"""One SELECT as the rules about facts read it: its aggregates, its groups, and what its rows hold."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlglot import exp

from askproof.catalog.facts.model import Fact
from askproof.review.rules.sql.statement import Statement, call
from askproof.sql.nodes import aggregates, is_windowed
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

    def __post_init__(self) -> None:
        self.facts = self.statement.catalog.facts
        self.calls = [one for one in aggregates(self.select) if not is_windowed(one)]
        self.keys = self.statement.group_keys(self.select)

    def column(self, relation: Relation, source: str, field: str) -> exp.Column | None:
        """How this SELECT can name a stored field. A subquery may not pass it on."""
        row = self.statement.row_type(relation)
        name = next((one.name for one in row.columns if one.only == (source, field)), None)
        if name is None:
            return None
        alias = relation.aliased.args.get("alias")
        owner = alias.this if alias else relation.node.this
        is_shared = len(self.statement.relations(self.select)) > 1 and isinstance(owner, exp.Identifier)
        return exp.column(
            field if relation.source else name, table=owner.copy() if is_shared else None, quoted=True
        )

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

    def edited(self, edit: Edit) -> str:
        tree = self.statement.tree.copy()
        at = next(at for at, one in enumerate(self.statement.selects) if one is self.select)
        edit(list(tree.find_all(exp.Select))[at])
        return tree.sql(self.statement.dialect, normalize_functions=False)

    def filtered(self, condition: exp.Expr) -> str:
        return self.edited(lambda select: select.where(condition, copy=False))


def count_distinct(column: exp.Column) -> exp.Anonymous:
    return call("count", exp.Distinct(expressions=[column.copy()]))

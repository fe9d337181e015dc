"""Keeps hidden rows away from a typed query's own conditions, and row filters out of the SQL that is shown."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import Compiler
from askproof.engines.sql.dialect import Dialect
from askproof.spec.plans import Column, Constant, Join, Linked, Predicate, QueryPlan, Rows, Subquery, walk

_FILTERED = "askproof_filtered"
_NOTICE = "-- The policy's row filters are applied too, and are not shown."
_CANNOT_FAIL = (Column, Constant, Predicate, Linked, Rows, Join, Subquery)


@dataclass(frozen=True)
class PolicyCompiler(Compiler):
    """Marks the rows that the policy shows, and puts them behind `fence` if there is one."""

    fence: Callable[[exp.Select], exp.Select] | None = None

    def shown_rows(self, source: str, first: int | None = None) -> exp.Select | None:
        rows = super().shown_rows(source, first)
        if rows is None:
            return None
        rows = self.fence(rows) if self.fence else rows
        rows.meta[_FILTERED] = source
        return rows


def needs_fence(plan: QueryPlan) -> bool:
    """Whether a condition could fail on a hidden row, as arithmetic can. The error would tell of that row."""
    conditions = tuple(one.where for one in walk(plan, into_plans=False) if isinstance(one, Rows))
    return not all(isinstance(node, _CANNOT_FAIL) for node in walk(conditions, into_plans=False))


def without_row_filters(query: exp.Select, dialect: Dialect) -> str:
    """A statement's text for people. A row filter may hold fields and values that they must not see."""

    def unfiltered(node: exp.Expr) -> exp.Expr:
        source = node.meta.get(_FILTERED) if isinstance(node, exp.Select) else None
        return node if source is None else n.select([exp.Star()], dialect.table(source))

    return f"{_NOTICE}\n{dialect.text(query.transform(unfiltered))}"

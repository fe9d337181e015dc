"""Keeps hidden rows away from a typed query's own conditions."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlglot import exp

from askproof.engines.sql.compiler import Compiler
from askproof.spec.plans import Column, Constant, Join, Linked, Predicate, QueryPlan, Rows, Subquery, walk

_CANNOT_FAIL = (Column, Constant, Predicate, Linked, Rows, Join, Subquery)


@dataclass(frozen=True)
class PolicyCompiler(Compiler):
    """Puts the rows that the policy shows behind `fence` if there is one."""

    fence: Callable[[exp.Select], exp.Select] | None = None

    def shown_rows(self, source: str, first: int | None = None) -> exp.Select | None:
        rows = super().shown_rows(source, first)
        return self.fence(rows) if rows and self.fence else rows


def needs_fence(plan: QueryPlan) -> bool:
    """Whether a condition could fail on a hidden row, as arithmetic can. The error would tell of that row."""
    conditions = tuple(one.where for one in walk(plan, into_plans=False) if isinstance(one, Rows))
    return not all(isinstance(node, _CANNOT_FAIL) for node in walk(conditions, into_plans=False))

"""When a plan must wait for a person, and the reason that the person is given."""

from collections.abc import Callable, Sequence

from askproof.spec.plans import Column, Expr, Linked, Predicate, QueryPlan, Rows, walk


def sql_reason(tables: Sequence[str]) -> str | None:
    """`tables` are those that SQL reads with no filter, and that nothing exempts."""
    return f"This SQL reads {', '.join(tables)} with no filter." if tables else None


def scan_reason(queries: tuple[QueryPlan, ...], row_count: Callable[[str], int], large: int) -> str | None:
    """Why a model's typed query, or the queries behind its computation or analysis, must wait for approval."""
    plans = [node for node in walk(queries) if isinstance(node, QueryPlan) and node.inner is None]
    read = [part.rows for one in plans for part in (*one.legs, one.listing) if part is not None]
    whole = {source for rows in read if not _is_filter(rows.where) for source in _sources(rows)}
    counted = [
        f"{source} ({count:,} rows)" for source in sorted(whole) if (count := row_count(source)) >= large
    ]
    return f"This query reads all of {', '.join(counted)} with no filter." if counted else None


def _sources(rows: Rows) -> list[str]:
    return [rows.source, *(join.source for join in rows.joins)]


def _is_filter(condition: Expr | None, negated: bool = False) -> bool:
    """Whether a condition narrows a scan. A not-null test or a self-comparison does not."""
    if not isinstance(condition, Predicate):
        return isinstance(condition, Column | Linked)
    op, operands = condition.op, condition.operands
    if op in ("not", "holds"):
        return _is_filter(operands[0], negated != (op == "not"))
    if op in ("and", "or"):
        return (any if (op == "and") != negated else all)(_is_filter(one, negated) for one in operands)
    return not negated if op == "is_null" else operands[0] != operands[-1]

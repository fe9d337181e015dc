"""Finds out beforehand whether SQL would pass the row cap, so that nobody is asked to approve it in vain."""

from sqlglot import exp

from askproof.analyst.kinds.sql import PreparedSql
from askproof.analyst.session import Session
from askproof.engines.sql.raw_sql import too_many_rows
from askproof.spec.errors import AskproofError
from askproof.spec.requests import QueryRequest

_REHEARSAL_SECONDS = 2


def refuse_if_over_the_cap(session: Session, prepared: PreparedSql) -> None:
    """On small tables, the statement is tried briefly. A large table is never read for this."""
    plan, most = prepared.plan, session.policy.max_rows
    if _is_bounded(plan.tree, most):
        return
    try:
        if not any(_is_large(session, source) for source in plan.all_sources):
            prepared.rehearse(min(_REHEARSAL_SECONDS, session.policy.timeout_seconds))
        elif _lists_one_table(plan.tree) and not plan.visible and _has_more(session, plan.sources[0], most):
            raise too_many_rows(most)
    except AskproofError as error:
        # Any other error may quote a cell, so it waits for the approval too.
        if error.code in ("too_many_rows", "connection_lost"):
            raise


def _is_large(session: Session, source: str) -> bool:
    return session.probe.is_large(source) or _has_more(session, source, session.policy.large_table_rows - 1)


def _has_more(session: Session, source: str, rows: int) -> bool:
    if server := session.runner.server(source):
        return server.size(source, rows) > rows
    return int(session.probe.query(QueryRequest(source_name=source, aggregation="count")).rows[0][0]) > rows


def _limit(query: exp.Query) -> int | None:
    text = (query.args.get("limit") or exp.Limit()).text("expression")
    return int(text) if text.isdecimal() else None


def _is_bounded(query: exp.Query, most: int) -> bool:
    """Whether it has a low enough LIMIT, or is a single row of aggregates."""
    if (limit := _limit(query)) is not None and limit <= most:
        return True
    is_plain = isinstance(query, exp.Select) and not query.args.get("group")
    return is_plain and any(
        one.find(exp.AggFunc) and not one.find(exp.Window, exp.Select) for one in query.selects
    )


def _lists_one_table(query: exp.Query) -> bool:
    """Whether it gives a row for each row of one table, past any LIMIT that was too high to bound it."""
    clauses = {name for name, value in query.args.items() if value}
    return (
        isinstance(query, exp.Select)
        and clauses <= {"expressions", "from_", "order", *["limit"] * (_limit(query) is not None)}
        and isinstance(query.args["from_"].this, exp.Table)
        and not query.args["from_"].this.args.get("sample")
        and all(isinstance(one.unalias(), exp.Column | exp.Star) for one in query.selects)
    )

"""What becomes of SQL that comes with no question, and so no review, when a join inflates its aggregates."""

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from askproof.gate.gate import Gate
from askproof.gate.sql.guard import plan_sql
from askproof.review.rules import Findings, inflation_findings
from askproof.spec.errors import Rejected
from askproof.spec.sql import SqlPlan, SqlRequest

_SUMS = ("sum(", "total(", "fsum(")


def inflation_cautions(plan: SqlPlan, gate: Gate) -> tuple[str, ...]:
    """A sum is refused. A count or an average of repeated rows may be meant, as may a sum of a subquery's."""
    joins = list(plan.tree.find_all(exp.Join))
    found = inflation_findings(plan, gate.catalog, gate.probe) if joins else Findings()
    for problem in found.problems:
        if problem.lower().startswith(_SUMS):
            way_out = "If every repeat should count, join in a subquery and sum its rows."
            raise Rejected(f"{problem} {way_out}", code="inflated_total")
    if not found.problems and any(join.parent_select is not plan.tree for join in joins):
        found += _in_subqueries(plan, gate)
    return (*(f"Caution: {one}" for one in found.problems), *found.skipped)


def _in_subqueries(plan: SqlPlan, gate: Gate) -> Findings:
    """The rule looks at one SELECT at a time, so it is shown the statement with its subqueries merged."""
    from sqlglot.optimizer.merge_subqueries import merge_subqueries
    from sqlglot.optimizer.qualify import qualify

    schema: dict[str, object] = {
        source: dict.fromkeys(gate.catalog.field_names(source), "UNKNOWN") for source in plan.sources
    }
    try:
        tree = sqlglot.parse_one(plan.sql, plan.dialect)
        selects = len(list(tree.find_all(exp.Select)))
        if not tree.find(exp.AggFunc):
            return Findings()
        qualify(tree, plan.dialect, schema=schema, validate_qualify_columns=False, quote_identifiers=False)
        if len(list(merge_subqueries(tree).find_all(exp.Select))) == selects:
            return Findings()
        merged = plan_sql(gate, SqlRequest(sql=tree.sql(plan.dialect)), lambda _: plan.dialect)
    except (SqlglotError, Rejected):
        return Findings(skipped=("Could not check whether a join in a subquery inflates an aggregate.",))
    return inflation_findings(merged, gate.catalog, gate.probe)

"""What becomes of SQL that comes with no question, and so no review, when a join inflates its aggregates."""

from sqlglot import exp

from askproof.gate.gate import Gate
from askproof.review.rules import inflations
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.sql import SqlPlan


def inflation_cautions(plan: SqlPlan, gate: Gate) -> tuple[str, ...]:
    """A sum is refused. A count or an average of repeated rows may be meant, as may a sum of a subquery's."""
    found, skipped = [], []
    try:
        for one in inflations(plan, gate.catalog, gate.probe) if plan.tree.find(exp.Join) else ():
            found.append(one)
    except AskproofError as error:
        skipped = [f"Could not check whether a join inflates an aggregate: {error.message}"]
    for one in found:
        if one.function == "sum" and not one.nested:
            way_out = "If every repeat should count, join in a subquery and sum its rows."
            raise Rejected(f"{one.message} {way_out}", code="inflated_total")
    return (*dict.fromkeys(f"Caution: {one.message}" for one in found), *skipped)

"""The built-in planner's second opinion on a query that a model or another system wrote."""

from askproof.analyst.session import Session
from askproof.review.rules import Findings
from askproof.review.rules.agreement import disagree, is_plain, is_rival
from askproof.spec.display import show
from askproof.spec.errors import AskproofError
from askproof.spec.notes import tie_note
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.spec.requests import QueryRequest
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result

_QUOTED_ROWS = 3


def second_opinion(session: Session, question: str, theirs: QueryPlan | SqlPlan, result: Result) -> Findings:
    """Remarks on it if the built-in planner is sure of a question that stands alone, and gets another result.

    That planner misreads questions too, so this is a choice for the reader and the reviewer, never a finding.
    """
    try:
        proposal = session.planner_with(session.sample_probe).propose(question, session.today)
        if not isinstance(proposal.request, QueryRequest):
            return Findings()
        plan = session.gate.plan(proposal.request, "ask")
        if not is_plain(plan, proposal.assumptions) or not is_rival(
            question, plan, theirs, session.catalog, session.sample_probe
        ):
            return Findings()
        limit = proposal.request.limit or MAX_STORED_VALUES
        ours = session.probe.query(proposal.request.model_copy(update={"limit": limit}))
    except (AskproofError, RecursionError):
        return Findings()
    tied = tie_note(limit) in ours.notes
    if tied or len(ours.rows) >= MAX_STORED_VALUES or not disagree(ours, result):
        return Findings()
    rows = "; ".join(", ".join(show(cell)[:60] for cell in row[:4]) for row in ours.rows[:_QUOTED_ROWS])
    more = f" … ({len(ours.rows):,} rows)" if len(ours.rows) > _QUOTED_ROWS else ""
    # The caller may have no approval for what SQL with no filter would show.
    quoted = "" if isinstance(theirs, SqlPlan) and theirs.unfiltered else f": {rows}{more}"
    reading = plan.wording.reading
    return Findings(
        choices=(f"The question can also be read as {reading}, which gives another result{quoted}.",)
    )

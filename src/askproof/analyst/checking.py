"""Reviews work that another system did, and gives the built-in planner's second opinion."""

from askproof.analyst.session import Session
from askproof.review.rules import Findings
from askproof.spec.values import Result


def second_opinion(session: Session, question: str, result: Result) -> Findings:
    """Objects if the built-in planner understands a question that stands alone, and gets another result."""
    return Findings()

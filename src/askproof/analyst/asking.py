"""The path from a question to an outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from askproof.analyst.outcome import Outcome
from askproof.analyst.prepared import Origin
from askproof.analyst.workspace import Workspace
from askproof.catalog.saved import SavedQuestions
from askproof.spec.dialogue import Exchange
from askproof.spec.errors import Rejected
from askproof.spec.requests import QueryRequest

MAX_QUESTION_LETTERS = 2_000

OnStep = Callable[[str], None]


def question_text(question: object) -> str:
    if not isinstance(question, str) or not 0 < len(question.strip()) <= MAX_QUESTION_LETTERS:
        raise Rejected(f"A question is text of 1 to {MAX_QUESTION_LETTERS:,} characters.")
    return question.strip().encode(errors="replace").decode()


@dataclass(frozen=True)
class Asking:
    workspace: Workspace
    saved: SavedQuestions
    execute: Callable[..., Outcome]

    def ask(self, question: str, history: Sequence[Exchange], on_step: OnStep | None) -> Outcome:
        question, step = question_text(question), on_step or (lambda name: None)
        reason = "Code checked this answer. No reviewer was set."
        if (request := self.saved.find(question)) is not None:
            step("saved")
            return self.execute(request, Origin("saved", question), trust="checked", trust_reason=reason)
        step("plan")
        last = next((one.request for one in reversed(history) if one.request), None)
        previous = QueryRequest.model_validate(last) if last and last["kind"] == "query" else None
        proposal = self.workspace.steadily(
            lambda session: session.planner.propose(question, session.today, previous)
        )
        step("run")
        origin = Origin("builtin", question, proposal.assumptions)
        return self.execute(proposal.request, origin, trust="checked", trust_reason=reason)

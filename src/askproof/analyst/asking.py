"""The path from a question to an outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from askproof.analyst.answering import Answering, Prepare
from askproof.analyst.approvals import Approvals, Held
from askproof.analyst.checkpoints import Checkpoints
from askproof.analyst.delivery import Delivery
from askproof.analyst.outcome import Outcome
from askproof.analyst.turn import Turn
from askproof.analyst.workspace import Workspace
from askproof.spec.dialogue import Exchange
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.outcome import DecisionPath
from askproof.spec.proposal import Proposal
from askproof.spec.requests import QueryRequest

if TYPE_CHECKING:
    from askproof.analyst.llm.agent import Agent
    from askproof.planners.llm.dialogue import Server

MAX_QUESTION_LETTERS = 2_000

# It is told each of these as it begins: saved, clarity, plan, intent, run, answer, grounding.
OnStep = Callable[[str], None]


def question_text(question: object) -> str:
    if not isinstance(question, str) or not 0 < len(question.strip()) <= MAX_QUESTION_LETTERS:
        raise Rejected(f"A question is text of 1 to {MAX_QUESTION_LETTERS:,} characters.")
    return question.strip().encode(errors="replace").decode()


@dataclass(frozen=True)
class Asking:
    workspace: Workspace
    prepare: Prepare
    approvals: Approvals
    delivery: Delivery

    def ask(self, question: str, history: Sequence[Exchange], on_step: OnStep | None) -> Outcome:
        question, models = question_text(question), self.workspace.sources.models
        saved = self.workspace.sources.saved.find(question)
        path: DecisionPath = "saved" if saved is not None else "model" if models.planner else "builtin"
        turn = Turn(question, tuple(history), path, models.schema_only)
        answering = self._answering(turn, on_step)
        checkpoints = answering.checkpoints

        def steps() -> Outcome:
            if saved is not None:
                checkpoints.step("saved")
                answering.run(answering.review(saved))
                return answering.conclude_by_code()
            if models.planner or models.reviewer:
                self.workspace.steadily(lambda session: session.require_sources())
            checkpoints.clarity()
            if models.planner:
                return self._agent(answering).ask()
            checkpoints.step("plan")
            proposal = self._propose(turn)
            answering.run(answering.review(proposal.request), proposal.assumptions)
            return answering.conclude_by_code()

        return _with_reviews(turn, steps)

    def resume(self, held: Held) -> Outcome:
        """Carries on after an approval. The model does so only if it is named here too; else code concludes."""
        from askproof.analyst.resuming import restore

        turn, models = restore(held.continuation, self.delivery), self.workspace.sources.models
        holds_cells = not turn.schema_only
        turn.schema_only |= models.schema_only
        same_model = models.planner is not None and models.planner.name == turn.planner
        answering = self._answering(turn, None)

        def steps() -> Outcome:
            if turn.dialogue and same_model and not (holds_cells and turn.schema_only):
                return self._agent(answering).resume(turn.dialogue, held)
            answering.run_held(turn.attempts[-1], held)
            return answering.conclude_by_code()

        return _with_reviews(turn, steps)

    def _propose(self, turn: Turn) -> Proposal:
        last = next((one.request for one in reversed(turn.history) if one.request), None)
        previous = QueryRequest.model_validate(last) if last and last["kind"] == "query" else None
        return self.workspace.steadily(
            lambda session: session.planner.propose(turn.question, session.today, previous)
        )

    def _answering(self, turn: Turn, on_step: OnStep | None) -> Answering:
        checkpoints = Checkpoints(self.workspace, turn, on_step or (lambda name: None))
        return Answering(turn, checkpoints, self.prepare, self.approvals, self.delivery)

    def _agent(self, answering: Answering) -> "Agent":
        from askproof.analyst.llm.agent import Agent

        return Agent(answering, self._server)

    @cached_property
    def _server(self) -> "Server":
        from askproof.planners.llm.dialogue import Server

        models = self.workspace.sources.models
        assert models.planner is not None
        return Server(models.planner, models.model_timeout)


def _with_reviews(turn: Turn, steps: Callable[[], Outcome]) -> Outcome:
    """However a turn ends, its outcome shows the reviews that were made and what they cost."""
    try:
        outcome = steps()
    except AskproofError as error:
        outcome = Outcome.of_error(error)
    return outcome.model_copy(update={"reviews": turn.reviews, "usage": turn.usage})

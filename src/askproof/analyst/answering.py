"""What every planner's request goes through: gate, intent review, approval, engine; then grounding and trust."""

from collections.abc import Callable
from dataclasses import dataclass

from askproof.analyst.approvals import Approvals, Held
from askproof.analyst.checkpoints import Checkpoints
from askproof.analyst.delivery import Delivery
from askproof.analyst.outcome import Outcome
from askproof.analyst.prepared import Evidence, Origin, Prepared
from askproof.analyst.session import Session
from askproof.analyst.turn import Attempt, Turn
from askproof.review.rules import Findings
from askproof.review.trust import trust_of
from askproof.spec.outcome import Supporting

Prepare = Callable[[Session, object], Prepared]

# Code copies its sentence from the cells. Tracing it back through more rows would cost more than the query.
_MAX_TRACED_ROWS = 5_000


@dataclass(frozen=True)
class Answering:
    turn: Turn
    checkpoints: Checkpoints
    prepare: Prepare
    approvals: Approvals
    delivery: Delivery

    def review(self, request: object) -> Attempt:
        attempt = self.checkpoints.intent(lambda session: self.prepare(session, request))
        self.turn.attempts.append(attempt)
        return attempt

    def run(self, attempt: Attempt, assumptions: tuple[str, ...] = ()) -> Outcome:
        """If it must wait for a person, the turn is stored with it and `NeedsApproval` is raised."""
        self.checkpoints.step("run")
        origin = Origin(self.turn.path, self.turn.question, assumptions)
        ran = self.approvals.run(
            lambda session: self.prepare(session, attempt.request), origin, continuation=self.turn
        )
        return self._take(attempt, origin, *ran)

    def run_held(self, attempt: Attempt, held: Held) -> Outcome:
        return self._take(attempt, held.origin, *self.approvals.run_held(held))

    def _take(self, attempt: Attempt, origin: Origin, prepared: Prepared, evidence: Evidence) -> Outcome:
        self.checkpoints.result(attempt, prepared, evidence.result)
        attempt.outcome = self.delivery.deliver(prepared, evidence, origin)
        attempt.caveats = prepared.wording.caveats
        return attempt.outcome

    def conclude_by_code(self) -> Outcome:
        """With the sentence that code wrote for the last result."""
        attempt, outcome = self.turn.results[0]
        attempt.seen = None
        answer = outcome.answer or ""
        worth_tracing = self.checkpoints.has_reviewer or (outcome.total_rows or 0) <= _MAX_TRACED_ROWS
        return self.conclude(answer, self.checkpoints.trace(answer) if worth_tracing else None)

    def conclude(self, answer: str, traced: Findings | None, notes: tuple[str, ...] = ()) -> Outcome:
        turn = self.turn
        if traced is not None:
            self.checkpoints.grounding(answer, traced)
        trust, reason = trust_of(turn.reviews)
        if turn.path == "saved" and trust == "checked":
            reason = "This is a saved question: a person confirmed its request, and code checked it."
        last, *others = (outcome for _, outcome in turn.results)
        return last.model_copy(
            update={
                "answer": answer,
                "assumptions": [*last.assumptions, *notes],
                "figures": list(traced.figures) if traced else [],
                "supporting": [
                    Supporting(**{key: getattr(one, key) for key in Supporting.model_fields})
                    for one in others
                ],
                "trust": trust,
                "trust_reason": reason,
            }
        )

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
        return self.conclude(answer, self.checkpoints.trace(answer))

    def conclude(self, answer: str, traced: Findings, notes: tuple[str, ...] = ()) -> Outcome:
        turn = self.turn
        self.checkpoints.grounding(answer, traced)
        trust, reason = trust_of(turn.reviews)
        if turn.path == "saved" and trust == "checked":
            reason = "This is a saved question: a person confirmed its request, and code checked it."
        last, *others = (outcome for _, outcome in turn.results)
        return last.model_copy(
            update={
                "answer": answer,
                "assumptions": [*last.assumptions, *notes],
                "figures": list(traced.figures),
                "supporting": [
                    Supporting(**{key: getattr(one, key) for key in Supporting.model_fields})
                    for one in others
                ],
                "trust": trust,
                "trust_reason": reason,
            }
        )

"""What every planner's request goes through: gate, intent review, approval, engine; then grounding and trust."""

from collections.abc import Callable
from dataclasses import dataclass

from askproof.analyst.approvals import Approvals, Held
from askproof.analyst.checkpoints import Checkpoints
from askproof.analyst.delivery import Delivery
from askproof.analyst.outcome import Outcome
from askproof.analyst.prepared import Evidence, Origin, Prepared
from askproof.analyst.queries import PreparedQuery
from askproof.analyst.session import Session
from askproof.analyst.turn import Attempt, Turn
from askproof.present.sentences import linked_answer
from askproof.review.rules import Findings
from askproof.review.trust import trust_of
from askproof.spec.outcome import Supporting

Prepare = Callable[[Session, object], Prepared]

# Tracing the sentence on SQL or a computation back through more rows would cost more than the query.
_MAX_TRACED_ROWS = 5_000
_COPIED = "Code checked the query and copied the figures from its cells."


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
        evidence = self.checkpoints.evidence(attempt, prepared, evidence)
        attempt.outcome = self.delivery.deliver(prepared, evidence, origin)
        if isinstance(prepared, PreparedQuery):
            attempt.plan = prepared.plan
        return attempt.outcome

    def conclude_by_code(self) -> Outcome:
        """With the sentence that code wrote for the last result."""
        attempt, outcome = self.turn.results[0]
        attempt.seen = None
        if attempt.plan:
            previewed = len(outcome.rows) if outcome.truncated else None
            answer, figures = linked_answer(attempt.plan, outcome._result(), previewed)
            return self.conclude(answer, Findings(figures=figures), copied=True)
        answer = outcome.answer or ""
        worth_tracing = self.checkpoints.has_reviewer or (outcome.total_rows or 0) <= _MAX_TRACED_ROWS
        return self.conclude(answer, self.checkpoints.trace(answer) if worth_tracing else None)

    def conclude(
        self, answer: str, traced: Findings | None, notes: tuple[str, ...] = (), *, copied: bool = False
    ) -> Outcome:
        """The figures of a sentence are `copied` if code wrote each from its cell, and no prose was read."""
        turn = self.turn
        if traced is not None:
            self.checkpoints.grounding(answer, traced)
        trust, reason = trust_of(turn.reviews, checked=_COPIED if copied else "Code checked this answer.")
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

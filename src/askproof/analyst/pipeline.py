"""From a question to an outcome, top to bottom.

    clarity review -> plan -> gate -> intent review -> approval -> run -> result review -> answer -> grounding
    -> cross-check

`Pipeline.ask` gives the order, and each step is a method below it. A model's loop (llm/agent.py) calls the same
steps for each query that it proposes. What the reviews look for is in checkpoints.py. A new kind of request
needs no step: it gets a `Prepared` class in kinds/, and a branch in `Session._prepare_kind`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from askproof.analyst.approvals import Approvals, Held
from askproof.analyst.checkpoints import Checkpoints
from askproof.analyst.context import RequestContext
from askproof.analyst.kinds.prepared import Evidence, Origin, Prepared
from askproof.analyst.kinds.queries import PreparedQuery
from askproof.analyst.outcome import Outcome
from askproof.analyst.stored_turn import restore
from askproof.analyst.teaching.replies import leans_on_context
from askproof.analyst.turn import Attempt, Turn
from askproof.review.rules import Findings
from askproof.review.trust import trust_of
from askproof.spec.dialogue import Exchange
from askproof.spec.models import Endpoint
from askproof.spec.notes import Note, as_notes
from askproof.spec.outcome import ChartChoice, DecisionPath, Meaning, Supporting, Usage
from askproof.spec.proposal import Proposal

if TYPE_CHECKING:
    from askproof.analyst.llm.agent import Agent

# Tracing the sentence on SQL or a computation back through more rows would cost more than the query.
_MAX_TRACED_ROWS = 5_000
_EXPLORED = "The model only explored with this query, and was not named again to carry on to an answer."
_COPIED = "Code checked the query and copied the figures from its cells."


def ask(
    context: RequestContext, question: str, history: Sequence[Exchange], saved: dict[str, Any] | None
) -> Outcome:
    """`saved` is the request that a person confirmed for this question, if there is one."""
    models = context.workspace.sources.models
    path: DecisionPath = "saved" if saved is not None else "model" if models.planner else "builtin"
    turn = Turn(question, tuple(history), path, models.schema_only)
    return turn.finish(lambda: Pipeline(context, turn).ask(saved))


def resume(context: RequestContext, held: Held) -> Outcome:
    """Carries on with a question whose query a person has now approved."""
    turn = restore(held.continuation, context.delivery)
    return turn.finish(lambda: Pipeline(context, turn).resume(held))


class Pipeline:
    """The steps of one question. What they learn is kept in `turn`. A step ends it early by raising."""

    def __init__(self, context: RequestContext, turn: Turn, *, rederives: bool = False) -> None:
        self.context = context
        self.turn = turn
        self._models = context.workspace.sources.models
        self._rederives = rederives
        self._checkpoints = Checkpoints(context, turn, with_reviewer=not rederives)

    def ask(self, saved: dict[str, Any] | None) -> Outcome:
        if saved is not None:
            self.context.begin_step("saved")
            self.run(self.review_intent(saved))
            return self.answer_by_code()
        self.review_clarity()
        if self._models.planner:
            return self.cross_check(self._agent(self._models.planner).ask())
        proposal = self.plan()
        attempt = self.review_intent(proposal.request)
        self.run(attempt, proposal.assumptions)
        told = {
            "reading": [Meaning(words=words, meaning=meaning) for words, meaning in proposal.reading],
            "chart_choice": proposal.chart and ChartChoice.model_validate({"kind": proposal.chart}),
        }
        return self.cross_check(self.answer_by_code()).model_copy(update=told)

    def resume(self, held: Held) -> Outcome:
        """The model carries on only if it is named here too, and may see what it saw. Otherwise code answers."""
        turn, models = self.turn, self._models
        now_hides_cells = models.schema_only and not turn.schema_only
        turn.schema_only |= models.schema_only
        if turn.dialogue and models.planner and models.planner.name == turn.planner and not now_hides_cells:
            return self.cross_check(self._agent(models.planner).resume(turn.dialogue, held))
        attempt = turn.attempts[-1]
        self.run_approved(attempt, held)
        if attempt.exploring:
            attempt.exploring, attempt.reviews = False, [Findings((), (_EXPLORED,)).review("intent")]
        return self.cross_check(self.answer_by_code())

    def review_clarity(self) -> None:
        """Asks back if the reviewer finds the question vague. With no source, no model is called at all."""
        if self._models.planner or self._models.reviewer:
            self.context.retry_on_change(lambda session: session.require_sources())
        self._checkpoints.clarity()

    def plan(self) -> Proposal:
        """The built-in planner's request. A follow-up builds on answers, unless a new question stands open."""
        self.context.begin_step("plan")
        history = [one for one in self.turn.history if one.request or not leans_on_context(one.question)]
        earlier = [one.question for one in history if one.request and history[-1].request]
        return self.context.retry_on_change(
            lambda session: session.planner.propose(self.turn.question, session.today, earlier)
        )

    def review_intent(self, request: object, interpretation: str = "", contest: str = "") -> Attempt:
        """Takes a request through the gate, and reviews whether it is what was asked."""
        return self._checkpoints.intent(request, interpretation, contest)

    def admit_exploration(self, request: object) -> Attempt:
        """Takes a model's look at the data through the gate, with no review."""
        prepared = self.context.retry_on_change(lambda session: self.context.prepare(session, request))
        self.turn.attempts.append(attempt := Attempt(prepared.request, {}, [], exploring=True))
        return attempt

    def run(self, attempt: Attempt, assumptions: tuple[str, ...] = ()) -> Outcome:
        """If it must wait for a person, the turn is stored with it and `NeedsApproval` is raised."""
        self.context.begin_step("run")
        origin = Origin(self.turn.path, self.turn.question, assumptions)
        ran = Approvals(self.context, may_wait=not self._rederives).run(
            attempt.request, origin, continuation=self.turn
        )
        return self._review_result(attempt, origin, *ran)

    def run_approved(self, attempt: Attempt, held: Held) -> Outcome:
        return self._review_result(attempt, held.origin, *Approvals(self.context).run_held(held))

    def _review_result(
        self, attempt: Attempt, origin: Origin, prepared: Prepared, evidence: Evidence
    ) -> Outcome:
        """Adds what the rules find in the rows, and stores the receipt."""
        if not attempt.exploring:
            evidence = self._checkpoints.evidence(attempt, prepared, evidence)
        attempt.outcome = self.context.delivery.deliver(prepared, evidence, origin)
        attempt.notes = attempt.outcome.notes
        if isinstance(prepared, PreparedQuery):
            attempt.fractions = tuple(one.name for one in prepared.plan.shown if one.is_fraction)
        return attempt.outcome

    def answer_by_code(self) -> Outcome:
        """Answers with the sentence that code wrote for the main result."""
        attempt, outcome = self.turn.results[0]
        attempt.seen = None
        answer = outcome.answer or ""
        if outcome.supporting or attempt.request["kind"] == "query":
            # Code wrote these sentences, and linked their figures as it did.
            return self.conclude(answer, Findings(figures=tuple(outcome.figures)), copied=True)
        worth_tracing = self._checkpoints.has_reviewer or (outcome.total_rows or 0) <= _MAX_TRACED_ROWS
        return self.conclude(answer, self.turn.trace(answer) if worth_tracing else None)

    def conclude(
        self, answer: str, traced: Findings | None, notes: tuple[Note, ...] = (), *, copied: bool = False
    ) -> Outcome:
        """Reviews the grounding of an answer and sets its trust. `copied` figures were written by code from cells."""
        turn = self.turn
        if traced is not None:
            self._checkpoints.grounding(answer, traced)
        trust, reason = trust_of(turn.reviews, checked=_COPIED if copied else "Code checked this answer.")
        if turn.path == "saved" and trust == "checked":
            reason = "This is a saved question: a person confirmed its request, and code checked it."
        main, *others = turn.tables
        supporting = [
            one.part or Supporting.of(one.outcome.with_notes(*one.attempt.stated)) for one in others
        ]
        notes += as_notes("choice", traced.choices if traced else ())
        return main.outcome.with_notes(*main.attempt.stated, *turn.contests, *notes).model_copy(
            update={
                "answer": answer,
                "figures": list(traced.figures) if traced else [],
                "supporting": supporting,
                "trust": trust,
                "trust_reason": reason,
            }
        )

    def cross_check(self, first: Outcome) -> Outcome:
        """If it was asked for, derives the result again in a fresh turn, and sets the trust by the two."""
        turn, checker = self.turn, self._models.checker
        if checker is None or not turn.results or turn.path == "saved":
            return first
        from askproof.analyst.llm.cross_check import cross_check

        self.context.begin_step("cross_check")
        fresh = Turn(turn.question, turn.history, "model", turn.schema_only)
        second = Pipeline(replace(self.context, on_step=None), fresh, rederives=True)
        outcome = cross_check(turn, first, checker.name, second._agent(checker).derive)
        turn.count(fresh.usage or Usage())
        trust, reason = trust_of(turn.reviews, checked="Code checked this answer.")
        return outcome.model_copy(update={"trust": trust, "trust_reason": reason})

    def _agent(self, model: Endpoint) -> "Agent":
        from askproof.analyst.llm.agent import Agent

        return Agent(self, self._checkpoints.briefing, self._models.server(model))

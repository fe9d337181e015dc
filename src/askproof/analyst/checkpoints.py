"""The three checkpoints of one question: what the rules find at each, and what the reviewer thinks."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from askproof.analyst.context import RequestContext
from askproof.analyst.kinds.prepared import Evidence, Prepared
from askproof.analyst.session import Session
from askproof.analyst.turn import Attempt, Turn
from askproof.review import rules
from askproof.review.rules import Findings
from askproof.spec.computation import ComputationPlan
from askproof.spec.errors import NeedsClarification
from askproof.spec.notes import Note, as_notes, caveats
from askproof.spec.outcome import Checkpoint, Review
from askproof.spec.plans import QueryPlan
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result

if TYPE_CHECKING:
    from askproof.analyst.llm.briefing import Briefing


@dataclass
class Checkpoints:
    """A saved question was confirmed by a person, so its meaning is not reviewed again.

    The built-in planner declines unless it has placed every word, so no rule reads its question a second time.
    """

    context: RequestContext
    turn: Turn
    # A cross-check's derivation is held to the rules only.
    with_reviewer: bool = True

    @cached_property
    def briefing(self) -> "Briefing":
        from askproof.analyst.llm.briefing import Briefing

        return Briefing(self.context, self.turn)

    @property
    def has_reviewer(self) -> bool:
        is_named = self.context.workspace.sources.models.reviewer is not None
        return is_named and self.with_reviewer and self.turn.path != "saved"

    def clarity(self) -> None:
        """Raises `NeedsClarification`, unless the question is itself an option that was just offered."""
        if not self.has_reviewer:
            return
        turn = self.turn
        turn.clarity = [review := self._judge("clarity")]
        if review.verdict == "flagged" and not (
            turn.history and turn.question in turn.history[-1].candidates
        ):
            from askproof.analyst.llm.clarify import options

            question = f"{review.findings[0]} Do you mean one of these? If not, please say more."
            raise NeedsClarification(question, options(self.context, turn, review.findings))

    def intent(self, request: object, interpretation: str = "", contest: str = "") -> Attempt:
        """Takes a request through the gate, reviews it, and adds it to the turn's attempts."""

        def checked(session: Session) -> tuple[Prepared, Findings | None]:
            prepared = self.context.prepare(session, request)
            return prepared, self._before_running(session, prepared)

        prepared, found = self.context.retry_on_change(checked)
        attempt = Attempt(prepared.request, {}, [] if found is None else [found.review("intent")])
        attempt.choices = found.choices if found else ()
        attempt.interpretation, attempt.contest = interpretation, contest
        if self.has_reviewer:
            attempt.shown = self.briefing.query(prepared, attempt)
            attempt.reviews.append(self._judge("intent", query=attempt.shown))
        self.turn.attempts.append(attempt)
        return attempt

    def evidence(self, attempt: Attempt, prepared: Prepared, evidence: Evidence) -> Evidence:
        """Reviews the result. What the rules remark on it is said in the answer, whoever writes that."""
        result, attempt.scales, attempt.part_scales = evidence.result, evidence.scales, evidence.part_scales
        notes = self.result(attempt, prepared, result)
        attempt.caveats = caveats([*prepared.wording.notes, *result.notes, *notes])
        return evidence._replace(result=replace(result, notes=(*result.notes, *notes))) if notes else evidence

    def result(self, attempt: Attempt, prepared: Prepared, result: Result) -> tuple[Note, ...]:
        """Adds what only the result shows to the rules' review of intent, and gives their notes."""
        turn, plan = self.turn, getattr(prepared, "plan", None)
        if turn.path != "model" or not isinstance(plan, QueryPlan | SqlPlan):
            return as_notes("choice", attempt.choices)

        def check(session: Session) -> Findings:
            found = Findings()
            if isinstance(plan, SqlPlan):
                found = rules.result_findings(turn.question, plan, result, session.catalog, session.probe)
            if not turn.history and not turn.results:
                from askproof.analyst.second_opinion import second_opinion

                found += second_opinion(session, turn.question, plan, result)
            return found

        before, found = attempt.reviews[0], self.context.retry_on_change(check)
        if turn.may_revise:
            # A suggested fact proves no fault. Once the model has had its revision, it is only a caution.
            notes = (*prepared.wording.notes, *result.notes)
            found += Findings(tuple(one.text for one in notes if one.kind == "suggested_fact"))
        known = Findings(before.findings) if before.verdict == "flagged" else Findings((), before.findings)
        attempt.reviews[0] = (known + found).review("intent")
        attempt.choices = tuple(dict.fromkeys(attempt.choices + found.choices))
        return *as_notes("caution", found.notes), *as_notes("choice", attempt.choices)

    def grounding(self, answer: str, traced: Findings) -> None:
        self.turn.grounding.append(traced.review("grounding"))
        if self.has_reviewer:
            results = [] if self.turn.schema_only else self.briefing.results(traced.figures)
            self.turn.grounding.append(self._judge("grounding", answer=answer, results=results))

    def _before_running(self, session: Session, prepared: Prepared) -> Findings | None:
        """None where no rule applies."""
        turn, plan = self.turn, getattr(prepared, "plan", None)
        if turn.path == "saved":
            if isinstance(plan, SqlPlan):
                return rules.inflation_findings(rules.inflations(plan, session.catalog, session.probe))
            return None
        if turn.path == "builtin" or prepared.request["kind"] == "analysis":
            return rules.plan_findings(plan) if isinstance(plan, QueryPlan) else None
        from askproof.review.invented import invented_figures

        results = [one.outcome.rows for one in turn.attempts if one.outcome and not one.withdrawn]
        found = Findings(invented_figures(plan, [turn.question, *turn.earlier], results))
        assert isinstance(plan, QueryPlan | SqlPlan | ComputationPlan)
        return found + rules.intent_findings(
            turn.question, plan, session.catalog, session.sample_probe, session.today, turn.earlier
        )

    def _judge(self, checkpoint: Checkpoint, **more: Any) -> Review:
        from askproof.review.reviewer import Reviewer

        self.context.begin_step(checkpoint)
        turn, models = self.turn, self.context.workspace.sources.models
        assert models.reviewer is not None
        reviewer = Reviewer(
            models.reviewer, replace(models, schema_only=turn.schema_only), turn.review_seconds
        )
        review = reviewer.judge(checkpoint, self.briefing.state(**more))
        turn.review_seconds = reviewer.seconds_spent
        turn.count(reviewer.usage)
        return review

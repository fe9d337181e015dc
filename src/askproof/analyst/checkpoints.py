"""The three checkpoints of one question: what the rules find at each, and what the reviewer thinks."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from askproof.analyst.prepared import Prepared
from askproof.analyst.session import Session
from askproof.analyst.turn import Attempt, Turn
from askproof.analyst.workspace import Workspace
from askproof.review import rules
from askproof.review.rules import Findings
from askproof.spec.errors import NeedsClarification
from askproof.spec.outcome import Checkpoint, Review
from askproof.spec.plans import QueryPlan
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result

if TYPE_CHECKING:
    from askproof.analyst.briefing import Briefing


@dataclass
class Checkpoints:
    """A saved question was confirmed by a person, so its meaning is not reviewed again."""

    workspace: Workspace
    turn: Turn
    step: Callable[[str], None]

    @cached_property
    def briefing(self) -> "Briefing":
        from askproof.analyst.briefing import Briefing

        return Briefing(self.workspace, self.turn)

    @property
    def has_reviewer(self) -> bool:
        return self.workspace.sources.models.reviewer is not None and self.turn.path != "saved"

    def clarity(self) -> None:
        """Raises `NeedsClarification`, unless the question is itself an option that was just offered."""
        if not self.has_reviewer:
            return
        turn = self.turn
        turn.clarity = [review := self._judge("clarity")]
        if review.verdict == "flagged" and not (
            turn.history and turn.question in turn.history[-1].candidates
        ):
            question = f"{review.findings[0]} Do you mean one of these? If not, please say more."
            raise NeedsClarification(question, self.options(review.findings))

    def options(self, findings: tuple[str, ...] = ()) -> list[str]:
        from askproof.analyst.clarifying import options

        offline, question = self.turn.path != "model", self.turn.question
        return self.workspace.steadily(lambda session: options(session, question, findings, offline=offline))

    def intent(self, prepare: Callable[[Session], Prepared]) -> Attempt:
        def checked(session: Session) -> tuple[Prepared, Findings | None]:
            prepared = prepare(session)
            return prepared, self._before_running(session, prepared)

        prepared, found = self.workspace.steadily(checked)
        attempt = Attempt(prepared.request, {}, [] if found is None else [found.review("intent")])
        if self.has_reviewer:
            attempt.shown = self.briefing.query(prepared)
            attempt.reviews.append(self._judge("intent", query=attempt.shown))
        return attempt

    def result(self, attempt: Attempt, prepared: Prepared, result: Result) -> None:
        """Adds what only the result shows to the rules' review of intent."""
        turn, plan = self.turn, getattr(prepared, "plan", None)
        if turn.path == "saved" or not isinstance(plan, QueryPlan | SqlPlan):
            return

        def check(session: Session) -> Findings:
            found = rules.result_findings(turn.question, plan, result, session.catalog, session.probe)
            if turn.path == "model" and not turn.history and not turn.results:
                from askproof.analyst.checking import second_opinion

                found += second_opinion(session, turn.question, result)
            return found

        before = attempt.reviews[0]
        known = Findings(before.findings) if before.verdict == "flagged" else Findings((), before.findings)
        attempt.reviews[0] = (known + self.workspace.steadily(check)).review("intent")

    def trace(self, answer: str) -> Findings:
        """The rules' check of prose against every result of the turn."""
        turn = self.turn
        results = [outcome._result() for _, outcome in turn.results]
        stated = [line for one, outcome in turn.results for line in (*outcome.assumptions, *one.caveats)]
        return rules.ground(answer, turn.question, results, [one.seen for one, _ in turn.results], stated)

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
                return rules.inflation_findings(plan, session.catalog, session.probe)
            return None
        found = None
        if isinstance(plan, QueryPlan | SqlPlan):
            found = rules.intent_findings(
                turn.question, plan, session.catalog, session.probe, session.today, turn.earlier
            )
        if turn.path == "model":
            from askproof.review.invented import invented_figures

            results = [outcome.rows for _, outcome in turn.results]
            found = Findings(invented_figures(plan, [turn.question, *turn.earlier], results)) + (
                found or Findings()
            )
        return found

    def _judge(self, checkpoint: Checkpoint, **more: Any) -> Review:
        from askproof.review.reviewer import Reviewer

        self.step(checkpoint)
        turn, models = self.turn, self.workspace.sources.models
        assert models.reviewer is not None
        reviewer = Reviewer(
            models.reviewer, replace(models, schema_only=turn.schema_only), turn.review_seconds
        )
        review = reviewer.judge(checkpoint, self.briefing.state(**more))
        turn.review_seconds = reviewer.seconds_spent
        turn.count(reviewer.usage)
        return review

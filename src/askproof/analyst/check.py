"""Reviews work that another system did, and gives the built-in planner's second opinion."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from askproof.analyst.answering import Prepare
from askproof.analyst.approvals import Approvals, reason_to_wait
from askproof.analyst.asking import question_text
from askproof.analyst.checkpoints import Checkpoints
from askproof.analyst.delivery import Delivery, columns_of
from askproof.analyst.outcome import Outcome
from askproof.analyst.prepared import Origin, Prepared
from askproof.analyst.session import Session
from askproof.analyst.turn import Attempt, Turn
from askproof.analyst.workspace import Workspace
from askproof.review import rules
from askproof.review.rules import Findings
from askproof.review.rules.agreement import disagree, is_plain, is_rival
from askproof.review.trust import CHECKPOINTS, trust_of
from askproof.spec.display import TIE_NOTE, show
from askproof.spec.errors import AskproofError, NeedsClarification, Rejected
from askproof.spec.outcome import Review
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.spec.requests import QueryRequest
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result

if TYPE_CHECKING:
    from askproof.analyst.sql import PreparedSql

MAX_ANSWER_LETTERS = 20_000
_QUOTED_ROWS = 3


def second_opinion(session: Session, question: str, theirs: QueryPlan | SqlPlan, result: Result) -> Findings:
    """Objects if the built-in planner is sure of a question that stands alone, and gets another result."""
    try:
        proposal = session.planner_with(session.glance).propose(question, session.today)
        if not isinstance(proposal.request, QueryRequest):
            return Findings()
        plan = session.gate.plan(proposal.request, "ask")
        if not is_plain(plan, proposal.assumptions) or not is_rival(
            question, plan, theirs, session.catalog, session.glance
        ):
            return Findings()
        limit = proposal.request.limit or MAX_STORED_VALUES
        ours = session.probe.query(proposal.request.model_copy(update={"limit": limit}))
    except (AskproofError, RecursionError):
        return Findings()
    tied = TIE_NOTE.format(limit=limit) in ours.notes
    if tied or len(ours.rows) >= MAX_STORED_VALUES or not disagree(ours, result):
        return Findings()
    rows = "; ".join(", ".join(show(cell)[:60] for cell in row[:4]) for row in ours.rows[:_QUOTED_ROWS])
    more = f" … ({len(ours.rows):,} rows)" if len(ours.rows) > _QUOTED_ROWS else ""
    reading = plan.wording.reading
    return Findings(
        (f"The built-in planner reads the question as {reading}, and gets another result: {rows}{more}.",)
    )


@dataclass(frozen=True)
class Checking:
    """SQL whose rows `run` would not give is still judged, but its rows go to neither caller nor reviewer."""

    workspace: Workspace
    prepare: Prepare
    approvals: Approvals
    delivery: Delivery

    def check(self, question: str, sql: str | None, answer: str | None) -> Outcome:
        question, answer = question_text(question), _answer_text(answer)
        if sql is None and answer is None:
            raise Rejected("Give the SQL to check, the answer, or both.")
        schema_only = self.workspace.sources.models.schema_only
        turn = Turn(question, (), "builtin" if sql is None else "model", schema_only)
        try:
            outcome = self._judge(Checkpoints(self.workspace, turn, lambda step: None), sql, answer)
        except AskproofError as error:
            outcome = Outcome.of_error(error)
        return outcome.model_copy(update={"reviews": turn.reviews, "usage": turn.usage})

    def _judge(self, checkpoints: Checkpoints, sql: str | None, answer: str | None) -> Outcome:
        turn = checkpoints.turn
        request, origin = self._request(turn.question, sql)
        attempt = checkpoints.intent(lambda session: self.prepare(session, request))
        turn.attempts.append(attempt)
        # The work is done already, so a vague question is a finding, and nobody is asked back.
        with suppress(NeedsClarification):
            checkpoints.clarity()
        outcome = self._run(checkpoints, attempt, origin, answer)
        if isinstance(outcome, str):
            outcome = self._look(checkpoints, attempt, answer, outcome)
        trust, reason = trust_of(
            turn.reviews,
            CHECKPOINTS if answer else ("clarity", "intent"),
            checked=f"Code checked this {'answer' if answer else 'query'}.",
        )
        return outcome.model_copy(
            update={"answer": answer or outcome.answer, "trust": trust, "trust_reason": reason}
        )

    def _request(self, question: str, sql: str | None) -> tuple[object, Origin]:
        """An answer alone is held against the built-in planner's result."""
        if sql is not None:
            return {"kind": "sql", "version": "1", "sql": sql}, Origin("exact_spec", question)
        proposal = self.workspace.steadily(lambda session: session.planner.propose(question, session.today))
        return proposal.request, Origin("builtin", question, proposal.assumptions)

    def _run(
        self, checkpoints: Checkpoints, attempt: Attempt, origin: Origin, answer: str | None
    ) -> Outcome | str:
        """Runs it as any request is run, or says why its rows cannot be given."""

        def prepare(session: Session) -> Prepared:
            return self.prepare(session, attempt.request)

        if self.approvals.approver is None:
            waits = self.workspace.steadily(lambda session: _small_scan(session, prepare(session), origin))
            if waits:
                return f"{waits} That needs approval: pass --yes, or `approve=` to `connect`."
        try:
            prepared, evidence = self.approvals.run(prepare, origin)
        except Rejected as error:
            if error.code != "too_many_rows":
                raise
            return f"SQL may return at most {self.workspace.policy.max_rows:,} rows."
        evidence = checkpoints.evidence(attempt, prepared, evidence)
        attempt.outcome = self.delivery.deliver(prepared, evidence, origin)
        if answer is None:
            return attempt.outcome
        traced = checkpoints.trace(answer)
        checkpoints.grounding(answer, traced)
        return attempt.outcome.model_copy(update={"figures": list(traced.figures)})

    def _look(self, checkpoints: Checkpoints, attempt: Attempt, answer: str | None, why: str) -> Outcome:
        """Runs it as a probe, for the rules' eyes only."""
        turn = checkpoints.turn
        prepared, result = self.workspace.steadily(
            lambda session: _probe(self.prepare(session, attempt.request))
        )
        withheld = f"The rows are not shown. {why}"
        outcome = Outcome(
            status="ok",
            truncated=result is None or bool(result.rows),
            answer=withheld,
            assumptions=[withheld, *prepared.wording.assumptions],
            request=prepared.request,
            sql=prepared.preview_sql(),
            plan_hash=prepared.plan_hash,
        )
        if result is None:
            if answer:
                skipped = f"Could not check the answer: the result has more than {MAX_STORED_VALUES:,} rows."
                turn.grounding.append(Findings((), (skipped,)).review("grounding"))
            return outcome
        outcome.assumptions.extend(checkpoints.result(attempt, prepared, result))
        traced = Findings()
        if answer:
            traced = _without_cells(
                rules.ground(answer, turn.question, [result], stated=outcome.assumptions[1:])
            )
            turn.grounding.append(traced.review("grounding"))
            if reviewer := self.workspace.sources.models.reviewer:
                turn.grounding.append(
                    Review(
                        checkpoint="grounding", by=reviewer.name, verdict="no_opinion", findings=(withheld,)
                    )
                )
        seen = {
            "columns": columns_of(result),
            "total_rows": len(result.rows),
            "figures": list(traced.figures),
        }
        return outcome.model_copy(update=seen)


def _answer_text(answer: object) -> str | None:
    if answer is None:
        return None
    if not isinstance(answer, str) or not answer.strip() or len(answer) > MAX_ANSWER_LETTERS:
        raise Rejected(f"An answer is text of 1 to {MAX_ANSWER_LETTERS:,} characters.")
    return answer.encode(errors="replace").decode()


def _small_scan(session: Session, prepared: Prepared, origin: Origin) -> str | None:
    """Why SQL would wait for a person, if it may be probed meanwhile. A scan of a large table may not."""
    waits = reason_to_wait(session, prepared, origin)
    for source in cast("PreparedSql", prepared).plan.unfiltered if waits else ():
        counted = session.probe.query(QueryRequest(source_name=source, aggregation="count"))
        if counted.rows[0][0] >= session.policy.large_table_rows:
            return None
    return waits


def _probe(prepared: Prepared) -> tuple[Prepared, Result | None]:
    try:
        return prepared, cast("PreparedSql", prepared).probe()
    except Rejected as error:
        if error.code != "too_many_rows":
            raise
        return prepared, None


def _without_cells(traced: Findings) -> Findings:
    """The findings of grounding quote the rows. These quote only the answer."""
    if not traced.problems:
        return traced
    loose = [f"'{one.text.strip()}'" for one in traced.figures if one.derivation is None]
    what = ", ".join(dict.fromkeys(loose)) or "a name, a period or a comparison"
    return replace(traced, problems=(f"The result does not bear out {what} in the answer.",))

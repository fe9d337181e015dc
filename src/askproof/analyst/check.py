"""Reviews work that another system did."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from askproof.analyst.approvals import Approvals, reason_to_wait
from askproof.analyst.checkpoints import Checkpoints
from askproof.analyst.context import RequestContext
from askproof.analyst.delivery import columns_of
from askproof.analyst.kinds.prepared import Origin, Prepared
from askproof.analyst.outcome import Outcome
from askproof.analyst.session import Session
from askproof.analyst.turn import Attempt, Turn, question_text
from askproof.review import rules
from askproof.review.rules import Findings
from askproof.review.trust import CHECKPOINTS, trust_of
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.notes import Note, as_notes
from askproof.spec.outcome import Review
from askproof.spec.requests import QueryRequest
from askproof.spec.values import Result

if TYPE_CHECKING:
    from askproof.analyst.kinds.sql import PreparedSql

MAX_ANSWER_LETTERS = 20_000


def check(context: RequestContext, question: str, sql: str | None, answer: str | None) -> Outcome:
    question, answer = question_text(question), _answer_text(answer)
    if sql is None and answer is None:
        raise Rejected("Give the SQL to check, the answer, or both.")
    turn = Turn(
        question, (), "builtin" if sql is None else "model", context.workspace.sources.models.schema_only
    )
    return turn.finish(lambda: _Check(context, Checkpoints(context, turn)).judge(sql, answer))


@dataclass(frozen=True)
class _Check:
    """SQL whose rows `run` would not give is still judged, but its rows go to neither caller nor reviewer."""

    context: RequestContext
    checkpoints: Checkpoints

    def judge(self, sql: str | None, answer: str | None) -> Outcome:
        turn = self.checkpoints.turn
        request, origin = self._request(turn.question, sql)
        attempt = self.checkpoints.intent(request)
        # The work is done already, so a vague question is a finding, and nobody is asked back.
        with suppress(NeedsClarification):
            self.checkpoints.clarity()
        outcome = self._run(attempt, origin, answer)
        if isinstance(outcome, str):
            outcome = self._run_withheld(attempt, answer, outcome)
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
        proposal = self.context.retry_on_change(
            lambda session: session.planner.propose(question, session.today)
        )
        return proposal.request, Origin("builtin", question, proposal.assumptions)

    def _run(self, attempt: Attempt, origin: Origin, answer: str | None) -> Outcome | str:
        """Runs it as any request is run, or says why its rows cannot be given."""
        context, checkpoints = self.context, self.checkpoints
        if context.approver is None:
            waits = context.retry_on_change(
                lambda session: _small_scan(session, context.prepare(session, attempt.request), origin)
            )
            if waits:
                return f"{waits} That needs approval: pass --yes, or `approve=` to `connect`."
        try:
            prepared, evidence = Approvals(context).run(attempt.request, origin)
        except Rejected as error:
            if error.code != "too_many_rows":
                raise
            return f"SQL may return at most {self.context.workspace.policy.max_rows:,} rows."
        evidence = checkpoints.evidence(attempt, prepared, evidence)
        attempt.outcome = context.delivery.deliver(prepared, evidence, origin)
        if answer is None:
            return attempt.outcome
        traced = checkpoints.turn.trace(answer)
        checkpoints.grounding(answer, traced)
        outcome = attempt.outcome.with_notes(*as_notes("choice", traced.choices))
        return outcome.model_copy(update={"figures": list(traced.figures)})

    def _run_withheld(self, attempt: Attempt, answer: str | None, why: str) -> Outcome:
        """Runs it as a probe, for the rules' eyes only."""
        turn = self.checkpoints.turn
        prepared, result, scales = self.context.retry_on_change(
            lambda session: _probe(self.context.prepare(session, attempt.request))
        )
        withheld = f"The rows are not shown. {why}"
        outcome = Outcome(
            status="ok",
            truncated=True,
            answer=withheld,
            request=prepared.request,
            sql=prepared.preview_sql(),
            plan_hash=prepared.plan_hash,
        ).with_notes(Note("withheld", withheld), *prepared.wording.notes)
        if result is None:
            if answer:
                skipped = "Could not check the answer: the result is too large."
                turn.grounding.append(Findings((), (skipped,)).review("grounding"))
            return outcome
        outcome = outcome.with_notes(*self.checkpoints.result(attempt, prepared, result))
        traced = Findings()
        if answer:
            stated = [note for note in outcome.notes if note.kind != "withheld"]
            found = rules.ground(
                answer, turn.question, [result], stated=stated, requests=[prepared.request], scales=[scales]
            )
            traced = _without_cells(found)
            outcome = outcome.with_notes(*as_notes("choice", found.choices))
            turn.grounding.append(traced.review("grounding"))
            if reviewer := self.context.workspace.sources.models.reviewer:
                turn.grounding.append(
                    Review(
                        checkpoint="grounding", by=reviewer.name, verdict="no_opinion", findings=(withheld,)
                    )
                )
        return outcome.model_copy(update={"columns": columns_of(result), "figures": list(traced.figures)})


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


def _probe(prepared: Prepared) -> tuple[Prepared, Result | None, tuple[str, ...]]:
    sql = cast("PreparedSql", prepared)
    try:
        result = sql.probe()
    except Rejected as error:
        if error.code != "too_many_rows":
            raise
        return prepared, None, ()
    return prepared, result, sql.scales(result)


def _without_cells(traced: Findings) -> Findings:
    """The findings of grounding quote the rows, and its figures number them. These tell only of the answer."""
    traced = replace(traced, figures=tuple(one.model_copy(update={"cells": ()}) for one in traced.figures))
    if not traced.problems:
        return traced
    loose = [f"'{one.text.strip()}'" for one in traced.figures if one.derivation is None]
    what = ", ".join(dict.fromkeys(loose)) or "a name, a period or a comparison"
    return replace(traced, problems=(f"The result does not bear out {what} in the answer.",))

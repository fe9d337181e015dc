"""A question under a model planner. The model proposes each call; this code carries it out, or does not."""

from collections.abc import Callable
from typing import Any, Protocol

from askproof.analyst.approvals import Held
from askproof.analyst.context import RequestContext
from askproof.analyst.llm.briefing import Briefing, as_text
from askproof.analyst.llm.clarify import options
from askproof.analyst.outcome import Outcome
from askproof.analyst.turn import Attempt, Turn
from askproof.gate.parse import parse_request, request_text
from askproof.planners.llm.dialogue import Dialogue, ToolCall
from askproof.planners.llm.prompts import Prompt
from askproof.review.rules import Findings
from askproof.spec.errors import AskproofError, ModelError, NeedsClarification, Rejected
from askproof.spec.notes import Note
from askproof.spec.outcome import Usage

_MAX_OPTIONS = 6
_MAX_ASKED_LETTERS = 1_000
# What no other query from the model can put right.
_ENDS_THE_TURN = ("needs_approval", "approval_", "approver_failed", "closed", "store_error", "missing_extra")


class _Malformed(Rejected):
    """A call that is wrong in its form, before any data is read."""


class Steps(Protocol):
    """The steps of the pipeline that the model's loop calls."""

    context: RequestContext
    turn: Turn

    def review_intent(self, request: object) -> Attempt: ...

    def run(self, attempt: Attempt) -> Outcome: ...

    def run_approved(self, attempt: Attempt, held: Held) -> Outcome: ...

    def answer_by_code(self) -> Outcome: ...

    def conclude(self, answer: str, traced: Findings, notes: tuple[Note, ...]) -> Outcome: ...


class Agent:
    _dialogue: Dialogue

    def __init__(self, steps: Steps, briefing: Briefing) -> None:
        self._steps = steps
        self._briefing = briefing
        self._context = steps.context
        self._turn = steps.turn
        self._policy = steps.context.workspace.policy
        self._server = steps.context.workspace.model_server
        self._name = self._server.endpoint.name
        # Why the model's latest query did not run.
        self._failure: AskproofError | None = None

    def ask(self) -> Outcome:
        turn = self._turn
        turn.planner, turn.may_revise = self._name, True
        prompt = Prompt(self._briefing.instructions(), self._policy.allow_sql, turn.schema_only)
        self._dialogue = Dialogue.start(self._server, prompt, self._briefing.conversation(), turn.question)
        return self._answer()

    def resume(self, dialogue: str, held: Held) -> Outcome:
        self._dialogue = Dialogue.restore(self._server, dialogue)
        attempt = self._turn.attempts[-1]
        self._dialogue.give(as_text(self._run(attempt, lambda: self._steps.run_approved(attempt, held))))
        return self._answer()

    def _answer(self) -> Outcome:
        turn, text = self._turn, self._converse()
        if not (turn.attempts or self._failure or self._asks_back(text)):
            text = self._insist(text)
        if not turn.results:
            return self._without_result(text)
        if turn.schema_only:
            return self._steps.answer_by_code()
        if not text:
            raise ModelError(f"{self._name} ran a query, but wrote no answer.", retryable=True)
        traced = self._turn.trace(text)
        if traced.problems and turn.may_revise:
            text, traced = self._rewritten(text, traced)
        return self._steps.conclude(self._with_caveats(text), traced, self._notes())

    def _converse(self) -> str:
        """Carries out the model's calls until it writes text."""
        dialogue, turn = self._dialogue, self._turn
        while True:
            self._context.begin_step("answer" if turn.results else "plan")
            try:
                said = dialogue.next(has_result=bool(turn.results))
            except ModelError as error:
                if self._failure and error.code.endswith("_limit"):
                    error.message += f" Its last query failed: {self._failure.message}"
                raise
            finally:
                turn.count(dialogue.usage)
                dialogue.usage = Usage()
            if isinstance(said, str):
                return said
            if said.tool == "ask_user" and said.arguments and (asked := _text(said.arguments, "question")):
                raise self._asking_back(asked, said.arguments.get("options"))
            dialogue.give(self._carry_out(said))

    def _carry_out(self, call: ToolCall) -> str:
        try:
            if call.arguments is None:
                raise _Malformed("The arguments must be one JSON object.")
            if call.tool == "inspect_schema":
                words = " ".join(map(str, filter(None, call.arguments.values())))
                return self._briefing.schema(words or self._turn.question)
            return as_text(self._use(call.tool, call.arguments))
        except AskproofError as error:
            if error.code.startswith(_ENDS_THE_TURN):
                raise
            if not call.tool.startswith("find_"):
                self._failure = error
            # Only an engine can quote a cell in `invalid_sql`, and its errors are caught in `_run`.
            read_no_cell = isinstance(error, _Malformed) or error.code == "invalid_sql"
            return as_text(self._briefing.error(error, read_no_cell=read_no_cell))

    def _use(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        if tool == "run_sql":
            return self._query({"kind": "sql", "sql": arguments.get("sql", arguments.get("query"))})
        if tool == "run_query":
            return self._query(arguments.get("request", arguments))
        from askproof.analyst.llm.lookups import find_functions, find_values

        source, column, search = (_text(arguments, key) for key in ("source", "field", "search"))
        if tool == "find_functions":
            return find_functions(self._policy, search)
        if tool == "find_values" and not self._turn.schema_only:
            return self._context.retry_on_change(lambda session: find_values(session, source, column, search))
        raise _Malformed(
            f"There is no tool '{tool[:80]}' with these arguments.", code="unsupported_operation"
        )

    def _query(self, request: object) -> dict[str, Any]:
        turn = self._turn
        if any(attempt.flagged for attempt, _ in turn.results):
            return {"error": "no_more_queries", "message": "No further query will run. Answer now."}
        try:
            parse_request(request_text(request))
        except Rejected as error:
            raise _Malformed(error.message, code=error.code, nearest_matches=error.nearest_matches) from None
        attempt = self._steps.review_intent(request)
        self._failure = None
        if attempt.flagged and turn.may_revise:
            return self._withdraw(attempt)
        self._keep_objection(attempt)
        turn.dialogue = self._dialogue.stored()
        return self._run(attempt, lambda: self._steps.run(attempt))

    def _run(self, attempt: Attempt, run: Callable[[], Outcome]) -> dict[str, Any]:
        try:
            outcome = run()
        except AskproofError as error:
            if error.code.startswith(_ENDS_THE_TURN):
                raise
            attempt.withdrawn, self._failure = True, error
            return self._briefing.error(error, read_no_cell=False)
        if attempt.flagged and self._turn.may_revise:
            return self._withdraw(attempt)
        view = self._briefing.result(outcome)
        if "rows" in view and len(view["rows"]) != outcome.total_rows:
            attempt.seen = len(view["rows"])
        return view

    def _withdraw(self, attempt: Attempt) -> dict[str, Any]:
        attempt.withdrawn, self._turn.may_revise = True, False
        return self._briefing.objection(attempt)

    def _keep_objection(self, attempt: Attempt) -> None:
        """A query that is sent again unchanged is not cleared by a reviewer that has since gone silent."""
        silent = {one.by for one in attempt.reviews if one.verdict == "no_opinion"}
        same = [one for one in self._turn.attempts if one.withdrawn and one.request == attempt.request]
        attempt.reviews += [review for one in same for review in one.flagged if review.by in silent]

    def _insist(self, text: str) -> str:
        self._dialogue.insist_on_a_query(self._turn.question)
        try:
            return self._converse()
        except ModelError:
            if self._turn.attempts or self._failure:
                raise
            return text

    def _rewritten(self, draft: str, traced: Findings) -> tuple[str, Findings]:
        """The one revision, spent on the prose. The draft stands if the model gives nothing in its place."""
        turn = self._turn
        turn.may_revise = False
        turn.grounding.append(traced.review("grounding").model_copy(update={"withdrawn": True}))
        self._dialogue.tell(f"Your answer does not fit the results. {' '.join(traced.problems)} Correct it.")
        try:
            text = self._converse()
        except ModelError:
            text = ""
        again = self._turn.trace(text)
        if text and (again.figures or not traced.figures):
            return text, again
        turn.grounding.pop()
        return draft, self._turn.trace(draft)

    def _without_result(self, text: str) -> Outcome:
        if self._failure is not None or self._asks_back(text):
            raise self._asking_back(text, None)
        if self._turn.attempts:
            # The model did not revise, so its query is shown with the objection to it.
            attempt = self._turn.attempts[-1]
            attempt.withdrawn, self._turn.dialogue = False, None
            if attempt.outcome is None:
                self._steps.run(attempt)
            return self._steps.answer_by_code()
        if not text or self._has_figures(text):
            what = "stated figures with no query behind them" if text else "gave an empty reply"
            raise ModelError(f"{self._name} {what}, so there is no answer.", code="no_query", retryable=True)
        objection = Findings(("No query stands behind this reply, so nothing in it could be checked.",))
        self._turn.grounding.append(objection.review("grounding"))
        return Outcome(status="ok", answer=text, trust="unverified", trust_reason=objection.problems[0])

    def _asking_back(self, question: str, proposed: object) -> AskproofError:
        """The model's own failure is never passed off as a need to clarify."""
        failure = self._failure
        if failure is None:
            given = (
                [one for one in proposed if isinstance(one, str) and one]
                if isinstance(proposed, list)
                else []
            )
            offered = [_plain(one) for one in given[:_MAX_OPTIONS]] or options(self._context, self._turn)
            return NeedsClarification(_plain(question), offered)
        if isinstance(failure, NeedsClarification) or failure.code.startswith("policy_denied"):
            return failure
        message = f"{self._name} wrote no query that could run. Its last one failed: {failure.message}"
        return ModelError(message, code=failure.code, nearest_matches=failure.nearest_matches, retryable=True)

    def _asks_back(self, text: str) -> bool:
        return any(mark in text for mark in "?？؟") and not self._has_figures(text)

    def _has_figures(self, text: str) -> bool:
        return any(figure.derivation is None for figure in self._turn.trace(text).figures)

    def _with_caveats(self, text: str) -> str:
        """What code would have said in its own sentence is said whatever the model wrote."""
        results = self._turn.results
        caveats = dict.fromkeys(caveat for attempt, _ in results for caveat in attempt.caveats)
        last = results[0][1]
        preview = [f"The table is a preview of the first {len(last.rows):,} of {last.total_rows:,} rows."]
        return " ".join([text, *(one for one in caveats if one not in text), *preview * last.truncated])

    def _notes(self) -> tuple[Note, ...]:
        return (
            (Note("failure", f"A later query did not run: {self._failure.message}"),) if self._failure else ()
        )


def _text(arguments: dict[str, Any], key: str) -> str:
    given = arguments.get(key)
    return _plain(given) if isinstance(given, str) else ""


def _plain(text: str) -> str:
    return text.strip()[:_MAX_ASKED_LETTERS]

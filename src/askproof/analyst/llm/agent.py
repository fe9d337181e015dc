"""A question under a model planner. The model proposes each call; this code carries it out, or does not."""

from typing import Any

from askproof.analyst.approvals import Held
from askproof.analyst.llm.answers import Draft, Written, argument_text, one_line, write
from askproof.analyst.llm.briefing import Briefing, as_text
from askproof.analyst.llm.clarify import options
from askproof.analyst.llm.queries import MalformedCall, QueryTools, Steps, ends_the_turn
from askproof.analyst.outcome import Outcome
from askproof.planners.llm.dialogue import Dialogue, ToolCall
from askproof.planners.llm.prompts import Prompt
from askproof.review.rules import Findings
from askproof.spec.errors import AskproofError, ModelError, NeedsClarification
from askproof.spec.models import ModelServer
from askproof.spec.notes import Note
from askproof.spec.outcome import Usage

_MAX_OPTIONS = 6
# A model that cannot call tools seldom recovers after this many.
_MAX_FAILURES_AS_JSON = 3


class Agent:
    _dialogue: Dialogue

    def __init__(self, steps: Steps, briefing: Briefing, server: ModelServer) -> None:
        self._steps = steps
        self._briefing = briefing
        self._server = server
        self._context = steps.context
        self._turn = steps.turn
        self._policy = steps.context.workspace.policy
        self._name = server.endpoint.name
        self._queries = QueryTools(steps, briefing, lambda: self._dialogue.stored())
        self._failed_calls: list[str] = []

    def ask(self) -> Outcome:
        self._start(rederives=False)
        return self._answer()

    def resume(self, dialogue: str, held: Held) -> Outcome:
        self._dialogue = Dialogue.restore(self._server, dialogue)
        self._dialogue.give(as_text(self._queries.run_approved(held)))
        return self._answer()

    def derive(self) -> Outcome:
        """For a cross-check: the model's first result that stands, with no prose."""
        self._start(rederives=True)
        draft = self._first_draft()
        if not (self._turn.results or self._queries.reinstate()):
            raise self._no_result(draft.text)
        return self._steps.answer_by_code()

    def _start(self, *, rederives: bool) -> None:
        turn = self._turn
        turn.planner, turn.may_revise, turn.may_rewrite = self._name, True, True
        prompt = Prompt(self._briefing.instructions(), self._policy.allow_sql, turn.schema_only, rederives)
        self._dialogue = Dialogue.start(self._server, prompt, self._briefing.conversation(), turn.question)

    def _answer(self) -> Outcome:
        turn, draft = self._turn, self._first_draft()
        if not turn.results:
            return self._without_result(draft)
        if turn.schema_only:
            turn.main = draft.main
            return self._steps.answer_by_code()
        if not draft.text:
            raise ModelError(f"{self._name} ran a query, but wrote no answer.", retryable=True)
        written = write(turn, draft)
        if written.traced.problems and turn.may_rewrite:
            written = self._rewritten(draft, written)
        failure = self._queries.failure
        notes = (Note("failure", f"A later query did not run: {failure.message}"),) if failure else ()
        outcome = self._steps.conclude(written.text, written.traced, notes)
        return outcome.model_copy(update={"findings": written.findings, "chart_choice": written.chart})

    def _first_draft(self) -> Draft:
        """A model that answers with no query for its answer is told once to send one."""
        draft = self._converse()
        if self._has_tried() or self._asks_back(draft.text):
            return draft
        self._dialogue.insist_on_a_query(self._turn.question)
        try:
            return self._converse()
        except ModelError:
            if self._has_tried():
                raise
            return draft

    def _has_tried(self) -> bool:
        return bool(self._queries.failure) or not all(one.exploring for one in self._turn.attempts)

    def _converse(self) -> Draft:
        """Carries out the model's calls until it answers."""
        dialogue, turn = self._dialogue, self._turn
        while not (dialogue.prompt.rederives and turn.results):
            said = self._next()
            if isinstance(said, str):
                return Draft(said)
            arguments = said.arguments or {}
            if said.tool == "answer" and (draft := Draft.of_call(arguments)).text:
                dialogue.close_calls()
                return draft
            if said.tool == "ask_user" and (asked := argument_text(arguments, "question")):
                raise self._asking_back(asked, arguments.get("options"))
            dialogue.give(self._carry_out(said))
            self._stop_if_stuck(said)
        return Draft("")

    def _next(self) -> ToolCall | str:
        dialogue, turn, failure = self._dialogue, self._turn, self._queries.failure
        self._context.begin_step("answer" if turn.results else "plan")
        try:
            return dialogue.next(has_result=bool(turn.results))
        except ModelError as error:
            if failure and error.code.endswith("_limit"):
                error.message += f" Its last query failed: {failure.message}"
            raise
        finally:
            turn.count(dialogue.usage)
            dialogue.usage = Usage()

    def _stop_if_stuck(self, call: ToolCall) -> None:
        """Ends the turn when a model with no result sends a failed query again, or keeps failing."""
        failure = self._queries.failure
        if not failure or failure.retryable or self._turn.results or not call.tool.startswith("run_"):
            return
        self._failed_calls.append(sent := as_text(call.arguments))
        keeps_failing = self._dialogue.as_json and len(self._failed_calls) >= _MAX_FAILURES_AS_JSON
        if keeps_failing or self._failed_calls.count(sent) > 1:
            raise self._asking_back("", None)

    def _carry_out(self, call: ToolCall) -> str:
        try:
            if call.arguments is None:
                raise MalformedCall("The arguments must be one JSON object.")
            if call.tool == "inspect_schema":
                words = " ".join(map(str, filter(None, call.arguments.values())))
                return self._briefing.schema(words or self._turn.question)
            return as_text(self._use(call.tool, call.arguments))
        except AskproofError as error:
            if ends_the_turn(error):
                raise
            if not call.tool.startswith("find_"):
                self._queries.failure = error
            # Only an engine can quote a cell in `invalid_sql`, and `QueryTools` catches its errors.
            read_no_cell = isinstance(error, MalformedCall) or error.code == "invalid_sql"
            return as_text(self._briefing.error(error, read_no_cell=read_no_cell))

    def _use(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        if tool in ("run_sql", "run_query"):
            return self._queries.call(tool, arguments)
        from askproof.analyst.llm.lookups import find_functions, find_values

        source, column, search = (argument_text(arguments, key) for key in ("source", "field", "search"))
        if tool == "find_functions":
            return find_functions(self._policy, search)
        if tool == "find_values" and not self._turn.schema_only:
            return self._context.retry_on_change(lambda session: find_values(session, source, column, search))
        raise MalformedCall(
            f"There is no tool '{tool[:80]}' with these arguments.", code="unsupported_operation"
        )

    def _rewritten(self, draft: Draft, written: Written) -> Written:
        """The one revision of the prose. The draft stands if the model gives nothing in its place."""
        turn, problems = self._turn, " ".join(written.traced.problems)
        turn.may_rewrite = False
        turn.grounding.append(written.traced.review("grounding").model_copy(update={"withdrawn": True}))
        self._dialogue.tell(
            f"Your answer does not fit the results. {problems} {self._dialogue.how_to_revise}"
        )
        try:
            revised = self._converse()
        except ModelError:
            revised = Draft("")
        if revised.text:
            again = write(turn, revised)
            if again.traced.figures or not written.traced.figures:
                turn.grounding[-1] = turn.grounding[-1].contested(revised.contest)
                return again
        turn.grounding.pop()
        return write(turn, draft)

    def _without_result(self, draft: Draft) -> Outcome:
        text = draft.text
        if self._queries.failure is None and not self._asks_back(text):
            # The model did not revise, so its query is shown with the objection to it.
            if self._queries.reinstate(draft.contest):
                return self._steps.answer_by_code()
            if text and not self._has_figures(text):
                objection = Findings(
                    ("No query stands behind this reply, so nothing in it could be checked.",)
                )
                self._turn.grounding.append(objection.review("grounding"))
                return Outcome(
                    status="ok", answer=text, trust="unverified", trust_reason=objection.problems[0]
                )
        raise self._no_result(text)

    def _no_result(self, text: str) -> AskproofError:
        if self._queries.failure is not None or self._asks_back(text):
            return self._asking_back(text, None)
        what = "stated figures with no query behind them" if text else "gave an empty reply"
        return ModelError(f"{self._name} {what}, so there is no answer.", code="no_query", retryable=True)

    def _asking_back(self, question: str, proposed: object) -> AskproofError:
        """The model's own failure is never passed off as a need to clarify."""
        failure = self._queries.failure
        if failure is None:
            given = list(filter(None, map(one_line, proposed))) if isinstance(proposed, list) else []
            offered = given[:_MAX_OPTIONS] or options(self._context, self._turn)
            return NeedsClarification(one_line(question), offered)
        # A corrected request is for the model to send, and is no option for a person.
        for_the_user = isinstance(failure, NeedsClarification) and not any(
            one.startswith("{") for one in failure.candidates
        )
        if for_the_user or failure.code.startswith("policy_denied"):
            return failure
        message = f"{self._name} wrote no query that could run. Its last one failed: {failure.message}"
        return ModelError(message, code=failure.code, nearest_matches=failure.nearest_matches, retryable=True)

    def _asks_back(self, text: str) -> bool:
        return any(mark in text for mark in "?？؟") and not self._has_figures(text)

    def _has_figures(self, text: str) -> bool:
        return any(figure.derivation is None for figure in self._turn.trace(text).figures) or "{r" in text

"""The model's tools that run queries: for exploring, or for the answer, with its review and one revision."""

from collections.abc import Callable
from typing import Any, Protocol

from askproof.analyst.approvals import Held
from askproof.analyst.context import RequestContext
from askproof.analyst.llm.answers import argument_text
from askproof.analyst.llm.briefing import Briefing
from askproof.analyst.outcome import Outcome
from askproof.analyst.turn import Attempt, Turn
from askproof.gate.parse import as_sent, parse_request
from askproof.review.rules import Findings
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.notes import Note

# What no other query from the model can put right.
_ENDS_THE_TURN = ("needs_approval", "approval_", "approver_failed", "closed", "store_error", "missing_extra")
_OWN_ARGUMENTS = ("interpretation", "explore", "contest")


def ends_the_turn(error: AskproofError) -> bool:
    return error.code.startswith(_ENDS_THE_TURN) or error.ambiguity is not None


class MalformedCall(Rejected):
    """A call that is wrong in its form, before any data is read."""


class Steps(Protocol):
    """The steps of the pipeline that the model's loop calls."""

    context: RequestContext
    turn: Turn

    def review_intent(self, request: object, interpretation: str = "", contest: str = "") -> Attempt: ...

    def admit_exploration(self, request: object) -> Attempt: ...

    def run(self, attempt: Attempt) -> Outcome: ...

    def run_approved(self, attempt: Attempt, held: Held) -> Outcome: ...

    def answer_by_code(self) -> Outcome: ...

    def conclude(self, answer: str, traced: Findings, notes: tuple[Note, ...]) -> Outcome: ...


class QueryTools:
    """Each method that runs a query gives what the model is told of it."""

    def __init__(self, steps: Steps, briefing: Briefing, stored_dialogue: Callable[[], str]) -> None:
        self._steps = steps
        self._turn = steps.turn
        self._briefing = briefing
        self._stored_dialogue = stored_dialogue
        # Why the model's latest query did not run.
        self.failure: AskproofError | None = None

    def call(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        turn = self._turn
        if any(not review.contest for attempt, _ in turn.results for review in attempt.flagged):
            return {"error": "no_more_queries", "message": "No further query will run. Answer now."}
        request = _request(tool, arguments)
        if arguments.get("explore") is True and not turn.schema_only:
            attempt = self._steps.admit_exploration(request)
        else:
            attempt = self._review(request, arguments)
        self.failure = None
        if attempt.flagged and turn.may_revise:
            return self._withdraw(attempt)
        turn.dialogue = self._stored_dialogue()
        return self._run(attempt, lambda: self._steps.run(attempt))

    def run_approved(self, held: Held) -> dict[str, Any]:
        attempt = self._turn.attempts[-1]
        return self._run(attempt, lambda: self._steps.run_approved(attempt, held))

    def reinstate(self, contest: str = "") -> bool:
        """Runs the last query that was withdrawn and never revised, if there is one. Its objection stands."""
        attempt = next((one for one in reversed(self._turn.attempts) if not one.exploring), None)
        if attempt is None or self.failure is not None:
            return False
        # A query that waits for approval is the turn's last.
        self._turn.attempts = [*(one for one in self._turn.attempts if one is not attempt), attempt]
        attempt.withdrawn, self._turn.dialogue = False, None
        attempt.reviews = [one.contested(contest) for one in attempt.reviews]
        if attempt.outcome is None:
            self._steps.run(attempt)
        return True

    def _review(self, request: object, arguments: dict[str, Any]) -> Attempt:
        objected = [one for one in self._turn.attempts if one.withdrawn and one.flagged]
        contest = argument_text(arguments, "contest") if objected else ""
        attempt = self._steps.review_intent(request, argument_text(arguments, "interpretation"), contest)
        silent = {one.by for one in attempt.reviews if one.verdict == "no_opinion"}
        for earlier in objected:
            if contest:
                earlier.reviews = [one.contested(contest) for one in earlier.reviews]
            if earlier.request == attempt.request:
                # A query that is sent again unchanged is not cleared by a reviewer that has gone silent.
                attempt.reviews += [one for one in earlier.flagged if one.by in silent]
        return attempt

    def _run(self, attempt: Attempt, run: Callable[[], Outcome]) -> dict[str, Any]:
        try:
            outcome = run()
        except AskproofError as error:
            if ends_the_turn(error):
                raise
            attempt.withdrawn, self.failure = True, error
            return self._briefing.error(error, read_no_cell=False)
        if attempt.flagged and self._turn.may_revise:
            return self._withdraw(attempt)
        attempt.reviews = [one.contested(attempt.contest) for one in attempt.reviews]
        if not attempt.exploring:
            attempt.id = f"r{1 + sum(bool(one.id) for one in self._turn.attempts)}"
        view = self._briefing.result(attempt, outcome)
        if "rows" in view and len(view["rows"]) != outcome.total_rows:
            attempt.seen = len(view["rows"])
        return view

    def _withdraw(self, attempt: Attempt) -> dict[str, Any]:
        attempt.withdrawn, self._turn.may_revise = True, False
        return self._briefing.objection(attempt)


def _request(tool: str, arguments: dict[str, Any]) -> object:
    request: object
    if tool == "run_sql":
        request = {"kind": "sql", "sql": arguments.get("sql", arguments.get("query"))} | (
            {"as_stored": True} if arguments.get("as_stored") is True else {}
        )
    else:
        bare = {key: value for key, value in arguments.items() if key not in _OWN_ARGUMENTS}
        request = arguments.get("request", bare)
    try:
        parse_request(as_sent(request))
    except Rejected as error:
        raise MalformedCall(error.message, code=error.code, nearest_matches=error.nearest_matches) from None
    return request

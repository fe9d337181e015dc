"""The public API. Each method makes a request context and hands it on; a question goes to pipeline.py."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

from askproof.analyst import ask_back, pipeline
from askproof.analyst.approvals import Approvals, reason_to_wait, refused
from askproof.analyst.chat import Chat
from askproof.analyst.choose_table import answer_among_like_tables
from askproof.analyst.context import Approver, Decision, OnStep, RequestContext
from askproof.analyst.delivery import Delivery
from askproof.analyst.kinds.prepared import Origin
from askproof.analyst.listings import list_sources, search_sources
from askproof.analyst.outcome import Outcome, never_raising
from askproof.analyst.own_questions import OwnQuestions
from askproof.analyst.session import Session
from askproof.analyst.stored_chat import ChatState, StoredChat
from askproof.analyst.teaching.lessons import Lesson, parse_lessons
from askproof.analyst.teaching.statements import define
from askproof.analyst.turn import question_text
from askproof.analyst.workspace import Workspace
from askproof.catalog.policies import narrow, parse_policy
from askproof.spec.dialogue import Exchange
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.outcome import Approval
from askproof.store.store import Store, StoreError, home

if TYPE_CHECKING:
    from askproof.analyst.explorer import Explorer

_PROGRAM = Origin()


class Analyst:
    """Made by `askproof.connect`. Threads may share one. A bad request gives an Outcome, never an exception."""

    def __init__(
        self,
        workspace: Workspace,
        store: Store,
        *,
        approve: Approver | None = None,
        owns_sources: bool = True,
        redact: Callable[[Outcome], Outcome] = lambda outcome: outcome,
    ) -> None:
        # Every outcome passes through this. A server sets it, before it narrows the analyst for its callers.
        self.redact = redact
        self._workspace = workspace
        self._store = store
        self._delivery = Delivery(workspace, store)
        self._approver = approve
        self._owns_sources = owns_sources
        self.own_questions = OwnQuestions(None) if owns_sources else _stored_questions(workspace.scope)

    def _context(self, on_step: OnStep | None = None, granted: set[str] | None = None) -> RequestContext:
        granted = set() if granted is None else granted
        return RequestContext(self._workspace, self._delivery, self._approver, on_step, granted)

    @never_raising
    def ask(
        self,
        question: str,
        *,
        history: Sequence[Exchange] = (),
        on_step: OnStep | None = None,
        granted: set[str] | None = None,
    ) -> Outcome:
        """Answers a question in plain words, asks back, or declines. `on_step` is told each step's name."""
        return ask_back.ask(
            self._context(on_step, granted), question_text(question), partial(self._answer, history)
        )

    def _answer(self, history: Sequence[Exchange], context: RequestContext, question: str) -> Outcome:
        saved = self.own_questions.find(question)
        if saved is None:
            saved = self._workspace.sources.saved.find(question)
        if saved is not None:
            return pipeline.ask(context, question, history, saved)
        return answer_among_like_tables(
            context, question, history, lambda within, earlier: pipeline.ask(within, question, earlier, None)
        )

    def suggestions(self, limit: int = 6) -> list[str]:
        """Questions about this data that can each be answered with no model. None if it cannot be read."""
        try:
            return self._context().retry_on_change(
                lambda session: session.planner.suggest(session.today, limit)
            )
        except AskproofError:
            return []

    def complete(self, text: str, limit: int = 6) -> list[str]:
        """Whole questions that a half-typed one may become. Each can be answered with no model."""
        try:
            return self._context().retry_on_change(
                lambda session: session.planner.complete(text, session.today, limit)
            )
        except AskproofError:
            return []

    def chat(self, lessons: Iterable[Mapping[str, Any]] = ()) -> Chat:
        """A conversation, in which a question may follow from those before it. `lessons` are an earlier one's."""
        return Chat(self, lessons, has_model=self._workspace.sources.models.planner is not None)

    def restore_chat(self, state: ChatState | None = None) -> StoredChat:
        """A conversation that the caller stores as its `state`. It never writes to askproof.yaml."""
        chat = StoredChat(self, has_model=self._workspace.sources.models.planner is not None)
        chat.state = state or ChatState()
        return chat

    @property
    def explorer(self) -> "Explorer":
        from askproof.analyst.explorer import Explorer

        return Explorer(self._context())

    @property
    def scope(self) -> str:
        """Stands for these sources, this policy and this caller. What is stored is found by it."""
        return self._workspace.scope

    def erase(self) -> None:
        """Deletes the receipts, results, approvals and confirmed questions that are stored in this scope."""
        self._store.erase(self.scope)
        for question, _ in self.own_questions.items():
            self.own_questions.remove(question)

    def taught(self, lessons: Iterable[Lesson | Mapping[str, Any]]) -> "Analyst":
        """This analyst with lessons laid over its definitions. Raises if one is invalid, or the policy forbids it."""
        taught = copy(self)
        taught._workspace, taught._owns_sources = self._workspace.taught(parse_lessons(lessons)), False
        taught._delivery = replace(self._delivery, workspace=taught._workspace)
        return taught

    @never_raising
    def define(self, word: str, meaning: str) -> Outcome:
        """The lesson that a word means a field, source, metric or formula, in the outcome's `lessons`."""

        def works(lesson: Lesson, source: str) -> bool:
            return self.taught([lesson]).explain({"source_name": source, "metric": word}).status == "ok"

        lesson = self._context().retry_on_change(
            lambda session: define(session.catalog, word, meaning, works)
        )
        self.taught([lesson])
        return Outcome(status="ok", answer=f"From now on I am {lesson.clause}.").teaching((lesson,))

    @never_raising
    def remember(self, lessons: Iterable[Lesson | Mapping[str, Any]]) -> Outcome:
        """Writes lessons to askproof.yaml, where they hold for every caller. Only the owner can."""
        from askproof.analyst.remember import remember

        lessons = parse_lessons(lessons)
        path = remember(self._workspace.untaught, lessons)
        return Outcome(
            status="ok", answer=f"Remembered in {path}: {'; '.join(one.clause for one in lessons)}."
        )

    @never_raising
    def check(self, question: str, sql: str | None = None, answer: str | None = None) -> Outcome:
        """Reviews the SQL, the answer or both that another system gave for a question."""
        from askproof.analyst.check import check

        return check(self._context(), question, sql, answer)

    @never_raising
    def save_question(self, question: str, request: object) -> Outcome:
        """Writes a question to askproof.yaml with its request, or that of an outcome or a receipt's id."""
        from askproof.analyst.save_question import save_question

        return save_question(self._delivery, self._workspace.sources.saved, self.explain, question, request)

    @never_raising
    def run(self, request: object, *, granted: set[str] | None = None) -> Outcome:
        """Runs a request: a dict, JSON text or a typed request."""
        ran = Approvals(self._context(granted=granted)).run(request, _PROGRAM)
        return self._delivery.deliver(*ran, _PROGRAM)

    @never_raising
    def explain(self, request: object) -> Outcome:
        """Makes every check that `run` would, and shows the plan without running it."""
        context = self._context()

        def plan(session: Session) -> Outcome:
            prepared = context.prepare(session, request)
            wording, waits = prepared.wording, reason_to_wait(session, prepared, _PROGRAM)
            return Outcome(
                status="ok",
                answer=f"This would give: {wording.reading}."
                + (f" It would wait for approval. {waits}" if waits else ""),
                columns=prepared.columns,
                assumptions=list(map(str, wording.notes)),
                notes=wording.notes,
                names=list(wording.names),
                request=prepared.request,
                sql=prepared.preview_sql(),
                plan_hash=prepared.plan_hash,
                **prepared.explanation,
            )

        return context.retry_on_change(plan)

    def compute(
        self,
        module: str,
        function: str,
        args: Sequence[object] = (),
        kwargs: Mapping[str, object] | None = None,
        *,
        seed: int | None = None,
        bindings: Sequence[object] = (),
    ) -> Outcome:
        """Runs a function of the contract. Its result is the outcome's `value`."""
        return self.run(
            {
                "kind": "computation",
                "module": module,
                "function": function,
                "args": args,
                "kwargs": kwargs or {},
                "seed": seed,
                "bindings": list(bindings) if isinstance(bindings, tuple) else bindings,
            }
        )

    @never_raising
    def capabilities(self, words: str = "", *, offset: int = 0, limit: int = 10) -> Outcome:
        """The functions that match these words, best first, in the outcome's `capabilities`."""
        from askproof.analyst.kinds.computations import capabilities

        return capabilities(self._workspace.policy, words, offset, limit)

    @never_raising
    def replay(self, receipt: object) -> Outcome:
        """Runs a receipt again, on the sources and under the policy of this analyst."""
        from askproof.analyst.replay import replay

        return replay(self._context(), receipt)

    @never_raising
    def rerun(self, question: str, request: Mapping[str, Any], definitions: Mapping[str, Any]) -> Outcome:
        """Runs a receipt's request with its definitions, as of today: relative periods roll forward."""
        from askproof.analyst.rerun import rerun

        return rerun(self._context(), question, request, definitions)

    def tables_like(self, outcome: Outcome) -> tuple[str, ...]:
        """The sources that an answer read, and any other files or sheets with the same columns."""
        from askproof.analyst.rerun import tables_like

        return tables_like(self._context(), outcome)

    @property
    def today(self) -> date:
        """The date that relative periods count from."""
        return self._workspace.today()

    @property
    def source_files(self) -> Sequence[str]:
        """The files and glob patterns that are read, and so must never be written to."""
        return self._workspace.sources.files

    @never_raising
    def resume(
        self, approval_id: str, approved: Decision = True, *, granted: set[str] | None = None
    ) -> Outcome:
        """Runs a query that waits for approval, or ends it. Either way, its id is spent."""
        if not isinstance(approved, bool) and approved != "conversation":
            raise Rejected('`approved` must be True, False or "conversation".')
        held = Approvals(self._context()).claim(approval_id)
        if not approved:
            raise refused()
        context = self._context(granted=granted).taught(held.lessons)
        if approved == "conversation":
            context.granted.update(held.tables)
        if held.replays is not None:
            from askproof.analyst.replay import replay

            return replay(context, held.replays, held)
        if held.continuation is not None:
            return pipeline.resume(context, held)
        return context.delivery.deliver(*Approvals(context).run_held(held), held.origin)

    def approvals(self) -> list[Approval]:
        """The queries that wait for a person, on these sources, under this policy and for this caller."""
        return Approvals(self._context()).pending()

    def sql_dialect(self, sources: Sequence[str] | None = None) -> str:
        """The dialect of SQL that reads these sources, such as "sqlite" or "duckdb"; by default, all of them."""
        return self._context().retry_on_change(lambda session: session.sql_dialect(sources))

    @never_raising
    def result(self, result_id: str, offset: int = 0, limit: int | None = None) -> Outcome:
        """The whole result behind a preview, or one page of it."""
        return self._delivery.fetch(result_id, offset, limit)

    def keep(self, outcome: Outcome) -> str | None:
        """Stores the whole result of an outcome, and gives its id for `result`; None if it cannot be stored."""
        if outcome.result_id is not None or outcome.receipt is None:
            return outcome.result_id
        result_id = "rs_" + outcome.receipt.id.removeprefix("rc_")
        try:
            stored = self._store.put_result(self._workspace.scope, result_id, outcome._result())
        except StoreError:
            return None
        return result_id if stored else None

    @never_raising
    def sources(self, names: Sequence[str] | None = None, *, search: str | None = None) -> Outcome:
        """The sources with their fields, relationships and metrics, in the outcome's `sources`.

        `search` gives those that some words are about, best first and within a size budget.
        """

        def listing(session: Session) -> Outcome:
            session.require_sources()
            catalog = session.catalog
            if search is not None:
                return search_sources(catalog, str(search), names)
            chosen = catalog.sources if names is None else [catalog.source(name) for name in names]
            return Outcome(status="ok", sources=list_sources(catalog, chosen))

        return self._context().retry_on_change(listing)

    def narrowed(self, policy: Mapping[str, Any] | None = None, *, caller: str) -> "Analyst":
        """An analyst for another caller on the same loaded data. Its policy can only narrow this one's."""
        ours = self._workspace.untaught
        limits = {
            "max_rows": ours.policy.max_rows,
            "timeout_seconds": ours.policy.timeout_seconds,
            "small_table_rows": ours.policy.small_table_rows,
            "large_table_rows": ours.policy.large_table_rows,
        }
        narrower = narrow(ours.policy.model_copy(update=limits), parse_policy(policy or {}))
        workspace = Workspace(ours.sources, narrower, ours.fixed_today, f"{ours.caller}/{caller!r}")
        return Analyst(workspace, self._store, approve=self._approver, owns_sources=False, redact=self.redact)

    def beside(self, *files: Path) -> "Analyst":
        """An analyst on these files alone, with this one's caller, models, calendar and limits.

        Its scope is the same whatever the files, so what it stores outlasts a change to them.
        """
        beside = Analyst(self._workspace.beside(files), Store(home()), approve=self._approver)
        beside.own_questions = _stored_questions(beside.scope)
        return beside

    def close(self) -> None:
        if self._owns_sources:
            self._workspace.sources.close()
            self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()


def _stored_questions(scope: str) -> OwnQuestions:
    return OwnQuestions(lambda: home() / "questions" / f"{scope}.json")

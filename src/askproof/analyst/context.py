"""The request context: all that the steps of one call to the analyst share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from askproof.analyst.delivery import Delivery
from askproof.analyst.kinds.prepared import Prepared
from askproof.analyst.session import Pinned, Session
from askproof.analyst.teaching.lessons import Lesson
from askproof.analyst.workspace import Workspace
from askproof.engines.read_context import ReadContext
from askproof.gate.parse import as_sent, parse_request
from askproof.spec.errors import AskproofError, SourceError
from askproof.spec.outcome import Approval

T = TypeVar("T")
# "conversation" also approves any later SQL that reads the same tables with no filter.
Decision = bool | Literal["conversation"]
Approver = Callable[[Approval], Decision]
# It is told each of these as it begins: saved, clarity, plan, intent, run, answer, grounding, cross_check.
OnStep = Callable[[str], None]


@dataclass(frozen=True)
class RequestContext:
    """Made for one call, and passed to each step. A step reaches the data only through `retry_on_change`."""

    workspace: Workspace
    delivery: Delivery
    approver: Approver | None = None
    on_step: OnStep | None = None
    # The tables that SQL may read with no filter. A conversation passes one set to all its calls.
    granted: set[str] = field(default_factory=set)

    def taught(self, lessons: Iterable[Lesson]) -> "RequestContext":
        """This context, with lessons laid over its definitions."""
        return self._in(self.workspace.taught(lessons))

    def as_of(self, versions: Mapping[str, str]) -> "RequestContext":
        return self._in(self.workspace.as_of(versions))

    def hiding(self, sources: frozenset[str]) -> "RequestContext":
        return self._in(self.workspace.focused(replace(self.workspace.focus, hidden=sources)))

    def with_suggested_links(self) -> "RequestContext":
        return self._in(self.workspace.focused(replace(self.workspace.focus, suggested_links=True)))

    def _in(self, workspace: Workspace) -> "RequestContext":
        return replace(self, workspace=workspace, delivery=replace(self.delivery, workspace=workspace))

    def begin_step(self, name: str) -> None:
        if self.on_step is not None:
            self.on_step(name)

    def retry_on_change(self, work: Callable[[Session], T]) -> T:
        """Calls `work`, and again if a source changed meanwhile, so it must have no side effects.

        A server's transaction lasts as long as this call: none stays open while a model or a person thinks.
        """
        cancellation = self.workspace.sources.cancellation
        with cancellation.running(), ReadContext(self.workspace.policy.timeout_seconds) as reads:
            for pinned in (False, False, True):
                session = self.workspace.session(reads, pinned=pinned)
                snapshot = session.runner.snapshot
                try:
                    done = work(session)
                except AskproofError as error:
                    if snapshot.files_unchanged() and not snapshot.explains(error, reads):
                        raise
                else:
                    if snapshot.files_unchanged():
                        return done
        raise SourceError("A source kept changing while it was read.", code="source_changed", retryable=True)

    def prepare(self, session: Session, request: object, pinned: Pinned | None = None) -> Prepared:
        """Takes a request (a dict, JSON text or a typed request) through the gate."""
        sent = as_sent(request)
        if pinned is not None:
            return session.prepare_pinned(parse_request(sent), pinned)
        return session.prepare(sent, self.workspace.today)

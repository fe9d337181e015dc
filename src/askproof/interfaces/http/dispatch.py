"""Runs each server call on its own thread, within its tenant's concurrency limit, and audits it."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import anyio

from askproof import AskproofError, Outcome
from askproof.interfaces.http.audit import AuditLog
from askproof.interfaces.http.callers import ServerCall
from askproof.interfaces.http.redact import redact
from askproof.interfaces.tools.tool import unexpected_failure
from askproof.spec.errors import Rejected

Reply = dict[str, Any]


class Dispatcher:
    def __init__(self, audit: AuditLog, max_concurrent: int, *, networked: bool) -> None:
        self._audit = audit
        self._max_concurrent = max_concurrent
        self._networked = networked
        self._running: Counter[str | None] = Counter()
        # Calls never wait for a thread, so slow ones cannot hold up the rest.
        self._threads = anyio.CapacityLimiter(math.inf)
        # Set when the server is asked to stop, so that event streams end.
        self.is_stopping = False
        # Each outcome of the HTTP API passes through this. `serve --sign` sets it.
        self.sign: Callable[[Reply], Reply] = lambda outcome: outcome

    @property
    def running(self) -> int:
        return self._running.total()

    async def perform(self, call: ServerCall, work: Callable[[], Reply]) -> Reply:
        try:
            with self.admitted(call):
                return await anyio.to_thread.run_sync(
                    lambda: self.record(call, self._attempt(work)), limiter=self._threads
                )
        except Rejected as error:
            return self.refuse(call, error)

    @contextmanager
    def admitted(self, call: ServerCall) -> Iterator[None]:
        """Holds one of the tenant's places, or raises `Rejected`. Enter it on the event loop."""
        if self._running[call.tenant] >= self._max_concurrent:
            message = f"{self._max_concurrent} of your calls are running, which is the limit. Try again soon."
            raise Rejected(message, code="too_many_requests", retryable=True)
        self._running[call.tenant] += 1
        try:
            yield
        finally:
            self._running[call.tenant] -= 1

    def refuse(self, call: ServerCall, error: AskproofError) -> Reply:
        return self.record(call, self._failure(error))

    def record(self, call: ServerCall, reply: Reply) -> Reply:
        """Writes the audit line, and gives the reply; or, if it cannot be written, a failure in its place."""
        try:
            self._audit.record(call, reply)
        except AskproofError as error:
            reply = self._failure(error)
        return reply

    def _attempt(self, work: Callable[[], Reply]) -> Reply:
        try:
            return work()
        except AskproofError as error:
            return self._failure(error)
        except Exception:
            return self._failure(unexpected_failure())

    def _failure(self, error: AskproofError) -> Reply:
        outcome = Outcome.of_error(error)
        return (redact(outcome) if self._networked else outcome).to_dict()

"""Where every server call is made: within its tenant's share, on a thread of its own, and on the record."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import anyio

from askproof import AskproofError, Outcome
from askproof.interfaces.http.audit import AuditLog
from askproof.interfaces.http.callers import Caller
from askproof.interfaces.tools.tool import unexpected_failure
from askproof.spec.errors import Rejected

Reply = dict[str, Any]


@dataclass(frozen=True)
class Call:
    caller: Caller
    client: str | None
    action: str
    given: Any


def failure(error: AskproofError) -> Reply:
    return Outcome.of_error(error).to_dict()


class Desk:
    def __init__(self, audit: AuditLog, max_concurrent: int) -> None:
        self._audit = audit
        self._max_concurrent = max_concurrent
        self._running: Counter[str] = Counter()
        # Calls never wait for a thread, so slow ones cannot hold up the rest.
        self._threads = anyio.CapacityLimiter(math.inf)

    async def perform(self, call: Call, work: Callable[[], Reply]) -> Reply:
        tenant = call.caller.tenant
        if self._running[tenant] >= self._max_concurrent:
            message = f"{self._max_concurrent} of your calls are running, which is the limit. Try again soon."
            return self._recorded(call, failure(Rejected(message, code="too_many_requests", retryable=True)))
        self._running[tenant] += 1
        try:
            return await anyio.to_thread.run_sync(
                lambda: self._recorded(call, _attempt(work)), limiter=self._threads
            )
        finally:
            self._running[tenant] -= 1

    def refuse(self, caller: Caller | None, client: str | None, action: str, error: Rejected) -> Reply:
        """Records a request that never became a call."""
        return self._record(caller, client, action, None, failure(error))

    def _recorded(self, call: Call, reply: Reply) -> Reply:
        return self._record(call.caller, call.client, call.action, call.given, reply)

    def _record(
        self, caller: Caller | None, client: str | None, action: str, given: Any, reply: Reply
    ) -> Reply:
        try:
            self._audit.record(caller, client, action, given, reply)
        except AskproofError as error:
            return failure(error)
        return reply


def _attempt(work: Callable[[], Reply]) -> Reply:
    try:
        return work()
    except AskproofError as error:
        return failure(error)
    except Exception:
        return failure(unexpected_failure())

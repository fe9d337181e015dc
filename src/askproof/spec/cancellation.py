"""Stops running work: at its deadline, or when its analyst is closed.

Both are kept in context variables, since plans and engines are shared by threads and outlive a request.
Long loops in Python call `check`, or read their rows through `checked`. The watchdog stops the engines.
"""

import math
import threading
import time
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from itertools import chain, islice
from typing import TypeVar

from askproof.spec.errors import AskproofError

T = TypeVar("T")
_ITEMS_PER_CHECK = 2_000


class Cancellation:
    """A switch that stops all the work that runs under it."""

    def __init__(self) -> None:
        self.cancelled = False
        self._running = 0
        self._lock = threading.RLock()
        self._changed = threading.Condition(self._lock)

    def running(self) -> "_Running":
        return _Running(self)

    def cancel(self, seconds: float) -> None:
        """Stops the work, and waits that long for it to end."""
        with self._changed:
            self.cancelled = True
            if _cancellation.get() is not self:
                self._changed.wait_for(lambda: not self._running, seconds)


class _Running:
    """This and `time_limit` are classes, since every request enters them and a generator costs more."""

    def __init__(self, switch: Cancellation) -> None:
        self._switch = switch

    def __enter__(self) -> None:
        with self._switch._lock:
            self._switch._running += 1
        self._token = _cancellation.set(self._switch)

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        switch = self._switch
        try:
            if isinstance(error, Exception):
                # Whatever failed, the cause is that it was stopped.
                check()
        finally:
            _cancellation.reset(self._token)
            with switch._lock:
                switch._running -= 1
                if switch.cancelled:
                    switch._changed.notify_all()


_cancellation: ContextVar[Cancellation | None] = ContextVar("cancellation", default=None)
_deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)


def current() -> Cancellation | None:
    return _cancellation.get()


class time_limit:
    """Gives the deadline, which is never later than that of an enclosing limit."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def __enter__(self) -> float:
        deadline = min(time.monotonic() + self._seconds, _deadline.get())
        self._token = _deadline.set(deadline)
        return deadline

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        _deadline.reset(self._token)


def check() -> None:
    if (cancellation := _cancellation.get()) and cancellation.cancelled:
        raise closed()
    if time.monotonic() > _deadline.get():
        raise timed_out()


def checked(items: Iterable[T]) -> Iterator[T]:
    """The same items, with a `check` before every few thousand."""
    rest = iter(items)
    if isinstance(items, list) and len(items) <= _ITEMS_PER_CHECK:
        check()
        return rest

    def batch() -> list[T]:
        check()
        return list(islice(rest, _ITEMS_PER_CHECK))

    return chain.from_iterable(iter(batch, []))


def timed_out() -> AskproofError:
    message = "The query ran past the policy's `timeout_seconds`, and was stopped."
    return AskproofError(message, code="timeout", retryable=True)


def closed() -> AskproofError:
    return AskproofError("This analyst is closed. Connect again.", code="closed")

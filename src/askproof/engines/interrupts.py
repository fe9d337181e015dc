"""Lets Ctrl-C stop a local engine.

Python handles a signal only in the main thread, and only between its own instructions. DuckDB may not return
to those for hours, and SQLite discards what its callbacks raise. So the main thread hands each statement to a
helper thread, and waits for it where a signal can arrive.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from queue import SimpleQueue
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
# On Windows, a signal does not end a wait.
_POLL_SECONDS = 0.05
_STOPPING_SECONDS = 2


class _Helper(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="askproof-engine", daemon=True)
        self.tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self.start()

    def run(self) -> None:
        while task := self.tasks.get():
            task()
            del task  # Or it would keep its engine alive.


_idle: list[_Helper] = []


def interruptibly(work: Callable[[], T], interrupt: Callable[[], object]) -> T:
    """Calls `work`. If a signal's handler raises meanwhile, calls `interrupt` until the work ends, and re-raises."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    outcome: Future[T] = Future()
    context, running = copy_context(), threading.Lock()

    def task() -> None:
        try:
            outcome.set_result(context.run(work))
        except BaseException as error:
            outcome.set_exception(error)
        running.release()

    # After a fork, the parent's helper is gone.
    helper = _idle.pop() if _idle and _idle[-1].is_alive() else _Helper()
    running.acquire()
    try:
        helper.tasks.put(task)
        while not running.acquire(timeout=_POLL_SECONDS):
            pass
    except BaseException:
        helper.tasks.put(None)
        patience = monotonic() + _STOPPING_SECONDS
        while helper.is_alive() and monotonic() < patience:
            with suppress(Exception):  # The work may just have closed its connection.
                interrupt()
            helper.join(_POLL_SECONDS)
        raise
    _idle[:] = [helper]
    return outcome.result()

"""Stops statements that are past their deadline or cancelled. One thread serves all: a timer each is too slow."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from askproof.spec import cancellation

_TICK_SECONDS = 0.05
_IDLE_TICKS = 20


class Watchdog:
    def __init__(self) -> None:
        self._watched: dict[object, tuple[Callable[[], bool], Callable[[], object]]] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def watching(self, deadline: float, interrupt: Callable[[], object]) -> AbstractContextManager[None]:
        """Calls `interrupt`, again and again, once the deadline has passed or the work is cancelled."""
        switch = cancellation.current()
        return self.when(lambda: time.monotonic() >= deadline or bool(switch and switch.cancelled), interrupt)

    @contextmanager
    def when(self, is_due: Callable[[], bool], interrupt: Callable[[], object]) -> Iterator[None]:
        ticket = object()
        try:
            with self._lock:
                self._watched[ticket] = (is_due, interrupt)
                if self._thread is None or not self._thread.is_alive():
                    self._thread = threading.Thread(target=self._run, name="askproof-watchdog", daemon=True)
                    self._thread.start()
            yield
        finally:
            with self._lock:
                self._watched.pop(ticket, None)

    def _run(self) -> None:
        idle = 0
        while True:
            time.sleep(_TICK_SECONDS)
            with self._lock:
                idle = 0 if self._watched else idle + 1
                if idle > _IDLE_TICKS:
                    self._thread = None
                    return
                for is_due, interrupt in self._watched.values():
                    try:
                        if is_due():
                            interrupt()
                    except Exception:  # One broken connection must not leave the others unwatched.
                        logging.getLogger("askproof").debug("Could not stop a statement", exc_info=True)


WATCHDOG = Watchdog()

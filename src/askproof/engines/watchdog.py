"""Stops statements that run past their deadline. One thread serves all, since a timer each is too slow."""

import threading
import time
from collections.abc import Callable

_TICK_SECONDS = 0.05
_IDLE_TICKS = 20


class Watchdog:
    def __init__(self) -> None:
        self._watched: dict[object, tuple[float, Callable[[], object]]] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def watch(self, deadline: float, interrupt: Callable[[], object]) -> object:
        ticket = object()
        with self._lock:
            self._watched[ticket] = (deadline, interrupt)
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name="askproof-watchdog", daemon=True)
                self._thread.start()
        return ticket

    def release(self, ticket: object) -> None:
        with self._lock:
            del self._watched[ticket]

    def _run(self) -> None:
        idle = 0
        while True:
            time.sleep(_TICK_SECONDS)
            with self._lock:
                idle = 0 if self._watched else idle + 1
                if idle > _IDLE_TICKS:
                    self._thread = None
                    return
                for deadline, interrupt in self._watched.values():
                    if time.monotonic() >= deadline:
                        interrupt()


WATCHDOG = Watchdog()

"""Runs one visitor's questions in order, apart from any request, so that a lost connection loses nothing."""

import itertools
import threading
from collections import deque
from collections.abc import Callable

from askproof.spec.errors import Rejected

MAX_QUEUED = 5

_revisions = itertools.count(1)


class Worker:
    """`steps` has the steps so far of each turn that is queued or running."""

    def __init__(self) -> None:
        self.steps: dict[str, list[str]] = {}
        self.revision = 0
        self._queue: deque[tuple[str, Callable[[], None]]] = deque()
        self._lock = threading.Lock()

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def announce(self) -> None:
        self.revision = next(_revisions)

    def step(self, turn_id: str, name: str) -> None:
        self.steps[turn_id].append(name)
        self.announce()

    def submit(self, turn_id: str, store: Callable[[], None], work: Callable[[], None]) -> None:
        """`store` is called once the turn has its place, so that no page sees it as interrupted."""
        with self._lock:
            if len(self._queue) >= MAX_QUEUED:
                message = f"{MAX_QUEUED} of your questions are in line already. Wait for one first."
                raise Rejected(message, code="too_many_requests")
            self.steps[turn_id] = []
            try:
                store()
            except BaseException:
                del self.steps[turn_id]
                raise
            self._queue.append((turn_id, work))
            if len(self._queue) == 1:
                threading.Thread(target=self._drain, daemon=True).start()
        self.announce()

    def _drain(self) -> None:
        has_more = True
        while has_more:
            turn_id, work = self._queue[0]
            work()
            with self._lock:
                self._queue.popleft()
                self.steps.pop(turn_id, None)
                has_more = self.is_busy
            self.announce()

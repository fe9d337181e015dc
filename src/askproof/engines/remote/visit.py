"""One request's stay on the servers: a transaction on each, and what was learned in it."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

_thread = threading.local()


class Visit(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.memories: defaultdict[object, dict[Any, Any]] = defaultdict(dict)


@contextmanager
def visit() -> Iterator[Visit]:
    """This thread's visit, begun here if there is none."""
    if (current := getattr(_thread, "visit", None)) is not None:
        yield current
        return
    with Visit() as _thread.visit:
        try:
            yield _thread.visit
        finally:
            _thread.visit = None


def memory_of(owner: object) -> dict[Any, Any]:
    """Where to keep facts about live data. They are forgotten when the visit ends."""
    with visit() as current:
        return current.memories[owner]

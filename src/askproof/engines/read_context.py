"""What one step of a request takes to the engines: its time limit and its transactions."""

import math
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Self


class ReadContext:
    """Holds one read-only transaction on each server that is used. Leaving the `with` block ends them.

    Engines and runners are shared by threads, so none of them is told of a request. Their `within` methods
    give a view that shares their caches and reads through this context.
    """

    def __init__(self, statement_seconds: float = math.inf) -> None:
        # The limit on a statement that has no deadline of its own, such as one that profiles a column.
        self.statement_seconds = statement_seconds
        # For each server: its connection, and the facts that hold only in this transaction.
        self.caches: defaultdict[object, dict[Any, Any]] = defaultdict(dict)
        # Most requests use no server, and need none.
        self._endings: ExitStack | None = None

    def callback(self, end: Callable[..., object], *args: object) -> None:
        self._endings = self._endings or ExitStack()
        self._endings.callback(end, *args)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        if self._endings is not None:
            self._endings.close()

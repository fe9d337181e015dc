"""What one step of a request takes to the engines: its time limit and its transactions."""

import math
from collections import defaultdict
from contextlib import ExitStack
from typing import Any


class ReadContext(ExitStack):
    """Holds one read-only transaction on each server that is used. Leaving the `with` block ends them.

    Engines and runners are shared by threads, so none of them is told of a request. Their `within` methods
    give a view that shares their caches and reads through this context.
    """

    def __init__(self, statement_seconds: float = math.inf) -> None:
        super().__init__()
        # The limit on a statement that has no deadline of its own, such as one that profiles a column.
        self.statement_seconds = statement_seconds
        # For each server: its connection, and the facts that hold only in this transaction.
        self.caches: defaultdict[object, dict[Any, Any]] = defaultdict(dict)

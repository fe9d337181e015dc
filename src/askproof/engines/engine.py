"""What every engine does: describe its tables, and run one statement within limits."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, Self, TypeVar

from sqlglot import exp

from askproof.engines.interrupts import interruptibly
from askproof.engines.read_context import ReadContext
from askproof.engines.sql.dialect import Dialect
from askproof.engines.sql.glimpse import Glimpse
from askproof.engines.sql.raw_sql import RawSql
from askproof.spec.cancellation import check, timed_out
from askproof.spec.errors import Rejected
from askproof.spec.schema import ColumnInfo, Relationship, Remark, SourceKind
from askproof.spec.values import Row
from askproof.spec.watchdog import WATCHDOG

MAX_RESULT_ROWS = 5_000_000
_MAX_FACTS = 4_096
_ROWS_PER_FETCH = 20_000

T = TypeVar("T")
Progress = Callable[[str], None]
# Takes the deadline.
Fetch = Callable[[float], list[Row]]


class TooWide(Exception):
    """A number outgrew the types in use. The plan runs again with wider ones."""


def too_many_rows() -> Rejected:
    message = f"The result has more than {MAX_RESULT_ROWS:,} rows. Aggregate, filter or add a limit."
    return Rejected(message, code="too_many_rows")


class Engine(ABC):
    """The base of all engines. It is thread-safe: each statement borrows its own connection."""

    version: tuple[str, str]
    reads: ReadContext | None = None
    # Whether its statements are sure to end at once, so that Ctrl-C can wait for them.
    _is_brief = False

    def __init__(self) -> None:
        self._idle: list[Any] = []
        self._facts: dict[str, Row] = {}
        self.glimpses: dict[str, Glimpse] = {}
        self._original: Engine | None = None

    def within(self, reads: ReadContext | None) -> Self:
        """A view of this engine, with the same connections and caches, whose statements run in `reads`."""
        view = copy(self)
        # The original frees its connections when it is collected, so the view keeps it alive.
        view.reads, view._original = reads, self
        return view

    def for_many_groups(self, source: str, groups: int) -> Self:
        """This engine, tuned for a statement that puts all of a source's rows into about so many groups."""
        return self

    def for_one_scan(self, source: str) -> Self:
        """This engine, tuned for a short statement that reads a source once, and nothing else."""
        return self

    @property
    def has_run_brief(self) -> bool:
        """Whether `for_one_scan` has been of use."""
        return False

    def for_few_groups(self, query: exp.Select, are_few: Callable[[], bool]) -> Fetch | None:
        """A quicker way to the rows of a leg's statement, if the engine has one and the groups `are_few`."""
        return None

    @abstractmethod
    def dialect(self, *, wide: bool = False) -> Dialect: ...

    @abstractmethod
    def kind(self, source: str) -> SourceKind: ...

    @abstractmethod
    def column_names(self, source: str) -> Sequence[str]: ...

    @abstractmethod
    def column(self, source: str, name: str) -> ColumnInfo: ...

    @abstractmethod
    def primary_key(self, source: str) -> tuple[str, ...]: ...

    @abstractmethod
    def foreign_keys(self, source: str) -> Sequence[Relationship]: ...

    def notes(self, source: str) -> Sequence[Remark]:
        return ()

    def names_come_from_rows(self, source: str) -> bool:
        """Whether the columns are the keys that the rows happen to have, as in JSON."""
        return False

    def infers_types(self, source: str) -> bool:
        """Whether the source's types were inferred from its text, so that no numbers are left as text."""
        return False

    def comment(self, source: str, name: str | None) -> str:
        """What the database says of a table, or of one of its columns."""
        return ""

    def raw_sql(self) -> RawSql:
        raise Rejected("SQL cannot run on this source. Use a typed query.", code="unsupported_operation")

    @abstractmethod
    def _connect(self) -> Any:
        """A DB-API connection that has `interrupt`."""

    @abstractmethod
    def _translate(self, error: Exception) -> Exception | None:
        """Our error for one of the driver's; None for any other."""

    def fetch(self, sql: str, deadline: float = math.inf) -> list[Row]:
        def read(connection: Any) -> list[Row]:
            cursor, rows = self._execute(connection, sql), list[Row]()
            while len(rows) <= MAX_RESULT_ROWS and (batch := cursor.fetchmany(_ROWS_PER_FETCH)):
                check()
                rows += batch
            if len(rows) > MAX_RESULT_ROWS:
                raise too_many_rows()
            return rows

        return self.borrow(read, deadline)

    def _execute(self, connection: Any, sql: str) -> Any:
        return connection.execute(sql)

    def borrow(self, use: Callable[[Any], T], deadline: float = math.inf) -> T:
        """Lends a connection to `use`, stops it at the deadline, and translates the driver's errors."""
        if deadline == math.inf and self.reads is not None:
            deadline = time.monotonic() + self.reads.statement_seconds
        check()
        try:
            return self._with_connection(use, deadline)
        except Exception as error:
            ours = self._translate(error)
            if ours is None:
                raise
            raise (timed_out() if time.monotonic() >= deadline else ours) from None

    def _with_connection(self, use: Callable[[Any], T], deadline: float) -> T:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = self._connect()

        def work() -> T:
            try:
                with WATCHDOG.watching(deadline, connection.interrupt):
                    return use(connection)
            except BaseException:
                # It may hold half a statement, so it is not used again.
                connection.close()
                raise

        outcome = work() if self._is_brief else interruptibly(work, connection.interrupt)
        self._idle.append(connection)
        return outcome

    def facts(self, sql: str, deadline: float = math.inf) -> Row:
        """Runs a one-row query about the data, and caches it. An engine is replaced when its data changes."""
        if (row := self._facts.get(sql)) is None:
            if len(self._facts) >= _MAX_FACTS:
                self._facts.clear()
            row = self._facts[sql] = self.fetch(sql, deadline)[0]
        return row

    def keep_glimpse(self, seen: Glimpse) -> None:
        self.glimpses[seen.source] = self.glimpses.get(seen.source, seen).merged(seen)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

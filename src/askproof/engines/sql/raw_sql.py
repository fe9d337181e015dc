"""What an engine adds in order to run SQL that a user or a model wrote."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlglot import exp

from askproof.spec.errors import Rejected
from askproof.spec.values import Result, Row, Value

MAX_RESULT_BYTES = 64 * 2**20


@dataclass(frozen=True, slots=True)
class Limits:
    """With `order_free`, the rows may be read in any order, if the result is then sorted by every column."""

    rows: int
    deadline: float
    order_free: bool = False


class RawSql(ABC):
    """Runs raw SQL on one engine. `scope` says what a replay guarantees."""

    scope: str

    @abstractmethod
    def fence(self, rows: exp.Select) -> exp.Select:
        """The same rows, behind a barrier that no outer condition can be pushed through.

        Otherwise a cast in the user's WHERE could fail on a hidden row, and quote its value.
        """

    @abstractmethod
    def check(self, sql: str, deadline: float) -> int | None:
        """Has the engine bind a statement without running it. Gives its number of columns, if known."""

    @abstractmethod
    def run(self, sql: str, limits: Limits) -> Result: ...

    def cautions(self, source: str, name: str, shown: str | None = None) -> Sequence[str] | None:
        """Warnings for a column that raw SQL reads differently from typed queries; None if it reads the same.

        `shown` selects the rows that a policy shows. No other row is cause for a warning.
        """
        return None


def too_many_rows(most: int) -> Rejected:
    message = (
        f"The result has more than {most:,} rows (the policy's `max_rows`). Aggregate, filter or add a LIMIT."
    )
    return Rejected(message, code="too_many_rows")


def take(rows: Iterable[Row], limits: Limits) -> list[Row]:
    """Collects rows, and stops at the first one past a limit."""
    taken: list[Row] = []
    size = 0
    for row in rows:
        if len(taken) == limits.rows:
            raise too_many_rows(limits.rows)
        size += _size(row)
        if size > MAX_RESULT_BYTES:
            raise too_large()
        taken.append(row)
    return taken


def too_large() -> Rejected:
    message = "The result, or a value on the way to it, is too large. Select less, or shorter values."
    return Rejected(message, code="result_too_large")


def invalid_sql(engine: str, reason: str) -> Rejected:
    return Rejected(f"{engine} cannot run this SQL: {reason[:500].rstrip('.')}.", code="invalid_sql")


def _size(value: Value) -> int:
    if isinstance(value, str | bytes):
        return len(value) + 8
    if isinstance(value, dict):
        value = tuple(value.items())
    return sum(map(_size, value)) if isinstance(value, tuple | list) else 8

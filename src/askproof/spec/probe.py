"""How planners, the gate and reviewers learn facts from the data: bounded, and under the policy."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from askproof.spec.requests import Condition, QueryRequest
from askproof.spec.values import Result, Row, Value

MAX_STORED_VALUES = 20_000


@dataclass(frozen=True, slots=True)
class StoredValues:
    """Distinct non-null values, commonest first. `complete` is false past `MAX_STORED_VALUES`.

    `sampled` values come from the first rows of a table that is too large to search, as do its spellings.
    """

    values: tuple[Value, ...]
    complete: bool
    sampled: bool = False


@dataclass(frozen=True, slots=True)
class Profile:
    rows: int
    nulls: int
    low: Value
    high: Value


class TypedProbe(Protocol):
    """Answers are cached until the data changes. Names are the catalog's exact ones."""

    def is_large(self, source: str) -> bool:
        """Whether a source is on a server, and too large or too slow to scan just for a remark about it."""

    def values(self, source: str, field: str) -> StoredValues: ...

    def spellings(self, source: str, field: str, text: str) -> tuple[str, ...]:
        """Every stored value that equals `text` but for letter case and outer spaces."""

    def profile(self, source: str, field: str) -> Profile: ...

    def has_row(self, source: str, condition: Condition) -> bool:
        """Whether any row meets a condition. Not cached."""

    def extends_beyond(self, source: str, field: str, low: date, high: date) -> bool:
        """True if a live field holds dates up to `low` and from `high`, which takes no whole scan to show.

        False says only that `profile` must tell.
        """

    def query(self, request: QueryRequest) -> Result:
        """Runs a typed request through the gate, with no receipt. Not cached.

        On a server, this, `sql` and `profile` refuse a scan that would need approval (`lookup_too_large`).
        """


class Probe(TypedProbe, Protocol):
    def first_rows(self, source: str, fields: Sequence[str], count: int) -> tuple[Sequence[Row], bool]:
        """Up to `count` rows, with no scan of a large table, and whether they are all its rows. Not cached."""

    def stored_rows(self, source: str, fields: Sequence[str]) -> Sequence[Row]:
        """All the rows of a small file, in its own order. Not cached."""

    def sql(self, text: str) -> Result:
        """Runs one SELECT through the guard, with no approval or receipt. Not cached.

        It raises as `run` would refuse, but takes up to `MAX_STORED_VALUES` rows.
        """

    def sql_dialect(self, sources: Sequence[str] | None = None) -> str:
        """sqlglot's name for the dialect of SQL that reads these sources; by default, all of them."""

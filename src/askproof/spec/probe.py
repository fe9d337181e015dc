"""How planners, the gate and reviewers learn facts from the data: bounded, and under the policy."""

from dataclasses import dataclass
from typing import Protocol

from askproof.spec.requests import QueryRequest
from askproof.spec.values import Result, Value

MAX_STORED_VALUES = 20_000


@dataclass(frozen=True, slots=True)
class StoredValues:
    """Distinct non-null values, commonest first. `complete` is false past `MAX_STORED_VALUES`."""

    values: tuple[Value, ...]
    complete: bool


@dataclass(frozen=True, slots=True)
class Profile:
    rows: int
    nulls: int
    low: Value
    high: Value


class Probe(Protocol):
    """Answers are cached until the data changes. Names are the catalog's exact ones."""

    def values(self, source: str, field: str) -> StoredValues: ...

    def spellings(self, source: str, field: str, text: str) -> tuple[str, ...]:
        """Every stored value that equals `text` but for letter case and outer spaces."""

    def profile(self, source: str, field: str) -> Profile: ...

    def query(self, request: QueryRequest) -> Result:
        """Runs a typed request through the gate, with no receipt. Not cached."""

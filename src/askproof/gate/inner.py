"""Presents a subquery's result as the only source of the query around it."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from askproof.catalog.names import fold
from askproof.spec.plans import INNER_SOURCE, QueryPlan, sources_of
from askproof.spec.probe import MAX_STORED_VALUES, Probe, Profile, StoredValues
from askproof.spec.requests import Condition, Filter, QueryRequest
from askproof.spec.schema import ColumnInfo, Relationship, Remark, SourceKind
from askproof.spec.values import Result, Value


class InnerSource:
    """Both the `Schema` and the `TypedProbe` of that result."""

    def __init__(self, request: QueryRequest, plan: QueryPlan, probe: Probe) -> None:
        self._request = request
        self._types = {output.name: output.value.type for output in plan.shown}
        self._probe = probe
        self._sources = sources_of(plan) - {INNER_SOURCE}

    def source_names(self) -> Sequence[str]:
        return (INNER_SOURCE,)

    def aliases(self, source: str) -> tuple[str, ...]:
        return ()

    def kind(self, source: str) -> SourceKind:
        return "table"

    def long_form(self, source: str) -> None:
        return None

    def hides_keys(self, source: str) -> bool:
        return False

    def text_numbers(self, source: str, name: str) -> None:
        return None

    def column_names(self, source: str) -> Sequence[str]:
        return tuple(self._types)

    def column(self, source: str, name: str) -> ColumnInfo:
        return ColumnInfo(self._types[name])

    def notes(self, source: str) -> Sequence[Remark]:
        return ()

    def comment(self, source: str, name: str | None = None) -> str:
        return ""

    def primary_key(self, source: str) -> tuple[str, ...]:
        return ()

    def foreign_keys(self, source: str) -> Sequence[Relationship]:
        return ()

    def is_unique(self, source: str, columns: tuple[str, ...]) -> bool:
        return False

    def share_with_parent(self, relationship: Relationship) -> float:
        return 0.0

    def first_rows(self, source: str, columns: tuple[str, ...], count: int) -> None:
        return None

    def server(self, source: str) -> None:
        return None

    @cached_property
    def _result(self) -> Result:
        return self._probe.query(self._request)

    def _cells(self, field: str) -> list[Value]:
        index = self._result.names.index(field)
        return [row[index] for row in self._result.rows if row[index] is not None]

    def is_large(self, source: str) -> bool:
        return any(map(self._probe.is_large, self._sources))

    def values(self, source: str, field: str) -> StoredValues:
        counts = Counter(self._cells(field))
        commonest = tuple(value for value, _ in counts.most_common(MAX_STORED_VALUES))
        return StoredValues(commonest, len(counts) <= MAX_STORED_VALUES)

    def spellings(self, source: str, field: str, text: str) -> tuple[str, ...]:
        return tuple(sorted(value for value in set(self._cells(field)) if fold(value) == fold(text)))

    def profile(self, source: str, field: str) -> Profile:
        cells, rows = self._cells(field), len(self._result.rows)
        return Profile(rows, rows - len(cells), min(cells, default=None), max(cells, default=None))

    def has_row(self, source: str, condition: Condition) -> bool:
        request = QueryRequest(aggregation="count", filter=Filter(conditions=(condition,)))
        return bool(self.query(request).rows[0][0])

    def extends_beyond(self, source: str, field: str, low: date, high: date) -> bool:
        return False

    def query(self, request: QueryRequest) -> Result:
        return self._probe.query(
            request.model_copy(update={"source_name": None, "source_query": self._request})
        )

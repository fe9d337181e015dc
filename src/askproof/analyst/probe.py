"""The probe: facts about the data, asked for with typed requests that pass the gate like any other."""

from collections.abc import Callable, Sequence

from askproof.catalog.names import fold
from askproof.spec.probe import MAX_STORED_VALUES, Profile, StoredValues
from askproof.spec.requests import Condition, Filter, Metric, QueryRequest
from askproof.spec.values import Result


class GateProbe:
    def __init__(
        self,
        query: Callable[[QueryRequest], Result],
        sql: Callable[[str], Result],
        sql_dialect: Callable[[Sequence[str] | None], str],
    ) -> None:
        self._query = query
        self._sql = sql
        self._sql_dialect = sql_dialect
        self._values: dict[tuple[str, str], StoredValues] = {}
        self._folded: dict[tuple[str, str], dict[str, list[str]]] = {}
        self._profiles: dict[tuple[str, str], Profile] = {}

    def query(self, request: QueryRequest) -> Result:
        return self._query(request)

    def sql(self, text: str) -> Result:
        return self._sql(text)

    def sql_dialect(self, sources: Sequence[str] | None = None) -> str:
        return self._sql_dialect(sources)

    def _commonest(self, source: str, field: str, condition: Condition) -> StoredValues:
        request = QueryRequest(
            source_name=source,
            aggregation="count",
            group_by=field,
            filter=Filter(conditions=(condition,)),
            order="desc",
            limit=MAX_STORED_VALUES + 1,
        )
        values = tuple(row[0] for row in self._query(request).rows)
        return StoredValues(values[:MAX_STORED_VALUES], len(values) <= MAX_STORED_VALUES)

    def values(self, source: str, field: str) -> StoredValues:
        if (source, field) not in self._values:
            self._values[source, field] = self._commonest(
                source, field, Condition(column=field, op="is_not_null")
            )
        return self._values[source, field]

    def spellings(self, source: str, field: str, text: str) -> tuple[str, ...]:
        stored = self.values(source, field)
        if not stored.complete:
            near = self._commonest(source, field, Condition(column=field, op="contains", value=text.strip()))
            found = [value for value in near.values if fold(value) == fold(text)]
            if not near.complete and not found:
                found = list(self._commonest(source, field, Condition(column=field, value=text)).values)
            return tuple(sorted(found))
        if (source, field) not in self._folded:
            folded: dict[str, list[str]] = {}
            for value in stored.values:
                folded.setdefault(fold(str(value)), []).append(value)
            self._folded[source, field] = folded
        return tuple(sorted(self._folded[source, field].get(fold(text), ())))

    def profile(self, source: str, field: str) -> Profile:
        if (source, field) not in self._profiles:
            metrics = (
                Metric(aggregation="count"),
                *(Metric(metric=f"{source}.{field}", aggregation=one) for one in ("count", "min", "max")),
            )
            rows, present, low, high = self._query(QueryRequest(source_name=source, metrics=metrics)).rows[0]
            self._profiles[source, field] = Profile(rows, rows - present, low, high)
        return self._profiles[source, field]

"""The probe: facts about the data, asked for with typed requests that pass the gate like any other."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from askproof.catalog.names import fold
from askproof.engines.remote.keys import SAMPLED_ROWS
from askproof.engines.remote.visit import memory_of
from askproof.engines.runner import Job
from askproof.spec.errors import Rejected
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import MAX_STORED_VALUES, Profile, StoredValues
from askproof.spec.requests import Condition, Filter, Metric, QueryRequest
from askproof.spec.sql import SqlRequest
from askproof.spec.values import Result

if TYPE_CHECKING:
    from askproof.analyst.session import Session

T = TypeVar("T")
# On a server: the most rows that are scanned for a planner's vocabulary, and for a remark.
PLANNER_ROWS = 250_000
_REMARK_ROWS = 1_000_000


def over_first_rows(plan: QueryPlan, rows: int) -> QueryPlan:
    return replace(plan, legs=tuple(replace(leg, rows=replace(leg.rows, first=rows)) for leg in plan.legs))


class GateProbe:
    """The values of a live source with more than `sample_above` rows come from a sample."""

    def __init__(self, session: "Session", sample_above: int) -> None:
        self._session = session
        self._policy = session.policy
        self._sample_above = sample_above
        self._lasting: dict[Any, Any] = {}

    def _exceeds(self, source: str, rows: int) -> bool:
        server = self._session.runner.server(source)
        return server is not None and server.size(source, rows) > rows

    def is_large(self, source: str) -> bool:
        return self._exceeds(source, min(_REMARK_ROWS, self._policy.large_table_rows))

    def query(self, request: QueryRequest) -> Result:
        job, seconds = Job(self._session.runner, self._session.gate.plan(request, "exact")), self._seconds
        if job.scans_more_than(self._policy.large_table_rows, seconds):
            raise self._too_large()
        return job.run(seconds).result

    def sql(self, text: str) -> Result:
        from askproof.analyst.sql import PreparedSql

        prepared = PreparedSql(self._session.runner, self._session.gate, SqlRequest(sql=text))
        if any(self._exceeds(source, self._policy.large_table_rows) for source in prepared.plan.all_sources):
            raise self._too_large()
        return prepared.probe()

    def sql_dialect(self, sources: Sequence[str] | None = None) -> str:
        return self._session.sql_dialect(sources)

    @property
    def _seconds(self) -> float:
        return self._policy.timeout_seconds

    def _too_large(self) -> Rejected:
        return Rejected(
            f"This needs a look at more than {self._policy.large_table_rows:,} rows on the server "
            "(the policy's `large_table_rows`), which is not taken unasked.",
            code="lookup_too_large",
        )

    def _once(self, what: str, source: str, field: str, find: Callable[[], T]) -> T:
        """What is learned of live data holds for one request. A sample promises nothing, and is kept."""
        fleeting = self._session.runner.server(source) is not None and (
            what == "profile" or not self._exceeds(source, self._sample_above)
        )
        memory = memory_of(self) if fleeting else self._lasting
        if (what, source, field) not in memory:
            memory[what, source, field] = find()
        found: T = memory[what, source, field]
        return found

    def _commonest(self, source: str, field: str, condition: Condition) -> StoredValues:
        request = QueryRequest(
            source_name=source,
            aggregation="count",
            group_by=field,
            filter=Filter(conditions=(condition,)),
            order="desc",
            limit=MAX_STORED_VALUES + 1,
        )
        runner, plan = self._session.runner, self._session.gate.plan(request, "exact")
        if sampled := self._exceeds(source, self._sample_above):
            if (server := runner.server(source)) and not server.can_sample(source):
                return StoredValues((), False, sampled)
            plan = over_first_rows(plan, min(SAMPLED_ROWS, self._sample_above))
        values = tuple(row[0] for row in Job(runner, plan).run(self._seconds).result.rows)
        return StoredValues(
            values[:MAX_STORED_VALUES], len(values) <= MAX_STORED_VALUES and not sampled, sampled
        )

    def values(self, source: str, field: str) -> StoredValues:
        def find() -> StoredValues:
            return self._commonest(source, field, Condition(column=field, op="is_not_null"))

        return self._once("values", source, field, find)

    def spellings(self, source: str, field: str, text: str) -> tuple[str, ...]:
        stored = self.values(source, field)
        if len(stored.values) == MAX_STORED_VALUES and not stored.complete:
            near = self._commonest(source, field, Condition(column=field, op="contains", value=text.strip()))
            found = [value for value in near.values if fold(value) == fold(text)]
            if not near.complete and not found:
                found = list(self._commonest(source, field, Condition(column=field, value=text)).values)
            return tuple(sorted(found))

        def by_fold() -> dict[str, list[str]]:
            folded: dict[str, list[str]] = {}
            for value in stored.values:
                folded.setdefault(fold(str(value)), []).append(value)
            return folded

        return tuple(sorted(self._once("spellings", source, field, by_fold).get(fold(text), ())))

    def profile(self, source: str, field: str) -> Profile:
        def find() -> Profile:
            metrics = (
                Metric(aggregation="count"),
                *(Metric(metric=f"{source}.{field}", aggregation=one) for one in ("count", "min", "max")),
            )
            rows, present, low, high = self.query(QueryRequest(source_name=source, metrics=metrics)).rows[0]
            return Profile(rows, rows - present, low, high)

        return self._once("profile", source, field, find)

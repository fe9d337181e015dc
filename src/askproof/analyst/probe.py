"""The probe: facts about the data, asked for with typed requests that pass the gate like any other."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, Protocol, TypeVar

from askproof.catalog.names import fold
from askproof.engines.job import Job
from askproof.engines.remote.keys import SAMPLED_ROWS
from askproof.engines.runner import Runner
from askproof.gate.gate import Gate
from askproof.spec.definitions import Policy
from askproof.spec.errors import Rejected
from askproof.spec.plans import Ordering, Output, Position, over_first_rows
from askproof.spec.probe import MAX_STORED_VALUES, Profile, StoredValues
from askproof.spec.requests import Condition, Filter, Metric, Operator, QueryRequest
from askproof.spec.sql import SqlRequest
from askproof.spec.values import Result, Row

T = TypeVar("T")
# On a server: the most rows that are scanned for a planner's vocabulary, and for a remark.
PLANNER_ROWS = 250_000
_REMARK_ROWS = 1_000_000
# `SampleProbe` reads only the first `_SAMPLE_ROWS` of a local table with more than `_LARGE_ROWS`.
_LARGE_ROWS = 100_000
_SAMPLE_ROWS = 10_000


class ProbeSession(Protocol):
    """What a probe needs of the session that owns it."""

    runner: Runner
    policy: Policy
    gate: Gate
    probe: "GateProbe"
    probe_cache: dict[Any, Any]

    def sql_dialect(self, sources: Sequence[str] | None = None) -> str: ...


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


class GateProbe:
    """The values of a live source with more than `sample_above` rows come from a sample."""

    def __init__(self, session: ProbeSession, sample_above: int) -> None:
        self._session = session
        self._policy = session.policy
        self._sample_above = sample_above
        self._request_cache: dict[Any, Any] = {}

    def _exceeds(self, source: str, rows: int) -> bool:
        server = self._session.runner.server(source)
        return server is not None and server.size(source, rows) > rows

    def is_large(self, source: str) -> bool:
        return self._has_many_rows(source) or self._is_slow(source)

    def _has_many_rows(self, source: str) -> bool:
        return self._exceeds(source, min(_REMARK_ROWS, self._policy.large_table_rows))

    def _has_many_local_rows(self, source: str) -> bool:
        count = QueryRequest(source_name=source, aggregation="count")
        return self._cached("large", source, "", lambda: int(self.query(count).rows[0][0]) > _LARGE_ROWS)

    def _is_slow(self, source: str) -> bool:
        server = self._session.runner.server(source)
        return server is not None and server.is_slow(source)

    def _job(self, request: QueryRequest) -> Job:
        job = Job(self._session.runner, self._session.gate.plan(request, "exact"))
        if job.scans_more_than(self._policy.large_table_rows, self._seconds):
            raise self._too_large()
        return job

    def query(self, request: QueryRequest) -> Result:
        return self._job(request).look_up(self._seconds)

    def has_row(self, source: str, condition: Condition) -> bool:
        request = QueryRequest(
            source_name=source, aggregation="count", filter=Filter(conditions=(condition,))
        )
        return self._job(request).has_row(self._seconds)

    def extends_beyond(self, source: str, field: str, low: date, high: date) -> bool:
        if not self._session.runner.server(source):
            return False
        # What an earlier request found only chooses the way: a search that finds nothing is a wasted scan.
        known = self._session.probe_cache.get(("last profile", source, field))
        if known and not (known.low is not None and _day(known.low) <= low and _day(known.high) >= high):
            return False
        ends: tuple[tuple[Operator, date], ...] = (("gte", high), ("lte", low))
        return all(
            self.has_row(source, Condition(column=f"{source}.{field}", op=op, value=day.isoformat()))
            for op, day in ends
        )

    def first_rows(self, source: str, fields: Sequence[str], count: int) -> tuple[Sequence[Row], bool]:
        runner, server = self._session.runner, self._session.runner.server(source)
        is_large = self._has_many_rows(source)
        if server and is_large and not server.can_sample(source):
            return (), False
        if is_large:
            count = min(count, max(self._policy.large_table_rows - 1, 1))
        request = QueryRequest(source_name=source, fields=tuple(fields), limit=count + 1)
        plan = self._session.gate.plan(request, "exact")
        # The first stored rows may all be hidden from this caller.
        if plan.listing and (is_large or not plan.visible):
            plan = replace(
                plan, listing=replace(plan.listing, rows=replace(plan.listing.rows, first=count + 1))
            )
        rows = Job(runner, plan).look_up(self._seconds).rows
        return rows[:count], len(rows) <= count and not is_large

    def stored_rows(self, source: str, fields: Sequence[str]) -> Sequence[Row]:
        plan = self._session.gate.plan(QueryRequest(source_name=source, fields=tuple(fields)), "exact")
        outputs = (*plan.outputs, Output("position", Position(), hidden=True))
        plan = replace(plan, outputs=outputs, order=(Ordering(len(plan.outputs)),))
        return Job(self._session.runner, plan).look_up(self._seconds).rows

    def sql(self, text: str) -> Result:
        from askproof.analyst.kinds.sql import PreparedSql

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

    def _cached(self, what: str, source: str, field: str, find: Callable[[], T]) -> T:
        """What is learned of live data holds for one request. A sample promises nothing, and is kept."""
        is_live = self._session.runner.server(source) is not None and (
            what == "profile" or not self._exceeds(source, self._sample_above)
        )
        cache = self._request_cache if is_live else self._session.probe_cache
        key = (type(self), self._sample_above, what, source, field)
        if key not in cache:
            cache[key] = find()
        found: T = cache[key]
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
        values = tuple(row[0] for row in Job(runner, plan).look_up(self._seconds).rows)
        return StoredValues(
            values[:MAX_STORED_VALUES], len(values) <= MAX_STORED_VALUES and not sampled, sampled
        )

    def _without_counting(self, source: str, field: str, condition: Condition) -> StoredValues | None:
        """SQLite sorts all of a table's rows to count them. So a large one's first rows give the values' order."""
        runner, gate, rule = self._session.runner, self._session.gate, Filter(conditions=(condition,))
        if runner.sql_dialect([source]) != "sqlite" or not self._has_many_local_rows(source):
            return None
        request = QueryRequest(
            source_name=source, aggregation="count", group_by=field, filter=rule, order="desc"
        )
        first = (
            Job(runner, over_first_rows(gate.plan(request, "exact"), _SAMPLE_ROWS)).run(self._seconds).rows
        )
        if len(first) > _SAMPLE_ROWS / 10:
            return None
        listing = QueryRequest(
            source_name=source, fields=(field,), distinct=True, limit=MAX_STORED_VALUES + 1
        )
        rows = self.query(listing).rows
        values = dict.fromkeys(row[0] for row in (*first, *rows) if row[0] is not None)
        return StoredValues(tuple(values), complete=True) if len(rows) <= MAX_STORED_VALUES else None

    def values(self, source: str, field: str) -> StoredValues:
        def find() -> StoredValues:
            if self._is_slow(source) and self is not self._session.gate.probe:
                # A planner reads every text field. One sample of a slow view serves them all.
                sample = self._session.gate.catalog.facts.table(source).sample
                commonest = tuple(value for value, _ in Counter(sample.present(field)).most_common())
                return StoredValues(commonest, complete=False, sampled=True)
            present = Condition(column=field, op="is_not_null")
            return self._without_counting(source, field, present) or self._commonest(source, field, present)

        return self._cached("values", source, field, find)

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

        return tuple(sorted(self._cached("spellings", source, field, by_fold).get(fold(text), ())))

    def profile(self, source: str, field: str) -> Profile:
        def find() -> Profile:
            metrics = (
                Metric(aggregation="count"),
                *(Metric(metric=f"{source}.{field}", aggregation=one) for one in ("count", "min", "max")),
            )
            rows, present, low, high = self.query(QueryRequest(source_name=source, metrics=metrics)).rows[0]
            found = Profile(rows, rows - present, low, high)
            self._session.probe_cache["last profile", source, field] = found
            return found

        return self._cached("profile", source, field, find)


class SampleProbe(GateProbe):
    """For reviews, which must not cost more than the query that they check: it samples large local tables too."""

    def is_large(self, source: str) -> bool:
        if self._session.runner.server(source):
            return super().is_large(source)
        return self._has_many_local_rows(source)

    def values(self, source: str, field: str) -> StoredValues:
        if self._session.runner.server(source) or not self.is_large(source):
            return self._session.probe.values(source, field)
        return self._cached("first values", source, field, lambda: self._first_values(source, field))

    def _first_values(self, source: str, field: str) -> StoredValues:
        request = QueryRequest(source_name=source, aggregation="count", group_by=field, order="desc")
        plan = over_first_rows(self._session.gate.plan(request, "exact"), _SAMPLE_ROWS)
        rows = Job(self._session.runner, plan).run(self._seconds).rows
        return StoredValues(tuple(row[0] for row in rows if row[0] is not None), complete=False, sampled=True)

"""Compiles a plan for the engine that holds its sources, and runs it."""

import time
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Protocol

from askproof.engines.duck.shapes import Shape, shape_of
from askproof.engines.engine import Engine, TooWide
from askproof.engines.program import Program
from askproof.engines.read_context import ReadContext
from askproof.engines.readable.statement import readable_sql
from askproof.engines.remote.engine import RemoteEngine, scans_more_than
from askproof.engines.snapshot import Snapshot
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Dialect
from askproof.engines.sql.glimpse import glimpse_of
from askproof.engines.sql.policy import PolicyCompiler, needs_fence
from askproof.engines.sql.ranked_text import check_outer_order
from askproof.engines.sql.statistics import from_statistics, summarised_source
from askproof.proof.receipts import schema_hash
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.plans import INNER_SOURCE, QueryPlan, Subquery, sources_of, walk
from askproof.spec.values import Result, Value

MAX_SUBQUERY_VALUES = 200_000
_MAX_SHAPES = 256


class Host(Protocol):
    """What a job needs of the runner."""

    snapshot: Snapshot
    reads: ReadContext | None
    jobs_by_shape: dict[Hashable, "Job"]

    def server(self, source: str) -> RemoteEngine | None: ...

    def engine_for(self, sources: set[str], *, wide: bool) -> Engine: ...

    def is_local_duckdb(self, sources: Iterable[str]) -> bool: ...

    def check_position(self, plan: QueryPlan, engine: Engine) -> None: ...

    def check_live_joins(self, plan: QueryPlan) -> None: ...


def _stored_sources(plan: QueryPlan) -> set[str]:
    """Every source that a plan reads, for its result or for the policy."""
    plans = [node for node in walk(plan) if isinstance(node, QueryPlan) and node.inner is None]
    return {source for one in plans for source in _own_sources(one)}


def _own_sources(plan: QueryPlan) -> set[str]:
    return sources_of((plan, *(plan.visible or {}).values()), into_plans=False)


class Job:
    """A plan prepared for an engine. It is compiled once, and can run many times."""

    def __init__(self, runner: Host, plan: QueryPlan, *, in_order: bool = True) -> None:
        self._in_order = in_order
        self._runner = runner
        self._plan = plan
        self._compiled: Program | None = None

    @cached_property
    def _shared(self) -> "tuple[Job, Shape] | None":
        """The job that compiles for all plans of this one's shape.

        A lake is studied through the query's own filter, and other engines convert their constants.
        """
        runner, jobs = self._runner, self._runner.jobs_by_shape
        if runner.snapshot.servers or not self._in_order or (shape := shape_of(self._plan)) is None:
            return None
        if (job := jobs.get(key := shape.key)) is None:
            job = Job(runner, shape.plan)
            job._shared = None
            if not (job._is_one_query and runner.is_local_duckdb(job.sources)):
                return None
            if len(jobs) >= _MAX_SHAPES:
                jobs.clear()
            jobs[key] = job
        return job, shape

    @cached_property
    def sources(self) -> set[str]:
        if self._shared:
            return self._shared[0].sources
        return _own_sources(self._plan) if self._is_one_query else _stored_sources(self._plan)

    @cached_property
    def schema_hash(self) -> str:
        return self._shared[0].schema_hash if self._shared else schema_hash(self._plan)

    @cached_property
    def _is_one_query(self) -> bool:
        return self._plan.inner is None and Subquery not in map(type, walk(self._plan))

    def _sources_of(self, plan: QueryPlan) -> set[str]:
        return self.sources if self._is_one_query else _own_sources(plan)

    def _preview(self, seconds: float) -> Program | None:
        if not self._is_one_query:
            return None
        try:
            return self._compile(time.monotonic() + seconds, wide=False)[0]
        except TooWide:
            return None

    @cached_property
    def sql(self) -> str:
        """One statement for people to read. Run through the guard, it gives the same rows but for rounding."""
        if self._shared:
            job, shape = self._shared
            return shape.fill(job.sql)

        def dialect_of(plan: QueryPlan) -> Dialect:
            return self._runner.engine_for(self._sources_of(plan), wide=False).dialect()

        return readable_sql(self._plan, self.sources, dialect_of)

    def statements(self, seconds: float) -> tuple[str, ...]:
        """What would run, row filters and all; nothing if it depends on another query's result."""
        return program.statements if (program := self._preview(seconds)) else ()

    def scans_more_than(self, most: int, seconds: float) -> bool:
        """Whether a server is expected to read more than this many rows. Nothing of the plan runs."""
        servers = {source: server for source in self.sources if (server := self._runner.server(source))}
        return scans_more_than(most, servers, partial(self.statements, seconds))

    def look_up(self, seconds: float) -> Result:
        """Runs a query about the data. A server is told how long it took, so a slow view is not read again."""
        with self._timed():
            result = self._from_statistics(seconds) or self.run(seconds)
        if (seen := glimpse_of(self._plan, result.rows)) and not self._runner.server(seen.source):
            self._runner.engine_for({seen.source}, wide=False).keep_glimpse(seen)
        return result

    def _from_statistics(self, seconds: float) -> Result | None:
        if (source := summarised_source(self._plan)) is None or self._runner.server(source):
            return None
        engine = self._runner.engine_for({source}, wide=False)
        return from_statistics(self._compiler(engine, time.monotonic() + seconds, {}, wide=False), self._plan)

    def has_row(self, seconds: float) -> bool:
        """For a count of rows: whether it is above zero. The engine stops at the first row."""
        if self._is_one_query:
            self._runner.check_live_joins(self._plan)
            deadline = time.monotonic() + seconds
            with self._timed(), suppress(TooWide):
                engine = self._runner.engine_for(self.sources, wide=False)
                compiler = self._compiler(engine, deadline, {}, wide=False)
                query = compiler.select([n.number(1)], self._plan.legs[0].rows).limit(1, copy=False)
                return bool(engine.fetch(compiler.dialect.text(query), deadline))
        return bool(self.look_up(seconds).rows[0][0])

    @contextmanager
    def _timed(self) -> Iterator[None]:
        start = time.monotonic()
        try:
            yield
        finally:
            for source in self.sources if self._runner.snapshot.servers else ():
                if server := self._runner.server(source):
                    server.note_look_up(source, time.monotonic() - start)

    def run(self, seconds: float, *, as_arrow: bool = False) -> Result:
        deadline = time.monotonic() + seconds
        if self._runner.snapshot.servers:
            self._compiled = None
            self._runner.check_live_joins(self._plan)
        for wide in (False, True):
            try:
                program, earlier = self._compile(deadline, wide) if wide else self._program(deadline)
                result = program.run(deadline, as_arrow=as_arrow)
            except TooWide:
                continue
            if not earlier:
                self._compiled = program
                return result
            return replace(result, notes=(*(note for one in earlier for note in one.notes), *result.notes))
        message = "A number in this query has more than 38 digits, so it cannot be computed exactly."
        raise AskproofError(message, code="numeric_overflow")

    def _program(self, deadline: float) -> tuple[Program, list[Result]]:
        """As `_compile`, but a program that rests on no other's result is kept."""
        if self._compiled:
            return self._compiled.tuned(), []
        if self._shared:
            job, shape = self._shared
            program, earlier = job._program(deadline)[0].filled(shape.statement), list[Result]()
        else:
            program, earlier = self._compile(deadline, wide=False)
        self._compiled = None if earlier else program
        return program, earlier

    def _compile(self, deadline: float, wide: bool) -> tuple[Program, list[Result]]:
        """The program, and the results that went into it."""
        plan, earlier = self._plan, []

        def run_first(other: QueryPlan, *, in_order: bool = True) -> Result:
            earlier.append(Job(self._runner, other, in_order=in_order).run(deadline - time.monotonic()))
            return earlier[-1]

        values: dict[int, Sequence[Value]] = {}
        for node in () if self._is_one_query else walk(replace(plan, inner=None), into_plans=False):
            if isinstance(node, Subquery):
                values[id(node)] = [row[0] for row in run_first(node.plan).rows]
                if len(values[id(node)]) > MAX_SUBQUERY_VALUES:
                    message = (
                        f"A query inside a condition may give {MAX_SUBQUERY_VALUES:,} values; use `has`."
                    )
                    raise Rejected(message, code="too_many_rows")
        if plan.inner is None:
            engine = self._runner.engine_for(self._sources_of(plan), wide=wide)
            self._runner.check_position(plan, engine)
        else:
            check_outer_order(plan, inner := run_first(plan.inner, in_order=plan.listing is not None))
            engine = _engine_holding(inner).within(self._runner.reads)
        compiler = self._compiler(engine, deadline, values, wide=wide)
        return Program(engine, compiler, plan, in_order=self._in_order), earlier

    def _compiler(
        self, engine: Engine, deadline: float, values: dict[int, Sequence[Value]], *, wide: bool
    ) -> PolicyCompiler:
        plan, facts = self._plan, partial(engine.facts, deadline=deadline)
        fence = engine.raw_sql().fence if plan.visible and needs_fence(plan) else None
        return PolicyCompiler(
            engine.dialect(wide=wide),
            plan.visible or {},
            lambda node: values[id(node)],
            facts,
            fence=fence,
            glimpses=engine.glimpses,
        )


def _engine_holding(result: Result) -> Engine:
    from askproof.engines.duck.engine import DuckEngine

    engine = DuckEngine()
    engine.add_result(INNER_SOURCE, lambda: result)
    engine.column_names(INNER_SOURCE)
    return engine

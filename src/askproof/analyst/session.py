"""All that holds while the data and the date stay the same: the catalog, the gate and the plans made."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from askproof.analyst.prepared import Prepared
from askproof.analyst.probe import GateProbe
from askproof.analyst.queries import PreparedQuery
from askproof.catalog.catalog import Catalog
from askproof.engines.runner import Job, Runner
from askproof.gate.context import Matching
from askproof.gate.gate import Gate
from askproof.gate.parsing import Request
from askproof.gate.visibility import Visibility
from askproof.spec.computation import ComputationRequest
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import SourceError
from askproof.spec.requests import QueryRequest
from askproof.spec.sql import SqlRequest
from askproof.spec.values import Result

if TYPE_CHECKING:
    from askproof.planners.builtin import BuiltinPlanner

_MAX_PREPARED = 256


class Session:
    def __init__(self, runner: Runner, definitions: Definitions, policy: Policy, today: date) -> None:
        self.runner = runner
        self.policy = policy
        self.today = today
        self.catalog = Catalog(runner, definitions, policy)
        self.probe = GateProbe(self._probe, self._probe_sql, self.sql_dialect)
        self.gate = Gate(
            self.catalog, Visibility(runner, definitions, policy, self.probe, today), self.probe, today
        )
        self._prepared: dict[tuple[str, date], Prepared] = {}

    def prepare(self, text: str, request: Request, today: date) -> Prepared:
        """A request's plan, made once. Only the plan is kept: each use runs it anew."""
        prepared = self._prepared.get((text, today))
        if prepared is None:
            gate = self.gate if today == self.today else replace(self.gate, today=today)
            prepared = self.through(gate, request, "ask")
            if len(self._prepared) >= _MAX_PREPARED:
                self._prepared.clear()
            self._prepared[text, today] = prepared
        return prepared

    def through(self, gate: Gate, request: Request, matching: Matching) -> Prepared:
        if isinstance(request, ComputationRequest):
            from askproof.analyst.computations import PreparedComputation

            if request.bindings:
                self.require_sources()
            return PreparedComputation(self.runner, gate, request, matching)
        self.require_sources()
        if isinstance(request, SqlRequest):
            from askproof.analyst.sql import PreparedSql

            return PreparedSql(self.runner, gate, request)
        return PreparedQuery(self.runner, gate, request, matching)

    def require_sources(self) -> None:
        """Only a computation on its own arguments needs none."""
        if not self.runner.source_names():
            message = "Name a source: a file, a folder or a database (-s on the command line). Or try --demo."
            raise SourceError(message, code="no_source")

    def _probe(self, request: QueryRequest) -> Result:
        return Job(self.runner, self.gate.plan(request, "exact")).run(self.policy.timeout_seconds).result

    def _probe_sql(self, text: str) -> Result:
        from askproof.analyst.sql import PreparedSql

        return PreparedSql(self.runner, self.gate, SqlRequest(sql=text)).probe()

    def sql_dialect(self, sources: Sequence[str] | None = None) -> str:
        from askproof.gate.sql.guard import dialect_name

        named = self.catalog.sources if sources is None else map(self.catalog.source, sources)
        return dialect_name(self.gate, named, self.runner.sql_dialect)

    @cached_property
    def planner(self) -> "BuiltinPlanner":
        from askproof.planners.builtin import BuiltinPlanner

        self.require_sources()
        return BuiltinPlanner(
            self.catalog, self.probe, lambda request: self.through(self.gate, request, "ask")
        )

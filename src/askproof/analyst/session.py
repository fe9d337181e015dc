"""All that holds while the data and the date stay the same: the catalog, the gate and the plans made."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

from askproof.analyst.glancing import GlancingProbe
from askproof.analyst.prepared import Prepared
from askproof.analyst.probe import PLANNER_ROWS, GateProbe
from askproof.analyst.queries import PreparedQuery
from askproof.catalog.catalog import Catalog
from askproof.engines.remote.visit import memory_of
from askproof.engines.runner import Runner
from askproof.gate.context import Matching
from askproof.gate.gate import Gate
from askproof.gate.parse import Request
from askproof.gate.visibility import Visibility
from askproof.spec.computation import ComputationRequest
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import SourceError
from askproof.spec.sql import SqlRequest

if TYPE_CHECKING:
    from askproof.planners.builtin import BuiltinPlanner

_MAX_PREPARED = 256


class Session:
    def __init__(self, runner: Runner, definitions: Definitions, policy: Policy, today: date) -> None:
        self.runner = runner
        self.policy = policy
        self.today = today
        self.catalog = Catalog(runner, definitions, policy)
        # What a filter means rests on the gate's look-ups, so it samples only where a scan needs approval.
        self.probe = GateProbe(self, sample_above=min(PLANNER_ROWS, policy.large_table_rows))
        self.glance = GlancingProbe(self, sample_above=min(PLANNER_ROWS, policy.large_table_rows))
        thorough = (
            GateProbe(self, sample_above=policy.large_table_rows) if runner.snapshot.servers else self.probe
        )
        self.gate = Gate(
            self.catalog, Visibility(runner, definitions, policy, thorough, today), thorough, today
        )
        self._made: dict[Any, Any] = {}

    @property
    def _kept(self) -> dict[Any, Any]:
        """Plans and the planner hold what was looked up, which on a server is good for one request."""
        return memory_of(self) if self.runner.snapshot.servers else self._made

    def prepare(self, text: str, request: Request, today: date) -> Prepared:
        """A request's plan, made once. Only the plan is kept: each use runs it anew."""
        kept = self._kept
        prepared: Prepared | None = kept.get((text, today))
        if prepared is None:
            gate = self.gate if today == self.today else replace(self.gate, today=today)
            prepared = self.through(gate, request, "ask")
            if len(kept) >= _MAX_PREPARED:
                for key in list(kept):
                    if not isinstance(key, GateProbe):
                        kept.pop(key, None)
            kept[text, today] = prepared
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

    def sql_dialect(self, sources: Sequence[str] | None = None) -> str:
        from askproof.gate.sql.guard import dialect_name

        named = self.catalog.sources if sources is None else map(self.catalog.source, sources)
        return dialect_name(self.gate, named, self.runner.sql_dialect)

    @property
    def planner(self) -> "BuiltinPlanner":
        return self.planner_with(self.probe)

    def planner_with(self, probe: GateProbe) -> "BuiltinPlanner":
        from askproof.planners.builtin import BuiltinPlanner

        self.require_sources()
        kept = self._kept
        if probe not in kept:
            kept[probe] = BuiltinPlanner(
                self.catalog, probe, lambda request: self.through(self.gate, request, "ask")
            )
        planner: BuiltinPlanner = kept[probe]
        return planner

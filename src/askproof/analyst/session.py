"""All that holds while the data and the date stay the same: the catalog, the gate and the plans made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any

from askproof.analyst.kinds.prepared import Prepared
from askproof.analyst.kinds.queries import PreparedQuery
from askproof.analyst.probe import PLANNER_ROWS, GateProbe, SampleProbe
from askproof.catalog.catalog import Catalog
from askproof.engines.read_context import ReadContext
from askproof.engines.runner import Runner
from askproof.gate.context import Matching
from askproof.gate.gate import Gate
from askproof.gate.parse import Request, Sent, parse_request
from askproof.gate.pinned_definitions import with_pinned
from askproof.gate.visibility import Visibility
from askproof.spec.analysis import AnalysisRequest
from askproof.spec.computation import ComputationRequest
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import SourceError
from askproof.spec.proposal import with_facts
from askproof.spec.sql import SqlRequest

if TYPE_CHECKING:
    from askproof.analyst.kinds.computations import PreparedComputation
    from askproof.planners.builtin import BuiltinPlanner

_MAX_PREPARED = 256


@dataclass(frozen=True)
class Pinned:
    """What a stored request is planned with, in place of today's. Only a receipt pins `definitions`."""

    today: date
    as_stored: bool
    definitions: Definitions | None = None


@dataclass(frozen=True)
class Focus:
    """How the catalog is shown for one question: without the sources that it does not mean, or with more links."""

    hidden: frozenset[str] = frozenset()
    suggested_links: bool = False


UNFOCUSED = Focus()


@cache
def _computation_class() -> type["PreparedComputation"]:
    """Imported on first use, and only then: an import statement is a fiftieth of a small computation."""
    from askproof.analyst.kinds.computations import PreparedComputation

    return PreparedComputation


class Session:
    """Threads share a session on files. On servers each request gets its own, from `within`."""

    def __init__(
        self,
        runner: Runner,
        definitions: Definitions,
        policy: Policy,
        today: date,
        shared: "Session | None" = None,
        taught: Definitions | None = None,
        focus: Focus = UNFOCUSED,
    ) -> None:
        """`taught` is `definitions` with a caller's lessons. The policy never sees those."""
        self._definitions = definitions
        self.policy = policy
        self.today = today
        self.probe_cache: dict[Any, Any] = shared.probe_cache if shared else {}
        self.probe = GateProbe(self, sample_above=min(PLANNER_ROWS, policy.large_table_rows))
        self.sample_probe = SampleProbe(self, sample_above=min(PLANNER_ROWS, policy.large_table_rows))
        # What a filter means rests on the gate's look-ups, so it samples only where a scan needs approval.
        thorough = (
            GateProbe(self, sample_above=policy.large_table_rows) if runner.snapshot.servers else self.probe
        )
        known = shared.gate.visibility if shared else None
        visibility = Visibility(runner.whole, definitions, policy, thorough, today, known)
        self.runner = runner = runner.showing(visibility)
        self.catalog: Catalog = (
            shared.catalog.with_schema(runner)
            if shared
            else Catalog(runner, taught or definitions, visibility.policy)
        )
        if focus != UNFOCUSED:
            self.catalog.follows_suggested = focus.suggested_links
            self.catalog.sources = tuple(one for one in self.catalog.sources if one not in focus.hidden)
        self.gate: Gate = Gate(self.catalog, visibility, thorough, today)
        self._plans: dict[str, tuple[str | None, date, Prepared]] = {}
        self._planners: dict[GateProbe, BuiltinPlanner] = {}

    def within(self, reads: ReadContext) -> "Session":
        """The session to use in `reads`. Plans and planners hold values, which on a server may change at any time."""
        if not self.runner.snapshot.servers:
            return self
        return Session(self.runner.within(reads), self._definitions, self.policy, self.today, self)

    def prepare(self, sent: Sent, today_in: Callable[[str], date]) -> Prepared:
        """A request's plan, made once for each day of its time zone. Only the plan is kept: each use runs it anew."""
        if kept := self._plans.get(sent.text):
            zone, today, prepared = kept
            if not zone or today == today_in(zone):
                return prepared
        request = parse_request(sent)
        today = today_in(zone) if (zone := vars(request).get("time_zone")) else self.today
        gate = self.gate if today == self.today else replace(self.gate, today=today)
        prepared = self._prepare_kind(gate, request, "ask")
        if len(self._plans) >= _MAX_PREPARED:
            self._plans.clear()
        self._plans[sent.text] = zone, today, prepared
        return prepared

    def prepare_pinned(self, request: Request, pinned: Pinned) -> Prepared:
        """The pinned date and definitions reach the request only: row filters keep today's."""
        gate = replace(self.gate, today=pinned.today, as_stored=pinned.as_stored)
        if pinned.definitions is None:
            return self._prepare_kind(gate, request, "ask")
        catalog = Catalog(self.runner, with_pinned(self.catalog, pinned.definitions), self.catalog.policy)
        return self._prepare_kind(replace(gate, catalog=catalog), request, "merge")

    def _prepare_kind(self, gate: Gate, request: Request, matching: Matching) -> Prepared:
        """Takes a request through a gate. Each kind of request has a branch here, and a `Prepared` class."""
        if isinstance(request, ComputationRequest):
            if request.bindings:
                self.require_sources()
            return _computation_class()(self.runner, gate, request, matching)
        self.require_sources()
        if isinstance(request, SqlRequest):
            from askproof.analyst.kinds.sql import PreparedSql

            return PreparedSql(self.runner, gate, request)
        if isinstance(request, AnalysisRequest):
            from askproof.analyst.kinds.analyses import PreparedAnalysis

            return PreparedAnalysis(self.runner, gate, request, matching)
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
        if probe not in self._planners:
            self._planners[probe] = BuiltinPlanner(
                self.catalog, probe, lambda request: self._prepare_kind(self.gate, with_facts(request), "ask")
            )
        return self._planners[probe]

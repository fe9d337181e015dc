"""Runs an analysis's typed queries: each through the gate, and all within one time limit."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from askproof.engines.job import Job
from askproof.engines.runner import Runner
from askproof.gate.context import Matching, Notes
from askproof.gate.gate import Gate
from askproof.gate.parts import with_parts
from askproof.spec.analysis import AnalysisRequest
from askproof.spec.cancellation import timed_out
from askproof.spec.errors import NeedsClarification
from askproof.spec.plans import QueryPlan, over_first_rows
from askproof.spec.requests import Metric, QueryRequest
from askproof.spec.values import Result, Row

_INHERITED = ("via", "joins", "time_zone", "fiscal_year_start", "as_stored")


class Queries:
    """Keeps what the receipt needs: the statements that ran, their sources and their definitions.

    `scaled_unit` gives the scale of a source's metric as a query's sentence would, such as "thousand $".
    """

    def __init__(
        self,
        runner: Runner,
        gate: Gate,
        request: AnalysisRequest,
        matching: Matching,
        scaled_unit: Callable[[str, Metric], str],
    ) -> None:
        self.scaled_unit = scaled_unit
        self._matching = matching
        self.gate = gate
        self.notes = Notes()
        self.statements: list[str] = []
        self.sources: set[str] = set()
        self.definitions: list[Mapping[str, Any]] = []
        self._runner = runner
        self._inherited = {
            key: getattr(request, key) for key in _INHERITED if key in request.model_fields_set
        }
        self._deadline = time.monotonic() + gate.catalog.policy.timeout_seconds

    def plan(self, request: QueryRequest) -> QueryPlan:
        facts = {"apply_facts": not (request.as_stored or self._inherited.get("as_stored"))}
        plan = self.gate.plan(request.model_copy(update=self._inherited | facts), self._matching)
        if len(plan.outputs) != len(request.groups) + len(request.all_metrics):
            said = " ".join(note.text for note in plan.wording.notes if note.kind == "fact")
            raise NeedsClarification(f"{said} An analysis needs one figure, so filter to one of them.")
        return plan

    def rows(self, request: QueryRequest, *, noted: bool = False) -> Sequence[Row]:
        """With `noted`, the facts applied and what the engine says of the rows go into the answer's assumptions."""
        return self._run(self.plan(request), noted).rows

    def over_first(self, request: QueryRequest, rows: int) -> Sequence[Row]:
        """Its figures over only that many of the stored rows."""
        return self._run(over_first_rows(self.plan(request), rows), noted=False).rows

    def parts(self, request: QueryRequest, *, variance: bool = False, noted: bool = False) -> Sequence[Row]:
        """The groups, in order, and then the parts of each metric."""
        return self._run(with_parts(self.plan(request), variance=variance), noted).rows

    def check_time(self) -> float:
        """The seconds that are left."""
        seconds = self._deadline - time.monotonic()
        if seconds <= 0:
            raise timed_out()
        return seconds

    def _run(self, plan: QueryPlan, noted: bool) -> Result:
        job = Job(self._runner, plan)
        self._runner.start_hashing(job.sources)
        result = job.run(self.check_time())
        self.statements.append(job.sql)
        self.sources |= job.sources
        self.definitions.append(plan.definitions or {})
        kinds = ("policy", "fact", "suggested_fact") if noted else ("policy",)
        self.notes.extend(note for note in plan.wording.notes if note.kind in kinds)
        if noted:
            self.notes.extend(result.notes)
        return replace(result, notes=())

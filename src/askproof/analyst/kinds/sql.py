"""Plans and runs an SQL request."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from askproof.analyst.kinds.inflation import inflation_cautions
from askproof.analyst.kinds.prepared import Evidence, Origin
from askproof.analyst.kinds.sql_facts import fact_notes
from askproof.engines.runner import Runner
from askproof.engines.sql_job import SqlJob
from askproof.gate.context import Notes
from askproof.gate.gate import Gate
from askproof.gate.sql.guard import plan_sql
from askproof.proof import receipts
from askproof.proof.hashes import digest_strings, result_hash
from askproof.proof.plan_encoding import plan_hash
from askproof.spec.display import shorten, show
from askproof.spec.notes import as_notes, caveats
from askproof.spec.outcome import ResultColumn
from askproof.spec.plans import Wording
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.spec.requests import as_dict
from askproof.spec.sql import SqlRequest
from askproof.spec.values import Result
from askproof.sql.dialects import DIALECTS
from askproof.sql.scales import mixed_scales, result_scales
from askproof.sql.scopes import Scopes

_NAMED_CELLS = 5
_MAX_LETTERS = 80


class PreparedSql:
    """`columns` stays empty: they are known only once the statement has run."""

    def __init__(self, runner: Runner, gate: Gate, request: SqlRequest) -> None:
        self._runner = runner
        self._policy = gate.catalog.policy
        self.today = gate.today
        self.definitions: Mapping[str, Any] = {}
        self.plan = replace(plan_sql(gate, request, runner.sql_dialect), as_stored=request.as_stored)
        self._job = SqlJob(runner, self.plan, self._policy.timeout_seconds)
        self.request = as_dict(request)
        self.plan_hash = plan_hash(self.plan)
        self.columns: list[ResultColumn] = []
        self.explanation: dict[str, Any] = {}
        self._gate = gate
        self._rehearsed: Result | None = None
        self.wording = self._with_field_notes(self.plan.wording)

    def _with_field_notes(self, wording: Wording) -> Wording:
        notes = Notes()
        notes.extend(wording.notes)
        for column in self.plan.columns:
            cautions = self._job.cautions(column.source, column.name)
            if cautions is None:
                notes.add("data", *self._gate.catalog.field(column.source, column.name).notes)
            elif (column.source, column.name) not in self.plan.listed:
                for caution in cautions:
                    notes.add("caution", caution)
        return replace(wording, notes=tuple(notes))

    @cached_property
    def _receipt(self) -> receipts.ReceiptTemplate:
        libraries = sorted({self._job.engine.version, *self._runner.versions(self.plan.all_sources)})
        read = sorted((one.source, one.name, one.type) for one in self.plan.columns)
        return receipts.ReceiptTemplate(
            kind="sql",
            request=self.request,
            today=self.today,
            definitions=self.definitions,
            promise=self._job.scope,
            content=self._runner.content_hashes(self.plan.all_sources),
            plan_hash=self.plan_hash,
            schema_hash=digest_strings("schema", [read, []]),
            contract_hash=_contract_hash(self.plan.dialect),
            runtime=receipts.runtime(*libraries, precision="the engine's own"),
        )

    @cached_property
    def _cautions(self) -> tuple[str, ...]:
        """This reads the same rows as the statement, so it waits for the approval too."""
        clashes = mixed_scales(Scopes(self.plan.tree, self._gate.catalog)) if self._has_scales else ()
        return *inflation_cautions(self.plan, self._gate), *dict.fromkeys(
            f"Caution: {one}" for one in clashes
        )

    @cached_property
    def _has_scales(self) -> bool:
        return any(self._gate.catalog.facts.scaled_unit(one.source, one.name) for one in self.plan.columns)

    def preview_sql(self) -> str:
        return self.plan.sql

    def probe(self) -> Result:
        """For a reviewer's own look at the data, which gets no receipt."""
        return self._job.run(max(MAX_STORED_VALUES, self._policy.max_rows), self._policy.timeout_seconds)

    def rehearse(self, seconds: float) -> None:
        """Raises as `run` would. The rows are shown to nobody, and kept so that `run` need not read them again."""
        self._rehearsed = self._job.run(self._policy.max_rows, seconds)

    def run(self, origin: Origin, policy_hash: str) -> Evidence:
        self._runner.start_hashing(self.plan.all_sources)
        rehearsed, self._rehearsed = self._rehearsed, None
        result = rehearsed or self._job.run(self._policy.max_rows, self._policy.timeout_seconds)
        cautions = as_notes("caution", self._cautions if origin.question is None else ())
        facts = fact_notes(self.plan, self._gate, is_reviewed=origin.question is not None)
        result = replace(result, notes=(*result.notes, *cautions, *facts))
        receipt = self._receipt.fill(
            origin.question,
            origin.decision_path,
            policy_hash=policy_hash,
            result_hash=result_hash(result.rows),
        )
        return Evidence(result, self.plan.sql, receipt, scales=self.scales(result))

    def scales(self, result: Result) -> tuple[str, ...]:
        """For each column, the word for its scale, or ""."""
        if not self._has_scales:
            return ("",) * len(result.names)
        return result_scales(Scopes(self.plan.tree, self._gate.catalog), result.names)

    def sentence(self, result: Result, previewed: int | None) -> str:
        described = _describe(result, self.scales(result))
        return " ".join([*caveats(result.notes), described, *caveats(self.wording.notes)])


def _describe(result: Result, scales: tuple[str, ...]) -> str:
    rows = result.rows
    if len(rows) != 1:
        return f"The query gave {len(rows):,} rows." if rows else "The query gave no rows."
    if len(result.names) > _NAMED_CELLS:
        return "The query gave 1 row."
    cells = (
        f"{name} is {shorten(show(cell, grouped=False), _MAX_LETTERS)}"
        + f" {scale}" * bool(scale and cell is not None)
        for name, cell, scale in zip(result.names, rows[0], scales, strict=True)
    )
    return f"One row: {'; '.join(cells)}."


@cache
def _contract_hash(name: str) -> str:
    dialect = DIALECTS[name]
    return digest_strings(
        "contract", [name, sorted(dialect.scalars | dialect.aggregates | dialect.table_functions)]
    )

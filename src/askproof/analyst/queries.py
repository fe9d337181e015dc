"""A typed query from its plan to its result and receipt."""

import json
from functools import cached_property
from typing import Any

from askproof.analyst.prepared import Evidence, Origin
from askproof.engines.runner import Job, Runner
from askproof.gate.context import Matching
from askproof.gate.gate import Gate
from askproof.present.sentences import write_answer
from askproof.proof import receipts
from askproof.proof.hashes import result_hash
from askproof.spec.outcome import Receipt, ResultColumn
from askproof.spec.requests import QueryRequest, as_dict
from askproof.spec.values import Result


class PreparedQuery:
    def __init__(self, runner: Runner, gate: Gate, request: QueryRequest, matching: Matching) -> None:
        self.plan = gate.plan(request, matching)
        self.request = as_dict(request)
        self.plan_hash = receipts.plan_hash(self.plan)
        self.columns = [ResultColumn(name=one.name, type=one.value.type) for one in self.plan.shown]
        self.wording = self.plan.wording
        self.today = gate.today
        self.explanation: dict[str, Any] = {}
        self.job = Job(runner, self.plan)
        self._runner = runner
        self._gate = gate

    @cached_property
    def _pinned(self) -> dict[str, Any]:
        """The part of the receipt that is the same on every run."""
        content = self._runner.content_hashes(self.job.sources)
        return {
            "kind": "query",
            "request": self.request,
            "today": self._gate.today.isoformat(),
            "definitions": self.plan.definitions,
            "deterministic_scope": receipts.scope(receipts.LOCAL_SCOPE, content),
            "plan_hash": self.plan_hash,
            "data_hash": receipts.data_hash(content),
            "schema_hash": receipts.schema_hash(self.plan),
            "contract_hash": receipts.language_hash(),
            "runtime": receipts.runtime(*self._runner.versions(self.job.sources)),
        }

    @cached_property
    def _pinned_text(self) -> str:
        return json.dumps(self._pinned, sort_keys=True)

    def preview_sql(self) -> str | None:
        return ";\n".join(self.job.statements(self._gate.catalog.policy.timeout_seconds)) or None

    def sentence(self, result: Result, previewed: int | None) -> str:
        return write_answer(self.plan, result, previewed)

    def run(self, origin: Origin, policy_hash: str) -> Evidence:
        self._runner.start_hashing(self.job.sources)
        execution = self.job.run(self._gate.catalog.policy.timeout_seconds)
        varying: dict[str, Any] = {
            "question": origin.question,
            "decision_path": origin.decision_path,
            "result_hash": result_hash(execution.result.rows),
            "policy_hash": policy_hash,
        }
        receipt = Receipt(
            id=receipts.receipt_id(varying | {"pinned": self._pinned_text}), **self._pinned, **varying
        )
        return Evidence(execution.result, ";\n".join(execution.statements), receipt)

"""Plans and runs a typed query."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from askproof.analyst.kinds.prepared import Evidence, Origin
from askproof.engines.job import Job
from askproof.engines.runner import Runner
from askproof.gate.context import Matching
from askproof.gate.gate import Gate
from askproof.present.phrases import Phrases
from askproof.present.phrasing import phrase
from askproof.present.sentences import write_answer
from askproof.proof import receipts
from askproof.proof.hashes import result_hash
from askproof.proof.plan_encoding import plan_hash
from askproof.spec.cancellation import time_limit
from askproof.spec.display import scale_word
from askproof.spec.outcome import result_column
from askproof.spec.requests import QueryRequest, as_dict
from askproof.spec.values import Result
from askproof.text.tokens import has_han


class PreparedQuery:
    def __init__(self, runner: Runner, gate: Gate, request: QueryRequest, matching: Matching) -> None:
        self.plan = gate.plan(request, matching)
        # The mark is kept only where it changed something.
        is_idle = request.apply_facts and not any(note.kind == "fact" for note in self.plan.wording.notes)
        self.request = as_dict(request.model_copy(update={"apply_facts": False}) if is_idle else request)
        self.plan_hash = plan_hash(self.plan)
        self.columns = [result_column(one.name, one.value.type) for one in self.plan.shown]
        self.wording = self.plan.wording
        self.today = gate.today
        self.definitions: Mapping[str, Any] = self.plan.definitions or {}
        self.explanation: dict[str, Any] = {}
        self.job = Job(runner, self.plan)
        self._runner = runner
        self._gate = gate
        self._asked = request
        self._phrases: dict[bool, Phrases] = {}

    @cached_property
    def _receipt(self) -> receipts.ReceiptTemplate:
        return receipts.ReceiptTemplate(
            kind="query",
            request=self.request,
            today=self.today,
            definitions=self.definitions,
            promise=receipts.LOCAL_SCOPE,
            content=self._runner.content_hashes(self.job.sources),
            plan_hash=self.plan_hash,
            schema_hash=self.job.schema_hash,
            contract_hash=receipts.language_hash(),
            runtime=receipts.runtime(*self._runner.versions(self.job.sources)),
        )

    def preview_sql(self) -> str | None:
        return self.job.sql

    def engine_sql(self) -> str | None:
        """What the engine would run, which is what an approval of format version 1 holds."""
        return ";\n".join(self.job.statements(self._gate.catalog.policy.timeout_seconds)) or None

    def sentence(self, result: Result, previewed: int | None) -> str:
        return write_answer(self._phrased(chinese=False), result, previewed)

    def _phrased(self, *, chinese: bool) -> Phrases:
        if chinese not in self._phrases:
            self._phrases[chinese] = phrase(self._gate.catalog, self._asked, self.plan, chinese=chinese)
        return self._phrases[chinese]

    def run(self, origin: Origin, policy_hash: str) -> Evidence:
        self._runner.start_hashing(self.job.sources)
        seconds = self._gate.catalog.policy.timeout_seconds
        with time_limit(seconds):
            result = self.job.run(seconds)
            hashed = result_hash(result.rows)
        receipt = self._receipt.fill(
            origin.question,
            origin.decision_path,
            policy_hash=policy_hash,
            result_hash=hashed,
        )
        phrases = self._phrased(chinese=has_han(origin.question or ""))
        scales = tuple(
            "" if term.percent_of else scale_word(term.unit)
            for output, term in zip(phrases.plan.outputs, phrases.terms, strict=True)
            if not output.hidden
        )
        return Evidence(result, self.job.sql, receipt, phrases=phrases, scales=scales)

"""Plans and runs a computation, and searches the functions on offer."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from askproof.analyst.kinds.prepared import Evidence, Origin, Written, merge_definitions
from askproof.analyst.outcome import Outcome
from askproof.compute import contract, runner, search, tables
from askproof.compute.pin import CONTRACT_HASH
from askproof.compute.runtime import require_trusted, runtime
from askproof.engines.job import Job
from askproof.engines.runner import Runner
from askproof.gate.computation import permitted_functions, plan_computation
from askproof.gate.context import Matching
from askproof.gate.gate import Gate
from askproof.present.sentences.computations import computed_answer
from askproof.proof import receipts
from askproof.proof.hashes import digest_strings
from askproof.proof.plan_encoding import encode_plan
from askproof.spec.cancellation import timed_out
from askproof.spec.computation import ComputationRequest
from askproof.spec.definitions import Policy
from askproof.spec.errors import Rejected
from askproof.spec.notes import Note, caveats, preview_sentence
from askproof.spec.outcome import Capability, ResultColumn
from askproof.spec.requests import as_dict
from askproof.spec.values import Result
from askproof.text.tokens import has_han

# This text is part of `invocation_hash`.
SCOPE = "The same result, bit for bit, with the same runtime digest on the same kind of processor."
_NO_SCHEMA = receipts.schema_hash(())


class PreparedComputation:
    def __init__(self, sources: Runner, gate: Gate, request: ComputationRequest, matching: Matching) -> None:
        self.plan = plan = plan_computation(gate, request, matching)
        self.request = as_dict(plan.request)
        self.wording = plan.wording
        self.today = gate.today
        self.definitions: Mapping[str, Any] = {}
        self.columns: list[ResultColumn] = []
        meaning = encode_plan(plan)
        self._call = [plan.name, meaning["arguments"], meaning.get("seed")]
        self.plan_hash = digest_strings("plan", meaning)
        self._jobs: list[Job] = []
        self._read: set[str] = set()
        for rows in plan.bindings:
            self._jobs.append(job := Job(sources, rows.query))
            self._read.update(job.sources)
            self.definitions = merge_definitions([self.definitions, rows.query.definitions or {}])
        self._sources = sources
        self._gate = gate
        self._receipt: receipts.ReceiptTemplate | None = None
        self._preview_hash = self._invocation_hash(None)

    @property
    def explanation(self) -> dict[str, Any]:
        return {"signature": contract.operation(self.plan.name).signature, "preview_hash": self._preview_hash}

    def _invocation_hash(self, input_hash: str | None) -> str:
        return digest_strings("invocation", [*self._call, input_hash, CONTRACT_HASH, SCOPE])

    def preview_sql(self) -> str | None:
        return ";\n".join(job.sql for job in self._jobs) or None

    def engine_sql(self) -> str | None:
        seconds = self._gate.catalog.policy.timeout_seconds
        return ";\n".join(sql for job in self._jobs for sql in job.statements(seconds)) or None

    def sentence(self, result: Result, previewed: int | None) -> str:
        return self._write(result, previewed, chinese=False)[0].answer

    def _write(
        self, result: Result, previewed: int | None, *, chinese: bool
    ) -> tuple[Written, tuple[str, ...]]:
        """The answer, and each column's scale."""
        text, figures, scales = computed_answer(self._gate.catalog, self.plan, result, chinese=chinese)
        cautions = [one for one in result.notes if one.kind == "caution"] if result.notes else []
        if said := caveats([*cautions, *self.wording.notes]):
            text = " ".join([text, *said])
        if previewed is None:
            return Written(text, list(figures), []), scales
        lead = f"{preview_sentence(previewed, len(result.rows))} "
        moved = [one.model_copy(update={"start": one.start + len(lead)}) for one in figures]
        return Written(lead + text, moved, []), scales

    def run(self, origin: Origin, policy_hash: str) -> Evidence:
        plan, policy = self.plan, self._gate.catalog.policy
        if self._jobs:
            require_trusted()  # Before any rows are read, and outside their time limit.
        started = time.monotonic()
        bound, input_hash, notes, statements = self._bind(started + policy.timeout_seconds)
        invocation_hash = self._invocation_hash(input_hash) if input_hash else self._preview_hash
        seconds = policy.timeout_seconds - (time.monotonic() - started if bound else 0)
        if seconds <= 0:
            raise timed_out()
        computed = runner.run(contract.entries()[plan.name], plan.arguments | bound, plan.seed, seconds)
        self._receipt = self._receipt or self._receipt_template()
        receipt = self._receipt.fill(
            origin.question,
            origin.decision_path,
            policy_hash=policy_hash,
            result_hash=computed.result_hash,
            input_hash=input_hash,
            invocation_hash=invocation_hash,
            computation_hash=digest_strings("computation", [invocation_hash, computed.result_hash]),
        )
        table, value = tables.as_result(computed.value, computed.size), computed.value
        previewed = policy.max_rows if len(table.rows) > policy.max_rows else None
        if previewed is not None:
            value = tables.preview(value, computed.size, policy.max_rows)
        result = replace(table, notes=(*notes, *computed.notes)) if notes or computed.notes else table
        written, scales = self._write(
            result, previewed, chinese=bool(origin.question and has_han(origin.question))
        )
        return Evidence(result, ";\n".join(statements) or None, receipt, value, written, scales=scales)

    def _bind(self, deadline: float) -> tuple[dict[str, Any], str | None, list[Note], list[str]]:
        """The bound values, their hash, what to say about them, and the SQL that read them."""
        if not self._jobs:
            return {}, None, [], []
        from askproof.compute.columns import Inputs
        from askproof.spec.arrow import to_arrow

        self._sources.start_hashing(self._read)
        inputs, statements = Inputs(), list[str]()
        for rows, job in zip(self.plan.bindings, self._jobs, strict=True):
            result = job.run(deadline - time.monotonic(), as_arrow=True)
            inputs.notes += result.notes
            inputs.add(rows, to_arrow(result))
            statements.append(job.sql)
        return inputs.values, digest_strings("input", sorted(inputs.hashes.items())), inputs.notes, statements

    def _receipt_template(self) -> receipts.ReceiptTemplate:
        return receipts.ReceiptTemplate(
            kind="computation",
            request=self.request,
            today=self.today,
            definitions=self.definitions,
            promise=SCOPE,
            content=self._sources.content_hashes(self._read) if self._jobs else None,
            plan_hash=self.plan_hash,
            schema_hash=receipts.schema_hash(tuple(rows.query for rows in self.plan.bindings))
            if self._jobs
            else _NO_SCHEMA,
            contract_hash=CONTRACT_HASH,
            runtime=runtime(),
        )


def capabilities(policy: Policy, words: object, offset: object, limit: object) -> Outcome:
    if not (
        isinstance(words, str) and isinstance(offset, int) and isinstance(limit, int) and offset >= 0 < limit
    ):
        raise Rejected("Give words as text, an `offset` of 0 or more, and a `limit` of 1 or more.")
    permitted = permitted_functions(policy)
    found = search.search(words, permitted)
    page = found[offset : offset + limit]
    answer = f"{len(page):,} of {len(found):,} functions, best first."
    if not (words.strip() and found):
        modules = sorted(Counter(name.partition(".")[0] for name in permitted).items())
        listed = ", ".join(f"{module} ({count:,})" for module, count in modules) or "none are allowed"
        answer = f"{answer if found else 'Nothing matches.'} Search by words, or by module: {listed}."
    return Outcome(
        status="ok",
        answer=answer,
        truncated=len(page) < len(found),
        total_rows=len(found),
        capabilities=[_capability(contract.operation(name)) for name in page],
    )


def _capability(operation: contract.Operation) -> Capability:
    module, function = operation.name.split(".")
    return Capability(
        name=operation.name,
        module=module,
        function=function,
        signature=operation.signature,
        summary=operation.summary,
        core=search.is_core(operation.name),
        read_only=operation.read_only,
        deterministic=operation.deterministic,
        seed_required=operation.seed_required,
        example=operation.example_request(),
    )

"""Builds the outcome of a run, and stores its receipt and any large result."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from askproof.analyst.kinds.prepared import Evidence, Origin, Prepared, scans_of
from askproof.analyst.outcome import Outcome
from askproof.analyst.teaching.receipts import pin, stated
from askproof.analyst.workspace import Workspace
from askproof.present.sentences import linked_answer
from askproof.proof.hashes import digest_strings, result_hash
from askproof.proof.receipts import stored_text
from askproof.spec.errors import Rejected
from askproof.spec.notes import NOT_STORED, Note, as_notes
from askproof.spec.outcome import ResultColumn, Supporting, result_column
from askproof.spec.plans import sources_of
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result, Row, to_json
from askproof.store.store import Store, StoreError


@dataclass(frozen=True)
class Delivery:
    workspace: Workspace
    store: Store

    def deliver(self, prepared: Prepared, evidence: Evidence, origin: Origin, **fields: Any) -> Outcome:
        result, wording = evidence.result, prepared.wording
        if lessons := self.workspace.lessons:
            evidence = evidence._replace(receipt=pin(evidence.receipt, lessons))
        read = sources_read(prepared) if origin.question or lessons else frozenset()
        shown = self.workspace.policy.max_rows
        truncated = len(result.rows) > shown
        result_id, store_notes = self._save(evidence, truncated)
        notes = [*wording.notes, *result.notes, *store_notes]
        if lessons or origin.assumptions:
            notes[:0] = [*as_notes("choice", origin.assumptions), *stated(lessons, read)]
        if origin.question:
            notes.insert(0, Note("reading", f"{(evidence.phrases or wording).reading}."))
        if written := evidence.written:
            fields["figures"] = written.figures
            if written.tables:
                fields["supporting"] = list(map(self._supporting, written.tables))
        if truncated:
            fields["part_hash"] = result_hash(result.rows[:shown])
        previewed = shown if truncated else None
        if evidence.phrases and origin.question:
            answer, figures = linked_answer(evidence.phrases, result, previewed)
            fields["figures"] = list(figures)
        else:
            answer = written.answer if written else prepared.sentence(result, previewed)
        return Outcome(
            status="ok",
            truncated=truncated,
            total_rows=len(result.rows),
            result_id=result_id,
            answer=answer,
            columns=prepared.columns or columns_of(result),
            rows=_json_rows(result.rows[:shown]),
            assumptions=list(map(str, notes)),
            notes=tuple(notes),
            request=prepared.request,
            sql=evidence.sql,
            value=evidence.value,
            plan_hash=prepared.plan_hash,
            receipt=evidence.receipt,
            **fields,
        ).holding(result, self.workspace.sources.files, read, written.tables if written else ())

    def _supporting(self, table: Result) -> Supporting:
        """One of an analysis's other tables. Its receipt is that of the main one."""
        shown, result_id, hashes = self.workspace.policy.max_rows, None, {}
        if truncated := len(table.rows) > shown:
            hashes = {"whole_hash": result_hash(table.rows), "part_hash": result_hash(table.rows[:shown])}
            wanted = _result_id(hashes["whole_hash"], table)
            with suppress(StoreError):
                result_id = wanted if self.store.put_result(self.workspace.scope, wanted, table) else None
        return Supporting(
            truncated=truncated,
            total_rows=len(table.rows),
            result_id=result_id,
            columns=columns_of(table),
            rows=_json_rows(table.rows[:shown]),
            assumptions=[],
            sql=None,
            receipt=None,
            **hashes,
        )

    def _save(self, evidence: Evidence, truncated: bool) -> tuple[str | None, list[Note]]:
        """Returns the stored result's id, and notes on what was not stored. A store error is only a note."""
        scope, receipt, result = self.workspace.scope, evidence.receipt, evidence.result
        try:
            self.store.put_receipt(scope, receipt.id, stored_text(receipt))
            if not truncated:
                return None, []
            result_id = _result_id(receipt.result_hash, result)
            if self.store.put_result(scope, result_id, result):
                return result_id, []
        except StoreError as error:
            return None, [Note("storage", NOT_STORED), Note("store_error", error.message)]
        return None, [Note("storage", "The whole result is too large to store; write it to a file instead.")]

    def fetch(self, result_id: str, offset: int, limit: int | None) -> Outcome:
        if (
            not isinstance(offset, int)
            or offset < 0
            or not (limit is None or (isinstance(limit, int) and limit > 0))
        ):
            raise Rejected("`offset` must be 0 or more, and `limit` 1 or more.")
        found = self.store.result(self.workspace.scope, ascii(result_id)[1:-1], offset, limit)
        if found is None:
            message = "No such result is stored for these sources and this policy. Run the query again."
            raise Rejected(message, code="result_not_found")
        page, total = found
        partial = len(page.rows) < total
        outcome = Outcome(
            status="ok",
            truncated=partial,
            total_rows=total,
            result_id=result_id,
            answer=f"{len(page.rows):,} of {total:,} rows, after the first {offset:,}."
            if partial
            else f"{total:,} rows.",
            columns=columns_of(page),
            rows=_json_rows(page.rows),
        )
        return outcome if partial else outcome.holding(page, self.workspace.sources.files)


def sources_read(prepared: Prepared) -> frozenset[str]:
    plan = getattr(prepared, "plan", None)
    return frozenset(plan.sources if isinstance(plan, SqlPlan) else sources_of(scans_of(prepared)))


def _result_id(rows_hash: str, result: Result) -> str:
    return "rs_" + digest_strings("result-id", [rows_hash, result.names, result.types])[:20]


def columns_of(result: Result) -> list[ResultColumn]:
    return [*map(result_column, result.names, result.types)]


def _json_rows(rows: Sequence[Row]) -> list[list[Any]]:
    return [[*map(to_json, row)] for row in rows]

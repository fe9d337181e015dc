"""Everything that a model or a reviewer is shown. With `schema_only`, this is where cells are kept back."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from askproof.analyst.context import RequestContext
from askproof.analyst.kinds.prepared import Prepared
from askproof.analyst.llm.contents import facts_of, look_at
from askproof.analyst.llm.outline import outline, relevant_sources
from askproof.analyst.outcome import Outcome
from askproof.analyst.session import Session
from askproof.analyst.turn import Attempt, Table, Turn, tables_of
from askproof.catalog.names import fold
from askproof.catalog.search import within
from askproof.spec.dialogue import Exchange
from askproof.spec.display import shorten
from askproof.spec.errors import AskproofError, NeedsClarification
from askproof.spec.notes import Note
from askproof.spec.outcome import Figure
from askproof.spec.values import to_json

MAX_ROWS_BYTES = 10_000
_MAX_PART_BYTES = 2_000
_MAX_CELL_LETTERS = 300
_MAX_SAID_LETTERS = 600
_MAX_QUERY_LETTERS = 1_500
_MAX_ASSUMPTIONS = 12
_MAX_CITED_ROWS = 30
_DIALECTS_ASKED = 8
# Errors whose words come from the request, the catalog's names or the policy, and never from a cell.
_FREE_OF_CELLS = (
    "cannot_wait",
    "no_relationship",
    "policy_denied",
    "request_too_large",
    "seed_required",
    "timeout",
    "too_many_rows",
    "unknown_",
    "unsafe_sql",
    "unsupported_operation",
)
_WITHHELD = "The reason may quote the data, so it is withheld."


def as_text(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


@dataclass
class Briefing:
    context: RequestContext
    turn: Turn

    def schema(self, words: str) -> str:
        """For the model: the tables that some words are about, and what they hold."""

        def described(session: Session) -> str:
            with_values = not self.turn.schema_only
            sources = relevant_sources(session.catalog, words)
            contents = look_at(session, sources, words, with_values=with_values)
            named = [f"Stored values that the words name: {'; '.join(contents.named)}"] * bool(contents.named)
            return "\n".join([outline(session.catalog, words, contents, with_notes=with_values), *named])

        return self.context.retry_on_change(described)

    def instructions(self) -> str:
        """What the model is told of the date, the schema and earlier queries."""
        queries = [
            f"For {as_text(one.question)}: {_cut(as_text(self._masked(one.request)), _MAX_QUERY_LETTERS)}"
            for one in self.turn.history[-3:]
            if one.request
        ]
        lines = [f"Today is {self.context.workspace.today()}.", *self.context.retry_on_change(self._dialects)]
        schema = self.schema(self._words)
        return "\n".join([*lines, "Schema:", schema, *["Earlier queries:"] * bool(queries), *queries])

    def conversation(self) -> list[tuple[str, str]]:
        return [(one.question, _cut(self._said(one), _MAX_SAID_LETTERS)) for one in self.turn.history]

    def state(self, **more: Any) -> dict[str, Any]:
        """For the reviewer."""
        return {
            "question": self.turn.question,
            "conversation": [{"user": asked, "analyst": said} for asked, said in self.conversation()],
            "today": self.context.workspace.today().isoformat(),
            "schema": self._schema,
            **more,
        }

    def query(self, prepared: Prepared, attempt: Attempt) -> dict[str, Any]:
        """For the reviewer: the query, the choices that it makes, and what the model says of it."""
        more = {
            "choices": [] if self.turn.schema_only else _notes(attempt.choices),
            "as_stored": prepared.request.get("as_stored"),
            "interpretation": attempt.interpretation,
            "contest": attempt.contest,
        }
        return self._meaning(prepared) | {key: value for key, value in more.items() if value}

    def _meaning(self, prepared: Prepared) -> dict[str, Any]:
        if prepared.request["kind"] == "sql":
            return {"sql": prepared.preview_sql()}
        if self.turn.schema_only:
            # A model that has seen no cell can have written none.
            return {
                "request": prepared.request if self.turn.path == "model" else self._masked(prepared.request)
            }
        wording = prepared.wording
        return {"meaning": wording.reading, "request": prepared.request, "notes": _notes(wording.notes)}

    def result(self, attempt: Attempt, outcome: Outcome) -> dict[str, Any]:
        if self.turn.schema_only:
            return {
                "id": attempt.id,
                "status": "ok",
                "notice": "The query ran. Its result is withheld from you.",
            }
        if attempt.exploring:
            return _rows(outcome, ()) | {"explored": "To cite this, run it without `explore`."}
        main, *parts = tables_of(attempt, outcome)
        view = _rows(outcome, ()) | {"id": main.id}
        if parts:
            view["summary"] = _cut(outcome.answer or "", _MAX_QUERY_LETTERS)
            view["more_tables"] = [_part(one) | {"id": one.id} for one in parts]
        return view

    def results(self, figures: Sequence[Figure]) -> list[dict[str, Any]]:
        """Each result as the model saw it, and any later rows that the answer cites."""
        cells = [cell for figure in figures for cell in figure.cells]
        return [
            _part(table)
            if table.part
            else {"query": table.attempt.shown}
            | _rows(table.outcome, {one.row for one in cells if one.result == at and one.row is not None})
            for at, table in enumerate(self.turn.tables)
        ]

    def error(self, error: AskproofError, *, read_no_cell: bool) -> dict[str, Any]:
        if self.turn.schema_only and not read_no_cell and not error.code.startswith(_FREE_OF_CELLS):
            asks = isinstance(error, NeedsClarification)
            what = "A value is not in its column, or a name is ambiguous." if asks else "The request failed."
            return {"error": error.code, "message": f"{what} {_WITHHELD}"}
        close = error.candidates if isinstance(error, NeedsClarification) else error.nearest_matches
        nearest = {"nearest_matches": [_cut(one, _MAX_QUERY_LETTERS) for one in close]} if close else {}
        return {"error": error.code, "message": _cut(error.message, _MAX_QUERY_LETTERS), **nearest}

    def objection(self, attempt: Attempt) -> dict[str, Any]:
        hidden = f"A check objects to its filters, joins, aggregates or order. {_WITHHELD}"
        reasons = [
            finding
            for review in attempt.flagged
            for finding in ([hidden] if self.turn.schema_only and review.by == "rules" else review.findings)
        ]
        message = "This query was flagged and withdrawn. You have one revision: send a corrected query."
        return {"error": "query_flagged", "message": message, "reasons": _notes(reasons)}

    @cached_property
    def _words(self) -> str:
        recent = self.turn.history[-2:]
        return " ".join([self.turn.question, *(one.question for one in reversed(recent))])

    @cached_property
    def _schema(self) -> str:
        """For the reviewer, which is told the facts, but not the common values."""

        def described(session: Session) -> str:
            with_values = not self.turn.schema_only
            sources = relevant_sources(session.catalog, self._words)
            facts = facts_of(session, sources, with_values=with_values)
            return outline(session.catalog, self._words, facts, with_notes=with_values)

        return self.context.retry_on_change(described)

    def _dialects(self, session: Session) -> list[str]:
        if not session.policy.allow_sql:
            return []
        sources = relevant_sources(session.catalog, self._words)[:_DIALECTS_ASKED]
        each = {source: session.sql_dialect([source]) for source in sources}
        said = (f"{dialect} for {source}" for source, dialect in each.items())
        dialects = ", ".join(said if len(set(each.values())) > 1 else set(each.values()))
        return [f"SQL dialect: {dialects}. SQL may return at most {session.policy.max_rows:,} rows."]

    def _said(self, exchange: Exchange) -> str:
        if exchange.asked_back is None:
            return (
                exchange.answer if exchange.answer and not self.turn.schema_only else "(answered by a query)"
            )
        if self.turn.schema_only:
            return "(asked for a clarification)"
        return " ".join(
            [exchange.asked_back, *(f"{at}. {one}" for at, one in enumerate(exchange.candidates, 1))]
        )

    def _masked(self, part: Any, is_value: bool = False) -> Any:
        """A request without the stored values that the built-in planner put for the user's words."""
        if not self.turn.schema_only:
            return part
        if isinstance(part, dict):
            return {key: self._masked(item, key in ("value", "values")) for key, item in part.items()}
        if isinstance(part, list):
            return [self._masked(item, is_value) for item in part]
        asked = fold(" ".join([self.turn.question, *(one.question for one in self.turn.history)]))
        stored = is_value and isinstance(part, str) and fold(part) not in asked
        return "(the stored value that matches the user's word)" if stored else part


def _rows(outcome: Outcome, cited: Collection[int]) -> dict[str, Any]:
    cut = ([_cell(cell) for cell in row] for row in outcome.rows)
    rows, total = within(MAX_ROWS_BYTES, cut, lambda row: len(as_text(row).encode())), outcome.total_rows or 0
    view: dict[str, Any] = {}
    if len(rows) < total:
        view["notice"] = (
            f"Partial result: the first {len(rows):,} of {total:,} rows. Do not total or count them."
        )
    view |= {"total_rows": total, "columns": [one.name for one in outcome.columns], "rows": rows}
    if later := sorted(at for at in cited if at >= len(rows))[:_MAX_CITED_ROWS]:
        view["later_rows"] = [[_cell(to_json(cell)) for cell in outcome.whole_rows()[at]] for at in later]
    # The reading of SQL says only that it is SQL.
    is_sql = (outcome.request or {}).get("kind") == "sql"
    return view | {"notes": _notes([one for one in outcome.notes if not (is_sql and one.kind == "reading")])}


def _part(table: Table) -> dict[str, Any]:
    assert table.part is not None
    cut = ([_cell(cell) for cell in row] for row in table.part.rows)
    rows = within(_MAX_PART_BYTES, cut, lambda row: len(as_text(row).encode()))
    return {"total_rows": table.part.total_rows, "columns": list(table.result.names), "rows": rows}


def _notes(lines: Sequence[Note | str]) -> list[str]:
    return [_cut(str(line), _MAX_SAID_LETTERS) for line in lines[:_MAX_ASSUMPTIONS]]


def _cell(cell: Any) -> Any:
    text = cell if isinstance(cell, str) else as_text(cell)
    return cell if len(text) <= _MAX_CELL_LETTERS else _cut(text, _MAX_CELL_LETTERS)


def _cut(text: str, letters: int) -> str:
    return shorten(text, letters, "… [cut]")

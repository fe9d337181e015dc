"""The evidence inside a built report: each answer's receipt, and the rows that it shows."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field

from askproof.analyst.outcome import Outcome
from askproof.proof.hashes import result_hash
from askproof.reports.source import Ask
from askproof.spec.base import Frozen
from askproof.spec.notes import Note
from askproof.spec.outcome import ChartChoice, DecisionPath, Figure, Receipt, ResultColumn, Supporting, Trust
from askproof.spec.values import Result, Row, from_json

CAUTIONS = ("caution", "partial_period", "tie", "suggested_fact")


class Table(Frozen):
    """The `rows` of a result from `start` on. `hash` is of the whole result, and `part_hash` of these rows."""

    name: str
    columns: list[ResultColumn]
    rows: list[list[Any]]
    start: int = 0
    total_rows: int
    hash: str
    part_hash: str

    @property
    def is_whole(self) -> bool:
        return len(self.rows) == self.total_rows

    @cached_property
    def values(self) -> list[Row]:
        return values_of(self.columns, self.rows)


class Expectation(Frozen):
    text: str
    met: bool
    found: str


class Answer(Frozen):
    """`tables` are the main result, then an analysis's others. `sentence` was written by code."""

    ask: Ask
    sentence: str
    figures: tuple[Figure, ...] = ()
    tables: tuple[Table, ...]
    value: Any = None
    notes: tuple[tuple[str, str], ...] = ()
    sql: str | None = None
    chart_choice: ChartChoice | None = None
    receipt: Receipt
    expectations: tuple[Expectation, ...] = ()
    pinned: str
    by: DecisionPath
    trust: Trust | None = None

    @property
    def main(self) -> Table:
        return self.tables[0]

    @property
    def cautions(self) -> list[str]:
        return [text for kind, text in self.notes if kind in CAUTIONS]

    def outcome(self) -> Outcome:
        """What the report holds, as an outcome. Tables and charts are made from this alone."""
        main, *others = self.tables
        notes = tuple(Note(kind, text) for kind, text in self.notes)  # type: ignore[arg-type]
        outcome = Outcome(
            status="ok",
            columns=main.columns,
            rows=main.rows,
            total_rows=len(main.rows),
            value=self.value,
            request=self.receipt.request,
            receipt=self.receipt,
            notes=notes,
            chart_choice=self.chart_choice,
            supporting=[
                Supporting.of(
                    Outcome(
                        status="ok",
                        columns=one.columns,
                        rows=one.rows,
                        total_rows=one.total_rows,
                        truncated=one.start + len(one.rows) < one.total_rows,
                    )
                )
                for one in others
            ],
        )
        names, types = tuple(one.name for one in main.columns), tuple(one.type for one in main.columns)
        return outcome.holding(Result(names, types, main.values), ())

    def keeping(self, at: int, count: int) -> Self:
        """With only the first `count` rows of a table; or the last, if it is negative."""
        table = self.tables[at]
        kept = slice(count) if count >= 0 else slice(count, None)
        start = kept.indices(len(table.rows))[0]
        part = {"rows": table.rows[kept], "start": start, "part_hash": result_hash(table.values[kept])}
        tables = (
            *self.tables[:at],
            Table(**table.model_dump(exclude={"rows"}) | part),
            *self.tables[at + 1 :],
        )
        return self.model_copy(update={"tables": tables})


class Restatement(Frozen):
    """A figure of an earlier report that today's data gives otherwise."""

    question: str
    where: str
    then: str
    now: str


class Evidence(Frozen):
    """`page_hash` covers all of the file besides its evidence and signature. `signed_by` is a key's id."""

    version: Literal["1"] = "1"
    askproof: str
    renderer: str | None = None
    title: str
    today: str
    parameters: dict[str, str] = Field(default_factory=dict)
    answers: tuple[Answer, ...]
    earlier: str | None = None
    restated: tuple[Restatement, ...] = ()
    page_hash: str = ""
    signed_by: str | None = None


def values_of(columns: Sequence[ResultColumn], rows: Sequence[Sequence[Any]]) -> list[Row]:
    return [tuple(from_json(cell, one.type) for cell, one in zip(row, columns, strict=True)) for row in rows]

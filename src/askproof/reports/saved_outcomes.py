"""A saved outcome in the form of a report's answer, so that both get the same checks."""

from askproof.analyst.outcome import Outcome
from askproof.proof.hashes import result_hash
from askproof.reports.evidence import Answer, Table, values_of
from askproof.reports.source import Ask
from askproof.spec.outcome import Supporting


def answer_of(outcome: Outcome) -> Answer:
    receipt = outcome.receipt
    assert receipt is not None
    tables = [table_of("rows", outcome, receipt.result_hash)]
    if receipt.kind == "analysis":
        names = outcome.value["tables"][1:]
        tables += [
            table_of(name, one, one.whole_hash) for name, one in zip(names, outcome.supporting, strict=False)
        ]
    return Answer(
        ask=Ask(question=receipt.question or receipt.id, written="", line=1),
        sentence=outcome.answer or "",
        figures=tuple(outcome.figures),
        tables=tuple(tables),
        value=outcome.value,
        receipt=receipt,
        pinned=receipt.today,
        by=receipt.decision_path,
    )


def table_of(name: str, result: Outcome | Supporting, whole_hash: str | None) -> Table:
    hashed = result_hash(values_of(result.columns, result.rows))
    return Table(
        name=name,
        columns=result.columns,
        rows=result.rows,
        total_rows=result.total_rows or 0,
        hash=whole_hash or hashed,
        part_hash=result.part_hash or hashed,
    )

"""The checks that code makes, with no model. Each imports its rules only when it is called."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING

from askproof.catalog.catalog import Catalog
from askproof.review.rules.findings import Findings
from askproof.spec.computation import ComputationPlan
from askproof.spec.display import Scale
from askproof.spec.notes import Note
from askproof.spec.outcome import Figure
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result

if TYPE_CHECKING:
    from askproof.review.rules.sql.inflation import Inflation

__all__ = [
    "Findings",
    "ground",
    "inflation_findings",
    "inflations",
    "intent_findings",
    "plan_findings",
    "result_findings",
]


def plan_findings(plan: QueryPlan) -> Findings:
    """What is wrong with a typed plan, whatever was asked."""
    from askproof.review.rules.contradictions import contradictions

    return Findings(tuple(contradictions(plan)))


def intent_findings(
    question: str,
    plan: QueryPlan | SqlPlan | ComputationPlan,
    catalog: Catalog,
    probe: Probe,
    today: date,
    earlier: Sequence[str] = (),
) -> Findings:
    """Where a plan does not fit its question, before it runs. This includes `plan_findings` and inflation.

    `earlier` are the questions of the conversation so far, whose filters a follow-up may keep.
    """
    from askproof.review.rules.intent.question import ParsedQuestion
    from askproof.review.rules.intent_rules import check_intent

    return check_intent(ParsedQuestion(question, catalog, earlier), plan, probe, today)


def result_findings(question: str, plan: SqlPlan, result: Result, catalog: Catalog, probe: Probe) -> Findings:
    """What only the result shows. These belong to the intent checkpoint too."""
    from askproof.review.rules.sql.rules import check_result

    return check_result(question, plan, result, catalog, probe)


def inflations(plan: SqlPlan, catalog: Catalog, probe: Probe) -> "Iterator[Inflation]":
    """Aggregates that a join inflates, confirmed on the data. This needs no question."""
    from askproof.review.rules.sql.inflation import find_inflations
    from askproof.review.rules.sql.statement import Statement

    return find_inflations(Statement(plan, catalog, probe))


def inflation_findings(found: "Iterable[Inflation]") -> Findings:
    from askproof.review.rules.sql.inflation import as_findings

    return as_findings(found)


def ground(
    answer: str,
    question: str,
    results: Sequence[Result],
    previewed: Sequence[int | None] = (),
    stated: Sequence[Note] = (),
    *,
    requests: Sequence[Mapping[str, object]] = (),
    written: Sequence[Figure] = (),
    scales: Sequence[Sequence[Scale]] = (),
) -> Findings:
    """Checks prose against whole `results`, and links its figures to their cells.

    `previewed` says how many rows of each result the writer saw, if not all. `stated` are the
    assumptions. Their numbers may be repeated, as may those of the `requests` that gave the results.
    `written` figures were filled in by code, so only the names and claims around them are checked.
    `scales` has, for each result, the word for each column's scale, such as "thousand", or "".
    """
    from askproof.review.rules import grounding

    return grounding.ground(
        answer,
        question,
        results,
        previewed or [None] * len(results),
        stated,
        requests,
        written,
        scales or [()] * len(results),
    )

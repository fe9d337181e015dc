"""The checks that code makes, with no model. Each imports its rules only when it is called."""

from collections.abc import Sequence
from datetime import date

from askproof.catalog.catalog import Catalog
from askproof.review.rules.findings import Findings
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result

__all__ = ["Findings", "ground", "inflation_findings", "intent_findings", "result_findings"]


def intent_findings(
    question: str,
    plan: QueryPlan | SqlPlan,
    catalog: Catalog,
    probe: Probe,
    today: date,
    earlier: Sequence[str] = (),
) -> Findings:
    """Where a plan does not fit its question, before it runs. This includes `inflation_findings`.

    `earlier` are the questions of the conversation so far, whose filters a follow-up may keep.
    """
    from askproof.review.rules.intent.rules import check_intent

    return check_intent(question, plan, catalog, probe, today, earlier)


def result_findings(
    question: str, plan: QueryPlan | SqlPlan, result: Result, catalog: Catalog, probe: Probe
) -> Findings:
    """What only the result shows. These belong to the intent checkpoint too."""
    if isinstance(plan, QueryPlan):
        from askproof.review.rules.intent.results import contradictions

        return Findings(tuple(contradictions(plan)))
    from askproof.review.rules.sql.rules import check_result

    return check_result(question, plan, result, catalog, probe)


def inflation_findings(plan: SqlPlan, catalog: Catalog, probe: Probe) -> Findings:
    """Aggregates that a join inflates, confirmed on the data. This needs no question."""
    from askproof.review.rules.sql.inflation import check_inflation
    from askproof.review.rules.sql.statement import Statement

    return check_inflation(Statement(plan, catalog, probe))


def ground(
    answer: str,
    question: str,
    results: Sequence[Result],
    previewed: Sequence[int | None] = (),
    stated: Sequence[str] = (),
) -> Findings:
    """Holds prose against whole `results`, and links its figures to their cells.

    `previewed` says how many rows of each result the writer saw, if not all. `stated` are the
    assumptions, whose numbers may be repeated.
    """
    from askproof.review.rules import grounding

    return grounding.ground(answer, question, results, previewed or [None] * len(results), stated)

"""The list of intent rules."""

from collections.abc import Sequence
from datetime import date

from askproof.catalog.catalog import Catalog
from askproof.review.rules.findings import Findings, attempt
from askproof.review.rules.intent import coverage, dates, metrics, naming, operations
from askproof.review.rules.intent.outline import Outline, outline_plan
from askproof.review.rules.intent.question import Question
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan


def check_intent(
    text: str, plan: QueryPlan | SqlPlan, catalog: Catalog, probe: Probe, today: date, earlier: Sequence[str]
) -> Findings:
    question = Question(text, catalog, earlier)
    if isinstance(plan, QueryPlan):
        return _against(question, outline_plan(plan, catalog), probe, today)
    from askproof.review.rules.sql.outlining import outline_sql
    from askproof.review.rules.sql.rules import check_statement
    from askproof.review.rules.sql.statement import Statement

    statement = Statement(plan, catalog, probe)
    return check_statement(statement, question) + _against(
        question, outline_sql(plan, statement), probe, today
    )


def _against(question: Question, outline: Outline, probe: Probe, today: date) -> Findings:
    return attempt(
        {
            "named metrics": metrics.undefined_metrics(question, outline),
            "the question's numbers": coverage.unused_numbers(question, outline),
            "the question's values": coverage.unused_values(question, outline, probe),
            "the question's names": naming.unused_names(question, outline),
            "the question's period": dates.unused_periods(question, outline, today),
            "the filters": coverage.unasked_filters(question, outline, probe),
            "the date filters": dates.unasked_periods(question, outline),
            "the aggregates": operations.wrong_aggregates(question, outline),
            "the order": operations.wrong_order(question, outline),
            "the comparisons": operations.wrong_comparisons(question, outline),
            "the grouping": operations.wrong_shape(question, outline),
        }
    )

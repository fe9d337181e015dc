"""Runs the rules of `intent/` on any plan, and those of `sql/` on SQL."""

from collections.abc import Iterator
from datetime import date

from askproof.review.rules.contradictions import contradictions
from askproof.review.rules.findings import Findings, attempt
from askproof.review.rules.intent import coverage, dates, metrics, missing_names, operations
from askproof.review.rules.intent.outline import QueryOutline, outline_computation, outline_plan
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.spec.computation import ComputationPlan
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan
from askproof.text.patterns import Cue

_Rules = dict[str, Iterator[str]]
_LOOKS_AHEAD = Cue(
    r"forecast\w*|predict\w*|project(?:ed|ion)?|extrapolat\w+|expect\w*|will|next", "预[测计估]"
)


def check_intent(
    question: ParsedQuestion,
    plan: QueryPlan | SqlPlan | ComputationPlan,
    probe: Probe,
    today: date,
) -> Findings:
    if isinstance(plan, ComputationPlan):
        return _check_bindings(question, plan, probe, today)
    if isinstance(plan, QueryPlan):
        found, outline = Findings(tuple(contradictions(plan))), outline_plan(plan, question.catalog)
    else:
        from askproof.review.rules.sql.outline import outline_sql
        from askproof.review.rules.sql.rules import check_statement
        from askproof.review.rules.sql.statement import Statement

        statement = Statement(plan, question.catalog, probe)
        found, outline = check_statement(statement, question), outline_sql(plan, statement)
    return found + attempt(
        {
            **_on_rows(question, outline, probe),
            "the question's numbers": coverage.unused_numbers(question, outline, question.numbers, probe),
            "the question's names": missing_names.unused_names(question, outline),
            "the question's period": dates.unused_periods(question, outline, today, probe),
            "the aggregates": operations.wrong_aggregates(question, outline),
            "the order": operations.wrong_order(question, outline),
            "the grouping": operations.wrong_shape(question, outline),
        }
    )


def _check_bindings(question: ParsedQuestion, plan: ComputationPlan, probe: Probe, today: date) -> Findings:
    """The function does the aggregating, so only the choice of rows is held against the question."""
    if not plan.bindings:
        return Findings()
    outline = outline_computation(plan, question.catalog)
    rules = _on_rows(question, outline, probe)
    # Its other numbers are the function's settings, and a forecast's period is not one of the rows.
    chosen = [one for one in question.numbers if one.bound]
    if not _LOOKS_AHEAD.search(question.text):
        rules["the question's period"] = dates.unused_periods(question, outline, today, probe)
        chosen += [
            one for one in question.numbers if any(one.start == start for start, _, _ in question.periods)
        ]
    rules["the question's numbers"] = coverage.unused_numbers(question, outline, chosen, probe)
    return attempt(rules) + Findings(
        tuple(found for one in plan.bindings for found in contradictions(one.query))
    )


def _on_rows(question: ParsedQuestion, outline: QueryOutline, probe: Probe) -> _Rules:
    return {
        "named metrics": metrics.undefined_metrics(question, outline),
        "the question's values": coverage.unused_values(question, outline, probe),
        "the filters": coverage.chosen_filters(question, outline),
        "the comparisons": operations.wrong_comparisons(question, outline),
    }

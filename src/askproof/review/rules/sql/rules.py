"""The lists of rules that only SQL can break: the typed language has no way to say these things."""

from askproof.catalog.catalog import Catalog
from askproof.review.rules.findings import Findings, attempt
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.review.rules.sql import facts, groups, inflation, joins, logic, pitfalls, results, values
from askproof.review.rules.sql.statement import Statement
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result
from askproof.sql.scales import mixed_scales


def check_statement(statement: Statement, question: ParsedQuestion) -> Findings:
    return inflation.as_findings(inflation.find_inflations(statement)) + attempt(
        {
            "that the tables are joined": joins.unjoined(statement),
            "the columns of the joins": joins.unrelated(statement),
            "the filters' values": values.absent_values(statement),
            "for numbers stored as text": values.numbers_as_text(statement),
            "for ungrouped columns": groups.bare_columns(statement),
            "what the data means": facts.findings(statement, question.text),
            "the figures' scales": mixed_scales(statement),
            "the groups": groups.single_row_groups(statement),
            "the ranking": groups.ranks_by_ones(statement),
            "counts over outer joins": groups.padded_counts(statement),
            "for integer division": pitfalls.integer_divisions(statement),
            "for nulls in comparisons": pitfalls.null_traps(statement),
            "for nulls that sort first": pitfalls.nulls_on_top(statement),
            "the subqueries": pitfalls.subquery_mistakes(statement),
            "the ends of date ranges": pitfalls.lost_last_days(statement),
            "what is counted": logic.miscounted(statement, question),
            "what is added up": logic.distinct_sums(statement, question),
            "the conditions": logic.contradictions(statement),
            "the alternatives": logic.either_for_both(statement, question),
            "the exclusions": logic.other_for_none(statement, question),
        }
    )


def check_result(text: str, plan: SqlPlan, result: Result, catalog: Catalog, probe: Probe) -> Findings:
    statement, question = Statement(plan, catalog, probe), ParsedQuestion(text, catalog)
    ties = attempt({"for a tie at the cut": results.tie_at_cut(statement, result)})
    return Findings(notes=ties.problems + ties.skipped) + attempt(
        {
            "for an empty result": results.blank(statement, question, result),
            "for repeated rows": results.repeated_rows(question, result),
            "the number of rows": results.many_for_one(statement, question, result),
            "the limit": results.unasked_limit(statement, question, result),
            "the result's groups": results.wrong_groups(statement, question, result),
        }
    )

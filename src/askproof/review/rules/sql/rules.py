"""The list of rules that only SQL can break: the typed language has no way to say these things."""

from typing import TYPE_CHECKING

from askproof.catalog.catalog import Catalog
from askproof.review.rules.findings import Findings, attempt
from askproof.review.rules.sql import inflation, joins, logic, pitfalls, values
from askproof.review.rules.sql.statement import Statement
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan

if TYPE_CHECKING:
    from askproof.review.rules.intent.question import Question

_INFLATION = "whether a join inflates an aggregate"


def check_inflation(plan: SqlPlan, catalog: Catalog, probe: Probe) -> Findings:
    return attempt({_INFLATION: inflation.inflated(Statement(plan, catalog, probe))})


def check_statement(statement: Statement, question: "Question") -> Findings:
    return attempt(
        {
            "that the tables are joined": joins.unjoined(statement),
            "the columns of the joins": joins.unrelated(statement),
            _INFLATION: inflation.inflated(statement),
            "the filters' values": values.absent_values(statement),
            "for ungrouped columns": pitfalls.bare_columns(statement),
            "the groups": pitfalls.idle_groups(statement),
            "for integer division": pitfalls.integer_divisions(statement),
            "for nulls in comparisons": pitfalls.null_traps(statement),
            "for nulls that sort first": pitfalls.nulls_on_top(statement),
            "the subqueries": pitfalls.subquery_slips(statement),
            "what is counted": logic.miscounted(statement, question),
            "the alternatives": logic.either_for_both(statement, question),
            "the exclusions": logic.other_for_none(statement, question),
            "the ends of date ranges": pitfalls.lost_last_days(statement),
        }
    )

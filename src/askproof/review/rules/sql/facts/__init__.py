"""Finds where a statement goes against a fact about its data, and confirms each case on the rows that it reads."""

from collections.abc import Iterator

from askproof.review.rules.findings import Choice
from askproof.review.rules.sql.facts import (
    figures,
    lines,
    missing,
    regrouped,
    tags,
    text_order,
    totals,
    uncounted,
    unions,
)
from askproof.review.rules.sql.facts.part import Part, SqlBreach
from askproof.review.rules.sql.statement import Statement

_RULES = (
    tags.tag_filters,
    totals.total_rows,
    figures.figures,
    regrouped.regrouped,
    unions.mixed_by_union,
    unions.added_currencies,
    missing.missing_codes,
    missing.empty_days,
    uncounted.uncounted_rows,
    tags.tag_patterns,
    lines.counted_lines,
    tags.tag_groups,
    figures.ranking,
    lines.first_lines,
    text_order.misordered,
)


def findings(statement: Statement, question: str) -> Iterator[str]:
    """A suggested fact is no objection: the answer carries it as a caution."""
    for one in find_breaches(statement, question):
        if statement.as_stored:
            yield Choice(f"The query runs on the rows as stored. {one.fact.sentence()}")
        elif one.fact.standing != "suggested":
            yield one.sentence() + (f" This would be right: {one.corrected}" if one.corrected else "")


def find_breaches(statement: Statement, question: str = "") -> Iterator[SqlBreach]:
    for select in statement.selects:
        if select.args.get("from_"):
            part = Part(statement, select, question)
            found = dict.fromkeys(one for rule in _RULES for one in rule(part))
            yield from (one for one in found if one.fact.is_visible)

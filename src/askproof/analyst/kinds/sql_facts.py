"""What becomes of SQL that goes against a fact about its data."""

from askproof.catalog.facts.questions import ambiguity_of
from askproof.gate.facts import WAY_OUT
from askproof.gate.gate import Gate
from askproof.review.rules.sql.facts import find_breaches
from askproof.review.rules.sql.statement import Statement
from askproof.spec.errors import AskproofError, NeedsClarification
from askproof.spec.notes import Note
from askproof.spec.sql import SqlPlan


def fact_notes(plan: SqlPlan, gate: Gate, *, is_reviewed: bool) -> tuple[Note, ...]:
    """A program's statement is asked back. One that answers a question is flagged by its review instead."""
    try:
        found = list(find_breaches(Statement(plan, gate.catalog, gate.probe)))
    except AskproofError as error:
        return (Note("caution", f"Could not check the query against what its data means: {error.message}"),)
    found = [one for one in found if one.fact.standing == "declared" or not gate.as_stored]
    if plan.as_stored:
        said = dict.fromkeys(one.fact.sentence() for one in found)
        return tuple(Note("caution", f"This ran on the rows as stored. {one}") for one in said)
    broken = [one for one in found if one.fact.standing != "suggested"]
    if broken and not is_reviewed:
        sentences = " ".join(dict.fromkeys(one.sentence() for one in broken))
        raise NeedsClarification(
            f"{sentences} {WAY_OUT}", [one.corrected for one in broken if one.corrected][:1]
        )
    return tuple(
        Note("suggested_fact", f"Caution: {one.sentence()}", ambiguity_of(one.fact))
        for one in found
        if one.fact.standing == "suggested"
    )

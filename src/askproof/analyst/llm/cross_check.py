"""The cross-check: a second derivation of a question, in a fresh context, must give the same result."""

from collections.abc import Callable

from askproof.analyst.outcome import Outcome
from askproof.analyst.turn import Turn
from askproof.review.rules.agreement import same_answer
from askproof.review.trust import CROSS_CHECK
from askproof.spec.display import shorten, show
from askproof.spec.errors import AskproofError, NeedsClarification
from askproof.spec.notes import Note
from askproof.spec.outcome import Review, Supporting

_QUOTED_ROWS, _QUOTED_CELLS, _QUOTED_LETTERS = 3, 4, 60


def cross_check(turn: Turn, first: Outcome, name: str, derive: Callable[[], Outcome]) -> Outcome:
    """Adds the cross-check's review to the turn, and gives the outcome with what it found.

    `derive` gives the second result. It is held against the main result, and those of an answer's findings.
    """
    try:
        second = derive()
    except AskproofError as error:
        how = "asked back" if isinstance(error, NeedsClarification) else "gave no result"
        reason = f"The cross-check by {name} {how}: {error.message}"
        turn.cross_check = [_review("no_opinion", reason)]
        return first
    answered = {0, *(index for finding in first.findings for index in finding.results)}
    if any(same_answer(turn.tables[index].result, second._result()) for index in answered):
        turn.cross_check = [_review("passed")]
        return first.with_notes(Note("method", f"A second derivation, by {name}, gave the same result."))
    finding = f"A second derivation, by {name}, gives another result: {_first_rows(second)}."
    turn.cross_check = [_review("flagged", finding)]
    return first.model_copy(update={"second_reading": Supporting.of(second)})


def _review(verdict: str, *findings: str) -> Review:
    return Review.model_validate(
        {"checkpoint": "intent", "by": CROSS_CHECK, "verdict": verdict, "findings": findings}
    )


def _first_rows(outcome: Outcome) -> str:
    rows = outcome.whole_rows()
    quoted = "; ".join(
        ", ".join(shorten(show(cell), _QUOTED_LETTERS) for cell in row[:_QUOTED_CELLS])
        for row in rows[:_QUOTED_ROWS]
    )
    return (quoted or "no rows") + f" … ({len(rows):,} rows)" * (len(rows) > _QUOTED_ROWS)

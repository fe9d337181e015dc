"""Reads back a turn that was stored with a query waiting for approval."""

from pydantic import TypeAdapter, ValidationError

from askproof.analyst.delivery import Delivery
from askproof.analyst.outcome import Outcome
from askproof.analyst.turn import Turn
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.notes import as_notes
from askproof.spec.values import Result, from_json


def restore(stored: object, delivery: Delivery) -> Turn:
    try:
        turn = TypeAdapter(Turn).validate_python(stored)
    except ValidationError:
        raise AskproofError(
            "This question was stored by another version of askproof.", code="store_error"
        ) from None
    for attempt in turn.attempts:
        if attempt.outcome is not None:
            notes = attempt.notes or as_notes("method", attempt.outcome.assumptions)
            attempt.outcome = attempt.outcome.model_copy(update={"notes": notes})
            try:
                attempt.outcome.holding(_whole(attempt.outcome, delivery), delivery.workspace.sources.files)
            except Rejected:
                # It was evicted. Figures that rest on it will not trace.
                attempt.outcome = None
    return turn


def _whole(outcome: Outcome, delivery: Delivery) -> Result:
    if outcome.truncated:
        return delivery.fetch(outcome.result_id or "", 0, None)._result()
    types = tuple(one.type for one in outcome.columns)
    rows = [tuple(map(from_json, row, types)) for row in outcome.rows]
    return Result(tuple(one.name for one in outcome.columns), types, rows)

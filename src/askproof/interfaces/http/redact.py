"""Keeps the server's paths, addresses and accounts out of network replies, and logs them instead.

What is withheld is chosen by an error's code, a note's kind or a review's verdict, never by wording.
"""

import logging
from typing import Any

from askproof import Outcome
from askproof.spec.notes import Note
from askproof.spec.outcome import Review

_logger = logging.getLogger("askproof")

# Only the operator can mend these.
OPERATOR_CODES = frozenset(
    {"invalid_config", "source_not_found", "duplicate_source", "store_error", "connection_lost"}
)
# These speak only of the request. Any other failure may quote a file, a database or a model's host.
_CALLERS_CODES = frozenset(
    {
        "ambiguous_data", "closed", "internal_error", "memory_limit", "no_chart", "no_result", "no_source",
        "numeric_overflow", "out_of_memory", "output_too_large", "source_changed", "timeout", "worker_crashed",
    }
)  # fmt: skip
_INSTEAD_OF_NOTE = {"store_error": "It could not be stored.", "failure": "A step failed."}


def redact(outcome: Outcome) -> Outcome:
    changes: dict[str, Any] = {}
    if outcome.status == "error" and outcome.error and outcome.error.code not in _CALLERS_CODES:
        message = _withheld(outcome.error.message, "The server cannot use a source, a setting or a service.")
        changes["error"] = outcome.error.model_copy(update={"message": message, "nearest_matches": ()})
    if any(one.problem for one in outcome.sources or ()):
        changes["sources"] = [
            one.model_copy(
                update={"problem": one.problem and _withheld(one.problem, "This source cannot be read.")}
            )
            for one in outcome.sources or ()
        ]
    changes |= _notes(outcome) | _reviews(outcome)
    return outcome.model_copy(update=changes) if changes else outcome


def _notes(outcome: Outcome) -> dict[str, Any]:
    instead = {
        note.text: _withheld(note.text, _INSTEAD_OF_NOTE[note.kind])
        for note in outcome.notes
        if note.kind in _INSTEAD_OF_NOTE
    }
    if not instead:
        return {}

    def lines(assumptions: list[str]) -> list[str]:
        return [instead.get(line, line) for line in assumptions]

    return {
        "notes": tuple(
            Note(one.kind, instead[one.text]) if one.text in instead else one for one in outcome.notes
        ),
        "assumptions": lines(outcome.assumptions),
        "supporting": [
            one.model_copy(update={"assumptions": lines(one.assumptions)}) for one in outcome.supporting
        ],
    }


def _reviews(outcome: Outcome) -> dict[str, Any]:
    if not any(map(_has_failed, outcome.reviews)):
        return {}
    reviews, reason = [], outcome.trust_reason
    for review in outcome.reviews:
        if _has_failed(review):
            instead = _withheld(" ".join(review.findings), "The review was not made.")
            for finding in review.findings:
                reason = reason and reason.replace(finding, instead)
            review = review.model_copy(update={"findings": (instead,)})
        reviews.append(review)
    return {"reviews": reviews, "trust_reason": reason}


def _has_failed(review: Review) -> bool:
    unanswered = review.verdict == "no_opinion" and review.probability is None
    return unanswered and review.by != "rules" and bool(review.findings)


def _withheld(text: str, instead: str) -> str:
    _logger.warning("%s", text)
    return f"{instead} The server's log has the cause."

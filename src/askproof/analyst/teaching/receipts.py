"""An answer states the lessons that bear on it, and its receipt pins them all, so that it replays anywhere."""

from typing import Any

from askproof.analyst.teaching.lessons import Lesson, Lessons, parse_lessons
from askproof.proof.hashes import digest_strings
from askproof.spec.notes import Note
from askproof.spec.outcome import Receipt
from askproof.spec.plans import QueryPlan, sources_of

_KEY = "taught"


def pin(receipt: Receipt, lessons: Lessons) -> Receipt:
    if not lessons:
        return receipt
    receipt_id = (
        "rc_" + digest_strings("receipt", [receipt.id, [one.model_dump_json() for one in lessons]])[:20]
    )
    definitions = {**receipt.definitions, _KEY: [one.to_dict() for one in lessons]}
    return receipt.model_copy(update={"id": receipt_id, "definitions": definitions})


def unpin(receipt: Receipt) -> tuple[Lessons, dict[str, Any]]:
    """A receipt's lessons, and the rest of its definitions."""
    rest = dict(receipt.definitions)
    return parse_lessons(rest.pop(_KEY, ())), rest


def stated(lessons: Lessons, plan: object) -> list[Note]:
    if not lessons:
        return []
    read = sources_of(plan) if isinstance(plan, QueryPlan) else None
    bearing = (one for one in lessons if read is None or not _sources(one) or read & _sources(one))
    return [Note("choice", f"{one.clause[:1].upper()}{one.clause[1:]}.") for one in bearing]


def _sources(lesson: Lesson) -> set[str]:
    """Empty if the lesson is not about certain sources."""
    piece = lesson.definitions
    sides = [link.get("from") for link in piece.get("relationships", ())]
    children = [(side if isinstance(side, str) else side[0]).rpartition(".")[0] for side in sides]
    return {
        *piece.get("sources", ()),
        *children,
        *(one["source"] for one in piece.get("metrics", {}).values()),
    }

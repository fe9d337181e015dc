"""An answer states the lessons that bear on it, and its receipt pins them all, so that it replays anywhere."""

from collections.abc import Mapping
from typing import Any

from askproof.analyst.teaching.lessons import Lessons, named_sources, parse_lessons
from askproof.proof.hashes import digest_strings
from askproof.spec.notes import Note
from askproof.spec.outcome import Receipt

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
    return split_lessons(receipt.definitions)


def split_lessons(definitions: Mapping[str, Any]) -> tuple[Lessons, dict[str, Any]]:
    """The lessons among a receipt's definitions, and the rest."""
    rest = dict(definitions)
    return parse_lessons(rest.pop(_KEY, ())), rest


def stated(lessons: Lessons, read: frozenset[str]) -> list[Note]:
    """`read` is empty if the answer's sources are not known."""
    about = [(one.clause, named_sources(one.definitions)) for one in lessons]
    bearing = (clause for clause, sources in about if not read or not sources or read & sources)
    return [Note("choice", f"{clause[:1].upper()}{clause[1:]}.") for clause in bearing]

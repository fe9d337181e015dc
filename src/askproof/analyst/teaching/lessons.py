"""Lessons: definitions that were taught, as plain data that lies over askproof.yaml."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from askproof.catalog.names import matching, squash
from askproof.catalog.validation import explain_invalid
from askproof.spec.base import Frozen
from askproof.spec.clauses import Piece
from askproof.spec.definitions import Definitions
from askproof.spec.errors import ConfigError

MAX_LESSONS = 200
# A later lesson adds to these lists. It replaces any other value.
ADDED_TO = frozenset({"synonyms", "null_values", "relationships"})
# The keys of these mappings are names, which match in any case and spacing.
BY_NAME = frozenset({"sources", "fields", "metrics"})


class Lesson(Frozen):
    """`clause` says in words what `definitions`, a piece of askproof.yaml, settles."""

    clause: str
    definitions: Piece

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


Lessons = tuple[Lesson, ...]


def parse_lessons(given: Iterable[Lesson | Mapping[str, Any]]) -> Lessons:
    try:
        lessons = tuple(Lesson.model_validate(one) for one in given)
    except (ValidationError, TypeError):
        raise ConfigError("A lesson has a `clause`, and `definitions`: a piece of askproof.yaml.") from None
    if len(lessons) > MAX_LESSONS:
        raise ConfigError(f"A conversation holds {MAX_LESSONS} lessons. Move some to askproof.yaml.")
    return lessons


def with_lessons(held: Lessons, new: Iterable[Lesson]) -> Lessons:
    """A new lesson replaces those that it repeats or overrules."""
    for lesson in new:
        piece = lesson.definitions
        kept = (one for one in held if merge(one.definitions, piece) != piece and not _rivals(one, lesson))
        held = (*kept, lesson)
    return held


def _rivals(first: Lesson, second: Lesson) -> bool:
    """Whether two lessons give one word a meaning, or one field a parent."""
    return bool(_subjects(first.definitions) & _subjects(second.definitions))


def _subjects(piece: Piece) -> set[str]:
    fields = [
        one for source in piece.get("sources", {}).values() for one in source.get("fields", {}).values()
    ]
    words = [*piece.get("metrics", {}), *(word for one in fields for word in one.get("synonyms", ()))]
    return {*map(squash, words), *(repr(link.get("from")) for link in piece.get("relationships", ()))}


def merge(base: Any, piece: Any, under: str = "") -> Any:
    if isinstance(base, Mapping) and isinstance(piece, Mapping):
        merged = dict(base)
        for given, value in piece.items():
            key = next(iter(matching(given, base)), given) if under in BY_NAME else given
            # Half of one metric and half of another would mean neither.
            whole = key not in base or under == "metrics"
            merged[key] = value if whole else merge(base[key], value, "" if under in BY_NAME else key)
        return merged
    if under in ADDED_TO and isinstance(base, list) and isinstance(piece, list):
        return [*base, *(one for one in piece if one not in base)]
    return piece


def combined(lessons: Iterable[Lesson]) -> Piece:
    piece: Piece = {}
    for lesson in lessons:
        piece = merge(piece, lesson.definitions)
    return piece


def overlay(definitions: Definitions, piece: Piece) -> Definitions:
    """The definitions with a piece laid over them."""
    document = merge(definitions.model_dump(mode="json", exclude_unset=True, include=set(piece)), piece)
    try:
        changed = Definitions.model_validate(document)
    except ValidationError as error:
        fault = explain_invalid(error, Definitions, document)
        raise ConfigError(f"In a lesson, {fault.message}", nearest_matches=fault.nearest_matches) from None
    return definitions.model_copy(update={key: getattr(changed, key) for key in piece})

"""Lessons: definitions that were taught, as plain data that lies over askproof.yaml."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from pydantic import ValidationError

from askproof.catalog.names import matching, squash
from askproof.catalog.validation import explain_invalid
from askproof.spec.base import Frozen
from askproof.spec.clauses import Piece
from askproof.spec.definitions import Definitions
from askproof.spec.errors import ConfigError

MAX_LESSONS = 200
_TEACHABLE = frozenset({"sources", "relationships", "metrics", "segments", "fiscal_year_start", "time_zone"})
# A later lesson adds to these lists. It replaces any other value.
_ADDED_TO = frozenset({"synonyms", "null_values", "relationships"})
# The keys of these mappings are names, which match in any case and spacing.
_BY_NAME = frozenset({"sources", "fields", "metrics", "segments"})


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
    for lesson in lessons:
        _check(lesson.definitions)
    return lessons


def _check(piece: Piece) -> None:
    if set(piece) - _TEACHABLE:
        raise ConfigError(f"A lesson may hold only these keys: {', '.join(sorted(_TEACHABLE))}.")
    if any(one.path is not None for one in _validated(piece).sources.values()):
        raise ConfigError("A lesson describes sources that are connected. It cannot open one.")


def _validated(document: Piece) -> Definitions:
    try:
        return Definitions.model_validate(document)
    except ValidationError as error:
        fault = explain_invalid(error, Definitions, document)
        raise ConfigError(f"In a lesson, {fault.message}", nearest_matches=fault.nearest_matches) from None


def with_lessons(held: Lessons, new: Iterable[Lesson]) -> Lessons:
    """A new lesson replaces those that it repeats or overrules."""
    for lesson in new:
        kept = (
            one for one in held if combined([one, lesson]) != lesson.definitions and not _rivals(one, lesson)
        )
        held = (*kept, lesson)
    return held


def _rivals(first: Lesson, second: Lesson) -> bool:
    """Whether two lessons give one word a meaning, or one field a parent."""

    def subjects(piece: Piece) -> set[str]:
        children = (repr(_side(link, "from")) for link in piece.get("relationships", ()))
        return {*map(squash, piece.get("metrics", ())), *_words(piece), *children}

    return bool(subjects(first.definitions) & subjects(second.definitions))


def _described(document: Any) -> Iterator[Any]:
    for source in (document.get("sources") or {}).values():
        yield from filter(None, (source, *((source or {}).get("fields") or {}).values()))
    yield from (document.get("metrics") or {}).values()


def _words(piece: Piece) -> set[str]:
    return {squash(word) for one in _described(piece) for word in one.get("synonyms", ())}


def _side(link: Mapping[str, Any], key: str) -> list[str]:
    side = link.get(key) or link[{"from": "child", "to": "parent"}[key]]
    return [side] if isinstance(side, str) else list(side)


def linked_fields(piece: Piece) -> list[tuple[str, str]]:
    """The source and name of each field in a piece's relationships."""
    names = (
        one for link in piece.get("relationships", ()) for key in ("from", "to") for one in _side(link, key)
    )
    return [name.rpartition(".")[::2] for name in names]


def named_sources(piece: Piece) -> set[str]:
    defined = (one["source"] for key in ("metrics", "segments") for one in piece.get(key, {}).values())
    members = (member for one in piece.get("sources", {}).values() for member in one.get("union", ()))
    return {*piece.get("sources", ()), *(source for source, _ in linked_fields(piece)), *defined, *members}


def apply(document: Any, piece: Piece) -> None:
    """Lays a piece over a document, in place. A word that gets a new meaning loses its old one."""
    words = _words(piece) | set(map(squash, piece.get("metrics", ())))
    for one in _described(document):
        synonyms = one.get("synonyms") or []
        for index in reversed(range(len(synonyms))):
            if squash(str(synonyms[index])) in words:
                del synonyms[index]
    _merge(document, deepcopy(piece), "")


def _merge(base: Any, piece: Mapping[str, Any], under: str) -> None:
    for given, value in piece.items():
        key = (
            next((one for one in base if matching(given, [str(one)])), given) if under in _BY_NAME else given
        )
        key = given if given in base else key
        setting = "" if under in _BY_NAME else key
        old = base.get(key)
        if setting in _ADDED_TO and isinstance(old, list):
            old.extend(one for one in value if one not in old)
        elif isinstance(old, Mapping) and isinstance(value, Mapping) and setting != "filter":
            if under in ("metrics", "segments"):
                # Half of one metric and half of another would mean neither.
                for stale in [one for one in old if one not in value]:
                    del old[stale]  # type: ignore[attr-defined]
            _merge(old, value, setting)
        elif old != value or key not in base:
            base[key] = value


def combined(lessons: Iterable[Lesson]) -> Piece:
    piece: Piece = {}
    for lesson in lessons:
        apply(piece, lesson.definitions)
    return piece


def overlay(definitions: Definitions, piece: Piece) -> Definitions:
    """The definitions with a piece laid over them."""
    document = definitions.model_dump(mode="json", exclude_unset=True, include=set(_TEACHABLE))
    apply(document, piece)
    changed = _validated(document)
    return definitions.model_copy(update={key: getattr(changed, key) for key in document})


def as_yaml(lessons: Iterable[Lesson]) -> str:
    from askproof.catalog.config_writer import edited_text

    return edited_text("", lambda document: apply(document, combined(lessons)))

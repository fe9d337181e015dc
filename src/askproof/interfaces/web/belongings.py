"""Adds and removes a visitor's files, lessons and confirmed questions. Each removal can be undone."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from askproof import Analyst, AskproofError, Outcome
from askproof.analyst.teaching.lessons import Lesson, parse_lessons, with_lessons
from askproof.analyst.teaching.replies import leans_on_context
from askproof.interfaces.web.datasets import Dataset
from askproof.interfaces.web.records import UPLOADS, Profile, Removed
from askproof.interfaces.web.storage import gone
from askproof.interfaces.web.uploads import size_of
from askproof.interfaces.web.visitors import Visitor
from askproof.spec.errors import Rejected, SourceError

UNDO_SECONDS = 7 * 86_400
MAX_REMOVED = 20


def add_file(visitor: Visitor, path: Path) -> tuple[list[str], Removed | None]:
    """Keeps a file that has arrived, and gives its tables and the file it replaced. A refusal changes nothing."""
    try:
        tables = _tables_in(visitor.served, path)
        return tables, _keep_file(visitor, path.name, path.parent.name)
    except BaseException:
        visitor.uploads.discard(path.parent.name)
        raise


def _tables_in(served: Analyst, path: Path) -> list[str]:
    """A table that a person's answer would make readable counts as one."""
    try:
        with served.beside(path) as alone:
            listing = alone.sources()
            sources = listing.sources or ()
            if any(not one.problem for one in sources) or (sources and alone.explorer.open_questions()):
                return [one.name for one in sources]
        problem = (
            listing.error.message
            if listing.error
            else sources[0].problem
            if sources
            else "It holds no table."
        )
    except AskproofError as error:
        if error.ambiguity:
            return []
        problem = error.message
    raise SourceError(f"{path.name} cannot be read, so it was not added. {problem}")


def _keep_file(visitor: Visitor, name: str, folder: str) -> Removed | None:
    with visitor.lock:
        files = visitor.shelf.profile().files
        if size_of(visitor.uploads.root / folder / name) > visitor.uploads.room_for(name, files):
            raise visitor.uploads.too_large(name)
        try:
            visitor.open(files | {name: folder})
        except AskproofError as error:
            clash = f"{error.message.rpartition('. Give ')[0]}. Rename one, or remove the other first."
            raise SourceError(clash if error.code == "duplicate_source" else error.message) from None
        with visitor.shelf.editing() as profile:
            before, profile.files[name] = profile.files.get(name), folder
            profile.removed = [one for one in profile.removed if one.content != folder]
            return _set_aside(visitor, profile, "file", UPLOADS, name, before) if before else None


def remove_file(visitor: Visitor, name: str) -> Removed:
    with visitor.lock, visitor.shelf.editing() as profile:
        if name not in profile.files:
            raise gone("file")
        return _set_aside(visitor, profile, "file", UPLOADS, name, profile.files.pop(name))


def teach(visitor: Visitor, dataset: Dataset, lessons: Iterable[Lesson | dict[str, Any]]) -> None:
    new = parse_lessons(lessons)
    dataset.analyst.taught(new)
    with visitor.shelf.editing() as profile:
        # A form that is sent again takes the place of what it said before.
        held = [
            one for one in profile.lessons.get(dataset.key, ()) if one.clause not in {n.clause for n in new}
        ]
        profile.lessons[dataset.key] = parse_lessons(with_lessons(tuple(held), new))


def forget_lesson(visitor: Visitor, dataset: Dataset, clause: str) -> Removed:
    with visitor.shelf.editing() as profile:
        held = profile.lessons.get(dataset.key, ())
        lesson = next((one for one in held if one.clause == clause), None)
        if lesson is None:
            raise gone("lesson")
        profile.lessons[dataset.key] = tuple(one for one in held if one is not lesson)
        return _set_aside(visitor, profile, "lesson", dataset.key, clause, lesson.to_dict())


def save_question(
    visitor: Visitor, dataset: Dataset, name: str, outcome: Outcome | None, *, replace: bool
) -> str:
    """Gives the words that say it is done."""
    if outcome is None or outcome.status != "ok" or outcome.request is None:
        raise Rejected("Only a question that was answered can be saved.", code="no_result")
    if leans_on_context(name):
        raise Rejected(
            f"“{name}” reads as a follow-up, which could mean anything later. Use a whole question."
        )
    publisher = None if dataset.is_uploaded else visitor.settings.publisher
    taken = dataset.untaught.own_questions.find(name) or dataset.untaught.explorer.saved_request(name)
    if taken not in (None, outcome.request) and not replace:
        raise Rejected(f"“{name}” already runs another query. Replace it?", code="name_taken")
    if publisher is None:
        dataset.untaught.own_questions.add(name, outcome.request)
    elif error := publisher.save_question(name, outcome.request).error:
        raise AskproofError(error.message, code=error.code)
    return f"Saved for {'everyone' if publisher else 'you alone'}. “{name}” now always runs this query."


def forget_question(visitor: Visitor, dataset: Dataset, name: str) -> Removed:
    request = dict(dataset.untaught.own_questions.items()).get(name)
    if request is None:
        raise gone("question")
    with visitor.shelf.editing() as profile:
        removed = _set_aside(visitor, profile, "question", dataset.key, name, request)
    dataset.untaught.own_questions.remove(name)
    return removed


def undo(visitor: Visitor, removed_id: str) -> None:
    removed = next((one for one in visitor.shelf.profile().removed if one.id == removed_id), None)
    if removed is None or removed.data not in (UPLOADS, visitor.served.scope):
        raise gone("item")
    if removed.kind == "file":
        _keep_file(visitor, removed.name, removed.content)
        return
    dataset = visitor.dataset(removed.data)
    if removed.kind == "lesson":
        teach(visitor, dataset, [removed.content])
    elif dataset.untaught.own_questions.find(removed.name) not in (None, removed.content):
        raise Rejected(f"“{removed.name}” now runs another query. Forget that one first.")
    else:
        dataset.untaught.own_questions.add(removed.name, removed.content)
    with visitor.shelf.editing() as profile:
        profile.removed = [one for one in profile.removed if one.id != removed_id]


def _set_aside(visitor: Visitor, profile: Profile, kind: Any, data: str, name: str, content: Any) -> Removed:
    removed = Removed(kind=kind, data=data, name=name, content=content, when=time.time())
    profile.removed.append(removed)
    expire(visitor, profile)
    return removed


def expire(visitor: Visitor, profile: Profile) -> None:
    """Deletes for good what was removed too long ago, or no longer fits. Removed files get the upload limit again."""
    kept: list[Removed] = []
    room = visitor.uploads.max_bytes
    for one in reversed(profile.removed):
        size = size_of(visitor.uploads.root / one.content / one.name) if one.kind == "file" else 0
        if len(kept) < MAX_REMOVED and size <= room and time.time() - one.when < UNDO_SECONDS:
            kept.insert(0, one)
            room -= size
        elif one.kind == "file":
            visitor.uploads.discard(one.content)
    profile.removed = kept

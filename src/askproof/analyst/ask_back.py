"""Asks a question under its clauses, and turns an ambiguity into a question back with candidates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from askproof.analyst.choose_table import open_choices
from askproof.analyst.context import RequestContext
from askproof.analyst.outcome import Outcome
from askproof.analyst.session import Session
from askproof.analyst.teaching.clauses import lesson, may_have_clause, split_clause, with_clauses
from askproof.analyst.teaching.lessons import Lesson, Lessons
from askproof.catalog.catalog import Catalog
from askproof.spec.ambiguity import Ambiguity
from askproof.spec.errors import AskproofError, NeedsClarification
from askproof.spec.notes import Note

# Answers a question that has no clause left.
Answer = Callable[[RequestContext, str], Outcome]
_MAX_TRIED = 4
_MAX_SOURCES_TRIED = 30


@dataclass(frozen=True)
class Asked:
    """A question without its clauses, what they teach, and the context in which they hold."""

    question: str
    lessons: Lessons
    context: RequestContext


def take_clauses(context: RequestContext, question: str) -> Asked:
    """One at a time, since a clause may name a field that an earlier one brought about."""
    lessons: Lessons = ()
    while may_have_clause(question):
        question, new = context.retry_on_change(partial(_split, question))
        if not new:
            break
        lessons, context = (*lessons, *new), context.taught(new)
    return Asked(question, lessons, context)


def _split(question: str, session: Session) -> tuple[str, list[Lesson]]:
    return split_clause(session.catalog, question)


def ask(context: RequestContext, question: str, answer: Answer) -> Outcome:
    asked = take_clauses(context, question)
    return _answer_or_ask_back(asked, answer).teaching(asked.lessons)


def _answer_or_ask_back(asked: Asked, answer: Answer) -> Outcome:
    outcome = answer(asked.context, asked.question)
    outcome = _with_suggested_links(asked, outcome, answer) or outcome
    said = [one.clause for one in asked.lessons]
    for ambiguity in chain(_ambiguities(asked.context, outcome), _in_the_way(asked, outcome, answer)):
        if options := options_for(asked.context, ambiguity):
            is_complete = ambiguity.complete and len(options) == len(ambiguity.options)
            if is_complete and (same := _same_either_way(asked, options, answer)):
                return same
            candidates = [with_clauses(asked.question, [*said, one.clause]) for one in options]
            error = NeedsClarification(ambiguity.question, candidates)
            error.ambiguity = ambiguity
            back = Outcome.of_error(error)
            return back.model_copy(update={"reviews": outcome.reviews, "usage": outcome.usage})
    if said and outcome.candidates and not asked.context.workspace.sources.models.reviewer:
        # The planner's own options must work alone too. A reviewer knows its options only as it worded them.
        return outcome.model_copy(
            update={"candidates": [with_clauses(one, said) for one in outcome.candidates]}
        )
    return outcome


def _with_suggested_links(asked: Asked, first: Outcome, answer: Answer) -> Outcome | None:
    """A second try for the built-in planner, which at first sees only the links that need no asking."""
    models = asked.context.workspace.sources.models
    if first.request is not None or first.ambiguity or models.planner:
        return None
    if first.status != "needs_clarification" or not asked.context.retry_on_change(_may_suggest):
        return None
    second = answer(replace(asked.context.with_suggested_links(), on_step=None), asked.question)
    doubts = (second.ambiguity, *(note.ambiguity for note in second.notes))
    asks_for_link = any(one and one.options[0].kind in ("link", "link_as_numbers") for one in doubts)
    return second if asks_for_link or (second.candidates and not first.candidates) else None


def _may_suggest(session: Session) -> bool:
    catalog = session.catalog
    return not catalog.links.has_few_sources or any(map(catalog.suggested_parents, catalog.readable_sources))


def _ambiguities(context: RequestContext, outcome: Outcome) -> Iterator[Ambiguity]:
    if outcome.ambiguity:
        yield outcome.ambiguity
    # A person has confirmed a saved question's request as it stands.
    if outcome.receipt and outcome.receipt.decision_path == "saved":
        return
    yield from (note.ambiguity for note in outcome.notes if note.ambiguity)
    if outcome.request and (source := outcome.request.get("source_name")):
        yield from context.retry_on_change(
            lambda session: session.catalog.ambiguities(session.catalog.source(source))
        )


def _may_try(context: RequestContext) -> bool:
    """Whether a question can be asked again at little cost: with no model, no server and no large file."""
    sources = context.workspace.sources
    return not (sources.models.planner or sources.models.reviewer) and sources.is_small


def _try(asked: Asked, option: Lesson, answer: Answer) -> Outcome:
    try:
        return answer(replace(asked.context.taught([option]), on_step=None), asked.question)
    except AskproofError as error:
        return Outcome.of_error(error)


def _in_the_way(asked: Asked, outcome: Outcome, answer: Answer) -> Iterator[Ambiguity]:
    """Ambiguities that may have kept the planner from a column, if settling one gets the question further."""
    if outcome.request is not None or not _may_try(asked.context):
        return
    ambiguities = asked.context.retry_on_change(
        lambda session: [
            *open_choices(session, asked.context.workspace.lessons),
            *open_ambiguities(session.catalog),
        ]
    )
    for ambiguity in ambiguities[:_MAX_TRIED]:
        for option in options_for(asked.context, ambiguity)[:1]:
            tried = _try(asked, option, answer)
            if tried.receipt or tried.ambiguity or tried.question != outcome.question:
                yield ambiguity


def open_ambiguities(catalog: Catalog) -> list[Ambiguity]:
    found: dict[object, Ambiguity] = {}
    for source in catalog.sources[:_MAX_SOURCES_TRIED]:
        if failure := catalog.failure(source):
            each = [failure.ambiguity]
        else:
            files = catalog.fields(source) if catalog.kind(source) != "table" else ()
            each = [*catalog.ambiguities(source), *(field.ambiguity for field in files)]
        for one in filter(None, each):
            found.setdefault(one.options, one)
    return list(found.values())


def options_for(context: RequestContext, ambiguity: Ambiguity) -> list[Lesson]:
    """Those that this caller may pick. None if one is in force already: nobody is asked twice."""
    lessons = context.retry_on_change(
        lambda session: [lesson(session.catalog, one) for one in ambiguity.options]
    )
    held = [one.definitions for one in context.workspace.lessons]
    if any(one.definitions in held for one in lessons):
        return []
    return [one for one in lessons if context.workspace.may_learn(one)]


def _same_either_way(asked: Asked, options: Sequence[Lesson], answer: Answer) -> Outcome | None:
    """The answer, if every option gives it."""
    if not 1 < len(options) <= _MAX_TRIED or not _may_try(asked.context):
        return None
    outcomes: list[Outcome] = []
    for option in options:
        one = _try(asked, option, answer)
        if one.receipt is None or any(note.ambiguity for note in one.notes):
            return None
        outcomes.append(one)
        if one.whole_rows() != outcomes[0].whole_rows():
            return None
    others = " or ".join(one.clause for one in options[1:])
    return outcomes[0].with_notes(Note("method", f"The result is the same when {others}."))

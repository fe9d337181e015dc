"""Asks a question under its clauses, and turns an ambiguity into a question back with candidates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from askproof.analyst.context import RequestContext
from askproof.analyst.outcome import Outcome
from askproof.analyst.teaching.clauses import lesson, may_have_clause, split_clause, with_clauses
from askproof.analyst.teaching.lessons import Lesson, Lessons
from askproof.spec.ambiguity import Ambiguity
from askproof.spec.errors import AskproofError, NeedsClarification
from askproof.spec.notes import Note

# Answers a question that has no clause left.
Answer = Callable[[RequestContext, str], Outcome]
_MAX_COMPARED = 4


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
        question, new = context.retry_on_change(lambda session, text=question: split_clause(session.catalog, text))  # type: ignore[misc]
        if not new:
            break
        lessons, context = (*lessons, *new), context.taught(new)
    return Asked(question, lessons, context)


def ask(context: RequestContext, question: str, answer: Answer) -> Outcome:
    asked = take_clauses(context, question)
    outcome = answer(asked.context, asked.question)
    ambiguity = next(_ambiguities(outcome), None)
    options = _options(asked.context, ambiguity) if ambiguity else []
    if ambiguity is None or not options:
        return outcome
    if same := _same_either_way(asked, options, answer):
        return same
    said = [one.clause for one in asked.lessons]
    candidates = [with_clauses(asked.question, [*said, one.clause]) for one in options]
    back = Outcome.of_error(NeedsClarification(ambiguity.question, candidates))
    return back.model_copy(update={"reviews": outcome.reviews, "usage": outcome.usage})


def _ambiguities(outcome: Outcome) -> Iterator[Ambiguity]:
    if outcome.ambiguity:
        yield outcome.ambiguity
    # A person has confirmed a saved question's request as it stands.
    if not (outcome.receipt and outcome.receipt.decision_path == "saved"):
        yield from (note.ambiguity for note in outcome.notes if note.ambiguity)


def _options(context: RequestContext, ambiguity: Ambiguity) -> list[Lesson]:
    """Those that this caller may pick. None if one is in force already: nobody is asked twice."""
    lessons = context.retry_on_change(
        lambda session: [lesson(session.catalog, one) for one in ambiguity.options]
    )
    held = [one.definitions for one in context.workspace.lessons]
    if any(one.definitions in held for one in lessons):
        return []
    return [one for one in lessons if context.workspace.may_learn(one)]


def _same_either_way(asked: Asked, options: Sequence[Lesson], answer: Answer) -> Outcome | None:
    """The answer, if every option gives it. Only tried where that calls no model and no server."""
    sources = asked.context.workspace.sources
    if not 1 < len(options) <= _MAX_COMPARED or sources.models.planner or sources.models.reviewer:
        return None
    if not sources.is_small:
        return None
    outcomes: list[Outcome] = []
    for option in options:
        try:
            one = answer(asked.context.taught([option]), asked.question)
        except AskproofError:
            return None
        if one.receipt is None or next(_ambiguities(one), None):
            return None
        outcomes.append(one)
        if one.whole_rows() != outcomes[0].whole_rows():
            return None
    others = " or ".join(one.clause for one in options[1:])
    return outcomes[0].with_notes(Note("method", f"The result is the same {others}."))

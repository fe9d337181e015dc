"""Among tables with the same columns, shows the planner the one that is meant, or has the person asked.

If the question names none and nothing is taught, the planner sees one of them. Its request then only shows
whether the question is about these tables at all.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from askproof.analyst.context import RequestContext
from askproof.analyst.outcome import Outcome
from askproof.analyst.session import Session
from askproof.analyst.teaching.lessons import Lessons
from askproof.catalog.catalog import Catalog
from askproof.catalog.like_tables import (
    Group,
    like_tables,
    long_form_of,
    mentioned,
    unions,
    which_table,
    widest,
)
from askproof.catalog.names import matching
from askproof.spec.ambiguity import Ambiguity
from askproof.spec.dialogue import Exchange
from askproof.spec.errors import Ambiguous
from askproof.text.months import month_number
from askproof.text.words import words

Answer = Callable[[RequestContext, Sequence[Exchange]], Outcome]


@dataclass(frozen=True)
class _Choice:
    """`tables` are a group and its unions. `taught` is the one that definitions choose; `named`, the question."""

    group: Group
    tables: frozenset[str]
    taught: str | None
    named: dict[str, str]
    previous: str | None
    ambiguity: Ambiguity
    long_forms: dict[str, str]
    widest: str
    shows_all: bool = False

    @property
    def question_back(self) -> Ambiguity:
        """Where a name may have meant a table or something else, the other tables alone are no option."""
        options = (
            one
            for one in self.ambiguity.options
            if one.kind != "only" or one.source in (self.named or self.group)
        )
        return replace(self.ambiguity, options=tuple(options))

    @property
    def hidden(self) -> frozenset[str]:
        shown = set(self.group if self.shows_all else self.named) or {
            self.taught or self.previous or self.widest
        }
        return (self.tables - shown) | {long for long, table in self.long_forms.items() if table not in shown}


def answer_among_like_tables(
    context: RequestContext, question: str, history: Sequence[Exchange], answer: Answer
) -> Outcome:
    lessons = context.workspace.lessons
    choices = context.retry_on_change(lambda session: _choices(session, question, history, lessons))

    def attempt(earlier: Sequence[Exchange]) -> Outcome:
        return answer(context.hiding(frozenset().union(*(one.hidden for one in choices))), earlier)

    has_model = context.workspace.sources.models.planner is not None
    # A question that names one table may need another too. The built-in planner can be asked twice.
    opened = [replace(one, shows_all=bool(one.named)) for one in choices]
    choices = opened if has_model else choices
    outcome = attempt(history)
    if outcome.request is None and not outcome.ambiguity and choices != opened:
        named_only, choices = outcome, opened
        outcome = wider if (wider := attempt(history)).request or not named_only.candidates else named_only
    for index, choice in enumerate(choices):
        read = {choice.long_forms.get(one, one) for one in _read(outcome)} & set(choice.group)
        if choice.named and read and all(_is_table(choice.named.get(one), outcome) for one in read):
            continue
        if choice.taught and choice.named and (read or outcome.request is None):
            choices[index] = replace(choice, named={}, shows_all=False)
            outcome = attempt(history)
        elif read and not choice.taught:
            # A follow-up stays with the table of the question before it.
            if read == {choice.previous} and (has_model or attempt(()).request != outcome.request):
                continue
            kept = {"reviews": outcome.reviews, "usage": outcome.usage}
            return Outcome.of_error(Ambiguous(choice.question_back)).model_copy(update=kept)
    return outcome


def open_choices(session: Session, lessons: Lessons) -> list[Ambiguity]:
    return [one.ambiguity for one in _choices(session, "", (), lessons) if not one.taught]


def _choices(session: Session, question: str, history: Sequence[Exchange], lessons: Lessons) -> list[_Choice]:
    catalog = session.catalog
    if "like tables" not in session.probe_cache:
        session.probe_cache["like tables"] = {one: which_table(catalog, one) for one in like_tables(catalog)}
    last = next((one.request for one in reversed(history) if one.request), {})
    choices = []
    for group, ambiguity in session.probe_cache["like tables"].items():
        combined = [name for name, members in unions(catalog).items() if set(members) <= set(group)]
        previous = last.get("source_name") if last.get("source_name") in group else None
        taught = _taught(catalog, [*group, *combined], lessons)
        named = mentioned(catalog, group, question)
        long_forms = {long: one for one in group if (long := long_form_of(catalog, one))}
        tables = frozenset([*group, *combined])
        choices.append(
            _Choice(group, tables, taught, named, previous, ambiguity, long_forms, widest(catalog, group))
        )
    return choices


def _taught(catalog: Catalog, tables: Sequence[str], lessons: Lessons) -> str | None:
    """The latest lesson decides, and then askproof.yaml."""
    in_lessons = (
        name
        for lesson in reversed(lessons)
        for name, one in lesson.definitions.get("sources", {}).items()
        if one.get("preferred") or one.get("union")
    )
    defined = catalog.definitions.sources
    preferred = (name for name in defined if defined[name].preferred)
    names = (*in_lessons, *preferred, *(name for name in defined if defined[name].union))
    return next((found for name in names for found in matching(name, tables)), None)


def _read(outcome: Outcome) -> set[str]:
    """The sources that the answer reads, or would read."""
    about = {one.source for one in outcome.ambiguity.options} if outcome.ambiguity else set()
    return {*outcome._sources_read, *about, str((outcome.request or {}).get("source_name"))}


def _is_table(name: str | None, outcome: Outcome) -> bool:
    """Whether a name was taken for a table. In "since 2023" or "all but north" it is a period or a value."""
    if name is None:
        return False
    compared = list(_compared((outcome.request or {}).get("filter")))
    if all(word.isdigit() or month_number(word) for word in words(name)):
        return not any(
            key == "time_filter" or any(word.isdigit() or month_number(word) for word in words(text))
            for key, text in compared
        )
    return not any(set(words(name)) <= set(words(text)) for _, text in compared)


def _compared(part: object) -> Iterator[tuple[str, str]]:
    """The values and periods in a filter, each under its key."""
    if isinstance(part, list):
        for one in part:
            yield from _compared(one)
    elif isinstance(part, dict):
        for key, one in part.items():
            yield from [(key, str(one))] if key in ("value", "values", "time_filter") else _compared(one)

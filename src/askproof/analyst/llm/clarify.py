"""Concrete options for a question that a reviewer or a model found unclear."""

from collections.abc import Collection, Iterator
from itertools import islice

from askproof.analyst.context import RequestContext
from askproof.analyst.llm.outline import relevant_sources
from askproof.analyst.session import Session
from askproof.analyst.turn import Turn
from askproof.catalog.names import looks_like_key
from askproof.review.faults import FAULTS
from askproof.spec.errors import AskproofError, NeedsClarification
from askproof.spec.values import NUMERIC
from askproof.text.words import words

_MAX_OPTIONS = 4
_MAX_TRIED = 12
_SOURCES = 3


def options(context: RequestContext, turn: Turn, findings: Collection[str] = ()) -> list[str]:
    """Whole questions. With no model, only those that the built-in planner can answer."""
    offline = turn.path != "model"
    return context.retry_on_change(lambda session: _options(session, turn.question, findings, offline))


def _options(session: Session, question: str, findings: Collection[str], offline: bool) -> list[str]:
    try:
        session.planner.propose(question, session.today)
    except AskproofError as error:
        if isinstance(error, NeedsClarification) and error.candidates:
            return list(error.candidates)
    else:
        # It names a measure already, and a second one would not make it clearer.
        findings = [one for one in findings if one != FAULTS["clarity"]["vague_measure"].finding]
    drafts = islice(_narrower(session, question.rstrip("?.!？。 "), findings), _MAX_TRIED)
    usable = [one for one in dict.fromkeys(drafts) if not offline or _is_understood(session, one)]
    if len(usable) < 2:
        usable += session.planner.suggest(session.today, _MAX_OPTIONS)
    return usable[:_MAX_OPTIONS]


def _narrower(session: Session, stem: str, findings: Collection[str]) -> Iterator[str]:
    """The question with the part that it lacks, for the likeliest fault first."""
    kinds = {fault.finding: kind for kind, fault in FAULTS["clarity"].items()}
    catalog = session.catalog
    sources = relevant_sources(catalog, stem)[:_SOURCES]
    for kind in (kinds.get(finding) for finding in findings):
        if kind == "vague_measure":
            fields = (field for source in sources for field in catalog.fields(source))
            amounts = [
                f"total {one.name}" for one in fields if one.type in NUMERIC and not looks_like_key(one.name)
            ]
            measures = [" ".join(words(name)) for name in list(catalog.metrics) or amounts]
            yield from (f"{stem} by {one}?" for one in measures[:_MAX_OPTIONS] if one not in stem.casefold())
        elif kind == "vague_period":
            yield from (f"{stem} {one}?" for one in ("in the last 30 days", "last quarter", "last year"))
        elif kind == "vague_comparison":
            yield from (f"{stem} compared with the previous {one}?" for one in ("month", "year"))


def _is_understood(session: Session, question: str) -> bool:
    try:
        session.planner.propose(question, session.today)
    except AskproofError:
        return False
    return True

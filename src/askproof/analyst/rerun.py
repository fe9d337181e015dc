"""Answers a question from a request made earlier, with that answer's definitions and today's date."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from askproof.analyst import pipeline
from askproof.analyst.context import RequestContext
from askproof.analyst.kinds.prepared import Prepared
from askproof.analyst.outcome import Outcome
from askproof.analyst.session import Pinned, Session
from askproof.analyst.teaching.receipts import split_lessons
from askproof.catalog.like_tables import like_tables, unions
from askproof.spec.definitions import Definitions
from askproof.spec.errors import Rejected


@dataclass(frozen=True)
class _PinnedContext(RequestContext):
    definitions: Definitions | None = field(default=None, kw_only=True)

    def prepare(self, session: Session, request: object, pinned: Pinned | None = None) -> Prepared:
        today = self.workspace.today(request.get("time_zone") if isinstance(request, dict) else None)
        return super().prepare(session, request, pinned or Pinned(today, False, self.definitions))


def rerun(
    context: RequestContext, question: str, request: Mapping[str, Any], definitions: Mapping[str, Any]
) -> Outcome:
    """`definitions` are a receipt's. No planner, model or reviewer is called."""
    lessons, rest = split_lessons(definitions)
    try:
        pinned = Definitions.model_validate(rest)
    except ValueError:
        raise Rejected("The pinned definitions cannot be read.") from None
    context = context.taught(lessons)
    shared = {one.name: getattr(context, one.name) for one in fields(context) if one.init}
    return pipeline.ask(_PinnedContext(**shared, definitions=pinned), question, (), dict(request))


def tables_like(context: RequestContext, outcome: Outcome) -> tuple[str, ...]:
    def find(session: Session) -> tuple[str, ...]:
        combined = unions(session.catalog)
        read = {one for name in outcome._sources_read for one in combined.get(name, (name,))}
        alike = (one for group in like_tables(session.catalog) if read & set(group) for one in group)
        return tuple(sorted({*read, *alike}))

    lessons, _ = split_lessons(outcome.receipt.definitions if outcome.receipt else {})
    return context.taught(lessons).retry_on_change(find)

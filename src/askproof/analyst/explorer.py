"""What a page needs to let a person explore by clicking. Every look-up is under the analyst's policy."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from askproof.analyst import part_choices
from askproof.analyst.approvals import Approvals
from askproof.analyst.ask_back import open_ambiguities, options_for
from askproof.analyst.choose_table import open_choices
from askproof.analyst.context import RequestContext
from askproof.analyst.delivery import sources_read
from askproof.analyst.drill_down import rows_behind
from askproof.analyst.kinds.prepared import Origin
from askproof.analyst.outcome import Outcome
from askproof.analyst.part_choices import Choice, Coverage
from askproof.analyst.request_parts import PartKind, as_question, same_parts
from askproof.analyst.session import Session
from askproof.analyst.teaching.lessons import Lesson
from askproof.catalog.facts.questions import ambiguity_of
from askproof.catalog.links import link_ambiguity
from askproof.spec.ambiguity import Ambiguity
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.requests import QueryRequest, Scalar, as_dict
from askproof.spec.values import Row, to_json

MAX_SOURCES = 30
MAX_ROWS_BEHIND = 50_000


@dataclass(frozen=True)
class OpenQuestion:
    question: str
    options: list[Lesson]


@dataclass(frozen=True)
class Explorer:
    """Made by `Analyst.explorer`. Its methods raise `AskproofError`."""

    _context: RequestContext

    def open_questions(self) -> list[OpenQuestion]:
        """What only a person can settle about this data, and has not."""
        found = self._context.retry_on_change(lambda session: list(self._ambiguities(session)))
        asked = (OpenQuestion(one.question, options_for(self._context, one)) for one in dict.fromkeys(found))
        return [one for one in asked if one.options]

    def _ambiguities(self, session: Session) -> Iterator[Ambiguity]:
        catalog = session.catalog
        yield from open_ambiguities(catalog)
        yield from open_choices(session, self._context.workspace.lessons)
        for source in catalog.readable_sources[:MAX_SOURCES]:
            suggested = (one for one in catalog.facts.of(source) if one.standing == "suggested")
            yield from filter(None, map(ambiguity_of, suggested))
            yield from (link_ambiguity([link]) for link in catalog.suggested_parents(source))

    def coverage(self) -> list[Coverage]:
        """The dates that each source covers."""

        def find(session: Session) -> Iterator[Coverage | None]:
            for source in session.catalog.readable_sources[:MAX_SOURCES]:
                with suppress(AskproofError):
                    yield part_choices.coverage(session, source)

        return self._context.retry_on_change(lambda session: list(filter(None, find(session))))

    def content_hashes(self, sources: Iterable[str]) -> dict[str, str | None]:
        """A hash of each of these sources that still exists; None for one on a server."""
        return self._context.retry_on_change(
            lambda session: session.runner.content_hashes(set(sources) & set(session.catalog.sources))
        )

    def sources_of(self, request: object) -> frozenset[str]:
        """The sources that a request reads."""
        return self._context.retry_on_change(
            lambda session: sources_read(self._context.prepare(session, request))
        )

    def choices(self, request: QueryRequest, kind: PartKind) -> list[Choice]:
        """What a query's measure, grouping or period could be changed to."""

        def find(session: Session) -> Iterable[Choice]:
            catalog = session.catalog
            source = catalog.source(request.source_name or "")
            if kind == "measure":
                return part_choices.measures(catalog, source)
            if kind == "grouping":
                return part_choices.groupings(
                    catalog, source, request.filter.time_column if request.filter else None
                )
            covered = part_choices.coverage(session, source)
            return part_choices.periods(covered, session.today) if covered else ()

        return self._context.retry_on_change(lambda session: list(find(session)))

    def filter_fields(self, source: str) -> list[str]:
        return self._context.retry_on_change(
            lambda session: list(
                map(str, part_choices.categories(session.catalog, session.catalog.source(source)))
            )
        )

    def values(self, source: str, field: str) -> tuple[list[Scalar], bool]:
        """A field's commonest values, and whether those are all. It may be written `other_source.field`."""

        def find(session: Session) -> tuple[list[Scalar], bool]:
            catalog = session.catalog
            known = (one for one in part_choices.categories(catalog, catalog.source(source)))
            found = next((one for one in known if field in (str(one), one.name)), None)
            if found is None:
                return [], False
            stored = session.sample_probe.values(found.source, found.name)
            return [to_json(one) for one in stored.values], stored.complete and not stored.sampled

        return self._context.retry_on_change(find)

    def rows_behind(self, outcome: Outcome, row: int) -> QueryRequest:
        """The request that lists the rows behind one row of a typed query's answer."""
        request = QueryRequest.model_validate(outcome.request)
        keys = self._keys(request, outcome.whole_rows(), row)
        listing = self._context.retry_on_change(lambda session: rows_behind(session.catalog, request, keys))
        size = self._rows(listing.model_copy(update={"fields": (), "aggregation": "count"}))[0][0]
        return listing.model_copy(update={"limit": MAX_ROWS_BEHIND if size > MAX_ROWS_BEHIND else None})

    def _keys(self, request: QueryRequest, rows: Sequence[Row], row: int) -> Row:
        """The keys of hidden groups are not in an answer, so it is run again with them."""
        groups = request.groups
        if not any(one.hidden for one in groups):
            return rows[row][: len(groups)]
        shown = tuple(one.model_copy(update={"hidden": False}) for one in groups)
        for wider in self._rows(request.model_copy(update={"group_by": shown}))[row : row + 1]:
            if rows[row] == tuple(
                cell for at, cell in enumerate(wider) if at >= len(groups) or not groups[at].hidden
            ):
                return wider[: len(groups)]
        raise Rejected("That row is no longer in the answer. Ask again.", code="result_not_found")

    def _rows(self, request: QueryRequest) -> Sequence[Row]:
        return Approvals(self._context).run(as_dict(request), Origin())[1].result.rows

    def question_for(self, request: QueryRequest) -> str | None:
        """A question that the built-in planner reads as this request, if one is found."""

        def find(session: Session) -> str | None:
            for text in dict.fromkeys(as_question(request, quoted=one) for one in (False, True)):
                with suppress(AskproofError):
                    read = session.planner.propose(text, session.today).request
                    if isinstance(read, QueryRequest) and same_parts(read, request):
                        return text
            return None

        return self._context.retry_on_change(find)

    def saved_request(self, question: str) -> dict[str, Any] | None:
        """The request that the owner's definitions hold for a question."""
        return self._context.workspace.sources.saved.find(question)

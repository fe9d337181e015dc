"""Lists sources as the policy shows them."""

from collections.abc import Sequence

from askproof.analyst.outcome import Outcome
from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching
from askproof.catalog.search import search, within
from askproof.gate.wording import describe_filter, describe_metric
from askproof.spec.errors import Rejected
from askproof.spec.outcome import FactListing, FieldListing, MetricListing, RelationshipListing, SourceListing

MAX_SEARCH_BYTES = 24_000
MAX_WITH_FACTS = 30


def search_sources(catalog: Catalog, words: str, among: Sequence[str] | None) -> Outcome:
    """`total_rows` counts every match; `truncated` says that some did not fit."""
    allowed = set(catalog.sources if among is None else map(catalog.source, among))
    found = [source for source in search(catalog, words) if source in allowed]
    listings = (list_source(catalog, one, with_facts=at < MAX_WITH_FACTS) for at, one in enumerate(found))
    shown = within(MAX_SEARCH_BYTES, listings, lambda one: len(one.model_dump_json().encode()))
    return Outcome(status="ok", sources=shown, total_rows=len(found), truncated=len(shown) < len(found))


def list_sources(catalog: Catalog, sources: Sequence[str]) -> list[SourceListing]:
    """Facts need a sample of each source, so a long listing leaves them out."""
    return [list_source(catalog, one, with_facts=len(sources) <= MAX_WITH_FACTS) for one in sources]


def list_source(catalog: Catalog, source: str, *, with_facts: bool = False) -> SourceListing:
    if failure := catalog.failure(source):
        return SourceListing(name=source, kind=catalog.kind(source), problem=failure.message)
    about = catalog.about(source)
    return SourceListing(
        name=source,
        kind=catalog.kind(source),
        description=about.description,
        synonyms=about.synonyms,
        fields=tuple(
            FieldListing(
                name=field.name,
                type=field.type,
                description=catalog.about(source, field.name).description,
                synonyms=catalog.about(source, field.name).synonyms,
                problem=field.problem,
                role=_role(catalog, source, field.name) if with_facts else None,
                **catalog.defined.field(source, field.name).model_dump(
                    include={"expression", "label", "unit", "format"}
                ),
            )
            for field in catalog.fields(source)
        ),
        primary_key=catalog.primary_key(source),
        date_field=_date_field(catalog, source),
        relationships=tuple(
            RelationshipListing(
                id=link.id,
                fields=link.child_fields,
                parent=link.parent,
                parent_fields=link.parent_fields,
                origin=link.origin,
            )
            for link in (*catalog.parents(source), *catalog.suggested_parents(source))
        ),
        metrics=tuple(
            MetricListing(
                name=named.name,
                definition=describe_metric(named.metric, source),
                description=named.description,
                synonyms=named.synonyms,
            )
            for named in (*catalog.metrics.values(), *(catalog.facts.metrics.values() if with_facts else ()))
            if matching(named.source, [source])
        ),
        facts=tuple(
            FactListing(field=one.field, standing=one.standing, text=one.sentence())
            for one in (catalog.facts.of(source) if with_facts else ())
        ),
        segments=tuple(
            MetricListing(
                name=one.name,
                definition=describe_filter(one.filter, source),
                description=one.description,
                synonyms=one.synonyms,
            )
            for one in catalog.defined.segments(source).values()
        ),
        notes=(*catalog.notes(source), *(note for field in catalog.fields(source) for note in field.notes)),
    )


def _role(catalog: Catalog, source: str, field: str) -> str | None:
    """Only where it says more than the type does."""
    role = catalog.facts.role(source, field)
    return None if role in ("text", "number", "date") else role


def _date_field(catalog: Catalog, source: str) -> str | None:
    try:
        fields = catalog.date_fields(source)
    except Rejected:
        return None
    return fields[0].name if len(fields) == 1 else None

"""Lists sources as the policy shows them."""

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching
from askproof.gate.wording import describe_metric
from askproof.spec.errors import Rejected
from askproof.spec.outcome import FieldListing, MetricListing, RelationshipListing, SourceListing


def list_source(catalog: Catalog, source: str) -> SourceListing:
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
            for link in catalog.parents(source)
        ),
        metrics=tuple(
            MetricListing(
                name=named.name,
                definition=describe_metric(named.metric, source),
                description=named.description,
                synonyms=named.synonyms,
            )
            for named in catalog.metrics.values()
            if matching(named.source, [source])
        ),
        notes=(*catalog.notes(source), *(note for field in catalog.fields(source) for note in field.notes)),
    )


def _date_field(catalog: Catalog, source: str) -> str | None:
    try:
        fields = catalog.date_fields(source)
    except Rejected:
        return None
    return fields[0].name if len(fields) == 1 else None

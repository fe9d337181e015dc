"""The definitions that a receipt carries, so that it replays without the askproof.yaml that made it."""

from typing import Any

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching
from askproof.gate.context import Notes
from askproof.spec.definitions import Definitions, FieldDefinition, SourceDefinition
from askproof.spec.requests import as_dict


def used_definitions(definitions: Definitions, notes: Notes) -> dict[str, Any]:
    sources: dict[str, dict[str, Any]] = {
        source: {"fields": fields} for source, fields in notes.fields.items()
    }
    for source, field in notes.date_fields.items():
        sources.setdefault(source, {})["date_field"] = field
    used: dict[str, Any] = {
        "metrics": {name: as_dict(definitions.metrics[name]) for name in notes.metrics},
        "relationships": [
            {
                "from": [f"{link.child}.{field}" for field in link.child_fields],
                "to": [f"{link.parent}.{field}" for field in link.parent_fields],
                "name": link.name,
            }
            for link in notes.relationships
        ],
        "sources": sources,
        "segments": {name: as_dict(definitions.segments[name]) for name in notes.segments},
    }
    calendar = {"time_zone": definitions.time_zone, "fiscal_year_start": definitions.fiscal_year_start}
    return {key: value for key, value in used.items() if value} | calendar


def with_pinned(catalog: Catalog, pinned: Definitions) -> Definitions:
    """The current definitions, plus the receipt's where they are missing. A changed one differs in `plan`."""
    today = catalog.definitions
    sources = dict(today.sources)
    for name, one in pinned.sources.items():
        key = next(iter(matching(name, sources)), name)
        known = sources.get(key, SourceDefinition())
        fields = _with_pinned_fields(known.fields, one.fields)
        sources[key] = known.model_copy(
            update={"date_field": known.date_field or one.date_field, "fields": fields}
        )
    calendar = {
        key: getattr(today if key in today.model_fields_set else pinned, key)
        for key in ("time_zone", "fiscal_year_start")
    }
    relationships = today.relationships or pinned.relationships
    metrics = pinned.metrics | today.metrics
    return today.model_copy(
        update={
            "sources": sources,
            "metrics": metrics,
            "segments": pinned.segments | today.segments,
            "relationships": relationships,
            **calendar,
        }
    )


def _with_pinned_fields(
    today: dict[str, FieldDefinition], pinned: dict[str, FieldDefinition]
) -> dict[str, FieldDefinition]:
    fields = dict(today)
    for name, one in pinned.items():
        key = next(iter(matching(name, fields)), name)
        fields[key] = FieldDefinition.model_validate(as_dict(one) | as_dict(fields.get(key, one)))
    return fields

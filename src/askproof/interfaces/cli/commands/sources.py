"""`askproof sources`: lists the sources."""

from typing import TYPE_CHECKING, Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import bullets, report, say, table

if TYPE_CHECKING:
    from askproof.spec.outcome import SourceListing


@command
def sources(
    common: CommonOptions, names: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None
) -> None:
    """List the sources with their fields, relationships and metrics."""
    with common.connect() as analyst:
        outcome = analyst.sources(names or None)
    if common.as_json or outcome.sources is None:
        raise typer.Exit(report(outcome, as_json=common.as_json))
    for source in outcome.sources:
        _show(source)
        print()


def _show(source: "SourceListing") -> None:
    say(f"{source.name} ({source.kind}) {source.description}".rstrip(), bold=True)
    if source.fields:
        rows = [(field.name, field.type, field.problem or field.description) for field in source.fields]
        shown = 3 if any(row[2] for row in rows) else 2
        table(("field", "type", "about")[:shown], [row[:shown] for row in rows], [False] * shown)
    bullets(
        [
            *([source.problem] if source.problem else []),
            *(
                f"{', '.join(link.fields)} → {link.parent}.{', '.join(link.parent_fields)}"
                + f" ({link.origin})" * (link.origin in ("inferred", "suggested"))
                for link in source.relationships
            ),
            *(f"metric {metric.name}: {metric.definition}" for metric in source.metrics),
            *(f"segment {segment.name}: {segment.definition}" for segment in source.segments),
            *(f"derived {field.name}: {field.expression}" for field in source.fields if field.expression),
            *(f"{fact.text} ({fact.standing})" for fact in source.facts),
            *source.notes,
        ]
    )

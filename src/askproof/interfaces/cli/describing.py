"""The verbs that describe the data."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from askproof import ConfigError
from askproof.interfaces.cli.options import Common, command
from askproof.interfaces.cli.output import bullets, report, say, table

if TYPE_CHECKING:
    from askproof.spec.outcome import SourceListing


@command
def sources(
    common: Common, names: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None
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
                + " (inferred)" * (link.origin == "inferred")
                for link in source.relationships
            ),
            *(f"metric {metric.name}: {metric.definition}" for metric in source.metrics),
            *source.notes,
        ]
    )


@command
def init(
    common: Common,
    out: Annotated[Path, typer.Option(help="The file to write. It must not exist.")] = Path("askproof.yaml"),
    from_ossie: Annotated[Path | None, typer.Option(help="Import an Apache Ossie model.")] = None,
) -> None:
    """Draft an askproof.yaml from the data: the sources named, or else this folder."""
    try:
        if out.exists():
            raise FileExistsError(0, "it exists already; name another file with --out", str(out))
        model = from_ossie.read_text(encoding="utf-8-sig", errors="replace") if from_ossie else None
        named = common if common.source or common.demo or common.config else replace(common, source=["."])
        with named.connect() as analyst:
            text, skipped = analyst.draft_config(out.absolute().parent, model)
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise ConfigError(f"Cannot use {error.filename}: {error.strerror}.") from None
    if common.as_json:
        json.dump({"status": "ok", "path": str(out), "skipped": skipped}, sys.stdout)
        return
    say(f"Wrote {out}. Add descriptions, synonyms and metrics to it.")
    if skipped:
        say("Not imported:")
        bullets(skipped)

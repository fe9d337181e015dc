"""Drafts an askproof.yaml from the data."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from askproof.analyst.analyst import Analyst
from askproof.analyst.session import Session
from askproof.catalog.catalog import Catalog
from askproof.catalog.names import looks_like_key
from askproof.engines.locations import (
    Location,
    MemoryTable,
    ServerLocation,
    StoreLocation,
    expand,
    lake_tables,
)
from askproof.spec.definitions import Definitions
from askproof.spec.requests import as_dict
from askproof.spec.values import NUMERIC
from askproof.tooling.discovered import Discovered, commented, to_yaml
from askproof.tooling.imports import import_model

Amend = Callable[[dict[str, Any]], None]
_HEAD = "# What your data means. Every key but `version` is optional.\n"
_POLICY = """
# policy:
#   allowed_sources: [{source}]
#   max_rows: 200
"""


def draft_config(
    analyst: Analyst, folder: Path, model: str | Path | None = None, amend: Amend | None = None
) -> tuple[str, list[str]]:
    """The text of an askproof.yaml with paths relative to `folder`, and what it skipped of a `model`.

    That is an Ossie model's text, or a dbt project's folder. `amend` may add to the document before it is written.
    """
    context = analyst._context()

    def draft(session: Session) -> tuple[str, list[str]]:
        imported, skipped = (None, []) if model is None else import_model(session, model)
        return _draft(session.catalog, context.workspace.sources.locations, folder, imported, amend), skipped

    return context.retry_on_change(draft)


def _draft(
    catalog: Catalog,
    locations: Sequence[Location | ServerLocation | MemoryTable],
    folder: Path,
    given: Definitions | None,
    amend: Amend | None,
) -> str:
    """With `given` (an imported model), that is written in place of what the data suggests."""
    found = Discovered(catalog)
    document: dict[str, Any] = {"version": 1} | (as_dict(given) if given else found.document())
    sources = document["sources"] = document.get("sources", {})
    for location in locations:
        if isinstance(location, MemoryTable):
            continue
        if isinstance(location, StoreLocation):
            name, path = location.name or Path(location.shown).stem.strip("*") or "s3", location.shown
        elif isinstance(location, ServerLocation):
            name, path = f"{location.kind}_server", location.shown
        else:
            name, path = location.name or _name(location), _relative(location.path, folder)
        while "path" in sources.get(name, ()):
            name += "_"
        sources[name] = {"path": path, **sources.get(name, {})}
    document["sources"] = dict(sorted(sources.items(), key=lambda item: "path" not in item[1]))
    if amend:
        amend(document)
    hints = (
        ""
        if given or amend
        else _metric_hint(catalog, found.metrics())
        + _POLICY.format(source=_yaml_word(next(iter(catalog.sources), "")))
    )
    return _HEAD + (to_yaml(document) if given else found.text(document)) + hints


def _yaml_word(text: str) -> str:
    return to_yaml([" ".join(text.split())]).strip()[1:-1]


def _name(location: Location) -> str:
    if len(tables := lake_tables(location)) == 1:
        return tables[0].name
    return Path(location.path).name if Path(location.path).is_dir() else expand(location)[0].name


def _relative(path: str, folder: Path) -> str:
    same_drive = Path(path).drive == folder.drive
    return Path(os.path.relpath(path, folder)).as_posix() if same_drive else path


def _metric_hint(catalog: Catalog, implied: dict[str, Any]) -> str:
    """Only a person knows what a metric means, so those that the data implies, or an example, stay a comment."""
    if implied:
        return "\n" + commented(to_yaml({"metrics": implied}, inline=False))
    for source in sorted(catalog.readable_sources, key=lambda one: -len(catalog.parents(one))):
        for field in catalog.fields(source):
            if field.type in NUMERIC and not looks_like_key(field.name):
                column = field.name if field.name.isidentifier() else f'"{field.name}"'
                return (
                    f"\n# metrics:\n#   my_total:\n#     source: {_yaml_word(source)}\n"
                    f"#     expression: {_yaml_word(f'sum({column})')}\n#     filter: {_yaml_word(f'{column} > 0')}\n"
                )
    return ""

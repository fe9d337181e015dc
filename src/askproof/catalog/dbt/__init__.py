"""Turns a dbt project's manifests into definitions. What cannot be taken exactly is listed, with its reason."""

import json
from pathlib import Path

from askproof.catalog.dbt.draft import Connected, Draft
from askproof.catalog.dbt.metrics import add_metrics
from askproof.catalog.dbt.models import Entry, SemanticLayer, add_nodes
from askproof.spec.definitions import Definitions
from askproof.spec.errors import ConfigError

__all__ = ["Connected", "import_dbt"]


def import_dbt(folder: Path, connected: Connected) -> tuple[Definitions, list[str]]:
    """`folder` is the project's, or its `target`."""
    target = next((one for one in (folder / "target", folder) if (one / "manifest.json").is_file()), None)
    if target is None:
        raise ConfigError(
            f"There is no manifest.json in {folder} or its target folder. Run `dbt parse` first."
        )
    manifest, path = _read(target / "manifest.json"), target / "semantic_manifest.json"
    semantic = _read(path) if path.is_file() else {}
    try:
        draft = Draft(connected, manifest["metadata"].get("adapter_type") or "")
        layer = SemanticLayer(draft, semantic.get("semantic_models") or [])
        add_nodes(draft, manifest["nodes"])
        add_metrics(layer, semantic.get("metrics") or [])
        for query in semantic.get("saved_queries") or []:
            draft.skipped.append(f"saved query '{query['name']}': Only metrics are imported.")
    except (KeyError, TypeError, AttributeError) as error:
        raise ConfigError(f"The manifests in {target} are not as dbt writes them ({error!r}).") from None
    return draft.definitions(), draft.skipped


def _read(path: Path) -> Entry:
    try:
        found: Entry = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        raise ConfigError(f"{path} is not JSON. Run `dbt parse` again.") from None
    return found

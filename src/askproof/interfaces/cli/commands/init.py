"""`askproof init`: drafts an askproof.yaml."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from askproof import ConfigError
from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import bullets, say

if TYPE_CHECKING:
    from askproof import Analyst
    from askproof.tooling.model_draft import ModelDraft


@command
def init(
    common: CommonOptions,
    out: Annotated[Path, typer.Option(help="The file to write. It must not exist.")] = Path("askproof.yaml"),
    from_ossie: Annotated[Path | None, typer.Option(help="Import an Apache Ossie model.")] = None,
    from_dbt: Annotated[Path | None, typer.Option(help="Import a dbt project, from its manifests.")] = None,
) -> None:
    """Draft an askproof.yaml from the data: the sources named, or else this folder.

    With --model, it proposes descriptions, synonyms and metrics, which hold only once you accept them.
    """
    from askproof.tooling.init import draft_config

    if from_ossie and from_dbt:
        raise ConfigError("Give --from-ossie or --from-dbt, not both.")
    try:
        if out.exists():
            raise FileExistsError(0, "it exists already; name another file with --out", str(out))
        model = from_ossie.read_text(encoding="utf-8-sig", errors="replace") if from_ossie else from_dbt
        named = common if common.source or common.demo or common.config else replace(common, source=["."])
        with named.connect() as analyst:
            proposed = _propose(analyst)
            text, skipped = draft_config(
                analyst, out.absolute().parent, model, proposed.add_to if proposed else None
            )
        wanted = out
        if proposed and not _accepts(common, proposed):
            out = out.with_suffix(f".draft{out.suffix}")
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise ConfigError(f"Cannot use {error.filename}: {error.strerror}.") from None
    if common.as_json:
        skipped += proposed.dropped if proposed else []
        json.dump({"status": "ok", "path": str(out), "skipped": skipped}, sys.stdout)
        return
    if out != wanted:
        say(f"Wrote {out}, which nothing reads. Correct it, then accept it by renaming it to {wanted}.")
    else:
        say(f"Wrote {out}." + " Add descriptions, synonyms and metrics to it." * (not proposed))
    if skipped:
        say("Not imported:")
        bullets(skipped)


def _propose(analyst: "Analyst") -> "ModelDraft | None":
    if not analyst._workspace.sources.models.planner:
        return None
    from askproof.tooling.model_draft import draft_with_model

    return draft_with_model(analyst)


def _accepts(common: CommonOptions, proposed: "ModelDraft") -> bool:
    if common.as_json:
        return common.yes
    say("The model proposes:", bold=True)
    bullets(list(proposed.lines()))
    if proposed.dropped:
        say("Left out:")
        bullets(proposed.dropped)
    return common.yes or (sys.stdin.isatty() and typer.confirm("Accept all of these?"))

"""`askproof init`: drafts an askproof.yaml."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from askproof import ConfigError
from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import bullets, say


@command
def init(
    common: CommonOptions,
    out: Annotated[Path, typer.Option(help="The file to write. It must not exist.")] = Path("askproof.yaml"),
    from_ossie: Annotated[Path | None, typer.Option(help="Import an Apache Ossie model.")] = None,
) -> None:
    """Draft an askproof.yaml from the data: the sources named, or else this folder."""
    from askproof.tooling.init import draft_config

    try:
        if out.exists():
            raise FileExistsError(0, "it exists already; name another file with --out", str(out))
        model = from_ossie.read_text(encoding="utf-8-sig", errors="replace") if from_ossie else None
        named = common if common.source or common.demo or common.config else replace(common, source=["."])
        with named.connect() as analyst:
            text, skipped = draft_config(analyst, out.absolute().parent, model)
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

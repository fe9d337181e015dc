"""Writes lessons to askproof.yaml, where they hold for everyone."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from askproof.analyst.demo import DEMO_CONFIG
from askproof.analyst.lesson_limits import restricts
from askproof.analyst.teaching.lessons import Lessons, apply, combined, named_sources
from askproof.analyst.workspace import Workspace
from askproof.catalog.config_file import CONFIG_NAME
from askproof.catalog.config_writer import edit_config
from askproof.engines.locations import Location
from askproof.spec.clauses import Piece, of_source
from askproof.spec.errors import ConfigError, Rejected


def remember(workspace: Workspace, lessons: Lessons) -> Path:
    """`workspace` has no lessons. Its sources take on the new definitions at once."""
    # A link in the file decides which rows a policy shows, so nobody under a policy may add one.
    if workspace.caller or restricts(workspace.policy):
        raise Rejected("askproof.yaml serves every caller, so only the owner changes it.", code="not_allowed")
    sources = workspace.sources
    if sources.config.path == DEMO_CONFIG:
        raise ConfigError("The demo's definitions are part of the package, and cannot be changed.")
    piece = combined(workspace.taught(lessons).lessons)
    path = sources.config.path or Path(CONFIG_NAME)
    paths = [] if sources.config.path else list(_paths(workspace, piece))

    def edit(document: Any) -> None:
        for one in (*paths, piece):
            apply(document, one)

    edit_config(path, edit)
    sources.adopt(piece)
    return path


def _paths(workspace: Workspace, piece: Piece) -> Iterator[Piece]:
    """A file that is found in a folder is used by every later command there, so it opens what it describes."""
    here, origins = Path.cwd(), workspace.sources.origins
    given = [Path(one.path) for one in workspace.sources.locations if isinstance(one, Location)]
    for source in sorted(named_sources(piece) & origins.keys()):
        file = Path(origins[source])
        alone = [one for one, origin in origins.items() if origin == origins[source]] == [source]
        if file.is_relative_to(here) and (file in given or file.parent in given):
            yield of_source(source if alone else file.stem, path=file.relative_to(here).as_posix())

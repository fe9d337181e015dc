"""`connect`: from what a user names to an analyst."""

import os
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Any

from askproof.analyst.analyst import Analyst
from askproof.analyst.context import Approver
from askproof.analyst.llm.endpoints import choose_models
from askproof.analyst.sources import Sources
from askproof.analyst.workspace import Workspace
from askproof.catalog.config_file import CONFIG_NAME, Config, read_config
from askproof.catalog.policies import narrow, parse_policy
from askproof.engines.locations import Location, MemoryTable, ServerLocation, expand, locate
from askproof.spec.definitions import Definitions
from askproof.spec.errors import ConfigError, SourceError
from askproof.spec.models import Models
from askproof.store.store import Store, home

Source = str | os.PathLike[str] | Mapping[str, Any]
Opened = Location | ServerLocation | MemoryTable
_MAX_THREADS = 1_024


def connect(
    *sources: Source,
    config: str | os.PathLike[str] | None = None,
    find_config: bool = False,
    policy: Mapping[str, Any] | None = None,
    approve: Approver | None = None,
    today: date | str | None = None,
    model: str | None = None,
    model_url: str | None = None,
    reviewer: str | None = None,
    reviewer_url: str | None = None,
    cross_check: bool | str = False,
    cross_check_url: str | None = None,
    schema_only: bool = False,
    flag_at: float = 0.7,
    pass_at: float = 0.3,
    review_timeout: float = 10,
    model_timeout: float = 120,
    demo: bool = False,
    threads: int | None = None,
    progress: Callable[[str], None] | None = None,
) -> Analyst:
    """Opens sources: files, folders, globs, URLs, or a dict of name to DataFrame, Arrow table, rows or path.

    With no `config`, and no source or `find_config`, the askproof.yaml of the current folder is used, though
    never to reach a server. `policy` can only narrow that file's. `progress` is told when a long load
    starts. A query on files uses all cores, or `threads` of them. Raises `SourceError` or `ConfigError`.
    `model` plans and `reviewer` judges; with `schema_only`, neither sees a cell of the data.
    With `cross_check`, each result is derived again: by `model` if it is True, or by the model that it names.
    """
    limits = Models(
        schema_only=bool(schema_only),
        flag_at=flag_at,
        pass_at=pass_at,
        review_timeout=review_timeout,
        model_timeout=model_timeout,
    )
    models = choose_models(model, model_url, reviewer, reviewer_url, limits, cross_check, cross_check_url)
    if demo:
        from askproof.analyst.demo import DEMO_CONFIG, demo_database

        sources, config = (demo_database(), *sources), config or DEMO_CONFIG
    found = config is None and (find_config or not sources) and Path(CONFIG_NAME).is_file()
    if found:
        config = CONFIG_NAME
    loaded = (
        Config(Definitions.model_construct()) if config is None else read_config(Path(config).expanduser())
    )
    given = [one for source in sources for one in _given(source)]
    locations = _distinct([*_configured(loaded, given, found), *given])
    rules = loaded.definitions.policy
    if policy is not None:
        rules = narrow(rules, parse_policy(policy))
    if approve is not None and not callable(approve):
        raise ConfigError("`approve` must be a function, such as `lambda pending: True`.")
    if threads is not None and not (isinstance(threads, int) and 0 < threads <= _MAX_THREADS):
        raise ConfigError(f"`threads` must be a whole number from 1 to {_MAX_THREADS:,}.")
    fixed_today = _day(today)
    opened = Sources(
        locations, loaded, progress or (lambda message: None), models, threads, cache_folder=home() / "cache"
    )
    try:
        return Analyst(Workspace(opened, rules, fixed_today, caller=""), Store(home()), approve=approve)
    except BaseException:
        opened.close()
        raise


def _given(source: Source) -> Iterator[Opened]:
    if isinstance(source, str | os.PathLike):
        yield locate(source)
    elif isinstance(source, Mapping) and all(isinstance(name, str) and name.strip() for name in source):
        for name, data in source.items():
            yield locate(data, name) if isinstance(data, str | os.PathLike) else MemoryTable(name, data)
    else:
        raise SourceError(
            f"Cannot open a {type(source).__name__}. Give a path, or a table with its name: {{'sales': table}}."
        )


def _configured(config: Config, given: list[Opened], found: bool) -> Iterator[Location | ServerLocation]:
    for name, source in config.definitions.sources.items():
        if source.path is not None and config.path is not None:
            try:
                location = locate(source.path, name, config.path.absolute().parent)
                if isinstance(location, Location):
                    expand(location)
                elif location in [one for one in given if isinstance(one, ServerLocation)]:
                    pass
                elif found:
                    raise SourceError(
                        f"This file names the server {location.shown}, and was only found in the folder. "
                        f"If you trust it, name it: --config {CONFIG_NAME}, or config= in Python."
                    )
            except SourceError as error:
                raise config.error(("sources", name, "path"), error.message, error.nearest_matches) from None
            yield location


def _distinct(locations: list[Opened]) -> list[Opened]:
    """A path that askproof.yaml names, and is given again, is one source under the file's name for it."""
    named = {one.path for one in locations if isinstance(one, Location) and one.name}
    kept = [one for one in locations if not isinstance(one, Location) or one.name or one.path not in named]
    servers = dict.fromkeys(one for one in kept if isinstance(one, ServerLocation))
    return [*(one for one in kept if not isinstance(one, ServerLocation)), *servers]


def _day(today: date | str | None) -> date | None:
    if today is None or isinstance(today, date):
        return today.date() if isinstance(today, datetime) else today
    try:
        return date.fromisoformat(today)
    except (TypeError, ValueError):
        raise ConfigError(f"`today` must be a date such as 2025-03-14, not '{today}'.") from None

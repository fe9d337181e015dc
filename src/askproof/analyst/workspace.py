"""Keeps the session in step with the files on disk."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from askproof.analyst.config_check import check_config, check_time_zone
from askproof.analyst.session import Session
from askproof.catalog.config_file import Config
from askproof.catalog.saved import SavedQuestions
from askproof.engines.engine import Progress
from askproof.engines.locations import Location, MemoryTable, ServerLocation
from askproof.engines.read_context import ReadContext
from askproof.engines.runner import Runner
from askproof.engines.snapshot import Snapshot
from askproof.gate.context import time_zone
from askproof.proof.hashes import digest_strings
from askproof.proof.receipts import policy_hash
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import AskproofError
from askproof.spec.models import Models

if TYPE_CHECKING:
    from askproof.planners.llm.dialogue import ModelServer


@dataclass
class Sources:
    """The connected data and models, which workspaces with different policies can share."""

    locations: Sequence[Location | ServerLocation | MemoryTable]
    config: Config
    progress: Progress
    models: Models
    threads: int | None = None

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self.saved = SavedQuestions(self.config)
        self._runner = self._open(None, pinned=False)
        if len(names := self._runner.source_names()) == 1:
            # With nothing else to ask about, a source that cannot be read fails at once.
            self._runner.column_names(names[0])

    def _open(self, reads: ReadContext | None, *, pinned: bool) -> Runner:
        options = {name: one.read for name, one in self.config.definitions.sources.items()}
        return Runner(
            Snapshot(self.locations, options, self.progress, pinned=pinned, threads=self.threads, reads=reads)
        )

    def current(self, reads: ReadContext, *, pinned: bool = False) -> Runner:
        """The runner on the data as it is now. The sources are opened again if they have changed."""
        # A replaced snapshot is not closed: other threads may still read it, and it frees itself.
        with self._lock:
            if self._closed:
                raise AskproofError("This analyst is closed. Connect again.", code="closed")
            if pinned or not self._runner.snapshot.is_current(reads):
                self._runner = self._open(reads, pinned=pinned)
            elif self._runner.has_expired():
                self._runner = Runner(self._runner.snapshot)
            return self._runner

    @property
    def files(self) -> Sequence[str]:
        return self._runner.snapshot.watched

    @cached_property
    def identity(self) -> list[str]:
        """Files by their place, so that a changed one is still the same source; memory by its content."""
        names = [one.name for one in self.locations if isinstance(one, MemoryTable)]
        return sorted(
            {
                *(ascii(os.path.realpath(one.path)) for one in self.locations if isinstance(one, Location)),
                *(server.identity for server in self._runner.snapshot.servers.values()),
                *map(str, self._runner.content_hashes(names).values()),
            }
        )

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._runner.snapshot.close()


class Workspace:
    """Sources under one policy, for one caller."""

    def __init__(self, sources: Sources, policy: Policy, today: date | None, caller: str) -> None:
        self.sources = sources
        self.policy = policy
        self.policy_hash = policy_hash(policy)
        self.fixed_today = today
        self.caller = caller
        self._definitions = sources.config.definitions
        check_time_zone(sources.config)
        with ReadContext(policy.timeout_seconds) as reads:
            self._current = self._start(sources.current(reads), reads)

    def session(self, reads: ReadContext, *, pinned: bool = False) -> Session:
        """The session on the data and the date as they are now."""
        runner, (started_on, session) = self.sources.current(reads, pinned=pinned), self._current
        if started_on is not runner or session.today != self.today():
            _, session = self._current = self._start(runner, reads)
        return session.within(reads)

    def _start(self, runner: Runner, reads: ReadContext) -> tuple[Runner, Session]:
        # The session outlives this request, so it keeps only the policy's time limit.
        limited = runner.within(ReadContext(self.policy.timeout_seconds))
        session = Session(limited, self._definitions, self.policy, self.today())
        check_config(self.sources.config, session.within(reads))
        return runner, session

    def today(self, zone: str | None = None) -> date:
        return self.fixed_today or datetime.now(time_zone(zone or self._definitions.time_zone)).date()

    @cached_property
    def scope(self) -> str:
        return digest_strings("scope", [self.sources.identity, self.policy_hash, self.caller])

    @cached_property
    def model_server(self) -> "ModelServer":
        from askproof.planners.llm.dialogue import ModelServer

        models = self.sources.models
        assert models.planner is not None
        return ModelServer(models.planner, models.model_timeout)

    def beside(self, files: Sequence[Path]) -> "Workspace":
        """A workspace on these files alone. The rules that name sources are left behind, as those sources are."""
        defined = self._definitions
        calendar = Definitions(time_zone=defined.time_zone, fiscal_year_start=defined.fiscal_year_start)
        limits = self.policy.model_copy(
            update={"allowed_sources": None, "allowed_fields": {}, "row_filters": {}}
        )
        locations = [Location(str(path.absolute())) for path in files]
        opened = Sources(locations, Config(calendar), lambda message: None, self.sources.models)
        try:
            return Workspace(opened, limits, self.fixed_today, self.caller)
        except BaseException:
            opened.close()
            raise

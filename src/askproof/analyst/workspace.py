"""Keeps the session in step with the files on disk."""

import os
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import TypeVar

from askproof.analyst.config_check import check_config, check_time_zone
from askproof.analyst.session import Session
from askproof.catalog.config_file import Config
from askproof.catalog.saved import SavedQuestions
from askproof.engines.engine import STATEMENT_SECONDS, Progress
from askproof.engines.locations import Location, MemoryTable, Server
from askproof.engines.remote.visit import visit
from askproof.engines.runner import Runner
from askproof.engines.snapshot import Snapshot
from askproof.gate.context import time_zone
from askproof.proof.hashes import digest_strings
from askproof.proof.receipts import policy_hash
from askproof.spec.definitions import Policy
from askproof.spec.errors import AskproofError, SourceError
from askproof.spec.models import Models

T = TypeVar("T")


@dataclass
class Sources:
    """The connected data and models, which workspaces with different policies can share."""

    locations: Sequence[Location | Server | MemoryTable]
    config: Config
    progress: Progress
    models: Models
    threads: int | None = None

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self.saved = SavedQuestions(self.config)
        self._runner = self._open(pinned=False)
        if len(names := self._runner.source_names()) == 1:
            # With nothing else to ask about, a source that cannot be read fails at once.
            self._runner.column_names(names[0])

    def _open(self, *, pinned: bool) -> Runner:
        options = {name: one.read for name, one in self.config.definitions.sources.items()}
        return Runner(Snapshot(self.locations, options, self.progress, pinned=pinned, threads=self.threads))

    def current(self, *, pinned: bool = False) -> Runner:
        # A replaced snapshot is not closed: other threads may still read it, and it frees itself.
        with self._lock:
            if self._closed:
                raise AskproofError("This analyst is closed. Connect again.", code="closed")
            if pinned or not self._runner.snapshot.is_current():
                self._runner = self._open(pinned=pinned)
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
        STATEMENT_SECONDS.set(policy.timeout_seconds)
        self._session = self._start(sources.current())

    def _start(self, runner: Runner) -> Session:
        session = Session(runner, self._definitions, self.policy, self.today())
        check_config(self.sources.config, session)
        return session

    def today(self, zone: str | None = None) -> date:
        return self.fixed_today or datetime.now(time_zone(zone or self._definitions.time_zone)).date()

    @cached_property
    def scope(self) -> str:
        return digest_strings("scope", [self.sources.identity, self.policy_hash, self.caller])

    def steadily(self, work: Callable[[Session], T]) -> T:
        """Does `work` on data that did not change under it. It may be called again, so it must store nothing."""
        STATEMENT_SECONDS.set(self.policy.timeout_seconds)
        with visit():
            return self._steadily(work)

    def _steadily(self, work: Callable[[Session], T]) -> T:
        for pinned in (False, False, True):
            runner, session = self.sources.current(pinned=pinned), self._session
            if session.runner is not runner or session.today != self.today():
                session = self._session = self._start(runner)
            try:
                done = work(session)
            except AskproofError as error:
                if runner.snapshot.files_held_still() and not runner.snapshot.explains(error):
                    raise
            else:
                if runner.snapshot.files_held_still():
                    return done
        raise SourceError("A source kept changing while it was read.", code="source_changed", retryable=True)

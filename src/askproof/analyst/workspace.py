"""Keeps the session in step with the files on disk."""

import json
import os
import threading
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from askproof.analyst.config_check import check_config, check_time_zone
from askproof.analyst.policy_advice import warn_about_policy
from askproof.analyst.session import Session
from askproof.analyst.teaching.lessons import Lesson, Lessons, combined, overlay, with_lessons
from askproof.analyst.teaching.limits import check_keys, check_lessons
from askproof.catalog.config_file import Config
from askproof.catalog.policies import limits_of
from askproof.catalog.saved import SavedQuestions
from askproof.engines.engine import Progress
from askproof.engines.locations import Location, MemoryTable, ServerLocation, stamp
from askproof.engines.read_context import ReadContext
from askproof.engines.runner import Runner
from askproof.engines.snapshot import Snapshot
from askproof.gate.context import time_zone
from askproof.proof.hashes import digest_strings
from askproof.proof.receipts import policy_hash
from askproof.spec.cancellation import Cancellation, closed
from askproof.spec.definitions import Definitions, Policy, ReadOptions
from askproof.spec.errors import AskproofError
from askproof.spec.models import Models

if TYPE_CHECKING:
    from askproof.planners.llm.dialogue import ModelServer

_SMALL_BYTES = 20_000_000
_CLOSING_SECONDS = 5
_MAX_VARIANTS = 4
_MAX_TAUGHT = 32


@dataclass
class Sources:
    """The connected data and models, which workspaces with different policies can share."""

    locations: Sequence[Location | ServerLocation | MemoryTable]
    config: Config
    progress: Progress
    models: Models
    threads: int | None = None
    cancellation: Cancellation = field(default_factory=Cancellation)

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._variants: dict[str, Sources] = {}
        self.saved = SavedQuestions(self.config)
        self._runner = self._open(None, pinned=False)
        if len(names := self._runner.source_names()) == 1:
            # With nothing else to ask about, a source that cannot be read fails at once.
            self._runner.column_names(names[0])

    def _open(self, reads: ReadContext | None, *, pinned: bool) -> Runner:
        options = _read_options(self.config.definitions)
        return Runner(
            Snapshot(self.locations, options, self.progress, pinned=pinned, threads=self.threads, reads=reads)
        )

    def current(self, reads: ReadContext, *, pinned: bool = False) -> Runner:
        """The runner on the data as it is now. The sources are opened again if they have changed."""
        # A replaced snapshot is not closed: other threads may still read it, and it frees itself.
        with self._lock:
            if self.cancellation.cancelled:
                raise closed()
            if pinned or not self._runner.snapshot.is_current(reads):
                self._runner = self._open(reads, pinned=pinned)
            elif self._runner.has_expired():
                self._runner = Runner(self._runner.snapshot)
            return self._runner

    def read_as(self, definitions: Definitions) -> "Sources":
        """These sources, opened apart if the definitions read them another way."""
        options = _read_options(definitions)
        if options == _read_options(self.config.definitions):
            return self
        key = repr(sorted(options.items()))
        with self._lock:
            if key not in self._variants:
                if len(self._variants) >= _MAX_VARIANTS:
                    del self._variants[next(iter(self._variants))]
                self._variants[key] = replace(self, config=Config(definitions))
            return self._variants[key]

    @property
    def is_small(self) -> bool:
        """Whether reading all of it again costs little."""
        sizes = (one[0] for one in stamp(self.files) if one)
        return not self._runner.snapshot.servers and sum(sizes) <= _SMALL_BYTES

    @property
    def files(self) -> Sequence[str]:
        """The files that are read, and the patterns by which more could come to be."""
        return [*self._runner.snapshot.watched, *self._patterns]

    @cached_property
    def _patterns(self) -> list[str]:
        return [
            one.path for one in self.locations if isinstance(one, Location) and not Path(one.path).exists()
        ]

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
        """Stops any work that is running, and then frees the engines."""
        self.cancellation.cancel(_CLOSING_SECONDS)
        with self._lock:
            self._runner.snapshot.close()
            for variant in self._variants.values():
                variant.close()


def _read_options(definitions: Definitions) -> dict[str, ReadOptions]:
    return {name: one.read for name, one in definitions.sources.items() if one.read.model_fields_set}


class Workspace:
    """Sources under one policy, for one caller, with any lessons that the caller has taught."""

    def __init__(self, sources: Sources, policy: Policy, today: date | None, caller: str) -> None:
        self.sources = sources
        self.policy = policy
        self.policy_hash = policy_hash(policy)
        self.fixed_today = today
        self.caller = caller
        self.lessons: Lessons = ()
        self._untaught = self
        self._taught: dict[str, Workspace] = {}
        self._definitions = sources.config.definitions
        check_time_zone(sources.config)
        with ReadContext(policy.timeout_seconds) as reads:
            self._current = self._start(sources.current(reads), reads)
            if policy.row_filters:
                warn_about_policy(self._current[1].within(reads), caller.rpartition("/")[2])

    def session(self, reads: ReadContext, *, pinned: bool = False) -> Session:
        """The session on the data and the date as they are now."""
        runner, (started_on, session) = self.sources.current(reads, pinned=pinned), self._current
        if started_on is not runner or session.today != self.today():
            _, session = self._current = self._start(runner, reads)
        return session.within(reads)

    def _start(self, runner: Runner, reads: ReadContext) -> tuple[Runner, Session]:
        # The session outlives this request, so it keeps only the policy's time limit.
        limited = runner.within(ReadContext(self.policy.timeout_seconds))
        owners = self._untaught._definitions
        session = Session(limited, owners, self.policy, self.today(), taught=self._definitions)
        if not self.lessons:
            check_config(self.sources.config, session.within(reads))
        return runner, session

    def taught(self, new: Iterable[Lesson]) -> "Workspace":
        """This workspace with more lessons. It shares the stored receipts, and changes no other's answers."""
        new = tuple(new)
        for lesson in new:
            check_keys(lesson.definitions)
        lessons = with_lessons(self.lessons, new)
        if lessons == self.lessons:
            return self
        made, key = self._untaught._taught, json.dumps([one.to_dict() for one in lessons])
        workspace = made.get(key) or self._untaught._with(lessons)
        if len(made) >= _MAX_TAUGHT:
            made.clear()
        made[key] = workspace
        return workspace

    def may_learn(self, lesson: Lesson) -> bool:
        try:
            self._untaught._checked(with_lessons(self.lessons, [lesson]))
        except AskproofError:
            return False
        return True

    def _checked(self, lessons: Lessons) -> Definitions:
        piece = combined(lessons)
        definitions = overlay(self._definitions, piece)
        with ReadContext(self.policy.timeout_seconds) as reads:
            check_lessons(self.session(reads), piece, definitions)
        return definitions

    def _with(self, lessons: Lessons) -> "Workspace":
        taught = copy(self)
        taught.lessons, taught._definitions, taught.scope = lessons, self._checked(lessons), self.scope
        taught.sources = self.sources.read_as(taught._definitions)
        with ReadContext(self.policy.timeout_seconds) as reads:
            taught._current = taught._start(taught.sources.current(reads), reads)
        return taught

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
        locations = [Location(str(path.absolute())) for path in files]
        opened = Sources(locations, Config(calendar), lambda message: None, self.sources.models)
        try:
            return Workspace(opened, limits_of(self.policy), self.fixed_today, self.caller)
        except BaseException:
            opened.close()
            raise

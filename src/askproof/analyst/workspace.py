"""Keeps the session in step with the files on disk."""

import json
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from datetime import date, datetime
from functools import cached_property
from pathlib import Path

from askproof.analyst.config_check import check_config, check_time_zone
from askproof.analyst.lesson_limits import check_lessons
from askproof.analyst.policy_advice import warn_about_policy
from askproof.analyst.session import UNFOCUSED, Focus, Session
from askproof.analyst.sources import Sources
from askproof.analyst.teaching.lessons import Lesson, Lessons, combined, overlay, with_lessons
from askproof.catalog.config_file import Config
from askproof.catalog.policies import limits_of
from askproof.engines.locations import Location
from askproof.engines.read_context import ReadContext
from askproof.engines.runner import Runner
from askproof.gate.context import time_zone
from askproof.proof.hashes import digest_strings
from askproof.proof.receipts import policy_hash
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import AskproofError

_MAX_VIEWS = 16


class Workspace:
    """Sources under one policy, for one caller, with any lessons that the caller has taught."""

    def __init__(self, sources: Sources, policy: Policy, today: date | None, caller: str) -> None:
        self.sources = sources
        self.policy = policy
        self.policy_hash = policy_hash(policy)
        self.fixed_today = today
        self.caller = caller
        self.lessons: Lessons = ()
        self.untaught = self
        self.focus = UNFOCUSED
        self._views: dict[tuple[int, Focus, str], Workspace] = {}
        self._with_lessons: Definitions | None = None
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
        owners = self.untaught._definitions
        session = Session(
            limited, owners, self.policy, self.today(), taught=self._definitions, focus=self.focus
        )
        if self is self.untaught:
            check_config(self.sources.config, session.within(reads))
        return runner, session

    def taught(self, new: Iterable[Lesson]) -> "Workspace":
        """This workspace with more lessons. It shares the stored receipts, and changes no other's answers."""
        return self.untaught._view(with_lessons(self.lessons, new), UNFOCUSED)

    def focused(self, focus: Focus) -> "Workspace":
        return self.untaught._view(self.lessons, focus)

    def as_of(self, versions: Mapping[str, str]) -> "Workspace":
        """This workspace, with its lake tables at a receipt's versions while those exist."""
        if (sources := self.sources.as_of(versions)) is self.sources:
            return self
        view = copy(self)
        view.scope, view.sources = self.scope, sources
        return view

    def may_learn(self, lesson: Lesson) -> bool:
        try:
            self.untaught._checked(with_lessons(self.lessons, [lesson]))
        except AskproofError:
            return False
        return True

    def _checked(self, lessons: Lessons) -> Definitions:
        piece = combined(lessons)
        definitions = overlay(self._definitions, piece)
        with ReadContext(self.policy.timeout_seconds) as reads:
            check_lessons(self.session(reads), piece, definitions)
        return definitions

    def _view(self, lessons: Lessons, focus: Focus) -> "Workspace":
        if not lessons and focus == UNFOCUSED:
            return self
        key = self.sources.revision, focus, json.dumps([one.to_dict() for one in lessons])
        if (view := self._views.get(key)) is None:
            view = copy(self)
            view.lessons, view.focus, view.scope = lessons, focus, self.scope
            view._with_lessons = self._checked(lessons)
            view.sources = self.sources.read_as(view._with_lessons)
            with ReadContext(self.policy.timeout_seconds) as reads:
                view._current = view._start(view.sources.current(reads), reads)
            if len(self._views) >= _MAX_VIEWS:
                self._views.clear()
            self._views[key] = view
        return view

    @property
    def _definitions(self) -> Definitions:
        return self._with_lessons or self.sources.config.definitions

    def today(self, zone: str | None = None) -> date:
        return self.fixed_today or datetime.now(time_zone(zone or self._definitions.time_zone)).date()

    @cached_property
    def scope(self) -> str:
        return digest_strings("scope", [self.sources.identity, self.policy_hash, self.caller])

    def beside(self, files: Sequence[Path]) -> "Workspace":
        """A workspace on these files alone. The rules that name sources are left behind, as those sources are."""
        defined = self._definitions
        calendar = Definitions(time_zone=defined.time_zone, fiscal_year_start=defined.fiscal_year_start)
        locations = [Location(str(path.absolute())) for path in files]
        opened = Sources(locations, Config(calendar), lambda message: None, self.sources.models)
        try:
            beside = Workspace(opened, limits_of(self.policy), self.fixed_today, self.caller)
        except BaseException:
            opened.close()
            raise
        beside.scope = digest_strings("scope", ["beside", self.caller])
        return beside

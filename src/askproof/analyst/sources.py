"""The connected data, opened again whenever it changes."""

import os
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from askproof.analyst.teaching.lessons import overlay
from askproof.catalog.config_file import Config
from askproof.catalog.names import matching
from askproof.catalog.saved import SavedQuestions
from askproof.engines.engine import Progress
from askproof.engines.lake_source import VERSION_KEY
from askproof.engines.locations import Location, MemoryTable, ServerLocation, stamp
from askproof.engines.read_context import ReadContext
from askproof.engines.runner import Runner
from askproof.engines.snapshot import Snapshot
from askproof.spec.cancellation import Cancellation, closed
from askproof.spec.clauses import Piece
from askproof.spec.definitions import Definitions, ReadOptions
from askproof.spec.models import Models

_SMALL_BYTES = 20_000_000
_CLOSING_SECONDS = 5
_MAX_VARIANTS = 4


@dataclass
class Sources:
    """The connected data and models, which workspaces with different policies can share."""

    locations: Sequence[Location | ServerLocation | MemoryTable]
    config: Config
    progress: Progress
    models: Models
    threads: int | None = None
    cache_folder: Path | None = None
    cancellation: Cancellation = field(default_factory=Cancellation)
    # A receipt's versions, at which lake tables are opened.
    versions: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        # Counts the changes to `config`.
        self.revision = 0
        self._variants: dict[str, Sources] = {}
        self.saved = SavedQuestions(self.config)
        self._runner = self._open(None, pinned=False)
        if len(names := self._runner.source_names()) == 1:
            # With nothing else to ask about, a source that cannot be read fails at once.
            self._runner.column_names(names[0])

    def _open(self, reads: ReadContext | None, *, pinned: bool) -> Runner:
        options, unions = _reading(self.config.definitions)
        return Runner(
            Snapshot(
                self.locations,
                options,
                self.progress,
                pinned=pinned,
                threads=self.threads,
                cache_folder=self.cache_folder,
                reads=reads,
                unions=unions,
                versions=self.versions,
            )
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
        reading = _reading(definitions)
        if reading == _reading(self.config.definitions):
            return self
        key = repr(reading)
        with self._lock:
            if key not in self._variants:
                if len(self._variants) >= _MAX_VARIANTS:
                    del self._variants[next(iter(self._variants))]
                self._variants[key] = replace(self, config=replace(self.config, definitions=definitions))
            return self._variants[key]

    def as_of(self, versions: Mapping[str, str]) -> "Sources":
        """These sources, opened apart if a lake table has moved on from its version among these."""
        with ReadContext() as reads:
            snapshot = self.current(reads).snapshot
        named = [name for name in snapshot.lakes if VERSION_KEY.format(name) in versions]
        is_same = snapshot.table_versions(named).items() <= versions.items()
        return self if is_same else replace(self, versions=versions)

    def adopt(self, piece: Piece) -> None:
        """Takes on definitions that the owner has just written. Every workspace then starts a new session."""
        definitions = overlay(self.config.definitions, piece)
        snapshot = self.read_as(definitions)._runner.snapshot
        with self._lock:
            self.config = replace(self.config, definitions=definitions)
            self._runner, self._variants = Runner(snapshot), {}
            self.revision += 1

    @property
    def origins(self) -> dict[str, str]:
        """Where each source comes from."""
        return {name: one.origin for name, one in self._runner.snapshot.sources.items()}

    @property
    def is_small(self) -> bool:
        """Whether reading all of it again costs little."""
        sizes = (one[0] for one in stamp(self.files) if one)
        snapshot = self._runner.snapshot
        return not (snapshot.servers or snapshot.lakes or snapshot.stores) and sum(sizes) <= _SMALL_BYTES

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
                *(store.identity for store in self._runner.snapshot.stores.values()),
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


def _reading(definitions: Definitions) -> tuple[dict[str, ReadOptions], dict[str, tuple[str, ...]]]:
    """How to read each file, and the unions. What is said of a union's cells is said of its members'."""
    sources = definitions.sources
    options = {name: one.read for name, one in sources.items() if one.read.model_fields_set and not one.union}
    for union in (one for one in sources.values() if one.read.model_fields_set):
        for member in union.union:
            key = next(iter(matching(member, options)), member)
            own = options.get(key, ReadOptions())
            options[key] = union.read.model_copy(
                update={one: getattr(own, one) for one in own.model_fields_set}
            )
    return options, {name: one.union for name, one in sources.items() if one.union}

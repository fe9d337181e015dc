"""Tells the catalog what is in a snapshot, and a job which engine to run on."""

import math
import time
from collections.abc import Hashable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Protocol

from askproof.engines.engine import Engine
from askproof.engines.job import Job
from askproof.engines.read_context import ReadContext
from askproof.engines.remote.engine import RemoteEngine
from askproof.engines.remote.keys import SAMPLED_ROWS, LiveKeys
from askproof.engines.snapshot import Snapshot
from askproof.engines.sql import sizes
from askproof.engines.sql.glimpse import Glimpse
from askproof.spec.errors import ConfigError, Rejected, SourceError
from askproof.spec.plans import (
    Aggregate,
    AggregateRef,
    Column,
    Expr,
    Key,
    Leg,
    Linked,
    Listing,
    Ordering,
    Output,
    Position,
    Predicate,
    QueryPlan,
    Rows,
    all_of,
    negate,
    sources_of,
)
from askproof.spec.requests import Aggregation
from askproof.spec.schema import ColumnInfo, LongForm, Relationship, Remark, SourceKind, TextNumbers
from askproof.spec.values import Result, Row

# How long relationships and samples that were drawn from a server's data are kept.
_LIVE_SECONDS = 60


class Restrictions(Protocol):
    """What one caller's policy hides."""

    def rows(self, source: str) -> Rows | None: ...

    def shows(self, source: str, columns: Iterable[str] = ()) -> bool: ...

    def hides_rows(self, source: str) -> bool: ...

    def hides_fields(self, source: str) -> bool: ...


class Runner:
    """The `Schema` of a snapshot, and the only way to its engines."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._names = tuple(snapshot.sources)
        self._unique: dict[tuple[str, tuple[str, ...]], bool] = {}
        self._expires = time.monotonic() + _LIVE_SECONDS if snapshot.servers else math.inf
        self._sampled_unique: dict[tuple[str, tuple[str, ...]], bool] = {}
        self._restrictions: Restrictions | None = None
        self._keys_shown: dict[str, list[str]] = {}
        self._text_numbers: dict[tuple[str, str], TextNumbers | None] = {}
        self._bind(None)

    def within(self, reads: ReadContext) -> "Runner":
        """A view of this runner, with the same caches, whose statements run in `reads`."""
        view = copy(self)
        view._bind(reads)
        return view

    def showing(self, restrictions: Restrictions | None) -> "Runner":
        """A view of this runner in which what is hidden plays no part in keys, relationships or remarks."""
        view = copy(self)
        view._restrictions = restrictions
        view._keys_shown, view._text_numbers = {}, {}
        view._bind(self.reads)
        return view

    @property
    def whole(self) -> "Runner":
        """This runner with nothing hidden."""
        return self._whole or self

    def _bind(self, reads: ReadContext | None) -> None:
        self.reads = reads
        self._views: dict[Engine, Engine] = {}
        self.jobs_by_shape: dict[Hashable, Job] = {}
        self._whole = self.showing(None) if self._restrictions else None
        self._unique_as_shown: dict[tuple[str, tuple[str, ...], int | None], bool] = {}
        self.live_keys = LiveKeys(self._result, self._largest_group, self._sampled_unique)

    def _hides_rows(self, source: str) -> bool:
        return self._restrictions is not None and self._restrictions.hides_rows(source)

    def _shows(self, source: str, columns: Iterable[str]) -> bool:
        return self._restrictions is None or self._restrictions.shows(source, columns)

    def _view(self, engine: Engine) -> Engine:
        return self._views.get(engine) or self._views.setdefault(engine, engine.within(self.reads))

    def has_expired(self) -> bool:
        return time.monotonic() > self._expires

    def server(self, source: str) -> RemoteEngine | None:
        """The engine of a live source."""
        engine = self._engine(source)
        return engine if isinstance(engine, RemoteEngine) else None

    def comment(self, source: str, name: str | None = None) -> str:
        return self._engine(source).comment(source, name)

    def source_names(self) -> Sequence[str]:
        return self._names

    def aliases(self, source: str) -> tuple[str, ...]:
        return self.snapshot.sources[source].aliases

    def long_form(self, source: str) -> LongForm | None:
        return self.snapshot.long_forms.get(source)

    def _engine(self, source: str) -> Engine:
        return self._view(self.snapshot.sources[source].engine)

    def kind(self, source: str) -> SourceKind:
        return self._engine(source).kind(source)

    def column_names(self, source: str) -> Sequence[str]:
        names = self._engine(source).column_names(source)
        if not self.hides_keys(source):
            return names
        if source not in self._keys_shown:
            self._keys_shown[source] = self._filled_columns(source, names)
        return self._keys_shown[source]

    def hides_keys(self, source: str) -> bool:
        return self._hides_rows(source) and self._engine(source).names_come_from_rows(source)

    def _filled_columns(self, source: str, names: Sequence[str]) -> list[str]:
        """A key that only hidden records have is as hidden as they are."""
        counts = tuple(Aggregate("count", column) for column in self._columns(source, names))
        outputs = tuple(Output(name, AggregateRef(0, at, type="integer")) for at, name in enumerate(names))
        (row,) = self._result(QueryPlan(outputs, (Leg(Rows(source), (), (), counts),))).rows
        return [name for name, count in zip(names, row, strict=True) if count]

    def text_numbers(self, source: str, name: str) -> TextNumbers | None:
        if self.server(source) or self._engine(source).infers_types(source):
            return None
        if (source, name) not in self._text_numbers:
            from askproof.engines.text_numbers import find_text_numbers

            column = Column(0, source, name, "text")
            # An interval or an enum is read as text, but has an order of its own.
            is_ranked = self._engine(source).dialect().ranking(column) is not None
            seen = glimpse.cells.get(name, ()) if (glimpse := self._glimpse(source)) else ()
            self._text_numbers[source, name] = (
                None if is_ranked else find_text_numbers(self._result, column, seen)
            )
        return self._text_numbers[source, name]

    def column(self, source: str, name: str) -> ColumnInfo:
        info = self._engine(source).column(source, name)
        return (
            replace(info, notes=_open_questions(info.notes))
            if self._hides_rows(source) and not self.server(source)
            else info
        )

    def notes(self, source: str) -> Sequence[Remark]:
        notes, hidden = self._engine(source).notes(source), self._restrictions
        hides = hidden and (hidden.hides_rows(source) or hidden.hides_fields(source))
        return _open_questions(notes) if hides and not self.server(source) else notes

    def primary_key(self, source: str) -> tuple[str, ...]:
        return self._engine(source).primary_key(source)

    def foreign_keys(self, source: str) -> Sequence[Relationship]:
        return self._engine(source).foreign_keys(source)

    def _columns(self, source: str, names: Iterable[str]) -> tuple[Column, ...]:
        return tuple(Column(0, source, name, self.column(source, name).type) for name in names)

    def _result(self, plan: QueryPlan) -> Result:
        if hidden := self._restrictions:
            visible = {source: rows for source in sources_of(plan) if (rows := hidden.rows(source))}
            plan = replace(plan, visible=visible)
        return Job(self, plan).look_up(math.inf)

    def is_unique(self, source: str, columns: tuple[str, ...]) -> bool:
        if not self._shows(source, columns):
            return False
        server = self.server(source)
        first = SAMPLED_ROWS if server and self.live_keys.only_samples(server, source) else None
        return self.whole._is_unique(source, columns) or self._is_unique_as_shown(source, columns, first)

    def _is_unique_as_shown(self, source: str, columns: tuple[str, ...], first: int | None = None) -> bool:
        """For a key that repeats: whether it does so only with hidden rows."""
        if not self._hides_rows(source):
            return False
        if (source, columns, first) not in self._unique_as_shown:
            self._unique_as_shown[source, columns, first] = self._largest_group(source, columns, first) <= 1
        return self._unique_as_shown[source, columns, first]

    def check_live_joins(self, plan: QueryPlan) -> None:
        """Verifies the keys of a plan's joins. Queries inside the plan are checked when they run."""
        keys = self.whole.live_keys
        keys.check_joins(replace(plan, inner=None), self.server, self._is_unique_as_shown)
        try:
            keys.check_joins(tuple((plan.visible or {}).values()), self.server, lambda *key: False)
        except SourceError:
            raise ConfigError("The policy's row filters cannot be applied: a key repeats.") from None

    def _is_unique(self, source: str, columns: tuple[str, ...]) -> bool:
        if server := self.server(source):
            return self.live_keys.seems_unique(server, source, columns)
        if (source, columns) not in self._unique:
            declared = set(self.primary_key(source)) == set(columns)
            self._unique[source, columns] = declared or not self._repeats(source, columns)
        return self._unique[source, columns]

    def _repeats(self, source: str, columns: tuple[str, ...]) -> bool:
        """A key that repeats mostly shows it in its first rows, which spares grouping a large table."""
        engine = self._engine(source)
        is_large = sizes.has_many_rows(engine.facts, engine.glimpses, source)
        seen = engine.glimpses.get(source)
        begins_unique = seen and any(seen.distinct.get(one) == seen.rows for one in columns)
        firsts = (sizes.FEW, None) if is_large and not begins_unique else (None,)
        return any(self._largest_group(source, columns, first) > 1 for first in firsts)

    def _largest_group(self, source: str, names: tuple[str, ...], first: int | None = None) -> int:
        keys = self._columns(source, names)
        present = all_of(*(negate(Predicate("is_null", (key,))) for key in keys))
        leg = Leg(Rows(source, (), present, first), keys, tuple(range(len(keys))), (Aggregate("count"),))
        groups = (Output(key.name, Key(slot, key.type)) for slot, key in enumerate(keys))
        outputs = (Output("rows", AggregateRef(0, 0, type="integer")), *groups)
        rows = self._result(QueryPlan(outputs, (leg,), order=(Ordering(0, True),), limit=1)).rows
        return int(rows[0][0]) if rows else 0

    def _glimpse(self, source: str) -> Glimpse | None:
        return None if self._hides_rows(source) else self._engine(source).glimpses.get(source)

    def first_rows(self, source: str, columns: tuple[str, ...], count: int) -> Sequence[Row] | None:
        shown = [one for one in columns if self._shows(source, [one])]
        if not shown:
            return ()
        if (server := self.server(source)) and not server.can_sample(source):
            return None
        seen = self._glimpse(source)
        rows: Sequence[Row] | None = seen.first_rows(shown, count) if seen else None
        if rows is None:
            outputs = tuple(Output(one.name, one) for one in self._columns(source, shown))
            rows = self._result(QueryPlan(outputs, listing=Listing(Rows(source, first=count)))).rows
        if len(shown) == len(columns):
            return rows
        return [tuple(map(dict(zip(shown, row, strict=True)).get, columns)) for row in rows]

    def share_with_parent(self, relationship: Relationship) -> float | None:
        if not (
            self._shows(relationship.child, relationship.child_fields)
            and self._shows(relationship.parent, relationship.parent_fields)
        ):
            return 0.0
        ours = self._columns(relationship.child, relationship.child_fields)
        theirs = self._columns(relationship.parent, relationship.parent_fields)
        if server := self.server(relationship.child):
            return self.live_keys.share(server, ours, theirs)
        found: Expr = Linked(ours, theirs, Rows(relationship.parent))
        counted: Aggregation = "count_distinct" if len(ours) == 1 else "count"
        counts = (Aggregate(counted, ours[0]), Aggregate(counted, ours[0], found))
        outputs = tuple(Output(str(index), AggregateRef(0, index, type="integer")) for index in range(2))
        # The first rows may be the oldest, whose parents are gone. If none is, they are enough.
        for first in (sizes.FEW, SAMPLED_ROWS):
            plan = QueryPlan(outputs, (Leg(Rows(relationship.child, first=first), (), (), counts),))
            keys, matched = self._result(plan).rows[0]
            if keys and matched == keys:
                break
        return float(matched / keys) if keys else None

    def engine_for(self, sources: set[str], *, wide: bool) -> Engine:
        """The engine that holds all these sources. Otherwise, or for wide numbers, they are copied to DuckDB."""
        engines = {self._engine(source) for source in sources}
        live = sorted(source for source in sources if self.server(source))
        if live and len(engines) > 1:
            raise Rejected(
                f"{live[0]} is on a server, and can be joined only to tables of the same database.",
                code="unsupported_operation",
            )
        if not live and (len(engines) > 1 or wide):
            duck = self.snapshot.duck
            for source in sources:
                duck.add_result(source, partial(self.whole._whole_table, source))
            engines = {self._view(duck)}
        engine = engines.pop()
        for source in sources:
            engine.column_names(source)
        return engine

    def check_position(self, plan: QueryPlan, engine: Engine) -> None:
        """Refuses to use stored row order on a table that was copied to another engine, which loses it."""
        positioned = any(isinstance(output.value, Position) for output in plan.outputs)
        if positioned and plan.listing and engine is not self._engine(plan.listing.rows.source):
            raise Rejected(
                "These rows lose their stored order here. Bind a query that groups and sorts them."
            )

    def sql_dialect(self, sources: Iterable[str]) -> str:
        """The dialect of the engine that `engine_for` would give. This loads nothing."""
        engines = {self._engine(source) for source in sources}
        return engines.pop().dialect().name if len(engines) == 1 else "duckdb"

    def is_local_duckdb(self, sources: Iterable[str]) -> bool:
        """Whether DuckDB holds all these sources, and no lake. This loads nothing."""
        dialects = (self._engine(source).dialect() for source in sources)
        return all(one.name == "duckdb" and not one.live for one in dialects)

    def engine_for_sql(self, sources: set[str], dialect: str) -> Engine:
        """A statement that reads no source runs on any engine of its dialect."""
        if sources:
            return self.engine_for(sources, wide=False)
        engines = (held.engine for held in self.snapshot.sources.values())
        found = next((one for one in engines if one.dialect().name == dialect), None)
        return self._view(found or self.snapshot.duck)

    def _whole_table(self, source: str) -> Result:
        outputs = tuple(Output(one.name, one) for one in self._columns(source, self.column_names(source)))
        return self._result(QueryPlan(outputs, listing=Listing(Rows(source))))

    def start_hashing(self, sources: Iterable[str]) -> None:
        for source in sources:
            if digest := self.snapshot.sources[source].digest:
                digest.start()

    def content_hashes(self, sources: Iterable[str]) -> dict[str, str | None]:
        """The hash of each source, or None for a live one."""
        digests = {source: self.snapshot.sources[source].digest for source in sources}
        return {source: digest.result() if digest else None for source, digest in digests.items()}

    def versions(self, sources: Iterable[str]) -> list[tuple[str, str]]:
        names = list(sources)
        return sorted(
            {*(self._engine(one).version for one in names), *self.snapshot.table_versions(names).items()}
        )


def _open_questions(notes: Iterable[Remark]) -> tuple[Remark, ...]:
    """A remark may be about a hidden cell, so only those that a person must settle are kept.

    A server's remarks come from its catalog, and need no such care.
    """
    return tuple(note for note in notes if note.ambiguity)

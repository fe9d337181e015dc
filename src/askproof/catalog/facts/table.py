"""One source as the finders of facts see it: its declared meaning, a sample of its rows, and a way to ask more."""

import dataclasses
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from math import isfinite
from typing import Any, Protocol, TypeVar

from askproof.catalog.facts.names import bare, listed, name_words
from askproof.catalog.names import matching
from askproof.spec.definitions import Definitions, Described, FieldDefinition
from askproof.spec.errors import AskproofError
from askproof.spec.probe import Probe
from askproof.spec.requests import Condition, Filter, QueryRequest
from askproof.spec.schema import Relationship, SourceKind
from askproof.spec.values import NUMERIC, Row, Type, Value

T = TypeVar("T")
SAMPLE_ROWS = 2_000
_MAX_FIELDS = 80
_UNDECLARED = FieldDefinition.model_construct()


class TypedField(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def type(self) -> Type: ...
    @property
    def problem(self) -> str | None: ...
    @property
    def in_percent(self) -> bool: ...

    @property
    def written_unit(self) -> str: ...


class Sources(Protocol):
    """What facts need of the catalog."""

    definitions: Definitions
    sources: tuple[str, ...]

    @property
    def readable_sources(self) -> tuple[str, ...]: ...
    def field_names(self, source: str) -> tuple[str, ...]: ...
    def find_fields(self, source: str, name: str) -> list[str]: ...
    def field(self, source: str, name: str) -> TypedField: ...
    def date_fields(self, source: str) -> Sequence[TypedField]: ...
    def holds_numbers(self, field: Any) -> bool: ...
    def about(self, source: str, field: str | None = None) -> Described: ...
    def kind(self, source: str) -> SourceKind: ...
    def primary_key(self, source: str) -> tuple[str, ...]: ...
    def parents(self, source: str) -> tuple[Relationship, ...]: ...


@dataclasses.dataclass(frozen=True)
class Sample:
    """Some rows, by column. `complete` says that they are all the rows."""

    columns: dict[str, Sequence[Value]]
    size: int
    complete: bool
    _counts: dict[frozenset[str], int] = dataclasses.field(default_factory=dict, init=False, compare=False)

    def __getitem__(self, field: str) -> Sequence[Value]:
        return self.columns.get(field) or [None] * self.size

    def present(self, field: str) -> list[Value]:
        return [value for value in self[field] if value is not None]

    def distinct(self, *fields: str) -> int:
        if (key := frozenset(fields)) not in self._counts:
            self._counts[key] = self._count(fields)
        return self._counts[key]

    def _count(self, fields: Sequence[str]) -> int:
        if len(fields) == 1:
            return len(set(self[fields[0]]))
        if any(self.distinct(one) == self.size for one in fields):
            return self.size
        return len(set(zip(*map(self.__getitem__, fields), strict=True)))

    def groups(self, *fields: str) -> dict[Row, list[int]]:
        """The numbers of the rows that share each combination of values."""
        found: dict[Row, list[int]] = {}
        keys = zip(*map(self.__getitem__, fields), strict=True) if fields else [()] * self.size
        for at, key in enumerate(keys):
            found.setdefault(key, []).append(at)
        return found


class Table:
    """A look-up that fails or is refused finds nothing: a fact is never worth a failed question."""

    def __init__(self, catalog: Sources, source: str, probe: Probe | None, cache: dict[Any, Any]) -> None:
        self.catalog = catalog
        self.source = source
        self.probe = probe
        self._cache = cache

    def remember(self, key: Hashable, find: Callable[[], T]) -> T:
        if (self.source, key) not in self._cache:
            self._cache[self.source, key] = find()
        found: T = self._cache[self.source, key]
        return found

    def other(self, source: str) -> "Table":
        return Table(self.catalog, source, self.probe, self._cache)

    def with_rows(self, rows: Sequence[int]) -> "Table":
        """A table whose sample is complete, as if it had only these rows of it."""
        columns = {name: [cells[at] for at in rows] for name, cells in self.sample.columns.items()}
        sample = Sample({**columns}, len(rows), complete=True)
        return Table(self.catalog, self.source, self.probe, {(self.source, "sample"): sample})

    @property
    def fields(self) -> tuple[str, ...]:
        return self.catalog.field_names(self.source)

    def type(self, field: str) -> Type | None:
        """None for a field that cannot be read."""
        try:
            found = self.catalog.field(self.source, field)
        except AskproofError:
            return None
        return None if found.problem else found.type

    def is_number(self, field: str) -> bool:
        return self.type(field) in NUMERIC

    def declared(self, field: str) -> FieldDefinition:
        def find() -> FieldDefinition:
            sources = self.catalog.definitions.sources
            for source in matching(self.source, sources):
                for name in matching(field, sources[source].fields):
                    return sources[source].fields[name]
            return _UNDECLARED

        return self.remember(("declared", field), find)

    def visible(self, name: str) -> str | None:
        """The exact name of a field that a definition names, if the policy shows it."""
        return next(iter(matching(name, self.fields)), None)

    def named(self, kind: str) -> str | None:
        """The number field with the likeliest of a list of names, with or without the table's own before it."""
        own = " ".join(name_words(self.source)[-1:])
        names = {bare(field): field for field in reversed(self.fields)}
        spellings = (one for name in listed("columns", kind) for one in (name, f"{own} {name}"))
        return next(
            (names[one] for one in spellings if one in names and self._holds_numbers(names[one])), None
        )

    def _holds_numbers(self, field: str) -> bool:
        """Numbers that cannot be read count, so that no other field silently takes their place."""
        try:
            return self.catalog.holds_numbers(self.catalog.field(self.source, field))
        except AskproofError:
            return False

    def column(self, field: str) -> str:
        return f"{self.source}.{field}"

    @property
    def may_scan(self) -> bool:
        return self.probe is not None and not self.probe.is_large(self.source)

    @property
    def sample(self) -> Sample:
        """The first rows, sorted by their values."""
        return self.remember("sample", lambda: self._read(None))

    def in_stored_order(self, fields: Sequence[str]) -> Sample:
        """Some fields of a small file, row by row. It is empty for any other source."""
        rows: Sequence[Row] = ()
        if self.probe and self.sample.complete and self.catalog.kind(self.source) == "file":
            with suppress(AskproofError):
                rows = self.probe.stored_rows(self.source, [*map(self.column, fields)])
        return self._sample_of(fields, rows, complete=bool(rows))

    def sample_where(self, field: str, values: Iterable[Value]) -> Sample:
        """All the rows of a few things, since the first rows may hold only one of each."""
        if self.sample.complete or not self.may_scan:
            return self.sample
        rule = Filter(conditions=(Condition(column=self.column(field), op="in", values=tuple(values)),))
        return self.remember(("sample", rule), lambda: self._read(rule))

    def _read(self, rule: Filter | None) -> Sample:
        if self.probe is None:
            return Sample({}, 0, complete=False)
        fields = [
            one for one in self.fields[:_MAX_FIELDS] if self.type(one) not in (None, "binary", "nested")
        ]
        columns = tuple(map(self.column, fields))
        if rule is not None:
            rows: Sequence[Row] = self.query(fields=columns, filter=rule, limit=5 * SAMPLE_ROWS)
            complete = False
        else:
            try:
                rows, complete = self.probe.first_rows(self.source, columns, SAMPLE_ROWS)
            except AskproofError:
                rows, complete = (), False
        return self._sample_of(fields, rows, complete=complete)

    def _sample_of(self, fields: Sequence[str], rows: Sequence[Row], *, complete: bool) -> Sample:
        cells: dict[str, Sequence[Value]] = dict(zip(fields, zip(*rows, strict=True), strict=False))
        for field in (one for one in cells if self.type(one) in ("float", "decimal")):
            # One sum shows that all are finite, as they mostly are.
            if not isfinite(sum(map(abs, filter(None, cells[field])))):
                cells[field] = [one if one is not None and isfinite(one) else None for one in cells[field]]
        return Sample(cells, len(rows), complete)

    def values(self, field: str) -> tuple[Value, ...]:
        """Distinct values, from the sample where that is all the rows, or all that may be read."""
        if self.probe is None or self.sample.complete or not self.may_scan:
            return tuple(dict.fromkeys(self.sample.present(field)))
        try:
            return self.probe.values(self.source, field).values
        except AskproofError:
            return ()

    def query(self, **request: Any) -> Sequence[Row]:
        """The rows of a typed request on this source. There are none if it is too large to scan."""
        if self.probe is None or not self.may_scan:
            return ()
        try:
            return self.probe.query(QueryRequest(source_name=self.source, **request)).rows
        except AskproofError:
            return ()

"""The definitions that an import has taken so far, and what it asks of the connected data."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from askproof.catalog.names import matching
from askproof.spec.definitions import (
    Definitions,
    FieldDefinition,
    MetricDefinition,
    RelationshipDefinition,
    SourceDefinition,
)
from askproof.spec.errors import AskproofError, ConfigError
from askproof.spec.values import Type


class Connected(Protocol):
    def find_table(self, table: str) -> tuple[str, Sequence[str]]:
        """A table's name as a source, and its columns. It has none if it is not connected."""

    def type_of(self, source: str, column: str) -> Type: ...

    def spellings(self, source: str, column: str, text: str) -> Sequence[str]:
        """The stored values that a filter on this text would match."""

    def check(self, definitions: Definitions) -> None:
        """Raises unless an askproof.yaml with these definitions would open."""


class Draft:
    def __init__(self, connected: Connected, adapter: str) -> None:
        self.connected = connected
        self.adapter = adapter
        self.sources: dict[str, SourceDefinition] = {}
        self.relationships: list[RelationshipDefinition] = []
        self.metrics: dict[str, MetricDefinition] = {}
        self.skipped: list[str] = []
        self._columns: dict[str, Sequence[str]] = {}

    def definitions(self) -> Definitions:
        return Definitions(
            sources=self.sources, relationships=tuple(self.relationships), metrics=self.metrics
        )

    @contextmanager
    def taking(self, kind: str, name: str) -> Iterator[None]:
        """Lists the thing as skipped if the block fails."""
        try:
            yield
        except AskproofError as error:
            if error.retryable:
                raise
            self.skipped.append(f"{kind} '{name}': {' '.join(error.message.split())}")

    def source(self, schema: str, alias: str) -> str:
        table = f"{schema}.{alias}"
        name, columns = self.connected.find_table(table)
        if not columns:
            raise ConfigError(f"Its table {table} is not connected.")
        if self.sources.setdefault(name, SourceDefinition(table=table)).table != table:
            raise ConfigError(f"The source {name} is {self.sources[name].table}, not {table}.")
        self._columns[name] = columns
        return name

    def has_column(self, source: str, name: str) -> bool:
        return bool(matching(name, self._columns[source]))

    def column(self, source: str, name: str) -> str:
        if not (found := matching(name.strip('"`'), self._columns[source])):
            raise ConfigError(f"{source} has no column '{name}'.")
        return found[0]

    def describe(self, source: str, **settings: Any) -> None:
        self.sources[source] = _updated(self.sources[source], settings)

    def describe_field(self, source: str, name: str, **settings: Any) -> None:
        fields = self.sources[source].fields
        if (field := _updated(fields.get(name, FieldDefinition()), settings)).model_fields_set:
            self.sources[source] = self.sources[source].model_copy(update={"fields": fields | {name: field}})

    def link(self, child: str, ours: str, parent: str, theirs: str) -> None:
        sides = f"{child}.{self.column(child, ours)}", f"{parent}.{self.column(parent, theirs)}"
        if not any({one.child, one.parent} == set(sides) for one in self.relationships):
            link = RelationshipDefinition.model_validate({"from": sides[0], "to": sides[1]})
            self.connected.check(Definitions(relationships=(link,)))
            self.relationships.append(link)

    def links_between(self, child: str, parent: str) -> int:
        ends = ((str(one.child), str(one.parent)) for one in self.relationships)
        return sum(ours.startswith(f"{child}.") and theirs.startswith(f"{parent}.") for ours, theirs in ends)


def _updated(definition: Any, settings: dict[str, Any]) -> Any:
    """What is set already stays."""
    return definition.model_copy(
        update={key: value for key, value in settings.items() if value and not getattr(definition, key)}
    )

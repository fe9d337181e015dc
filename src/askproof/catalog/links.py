"""All relationships, before any policy: defined, declared by the database, or inferred."""

from collections.abc import Sequence
from functools import cached_property

from askproof.catalog.inference import RelationshipFinder, names_parent
from askproof.catalog.names import matching, nearest
from askproof.spec.definitions import RelationshipDefinition
from askproof.spec.errors import ConfigError
from askproof.spec.schema import Relationship, Schema


class Links:
    def __init__(self, schema: Schema, defined: Sequence[RelationshipDefinition]) -> None:
        self._schema = schema
        self._defined = defined

    @cached_property
    def _finder(self) -> RelationshipFinder:
        return RelationshipFinder(self._schema, self._schema.source_names())

    def of(self, child: str) -> list[Relationship]:
        """The relationships that a join may follow."""
        guesses = [link for link in self._guesses(child) if self._finder.confirmed(link)]
        # `customer_id` belongs to `customers`, even if another source is unique on it too.
        settled = {link.child_fields for link in guesses if names_parent(link)}
        return self._declared(child) + [
            link for link in guesses if names_parent(link) or link.child_fields not in settled
        ]

    def restricting(self, child: str) -> list[Relationship]:
        """The relationships that carry a row filter down.

        A name that points at its parent is enough here: a duplicate key or many orphans
        must not turn the filter off, and neither must a parent that cannot be read.
        """
        self._finder.require_readable_parents(child)
        guesses = self._guesses(child)
        return self._declared(child) + [
            link for link in guesses if names_parent(link) or self._finder.confirmed(link)
        ]

    def _declared(self, child: str) -> list[Relationship]:
        ours = [
            resolve_relationship(self._schema, one)
            for one in self._defined
            if _source_of(self._schema, _listed(one.child)[0]) == child
        ]
        covered = {(link.child_fields, link.parent) for link in ours}
        theirs = dict.fromkeys(self._schema.foreign_keys(child))
        return ours + [link for link in theirs if (link.child_fields, link.parent) not in covered]

    def _guesses(self, child: str) -> list[Relationship]:
        if len(self._schema.source_names()) == 1:
            return []
        taken = {field for link in self._declared(child) for field in link.child_fields}
        return [
            link
            for link in self._finder.suggested(child)
            if link.child_fields[0] not in taken
            and all(back.parent != child for back in self._declared(link.parent))
        ]


def resolve_relationship(schema: Schema, definition: RelationshipDefinition) -> Relationship:
    child, child_fields = _side(schema, definition.child)
    parent, parent_fields = _side(schema, definition.parent)
    if len(child_fields) != len(parent_fields):
        raise ConfigError("Both sides of a relationship need the same number of fields.")
    return Relationship(child, child_fields, parent, parent_fields, "definitions", definition.name)


def _listed(side: str | tuple[str, ...]) -> tuple[str, ...]:
    return (side,) if isinstance(side, str) else side or ("",)


def _source_of(schema: Schema, name: str) -> str | None:
    return next(iter(matching(name.rpartition(".")[0], schema.source_names())), None)


def _side(schema: Schema, side: str | tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    source = _source_of(schema, _listed(side)[0])
    fields = []
    for name in _listed(side):
        owner, _, field = name.rpartition(".")
        if source is None or _source_of(schema, name) != source:
            raise ConfigError(
                f"'{name}' must be source.field, with one connected source on each side of a relationship.",
                nearest_matches=nearest(owner, schema.source_names()),
            )
        found = matching(field, schema.column_names(source))
        if not found:
            close = nearest(field, schema.column_names(source))
            raise ConfigError(f"{source} has no field '{field}'.", nearest_matches=close)
        fields.append(found[0])
    assert source is not None
    return source, tuple(fields)

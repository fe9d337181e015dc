"""All relationships, before any policy: defined, declared by the database, inferred or only suggested."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from askproof.catalog.inference import MAX_COMPARED, RelationshipFinder
from askproof.catalog.names import matching, nearest
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.definitions import RelationshipDefinition
from askproof.spec.errors import ConfigError, SourceError
from askproof.spec.schema import Relationship, Schema


class Links:
    """Each source's links are looked for when they are first needed."""

    def __init__(self, schema: Schema, defined: Sequence[RelationshipDefinition]) -> None:
        self._schema = schema
        self._defined = defined
        self._found: dict[str, list[Relationship]] = {}
        self._children: dict[str, list[str]] = {}

    @cached_property
    def _finder(self) -> RelationshipFinder:
        return RelationshipFinder(self._schema)

    def of(self, child: str) -> list[Relationship]:
        """The relationships that a join may follow without asking."""
        return self._declared(child) + [link for link in self._find(child) if link.origin == "inferred"]

    def suggested(self, child: str) -> list[Relationship]:
        """The relationships that a person has to confirm, likeliest first."""
        firm = self.of(child)
        taken = {link.child_fields for link in firm}
        by_name = [link for link in self._find(child) if link.child_fields not in taken]
        taken |= {link.child_fields for link in by_name}
        free = [one for one in self._schema.column_names(child) if (one,) not in taken]
        by_values = (
            self._unopposed(self._finder.suggest(child, free)) if len(self._schema.source_names()) > 1 else []
        )
        return by_name + [
            link
            for link in by_values
            if link.child_fields not in taken
            and not (link.parent != child and self._is_child(link.parent, child))
        ]

    def _is_child(self, source: str, parent: str) -> bool:
        return any(link.parent == parent for link in self.of(source))

    @property
    def has_few_sources(self) -> bool:
        return len(self._schema.source_names()) <= MAX_COMPARED

    def possible_neighbours(self, source: str) -> list[str]:
        """Its parents and children, going by names and declared keys alone."""
        parents = (*(link.parent for link in self._declared(source)), *self._finder.claimed(source))
        return [one for one in dict.fromkeys((*parents, *self._claimants(source))) if one != source]

    def possible_children(self, parent: str) -> Sequence[str]:
        """The sources that may point at one, going by their names and keys alone if they are many."""
        if self.has_few_sources:
            return self._schema.source_names()
        return self._claimants(parent)

    def _claimants(self, parent: str) -> list[str]:
        """The source itself, and those that name it or declare a link to it."""
        if parent not in self._children:
            found = {parent, *self._declaring.get(parent, ()), *self._finder.claimants(parent)}
            self._children[parent] = [one for one in self._schema.source_names() if one in found]
        return self._children[parent]

    @cached_property
    def _declaring(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for child in self._schema.source_names():
            with suppress(SourceError):
                for link in self._declared(child):
                    found.setdefault(link.parent, []).append(child)
        return found

    def _declared(self, child: str) -> list[Relationship]:
        ours = [
            resolve_relationship(self._schema, one)
            for one in self._defined
            if _source_of(self._schema, _listed(one.child)[0]) == child and not self._has_hidden_key(one)
        ]
        covered = {(link.child_fields, link.parent) for link in ours}
        theirs = dict.fromkeys(self._schema.foreign_keys(child))
        return ours + [link for link in theirs if (link.child_fields, link.parent) not in covered]

    def _has_hidden_key(self, definition: RelationshipDefinition) -> bool:
        """Whether it names a key that only hidden records have, so that it joins none of the caller's."""
        for name in (*_listed(definition.child), *_listed(definition.parent)):
            source, field = _source_of(self._schema, name), name.rpartition(".")[2]
            if (
                source
                and self._schema.hides_keys(source)
                and not matching(field, self._schema.column_names(source))
            ):
                return True
        return False

    def _find(self, child: str) -> list[Relationship]:
        if child not in self._found:
            taken = {field for link in self._declared(child) for field in link.child_fields}
            free = [one for one in self._schema.column_names(child) if one not in taken]
            self._found[child] = self._unopposed(self._finder.find(child, free))
        return self._found[child]

    def _unopposed(self, links: list[Relationship]) -> list[Relationship]:
        """Without those that a declared link runs against."""
        return [
            link
            for link in links
            if link.parent == link.child
            or all(back.parent != link.child for back in self._declared(link.parent))
        ]


def link_ambiguity(links: Sequence[Relationship]) -> Ambiguity:
    """Asks which of some suggested links is meant."""
    first = links[0]
    question = f"Nothing declares how {first.child} and {first.parent} are linked. "
    zeros = ", but for leading zeros" * first.padded
    question += (
        f"The values suggest {first}{zeros}. Is that the link?"
        if len(links) == 1
        else "Which link do you mean?"
    )
    options = (
        option(
            "link_as_numbers" if one.padded else "link",
            source=one.child,
            link_fields=one.child_fields,
            parent=one.parent,
            parent_fields=one.parent_fields,
        )
        for one in links
    )
    return Ambiguity(question, tuple(options), complete=False)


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

"""Which sources a policy shows, and by which relationships their rows are limited.

Only names and declared relationships decide this, never a cell, so no change in the data can widen it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from askproof.catalog.links import resolve_relationship
from askproof.catalog.names import matching
from askproof.spec.definitions import Policy, RelationshipDefinition
from askproof.spec.errors import SourceError
from askproof.spec.schema import Relationship, Schema


@dataclass(frozen=True)
class Reach:
    """How far the row filters of one policy reach.

    `filtered` sources have a filter or descend from one that has. `parents` show only the rows that those
    point at, and `whole` sources show every row.
    """

    filtered: frozenset[str]
    parents: frozenset[str]
    whole: frozenset[str]

    def covers(self, source: str) -> bool:
        return source in self.filtered or source in self.parents or source in self.whole


class Access:
    """Each policy that was narrowed into `policy` is applied by itself, so that none can undo another."""

    def __init__(self, schema: Schema, defined: Sequence[RelationshipDefinition], policy: Policy) -> None:
        self._schema = schema
        self._defined = defined
        self._known = schema.source_names()
        self.links: Callable[[str], tuple[Relationship, ...]] = cache(self._links)
        self._parent_names: Callable[[str], frozenset[str] | None] = cache(self._find_parent_names)
        self.reaches: list[Reach] = []
        sources, shared = list(self._known), set[str]()
        for layer in policy.layers:
            sources = self._allowed(sources, layer, shared)
            if layer.row_filters:
                self.reaches.append(self._reach(layer, shared))
            shared |= self._named(layer.unfiltered_sources)
        self.sources = tuple(one for one in sources if all(reach.covers(one) for reach in self.reaches))
        # Denied only because no row filter reaches them, which the owner may not have meant.
        self.unreached = tuple(one for one in sources if not all(reach.covers(one) for reach in self.reaches))

    def _named(self, names: Iterable[str]) -> set[str]:
        return {found for name in names for found in matching(name, self._known)}

    def _allowed(self, sources: list[str], layer: Policy, shared: set[str]) -> list[str]:
        if layer.allowed_sources is not None:
            allowed = self._named(layer.allowed_sources)
            return [one for one in sources if one in allowed]
        if not layer.allowed_fields:
            return sources
        # A view could show the fields that are hidden in its tables.
        vouched = shared | self._named(layer.unfiltered_sources)
        return [one for one in sources if self._schema.kind(one) != "view" or one in vouched]

    def _reach(self, layer: Policy, shared: set[str]) -> Reach:
        """`shared` are the unfiltered sources of outer policies. They yield to any filter that reaches them."""
        filtered, whole = self._named(layer.row_filters), self._named(layer.unfiltered_sources)
        parents_of = {one: self._parent_names(one) for one in self._known}
        while children := [
            one
            for one, parents in parents_of.items()
            if one not in filtered and one not in whole and parents and parents & filtered
        ]:
            filtered.update(children)
        whole = (whole | shared) - filtered
        parents = {parent for one in filtered for parent in parents_of[one] or ()} - filtered - whole
        readable = {one for one in filtered if parents_of[one] is not None}
        return Reach(frozenset(readable), frozenset(parents), frozenset(whole))

    def _defined_for(self, child: str) -> list[RelationshipDefinition]:
        return [one for one in self._defined if child in self._owner(one.child)]

    def _owner(self, side: str | tuple[str, ...]) -> list[str]:
        first = side if isinstance(side, str) else next(iter(side), "")
        return matching(first.rpartition(".")[0], self._known)[:1]

    def _find_parent_names(self, child: str) -> frozenset[str] | None:
        """None if the database cannot say. This opens no file."""
        try:
            theirs = [link.parent for link in self._schema.foreign_keys(child)]
        except SourceError:
            return None
        return frozenset(
            (*theirs, *(name for one in self._defined_for(child) for name in self._owner(one.parent)))
        )

    def _links(self, child: str) -> tuple[Relationship, ...]:
        """The relationships from a source that askproof.yaml or the database declares."""
        ours = [resolve_relationship(self._schema, one) for one in self._defined_for(child)]
        by_keys = {
            (link.child_fields, link.parent, link.parent_fields): link
            for link in (*self._schema.foreign_keys(child), *ours)
        }
        return tuple(by_keys.values())

    def links_down(self, child: str) -> list[Relationship]:
        """The relationships by which a row must match a visible parent."""
        carrying = [reach.filtered for reach in self.reaches if child in reach.filtered]
        links = self.links(child) if carrying else ()
        return [link for link in links if any(link.parent in filtered for filtered in carrying)]

    def links_up(self, parent: str) -> list[list[Relationship]]:
        """For each policy that shows only the rows that visible rows point at, the relationships that point."""
        return [
            [
                link
                for child in sorted(reach.filtered)
                if parent in (self._parent_names(child) or ())
                for link in self.links(child)
                if link.parent == parent
            ]
            for reach in self.reaches
            if parent in reach.parents
        ]

"""Finds join paths between sources."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from askproof.catalog.catalog import Catalog
from askproof.spec.schema import Relationship

MAX_HOPS = 6
_MAX_PATHS_KEPT = 20_000


@dataclass(frozen=True, slots=True)
class Hop:
    """One step: up to the one parent row, or down to the many child rows."""

    link: Relationship
    up: bool

    @property
    def start(self) -> str:
        return self.link.child if self.up else self.link.parent

    @property
    def end(self) -> str:
        return self.link.parent if self.up else self.link.child

    @property
    def field_pairs(self) -> tuple[tuple[str, str], ...]:
        """(field of `start`, field of `end`) for each equality of the join."""
        sides = (self.link.child_fields, self.link.parent_fields)
        return tuple(zip(*(sides if self.up else sides[::-1]), strict=True))

    def reversed(self) -> "Hop":
        return Hop(self.link, not self.up)


Path = tuple[Hop, ...]


def paths_up(catalog: Catalog, source: str) -> list[Path]:
    """Every many-to-one path from a source, shortest first, the empty one included."""
    levels = _walk(source, lambda at: [Hop(link, True) for link in catalog.parents(at)])
    return [(), *(path for level in levels for path in level)]


def paths_between(catalog: Catalog, start: str, end: str) -> list[Path]:
    """The paths that a person could mean. More than one is a choice for them to make.

    Straight paths, up or down, come first; then the shortest through a bridge; then the shortest of any shape.
    """
    if start == end:
        return [()]
    if upward := [path for path in paths_up(catalog, start) if path and path[-1].end == end]:
        return upward
    if downward := [path for path in paths_up(catalog, end) if path and path[-1].end == start]:
        return [tuple(hop.reversed() for hop in reversed(path)) for path in downward]
    for level in _walk(start, lambda at: hops_from(catalog, at)):
        if found := [path for path in level if path[-1].end == end]:
            return [path for path in found if not crosses_shared_parent(path)] or found
    return []


def hops_from(catalog: Catalog, source: str) -> list[Hop]:
    return [
        *(Hop(link, True) for link in catalog.parents(source)),
        *(Hop(link, False) for link in catalog.children(source)),
    ]


def crosses_shared_parent(path: Path) -> bool:
    """Whether a path goes up and then down, pairing rows that only share a parent (a chasm trap)."""
    return any(path[index].up and not path[index + 1].up for index in range(len(path) - 1))


def _walk(start: str, hops: Callable[[str], list[Hop]]) -> Iterator[list[Path]]:
    level: list[Path] = [()]
    for _ in range(MAX_HOPS):
        level = [
            (*path, hop)
            for path in level[:_MAX_PATHS_KEPT]
            for hop in hops(path[-1].end if path else start)
            if hop.end != start and all(hop.end != earlier.end for earlier in path)
        ]
        yield level

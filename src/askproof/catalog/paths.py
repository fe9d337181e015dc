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


def paths_up(catalog: Catalog, source: str, *, suggested: bool = False) -> list[Path]:
    """Every many-to-one path from a source, shortest first, the empty one included."""
    levels = _walk(source, lambda at: _hops_up(catalog, at, suggested))
    return [(), *(path for level in levels for path in level)]


def paths_between(catalog: Catalog, start: str, end: str) -> list[Path]:
    """The paths that a person could mean. More than one is a choice for them to make.

    Straight paths, up or down, come first; then the shortest through a bridge; then the shortest of any shape.
    A suggested link is used only where the others lead nowhere, or only through a shared parent.
    """
    if start == end:
        return [()]
    firm = _fewest(_paths(catalog, start, end, suggested=False), lambda path: sum(map(is_suggested, path)))
    if firm and not crosses_shared_parent(firm[0]):
        return firm
    offered = _paths(catalog, start, end, suggested=True)
    if firm and (not offered or len(offered[0]) >= len(firm[0])):
        return firm
    return _fewest(offered, len)


def _paths(catalog: Catalog, start: str, end: str, *, suggested: bool) -> list[Path]:
    def straight(child: str, parent: str) -> list[Path]:
        found = [
            path for path in paths_up(catalog, child, suggested=suggested) if path and path[-1].end == parent
        ]
        # A step to a peer adds no meaning of its own, so it is no second way to the same place.
        found = _fewest(found, lambda path: sum(hop.link.peers for hop in path))
        return _fewest(found, len) if any(hop.link.peers for path in found for hop in path) else found

    upward = straight(start, end)
    downward = [] if upward and not suggested else straight(end, start)
    if upward or downward:
        return upward + [tuple(hop.reversed() for hop in reversed(path)) for path in downward]
    for level in _walk(start, lambda at: hops_from(catalog, at, suggested=suggested)):
        if found := [path for path in level if path[-1].end == end]:
            return [path for path in found if not crosses_shared_parent(path)] or ([] if suggested else found)
    return []


def _fewest(paths: list[Path], count: Callable[[Path], int]) -> list[Path]:
    least = min(map(count, paths), default=0)
    return [path for path in paths if count(path) == least]


def _hops_up(catalog: Catalog, source: str, suggested: bool) -> list[Hop]:
    links = (*catalog.parents(source), *(catalog.suggested_parents(source) if suggested else ()))
    return [Hop(link, True) for link in dict.fromkeys(links)]


def hops_from(catalog: Catalog, source: str, *, suggested: bool = False) -> list[Hop]:
    children = (*catalog.children(source), *(catalog.suggested_children(source) if suggested else ()))
    return [*_hops_up(catalog, source, suggested), *(Hop(link, False) for link in dict.fromkeys(children))]


def neighbours(catalog: Catalog, source: str) -> list[str]:
    """The sources one step away. Among many, it goes by names alone, so that a search checks no link."""
    if catalog.links.has_few_sources:
        return list(dict.fromkeys(hop.end for hop in hops_from(catalog, source)))
    visible = set(catalog.sources)
    return [
        one
        for one in catalog.links.possible_neighbours(source)
        if one in visible and not catalog.failure(one)
    ]


def is_suggested(hop: Hop) -> bool:
    return hop.link.origin == "suggested"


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
            if hop.end != start
            and all(hop.end != earlier.end for earlier in path)
            # One question confirms one link.
            and not (is_suggested(hop) and any(map(is_suggested, path)))
        ]
        yield level

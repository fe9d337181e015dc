"""The sources that questions are asked of, and how they lie to one another."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush

from askproof.catalog.catalog import Catalog
from askproof.catalog.paths import Path, neighbours, paths_between, paths_up
from askproof.planners.builtin.terms import Target
from askproof.spec.probe import Probe
from askproof.spec.requests import QueryRequest
from askproof.spec.schema import Relationship

FAR = 7.0


class Sources:
    """A table with periods as headings is asked about through its long form, unless it is taken `as_stored`."""

    def __init__(self, catalog: Catalog, probe: Probe, *, as_stored: bool = False) -> None:
        self.catalog = catalog
        self.probe = probe
        forms = {one.long: one for source in catalog.readable_sources if (one := catalog.long_form(source))}
        sources = catalog.readable_sources
        self.long_forms = {} if as_stored else forms
        wide = {one.wide for one in self.long_forms.values()}
        self.views = frozenset(
            one
            for one in sources
            if (catalog.kind(one) == "view" or one in wide or one in forms) and one not in self.long_forms
        )
        self.tables = tuple(source for source in sources if source not in self.views) or sources
        remember = lru_cache(maxsize=4096)
        self.above = remember(self._above)
        self.distances = remember(self._distances)
        self.rows = remember(self._rows)
        self.paths = remember(self._paths)
        self.has_rival_paths = remember(lambda start, end: len(paths_between(catalog, start, end)) > 1)

    def _above(self, source: str) -> frozenset[str]:
        """The source, and all of which each of its rows has at most one."""
        return frozenset({source, *(path[-1].end for path in paths_up(self.catalog, source) if path)})

    def _distances(self, source: str) -> dict[str, float]:
        found: dict[str, float] = {}
        waiting = [(0.0, source)]
        while waiting:
            distance, at = heappop(waiting)
            if at not in found and distance < FAR:
                found[at] = distance
                for other in neighbours(self.catalog, at):
                    heappush(waiting, (distance + 1, other))
        return found

    def _paths(self, start: str, end: str) -> list[Path]:
        """A path that is declared all the way wins over one that is partly inferred, or leads through a view."""
        paths = paths_between(self.catalog, start, end)
        paths = [path for path in paths if self.views.isdisjoint(hop.end for hop in path[:-1])] or paths
        return [
            path for path in paths if all(hop.link.origin in ("database", "definitions") for hop in path)
        ] or paths

    def distance(self, start: str, end: str) -> float:
        return 0.0 if start == end else self.distances(start).get(end, FAR)

    def is_above(self, source: str, other: str) -> bool:
        """Whether each row of `other` has at most one of `source`."""
        return source == other or source in self.above(other)

    def lowest(self, sources: Iterable[str]) -> str | None:
        """The one of these from which all the others are many-to-one."""
        wanted = list(dict.fromkeys(sources))
        return next((one for one in wanted if all(self.is_above(other, one) for other in wanted)), None)

    def is_same_thing(self, source: str, other: str) -> bool:
        """Whether each row of one adds to a single row of the other, as a gymnast does to a person."""
        links = (*self.catalog.parents(source), *self.catalog.parents(other)) if source != other else ()
        pairs = (link for link in links if {link.child, link.parent} == {source, other})
        return source == other or any(self.catalog.is_unique(one.child, one.child_fields) for one in pairs)

    def link_of(self, target: Target) -> Relationship | None:
        """The relationship for which this field is the foreign key."""
        links = self.catalog.parents(target.source) if target.field else ()
        return next((link for link in links if link.child_fields == (target.field,)), None)

    def is_unique(self, target: Target) -> bool:
        return not self.probe.is_large(target.source) and self.catalog.is_unique(
            target.source, (target.field or "",)
        )

    def _rows(self, source: str) -> int:
        if self.probe.is_large(source):
            return 10**9
        return int(self.probe.query(QueryRequest(source_name=source, aggregation="count")).rows[0][0])

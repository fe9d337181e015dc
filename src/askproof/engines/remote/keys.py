"""Keys and relationships in live data, where the server declares none."""

from collections.abc import Callable
from dataclasses import replace

from askproof.engines.remote.engine import RemoteEngine
from askproof.spec.errors import SourceError
from askproof.spec.plans import Aggregate, AggregateRef, Column, Join, Leg, Output, QueryPlan, Rows, walk
from askproof.spec.values import Result

SAMPLED_ROWS = 100_000
_SCANNED_ROWS = 1_000_000


class LiveKeys:
    """`largest_group` gives the most rows that share a key, among the first so many or all.

    One of these serves one transaction. `sampled` holds what samples showed, which outlasts it.
    """

    def __init__(
        self,
        run: Callable[[QueryPlan], Result],
        largest_group: Callable[[str, tuple[str, ...], int | None], int],
        sampled: dict[tuple[str, tuple[str, ...]], bool],
    ) -> None:
        self._run = run
        self._largest_group = largest_group
        self._sampled = sampled
        self._scanned: dict[tuple[str, tuple[str, ...]], bool] = {}

    def seems_unique(self, server: RemoteEngine, source: str, columns: tuple[str, ...]) -> bool:
        """Whether a key looks unique. Before approval a large table is only sampled; `check_joins` verifies."""
        if server.enforces_unique(source, columns) or not self.only_samples(server, source):
            return self._is_unique(server, source, columns)
        if (source, columns) not in self._sampled:
            self._sampled[source, columns] = (
                not server.can_sample(source) or self._largest_group(source, columns, SAMPLED_ROWS) <= 1
            )
        return self._sampled[source, columns]

    def only_samples(self, server: RemoteEngine, source: str) -> bool:
        return server.size(source, _SCANNED_ROWS) > _SCANNED_ROWS

    def _is_unique(self, server: RemoteEngine, source: str, columns: tuple[str, ...]) -> bool:
        if (source, columns) not in self._scanned:
            self._scanned[source, columns] = server.enforces_unique(source, columns) or server.is_unique(
                source, columns, lambda: self._largest_group(source, columns, None) <= 1
            )
        return self._scanned[source, columns]

    def check_joins(
        self,
        tree: object,
        server_of: Callable[[str], RemoteEngine | None],
        is_unique_as_shown: Callable[[str, tuple[str, ...]], bool],
    ) -> None:
        nodes = walk(tree, into_plans=False)
        for join in (node for node in nodes if isinstance(node, Join) and not node.fans_out):
            server, key = server_of(join.source), tuple(theirs.name for _, theirs in join.on)
            if server and not (
                self._is_unique(server, join.source, key) or is_unique_as_shown(join.source, key)
            ):
                raise SourceError(
                    f"{join.source} has several rows for one {' and '.join(key)}, so joining it would count "
                    "rows twice. Remove the duplicates, or correct the relationship.",
                    code="ambiguous_data",
                )

    def share(
        self, server: RemoteEngine, ours: tuple[Column, ...], theirs: tuple[Column, ...]
    ) -> float | None:
        """Of the keys in the child's first rows, the share that the parent holds; None if that needs a large scan."""
        child, parent = ours[0].source, theirs[0].source
        indexed = server.enforces_unique(parent, [one.name for one in theirs])
        if not server.can_sample(child) or not (
            indexed or server.size(parent, _SCANNED_ROWS) <= _SCANNED_ROWS
        ):
            return None
        theirs = tuple(replace(one, table=1) for one in theirs)
        rows = Rows(
            child, (Join(parent, tuple(zip(ours, theirs, strict=True)), fans_out=True),), first=SAMPLED_ROWS
        )
        counts = tuple(Aggregate("count_distinct", side[0]) for side in (ours, theirs))
        outputs = tuple(Output(str(index), AggregateRef(0, index, type="integer")) for index in range(2))
        keys, matched = self._run(QueryPlan(outputs, (Leg(rows, (), (), counts),))).rows[0]
        return float(matched / keys) if keys else None

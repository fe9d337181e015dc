"""Row filters, carried along declared relationships: the rows of each source that the policy shows."""

from collections.abc import Iterable
from datetime import date

from askproof.catalog.access import Access
from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching
from askproof.catalog.paths import Hop
from askproof.gate.context import Context, Notes
from askproof.gate.filters import RowFilter
from askproof.gate.scope import Scope
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import AskproofError, ConfigError, Rejected
from askproof.spec.plans import Column, Constant, Expr, Join, Linked, Predicate, QueryPlan, Rows, all_of, walk
from askproof.spec.probe import Probe
from askproof.spec.requests import QueryRequest
from askproof.spec.schema import Schema

_NO_ROW = Constant(False, "boolean")


class Visibility:
    """Resolves row filters against the whole catalog, since they may use fields that the caller cannot see.

    `policy` is the one to give a caller's catalog: its `allowed_sources` leaves out all that is denied.
    """

    def __init__(
        self,
        schema: Schema,
        definitions: Definitions,
        policy: Policy,
        probe: Probe,
        today: date,
        shared: "Visibility | None" = None,
    ) -> None:
        known = schema.source_names()
        self._filters = [
            (source, rule) for name, rule in policy.row_filters.items() for source in matching(name, known)
        ]
        self._fields = {
            source: fields
            for name, fields in policy.allowed_fields.items()
            for source in matching(name, known)
        }
        self._resolved: dict[str, Rows | None] = shared._resolved if shared else {}
        self.access: Access = shared.access if shared else Access(schema, definitions.relationships, policy)
        self._sources = frozenset(self.access.sources)
        denies = len(self._sources) < len(known) or policy.allowed_sources is not None
        self.policy = policy.model_copy(update={"allowed_sources": self.access.sources}) if denies else policy
        if self._filters:
            catalog = Catalog(schema, definitions, Policy.model_construct())
            zone, fiscal_start = definitions.time_zone, definitions.fiscal_year_start
            self._context = Context(
                catalog, probe, today, zone, fiscal_start, "exact", Notes(), (), _no_queries, as_stored=True
            )

    def shows(self, source: str, columns: Iterable[str] = ()) -> bool:
        allowed = self._fields.get(source)
        return source in self._sources and (allowed is None or all(matching(one, allowed) for one in columns))

    def hides_fields(self, source: str) -> bool:
        return source in self._fields

    def hides_rows(self, source: str) -> bool:
        return any(source not in reach.whole for reach in self.access.reaches)

    def rows(self, source: str) -> Rows | None:
        """The rows of a source that the policy shows, or None for all. Tables in it are read unfiltered."""
        if not self.hides_rows(source):
            return None
        if source not in self._resolved:
            try:
                self._resolved[source] = self._shown(source, ())
            except AskproofError as error:
                if error.retryable or error.code == "closed":
                    raise
                # The cause could name what the policy hides.
                raise ConfigError(f"The policy's row filters cannot be applied to {source}.") from None
        return self._resolved[source]

    def check(self, source: str) -> None:
        """Resolves the row filters and raises the full error, for whoever sets the policy."""
        if self._filtered(source, ()) is None:
            raise ConfigError(f"The row filter on {source} is empty.")

    def _shown(self, source: str, path: tuple[str, ...]) -> Rows:
        """The rows that pass the filters and, in a parent of filtered sources, that a visible row points at."""
        if not all(reach.covers(source) for reach in self.access.reaches):
            return Rows(source, (), _NO_ROW)
        rows = self._filtered(source, ()) or Rows(source)
        pointed_at = [
            _any_of(
                [self._linked(Hop(link, False), self._shown(link.child, (source, *path))) for link in links]
            )
            for links in (() if source in path else self.access.links_up(source))
        ]
        return Rows(source, rows.joins, all_of(rows.where, *pointed_at) or _NO_ROW)

    def _filtered(self, source: str, children: tuple[str, ...]) -> Rows | None:
        """The rows that pass the source's own filters, and match such a row in each filtered parent."""
        scope = Scope(self._context, source)
        rules: list[Expr | None] = [
            RowFilter(self._context, scope, source).resolve(rule)
            for name, rule in self._filters
            if name == source
        ]
        own = scope.rows(all_of(*rules))
        if any(join.fans_out for join in own.joins):
            raise Rejected("It names a field of a child source; use `has` for that.")
        self._require_declared(own)
        for link in self.access.links_down(source):
            if link.parent not in (source, *children) and (
                parent := self._filtered(link.parent, (source, *children))
            ):
                rules.append(self._linked(Hop(link, True), parent))
        where = all_of(*rules)
        return None if where is None else Rows(source, own.joins, where)

    def _linked(self, hop: Hop, rows: Rows) -> Linked:
        ours, theirs = Scope(self._context, hop.start), Scope(self._context, hop.end)
        return Linked(ours.keys(0, hop), theirs.keys(0, hop.reversed()), rows)

    def _require_declared(self, rows: Rows) -> None:
        """An inferred relationship comes and goes with the data, so no filter may rest on one."""
        for node in walk(rows):
            if isinstance(node, Join):
                ours, theirs = zip(*node.on, strict=True)
            elif isinstance(node, Linked):
                ours, theirs = node.outer, node.inner
            else:
                continue
            if not (self._is_declared(ours, theirs) or self._is_declared(theirs, ours)):
                raise Rejected(
                    f"It joins {ours[0].source}.{ours[0].name} to {theirs[0].source}.{theirs[0].name}. "
                    "Declare that under `relationships`: a policy follows no inferred relationship."
                )

    def _is_declared(self, child: tuple[Column, ...], parent: tuple[Column, ...]) -> bool:
        keys = (tuple(one.name for one in child), parent[0].source, tuple(one.name for one in parent))
        links = self.access.links(child[0].source)
        return any((link.child_fields, link.parent, link.parent_fields) == keys for link in links)


def _any_of(conditions: list[Linked]) -> Expr:
    return Predicate("or", tuple(conditions)) if len(conditions) > 1 else next(iter(conditions), _NO_ROW)


def _no_queries(request: QueryRequest) -> QueryPlan:
    raise Rejected("A row filter cannot hold a query or an aggregate.")

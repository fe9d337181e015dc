"""Row filters, carried down relationships: the rows of each source that the policy shows."""

from dataclasses import replace
from datetime import date

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching
from askproof.catalog.paths import Hop
from askproof.gate.context import Context, Notes
from askproof.gate.filters import RowFilter
from askproof.gate.scope import Scope
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import AskproofError, ConfigError, Rejected
from askproof.spec.plans import Expr, Linked, Predicate, QueryPlan, Rows, all_of, negate
from askproof.spec.probe import Probe
from askproof.spec.requests import QueryRequest
from askproof.spec.schema import Schema


class Visibility:
    """Resolves row filters against the whole catalog, since they may use fields that the caller cannot see."""

    def __init__(self, schema: Schema, definitions: Definitions, policy: Policy, probe: Probe, today: date):
        self._filters = [
            (source, rule)
            for name, rule in policy.row_filters.items()
            for source in matching(name, schema.source_names())
        ]
        self.resolved: dict[str, Rows | None] = {}
        if self._filters:
            catalog = Catalog(schema, definitions, Policy())
            zone, fiscal_start = definitions.time_zone, definitions.fiscal_year_start
            self._context = Context(
                catalog, probe, today, zone, fiscal_start, "exact", Notes(), (), _no_queries
            )

    def rows(self, source: str) -> Rows | None:
        """The rows of a source that the policy shows, or None for all. Tables in it are read unfiltered."""
        if not self._filters:
            return None
        if source not in self.resolved:
            try:
                self.resolved[source] = self._resolve(source, ())
            except AskproofError:
                # The cause could name what the policy hides.
                raise ConfigError(f"The policy's row filters cannot be applied to {source}.") from None
        return self.resolved[source]

    def check(self, source: str) -> None:
        """Resolves the row filters and raises the full error, for whoever sets the policy."""
        if self._resolve(source, ()) is None:
            raise ConfigError(f"The row filter on {source} is empty.")

    def _resolve(self, source: str, children: tuple[str, ...]) -> Rows | None:
        scope = Scope(self._context, source)
        rules: list[Expr | None] = [
            RowFilter(self._context, scope, source).resolve(rule)
            for name, rule in self._filters
            if name == source
        ]
        for link in self._context.catalog.links.restricting(source):
            if link.parent in (source, *children):
                continue
            parent = self._resolve(link.parent, (source, *children))
            if parent is not None and parent.where is not None:
                hop = Hop(link, True)
                hidden = replace(parent, where=negate(Predicate("holds", (parent.where,))))
                theirs = Scope(self._context, link.parent).keys(0, hop.reversed())
                rules.append(negate(Linked(scope.keys(0, hop), theirs, hidden)))
        rows = scope.rows(all_of(*rules))
        if any(join.fans_out for join in rows.joins):
            raise Rejected("It names a field of a child source; use `has` for that.")
        return rows if rows.where is not None else None


def _no_queries(request: QueryRequest) -> QueryPlan:
    raise Rejected("A row filter cannot hold a query or an aggregate.")

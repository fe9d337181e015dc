"""The probe of the rules and the second opinion, which must not cost more than the query that they check."""

from dataclasses import replace

from askproof.analyst.probe import GateProbe
from askproof.engines.runner import Job
from askproof.spec.probe import StoredValues
from askproof.spec.requests import QueryRequest

_LARGE_ROWS = 100_000
_FIRST_ROWS = 10_000


class GlancingProbe(GateProbe):
    """Lists the values of a large local table from its first rows, as is done on a server."""

    def is_large(self, source: str) -> bool:
        if self._session.runner.server(source):
            return super().is_large(source)
        count = QueryRequest(source_name=source, aggregation="count")
        return self._once("large", source, "", lambda: int(self.query(count).rows[0][0]) > _LARGE_ROWS)

    def values(self, source: str, field: str) -> StoredValues:
        if self._session.runner.server(source) or not self.is_large(source):
            return self._session.probe.values(source, field)
        return self._once("first values", source, field, lambda: self._first_values(source, field))

    def _first_values(self, source: str, field: str) -> StoredValues:
        request = QueryRequest(source_name=source, aggregation="count", group_by=field, order="desc")
        plan = self._session.gate.plan(request, "exact")
        legs = tuple(replace(leg, rows=replace(leg.rows, first=_FIRST_ROWS)) for leg in plan.legs)
        rows = Job(self._session.runner, replace(plan, legs=legs)).run(self._seconds).result.rows
        return StoredValues(tuple(row[0] for row in rows if row[0] is not None), complete=False, sampled=True)

"""The probe of the rules and the second opinion, which must not cost more than the query that they check."""

from askproof.analyst.probe import GateProbe, over_first_rows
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
        plan = over_first_rows(self._session.gate.plan(request, "exact"), _FIRST_ROWS)
        rows = Job(self._session.runner, plan).run(self._seconds).result.rows
        return StoredValues(tuple(row[0] for row in rows if row[0] is not None), complete=False, sampled=True)

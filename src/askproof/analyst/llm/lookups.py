"""The model's tools that give no result to answer from: stored values, and functions."""

from typing import Any

from askproof.analyst.kinds.computations import capabilities
from askproof.analyst.session import Session
from askproof.catalog.names import fold, nearest
from askproof.spec.definitions import Policy
from askproof.spec.errors import Rejected
from askproof.spec.requests import QueryRequest
from askproof.spec.values import to_json

_VALUES = 25
_VALUE_LETTERS = 100
_FUNCTIONS = 5
_BINDING = (
    'Aligned columns: {"parameters":["x","y"],"source":..,"fields":[..,..],"filter":..}. '
    'A series from a query: {"parameter":..,"query":{a typed request grouped by a date grain}}.'
)


def find_values(session: Session, source: str, field: str, search: str) -> dict[str, Any]:
    catalog = session.catalog
    source = catalog.source(source)
    found = catalog.find_fields(source, field.removeprefix(f"{source}."))
    if not found:
        # The gate words the denial, so that it is the same whether or not the field exists.
        session.gate.plan(QueryRequest(source_name=source, fields=(field,)), "exact")
        raise Rejected(f"'{field}' belongs to another source than {source}.", code="unknown_field")
    rows = session.probe.query(QueryRequest(source_name=source, aggregation="count")).rows[0][0]
    if rows >= session.policy.large_table_rows:
        raise Rejected(f"{source} is too large to look through. Filter with run_query, which matches values.")
    stored = session.probe.values(source, found[0])
    values = [str(to_json(one))[:_VALUE_LETTERS] for one in stored.values]
    if search:
        values = [one for one in values if fold(search) in fold(one)] or nearest(search, values)
    return {"values": values[:_VALUES], "complete": stored.complete and len(values) <= _VALUES}


def find_functions(policy: Policy, search: str) -> dict[str, Any]:
    found = capabilities(policy, search, 0, _FUNCTIONS)
    keys = {"module", "function", "signature", "summary", "seed_required"}
    functions = [one.model_dump(include=keys) for one in found.capabilities or ()]
    return {"functions": functions, "bindings": _BINDING} if functions else {"notice": found.answer}

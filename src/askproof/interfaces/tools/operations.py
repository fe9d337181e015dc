"""What a typed query can do with a field of each type."""

from typing import get_args

from askproof.spec.requests import Aggregation
from askproof.spec.values import NUMERIC, TEMPORAL, Type

_COUNTS = ["count", "count_distinct"]
_NULL_TESTS = ["is_null", "is_not_null", "is_blank", "is_not_blank"]
_COMPARISONS = ["eq", "neq", "in", "not_in", "gt", "gte", "lt", "lte", "between", *_NULL_TESTS]


def operations(kind: Type) -> dict[str, list[str]]:
    """`group_by` has `value` for grouping by the field as it stands, and the keys that can cut it."""
    if kind in NUMERIC:
        return _table(list(get_args(Aggregation)), _COMPARISONS, ["value", "bucket_size", "bucket_edges"])
    if kind in ("binary", "nested"):
        return _table(_COUNTS, _NULL_TESTS, ["value"] if kind == "binary" else [])
    return _table(
        [*(["sum", "avg"] if kind == "boolean" else []), *_COUNTS, "min", "max"],
        [*_COMPARISONS, *(["contains", "starts_with", "ends_with"] if kind == "text" else [])],
        ["value", *(["grain", "part"] if kind in TEMPORAL else [])],
    )


def _table(aggregation: list[str], op: list[str], group_by: list[str]) -> dict[str, list[str]]:
    return {"aggregation": aggregation, "op": list(op), "group_by": group_by}

"""The request that lists the rows behind one group of a typed query."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal
from math import isfinite

from askproof.catalog.catalog import Catalog
from askproof.spec.calendar import STEPS
from askproof.spec.errors import Rejected
from askproof.spec.requests import Call, Condition, Filter, Group, Metric, Period, QueryRequest
from askproof.spec.values import Value, to_json

_KEPT = ("via", "joins", "time_zone", "fiscal_year_start")


def rows_behind(catalog: Catalog, request: QueryRequest, keys: Sequence[Value]) -> QueryRequest:
    """`keys` has a value for each of the request's groups, the hidden ones too."""
    if request.source_query is not None or request.source_name is None:
        raise Rejected("This answer is worked out in several steps, so it has no one list of rows.")
    counted = [_counted(catalog, one, request.source_name) for one in request.all_metrics if not one.hidden]
    source, own = counted[0] if counted else (request.source_name, ())
    # Where the figures count different rows, all the group's rows are listed.
    rules = [request.filter, *(own if all(one == counted[0] for one in counted) else ())]
    rules += [_holding(group, key) for group, key in zip(request.groups, keys, strict=True)]
    present = tuple(one for one in rules if one is not None)
    return QueryRequest(
        source_name=source,
        fields=("*",),
        filter=Filter.model_validate({"and": present}) if present else None,
        apply_facts=True,
        **{key: getattr(request, key) for key in _KEPT},
    )


def _counted(catalog: Catalog, metric: Metric, source: str) -> tuple[str, tuple[Filter | None, ...]]:
    """The source whose rows a metric counts, and the filters that it brings."""
    name = metric.metric if isinstance(metric.metric, str) else ""
    named = catalog.find_metric(name) if name and metric.aggregation is None else None
    owner = name.rpartition(".")[0]
    rules = (metric.filter, named.metric.filter if named else None)
    return named.source if named else owner if owner in catalog.sources else source, rules


def _holding(group: Group, key: Value) -> Filter:
    column = group.column
    if group.grain and isinstance(key, date) and (column is None or isinstance(column, str)):
        first = date(key.year, key.month, key.day)
        last = STEPS[group.grain].after(first) - timedelta(1)
        return Filter(time_filter=Period(start=str(first), end=str(last)), time_column=column)
    if column is None or (group.grain and key is not None):
        raise Rejected("The rows behind this group cannot be listed. Ask for them in words.")
    if key is None:
        return Filter(conditions=(Condition(column=column, op="is_null"),))
    if group.part:
        column = Call(function=group.part, of=(column,))
    if not (group.bucket_size or group.bucket_edges):
        return Filter(conditions=(Condition(column=column, value=to_json(key)),))
    low = Decimal(str(key))
    above = [one for one in sorted(group.bucket_edges or ()) if one > low]
    high = float(low + Decimal(str(group.bucket_size))) if group.bucket_size else next(iter(above), None)
    bounds = [Condition(column=column, op="gte", value=float(low))] if isfinite(low) else []
    bounds += [] if high is None else [Condition(column=column, op="lt", value=high)]
    return Filter(conditions=tuple(bounds))

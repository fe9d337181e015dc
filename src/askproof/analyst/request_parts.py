"""A typed query as parts that a person can change one at a time: measure, grouping, filters and period."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from askproof.gate.wording import describe_filter, describe_group, describe_metric
from askproof.spec.base import Frozen
from askproof.spec.errors import Rejected
from askproof.spec.requests import Condition, Filter, Group, Metric, Period, QueryRequest, Sort

PartKind = Literal["measure", "grouping", "filter", "period"]
_NO_PERIOD = {"time_filter": None, "time_column": None}


@dataclass(frozen=True)
class Part:
    """`at` counts the filter's conditions; one past them is the rest of it. With no `text`, the part is unset."""

    kind: PartKind
    text: str
    at: int | None = None
    field: str | None = None


class Change(Frozen):
    """What takes the place of one part. With nothing given, the part is removed."""

    kind: PartKind
    at: int | None = None
    metric: Metric | None = None
    groups: tuple[Group, ...] = ()
    condition: Condition | None = None
    period: str | Period | None = None
    time_column: str | None = None


def parts_of(request: QueryRequest) -> list[Part]:
    if request.source_query is not None:
        return []
    source, rule = request.source_name or "", request.filter or Filter()
    parts = []
    if not request.fields:
        metrics = (describe_metric(one, source) for one in request.all_metrics if not one.hidden)
        groups = (describe_group(one, source) for one in request.groups if not one.hidden)
        parts += [Part("measure", ", ".join(metrics)), Part("grouping", ", ".join(groups))]
    for at, one in enumerate(rule.conditions):
        field = one.column if isinstance(one.column, str) else None
        parts.append(Part("filter", describe_filter(Filter(conditions=(one,)), source), at, field))
    if rest := describe_filter(rule.model_copy(update={"conditions": (), **_NO_PERIOD}), source):
        parts.append(Part("filter", rest, len(rule.conditions)))
    return [*parts, Part("period", _period_text(rule.time_filter)), Part("filter", "")]


def _period_text(period: str | Period | None) -> str:
    if isinstance(period, Period):
        return " ".join(
            f"{word} {day}" for word, day in (("from", period.start), ("to", period.end)) if day is not None
        )
    return (period or "").replace("_", " ")


def changed(request: QueryRequest, columns: Sequence[str], change: Change) -> QueryRequest:
    """The request with one part changed. `columns` are the names in its result."""
    rule = request.filter or Filter()
    update: dict[str, object] = {"apply_facts": True}
    shown_groups = columns[: sum(not one.hidden for one in request.groups)]
    match change.kind:
        case "measure":
            if change.metric is None or request.having:
                raise Rejected("This answer picks its groups by that measure. Ask a new question instead.")
            update |= {"metric": None, "aggregation": None, "metrics": (change.metric,)}
            if by_figure := [one for one in request.order_by if one.column not in shown_groups]:
                update |= {"order_by": (), "order": by_figure[0].direction}
        case "grouping":
            update |= {"group_by": change.groups or None, "limit_per": ()}
            update["order_by"] = tuple(_without(request.order_by, shown_groups))
            if not change.groups or change.groups[0].grain:
                update |= {"order": None, "order_by": (), "limit": None}
        case "period":
            column = (rule.time_column or change.time_column) if change.period else None
            rule = rule.model_copy(update={"time_filter": change.period, "time_column": column})
        case "filter" if change.at == len(rule.conditions):
            rule = Filter(**{key: getattr(rule, key) for key in ("conditions", *_NO_PERIOD)})
        case "filter":
            kept = [one for at, one in enumerate(rule.conditions) if at != change.at]
            new = [_simplest(change.condition)] if change.condition else []
            rule = rule.model_copy(update={"conditions": (*kept, *new)})
    return request.model_copy(update=update | {"filter": None if rule == Filter() else rule})


def _simplest(condition: Condition) -> Condition:
    if condition.op not in ("in", "not_in") or len(values := condition.values or ()) != 1:
        return condition
    return condition.model_copy(
        update={"op": "eq" if condition.op == "in" else "neq", "value": values[0], "values": None}
    )


def _without(sorts: Sequence[Sort], columns: Sequence[str]) -> Iterator[Sort]:
    return (one for one in sorts if one.column not in columns)


def in_words(request: QueryRequest) -> str:
    leads = {"measure": "", "grouping": "by ", "filter": "where ", "period": "for "}
    words = [f"rows of {request.source_name}"] * bool(request.fields)
    words += [leads[one.kind] + one.text for one in parts_of(request) if one.text]
    return " ".join(words) + (f", first {request.limit}" if request.limit else "")


def as_question(request: QueryRequest, *, quoted: bool) -> str:
    """The request as the built-in planner might be asked it. Check how it is read before relying on it."""
    text = in_words(request.model_copy(update={"limit": None})).replace(" rows", "", 1)
    text = re.sub(r" by (\w+)\.name\b", r" by \1", text)
    text = re.sub(r"\b(day|week|month|quarter|year) of \S+", r"\1", text)
    text = (
        re.sub(r"\bfor (\d{4})-(Q\d)$", r"in \2 \1", text)
        .replace(" is one of ", " is ")
        .replace("', '", "' or '")
    )
    text = re.sub(r"\b\w+\.(\w+)", r'"\g<0>"' if quoted else r"\1", text.replace(" for from ", " from "))
    if request.limit:
        is_rising = "asc" in (request.order, *(one.direction for one in request.order_by[:1]))
        text = re.sub(r"^(.+?) by (\S+)", r"\2 by \1", text)
        text = f"{'bottom' if is_rising else 'top'} {request.limit} {text}"
    return text


def same_parts(first: QueryRequest, second: QueryRequest) -> bool:
    def outline(request: QueryRequest) -> object:
        parts = sorted((one.kind, one.text) for one in parts_of(request))
        hidden = [one.column for one in request.groups if one.hidden]
        way = request.limit and (request.order or next((one.direction for one in request.order_by), None))
        return request.source_name, parts, hidden, request.having, request.limit, way

    return outline(first) == outline(second)

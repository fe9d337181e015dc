"""Writes a reading as a typed request."""

import json
from collections.abc import Iterable
from dataclasses import replace

from askproof.planners.builtin.reading import Dimension, Json, Measure, Reading, Test


def all_of(tests: Iterable[Test]) -> Json | None:
    """One filter, as flat as it can be."""
    merged: Json = {}
    for rule in (test.rule for test in tests):
        if any(key in merged for key in rule if key in ("time_filter", "or", "not")):
            rule = {"and": [rule]}
        for key, value in rule.items():
            merged[key] = [*merged[key], *value] if key in merged else value
    return merged or None


def formula(op: str, left: object, right: object) -> Json:
    return {"formula": {"op": op, "left": left, "right": right}}


def narrowed(metric: Json, tests: Iterable[Test]) -> Json:
    """A metric over only the rows that pass."""
    rule = all_of(tests)
    if rule is None:
        return metric
    return metric | {"filter": {"and": [metric["filter"], rule]} if "filter" in metric else rule}


def request_of(reading: Reading) -> Json:
    if reading.other:
        return reading.other[0]
    request = _listing(reading) if reading.fields else _aggregation(reading)
    order = reading.order
    if order and order.place > 1:
        request = _last_of(request, order.place)
    if reading.summary:
        request = _summary(reading, request)
    return request


def request_key(reading: Reading) -> str:
    """The same text for readings that ask the same."""
    return json.dumps(request_of(reading), sort_keys=True, default=str)


def _base(reading: Reading, tests: Iterable[Test]) -> Json:
    request = {"source_name": reading.source, "filter": all_of(tests), "via": reading.via}
    return {key: value for key, value in request.items() if value}


def _groups(dimensions: Iterable[Dimension]) -> list[Json]:
    """Each column once, and shown if any dimension shows it."""
    found: dict[str, Json] = {}
    for group in (group for one in dimensions for group in one.groups):
        key = str({name: value for name, value in group.items() if name not in ("hidden", "name")})
        if key not in found or found[key].get("hidden"):
            found[key] = group
    return list(found.values())


def _direction(descending: bool) -> str:
    return "desc" if descending else "asc"


def _listing(reading: Reading) -> Json:
    fields = [one for one in _groups(reading.fields) if not one.get("hidden")]
    request = _base(reading, reading.tests)
    request["fields"] = [one["column"] if len(one) == 1 else one for one in fields]
    request["distinct"] = reading.distinct
    if order := reading.order:
        if isinstance(order.by, Dimension):
            keys = [one.get("name", one["column"]) for one in order.by.groups if not one.get("hidden")]
            request["order_by"] = [{"column": key, "direction": _direction(order.descending)} for key in keys]
        request |= {"limit": order.count} if order.count else {}
        if order.per:
            request["limit_per"] = [one["column"] for one in _groups(order.per) if not one.get("hidden")]
    return request


def _aggregation(reading: Reading) -> Json:
    if any(one.per for one in reading.measures):
        return _two_levels(reading)
    order, tests = reading.order, reading.tests
    measures = {one.name: one for one in reading.measures}
    ranked = order.by if order and isinstance(order.by, Measure) else None
    for extra in (*(one.measure for one in reading.thresholds), *filter(None, [ranked])):
        measures.setdefault(extra.name, extra)
    metrics = [metric for one in measures.values() for metric in _metrics(reading, one)]
    request = _base(reading, tests) | {"metrics": metrics, "group_by": _groups(reading.dimensions) or None}
    conditions = [{"column": one.measure.name} | bound for one in reading.thresholds for bound in one.bounds]
    if reading.moved:
        conditions.append({"column": "change", "op": "gt" if reading.moved > 0 else "lt", "value": 0})
    if conditions:
        request["having"] = {"conditions": conditions}
    if order and order.by and reading.dimensions:
        if ranked is None:
            assert isinstance(order.by, Dimension)
            keys = [one.get("name", one["column"]) for one in order.by.groups if not one.get("hidden")]
        elif reading.sides:
            keys = [reading.window.get("ranks_by", "change")]
        else:
            keys = [metrics[-1]["name"] if reading.window and len(measures) == 1 else ranked.name]
        request["order_by"] = [{"column": key, "direction": _direction(order.descending)} for key in keys]
    if order and order.count and reading.dimensions:
        request["limit"] = order.count
        request["limit_per"] = [one.get("name", one["column"]) for one in _groups(order.per)]
    return request


def _metrics(reading: Reading, measure: Measure) -> list[Json]:
    """A measure's own column, and those that go with it."""
    name, metric = measure.name, narrowed(measure.metric, measure.tests)
    if reading.sides:
        return _comparison(reading, measure, metric)
    own = metric | {"name": name}
    if window := reading.window:
        return [own, metric | window | {"name": f"{name}_{window['window']}"}]
    if measure.fraction and not reading.dimensions and len(reading.measures) == 1:
        return [own, *(narrowed(one.metric, measure.tests) | {"name": one.name} for one in measure.fraction)]
    return [own]


def _comparison(reading: Reading, measure: Measure, metric: Json) -> list[Json]:
    """The figure on each side, the difference, and that as a fraction of the base."""
    prefix = f"{measure.name} " if measure is not reading.measures[0] else ""
    names = [f"{measure.name} {side_name(side)}" for side in reading.sides]
    sides = [
        narrowed(metric, [side]) | {"name": name} for side, name in zip(reading.sides, names, strict=True)
    ]
    return [
        *sides[::-1],
        formula("subtract", names[1], names[0]) | {"name": f"{prefix}change"},
        formula("growth", names[1], names[0]) | {"name": f"{prefix}percent_change"},
    ]


def side_name(side: Test) -> str:
    if side.period:
        return side.period.replace("_", " ").replace("/", " to ")
    named = " or ".join(map(str, side.values)) if side.about and side.about.values else side.words
    return f"not {named}" if side.negated and named != side.words else named


def _two_levels(reading: Reading) -> Json:
    """An average of each customer's total, for example."""
    per = next(one.per for one in reading.measures if one.per)
    kept = [
        replace(one, groups=tuple(group | {"name": _name(group), "hidden": False} for group in one.groups))
        for one in reading.dimensions
    ]
    named = tuple(group | {"name": f"each {_name(group)}"} for group in per.groups)
    inner = replace(
        reading,
        measures=tuple(replace(one, per=None, name=f"each {one.name}") for one in reading.measures),
        dimensions=(*kept, replace(per, groups=named)),
        order=None,
    )
    request: Json = {
        "source_query": _aggregation(inner),
        "metrics": [
            {"metric": f"each {one.name}", "aggregation": one.outer, "name": one.name}
            for one in reading.measures
        ],
        "group_by": [
            {"column": _name(group), "hidden": group.get("hidden", False)}
            for group in _groups(reading.dimensions)
        ]
        or None,
    }
    if order := reading.order:
        request |= {"order": _direction(order.descending), "limit": order.count}
    return request


def _name(group: Json) -> str:
    return str(group.get("name") or group.get("grain") or group.get("part") or group["column"]).replace(
        ".", " "
    )


def _last_of(request: Json, place: int) -> Json:
    """The row at one place of a ranking."""
    turned = [
        {"column": one["column"].rpartition(".")[2], "direction": _direction(one["direction"] == "asc")}
        for one in request["order_by"]
    ]
    return {"source_query": request | {"limit": place}, "fields": ["*"], "order_by": turned, "limit": 1}


def _summary(reading: Reading, request: Json) -> Json:
    if reading.summary == "count":
        return {
            "source_query": request,
            "metrics": [{"aggregation": "count", "name": reading.noun or "count"}],
        }
    names = [one.name for one in reading.measures]
    if reading.fields and reading.order and reading.order.by and reading.order.by.about:
        names = [reading.order.by.about.field or ""]
    metrics = [{"metric": name, "aggregation": reading.summary, "name": name} for name in names]
    return {"source_query": request, "metrics": metrics}

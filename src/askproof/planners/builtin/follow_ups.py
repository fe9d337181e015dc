"""Reads "and by month?", "only the west" and "show the rows behind this" as changes to the last request."""

from collections.abc import Iterator

from askproof.planners.builtin.aggregates import Figure
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.figures import figure
from askproof.planners.builtin.filters import Filters, all_of
from askproof.planners.builtin.grouping import time_group
from askproof.planners.builtin.listing import columns_of
from askproof.planners.builtin.mentions import leaves
from askproof.planners.builtin.reading import Phrase, Reading
from askproof.planners.builtin.shape import DEFAULT_TOP, TIME_ROLES, is_measure
from askproof.planners.builtin.terms import Target, Unplaced
from askproof.planners.builtin.windows import compared_groups, with_windows
from askproof.spec.requests import Direction, Filter, Group, Metric, QueryRequest, Sort


def is_follow_up(reading: Reading) -> bool:
    """Whether a question cannot stand alone, or says that it goes on from the last."""
    if "behind" in reading.marks or reading.terms[0].role == "along":
        return True
    if not reading.outputs:
        return reading.subject is None or reading.terms[0].role in ("and", "again", "only", "not")
    if all(
        one.term.role == "rows" and one.word and one.term.start == one.word.start for one in reading.outputs
    ):
        return True
    goes_on = reading.terms[0].role in ("and", "only") or "again" in reading.marks
    if reading.terms[0].role in ("only", "not") or (goes_on and any(test.op for test in reading.tests)):
        return not any(
            one.is_aggregated or any(target.is_figure for target in one.term.targets)
            for one in reading.outputs
        )
    return goes_on and not reading.groups and not reading.ranking


def follow(binder: Binder, previous: QueryRequest) -> QueryRequest:
    reading = binder.reading
    if previous.source_name is None:
        raise Unplaced(reason="the last answer cannot be changed in a few words; ask the whole question")
    base = binder.layout.catalog.source(previous.source_name)
    request = previous.model_copy(
        update={
            "metric": None,
            "aggregation": None,
            "metrics": previous.all_metrics,
            "group_by": previous.groups or None,
        }
    )
    request = _refiltered(binder, request, base)
    if "behind" in reading.marks:
        return _rows_behind(binder, request, base)
    request = _cut(binder, _regrouped(binder, _remeasured(binder, request, base), base))
    if (word := reading.marks.get("window") or reading.marks.get("against")) and len(request.metrics) != 1:
        raise Unplaced(word)
    if word:
        metrics = with_windows(
            binder, [Figure(base, request.metrics[0])], list(request.groups), None, request.filter
        )
        request = request.model_copy(update={"metrics": metrics})
    if not (
        reading.outputs
        or reading.groups
        or reading.tests
        or reading.ranking
        or reading.orderings
        or word
        or "trend" in reading.marks
    ):
        raise Unplaced(reason="it does not say what to change")
    return request.model_copy(update={"via": tuple(dict.fromkeys((*request.via, *binder.via)))})


def _refiltered(binder: Binder, request: QueryRequest, base: str) -> QueryRequest:
    """Adds the new conditions, each in place of any earlier one on the same field."""
    tests = binder.reading.tests
    if any(test.subject and is_measure(binder, test.subject) for test in tests):
        raise Unplaced(reason="a test of a figure needs the whole question")
    found = leaves(binder, tests, base)
    added = Filters(binder, base).build(found)
    kept = request.filter
    if kept and added:
        changed = [leaf.target for leaf in found if leaf.target and not leaf.test.negated]
        names = {name for one in changed for name in (one.column, one.field)}
        update: dict[str, object] = {
            "conditions": tuple(
                one for one in kept.conditions if one.column not in names or one.op == "is_not_null"
            )
        }
        if any(map(binder.layout.is_date, changed)):
            update |= {"time_filter": None, "time_column": None}
        kept = kept.model_copy(update=update)
        if any(name in names for name in _nested_columns(kept)):
            raise Unplaced(reason="it is not clear which of the last question's conditions it replaces")
    compared = [group for group, _ in compared_groups(binder, found) if group not in request.groups]
    if compared and (request.limit or not request.metrics):
        raise Unplaced(reason="a comparison needs the whole question")
    rule = all_of([kept if kept != Filter() else None, added])
    return request.model_copy(update={"filter": rule, "group_by": (*request.groups, *compared) or None})


def _nested_columns(rule: Filter) -> Iterator[str]:
    related = (one.filter for one in (*rule.has, *rule.has_no))
    for inner in filter(None, (*rule.all_of, *rule.any_of, rule.negated, *related)):
        yield from (str(one.column) for one in inner.conditions)
        yield from filter(None, [inner.time_column])
        yield from _nested_columns(inner)


def _remeasured(binder: Binder, request: QueryRequest, base: str) -> QueryRequest:
    reading = binder.reading
    outputs = reading.outputs
    if not outputs or (
        any(test.op and test.near and test.near.term is outputs[0].term for test in reading.tests)
        and binder.bind(outputs[0], base).is_source
    ):
        return request
    for one in outputs:
        one.counted = one.counted or (
            one.term.plural
            and binder.bind(one, base).column == f"{base}.*"
            and one.term.role == "name"
            and bool(request.metrics)
        )
    if not all(
        is_measure(binder, one, base) or binder.layout.is_additive(binder.bind(one, base)) for one in outputs
    ):
        if (
            not request.metrics
            or not request.groups
            or len(outputs) > 1
            or binder.layout.is_quantity(binder.bind(outputs[0], base))
            or binder.bind(outputs[0], base).column == f"{base}.*"
        ):
            raise Unplaced(outputs[0].term, reason="it is not clear what this changes in the last question")
        reading.groups.append(outputs[0])
        return request
    if (
        request.having
        or (request.fields and request.limit)
        or (outputs[0].term.role == "rows" and request.groups and request.limit)
    ):
        raise Unplaced(outputs[0].term, reason="the last answer's rows were picked by another figure")
    metrics = tuple(figure(binder, one, base).metric for one in outputs)
    if _adds(reading):
        return request.model_copy(update={"metrics": request.metrics + metrics})
    order = request.order_by[0].direction if request.order_by and request.limit else request.order
    return request.model_copy(
        update={"metrics": metrics, "fields": (), "distinct": False, "order_by": (), "order": order}
    )


def _adds(reading: Reading) -> bool:
    again = reading.marks.get("again")
    return reading.terms[0].role == "along" or (again is not None and again.meaning == "add")


def _regrouped(binder: Binder, request: QueryRequest, base: str) -> QueryRequest:
    reading = binder.reading
    phrases = [
        *reading.groups,
        *([Phrase(reading.marks["trend"])] if "trend" in reading.marks and not reading.groups else []),
    ]
    if not phrases:
        return request
    if not request.metrics or request.having:
        raise Unplaced(phrases[0].term, reason="the last answer has no figure to break down")
    if any(
        one.term.role == "name" and (one.term.additive or is_measure(binder, one, base)) for one in phrases
    ):
        reading.outputs, reading.groups = reading.groups, []
        return _remeasured(binder, request, base)
    groups = [group for phrase in phrases for group in _groups(binder, phrase, base)]
    kept = [one for one in request.groups if _adds(reading) and one not in groups]
    if request.limit and (kept or any(one.grain or one.part for one in groups)):
        raise Unplaced(phrases[0].term, reason="it is not clear whether the last ranking still holds")
    order = request.order_by[0].direction if request.order_by and request.limit else None
    metrics = tuple(one.model_copy(update={"hidden": False}) for one in request.metrics)
    return request.model_copy(
        update={
            "group_by": (*kept, *groups),
            "metrics": metrics,
            "order_by": (),
            "order": order,
            "limit_per": (),
        }
    )


def _groups(binder: Binder, phrase: Phrase, base: str) -> list[Group]:
    if phrase.term.role in TIME_ROLES:
        return [time_group(binder, phrase.term, phrase.term.meaning or "month", base)[0]]
    target, columns = binder.bind(phrase, base), columns_of(binder, phrase, base)
    key = (
        [Target(target.source, name) for name in binder.layout.key(target.source)] if target.is_source else []
    )
    return [
        Group(column=binder.column(one, base), hidden=one not in columns)
        for one in dict.fromkeys((*columns, *key))
    ]


def _cut(binder: Binder, request: QueryRequest) -> QueryRequest:
    reading = binder.reading
    ranking = reading.ranking
    keys = [one for one in (ranking and ranking.by, *(ordering.by for ordering in reading.orderings)) if one]
    if not ranking and not reading.orderings:
        return request
    if len(keys) > 1 or (ranking and (ranking.word.scale or ranking.word.role in ("best", "common"))):
        raise Unplaced(reason="this ranking needs the whole question")
    direction = ranking.direction if ranking else reading.orderings[0].direction
    limit = (
        (ranking.count or (DEFAULT_TOP if ranking.word.role == "top" else 1)) if ranking else request.limit
    )
    if not ranking and request.limit:
        raise Unplaced(reason="a new order would change which rows the last ranking kept")
    if keys and request.groups and not is_measure(binder, keys[0]):
        return request.model_copy(
            update={
                "order_by": (_by_group(binder, keys[0], request, direction),),
                "order": None,
                "limit": limit,
            }
        )
    if keys and (request.fields or not is_measure(binder, keys[0])):
        sort = Sort(
            column=columns_of(binder, keys[0], request.source_name)[0].column, direction=direction or "asc"
        )
        return request.model_copy(update={"order_by": (sort,), "order": None, "limit": limit})
    if not request.groups:
        raise Unplaced(reason="the last answer has no groups to rank")
    metrics = tuple(dict.fromkeys((*(figure(binder, one).metric for one in keys), *request.metrics)))
    return request.model_copy(
        update={"metrics": metrics, "order_by": (), "order": direction or "desc", "limit": limit}
    )


def _by_group(binder: Binder, key: Phrase, request: QueryRequest, direction: Direction | None) -> Sort:
    shown = [one for one in request.groups if not one.hidden]
    columns = {one.column for one in key.term.targets}
    found = [one for one in shown if one.column in columns or one.grain == key.term.meaning]
    if key.term.text == "name" and len(shown) == 1 and not shown[0].grain:
        found = shown
    if not found:
        raise Unplaced(key.term, reason="the last answer has no such column to sort by")
    return Sort(column=found[0].grain or str(found[0].column), direction=direction or "asc")


def _rows_behind(binder: Binder, request: QueryRequest, base: str) -> QueryRequest:
    """The rows that the last figure was taken over, under its own defining filter too."""
    if request.having or (request.limit and request.groups) or not request.metrics:
        raise Unplaced(reason="the last answer kept only some groups; name one, and ask for its rows")
    catalog = binder.layout.catalog
    scopes = set()
    for metric in request.metrics:
        named = catalog.find_metric(metric.metric) if isinstance(metric.metric, str) else None
        inner: Metric = named.metric if named else metric
        owner = str(inner.metric).rpartition(".")[0]
        source = catalog.source(named.source) if named else owner if owner in catalog.sources else base
        if inner.formula and not inner.filter:
            raise Unplaced(reason="the last figure is made of several, each over rows of its own")
        scopes.add((source, all_of([metric.filter, inner.filter if named else None])))
    if len(scopes) > 1:
        raise Unplaced(reason="the last answer's figures are over different rows")
    source, rule = scopes.pop()
    return QueryRequest(
        source_name=source, fields=("*",), filter=all_of([request.filter, rule]), via=request.via
    )

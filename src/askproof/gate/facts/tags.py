"""Rules about cells that hold lists of tags."""

from collections.abc import Iterator

from askproof.catalog.facts.model import Tags
from askproof.catalog.facts.tags import split
from askproof.catalog.names import fold
from askproof.gate.facts.filters import conditions, map_filter, map_filters
from askproof.gate.facts.query import Breach, Query
from askproof.gate.groups import TagGroup, without_marks
from askproof.spec.requests import Call, Condition, Filter, Metric, QueryRequest, Text


def tag_filters(query: Query) -> Iterator[Breach]:
    """A tag is looked for in the list, and not compared with all of it."""
    rules = (query.request.filter, *(rule for term in query.terms for rule in term.filters))
    tested = (one for one in conditions(rules, negated=True) if one.op in ("eq", "neq", "in", "not_in"))
    for place in dict.fromkeys(filter(None, (query.place(one.column) for one in tested))):
        if fact := query.facts.tags(*place):
            corrected = _with_tag_tests(query, fact)
            if corrected != query.request:
                yield Breach(fact, corrected, "Each row whose list holds the value counts.")


def _with_tag_tests(query: Query, fact: Tags) -> QueryRequest:
    known, mark = set(map(fold, fact.values)), fact.separator

    def is_test(one: Condition) -> bool:
        values = one.values or (one.value,)
        is_ours = one.op in ("eq", "neq", "in", "not_in") and query.place(one.column) == (
            fact.source,
            fact.field,
        )
        return is_ours and all(isinstance(value, str) and fold(value) in known for value in values)

    def test(one: Condition) -> Filter:
        cell = Call(function="trim", of=(without_marks(one.column, fact.marks),))
        for spaced in (f"{mark} ", f" {mark}"):
            cell = Call(function="replace", of=(cell, Text(text=spaced), Text(text=mark)))
        padded = Call(function="concat", of=(Text(text=mark), cell, Text(text=mark)))
        each = [
            Filter(
                conditions=(
                    Condition(column=padded, op="contains", value=f"{mark}{str(value).strip()}{mark}"),
                )
            )
            for value in one.values or (one.value,)
        ]
        found = each[0] if len(each) == 1 else Filter(any_of=tuple(each))
        return Filter(negated=found) if one.op in ("neq", "not_in") else found

    def change(rule: Filter) -> Filter:
        tests = [test(one) for one in rule.conditions if is_test(one)]
        rest = tuple(one for one in rule.conditions if not is_test(one))
        return (
            rule.model_copy(update={"conditions": rest, "all_of": (*rule.all_of, *tests)}) if tests else rule
        )

    return map_filters(query.request, lambda rule: map_filter(rule, change))


def tag_groups(query: Query) -> Iterator[Breach]:
    """A question gets a group for each tag. That is done for one field of a file; other lists stay whole."""
    request = query.request
    if (
        request.distinct
        and len(request.fields) == 1
        and not request.order_by
        and _tags_of(query, request.fields[0])
    ):
        request = request.model_copy(update={"fields": (), "distinct": False, "group_by": request.fields[0]})
        query = Query(query.context, request, query.root)
    facts = [fact for place in sorted(query.grouped) if (fact := query.facts.tags(*place))]
    for fact in facts if request.groups and not request.fields else ():
        if len(facts) > 1 or not _can_split(query, fact):
            remedy = "Each whole list is one group here. To get the figure for one tag, filter by it."
            yield Breach(fact, None, remedy, optional=True)
            continue
        place = fact.source, fact.field
        groups = tuple(
            TagGroup(
                **dict(one),
                separator=fact.separator,
                marks=fact.marks,
                only=_named_tags(query, fact, request.filter),
            )
            if query.place(one.column) == place
            else one
            for one in request.groups
        )
        remedy = "A row counts under each of its values, so the groups overlap."
        yield Breach(fact, request.model_copy(update={"group_by": groups}), remedy, optional=True)


def counted_tags(query: Query) -> Iterator[Breach]:
    """ "How many genres?" counts the tags, and not the different lists of them."""
    request = query.request
    for term in query.terms:
        fact = term.metric.aggregation == "count_distinct" and _tags_of(query, term.metric.metric)
        if not fact:
            continue
        is_alone = request.all_metrics == (term.metric,) and not (
            request.groups or term.filters or request.having
        )
        if not (is_alone and _can_split(query, fact)):
            yield Breach(fact, None, "Each different list counts as one here.", optional=True)
            continue
        each = TagGroup(column=term.metric.metric, name="tag", separator=fact.separator, marks=fact.marks)
        inner = request.model_copy(
            update={"metric": None, "aggregation": None, "metrics": (), "group_by": (each,)}
        )
        count = Metric(
            name=term.metric.name or f"count_distinct_{fact.field}", metric="tag", aggregation="count"
        )
        yield Breach(
            fact,
            QueryRequest(source_query=inner, metrics=(count,)),
            "Their values are counted.",
            optional=True,
        )


def _tags_of(query: Query, name: object) -> Tags | None:
    place = query.place(name)
    return query.facts.tags(*place) if place else None


def _can_split(query: Query, fact: Tags) -> bool:
    return query.request.apply_facts and query.context.catalog.kind(fact.source) == "file"


def _named_tags(query: Query, fact: Tags, rule: Filter | None) -> tuple[str, ...]:
    """Those that the filter picks. Comparing dramas with comedies leaves out their other genres."""
    if rule is None:
        return ()
    nested = (tag for inner in rule.all_of for tag in _named_tags(query, fact, inner))
    tests = (one for one in rule.conditions if one.op in ("eq", "in"))
    ours = (one for one in tests if query.place(one.column) == (fact.source, fact.field))
    values = (str(value) for one in ours for value in one.values or (one.value,))
    return (*nested, *(tag for value in values for tag in split(value, fact.separator)))

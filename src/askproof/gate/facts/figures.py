"""Rules about what adds up: rates, identifiers, and figures in different currencies or units."""

from collections.abc import Iterator

from askproof.catalog.facts.mixed import is_side
from askproof.catalog.facts.model import Mixed
from askproof.gate.facts.filters import conditions, where
from askproof.gate.facts.query import Breach, Query, Term
from askproof.spec.requests import Formula, Group, Metric, QueryRequest, Sort
from askproof.text.labels import spoken


def summed_rates(query: Query) -> Iterator[Breach]:
    for term in query.terms:
        one = term.aggregates[0] if len(term.aggregates) == 1 else None
        # A sum inside a formula may be half of an average.
        if (
            one is None
            or one.function != "sum"
            or one.field is None
            or one.is_declared
            or term.output.formula
        ):
            continue
        fact = query.facts.not_additive(*one.field)
        if fact is None or _has_one_row_a_group(query, term):
            continue
        if fact.role != "rate":
            yield Breach(fact, None, "It may be counted instead.")
            continue
        changed: dict[int, Metric | Formula] = {
            term.index: term.metric.model_copy(update={"aggregation": "avg"})
        }
        corrected = query.rewritten(changed)
        yield Breach(fact, corrected, "It is averaged.")
        if fact.standing != "suggested":
            query = Query(query.context, corrected, query.root)


def _has_one_row_a_group(query: Query, term: Term) -> bool:
    groups = tuple(one.model_copy(update={"hidden": True}) for one in query.request.groups)
    size = Metric(name="rows", metric=term.metric.metric, aggregation="count")
    rows = query.rows(*term.filters, group_by=groups or None, metrics=(size,), order="desc", limit=1)
    return bool(rows and rows[0][0] == 1)


def mixed_units(query: Query) -> Iterator[Breach]:
    """Each currency, unit or side of a ledger gets a figure of its own."""
    for fact, terms in _mixed_figures(query).items():
        if not fact.is_visible:
            yield Breach(fact, None, "")
            continue
        by, column = fact.by_place, query.name(*fact.by_place)
        request, is_side = query.request, _is_side(query, fact)
        if (
            by in query.grouped
            or _is_pinned(query, fact)
            or (request.fields and (is_side or request.limit_per))
        ):
            continue
        rules = (
            where(query.name(fact.source, fact.field), "is_not_null"),
            *(terms[0].filters if len(terms) == 1 else ()),
        )
        blank = Metric(name="blank", aggregation="count", filter=where(column, "is_null"))
        kinds = query.rows(*rules, metrics=(Metric(metric=column, aggregation="count_distinct"), blank))
        # An empty cell is a kind too, where the fact was suggested or declared for that reason.
        has_blanks = bool(kinds and kinds[0][0] == 1 and kinds[0][1]) and fact.standing != "proven"
        if kinds and kinds[0][0] == 1 and not has_blanks:
            continue
        mixes = has_blanks or bool(request.fields) or query.most_per_group(by, *rules) != 1
        compares = request.limit is not None or any(one.output.window in ("share", "rank") for one in terms)
        if (is_side or fact.standing == "suggested") and not mixes:
            continue
        corrected = _apart(request, column, fact.by)
        yield Breach(
            fact,
            corrected,
            f"Each {spoken(fact.kind_word)} is shown apart.",
            optional=not (mixes or compares),
        )
        if fact.standing != "suggested":
            query = Query(query.context, corrected, query.root)


def _mixed_figures(query: Query) -> dict[Mixed, list[Term]]:
    """One fact for each field that tells kinds apart, with the terms that combine them."""
    found: dict[Mixed, list[Term]] = {
        fact: [] for place in query.ranked_by for fact in query.facts.mixed(*place)
    }
    for term in query.terms:
        for one in term.aggregates:
            if one.function in ("count", "count_distinct"):
                continue
            for fact in query.facts.mixed_in(one.fields):
                is_handled = fact.by_place in {*one.filtered_on, *one.fields}
                if not is_handled and (one.function == "sum" or not _is_side(query, fact)):
                    first = next((each for each in found if each.by_place == fact.by_place), fact)
                    found.setdefault(first, []).append(term)
    return found


def _is_side(query: Query, fact: Mixed) -> bool:
    return is_side(query.facts.table(fact.source), fact)


def _is_pinned(query: Query, fact: Mixed) -> bool:
    rule = query.request.filter
    tests = (one for one in conditions([rule]) if one.op == "eq" and one.value is not None)
    return bool(rule and not rule.any_of) and any(query.place(one.column) == fact.by_place for one in tests)


def _apart(request: QueryRequest, column: str, name: str) -> QueryRequest:
    limit_per = (*request.limit_per, name) if request.limit else ()
    if request.fields:
        is_shown = any(one in ("*", column, name) for one in request.fields)
        fields = request.fields if is_shown else (*request.fields, column)
        order = request.order_by or (Sort(column=str(request.fields[0]), direction=request.order or "asc"),)
        return request.model_copy(
            update={"fields": fields, "limit_per": limit_per, "order": None, "order_by": order}
        )
    metrics = tuple(
        one.model_copy(update={"partition_by": (*one.partition_by, name)})
        if one.window in ("share", "rank")
        else one
        for one in request.metrics
    )
    groups = (*request.groups, Group(column=column, name=name))
    return request.model_copy(update={"group_by": groups, "metrics": metrics, "limit_per": limit_per})

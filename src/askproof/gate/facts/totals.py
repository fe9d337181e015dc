"""The rule about totals among the rows: they are left out, unless a filter names one or the whole is asked for."""

from collections.abc import Iterator
from typing import Literal

from askproof.catalog.facts.code_trees import counted_twice, may_be_nested
from askproof.catalog.facts.model import Totals
from askproof.catalog.facts.names import says
from askproof.catalog.names import fold
from askproof.gate.facts.filters import COMPARISONS, both, conditions, where
from askproof.gate.facts.query import Aggregated, Breach, Place, Query, Term
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.spec.requests import Filter, Formula, Group, Metric, QueryRequest

Choice = Literal["as it is", "leave out", "take the whole"]
_PARTLY = "They are left out where their parts are counted."


def total_rows(query: Query) -> Iterator[Breach]:
    request = query.request
    sources = [one.source for term in query.terms for one in term.aggregates if _is_affected(query, one)]
    if request.fields and _compares_rows(query):
        sources = [query.root]
    for source in dict.fromkeys(sources):
        for fact in query.facts.totals(source):
            if breach := _breach(query, fact):
                yield breach
                if fact.standing != "suggested" and breach.corrected:
                    query = Query(query.context, breach.corrected, query.root)


def _is_affected(query: Query, one: Aggregated) -> bool:
    """The first year, or the number of years, is the same with the totals as without them."""
    ignores_repeats = one.function in ("min", "max", "count_distinct")
    return not (ignores_repeats and one.field and query.facts.role(*one.field) in ("date", "year"))


def _compares_rows(query: Query) -> bool:
    """A plain listing shows the rows as they are stored. A ranking or a threshold sets them against each other.

    So does a computation, which lists figures with no label to tell a total from the rest.
    """
    request = query.request
    tested = [query.place(one.column) for one in conditions([request.filter]) if one.op in COMPARISONS]
    if query.ranked_by or any(place and query.is_figure(place) for place in tested):
        return True
    listed = map(query.place, request.fields)
    return request.apply_facts and all(place and query.is_figure(place) for place in listed)


def _breach(query: Query, fact: Totals) -> Breach | None:
    request, column = query.request, query.name(fact.source, fact.field)
    terms = [one for one in query.terms if any(each.source == fact.source for each in one.aggregates)]
    known: dict[object, Choice] = {}
    chosen = [(term.filters, _choose(query, fact, term, known)) for term in terms]
    chosen = chosen or [((), _choose(query, fact, None, known))]
    left_out = {own: _counted_twice(query, fact, own) for own, choice in {*chosen} if choice == "leave out"}
    rules: list[Filter | None] = []
    remedies: set[str] = set()
    for own, choice in chosen:
        if choice == "take the whole":
            rules.append(where(column, value=fact.whole))
            remedies.add(f"The total is the row for '{fact.whole}'.")
        elif choice == "leave out" and left_out[own]:
            rules.append(_others(column, left_out[own]))
            remedies.add("They are left out." if left_out[own] == fact.values else _PARTLY)
        else:
            rules.append(None)
    if not remedies:
        return None
    # A filter on all the rows must not reach a metric that needs the totals.
    is_alike = all(one == rules[0] for one in rules) or (
        all(choice != "take the whole" for _, choice in chosen) and {*left_out.values()} == {fact.values}
    )
    corrected: QueryRequest
    if fact.source == query.root and is_alike and not any(_names(query, fact, one.filters) for one in terms):
        corrected = request.model_copy(update={"filter": both(request.filter, next(filter(None, rules)))})
    else:
        changed: dict[int, Metric | Formula] = {
            one.index: one.metric.model_copy(update={"filter": both(one.metric.filter, rule)})
            for one, rule in zip(terms, rules, strict=False)
            if rule
        }
        corrected = query.rewritten(changed)
    return Breach(fact, corrected, " ".join(sorted(remedies, reverse=True)))


def _counted_twice(query: Query, fact: Totals, rules: tuple[Filter, ...]) -> tuple[str, ...]:
    """The totals to leave out. One level of a tree of codes holds totals, and yet nothing twice."""
    request, filters = query.request, (query.request.filter, *rules)
    if not may_be_nested(fact.values) or not (request.groups or any(filters)):
        return fact.values
    # A threshold may pass a total and none of its parts.
    tested = (query.place(one.column) for one in conditions(filters) if one.op in COMPARISONS)
    if any(place and query.facts.role(*place) in ("amount", "level") for place in tested):
        return fact.values
    groups = (one.model_copy(update={"hidden": False}) for one in request.groups)
    rows = query.rows(
        *rules,
        group_by=(*groups, Group(column=query.name(fact.source, fact.field), name="code of the row")),
        metrics=(Metric(name="rows of the code", metric=f"{fact.source}.*", aggregation="count"),),
        limit=MAX_STORED_VALUES,
    )
    return counted_twice(query.facts.table(fact.source), fact, [row[:-1] for row in rows or () if row[-1]])


def _others(column: str, totals: tuple[str, ...]) -> Filter:
    """The rows that are no totals."""
    labels = tuple(filter(None, totals))
    if labels == totals:
        return where(column, "not_in", values=labels, keep_blanks=True)
    return where(column, "not_in", values=labels) if labels else where(column, "is_not_blank")


def _names(query: Query, fact: Totals, rules: tuple[Filter | None, ...]) -> bool:
    """Whether the filters ask for one of the totals by name."""
    totals = set(map(fold, fact.values))
    return any(
        one.op in ("eq", "in")
        and query.place(one.column) == (fact.source, fact.field)
        and any(fold(str(value)) in totals for value in one.values or (one.value,))
        for one in conditions(rules)
    )


def _is_settled(query: Query, fact: Totals, rules: tuple[Filter | None, ...]) -> bool:
    """Whether the filters name the values that they want, or leave all the totals out."""
    for one in conditions(rules):
        given = {fold(str(value)) for value in one.values or (one.value,) if value is not None}
        if given and query.place(one.column) == (fact.source, fact.field):
            if one.op in ("neq", "not_in") and given >= set(map(fold, fact.values)):
                return True
            if one.op in ("eq", "in") and not any(rule and rule.any_of for rule in rules):
                return True
    return _names(query, fact, rules)


def _choose(query: Query, fact: Totals, term: Term | None, known: dict[object, Choice]) -> Choice:
    own = term.filters if term else ()
    if _is_settled(query, fact, (query.request.filter, *own)):
        return "as it is"
    if term and all(
        one.is_declared and (fact.source, fact.field) in one.filtered_on for one in term.aggregates
    ):
        return "as it is"
    figure = _whole_figure(query, fact, term) if term else None
    if (own, figure) not in known:
        known[own, figure] = _by_the_rows(query, fact, own, figure)
    return known[own, figure]


def _by_the_rows(query: Query, fact: Totals, rules: tuple[Filter, ...], figure: Place | None) -> Choice:
    """A filter may pick only totals, as a country's code does, or none of them."""
    column, rows = query.name(fact.source, fact.field), f"{fact.source}.*"
    counts = [
        Metric(name="rows", metric=rows, aggregation="count"),
        Metric(name="others", metric=rows, aggregation="count", filter=_others(column, fact.values)),
    ]
    if figure and fact.whole:
        whole = where(column, value=fact.whole)
        counts.append(Metric(name="whole", metric=query.name(*figure), aggregation="count", filter=whole))
    found = query.rows(*rules, metrics=tuple(counts))
    if not found or not found[0][0]:
        return "leave out"
    if found[0][1] in (0, found[0][0]):
        return "as it is"
    return "take the whole" if figure and found[0][2] else "leave out"


def _whole_figure(query: Query, fact: Totals, term: Term) -> Place | None:
    """The figure of a sum that is cut by nothing but time and the like, which the row for the whole gives."""
    if not fact.whole or len(term.aggregates) != 1 or term.output.window == "share":
        return None
    one, request = term.aggregates[0], query.request
    cuts = {
        *(place for group in request.groups for place in query.places(group.column)),
        *query.places(request.filter),
        *one.filtered_on,
    }
    kept = {(each.source, each.field) for each in query.facts.totals(fact.source) if each != fact}
    kept |= {each.by_place for each in (query.facts.mixed(*one.field) if one.field else ())}
    is_whole = all(
        place in kept or query.facts.role(*place) in ("date", "year") or says(place[1], "period")
        for place in cuts
    )
    has_related = request.filter is not None and bool(
        request.filter.has or request.filter.has_no or request.filter.segments
    )
    return one.field if one.function == "sum" and is_whole and not has_related else None

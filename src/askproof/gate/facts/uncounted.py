"""The rule about rows that do not count: cancelled ones in revenue, void ones in any money, test ones anywhere."""

from collections.abc import Iterator, Sequence

from askproof.catalog.facts.model import Uncounted, UncountedKind
from askproof.catalog.facts.names import name_words, says
from askproof.catalog.facts.uncounted import is_about, is_money, is_revenue, is_settled_as_revenue
from askproof.gate.facts.filters import both, where
from askproof.gate.facts.query import Aggregated, Breach, Place, Query, Term
from askproof.spec.requests import Filter, Formula, Metric, QueryRequest

_KINDS: tuple[UncountedKind, ...] = ("test_rows", "cancelled", "void")
_OF_REVENUE = ("revenue", "profit", "average order value")


def uncounted_rows(query: Query) -> Iterator[Breach]:
    for source in dict.fromkeys(one.source for term in query.terms for one in term.aggregates):
        for kind in _KINDS if _sums_money(query) else _KINDS[:1]:
            for fact in query.facts.uncounted(source, kind):
                if breach := _breach(query, fact, source):
                    yield breach
                    if fact.standing != "suggested" and breach.corrected:
                        query = Query(query.context, breach.corrected, query.root)


def _sums_money(query: Query) -> bool:
    """By names alone, so that no other request reads the statuses."""
    summed = (one for term in query.terms for one in term.aggregates if one.function == "sum")
    return any(says(field, "money", "takings") for one in summed for _, field in one.fields)


def _breach(query: Query, fact: Uncounted, source: str) -> Breach | None:
    terms = [
        term
        for term in query.terms
        if any(one.source == source and _is_affected(query, fact, term, one) for one in term.aggregates)
    ]
    if not terms or any(is_about(fact, *place) for place in _named(query)):
        return None
    theirs, others = _rows(query, fact, "in"), _rows(query, fact, "not_in")
    if not any(_holds_any(query, fact, term, source, theirs) for term in terms):
        return None
    if not any(_holds_any(query, fact, term, source, others) for term in terms):
        return Breach(fact, None, "This figure is of such rows alone.", optional=True)
    terms = _with_peers(query, terms, {source, fact.source})
    is_whole = len(terms) == len(query.terms) and source == query.root
    if is_whole and all(one.source == source for term in terms for one in term.aggregates):
        corrected = query.request.model_copy(update={"filter": both(query.request.filter, others)})
    else:
        corrected = query.filtered(terms, others)
    return Breach(fact, corrected, "They are left out.")


def _is_affected(query: Query, fact: Uncounted, term: Term, one: Aggregated) -> bool:
    # A receipt declares the implied metrics that it used, so a declared fact must hold for a declared metric.
    if one.is_declared and fact.standing == "suggested":
        return False
    if fact.kind == "test_rows" or one.function != "sum":
        return fact.kind == "test_rows"
    table = query.facts.table(one.source)
    has_money = any(is_money(table.other(source), field) for source, field in one.fields)
    if named := query.named(term.metric.metric):
        is_takings = " ".join(name_words(named.name)) in _OF_REVENUE
    else:
        is_takings = any(is_revenue(field) for _, field in one.fields)
        is_takings |= has_money and is_revenue(term.output.name or "")
    if is_takings:
        return not is_settled_as_revenue(table, fact)
    return fact.kind == "void" and has_money


def _named(query: Query) -> Iterator[Place]:
    """The fields by which the request picks or groups rows, also by way of a derived field."""
    request = query.request
    places = [
        *query.places(request.filter),
        *(place for group in request.groups for place in query.places(group.column)),
        *(place for term in query.terms for rule in term.filters for place in query.places(rule)),
        *(
            place
            for term in query.terms
            for one in term.aggregates
            for place in (*one.fields, *one.filtered_on)
        ),
    ]
    for place in places:
        yield place
        if derivation := query.context.catalog.defined.derivation(*place):
            yield from query.places(derivation.expression, place[0])


def _rows(query: Query, fact: Uncounted, op: str) -> Filter:
    column = query.name(fact.source, fact.field)
    # A shop's export gives the status on an order's first line alone.
    if (first := query.facts.first_only(fact.source, fact.field)) and first.is_visible:
        theirs = where(f"{fact.source}.{fact.field}", "in", values=fact.values)
        orders = QueryRequest(source_name=fact.source, group_by=first.key, filter=theirs)
        return where(query.name(fact.source, first.key), op, query=orders)
    return where(column, op, values=fact.values, keep_blanks=op == "not_in")


def _holds_any(query: Query, fact: Uncounted, term: Term, source: str, rule: Filter) -> bool:
    """Whether these rows add anything to a term. They are taken to, where the data cannot be asked."""
    figure = Metric(metric=f"{source}.*", aggregation="count")
    if fact.kind != "test_rows":
        figure = Metric(metric=term.metric.metric, aggregation=term.metric.aggregation)
    figure = figure.model_copy(update={"name": "held", "filter": both(*term.filters, rule)})
    found = query.rows(metrics=(figure,))
    if found and found[0][0] == 0 and fact.kind != "test_rows" and query.request.groups:
        # Amounts of both signs may cancel out in the whole, and not in its groups.
        groups = tuple(one.model_copy(update={"hidden": True}) for one in query.request.groups)
        found = query.rows(metrics=(figure,), group_by=groups, having=where("held", "neq", value=0), limit=1)
    # An earlier period that the figure is compared with may hold some.
    looks_back = term.output.window is not None and query.request.filter is not None
    if looks_back and found is not None and not (found and found[0][0]):
        whole = Query(query.context, query.request.model_copy(update={"filter": None}), query.root)
        found = whole.rows(metrics=(figure,))
    return found is None or bool(found and found[0][0])


def _with_peers(query: Query, terms: Sequence[Term], sources: set[str]) -> list[Term]:
    """Revenue over a count of orders must leave the same rows out of both."""
    outputs = [one.output for one in terms]
    for output in query.request.all_metrics:
        used = [one for one in query.request.all_metrics if one.name and one.name in _names_in(output)]
        if any(one in outputs for one in (output, *used)):
            outputs += [output, *used]
    return [
        term
        for term in query.terms
        if term in terms or (term.output in outputs and all(one.source in sources for one in term.aggregates))
    ]


def _names_in(part: object) -> list[str]:
    if isinstance(part, Formula):
        return [*_names_in(part.left), *_names_in(part.right)]
    return _names_in(part.formula) if isinstance(part, Metric) else [part] if isinstance(part, str) else []

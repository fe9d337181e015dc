"""The rule about codes for no value, such as -999 or 9999-12-31: their rows are left out, unless a filter names one."""

from collections.abc import Iterator
from datetime import date

from askproof.catalog.facts.model import Missing
from askproof.catalog.facts.names import says
from askproof.gate.facts.filters import COMPARISONS, both, conditions, map_conditions, map_filters
from askproof.gate.facts.query import Breach, Place, Query, Term
from askproof.spec.requests import (
    Arithmetic,
    Call,
    Case,
    Condition,
    Filter,
    Group,
    Metric,
    Operand,
    QueryRequest,
    When,
)

_LEFT_OUT = "Those rows are left out."
_LENGTHS = ("date_diff", "calendar_diff")


def missing_codes(query: Query) -> Iterator[Breach]:
    request = query.request
    tests = [one for one in conditions([request.filter]) if one.op in COMPARISONS]
    shown = (one.column for one in (*request.groups, *request.fields) if isinstance(one, Group))
    of_terms = conditions(rule for term in query.terms for rule in term.filters)
    tested = (one.column for one in (*tests, *of_terms))
    lengths = {place for part in (*shown, *tested) for place in _measured(query, part)}
    lengths |= _cut_into_periods(query)
    compared = {*filter(None, (query.place(one.column) for one in tests))}
    ranked = _ranked(query)
    read = [place for term in query.terms for place in _read(query, term)]
    for place in dict.fromkeys((*read, *sorted({*lengths, *compared, *ranked}))):
        fact = query.facts.missing(*place)
        own = [one for one in conditions([request.filter]) if query.place(one.column) == place]
        if fact is None or any(one.op == "eq" and one.value in fact.values for one in own):
            continue
        # A range that ends on the day itself has said on which side its rows fall.
        if {*fact.days} & {str(end)[:10] for one in own for end in one.values or (one.value,)}:
            compared.discard(place)
        # A row that holds until 9999 does end after any real date.
        is_bound = bool(fact.days) and says(fact.field, "ending", "bound")
        is_on_top = place in ranked and (not fact.days or fact.lies_at(top=ranked[place]))
        rule = _test(query, fact, query.name(*place), "not_in")
        if place in lengths or is_on_top or (place in compared and not is_bound):
            if not _has_codes(query, fact):
                continue
            corrected = query.request.model_copy(update={"filter": both(query.request.filter, rule)})
        elif terms := [
            one for one in query.terms if place in _read(query, one) and _changes(query, fact, one)
        ]:
            corrected = query.filtered(terms, rule)
        else:
            if place in compared and fact.standing != "suggested" and _has_codes(query, fact):
                yield Breach(fact, None, "Those rows pass the filter on it.", optional=True)
            continue
        yield Breach(fact, corrected, _LEFT_OUT)
        if fact.standing != "suggested":
            query = Query(query.context, corrected, query.root)


def empty_days(query: Query) -> Iterator[Breach]:
    """Whoever leaves on 9999-12-31 has no leaving date. A filter that also compares the date has allowed for that."""
    rules = (query.request.filter, *(rule for term in query.terms for rule in term.filters))
    tests = list(conditions(rules, negated=True))
    compared = {query.place(one.column) for one in tests if one.op in COMPARISONS}
    for place in dict.fromkeys(query.place(one.column) for one in tests if one.op.startswith("is_")):
        is_date = place is not None and place not in compared and query.facts.role(*place) == "date"
        if place and is_date and (fact := query.facts.missing(*place)):
            if fact.standing != "suggested" and not query.request.apply_facts:
                yield Breach(fact, None, "The filter does not take it for empty.", optional=True)
                continue
            corrected = _with_empty_days(query, fact)
            yield Breach(fact, corrected, "It counts as empty.", optional=True)
            if fact.standing != "suggested":
                query = Query(query.context, corrected, query.root)


def _with_empty_days(query: Query, fact: Missing) -> QueryRequest:
    def of(one: Condition) -> Condition:
        if not one.op.startswith("is_") or query.place(one.column) != (fact.source, fact.field):
            return one
        real = When(when=_test(query, fact, str(one.column), "not_in"), then=one.column)
        return one.model_copy(update={"column": Case(case=(real,))})

    return map_filters(query.request, lambda rule: map_conditions(rule, of))


def _cut_into_periods(query: Query) -> set[Place]:
    """The dates whose months or weekdays are groups."""
    named = [one.column for one in query.request.groups if one.grain or one.part]
    dates = query.context.catalog.date_fields(query.root, axes=False) if None in named else []
    return {
        *filter(None, map(query.place, named)),
        *((one.source, one.name) for one in dates if len(dates) == 1),
    }


def _ranked(query: Query) -> dict[Place, bool]:
    """What a listing is sorted and cut by, and whether it takes the top."""
    request = query.request
    if not request.fields or request.limit is None or not (request.order_by or request.order):
        return {}
    first = request.order_by[0] if request.order_by else None
    place = query.place(first.column if first else request.fields[0])
    return {place: (first.direction if first else request.order) == "desc"} if place else {}


def _measured(query: Query, part: Operand | None, *, within: bool = False) -> Iterator[Place]:
    """The dates that an expression takes a length of time from, also by way of a derived field."""
    inner: tuple[Operand | None, ...] = ()
    match part:
        case str() if place := query.place(part):
            if derivation := query.context.catalog.defined.derivation(*place):
                home = Query(query.context, query.request, place[0])
                yield from _measured(home, derivation.expression, within=within)
            elif within and query.facts.role(*place) == "date":
                yield place
        case Arithmetic():
            inner, within = (part.left, part.right), part.op == "subtract"
        case Call():
            inner, within = (
                part.of,
                part.function in _LENGTHS or (within and part.function in ("date", "coalesce")),
            )
        case Case():
            # A case that tests a date has said what becomes of its codes.
            tested = query.places(Filter(all_of=tuple(one.when for one in part.case)))
            sides = (*(one.then for one in part.case), part.otherwise)
            yield from (
                one for side in sides for one in _measured(query, side, within=within) if one not in tested
            )
    for one in inner:
        yield from _measured(query, one, within=within)


def _read(query: Query, term: Term) -> list[Place]:
    """The fields whose values a term takes. A date that is only tested is not among them."""
    named = query.named(term.metric.metric)
    operand = (named.metric if named else term.metric).metric
    lengths = () if isinstance(operand, tuple) else _measured(query, operand)
    plain = (
        place
        for one in term.aggregates
        for place in one.fields
        if place == one.field or query.facts.role(*place) != "date"
    )
    return [*plain, *lengths]


def _test(query: Query, fact: Missing, column: str, op: str) -> Filter:
    subject: str | Call = column
    values = fact.values
    if fact.days:
        subject = Call(function="text", of=(Call(function="date", of=(column,)),))
        if query.facts.table(fact.source).type(fact.field) == "timestamptz":
            # In another time zone, it falls on a day beside it.
            near = (date.fromisoformat(one).toordinal() + step for one in fact.days for step in (-1, 0, 1))
            values = tuple(str(date.fromordinal(one)) for one in near if 0 < one <= date.max.toordinal())
    keep_blanks = op == "not_in" and bool(fact.days)
    test = {"column": subject, "op": op, "values": values, "keep_blanks": keep_blanks}
    return Filter(conditions=(Condition.model_validate(test),))


def _has_codes(query: Query, fact: Missing, *rules: Filter) -> bool:
    column = query.name(fact.source, fact.field)
    if _test(query, fact, column, "not_in").conditions[0] in conditions([query.request.filter, *rules]):
        return False
    found = query.rows(_test(query, fact, column, "in"), *rules, metrics=(Metric(aggregation="count"),))
    return not found or bool(found[0][0])


def _changes(query: Query, fact: Missing, term: Term) -> bool:
    """A day at the far end changes a minimum or a maximum only where a group has nothing else."""
    if not fact.days:
        # Receipts pin this: a number is left out of every term that reads it.
        rule = _test(query, fact, query.name(fact.source, fact.field), "not_in")
        return rule.conditions[0] not in conditions(term.filters) and _has_codes(query, fact)
    if not _has_codes(query, fact, *term.filters):
        return False
    function, place = term.aggregates[0].function, term.aggregates[0].field
    is_extreme = (
        len(term.aggregates) == 1 and place == (fact.source, fact.field) and function in ("min", "max")
    )
    if not is_extreme or fact.lies_at(top=function == "max"):
        return True
    column = query.name(fact.source, fact.field)
    real = Metric(
        name="real", metric=column, aggregation="count", filter=_test(query, fact, column, "not_in")
    )
    groups = tuple(one.model_copy(update={"hidden": True}) for one in query.request.groups)
    given = Filter(conditions=(Condition(column=column, op="is_not_null"),))
    fewest = query.rows(given, *term.filters, group_by=groups or None, metrics=(real,), order="asc", limit=1)
    return not fewest or not fewest[0][0]

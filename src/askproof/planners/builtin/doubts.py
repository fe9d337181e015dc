"""Looks over a finished reading, and declines or asks back where it shows signs of a misreading."""

from itertools import pairwise

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.ledgers import ledger_amount, signed_amount
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.shape import Shape
from askproof.planners.builtin.terms import Choice, Target, Unplaced, neighbour, which_figure
from askproof.spec.requests import Filter, Metric, QueryRequest, Sort
from askproof.text.vocabulary import word_set


def check_reading(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    for check in (
        _check_words,
        _check_whole_rows,
        _check_stray_values,
        _check_pinned,
        _check_one_figure,
        _check_levels,
        _check_signs,
    ):
        check(binder, shape, request)


def _pinned(request: QueryRequest) -> set[str]:
    """The columns that the filter holds to one value."""
    conditions = request.filter.conditions if request.filter else ()
    return {str(one.column) for one in conditions if one.op == "eq"}


def _check_words(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    reading = binder.reading
    terms = reading.terms
    if (
        (both := reading.marks.get("both"))
        and both.text == "both"
        and request.fields
        and not request.filter
        and any(term.role == "verb" for term in terms)
    ):
        raise Unplaced(both)
    compares = reading.ranking or any(test.other for test in reading.tests)
    for at, (before, term) in enumerate(pairwise(terms), 1):
        after = neighbour(terms, at + 1)
        if (
            compares
            and before.role in ("in", "of")
            and term.role == "along"
            and after.role == "name"
            and not any(one.op in ("contains", "starts_with") for one in reading.tests)
        ):
            raise Unplaced(term, after, reason="it compares each row with a group of its own")
        if term.role != "count" or not term.text.startswith("number") or request.fields:
            continue
        # "The staff number of the shops" and "the numbers of all trains" count nothing.
        is_suffix = (
            before.role == "name"
            and not before.plural
            and not before.names_source
            and before.end + 1 == term.start
        )
        if (is_suffix and term.text == "number") or (term.text.startswith("numbers") and not reading.groups):
            raise Unplaced(term, reason="it is not clear whether this is a count")


def _check_whole_rows(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    """ "The name of the makers" asks for a field, though a source may be called `car_names`."""
    named = [one.term for one in shape.shown if stems(one.term.text) == ("name",)]
    if named and request.fields == ("*",) and len(binder.sources) > 1:
        raise Unplaced(*named, reason="it is not clear which field this is")


def _check_stray_values(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    """In "born in California state", the last word is not the department called State."""
    for term in binder.reading.terms:
        is_stray = binder.named and all(one.source not in binder.named for one in term.targets)
        if term.role == "value" and is_stray and term.text.islower() and term.text.isalpha():
            names = binder.layout.lexicon.match(stems(term.text))
            homes = {one.source for one in term.targets}
            if any(one.source in binder.named for one in names) and homes.isdisjoint(
                one.source for one in names
            ):
                raise Unplaced(term, reason="it may be a value or a name; put a value in quotes")


def _check_pinned(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    """A count of the values of a field that the question fixes could only be 1."""
    for metric in request.metrics:
        if metric.aggregation == "count_distinct" and metric.metric in _pinned(request):
            raise Unplaced(reason=f"it would count the one {metric.metric} that it names")


def _check_one_figure(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    """ "The salary in Sales" asks for one number, and many rows have one."""
    if not request.fields or len(shape.shown) != 1 or shape.groups or request.order_by or request.limit:
        return
    layout, phrase = binder.layout, shape.shown[0]
    target, term = binder.bind(phrase), phrase.term
    if (
        phrase.owner
        or binder.reading.subject
        or term.plural
        or request.distinct
        or not layout.is_quantity(target)
    ):
        return
    names = {
        one.column
        for one in layout.fields(target.source)
        if layout.is_key(one) or one.field in layout.label(target.source)
    }
    pinned = _pinned(request)
    if (
        len(layout.lexicon.tables) == 1
        and names.isdisjoint(pinned)
        and not (
            pinned
            and layout.catalog.is_unique(
                target.source, tuple(one.removeprefix(f"{target.source}.") for one in sorted(pinned))
            )
        )
    ):
        raise which_figure(term)


def _check_levels(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    """A balance or a stock that is written down again each day does not add up over the days."""
    layout, inner = binder.layout, request.source_query or request
    averaged = {
        one.metric for one in inner.metrics if one.aggregation != "sum" and isinstance(one.metric, str)
    }
    for level in [one for one in binder.bound.values() if one.field and layout.has_word(one, "levels")]:
        dates = [one for one in layout.dates(level.source) if one.source == level.source]
        if len(dates) != 1 or not word_set("readings").issuperset(layout.words(dates[0])):
            continue
        is_of_rows = request.limit and (request.fields or not inner.metrics)
        if (
            level.column in averaged
            or is_of_rows
            or {"*", dates[0].column} & set(map(str, request.fields or ()))
        ):
            continue
        if not _has_one_date_each(binder, inner, dates[0]):
            end, last = binder.reading.end, str(layout.highest(dates[0]))[:10]
            question = (
                f"{level.column} is written anew for each {dates[0].field}. Of which day do you mean it?"
            )
            raise Choice(question, end, end, [f" on {last}"])


def _has_one_date_each(binder: Binder, request: QueryRequest, date: Target) -> bool:
    """Whether each figure of the result is of a single date."""
    grains = [one.grain for one in request.groups if one.column == date.column and not one.part]
    if None in grains:
        return True
    rule = request.filter
    if request.fields and rule:
        # A test of the level itself may hold on one day by chance.
        rule = (
            Filter(time_filter=rule.time_filter, time_column=rule.time_column) if rule.time_filter else None
        )
    groups = tuple(one.model_copy(update={"hidden": False}) for one in request.groups)
    dates = QueryRequest(
        source_name=request.source_name,
        metrics=(Metric(name="dates", metric=date.column, aggregation="count_distinct"),),
        group_by=groups or None,
        filter=rule,
        order_by=(Sort(column="dates", direction="desc"),) if groups else (),
        limit=1,
    )
    return all(row[-1] <= 1 for row in binder.layout.probe.query(dates).rows)


def _check_signs(binder: Binder, shape: Shape, request: QueryRequest) -> None:
    """On a statement, the "biggest" amount may be the one furthest below zero."""
    layout, reading = binder.layout, binder.reading
    if len(layout.lexicon.tables) != 1 or any(one.rule for one in binder.bound.values()):
        return
    sized = [
        test.term
        for test in reading.tests
        if test.subject is None
        and test.term.role in ("compare", "between")
        and any(one.number for one in test.operands)
    ]
    sized += [term for term in reading.terms if term.scale in ("size", "price")]
    if sized and (amount := ledger_amount(layout, binder.focus)):
        raise Unplaced(
            *sized, reason=f"{amount.column} has signs; say 'spending', 'income' or '{amount.field}'"
        )
    flows = [
        term for term in reading.terms if term.is_ours and " ".join(stems(term.text)) in word_set("outflows")
    ]
    if (
        flows
        and not any(test.op == "eq" and test.term.role == "value" for test in reading.tests)
        and (amount := signed_amount(layout, binder.focus))
    ):
        raise Unplaced(*flows, reason=f"{amount.column} holds amounts above and below 0")

"""Rules about time: a snapshot or a running total is taken at its last date, and what has ended does not count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from askproof.catalog.facts.balances import step
from askproof.catalog.facts.model import Level
from askproof.catalog.facts.names import says
from askproof.catalog.facts.series import label_order, series
from askproof.gate.facts.filters import both, has_period, where
from askproof.gate.facts.query import Aggregated, Breach, Query, Term
from askproof.gate.facts.regroup import regroup
from askproof.spec.requests import Arithmetic, Condition, Filter, Formula, Group, Metric, QueryRequest
from askproof.spec.values import Row, Value, to_json
from askproof.text.labels import spoken
from askproof.text.time_labels import read_label

_MAX_CLOSING_ROWS = 20_000
_MAX_EARLIER_ROWS = 200


def summed_levels(query: Query) -> Iterator[Breach]:
    found = {term.index: facts for term in query.terms if (facts := _levels_of(query, term))}
    for fact in dict.fromkeys(each[0] for each in found.values()):
        terms = [one for one in query.terms if one.index in found and found[one.index][0] == fact]
        if not fact.is_visible:
            yield Breach(fact, None, "")
        elif breach := _breach(query, fact, terms):
            yield breach
            if fact.standing != "suggested" and breach.corrected:
                if breach.corrected.source_query:
                    return
                query = Query(query.context, breach.corrected, query.root)


def averaged_levels(query: Query) -> Iterator[Breach]:
    """The average headcount of a team's month is not that of the company."""
    for one in (one for term in query.terms for one in term.aggregates):
        is_stock = one.function == "avg" and one.field is not None and says(one.field[1], "stock")
        fact = query.facts.level(*one.field) if is_stock and one.field else None
        found = (
            series(query.facts.table(fact.source), wide=True)
            if fact and fact.standing != "suggested"
            else None
        )
        if fact and found and any(query.most_per_group((fact.source, thing)) != 1 for thing in found.things):
            remedy = f"This is the average of single rows, and not of the total at each {spoken(fact.time)}."
            yield Breach(fact, None, remedy, optional=True)


def _level_of(query: Query, one: Aggregated) -> Level | None:
    if one.function != "sum" or one.is_dated:
        return None
    fact = next(filter(None, (query.facts.level(*place) for place in one.fields)), None)
    return None if fact and one.is_declared and fact.standing == "suggested" else fact


def _levels_of(query: Query, term: Term) -> list[Level]:
    """Cancellations over subscribers, both added up over the months, is an average rate, and is right."""
    peers = [one for each in query.terms if each.output is term.output for one in each.aggregates]
    facts = [_level_of(query, one) for one in peers]
    if not all(facts):
        is_ratio = len(term.aggregates) > 1 or (term.output.formula and term.output.formula.op == "divide")
        if is_ratio:
            return []
    return list(filter(None, (_level_of(query, one) for one in term.aggregates)))


def _breach(query: Query, fact: Level, terms: Sequence[Term]) -> Breach | None:
    request, time = query.request, (fact.source, fact.time)
    column, figure = query.name(*time), query.name(fact.source, fact.field)
    rules = (request.filter, *(rule for term in terms for rule in term.filters))
    if fact.kind == "yearly" and (has_period(rules) or _reads_time(query, rules) or _is_by_time(query)):
        return None
    present = where(figure, "is_not_null")
    own = [query.most_per_group(time, present, *filters) for filters in {term.filters for term in terms}]
    earlier = _earlier_that_day(query, fact) if fact.kind == "running" else Filter()
    if earlier == Filter() and ((time in query.grouped and query.moment(*time) == column) or set(own) == {1}):
        return None
    corrected: QueryRequest | None = None
    remedy = f"The latest {spoken(fact.time)} is taken" + (" for each period." if _is_by_time(query) else ".")
    rule = earlier if earlier != Filter() else None
    if earlier is None:
        remedy = f"Several rows share the last {spoken(fact.time)}, so list those to see the latest value."
    elif (label := _last_label(query, fact, present)) is not None:
        corrected = query.filtered(terms, where(column, value=label))
        corrected, remedy = (
            (None, f"Ask for it by {spoken(fact.time)}.")
            if _is_by_time(query)
            else (corrected, f"It is taken at {label}.")
        )
    elif fact.per and len(terms) == len(query.terms) and not any(one.filters for one in terms):
        keys = [(fact.source, one) for one in fact.per]
        corrected = regroup(query, keys, [one.index for one in terms], latest=time, rule=both(present, rule))
        remedy = f"The latest value of each {' and '.join(fact.per)} is taken."
    elif fact.per and (
        query.most_per_group((fact.source, fact.per[0])) != 1
        and fact.kind == "running"
        and _is_uneven(query, fact)
    ):
        remedy = f"Ask for it alone, to get the latest value of each {' and '.join(fact.per)}."
    else:
        is_opening = says(fact.field, "opening")
        changed: dict[int, Metric | Formula] = {
            one.index: one.metric.model_copy(
                update={
                    "at": "first" if is_opening else "last",
                    "at_column": column,
                    "filter": both(one.metric.filter, rule),
                }
            )
            for one in terms
        }
        corrected = query.rewritten(changed)
        if is_opening:
            remedy = remedy.replace("latest", "first", 1)
        elif (
            not _is_by_time(query)
            and (last := query.rows(present, metric=query.moment(*time), aggregation="max"))
            and last[0][0]
        ):
            is_one_date = len(set(own)) == 1 and not any(one.filters or one.output.window for one in terms)
            remedy = (
                f"It is taken at the latest {spoken(fact.time)}, {to_json(last[0][0])}."
                if is_one_date
                else remedy
            )
    return Breach(fact, corrected, remedy)


def _last_label(query: Query, fact: Level, present: Filter) -> Value:
    """The last of the labels that the query covers, where they are no dates: months with no year, or terms."""
    facts = query.facts
    own, is_text = (
        facts.time_field(fact.source, fact.time),
        facts.table(fact.source).type(fact.time) == "text",
    )
    if not (own or is_text) or facts.time_axis(fact.source, fact.time):
        return None
    rows = query.rows(present, group_by=query.name(fact.source, fact.time)) or ()
    places: dict[Value, Any] = {
        row[0]: place
        for row in rows
        if (place := read_label(own.role, str(row[0])) if own else label_order(row[0]))
    }
    return max(places, key=places.__getitem__, default=None)


def _is_time(query: Query, place: tuple[str, str]) -> bool:
    return query.facts.role(*place) in ("date", "year") or says(place[1], "period", "year")


def _reads_time(query: Query, rules: Sequence[Filter | None]) -> bool:
    return any(_is_time(query, place) for rule in rules for place in query.places(rule))


def _is_by_time(query: Query) -> bool:
    return any(
        one.grain or one.part or any(_is_time(query, place) for place in query.places(one.column))
        for one in query.request.groups
    )


def _last_dates(query: Query, fact: Level) -> Sequence[Row] | None:
    """For each group and thing, the last date with a value."""
    groups = (*query.request.groups, *(Group(column=query.name(fact.source, one)) for one in fact.per))
    hidden = tuple(
        one.model_copy(update={"hidden": True, "name": f"group {at}"}) for at, one in enumerate(groups)
    )
    present = where(query.name(fact.source, fact.field), "is_not_null")
    return query.rows(
        present, group_by=hidden or None, metric=query.moment(fact.source, fact.time), aggregation="max"
    )


def _is_uneven(query: Query, fact: Level) -> bool:
    periods = 1 if not _is_by_time(query) else None
    dates = _last_dates(query, fact)
    return dates is None or periods is None or len(set(dates)) > periods


def _earlier_that_day(query: Query, fact: Level) -> Filter | None:
    """Leaves out the movements of a last date that another follows. None if they cannot be told apart.

    A statement has no time of day, but each balance except the closing one is the start of another row.
    """
    table = query.facts.table(fact.source)
    is_once_a_day = table.sample.complete and table.sample.distinct(fact.time, *fact.per) == table.sample.size
    if is_once_a_day or query.facts.time_field(fact.source, fact.time):
        return Filter()
    movement = step(table, fact.field)
    if movement is None:
        # Without `per`, rows of one date are different things, which do add up.
        most = query.most_per_group(
            (fact.source, fact.field), also=[query.name(fact.source, one) for one in (fact.time, *fact.per)]
        )
        is_regular = (found := series(table, wide=True)) is not None and found.time == fact.time
        return Filter() if is_regular or most == 1 else None
    time, figure = query.name(fact.source, fact.time), query.name(fact.source, fact.field)
    dates = tuple({to_json(row[0]) for row in _last_dates(query, fact) or () if row[0] is not None})
    if not dates:
        return Filter()
    before = Group(column=Arithmetic(op="subtract", left=figure, right=movement), name="before")
    things = [query.name(fact.source, one) for one in fact.per]
    listed = (figure, before, time, *things)
    rows = query.rows(where(time, "in", values=dates), fields=listed, limit=_MAX_CLOSING_ROWS) or ()
    days: dict[Row, list[Row]] = defaultdict(list)
    for row in (one for one in rows if one[0] is not None and one[1] is not None):
        days[row[2:]].append(row)
    earlier = []
    for key, day in days.items():
        starts = {round(float(row[1]), 2) for row in day}
        closing = [row[0] for row in day if round(float(row[0]), 2) not in starts]
        if len(day) > 1 and len(closing) != 1:
            return None
        if len(day) > 1:
            same = (
                Condition(column=name, value=to_json(value))
                for name, value in zip((time, *things), key, strict=True)
            )
            earlier.append(
                Filter(conditions=(*same, Condition(column=figure, op="neq", value=to_json(closing[0]))))
            )
    if len(earlier) > _MAX_EARLIER_ROWS or len(rows) == _MAX_CLOSING_ROWS:
        return None
    return Filter(negated=Filter(any_of=tuple(earlier))) if earlier else Filter()


def ended_rows(query: Query) -> Iterator[Breach]:
    """Monthly revenue that has been cancelled is no part of the total, unless the request is about time itself."""
    for term in query.terms:
        for one in term.aggregates:
            fact = (
                query.facts.ongoing(*one.field)
                if one.function == "sum" and one.field and not one.is_declared
                else None
            )
            rules = (query.request.filter, *term.filters)
            if fact is None or has_period(rules) or _reads_time(query, rules) or _is_by_time(query):
                continue
            # A filter on the status has said which rows count.
            if any(says(field, "status", "ending") for rule in rules for _, field in query.places(rule)):
                continue
            if not fact.is_visible:
                yield Breach(fact, None, "")
                continue
            end = query.name(fact.source, fact.end)
            later = where(end, "gt", value=query.context.today.isoformat())
            corrected = query.filtered([term], Filter(any_of=(where(end, "is_null"), later)))
            yield Breach(fact, corrected, "Rows that have ended are left out.")
            if fact.standing != "suggested":
                query = Query(query.context, corrected, query.root)

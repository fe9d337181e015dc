"""Spells out what a question leaves implied, as the terms that would have said it. The steps run in `STEPS` order."""

from datetime import timedelta
from itertools import pairwise

from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.conditions import SECONDS
from askproof.planners.builtin.dates import span_named
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import (
    age,
    as_term,
    by_verb,
    durations,
    levelled,
    main_number,
    numbers,
    orders_of,
)
from askproof.planners.builtin.outputs import is_plural_noun
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import NOTHING, Target, Term, spans_of
from askproof.planners.builtin.values import MAX_CATEGORIES
from askproof.planners.builtin.vocabulary import base, stems, word_set
from askproof.text.periods import NO_YEAR

NOUNS = ("table", "dim", "date", "grain")
_TURNED = {"gt": "lt", "lt": "gt", "gte": "lte", "lte": "gte", "desc": "asc", "asc": "desc"}


def _one_figure(draft: Draft) -> None:
    """ "Cement emissions" and "units in stock" name one figure twice: in general, and then in particular."""
    schema = draft.schema
    numbers = [(one, name) for one in draft.terms if (name := _number_in(one))]
    for (first, a), (second, b) in pairwise(numbers):
        between = draft.terms[draft.terms.index(first) + 1 : draft.terms.index(second)]
        if any(one.role in ("and", "comma", "along", "versus", "than") for one in between) or (
            draft.first("share") and between
        ):
            continue
        for general, particular, term, other in ((a, b, first, second), (b, a, second, first)):
            is_own = general.target.same(schema.own_figure(particular.target.source))
            is_named = set(stems(general.text)) <= set(schema.words(particular.target))
            if (is_own or is_named) and "rank" not in (
                term.role,
                other.role if other is not particular and term is not general else "",
            ):
                kept, gone = (term, other) if other is particular and term is not general else (other, term)
                kept_now = kept.but(spans=spans_of(first, second), of=particular if kept is term else kept.of)
                draft.swap(gone)
                draft.swap(kept, kept_now)
                return
            if (is_own or is_named) and term.role == "rank" and other is particular:
                draft.swap(other)
                draft.swap(term, term.but(spans=spans_of(first, second), parts=(particular, term.parts[1])))
                return


def _number_in(term: Term) -> Term | None:
    inner = (
        term.parts[0]
        if term.role == "rank"
        else term.of
        if term.role == "figure" and not term.parts
        else term
    )
    return inner if inner is not None and inner.role == "num" else None


def _years_apart(draft: Draft) -> None:
    """In "Q1 sales this year", the year is that of the quarter."""
    periods = [one for one in draft.all("cond") if one.of and one.meaning == "period" and not one.of.unit]
    for part, whole in pairwise(periods):
        assert part.of and whole.of
        is_pair = part.of.meaning.startswith(NO_YEAR) and whole.of.meaning in ("this_year", "last_year")
        if is_pair and not any(part.start < one.start < whole.start for one in draft.all(*COMPARING)):
            span = span_named(draft, whole.of.meaning)
            if span.start and span.start.month == 1:
                draft.year = draft.year or str(span.start.year)
                dated = part.of.but(meaning=part.of.meaning.replace(NO_YEAR, str(span.start.year)))
                draft.swap(part, part.but(of=dated, spans=spans_of(part, whole)))
                draft.swap(whole)


def _periods_in_names(draft: Draft) -> None:
    """ "Spend in 2024" may be the field `spend_2024`, which needs no dates."""
    years = [one for one in draft.all("cond") if one.of and one.meaning == "period" and not one.of.unit]
    names = [draft.schema.words(one.target) for one in draft.names if one.role == "num"] if years else []
    dated = [one for one in names if any(len(word) == 4 and word.isdigit() for word in one)]
    for cond in years if dated else ():
        year = span_named(draft, (cond.of or cond).meaning.replace(NO_YEAR, "2000")).start
        is_same = year is not None and all(str(year.year) in one for one in dated)
        draft.path.pay(
            GUESS * (not is_same or not (cond.of or cond).meaning.endswith(("year", str(year and year.year))))
        )
        if is_same:
            draft.mark(cond, "the field of that year")
            draft.swap(cond)


def _kinds_of_customer(draft: Draft) -> None:
    """Repeat customers have more than one order. New ones, and lapsed ones, go by their first and last."""
    schema = draft.schema
    for term in draft.all("customers"):
        nouns = [one for one in draft.names if one.role in ("table", "dim") and one.start > term.start][:1]
        if not nouns or not schema.has_word(nouns[0].target, "people"):
            continue
        orders = orders_of(draft, nouns[0].target)
        if term.meaning == "repeat" and orders:
            counted = Term("figure", meaning="count", of=orders)
            draft.swap(term)
            draft.terms.append(
                Term("cond", term.spans, "bound", of=counted, parts=(Term("bound", meaning="gt", number=1),))
            )
            draft.note(f"Repeat {nouns[0].text} are those with more than one of {schema.say(orders.target)}.")


def _echoes(draft: Draft) -> None:
    """A field that is named a second time, as in "for each city, the people in that city", is the same field."""
    seen: list[Term] = []
    for term in [*draft.all("group"), *draft.all("dim")]:
        name = term.of or term
        same = next((one for one in seen if name.targets and name.target.same(one.target)), None)
        if same and term.role == "dim" and set(stems(term.text)) & set(stems(same.text)):
            draft.mark(term, draft.schema.say(term.target))
            draft.swap(term, Term("in"))
        elif name.targets:
            seen.append(name)


def _limits(draft: Draft) -> None:
    """ "The 3 customers with the lowest sales." """
    limit, rank = draft.first("limit"), draft.first("rank")
    if limit and rank and not rank.number:
        draft.swap(limit)
        draft.swap(rank, rank.but(number=limit.number, spans=spans_of(limit, rank)))


def _compounds(draft: Draft) -> None:
    """A "housing loan" may be one flag, though another is called `loan`."""
    for first, second in pairwise(draft.all("cond")):
        is_pair = (
            first.meaning == second.meaning == "flag"
            and max(first.spans) + 1 == second.start
            and first in draft.terms
            and not (second.of and second.of.text.endswith("ed"))
        )
        if is_pair and draft.path.choose([(0, True), (0.1, False)]):
            draft.swap(second)
            draft.swap(first, first.but(spans=spans_of(first, second)))


def _averages_for_each(draft: Draft) -> None:
    """ "Items per order on average" and "cost per shipment" are averages, not a figure for each."""
    schema, overall = draft.schema, next((one for one in draft.all("overall") if one.meaning == "avg"), None)
    groups = [
        one
        for one in draft.all("group")
        if one.of and (one.meaning in ("per", "each") or one.of.text[:2] == "a ")
    ]
    figures = draft.all("figure", "num") or draft.all("table")[:1]
    if not groups or len(figures) != 1 or not groups[0].of or figures[0].meaning not in ("", "count"):
        return
    figure, each = figures[0], groups[0].of
    is_row = (
        groups[0].meaning == "per"
        and figure.role == "num"
        and each.role in ("table", "dim")
        and each.target.source == figure.target.source
    )
    # With hundreds of customers, "revenue per customer" may as well be one figure.
    is_many = (
        groups[0].meaning == "per"
        and len(groups) == 1
        and each.role in ("table", "dim")
        and not draft.first("rank")
    )
    is_many = (
        is_many
        and figure.role != "figure"
        and (schema.rows(each.target.source) if each.role == "table" else schema.variety(each.target))
        > MAX_CATEGORIES
    )
    if (
        overall
        or each.text[:2] == "a "
        or (
            is_row
            and (each.role == "table" or schema.identifies(each.target))
            and not schema.label(each.target.source)
        )
        or (is_many and draft.path.choose([(0, True), (0.05, False)]))
    ):
        inner = Term("figure", figure.spans, "count", of=figure) if figure.role == "table" else figure
        draft.swap(
            figure,
            Term("figure", spans_of(figure, groups[0], overall), "avg", of=inner, parts=(each,), unit="per"),
        )
        for term in filter(None, (groups[0], overall)):
            draft.swap(term)


def _plural_by_group(draft: Draft) -> None:
    """ "Tenants by type" asks how many, though a field has that word."""
    head = draft.terms[0] if draft.terms else NOTHING
    is_bare = (
        head.role == "dim" and is_plural_noun(head) and len(draft.all("dim", "table", "num", "figure")) == 1
    )
    if is_bare and draft.after(head, "cond", "in").meaning in ("by", "per") and not draft.known:
        draft.swap(head, Term("figure", head.spans, "count", of=head))


def _first_or_last_date(draft: Draft) -> None:
    """ "When did they last order" and "the date of the latest invoice" ask for a date alone."""
    schema, rank = draft.schema, draft.first("rank")
    dates = [one for one in (rank.targets if rank else ()) if schema.role(one) == "date" and not one.reversed]
    asked = [one for one in draft.names if one.meaning == "when" or one.text.lower() == "date"][:1]
    if (
        not (rank and dates and asked)
        or rank.number
        or rank.parts[0].role
        or draft.first("dim", "num", "figure", "group")
    ):
        return
    event = draft.first("event")
    source = rank.of.target.source if rank.of and rank.of.targets else dates[0].source
    date = event or as_term(draft, draft.pick([one for one in schema.dates(source) if not one.cost] or dates))
    function = "max" if rank.meaning == "desc" else "min"
    draft.swap(rank, Term("figure", spans_of(rank, event, *asked), function, of=date.but(role="date")))
    for term in [one for one in draft.terms if one is event or one is asked[0]]:
        draft.swap(term)


def _date_asked(draft: Draft) -> None:
    """ "When is invoice 7 due" asks for that date."""
    asks, events = draft.first("asks"), draft.all("event")
    is_plain = not draft.first("rank", "figure", "num", "group", "date") and draft.first("cond")
    if asks and asks.meaning == "when" and len(events) == 1 and is_plain:
        draft.swap(events[0], events[0].but(role="date", spans=spans_of(asks, events[0])))


def _active(draft: Draft) -> None:
    """The users who were active in a month are those with a row in it."""
    schema, word = draft.schema, draft.first("present")
    is_dated = any(one.role in ("period", "periodic") for one in draft.names)
    if not (word and word.text.lower() == "active" and is_dated):
        return
    for term in draft.all("table", "dim", "figure"):
        noun = term.of if term.meaning == "count" else term
        if not (noun and noun.targets and schema.has_word(noun.target, "payers")):
            continue
        links = schema.catalog.children(noun.target.source) if noun.role == "table" else ()
        keys = [Target(one.child, one.child_fields[0]) for one in links if schema.dates(one.child)]
        keys += [noun.target] * (noun.role == "dim" and not schema.identifies(noun.target))
        if keys and not schema.catalog.facts.end_field(noun.target.source):
            key = as_term(draft, draft.pick(keys))
            draft.note(f"Active {noun.text} are those with a row in {key.target.source}.")
            draft.swap(term, Term("figure", spans_of(term, word), "count", of=key, distinct=True))
            draft.swap(word)
            return


def _plain_extremes(draft: Draft) -> None:
    """ "The highest price" ranks nothing, unless it follows what has it."""
    for rank in draft.all("rank"):
        figure, place = rank.parts
        if (
            rank.of
            or rank.number
            or place.role
            or not figure.role
            or rank.unit not in ("extreme", "adjective", "most")
        ):
            continue
        if (each := draft.after(rank, "in")).role == "group" and each.of and each.of.text[:2] == "a ":
            draft.swap(each)
            draft.swap(rank, rank.but(of=each.of, spans=spans_of(rank, each)))
            continue
        earlier = draft.terms[: draft.terms.index(rank)]
        has_subject = any(one.role in (*NOUNS, "asks", "unknown") for one in earlier)
        is_listed = draft.before(rank, "ask", "be").role in (
            "and",
            "comma",
            "along",
            "possessive",
        ) and not draft.first("asks")
        is_attribute = draft.after(rank).role in ("table", "dim") or (
            figure.role == "figure"
            and figure.meaning == "count"
            and not (figure.of and figure.of.role == "num")
        )
        if (not has_subject or is_listed) and not is_attribute:
            subject = figure.of if figure.meaning == "count" else figure
            is_highest = (rank.meaning == "desc") != is_turned_by_time(draft, rank, figure)
            draft.swap(rank, Term("figure", rank.spans, "max" if is_highest else "min", of=subject))


def _adjectives_asked(draft: Draft) -> None:
    """ "How old", "how long" and "happier" name a figure."""
    for term in draft.all("scale", "duration", "more"):
        if term.role == "more" and (
            not (term.targets or term.unit == "time") or draft.first("figure", "num")
        ):
            continue
        if term.role != "more" and (figure := draft.first("num", "figure")):
            # "How far is a typical ride?"
            if (
                figure.meaning in ("avg", "median")
                and figure.of
                and figure.of.role == "table"
                and term.targets
            ):
                draft.swap(
                    figure,
                    figure.but(spans=spans_of(figure, term), of=as_term(draft, draft.pick(term.targets))),
                )
                draft.swap(term)
                continue
            is_time = figure.meaning == "between" or (
                figure.role == "num"
                and (
                    draft.schema.seconds(figure.target)
                    or term.role == "scale"
                    or "time" in draft.schema.words(figure.target)
                )
            )
            if is_time:
                draft.mark(term, "the figure")
                continue
        is_time = term.role == "duration" or term.text.lower() in (
            "how long",
            "longer",
            "shorter",
            "faster",
            "slower",
            "quicker",
        )
        if is_time and not (
            term.targets and not draft.first("event") and not draft.schema.seconds(term.targets[0])
        ):
            found = durations(draft, term)
        else:
            found = as_term(draft, draft.pick(term.targets), term)
        draft.swap(
            term, found, *([term.but(targets=(), spans=())] if term.role == "more" else []), Term("duration")
        )


def _days_asked(draft: Draft) -> None:
    """ "How many days does it take to ship?" """
    for term in draft.all("figure"):
        if term.meaning == "count" and term.of and term.of.role == "grain" and draft.first("event"):
            found = durations(draft, term)
            draft.swap(
                term, found.but(unit=term.of.meaning) if found.role == "figure" else found, Term("duration")
            )


def _subjects_of_bounds(draft: Draft) -> None:
    """ "Over $10", "older than 50" and "more than 10 days" do not name their number."""
    schema = draft.schema
    for cond in draft.all("cond"):
        if (
            cond.meaning != "bound"
            or cond.of
            or any(one.meaning == "lapsed" for one in draft.all("customers"))
        ):
            continue
        bound = cond.parts[0]
        figure = next(
            (
                one
                for one in reversed(draft.terms[: draft.terms.index(cond)])
                if one.role == "figure" and one.meaning != "count"
            ),
            None,
        )
        is_of_age = bound.unit == "age" or any(one.reversed for one in bound.targets)
        is_of_age |= (
            not (bound.unit or bound.targets)
            and 15 < (bound.number or 0) <= 100
            and draft.before(cond, "be").role in ("table", "figure")
        )
        if is_of_age and (years := age(draft)):
            subject = years
        elif bound.targets and bound.unit not in SECONDS:
            target = draft.pick(one for one in bound.targets if not one.reversed)
            subject = as_term(draft, target)
        elif bound.unit in SECONDS and not (bound.unit == "year" and schema.figures("tenure", "age")):
            subject = durations(draft, None)
            subject = subject.but(unit=bound.unit) if subject.role == "figure" else subject
        else:
            ages, own = schema.figures("age"), [one for at in draft.sources for one in main_number(draft, at)]
            if bound.unit == "year":
                sure = [
                    one.plus(-one.cost + 0.05 * (one in ages)) for one in (*schema.figures("tenure"), *ages)
                ]
            elif bound.unit == "age":
                sure = ages
            elif figure and figure.of and figure.of.role == "num":
                # In "the average pay of staff over 40", it is the staff who are over 40.
                is_age = (
                    ages
                    and not bound.unit
                    and draft.before(cond).role in ("table", "cond")
                    and (bound.number or 0) <= 100
                )
                sure = [
                    figure.of.target.plus(0.1 * bool(is_age)),
                    *(one.plus(-one.cost) for one in ages[:1] if is_age),
                ]
            else:
                is_age = (
                    not bound.unit
                    and 0 < (bound.number or 0) <= 100
                    and any(
                        schema.has_word(Target(at), "people") or at == ages[0].source
                        for at in draft.sources
                        if ages
                    )
                )
                is_price = draft.before(cond).text.lower() in ("cost", "costs")
                sure = levelled(schema.figures("price", "cost")) if is_price else by_verb(draft)
                sure = sure or (
                    ages
                    if is_age
                    else [*own[:1], *(levelled(schema.figures("price")) if bound.unit or own else [])]
                )
            options = [*sure, *draft.guessed(one for one in numbers(draft) if one not in sure)]
            fitted = (one.plus(_misfit(draft, one, bound)) for one in options)
            subject = as_term(draft, draft.pick(fitted, "it does not say what is compared"))
        # The verb of "cost over $5" is part of the condition.
        verb = draft.before(cond)
        is_priced = (
            verb.text.lower() in ("cost", "costs") and subject.targets and schema.is_money(subject.target)
        )
        draft.swap(cond, cond.but(of=subject, spans=spans_of(cond, subject, verb if is_priced else None)))


def _misfit(draft: Draft, target: Target, bound: Term) -> float:
    """What it costs to hold a field to a number of another size than its own, or to money that it does not hold."""
    is_far = draft.schema.contents.is_out_of_range(target, bound.number or 0)
    return 0.8 * is_far + 0.8 * (bound.unit == "money" and not draft.schema.is_money(target))


def _presence(draft: Draft) -> None:
    """ "Orders with a discount", "tickets that have an owner"."""
    schema = draft.schema
    head = next(
        (one for one in draft.terms if one.role in ("table", "share") or one.meaning == "count"), None
    )
    if (
        head is None
        or draft.first("rank", "order")
        or any(one.meaning == "each" for one in draft.all("group"))
    ):
        return
    for term in draft.all("dim", "num", "date"):
        before = draft.before(term)
        is_had = (
            before.role in ("have", "verb") and before.text.lower() != "using" and head.start < term.start
        )
        is_had |= (
            before.role == "and"
            and head.meaning == "count"
            and draft.scan.word(term.start - 1) in ("a", "an")
        )
        # "Discounted" rows have a discount.
        is_had |= before.role == "be" and term.role == "num" and term.text.lower().endswith("ed")
        is_part = head.role == "share" and term.role == "num" and draft.all("num")[0] is not term
        is_part &= draft.scan.word(term.start - 1) not in ("a", "an")
        # "How many needed parking": a count is not followed by a second figure.
        is_had |= (
            head.meaning == "count"
            and term.role == "num"
            and term.target.cost >= GUESS
            and head.start < term.start
        )
        if not is_had or is_part or not term.target.field or draft.after(term).role in ("of", "and", "comma"):
            continue
        if any(
            one.meaning == "bound" and one.of and one.of.targets and one.of.target.same(term.target)
            for one in draft.all("cond")
        ):
            draft.mark(term, schema.say(term.target))
            draft.swap(term)
            continue
        if schema.kind(term.target) != "key" or schema.has_nulls(term.target):
            draft.swap(term, Term("cond", term.spans, "present", of=term))


def _events(draft: Draft) -> None:
    """A verb such as "shipped" picks a date or another field, or else keeps the rows that have the date."""
    schema = draft.schema
    is_dated = any(
        one.role in ("period", "periodic", "trend", "grain", "days", "late", "against") for one in draft.names
    ) or any(one.meaning == "when" for one in draft.all("asks"))
    for event in draft.all("event"):
        word = base(stems(event.text)[0])
        hinted = [
            one
            for one in draft.names
            if one.role in ("value", "dim", "num") and word in map(base, schema.words(one.target))
        ]
        if (
            not draft.first("figure", "num", "table", "dim", "rank")
            and not any(one.meaning != "where" for one in draft.all("asks"))
            and not draft.known
        ):
            draft.swap(event, Term("figure", event.spans, "count", of=event))
        elif (
            draft.before(event).role == "be"
            and event.text.lower() == base(event.text.lower())
            and not schema.has_nulls(event.target)
            and event.text.lower() not in ("born", *word_set("deadlines"))
        ):
            # To be open is not to have been opened.
            draft.path.pay(GUESS)
        elif is_dated or (draft.first("rank") and draft.first("asks")):
            continue
        elif event.negated or (not hinted and schema.has_nulls(event.target)):
            draft.swap(event, Term("cond", event.spans, "present", of=event, negated=event.negated))
        else:
            draft.path.pay(
                GUESS
                * (
                    not hinted
                    and event.unit != "verb"
                    and set(stems(event.text)) <= set(schema.words(event.target))
                )
            )
            draft.mark(event, schema.say((hinted[0] if hinted else event).target))
            draft.swap(event)


def _present(draft: Draft) -> None:
    """ "Current" rows are those that have not ended."""
    schema = draft.schema
    for term in draft.all("present"):
        ends = [Target(at, end) for at in draft.sources[:2] if (end := schema.catalog.facts.end_field(at))]
        if ends and not term.meaning:
            draft.swap(term, Term("cond", term.spans, "current", of=as_term(draft, draft.pick(ends))))
        elif latest := _latest_period(draft, term.meaning):
            draft.swap(term, Term("cond", term.spans, "period", of=Term("period", term.spans, latest)))
        elif term.text.lower() == "still" and not any(
            one.negated or (one.role == "value" and "status" in schema.words(one.target))
            for one in (*draft.names, *draft.terms)
        ):
            # Some date that is left empty may say which rows have not ended.
            open_ended = [
                one for at in draft.sources[:2] for one in schema.fields(at, "date") if schema.has_nulls(one)
            ]
            if ending := draft.path.choose(
                [(GUESS + 1, None), *((one.cost, one) for one in draft.guessed(open_ended))]
            ):
                draft.swap(term, Term("cond", term.spans, "missing", of=as_term(draft, ending)))
        elif term.text.lower() != "active" and not term.meaning:
            draft.mark(term, "as the data stands")


def _latest_period(draft: Draft, grain: str) -> str | None:
    """In a table with a row for each month, "now" is the last month."""
    schema, source = draft.schema, draft.sources[0]
    is_dated = not grain and any(one.role in ("period", "periodic", "trend", "grain") for one in draft.names)
    grain, dates = grain or schema.contents.grain(source), schema.dates(source)
    if not grain or is_dated or not dates or not (covered := schema.covered(dates[0])):
        return None
    last = covered[1]
    return {
        "week": f"{last - timedelta(6)}/{last}",
        "year": f"{last.year}",
        "quarter": f"{last.year}-Q{(last.month + 2) // 3}",
        "month": f"{last:%Y-%m}",
    }.get(grain, str(last))


def _none_of(draft: Draft) -> None:
    """ "Which stores have no toy sales" asks for the stores, and not for their other sales."""
    for cond in draft.all("cond"):
        figure = draft.after(cond)
        if cond.negated and cond.distinct and figure.role == "num" and draft.before(cond).role == "have":
            draft.swap(figure)
            draft.swap(cond, cond.but(spans=spans_of(cond, figure)))


def _flag_as_figure(draft: Draft) -> None:
    """With no other figure, "churn by plan" and "highest churn" ask for its rate."""
    flags = [one for one in draft.all("cond") if one.meaning == "flag" and not (one.of and one.of.unit)]
    if more := draft.first("more", "likely"):
        # "Do members return more often than guests?" compares two values of one field on another.
        values = [
            one
            for one in draft.all("cond")
            if one.meaning in ("value", "flag") and one.of and len(one.of.target.values) < 2
        ]
        flags = [
            one
            for one in values
            if one.of and sum(one.of.target.same(other.of.target) for other in values if other.of) == 1
        ]
        flags = flags[-1:] if len(draft.all("cond")) > 1 or draft.first("rank", "group") else []
        # In "is churn worse in the west", it is the flag that is worse.
        is_subject = bool(flags) and flags[0].meaning == "flag" and draft.after(flags[0], "be") is more
        is_rate = "often" in more.text or "likely" in more.text or not draft.first("table")
        if (
            draft.verb("sell", "buy", "spend", "earn")
            or draft.first("agg")
            or not (is_subject or more.text.split()[0] in ("more", "less", "likely"))
        ):
            return
        is_rate &= bool(flags) and (flags[0].meaning == "flag" or " " in more.text)
        if (
            flags
            and not is_rate
            and not draft.first("figure", "num")
            and draft.path.choose([(0, True), (0.1, False)])
        ):
            return
    if not flags or draft.first("figure", "num", "share", "list") or draft.known:
        return
    flag, rank = flags[0], draft.first("rank")
    before = draft.before(flag, "likely", "in", "ask", "be", "of", "agg")
    is_ranked = rank is not None and not rank.parts[0].role and not rank.targets and rank.unit != "common"
    if (
        is_ranked
        and rank
        and rank.unit == "most"
        and not draft.first("likely")
        and draft.path.choose([(0, True), (GUESS if flag.of and is_plural_noun(flag.of) else 0.1, False)])
    ):
        return
    is_head = before.role == "" and draft.after(flag).role not in ("table", "dim")
    # "Searches by race" may be how many there were.
    is_plural = (
        is_head
        and not is_ranked
        and flag.of is not None
        and is_plural_noun(flag.of)
        and not draft.first("agg")
    )
    if is_plural and draft.path.choose([(0, True), (GUESS, False)]):
        return
    if is_ranked or is_head or draft.first("more", "likely"):
        draft.take("likely", "a rate")
        draft.mark(draft.first("agg"), "a rate")
        draft.swap(flag, Term("figure", flag.spans, "rate", of=flag))


def _dangling(draft: Draft) -> None:
    """ "By" before a value only joins, and "each" before nothing says no more than the groups do."""
    for term in draft.all("by", "each"):
        if term.of:
            continue
        after = draft.after(term)
        if after.role in ("cond", "rank") or (
            term.role == "each" and after.role != "unknown" and draft.first("group", "dim")
        ):
            draft.mark(term, "with")
            draft.swap(term, term.but(role="in"))
    for group in draft.all("group"):
        verb = draft.before(group)
        is_agent = (
            verb.role in ("verb", "event", "table", "num", "flag")
            and verb.text.lower().endswith(("ed", "en", "ght"))
            and group.meaning == "by"
        )
        # "Books by Canadian authors" gives no figure for each of them.
        is_narrowed = (
            group.of is not None
            and group.of.role == "table"
            and group.meaning == "by"
            and group.start < draft.after(group).start < group.of.start
        )
        if (is_narrowed and group.of and draft.path.choose([(0, True), (0.1, False)])) or (
            is_agent
            and group.of
            and group.of.role == "table"
            and (
                draft.after(group).role in ("cond", "have", "link", "rank")
                or not draft.first("figure", "num")
                or draft.after(group, "in").meaning == "value"
            )
        ):
            draft.swap(group, Term("in"), group.of.but(spans=group.spans))


def is_turned_by_time(draft: Draft, rank: Term, figure: Term) -> bool:
    """The fastest is the highest speed, but the lowest time."""
    inner, schema = figure.of or figure, draft.schema
    is_time = inner.meaning == "between" or (
        inner.role == "num"
        and (schema.seconds(inner.target) or {"time", "duration"} & {*schema.words(inner.target)})
    )
    return rank.text.lower() in ("fastest", "quickest", "slowest") and bool(is_time)


def turned(meaning: str) -> str:
    return _TURNED.get(meaning, meaning)


STEPS = (
    _dangling,
    _years_apart,
    _periods_in_names,
    _echoes,
    _limits,
    _compounds,
    _averages_for_each,
    _plural_by_group,
    _one_figure,
    _kinds_of_customer,
    _first_or_last_date,
    _date_asked,
    _active,
    _plain_extremes,
    _adjectives_asked,
    _days_asked,
    _subjects_of_bounds,
    _presence,
    _none_of,
    _flag_as_figure,
    _events,
    _present,
)

"""Dates and periods that a question implies."""

from datetime import date, timedelta
from itertools import pairwise

from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import (
    as_term,
    by_deed,
)
from askproof.planners.builtin.periods import span_named
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import OF_TIME, Target, Term, spans_of
from askproof.planners.builtin.vocabulary import base, stems, word_list, word_set
from askproof.text.periods import NO_YEAR


def years_apart(draft: Draft) -> None:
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


def periods_in_names(draft: Draft) -> None:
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


def first_or_last_date(draft: Draft) -> None:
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
    day = event or as_term(
        draft, draft.pick([one for one in schema.time.dates(source) if not one.cost] or dates)
    )
    function = "max" if rank.meaning == "desc" else "min"
    draft.swap(rank, Term("figure", spans_of(rank, event, *asked), function, of=day.but(role="date")))
    for term in [one for one in draft.terms if one is event or one is asked[0]]:
        draft.swap(term)


def date_asked(draft: Draft) -> None:
    """ "When is invoice 7 due" asks for that date."""
    asks, events = draft.first("asks"), draft.all("event")
    is_plain = not draft.first("rank", "figure", "num", "group", "date") and draft.first("cond")
    if asks and asks.meaning == "when" and len(events) == 1 and is_plain:
        draft.swap(events[0], events[0].but(role="date", spans=spans_of(asks, events[0])))


def active(draft: Draft) -> None:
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
        keys = [Target(one.child, one.child_fields[0]) for one in links if schema.time.dates(one.child)]
        keys += [noun.target] * (noun.role == "dim" and not schema.identifies(noun.target))
        if keys and not schema.catalog.facts.end_field(noun.target.source):
            key = as_term(draft, draft.pick(keys))
            draft.note(f"Active {noun.text} are those with a row in {key.target.source}.")
            draft.swap(term, Term("figure", spans_of(term, word), "count", of=key, distinct=True))
            draft.swap(word)
            return


def events(draft: Draft) -> None:
    """A verb such as "shipped" picks a date or another field, or else keeps the rows that have the date."""
    schema = draft.schema
    is_dated = any(one.role in (*OF_TIME, "trend", "days", "late", "against") for one in draft.names) or any(
        one.meaning == "when" for one in draft.all("asks")
    )
    for event in draft.all("event"):
        word = base(stems(event.text)[0])
        hinted = [
            one
            for one in draft.names
            if one.role in ("value", "dim", "num") and word in map(base, schema.words(one.target))
        ]
        if (
            not draft.first("figure", "num", "table", "dim", "rank", "amount", "money")
            and not any(one.meaning != "where" for one in draft.all("asks"))
            and not draft.known
            and not (draft.first("more") and by_deed(draft))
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
        elif _is_scope(draft, event):
            draft.swap(event, Term("cond", event.spans, "present", of=event))
        elif is_dated or (draft.first("rank") and draft.first("asks")):
            continue
        elif (
            not hinted
            and (covered := schema.time.covered(event.target))
            and _is_ahead(draft, event, covered[1])
        ):
            until = Term("period", event.spans, "today", of=event, unit="lte")
            draft.swap(event, Term("cond", event.spans, "period", of=until, negated=event.negated))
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


def _is_ahead(draft: Draft, event: Term, last: date) -> bool:
    """Whether some of the dates are yet to come, so that to have one is not to have "ended"."""
    target = event.target
    is_placeheld = draft.schema.catalog.facts.missing(target.source, target.field or "") is not None
    return (last > draft.today or is_placeheld) and event.text.lower().endswith("ed")


def _is_scope(draft: Draft, event: Term) -> bool:
    """In "the share of completed tasks that were late", only the completed ones count."""
    is_late = any(one.meaning == "late" for one in draft.all("cond"))
    return is_late and draft.after(event).role == "table" and draft.schema.has_nulls(event.target)


def present(draft: Draft) -> None:
    """ "Current" rows are those that have not ended."""
    schema = draft.schema
    for term in draft.all("present"):
        ends = [Target(at, end) for at in draft.sources[:2] if (end := schema.catalog.facts.end_field(at))]
        if ends and not term.meaning:
            draft.swap(term, Term("cond", term.spans, "current", of=as_term(draft, draft.pick(ends))))
        elif not term.meaning and (gone := _gone(draft)):
            # With `is_active_member` beside `exited`, "active" is rather the former.
            draft.path.pay(GUESS * any(one.term.role == "flag" for one in draft.senses[term.start]))
            draft.swap(term, Term("cond", term.spans, "flag", of=as_term(draft, gone), negated=True))
        elif latest := _latest_period(draft, term.meaning):
            draft.swap(term, Term("cond", term.spans, "period", of=Term("period", term.spans, latest)))
        elif term.text.lower() == "still" and (
            draft.after(term).role == "num" or draft.after(term, "in").meaning == "value"
        ):
            draft.mark(term, "as the data stands")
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
            # In a table of several series, what stands now is no total of all its periods.
            is_series = schema.named(draft.sources[0], word_list("series")) and schema.time.dates(
                draft.sources[0]
            )
            draft.path.pay(GUESS * bool(is_series and not any(one.role in OF_TIME for one in draft.names)))
            draft.mark(term, "as the data stands")


def _gone(draft: Draft) -> Target | None:
    """The flag of those who have left, unless the question speaks of it itself."""
    schema = draft.schema
    flags = [one for one in schema.fields(draft.sources[0], "flag") if schema.has_word(one, "leavings")]
    is_said = any(one.targets and one.target.same(flag) for one in draft.names for flag in flags)
    return (
        flags[0] if len(flags) == 1 and not is_said and not schema.contents.grain(draft.sources[0]) else None
    )


def _latest_period(draft: Draft, grain: str) -> str | None:
    """In a table with a row for each month, "now" is the last month."""
    schema, source = draft.schema, draft.sources[0]
    is_dated = not grain and any(one.role in (*OF_TIME, "trend") for one in draft.names)
    grain, dates = grain or schema.contents.grain(source), schema.time.dates(source)
    if not grain or is_dated or not dates or not (covered := schema.time.covered(dates[0])):
        return None
    last = covered[1]
    return {
        "week": f"{last - timedelta(6)}/{last}",
        "year": f"{last.year}",
        "quarter": f"{last.year}-Q{(last.month + 2) // 3}",
        "month": f"{last:%Y-%m}",
    }.get(grain, str(last))

"""Which date a question is about."""

from collections.abc import Iterable
from dataclasses import replace

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import OF_TIME, Target, Term
from askproof.planners.builtin.vocabulary import base, stems, word_list, word_set
from askproof.text.periods import NO_YEAR

# Words for one event, by the word that stands for them all.
_DONE = {
    **dict.fromkeys(("paid", "pay", "payment", "collected", "settled"), "pay"),
    **dict.fromkeys(("won", "win", "lost", "lose", "closed", "close", "closing"), "close"),
    **dict.fromkeys(("sold", "sell", "sale"), "sell"),
    **dict.fromkeys(("reported", "report", "notified", "notification"), "report"),
    **dict.fromkeys(("churn", "churned", "leave", "leaver", "left", "quit", "exit", "termination"), "leave"),
}


def date_of(draft: Draft, source: str, named: Term | None = None) -> Target:
    """The field that says when the rows of a source happened."""
    if named is not None:
        return named.target
    if source not in draft.dates:
        draft.dates[source] = _hinted(draft) or draft.path.choose(
            ((one.cost, one) for one in _candidates(draft, source)),
            f"{draft.schema.say(Target(source))} has no date",
        )
    return draft.dates[source]


def check_grain(draft: Draft, about: Target, grain: str) -> None:
    """Monthly figures have no days of the week, though each is dated by a day."""
    own = draft.schema.contents.grain(about.source)
    is_finer = grain in ("weekday", "day_of_month", "week") and own in ("month", "quarter", "year")
    if is_finer and is_usual_date(draft, about):
        raise Unreadable(f"the data has one figure for each {own}")


def _hinted(draft: Draft) -> Target | None:
    """The date that a verb points at, as in "shipped in May" or "using the due date"."""
    counted = [one.of for one in draft.all("figure") if one.of and one.of.role == "event"]
    said = [one for one in draft.all("date") if draft.before(one).role == "verb"]
    hint = next(iter([*said, *counted, *draft.all("event")]), None)
    if hint is None:
        return None
    # "New hires" are those who were hired.
    for new in (
        one for one in draft.all("customers") if one.meaning == "new" and one.start + 1 == hint.start
    ):
        draft.mark(new, f"by {draft.schema.say(hint.target)}")
    if hint in draft.terms:
        draft.mark(hint, f"by {draft.schema.say(hint.target)}")
        draft.swap(hint)
    return hint.target


def _candidates(draft: Draft, source: str) -> list[Target]:
    schema = draft.schema
    below = [
        one.target.source for one in draft.all("table") if not schema.is_above(one.target.source, source)
    ]
    if draft.verb("buy", "sell") and schema.sales and schema.is_above(source, schema.sales):
        below.append(schema.sales)
    facts = schema.catalog.facts
    months = [
        one
        for one in schema.fields(source)
        if (part := facts.time_field(source, one.field or "")) and part.role == "month"
    ]
    # Beside a fiscal year, "in March" is of the field that holds the months.
    is_finer = any(
        one.meaning.startswith(NO_YEAR) or one.meaning == "month"
        for one in draft.names
        if one.role in OF_TIME
    )
    if months and is_finer and all(schema.time.finest(one) == "year" for one in schema.time.dates(source)):
        return months
    for at in (*below, source):
        if found := list(schema.time.dates(at)):
            # Where months are headings, "in December" is of those, and not of some other date.
            is_wide = at in schema.views and schema.catalog.long_form(at) is not None
            return [
                one.plus(GUESS * is_wide)
                for one in _starting(draft, _by_words(draft, _by_figure(draft, found)))
            ]
    if months:
        return months
    years = [
        one
        for at in sorted(schema.above(source), key=lambda at: at != source)
        for one in schema.fields(at)
        if schema.kind(one) == "year"
    ]
    children = dict.fromkeys(link.child for link in schema.catalog.children(source))
    return [one.plus(0.3 * (one.source != source)) for one in years] or [
        one.plus(0.3) for child in children for one in schema.time.dates(child)
    ]


def _by_figure(draft: Draft, dates: list[Target]) -> list[Target]:
    """A profit that only sold cars have goes by the date that only they have."""
    figures = draft.measured
    own = [one for one in dates if figures and draft.schema.contents.come_together(figures[0], one)]
    schema = draft.schema
    is_plain = any(
        not one.cost and one.same(schema.named(one.source, word_list("trade_dates"))) for one in dates
    )
    if own:
        return [
            replace(one, cost=0 if one in own else 0.05 if is_plain and not one.cost else 0.6)
            for one in dates
        ]
    # Money may be earned on completion, unless the row's date is plainly that of an order or an invoice.
    is_earned = not is_plain and any(map(schema.is_money, figures))
    ends = [
        one
        for one in dates
        if is_earned
        and schema.role(one) == "date"
        and (schema.has_word(one, "completions") or schema.contents.needs(figures[0], one))
    ]
    return [
        replace(one, cost=min(one.cost, 0.1 if schema.has_word(one, "completions") else 0.15))
        if one in ends
        else one
        for one in dates
    ]


def _by_words(draft: Draft, dates: list[Target]) -> list[Target]:
    """ "Paid in May" goes by the payment date. "Won in May" and "application fees in May" may go by theirs."""
    schema = draft.schema

    def named(words: Iterable[str]) -> list[Target]:
        """The dates with one of these words, or else with another for the same event."""
        said = list(words)
        events = {_DONE.get(word, base(word)) for word in said}
        found = [one for one in dates if base(deed_of(schema, one)) in map(base, said)] or [
            one for one in dates if _DONE.get(deed := deed_of(schema, one), base(deed)) in events
        ]
        return [one for one in found if not schema.has_word(one, "marked")] or found

    verbs = named(word for one in draft.names if one.role == "verb" for word in stems(one.text)[:1])
    values = [
        word
        for one in (*draft.names, *draft.earlier)
        if one.role == "value"
        for word in stems(str(one.target.values[0]))
    ]
    figures = [word for one in draft.names if one.role in ("num", "flag") for word in stems(one.text)]
    # "Accounts closed in May" go by the day of closing, and "decisions refused" by that of the decision.
    states = [one for one in draft.names if one.role in ("value", "flag") and _is_predicate(draft, one)]
    verbs = verbs or named(word for one in states for word in stems(one.text))
    kinds = [
        one
        for one in draft.names
        if one.role == "value" and schema.words(one.target)[1:] in (("type",), ("reason",), ("category",))
    ]
    fields = [schema.words(one.target)[0] for one in (*states, *kinds)]
    hinted = verbs or named([*values, *figures, *fields])
    # What was signed or delivered in a period may be what came to an end in it.
    is_over = any(one.role == "value" and schema.has_word(one.target, "states") for one in states)
    if not hinted and (is_over or not word_set("last_stages").isdisjoint(values)):
        ends = [one for one in dates if schema.has_word(one, "endings_in_time")]
        hinted = [one for one in ends if not {"planned", *word_set("deadlines")} & {*schema.words(one)}]
    # The kind of a termination or an outcome says nothing of the day on which the thing began.
    is_of_leaving = any(schema.words(one.target)[0] in ("termination", "exit", "outcome") for one in kinds)
    usual = 0.6 if verbs or is_of_leaving else 0.05
    return [
        replace(one, cost=usual * (one not in hinted)) if hinted and (one in hinted or not one.cost) else one
        for one in dates
    ]


def _is_predicate(draft: Draft, value: Term) -> bool:
    before = next((one for one in reversed(draft.names) if one.start < value.start), value)
    is_done = value.text.lower().endswith(("ed", "won", "win", "lost", "lose", "paid"))
    is_said = before.role in ("be", "have", "table", "count", "num", "value") or before.text.lower() == "we"
    return (is_done and is_said) or value.text.lower().endswith(("won", "lost", "leavers"))


def deed_of(schema: Schema, date: Target) -> str:
    """The word that tells a date from the others of its table: "won" in `deal_won_time`."""
    own = [one for one in schema.words(date) if one not in ("actual", "date", *word_set("marked"))] or [
        "date"
    ]
    shared = [schema.words(one)[0] for one in schema.fields(date.source, "date")]
    return own[1] if own[1:] and len(shared) > 1 and set(shared) == {own[0]} else own[0]


def _starting(draft: Draft, dates: list[Target]) -> list[Target]:
    """ "New" things are dated by their start. Otherwise the day that someone was born or hired is a guess."""
    schema = draft.schema
    new = next((one for one in draft.all("customers") if one.meaning == "new"), None)
    # "New passes" are some of the passes, whichever date they go by.
    is_figure = new and any(one.role == "num" and one.start == new.spans[-1] + 1 for one in draft.names)
    # Each row is new once, on its own date.
    noun = next((one for one in draft.names if new and one.start > new.start), None)
    is_event = noun and noun.role == "table" and any(one.source == noun.target.source for one in dates)
    if (
        new
        and not is_figure
        and (
            starts := [
                one
                for one in dates
                if schema.has_word(one, "beginnings") or (not one.cost and (len(dates) > 1 or is_event))
            ]
        )
    ):
        draft.mark(new, f"by {schema.say(starts[0])}")
        draft.swap(new)
        return [replace(starts[0], cost=0)]
    # With nothing to choose by, the day on which a thing ended is offered last.
    late = 0.1 * (len(dates) > 1 and not any(one.cost for one in dates))
    return [
        one.plus(GUESS * _is_beside_the_point(draft, one) + late * schema.has_word(one, "endings_in_time"))
        for one in dates
    ]


def _is_beside_the_point(draft: Draft, date: Target) -> bool:
    """What a member has spent was not spent on the day of joining, nor on that of the last visit."""
    schema = draft.schema
    is_personal = schema.has_word(date, "beginnings") or schema.words(date)[0] == "last"
    has_amount = any(one.source == date.source and schema.kind(one) == "amount" for one in draft.measured)
    is_said = any(base(deed_of(schema, date)) in map(base, stems(one.text)) for one in draft.names)
    return "birth" in schema.words(date) or (is_personal and has_amount and not is_said)


def is_month_name(draft: Draft, about: Target) -> bool:
    """Whether a field holds months with no year."""
    facts, field = draft.schema.catalog.facts, about.field or ""
    part = facts.time_field(about.source, field)
    return part is not None and part.role == "month" and facts.time_axis(about.source, field) is None


def is_usual_date(draft: Draft, about: Target) -> bool:
    dates = draft.schema.time.dates(about.home)
    return not dates or [about.field] == [one.field for one in dates if not one.cost]

"""Tests of when a row happened, other than its period: weekdays, hours, lateness, and being current."""

from askproof.planners.builtin.dates import check_grain, date_of
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Json, Test
from askproof.planners.builtin.row_tests import of_columns, of_flag, rule_of
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.vocabulary import stems
from askproof.text.labels import WEEKDAYS

_DAYS = {"6,7": "on weekends", "1,2,3,4,5": "on weekdays"}


def of_days(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    days, named = (
        term.of.meaning,
        None if draft.schema.time.dates(source) else draft.schema.contents.weekdays(source),
    )
    numbers = [int(one) for one in days.split(",")]
    if named:
        about, rule = (
            named[0],
            rule_of(named[0].column, "in", values=[named[1].get(one, "") for one in numbers]),
        )
    else:
        about = date_of(draft, source)
        check_grain(draft, about, "weekday")
        rule = rule_of({"function": "weekday", "of": [about.column]}, "in", values=numbers)
    words = _DAYS.get(days) or f"on {WEEKDAYS[int(days) - 1]}s"
    return Test(source=about.home, rule=rule, about=about, words=words, said=term.spans, values=(days,))


def of_clock(draft: Draft, term: Term, source: str) -> Test:
    """ "After 6pm" starts at 18:00."""
    schema, hour = draft.schema, int(term.number or 0)
    clocks = schema.contents.clocks(source)
    own = None if term.of else schema.contents.hours(source)
    about = term.of.target if term.of else own or next(iter(clocks), None) or date_of(draft, source)
    if schema.type(about) == "date":
        raise Unreadable(f"{schema.say(about)} has no time of day")
    column: str | Json = about.column if own else {"function": "hour", "of": [about.column]}
    start, stop = {"gt": (hour, 24), "gte": (hour, 24), "lt": (0, hour), "lte": (0, hour)}.get(
        term.unit, (hour, hour + 1)
    )
    link = "after" if stop == 24 and term.unit else "at" if not term.unit else "before"
    words = f"{link} {_say_hour(hour)}"
    if term.parts:
        stop = int(term.parts[0].number or 24)
        words = f"between {_say_hour(start)} and {_say_hour(stop)}"
    if term.of and not any(map(about.same, clocks[:1])):
        words = f"where {schema.say(about)} is {words}"
    ends = [rule_of(column, "gte", value=start), rule_of(column, "lt", value=stop)]
    kept = ends[:1] if stop == 24 else ends[not start :]
    rule = {"or": ends} if stop < start else {"conditions": [one["conditions"][0] for one in kept]}
    return Test(source=about.home, rule=rule, words=words, said=term.spans)


def _say_hour(hour: int) -> str:
    return f"{hour % 12 or 12}{'pm' if 12 <= hour < 24 else 'am'}"


def of_late(draft: Draft, term: Term, source: str) -> Test:
    """One date after the date by which it was due."""
    assert term.of is not None
    schema = draft.schema
    is_late = term.of.meaning != "not"
    if own := _lateness(draft, term, source, is_late=is_late):
        return own
    dates = [one for at in sorted(schema.above(source)) for one in schema.fields(at, "date")]
    due = draft.pick(
        [one for one in dates if schema.has_word(one, "deadlines")], "nothing says when things were due"
    )
    events = draft.all("event")
    ends = [one.target for one in events] or [
        one for one in dates if schema.has_word(one, "endings_in_time") and not one.same(due)
    ]
    if term.of.text.lower() in ("overdue", "past due") and not events:
        return _overdue(draft, term, due, [one for one in ends if schema.has_nulls(one)])
    # A promise is kept by the last step, unless it names another.
    promised = [one for one in ends if schema.words(one)[0] in schema.words(due)]
    last = promised or [
        one for one in ends if not any(schema.contents.precedes(one, other) for other in ends)
    ]
    unsure = GUESS * (term.of.text.lower() != "late" and is_late)
    done = draft.pick(one.plus(unsure + 0.6 * (one not in last)) for one in ends)
    for event in events:
        draft.mark(event, schema.say(done))
        draft.swap(event)
    op = "gt" if is_late else "lte"
    pair = term.but(of=Term("date", targets=(done,)), parts=(Term("date", targets=(due,)),), unit=op)
    return of_columns(draft, pair, source)


def _lateness(draft: Draft, term: Term, source: str, *, is_late: bool) -> Test | None:
    """The flag that says so itself, whichever way round it is named."""
    for name, means_late in (("late", True), ("on time", False)):
        flags = [
            one for one in draft.schema.lexicon.match(stems(name)) if one.cost < 0.2 and one.source == source
        ]
        if flags and draft.schema.role(flags[0]) == "flag":
            flag = Term("flag", targets=(flags[0],), unit="said")
            return of_flag(draft, term.but(of=flag, negated=is_late != means_late), source)
    return None


def _overdue(draft: Draft, term: Term, due: Target, ends: list[Target]) -> Test:
    """Due before today, and not yet done."""
    done = draft.pick(ends, "nothing says which of them are done")
    rule = {
        "conditions": [
            {"column": due.column, "op": "lt", "value": "today"},
            {"column": done.column, "op": "is_null"},
        ]
    }
    # A void invoice is never paid, and yet it is not overdue.
    states = [one for one in draft.schema.fields(done.source, "dim") if draft.schema.has_word(one, "states")]
    held = (
        str(one)
        for field in states
        for one in draft.schema.probe.values(field.source, field.field or "").values[:20]
    )
    is_void = any(one.lower().startswith(("void", "cancel", "draft", "written")) for one in held)
    draft.path.pay(
        GUESS
        * (is_void and not any(one.role == "value" and one.target.same(states[0]) for one in draft.names))
    )
    draft.note(f"Overdue rows are those whose {due.field} has passed and whose {done.field} is empty.")
    return Test(source=done.home, rule=rule, words="that are overdue", said=term.spans)


def of_current(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    end = term.of.target
    rule = {"or": [rule_of(end.column, "is_null"), rule_of(end.column, "gt", value="today")]}
    draft.note(f"Current rows are those whose {end.field} is empty or yet to come.")
    return Test(source=end.home, rule=rule, words="at present", said=term.spans)

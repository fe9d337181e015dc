"""Turns a question's conditions into tests of rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from askproof.catalog.facts.names import says
from askproof.planners.builtin.dates import check_grain, date_of, period_test
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import operand
from askproof.planners.builtin.reading import Json, Test
from askproof.planners.builtin.request import all_of
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.values import value_key
from askproof.planners.builtin.vocabulary import base, stems, word_set
from askproof.text.labels import WEEKDAYS

OPERATORS = {
    "gt": "above",
    "gte": "at least",
    "lt": "below",
    "lte": "at most",
    "eq": "exactly",
    "neq": "different from",
}
SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86_400,
    "week": 604_800,
    "month": 2_629_800,
    "quarter": 7_889_400,
    "year": 31_557_600,
}
_TEXT_WORDS = {"contains": "contains", "starts_with": "starts with", "ends_with": "ends with", "eq": "is"}
_DAYS = {"6,7": "on weekends", "1,2,3,4,5": "on weekdays"}


def tests_of(draft: Draft, terms: Sequence[Term], source: str) -> list[Test]:
    """A negation of other rows than the source's means that it has none such, and takes in the conditions after it."""
    schema, tests = draft.schema, list[Test]()
    waiting = list(terms)
    while waiting:
        term = waiting.pop(0)
        positive = _test(draft, term.but(negated=False), source)
        if term.meaning != "absent" and (not term.negated or schema.is_above(positive.source, source)):
            tests.append(_test(draft, term, source) if term.negated else positive)
            continue
        inner = [] if term.meaning == "absent" else [positive]
        for other in list(waiting):
            test = _test(draft, other, positive.source if other.meaning == "period" else source)
            if not other.negated and not schema.is_above(test.source, source) and other.meaning != "absent":
                inner.append(test)
                waiting.remove(other)
        tests.append(related(draft, positive.source, inner, source, term, negated=True))
    return tests


def related(draft: Draft, other: str, inner: list[Test], source: str, term: Term, *, negated: bool) -> Test:
    """That a row has, or has no, linked rows of another source."""
    schema = draft.schema
    if other == source or not schema.paths(source, other):
        raise Unreadable(f"nothing links {schema.say(Target(source))} and {schema.say(Target(other))}")
    rows = {"source": other} | ({"filter": all_of(inner)} if inner else {})
    words = " ".join([f"with {'no ' * negated}{schema.say(Target(other))}", *(one.words for one in inner)])
    said = (*term.spans, *(span for one in inner for span in one.said))
    return Test(
        source=source, rule={"has_no" if negated else "has": [rows]}, words=words, said=said, negated=negated
    )


def _test(draft: Draft, term: Term, source: str) -> Test:
    test = _KINDS[term.meaning](draft, term, source)
    if not term.negated or test.negated:
        return test
    rule: Json = {"not": test.rule}
    if test.about and test.about.field and draft.schema.has_nulls(test.about):
        rule = {"or": [rule, _rule(test.about.column, "is_null")]}
    return replace(test, rule=rule, negated=True, words=f"excluding those {test.words}", values=(), period="")


def _rule(column: str | Json, op: str, **operands: Any) -> Json:
    return {"conditions": [{"column": column, "op": op, **operands}]}


def _made(draft: Draft, term: Term, target: Target, rule: Json, words: str, **fields: Any) -> Test:
    said = f"where {draft.schema.say(target)} {words}"
    return Test(source=target.home, rule=rule, about=target, words=said, said=term.spans, **fields)


def quoted(value: object) -> str:
    return f"'{value}'" if "'" not in str(value) else f'"{value}"'


def _value(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    target = term.of.target
    if target.op == "contains":
        if term.unit == "said":
            draft.path.cost -= target.cost - 0.5
        return _text(draft, term.but(unit="contains", text=str(target.values[0])), source)
    is_spelt = any(term.of.text.casefold() == str(one).casefold() for one in target.values)
    is_one_word = len(target.values) == 1 or term.of.text.lower() in word_set("unfinished")
    if is_one_word and not is_spelt and target.cost > 0.25:
        meant = " or ".join(map(quoted, target.values))
        draft.note(f"'{term.of.text}' is read as {meant} in {target.source}.{target.field}.")
    values = target.values
    if term.negated and (opposite := _opposite(draft, target)):
        return value_test(draft, term.but(negated=False), target, opposite)
    if term.negated and str(values[0]).casefold() in word_set("stages"):
        # An order that was delivered has been shipped too.
        held = draft.schema.probe.values(target.source, target.field or "").values[:20]
        later = tuple(
            one
            for one in held
            if one not in values
            and base(str(one).casefold().split("_")[0]) in map(base, word_set("last_stages"))
        )
        values = draft.path.choose([(0, (*values, *later)), (0.1, values)]) if later else values
    return value_test(draft, term, target, values)


def _opposite(draft: Draft, target: Target) -> tuple[Any, ...]:
    """ "Not verified" may itself be stored, beside "Verified" and "Partly verified"."""
    held = draft.schema.probe.values(target.source, target.field or "").values[:12]
    key = value_key(str(target.values[0]))
    found = tuple(one for one in held if value_key(str(one)) in (f"not {key}", f"un{key}", f"non {key}"))
    return found if found and len(held) > 2 and draft.path.choose([(0, True), (0.1, False)]) else ()


def value_test(draft: Draft, term: Term, target: Target, values: tuple[Any, ...]) -> Test:
    operands: Json = {"values": list(values)} if len(values) > 1 else {"value": values[0]}
    op = ("eq", "in", "neq", "not_in")[(len(values) > 1) + 2 * term.negated]
    if term.negated and draft.schema.has_nulls(target):
        operands["keep_blanks"] = True
    words = f"is {'not ' * term.negated}{' or '.join(map(quoted, values))}"
    about = replace(target, values=values)
    return _made(
        draft, term, about, _rule(target.column, op, **operands), words, values=values, negated=term.negated
    )


def _flag(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    target = term.of.target
    flag = draft.schema.catalog.facts.flag(target.source, target.field or "")
    if flag is None:
        raise Unreadable
    held = draft.schema.probe.values(target.source, target.field or "").values if term.negated else ()
    # Beside "Yes" and "No" there may be "Not applicable".
    no = [one for one in held if len(held) > 2 and str(one).casefold() in ("no", "n", "false")]
    if no and not term.of.unit and draft.path.choose([(0, True), (0.1, False)]):
        return value_test(draft, term.but(negated=False), target, (str(no[0]),))
    rule = _rule(target.column, "neq" if term.negated else "eq", value=flag.yes)
    return _made(
        draft,
        term,
        target,
        rule,
        "is false" if term.negated else "is true",
        values=(flag.yes,),
        negated=term.negated,
    )


def _text(draft: Draft, term: Term, source: str) -> Test:
    if term.of is None:
        own = draft.schema.label(source) or tuple(filter(None, [draft.schema.key(source)]))
        counted = [one.of.target for one in draft.all("figure") if one.of and one.of.role == "dim"]
        target = draft.pick([*counted[:1], *own[:1]][:1], "it does not say which text")
    else:
        target = term.of.target
    rule = _rule(target.column, term.unit, value=term.text)
    return _made(draft, term, target, rule, f"{_TEXT_WORDS[term.unit]} {quoted(term.text)}")


def _missing(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    target = term.of.target
    if target.field is None:
        raise Unreadable
    is_flag = draft.schema.role(target) == "flag" and term.meaning == "missing" and bool(term.spans)
    is_no = (
        is_flag and draft.scan.word(term.start) == "missing" and draft.path.choose([(0, True), (0.1, False)])
    )
    if is_no or (draft.schema.role(target) == "flag" and not draft.schema.has_nulls(target)):
        return _flag(draft, term.but(negated=not term.negated), source)
    rule = _rule(target.column, "is_not_blank" if term.negated else "is_blank")
    return _made(
        draft, term, target, rule, "is not blank" if term.negated else "is blank", negated=term.negated
    )


def _present(draft: Draft, term: Term, source: str) -> Test:
    """ "With a discount", "shipped", "no email"."""
    assert term.of is not None
    target = term.of.target
    if draft.schema.role(target) != "num" or target.field is None:
        held = (
            draft.schema.probe.values(target.source, target.field or "").values
            if draft.schema.kind(target) == "text"
            else ()
        )
        if none := tuple(one for one in held[:12] if str(one).casefold() in ("no", "none", "na", "n/a")):
            return replace(
                value_test(draft, term.but(negated=not term.negated), target, none), negated=term.negated
            )
        if draft.schema.kind(target) == "text" and not draft.schema.has_nulls(target):
            draft.path.pay(GUESS)
        return replace(_missing(draft, term.but(negated=not term.negated), source), negated=term.negated)
    # No temperature is none recorded, where no discount is one of 0.
    if draft.schema.has_nulls(target) and says(target.field, "reading"):
        return replace(_missing(draft, term.but(negated=not term.negated), source), negated=term.negated)
    return _made(draft, term, target, _rule(target.column, "gt", value=0), "is above 0")


def bounds_of(draft: Draft, bound: Term, about: Target | None, unit: str = "") -> tuple[list[Json], str]:
    """The conditions of a bound, without their column, and its words. Numbers are put in the subject's unit."""
    found, words = list[Json](), []
    for one in (bound, *bound.parts):
        if one.number is None:
            found.append({"op": one.meaning, "aggregate": one.unit})
            words.append(f"{OPERATORS[one.meaning]} the {'average' if one.unit == 'avg' else one.unit}")
            continue
        value = _converted(draft, one.number, one.unit or bound.unit, about, unit)
        found.append({"op": one.meaning, "value": value})
        words.append(f"{OPERATORS[one.meaning]} {value}")
    return found, f" {bound.text if bound.parts else ''} ".join(words)


def _converted(draft: Draft, number: float, said: str, about: Target | None, unit: str) -> float:
    schema = draft.schema
    if said == "percent" and (unit == "fraction" or (about and about.field and _is_fraction(draft, about))):
        return number / 100
    # Nothing is 10% above an amount of money.
    draft.path.pay(
        GUESS * (said == "percent" and about is not None and schema.kind(about) in ("amount", "level"))
    )
    if about and number >= 1000 and schema.contents.is_out_of_range(about, number):
        # The field may be kept in thousands, millions or billions.
        scaled = [
            number / size
            for size in (1e3, 1e6, 1e9)
            if not schema.contents.is_out_of_range(about, number / size)
        ]
        if scaled and not said.strip("money"):
            return draft.path.choose(
                [(0.5, number), *((GUESS, int(one) if one.is_integer() else one) for one in scaled[:2])]
            )
    if said not in SECONDS or (about and said in schema.words(about)):
        return number
    own = SECONDS.get(unit) or (about and schema.seconds(about))
    if not own:
        if about is None or about.field is None:
            raise Unreadable(f"it is not known to be in {said}s")
        finer = {
            "year": "month",
            "month": "day",
            "week": "day",
            "day": "hour",
            "hour": "minute",
            "minute": "second",
        }
        own = draft.path.choose((GUESS, SECONDS[one]) for one in (said, finer.get(said, said)))
    exact = round(number * SECONDS[said] / own, 6)
    exact = (
        round(exact)
        if abs(exact - round(exact)) < 0.02 * exact and SECONDS[said] > SECONDS["week"]
        else exact
    )
    return int(exact) if exact == int(exact) else exact


def _is_fraction(draft: Draft, about: Target) -> bool:
    high = draft.schema.probe.profile(about.source, about.field or "").high
    return isinstance(high, int | float | Decimal) and high <= 1


def joined(column: str | Json, bound: Term, found: list[Json]) -> Json:
    conditions = [{"column": column} | one for one in found]
    if bound.parts and bound.text == "or":
        return {"or": [{"conditions": [one]} for one in conditions]}
    if len(found) == 2 and {"gt", "lt"} == {one["op"][:2] for one in found}:
        low, high = sorted(found, key=lambda one: one["op"])
        if low.get("value", 0) > high.get("value", 0) or (
            low.get("value") == high.get("value") and len(low["op"]) == 2
        ):
            raise Unreadable("no one row can meet both conditions")
    return {"conditions": conditions}


def _bound(draft: Draft, term: Term, source: str) -> Test:
    if term.of is None:
        raise Unreadable
    schema, subject, bound = draft.schema, term.of, term.parts[0]
    if subject.role == "table":
        key = schema.key(subject.target.source)
        if key is None:
            raise Unreadable
        subject = Term("dim", targets=(key,))
    number = operand(draft, subject)
    column, about, home, words, unit = number.column, number.about, number.source, number.words, number.unit
    found, said = bounds_of(draft, bound, about, unit)
    if about and schema.type(about) == "text" and about.field:
        if bound.meaning == "eq":
            return value_test(
                draft,
                term.but(negated=False),
                about,
                tuple(one.text for one in (bound, *bound.parts) if one.text != "or") or (str(bound.number),),
            )
        column = {"function": "number", "of": [column]}
    if about and about.reversed:
        raise Unreadable
    values = tuple(one["value"] for one in found if "value" in one) if bound.meaning == "eq" else ()
    return Test(
        source=home,
        rule=joined(column, bound, found),
        about=about,
        words=f"where {words} is {said}",
        said=term.spans,
        values=values,
    )


def _columns(draft: Draft, term: Term, source: str) -> Test:
    second = term.parts[0].target
    draft.loose += term.parts
    others = (one for one in draft.schema.fields(second.source, "num") if not one.same(second))
    first = term.of.target if term.of else draft.pick(draft.guessed(others))
    if first.same(second) or first.metric or second.metric:
        raise Unreadable
    rule = _rule(first.column, term.unit, other_column=second.column)
    return _made(draft, term, first, rule, f"is {OPERATORS[term.unit]} {draft.schema.say(second)}")


def _days(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    days, named = (
        term.of.meaning,
        None if draft.schema.dates(source) else draft.schema.contents.weekdays(source),
    )
    numbers = [int(one) for one in days.split(",")]
    if named:
        about, rule = (
            named[0],
            _rule(named[0].column, "in", values=[named[1].get(one, "") for one in numbers]),
        )
    else:
        about = date_of(draft, source)
        check_grain(draft, about, "weekday")
        rule = _rule({"function": "weekday", "of": [about.column]}, "in", values=numbers)
    words = _DAYS.get(days) or f"on {WEEKDAYS[int(days) - 1]}s"
    return Test(source=about.home, rule=rule, about=about, words=words, said=term.spans, values=(days,))


def _clock(draft: Draft, term: Term, source: str) -> Test:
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
    ends = [_rule(column, "gte", value=start), _rule(column, "lt", value=stop)]
    kept = ends[:1] if stop == 24 else ends[not start :]
    rule = {"or": ends} if stop < start else {"conditions": [one["conditions"][0] for one in kept]}
    return Test(source=about.home, rule=rule, words=words, said=term.spans)


def _say_hour(hour: int) -> str:
    return f"{hour % 12 or 12}{'pm' if 12 <= hour < 24 else 'am'}"


def _late(draft: Draft, term: Term, source: str) -> Test:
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
    return _columns(draft, pair, source)


def _lateness(draft: Draft, term: Term, source: str, *, is_late: bool) -> Test | None:
    """The flag that says so itself, whichever way round it is named."""
    for name, means_late in (("late", True), ("on time", False)):
        flags = [
            one for one in draft.schema.lexicon.match(stems(name)) if one.cost < 0.2 and one.source == source
        ]
        if flags and draft.schema.role(flags[0]) == "flag":
            flag = Term("flag", targets=(flags[0],), unit="said")
            return _flag(draft, term.but(of=flag, negated=is_late != means_late), source)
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


def _current(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    end = term.of.target
    rule = {"or": [_rule(end.column, "is_null"), _rule(end.column, "gt", value="today")]}
    draft.note(f"Current rows are those whose {end.field} is empty or yet to come.")
    return Test(source=end.home, rule=rule, words="at present", said=term.spans)


def _segment(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    target = term.of.target
    return Test(
        source=target.source,
        rule={"segments": list(target.values)},
        words=f"for {target.values[0]}",
        said=term.spans,
    )


def _either(draft: Draft, term: Term, source: str) -> Test:
    tests = [_test(draft, one, source) for one in term.parts]
    words = " or ".join([tests[0].words, *(one.words.removeprefix("where ") for one in tests[1:])])
    home = draft.schema.lowest(one.source for one in tests) or tests[0].source
    return Test(source=home, rule={"or": [one.rule for one in tests]}, words=words, said=term.spans)


def _absent(draft: Draft, term: Term, source: str) -> Test:
    """Only its source is used: `tests_of` makes the test."""
    assert term.of is not None
    other = term.of.target.source if term.of.targets else draft.schema.sales
    if other is None:
        raise Unreadable
    return Test(source=other, rule={}, words="")


_KINDS: dict[str, Callable[[Draft, Term, str], Test]] = {
    "value": _value,
    "flag": _flag,
    "text": _text,
    "missing": _missing,
    "present": _present,
    "bound": _bound,
    "columns": _columns,
    "period": lambda draft, term, source: period_test(draft, (term.of or term).but(spans=term.spans), source),
    "days": _days,
    "clock": _clock,
    "late": _late,
    "segment": _segment,
    "current": _current,
    "either": _either,
    "absent": _absent,
}

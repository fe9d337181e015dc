"""The rows that a question is about without saying so: actual figures, things done, and staff who have not left."""

from dataclasses import replace

from askproof.planners.builtin.dates import is_usual_date
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import OfRows, Reading, Test
from askproof.planners.builtin.row_tests import of_flag, rule_of, value_test
from askproof.planners.builtin.terms import OF_TIME, Target, Term
from askproof.planners.builtin.vocabulary import word_set


def _is_used(reading: Reading, field: Target) -> bool:
    return any(isinstance(one, OfRows) and field.same(one.about) for one in reading.parts())


def of_actuals(draft: Draft, reading: Reading) -> Reading:
    """Among rows for the budget, the forecast and what happened, "spend last year" is what happened."""
    schema, about = draft.schema, reading.measures[0].whole.about
    figure = schema.field_of(about) if about else None
    for fact in schema.catalog.facts.mixed(figure.source, figure.field or "") if figure else ():
        scenario = Target(*fact.by_place)
        held = schema.probe.values(*fact.by_place).values[:12]
        actual = tuple(one for one in held if str(one).casefold() in ("actual", "actuals"))
        if actual and not _is_used(reading, scenario):
            return replace(reading, tests=(*reading.tests, value_test(draft, Term("cond"), scenario, actual)))
    return reading


def with_dates_known(draft: Draft, reading: Reading) -> Reading:
    """What is not yet done is in no month of completion, and was neither late nor on time."""
    schema = draft.schema
    dates = [
        one.about
        for one in reading.dimensions
        if one.grain and one.about and not is_usual_date(draft, one.about)
    ]
    if any(one.role == "late" and one.meaning == "not" for one in draft.names):
        dates += [one.about for one in reading.measures if one.fraction and one.about]
    for date in dates[:1]:
        is_tested = any(date.same(one.about) for one in reading.tests)
        if schema.role(date) == "date" and not is_tested and schema.has_nulls(date):
            draft.note(f"Rows with no {date.field} are left out.")
            known = Test(source=date.home, rule=rule_of(date.column, "is_not_null"), words="")
            return replace(reading, tests=(*reading.tests, known))
    return reading


def of_current_staff(draft: Draft, reading: Reading) -> Reading:
    """A headcount leaves out those who are marked as gone. Where only a date says so, a note tells of them."""
    schema, source = draft.schema, reading.source
    end = schema.catalog.facts.end_field(source)
    is_payroll = any(one in draft.scan.question.lower() for one in ("wage bill", "payroll"))
    is_counted = is_payroll or any(one.name == "count" for one in reading.measures)
    is_dated = any(
        one.role in (*OF_TIME, "trend", "present", "event") and one.text not in ("yearly", "annual")
        for one in draft.names
    )
    if not is_counted or is_dated or (end and _is_used(reading, Target(source, end))):
        return reading
    said = [one.lower for one in draft.scan.tokens]
    is_now = is_payroll or "headcount" in draft.scan.question.lower() or ("do" in said and "have" in said)
    if is_now and schema.has_word(Target(source), "staff") and (test := _employed(draft, reading)):
        return replace(reading, tests=(*reading.tests, test))
    if end and not any(one.period or one.words == "at present" for one in reading.tests):
        draft.note(f"Rows whose {end} has passed are counted too; 'current' leaves them out.")
    return reading


def _employed(draft: Draft, reading: Reading) -> Test | None:
    """By a flag or a status, unless the question speaks of one of those itself."""
    schema, source = draft.schema, reading.source
    flag = schema.named(source, ["active", "is active"])
    states = [one for one in schema.fields(source, "dim") if schema.has_word(one, "states")]
    if any(_is_used(reading, one) for one in (*states, *filter(None, [flag]))):
        return None
    if flag and schema.role(flag) == "flag":
        return of_flag(draft, Term("cond", of=Term("flag", targets=(flag,), unit="said")), source)
    for state in states:
        held = schema.probe.values(source, state.field or "").values[:12]
        if gone := tuple(one for one in held if str(one).casefold() in word_set("gone")):
            return value_test(draft, Term("cond", negated=True), state, gone)
    return None

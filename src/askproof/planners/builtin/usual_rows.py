"""The rows that a question is about without saying so: actual figures, known things, and current staff."""

from dataclasses import replace

from askproof.planners.builtin.dates import is_usual_date
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Dimension, OfRows, Reading, Test
from askproof.planners.builtin.row_tests import of_flag, quoted, rule_of, value_test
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
        if schema.role(date) == "date" and not is_tested:
            return _known(draft, reading, date)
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


def without_unknown(draft: Draft, reading: Reading, entity: Dimension) -> Reading:
    """The rows that name no customer are not one more customer, and a blank is not the most common reason."""
    about, schema = entity.about, draft.schema
    key = about and (about.via or about)
    if key and key.field is None:
        links = (one for one in schema.catalog.parents(reading.source) if one.parent == key.source)
        key = next((Target(one.child, one.child_fields[0]) for one in links), key)
    if (
        key is None
        or key.field is None
        or entity.grain
        or not (
            schema.kind(key) == "key"
            or schema.has_word(key, "people")
            or schema.has_word(key, "reasons")
            or draft.first("rank")
        )
    ):
        return reading
    # A breakdown shows how many are Unknown. It is no member of a ranking.
    blanks = schema.placeholders(key) if draft.first("rank") or not schema.has_word(key, "reasons") else ()
    return _known(draft, reading, key, blanks)


def _known(draft: Draft, reading: Reading, field: Target, blanks: tuple[str, ...] = ()) -> Reading:
    """Without the rows in which a field is empty, or holds one of the words that stand for that."""
    if not (blanks or draft.schema.has_nulls(field)):
        return reading
    draft.note(f"Rows with no {field.field}{f', or {quoted(blanks[0])},' if blanks else ''} are left out.")
    rule = (
        rule_of(field.column, "not_in", values=list(blanks))
        if blanks
        else rule_of(field.column, "is_not_null")
    )
    tests = [Test(source=field.home, rule=rule, words="")] * all(one.rule != rule for one in reading.tests)
    return replace(reading, tests=(*reading.tests, *tests))

"""A filter in words, in English or Chinese."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import reduce
from operator import add
from typing import NamedTuple

from askproof.catalog.catalog import Field
from askproof.catalog.facts.names import says
from askproof.gate.wording import InWords, describe_filter, opposite
from askproof.present.flags import flag_scope, flag_verb
from askproof.present.names import CHINESE_PART_NAMES, PART_NAMES, when, written_period
from askproof.present.nouns import AGGREGATIONS, Nouns, named_thing
from askproof.present.scopes import ALL_ROWS, Scope
from askproof.spec.display import shorten
from askproof.spec.requests import Call, Condition, Filter, QueryRequest, Related
from askproof.spec.values import NUMERIC, TEMPORAL
from askproof.text.labels import is_plural, one_of, source_words

_TESTS = {
    "eq": ("{} {}", "{}为{}"),
    "in": ("{} {}", "{}为{}"),
    "neq": ("{} other than {}", "{}不为{}"),
    "not_in": ("{} other than {}", "{}不为{}"),
    "gt": ("{} above {}", "{}大于{}"),
    "gte": ("{} of at least {}", "{}不低于{}"),
    "lt": ("{} below {}", "{}小于{}"),
    "lte": ("{} of at most {}", "{}不高于{}"),
    "between": ("{} between {}", "{}介于{}之间"),
    "contains": ("{} containing {}", "{}包含{}"),
    "starts_with": ("{} starting with {}", "{}以{}开头"),
    "ends_with": ("{} ending with {}", "{}以{}结尾"),
    "is_null": ("no {}", "{}为空"),
    "is_blank": ("a blank {}", "{}为空"),
    "is_not_null": ("a known {}", "{}不为空"),
    "is_not_blank": ("a known {}", "{}不为空"),
}
_DATE_TESTS = {
    "eq": "{} {on} {}",
    "gt": "{} after {}",
    "gte": "{} {on} or after {}",
    "lt": "{} before {}",
    "lte": "{} {on} or before {}",
}
_COUNTS = {"eq": "exactly", "gt": "more than", "gte": "at least", "lt": "fewer than", "lte": "at most"}
_YES, _NO = ("yes", "true", "1", "y"), ("no", "false", "0", "n")
_LISTED = 8
_WEEKS = {(6, 7): ("at weekends", "周末"), (1, 2, 3, 4, 5): ("on weekdays", "工作日")}


class Tested(NamedTuple):
    """A result's column that a condition on groups may name. A count says what `things` it counts."""

    name: str
    things: str


class FilterWords(Nouns, ABC):
    """What a filter needs to have named. `about` is the field whose different values are listed or counted."""

    about: Field | None = None

    @abstractmethod
    def of(self, source: str) -> "FilterWords": ...

    @abstractmethod
    def nested(self, query: QueryRequest) -> tuple["FilterWords", dict[str, Tested]]:
        """The words for a query inside a condition, and its metrics by name."""


def scope_of(nouns: FilterWords, rule: Filter | None, columns: Mapping[str, Tested]) -> Scope:
    if rule is None:
        return ALL_ROWS
    parts = (
        *([Scope(times=(when(rule.time_filter, chinese=nouns.chinese),))] if rule.time_filter else ()),
        *_conditions(nouns, rule.conditions, columns),
        *(scope_of(nouns, one, columns) for one in rule.all_of),
        *(_related(nouns, one, wanted=True) for one in rule.has),
        *(_related(nouns, one, wanted=False) for one in rule.has_no),
        *([_either(nouns, rule.any_of, columns)] if rule.any_of else ()),
        *([_denied(nouns, rule.negated, columns)] if rule.negated else ()),
        *([_literally(nouns, Filter(segments=rule.segments))] if rule.segments else ()),
    )
    return reduce(add, parts) if parts else ALL_ROWS


def _literally(nouns: FilterWords, rule: Filter) -> Scope:
    said = describe_filter(rule, InWords(nouns.source))
    return Scope(other=(said,) * bool(said))


def _conditions(
    nouns: FilterWords, tests: tuple[Condition, ...], columns: Mapping[str, Tested]
) -> list[Scope]:
    said, rest = [], list(tests)
    while rest:
        test = rest.pop(0)
        if rest and (both := _range(nouns, test, rest[0], columns)):
            said.append(both)
            del rest[0]
        else:
            said.append(_in_cycle(nouns, test) or _condition(nouns, test, columns))
    return said


def _range(
    nouns: FilterWords, low: Condition, high: Condition, columns: Mapping[str, Tested]
) -> Scope | None:
    """A lower and an upper bound on one number, as one test."""
    are_numbers = all(isinstance(one.value, int | float) and not one.keep_blanks for one in (low, high))
    if low.column != high.column or low.op != "gte" or not are_numbers or nouns.chinese:
        return None
    if high.op == "lte":
        both = Condition(column=low.column, op="between", values=_values(low) + _values(high))
        return _condition(nouns, both, columns)
    is_clock = isinstance(low.value, int) and isinstance(high.value, int) and high.op == "lt"
    if is_clock and isinstance(low.column, Call) and low.column.function == "hour":
        return Scope(
            having=(f"{nouns.operand(low.column.of[0])} from {low.value:02}:00 until {high.value:02}:00",)
        )
    return None


def _related(nouns: FilterWords, related: Related, *, wanted: bool) -> Scope:
    theirs, things = nouns.of(nouns.catalog.source(related.source)), source_words(related.source)
    if not nouns.chinese and not is_plural(things):
        rows = theirs.things(theirs.source)
        things = rows if one_of(rows) in things.split() else f"{things} {rows}"
    said = _has(things, scope_of(theirs, related.filter, {}), wanted=wanted, chinese=nouns.chinese)
    return Scope(having=(said,), is_of_links=True)


def _has(things: str, scope: Scope, *, wanted: bool, chinese: bool) -> str:
    narrowed = scope.words(chinese, "with")
    return (
        f"{'' if wanted else '没'}有{narrowed}{things}"
        if chinese
        else f"{'' if wanted else 'no '}{things}{narrowed}"
    )


def _nested(nouns: FilterWords, test: Condition, subject: str) -> str:
    """A test against another query's result. It is empty for a query that has no short wording."""
    query = test.query
    if query is None or query.source_query or query.limit_per or test.keep_blanks:
        return ""
    (theirs, figures), chinese = nouns.nested(query), nouns.chinese
    keys = [*query.fields, *query.groups]
    if not keys and len(figures) == 1 and not query.having and test.op in _COUNTS:
        (figure,), scope = figures.values(), scope_of(theirs, query.filter, {}).words(chinese)
        other = (
            scope + figure.name if chinese else f"{'equal to ' * (test.op == 'eq')}the {figure.name}{scope}"
        )
        return _TESTS[test.op][chinese].format(subject, other)
    if len(keys) != 1 or test.op not in ("in", "not_in"):
        return ""
    column = keys[0] if isinstance(keys[0], str) else keys[0].column
    key, own = theirs.find(column), nouns.find(test.column)
    if key is None or not (isinstance(keys[0], str) or keys[0].model_fields_set <= {"column", "name"}):
        return ""
    wanted, rows = test.op == "in", scope_of(theirs, _without_known(theirs, query.filter, key), {})
    subject = named_thing(subject) if key == own else subject
    if not query.having and not query.limit:
        if key != own and key.name != (own and own.name):
            return ""
        said = _has(theirs.things(theirs.source), rows, wanted=wanted, chinese=chinese)
        if own == nouns.about:
            return said
        return f"{subject}{said}" if chinese else f"{subject} among those with {said}"
    sorts = [(one.column, one.direction) for one in query.order_by]
    sorts += [(next(iter(figures)), query.order)] if query.order and figures else []
    if chinese or (query.limit and (query.having or len(sorts) != 1)):
        return ""
    picked = f"those{scope_of(theirs, query.having, figures).words(False, 'with')}"
    if query.limit:
        ((by, direction),) = sorts
        name = figures[by].name if by in figures else theirs.operand(by)
        picked = f"the {query.limit} with the {'highest' if direction == 'desc' else 'lowest'} {name}"
    counting = f" (counting rows{rows.words(False, 'with')})" * bool(rows.tests or rows.times)
    return f"{subject} {'' if wanted else 'not '}among {picked}{counting}"


def _without_known(nouns: FilterWords, rule: Filter | None, key: Field) -> Filter | None:
    """That a list of keys holds no null goes without saying."""
    if rule is None:
        return None
    tests = tuple(one for one in rule.conditions if one.op != "is_not_null" or nouns.find(one.column) != key)
    inner = tuple(_without_known(nouns, one, key) for one in rule.all_of)
    return rule.model_copy(update={"conditions": tests, "all_of": inner})


def _either(nouns: FilterWords, rules: tuple[Filter, ...], columns: Mapping[str, Tested]) -> Scope:
    either = [scope_of(nouns, one, columns) for one in rules]
    if any(one.times or one.other for one in either):
        return _literally(nouns, Filter.model_validate({"or": rules}))
    both, or_ = ("且", "或") if nouns.chinese else (" and ", " or ")
    sides = or_.join(one.tests[0] if len(one.tests) == 1 else f"({both.join(one.tests)})" for one in either)
    return Scope(having=(f"（{sides}）" if nouns.chinese else f"either {sides}",))


def _denied(nouns: FilterWords, rule: Filter, columns: Mapping[str, Tested]) -> Scope:
    if turned := opposite(rule):
        return scope_of(nouns, turned, columns)
    denied = scope_of(nouns, rule, columns)
    if len(denied.tests) != 1 or denied.times or denied.other:
        return _literally(nouns, Filter.model_validate({"not": rule}))
    said = denied.tests[0]
    return Scope(having=(f"非（{said}）" if nouns.chinese else f"anything but {said}",))


def _values(test: Condition) -> tuple[object, ...]:
    return test.values or (() if test.value is None else (test.value,))


def _in_cycle(nouns: FilterWords, test: Condition) -> Scope | None:
    """ "on Saturdays", for a test of a date's weekday, month or quarter."""
    call, values = test.column, _values(test)
    if not isinstance(call, Call) or call.function not in PART_NAMES or test.op not in ("eq", "in"):
        return None
    names = dict(enumerate((CHINESE_PART_NAMES if nouns.chinese else PART_NAMES)[call.function], 1))
    places = tuple(one for one in names if one in values)
    if not places or len(places) != len(values) or test.keep_blanks:
        return None
    if call.function == "weekday" and places in _WEEKS:
        said = _WEEKS[places][nouns.chinese]
    elif nouns.chinese:
        said = "或".join(names[one] for one in places)
    elif call.function == "weekday":
        said = "on " + " or ".join(f"{names[one]}s" for one in places)
    else:
        said = "in any " + " or ".join(names[one] for one in places)
    field = nouns.find(call.of[0])
    if field is None or len(nouns.catalog.date_fields(field.source)) > 1:
        said += ("（按{}）" if nouns.chinese else " (by {})").format(nouns.operand(call.of[0]))
    return Scope(times=(said,))


def _condition(nouns: FilterWords, test: Condition, columns: Mapping[str, Tested]) -> Scope:
    def named(one: object) -> str:
        return columns[one].name if isinstance(one, str) and one in columns else nouns.operand(one)

    chinese, subject, values = nouns.chinese, named(test.column), _values(test)
    if said := _nested(nouns, test, subject):
        return Scope(having=(said,), is_of_links=True)
    if test.query is not None or test.keep_blanks:
        return _literally(nouns, Filter(conditions=(test,)))
    counted = columns.get(test.column) if isinstance(test.column, str) else None
    if counted and counted.things and test.op in _COUNTS and test.value is not None and not chinese:
        things = counted.name.removeprefix("number of ")
        if test.value == 1 and things == counted.things:
            things = one_of(things.removeprefix("different "))
        return Scope(having=(f"{_COUNTS[test.op]} {test.value} {things}",))
    field = nouns.find(test.column)
    flag = field and test.op in ("eq", "neq") and nouns.catalog.facts.flag(field.source, field.name)
    if flag and test.value is not None and (value := str(test.value).lower()) in _YES + _NO:
        return flag_scope(subject, is_yes=value in _YES, holds=test.op == "eq", chinese=chinese)
    if field and field.type in NUMERIC:
        values = tuple(int(one) if isinstance(one, str) and one.isdecimal() else one for one in values)
        if not chinese and (said := _of_number(nouns, field, subject, test.op, values)):
            return Scope(having=(said,))
    if test.op in ("eq", "neq", "in", "not_in") and values and subject.endswith(" name"):
        subject = named_thing(subject)
    is_date = field.type in TEMPORAL if field else all(re.match(r"\d{4}-", str(one)) for one in values)
    periods = [written_period(str(one), chinese) for one in values[:_LISTED] if is_date]
    shown = [said for said, _ in periods] or [_constant(one, test.op) for one in values[:_LISTED]]
    more = len(values) - _LISTED
    shown += [f"另外{more}个值" if chinese else f"{more} more"] * (more > 0)
    other = (("和", " and ") if test.op == "between" else ("或", " or "))[not chinese].join(shown)
    if test.other_column is not None:
        other = ("" if chinese or test.op != "eq" else "equal to ") + named(test.other_column)
    if test.aggregate is not None:
        middle = AGGREGATIONS[test.aggregate][chinese].format("").strip()
        english = f"{'at ' * (test.op == 'eq')}the {middle}"
        other = middle + "值" * middle.startswith(("平", "最")) if chinese else english
    pattern = _TESTS[test.op][chinese]
    if (periods or (field and is_date and test.op != "eq")) and not chinese and test.op in _DATE_TESTS:
        pattern = _DATE_TESTS[test.op]
    on = "on" if all(grain in ("day", None) for _, grain in periods) else "in"
    verb = ""
    if not chinese and test.op in ("eq", "neq") and (value := str(test.value).lower()) in _YES + _NO:
        verb = flag_verb(subject, happened=(value in _YES) == (test.op == "eq"))
    return Scope(having=(pattern.format(subject, other, on=on),), verb=verb)


def _of_number(nouns: FilterWords, field: Field, subject: str, op: str, values: tuple[object, ...]) -> str:
    """ "4 engines" or "year built after 2010", where a number has a wording of its own."""
    if len(values) != 1 or type(value := values[0]) is not int:
        return ""
    if op == "lte" and value == 0:
        return f"{subject} of 0 or less"
    if op == "eq" and " " not in subject and is_plural(subject) and not says(subject, "money", "price"):
        return f"{value:,} {one_of(subject) if value == 1 else subject}"
    is_year = op in _DATE_TESTS and op != "eq" and 1000 <= value < 3000 and nouns.is_year(field)
    return _DATE_TESTS[op].format(subject, value, on="in") if is_year else ""


def _constant(value: object, op: str) -> str:
    """A large bound is an amount. A number that must match exactly may be a code."""
    if isinstance(value, str):
        return f"“{shorten(value, 80)}”"
    is_amount = (
        op not in ("eq", "neq", "in", "not_in") and isinstance(value, int | float) and abs(value) >= 10_000
    )
    return f"{value:,}" if is_amount else str(value).lower()

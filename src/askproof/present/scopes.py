"""A filter in words, in English or Chinese."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from askproof.gate.wording import InWords, describe_filter, opposite
from askproof.present.names import CHINESE_PART_NAMES, PART_NAMES, when, written_period
from askproof.present.nouns import AGGREGATIONS, Nouns
from askproof.spec.display import shorten
from askproof.spec.requests import Call, Condition, Filter, Related
from askproof.spec.values import TEMPORAL
from askproof.text.labels import one_of, source_words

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


@dataclass(frozen=True)
class Scope:
    """Which rows count. `having` are tests such as "status “paid”", and `marks` such as "marked “billable”".

    `other` is whatever needs a "where".
    """

    times: tuple[str, ...] = ()
    having: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    other: tuple[str, ...] = ()
    # What the rows did, if one flag is the only test: "churned".
    verb: str = ""

    def __add__(self, more: "Scope") -> "Scope":
        verb = "" if self.tests and more.tests else self.verb or more.verb
        return Scope(
            self.times + more.times,
            self.having + more.having,
            self.marks + more.marks,
            self.other + more.other,
            verb,
        )

    @property
    def tests(self) -> tuple[str, ...]:
        return self.having + self.marks + self.other

    def words(self, chinese: bool, link: str = "for") -> str:
        """English goes after what it narrows, and begins with a space. Chinese goes before it."""
        if chinese:
            return "".join(self.times) + ("且".join(self.tests) + "的") * bool(self.tests)
        tests = [f"{link} {' and '.join(self.having)}"] * bool(self.having)
        lead = "are " if link == "have" else "" if link == "with" or tests else f"{link} those "
        tests += [lead + " and ".join(self.marks)] * bool(self.marks)
        parts = [" and ".join(tests)] * bool(tests)
        parts = [*self.times, *parts] if link == "for" else [*parts, *self.times]
        parts += [*[f"where {' and '.join(self.other)}"] * bool(self.other)]
        return "".join(f" {one}" for one in parts)


class Tested(NamedTuple):
    """A result's column that a condition on groups may name. A count says what `things` it counts."""

    name: str
    things: str


def scope_of(nouns: Nouns, rule: Filter | None, columns: Mapping[str, Tested]) -> Scope:
    if rule is None:
        return Scope()
    found = Scope(times=(when(rule.time_filter, chinese=nouns.chinese),) if rule.time_filter else ())
    parts = (
        *(_in_cycle(nouns, one) or _condition(nouns, one, columns) for one in rule.conditions),
        *(scope_of(nouns, one, columns) for one in rule.all_of),
        *(_related(nouns, one, wanted=True) for one in rule.has),
        *(_related(nouns, one, wanted=False) for one in rule.has_no),
        _either(nouns, rule.any_of, columns),
        _denied(nouns, rule.negated, columns),
        _literally(nouns, Filter(segments=rule.segments)),
    )
    return sum(parts, found)


def _literally(nouns: Nouns, rule: Filter) -> Scope:
    said = describe_filter(rule, InWords(nouns.source))
    return Scope(other=(said,) * bool(said))


def _related(nouns: Nouns, related: Related, *, wanted: bool) -> Scope:
    theirs = Nouns(nouns.catalog, nouns.catalog.source(related.source), None, chinese=nouns.chinese)
    narrowed, things = (
        scope_of(theirs, related.filter, {}).words(nouns.chinese, "with"),
        source_words(related.source),
    )
    chinese = f"{'' if wanted else '没'}有{narrowed}{things}"
    return Scope(having=(chinese if nouns.chinese else f"{'' if wanted else 'no '}{things}{narrowed}",))


def _either(nouns: Nouns, rules: tuple[Filter, ...], columns: Mapping[str, Tested]) -> Scope:
    either = [scope_of(nouns, one, columns) for one in rules]
    if not either or any(one.times or one.other for one in either):
        return _literally(nouns, Filter.model_validate({"or": rules}))
    both, or_ = ("且", "或") if nouns.chinese else (" and ", " or ")
    sides = or_.join(one.tests[0] if len(one.tests) == 1 else f"({both.join(one.tests)})" for one in either)
    return Scope(having=(f"（{sides}）" if nouns.chinese else f"either {sides}",))


def _denied(nouns: Nouns, rule: Filter | None, columns: Mapping[str, Tested]) -> Scope:
    if rule and (turned := opposite(rule)):
        return scope_of(nouns, turned, columns)
    denied = scope_of(nouns, rule, columns)
    if len(denied.tests) != 1 or denied.times or denied.other:
        return _literally(nouns, Filter.model_validate({"not": rule}))
    said = denied.tests[0]
    return Scope(having=(f"非（{said}）" if nouns.chinese else f"anything but {said}",))


def _values(test: Condition) -> tuple[object, ...]:
    return test.values or (() if test.value is None else (test.value,))


def _in_cycle(nouns: Nouns, test: Condition) -> Scope | None:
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


def _condition(nouns: Nouns, test: Condition, columns: Mapping[str, Tested]) -> Scope:
    if test.query is not None or test.keep_blanks:
        return _literally(nouns, Filter(conditions=(test,)))

    def named(one: object) -> str:
        return columns[one].name if isinstance(one, str) and one in columns else nouns.operand(one)

    chinese, subject, values = nouns.chinese, named(test.column), _values(test)
    counted = columns.get(test.column) if isinstance(test.column, str) else None
    if counted and counted.things and test.op in _COUNTS and test.value is not None and not chinese:
        things = counted.name.removeprefix("number of ")
        if test.value == 1 and things == counted.things:
            things = one_of(things.removeprefix("different "))
        return Scope(having=(f"{_COUNTS[test.op]} {test.value} {things}",))
    field = nouns.find(test.column)
    flag = field and test.op in ("eq", "neq") and nouns.catalog.facts.flag(field.source, field.name)
    if flag and test.value is not None and (value := str(test.value).lower()) in _YES + _NO:
        return _flag(subject, is_yes=value in _YES, holds=test.op == "eq", chinese=chinese)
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
        verb = _verb(subject, happened=(value in _YES) == (test.op == "eq"))
    return Scope(having=(pattern.format(subject, other, on=on),), verb=verb)


def _constant(value: object, op: str) -> str:
    """A large bound is an amount. A number that must match exactly may be a code."""
    if isinstance(value, str):
        return f"“{shorten(value, 80)}”"
    is_amount = (
        op not in ("eq", "neq", "in", "not_in") and isinstance(value, int | float) and abs(value) >= 10_000
    )
    return f"{value:,}" if is_amount else str(value).lower()


def _event(flag: str) -> str:
    return flag.removeprefix("is ").removeprefix("was ").removesuffix(" flag")


def _flag(subject: str, *, is_yes: bool, holds: bool, chinese: bool) -> Scope:
    """ "Not marked “private”" takes in more than "marked “not private”" does, if there is a third value."""
    if chinese:
        return Scope(having=(f"{subject}{'' if holds else '不'}为{'是' if is_yes else '否'}",))
    event = _event(subject)
    opposite = event.replace("has ", "has no ", 1) if event.startswith("has ") else f"not {event}"
    mark = f"{'' if holds else 'not '}marked “{event if is_yes else opposite}”"
    return Scope(marks=(mark,), verb=_verb(subject, happened=is_yes == holds))


def _verb(subject: str, *, happened: bool) -> str:
    """ "churned" or "were not canceled", for a flag that is named for an event."""
    event = _event(subject)
    if event in ("churn", "churned", "exited", "survived", "converted", "defaulted", "subscribed"):
        base = {"survived": "survive", "subscribed": "subscribe"}.get(event, event.removesuffix("ed"))
        return f"{base.removesuffix('e')}ed" if happened else f"did not {base}"
    return f"were {'not ' * (not happened)}{event}" if event.endswith("ed") and " " not in event else ""

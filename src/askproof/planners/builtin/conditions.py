"""Turns a question's conditions into tests of rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from askproof.planners.builtin.bounds import of_bound
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.periods import period_test
from askproof.planners.builtin.reading import Json, Test
from askproof.planners.builtin.request import all_of
from askproof.planners.builtin.row_tests import (
    of_columns,
    of_flag,
    of_missing,
    of_present,
    of_text,
    of_value,
    rule_of,
)
from askproof.planners.builtin.search import Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.timing import (
    of_clock,
    of_current,
    of_days,
    of_late,
)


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
        rule = {"or": [rule, rule_of(test.about.column, "is_null")]}
    return replace(test, rule=rule, negated=True, words=f"excluding those {test.words}", values=(), period="")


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
    "value": of_value,
    "flag": of_flag,
    "text": of_text,
    "missing": of_missing,
    "present": of_present,
    "bound": of_bound,
    "columns": of_columns,
    "period": lambda draft, term, source: period_test(draft, (term.of or term).but(spans=term.spans), source),
    "days": of_days,
    "clock": of_clock,
    "late": of_late,
    "segment": _segment,
    "current": of_current,
    "either": _either,
    "absent": _absent,
}

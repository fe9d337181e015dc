"""Which rows a reading is about: its conditions, and what its other nouns and verbs say."""

from dataclasses import replace

from askproof.planners.builtin.conditions import related, tests_of
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.outputs import is_context
from askproof.planners.builtin.reading import Reading, Test
from askproof.planners.builtin.row_tests import value_test
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import Target, Term, is_plural_noun


def with_tests(draft: Draft, reading: Reading) -> Reading:
    """With the question's conditions, and with what its other nouns and verbs say of the rows."""
    schema, source = draft.schema, reading.source
    counted = next(
        (one.about for one in reading.measures if one.metric.get("aggregation") == "count_distinct"), None
    )
    lone = [
        one.about
        for one in reading.fields
        if len(reading.fields) == 1
        and one.about
        and one.about.field
        and (reading.distinct or draft.first("both"))
    ]
    thing = counted or next((one for one in lone if not schema.identifies(one)), None)
    # In "revenue from customers who never bought tea", it is each customer who never did.
    payers = (one.target for one in draft.all("dim") if schema.has_word(one.target, "payers"))
    if any(one.negated and one.distinct for one in draft.all("cond")):
        thing = thing or next((one for one in payers if not schema.identifies(one)), None)
    tests = [
        test
        for one in tests_of(draft, _conditions(draft, thing), source)
        for test in _for_both(draft, one, source, thing)
    ]
    tests += [
        _never(draft, one, source, thing) for one in draft.all("cond") if thing and _is_never(one, thing)
    ]
    used = {one.source for one in (*tests, *reading.measures, *reading.dimensions, *reading.fields)}
    absent = {rows["source"] for one in tests for rows in one.rule.get("has_no", ())}
    others = [(one, one.target.source) for one in draft.all("table") if not _is_said(reading, one)]
    if (verb := draft.verb("buy", "sell")) and schema.sales and not absent and source not in schema.views:
        others.append((verb, schema.sales))
    for term, other in others:
        is_denied = any(one.meaning == "absent" and one.start < term.start for one in draft.all("cond"))
        is_implied = (
            is_denied
            or schema.is_above(other, source)
            or other in used | absent
            or any(_passes(draft, source, one, other) for one in used | absent)
        )
        if is_implied:
            # The "order" of "out of order" is not what these rows may be called.
            is_stray = (
                term.role == "table" and term.target.cost > 1 and draft.scan.word(term.start - 1) == "of"
            )
            draft.path.pay(GUESS * (is_stray and not is_plural_noun(term)))
            draft.mark(term, f"the rows of {schema.say(Target(other))}")
        else:
            # A verb that is also a table's name may only join two other things.
            draft.path.pay(
                0.5
                if term.unit == "verb"
                else GUESS
                * (
                    term.role == "table"
                    and (
                        term.target.cost >= 0.8 or "and" in (draft.after(term).role, draft.before(term).role)
                    )
                )
            )
            tests.append(related(draft, other, [], source, term, negated=False))
            used.add(other)
    for term in draft.all("dim"):
        if not _is_said(reading, term) and is_context(draft, term):
            draft.mark(term, f"any {schema.say(term.target)}")
    return replace(reading, tests=(*reading.tests, *tests))


def _conditions(draft: Draft, thing: Target | None) -> list[Term]:
    return [one for one in draft.all("cond") if not (thing and _is_never(one, thing))]


def _is_never(cond: Term, thing: Target) -> bool:
    """ "Customers who never bought tea", in a file with a row for each purchase."""
    about = cond.of.target if cond.of and cond.of.targets else None
    return (
        cond.negated
        and cond.distinct
        and (about is None or (about.source == thing.source and not about.same(thing)))
    )


def _is_said(reading: Reading, term: Term) -> bool:
    return any(term.spans[0] in part.said for part in reading.parts()) if term.spans else True


def _passes(draft: Draft, start: str, end: str, through: str) -> bool:
    return start != end and any(hop.end == through for path in draft.schema.paths(start, end) for hop in path)


def _having(test: Test, source: str, thing: Target, op: str) -> Test:
    """In a file with a row for each line, the rows of those things that have some row that passes."""
    inner = {
        "source_name": source,
        "fields": [thing.column],
        "distinct": True,
        "filter": {"and": [test.rule, {"conditions": [{"column": thing.column, "op": "is_not_null"}]}]},
    }
    return replace(
        test,
        rule={"conditions": [{"column": thing.column, "op": op, "query": inner}]},
        about=None,
        period="",
        values=(),
    )


def _never(draft: Draft, cond: Term, source: str, thing: Target) -> Test:
    test = tests_of(draft, [cond.but(negated=False)], source)[0]
    return replace(_having(test, source, thing, "not_in"), words=f"that never had rows {test.words}")


def _for_both(draft: Draft, test: Test, source: str, thing: Target | None) -> list[Test]:
    """ "Who bought books and toys" has each, in rows of its own."""
    both, about = draft.first("both"), test.about
    is_below = not draft.schema.is_above(test.source, source)
    if about is None or test.negated or not (is_below or (thing and both)):
        return [test]
    is_joined = any(
        one.of and one.of.unit == "and" and one.spans[0] in test.said for one in draft.all("cond")
    )
    same = [
        one
        for one in draft.all("cond")
        if one.meaning == "period" or (one.of and one.of.targets and about.same(one.of.target))
    ]
    if is_joined and (both or draft.path.choose([(0, True), (0.1, False)])):
        each = [value_test(draft, Term("cond", test.said), about, (value,)) for value in test.values]
    elif (
        len(same) > 1
        and (both or not test.period)
        and not any(one.negated for one in same)
        and (test.period or not any(one.meaning == "period" for one in same))
    ):
        each = [test]
    else:
        return [test]
    draft.mark(both, "each of them")
    if is_below:
        return [related(draft, one.source, [one], source, Term(""), negated=False) for one in each]
    return [_having(one, source, thing, "in") for one in each if thing]

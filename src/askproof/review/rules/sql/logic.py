"""Conditions and counts that are taken row by row, where the question is about what the rows belong to."""

import re
from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.catalog import Field
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.review.rules.sql.inflation import JoinedRows
from askproof.review.rules.sql.statement import Statement
from askproof.sql.nodes import aggregate_of, aggregates, conditions, first_select
from askproof.text.words import stems

_COUNTED = re.compile(
    r"^(?:how many|(?:\w+ ){0,3}(?:number|count) of) (?:the )?(?:different |distinct |unique )?(.*)"
)
_CLAUSE = frozenset(
    {"", "are", "i", "do", "doe", "did", "have", "ha", "had", "were", "wa", "who", "that", "with", "in"}
)
_HAS_NONE = re.compile(r"(?i)\b(?:(?:do|does|did|have|has)(?: not|n['’]t)|never|without)\b")


def miscounted(statement: Statement, question: ParsedQuestion) -> Iterator[str]:
    """ "How many customers ordered" is not the number of their orders."""
    select, counted = first_select(statement.tree), _COUNTED.match(" ".join(question.stems))
    if not select or not counted or len(statement.relations(select)) < 2 or statement.group_keys(select):
        return
    counts = [one for item in select.expressions for one in aggregates(item)]
    if len(counts) != 1 or aggregate_of(counts[0]) != "count" or counts[0].find(exp.Distinct, exp.Case):
        return
    for relation in statement.relations(select):
        names = (
            (" ".join(stems(one)) for one in question.names_of(relation.source)) if relation.source else ()
        )
        rest = next(
            (counted[1][len(one) :] for one in names if one and f"{counted[1]} ".startswith(f"{one} ")), None
        )
        if rest is None or not ((word := rest.strip().partition(" ")[0]) in _CLAUSE or word.endswith("ed")):
            continue
        if cause := JoinedRows(statement, select).repeats([(relation,)]):
            yield f"The question counts {relation}, but {cause}. Count distinct keys."


def contradictions(statement: Statement) -> Iterator[str]:
    """A count of rows that have two values at once is 0 on any data."""
    for select in (one for one in statement.selects if aggregates(one)):
        wanted: dict[exp.Expr, str] = {}
        for test in conditions(select):
            if isinstance(test, exp.EQ) and isinstance(test.this, exp.Column) and test.expression.is_string:
                value = test.expression.name.casefold()
                if wanted.setdefault(test.this, value) != value:
                    yield f"No row can pass: {statement.text(test.this)} is required to have two values at once."


def either_for_both(statement: Statement, question: ParsedQuestion) -> Iterator[str]:
    if statement.tree.find(exp.Group, exp.Intersect) or not re.search(
        r"(?i)\bboth\b|既.+又|同时", question.text
    ):
        return
    for select in statement.selects:
        for condition in conditions(select):
            field, values = _alternatives(statement, condition)
            ends = "|".join(map(re.escape, values))
            said = re.search(
                rf"(?i)(?:\bboth\b|既|同时).*(?:{ends}).*(?:\band\b|[又和与]).*(?:{ends})", question.text
            )
            if field and len(values) == 2 and said and not aggregates(select):
                yield f"The question asks for both '{values[0]}' and '{values[1]}', but the query takes either."


def _alternatives(statement: Statement, condition: exp.Expr) -> tuple[Field | None, list[str]]:
    tests = list(condition.flatten()) if isinstance(condition, exp.Or) else [condition]
    if not all(isinstance(one, exp.EQ | exp.In) for one in tests):
        return None, []
    fields = {statement.field(one.this) for one in tests}
    values = [value for one in tests for value in one.expressions or [one.expression]]
    texts = [one.name for one in values if isinstance(one, exp.Literal)]
    return (fields.pop(), texts) if len(fields) == 1 else (None, [])


def other_for_none(statement: Statement, question: ParsedQuestion) -> Iterator[str]:
    """ "Has no cat" is not "has a pet that is not a cat"."""
    select, denial = first_select(statement.tree), _HAS_NONE.search(question.text)
    if not select or not denial or len(statement.selects) > 1 or aggregates(select) or select.is_star:
        return
    shown = [one for item in select.expressions for one in item.find_all(exp.Column)]
    for test in select.find_all(exp.NEQ):
        if not (isinstance(test.this, exp.Column) and test.expression.is_string):
            continue
        if test.expression.name.lower() not in question.text[denial.end() :].lower():
            continue
        if not any(_stands_for_parent(statement, one, test.this) for one in shown):
            continue
        without = statement.over_rows(select, select.expressions, [])
        having = without.transform(
            lambda node, old=test: old.this.eq(old.expression) if node == old else node
        )
        if statement.run(exp.select("1").from_(exp.intersect(without, having).subquery("kept")).limit(1)):
            yield (
                f"{statement.text(test)} keeps those that have another value as well as "
                f"{statement.text(test.expression)}. Use NOT EXISTS."
            )


def _stands_for_parent(statement: Statement, shown: exp.Column, tested: exp.Column) -> bool:
    """Whether a column is of another table than the tested one, or is its key to such a table."""
    field = statement.field(shown)
    links = statement.catalog.parents(field.source) if field else ()
    is_link = any(field and field.name in link.child_fields for link in links)
    return is_link or statement.owner(shown) is not statement.owner(tested)


def distinct_sums(statement: Statement, question: ParsedQuestion) -> Iterator[str]:
    """A common cure for a join's repeats, which also drops rows that merely have the same value."""
    for select in () if re.search(r"(?i)distinct|unique|不同|不重复", question.text) else statement.selects:
        for total in aggregates(select):
            argument = total.expressions[0] if total.expressions else None
            if aggregate_of(total) not in ("sum", "avg") or not isinstance(argument, exp.Distinct):
                continue
            field = statement.field(argument.expressions[0])
            if not field or not statement.catalog.is_unique(field.source, (field.name,)):
                yield f"{statement.text(total)} takes equal values only once, even those of different rows."

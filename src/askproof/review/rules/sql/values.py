"""Finds filters on text that the column does not hold."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from sqlglot import exp

from askproof.catalog.catalog import Field
from askproof.catalog.names import nearest
from askproof.review.rules.findings import Choice
from askproof.review.rules.sql.statement import Statement, call, named, table
from askproof.spec.values import NUMERIC, TEMPORAL
from askproof.sql.nodes import aggregate_of, columns
from askproof.text.words import alike, stems

_MAX_TESTS = 40
_MAX_OFFERED = 5
_NOTHING = frozenset({"", "null", "n/a"})
_TIDYING = frozenset({"lower", "upper", "trim", "ltrim", "rtrim"})


def absent_values(statement: Statement) -> Iterator[str]:
    """The engine itself is asked, since only it knows the column's collation and how it converts types."""
    tests = {(field, statement.text(test)): (test, value) for field, test, value in _tests(statement)}
    for (field, _), (test, value) in islice(tests.items(), _MAX_TESTS):
        if not statement.any_row(field, test) and statement.run(
            exp.select("1").from_(table(field.source)).limit(1)
        ):
            verb = "matches" if isinstance(test, exp.Like | exp.ILike) else "is"
            close = _close_values(statement, field, value.name)
            held = (
                ", ".join(repr(one[:60]) for one in close) if field.type == "text" else f"{field.type} values"
            )
            absent = f"No value of {field} {verb} {statement.text(value)}." + f" It holds {held}." * bool(
                held
            )
            # It is no fault if the one value that was surely meant gives the same result.
            meant = [one for one in close if stems(one) and all(map(alike, stems(one), stems(value.name)))]
            harmless = len(meant) == 1 and statement.is_unchanged_by(value, exp.Literal.string(meant[0]))
            yield Choice(absent) if harmless or _excludes_absent_totals(statement, field, value) else absent


def _excludes_absent_totals(statement: Statement, field: Field, value: exp.Expr) -> bool:
    """A file's totals rows are left out when it is read, so to leave them out again is no fault."""
    test = value.parent
    if test is None or field.type != "text" or not re.search(r"(?i)\b(sub)?totals?\b", value.name):
        return False
    excludes = isinstance(test, exp.NEQ) ^ bool(test.args.get("negate") or isinstance(test.parent, exp.Not))
    return excludes and not statement.any_row(field, call("lower", named(field)).like("%total%"))


def _tests(statement: Statement) -> Iterator[tuple[Field, exp.Expr, exp.Expr]]:
    """Each comparison of a field with one value, as a condition on its own source."""
    for test in statement.tree.find_all(exp.EQ, exp.NEQ, exp.In, exp.Like, exp.ILike):
        subject, values = test.this, test.expressions or [test.expression]
        if isinstance(subject, exp.Literal) and test.expression:
            subject, values = test.expression, [subject]
        calls = [
            one for one in subject.walk() if not isinstance(one, exp.Column | exp.Identifier | exp.Paren)
        ]
        tidied = all(isinstance(one, exp.Anonymous) and one.name.lower() in _TIDYING for one in calls)
        field = statement.field(columns(subject)[0]) if tidied and len(columns(subject)) == 1 else None
        if field is None or field.type in TEMPORAL or isinstance(test.parent, exp.Escape):
            continue
        ours = subject.transform(lambda node, to=field: named(to) if isinstance(node, exp.Column) else node)
        kind = type(test) if isinstance(test, exp.Like | exp.ILike) else exp.EQ
        for value in values:
            if (
                isinstance(value, exp.Literal)
                and value.name.lower() not in _NOTHING
                and not _is_amount(field, value)
            ):
                yield field, kind(this=ours.copy(), expression=value.copy()), value


def _is_amount(field: Field, value: exp.Literal) -> bool:
    """That no row has some amount is an answer, not a mistake."""
    return field.type in (*NUMERIC, "boolean") and value.name.replace(".", "").lstrip("-").isdigit()


def _close_values(statement: Statement, field: Field, text: str) -> Sequence[str]:
    if field.type != "text":
        return ()
    probe, text = statement.probe, text.strip("%")
    stored = [str(one) for one in probe.values(field.source, field.name).values]
    return probe.spellings(field.source, field.name, text) or (
        stored if len(stored) <= _MAX_OFFERED else nearest(text, stored, 3)
    )


def numbers_as_text(statement: Statement) -> Iterator[str]:
    """SQLite orders numbers that are stored as text by their letters, so that '9' comes after '10'."""
    uses = statement.tree.find_all(exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between, exp.Ordered, exp.Anonymous)
    for use in uses if statement.dialect == "sqlite" else ():
        is_extreme = aggregate_of(use) in ("min", "max")
        subject = use.expressions[0] if is_extreme else use.this
        field = statement.field(subject) if isinstance(subject, exp.Expr) else None
        if field is None or field.type not in NUMERIC:
            continue
        stored, number = named(field), exp.cast(named(field), "real")
        is_text = exp.and_(call("typeof", stored.copy()).eq("text"), number.neq(0))
        if not statement.any_row(field, is_text):
            continue
        if is_extreme or isinstance(use, exp.Ordered):
            end = "max" if aggregate_of(use) == "max" or use.args.get("desc") else "min"
            ends = exp.cast(call(end, stored), "real").neq(call(end, number))
            differs = bool(statement.run(exp.select(ends).from_(table(field.source)).where(is_text))[0][0])
        elif all(one.is_number for one in use.iter_expressions() if one is not subject):
            as_text, as_number = use.copy(), use.copy()
            as_text.set("this", stored)
            as_number.set("this", number)
            differs = statement.any_row(
                field, exp.and_(is_text, exp.paren(as_text).neq(exp.paren(as_number)))
            )
        else:
            continue
        if differs:
            yield f"{field} holds numbers as text, so {statement.text(use)} goes by their letters. CAST it first."

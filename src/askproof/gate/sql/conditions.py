"""Whether a condition is a real filter: one that some row with values in it could fail."""

from collections.abc import Callable
from typing import Any

from sqlglot import exp

from askproof.sql.nodes import folded, function_name, operands

# The relation that a column belongs to; None for a column of a subquery.
Owner = Callable[[exp.Column], object | None]

_NEVER_NEGATIVE = ("abs", "length", "len")


def can_fail(condition: exp.Expr, owner: Owner, negated: bool = False) -> bool:
    if isinstance(condition, exp.Paren | exp.Escape | exp.Not):
        return can_fail(condition.this, owner, negated != isinstance(condition, exp.Not))
    if not isinstance(condition, exp.And | exp.Or):
        return _test_can_fail(condition, owner, negated != bool(condition.args.get("negate")))
    parts = list(operands(condition, type(condition)))
    if isinstance(condition, exp.And) != negated:
        return any(can_fail(part, owner, negated) for part in parts)
    return all(can_fail(part, owner, negated) for part in parts) and not _cover_everything(parts, negated)


def _test_can_fail(test: exp.Expr, owner: Owner, negated: bool) -> bool:
    if isinstance(test, exp.Exists):
        return any(one.table for one in test.find_all(exp.Column)) and test.find(exp.Where) is not None
    columns = [(owner(one), folded(one.name)) for one in test.find_all(exp.Column) if owner(one) is not None]
    if len({relation for relation, _ in columns}) != 1 or test.find(exp.Case) or _is_constant(test):
        return False
    if isinstance(test, exp.Is) and isinstance(test.expression, exp.Null):
        return not negated
    if isinstance(test, exp.Is) and isinstance(test.expression, exp.Boolean):
        return can_fail(test.this, owner, negated == test.expression.this)
    if isinstance(test, exp.Like | exp.ILike | exp.Glob) and test.expression.is_string:
        return negated or not test.expression.name or bool(test.expression.name.strip("%*"))
    if not isinstance(test, exp.Predicate):
        return not test.find(exp.Predicate, exp.Connector)
    # The same column on both sides, as in `x = x`.
    subject = {folded(one.name) for one in test.this.find_all(exp.Column)}
    others = (
        one for part in test.iter_expressions() if part is not test.this for one in part.find_all(exp.Column)
    )
    return not subject or subject != {folded(one.name) for one in others if owner(one) is not None}


def _is_constant(test: exp.Expr) -> bool:
    """Spots `x * 0 = 0`, `x - x = 0` and `length(x) >= 0`."""
    for node in test.find_all(exp.Mul, exp.Sub):
        if (
            node.this == node.expression
            if isinstance(node, exp.Sub)
            else 0 in map(_value, node.iter_expressions())
        ):
            return True
    if isinstance(test, exp.GT | exp.GTE) and function_name(test.this) in _NEVER_NEGATIVE:
        bound = _value(test.expression)
        return isinstance(bound, float) and (bound < 0 or (bound == 0 and isinstance(test, exp.GTE)))
    return isinstance(test, exp.GTE) and _value(test.expression) == ""


def _value(node: exp.Expr) -> float | str | None:
    node = node.this if isinstance(node, exp.Cast) else node
    return float(node.to_py()) if node.is_number else node.name if node.is_string else None


def _cover_everything(branches: list[exp.Expr], negated: bool) -> bool:
    """Whether the branches of an OR that test one thing leave no value out, as `x < 5 OR x >= 5` does."""
    by_subject: dict[str, list[tuple[exp.Expr, bool]]] = {}
    for branch in branches:
        flipped = negated
        while isinstance(branch, exp.Not | exp.Paren):
            branch, flipped = branch.this, flipped != isinstance(branch, exp.Not)
        subject = branch.this if isinstance(branch, exp.Predicate) else branch
        subject = branch.expression if _value(subject) is not None and branch.expression else subject
        if not (isinstance(branch, exp.Is) and isinstance(branch.expression, exp.Null)):
            by_subject.setdefault(subject.sql().lower(), []).append(
                (branch, flipped != bool(branch.args.get("negate")))
            )
    return any(len(tests) > 1 and not _leave_a_gap(tests) for tests in by_subject.values())


def _leave_a_gap(tests: list[tuple[exp.Expr, bool]]) -> bool:
    if any(flipped or isinstance(test, exp.NEQ | exp.NullSafeNEQ) for test, flipped in tests):
        return False
    below = [_value(test.expression) for test, _ in tests if isinstance(test, exp.LT | exp.LTE)]
    above = [_value(test.expression) for test, _ in tests if isinstance(test, exp.GT | exp.GTE)]
    bounds: list[Any] = below + above
    if None in bounds or len(set(map(type, bounds))) > 1:
        return len(bounds) < 2
    return not (below and above) or bool(max(bounds[: len(below)]) < min(bounds[len(below) :]))

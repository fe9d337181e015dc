"""Outlines a statement, for the rules that hold it against a question."""

from collections.abc import Iterator

from sqlglot import exp
from sqlglot.optimizer.scope import walk_in_scope

from askproof.review.rules.intent.outline import AggregateCall, Extreme, FieldComparison, Op, QueryOutline
from askproof.review.rules.sql.statement import Statement
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Value
from askproof.sql.nodes import aggregate_of, aggregates, columns, first_select

_OPS: dict[type[exp.Expr], Op] = {
    **dict.fromkeys((exp.EQ, exp.NEQ, exp.In), "eq"),
    **dict.fromkeys((exp.Like, exp.ILike, exp.Glob), "like"),
    **{exp.GT: "gt", exp.GTE: "gte", exp.LT: "lt", exp.LTE: "lte"},
}
_TURNED: dict[Op, Op] = {"gt": "lt", "gte": "lte", "lt": "gt", "lte": "gte"}


def outline_sql(plan: SqlPlan, statement: Statement) -> QueryOutline:
    tree, catalog = statement.tree, statement.catalog
    top = first_select(tree)
    figures = [
        AggregateCall(function, tuple(statement.fields(node)))
        for node in tree.find_all(exp.Anonymous)
        if (function := aggregate_of(node))
    ]
    limits = [one.expression for one in tree.find_all(exp.Limit) if one.expression]
    windows = list(tree.find_all(exp.Window))
    negations = tree.find_all(exp.Not, exp.NEQ, exp.Except, exp.Is, exp.NullSafeNEQ)
    return QueryOutline(
        sources=frozenset(plan.sources),
        fields=frozenset(catalog.field(one.source, one.name) for one in plan.columns),
        shown=tuple(field for item in (top.expressions if top else ()) for field in statement.fields(item)),
        constants=tuple(_value(one) for one in tree.find_all(exp.Literal)),
        tests=tuple(test for node in tree.find_all(exp.Predicate) for test in _tests(statement, node)),
        figures=tuple(figures),
        extremes=tuple(_extremes(statement)),
        limit=next(
            (_value(one) for one in limits if one.is_int and one.parent and one.parent.parent is tree), None
        ),
        grouped=bool(
            windows
            or tree.find(exp.Group)
            or any(statement.is_correlated(one, one) for one in statement.selects if one.parent)
        ),
        divides=bool(tree.find(exp.Div)),
        negates=any(negations) or any(one.args.get("negate") for one in tree.find_all(exp.Predicate)),
        reads_clock=plan.today is not None,
        keys=tuple(
            field
            for one in statement.selects
            for key in statement.group_keys(one)
            for field in statement.fields(key)
        ),
    )


def _value(literal: exp.Expr) -> Value:
    if literal.is_string:
        return literal.name
    try:
        return int(literal.name) if literal.is_int else float(literal.name)
    except ValueError:
        return literal.name


def _constant(node: exp.Expr) -> list[Value]:
    """The value of a literal, also within a cast or a call such as lower('A')."""
    while isinstance(node, exp.Cast | exp.Paren) or (
        isinstance(node, exp.Anonymous) and len(node.expressions) == 1
    ):
        node = node.this if isinstance(node, exp.Cast | exp.Paren) else node.expressions[0]
    if isinstance(node, exp.Neg) and node.this.is_number:
        return [-_value(node.this)]
    if isinstance(node, exp.Boolean):
        return [node.this]
    return [_value(node)] if isinstance(node, exp.Literal) else []


def _tests(statement: Statement, node: exp.Expr) -> Iterator[FieldComparison]:
    subject, op = node.this, _OPS.get(type(node))
    sides: list[tuple[Op, list[exp.Expr]]] = []
    if isinstance(node, exp.Between):
        sides = [("gte", [node.args["low"]]), ("lte", [node.args["high"]])]
    elif op and node.expression and not columns(subject) and not aggregates(subject):
        subject, sides = node.expression, [(_TURNED.get(op, op), [subject])]
    elif op:
        sides = [(op, [node.expression] if node.expression else node.expressions)]
    for op, others in sides:
        meant = statement.resolve(subject)
        fields = statement.fields(meant)
        totals = [aggregate_of(one) for one in walk_in_scope(meant) if aggregate_of(one)]
        flips = isinstance(node, exp.NEQ) + bool(node.args.get("negate")) + sum(_negations(node))
        yield FieldComparison(
            field=fields[0] if len(fields) == 1 else None,
            op=op,
            values=tuple(value for other in others for value in _constant(other)),
            text=statement.text(node),
            negated=bool(flips),
            aggregate=totals[0] if totals else None,
            direct=isinstance(meant, exp.Column),
            filters=not node.find_ancestor(exp.Case, exp.Filter, exp.Anonymous, exp.Alias, exp.Ordered),
        )


def _negations(node: exp.Expr) -> Iterator[bool]:
    while node.parent is not None:
        yield isinstance(node.parent, exp.Not) or (
            isinstance(node.parent, exp.Except) and node.arg_key != "this"
        )
        node = node.parent


def _extremes(statement: Statement) -> Iterator[Extreme]:
    for node in statement.tree.find_all(exp.Order, exp.Anonymous):
        if isinstance(node, exp.Order):
            first = node.expressions[0]
            fields = () if aggregates(statement.resolve(first.this)) else statement.fields(first.this)
            yield Extreme(bool(first.args.get("desc")), next(iter(fields), None), sorts=True)
        elif aggregate_of(node) in ("min", "max"):
            yield Extreme(aggregate_of(node) == "max", next(iter(statement.fields(node)), None), sorts=False)

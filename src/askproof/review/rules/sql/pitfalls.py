"""SQL that runs, and silently means something else than it seems to. Each is confirmed on the data."""

import re
from collections.abc import Iterator

from sqlglot import exp
from sqlglot.optimizer.scope import walk_in_scope

from askproof.review.rules.sql.statement import Statement, call, named
from askproof.sql.nodes import aggregate_of, aggregates, columns, first_select

_TRUNCATING = frozenset({"sqlite", "postgres", "trino"})
_KEEPING_TYPE = frozenset({"sum", "min", "max", "abs", "coalesce", "nullif", "ifnull", "lag", "lead"})
_ALWAYS_WHOLE = frozenset({"count", "length", "row_number", "rank", "dense_rank"})


def integer_divisions(statement: Statement) -> Iterator[str]:
    for division in statement.tree.find_all(exp.Div) if statement.dialect in _TRUNCATING else ():
        select = division.parent_select
        if not select or not all(_is_whole(statement, side) for side in (division.this, division.expression)):
            continue
        if _is_meant_to_truncate(statement, division, select):
            continue
        top, bottom = (
            exp.Paren(this=statement.inline_aliases(side)) for side in (division.this, division.expression)
        )
        if _leaves_remainder(
            statement, select, division, (top % call("nullif", bottom, exp.convert(0))).neq(0)
        ):
            yield f"{statement.text(division)} divides whole numbers, which drops the fraction. Multiply by 1.0 first."


def _is_whole(statement: Statement, node: exp.Expr, depth: int = 12) -> bool:
    node = statement.resolve(node)
    parts: list[exp.Expr | None] = []
    if isinstance(node, exp.Column):
        if field := statement.field(node):
            # SQLite stores 5.00 in a DECIMAL column as the integer 5.
            return field.type == "integer"
        owner = statement.owner(node)
        select = first_select(owner.body) if owner else None
        parts = [
            one for one in (select.expressions if select else ()) if one.alias.lower() == node.name.lower()
        ]
    elif isinstance(node, exp.Anonymous):
        if node.name.lower() in _ALWAYS_WHOLE:
            return True
        parts = node.expressions if node.name.lower() in _KEEPING_TYPE else []
    elif isinstance(node, exp.Cast):
        return node.to.is_type(*exp.DataType.INTEGER_TYPES)
    elif isinstance(node, exp.Case):
        parts = [*(one.args["true"] for one in node.args["ifs"]), node.args.get("default")]
    elif isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div):
        parts = [node.this, node.expression]
    elif isinstance(node, exp.Window | exp.Filter | exp.Neg):
        parts = [node.this]
    elif isinstance(node, exp.Subquery) and (select := first_select(node)):
        parts = [select.expressions[0]]
    else:
        return node.is_int or isinstance(node, exp.Predicate | exp.Null)
    return bool(parts and depth) and all(_is_whole(statement, one, depth - 1) for one in parts if one)


def _is_meant_to_truncate(statement: Statement, division: exp.Div, select: exp.Select) -> bool:
    """As in `year / 10 * 10`, or a month made into a quarter."""
    outer = division.parent
    while isinstance(outer, exp.Paren):
        outer = outer.parent
    if isinstance(outer, exp.Mul) and division.expression in (outer.this, outer.expression):
        return True
    if isinstance(outer, exp.Anonymous) and outer.name.lower() == "floor":
        return True
    grouped = any(division == node for key in statement.group_keys(select) for node in key.walk())
    dated = any(one.name.lower() == "strftime" for one in division.this.find_all(exp.Anonymous))
    return division.expression.is_int and (grouped or dated)


def _leaves_remainder(statement: Statement, select: exp.Select, division: exp.Div, uneven: exp.Expr) -> bool:
    if statement.is_correlated(division, select):
        return True
    if not statement.relations(select):
        return bool(statement.run(exp.select("1").where(uneven)))
    keys = statement.group_keys(select) if aggregates(uneven) else []
    rows = statement.over_rows(select, [uneven.as_("uneven")], keys).subquery("divided")
    return bool(statement.run(exp.select("1").from_(rows).where("uneven").limit(1)))


def null_traps(statement: Statement) -> Iterator[str]:
    for test in statement.tree.find_all(exp.EQ, exp.NEQ):
        if isinstance(test.expression, exp.Null):
            yield f"{statement.text(test)} is never true. Use IS NULL or IS NOT NULL."
    for member in statement.tree.find_all(exp.In):
        outer = member.parent.parent if isinstance(member.parent, exp.Paren) else member.parent
        if not isinstance(outer, exp.Not) and not member.args.get("negate"):
            continue
        query = member.args.get("query")
        if any(isinstance(one, exp.Null) for one in member.expressions) or (
            query and _has_null(statement, query)
        ):
            yield (
                f"The list after {statement.text(member.this)} NOT IN holds a null, so no row can pass. "
                "Use NOT EXISTS, or leave the nulls out."
            )


def _has_null(statement: Statement, query: exp.Subquery) -> bool:
    select = first_select(query)
    if select is None or len(select.expressions) != 1 or select.is_star:
        return False
    value = select.expressions[0].unalias()
    if statement.is_correlated(query, query):
        if statement.is_correlated(value, select) or aggregates(value):
            return False
        rows = statement.over_rows(select, [exp.convert(1)], [])
        return bool(statement.run(rows.where(value.copy().is_(exp.null())).limit(1)))
    listed = query.unnest().copy()
    head = first_select(listed)
    assert head is not None and isinstance(listed, exp.Query)
    name = head.expressions[0].alias or "listed"
    head.set("expressions", [value.copy().as_(name)])
    absent = exp.column(name).is_(exp.null())
    return bool(statement.run(exp.select("1").from_(listed.subquery("list")).where(absent).limit(1)))


def subquery_mistakes(statement: Statement) -> Iterator[str]:
    for query in statement.tree.find_all(exp.Subquery):
        select, test = first_select(query), query.parent
        if select is None or not isinstance(test, exp.Predicate):
            continue
        shown = select.expressions[0].unalias()
        if isinstance(shown, exp.Column) and not shown.table and statement.is_correlated(shown, select):
            inner = ", ".join(map(str, statement.relations(select)))
            yield f"{inner} has no column {shown.name}, so the subquery gives back that of the outer query."
        elif (
            statement.dialect == "sqlite"
            and isinstance(test, exp.Binary)
            and _gives_several(statement, query)
            and not (
                isinstance(test, exp.EQ)
                and statement.is_unchanged_by(test, test.this.isin(query=query.unnest()))
            )
        ):
            yield (
                f"The subquery in {statement.text(test)} gives several values, and only the first is used. "
                "Use IN, or an aggregate."
            )


def _gives_several(statement: Statement, query: exp.Subquery) -> bool:
    inner = query.unnest()
    if not isinstance(inner, exp.Query) or statement.is_correlated(query, query):
        return False
    if isinstance(inner, exp.Select) and not inner.args.get("group") and aggregates(inner):
        return False
    if inner.args.get("order") and not inner.args.get("limit"):
        return False
    return len(statement.run(exp.select("*").distinct().from_(inner.subquery("given")).limit(2))) > 1


def lost_last_days(statement: Statement) -> Iterator[str]:
    """A date as the upper end of timestamps stops at that day's midnight."""
    for test in statement.tree.find_all(exp.Between, exp.LTE, exp.EQ):
        end = test.args.get("high") or test.expression
        end = end.this if isinstance(end, exp.Cast) else end
        field = statement.field(test.this)
        if not (field and field.type in ("timestamp", "timestamptz") and end.is_string):
            continue
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", end.name):
            continue
        day = call("date", named(field))
        limit = end.copy() if statement.dialect == "sqlite" else exp.cast(end.copy(), "date")
        if statement.any_row(field, exp.and_(day.eq(limit), named(field) > limit)):
            yield f"{statement.text(test)} leaves out rows of {end.name} itself, since {field} has times of day."


def nulls_on_top(statement: Statement) -> Iterator[str]:
    """The first row by a sort key that is null is not the lowest or the highest."""
    for select in statement.selects:
        order = select.args.get("order")
        if not order or not select.args.get("limit") or not order.expressions[0].args.get("nulls_first"):
            continue
        key = statement.resolve(order.expressions[0].this)
        if not columns(key) or not statement.relations(select) or statement.is_correlated(select, select):
            continue
        if select.args.get("distinct") or any(aggregate_of(one) == "count" for one in walk_in_scope(key)):
            continue
        first = select.select(statement.inline_aliases(key).as_("askproof_key")).limit(1)
        if any(row[-1] is None for row in statement.run(first)):
            yield f"Rows with no {statement.text(key)} sort first, so they take the top places. Leave nulls out."

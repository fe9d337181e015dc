"""Small questions about the nodes of a parsed statement, which need no catalog."""

from collections.abc import Iterator

from sqlglot import exp
from sqlglot.optimizer.scope import find_all_in_scope

from askproof.sql.dialects import SqlDialect

# By the typed language's names. The parser keeps calls as written, so sqlglot does not know them.
_AGGREGATES = {
    **{name: name for name in ("sum", "avg", "count", "min", "max", "median")},
    **dict.fromkeys(("total", "fsum", "kahan_sum"), "sum"),
    **dict.fromkeys(("mean", "favg"), "avg"),
    **dict.fromkeys(
        ("count_if", "countif", "count_star", "approx_count_distinct", "approx_distinct"), "count"
    ),
    **dict.fromkeys(("max_by", "arg_max", "argmax"), "max"),
    **dict.fromkeys(("min_by", "arg_min", "argmin"), "min"),
    **dict.fromkeys(("stddev", "stddev_samp", "stddev_pop"), "stddev"),
    **dict.fromkeys(("variance", "var_samp", "var_pop"), "variance"),
    **dict.fromkeys(("percentile_cont", "percentile_disc", "quantile_cont", "quantile_disc"), "percentile"),
    **dict.fromkeys(("group_concat", "string_agg", "array_agg", "json_group_array", "list"), "list"),
}


def folded(name: str) -> str:
    """Engines ignore the case of ASCII letters only."""
    return name.encode().lower().decode()


def spelled(name: exp.Identifier, dialect: SqlDialect) -> str:
    """A name as the engine compares it."""
    return name.name if name.quoted and dialect.exact_quotes else folded(name.name)


def function_name(node: exp.Expr) -> str:
    return node.name.lower() if isinstance(node, exp.Anonymous) else ""


def _aggregate_name(node: exp.Expr) -> str:
    """With several arguments, min and max are scalar functions."""
    name = function_name(node)
    return "" if name in ("min", "max") and len(node.expressions) > 1 else name


def is_aggregate(node: exp.Expr, dialect: SqlDialect) -> bool:
    return _aggregate_name(node) in dialect.aggregates


def aggregate_of(node: exp.Expr) -> str | None:
    """The kind of aggregate that a call is, such as `avg` for mean(x)."""
    return _AGGREGATES.get(_aggregate_name(node))


def aggregates(node: exp.Expr) -> list[exp.Anonymous]:
    """The aggregate calls in a node, outside its subqueries."""
    return [one for one in find_all_in_scope(node, exp.Anonymous) if aggregate_of(one)]


def is_windowed(node: exp.Expr) -> bool:
    whole = node.parent if isinstance(node.parent, exp.Filter) else node
    return isinstance(whole.parent, exp.Window) and whole.arg_key == "this"


def is_aggregated(select: exp.Select) -> bool:
    """Whether a SELECT gives one row for each group, or one in all."""
    calls = (one for item in select.expressions for one in aggregates(item))
    return bool(select.args.get("group")) or not all(map(is_windowed, calls))


def columns(node: exp.Expr) -> list[exp.Column]:
    """The columns in a node, outside its subqueries."""
    return [one for one in find_all_in_scope(node, exp.Column) if not one.is_star]


def value_columns(node: exp.Expr) -> list[exp.Column]:
    """In `CASE WHEN a THEN b END`, only `b` gives the value."""

    def only_chooses(part: exp.Expr) -> bool:
        while part is not node and part.parent is not None:
            parent = part.parent
            if isinstance(parent, exp.Predicate) or (
                isinstance(parent, exp.If | exp.Case) and part.arg_key == "this"
            ):
                return True
            part = parent
        return False

    return [one for one in columns(node) if not only_chooses(one)]


def operands(condition: exp.Expr, connector: type[exp.Expr]) -> Iterator[exp.Expr]:
    """The operands of a chain of ANDs or ORs, left to right and without parentheses."""
    pending = [condition]
    while pending:
        node = pending.pop()
        if isinstance(node, exp.Paren):
            pending.append(node.this)
        elif isinstance(node, connector):
            pending += (node.expression, node.this)
        else:
            yield node


def conditions(select: exp.Select) -> list[exp.Expr]:
    """The conjuncts of a SELECT's ON and WHERE clauses."""
    where = select.args.get("where")
    ons = [join.args.get("on") for join in find_all_in_scope(select, exp.Join)]
    return [part for one in (*ons, where and where.this) if one for part in operands(one, exp.And)]


def first_select(query: exp.Expr | None) -> exp.Select | None:
    while isinstance(query, exp.Subquery | exp.SetOperation | exp.Paren):
        query = query.this
    return query if isinstance(query, exp.Select) else None


def aliased_item(column: exp.Column, select: exp.Select | None) -> exp.Expr | None:
    """The item of the select list that a column names, other than the one that it is part of."""
    name = folded(column.name)
    items: list[exp.Expr] = select.expressions if select and not column.table else []
    named = (item for item in items if folded(item.alias) == name)
    return next((item for item in named if not any(node is column for node in item.walk())), None)


def enclosing(node: exp.Expr) -> Iterator[exp.Select]:
    """The SELECTs whose relations a column may name, from the inside out."""
    while (parent := node.parent) is not None:
        if isinstance(parent, exp.Select) and node.arg_key != "with_":
            yield parent
        node = parent

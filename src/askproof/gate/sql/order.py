"""Whether the order in which an engine meets the rows could change a statement's result."""

from collections.abc import Sequence

from sqlglot import exp

from askproof.catalog.catalog import Field
from askproof.sql.dialects import SqlDialect
from askproof.sql.nodes import function_name, is_aggregate

_COUNTS = ("count", "count_if", "count_star", "countif", "min", "max", "bool_and", "bool_or")
_EXACT = (
    exp.Column,
    exp.Identifier,
    exp.Add,
    exp.Sub,
    exp.Mul,
    exp.Neg,
    exp.Paren,
    exp.Distinct,
    exp.Case,
    exp.If,
)


def is_order_free(tree: exp.Expr, fields: Sequence[Field], dialect: SqlDialect) -> bool:
    """True only for one SELECT that is sorted or grouped, so that sorting it by every column settles the rest."""
    nodes = list(tree.walk())
    aggregates = [node for node in nodes if is_aggregate(node, dialect)]
    if not isinstance(tree, exp.Select) or not (
        aggregates or tree.args.get("order") or tree.args.get("group")
    ):
        return False
    for node in nodes[1:]:
        if isinstance(node, exp.Query | exp.Window | exp.Pivot | exp.Collate | exp.Values | exp.Unnest):
            return False
        if function_name(node) in dialect.table_functions or (
            isinstance(node, exp.Distinct) and node.args.get("on")
        ):
            return False
    exact = {one.name.lower() for one in fields} - {
        one.name.lower() for one in fields if one.type not in ("integer", "decimal", "boolean")
    }
    return all(
        function_name(call) in _COUNTS
        or (function_name(call) in ("sum", "avg") and all(_is_exact(one, exact) for one in call.expressions))
        for call in aggregates
    )


def _is_exact(value: exp.Expr, exact_columns: set[str]) -> bool:
    for node in value.walk(prune=lambda node: isinstance(node, exp.Predicate)):
        if isinstance(node, exp.Column) and node.name.lower() not in exact_columns:
            return False
        plain_number = (
            node.is_number
            and isinstance(node, exp.Literal)
            and "e" not in node.name.lower()
            and len(node.name) < 19
        )
        if not (plain_number or isinstance(node, (*_EXACT, exp.Predicate))):
            return False
    return True

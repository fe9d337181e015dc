"""Finds where a statement orders months or numbers as the text that they are stored as."""

from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.facts.table import Table
from askproof.catalog.facts.time import TimeField
from askproof.review.rules.sql.facts.part import Part, SqlBreach
from askproof.sql.nodes import aggregate_of, aggregates
from askproof.text.time_labels import read_label

_COMPARISONS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)


def misordered(part: Part) -> Iterator[SqlBreach]:
    facts = part.facts
    for node in _ordered(part.select):
        field = part.statement.field(node)
        if field is None or field.type != "text":
            continue
        time = facts.time_field(field.source, field.name)
        if time and not time.in_order and not _sorts_by_time(facts.table(field.source), time):
            yield SqlBreach(
                time, "It is stored as text, which the query orders by the alphabet and not by time."
            )
        elif _is_compared_with_text(node) and (numbers := facts.number_text(field.source, field.name)):
            yield SqlBreach(numbers, "The query compares it as text, in which '9' is above '10'.")


def _sorts_by_time(table: Table, time: TimeField) -> bool:
    """FY24 and FY25 do, and so do the quarters of one year."""
    days = [day for one in sorted(table.values(time.field)) if (day := read_label(time.role, one))]
    return days == sorted(days)


def _ordered(select: exp.Select) -> Iterator[exp.Expr]:
    """What decides a result by its order. A plain ORDER BY only arranges the rows."""
    order = select.args.get("order")
    if order and select.args.get("limit"):
        yield order.expressions[0].this
    for node in select.find_all(exp.Window, *_COMPARISONS):
        if node.parent_select is not select:
            continue
        if not isinstance(node, exp.Window):
            yield node.this
        elif node.args.get("order"):
            yield node.args["order"].expressions[0].this
    for one in aggregates(select):
        if aggregate_of(one) in ("min", "max"):
            yield from one.expressions[:1]


def _is_compared_with_text(node: exp.Expr) -> bool:
    test = node.parent
    return isinstance(test, _COMPARISONS) and any(one.is_string for one in test.iter_expressions())

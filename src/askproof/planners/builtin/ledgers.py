"""Statements whose one amount holds money in and money out, told apart by sign."""

from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.terms import CLOSE, Target
from askproof.spec.requests import Arithmetic, Condition, Filter, QueryRequest
from askproof.text.vocabulary import word_set

# Fewer rows below zero than this are refunds, and the total is meant net of them.
_LEAST_OUTGOING = 0.25


def signed_amount(layout: Layout, source: str) -> Target | None:
    """The amount of a source, if any is below zero."""
    amount = layout.amount(source)
    if amount is None or layout.probe.is_large(source):
        return None
    low = layout.probe.profile(source, amount.field or "").low
    return amount if low is not None and low < 0 else None


def ledger_amount(layout: Layout, source: str) -> Target | None:
    if (amount := signed_amount(layout, source)) is None:
        return None
    request = QueryRequest(source_name=source, aggregation="count", filter=_side(amount, "lt"))
    return amount if layout.probe.query(request).rows[0][0] >= _LEAST_OUTGOING * layout.rows(source) else None


def flow(layout: Layout, said: str) -> Target | None:
    """What "spending" or "income" means on a lone statement."""
    is_out, tables = said in word_set("outflows"), layout.lexicon.tables
    if len(tables) != 1 or not (is_out or said in word_set("inflows")):
        return None
    if (amount := ledger_amount(layout, tables[0])) is None:
        return None
    figure = Arithmetic(op="multiply", left=amount.column, right=-1) if is_out else amount.column
    note = (
        f"the sum of the values of {amount.column} {'below 0, without their sign' if is_out else 'above 0'}"
    )
    return Target(
        amount.source, figure=figure, cost=CLOSE, note=note, rule=_side(amount, "lt" if is_out else "gt")
    )


def _side(amount: Target, op: str) -> Filter:
    return Filter(conditions=(Condition.model_validate({"column": amount.column, "op": op, "value": 0}),))

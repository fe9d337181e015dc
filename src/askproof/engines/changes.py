"""Changes in a total for a group that is in only one of two periods. There it counts as 0, so changes add up."""

from collections.abc import Iterable, Iterator, Sequence

from askproof.spec.plans import AggregateRef, Calculate, Constant, Expr, Leg, walk


def is_total(expr: Expr, legs: Sequence[Leg]) -> bool:
    """Whether a group with no rows has a figure of 0. An average or a ratio has none."""
    if isinstance(expr, AggregateRef):
        return legs[expr.leg].aggregates[expr.index].function in ("sum", "count", "count_distinct")
    if not isinstance(expr, Calculate):
        return False
    if expr.op in ("add", "subtract"):
        return is_total(expr.left, legs) and is_total(expr.right, legs)
    return (
        expr.op in ("multiply", "divide") and isinstance(expr.right, Constant) and is_total(expr.left, legs)
    )


def adds_sums(expr: Expr, legs: Sequence[Leg]) -> bool:
    """Whether only sums are added or subtracted. Sales minus refunds, in a group with no refunds, is the sales."""
    if isinstance(expr, Calculate):
        return expr.op in ("add", "subtract") and adds_sums(expr.left, legs) and adds_sums(expr.right, legs)
    return isinstance(expr, AggregateRef) and legs[expr.leg].aggregates[expr.index].function == "sum"


def earlier_totals(values: Iterable[Expr], legs: Sequence[Leg]) -> Iterator[AggregateRef]:
    """The earlier figures of each change in a total that runs along a date group."""
    for node in walk(tuple(values), into_plans=False):
        if isinstance(node, Calculate) and node.op in ("change", "growth") and is_total(node.left, legs):
            yield from (
                one for one in walk(node.right) if isinstance(one, AggregateRef) and one.axis is not None
            )

"""Pushes a top-N limit into the engine, so that groups which cannot be in the result are never fetched."""

from dataclasses import replace

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.legs import CompiledLeg, Reader
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import AggregateRef, Key, QueryPlan

# An estimate is off by a few parts in 2**52, so groups further apart than one part in this cannot swap.
_CLEAR_GAP = 2**30


def _order_of(plan: QueryPlan, leg: CompiledLeg) -> list[tuple[Reader, bool]]:
    """What the groups are sorted by, and whether downwards. Empty if the leg alone cannot tell which to keep."""
    if plan.limit is None or plan.limit_per or plan.having is not None or not leg.keys:
        return []
    readers = []
    for output in plan.outputs:
        if isinstance(output.value, Key):
            readers.append(leg.keys[output.value.slot])
        elif isinstance(output.value, AggregateRef) and output.value.step is None:
            readers.append(leg.figures[output.value.index])
        else:
            return []
    return [(readers[one.output], one.descending) for one in plan.total_order]


def cuts_exactly(plan: QueryPlan, leg: CompiledLeg) -> bool:
    """Whether a plain ORDER BY and LIMIT leave just the groups that are wanted."""
    # An engine would put a NaN key first in descending order, where it must come last.
    keys = (plan.outputs[one.output].value for one in plan.order if one.descending)
    may_be_nan = any(isinstance(key, Key) and key.type == "float" for key in keys)
    order = _order_of(plan, leg)
    return bool(order) and all(reader.sortable for reader, _ in order) and not may_be_nan


def cut_in_engine(plan: QueryPlan, leg: CompiledLeg) -> CompiledLeg:
    """Limits the groups in SQL. One past the limit is kept, to detect a tie at the cut."""
    if plan.limit is None or not (order := _order_of(plan, leg)):
        return leg
    if cuts_exactly(plan, leg):
        leg = _counting_all_groups(leg)
        places = [n.ordered(n.number(reader.columns[0] + 1), descending=down) for reader, down in order]
        leg.query.set("order", exp.Order(expressions=places))
        leg.query.set("limit", exp.Limit(expression=n.number(plan.limit + 1)))
    elif (estimate := order[0][0].estimate) is not None:
        leg = _counting_all_groups(leg)
        lowest_first = exp.Neg(this=exp.Paren(this=estimate.copy())) if order[0][1] else estimate
        leg = replace(leg, query=_near_the_top(leg.query, lowest_first, plan.limit + 1))
    return leg


def _counting_all_groups(leg: CompiledLeg) -> CompiledLeg:
    """The count of rows without a value must cover the groups that stay behind."""
    columns, skipped = leg.query.expressions, []
    for label, reader in leg.skipped:
        missing = n.subtract(*(columns[index].copy() for index in reader.columns))
        leg.query.append("expressions", n.over(n.call("SUM", missing)))
        skipped.append((label, Reader((len(leg.query.expressions) - 1,), int)))
    return replace(leg, skipped=skipped, skipped_in_all=True)


def _near_the_top(query: exp.Select, estimate: Node, count: int) -> exp.Select:
    """Drops each group that `count` others clearly beat. The exact figures then settle the order."""
    names = [f"c{at}" for at in range(len(query.expressions))]
    last = n.over(
        n.call("NTH_VALUE", estimate.copy(), n.number(count)),
        order=[n.ordered(estimate.copy())],
    )
    last.set(
        "spec", exp.WindowSpec(kind="ROWS", start="UNBOUNDED", start_side="PRECEDING", end="CURRENT ROW")
    )
    columns = [*query.expressions, estimate.copy(), last]
    query.set("expressions", list(map(n.alias, columns, (*names, "ours", "bar"))))
    low, high = n.ref("bar"), n.ref("ours")
    gap = n.multiply(n.subtract(high.copy(), low.copy()), n.number(_CLEAR_GAP))
    beaten = n.connect(
        exp.And, [n.binary(exp.LT, low, high), n.binary(exp.GT, gap, n.call("ABS", n.ref("ours")))]
    )
    kept = n.connect(exp.Or, [n.is_null(n.ref("bar")), n.negate(beaten)])
    return n.select(list(map(n.ref, names)), n.derived(query, "g"), where=n.where(kept))

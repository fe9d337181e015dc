"""Cautions where a plan sets a figure in thousands against one in millions as they are stored."""

from collections.abc import Iterator

from askproof.catalog.facts import Facts
from askproof.catalog.facts.scales import scale_clash
from askproof.spec.plans import (
    INNER_SOURCE,
    AggregateRef,
    Calculate,
    Column,
    Constant,
    Derived,
    Expr,
    Predicate,
    QueryPlan,
    walk,
)

_KEEPING = ("sum", "avg", "median", "min", "max")
_COMPARISONS = ("eq", "gt", "gte", "lt", "lte")


def mixed_scales(facts: Facts, plan: QueryPlan) -> Iterator[str]:
    if plan.inner is not None:
        yield from mixed_scales(facts, plan.inner)
    converted = set()
    for node in walk((plan.outputs, plan.having, plan.legs, plan.listing), into_plans=False):
        if isinstance(node, Predicate) and node.op in _COMPARISONS:
            left, right = node.operands
        elif isinstance(node, Calculate):
            left, right = node.left, node.right
            if node.op in ("multiply", "divide") and any(map(_converts, (left, right))):
                converted |= {id(left), id(right)}
            if node.op not in ("add", "subtract", "divide", "growth") or id(node) in converted:
                continue
        else:
            continue
        if (second := _field(plan, right)) and (first := _field(plan, left)):
            ours, theirs = ((one.name, facts.scaled_unit(one.source, one.name)) for one in (first, second))
            if said := scale_clash(ours, theirs, divides=node.op == "divide"):
                yield f"Caution: {said}"


def _converts(value: Expr) -> bool:
    """100 only makes a percentage."""
    return isinstance(value, Constant) and value.value not in (1, 100)


def _field(plan: QueryPlan, value: Expr | None) -> Column | None:
    """The stored field whose scale a value keeps."""
    match value:
        case Column() if not (plan.inner and value.source == INNER_SOURCE):
            return value
        case Derived():
            return _field(plan, value.value)
        case AggregateRef():
            aggregate = plan.legs[value.leg].aggregates[value.index]
            return _field(plan, aggregate.argument) if aggregate.function in _KEEPING else None
        case Calculate("add" | "subtract" | "coalesce"):
            return _field(plan, value.left)
    return None

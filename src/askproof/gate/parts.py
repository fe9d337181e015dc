"""Splits a plan's figures into parts that add up over groups, such as an average's sum and count."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from askproof.spec.plans import (
    Aggregate,
    AggregateRef,
    Calculate,
    Constant,
    Expr,
    Key,
    Output,
    QueryPlan,
    walk,
)
from askproof.spec.requests import Aggregation
from askproof.spec.values import Type

# total, weight, variance
PARTS = 3
_ABSENT = Constant(None, "float")


@dataclass(frozen=True, slots=True)
class Form:
    """How a figure is built. A `proportion` is a count over a count, times `scale`.

    Parts with a `distinct` count in them add up only over groups that share no counted value.
    """

    kind: Literal["total", "average", "proportion", "ratio", "other"]
    scale: Fraction = Fraction(1)
    distinct: bool = False
    counts: bool = False


def form_of(plan: QueryPlan, value: Expr) -> Form:
    used = {_aggregate(plan, node).function for node in walk(value) if isinstance(node, AggregateRef)}
    distinct, counts = "count_distinct" in used, used <= {"count", "count_distinct"}
    if _adds_up(plan, value):
        return Form("total", distinct=distinct, counts=counts)
    core, scale = _unscaled(value)
    if isinstance(core, AggregateRef) and used == {"avg"}:
        return Form("average", scale)
    if isinstance(core, Calculate) and core.op == "divide" and _adds_up(plan, core.left, core.right):
        (top, inner), bottom = _unscaled(core.left), core.right
        if counts and isinstance(top, AggregateRef) and isinstance(bottom, AggregateRef):
            ours, theirs = _aggregate(plan, top), _aggregate(plan, bottom)
            if top.leg == bottom.leg and ours.function == theirs.function and ours.where != theirs.where:
                return Form("proportion", scale * inner, distinct, counts)
        return Form("ratio", scale, distinct)
    return Form("other", distinct=distinct)


def with_parts(plan: QueryPlan, *, variance: bool = False) -> QueryPlan:
    """Each figure becomes three columns: a total, its weight, and an average's variance.

    The weight is what the total is divided by; for a plain sum, it is the number of its values.
    A part that a figure lacks is null. A figure that does not split stands whole in the first.
    """
    legs = list(plan.legs)

    def beside(ref: AggregateRef, function: Aggregation, kind: Type) -> AggregateRef:
        leg = legs[ref.leg]
        added = replace(leg.aggregates[ref.index], function=function)
        if function == "sum":
            # Nothing reads the average any more, so its sum takes its place.
            kept = (*leg.aggregates[: ref.index], added, *leg.aggregates[ref.index + 1 :])
            legs[ref.leg] = replace(leg, aggregates=kept)
            return replace(ref, type=kind)
        legs[ref.leg] = replace(leg, aggregates=(*leg.aggregates, added))
        return replace(ref, index=len(leg.aggregates), type=kind)

    def split(value: Expr) -> tuple[Expr, Expr, Expr]:
        core, scale = _unscaled(value)
        if form_of(plan, value).kind in ("total", "other"):
            if isinstance(core, AggregateRef) and _aggregate(plan, core).function == "sum":
                return value, beside(core, "count", "integer"), _ABSENT
            return value, _ABSENT, _ABSENT
        if isinstance(core, AggregateRef):
            argument = _aggregate(plan, core).argument
            assert argument is not None
            total = beside(core, "sum", "integer" if argument.type == "boolean" else argument.type)
            spread = _times(beside(core, "variance", "float"), scale**2) if variance else _ABSENT
            return _times(total, scale), beside(core, "count", "integer"), spread
        assert isinstance(core, Calculate)
        return _times(core.left, scale), core.right, _ABSENT

    outputs = [one for one in plan.outputs if isinstance(one.value, Key)]
    for one in plan.outputs[len(outputs) :]:
        outputs += (Output(f"{one.name} {at}", part) for at, part in enumerate(split(one.value)))
    return replace(plan, outputs=tuple(outputs), legs=tuple(legs), order=())


def _aggregate(plan: QueryPlan, ref: AggregateRef) -> Aggregate:
    return plan.legs[ref.leg].aggregates[ref.index]


def _times(value: Expr, scale: Fraction) -> Expr:
    return value if scale == 1 else Calculate("multiply", value, Constant(scale, "float"), "float")


def _unscaled(value: Expr) -> tuple[Expr, Fraction]:
    """A value without its constant factors, and their product."""
    match value:
        case Calculate("multiply", inner, Constant(factor)) | Calculate("multiply", Constant(factor), inner):
            core, scale = _unscaled(inner)
            return core, scale * Fraction(factor)
        case Calculate("divide", inner, Constant(factor)) if factor:
            core, scale = _unscaled(inner)
            return core, scale / Fraction(factor)
    return value, Fraction(1)


def _adds_up(plan: QueryPlan, *values: Expr) -> bool:
    def adds_up(value: Expr) -> bool:
        if isinstance(value, AggregateRef):
            return _aggregate(plan, value).function in ("sum", "count", "count_distinct")
        return (
            isinstance(value, Calculate)
            and value.op in ("add", "subtract")
            and _adds_up(plan, value.left, value.right)
        )

    return all(adds_up(_unscaled(value)[0]) for value in values)

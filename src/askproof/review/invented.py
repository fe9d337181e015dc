"""Detects made-up figures that a model passes through a query so that they seem to come from the data."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlglot import exp

from askproof.spec.computation import ComputationPlan
from askproof.spec.sql import SqlPlan
from askproof.text.quantities import find_quantities

_NAMED = 3


def invented_figures(plan: object, said: Sequence[str], results: Sequence[Any]) -> tuple[str, ...]:
    """Reports literal figures in a plan that appear in neither the user's words nor an earlier result."""
    if isinstance(plan, SqlPlan):
        typed = list(_constant_outputs(plan))
    elif isinstance(plan, ComputationPlan):
        # Single arguments are settings. So are lists of fractions, such as quantiles and weights.
        lists = [one for one in plan.arguments.values() if isinstance(one, list | tuple)]
        typed = [number for number in _numbers(lists) if number > 1]
    else:
        return ()
    known = {0, 1, *_numbers(results), *(abs(one.value) for text in said for one in find_quantities(text))}
    if unknown := [f"{one:.15g}" for one in typed if one not in known and round(one * 100, 9) not in known]:
        return (
            f"The query holds figures that come from neither the question nor the data: {', '.join(unknown[:_NAMED])}.",
        )
    return ()


def _constant_outputs(plan: SqlPlan) -> Iterator[float]:
    """The numbers of a statement that reads no table, or that selects nothing but constants."""
    outputs = plan.tree.selects
    constant = not any(one.find(exp.Column, exp.Star, exp.Window, exp.Select) for one in outputs)
    for part in [plan.tree] if not plan.sources else outputs if constant else []:
        yield from (abs(float(one.to_py())) for one in part.find_all(exp.Literal) if one.is_number)


def _numbers(value: Any) -> Iterator[float]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _numbers(item)
    elif isinstance(value, int | float):
        yield abs(value)

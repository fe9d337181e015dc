"""Finds contradictory filters, which make a typed plan's result empty on any data."""

from collections.abc import Iterator

from askproof.spec import plans


def contradictions(plan: plans.QueryPlan) -> Iterator[str]:
    """Reports the contradictions. The gate has already checked the plan's values and joins."""
    for both in plans.walk(plan):
        if not isinstance(both, plans.Predicate) or both.op != "and":
            continue
        wanted: dict[plans.Column, set[plans.Expr]] = {}
        for test in both.operands:
            if isinstance(test, plans.Predicate) and test.op in ("eq", "in"):
                column, *values = test.operands
                if isinstance(column, plans.Column) and all(
                    isinstance(one, plans.Constant) for one in values
                ):
                    wanted[column] = wanted.get(column, set(values)) & set(values)
        for column in (one for one, values in wanted.items() if not values):
            yield f"No row can pass: {column.source}.{column.name} is required to have two values at once."

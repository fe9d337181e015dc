"""Answers a look-up of a whole table's counts and extremes from what the engine already knows, with no scan."""

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.compiler import Compiler
from askproof.spec.plans import AggregateRef, Column, Leg, QueryPlan, Rows
from askproof.spec.values import Result, Value


def summarised_source(plan: QueryPlan) -> str | None:
    """The source, if a plan gives one row of plain aggregates over all of it."""
    if len(plan.legs) != 1 or plan.visible or plan.inner or plan.having:
        return None
    (leg,) = plan.legs
    is_whole = leg.rows == Rows(leg.rows.source) and not leg.keys
    is_plain = all(isinstance(one.value, AggregateRef) and one.value.step is None for one in plan.outputs)
    return leg.rows.source if is_whole and is_plain and not any(one.where for one in leg.aggregates) else None


def from_statistics(compiler: Compiler, plan: QueryPlan) -> Result | None:
    """Of a plan that has a `summarised_source`. None if any of its figures needs a scan."""
    dialect, (leg,) = compiler.dialect, plan.legs
    figures: dict[int, Value] = {}
    for at, aggregate in enumerate(leg.aggregates):
        function, column = aggregate.function, aggregate.argument
        ends = dialect.ends(column) if isinstance(column, Column) else None
        if function in ("min", "max") and ends:
            figures[at] = ends[function == "max"]
        elif function != "count" or not (
            column is None or (isinstance(column, Column) and ends and dialect.may_be_null(column) is False)
        ):
            return None
    if len(figures) < len(leg.aggregates):
        figures = dict.fromkeys(range(len(leg.aggregates)), _row_count(compiler, leg)) | figures
    row = tuple(figures[one.value.index] for one in plan.shown if isinstance(one.value, AggregateRef))
    return Result(tuple(one.name for one in plan.shown), tuple(one.value.type for one in plan.shown), [row])


def _row_count(compiler: Compiler, leg: Leg) -> Value:
    dialect, columns = compiler.dialect, (one.argument for one in leg.aggregates)
    known = next((dialect.row_count(one) for one in columns if isinstance(one, Column)), None)
    return known or compiler.facts(dialect.text(compiler.select([n.call("COUNT", exp.Star())], leg.rows)))[0]

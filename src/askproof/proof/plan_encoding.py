"""Encodes what a plan means as JSON, and hashes that as `plan_hash`. docs/receipts.md defines the format.

Stored receipts depend on every key and word written here, and on nothing else about the plan classes.
To add a kind of expression, add a case to `_Scope.expression` with a new `op`. To add an option to an
existing kind, add a key that is None or False when the option is not used, so that old hashes stay.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, assert_never

from askproof.proof.hashes import canonical_strings, digest_strings, tagged
from askproof.spec import plans
from askproof.spec.calendar import Step
from askproof.spec.computation import BoundRows, ComputationPlan
from askproof.spec.sql import SqlPlan

Plan = plans.QueryPlan | SqlPlan | ComputationPlan
Document = dict[str, Any]


def plan_hash(plan: Plan) -> str:
    return digest_strings("plan", encode_plan(plan))


def encode_plan(plan: Plan) -> Document:
    match plan:
        case plans.QueryPlan():
            return _object(version="2", query=_query(plan))
        case SqlPlan():
            return _object(version="2", sql=list(plan.words), today=plan.today)
        case ComputationPlan():
            return _object(
                version="2",
                function=plan.name,
                arguments=tagged(plan.arguments),
                seed=tagged(plan.seed),
                bindings=_unordered(map(_binding, plan.bindings)) if plan.bindings else None,
            )
        case _:
            assert_never(plan)


def _binding(rows: BoundRows) -> Document:
    return _object(
        query=_query(rows.query),
        parameters={one.parameter: {"type": one.type, "columns": list(one.outputs)} for one in rows.slots},
        series=rows.series,
        periods=rows.periods,
        null_policy=rows.null_policy,
    )


def _query(plan: plans.QueryPlan) -> Document:
    listing = None
    legs = [_leg(leg) for leg in plan.legs]
    scope = _Scope(aggregates=[aggregates for _, aggregates in legs])
    if plan.listing is not None:
        scope, rows = _rows(plan.listing.rows)
        one_per = _unordered(scope.paths[table] for table in plan.listing.identity)
        listing = _object(rows=rows, one_per=one_per, distinct=plan.listing.distinct)
    return _object(
        columns=[
            _object(name=one.name, value=scope.expression(one.value), hidden=one.hidden)
            for one in plan.outputs
        ],
        groups=sorted(
            {grouping for leg, (grouping, _) in zip(plan.legs, legs, strict=True) if leg.adds_groups}
        ),
        listing=listing,
        source_query=plan.inner and _query(plan.inner),
        having=scope.optional(plan.having),
        order=[_object(column=one.output, descending=one.descending) for one in plan.order],
        limit=tagged(plan.limit),
        limit_per=list(plan.limit_per),
    )


def _leg(leg: plans.Leg) -> tuple[str, list[str]]:
    """The hash of a leg's grouping, and of each aggregate. A hash keeps what is often repeated short."""
    scope, rows = _rows(leg.rows)
    by = {str(slot): scope.expression(key) for slot, key in zip(leg.slots, leg.keys, strict=True)}
    grouping = digest_strings("grouping", _object(rows=rows, by=by or None))
    aggregates = (
        _object(
            function=one.function,
            of=scope.optional(one.argument),
            where=scope.optional(one.where),
            percentile=tagged(one.percentile),
            over=grouping,
        )
        for one in leg.aggregates
    )
    return grouping, [digest_strings("aggregate", one) for one in aggregates]


def _rows(rows: plans.Rows) -> tuple["_Scope", Document]:
    """Joins are left joins, so each matters only as a step in the path of a field that is used."""
    paths: list[list[Document]] = [[]]
    for join in rows.joins:
        (start,) = {ours.table for ours, _ in join.on}
        on = sorted([ours.name, theirs.name] for ours, theirs in join.on)
        paths.append([*paths[start], _object(to=join.source, on=on, many=join.fans_out)])
    scope = _Scope(paths=paths)
    return scope, _object(source=rows.source, where=scope.optional(rows.where), first=tagged(rows.first))


class _Scope(NamedTuple):
    """What the numbers in an expression stand for: each table's path, and each leg's aggregates."""

    paths: Sequence[list[Document]] = ()
    aggregates: Sequence[Sequence[str]] = ()

    def optional(self, node: plans.Expr | None) -> Document | None:
        return None if node is None else self.expression(node)

    def expression(self, node: plans.Expr) -> Document:
        encode = self.expression
        match node:
            case plans.Column():
                return _object(op="field", source=node.source, name=node.name, path=self.paths[node.table])
            case plans.Constant():
                return _object(op="value", value=tagged(node.value))
            case plans.Predicate():
                operands = map(encode, node.operands)
                return _object(op=node.op, of=(_unordered if node.op in ("and", "or") else list)(operands))
            case plans.Key():
                return _object(op="group", key=node.slot)
            case plans.AggregateRef():
                aggregate = self.aggregates[node.leg][node.index]
                return _object(op="metric", aggregate=aggregate, along=node.axis, step=_step(node.step))
            case plans.Calculate():
                return _object(op=node.op, of=[encode(node.left), encode(node.right)])
            case plans.Local():
                return _object(op="local_time", of=[encode(node.operand)], zone=node.zone)
            case plans.Truncate():
                of = [encode(node.operand)]
                return _object(op="truncate", of=of, grain=node.grain, first_month=node.first_month)
            case plans.Extract():
                return _object(op="extract", of=[encode(node.operand)], part=node.part)
            case plans.Bucket():
                edges = [tagged(edge) for edge in node.edges]
                return _object(op="bucket", of=[encode(node.operand)], size=tagged(node.size), edges=edges)
            case plans.Derived():
                return encode(node.value)
            case plans.Apply():
                return _object(op=node.function, of=list(map(encode, node.operands)), option=node.option)
            case plans.Choose():
                return _object(
                    op="case", when=list(map(encode, node.tests)), of=list(map(encode, node.results))
                )
            case plans.Subquery():
                return _object(op="query", query=_query(node.plan))
            case plans.Linked():
                inner, rows = _rows(node.rows)
                pairs = zip(map(encode, node.outer), map(inner.expression, node.inner), strict=True)
                return _object(op="exists", rows=rows, on=_unordered(map(list, pairs)))
            case plans.Across():
                return _object(
                    op="window",
                    function=node.function,
                    of=[encode(node.operand)],
                    partition=sorted(node.partition),
                    along=node.axis,
                    step=_step(node.step),
                    size=tagged(node.size),
                    ascending=node.ascending,
                )
            case plans.Position():
                return _object(op="row_number")
            case _:
                assert_never(node)


def _step(step: Step | None) -> Document | None:
    return None if step is None else {"months": step.months, "days": step.days}


def _object(**keys: Any) -> Document:
    """Leaves out null, false and the empty list, so that a new key changes no existing hash."""
    return {key: value for key, value in keys.items() if value or not (value is False or value in (None, []))}


def _unordered(items: Iterable[Any]) -> list[Any]:
    return sorted(items, key=canonical_strings)

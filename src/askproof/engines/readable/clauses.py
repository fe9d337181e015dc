"""The named steps of a readable statement, and its order and limit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import QueryPlan


class Names:
    """Gives out names that differ from each other, whatever their case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {one.lower() for one in taken}

    def new(self, wanted: str) -> str:
        # PostgreSQL cuts a name at 63 bytes.
        name = wanted = wanted.encode()[:55].decode(errors="ignore") or "value"
        count = 1
        while name.lower() in self._taken:
            count += 1
            name = f"{wanted} {count}"
        self._taken.add(name.lower())
        return name


@dataclass
class Steps:
    """The statement's common table expressions."""

    names: Names
    ctes: list[exp.CTE] = field(default_factory=list)

    def add(self, wanted: str, query: exp.Query) -> str:
        name = self.names.new(wanted)
        self.ctes.append(exp.CTE(this=query, alias=exp.TableAlias(this=n.name(name))))
        return name


def table(name: str, alias: str | None = None) -> exp.Table:
    return exp.Table(this=n.name(name), alias=exp.TableAlias(this=n.name(alias)) if alias else None)


def column(name: str, source: str | None = None) -> Node:
    return exp.Column(this=n.name(name), table=n.name(source) if source else None)


def named(node: Node, name: str) -> Node:
    is_same = isinstance(node, exp.Column) and node.name == name
    return node if is_same else exp.Alias(this=node, alias=n.name(name))


def shown_columns(plan: QueryPlan, values: Sequence[Node]) -> list[Node]:
    return [named(value, one.name) for one, value in zip(plan.outputs, values, strict=True) if not one.hidden]


def sort_and_limit(plan: QueryPlan, query: exp.Select, sorted_by: dict[int, Node]) -> exp.Select:
    """`sorted_by` has each output that is not sorted by its own column of the result."""
    order = [
        n.ordered(
            sorted_by.get(one.output) or column(plan.outputs[one.output].name), descending=one.descending
        )
        for one in plan.total_order
    ]
    query.set("order", exp.Order(expressions=order) if order else None)
    if plan.limit is not None and not plan.limit_per:
        query.set("limit", exp.Limit(expression=n.number(plan.limit)))
    return query


def result_of(
    plan: QueryPlan, steps: Steps, query: exp.Select, values: Sequence[Node], ranks: dict[int, Node]
) -> exp.Select:
    """Completes a select that has no columns yet. `ranks` orders the outputs that do not sort as their text does."""
    hidden = {at: values[at].copy() for at, one in enumerate(plan.outputs) if one.hidden}
    if not (plan.limit_per and plan.limit is not None):
        query.set("expressions", shown_columns(plan, values))
        return sort_and_limit(plan, query, hidden | ranks)
    names = Names(one.name for one in plan.outputs)
    place, labels = names.new("place"), {at: names.new("order") for at in ranks}
    order = [
        n.ordered(ranks.get(one.output, values[one.output]).copy(), descending=one.descending)
        for one in plan.total_order
        if one.output not in plan.limit_per
    ]
    number = n.over(n.call("ROW_NUMBER"), [values[at].copy() for at in plan.limit_per], order)
    columns = [named(value, one.name) for one, value in zip(plan.outputs, values, strict=True)]
    query.set(
        "expressions", [*columns, *(named(ranks[at], labels[at]) for at in ranks), named(number, place)]
    )
    kept = n.where(n.binary(exp.LTE, column(place), n.number(plan.limit)))
    outer = n.select(
        [column(one.name) for one in plan.shown], table(steps.add("numbered", query)), where=kept
    )
    return sort_and_limit(plan, outer, {at: column(label) for at, label in labels.items()})

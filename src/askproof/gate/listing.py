"""Plans a request that lists rows."""

from askproof.catalog.names import matching
from askproof.gate.context import Context
from askproof.gate.filters import RowFilter
from askproof.gate.groups import group_name, group_value
from askproof.gate.outputs import distinct_names
from askproof.gate.scope import Scope
from askproof.gate.text_numbers import as_number
from askproof.gate.time_order import HIDDEN_TIME, sort_value
from askproof.gate.wording import describe_group
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Listing, Ordering, Output, QueryPlan, walk
from askproof.spec.requests import Direction, Group, QueryRequest


def plan_listing(context: Context, request: QueryRequest, root: str) -> QueryPlan:
    if request.all_metrics or request.groups or request.having:
        raise Rejected("`fields` lists rows, so it cannot go with metrics, `group_by` or `having`.")
    scope = Scope(context, root)
    fields = [one for field in request.fields for one in _expand(context, field, root)]
    names = distinct_names([group_name(scope, field) for field in fields])
    outputs = [
        Output(name, group_value(scope, field), field.hidden, describe_group(field, root), grain=field.grain)
        for name, field in zip(names, fields, strict=True)
    ]

    def output_for(name: str) -> int:
        if found := matching(name, names):
            return names.index(found[0])
        value = scope.value(name)
        if all(output.value != value for output in outputs):
            if request.distinct:
                raise Rejected(f"Distinct rows can be sorted only by their own fields, and not by '{name}'.")
            outputs.append(Output(name, value, hidden=True, label=name))
        return [output.value for output in outputs].index(value)

    def sorted_by(index: int, direction: Direction) -> Ordering:
        value = outputs[index].value
        if not request.as_stored and (in_time := sort_value(context, as_number(context, value))) != value:
            outputs.append(Output(f"{HIDDEN_TIME} {index}", in_time, hidden=True, label=outputs[index].label))
            index = len(outputs) - 1
        return Ordering(index, direction == "desc")

    order = tuple(sorted_by(output_for(sort.column), sort.direction) for sort in request.order_by)
    if request.order is not None:
        if len(outputs) != 1:
            raise Rejected("`order` sorts by a metric. To sort a listing, name the field in `order_by`.")
        order = (sorted_by(0, request.order),)
    limit_per = tuple(map(output_for, request.limit_per))
    tables = {node.table for node in walk(tuple(outputs)) if isinstance(node, Column)}
    where = RowFilter(context, scope, root).resolve(request.filter)
    listing = Listing(scope.rows(where), (0, *scope.fanned_tables(tables)), request.distinct)
    return QueryPlan(tuple(outputs), listing=listing, order=order, limit=request.limit, limit_per=limit_per)


def _expand(context: Context, field: str | Group, root: str) -> list[Group]:
    if isinstance(field, Group):
        return [field]
    if field != "*" and not field.endswith(".*"):
        return [Group(column=field)]
    source = root if field == "*" else context.catalog.source(field[:-2])
    prefix = "" if source == root else f"{source}."
    return [Group(column=prefix + name) for name in context.catalog.field_names(source)]

"""Plans the rows that fill a computation's parameters. They are typed queries, so the policy holds."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from askproof.catalog.names import matching as names_matching
from askproof.catalog.names import nearest
from askproof.compute.contract import Operation, Parameter
from askproof.gate.categories import as_numbers
from askproof.gate.context import Matching, Notes
from askproof.gate.gate import Gate, root_source
from askproof.spec.calendar import STEPS, start_of
from askproof.spec.computation import Binding, BoundRows, Slot
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Key, Ordering, Output, Position, QueryPlan, Truncate
from askproof.spec.requests import Group, QueryRequest, Sort
from askproof.spec.values import NUMERIC, Type

_NUMBERS: frozenset[Type] = NUMERIC | {"boolean"}
_DAYS: frozenset[Type] = frozenset({"date", "timestamp"})
_ACCEPTS: dict[str, frozenset[Type]] = {
    "text": frozenset({"text"}),
    "boolean": frozenset({"boolean"}),
    "date": _DAYS,
    "timestamp": _DAYS,
    "label": _NUMBERS | {"text", "date"},
}
_WIDE = ("matrix", "samples", "array")


def bound_names(binding: Binding) -> tuple[str, ...]:
    for clash, message in (
        ((binding.parameter is None) == (not binding.parameters), "either `parameter` or `parameters`"),
        (binding.field is not None and binding.fields, "`field` or `fields`, not both"),
        (binding.query is None and binding.field is None and not binding.fields, "a `field`, or a `query`"),
        (
            binding.query and (binding.source or binding.filter or binding.sorts),
            "its source, filter and order inside its `query`",
        ),
    ):
        if clash:
            raise Rejected(f"A binding needs {message}.")
    return binding.parameters or (binding.parameter or "",)


def _fields(binding: Binding) -> tuple[tuple[str, ...], ...]:
    """The fields of each parameter; none, where a query's metrics are meant."""
    names, given = bound_names(binding), binding.fields if binding.field is None else (binding.field,)
    groups = tuple((one,) if isinstance(one, str) else one for one in given)
    if not groups:
        return ((),) * len(names)
    if binding.parameter is not None:
        groups = (tuple(field for group in groups for field in group),)
    if len(groups) != len(names) or not all(groups):
        raise Rejected("A binding needs one entry in `fields` for each of its `parameters`.")
    return groups


def plan_bindings(
    gate: Gate, operation: Operation, bindings: Sequence[Binding], matching: Matching, notes: Notes
) -> tuple[tuple[BoundRows, ...], tuple[Binding, ...]]:
    """The rows of each binding, and the bindings as a receipt should pin them."""
    parameters = {one.name: one for one in operation.parameters}
    planned = [_plan(gate, one, parameters, matching, notes) for one in _aligned(bindings, parameters)]
    return tuple(rows for rows, _ in planned), tuple(binding for _, binding in planned)


def _aligned(bindings: Sequence[Binding], parameters: dict[str, Parameter]) -> list[Binding]:
    """Merges paired parameters into one binding, so that their rows are sorted and dropped together."""
    paired = [
        one
        for one in bindings
        if any(parameters[name].rows not in (None, "sample") for name in bound_names(one))
    ]
    if len(paired) < 2:
        return list(bindings)
    names = tuple(name for one in paired for name in bound_names(one))
    fields = tuple(group for one in paired for group in _fields(one))
    rows = [(one.source, one.query, one.filter, one.sorts, one.null_policy) for one in paired]
    if any(one != rows[0] for one in rows) or not all(fields):
        raise Rejected(
            f"{' and '.join(names)} are paired row by row, so they must be fields of the same rows. Use one binding "
            "with `parameters` and `fields`; its `query` can have a filtered metric for each."
        )
    merged = paired[0].model_copy(
        update={"parameter": None, "field": None, "parameters": names, "fields": fields}
    )
    return [merged, *(one for one in bindings if one not in paired)]


def _plan(
    gate: Gate, binding: Binding, parameters: dict[str, Parameter], matching: Matching, notes: Notes
) -> tuple[BoundRows, Binding]:
    filled, fields = [parameters[name] for name in bound_names(binding)], _fields(binding)
    columns = [_columns(gate, binding, one, group, notes) for one, group in zip(filled, fields, strict=True)]
    listed = tuple(dict.fromkeys(column for group in columns for column in group))
    request = binding.query or QueryRequest(
        source_name=binding.source,
        fields=listed,
        filter=binding.filter,
        order_by=binding.sorts,
        apply_facts=True,
    )
    plan = gate.plan(request, matching)
    if binding.query is not None:
        outputs = _result_columns(plan, fields, filled)
    elif len(plan.shown) == len(listed) and not any(_is_star(field) for group in fields for field in group):
        outputs = [tuple(map(listed.index, group)) for group in columns]
    else:
        raise Rejected("A binding must name each of its fields.")
    slots = tuple(_slot(one, plan, found) for one, found in zip(filled, outputs, strict=True))
    series, ties = any(one.rows == "series" for one in filled), ""
    if any(map(_order_matters, filled)):
        if not (request.order or request.order_by) and (sorts := _default_order(gate, plan, series)):
            request = request.model_copy(update={"order_by": sorts})
            plan = gate.plan(request, matching)
            binding = binding.model_copy(update={"query": request} if binding.query else {"order_by": sorts})
        if plan.listing:
            plan, ties = _ties_in_stored_order(gate, plan)
    notes.add("method", f"For {' and '.join(bound_names(binding))}: {plan.wording.reading}{ties}.")
    notes.extend(plan.wording.notes)
    periods = _periods(gate, plan, notes) if series else None
    # The order's own columns are read too, so that a gap in them can be seen.
    whole = replace(plan, outputs=tuple(replace(one, hidden=False) for one in plan.outputs))
    return BoundRows(whole, slots, series, periods, binding.null_policy), binding


def _is_star(field: str) -> bool:
    return field.rpartition(".")[2] == "*"


def _columns(
    gate: Gate, binding: Binding, parameter: Parameter, fields: tuple[str, ...], notes: Notes
) -> Sequence[str | Group]:
    """What is listed for a parameter: its fields, with flags and categories as numbers where it needs those."""
    if (
        binding.query
        or parameter.type not in ("numbers", "matrix")
        or not fields
        or any(map(_is_star, fields))
    ):
        return fields
    source = root_source(gate.catalog, QueryRequest(source_name=binding.source, fields=fields))
    several = parameter.type == "matrix"
    columns = [one for field in fields for one in as_numbers(gate, source, field, notes, several=several)]
    if several and columns != list(fields):
        names = ", ".join(one if isinstance(one, str) else str(one.name) for one in columns)
        notes.add("definition", f"The columns of {parameter.name} are, in order: {names}.")
    return columns


def _result_columns(
    plan: QueryPlan, fields: Sequence[tuple[str, ...]], filled: Sequence[Parameter]
) -> list[tuple[int, ...]]:
    shown = {one.name: at for at, one in enumerate(plan.outputs) if not one.hidden}
    if not any(fields):
        figures = [at for at in shown.values() if not isinstance(plan.outputs[at].value, Key)] or list(
            shown.values()
        )
        if len(filled) == len(figures):
            return [(at,) for at in figures]
        if len(filled) == 1 and filled[0].type in ("matrix", "samples"):
            return [tuple(figures)]
        raise Rejected(
            "Say which of the query's columns to bind, in `field` or `fields`.", nearest_matches=shown
        )

    def find(name: str) -> int:
        if found := names_matching(name, shown):
            return shown[found[0]]
        raise Rejected(
            f"The query's result has no column '{name}'.", nearest_matches=nearest(name, shown) or shown
        )

    return [tuple(map(find, group)) for group in fields]


def _slot(parameter: Parameter, plan: QueryPlan, outputs: tuple[int, ...]) -> Slot:
    if parameter.choices:
        raise Rejected(f"{parameter.name} is a setting, and cannot be bound to data.")
    if len(outputs) > 1 and parameter.type not in _WIDE:
        raise Rejected(f"{parameter.name} takes one field, not {len(outputs)}.")
    for output in (plan.outputs[at] for at in outputs):
        if output.value.type not in _ACCEPTS.get(parameter.type.removesuffix("s"), _NUMBERS):
            hint = (
                " Bind a query that lists it with `grain: day`." if output.value.type == "timestamptz" else ""
            )
            raise Rejected(
                f"{parameter.name} needs {parameter.type}, but {output.name} holds {output.value.type} values.{hint}"
            )
    return Slot(parameter.name, parameter.type, outputs)


def _own_rows(plan: QueryPlan) -> str | None:
    """The source, if each listed row is one of its rows."""
    listing = plan.listing
    if listing is None or plan.inner or listing.distinct or plan.limit or len(listing.identity) > 1:
        return None
    return listing.rows.source


def _order_matters(parameter: Parameter) -> bool:
    is_list = parameter.type.endswith(("s", "matrix", "array"))
    return is_list and parameter.rows not in ("sample", "paired")


def _default_order(gate: Gate, plan: QueryPlan, series: bool) -> tuple[Sort, ...]:
    """The order for a binding that gives none: groups by their keys, and rows by their date."""
    if plan.listing:
        source = _own_rows(plan)
        dates = gate.catalog.date_fields(source) if source else []
        return (Sort(column=dates[0].name),) if len(dates) == 1 else ()
    keys = [one for one in plan.outputs if isinstance(one.value, Key)]
    if plan.limit or (series and any(one.value.type == "text" for one in keys)):
        raise Rejected(
            "The order of these groups matters. Give the query an `order_by`, or group by a date `grain` alone."
        )
    return tuple(Sort(column=one.name) for one in keys)


def _ties_in_stored_order(gate: Gate, plan: QueryPlan) -> tuple[QueryPlan, str]:
    """Breaks ties by stored position. Breaking them by value would sort cash flows by size."""
    source = _own_rows(plan)
    if source is None or gate.catalog.kind(source) == "view":
        if not plan.order:
            raise Rejected(
                "The order of these rows matters, and they have none of their own. Give `order_by`."
            )
        return plan, ", then by value"
    keys = [gate.catalog.field(source, name) for name in gate.catalog.primary_key(source)]
    added = [Output(key.name, Column(0, source, key.name, key.type), hidden=True) for key in keys]
    added = added or [Output("position", Position(), hidden=True)]
    order = (*plan.order, *(Ordering(len(plan.outputs) + at) for at in range(len(added))))
    how = f"in order of {', '.join(key.name for key in keys)}" if keys else "in the order stored"
    return replace(plan, outputs=(*plan.outputs, *added), order=order), f", {'then ' * bool(plan.order)}{how}"


def _periods(gate: Gate, plan: QueryPlan, notes: Notes) -> int | None:
    """The output that names each row's period, if the query groups by one."""
    notes.add("method", "Each row counts as one period.")
    if plan.listing:
        return None
    keys = {at: one.value for at, one in enumerate(plan.outputs) if isinstance(one.value, Key)}
    for at, key in keys.items():
        if plan.outputs[at].grain:
            _note_partial_period(gate, plan, key, notes)
            return at
    return None


def _note_partial_period(gate: Gate, plan: QueryPlan, key: Key, notes: Notes) -> None:
    cut = plan.legs[0].keys[key.slot]
    if (
        plan.inner
        or not isinstance(cut, Truncate)
        or not isinstance(cut.operand, Column)
        or plan.wording.scope
    ):
        return
    column = cut.operand
    if gate.probe.is_large(column.source):
        return
    profile = gate.probe.profile(column.source, column.name)
    for end, moment in (("first", profile.low), ("last", profile.high)):
        if moment is None:
            continue
        day = date(moment.year, moment.month, moment.day)
        start = start_of(cut.grain, day, cut.first_month)
        stop = STEPS[cut.grain].after(start)
        # Data that is dated by its period's first or last day is whole.
        inside = start < day < stop - timedelta(1)
        if inside and (day - start if end == "first" else stop - day) > (stop - start) / 5:
            notes.add(
                "caution",
                f"The {end} {cut.grain} may be incomplete, which would distort the result: the {end} "
                f"{column.source}.{column.name} is {day}. A `time_filter` can leave it out.",
            )

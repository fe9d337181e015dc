"""Makes the plan for a computation: policy, contract, arguments, seed and bindings."""

import json
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from askproof.compute import contract, search
from askproof.compute.arguments import check_arguments
from askproof.gate.bindings import bound_names, plan_bindings
from askproof.gate.context import Matching, Notes
from askproof.gate.gate import Gate
from askproof.spec.computation import BoundRows, ComputationPlan, ComputationRequest
from askproof.spec.definitions import Policy
from askproof.spec.display import shorten
from askproof.spec.errors import Rejected
from askproof.spec.notes import Note, as_notes
from askproof.spec.outcome import NameMatch
from askproof.spec.plans import Wording

_SHOWN_VALUES = 6


def permitted_functions(policy: Policy) -> Collection[str]:
    if isinstance(policy.allowed_functions, str):
        return contract.entries()
    return contract.entries().keys() & policy.allowed_functions


def plan_computation(gate: Gate, request: ComputationRequest, matching: Matching) -> ComputationPlan:
    operation = _operation(f"{request.module}.{request.function}", gate.catalog.policy)
    if operation.seed_required and request.seed is None:
        message = f"{operation.name} draws random numbers, so it needs a `seed`: any whole number from 0."
        raise Rejected(message, code="seed_required")
    bound = [name for binding in request.bindings for name in bound_names(binding)]
    arguments = check_arguments(operation, request.args, request.kwargs, bound)
    names: tuple[NameMatch, ...] = ()
    rows: tuple[BoundRows, ...] = ()
    notes = _method(operation.name, frozenset((*arguments, *bound)))
    seed = request.seed if operation.seed_required else None
    if seed != request.seed:
        notes += (Note("method", f"{operation.name} draws no random numbers, so the seed plays no part."),)
    given = {name: _shown(value) for name, value in arguments.items()}
    if request.bindings:
        collected = Notes()
        collected.extend(notes)
        rows, bindings = plan_bindings(gate, operation, request.bindings, matching, collected)
        request, notes = request.model_copy(update={"bindings": bindings}), tuple(collected)
        names = tuple(name for one in rows for name in one.query.wording.names)
        given |= {
            slot.parameter: " and ".join(one.query.outputs[at].label for at in slot.outputs)
            for one in rows
            for slot in one.slots
        }
    parts = [f"{one.name} = {given[one.name]}" for one in operation.parameters if one.name in given]
    reading = f"{operation.name}({', '.join(parts)})" + ("" if seed is None else f" with seed {seed}")
    return ComputationPlan(operation.name, arguments, seed, rows, request, Wording(reading, "", notes, names))


@lru_cache(maxsize=256)
def _method(name: str, given: frozenset[str]) -> tuple[Note, ...]:
    """What a function does, and the defaults that it takes for the parameters that are not given."""
    operation = contract.operation(name)
    said = [f"{name}: {operation.summary}"]
    defaults = [one for one in operation.parameters if one.name not in given and one.default is not None]
    if settings := [f"{one.name} = {_shown(one.default)}" for one in defaults]:
        said.append(f"By default, {', '.join(settings)}.")
    return as_notes("method", said)


def _operation(name: str, policy: Policy) -> contract.Operation:
    if not isinstance(policy.allowed_functions, str) and name not in policy.allowed_functions:
        message, code = f"The policy does not allow the function '{name}'.", "policy_denied_function"
    elif name not in contract.entries():
        message, code = f"There is no function '{name}'. Search with `capabilities`.", "unsupported_operation"
    else:
        return contract.operation(name)
    raise Rejected(message, code=code, nearest_matches=search.nearest(name, permitted_functions(policy)))


def _shown(value: Any) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, list):
        if len(value) > _SHOWN_VALUES or (value and isinstance(value[0], list)):
            return f"{len(value):,} {'rows' if isinstance(value[0], list) else 'values'}"
        return f"[{', '.join(map(_shown, value))}]"
    return shorten(json.dumps(value, ensure_ascii=False), 60)

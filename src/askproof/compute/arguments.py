"""Checks arguments against a signature, and gives each the one JSON form that is hashed and run."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime, time
from functools import lru_cache
from typing import Any

from askproof.compute.contract import Operation, Parameter
from askproof.spec.errors import Rejected

_LARGEST_INTEGER = 2**53 - 1
_DECIMAL = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?")


class _Mismatch(Exception):
    """An argument of the wrong type, with what was expected and what was found."""


def check_arguments(
    operation: Operation, args: Sequence[Any], kwargs: Mapping[str, Any], bound: Collection[str] = ()
) -> dict[str, Any]:
    """Arguments by name. `args` fill, in order, the parameters that are not `bound` to data."""
    places = _places(operation, len(args), tuple(kwargs), tuple(bound))
    checked = {}
    for parameter, given in zip(places, (*args, *kwargs.values()), strict=True):
        value = _check(operation, parameter, given)
        # Spelling out a default changes nothing, so it must not change the hash.
        if parameter.required or value != parameter.default:
            checked[parameter.name] = value
    return checked


@lru_cache(maxsize=256)
def _places(
    operation: Operation, positional: int, named: tuple[str, ...], bound: tuple[str, ...]
) -> tuple[Parameter, ...]:
    """The parameter that each argument fills."""
    parameters = {one.name: one for one in operation.parameters}
    free = [name for name in parameters if name not in bound]
    if positional > len(free):
        raise _refusal(operation, f"{positional} positional arguments were given for {len(free)} places")
    taken = set(free[:positional])
    for name in (*named, *bound):
        if name not in parameters:
            raise _refusal(operation, f"There is no parameter {name!r}", parameters)
        if name in taken:
            raise _refusal(operation, f"{name!r} is given twice")
        taken.add(name)
    if missing := [name for name, one in parameters.items() if one.required and name not in taken]:
        raise _refusal(operation, f"Missing {', '.join(missing)}")
    return tuple(parameters[name] for name in (*free[:positional], *named))


def _refusal(operation: Operation, problem: str, nearest: Collection[str] = ()) -> Rejected:
    return Rejected(f"{problem}. The signature is {operation.signature}.", nearest_matches=nearest)


def _check(operation: Operation, parameter: Parameter, value: Any) -> Any:
    if value is None and not parameter.required and parameter.default is None:
        return None
    try:
        checked = _read(parameter.type, value)
    except _Mismatch as mismatch:
        expected, found = mismatch.args
        raise _refusal(operation, f"{parameter.name} needs {expected}, not {_shown(found)}") from None
    if parameter.choices and checked not in parameter.choices:
        raise _refusal(operation, f"{parameter.name} cannot be {_shown(value)}", parameter.choices)
    return checked


def _shown(value: Any) -> str:
    if isinstance(value, int) and abs(value) > _LARGEST_INTEGER:
        return "an integer this large"
    if value is None or isinstance(value, str | int | float):
        return "null" if value is None else repr(value)[:60]
    return f"this {type(value).__name__}"


def _number(value: Any) -> float:
    # A Decimal, or a number that float64 would change, travels in JSON as a string.
    if type(value) in (int, float) or (isinstance(value, str) and _DECIMAL.fullmatch(value)):
        try:
            if math.isfinite(number := float(value)):
                return number + 0.0  # -0.0 hashes as 0, so it runs as 0.
        except (OverflowError, ValueError):
            pass
    raise _Mismatch("a finite number", value)


def _integer(value: Any) -> int:
    number = _number(value)
    if not number.is_integer() or abs(number) > _LARGEST_INTEGER:
        raise _Mismatch("a whole number below 2^53", value)
    return int(number)


def _code(value: Any) -> float:
    if abs(number := _number(value)) > _LARGEST_INTEGER:
        raise _Mismatch("labels that float64 can tell apart, or text", value)
    return number


def _boolean(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    raise _Mismatch("true or false", value)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    raise _Mismatch("text", value)


def _timestamp(value: Any) -> str:
    try:
        moment = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        raise _Mismatch("an ISO date, such as 2025-03-14", value) from None
    if moment.tzinfo is not None:
        raise _Mismatch("a local date or time, with no zone", value)
    return moment.isoformat()


def _date(value: Any) -> str:
    moment = datetime.fromisoformat(_timestamp(value))
    if moment.time() != time():
        raise _Mismatch("a date with no time of day", value)
    return moment.date().isoformat()


_SCALARS: dict[str, Callable[[Any], Any]] = {
    "number": _number,
    "integer": _integer,
    "boolean": _boolean,
    "text": _text,
    "date": _date,
    "timestamp": _timestamp,
}


def _read(kind: str, value: Any) -> Any:
    if kind in _SCALARS:
        return _SCALARS[kind](value)
    match kind:
        case "complex" if isinstance(value, dict) and set(value) == {"real", "imag"}:
            return {part: _read("array", value[part]) for part in ("real", "imag")}
        case "array" | "complex":
            return [_read("array", item) for item in value] if isinstance(value, list) else _number(value)
        case _ if not isinstance(value, list):
            raise _Mismatch("a list", value)
        case "samples" | "matrix":
            rows = [_read("numbers", row) for row in value]
            if kind == "matrix" and len(set(map(len, rows))) > 1:
                raise _Mismatch("rows of one length", value)
            return rows
        case "labels":
            first = value[0] if value else ""
            label = _text if isinstance(first, str) else _boolean if isinstance(first, bool) else _code
            return list(map(label, value))
    return list(map(_SCALARS[kind.removesuffix("s")], value))

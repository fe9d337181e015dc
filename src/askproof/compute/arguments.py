"""Checks arguments against a signature, and gives each the one JSON form that is hashed and run."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from askproof.compute.contract import Operation, Parameter
from askproof.spec.errors import Rejected

MAX_INLINE_VALUES = 1_000_000
_MAX_DIMENSIONS = 4
_LARGEST_INTEGER = 2**53 - 1


class _Mismatch(Exception):
    """Carries what was expected, and what was found in its place."""


def check_arguments(
    operation: Operation, args: Sequence[Any], kwargs: Mapping[str, Any], bound: Collection[str] = ()
) -> dict[str, Any]:
    """Arguments by name. `args` fill, in order, the parameters that are not `bound` to data."""
    parameters = {one.name: one for one in operation.parameters}
    free = [name for name in parameters if name not in bound]
    if len(args) > len(free):
        raise _refusal(operation, f"{len(args)} positional arguments were given for {len(free)} places")
    given = dict(zip(free, args, strict=False))
    taken = set(given)
    for name in (*kwargs, *bound):
        if name not in parameters:
            raise _refusal(operation, f"There is no parameter {name!r}", parameters)
        if name in taken:
            raise _refusal(operation, f"{name!r} is given twice")
        taken.add(name)
    if missing := [name for name, one in parameters.items() if one.required and name not in taken]:
        raise _refusal(operation, f"Missing {', '.join(missing)}")
    given.update(kwargs)
    checked = {name: _check(operation, parameters[name], value) for name, value in given.items()}
    # Spelling out a default changes nothing, so it must not change the hash.
    return {
        name: value
        for name, value in checked.items()
        if parameters[name].required or value != parameters[name].default
    }


def _refusal(operation: Operation, problem: str, nearest: Collection[str] = ()) -> Rejected:
    return Rejected(f"{problem}. The signature is {operation.signature}.", nearest_matches=nearest)


def _check(operation: Operation, parameter: Parameter, value: Any) -> Any:
    if value is None and not parameter.required and parameter.default is None:
        return None
    try:
        checked = _Reader().read(parameter.type, value)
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
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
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


def _boolean(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    raise _Mismatch("true or false", value)


def _text(value: Any) -> str:
    if isinstance(value, str) and not re.search("[\ud800-\udfff]", value):
        return value
    raise _Mismatch("text", value)


def _timestamp(value: Any) -> str:
    try:
        moment = datetime.fromisoformat(value.isoformat() if isinstance(value, date) else value)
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


class _Reader:
    """Reads one argument, counting its values so that a huge one is refused before it is copied."""

    def __init__(self) -> None:
        self._values = 0

    def read(self, kind: str, value: Any) -> Any:
        if kind in _SCALARS:
            return _SCALARS[kind](self._plain(value))
        match kind:
            case "array":
                return self._array(value, _MAX_DIMENSIONS)
            case "complex" if isinstance(value, dict) and set(value) == {"real", "imag"}:
                return {part: self.read("array", value[part]) for part in ("real", "imag")}
            case "complex":
                return self.read("array", value)
            case "samples" | "matrix":
                rows = [self.read("numbers", row) for row in self._list(value)]
                if kind == "matrix" and len(set(map(len, rows))) > 1:
                    raise _Mismatch("rows of one length", value)
                return rows
            case "labels":
                items = self._list(value)
                first = self._plain(items[0]) if items else ""
                scalar = "text" if isinstance(first, str) else "boolean" if type(first) is bool else "number"
                return [self.read(scalar, item) for item in items]
        return [self.read(kind.removesuffix("s"), item) for item in self._list(value)]

    def _array(self, value: Any, dimensions: int) -> Any:
        value = self._plain(value)
        if dimensions and isinstance(value, list | tuple | range):
            return [self._array(item, dimensions - 1) for item in self._list(value)]
        return _number(value)

    def _list(self, value: Any) -> Sequence[Any]:
        value = self._plain(value)
        if not isinstance(value, list | tuple | range):
            raise _Mismatch("a list", value)
        self._values += len(value[: MAX_INLINE_VALUES + 1])
        self._limit(self._values)
        return value

    def _plain(self, value: Any) -> Any:
        """NumPy and pandas values become Python's own."""
        if not hasattr(value, "tolist"):
            return value
        self._limit(getattr(value, "size", 0))
        return value.tolist()

    @staticmethod
    def _limit(values: int) -> None:
        if values > MAX_INLINE_VALUES:
            raise Rejected(
                f"An argument may hold {MAX_INLINE_VALUES:,} values. Bind larger data as a column."
            )

"""How each family of library functions is called."""

import importlib
from collections.abc import Callable
from functools import cache, reduce
from typing import Any

import numpy as np

from askproof.compute.contract import Operation

Arguments = dict[str, Any]


@cache
def load(target: str) -> Any:
    module, attributes = target.split(":")
    return reduce(getattr, attributes.split("."), importlib.import_module(module))


def _core(function: Any, operation: Operation, arguments: Arguments) -> Any:
    sized = [one for one in operation.parameters if one.rows and one.name in arguments]
    if len(sized) > 1:
        paired = {one.name: len(arguments[one.name]) for one in sized if one.rows != "sample"}
        if len(set(paired.values())) > 1:
            lengths = ", ".join(f"{name} has {length}" for name, length in paired.items())
            raise ValueError(f"paired values must be equal in number, but {lengths}")
    for one in sized:
        if one.required and not len(arguments[one.name]):
            raise ValueError(f"{one.name} is empty")
    return function(**arguments)


def _library(function: Any, operation: Operation, arguments: Arguments) -> Any:
    leading: list[Any] = []
    for one in operation.parameters[: operation.positional]:
        value = arguments.pop(one.name, one.default)
        leading += value if one.type == "samples" else [value]
    if isinstance(function, np.ufunc) and function.__name__ in ("gcd", "lcm"):
        arguments["dtype"] = object  # Python's integers, since NumPy's wrap around past 64 bits.
    result = function(*leading, **arguments)
    if type(result) is tuple and len(result) == len(operation.outputs):
        return dict(zip(operation.outputs, result, strict=True))
    return result


def _distribution(method: Any, operation: Operation, arguments: Arguments) -> Any:
    if "rng" in arguments:
        arguments["random_state"] = arguments.pop("rng")
    if method.__name__ == "stats":
        arguments["moments"] = "mvsk"
    return _library(method, operation, arguments)


def _graph(function: Any, operation: Operation, arguments: Arguments) -> Any:
    from scipy.sparse import csr_array

    name = operation.parameters[0].name
    weights = arguments[name]
    if function.__name__ == "maximum_flow":
        if (weights != np.rint(weights)).any() or weights.sum() >= 2**31:
            raise ValueError("capacities must be whole numbers that add up to less than 2^31")
        weights = weights.astype(np.int32)
    return _library(function, operation, arguments | {name: csr_array(weights)})


def _roots(function: Any, operation: Operation, arguments: Arguments) -> Any:
    """Polynomial roots, always complex: whether real roots come as reals depends on NumPy's release."""
    return _library(function, operation, arguments).astype(complex)


def _interpolator(build: Any, operation: Operation, arguments: Arguments) -> Any:
    at = arguments.pop("at")
    return _library(build, operation, arguments)(at)


def _arrow(function: Any, operation: Operation, arguments: Arguments) -> Any:
    import pyarrow as pa

    arrays = {name: pa.array(value) for name, value in arguments.items() if isinstance(value, np.ndarray)}
    return _library(function, operation, arguments | arrays)


ADAPTERS: dict[str, Callable[[Any, Operation, Arguments], Any]] = {
    "core": _core,
    "library": _library,
    "distribution": _distribution,
    "graph": _graph,
    "roots": _roots,
    "interpolator": _interpolator,
    "arrow": _arrow,
}

"""Runs a closed formula on a few numbers in the calling process, since it never has to be stopped."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cache, partial
from importlib.machinery import PathFinder
from typing import Any

from askproof.compute import contract

# Each does a fixed amount of float arithmetic for each number given, and warns of nothing but NumPy's float errors.
CLOSED_FORMS = frozenset(
    f"finance.{name}"
    for name in (
        "npv", "mirr", "payback_period", "profitability_index", "equivalent_annuity", "pv", "fv", "pmt", "nper",
        "loan_payment", "loan_balance", "compound_interest", "effective_rate", "nominal_rate", "real_rate", "cagr",
        "roi", "perpetuity", "wacc", "break_even", "customer_lifetime_value",
    )
)  # fmt: skip
MAX_NUMBERS = 1_000
_NO_WARNINGS = nullcontext(())


def reply(name: str, arguments: dict[str, Any]) -> dict[str, Any] | None:
    """What a worker would reply. None if one must be asked, as it is for any error or caution."""
    if name not in CLOSED_FORMS or not all(map(_is_small, arguments.values())) or _has_stray_library():
        return None
    try:
        return _formula(name)(arguments, None, _NO_WARNINGS)
    except Exception:
        return None


@cache
def _formula(name: str) -> Callable[..., dict[str, Any]]:
    import numpy as np

    from askproof.compute.adapters import load
    from askproof.compute.evaluate import evaluate

    operation = contract.operation(name)
    # Unlike a filter of warnings, this holds for one thread alone.
    return np.errstate(all="raise")(partial(evaluate, load(operation.target), operation))


def _is_small(value: object) -> bool:
    return isinstance(value, (int, float)) or (isinstance(value, list) and len(value) <= MAX_NUMBERS)


@cache
def _has_stray_library() -> bool:
    """Whether the current folder holds something that would be imported in a library's place."""
    return any(PathFinder.find_spec(name, [""]) for name in ("numpy", "pyxirr"))

"""Runs a closed formula on a few numbers in the calling process, since it never has to be stopped."""

import os
from contextlib import nullcontext
from functools import cache
from importlib.machinery import PathFinder
from typing import Any

from askproof.compute import contract
from askproof.compute.runtime import TRUSTED_KEY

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


def reply(name: str, arguments: dict[str, Any]) -> dict[str, Any] | None:
    """What a worker would reply. None if one must be asked, as it is for any error or caution."""
    if name not in CLOSED_FORMS or not all(map(_is_small, arguments.values())):
        return None
    # A signature vouches for the installed files, and only a new process is sure to run just those.
    if os.environ.get(TRUSTED_KEY) or _has_stray_library():
        return None
    try:
        import numpy as np

        from askproof.compute.adapters import load
        from askproof.compute.evaluate import evaluate

        operation = contract.operation(name)
        # Unlike a filter of warnings, this holds for one thread alone.
        with np.errstate(all="raise"):
            return evaluate(load(operation.target), operation, arguments, None, nullcontext([]))
    except Exception:
        return None


def _is_small(value: object) -> bool:
    return isinstance(value, (int, float)) or (isinstance(value, list) and len(value) <= MAX_NUMBERS)


@cache
def _has_stray_library() -> bool:
    """Whether the current folder holds something that would be imported in a library's place."""
    return any(PathFinder.find_spec(name, [""]) for name in ("numpy", "pyxirr"))

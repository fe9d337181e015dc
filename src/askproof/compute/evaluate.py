"""Calls one operation, and gives its value, hash and notes as plain data."""

import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy as np

from askproof.compute.adapters import ADAPTERS
from askproof.compute.contract import Operation
from askproof.compute.convert import Flattener, to_argument
from askproof.proof.hashes import digest_strings, tagged
from askproof.spec.errors import Rejected
from askproof.spec.values import to_json

_MAX_NOTES = 5
_ABOUT_THE_LIBRARY = (DeprecationWarning, PendingDeprecationWarning, FutureWarning)
Recording = AbstractContextManager[Sequence[warnings.WarningMessage]]


def evaluate(
    function: Any, operation: Operation, given: dict[str, Any], seed: int | None, recording: Recording
) -> dict[str, Any]:
    """`recording` gives the warnings that the call raises."""
    arguments = {
        one.name: to_argument(one.type, given[one.name]) for one in operation.parameters if one.name in given
    }
    if operation.seed_required:
        arguments["rng"] = np.random.default_rng(seed)
    flattener = Flattener()
    with recording as caught:
        value = flattener.plain(ADAPTERS[operation.adapter](function, operation, arguments))
    return {
        "value": to_json(value),
        "result_hash": digest_strings("value", tagged(value)),
        "size": flattener.values,
        "notes": _notes(operation, flattener, caught) if caught or flattener.undefined else [],
        "deprecated": bool(caught) and any(map(_deprecates_our_call, caught)),
    }


def _notes(
    operation: Operation, flattener: Flattener, caught: Sequence[warnings.WarningMessage]
) -> list[dict[str, str]]:
    """Raises if no value of the result is defined."""
    cautions = [one_line(one.message) for one in caught if not issubclass(one.category, _ABOUT_THE_LIBRARY)]
    cautions = [f"Caution: {text}" for text in dict.fromkeys(cautions)][:_MAX_NOTES]
    if flattener.undefined and flattener.undefined == flattener.values:
        message = " ".join([f"{operation.name} is not defined for these arguments.", *cautions])
        raise Rejected(message, code="undefined_result")
    notes = [{"kind": "caution", "text": text} for text in cautions]
    if flattener.undefined:
        notes.append(
            {"kind": "data", "text": f"Undefined (NaN) values in the result: {flattener.undefined:,}."}
        )
    return notes


def _deprecates_our_call(warning: warnings.WarningMessage) -> bool:
    """Whether a deprecation warning is about our call, and not one library's use of another."""
    ours = Path(warning.filename).is_relative_to(Path(__file__).parent)
    return ours and issubclass(warning.category, _ABOUT_THE_LIBRARY)


def one_line(message: object) -> str:
    return " ".join(str(message).split())[:400] or type(message).__name__

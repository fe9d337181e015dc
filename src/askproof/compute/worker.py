"""The process in which computations run. It limits itself, so it ends even if its caller has died."""

import faulthandler
import json
import os
import pickle
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from askproof.compute.adapters import ADAPTERS, load
from askproof.compute.contract import Operation
from askproof.compute.convert import Flattener, to_argument
from askproof.proof.hashes import digest_strings, tagged
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.no_pandas import hide_pandas
from askproof.spec.values import to_json

MAX_OUTPUT_BYTES = 128 * 2**20
_MAX_NOTES = 5
_ABOUT_THE_LIBRARY = (DeprecationWarning, PendingDeprecationWarning, FutureWarning)
_operations: dict[str, Operation] = {}


def serve(memory_bytes: int) -> None:
    """Answers pickled calls on standard input with one line of JSON each, until the input closes."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not pass for a reply.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit_resources(memory_bytes)
    hide_pandas()
    while True:
        try:
            call = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        replies.write(_reply(*call) + b"\n")
        replies.flush()


def _limit_resources(memory_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # A lower limit is in force already, or the system has none.
            resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))


@contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    """Ends the process when time is up, even in the middle of compiled code."""
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(seconds, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
    else:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


def _reply(entry: dict[str, Any], arguments: dict[str, Any], seed: int | None, seconds: float) -> bytes:
    operation = _operations.get(entry["name"]) or _operations.setdefault(entry["name"], Operation.of(entry))
    try:
        function = load(operation.target)  # Importing a library is not the call's own time.
        with _deadline(seconds):
            reply = json.dumps(_evaluate(function, operation, arguments, seed)).encode()
        if len(reply) > MAX_OUTPUT_BYTES:
            raise AskproofError(f"The result is over {MAX_OUTPUT_BYTES >> 20} MB.", code="output_too_large")
        return reply
    except Exception as cause:  # Libraries raise every kind of exception for an unfit argument.
        error = _typed(operation, cause)
        failure = {"code": error.code, "message": error.message, "rejected": isinstance(error, Rejected)}
        return json.dumps({"error": failure}).encode()


def _typed(operation: Operation, cause: Exception) -> AskproofError:
    if isinstance(cause, AskproofError):
        return cause
    if isinstance(cause, MemoryError):
        return AskproofError(f"{operation.name} needs more memory than it may use.", code="memory_limit")
    if isinstance(cause, ImportError):
        return AskproofError(f"{operation.name} cannot load its library: {cause}")
    reason = "a divisor is zero" if isinstance(cause, ZeroDivisionError) else _one_line(cause)
    return Rejected(f"{operation.name} cannot use these arguments: {reason.rstrip('.')}.")


def _evaluate(function: Any, operation: Operation, given: dict[str, Any], seed: int | None) -> dict[str, Any]:
    arguments = {
        one.name: to_argument(one.type, given[one.name]) for one in operation.parameters if one.name in given
    }
    if operation.seed_required:
        arguments["rng"] = np.random.default_rng(seed)
    flattener = Flattener()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        value = flattener.plain(ADAPTERS[operation.adapter](function, operation, arguments))
    cautions = [_one_line(one.message) for one in caught if not issubclass(one.category, _ABOUT_THE_LIBRARY)]
    cautions = [f"Caution: {text}" for text in dict.fromkeys(cautions)][:_MAX_NOTES]
    if flattener.undefined and flattener.undefined == flattener.values:
        message = " ".join([f"{operation.name} is not defined for these arguments.", *cautions])
        raise Rejected(message, code="undefined_result")
    notes = [{"kind": "caution", "text": text} for text in cautions]
    if flattener.undefined:
        notes.append(
            {"kind": "data", "text": f"Undefined (NaN) values in the result: {flattener.undefined:,}."}
        )
    return {
        "value": to_json(value),
        "result_hash": digest_strings("value", tagged(value)),
        "size": flattener.values,
        "notes": notes,
        "deprecated": any(map(_deprecates_our_call, caught)),
    }


def _deprecates_our_call(warning: warnings.WarningMessage) -> bool:
    """Whether a deprecation warning is about our call, and not one library's use of another."""
    ours = Path(warning.filename).is_relative_to(Path(__file__).parent)
    return ours and issubclass(warning.category, _ABOUT_THE_LIBRARY)


def _one_line(message: object) -> str:
    return " ".join(str(message).split())[:400] or type(message).__name__

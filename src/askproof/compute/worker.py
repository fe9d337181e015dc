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
from typing import Any

from askproof.compute.adapters import load
from askproof.compute.contract import Operation
from askproof.compute.evaluate import evaluate, one_line
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.no_pandas import hide_pandas

MAX_OUTPUT_BYTES = 128 * 2**20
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
            reply = json.dumps(evaluate(function, operation, arguments, seed, _recording_warnings())).encode()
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
    reason = "a divisor is zero" if isinstance(cause, ZeroDivisionError) else one_line(cause)
    return Rejected(f"{operation.name} cannot use these arguments: {reason.rstrip('.')}.")


@contextmanager
def _recording_warnings() -> Iterator[list[warnings.WarningMessage]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        yield caught

"""Sends calls to warm worker processes, and replaces any worker that dies."""

import atexit
import json
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import Any, NamedTuple

from askproof.compute import in_process
from askproof.compute.runtime import require_trusted
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.notes import Note
from askproof.spec.watchdog import WATCHDOG

MEMORY_BYTES = 2 * 2**30
_MAX_WORKERS = 4
_LONGEST_TIMER_SECONDS = 10**8

# A plain `-c` start never imports the caller's script, so that needs no `__main__` guard.
_START = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from askproof.compute.worker import serve; serve(int(sys.argv[1]))"
)
_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "ARROW_DEFAULT_MEMORY_POOL": "system",  # Arrow's own pool reserves much of the memory limit.
    "PYTHONHASHSEED": "0",
    "PYTHONWARNINGS": "",
    "TZ": "UTC",
}


class Computed(NamedTuple):
    """A computation's result. `value` is in its JSON form, and holds `size` values."""

    value: Any
    result_hash: str
    size: int
    notes: list[Note]
    deprecated: bool

    @classmethod
    def of(cls, reply: dict[str, Any]) -> "Computed":
        reply["notes"] = [Note(**note) for note in reply["notes"]]
        return cls(**reply)


class Worker:
    """One process, which serves one call at a time."""

    def __init__(self) -> None:
        # A stray numpy.py in the current folder must not stand in for the library.
        paths = [path for path in map(str, sys.path) if path]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, str(MEMORY_BYTES), *paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ENVIRONMENT,
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def call(
        self, entry: dict[str, Any], arguments: dict[str, Any], seed: int | None, seconds: float
    ) -> Computed:
        started = time.monotonic()
        line = self._exchange((entry, arguments, seed, min(seconds, _LONGEST_TIMER_SECONDS)))
        if not line.endswith(b"\n"):
            self.close()
            if time.monotonic() - started >= seconds:
                raise AskproofError(f"{entry['name']} was stopped after {seconds:g} s.", code="timeout")
            raise AskproofError(
                f"The process running {entry['name']} ended with status {self._process.returncode}: "
                "it ran out of memory, or the library crashed on these arguments.",
                code="worker_crashed",
            )
        reply = json.loads(line)
        if error := reply.get("error"):
            raise (Rejected if error["rejected"] else AskproofError)(error["message"], code=error["code"])
        return Computed.of(reply)

    def _exchange(self, call: tuple[Any, ...]) -> bytes:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None and replies is not None
        try:
            # The worker keeps its own deadline. It is watched in case the call is cancelled.
            with WATCHDOG.watching(math.inf, self._process.kill):
                pickle.dump(call, requests, protocol=5)
                requests.flush()
                return replies.readline()
        except OSError:
            return b""
        except BaseException:  # After an interrupt, this call's reply would be taken for the next one's.
            self.close()
            raise

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # Closes the pipes, and waits.
            pass


class _Pool:
    """A pool of workers, started on demand so that one thread's slow call does not block another's."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._idle: list[Worker] = []
        self._places = threading.Semaphore(_MAX_WORKERS)

    def call(
        self, entry: dict[str, Any], arguments: dict[str, Any], seed: int | None, seconds: float
    ) -> Computed:
        with self._places:
            worker = self._take()
            try:
                return worker.call(entry, arguments, seed, seconds)
            finally:
                self._idle.append(worker)

    def _take(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).alive:
                worker.close()
            return worker
        return Worker()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


_pool = _Pool()
atexit.register(_pool.close)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_pool.reset)  # A child must not share its parent's pipes.


def run(entry: dict[str, Any], arguments: dict[str, Any], seed: int | None, seconds: float) -> Computed:
    # A signature vouches for the installed files, and only a new process is sure to run just those.
    reply = None if require_trusted() else in_process.reply(entry["name"], arguments)
    return Computed.of(reply) if reply else _pool.call(entry, arguments, seed, seconds)

"""Measures work beside its baseline, in turns, so that both meet the same machine."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """`bar` is the most that `ours / baseline` should be; None for a figure that is only reported."""

    work: str
    ours: float
    baseline: float
    bar: float | None
    unit: str = "s"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cpu_seconds(work: Callable[[], object]) -> float:
    """Of this process and the ones that it waited for."""
    start = time.process_time() + sum(os.times()[2:4])
    work()
    return time.process_time() + sum(os.times()[2:4]) - start


def in_turns(
    ours: Callable[[], object],
    baseline: Callable[[], object],
    rounds: int,
    clock: Callable[[Callable[[], object]], float] = seconds,
) -> tuple[float, float]:
    """The median seconds of each, after one run to warm up."""
    pairs = [(clock(ours), clock(baseline)) for _ in range(rounds + 1)][1:]
    return statistics.median(pair[0] for pair in pairs), statistics.median(pair[1] for pair in pairs)


def in_new_process(setup: str, work: str) -> tuple[float, float]:
    """The seconds that `work` takes after `setup`, and the process's peak memory in MB (Linux)."""
    script = (
        f"import json, time\n{setup}\nstart = time.perf_counter()\n{work}\ntook = time.perf_counter() - start\n"
        "peak = next(line for line in open('/proc/self/status') if line.startswith('VmHWM'))\n"
        "print(json.dumps([took, int(peak.split()[1]) / 1024]))"
    )
    took, peak = json.loads(subprocess.check_output([sys.executable, "-c", script]))
    return took, peak

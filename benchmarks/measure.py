"""Measures work beside its baseline, in turns, so that both meet the same machine."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

PART = "ASKPROOF_BENCH_PART"


@dataclass(frozen=True)
class Row:
    """`bar` is the most that `ours / baseline` should be; None for a figure that is only reported."""

    work: str
    ours: float
    baseline: float
    bar: float | None
    unit: str = "s"


@dataclass(frozen=True)
class Case:
    """Work and its baseline, both of which can be sent to another process."""

    work: str
    ours: Callable[[], object]
    baseline: Callable[[], object]
    bar: float | None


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


def extra_memory(work: Callable[[], object], warm_up: Callable[[], object]) -> float:
    """The most MB that `work` adds to a new process, once `warm_up` has done the imports (Linux)."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_extra_memory, work, warm_up).result()


def _extra_memory(work: Callable[[], object], warm_up: Callable[[], object]) -> float:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # DuckDB draws a progress bar in such a process.
    warm_up()
    Path("/proc/self/clear_refs").write_text("5")  # This sets the peak to what is held now.
    before = _peak_megabytes()
    work()
    return _peak_megabytes() - before


def _peak_megabytes() -> float:
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def in_folders(*parts: Callable[[Path], Iterator[Row]]) -> Iterator[Row]:
    """Runs each part of a benchmark in a temporary folder; or only the one that the command line named."""
    for part in parts:
        if os.environ.get(PART, "") in ("", part.__name__.strip("_")):
            with tempfile.TemporaryDirectory() as folder:
                yield from part(Path(folder))


def in_new_process(setup: str, work: str) -> tuple[float, float]:
    """The seconds that `work` takes after `setup`, and the process's peak memory in MB (Linux)."""
    script = (
        f"import json, time\n{setup}\nstart = time.perf_counter()\n{work}\ntook = time.perf_counter() - start\n"
        "peak = next(line for line in open('/proc/self/status') if line.startswith('VmHWM'))\n"
        "print(json.dumps([took, int(peak.split()[1]) / 1024]))"
    )
    took, peak = json.loads(subprocess.check_output([sys.executable, "-c", script]).splitlines()[-1])
    return took, peak

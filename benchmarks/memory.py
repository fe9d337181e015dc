"""The peak memory of the cases in large_results.py and files.py, each in a new process, imports aside."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

from benchmarks import files, large_results
from benchmarks.measure import Case, Row, extra_memory, in_folders

# The same case on this share of the rows does the imports first.
_SMALL = 0.004


def _measured(cases: Callable[..., Iterator[Case]], folder: Path) -> Iterator[Row]:
    (folder / "small").mkdir()
    for case, small in zip(cases(folder), cases(folder / "small", _SMALL), strict=True):
        with patch.dict(os.environ, ASKPROOF_CACHE_MB="0"):
            ours = extra_memory(case.ours, small.ours)
        yield Row(f"peak memory: {case.work}", ours, extra_memory(case.baseline, small.baseline), 2, "MB")


def _results(folder: Path) -> Iterator[Row]:
    return _measured(large_results.cases, folder)


def _files(folder: Path) -> Iterator[Row]:
    return _measured(files.cases, folder)


def run() -> Iterator[Row]:
    return in_folders(_results, _files)

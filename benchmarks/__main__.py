"""`python -m benchmarks [NAME[.PART]...]` prints each figure as a ratio to its baseline in the same run."""

import os
import sys
import tempfile
from importlib import import_module

from benchmarks.measure import PART

DEFAULT = (
    "queries",
    "large_results",
    "files",
    "memory",
    "features",
    "lakes",
    "planner",
    "computations",
    "analyses",
    "facts",
    "server",
    "web",
    "reports",
)
if {"ASKPROOF_TEST_POSTGRES", "ASKPROOF_TEST_MYSQL", "ASKPROOF_TEST_TRINO"} <= set(os.environ):
    DEFAULT += ("tpch",)


def _amount(value: float, unit: str) -> str:
    return f"{value * 1000:,.2f} ms" if unit == "s" else f"{value:,.0f} {unit}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="askproof-bench-") as home:
        os.environ["ASKPROOF_HOME"] = home
        print("| work | askproof | baseline | ratio | at most |\n|---|---|---|---|---|")
        for name in sys.argv[1:] or DEFAULT:
            module, _, os.environ[PART] = name.partition(".")
            for row in import_module(f"benchmarks.{module}").run():
                ratio = row.ours / row.baseline
                bar = "" if row.bar is None else f"{row.bar:g}×" + " (missed)" * (ratio > row.bar)
                amounts = f"{_amount(row.ours, row.unit)} | {_amount(row.baseline, row.unit)}"
                print(f"| {row.work} | {amounts} | {ratio:.2f}× | {bar} |", flush=True)

"""A warm computation, the first one in a process, and a column of a million rows."""

import itertools
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import duckdb

import askproof
from benchmarks.measure import Row, in_folders, in_new_process, in_turns, seconds

FLOWS = [-1000, 300, 420, 560, 680]
ROWS = 1_000_000


def run() -> Iterator[Row]:
    return in_folders(_warm, _first, _bound)


def _warm(folder: Path) -> Iterator[Row]:
    """The function runs each time. With a new rate, the plan is new too, and the receipt a new row in the store."""
    rates = (step / 1e6 for step in itertools.count(100_001))
    with askproof.connect() as analyst, duckdb.connect() as bare:
        bare.execute(
            "CREATE TABLE sales AS SELECT 'r' || i % 3 AS region, i * 1.5 AS revenue FROM range(12) t(i)"
        )

        def npv(rate: float) -> None:
            assert analyst.compute("finance", "npv", [rate, FLOWS]).receipt

        def query() -> None:
            bare.execute("SELECT region, sum(revenue) FROM sales GROUP BY region ORDER BY 2 DESC").fetchall()

        times = in_turns(lambda: npv(0.1), query, 1000)
        yield Row("warm npv with its receipt, against a bare 12-row query", *times, 0.6)
        # In turns, the worker sits idle before each call; in a row, it does not.
        runs = in_turns(lambda: [npv(0.1) for _ in range(20)], lambda: [query() for _ in range(20)], 50)
        yield Row("the same, 20 calls in a row", runs[0] / 20, runs[1] / 20, 0.6)
        yield Row("the same, in turns, new request", *in_turns(lambda: npv(next(rates)), query, 1000), 0.6)


def _first(folder: Path) -> Iterator[Row]:
    def process(code: str) -> float:
        return seconds(lambda: subprocess.run([sys.executable, "-c", code], check=True))

    setup = "import askproof; analyst = askproof.connect()"
    npv = f"assert analyst.compute('finance', 'npv', {[0.1, FLOWS]}).receipt"
    t_test = f"assert analyst.compute('hypothesis', 't_test', {[FLOWS, [1, 2, 4]]}).receipt"
    rounds = [
        (
            process("import scipy.stats"),
            process(f"{setup}; {npv}"),
            in_new_process(setup, t_test)[0],
            process(f"{setup}; {t_test}"),
        )
        for _ in range(7)
    ]
    scipy, *ours = map(statistics.median, zip(*rounds, strict=True))
    yield Row("a process that runs one npv, against importing scipy.stats", ours[0], scipy, 1.5)
    yield Row("a first t test, which loads scipy, against the same", ours[1], scipy, 1.5)
    yield Row("the same, with its whole process", ours[2], scipy, None)


def _bound(folder: Path) -> Iterator[Row]:
    with duckdb.connect() as bare:
        path = folder / "sales.parquet"
        bare.execute(f"CREATE TABLE sales AS SELECT sin(i) AS revenue FROM range({ROWS}) t(i)")
        bare.table("sales").write_parquet(str(path))
        binding = {"parameter": "values", "source": "sales", "field": "revenue"}
        with askproof.connect(path) as analyst:

            def median() -> None:
                assert analyst.compute("stats", "median", bindings=[binding]).status == "ok"

            timings = in_turns(median, lambda: bare.execute("FROM sales ORDER BY revenue").fetchall(), 5)
    yield Row("median of 1M bound rows, against fetching them sorted as Python rows", *timings, None)

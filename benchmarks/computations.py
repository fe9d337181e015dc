"""A warm computation, the first one in a process, and a column of a million rows."""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb

import askproof
from benchmarks.measure import Row, in_turns

FLOWS = [-1000, 300, 420, 560, 680]
ROWS = 1_000_000


def run():
    yield warm()
    for name, args in (("finance.npv", [0.1, FLOWS]), ("hypothesis.t_test", [FLOWS, [1, 2, 4]])):
        yield first(name, args)
    yield bound()


def warm():
    """The rate differs each time, so no plan is reused and each receipt is a new row in the store."""
    rates = (step / 1e6 for step in itertools.count(100_000))
    with askproof.connect() as analyst, duckdb.connect() as bare:
        bare.execute(
            "CREATE TABLE sales AS SELECT 'r' || i % 3 AS region, i * 1.5 AS revenue FROM range(12) t(i)"
        )

        def npv():
            assert analyst.compute("finance", "npv", [next(rates), FLOWS]).receipt

        def query():
            bare.execute("SELECT region, sum(revenue) FROM sales GROUP BY region ORDER BY 2 DESC").fetchall()

        return Row("warm npv with its receipt, against a bare 12-row query", *in_turns(npv, query, 1000), 0.6)


def first(name, args):
    """The whole process is timed, with its imports and its exit."""
    script = f"import askproof; assert askproof.connect().compute(*{name.split('.')}, {args}).status == 'ok'"

    def process(code):
        return lambda: subprocess.run([sys.executable, "-c", code], check=True)

    timings = in_turns(process(script), process("import scipy.stats"), 5)
    return Row(f"a process that runs one {name}, against importing scipy.stats", *timings, 1.5)


def bound():
    with tempfile.TemporaryDirectory() as folder, duckdb.connect() as bare:
        path = Path(folder) / "sales.parquet"
        bare.execute(f"CREATE TABLE sales AS SELECT sin(i) AS revenue FROM range({ROWS}) t(i)")
        bare.table("sales").write_parquet(str(path))
        binding = {"parameter": "values", "source": "sales", "field": "revenue"}
        with askproof.connect(path) as analyst:

            def median():
                assert analyst.compute("stats", "median", bindings=[binding]).status == "ok"

            timings = in_turns(median, lambda: bare.execute("FROM sales ORDER BY revenue").fetchall(), 5)
    return Row("median of 1M bound rows, against fetching them sorted as Python rows", *timings, None)

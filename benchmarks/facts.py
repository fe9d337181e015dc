"""What finding facts adds to the first question on a file of 5 million rows, each time in a new process."""

import os
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb

from benchmarks.measure import Row, in_folders, in_new_process

ROWS = 5_000_000
SALES = f"""
SELECT i // 3 AS order_id, DATE '2022-01-01' + CAST(i // 5000 AS INTEGER) AS order_date,
    'region ' || hash(i // 3) % 12 AS region, 'product ' || hash(i, 1) % 400 AS product,
    CAST(1 + hash(i, 2) % 9 AS INTEGER) AS quantity, CAST(hash(i, 3) % 90000 / 100 AS DECIMAL(9, 2)) AS amount
FROM range({ROWS}) AS numbers(i)
"""
# The baseline is the same question with no sample of the rows, and without the gate's rules about facts.
_WITHOUT_FACTS = """
from askproof.analyst.probe import GateProbe
from askproof.gate.gate import Gate
Gate._plan_by_facts = Gate._plan
GateProbe.first_rows = lambda *_: ((), False)
"""


def _first_question(path: Path, *, with_facts: bool) -> tuple[float, float]:
    """Its wall time, and the CPU time of its process."""
    work = (
        f"import askproof\n{'' if with_facts else _WITHOUT_FACTS}"
        f"assert len(askproof.connect({str(path)!r}).ask('total amount by region').rows) == 12"
    )
    with tempfile.TemporaryDirectory() as home:
        before = sum(os.times()[2:4])
        wall, _ = in_new_process(f"import os\nos.environ['ASKPROOF_HOME'] = {home!r}", work)
        return wall, sum(os.times()[2:4]) - before


def _measure(path: Path, rounds: int) -> Iterator[Row]:
    duckdb.execute(f"COPY ({SALES}) TO '{path}'")
    runs = [
        (*_first_question(path, with_facts=True), *_first_question(path, with_facts=False))
        for _ in range(rounds)
    ]
    wall, cpu, bare_wall, bare_cpu = map(statistics.median, zip(*runs, strict=True))
    yield Row(f"first question with facts, against none: 5M rows of {path.suffix[1:]}", wall, bare_wall, 1.3)
    yield Row("the same, in CPU time", cpu, bare_cpu, 1.3)


def _parquet(folder: Path) -> Iterator[Row]:
    return _measure(folder / "sales.parquet", 11)


def _csv(folder: Path) -> Iterator[Row]:
    return _measure(folder / "sales.csv", 3)


def run() -> Iterator[Row]:
    return in_folders(_parquet, _csv)

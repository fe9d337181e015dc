"""A query on one partition of 100, against DuckDB on a pyarrow dataset that is opened for each query.

Both see the table as it is when asked. askproof's run is a whole request, with its stored receipt.
"""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.dataset as ds
import pyarrow.parquet as pq

import askproof
from benchmarks.measure import Row, in_turns

_PARTITIONS = 100
_SQL = "SELECT product, sum(units) FROM sales WHERE shop = {} GROUP BY 1 ORDER BY 1"


def _megabytes_read(work: Callable[[], object]) -> float:
    def so_far() -> int:
        return int(Path("/proc/self/io").read_text().split()[1])

    before = so_far()
    work()
    return (so_far() - before) / 1e6


def run(rows: int = 500_000) -> Iterator[Row]:
    """`rows` is for each partition."""
    dice = np.random.default_rng(0)
    table = pa.table({"product": dice.integers(0, 50, rows), "units": dice.integers(0, 10**6, rows)})
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "sales")
        pq.write_table(table, part := Path(root, "part.parquet"))
        for shop in range(_PARTITIONS):
            (folder / f"shop={shop}").mkdir(parents=True)
            (folder / f"shop={shop}/part-00000.parquet").hardlink_to(part)
        with askproof.connect(folder) as analyst, duckdb.connect() as database:

            def ours(shop: int = 7) -> list[list[int]]:
                request = {
                    "source_name": "sales",
                    "metric": "units",
                    "aggregation": "sum",
                    "group_by": "product",
                }
                return analyst.run(
                    request | {"filter": {"conditions": [{"column": "shop", "value": shop}]}}
                ).rows

            def bare() -> list[tuple[int, int]]:
                database.register("sales", ds.dataset(folder, partitioning="hive"))
                return database.execute(_SQL.format(7)).fetchall()

            assert sorted(map(tuple, ours())) == bare()
            read = _megabytes_read(lambda: ours(8)), _megabytes_read(bare)
            yield Row("one partition of 100: bytes read", *read, 1.5, "MB")
            yield Row("one partition of 100", *in_turns(ours, bare, 9), 1.5)

"""Typed queries against bare DuckDB on all cores. Every askproof run makes and stores its receipt.

Results are never cached: each run of a request goes to the engine. Its plan is kept, though, so the
rows marked "new request" change a filter's value on every run. Requests of one shape share their SQL, so one
row also renames a column.
"""

import itertools
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import duckdb

import askproof
from benchmarks.measure import Row, in_folders, in_new_process, in_turns

_SALES = """
SELECT 'region ' || hash(i) % 8 AS region, (hash(i, 1) % 100)::INTEGER AS units,
       (hash(i, 2) % 100000 / 100)::DECIMAL(12, 2) AS price {more}
FROM range({rows}) AS numbers(i)
"""


def _write(path: Path, rows: int, more: str = "") -> Path:
    duckdb.connect().execute(f"COPY ({_SALES.format(rows=rows, more=more)}) TO '{path}'")
    return path


def _request(column: str) -> dict[str, object]:
    return {"source_name": "sales", "metric": column, "aggregation": "sum", "group_by": "region"}


def _ok(outcome: askproof.Outcome) -> None:
    assert outcome.receipt is not None, outcome.error


def _cold(path: Path, column: str, rounds: int, *baselines: str) -> list[tuple[float, float]]:
    """Seconds and peak memory from connecting to the answer: ours, then each baseline's."""
    (path.parent / "first").mkdir(exist_ok=True)
    first = _write(path.parent / "first" / path.name, 12)
    ours = "assert askproof.connect({!r}).run({}).receipt".format
    bare = "duckdb.connect().execute({!r}).fetchall()".format
    # Each process first reads 12 rows, so that importing is not timed.
    runs = [
        (
            f"import os, askproof; os.environ['ASKPROOF_CACHE_MB'] = '0'; {ours(str(first), _request(column))}",
            ours(str(path), _request(column)),
        )
    ]
    runs += [(f"import duckdb; {bare(f'FROM {str(first)!r}')}", bare(sql)) for sql in baselines]
    taken = [[in_new_process(*one) for one in runs] for _ in range(rounds)]
    return [
        (statistics.median(pair[0] for pair in pairs), statistics.median(pair[1] for pair in pairs))
        for pairs in zip(*taken, strict=True)
    ]


def _csv(folder: Path) -> Iterator[Row]:
    path = _write(folder / "sales.csv", 1_000_000, ", i AS id, DATE '2025-01-01' + (i % 365)::INTEGER AS day")
    query = "SELECT region, sum(price) FROM {} GROUP BY region"
    loading = f"CREATE TABLE sales AS FROM '{path}'; {query.format('sales')}"
    ours, loaded, streamed = _cold(path, "price", 7, loading, query.format(f"'{path}'"))
    yield Row("connect to a 1M-row CSV and group-sum it: time", ours[0], loaded[0], 1.5)
    yield Row("the same: peak memory", ours[1], loaded[1], 1.5, "MB")
    yield Row("the same, against a scan that keeps no table: time", ours[0], streamed[0], None)


def _warm(folder: Path) -> Iterator[Row]:
    path = _write(folder / "sales.parquet", 10_000_000, ", hash(i, 3) / 1.8e16 AS weight")
    bare = duckdb.connect()
    bare.execute(f"CREATE VIEW sales AS FROM '{path}'")
    with askproof.connect(path) as analyst:
        for column, kind, bar in (
            ("units", "integers", 1.2),
            ("price", "decimals", 1.2),
            ("weight", "doubles", 2),
        ):
            sql, request = f"SELECT region, sum({column}) FROM sales GROUP BY region", _request(column)
            times = in_turns(
                lambda request=request: _ok(analyst.run(request)),
                lambda sql=sql: bare.execute(sql).fetchall(),
                31,
            )
            yield Row(f"warm group-sum, 10M Parquet rows, {kind}", *times, bar)


def _tiny(folder: Path) -> Iterator[Row]:
    path = _write(folder / "sales.csv", 12)
    bare = duckdb.connect()
    bare.execute(f"CREATE TABLE sales AS FROM '{path}'")
    sql, request = (
        "SELECT region, sum(price) FROM sales {} GROUP BY region ORDER BY 2 DESC",
        _request("price"),
    )
    floors = itertools.count(1)

    def filtered() -> dict[str, object]:
        return request | {"filter": {"conditions": [{"column": "units", "op": "gt", "value": -next(floors)}]}}

    def reshaped() -> dict[str, object]:
        return filtered() | {"group_by": {"column": "region", "name": f"region {next(floors)}"}}

    with askproof.connect(path) as analyst:
        times = in_turns(
            lambda: _ok(analyst.run(request)), lambda: bare.execute(sql.format("")).fetchall(), 1000
        )
        yield Row("warm query on 12 rows", *times, 2)
        for work, new in (("new request", filtered), ("new request of a new shape", reshaped)):
            times = in_turns(
                lambda new=new: _ok(analyst.run(new())),
                lambda: bare.execute(sql.format(f"WHERE units > -{next(floors)}")).fetchall(),
                1000,
            )
            yield Row(f"the same, {work}", *times, 2)


def _process(folder: Path) -> Iterator[Row]:
    ask = [str(Path(sys.executable).with_name("askproof")), "ask", "--demo", "revenue by product category"]
    imports = [sys.executable, "-c", "import duckdb, sqlglot, pydantic"]
    times = in_turns(lambda: subprocess.check_output(ask), lambda: subprocess.check_output(imports), 15)
    yield Row(
        "whole process: `askproof ask --demo`, against importing duckdb, sqlglot and pydantic", *times, 2
    )


def _growth(folder: Path) -> Iterator[Row]:
    small, large = (
        _cold(_write(folder / "sales.parquet", rows), "price", 3)[0] for rows in (10_000_000, 100_000_000)
    )
    yield Row("connect and group-sum 100M Parquet rows, against 10M: time", large[0], small[0], 10)
    yield Row("the same: peak memory, against 1 GB", large[1], 1000, 1, "MB")


def run() -> Iterator[Row]:
    return in_folders(_csv, _warm, _tiny, _process, _growth)

"""Analyses: the speed of `change` against bare DuckDB. analysis_accuracy.py measures what they find."""

import tempfile
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import duckdb

import askproof
from benchmarks.measure import Row, in_turns

DIMENSIONS = {
    **{"channel": 3, "segment": 4, "payment": 5, "region": 8},
    **{"category": 12, "brand": 25, "country": 40, "store": 100},
}


def write_sales(path: Path, rows: int) -> None:
    """Two months, in the second of which one region sells less of one category."""
    fields = ", ".join(
        f"'{name} ' || hash(i, '{name}') % {size} AS {name}" for name, size in DIMENSIONS.items()
    )
    duckdb.connect().execute(f"""
        COPY (SELECT * FROM (
            SELECT {fields}, DATE '2025-01-01' + (hash(i, 1) % 59)::INTEGER AS day,
                   (hash(i, 2) % 100000 / 100)::DECIMAL(12, 2) AS amount
            FROM range({rows}) AS numbers(i))
        WHERE NOT (day >= '2025-02-01' AND region = 'region 3' AND category = 'category 7')) TO '{path}'""")


def measure(path: Path, rounds: int = 3) -> Row:
    sets = [*DIMENSIONS, *(f"({one}, {other})" for one, other in combinations(DIMENSIONS, 2))]
    sql = f"""
        SELECT {", ".join(DIMENSIONS)}, sum(amount) FILTER (day < '2025-02-01'),
               sum(amount) FILTER (day >= '2025-02-01')
        FROM '{path}' GROUP BY GROUPING SETS ({", ".join(sets)})"""
    request = {"kind": "analysis", "analysis": "change", "metric": "amount", "period": "2025-02"}
    with askproof.connect(path, policy={"timeout_seconds": 600}) as analyst, duckdb.connect() as bare:

        def ours() -> None:
            outcome = analyst.run(request)
            assert outcome.value["summary"]["fields_searched"] == len(DIMENSIONS), outcome

        times = in_turns(ours, lambda: bare.execute(sql).fetchall(), rounds)
    return Row("change over 8 dimensions and their 28 pairs, against GROUPING SETS", *times, 2)


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        write_sales(path := Path(folder) / "sales.parquet", 10_000_000)
        yield measure(path)

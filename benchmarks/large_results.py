"""Many groups, percentiles and whole exports, against bare DuckDB, in CPU time.

Each run is a new connection, so profiling counts. Set ASKPROOF_BENCH_ROWS for a smaller table.
"""

import os
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import duckdb

import askproof
from benchmarks.measure import Case, Row, cpu_seconds, in_folders, in_turns

ROWS = int(os.environ.get("ASKPROOF_BENCH_ROWS", 5_000_000))
ROUNDS = int(os.environ.get("ASKPROOF_BENCH_ROUNDS", 3))
_ORDERS = """
SELECT i AS order_id, (hash(i) % {customers})::BIGINT AS customer, 'region ' || hash(customer) % 8 AS region,
       (hash(i, 1) % 100 + 1)::INTEGER AS units, (hash(i, 2) % 100000 / 100)::DECIMAL(12, 2) AS price,
       hash(i, 3) / 1.8e16 AS weight, DATE '2025-01-01' + (i % 365)::INTEGER AS day
FROM range({rows}) AS numbers(i)
"""


def _grouped(column: str) -> Iterator[tuple[str, dict[str, Any], str]]:
    total = {"name": "total", "metric": column, "aggregation": "sum"}
    each = {"source_name": "orders", "group_by": "customer", "metrics": [total]}
    sql = f"SELECT customer, sum({column}) AS total {{}} FROM orders GROUP BY customer {{}}".format
    having = {"conditions": [{"column": "total", "op": "gt", "value": 6000}]}
    yield "`having`", each | {"having": having}, sql("", "HAVING total > 6000 ORDER BY 2 DESC")
    ratio = {"name": "ratio", "formula": {"op": "divide", "left": "total", "right": "sold"}}
    metrics = [total, {"name": "sold", "metric": "units", "aggregation": "sum"}, ratio]
    yield (
        "top 10 by a ratio",
        each | {"metrics": metrics, "order_by": [{"column": "ratio", "direction": "desc"}], "limit": 10},
        sql(", sum(units) AS sold, total / sold", "ORDER BY 4 DESC LIMIT 10"),
    )
    for window, bare in (
        ("share", "total / sum(total) OVER ()"),
        ("rank", "rank() OVER (ORDER BY total DESC)"),
    ):
        metrics = [total, total | {"name": "place", "window": window}]
        yield window, each | {"metrics": metrics}, sql(f", {bare}", "ORDER BY 2 DESC")
    yield (
        "top 3 per group",
        each | {"group_by": ["region", "customer"], "order": "desc", "limit": 3, "limit_per": ["region"]},
        sql(", region", ", region QUALIFY row_number() OVER (PARTITION BY region ORDER BY total DESC) <= 3"),
    )
    outer = {"source_query": each, "metric": "total", "aggregation": "avg"}
    yield "a nested query", outer, f"SELECT avg(total) FROM ({sql('', '')})"


def _ours(source: Path, request: dict[str, Any] | str, out: Path | None = None) -> None:
    # A new store each time, or a result would be stored only once.
    with tempfile.TemporaryDirectory() as home:
        before, os.environ["ASKPROOF_HOME"] = os.environ["ASKPROOF_HOME"], home
        with askproof.connect(source, policy={"timeout_seconds": 600}) as analyst:
            outcome = analyst.ask(request) if isinstance(request, str) else analyst.run(request)
            assert outcome.receipt is not None, outcome.error or outcome.question
            assert outcome.result_id or not outcome.truncated
            if out:
                outcome.save(out)
        os.environ["ASKPROOF_HOME"] = before


def _bare(path: Path, sql: str) -> None:
    with duckdb.connect() as connection:
        connection.execute(f"CREATE VIEW orders AS FROM '{path}'")
        if sql.startswith("COPY"):
            connection.execute(sql)
        else:
            connection.sql(sql).to_arrow_table()


def _on_orders(folder: Path, rows: int) -> Callable[..., Case]:
    path = folder / "orders.parquet"
    duckdb.connect().execute(f"COPY ({_ORDERS.format(rows=rows, customers=rows // 5)}) TO '{path}'")

    def case(work: str, request: Any, sql: str, bar: float, out: Path | None = None) -> Case:
        return Case(work, partial(_ours, path, request, out), partial(_bare, path, sql), bar)

    return case


def _many_groups(column: str, kind: str, folder: Path, rows: int) -> Iterator[Case]:
    case = _on_orders(folder, rows)
    for work, request, sql in _grouped(column):
        yield case(f"{rows:,} rows in {rows // 5:,} groups, {kind}: {work}", request, sql, 2)


def _whole_table(folder: Path, rows: int) -> Iterator[Case]:
    case = _on_orders(folder, rows)
    for work, more, bare in (
        ("median", {"aggregation": "median"}, "median(price)"),
        ("90th percentile", {"aggregation": "percentile", "percentile": 90}, "quantile_cont(price, 0.9)"),
    ):
        request = {"metrics": [{"metric": "price", **more}], "group_by": "region"}
        yield case(f"{work} of {rows:,} rows", request, f"SELECT region, {bare} FROM orders GROUP BY 1", 2)
    quarter = {"fields": ["*"], "filter": {"conditions": [{"column": "units", "op": "lte", "value": 25}]}}
    for ending in ("csv", "parquet"):
        out = folder / f"out.{ending}"
        sql = f"COPY (FROM orders WHERE units <= 25 ORDER BY ALL) TO '{out}'"
        yield case(f"{rows // 4:,} rows to {ending}, against a sorted COPY", quarter, sql, 3.5, out)
    sql = f"COPY (FROM orders ORDER BY ALL) TO '{folder / 'out.parquet'}'"
    yield case(f'"list orders" on {rows:,} rows, against a sorted COPY', "list orders", sql, 4)


def _bare_sqlite(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("SELECT region, sum(price) FROM orders GROUP BY region").fetchall()


def _on_sqlite(folder: Path, rows: int) -> Iterator[Case]:
    path, rows = folder / "shop.sqlite", rows * 2 // 5
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(f"""
            CREATE TABLE orders (id INTEGER PRIMARY KEY, region TEXT, units INTEGER, price REAL, day TEXT);
            WITH RECURSIVE numbers(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM numbers WHERE i < {rows})
            INSERT INTO orders SELECT i, 'region ' || (i * 7919 % 8), i * 31 % 100, i * 7907 % 100000 / 100.0,
                date('2025-01-01', (i % 365) || ' days') FROM numbers""")

    ours = partial(_ours, path, "total price by region")
    yield Case(f"a question on {rows:,} SQLite rows", ours, partial(_bare_sqlite, path), 2)


def _timed(cases: Iterable[Case], rounds: int = ROUNDS) -> Iterator[Row]:
    for one in cases:
        yield Row(one.work, *in_turns(one.ours, one.baseline, rounds, cpu_seconds), one.bar)


def _decimals(folder: Path) -> Iterator[Row]:
    return _timed(_many_groups("price", "decimals", folder, ROWS))


def _doubles(folder: Path) -> Iterator[Row]:
    return _timed(_many_groups("weight", "doubles", folder, ROWS))


def _whole(folder: Path) -> Iterator[Row]:
    return _timed(_whole_table(folder, ROWS))


def _sqlite(folder: Path) -> Iterator[Row]:
    return _timed(_on_sqlite(folder, ROWS))


def _tables(folder: Path) -> Iterator[Row]:
    for count in (500, 5):
        with closing(sqlite3.connect(folder / f"{count}.sqlite")) as connection, connection:
            connection.execute("BEGIN")
            connection.execute("CREATE TABLE orders (id INTEGER PRIMARY KEY, region TEXT, price REAL)")
            connection.execute("INSERT INTO orders VALUES (1, 'east', 2.5), (2, 'west', 4)")
            for at in range(1, count):
                link = f"part{at - 1}_id" if at > 1 else "order_id"
                connection.execute(
                    f"CREATE TABLE part{at} (id INTEGER PRIMARY KEY, {link} INTEGER, label{at} TEXT)"
                )
                connection.execute(f"INSERT INTO part{at} VALUES (1, 1, 'first'), (2, 2, 'second')")
    many, few = (partial(_ours, folder / f"{count}.sqlite", "total price by region") for count in (500, 5))
    yield from _timed([Case("the first question on 500 tables, against 5", many, few, 3)], 15)
    ask = [sys.executable, "-m", "askproof", "ask", "total price by region", "-s"]
    many, few = (partial(subprocess.check_output, [*ask, folder / f"{count}.sqlite"]) for count in (500, 5))
    yield from _timed([Case("the same, each in a new process", many, few, 3)])


def cases(folder: Path, share: float = 1) -> Iterator[Case]:
    """On this share of the usual rows."""
    rows = int(ROWS * share)
    yield from _many_groups("price", "decimals", folder, rows)
    yield from _many_groups("weight", "doubles", folder, rows)
    yield from _whole_table(folder, rows)
    yield from _on_sqlite(folder, rows)


def run() -> Iterator[Row]:
    return in_folders(_decimals, _doubles, _whole, _sqlite, _tables)

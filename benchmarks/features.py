"""Each feature on a small and a large table, in CPU time: in Python, on the command line, over HTTP and over MCP."""

import asyncio
import http.client
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import duckdb
from mcp import Client

import askproof
from benchmarks.measure import Row, cpu_seconds, in_folders, in_turns

SIZES = (2_000, int(os.environ.get("ASKPROOF_BENCH_ROWS", 2_000_000)))
ROUNDS = int(os.environ.get("ASKPROOF_BENCH_ROUNDS", 3))
_TABLES = {
    "sales": """SELECT i // 3 AS order_id, (hash(i // 3) % ({rows} // 20))::BIGINT AS customer_id,
        DATE '2023-01-01' + (i // 3 * 3 * 730 // {rows})::INTEGER AS order_date,
        ['Web', 'Store', 'Phone'][(hash(i // 3, 1) % 3)::INTEGER + 1] AS channel,
        'item ' || hash(i, 2) % 200 AS product,
        (1 + hash(i, 3) % 9)::INTEGER AS quantity, (hash(i, 4) % 90000 / 100)::DECIMAL(9, 2) AS amount
        FROM range({rows}) AS numbers(i)""",
    "customers": """SELECT i AS customer_id, 'Customer ' || i AS name,
        ['North', 'South', 'East', 'West'][(hash(i) % 4)::INTEGER + 1] AS region
        FROM range({rows} // 20) AS numbers(i)""",
}
_QUESTION = "total amount by channel"
_REQUEST = {"source_name": "sales", "metric": "amount", "aggregation": "sum", "group_by": "channel"}
_SQL = "SELECT channel, sum(amount) FROM sales WHERE quantity > 0 GROUP BY 1"
_JOINED = "sales JOIN customers USING (customer_id)"
_MONTHLY = "SELECT date_trunc('month', order_date), sum(amount) FROM sales GROUP BY 1"
_COMMAND = [sys.executable, "-m", "askproof"]


def _ok(outcome: askproof.Outcome) -> askproof.Outcome:
    assert outcome.status == "ok", outcome.error or outcome.question
    return outcome


def _analysis(name: str, **keys: Any) -> Callable[[askproof.Analyst], object]:
    return lambda analyst: _ok(
        analyst.run({"kind": "analysis", "analysis": name, "source_name": "sales", **keys})
    )


def _chat(analyst: askproof.Analyst) -> None:
    chat = analyst.chat()
    _ok(chat.ask(_QUESTION))
    _ok(chat.ask("only in 2024"))


# Each with the SQL that a person would write for the same rows, or for the rows that it must at least read.
FEATURES: dict[str, tuple[Callable[[askproof.Analyst], object], str]] = {
    "a question": (lambda one: _ok(one.ask(_QUESTION)), _SQL),
    "a question with a join and filters": (
        lambda one: _ok(one.ask("total amount by region for Web in March 2024")),
        f"SELECT region, sum(amount) FROM {_JOINED} WHERE channel = 'Web' "
        "AND order_date BETWEEN '2024-03-01' AND '2024-03-31' GROUP BY 1",
    ),
    "a question and a follow-up": (
        _chat,
        f"{_SQL}; {_SQL.replace('quantity > 0', 'year(order_date) = 2024')}",
    ),
    "a question and its chart": (lambda one: _ok(one.ask("amount by month")).chart(), _MONTHLY),
    "guarded SQL": (lambda one: _ok(one.run({"kind": "sql", "sql": _SQL})), _SQL),
    "check": (lambda one: _ok(one.check(_QUESTION, _SQL, "Web sold the most.")), _SQL),
    "a query and its replay": (lambda one: _ok(one.replay(one.run(_REQUEST).receipt)), f"{_SQL}; {_SQL}"),
    "sources": (lambda one: _ok(one.sources()), _SQL),
    "suggestions": (lambda one: one.suggestions(), _SQL),
    "complete": (lambda one: one.complete("total amount by "), _SQL),
    "overview": (_analysis("overview"), "SUMMARIZE sales"),
    **{
        name: (_analysis(name, metric="amount"), _MONTHLY)
        for name in ("compare", "trend", "anomalies", "forecast")
    },
    "drivers": (
        _analysis("drivers", metric="amount", aggregation="avg"),
        f"SELECT channel, product, region, avg(amount), var_samp(amount) FROM {_JOINED} "
        "GROUP BY GROUPING SETS (channel, product, region)",
    ),
    "concentration": (
        _analysis("concentration", metric="amount", group_by="customer_id"),
        "SELECT customer_id, sum(amount) AS total, total / sum(total) OVER () FROM sales GROUP BY 1 ORDER BY 2 DESC",
    ),
    "cohorts": (
        _analysis("cohorts", entity="customer_id"),
        "SELECT cohort, month, count(*) FROM (SELECT customer_id, date_trunc('month', order_date) AS month, "
        "min(month) OVER (PARTITION BY customer_id) AS cohort FROM sales GROUP BY 1, 2) GROUP BY 1, 2",
    ),
    "basket": (
        _analysis("basket", entity="order_id", group_by="product"),
        "WITH held AS (SELECT DISTINCT order_id, product FROM sales) SELECT a.product, b.product, count(*) "
        "FROM held a JOIN held b USING (order_id) WHERE a.product < b.product GROUP BY 1, 2 ORDER BY 3 DESC LIMIT 20",
    ),
}


def _shops(folder: Path) -> Iterator[tuple[int, Path]]:
    for rows in SIZES:
        (shop := folder / str(rows)).mkdir()
        for name, sql in _TABLES.items():
            duckdb.connect().execute(f"COPY ({sql.format(rows=rows)}) TO '{shop / name}.parquet'")
        yield rows, shop


def _with_views(shop: Path, sql: str) -> str:
    return "".join(f"CREATE VIEW {name} AS FROM '{shop / name}.parquet'; " for name in _TABLES) + sql


def _first_use(shop: Path, use: Callable[[askproof.Analyst], object]) -> None:
    with askproof.connect(shop) as analyst:
        use(analyst)


def _bare(sql: str) -> None:
    with duckdb.connect() as connection:
        connection.sql(sql).to_arrow_table()


def _python(folder: Path) -> Iterator[Row]:
    """The first use on a new connection, so that all profiling counts."""
    for rows, shop in _shops(folder):
        for name, (use, sql) in FEATURES.items():
            times = in_turns(
                partial(_first_use, shop, use), partial(_bare, _with_views(shop, sql)), ROUNDS, cpu_seconds
            )
            yield Row(f"Python, {rows:,} rows: {name}", *times, None)


def _command_line(folder: Path) -> Iterator[Row]:
    """Against a process that imports DuckDB and runs the SQL."""
    for rows, shop in _shops(folder):
        script = f"import duckdb; print(duckdb.execute({_with_views(shop, _SQL)!r}).fetchall())"
        bare = partial(subprocess.check_output, [sys.executable, "-c", script])
        for words in (
            ["ask", _QUESTION],
            ["run", json.dumps(_REQUEST)],
            ["sql", _SQL],
            ["check", "--question", _QUESTION, "--sql", _SQL],
            ["sources"],
        ):
            ours = partial(subprocess.check_output, [*_COMMAND, *words, "-s", shop])
            yield Row(
                f"command line, {rows:,} rows: {words[0]}", *in_turns(ours, bare, ROUNDS, cpu_seconds), None
            )


def _served(
    command: list[str], shop: Path, calls: Callable[[str], dict[str, Any]], title: str
) -> Iterator[Row]:
    """The server's CPU time for a call, against that of the same call in Python. Both are warm."""
    arguments = [*_COMMAND, *command, "-s", shop, "--port", "0"]
    with (
        subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as server,
        askproof.connect(shop) as analyst,
    ):
        clock = ~server.pid << 3 | 2  # Linux's clock of that process's CPU time.
        try:
            for name, (remote, local) in calls(
                server.stderr.readline().partition("http://")[2].split()[0]
            ).items():
                remote(1), local(analyst)
                start = time.clock_gettime(clock)
                remote(count := 10 * ROUNDS)
                ours = time.clock_gettime(clock) - start
                baseline = sum(cpu_seconds(partial(local, analyst)) for _ in range(count))
                yield Row(f"{title}: {name}, against Python", ours / count, baseline / count, None)
        finally:
            server.terminate()


def _http_calls(address: str) -> dict[str, Any]:
    def send(path: str, body: object, count: int) -> None:
        with closing(http.client.HTTPConnection(address)) as connection:
            for _ in range(count):
                headers = {"Content-Type": "application/json"}
                connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
                assert json.loads(connection.getresponse().read())["status"] == "ok"

    return {
        "ask": (partial(send, "/ask", {"question": _QUESTION}), lambda one: one.ask(_QUESTION)),
        "run": (partial(send, "/run", _REQUEST), lambda one: one.run(_REQUEST)),
        "sources": (partial(send, "/sources", None), lambda one: one.sources()),
    }


def _mcp_calls(address: str) -> dict[str, Any]:
    async def call(tool: str, arguments: dict[str, Any], count: int) -> None:
        async with Client(f"http://{address}") as client:
            for _ in range(count):
                assert (await client.call_tool(tool, arguments)).structured_content["status"] == "ok"

    def send(*arguments: Any) -> None:
        asyncio.run(call(*arguments))

    return {
        "queryData": (partial(send, "queryData", {"request": _REQUEST}), lambda one: one.run(_REQUEST)),
        "listSources": (partial(send, "listSources", {}), lambda one: one.sources()),
    }


def _servers(folder: Path) -> Iterator[Row]:
    for rows, shop in _shops(folder):
        yield from _served(["serve"], shop, _http_calls, f"HTTP, {rows:,} rows")
        yield from _served(["mcp", "--http"], shop, _mcp_calls, f"MCP, {rows:,} rows")


def run() -> Iterator[Row]:
    return in_folders(_python, _command_line, _servers)

"""Typed forms of TPC-H's Q1, Q3, Q5 and Q6 at scale 1, against the reference SQL on the same server.

It needs the servers of `.ci/servers`. The data comes from Trino's generator, and is loaded once. Only the
columns that these queries read are kept, which makes the baseline faster than on the whole tables.
Each askproof run is a whole request: look-ups, key checks, the query and the stored receipt.
"""

import json
import math
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psycopg
import pymysql
import trino

import askproof
from benchmarks.measure import Row, in_folders, in_new_process, in_turns

_ROUNDS = 7
# Of MySQL's table: one small enough to be looked at for remarks, and one that is not.
COPIES = (4, 32)
_MONEY = {"decimals": "DECIMAL(15, 2)", "doubles": "DOUBLE PRECISION"}
# A table's first column is its key, but for lineitem.
_TABLES = {
    "region": "r_regionkey BIGINT; r_name VARCHAR(25)",
    "nation": "n_nationkey BIGINT; n_name VARCHAR(25); n_regionkey BIGINT",
    "supplier": "s_suppkey BIGINT; s_nationkey BIGINT",
    "customer": "c_custkey BIGINT; c_nationkey BIGINT; c_mktsegment VARCHAR(10)",
    "orders": "o_orderkey BIGINT; o_custkey BIGINT; o_orderdate DATE; o_shippriority INTEGER",
    "lineitem": "l_orderkey BIGINT; l_suppkey BIGINT; l_quantity {0}; l_extendedprice {0}; l_discount {0}; "
    "l_tax {0}; l_shipdate DATE; l_returnflag VARCHAR(1); l_linestatus VARCHAR(1)",
}
_LINKS = {
    "lineitem.l_orderkey": "orders.o_orderkey",
    "lineitem.l_suppkey": "supplier.s_suppkey",
    "orders.o_custkey": "customer.c_custkey",
    "supplier.s_nationkey": "nation.n_nationkey",
    "nation.n_regionkey": "region.r_regionkey",
}
_DEFINITIONS = {
    "relationships": [{"from": child, "to": parent} for child, parent in _LINKS.items()],
    "metrics": {
        name: {"source": "lineitem", "expression": f"sum({expression})"}
        for name, expression in {
            "revenue": "l_extendedprice * (1 - l_discount)",
            "charge": "l_extendedprice * (1 - l_discount) * (1 + l_tax)",
            "discounted": "l_extendedprice * l_discount",
        }.items()
    },
}


def _where(*conditions: tuple[str, str, object]) -> dict[str, Any]:
    return {"conditions": [{"column": column, "op": op, "value": value} for column, op, value in conditions]}


def _of(aggregation: str, *columns: str) -> list[dict[str, str]]:
    return [{"metric": one, "aggregation": aggregation, "name": f"{aggregation}_{one}"} for one in columns]


_QUERIES: dict[str, tuple[dict[str, Any], str]] = {
    "Q1": (
        {
            "group_by": ["l_returnflag", "l_linestatus"],
            "metrics": [
                *_of("sum", "l_quantity", "l_extendedprice"),
                {"metric": "revenue"},
                {"metric": "charge"},
                *_of("avg", "l_quantity", "l_extendedprice", "l_discount"),
                {"aggregation": "count"},
            ],
            "filter": _where(("l_shipdate", "lte", "1998-09-02")),
            "order_by": [{"column": "l_returnflag"}, {"column": "l_linestatus"}],
        },
        """SELECT l_returnflag, l_linestatus, sum(l_quantity), sum(l_extendedprice),
            sum(l_extendedprice * (1 - l_discount)), sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)),
            avg(l_quantity), avg(l_extendedprice), avg(l_discount), count(*)
        FROM lineitem WHERE l_shipdate <= DATE '1998-12-01' - INTERVAL '90' DAY
        GROUP BY l_returnflag, l_linestatus ORDER BY l_returnflag, l_linestatus""",
    ),
    "Q3": (
        {
            "group_by": ["l_orderkey", "o_orderdate", "o_shippriority"],
            "metric": "revenue",
            "filter": _where(
                ("c_mktsegment", "eq", "BUILDING"),
                ("o_orderdate", "lt", "1995-03-15"),
                ("l_shipdate", "gt", "1995-03-15"),
            ),
            "order_by": [{"column": "revenue", "direction": "desc"}, {"column": "o_orderdate"}],
            "limit": 10,
        },
        """SELECT l_orderkey, o_orderdate, o_shippriority, sum(l_extendedprice * (1 - l_discount)) AS revenue
        FROM customer, orders, lineitem
        WHERE c_mktsegment = 'BUILDING' AND c_custkey = o_custkey AND l_orderkey = o_orderkey
            AND o_orderdate < DATE '1995-03-15' AND l_shipdate > DATE '1995-03-15'
        GROUP BY l_orderkey, o_orderdate, o_shippriority ORDER BY revenue DESC, o_orderdate LIMIT 10""",
    ),
    "Q5": (
        {
            "group_by": "n_name",
            "metric": "revenue",
            "filter": _where(("r_name", "eq", "ASIA"), ("o_orderdate", "eq", "1994"))
            | {"and": [{"conditions": [{"column": "c_nationkey", "other_column": "s_nationkey"}]}]},
            "order": "desc",
        },
        """SELECT n_name, sum(l_extendedprice * (1 - l_discount)) AS revenue
        FROM customer, orders, lineitem, supplier, nation, region
        WHERE c_custkey = o_custkey AND l_orderkey = o_orderkey AND l_suppkey = s_suppkey
            AND c_nationkey = s_nationkey AND s_nationkey = n_nationkey AND n_regionkey = r_regionkey
            AND r_name = 'ASIA' AND o_orderdate >= DATE '1994-01-01' AND o_orderdate < DATE '1995-01-01'
        GROUP BY n_name ORDER BY revenue DESC""",
    ),
    "Q6": (
        {
            "metric": "discounted",
            "filter": _where(
                ("l_shipdate", "eq", "1994"),
                ("l_discount", "gte", 0.05),
                ("l_discount", "lte", 0.07),
                ("l_quantity", "lt", 24),
            ),
        },
        """SELECT sum(l_extendedprice * l_discount) FROM lineitem
        WHERE l_shipdate >= DATE '1994-01-01' AND l_shipdate < DATE '1995-01-01'
            AND l_discount BETWEEN 0.06 - 0.01 AND 0.06 + 0.01 AND l_quantity < 24""",
    ),
}

Fetch = Callable[[str], list[Any]]


def _columns(table: str, kind: str) -> list[list[str]]:
    return [one.split(" ", 1) for one in _TABLES[table].format(_MONEY[kind]).split("; ")]


def _trino(kind: str) -> Fetch:
    url = urlsplit(os.environ["ASKPROOF_TEST_TRINO"])
    server = trino.dbapi.connect(url.hostname, url.port, url.username, catalog="memory", schema=kind)
    return lambda sql: server.cursor().execute(sql).fetchall()


def _load_trino(kind: str) -> None:
    fetch = _trino(kind)
    fetch(f"CREATE SCHEMA IF NOT EXISTS {kind}")
    for table in _TABLES:
        columns = ", ".join(f"CAST({name} AS {type_}) AS {name}" for name, type_ in _columns(table, kind))
        fetch(f"CREATE TABLE IF NOT EXISTS {table} AS SELECT {columns} FROM tpch.sf1.{table}")


def _load_postgres(server: psycopg.Connection, kind: str) -> None:
    if server.execute("SELECT to_regnamespace(%s)", [kind]).fetchone() != (None,):
        return
    with server.transaction():
        server.execute(f"CREATE SCHEMA {kind}")
        for table in _TABLES:
            columns = _columns(table, kind)
            server.execute(
                f"CREATE TABLE {table} ({', '.join(' '.join(one) + ' NOT NULL' for one in columns)})"
            )
            line = " || chr(9) || ".join(f"CAST({name} AS VARCHAR)" for name, _ in columns)
            block = f"{columns[0][0]} / 20000"
            for part in range(parts := 6 if table == "lineitem" else 1):
                blocks = _trino(kind)(
                    f"SELECT array_join(array_agg({line} || chr(10)), '') FROM {table} "
                    f"WHERE {block} % {parts} = {part} GROUP BY {block}"
                )
                with server.cursor().copy(f"COPY {table} FROM STDIN (FREEZE)") as copy:
                    for (lines,) in blocks:
                        copy.write(lines)
            if table != "lineitem":
                server.execute(f"ALTER TABLE {table} ADD PRIMARY KEY ({columns[0][0]})")
            server.execute(f"ANALYZE {table}")


def _load_mysql(fetch: Fetch, name: str, copies: int) -> None:
    """Only lineitem, for the queries that read nothing else: copies of its rows at scale 0.01."""
    fetch(f"CREATE SCHEMA IF NOT EXISTS {name}")
    fetch(f"USE {name}")
    if fetch("SHOW TABLES LIKE 'lineitem'"):
        return
    columns = _columns("lineitem", "decimals")
    fetch("DROP TABLE IF EXISTS loading")
    fetch(f"CREATE TABLE loading ({', '.join(' '.join(one) + ' NOT NULL' for one in columns)})")
    cells = ", ".join(f"chr(39) || CAST({column} AS VARCHAR) || chr(39)" for column, _ in columns)
    for (rows,) in _trino("decimals")(
        f"SELECT array_join(array_agg('(' || concat_ws(',', {cells}) || ')'), ',') FROM tpch.tiny.lineitem "
        "GROUP BY l_orderkey / 20000"
    ):
        fetch(f"INSERT INTO loading VALUES {rows}")
    numbers = " UNION ALL ".join(["SELECT 1"] * (copies - 1))
    fetch(f"INSERT INTO loading SELECT STRAIGHT_JOIN loading.* FROM ({numbers}) copies, loading")
    fetch("RENAME TABLE loading TO lineitem")
    fetch("ANALYZE TABLE lineitem")


def on_mysql(copies: int, rounds: int = _ROUNDS) -> Iterator[Row]:
    url = urlsplit(address := os.environ["ASKPROOF_TEST_MYSQL"])
    login = {"host": url.hostname, "port": url.port, "user": url.username, "password": url.password}
    with pymysql.connect(**login, autocommit=True) as server, tempfile.TemporaryDirectory() as folder:

        def fetch(sql: str) -> list[Any]:
            with server.cursor() as cursor:
                cursor.execute(sql)
                return list(cursor.fetchall())

        _load_mysql(fetch, name := f"tpch_{copies}", copies)
        ((rows,),) = fetch("SELECT count(*) FROM lineitem")
        (config := Path(folder) / "askproof.yaml").write_text(
            json.dumps({"metrics": _DEFINITIONS["metrics"]})
        )
        with askproof.connect(f"{address}/{name}", config=config) as analyst:
            for query in ("Q1", "Q6"):
                yield Row(f"TPC-H {query}, MySQL, {rows:,} rows", *_times(analyst, query, fetch, rounds), 1.3)


def _times(analyst: askproof.Analyst, query: str, fetch: Fetch, rounds: int) -> tuple[float, float]:
    request, sql = _QUERIES[query]
    rows = _answer(analyst, request).to_arrow().to_pylist()
    for ours, theirs in zip(rows, fetch(sql), strict=True):
        assert all(_same(*pair) for pair in zip(ours.values(), theirs, strict=True)), (ours, theirs)
    return in_turns(partial(_answer, analyst, request), partial(fetch, sql), rounds)


def _same(ours: object, theirs: object) -> bool:
    """The servers round a mean of decimals to their own scale, and a sum of doubles as it comes."""
    if not isinstance(ours, float):
        return ours == theirs
    scale = 0 if isinstance(theirs, float) else 10.0 ** theirs.as_tuple().exponent / 2
    return math.isclose(ours, theirs, rel_tol=1e-9, abs_tol=scale)


def _answer(analyst: askproof.Analyst, request: dict[str, Any]) -> askproof.Outcome:
    outcome = analyst.run({"source_name": "lineitem", **request})
    assert outcome.status == "ok", outcome.error or outcome
    return outcome


def _measure(title: str, kind: str, url: str, fetch: Fetch, config: Path) -> Iterator[Row]:
    with askproof.connect(url, config=config) as analyst:
        for name in _QUERIES:
            times = _times(analyst, name, fetch, _ROUNDS)
            yield Row(f"TPC-H {name}, {title}, {kind}", *times, 1.3 if kind == "decimals" else 2)
    setup = f"import askproof; analyst = askproof.connect({url!r}, config={str(config)!r})"
    requests = [{"source_name": "lineitem", **request} for request, _ in _QUERIES.values()]
    # Without its filter, Q3 has 1.5 million groups.
    large, small = (
        in_new_process(setup, f"assert all(analyst.run(one).receipt for one in {some!r})")[1]
        for some in (
            [*requests, requests[1] | {"filter": None}],
            [{"source_name": "region", "aggregation": "count"}],
        )
    )
    yield Row("the same and Q3 unfiltered: peak memory, against counting 5 rows", large, small, 1.1, "MB")


def _postgres_and_trino(folder: Path) -> Iterator[Row]:
    postgres, coordinator = os.environ["ASKPROOF_TEST_POSTGRES"], os.environ["ASKPROOF_TEST_TRINO"]
    (config := folder / "askproof.yaml").write_text(json.dumps(_DEFINITIONS))
    for kind in _MONEY:
        _load_trino(kind)
        with closing(psycopg.connect(postgres, autocommit=True, options=f"-c search_path={kind}")) as server:
            _load_postgres(server, kind)
            yield from _measure(
                "PostgreSQL",
                kind,
                f"{postgres}?schema={kind}",
                lambda sql, server=server: server.execute(sql, prepare=False).fetchall(),
                config,
            )
        yield from _measure("Trino", kind, f"{coordinator}/memory/{kind}", _trino(kind), config)


def _mysql(folder: Path) -> Iterator[Row]:
    for copies in COPIES:
        yield from on_mysql(copies)


def run() -> Iterator[Row]:
    return in_folders(_postgres_and_trino, _mysql)

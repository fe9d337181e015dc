"""`outcome.sql` is one statement, which gives the same rows when it is run through the guard."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from random import Random

import pyarrow as pa
import pytest
from engines.conformance.worlds import Requests, random_world

import askproof

ENGINES = ["duckdb", "sqlite", "postgres", "trino"]
RUNS_SQL = {"approve": lambda approval: True}


def plain(cell):
    """SQLite gives a time as text, and PostgreSQL a long decimal."""
    if isinstance(cell, str) and re.fullmatch(r"-?[\d.]+|-?Infinity", cell):
        return float(cell)
    return cell.replace(" ", "T") if isinstance(cell, str) and cell[:1].isdigit() else cell


def check_same(analyst, request, *, ordered=True):
    typed = analyst.run(request)
    assert typed.status == "ok", (request, typed.error, typed.question)
    again = analyst.run({"kind": "sql", "sql": typed.sql, "as_stored": True})
    if again.status != "ok":
        pytest.fail(f"{again.error or again.question}\n{request}\n{' '.join(typed.sql.split())}")
    assert [one.name for one in again.columns] == [one.name for one in typed.columns]
    ours, theirs = ([list(map(plain, row)) for row in one.rows] for one in (typed, again))
    if not ordered:
        ours, theirs = (sorted(one, key=rough) for one in (ours, theirs))
    same = theirs == [[near(cell) for cell in row] for row in ours]
    assert same, f"{request}\n{ours}\n{theirs}\n{' '.join(typed.sql.split())}"


def near(cell):
    return pytest.approx(cell, rel=1e-6, abs=1e-6) if isinstance(cell, int | float) else cell


def rough(row):
    return [f"{cell + 0.0:.4g}" if isinstance(cell, int | float) else str(cell) for cell in row]


def opened(engine, world, request, folder):
    if engine == "sqlite":
        world.write_sqlite(folder / "world.sqlite")
        return folder / "world.sqlite"
    return world.arrow() if engine == "duckdb" else request.getfixturevalue(engine).load(world.arrow())


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("seed", range(3))
def test_random_requests(engine, seed, request, tmp_path):
    world = random_world(seed)
    for row in (row for rows in world.tables.values() for row in rows):
        # Floats that add up without rounding, so that no order or tie depends on it.
        row["x"] = row["x"] and round(row["x"] % 64 * 4) / 4
    (config := tmp_path / "askproof.yaml").write_text(world.definitions())
    requests = Requests(world, seed)
    with askproof.connect(opened(engine, world, request, tmp_path), config=config, **RUNS_SQL) as analyst:
        asked = [requests.request() for _ in range(8 if engine == "trino" else 40)]
        for one in asked:
            if analyst.explain(one).status == "ok":
                check_same(analyst, one, ordered="limit" in one)


@pytest.fixture
def sales():
    dice = Random(0)
    days = [date(2023, 1, 1) + timedelta(dice.randrange(500)) for _ in range(60)]
    return pa.table(
        {
            "day": [*days, date(2024, 2, 29), date(2023, 2, 28), None],
            "shop": [dice.choice(["a", "b", "c", None]) for _ in range(63)],
            "code": [dice.choice(["12.5", " 7", "x", None]) for _ in range(63)],
            "price": [Decimal(dice.randrange(9_999)) / 100 for _ in range(63)],
            "units": [dice.choice([None, *range(1, 99)]) for _ in range(63)],
        }
    )


TOTAL = {"name": "total", "metric": "price", "aggregation": "sum"}
BY_SHOP = {"source_name": "sales", "metrics": [TOTAL], "group_by": "shop"}


def windows():
    for grain in ("day", "week", "month"):
        for window in ("previous", "change", "percent_change", "running_total", "share", "rank"):
            yield {"metrics": [TOTAL | {"window": window}], "group_by": [{"grain": grain}, "shop"]}
        yield {"metrics": [TOTAL | {"window": "moving_average", "size": 3}], "group_by": {"grain": grain}}
        yield {
            "metrics": [TOTAL | {"window": "previous", "compare_to": "previous_year"}],
            "group_by": {"grain": grain},
        }
    yield BY_SHOP | {"metrics": [TOTAL | {"window": "change"}], "filter": {"time_filter": "2023-06"}}
    for aggregate in ("avg", "median", "max"):
        yield BY_SHOP | {"having": {"conditions": [{"column": "total", "op": "gte", "aggregate": aggregate}]}}
    yield {"source_query": BY_SHOP, "metric": "total", "aggregation": "median"}
    best = BY_SHOP | {"metrics": [TOTAL | {"hidden": True}], "order": "desc", "limit": 2}
    yield BY_SHOP | {"filter": {"conditions": [{"column": "shop", "op": "not_in", "query": best}]}}
    yield {"metric": {"function": "number", "of": ["code"]}, "aggregation": "sum"}
    yield {"metrics": [TOTAL, {"name": "v", "formula": {"op": "round", "left": "total", "right": 1}}]}


@pytest.mark.parametrize("engine", ENGINES)
def test_windows_and_nested_queries_under_a_policy(engine, sales, request, tmp_path):
    if engine == "sqlite":
        source = tmp_path / "sales.sqlite"
        rows = ([cell and str(cell) for cell in row.values()] for row in sales.to_pylist())
        with closing(sqlite3.connect(source)) as connection, connection:
            connection.execute(
                "CREATE TABLE sales (day DATE, shop TEXT, code TEXT, price DECIMAL, units INT)"
            )
            connection.executemany("INSERT INTO sales VALUES (?, ?, ?, ?, ?)", rows)
    else:
        source = (
            {"sales": sales} if engine == "duckdb" else request.getfixturevalue(engine).load({"sales": sales})
        )
    hidden = {"conditions": [{"column": "units", "op": "lt", "value": 87}]}
    policy = {"row_filters": {"sales": hidden}, "allowed_fields": {"sales": ["day", "shop", "code", "price"]}}
    with askproof.connect(source, policy=policy, **RUNS_SQL) as analyst:
        for one in list(windows())[:: 4 if engine == "trino" else 1]:
            check_same(analyst, one)
            assert not re.search("units|87", analyst.explain(one).sql)


def test_the_examples_of_the_manual():
    page = (Path(__file__).parents[2] / "docs" / "queries.md").read_text(encoding="utf-8")
    with askproof.connect(demo=True, **RUNS_SQL) as analyst:
        for example in re.findall(r"```json\n(.*?)```", page, re.S):
            check_same(analyst, json.loads(example))


def test_a_corrected_request_shows_the_correction():
    orders = [at // 3 for at in range(90)]
    table = pa.table(
        {
            "order_id": orders,
            "item": [f"item {at % 7}" for at in range(90)],
            "order_total": [one * 7 + 5 for one in orders],
        }
    )
    with askproof.connect({"lines": table}, **RUNS_SQL) as analyst:
        asked = analyst.ask("sum of order total")
        assert asked.rows == [[sum(one * 7 + 5 for one in range(30))]]
        assert analyst.run({"kind": "sql", "sql": asked.sql}).rows == asked.rows


def test_a_plain_request_is_a_plain_statement():
    with askproof.connect({"sales": pa.table({"shop": ["a", "b"], "weight": [0.1, 1e9 / 3]})}) as analyst:
        having = {"conditions": [{"column": "total", "op": "gt", "value": 5}]}
        outcome = analyst.run(
            BY_SHOP | {"metrics": [TOTAL | {"metric": "weight"}], "having": having, "limit": 3}
        )
    assert " ".join(outcome.sql.split()) == (
        'SELECT t0."shop", SUM(t0."weight") AS "total" FROM "sales" AS t0 GROUP BY t0."shop" '
        'HAVING SUM(t0."weight") > 5 ORDER BY "total" DESC, "shop" LIMIT 3'
    )


def test_flags_and_uuids_are_counted_across_a_one_to_many_join(postgres):
    postgres.execute(
        "CREATE TABLE orders (id int PRIMARY KEY, token uuid, paid boolean);"
        "CREATE TABLE lines (order_id int REFERENCES orders, item text, size int);"
        "INSERT INTO orders VALUES (1, gen_random_uuid(), true), (2, gen_random_uuid(), false);"
        "INSERT INTO lines VALUES (1, 'a', 1), (1, 'a', 2), (2, 'a', 1)"
    )
    large = {"conditions": [{"column": "lines.size", "op": "gt", "value": 1}]}
    metrics = [
        {"metric": "token", "aggregation": "count_distinct", "filter": large},
        {"metric": "token", "aggregation": "count"},
        {"metric": "paid", "aggregation": "count_distinct"},
    ]
    with askproof.connect(postgres.url, **RUNS_SQL) as analyst:
        outcome = analyst.run({"source_name": "orders", "metrics": metrics, "group_by": "lines.item"})
    assert [list(row) for row in postgres.execute(outcome.sql)] == outcome.rows == [["a", 1, 2, 2]]

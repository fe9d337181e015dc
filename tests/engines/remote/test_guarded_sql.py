"""The guard and the policy, against real servers."""

import pytest

import askproof
from askproof.engines.locations import locate
from askproof.engines.remote.engine import open_server

EAST = {
    "row_filters": {"customers": {"conditions": [{"column": "region", "value": "East"}]}},
    "allowed_fields": {"orders": ["id", "customer_id", "amount"]},
}


def sql(analyst, text):
    return analyst.run({"kind": "sql", "sql": text})


def test_everyday_sql_runs_in_the_servers_dialect(shop):
    statements = {
        "SELECT region, sum(amount) FROM orders o JOIN customers c ON c.id = o.customer_id GROUP BY 1 ORDER BY 2": [
            ["West", 20.2],
            ["East", 80.8],
        ],
        "WITH r AS (SELECT id, rank() OVER (ORDER BY amount DESC) AS k FROM orders) SELECT id FROM r WHERE k = 1": [
            [4]
        ],
        f"SELECT 7 / 2, count(*) FILTER (WHERE region LIKE 'E%') FROM {shop.name}.customers": [[3, 2]],
        "SELECT extract(year FROM DATE '2024-01-31' + INTERVAL '1' MONTH), 'it''s \\'": [[2024, "it's \\"]],
        "SELECT id FROM orders WHERE id < 0": [],
        "SELECT id FROM orders WHERE id = 1 UNION SELECT id FROM customers WHERE id = 2 ORDER BY 1": [
            [1],
            [2],
        ],
    }
    with askproof.connect(shop.url, approve=lambda pending: True) as analyst:
        for text, rows in statements.items():
            outcome = sql(analyst, text)
            assert outcome.rows == rows, (text, outcome.error)
            assert outcome.columns and (outcome.receipt.data_hash is None or "FROM DATE" in text)
        assert sql(analyst, "SELECT amount + region FROM orders, customers").error.code == "invalid_sql"
        assert (
            sql(analyst.narrowed({"max_rows": 3}, caller="c"), "SELECT * FROM orders").error.code
            == "too_many_rows"
        )


def test_sql_with_no_filter_waits(shop):
    with askproof.connect(shop.url) as analyst:
        waiting = sql(analyst, "SELECT count(*) FROM orders")
        assert analyst.resume(waiting.approval.id).rows == [[4]]


def test_the_policy_holds_in_sql_and_in_typed_queries(shop, tmp_path):
    (config := tmp_path / "askproof.yaml").write_text(
        "relationships: [{from: orders.customer_id, to: customers.id}]"
    )
    with askproof.connect(shop.url, config=config, policy=EAST, approve=lambda pending: True) as analyst:
        assert analyst.run({"source_name": "orders", "metric": "amount", "aggregation": "sum"}).rows == [
            [80.8]
        ]
        assert sql(analyst, "SELECT sum(amount) FROM orders").rows == [[80.8]]
        assert len(sql(analyst, "SELECT * FROM orders").columns) == 3
        assert sql(analyst, "SELECT weight FROM orders").status == "rejected"
        # The cast would fail on the hidden row, and quote it.
        assert sql(analyst, "SELECT id FROM customers WHERE CAST(code AS INTEGER) > 1").rows == [[3]]


def test_writes_side_effects_and_system_tables_are_refused(shop):
    refused = [
        "DELETE FROM orders",
        "WITH gone AS (DELETE FROM orders RETURNING id) SELECT * FROM gone",
        "SELECT * INTO copied FROM orders",
        "SELECT * FROM orders FOR UPDATE",
        "SELECT 1; DROP TABLE orders",
        "SELECT pg_sleep(0)",
        "SELECT set_config('transaction_read_only', 'off', true)",
        "SELECT nextval('s')",
        "SELECT * FROM pg_catalog.pg_roles",
        "SELECT * FROM information_schema.tables",
        "SELECT * FROM system.runtime.queries",
        "SELECT * FROM tpch.tiny.orders",
        "EXPLAIN ANALYZE SELECT * FROM orders",
    ]
    with askproof.connect(shop.url, approve=lambda pending: True) as analyst:
        assert [text for text in refused if sql(analyst, text).status != "rejected"] == []


def test_public_does_not_stand_for_the_connected_schema(postgres):
    postgres.execute("CREATE TABLE orders AS SELECT 1 AS id")
    with askproof.connect(postgres.url) as analyst:
        assert sql(analyst, "SELECT id FROM public.orders WHERE id = 1").status == "rejected"
        assert sql(analyst, f"SELECT id FROM {postgres.name}.ORDERS WHERE id = 1").rows == [[1]]


def test_the_transaction_alone_stops_a_write(shop):
    engine = open_server(locate(shop.url))
    with pytest.raises(askproof.AskproofError, match=r"(?i)read-only"):
        engine.fetch(f"INSERT INTO {shop.name}.orders VALUES (9, 9, 9, 9)")
    engine.close()
    assert shop.execute("SELECT count(*) FROM orders")[0][0] == 4


def test_a_lateral_is_inflated_only_where_it_repeats_rows(shop):
    spent = "LATERAL (SELECT sum(amount) AS spent FROM orders p WHERE p.customer_id = {}) x"
    with askproof.connect(shop.url, approve=lambda pending: True) as analyst:
        once = sql(analyst, f"SELECT sum(x.spent) FROM customers c, {spent.format('c.id')}")
        listed = sql(analyst, "SELECT sum(x.n) FROM orders o, unnest(ARRAY[o.id, 1]) AS x(n)")
        twice = sql(analyst, f"SELECT sum(x.spent) FROM orders o, {spent.format('o.customer_id')}")
    assert (once.rows, listed.rows) == ([[101]], [[14]])
    assert not [one for one in (*once.assumptions, *listed.assumptions) if "inflate" in one]
    assert twice.error.code == "inflated_total"

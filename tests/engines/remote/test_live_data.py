"""A server's data changes under a connected analyst, and no answer may rest on what it once was."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pyarrow as pa

import askproof
from askproof.engines.remote.engine import Cursor

BY_REGION = {"source_name": "orders", "metric": "amount", "aggregation": "sum", "group_by": "region"}


def test_a_question_is_answered_through_an_inferred_relationship(shop):
    with askproof.connect(shop.url) as analyst:
        outcome = analyst.ask("total amount by region")
    assert outcome.rows == [["East", 80.8], ["West", 20.2]]


def test_a_receipt_says_live_and_replay_reports_a_changed_result(shop):
    with askproof.connect(shop.url) as analyst:
        receipt = analyst.run(BY_REGION).receipt
        assert receipt.data_hash is None and "live" in receipt.deterministic_scope
        assert analyst.replay(receipt.id).replay.matches
        shop.execute("INSERT INTO orders VALUES (5, 2, 1.00, 1)")
        replay = analyst.replay(receipt.id).replay
    assert (replay.matches, replay.differences) == (False, ("result",))


def test_new_values_and_spellings_are_seen_at_once(shop):
    east = {"source_name": "customers", "aggregation": "count"} | {
        "filter": {"conditions": [{"column": "region", "value": "east"}]}
    }
    with askproof.connect(shop.url) as analyst:
        assert analyst.run(east).rows == [[2]]
        assert analyst.ask("how many customers in Atlantis").status != "ok"
        shop.execute("INSERT INTO customers VALUES (4, 'EAST', '4'), (5, 'Atlantis', '5')")
        assert analyst.run(east).rows == [[3]]
        assert analyst.ask("how many customers in Atlantis").rows == [[1]]


def test_a_key_that_stops_being_unique_stops_the_join(shop):
    with askproof.connect(shop.url) as analyst:
        assert analyst.run(BY_REGION).status == "ok"
        shop.execute("INSERT INTO customers VALUES (3, 'East', '3')")
        assert analyst.run(BY_REGION).error.code == "ambiguous_data"


def test_trinos_checksum_tells_keys_of_equal_sum_apart(trino):
    rows = trino.execute("SELECT checksum(a), checksum(b) FROM (VALUES (1, 2), (2, 2), (3, 2)) AS t(a, b)")
    assert rows[0][0] != rows[0][1]


def test_floats_outside_the_remembered_range_are_still_summed_exactly(shop):
    request = {"source_name": "orders", "metric": "weight", "aggregation": "sum"}
    with askproof.connect(shop.url) as analyst:
        total = Fraction(8)
        for added in (0.0, -8.0, 1e-9, 1e22, -1e22, -1e-9, 1e-40):
            shop.execute(f"INSERT INTO orders VALUES (9, 1, 0, CAST('{added}' AS DOUBLE PRECISION))")
            total += Fraction(added)
            assert analyst.run(request).rows == [[float(total)]]


def test_new_tables_and_changed_types_are_seen(shop):
    with askproof.connect(shop.url) as analyst:
        assert analyst.run({"source_name": "orders", "metric": "id", "aggregation": "sum"}).rows == [[10]]
        shop.execute("DROP TABLE orders")
        shop.load({"orders": pa.table({"id": [0.1] * 10})})
        assert analyst.run({"source_name": "orders", "metric": "id", "aggregation": "sum"}).rows == [[1.0]]
        shop.load({"notes": pa.table({"n": [1]})})
        assert analyst.run({"source_name": "notes", "aggregation": "count"}).rows == [[1]]


def test_all_passes_of_a_query_see_one_snapshot(postgres, monkeypatch):
    url = postgres.load({"t": pa.table({"g": ["a", "b"], "x": [1e-30, 1e30]})})
    execute, statements = Cursor.execute, []

    def with_a_writer(cursor, sql):
        statements.append(sql)
        postgres.execute("INSERT INTO t VALUES ('a', 1e60)")
        return execute(cursor, sql)

    share = {"metric": "x", "aggregation": "sum", "window": "share"}
    with askproof.connect(url) as analyst:
        request = {"source_name": "t", "group_by": "g", "metrics": [{"aggregation": "count"}, share]}
        before = analyst.run(request)
        monkeypatch.setattr(Cursor, "execute", with_a_writer)
        during = analyst.run(request)
    assert sum("SUM(" in sql for sql in statements) > 1 and during.rows == before.rows
    assert postgres.execute("SELECT count(*) FROM t")[0][0] > 4


def test_threads_share_an_analyst(shop):
    with askproof.connect(shop.url) as analyst, ThreadPoolExecutor(4) as pool:
        results = [outcome.rows for outcome in pool.map(analyst.run, [BY_REGION] * 8)]
    assert results == [[["East", 80.8], ["West", 20.2]]] * 8


def test_a_table_is_never_copied_to_join_a_file(shop, tmp_path):
    (tmp_path / "visits.csv").write_text("customer_id,pages\n1,5\n")
    (config := tmp_path / "c.yaml").write_text(
        "relationships: [{from: visits.customer_id, to: customers.id}]"
    )
    with askproof.connect(shop.url, tmp_path / "visits.csv", config=config) as analyst:
        alone = analyst.run({"source_name": "visits", "metric": "pages", "aggregation": "sum"})
        joined = analyst.run({"source_name": "visits", "aggregation": "count", "group_by": "region"})
    assert alone.rows == [[5]] and alone.receipt.data_hash
    assert joined.error.code == "unsupported_operation"

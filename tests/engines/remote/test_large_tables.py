"""Nothing large is scanned unasked, and only results travel."""

import pytest

import askproof
from askproof.catalog.facts.table import SAMPLE_ROWS
from askproof.engines.remote.engine import Cursor

SMALL_LIMIT = {"large_table_rows": 1_000}
TOTAL = {"source_name": "events", "metric": "n", "aggregation": "sum"}


@pytest.fixture
def url(remote):
    numbers = "generate_series(1, 9000)" if remote.url.startswith("postgres") else "UNNEST(sequence(1, 9000))"
    remote.execute(
        "CREATE TABLE events AS SELECT n, CASE WHEN n = 9000 THEN 'Rare' ELSE 'Common' END AS kind, "
        f"DATE '2024-01-01' AS day, CAST(n AS DOUBLE PRECISION) / 7 AS weight FROM {numbers} AS t(n)"
    )
    return remote.url


@pytest.fixture
def fetched(monkeypatch):
    """Each statement that reads the events, and how many rows it gave."""
    seen, fetchmany, execute = {}, Cursor.fetchmany, Cursor.execute

    def noting(cursor, sql):
        cursor.sql, cursor.given = sql, 0
        return execute(cursor, sql)

    def counting(cursor, size):
        rows = fetchmany(cursor, size)
        cursor.given += len(rows)
        if '"events"' in cursor.sql and not cursor.sql.startswith("EXPLAIN"):
            seen[cursor.sql] = cursor.given
        return rows

    monkeypatch.setattr(Cursor, "execute", noting)
    monkeypatch.setattr(Cursor, "fetchmany", counting)
    return seen


def test_a_large_scan_waits_for_approval_and_look_ups_only_sample(url, fetched):
    rare = {"conditions": [{"column": "kind", "value": "Rare"}], "time_filter": "2024"}
    with askproof.connect(url, policy=SMALL_LIMIT) as analyst:
        asked = analyst.ask("total weight for common events")
        waiting = analyst.run(TOTAL | {"filter": rare})
        bound = analyst.compute(
            "stats", "describe", bindings=[{"parameter": "values", "source": "events", "field": "n"}]
        )
        assert [one.status for one in (asked, waiting, bound)] == ["needs_approval"] * 3
        assert fetched and [sql for sql in fetched if " LIMIT 1000" not in sql] == []
        answer = analyst.resume(waiting.approval.id)
    assert answer.rows == [[9000]]
    assert "matches exactly 'Rare'" in answer.answer
    assert any("were not looked up" in line for line in answer.assumptions)


def test_a_table_with_no_statistics_that_is_slow_to_count_waits(trino):
    with askproof.connect(f"{trino.address}/tpch/sf1000") as analyst:
        outcome = analyst.run({"source_name": "lineitem", "metric": "l_quantity", "aggregation": "sum"})
    assert outcome.status == "needs_approval"


def test_an_index_spares_the_approval(postgres):
    postgres.execute(
        "CREATE TABLE events AS SELECT n, md5(n::text)::uuid AS id, 'k' || n AS name FROM generate_series(1, 9000) n"
    )
    postgres.execute("CREATE INDEX ON events (id); CREATE INDEX ON events (name); ANALYZE events")
    ((key,),) = postgres.execute("SELECT id::text FROM events WHERE n = 8000")
    with askproof.connect(postgres.url, policy=SMALL_LIMIT) as analyst:
        for column, value in (("id", key), ("name", "k8000")):
            assert analyst.run(
                TOTAL | {"filter": {"conditions": [{"column": column, "value": value}]}}
            ).rows == [[8000]]


@pytest.mark.parametrize("metric", ["n", "weight"])
def test_only_the_top_groups_travel(url, fetched, metric):
    with askproof.connect(url) as analyst:
        outcome = analyst.run(TOTAL | {"metric": metric, "group_by": "n", "order": "desc", "limit": 2})
    assert [row[0] for row in outcome.rows] == [9000, 8999]
    sample = f" LIMIT {SAMPLE_ROWS + 1})"
    assert max(rows for sql, rows in fetched.items() if sample not in sql) == 3


def test_a_duplicate_key_beyond_the_sample_is_caught_before_the_answer(postgres, tmp_path):
    postgres.execute(
        "CREATE TABLE parents AS SELECT n % 1200000 AS id, 1 AS size FROM generate_series(1, 1200001) n"
    )
    postgres.execute("CREATE TABLE kids AS SELECT 1 AS up")
    (config := tmp_path / "c.yaml").write_text("relationships: [{from: kids.up, to: parents.id}]")
    request = {"source_name": "kids", "aggregation": "count", "group_by": "size"}
    with askproof.connect(postgres.url, config=config) as analyst:
        assert analyst.explain(request).status == "ok"
        assert analyst.run(request).error.code == "ambiguous_data"


def test_a_slow_view_is_read_once_for_a_sample_and_once_for_each_answer(postgres, fetched, monkeypatch):
    monkeypatch.setattr("askproof.engines.remote.engine.SLOW_SECONDS", 0.2)
    postgres.execute(
        "CREATE VIEW events AS SELECT 'kind ' || n % 3 AS kind, 'shop ' || n % 5 AS shop, n / 8.0::float AS weight, "
        "DATE '2024-01-01' + n % 99 AS day FROM pg_sleep(0.3), generate_series(1, 9000) n"
    )
    request = {"metric": "weight", "aggregation": "sum", "filter": {"time_filter": "2024"}}
    with askproof.connect(postgres.url) as analyst:
        outcome = analyst.run(request)
        assert (outcome.rows, len(fetched)) == ([[9000 * 9001 / 16]], 2), list(fetched)
        assert any("only its first rows were searched" in line for line in outcome.assumptions)
        assert len(analyst.ask("total weight by shop").rows) == 5
        assert len(fetched) == 3, list(fetched)


def test_a_covered_period_needs_no_scan_and_is_never_remembered_as_covered(postgres, fetched):
    postgres.execute(
        "CREATE TABLE events AS SELECT n, DATE '2023-12-01' + n AS day FROM generate_series(0, 499) n"
    )
    request = TOTAL | {"filter": {"time_filter": "2024"}}
    with askproof.connect(postgres.url) as analyst:
        assert not any("only in part" in line for line in analyst.run(request).assumptions)
        assert not any("MIN(" in sql for sql in fetched)
        postgres.execute("DELETE FROM events WHERE day >= DATE '2024-12-31'")
        for _ in range(2):
            assert any("only in part" in line for line in analyst.run(request).assumptions)

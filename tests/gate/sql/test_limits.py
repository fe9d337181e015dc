import pytest
from gate.sql.helpers import code, rows, run

from askproof.engines.duck import raw_sql

COUNTING = "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < {}) "


def test_one_row_past_the_cap_is_refused_and_nothing_is_cut(shop, connect):
    assert len(rows(shop, COUNTING.format(200) + "SELECT n FROM r")) == 200
    over = run(shop, COUNTING.format(201) + "SELECT n FROM r")
    assert (over.status, code(over), over.rows) == ("rejected", "too_many_rows", [])
    assert "Aggregate" in over.error.message and "LIMIT" in over.error.message
    assert len(rows(connect(max_rows=201), COUNTING.format(201) + "SELECT n FROM r")) == 201


def test_a_timeout_stops_the_engine_and_the_next_query_runs(connect):
    shop = connect(timeout_seconds=1)
    endless = run(shop, COUNTING.format(10**15) + "SELECT count(*) FROM r")
    assert (endless.status, code(endless)) == ("error", "timeout")
    assert rows(shop, "SELECT count(*) FROM lines") == [[3]]


def test_a_result_of_too_many_bytes_is_refused(shop):
    wide = ", ".join(["printf('%9000d', n)"] * 50)
    assert code(run(shop, COUNTING.format(200) + f"SELECT {wide} FROM r")) == "result_too_large"


def test_a_value_cannot_outgrow_memory(shop, engine, monkeypatch):
    monkeypatch.setattr(raw_sql, "_WORKING_BYTES", 2**25)
    doubling = (
        "WITH RECURSIVE r(s) AS (SELECT 'x' UNION ALL SELECT s || s FROM r) SELECT max(length(s)) FROM r"
    )
    assert code(run(shop, doubling)) == {"sqlite": "result_too_large", "duckdb": "out_of_memory"}[engine]
    assert code(run(shop, "SELECT printf('%.*c', 1000000000, 'x')")) == "unsafe_sql"
    if engine == "duckdb":
        for made in [
            "repeat(repeat('x', 9999), 9999 * id)",
            "lpad('x', 999999999, 'y')",
            "range(id * 99999999)",
            "replace(replace(repeat('x', 9999), 'x', repeat('x', 9999)), 'x', repeat('x', 9999))",
            "regexp_replace(repeat('x', 99999), '.', repeat('x', 99999), 'g')",
            "regexp_replace(repeat('x', 99999), '.*', repeat('\\0', 49999))",
            f"array_to_string(range(99999), '{'x' * 9999}')",
        ]:
            assert code(run(shop, f"SELECT length({made}) FROM lines")) == "result_too_large"
        cleaned = "replace(" * 15 + "'a-b'" + ", '-', '--')" * 3 + ", 'q', 'zz')" * 12
        swapped = r"regexp_replace('Ab', '(a)(b)', '\2\1', 'gi'), regexp_replace('aa', 'a', 'b')"
        assert rows(
            shop, f"SELECT {cleaned}, {swapped}, replace(NULL, 'a', 'b'), array_to_string([1, 2], '-')"
        ) == [["a" + "-" * 8 + "b", "bA", "ba", None, "1-2"]]
        assert rows(shop, "SELECT repeat('x', 2), lpad('x', 2, '0'), range(1, 4, 2)") == [
            ["xx", "0x", [1, 3]]
        ]


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT 1 -- " + "x" * 100_000,
        "SELECT " + "(" * 500 + "1" + ")" * 500,
        "SELECT " + "1 + " * 1_001 + "1",
        "SELECT " + "decimal(" * 22 + "1" + ")" * 22,
        "SELECT 1 FROM " + ", ".join(["lines"] * 201),
        "SELECT 1 FROM lines WHERE 1 IN (" + ",".join(["id"] * 4_001) + ")",
        "WITH a0 AS (SELECT 1 FROM lines), "
        + ", ".join(f"a{n + 1} AS (SELECT 1 FROM a{n} AS x, a{n} AS y)" for n in range(40))
        + " SELECT 1 FROM a40",
    ],
    ids=["bytes", "nesting", "chain", "backtracking", "tables", "columns", "doubling"],
)
def test_sql_past_a_limit_of_size_is_refused(shop, sql):
    assert code(run(shop, sql)) == "request_too_large"


def test_a_long_chain_of_joins_with_no_condition_is_refused(shop):
    sql = "SELECT 1 FROM customers" + "".join(f" JOIN lines l{at}" for at in range(13))
    assert code(run(shop, sql)) == "request_too_large"

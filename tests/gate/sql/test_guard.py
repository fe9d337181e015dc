from contextlib import closing
from datetime import date

import pytest
from gate.sql.helpers import SHOP, code, make_database, rows, run

from askproof.engines.duck.engine import DuckEngine
from askproof.engines.sql.raw_sql import Limits
from askproof.engines.sqlite.engine import SqliteEngine
from askproof.gate.sql.clock import pin_clock
from askproof.gate.sql.guard import plan_sql
from askproof.gate.sql.syntax import check_syntax
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.sql import SqlRequest
from askproof.sql.dialects import DIALECTS
from askproof.sql.parse import parse

WRITES = [
    "DELETE FROM lines",
    "UPDATE lines SET units = 0",
    "INSERT INTO payroll VALUES (2, 'x')",
    "DROP TABLE lines",
    "CREATE TABLE made AS SELECT 1",
    "CREATE TEMP TABLE made AS SELECT 1",
    "WITH gone AS (DELETE FROM lines RETURNING id) SELECT * FROM gone",
    "WITH one AS (SELECT 1) DELETE FROM lines",
    "SELECT 1; DELETE FROM lines",
    "SELECT 1 /* ; */ ; -- x\n DELETE FROM lines",
    "ATTACH 'made.db' AS made",
    "VACUUM INTO 'made.db'",
    "COPY lines TO 'made.csv'",
    "PRAGMA query_only = OFF",
    "SET threads = 7",
]
REACHING_OUT = [
    "SELECT 1; SELECT 2",
    "SELECT * INTO made FROM lines",
    "SELECT * FROM lines FOR UPDATE",
    "EXPLAIN SELECT 1",
    "SELECT * FROM read_csv('notes.csv')",
    "SELECT * FROM 'notes.csv'",
    "SELECT (SELECT count(*) FROM read_text('notes.csv'))",
    "SELECT readfile('notes.csv'), load_extension('x')",
    "SELECT getenv('HOME')",
    "SELECT current_setting('threads')",
    "SELECT * FROM query('SELECT 1')",
    "SELECT * FROM lines, LATERAL histogram('payroll', 'note')",
    "SELECT * FROM sqlite_master",
    "SELECT 1 WHERE 'a' IN (SELECT name FROM main.sqlite_schema)",
    "SELECT 1 WHERE 1 IN payroll",
    "SELECT * FROM information_schema.tables",
    "SELECT * FROM duckdb_tables()",
    "SELECT * FROM pragma_table_info('lines')",
    "SELECT id FROM lines ORDER BY random()",
    'SELECT "random"()',
    "SELECT main.random()",
    "WITH a AS (SELECT 1 UNION SELECT (SELECT sum(id) OVER (ORDER BY uuid()) FROM lines)) SELECT * FROM a",
    "SELECT * FROM lines TABLESAMPLE (1 ROWS)",
    "SELECT current_time",
]


def test_nothing_but_one_select_on_sources_runs(shop, shop_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = shop_file.read_bytes()
    assert {sql: code(run(shop, sql)) for sql in WRITES + REACHING_OUT} == dict.fromkeys(
        WRITES + REACHING_OUT, "unsafe_sql"
    )
    assert (shop_file.read_bytes(), list(tmp_path.iterdir())) == (before, [])


def test_the_connection_refuses_writes_with_no_guard_before_it(engine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = make_database(tmp_path / f"shop.{engine}", SHOP)
    before = path.read_bytes()
    with closing(
        SqliteEngine(path) if engine == "sqlite" else DuckEngine([path, path.with_suffix(".duckdb.wal")])
    ) as opened:
        if engine == "duckdb":
            for name in opened.attach(path):
                opened.column_names(name)
        for sql in WRITES:
            with pytest.raises(AskproofError):
                opened.raw_sql().run(sql, Limits(10, float("inf")))
        assert opened.raw_sql().run("SELECT sum(units) FROM lines", Limits(10, float("inf"))).rows == [(7,)]
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT replace(last_update, 'drop', 'pick') FROM customers WHERE last_update = 'drop off';", [["pick off"]]),
        ("-- DELETE;\nSELECT '; DROP TABLE lines --' /* ; */", [["; DROP TABLE lines --"]]),
        ("WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 4) SELECT sum(n) FROM r", [[10]]),
        ("WITH lines AS (SELECT 9 AS id) SELECT id FROM lines", [[9]]),
        ("SELECT id FROM lines EXCEPT SELECT id FROM invoices", [[3]]),
        ("SELECT sum(units) OVER w FROM lines WINDOW w AS (ORDER BY id ROWS 1 PRECEDING) ORDER BY 1", [[1], [3], [6]]),
        ("SELECT count(*) FILTER (WHERE units > 1), count(DISTINCT kind) FROM main.lines", [[2, 2]]),
        ("SELECT id FROM invoices i WHERE 1 < (SELECT count(*) FROM lines WHERE invoice_id = i.id)", [[1]]),
        ("VALUES (1, 'a')", [[1, "a"]]),
    ],
)  # fmt: skip
def test_honest_reads_run(shop, sql, expected):
    assert rows(shop, sql) == expected


def test_mistakes_get_typed_errors_with_the_nearest_names(shop):
    field, table = run(shop, "SELECT totl FROM invoices"), run(shop, "SELECT 1 FROM invoice")
    assert (code(field), field.error.nearest_matches[0]) == ("unknown_field", "total")
    assert (code(table), table.error.nearest_matches[0]) == ("unknown_source", "invoices")
    for sql in [
        "",
        ";",
        "SELECT 'open",
        "SELECT (",
        "SELECT abs(1, 2)",
        "SELECT 1 AS a\u200bb",
    ]:
        assert code(run(shop, sql)) == "invalid_sql", sql


def test_a_misspelt_name_in_double_quotes_is_never_taken_for_text(shop, engine):
    for sql in ['SELECT sum("totl") FROM invoices', """SELECT id FROM customers WHERE "regio" = 'east'"""]:
        assert code(run(shop, sql)) == "unknown_field"
    quoted = run(shop, 'SELECT count(*) FROM customers WHERE region = "east"')
    assert (quoted.rows, code(quoted)) == (([[2]], "ok") if engine == "sqlite" else ([], "unknown_field"))


def test_today_is_pinned_and_replays_on_a_later_day(connect, engine):
    yesterday = {"sqlite": "date('now', '-1 day')", "duckdb": "current_date - 1"}[engine]
    first = run(connect(), f"SELECT id, current_date FROM invoices WHERE day = {yesterday}")
    assert (first.rows, first.receipt.today) == ([[2, "2024-03-10"]], "2024-03-10")
    later = connect(today="2024-06-01")
    again = later.replay(first.to_dict())
    assert (again.rows, again.replay.matches) == (first.rows, True)
    assert later.run(first.request).plan_hash != first.plan_hash


def test_every_way_to_read_the_clock_is_pinned(shop, engine):
    readings = {
        "sqlite": "date(), datetime('NOW'), strftime('%Y-%m-%d'), current_timestamp, date(\"now\")",
        "duckdb": "today(), now(), current_timestamp, localtimestamp, DATE '2024-01-01' + age(DATE '2024-01-01')",
    }
    assert {cell[:10] for cell in rows(shop, f"SELECT {readings[engine]}")[0]} == {"2024-03-10"}


def checked(dialect, sql):
    tree, _, write = parse(sql, DIALECTS[dialect])
    pin_clock(tree, DIALECTS[dialect], date(2024, 3, 10))
    check_syntax(tree, DIALECTS[dialect])
    return write(tree)


@pytest.mark.parametrize(
    ("dialect", "sql"),
    [
        ("postgres", "SELECT a::numeric / 2, j -> 'a.b', string_agg(DISTINCT a, ','), d + interval '1 m' FROM t"),
        ("postgres", "SELECT a FROM t ORDER BY a DESC NULLS LAST FETCH FIRST 2 ROWS WITH TIES"),
        ("trino", "SELECT DECIMAL '1.5', a NOT IN (1) = b, transform(a, x -> x + 1) FROM t OFFSET 1 LIMIT 2"),
    ],
)  # fmt: skip
def test_sql_for_servers_is_written_as_it_was_given(dialect, sql):
    assert checked(dialect, sql) == sql


@pytest.mark.parametrize("dialect", ["postgres", "trino"])
def test_the_servers_dialects_allow_nothing_with_a_side_effect(dialect):
    for part in [
        "pg_sleep(1)", "set_config('a', 'b', false)", "nextval('s')", "query_to_xml('x', true, true, '')",
        "pg_catalog.lower('A')", "'lines'::regclass", "CAST(NULL AS payroll)", "current_user", "uuid()", "shuffle(a)",
    ]:  # fmt: skip
        with pytest.raises(Rejected):
            checked(dialect, f"SELECT {part}")


def test_postgres_reads_no_catalog_and_calls_no_function_by_attribute(shop):
    def plan(sql):
        return shop._context().retry_on_change(
            lambda session: plan_sql(session.gate, SqlRequest(sql=sql), lambda _: "postgres")
        )

    assert plan("SELECT g.n, l.ID FROM generate_series(1, 2) AS g(n), LINES AS l").sources == ("lines",)
    assert plan('WITH "Lines" AS (SELECT 1) SELECT * FROM lines').sources == ("lines",)
    for sql in [
        "SELECT g.pg_sleep FROM generate_series(1, 2) AS g",
        'SELECT g.pg_sleep FROM generate_series(1, 2) AS g("PG_SLEEP")',
        "SELECT user FROM generate_series(1, 2)",
        "SELECT * FROM pg_user",
        "SELECT ctid FROM lines",
        "SELECT 'today'::date",
    ]:
        with pytest.raises(Rejected):
            plan(sql)


def test_a_query_in_parentheses_can_be_sorted_again(shop, engine):
    outcome = run(
        shop, "WITH a AS (SELECT id FROM lines) (SELECT * FROM a ORDER BY id LIMIT 2) ORDER BY id DESC"
    )
    assert (code(outcome), outcome.rows) == (
        ("ok", [[2], [1]]) if engine == "duckdb" else ("invalid_sql", [])
    )


def test_a_join_with_no_condition_is_left_to_the_engine(shop, engine):
    outcome = run(shop, "SELECT count(*) FROM payroll JOIN lines")
    assert (code(outcome), outcome.rows) == (("ok", [[3]]) if engine == "sqlite" else ("invalid_sql", []))

"""What docs/servers.md promises, on a real MySQL."""

import threading
import time
from urllib.parse import urlsplit

import pyarrow as pa
import pytest

import askproof
from askproof.engines.locations import locate
from askproof.engines.read_context import ReadContext
from askproof.engines.remote.engine import open_server

TOTAL = {"source_name": "orders", "metric": "amount", "aggregation": "sum"}
SLOW = "SELECT count(*) FROM many a, many b, many c, many d WHERE a.n + b.n + c.n + d.n < 0"


@pytest.fixture
def shop(mysql):
    mysql.execute(
        "CREATE TABLE customers (id INT PRIMARY KEY, region VARCHAR(9) COMMENT 'Sales area', code TEXT, KEY (region))",
        "CREATE TABLE orders (id INT PRIMARY KEY, buyer INT, amount DECIMAL(9, 2), day DATE, "
        "FOREIGN KEY (buyer) REFERENCES customers (id))",
        "INSERT INTO customers VALUES (1, 'East', '1'), (2, 'West', 'hush'), (3, 'East', '3')",
        "INSERT INTO orders VALUES (1, 1, 10.10, '2024-01-31'), (2, 2, 20.20, '2024-02-01'), (3, 3, 30.30, 0)",
    )
    return mysql


def connect(server, **settings):
    return askproof.connect(server.url, approve=lambda pending: True, **settings)


def sql(analyst, text):
    return analyst.run({"kind": "sql", "sql": text})


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_question_uses_declared_keys_and_sees_changes(shop):
    with connect(shop) as analyst:
        outcome = analyst.ask("total amount by region")
        assert dict(outcome.rows) == {"East": 40.4, "West": 20.2}
        assert outcome.receipt.data_hash is None
        shop.execute("ALTER TABLE orders ADD tax INT DEFAULT 2")
        assert analyst.run(TOTAL | {"metric": "tax"}).rows == [[6]]


def test_a_zero_date_is_no_date(shop):
    before = {"conditions": [{"column": "day", "op": "lt", "value": "2024-02-01"}]}
    with connect(shop) as analyst:
        assert analyst.run(TOTAL | {"filter": before}).rows == [[10.1]]
        assert analyst.run(TOTAL | {"group_by": {"column": "day", "grain": "year"}}).rows[-1] == [None, 30.3]


def test_mysqls_own_types(mysql):
    mysql.execute(
        "CREATE TABLE t (stars TINYINT(1), paid BOOLEAN, size ENUM('s', 'm', 'l'), big BIGINT UNSIGNED, made YEAR, "
        "city CHAR(9) CHARACTER SET latin1, notes JSON, bits BIT(4))",
        """INSERT INTO t VALUES (5, 1, 'l', 18446744073709551615, 2020, 'Köln', '{"a": 1}', 5),
        (1, 0, 's', 1, 2021, 'KOLN', NULL, 1)""",
    )
    with connect(mysql) as analyst:
        listed = analyst.run({"source_name": "t", "fields": ["*"], "order_by": [{"column": "size"}]})
        assert listed.rows[0] == [1, False, "s", 1, 2021, "KOLN", None, 1], listed.error
        assert listed.rows[1][5:] == ["Köln", '{"a": 1}', 5]
        less = {"op": "subtract", "left": "stars", "right": "big"}
        assert (
            int(analyst.run({"source_name": "t", "metric": less, "aggregation": "min"}).rows[0][0])
            == 6 - 2**64
        )
        mysql.execute("UPDATE t SET paid = 2")
        refused = analyst.run({"source_name": "t", "aggregation": "count", "group_by": "paid"})
        assert "'paid' is a TINYINT(1)" in refused.error.message


def test_derived_fields_are_as_on_a_file(mysql, tmp_path):
    table = pa.table({"period": ["2024-01", "2024-02", None], "text": [" 12.5 ", "x\\", "7"], "n": [1, 2, 3]})
    (config := tmp_path / "askproof.yaml").write_text("""
sources:
  t:
    fields:
      period: {time: year_month}
      a: {expression: "CAST(TRIM(text) AS DECIMAL(9, 2))"}
      b: {expression: "text || '-' || CAST(n AS VARCHAR)"}
      c: {expression: "MAKE_DATE(2023 + n, 2, 29)"}
      d: {expression: "TO_TIMESTAMP(n * 1000000000)"}
      e: {expression: "CAST(text AS DOUBLE)"}
""")
    requests = [
        {"fields": list("nabcde")},
        {"aggregation": "count", "group_by": {"column": "period", "grain": "quarter"}},
        {"aggregation": "count", "group_by": {"column": "n", "bucket_edges": [2]}},
    ]
    with (
        askproof.connect({"t": table}, config=config) as file,
        askproof.connect(mysql.load({"t": table}), config=config) as server,
    ):
        for request in requests:
            there, here = (one.run({"source_name": "t", **request}) for one in (file, server))
            assert there.status == "ok", there.error
            assert here.rows == there.rows, here.error


def test_everyday_sql_runs(shop):
    statements = {
        "SELECT region, sum(amount) FROM orders o JOIN `customers` c ON c.id = buyer GROUP BY 1 ORDER BY 2 DESC": [
            ["East", 40.4],
            ["West", 20.2],
        ],
        "WITH r AS (SELECT id, rank() OVER (ORDER BY amount DESC) k FROM orders) SELECT id FROM r WHERE k = 1": [
            [3]
        ],
        r"""SELECT "it's", 'a\\', 'b\'c', 'a%' LIKE 'a\%', 'ab' LIKE 'a\%' # no more""": [
            ["it's", "a\\", "b'c", 1, 0]
        ],
        "SELECT date_format(date_add(day, INTERVAL 1 MONTH), '%Y-%m-%d') FROM orders LIMIT 1": [
            ["2024-02-29"]
        ],
        "SELECT timestampdiff(DAY, day, curdate()), year(now()) FROM orders WHERE id = 2": [[29, 2024]],
        f"SELECT group_concat(id ORDER BY id DESC SEPARATOR '|') FROM {shop.name}.orders": [["3|2|1"]],
        "SELECT id, id FROM orders ORDER BY id LIMIT 1, 1": [[2, 2]],
        "SELECT 1 /*! + 1 */": [[1]],
    }
    with connect(shop, today="2024-03-01") as analyst:
        found = {text: (one := sql(analyst, text)).error or one.rows for text in statements}
        assert found == statements
        assert "MAX_" not in sql(analyst, "SELECT /*+ MAX_EXECUTION_TIME(0) */ id FROM orders").sql
        # MySQL would take the text for 0, or pick any one region, and at most warn.
        for text in ("SELECT CAST(code AS SIGNED) FROM customers", "SELECT region, count(*) FROM customers"):
            assert sql(analyst, text).status == "rejected"


def test_writes_side_effects_and_system_tables_are_refused(shop):
    refused = [
        "DELETE FROM orders",
        "SELECT * FROM orders FOR UPDATE",
        "SELECT * FROM orders LOCK IN SHARE MODE",
        "SELECT id INTO @kept FROM orders LIMIT 1",
        "SELECT @kept := 1",
        "SELECT @@version",
        "SELECT 1; DROP TABLE orders",
        "SELECT sleep(0)",
        "SELECT get_lock('a', 0)",
        "SELECT current_user",
        "SELECT * FROM information_schema.tables",
    ]
    with connect(shop) as analyst:
        assert [text for text in refused if sql(analyst, text).status != "rejected"] == []


def test_the_policy_holds(shop):
    policy = {
        "row_filters": {"customers": {"conditions": [{"column": "region", "value": "East"}]}},
        "allowed_fields": {"orders": ["id", "buyer", "amount"]},
    }
    shop.execute("INSERT INTO customers VALUES (4, 'éast', '4')")
    with connect(shop, policy=policy) as analyst:
        assert analyst.run(TOTAL).rows == sql(analyst, "SELECT sum(amount) FROM orders").rows == [[40.4]]
        assert sql(analyst, "SELECT day FROM orders").status == "rejected"
        assert sql(analyst, "SELECT id FROM customers WHERE CAST(code AS SIGNED) > 1").rows == [[3]]


def test_a_request_has_one_read_only_snapshot(shop):
    engine = open_server(locate(shop.url))
    with ReadContext() as reads:
        engine.within(reads).fetch("SELECT 1")
        shop.execute("DELETE FROM orders")
        assert engine.within(reads).fetch("SELECT count(*) FROM orders") == [(3,)]
    with pytest.raises(askproof.AskproofError, match="READ ONLY"):
        engine.fetch("DELETE FROM customers")
    engine.close()


@pytest.mark.parametrize("event", ["timeout", "close", "connection_lost"])
def test_a_query_is_stopped_on_the_server(shop, event):
    shop.load({"many": pa.table({"n": range(1_000)})})
    policy = {"timeout_seconds": 2 if event == "timeout" else 60}
    with connect(shop, policy=policy) as analyst:
        outcomes = []
        asking = threading.Thread(target=lambda: outcomes.append(sql(analyst, SLOW)))
        asking.start()
        if event != "timeout":
            until(lambda: any(one.startswith("SELECT count(*) FROM") for one in shop.running()))
        if event == "close":
            analyst.close()
        elif event == "connection_lost":
            ours = "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT count%'"
            shop.execute(f"KILL {shop.execute(ours)[0][0]}")
        asking.join(20)
        until(lambda: not shop.running())
        if event != "close":
            assert (outcomes[0].error.code, outcomes[0].error.retryable) == (event, True)
            assert analyst.run(TOTAL).rows == [[60.6]]


def test_a_result_that_is_cut_off_leaves_the_connection_usable(shop):
    shop.load({"many": pa.table({"n": range(300)})})
    with connect(shop) as analyst:
        assert sql(analyst, "SELECT a.n FROM many a, many b WHERE a.n <> b.n").error.code == "too_many_rows"
        assert analyst.run(TOTAL).rows == [[60.6]]


def test_a_large_scan_waits_unless_an_index_spares_it(shop):
    shop.execute("CREATE TABLE many (code VARCHAR(9) PRIMARY KEY, n INT)")
    shop.execute("INSERT INTO many VALUES (%s, %s)", rows=[(f"c{at}", at) for at in range(2_000)])
    shop.execute("ANALYZE TABLE many")
    request = {"source_name": "many", "metric": "n", "aggregation": "sum"}
    with askproof.connect(shop.url, policy={"large_table_rows": 500}) as analyst:
        assert analyst.run(request).status == "needs_approval"
        assert analyst.run(
            request | {"filter": {"conditions": [{"column": "code", "value": "c7"}]}}
        ).rows == [[7]]


def test_credentials_and_tls(shop, monkeypatch):
    password = urlsplit(shop.url).password
    with pytest.raises(askproof.SourceError, match="refused the connection") as refused:
        askproof.connect(shop.url.replace(password, "hush%40"))
    assert "hush" not in str(refused.value)
    with pytest.raises(askproof.SourceError, match="certificate"):
        askproof.connect(f"{shop.url}?ssl-mode=VERIFY_CA")
    with askproof.connect(f"{shop.url}?ssl_mode=required") as analyst:
        assert password not in str(analyst.run(TOTAL).to_dict())
    monkeypatch.setenv("MYSQL_PWD", password)
    with askproof.connect(shop.url.replace(f":{password}", "").replace("mysql", "mariadb")) as analyst:
        assert analyst.run(TOTAL).rows == [[60.6]]

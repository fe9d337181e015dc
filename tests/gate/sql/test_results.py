import random
import re
import sqlite3

import duckdb
import pytest
from gate.sql.helpers import always, code, make_database, own_connection, rows, run

import askproof
from askproof.spec.values import to_json
from benchmarks.gold_sql import SUITES, verdicts

JOINED = "FROM invoices JOIN lines ON invoice_id = invoices.id"
NUMBERS = """
CREATE TABLE t (a INTEGER, b INTEGER, s TEXT);
INSERT INTO t VALUES (1, 0, 'x'), (0, 1, 'y'), (2, NULL, 'x'), (NULL, 3, NULL), (-7, 2, '1');
"""


def random_value(chance, depth):
    """Operators with no parentheses between them, so that any change of grouping shows."""
    if not depth:
        return chance.choice(["a", "b", "a", "b", "1", "0", "2", "NULL", "true", "(SELECT max(b) FROM t)"])
    shape = chance.choice([
        "{} + {}", "{} - {}", "{} * {}", "{} % 3", "{} / 2", "- {}", "+{}", "({})", "{} = {}", "{} < {}", "{} <> {}",
        "NOT {}", "{} AND {}", "{} OR {}", "{} IS NULL", "{} IS NOT NULL", "{} IS NOT TRUE", "{} NOT IN (1, 2)",
        "{} NOT IN (SELECT b FROM t WHERE {})", "{} NOT BETWEEN 0 AND {}", "{} IS DISTINCT FROM {}", "{} & {}",
        "CASE WHEN {} THEN 1 ELSE 0 END", "coalesce({}, 5)", "CAST({} AS INTEGER)",
    ])  # fmt: skip
    return shape.format(*(random_value(chance, chance.randrange(depth)) for _ in range(2)))


def random_query(chance):
    selects = [f"SELECT {random_value(chance, 4)} AS v FROM t" for _ in range(chance.choice([1, 1, 3]))]
    query = selects.pop()
    for select in selects:
        query += f" {chance.choice(['UNION', 'UNION ALL', 'INTERSECT', 'EXCEPT'])} {select}"
    order = chance.choice(["", " DESC", " NULLS FIRST", " DESC NULLS FIRST", " NULLS LAST"])
    return f"{query} ORDER BY v{order}{chance.choice(['', ' LIMIT 3', ' LIMIT 2 OFFSET 1'])}"


def test_random_sql_gives_the_engines_own_rows(engine, tmp_path):
    chance, ran = random.Random(4), 0
    twin = make_database(tmp_path / f"twin.{engine}", NUMBERS)
    path = make_database(tmp_path / f"numbers.{engine}", NUMBERS)
    with askproof.connect(path, approve=always) as analyst, own_connection(twin) as own:
        for sql in (random_query(chance) for _ in range(200)):
            try:
                expected = to_json(own.execute(sql).fetchall())
            except (sqlite3.Error, duckdb.Error):
                continue
            outcome = run(analyst, sql)
            # sqlglot cannot parse all that SQLite can, such as `a IN (1) % 3`.
            if code(outcome) != "invalid_sql" or "is not valid" not in outcome.error.message:
                assert (outcome.status, outcome.rows) == ("ok", expected), sql
                ran += 1
    assert ran > 80


@pytest.mark.parametrize("suite", SUITES)
def test_gold_sql_gives_sqlites_own_rows(shared_data, suite):
    found = [verdict for verdict, _, _ in verdicts(shared_data / suite, every=10 if "train" in suite else 1)]
    assert "different" not in found
    assert found.count("same") >= 0.99 * len(found)


def test_a_sum_that_a_join_inflates_is_refused(shop):
    for sql in [
        f"SELECT sum(total), count(*) {JOINED}",
        "SELECT round(SUM(i.total)) FROM invoices AS i, lines WHERE invoice_id = i.id AND i.id > 0",
    ]:
        outcome = run(shop, sql)
        assert (outcome.status, code(outcome), outcome.rows) == ("rejected", "inflated_total", [])


def test_totals_that_a_join_leaves_alone_run_unmarked(shop):
    for sql, expected in [
        (f"SELECT sum(units), count(*), sum(total * units) {JOINED}", [[7, 3, 180]]),
        (f"SELECT sum(total) {JOINED} WHERE units > 1", [[55]]),
        (f"WITH j AS (SELECT * {JOINED}) SELECT sum(units) FROM j", [[7]]),
        (f"SELECT sum(total) FROM (SELECT DISTINCT invoice_id, total {JOINED}) AS once", [[55]]),
    ]:
        outcome = run(shop, sql)
        assert (outcome.rows, "join" in outcome.answer) == (expected, False)


def test_repeats_that_may_be_meant_are_named_before_the_figure(shop):
    for sql in [
        f"SELECT avg(total) {JOINED}",
        f"SELECT count(invoices.id) {JOINED}",
        f"SELECT sum(total) FROM (SELECT total {JOINED}) AS repeats",
        f"WITH j AS (SELECT total AS amount, kind {JOINED}) SELECT kind, sum(amount) FROM j GROUP BY kind",
    ]:
        outcome = run(shop, sql)
        assert re.match(r"Caution: \S+ is inflated by a join", outcome.answer), sql
        assert outcome.assumptions[-1] in outcome.answer


def files(tmp_path, policy=None, **texts):
    for name, text in texts.items():
        (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
    return askproof.connect(*(tmp_path / f"{name}.csv" for name in texts), approve=always, policy=policy)


def test_sql_on_a_file_reads_it_as_typed_queries_do(tmp_path):
    with files(tmp_path, 订单='金额,Größe\n"$1,000.10",a\n$0.20,b\n"$1,000.30",Total\n') as analyst:
        outcome = run(analyst, "SELECT sum(金额) AS 金额 FROM 订单")
        typed = analyst.run({"source_name": "订单", "metric": "金额", "aggregation": "sum"})
    assert outcome.rows == typed.rows == [[1000.3]]
    assert outcome.assumptions and set(outcome.assumptions) <= set(typed.assumptions)


def test_a_field_with_a_problem_can_be_listed_but_not_worked_on(tmp_path):
    with files(tmp_path, sales="id,day\n1,01/02/2024\n2,03/04/2024\n") as analyst:
        listed = run(analyst, "SELECT * FROM sales ORDER BY id")
        assert (listed.rows[0], "shown as it is written" in listed.answer) == ([1, "01/02/2024"], True)
        for sql in [
            "SELECT max(day) FROM sales",
            "SELECT * FROM sales ORDER BY 2",
            "SELECT day AS d FROM sales ORDER BY d",
            "SELECT min(day) FROM (SELECT * FROM sales)",
            "SELECT id FROM sales WHERE day > '2024-02-01'",
        ]:
            assert code(run(analyst, sql)) == "ambiguous_data", sql


def test_sqlites_loose_types_are_named_in_the_answer_or_refused(tmp_path):
    script = """CREATE TABLE t (price TEXT, score REAL, amount REAL, day TEXT);
        INSERT INTO t VALUES ('9', 4, 1, '2024-03-10'), ('10', '', 2, NULL), ('8', 2, 'twelve', NULL)"""
    with askproof.connect(make_database(tmp_path / "t.sqlite", script), approve=always) as analyst:
        assert "letter by letter" in run(analyst, "SELECT max(price) FROM t").answer
        assert "as 0 in a sum or an average" in run(analyst, "SELECT avg(score) FROM t").answer
        assert code(run(analyst, "SELECT sum(amount) FROM t")) == "ambiguous_data"
        assert code(run(analyst, "SELECT CAST(day AS DATE) FROM t")) == "invalid_sql"


def test_values_keep_their_meaning(tmp_path):
    uuid = "123e4567-e89b-12d3-a456-426614174000"
    with files(tmp_path, t="n,s\n1,a\n2,a\n") as analyst:
        for value, expected in [
            ("0.10 + 0.20", 0.3),
            ("9007199254740993", "9007199254740993"),
            ("'nan'::DOUBLE", "NaN"),
            (f"'{uuid}'::UUID", uuid),
            ("unhex('ff')", {"base64": "/w=="}),
            ("age(DATE '2024-03-10', DATE '2020-01-01')", "4 years 2 months 9 days"),
            ("string_agg(DISTINCT s, ',')", "a"),
        ]:
            assert rows(analyst, f"SELECT {value} FROM t LIMIT 1") == [[expected]]
        assert rows(analyst, "SELECT to_days(n) FROM t ORDER BY n DESC") == [["2 days"], ["1 day"]]
        assert run(analyst, "SELECT n, n FROM t").to_arrow().column_names == ["n", "n_2"]


def test_a_database_and_a_file_can_be_joined(shop_file, tmp_path):
    (tmp_path / "targets.csv").write_text("region,target\neast,50\n")
    with askproof.connect(shop_file, tmp_path / "targets.csv", approve=always) as analyst:
        sql = "SELECT name, target FROM customers JOIN targets USING (region) ORDER BY id"
        assert rows(analyst, sql) == [["Ann", 50], ["33", 50]]


def test_results_replay_with_and_without_order_by(engine, tmp_path):
    path = make_database(
        tmp_path / f"many.{engine}",
        """CREATE TABLE t AS WITH RECURSIVE r(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM r WHERE n < 549)
        SELECT (a.n * 31 + b.n) % 97 AS k, (a.n + 1) * 1e0 / (b.n + 3) AS x FROM r AS a, r AS b""",
    )
    statements = [
        "SELECT k, sum(x) FROM t GROUP BY k",
        "SELECT DISTINCT k FROM t",
        "SELECT x FROM t ORDER BY k LIMIT 20",
        "SELECT k, count(*) FROM t GROUP BY k LIMIT 5",
    ]
    with askproof.connect(path, approve=always) as analyst:
        receipts = [run(analyst, sql).receipt for sql in statements]
    with askproof.connect(path) as analyst:
        assert all(analyst.replay(receipt.id).replay.matches for receipt in receipts * 2)
    make_database(path, "UPDATE t SET x = x + 1 WHERE k = 0")
    with askproof.connect(path) as analyst:
        assert analyst.replay(receipts[0]).replay.differences == ("result", "data")


def test_groups_of_a_file_come_in_one_order_whatever_the_order_of_its_rows(tmp_path):
    lines = [f"g{n % 7},{n}.25" for n in range(50)]
    with files(tmp_path, a="\n".join(["k,x", *lines]), b="\n".join(["k,x", *lines[::-1]])) as analyst:
        hashes = {
            run(analyst, f"SELECT k, sum(x) FROM {name} GROUP BY k").receipt.result_hash for name in "ab"
        }
    assert len(hashes) == 1


def test_the_plans_hash_ignores_layout_but_not_text(shop):
    hashes = [
        run(shop, sql).plan_hash
        for sql in ("SELECT 'a' AS x", "select\n  'a' as x; -- again", "SELECT 'A' AS x")
    ]
    assert hashes[0] == hashes[1] != hashes[2]


def test_ctes_in_the_select_list_keep_their_own_names(shop):
    first, second = (
        f"(WITH {name} AS (SELECT {n} AS x) SELECT x FROM {name})" for name, n in (("a", 1), ("b", 2))
    )
    assert rows(shop, f"SELECT {first} + 0, {second} AS y") == [[1, 2]]

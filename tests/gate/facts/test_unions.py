"""Amounts in different currencies or scales that a union puts in one column."""

import csv
import sqlite3

import pytest

import askproof

TABLES = {
    "us": "month,amount_usd,quantity\nJan,100,2\nFeb,250,3\n",
    "eu": "month,amount_eur,quantity\nJan,90,1\nMar,40,5\n",
    "shop": "month,Sales ($)\nJan,12\nFeb,17\n",
    "group_sales": "month,Sales ($000)\nJan,7\nFeb,9\n",
    "plain": "month,amount\nJan,8\nFeb,3\n",
    "card": "month,amount_eur_cents\nJan,800\nFeb,350\n",
    "london": "month,amount,currency\nJan,10,GBP\nFeb,25,GBP\n",
    "leeds": "month,amount,currency\nJan,11,gbp\nFeb,21,gbp\n",
    "tokyo": "month,amount,currency\nJan,900,JPY\nFeb,700,JPY\n",
    "web": "month,amount,currency\nJan,5,GBP\nJan,600,JPY\nFeb,8,GBP\n",
    "depot_uk": "depot,weight_kg,handling_minutes\na,4,30\nb,9,45\n",
    "depot_us": "depot,weight_lb,handling_hours,tare_kg\nc,7,2,1\nd,3,1,2\n",
    "rates": "currency,rate\nGBP,1.25\nJPY,0.007\n",
    "orders": "order_id,currency\n1,USD\n2,EUR\n",
    "order_lines": "line_id,order_id,amount\n1,1,5\n2,1,7\n3,2,9\n",
}
BOTH = (
    "(SELECT 'us' AS side, month, amount_usd AS a FROM us UNION ALL SELECT 'eu', month, amount_eur FROM eu) t"
)
CITIES = "(SELECT * FROM london UNION ALL SELECT * FROM tokyo) t"


def total(*branches):
    return f"SELECT sum(a) FROM ({' UNION ALL '.join(f'SELECT {one}' for one in branches)}) t"


MIXED = [
    f"SELECT sum(a) FROM {BOTH}",
    f"SELECT month, round(avg(a), 2) FROM {BOTH} GROUP BY 1",
    f"SELECT sum(CASE WHEN month = 'Jan' THEN a ELSE 0 END) FROM {BOTH}",
    f"SELECT month, sum(a) OVER () FROM {BOTH}",
    f"SELECT side, sum(a) * 1.0 / sum(sum(a)) OVER () FROM {BOTH} GROUP BY side",
    f"SELECT sum(s) FROM (SELECT side, sum(a) s FROM {BOTH} GROUP BY side) x",
    f"SELECT month FROM {BOTH} ORDER BY a DESC LIMIT 1",
    f"SELECT sum(amount) FROM {CITIES}",
    f"WITH x AS (SELECT *, 1 AS n FROM {CITIES}), y AS (SELECT * FROM x) SELECT sum(coalesce(amount, 0)) FROM y",
    "WITH t(a) AS (SELECT amount_usd FROM us UNION SELECT amount_eur FROM eu) SELECT sum(a) FROM t",
    "WITH u AS (SELECT amount_usd a FROM us), e AS (SELECT amount_eur a FROM eu) "
    + total("* FROM u", "* FROM e"),
    total("sum(amount_usd) a FROM us", "sum(amount_eur) FROM eu"),
    total("amount_usd * quantity a FROM us", "-amount_eur FROM eu"),
    total("amount a FROM london", "amount FROM web"),
    total("amount a FROM web WHERE month = 'Jan'", "amount FROM plain"),
    total("amount a FROM london", "amount FROM leeds", "amount_usd FROM us"),
    total("amount_usd a FROM us", "amount_eur_cents / 100.0 FROM card"),
    total("amount_usd a FROM us", "amount FROM order_lines"),
    total("amount_eur a FROM eu", '"Sales ($)" FROM shop'),
]
RIGHT = [
    f"SELECT side, sum(a) FROM {BOTH} GROUP BY side",
    f"SELECT sum(a) FROM {BOTH} WHERE side = 'eu'",
    f"SELECT count(a) FROM {BOTH}",
    f"SELECT sum(a) FILTER (WHERE side = 'us'), sum(CASE side WHEN 'eu' THEN a END) FROM {BOTH}",
    f"SELECT sum(CASE WHEN side = 'eu' THEN a * 1.08 ELSE a END) FROM {BOTH}",
    f"SELECT sum(a * CASE WHEN side = 'eu' THEN 1.08 ELSE 1 END) FROM {BOTH}",
    f"SELECT side, sum(a) OVER (PARTITION BY side) FROM {BOTH}",
    f"SELECT currency, sum(amount) FROM {CITIES} GROUP BY 1",
    f"SELECT sum(amount * rate) FROM {CITIES} JOIN rates USING (currency)",
    total("amount_usd a FROM us", "amount_eur * 1.08 FROM eu"),
    total("amount_usd a FROM us", "0 FROM eu"),
    total("quantity a FROM us", "quantity FROM eu"),
    total("amount_usd a FROM us", '"Sales ($)" FROM shop'),
    total("amount_usd a FROM us", "amount FROM plain"),
    total("amount a FROM london", "amount FROM leeds"),
    total("amount a FROM london", "amount FROM web WHERE currency = 'GBP'"),
    total("amount_usd a FROM us", "amount FROM order_lines WHERE order_id = 1"),
    total("amount_usd a FROM us", '"Sales ($000)" * 1000 FROM group_sales'),
    total("amount_eur a FROM eu", "amount_eur_cents / 100.0 FROM card"),
    "WITH RECURSIVE t(a, n) AS (SELECT amount_usd, 1 FROM us UNION ALL SELECT a, n + 1 FROM t WHERE n < 3) "
    "SELECT sum(a) FROM t",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("unions")
    (path / "files").mkdir()
    database = sqlite3.connect(path / "all.sqlite")
    for name, text in TABLES.items():
        (path / "files" / f"{name}.csv").write_text(text, encoding="utf-8")
        head, *rows = csv.reader(text.splitlines())
        types = ("TEXT" if one.isalpha() else "REAL" if "." in one else "INTEGER" for one in rows[0])
        fields = ", ".join(f'"{one}" {kind}' for one, kind in zip(head, types, strict=True))
        database.execute(f"CREATE TABLE {name} ({fields})")
        database.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(head))})", rows)
    database.commit()
    database.close()
    return path


@pytest.fixture(scope="module", params=["files", "all.sqlite"])
def analyst(folder, request):
    with askproof.connect(folder / request.param, approve=lambda _: True) as opened:
        yield opened


def run(analyst, sql, **more):
    return analyst.run({"kind": "sql", "sql": sql, **more})


def cautions(outcome):
    assert outcome.status == "ok", outcome
    return [one for one in outcome.assumptions if "union" in one or "Could not" in one]


@pytest.mark.parametrize("sql", MIXED)
def test_mixed_currencies_are_asked_back(analyst, sql):
    assert "A union brings different currencies together" in run(analyst, sql).question


@pytest.mark.parametrize("sql", RIGHT)
def test_amounts_that_are_kept_apart_converted_or_alike_run(analyst, sql):
    assert not cautions(run(analyst, sql))


def test_check_names_each_amount_and_its_currency(analyst):
    outcome = analyst.check("What is the total amount?", sql=MIXED[0])
    assert outcome.trust == "unverified"
    assert "amount_usd of us is in USD; amount_eur of eu is in EUR. sum(a) mixes them" in outcome.trust_reason
    assert analyst.check("What is the total amount by side?", sql=RIGHT[0]).trust == "checked"


def test_as_stored_runs_with_a_caution(analyst):
    assert cautions(run(analyst, MIXED[0], as_stored=True))


def test_thousands_with_whole_dollars_are_asked_back(analyst):
    outcome = run(analyst, total("amount_usd a FROM us", '"Sales ($000)" FROM group_sales'))
    assert (
        "amount_usd of us is in whole units; Sales ($000) of group_sales is in thousands" in outcome.question
    )


def test_thousands_with_an_amount_of_no_stated_scale_get_a_caution(analyst):
    (said,) = cautions(run(analyst, total("amount a FROM plain", '"Sales ($000)" FROM group_sales')))
    assert "may bring different scales" in said


def test_a_union_by_name_is_followed(folder):
    sql = "SELECT sum(amount) FROM (SELECT month, amount FROM london UNION ALL BY NAME SELECT amount FROM tokyo)"
    with askproof.connect(folder / "files", approve=lambda _: True) as analyst:
        assert "different currencies" in run(analyst, sql).question


def test_check_reads_the_rows_of_large_tables_too(folder, monkeypatch):
    monkeypatch.setattr("askproof.analyst.probe._LARGE_ROWS", 1)
    with askproof.connect(folder / "files", approve=lambda _: True) as analyst:
        assert "different currencies" in analyst.check("average amount by month", sql=MIXED[1]).trust_reason
        assert analyst.check("total amount by side", sql=RIGHT[0]).trust == "checked"


def test_unlike_units_are_asked_back(analyst):
    for ours, theirs in (("weight_kg", "weight_lb"), ("handling_minutes", "handling_hours")):
        assert (
            "different units"
            in run(analyst, total(f"{ours} a FROM depot_uk", f"{theirs} FROM depot_us")).question
        )
    for theirs in ("tare_kg", "weight_lb * 0.4536"):
        assert not cautions(run(analyst, total("weight_kg a FROM depot_uk", f"{theirs} FROM depot_us")))


@pytest.mark.parametrize("item", ["amount", "round(amount, 0)"])
def test_a_subquery_does_not_hide_a_tables_currencies(analyst, item):
    sql = f"WITH t AS (SELECT month, {item} AS a FROM web) SELECT sum(a) FROM t"
    assert run(analyst, sql).question.count("differ in currency cannot be combined") == 1
    assert run(analyst, f"{sql} WHERE month = 'Feb'").status == "ok"


def test_columns_in_two_currencies_are_not_added(analyst):
    rows = "FROM us JOIN eu ON us.month = eu.month"
    for item in ("sum(amount_usd + amount_eur)", "sum(amount_usd) - sum(amount_eur)"):
        assert "different currencies" in run(analyst, f"SELECT {item} {rows}").question
    for item in ("sum(amount_usd + amount_eur * 1.08)", "sum(amount_usd) / sum(amount_eur)"):
        assert run(analyst, f"SELECT {item} {rows}").status == "ok"

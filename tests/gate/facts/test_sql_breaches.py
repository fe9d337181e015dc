"""SQL that goes against a fact in less direct ways, beside the SQL that is right."""

import duckdb
import pytest

import askproof

ORDERS = "order_no,item,cost,freight\n7,a,10,4\n7,b,20,4\n8,a,15,6\n"
FIRST_LINE = "order_no,status,total,qty\n1,paid,30,1\n1,,,2\n2,open,9,4\n3,paid,50,8\n3,,,16\n"
FEES = "client,fee,currency\nAda,10,EUR\nBo,900,JPY\nCy,5,EUR\n"
FILMS = "title,genres\na,Drama;Comedy\nb,Comedy\nc,Drama\n"
SEXES = "year,sex,n\n2023,All,190\n2023,f,100\n2023,m,90\n2024,All,30\n2024,f,10\n2024,m,20\n"
MONTHS = "month,kwh\nOct 2024,1\nNov 2024,2\nDec 2024,4\n"


@pytest.mark.parametrize(
    ("text", "wrong", "right", "said"),
    [
        (ORDERS, "sum(cost + freight) FROM data", "sum(cost) FROM data", "repeated on every row"),
        (FIRST_LINE, "sum(qty) FROM data WHERE status = 'paid'",
         "sum(total) FROM data WHERE status = 'paid'", "only one"),
        (FEES, "client FROM data ORDER BY fee DESC LIMIT 1",
         "client FROM data WHERE currency = 'EUR' ORDER BY fee LIMIT 1", "ranks"),
        (FILMS, "genres, count(*) FROM data GROUP BY 1",
         "title, genres, count(*) FROM data GROUP BY 1, 2", "whole list"),
        (FILMS, "count(*) FROM data WHERE lower(genres) = 'drama'",
         "count(*) FROM data WHERE genres LIKE '%Drama%'", "misses"),
        (MONTHS, "max(month) FROM data", "max(strptime(month, '%b %Y')) FROM data", "alphabet"),
        (MONTHS, "sum(kwh) OVER (ORDER BY month) FROM data", "month, kwh FROM data ORDER BY month", "alphabet"),
        (SEXES, "n / sum(n) OVER () FROM data", "n / sum(n) OVER () FROM data WHERE sex <> 'All'", "totals"),
    ],
    ids=range(8),
)  # fmt: skip
def test_the_wrong_statement_is_asked_back_and_the_right_one_runs(connect, text, wrong, right, said):
    analyst = connect("data", text)
    assert said in analyst.run({"kind": "sql", "sql": f"SELECT {wrong}"}).question
    assert analyst.run({"kind": "sql", "sql": f"SELECT {right}"}).status == "ok"


def test_a_typed_sum_of_a_line_and_its_order_is_asked_back(connect):
    request = {"metric": {"op": "add", "left": "cost", "right": "freight"}, "aggregation": "sum"}
    assert "a metric of its own" in connect("data", ORDERS).run(request).question


def test_numbers_that_are_compared_as_text_fail_their_check(tmp_path):
    with duckdb.connect(tmp_path / "jobs.duckdb") as database:
        database.execute("CREATE TABLE jobs AS SELECT unnest(['9', '120', '85']) AS fee")
    with askproof.connect(tmp_path / "jobs.duckdb") as analyst:
        checked = analyst.check("fees over 100", sql="SELECT count(*) FROM jobs WHERE fee > '100'")
    assert "compares it as text" in checked.trust_reason


BALANCES = "month_end,team,headcount\n" + "".join(
    f"2024-{day},{team},{size + at}\n"
    for at, day in enumerate(("01-31", "02-29", "03-31"))
    for team, size in (("a", 10), ("b", 40))
)
SKILLS = "name,skills\na,Java;SQL\nb,JavaScript;Go\nc,SQL;Java\nd,Go;SQL\ne,Go;Cloud SQL\n"
BY_MONTH = "(SELECT month_end, sum(headcount) s FROM data GROUP BY 1) t"
BY_TEAM = "(SELECT month_end, team, sum(headcount) s FROM data GROUP BY 1, 2) t"
BY_CURRENCY = "(SELECT client, currency, round(sum(fee), 2) s FROM data GROUP BY 1, 2) t"


@pytest.mark.parametrize(
    ("text", "wrong", "right", "said"),
    [
        (BALANCES, f"sum(s) FROM {BY_MONTH}", f"avg(s), max(s), sum(s) / count(*) FROM {BY_MONTH}", "several dates"),
        (BALANCES, f"sum(s) FROM (SELECT * FROM {BY_MONTH}) u",
         f"sum(s) FROM {BY_MONTH} WHERE month_end = '2024-03-31'", "several dates"),
        (BALANCES, "sum(s) FROM (SELECT sum(headcount) s FROM data GROUP BY date_trunc('month', month_end)) t",
         "sum(s) FROM (SELECT avg(headcount) s FROM data GROUP BY team) t", "several dates"),
        (BALANCES, "sum(sum(headcount)) OVER () FROM data GROUP BY month_end",
         "sum(sum(headcount)) OVER (PARTITION BY month_end) FROM data GROUP BY month_end, team", "several dates"),
        (BALANCES, "sum(headcount) OVER (PARTITION BY team ORDER BY month_end) FROM data",
         "sum(headcount) OVER w FROM data WINDOW w AS (PARTITION BY month_end)", "several dates"),
        (FEES, f"sum(s) FROM {BY_CURRENCY}", f"currency, sum(s) FROM {BY_CURRENCY} GROUP BY 1", "mixes them"),
        (FEES, f"avg(s) FROM {BY_CURRENCY}",
         f"sum(s * CASE currency WHEN 'JPY' THEN 0.006 ELSE 1 END) FROM {BY_CURRENCY}", "mixes them"),
        (FEES, "sum(s) FROM (SELECT sum(fee) s FROM data GROUP BY currency) t",
         "sum(s) FROM (SELECT count(fee) s FROM data GROUP BY currency) t", "mixes them"),
        (FEES, "fee / sum(fee) OVER () FROM data",
         "fee / sum(fee) OVER (PARTITION BY currency) FROM data", "mixes them"),
        (ORDERS, "sum(freight) OVER () FROM data",
         "sum(max(freight)) OVER () FROM data GROUP BY order_no", "repeated on every row"),
        (ORDERS, "sum(freight) OVER (PARTITION BY order_no) FROM data",
         "sum(freight) OVER () FROM (SELECT DISTINCT order_no, freight FROM data) t", "repeated on every row"),
        (BALANCES, f"sum(t) FROM (SELECT sum(s) t FROM {BY_TEAM} GROUP BY month_end) u",
         f"sum(t) FROM (SELECT avg(s) t FROM {BY_TEAM} GROUP BY team) u", "several dates"),
        (BALANCES, f"sum(s) FROM (SELECT s FROM {BY_TEAM} WHERE team = 'a') u",
         f"sum(s) FROM (SELECT s FROM {BY_TEAM} QUALIFY row_number() OVER (PARTITION BY team ORDER BY s) = 1) u",
         "several dates"),
        (FEES, "sum(s) FROM (SELECT client, sum(fee) s FROM data GROUP BY client, currency) t WHERE client < 'C'",
         "client, sum(s) FROM (SELECT client, sum(fee) s FROM data GROUP BY client, currency) t GROUP BY 1", "mixes"),
        (FEES, f"sum(t) FROM (WITH c AS (SELECT * FROM {BY_CURRENCY}) SELECT sum(c.s) t FROM c GROUP BY currency) u",
         f"sum(t) FROM (SELECT sum(s) t FROM {BY_CURRENCY} WHERE currency = 'EUR' GROUP BY client) u", "mixes"),
        (ORDERS, "sum(max(freight)) OVER () FROM data GROUP BY order_no, item",
         "sum(max(freight)) OVER (PARTITION BY item) FROM data GROUP BY order_no, item", "once for each group"),
        (ORDERS, "sum(f) FROM (SELECT max(freight) f FROM data GROUP BY order_no, item) t",
         "sum(f) FROM (SELECT DISTINCT order_no, max(freight) f FROM data GROUP BY order_no, item) t", "each group"),
        (SKILLS, "count(*) FROM data WHERE skills LIKE '%Java%'",
         "count(*) FROM data WHERE ';' || skills || ';' LIKE '%;Java;%'", "longer values"),
        (SKILLS, "count(*) FROM data WHERE lower(skills) LIKE 'sql%'",
         "count(*) FROM data WHERE skills LIKE '%SQL%'", "another place"),
        (SKILLS, "count(*) FROM data WHERE skills LIKE 'Go'",
         "count(*) FROM data WHERE skills LIKE '%Java%' OR skills LIKE '%JavaScript%'", "another place"),
    ],
    ids=range(20),
)  # fmt: skip
def test_subtotals_windows_and_patterns_fail_their_check(connect, text, wrong, right, said):
    analyst = connect("data", text)
    checked = analyst.check("Work it out", sql=f"SELECT {wrong}")
    assert checked.trust == "unverified"
    assert said in checked.trust_reason
    assert analyst.run({"kind": "sql", "sql": f"SELECT {right}"}).status == "ok"


@pytest.mark.parametrize(
    ("cells", "is_rate"), [((12, 130, -7), True), ((12, 30, 7), True), ((50, 30, 20), False)]
)
def test_a_sum_of_percentages_is_cautioned_under_any_name(connect, cells, is_rate):
    analyst = connect("data", "site,okr\n" + "".join(f"s{at},{one}%\n" for at, one in enumerate(cells)))
    checked = analyst.check("total okr", sql="SELECT round(100 * sum(okr), 1) FROM data")
    assert any("its total means nothing" in one for one in checked.assumptions) == is_rate

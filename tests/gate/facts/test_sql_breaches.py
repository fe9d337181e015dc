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

"""SQL that people write about totals rows, conversions and amounts outstanding."""

import pytest

import askproof

FILES = {
    "regions": "region,revenue\nNorth,120\nSouth,310\nWest,75\nTotal,505\n",
    "shipments": "carrier,weight,weight_unit\nDHL,4,kg\nUPS,9,lb\nDHL,7,lb\nUPS,2,kg\n",
    "fees": "client,fee,currency\nAda,10,EUR\nBo,900,JPY\nCy,5,USD\nDi,8,USD\n",
    "fx": "currency,rate\nEUR,1.08\nJPY,0.007\nUSD,1\n",
    "orders": "order_id,total\n1,100\n2,60\n3,45\n",
    "payments": "payment_id,order_id,amount\n1,1,30\n2,1,50\n3,2,60\n",
}


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    for name, text in FILES.items():
        (folder / f"{name}.csv").write_text(text, encoding="utf-8")
    with askproof.connect(folder, approve=lambda _: True) as analyst:
        yield analyst


@pytest.mark.parametrize(
    ("test", "trust"),
    [
        ("<> 'Total'", "checked"),
        ("NOT LIKE '%Total%'", "checked"),
        ("NOT IN ('Total', 'Subtotal')", "checked"),
        ("= 'Total'", "unverified"),
        ("<> 'Nort'", "unverified"),
    ],
)
def test_totals_rows_that_are_already_left_out_may_be_excluded(books, test, trust):
    sql = f"SELECT sum(revenue) FROM regions WHERE region {test}"
    assert books.check("What is the revenue?", sql=sql).trust == trust


def test_the_unit_that_a_query_converts_to_is_no_missing_filter(books):
    sql = "SELECT sum(CASE WHEN weight_unit = 'lb' THEN weight * 0.4536 ELSE weight END) FROM shipments"
    assert books.check("total weight in kg", sql=sql).trust == "checked"
    sql = "SELECT sum(fee * rate) FROM fees JOIN fx USING (currency)"
    assert books.check("total fees in USD", sql=sql).trust == "checked"
    sql = "SELECT sum(CASE WHEN currency = 'EUR' THEN fee END) FROM fees"
    assert books.check("total fees in USD", sql=sql).trust == "unverified"


def test_an_orders_total_is_inflated_within_a_difference(books):
    sql = (
        "SELECT sum(o.total - coalesce(p.amount, 0)) FROM orders o LEFT JOIN {} p ON p.order_id = o.order_id"
    )
    assert "inflated by a join" in books.check("What is owed?", sql=sql.format("payments")).trust_reason
    paid = "(SELECT order_id, sum(amount) AS amount FROM payments GROUP BY 1)"
    assert books.check("What is owed?", sql=sql.format(paid)).trust == "checked"

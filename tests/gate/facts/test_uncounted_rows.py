"""Cancelled, void and test rows are asked about once, and only where they change the figure."""

import pytest

import askproof

ORDERS = """order_id,region,status,sales,shipping
1,north,shipped,100,5
2,north,Cancelled,40,3
3,south,shipped,60,7
4,south,returned,10,1
5,south,,20,2
"""
INVOICES = "invoice_no,status,amount,tax\nA1,paid,100,20\nA2,Void,50,10\nA3,cancelled,30,6\nA4,open,10,2\n"
SALES = {"metric": "sales", "aggregation": "sum"}


def declared(source, field, **keys):
    return {"sources": {source: {"fields": {field: keys}}}}


def figure(outcome):
    assert outcome.status == "ok", outcome.question or outcome.error
    return float(outcome.rows[0][-1])


def picks(analyst, question):
    return [figure(analyst.ask(one)) for one in analyst.ask(question).candidates]


def is_cautioned(outcome):
    assert outcome.status == "ok", outcome.question or outcome.error
    return "Caution" in outcome.answer


def rows(header, odd, usual, count=20):
    return "\n".join([header, f"0,{odd}", *(f"{at},{usual}" for at in range(1, count))]) + "\n"


@pytest.fixture
def connect_all(tmp_path):
    def connect_all(**tables):
        for name, text in tables.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        return askproof.connect(*(tmp_path / f"{name}.csv" for name in tables), approve=lambda _: True)

    return connect_all


def test_revenue_asks_whether_cancelled_orders_count(connect):
    analyst = connect("orders", ORDERS)
    assert picks(analyst, "total revenue") == [190, 230]
    assert picks(analyst, "average order value") == [47.5, 46]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("how many orders", 5),
        ("total shipping", 18),
        ("total sales in the south", 90),
        ("total sales where status is cancelled", 40),
        ("total sales by status", 160),
    ],
)
def test_nothing_is_asked_where_they_are_not_in_doubt(connect, question, value):
    assert figure(connect("orders", ORDERS).ask(question)) == value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("orders", "order_id,status,sales\n1,paid,5\n2,cancelled,0\n3,cancelled,\n"),
        ("orders", "order_id,status,sales\n1,paid,5\n2,refunded,3\n3,partially cancelled,2\n"),
        ("orders", "order_id,delivery_status,sales\n1,done,5\n2,failed,3\n"),
        ("orders", "order_id,subscription_status,sales\n1,active,5\n2,cancelled,3\n"),
        ("subscriptions", "id,status,sales\n1,active,5\n2,cancelled,3\n"),
        ("book", "policy_no,status,sales\n1,active,5\n2,cancelled,3\n"),
        ("users", rows("id,account_type,sales", "Test,1", "Test,2").replace("1,Test", "1,Live")),
        ("matches", rows("id,type,sales", "Test,1", "Tour,2")),
        ("tasks", rows("id,status,sales", "Test,1", "Done,2")),
        ("orders", rows("id,order_type,sales", "Test,1", "Medication,2")),
        ("users", rows("id,is_test,variant,sales", "1,b,1", "0,a,2")),
    ],
    ids=range(11),
)
def test_look_alikes_get_no_caution(connect, name, text):
    assert not is_cautioned(connect(name, text).run(SALES))


def test_a_program_gets_its_figure_with_a_caution(connect):
    analyst = connect("orders", ORDERS)
    for request in (SALES, {"kind": "sql", "sql": "SELECT sum(sales) FROM orders"}):
        outcome = analyst.run(request)
        assert is_cautioned(outcome)
        assert figure(outcome) == 230
    for rest in ("WHERE region = 'south'", "WHERE status <> 'Cancelled'", "GROUP BY status"):
        assert not is_cautioned(analyst.run({"kind": "sql", "sql": f"SELECT sum(sales) FROM orders {rest}"}))


def test_a_declaration_is_applied_and_a_denial_ends_the_doubt(connect):
    analyst = connect("orders", ORDERS, definitions=declared("orders", "status", cancelled=["Cancelled"]))
    assert figure(analyst.ask("total sales")) == 190
    assert analyst.run(SALES).status == "needs_clarification"
    right = analyst.run({"kind": "sql", "sql": "SELECT sum(sales) FROM orders"}).candidates[0]
    assert figure(analyst.run({"kind": "sql", "sql": right})) == 190
    denied = connect("orders", ORDERS, definitions=declared("orders", "status", cancelled=[]))
    assert figure(denied.ask("total sales")) == 230


def test_a_declared_metric_is_left_as_it_is(connect):
    config = {"metrics": {"revenue": {"source": "orders", "expression": "sum(sales)"}}}
    assert figure(connect("orders", ORDERS, definitions=config).ask("total revenue")) == 230
    config = {"metrics": {"booked": {"source": "orders", "expression": "sum(sales)"}}}
    config |= declared("orders", "status", cancelled=["Cancelled"])
    assert figure(connect("orders", ORDERS, definitions=config).run({"metric": "booked"})) == 230


@pytest.mark.parametrize("question", ["total revenue", "average order value", "total tax"])
def test_a_pick_replays(connect, question):
    analyst = connect("invoices", INVOICES)
    outcome = analyst.ask(analyst.ask(question).candidates[0])
    assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches


def test_only_a_test_row_that_is_read_is_mentioned(connect):
    analyst = connect("orders", rows("id,is_test,sales", "true,7", "false,2"))
    sql = "SELECT count(*) FROM orders"
    assert is_cautioned(analyst.run({"kind": "sql", "sql": sql}))
    assert not is_cautioned(analyst.run({"kind": "sql", "sql": f"{sql} WHERE id > 3"}))
    assert figure(analyst.ask("how many orders with sales under 5")) == 19


def test_both_sides_of_a_ratio_lose_the_same_rows_and_a_count_beside_it_none(connect):
    analyst = connect("orders", ORDERS, definitions=declared("orders", "status", cancelled=["Cancelled"]))
    count = {"aggregation": "count"}
    each = {"name": "each", "formula": {"op": "divide", "left": SALES, "right": count}}
    outcome = analyst.run({"metrics": [each, count], "apply_facts": True})
    assert [*map(float, outcome.rows[0])] == [47.5, 5]


def test_void_rows_leave_any_money_and_revenue_is_asked_about_once(connect):
    analyst = connect("invoices", INVOICES)
    assert picks(analyst, "total tax") == [28, 38]
    assert picks(analyst, "total revenue") == [110, 190]
    assert figure(analyst.ask("how many invoices")) == 4


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("true", "false"), ("Yes", "No")])
def test_a_flag_marks_them_too(connect, yes, no):
    assert picks(connect("orders", rows("id,is_cancelled,sales", f"{yes},7", f"{no},2")), "total sales") == [
        38,
        45,
    ]
    assert picks(connect("orders", rows("id,is_test,sales", f"{yes},7", f"{no},2")), "how many orders") == [
        19,
        20,
    ]


def test_failed_payments_and_test_accounts(connect):
    assert picks(connect("payments", rows("id,status,amount", "failed,7", "ok,2")), "total revenue") == [
        38,
        45,
    ]
    members = connect("members", rows("id,account_type,age", "Test,70", "Customer,30"))
    assert picks(members, "average age") == [30, 32]


def test_a_status_on_the_first_line_reaches_the_others(connect):
    text = "order_no,status,total,item,sales\n1,paid,30,a,10\n1,,,b,20\n2,cancelled,9,a,4\n2,,,c,5\n"
    assert picks(connect("orders", text), "total sales") == [30, 39]


def test_lines_follow_their_order_and_the_receipt_replays(connect_all):
    analyst = connect_all(
        orders="order_id,status\n1,paid\n2,cancelled\n3,paid\n",
        order_items="order_id,quantity,unit_price\n1,2,10\n1,1,5\n2,3,10\n3,1,7\n",
    )
    assert picks(analyst, "total revenue") == [32, 62]
    outcome = analyst.ask(analyst.ask("total revenue").candidates[0])
    assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches
    sql = "SELECT sum(quantity * unit_price) FROM order_items"
    assert is_cautioned(analyst.run({"kind": "sql", "sql": sql}))


def test_invoices_of_a_cancelled_subscription_are_real(connect_all):
    analyst = connect_all(
        subscriptions="subscription_id,status,price\n1,active,5\n2,cancelled,7\n",
        invoices="invoice_id,subscription_id,amount\n1,1,5\n2,1,5\n3,2,7\n",
    )
    assert figure(analyst.ask("total revenue")) == 17

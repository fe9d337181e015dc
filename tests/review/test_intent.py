"""Each rule, on a query that breaks it and on right queries that look much like it."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

import askproof
from askproof.review import rules

BOTH = ("shop.sqlite", "csv")
C_O = "customers c JOIN orders o ON o.customer_id = c.id"
O_I = "orders o JOIN items i ON i.order_id = o.id"

WRONG = [
    (
        "Total amount of orders with items",
        f"SELECT sum(o.amount) FROM {O_I}",
        "items repeats a row of orders",
    ),
    (
        "Average credit by country of those who ordered",
        f"SELECT country, avg(credit) FROM {C_O} GROUP BY 1",
        "inflated",
    ),
    (
        "Quantity for customers with tickets",
        f"SELECT sum(i.quantity) FROM {O_I} JOIN tickets t ON t.customer_id = o.customer_id",
        "repeats a row of items",
    ),
    (
        "Amount by product",
        "WITH x AS (SELECT * FROM orders) SELECT sum(amount) FROM x JOIN items ON order_id = x.id",
        "inflated",
    ),
    (
        "Orders and tickets for each customer",
        f"SELECT c.name, count(o.id), count(t.id) FROM {C_O} JOIN tickets t ON t.customer_id = c.id GROUP BY c.name",
        "count(o.id) is inflated",
    ),
    (
        "How many customers have orders?",
        f"SELECT count(*) FROM {C_O}",
        "counts customers, but orders repeats",
    ),
    (
        "Names and amounts",
        "SELECT name, amount FROM customers c JOIN orders o ON o.id = c.id",
        "different things",
    ),
    (
        "Names and topics",
        "SELECT name, topic FROM customers JOIN tickets ON topic = name",
        "no value in common",
    ),
    ("Names and amounts", "SELECT name, amount FROM customers, orders", "Nothing joins orders to customers"),
    ("Customers in France", "SELECT name FROM customers WHERE country = 'france'", "It holds 'France'"),
    ("Customers outside Spain", "SELECT name FROM customers WHERE country NOT IN ('Spain')", "No value of"),
    (
        "How many customers are in France and Japan?",
        "SELECT count(*) FROM customers WHERE country = 'France' AND country = 'Japan'",
        "two values at once",
    ),
    ("How much credit is there?", "SELECT credit FROM customers", "asks for one figure"),
    (
        "Number of customers for each country",
        "SELECT country, count(*) FROM customers GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        "keeps only one row",
    ),
    ("Customers in Japan", "SELECT name FROM customers", "'Japan', a value of customers.country"),
    ("Refunded orders", "SELECT id FROM orders", "a value of orders.status"),
    ('Orders with the product "tea"', "SELECT order_id FROM items", "says 'tea'"),
    ("Orders over 25", "SELECT id FROM orders WHERE amount > 15", "says 25"),
    ("Top 3 orders by amount", "SELECT id FROM orders ORDER BY amount DESC LIMIT 4", "says 3"),
    ("Orders in 2024", "SELECT id FROM orders", "2024"),
    ("Orders in 2024", "SELECT id FROM orders WHERE placed_at >= '2025-01-01'", "2024"),
    ("Orders in January 2025", "SELECT id FROM orders WHERE placed_at >= '2025-05-01'", "January 2025"),
    ("Orders last month", "SELECT id FROM orders", "not limited to any period"),
    ("上个月的订单", "SELECT id FROM orders", "not limited to any period"),
    (
        "Orders last month",
        "SELECT id FROM orders WHERE placed_at >= '2025-01-01' AND placed_at < '2025-02-01'",
        "from 2025-05-01 through 2025-05-31",
    ),
    (
        "Orders in January 2025",
        "SELECT id FROM orders WHERE placed_at BETWEEN '2025-01-01' AND '2025-01-31'",
        "leaves out rows of 2025-01-31",
    ),
    ("How many gift orders?", "SELECT count(*) FROM orders", "orders.is_gift"),
    (
        "Customers with the most tickets",
        "SELECT name FROM customers ORDER BY credit DESC LIMIT 1",
        "of tickets",
    ),
    ("Average amount", "SELECT sum(amount) FROM orders", "asks for an average"),
    ("Total quantity", "SELECT count(quantity) FROM items", "counts rows"),
    ("Median amount", "SELECT avg(amount) FROM orders", "median"),
    ("How many tickets are there?", "SELECT topic FROM tickets", "counts nothing"),
    ("The order with the highest amount", "SELECT id FROM orders ORDER BY amount LIMIT 1", "the other end"),
    ("The latest order", "SELECT id FROM orders ORDER BY placed_at LIMIT 1", "the other end"),
    ("The largest order", "SELECT id FROM orders LIMIT 1", "neither sorts"),
    ("Amounts in descending order", "SELECT amount FROM orders ORDER BY 1", "the other way"),
    ("Orders of at least 20", "SELECT id FROM orders WHERE amount < 20", "means at least 20"),
    (
        "Count the orders for each status",
        "SELECT count(*) FROM orders WHERE status IS NOT NULL",
        "does not group",
    ),
    ("Customers who never ordered", f"SELECT DISTINCT name FROM {C_O}", "excludes nothing"),
    (
        "Customers who referred nobody",
        "SELECT name FROM customers WHERE id NOT IN (SELECT referred_by FROM customers)",
        "holds a null",
    ),
    ("Customers with no credit", "SELECT name FROM customers WHERE credit = NULL", "never true"),
    ("Revenue", "SELECT sum(amount) FROM orders", "defined with the filter status = 'paid'"),
    ("总营收是多少", "SELECT sum(amount) FROM orders WHERE status <> 'open'", "defined with the filter"),
    ("The distinct countries", "SELECT country FROM customers", "repeats rows"),
    (
        "Orders with both tea and cups",
        "SELECT order_id FROM items WHERE product IN ('tea', 'cups')",
        "takes either",
    ),
    ("Orders that do not have tea", f"SELECT o.id FROM {O_I} WHERE product <> 'tea'", "Use NOT EXISTS"),
    (
        "Customers with tickets",
        "SELECT name FROM customers WHERE name IN (SELECT name FROM tickets)",
        "tickets has no column name",
    ),
    ("Total amount for each status", "SELECT sum(amount) FROM orders GROUP BY status", "which group"),
    ("Total quantity", "SELECT sum(DISTINCT quantity) FROM items", "only once"),
    (
        "Number of orders for each customer",
        "SELECT name, count(*) FROM customers c LEFT JOIN orders o ON o.customer_id = c.id GROUP BY name",
        "counts 1, not 0",
    ),
]
WRONG += [
    ("金额最低的订单", "SELECT id FROM orders ORDER BY amount DESC LIMIT 1", "the other end"),
    (
        "Orders under 20 and over 50",
        "SELECT id FROM orders WHERE amount < 20 AND amount > 50",
        "found no rows",
    ),
    (
        "The most common topic for Ada",
        "SELECT topic FROM tickets WHERE customer_id = 1 GROUP BY topic ORDER BY count(*) DESC LIMIT 1",
        "ranking by it is arbitrary",
    ),
    ("Orders that do not have tea", "SELECT order_id FROM items WHERE product <> 'tea'", "Use NOT EXISTS"),
]
CHOICES = [
    (
        "Number of orders by status",
        "SELECT status, count(DISTINCT customer_id) FROM orders GROUP BY 1",
        "can also be read as",
    ),
    ("List the orders", "SELECT id FROM orders WHERE status = 'open'", "applies the filter status = 'open'"),
    ("Total amount", "SELECT sum(amount) FROM orders WHERE status <> 'refunded'", "status <> 'refunded'"),
    ("List the orders", "SELECT id FROM orders WHERE placed_at >= '2025-01-01'", "placed_at >= '2025-01-01'"),
    ("Let me look at orders", "SELECT id FROM orders LIMIT 3", "only the first 3 rows"),
    (
        "The highest amount and its status",
        "SELECT max(amount), status FROM orders GROUP BY 2",
        "for each group",
    ),
    ("Credit over 250", "SELECT credit FROM customers WHERE credit >= 250 AND id <> 2", "counts 250 itself"),
    (
        "Who never paid attention?",
        "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders)",
        "'paid'",
    ),
]
WRONG_IN_SQLITE = [
    (
        "Orders by country",
        f"SELECT country, name, count(*) FROM {C_O} GROUP BY country",
        "name is neither grouped",
    ),
    ("Quantity per item", "SELECT sum(quantity) / count(*) FROM items", "divides whole numbers"),
    (
        "Share of orders that are gifts",
        "SELECT 100 * sum(CASE WHEN is_gift THEN 1 ELSE 0 END) / (SELECT count(*) + 1 FROM orders) FROM orders",
        "divides whole numbers",
    ),
    (
        "Orders from France",
        "SELECT id FROM orders WHERE customer_id = (SELECT id FROM customers WHERE country = 'France')",
        "several values",
    ),
    ("Who has the lowest credit?", "SELECT name FROM customers ORDER BY credit LIMIT 1", "sort first"),
    ("Purchases of each", "SELECT id, count(*) FROM customers GROUP BY id", "is 1 for every group"),
]
RIGHT = [
    ("Average amount per order", "SELECT sum(amount), count(*) FROM orders"),
    ("Orders over 500", "SELECT id FROM orders WHERE amount > 500"),
    ("Amount in January vs May", "SELECT placed_at, sum(amount) FROM orders GROUP BY 1"),
    ("The biggest loss", "SELECT id FROM orders ORDER BY amount - 30 LIMIT 1"),
    ("Amount of gifts and of those that are not", "SELECT is_gift, sum(amount) FROM orders GROUP BY 1"),
    ("Total amount by country", f"SELECT country, sum(amount) FROM {C_O} GROUP BY 1"),
    ("Amount of orders with tea", f"SELECT sum(o.amount) FROM {O_I} WHERE product = 'tea'"),
    (
        "Amount of the orders that hold each product",
        f"SELECT product, sum(amount) FROM {O_I} GROUP BY product",
    ),
    ("Quantity times amount", f"SELECT sum(quantity * amount) FROM {O_I}"),
    ("Quantity that was paid for", f"SELECT sum(CASE WHEN status = 'paid' THEN quantity END) FROM {O_I}"),
    ("How many customers have orders?", f"SELECT count(DISTINCT c.id) FROM {C_O}"),
    ("Orders for each customer", f"SELECT c.name, count(c.id) FROM {C_O} GROUP BY c.name"),
    (
        "Amount and quantity",
        "WITH q AS (SELECT order_id, sum(quantity) n FROM items GROUP BY 1) "
        "SELECT sum(amount), sum(n) FROM orders JOIN q ON order_id = id",
    ),
    (
        "Orders and tickets for each customer",
        "SELECT name, (SELECT count(*) FROM orders o WHERE o.customer_id = c.id), "
        "(SELECT count(*) FROM tickets t WHERE t.customer_id = c.id) FROM customers c",
    ),
    (
        "Each order's share of the amount",
        "SELECT id, amount / t.s FROM orders, (SELECT sum(amount) s FROM orders) t",
    ),
    ("Orders of those with tickets", "SELECT DISTINCT o.id FROM orders o JOIN tickets USING (customer_id)"),
    ("Who referred whom?", "SELECT a.name, b.name FROM customers a JOIN customers b ON b.referred_by = a.id"),
    ("Orders of Cy or Ada", "SELECT id FROM orders WHERE customer_id IN (1, 3)"),
    ("Total revnue", "SELECT sum(amount) FROM orders WHERE status = 'paid'"),
    ("French customers", "SELECT name FROM customers WHERE country = 'France'"),
    ("Japanese customers", "SELECT name FROM customers WHERE lower(country) = 'japan'"),
    ("日本的客户", "SELECT name FROM customers WHERE country = 'Japan'"),
    ("Orders in 2024", "SELECT id FROM orders WHERE placed_at < '2025-01-01'"),
    ("Orders after 2024", "SELECT id FROM orders WHERE placed_at >= '2025-01-01'"),
    (
        "Orders in Q1 2025",
        "SELECT id FROM orders WHERE placed_at >= '2025-01-01' AND placed_at < '2025-04-01'",
    ),
    (
        "Orders last month",
        "SELECT id FROM orders WHERE placed_at >= '2025-05-01' AND placed_at < '2025-06-01'",
    ),
    ("Orders in the last 30 days", "SELECT id FROM orders WHERE placed_at >= '2025-05-16'"),
    ("Customers with more than 2 orders", "SELECT customer_id FROM orders GROUP BY 1 HAVING count(*) >= 3"),
    ("Orders of no more than 20", "SELECT id FROM orders WHERE amount <= 20"),
    ("The oldest order", "SELECT id FROM orders ORDER BY placed_at LIMIT 1"),
    ("Average quantity", "SELECT sum(quantity) * 1.0 / count(*) FROM items"),
    ("Credit in tens", "SELECT credit / 10 FROM customers"),
    (
        "Revenue by country",
        f"SELECT country, round(sum(amount), 1) FROM {C_O} WHERE status = 'paid' GROUP BY 1",
    ),
    ("Revenue", "SELECT sum(CASE WHEN status = 'paid' THEN amount END) FROM orders"),
    (
        "Customers who never ordered",
        "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders)",
    ),
    (
        "Customers without orders",
        "SELECT name FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.id IS NULL",
    ),
    ("Are there any orders over 500?", "SELECT id FROM orders WHERE amount > 500"),
    (
        "The largest order of each customer",
        "SELECT customer_id, id FROM (SELECT *, row_number() OVER (PARTITION BY customer_id ORDER BY amount DESC) n "
        "FROM orders) WHERE n = 1",
    ),
    ("Running total of the amount", "SELECT id, sum(amount) OVER (ORDER BY placed_at) FROM orders"),
    (
        "Number of orders by status",
        "SELECT count(*) AS n, status FROM orders GROUP BY status ORDER BY status",
    ),
    (
        "Everyone referred by Ada, however indirectly",
        "WITH RECURSIVE r(id) AS (SELECT id FROM customers WHERE name = 'Ada' UNION "
        "SELECT c.id FROM customers c JOIN r ON c.referred_by = r.id) "
        "SELECT sum(credit) FROM r JOIN customers USING (id)",
    ),
]


def findings(outcome):
    assert outcome.status == "ok", outcome.error
    return [finding for review in outcome.reviews for finding in review.findings]


@pytest.mark.parametrize(
    ("source", "question", "sql", "said"),
    [(source, *case) for source in BOTH for case in WRONG]
    + [("shop.sqlite", *case) for case in WRONG_IN_SQLITE],
)
def test_a_wrong_query_is_flagged_with_its_fault(connect, source, question, sql, said):
    outcome = connect(source).check(question, sql=sql)
    assert said in " ".join(findings(outcome))
    assert "Could not check" not in " ".join(findings(outcome))
    assert outcome.trust == "unverified"


@pytest.mark.parametrize("source", BOTH)
@pytest.mark.parametrize(("question", "sql", "said"), CHOICES)
def test_a_choice_is_shown_and_costs_no_trust(connect, source, question, sql, said):
    outcome = connect(source).check(question, sql=sql)
    assert (outcome.trust, findings(outcome)) == ("checked", [])
    assert said in " ".join(note.text for note in outcome.notes if note.kind == "choice")
    assert said in " ".join(outcome.assumptions)


@pytest.mark.parametrize("source", BOTH)
@pytest.mark.parametrize(("question", "sql"), RIGHT)
def test_a_right_query_passes(connect, source, question, sql):
    outcome = connect(source).check(question, sql=sql)
    assert findings(outcome) == []
    assert outcome.trust == "checked"


def test_duckdb_keeps_the_fraction_of_a_division(connect):
    assert (
        findings(connect("csv").check("Quantity per item", sql="SELECT sum(quantity) / count(*) FROM items"))
        == []
    )


def test_numbers_stored_as_text_are_flagged_only_where_it_matters(tmp_path):
    with closing(sqlite3.connect(tmp_path / "cars.sqlite")) as database:
        database.executescript(
            "CREATE TABLE cars (power TEXT, year TEXT); INSERT INTO cars VALUES ('95', '1970'), ('180', '1982');"
        )
    with askproof.connect(tmp_path / "cars.sqlite") as analyst:
        slip = analyst.check("Years with power over 150", sql="SELECT year FROM cars WHERE power > 150")
        harmless = analyst.check("Power of years after 1975", sql="SELECT power FROM cars WHERE year > 1975")
    assert "holds numbers as text" in slip.trust_reason
    assert findings(harmless) == []


def typed(analyst, question, request, earlier=()):
    def check(session):
        start = {} if "kind" in request else {"kind": "query", "source_name": "orders"}
        plan = analyst._context().prepare(session, start | request).plan
        about = (session.catalog, session.probe)
        found = rules.intent_findings(question, plan, *about, date(2025, 6, 15), earlier)
        return " ".join([*found.problems, *(f"Choice: {one}" for one in found.choices)])

    return analyst._context().retry_on_change(check)


SUM = {"metric": "amount", "aggregation": "sum"}
OPEN = {"column": "status", "value": "open"}


@pytest.mark.parametrize(
    ("question", "request_", "said"),
    [
        ("Revenue", SUM, "defined with the filter"),
        ("Average amount", SUM, "asks for an average"),
        ("Total amount in Japan", SUM, "'Japan'"),
        ("Total amount last month", SUM, "not limited to any period"),
        ("Total amount last month", SUM | {"filter": {"time_filter": "this_month"}}, "are others"),
        ("Total amount in 2024", SUM | {"filter": {"time_filter": "2025"}}, "2024"),
        (
            "Total amount",
            SUM | {"filter": {"conditions": [OPEN]}},
            "Choice: The query applies the filter orders.status = 'open'",
        ),
        ("Top 2 statuses by amount", SUM | {"group_by": "status", "order": "asc", "limit": 2}, "other end"),
        ("Top 2 statuses by amount", SUM | {"group_by": "status", "order": "desc", "limit": 3}, "says 2"),
        (
            "Open and paid amount",
            SUM | {"filter": {"conditions": [OPEN, OPEN | {"value": "paid"}]}},
            "two values",
        ),
    ],
)
def test_a_wrong_typed_plan_is_flagged(connect, question, request_, said):
    assert said in typed(connect(), question, request_)


@pytest.mark.parametrize(
    ("question", "conditions", "said"),
    [
        ("The spread of the amount of open orders", [OPEN], None),
        ("The spread of the amount of open orders", [], "a value of orders.status"),
        ("The spread of the amount", [OPEN], "Choice: The query applies the filter"),
        ("The spread of the amount in 2024", [], "2024"),
        ("The spread of amounts over 20", [], "says 20"),
        ("Forecast the amount for 2026", [], None),
    ],
)
def test_the_rows_that_a_computation_binds_are_checked(connect, question, conditions, said):
    analyst = connect()
    binding = {
        "parameter": "values",
        "source": "orders",
        "field": "amount",
        "filter": {"conditions": conditions},
    }
    request = {"kind": "computation", "module": "stats", "function": "describe", "bindings": [binding]}
    found = typed(analyst, question, request)
    assert said in found if said else found == ""


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        ("Do 60 month loans cost more than 36 month ones?", "SELECT term, avg(rate) FROM loans GROUP BY 1"),
        ("loans issued in February", "SELECT count(*) FROM loans WHERE issue_month = 'Feb-1998'"),
        ("how many loans are from the 90s?", "SELECT count(*) FROM loans WHERE year BETWEEN 1990 AND 1999"),
        ("how many loans came after 6pm?", "SELECT count(*) FROM loans WHERE hour >= 18"),
        ("payers aged 15 to 17", "SELECT sum(payers1517) FROM loans"),
        ("number of secured loans", "SELECT count(*) FROM loans WHERE kind_code = 'S'"),
    ],
)
def test_a_question_may_be_met_in_the_datas_own_terms(tmp_path, question, sql):
    file = tmp_path / "loans.csv"
    file.write_text(
        "term,rate,issue_month,year,hour,payers1517,kind_code,kind_desc\n"
        "36,11.5,Feb-1998,1998,19,4,S,Secured\n60,15.25,Early 2001,2001,9,7,U,Unsecured\n"
    )
    with askproof.connect(file) as analyst:
        assert findings(analyst.check(question, sql)) == []


@pytest.mark.parametrize(
    ("question", "condition", "is_right"),
    [
        ("total pay for 2024", "true", True),
        ("total pay for 2023", "true", False),
        ("total pay in 2024", "month(paid) > 0", True),
        ("total pay in 2024", "year(paid) = 2023", False),
        ("pay year to date", "true", True),
        ("pay last month", "true", False),
        ("pay last month", "paid = '2024-11-30'", True),
        ("pay last month", "paid = '2024-01-31'", False),
        ("pay in Q1", "month(paid) < 4", True),
        ("pay in Q2", "month(paid) < 4", False),
        ("pay in november this year", "strftime(paid, '%Y-%m') = '2024-11'", True),
        ("pay of those with no shift in the last 30 days", "shifts_30d = 0", True),
        ("pay of those with no shift in the last 90 days", "shifts_30d = 0", False),
    ],
)
def test_a_period_is_held_against_the_stored_dates(tmp_path, question, condition, is_right):
    file = tmp_path / "wages.csv"
    file.write_text("paid,pay,shifts_30d\n2024-01-31,5,0\n2024-10-31,7,3\n2024-11-30,9,0\n")
    with askproof.connect(file, today="2024-12-10") as analyst:
        outcome = analyst.check(question, f"SELECT sum(pay) FROM wages WHERE {condition}")
    assert (findings(outcome) == []) == is_right


def test_sort_by_name_means_the_name_of_the_groups(connect):
    request = SUM | {"group_by": "customers.country", "order_by": [{"column": "country"}]}
    assert typed(connect(), "sort by name", request, ["Total amount by country"]) == ""


@pytest.mark.parametrize(
    ("question", "condition"),
    [
        ("北京的总金额", "城市 = '北京'"),
        ("广州的总金额", "城市 = '广州市'"),
        ("Total on 3/14/2025", "day = '2025-03-14'"),
        ("Total on 4/3/2025", "day = '2025-03-04'"),
        ("Total that is unapproved", "approved = false"),
        ("Total of those who churned in 2025", "year(churn_date) = 2025"),
    ],
)
def test_everyday_wording_raises_no_alarm(tmp_path, question, condition):
    rows = "北京,5,2025-03-14,false,true,2025-04-01\n广州市,7,2025-03-04,true,false,\n上海,9,2025-01-20,true,false,"
    (tmp_path / "sales.csv").write_text(
        f"城市,金额,day,approved,is_churned,churn_date\n{rows}", encoding="utf-8"
    )
    with askproof.connect(tmp_path / "sales.csv") as analyst:
        right = analyst.check(question, sql=f"SELECT sum(金额) FROM sales WHERE {condition}")
        wrong = analyst.check(question, sql="SELECT sum(金额) FROM sales WHERE 城市 = '上海'")
    assert findings(right) == []
    assert not [note for note in right.notes if note.kind == "choice"]
    assert "= '上海', which the question does not spell out" in " ".join(wrong.assumptions)
    # That a plain word names a flag is no more than a guess.
    assert wrong.trust == ("checked" if "unapproved" in question else "unverified")


@pytest.mark.parametrize("source", BOTH)
@pytest.mark.parametrize(
    ("sql", "inflated"),
    [
        (f"WITH j AS (SELECT amount, product FROM {O_I}) SELECT sum(amount) FROM j", True),
        (
            f"WITH j AS (SELECT o.*, product FROM {O_I}), k AS (SELECT amount * 2 AS x FROM j) SELECT sum(x) FROM k",
            True,
        ),
        (
            f"WITH j AS (SELECT * FROM {O_I}) SELECT avg(amount) FROM j JOIN customers c ON c.id = customer_id",
            True,
        ),
        (f"SELECT sum(amount) FROM (SELECT DISTINCT o.id, amount, product FROM {O_I}) AS j", True),
        (
            f"SELECT sum(amount) FROM (SELECT o.id, amount, product, count(*) AS n FROM {O_I} GROUP BY 1, 2, 3) AS j",
            True,
        ),
        (f"SELECT count(*) FROM (SELECT o.id FROM {C_O} JOIN tickets t ON t.customer_id = c.id) AS j", True),
        (
            f"WITH j AS (SELECT amount, product FROM {O_I}) SELECT product, sum(amount) FROM j GROUP BY 1",
            False,
        ),
        (
            f"WITH j AS (SELECT amount, product FROM {O_I}) SELECT sum(amount) FROM j WHERE product = 'tea'",
            False,
        ),
        (
            f"WITH j AS (SELECT amount * quantity AS x, quantity FROM {O_I}) "
            "SELECT sum(x), sum(quantity), count(*) FROM j",
            False,
        ),
        (f"SELECT sum(amount) FROM (SELECT DISTINCT o.id, amount FROM {O_I}) AS j", False),
        (
            f"SELECT sum(amount), sum(n) FROM (SELECT o.id, amount, count(*) AS n FROM {O_I} GROUP BY 1, 2) AS j",
            False,
        ),
    ],
)
def test_inflation_is_followed_through_subqueries(connect, source, sql, inflated):
    found = " ".join(findings(connect(source).check("Show it", sql=sql)))
    assert ("is inflated by a join" in found, "Could not" in found) == (inflated, False)


@pytest.mark.parametrize("source", BOTH)
@pytest.mark.parametrize(("order", "tied"), [("count(*)", True), ("2 DESC", False)])
def test_a_tie_at_the_cut_is_noted(connect, source, order, tied):
    question = f"The status with the {'fewest' if tied else 'most'} orders"
    sql = f"SELECT status, count(*) FROM orders GROUP BY 1 ORDER BY {order} LIMIT 1"
    for approve in (None, lambda pending: True):
        outcome = connect(source, approve=approve).check(question, sql=sql)
        assert (outcome.trust, "tie at the cut" in " ".join(outcome.assumptions)) == ("checked", tied)
    assert ("tie at the cut" in outcome.answer) == tied


def test_a_follow_up_may_keep_an_earlier_filter(connect):
    request = SUM | {"filter": {"conditions": [OPEN]}, "group_by": "customer_id"}
    assert typed(connect(), "and by customer?", request, ["Total amount of open orders"]) == ""
    assert "Choice: The query applies the filter" in typed(
        connect(), "and by customer?", request, ["Total amount"]
    )


@pytest.mark.parametrize(
    "question",
    [
        "revenue by country",
        "revenue last month",
        "top 2 customers by revenue",
        "number of orders by customer id",
        "average amount by month in 2025",
        "customers with no orders",
        "orders with amount over 20",
        "revenue growth by month",
    ],
)
def test_the_built_in_planner_raises_no_alarm(connect, question):
    outcome = connect().ask(question)
    assert findings(outcome) == []
    for figure in outcome.figures:
        assert figure.derivation
        assert outcome.answer[figure.start :].startswith(figure.text)
        for cell in figure.cells:
            value = outcome.rows[cell.row][[one.name for one in outcome.columns].index(cell.column)]
            said = float(figure.text.rstrip("%").replace(",", "")) / (100 if "%" in figure.text else 1)
            assert said == pytest.approx(float(value), abs=0.01)


def test_the_offline_path_loads_no_rule_that_reads_words():
    script = (
        "import askproof, sys; print(askproof.connect(demo=True).ask('revenue by region').trust, "
        "[name for name in sys.modules if '.rules.intent' in name or '.rules.grounding' in name])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "checked []"


def test_the_built_in_planner_asks_back_about_a_year_with_no_data(connect):
    outcome = connect().ask("revenue in 2030")
    assert outcome.status == "needs_clarification" and outcome.question.startswith("There is no data in 2030")

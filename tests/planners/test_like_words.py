"""Questions with a word that is like the name of some other field, value or table than the one that is meant."""

import pytest
from planners.tables import connected, expected, plain

# ruff: noqa: E501
DAY = "DATE '2024-01-01' + i::INT"
DATA = {
    "accounts": {
        "branch_pnl": """i AS id, pick('b', i, ['Perth', 'Hobart']) AS "Branch", num('i', i, 5000, 9000) AS "Total Trading Income",
            num('c', i, 1000, 4000) AS "Total Cost of Sales" """
    },
    "costs": {
        "branch_pnl": """i AS id, pick('b', i, ['Perth', 'Hobart']) AS "Branch", num('c', i, 1000, 4000) AS "Total Cost of Sales" """
    },
    "journal": {
        "general_ledger": f"""{DAY} AS "Date", 5000 + i AS "Num", pick('a', i, ['4000 Sales', '6100 Rent', '6400 Travel']) AS "Account",
            if("Account" = '4000 Sales', 0, num('d', i, 50, 900)) AS "Debit", if("Debit" = 0, num('c', i, 500, 2000), 0) AS "Credit" """
    },
    "shop": {
        "orders": f"""i AS order_id, {DAY} AS order_date, pick('s', i, ['paid', 'refunded', 'pending']) AS "Financial Status",
            num('t', i, 40, 200) AS "Total", if("Financial Status" = 'refunded', 30, 0) AS "Refunded Amount",
            pick('p', i, ['Klarna', 'PayPal']) AS "Payment Method", -5 * (i % 4 = 0)::INT AS "Discounts" """
    },
    "market": {
        "all_orders": """i AS order_id, pick('p', i, ['Mat', 'Rope']) AS product, num('q', i, 1, 3) AS quantity,
            quantity * if(product = 'Mat', 24.5, 9.9) AS item_price"""
    },
    "plans": {
        "signups": """i AS id, pick('p', i, ['Starter', 'Growth']) AS "Plan", num('t', i, 3, 90) AS "Trials Started" """
    },
    "recalls": {
        "recalls": f"i AS recall_id, {DAY} AS recall_date, pick('d', i, ['Nationwide', 'Regional']) AS distribution"
    },
    "crashes": {
        "crashes": "i AS CASE_ID, num('n', i, 0, 3) AS NUM_INJ, (i % 20 = 0)::INT AS NUM_KILLED, pick('h', i, ['Y', 'N']) AS HIT_RUN_IND"
    },
    "staff": {
        "employees": f"""i AS employee_id, DATE '2020-01-01' + i::INT AS hire_date, CASE WHEN i % 3 = 0 THEN {DAY} END AS termination_date,
            CASE WHEN i % 3 = 0 THEN pick('t', i, ['Resignation - Pay', 'Resignation - Moved', 'Dismissal']) END AS termination_type"""
    },
    "gifts": {
        "gifts": "i AS gift_id, num('a', i, 5, 500) AS gift_amount, pick('f', i, ['Roof', 'Choir']) AS fund"
    },
    "stock": {
        "items": """'P' || i AS "Item No.", 'Part ' || i AS "Description", pick('c', i, ['DRY', 'DAIRY']) AS "Item Category Code",
            num('s', i, 10, 900) AS "Sales Amount" """
    },
    "menu": {
        "menu_items": "i AS menu_item_id, 'Dish ' || i AS item_name, num('p', i, 9, 20) AS price, num('c', i, 2, 6) AS food_cost",
        "order_details": "i AS order_details_id, num('m', i, 1, 30) AS menu_item_id, num('q', i, 1, 4) AS qty",
    },
    "schools": {
        "report_card": """'School ' || i AS school, num('e', i, 200, 900) AS "Total Enrollment (October Count)",
            num('d', i, 10, 90) AS "# Students with Disabilities (IEP)", num('t', i, 10, 40) AS "Classroom Teachers (FTE)" """
    },
    "ads": {
        "campaigns": """i AS id, pick('c', i, ['Spring', 'Fall']) AS campaign, num('s', i, 5, 90) AS "Amount spent (USD)",
            num('r', i, 100, 900) AS "Revenue" """
    },
    "media": {
        "ad_performance": """i AS id, pick('p', i, ['Search', 'Social']) AS Platform, num('k', i, 5, 90) AS Clicks,
            num('c', i, 5, 90) AS Cost_USD, num('v', i, 100, 900) AS Conv_Value"""
    },
    "budget": {
        "budget": """'Line ' || i AS Heading, num('b', i, 900, 5000) AS Budget, num('1', i, 0, 90) AS Sep,
            num('2', i, 0, 90) AS Oct, num('3', i, 0, 90) AS Nov, num('4', i, 0, 90) AS "Dec" """
    },
    "invoices": {
        "invoices": """i AS InvoiceNumber, pick('r', i, ['Nick', 'Ada']) AS Rep, 5 * num('s', i, 9, 90) AS SubTotal,
            SubTotal / 5 AS TaxTotal, SubTotal + TaxTotal AS Total"""
    },
    "panel": {
        "fatalities": "'State ' || i % 24 AS state, 2014 + (i - 1) // 24 AS year, num('f', i, 90, 900) AS fatal, num('m', i, 9, 90) AS miles"
    },
    "indicators": {
        "indicators": """2000 + i // 12 AS TIME_PERIOD, 'Area ' || (i // 2 % 6) AS REF_AREA,
            if(i % 2 = 0, 'Births', 'Life expectancy') AS "Series Name", num('v', i, 60, 900) AS OBS_VALUE"""
    },
}
ANSWERED = [
    ("media", "spend by platform", "Platform, sum(Cost_USD) FROM ad_performance GROUP BY 1"),
    ("budget", "total budget", "sum(Budget) FROM budget"),
    ("invoices", "net sales by rep", "Rep, sum(SubTotal) FROM invoices GROUP BY 1"),
    ("accounts", "revenue by branch", 'Branch, sum("Total Trading Income") FROM branch_pnl GROUP BY 1'),
    ("journal", "travel spend in 2024", "sum(Debit) FROM general_ledger WHERE Account = '6400 Travel'"),
    ("shop", "How much did we refund?", 'sum("Refunded Amount") FROM orders'),
    ("shop", "How many orders have a discount?", "count(*) FROM orders WHERE Discounts < 0"),
    ("market", "revenue by product", "product, sum(item_price) FROM all_orders GROUP BY 1"),
    ("plans", "Starter trials", """sum("Trials Started") FROM signups WHERE Plan = 'Starter'"""),
    ("crashes", "How many people were killed?", "sum(NUM_KILLED) FROM crashes"),
    (
        "staff",
        "How many employees quit in 2024?",
        "count(*) FROM employees WHERE termination_type LIKE 'Resig%'",
    ),
    (
        "stock",
        "total sales amount by item category code",
        '"Item Category Code", sum("Sales Amount") FROM items GROUP BY 1',
    ),
    (
        "indicators",
        "total obs value in 2010",
        '"Series Name", sum(OBS_VALUE) FROM indicators WHERE TIME_PERIOD = 2010 GROUP BY 1',
    ),
    ("ads", "spend by campaign", 'campaign, sum("Amount spent (USD)") FROM campaigns GROUP BY 1'),
]
ASKED_BACK = [
    ("panel", "How many fatalities in 2020?"),
    ("costs", "revenue by branch"),
    ("journal", "total num"),
    ("recalls", "nationwide recalls this year"),
    ("menu", "food cost as a percent of sales"),
    ("schools", "student teacher ratio"),
]


@pytest.fixture
def analyst(data, database, tmp_path):
    with connected(DATA[data], database, tmp_path) as analyst:
        yield analyst


@pytest.mark.parametrize(("data", "question", "sql"), ANSWERED)
def test_the_word_is_read_as_it_was_meant(analyst, database, question, sql):
    outcome = analyst.ask(question)
    assert plain(outcome.rows) == expected(database, sql), (outcome.assumptions, outcome.candidates)


@pytest.mark.parametrize(("data", "question"), ASKED_BACK)
def test_what_is_only_alike_is_not_answered(analyst, question):
    outcome = analyst.ask(question)
    assert outcome.status == "needs_clarification", outcome.answer


@pytest.mark.parametrize(
    ("data", "question", "sql"),
    [
        ("crashes", "How many people were injured?", "sum(NUM_INJ) FROM crashes"),
        ("gifts", "total donations", "sum(gift_amount) FROM gifts"),
    ],
)
def test_the_amount_comes_before_the_number_of_rows(analyst, database, question, sql):
    outcome = analyst.ask(question)
    rows = analyst.ask(outcome.candidates[0]).rows if outcome.candidates else outcome.rows
    assert plain(rows) == expected(database, sql)

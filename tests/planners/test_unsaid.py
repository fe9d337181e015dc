"""What a question leaves unsaid: which rows count, what a row stands for, and what a word only looks like."""

import pytest
from planners.tables import connected, expected, plain

# ruff: noqa: E501
DATA = {
    "staff": {
        "employees": """i AS emp_id, 'Person ' || i AS name, pick('d', i, ['Sales', 'Works']) AS department,
            1000 * num('s', i, 20, 90) AS salary, pick('a', i, [1, 1, 1, 0]) AS active,
            pick('o', i, ['Clerk', 'Nurse', 'Unknown']) AS occupation"""
    },
    "books": {
        "journal": """i AS journal_line, DATE '2024-01-01' + i::INT AS posting_date, pick('t', i, ['Revenue', 'Expense', 'Asset']) AS account_type,
            num('d', i, 0, 1) * num('e', i, 10, 900) AS debit, (1 - num('d', i, 0, 1)) * num('c', i, 10, 900) AS credit"""
    },
    "plan": {
        "opex": """make_date(2024, 1 + i % 12, 1) AS month, ['Actual', 'Budget'][1 + i // 12 % 2] AS scenario,
            'Team ' || ((i - 1) // 24) AS department, num('a', i, 100, 900) AS amount"""
    },
    "centres": {
        "test_results": """make_date(2022 + (i - 1) % 24 // 12, 1 + (i - 1) % 12, 1) AS month, 'Town ' || chr(65 + (i::INT - 1) // 24) AS centre,
            num('b', i, 50, 900) AS tests_booked, num('f', i, 1, 40) AS tests_cancelled"""
    },
    "tally": {
        "casualties": """2020 + i % 4 AS year, 'Area ' || (i // 12) AS area, ['Fatal', 'Serious', 'Slight'][1 + i // 4 % 3] AS severity,
            num('n', i, 0, 60) AS "Number of casualties" """
    },
    "shop": {
        "orders": """i AS order_id, DATE '2023-11-01' + i::INT AS order_date, num('a', i, 10, 90) AS amount, num('l', i, 1, 9) AS labor_cost,
            pick('r', i, ['Yes', NULL, NULL]) AS returned, pick('g', i, ['Ann', 'Ann', 'Ann', 'Bo', 'Bo', 'Unassigned']) AS agent,
            pick('p', i, ['Soy Candle', 'Jute Rug']) AS product, num('q', i, 1, 5) AS quantity"""
    },
    "grants": {
        "awards": """i AS grant_id, pick('d', i, ['Design', 'Legal']) AS department, 10 * num('s', i, 1, 90) AS shares_granted"""
    },
    "stores": {
        "stores": """'Shop ' || i AS store, num('s', i, 100, 900) AS "Sales ($000)", num('t', i, 100, 900) AS "Target ($000)" """
    },
}


@pytest.fixture
def analyst(data, database, tmp_path):
    with connected(DATA[data], database, tmp_path) as opened:
        yield opened


@pytest.mark.parametrize(
    ("data", "question", "sql"),
    [
        ("staff", "How many employees do we have?", "count(*) FROM employees WHERE active = 1"),
        (
            "staff",
            "how many employees are missing an occupation",
            "count(*) FROM employees WHERE occupation = 'Unknown'",
        ),
        (
            "books",
            "total revenue in 2024",
            "sum(credit) - sum(debit) FROM journal WHERE account_type = 'Revenue'",
        ),
        (
            "books",
            "total expenses in 2024",
            "sum(debit) - sum(credit) FROM journal WHERE account_type = 'Expense'",
        ),
        ("plan", "total amount in 2024", "sum(amount) FROM opex WHERE scenario = 'Actual'"),
        (
            "tally",
            "How many casualties were there in 2023?",
            'sum("Number of casualties") FROM casualties WHERE year = 2023',
        ),
        ("shop", "total amount where returned is false", "sum(amount) FROM orders WHERE returned IS NULL"),
        ("shop", "How many different agents do we have?", "2"),
        (
            "shop",
            "Which agent has the fewest orders?",
            "agent, count(*) FROM orders WHERE agent = 'Bo' GROUP BY 1",
        ),
        ("shop", "total quantity for candles", "sum(quantity) FROM orders WHERE product = 'Soy Candle'"),
        (
            "shop",
            "total amount from December to February",
            "sum(amount) FROM orders WHERE order_date BETWEEN '2023-12-01' AND '2024-02-29'",
        ),
        (
            "grants",
            "average shares granted in Legal",
            "avg(shares_granted) FROM awards WHERE department = 'Legal'",
        ),
        (
            "stores",
            "how many stores have sales over $400,000",
            'count(*) FROM stores WHERE "Sales ($000)" > 400',
        ),
    ],
)
def test_the_rows_that_are_meant(analyst, database, question, sql):
    assert plain(analyst.ask(question).rows) == expected(database, sql)


@pytest.mark.parametrize(
    ("data", "question"),
    [
        ("centres", "3 busiest centres in 2023"),
        ("centres", "What percent of tests are cancelled?"),
        ("shop", "labor cost % by product"),
        ("plan", "Which department was most over budget?"),
        ("plan", "What percent of the budget did we use in March?"),
    ],
)
def test_a_figure_that_would_only_look_right_is_not_given(analyst, question):
    assert analyst.ask(question).status == "needs_clarification"


@pytest.mark.parametrize("data", ["grants"])
def test_a_share_of_shares_is_a_fraction(analyst, database):
    [[wanted]] = database.sql(
        "SELECT sum(shares_granted) FILTER (department = 'Legal') / sum(shares_granted) FROM awards"
    ).fetchall()
    assert pytest.approx(wanted) in analyst.ask("Legal's share of all shares granted").rows[0]

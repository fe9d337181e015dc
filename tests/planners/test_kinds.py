"""Kinds of question, each on a small file. The rows that are expected come from plain SQL on that file."""

import re

import pytest
from planners.tables import connected, expected, plain

# ruff: noqa: E501
DATA = {
    "shop": {
        "sales": """i AS sale_id, DATE '2023-01-01' + 3 * i::INT AS sale_date, 'B' || num('b', i, 100, 160) AS buyer_id,
            pick('c', i, ['Leeds', 'York', 'Hull']) AS city, pick('p', i, ['Tea', 'Pot', 'Cup']) AS product,
            num('q', i, 1, 5) AS quantity, num('u', i, 10, 30) AS unit_price, num('k', i, 2, 9) AS unit_cost"""
    },
    "linked": {
        "sales": "i AS sale_id, num('p', i, 1, 9) AS product_id, num('q', i, 1, 5) AS quantity, 20 + i % 7 AS unit_price",
        "products": "i AS product_id, pick('c', i, ['Toys', 'Games']) AS category, num('k', i, 2, 9) AS unit_cost",
    },
    "cafe": {
        "coffee_sales": """i AS transaction_id, DATE '2024-01-01' + i::INT AS transaction_date,
            make_time(num('h', i, 7, 21), num('m', i, 1, 59), 0) AS transaction_time, num('q', i, 1, 4) AS transaction_qty,
            pick('s', i, ['Quay', 'Market']) AS store_location, num('u', i, 2, 6) AS unit_price"""
    },
    "wide": {
        "members": """'Member ' || i AS name, num('a', i, 18, 85) AS age, num('x', i, 0, 900) AS "Spend 2022",
            num('y', i, 0, 900) AS "Spend 2023", num('z', i, 0, 900) AS "Spend 2024" """
    },
    "homes": {
        "houses": """i AS id, 1000 * num('p', i, 150, 900) AS price, num('b', i, 1, 5) AS bedrooms,
            pick('w', i, [0, 0, 1]) AS waterfront"""
    },
    "films": {
        "films": "'Film ' || i AS title, num('y', i, 1971, 2019) AS year, num('g', i, 1, 400) AS gross"
    },
    "returns": {
        "returns": "i AS return_id, pick('r', i, [NULL, NULL, NULL, NULL, 'Damaged', 'Damaged', 'Late']) AS reason"
    },
    "stores": {
        "stores": """'Store ' || i AS store_name, DATE '1990-01-01' + (37 * (i + 50) % 241 * 40)::INT AS opening_date,
            num('f', i, 80, 900) AS floor_area"""
    },
    "claims": {
        "expenses": "i AS expense_id, num('a', i, 5, 300) AS amount, pick('r', i, [1, 1, 0]) AS has_receipt"
    },
    "ads": {
        "ads": """'Ad ' || i AS ad, num('i', i, 200, 9000) AS impressions, num('c', i, 1, 150) AS clicks,
            round(clicks / impressions, 4) AS CTR"""
    },
    "budget": {
        "budget": """'Line ' || i AS item, pick('d', i, ['Legal', 'Design']) AS department, num('b', i, 100, 900) AS Budget,
            num('a', i, 100, 900) AS Actual, Actual - Budget AS Variance"""
    },
    "markets": {
        "games": """'Game ' || i AS title, pick('g', i, ['Puzzle', 'Racing']) AS genre, num('u', i, 1, 90) AS US,
            num('e', i, 1, 90) AS Europe, num('j', i, 1, 90) AS Japan"""
    },
    "towns": {
        "towns": """'Town ' || i AS town, pick('r', i, ['North', 'South']) AS region,
            num('p', i, 20000, 400000) AS population, num('b', i, 5, 700) AS burglaries"""
    },
    "birds": {
        "sightings": """DATE '2024-01-01' + i::INT AS date, pick('s', i, ['Heron', 'Swan', 'Coot']) AS species,
            pick('l', i, ['Marsh', 'Lake']) AS site, num('n', i, 1, 40) AS count"""
    },
    "staff": {
        "employees": """i AS "Employee ID", pick('d', i, ['Legal', 'Design']) AS Department, 500 * num('s', i, 50, 150) AS Salary,
            DATE '2015-01-01' + 9 * i::INT AS "Start Date", CASE WHEN i % 4 = 0 THEN "Start Date" + 400 END AS "Leaving Date" """
    },
    "calls": {
        "calls": """i AS call_id, TIMESTAMP '2024-01-01' + INTERVAL (num('t', i, 0, 8000)) HOUR AS started_at,
            num('w', i, 5, 900) AS wait_seconds, num('k', i, 5, 900) AS talk_seconds, pick('v', i, ['Yes', 'No']) AS transferred,
            pick('s', i, ['Flagged', 'Clear']) AS review"""
    },
    "parcels": {
        "parcels": """i AS parcel_id, DATE '2024-01-01' + i::INT AS order_date, order_date + num('d', i, 1, 12)::INT AS delivery_date,
            order_date + num('p', i, 10, 60)::INT AS payment_date, num('a', i, 5, 300) AS amount, round(amount / 5, 2) AS tax"""
    },
    "people": {
        "people": """'Person ' || i AS name, DATE '1950-03-01' + 70 * i::INT AS birth_date, pick('d', i, ['Legal', 'Design']) AS department,
            500 * num('s', i, 50, 150) AS salary"""
    },
    "attrition": {
        "employee_attrition": "i AS employee_id, pick('a', i, ['No', 'No', 'Yes']) AS attrition, num('g', i, 20, 60) AS age"
    },
    "titles": {
        "titles": "'Title ' || i AS title, pick('t', i, ['Movie', 'TV Show']) AS type, num('r', i, 20, 150) AS runtime"
    },
    "stall": {
        "takings": "DATE '2024-01-01' + i::INT AS date, pick('w', i, ['Sun', 'Rain', 'Cloud']) AS weather, num('s', i, 100, 900) AS sales"
    },
    "stays": {
        "stays": """2022 + i % 3 AS arrival_year, num('m', i, 1, 12) AS arrival_month, num('n', i, 1, 9) AS nights,
            DATE '2022-01-01' + 4 * i::INT AS status_date"""
    },
    "monthly": {
        "visits": "(DATE '2005-01-01' + INTERVAL (i - 1) MONTH)::DATE AS date, num('v', i, 100, 900) AS visitors"
    },
}
REVENUE = "sum(quantity * unit_price)"


def change(figure, these, those):
    return f"{figure} FILTER ({these}) AS a, {figure} FILTER ({those}) AS b, a - b, (a - b) / b"


def versus(first, last):
    """Revenue from the first month to the last in 2024, against the same in 2023."""
    years = (
        f"year(sale_date) = {year} AND month(sale_date) BETWEEN {first} AND {last}" for year in (2024, 2023)
    )
    return f"{change(REVENUE, *years)} FROM sales"


ANSWERED = [
    ("shop", "total profit", "sum(quantity * (unit_price - unit_cost)) FROM sales"),
    ("shop", "profit by city", "city, sum(quantity * (unit_price - unit_cost)) FROM sales GROUP BY 1"),
    ("linked", "profit by category", "category, sum(quantity * (unit_price - unit_cost)) FROM sales NATURAL JOIN products GROUP BY 1"),
    ("cafe", "total revenue", "sum(transaction_qty * unit_price) FROM coffee_sales"),
    ("shop", "sales by city", f"city, {REVENUE} FROM sales GROUP BY 1"),
    ("cafe", "revenue after 6pm", "sum(transaction_qty * unit_price) FROM coffee_sales WHERE transaction_time > '18:00'"),
    ("cafe", "how many sales after 6pm", "count(*) FROM coffee_sales WHERE transaction_time > '18:00'"),
    ("wide", "average age of the over 60s", "avg(age) FROM members WHERE age > 60"),
    ("shop", "how many sales", "count(*) FROM sales"),
    ("wide", "average age", "avg(age) FROM members"),
    ("wide", "spend in 2024", 'sum("Spend 2024") FROM members'),
    ("shop", "Q3 sales vs Q3 last year", versus(7, 9)),
    ("shop", "sales this November vs last November", versus(11, 11)),
    ("shop", "Q1 sales this year against Q1 last year", versus(1, 3)),
    ("shop", "sales this year vs last", versus(1, 12)),
    ("films", "number of films by decade", "year // 10 * 10, count(*) FROM films GROUP BY 1"),
    ("films", "average gross by decade", "year // 10 * 10, avg(gross) FROM films GROUP BY 1"),
    ("wide", "how many members are in the over 60s", "count(*) FROM members WHERE age > 60"),
    ("homes", "average price by number of bedrooms", "bedrooms, avg(price) FROM houses GROUP BY 1"),
    ("returns", "most common reason", "reason, count(*) FROM returns WHERE reason NOT NULL GROUP BY 1 ORDER BY 2 DESC LIMIT 1"),
    ("shop", "unique buyers", "count(DISTINCT buyer_id) FROM sales"),
    ("homes", "waterfront vs not, average price", change("avg(price)", "waterfront = 1", "waterfront = 0") + " FROM houses"),
    ("claims", "how many expenses are missing a receipt", "count(*) FROM expenses WHERE has_receipt = 0"),
    ("budget", "total variance", "sum(Variance) FROM budget"),
    ("markets", "total US by genre", "genre, sum(US) FROM games GROUP BY 1"),
    ("markets", "average US", "avg(US) FROM games"),
    ("towns", "burglaries per 100,000 population by region", "region, 1e5 * sum(burglaries) / sum(population) FROM towns GROUP BY 1"),
    ("birds", "count by species", "species, sum(count) FROM sightings GROUP BY 1"),
    ("staff", "how many current employees", 'count(*) FROM employees WHERE "Leaving Date" IS NULL'),
    ("staff", "average salary of current employees", 'avg(Salary) FROM employees WHERE "Leaving Date" IS NULL'),
    ("parcels", "average days from order to delivery", "avg(delivery_date - order_date) FROM parcels"),
    ("calls", "how many calls had more wait seconds than talk seconds", "count(*) FROM calls WHERE wait_seconds > talk_seconds"),
    ("calls", "how many calls between 10pm and 4am", "count(*) FROM calls WHERE hour(started_at) NOT BETWEEN 4 AND 21"),
    ("calls", "how many calls in the morning", "count(*) FROM calls WHERE hour(started_at) < 12"),
    ("calls", "number of calls, weekday vs weekend", change("count(*)", "isodow(started_at) < 6", "isodow(started_at) > 5") + " FROM calls"),
    ("calls", "average talk seconds with and without transferred", change("avg(talk_seconds)", "transferred = 'Yes'", "transferred = 'No'") + " FROM calls"),
    ("people", "average age by department", "department, avg(date_sub('year', birth_date, DATE '2024-12-31')) FROM people GROUP BY 1"),
    ("people", "salary range by department", "department, min(salary), max(salary) FROM people GROUP BY 1"),
    ("attrition", "how many employees left", "count(*) FROM employee_attrition WHERE attrition = 'Yes'"),
    ("stays", "total nights in 2023", "sum(nights) FROM stays WHERE arrival_year = 2023"),
    ("titles", "how many movies", "count(*) FROM titles WHERE type = 'Movie'"),
    ("homes", "how many houses have a price over $0.5m", "count(*) FROM houses WHERE price > 500000"),
]  # fmt: skip
OFFERED = [
    ("parcels", "tax paid in March 2024", "sum(tax) FROM parcels WHERE strftime(payment_date, '%Y-%m') = '2024-03'"),
    ("markets", "total Europe and Japan combined", "sum(Europe + Japan), sum(Europe), sum(Japan) FROM games"),
    ("calls", "total talk seconds in hours", "sum(talk_seconds) / 3600 FROM calls"),
    ("calls", "number of flagged calls", "count(*) FROM calls WHERE review = 'Flagged'"),
    ("calls", "slowest wait seconds", "max(wait_seconds) FROM calls"),
    ("parcels", "how many parcels were delivered within 3 days of order", "count(*) FROM parcels WHERE delivery_date - order_date <= 3"),
    ("stall", "average daily sales when the weather is Rain", "avg(sales) FROM takings WHERE weather = 'Rain'"),
    ("stores", "oldest store", "store_name, opening_date FROM stores ORDER BY 2 LIMIT 1"),
    ("ads", "overall CTR", "sum(clicks) / sum(impressions) FROM ads"),
    ("staff", "department salary by average", "Department, avg(Salary) FROM employees GROUP BY 1"),
    ("shop", "by York product quantity total", "product, sum(quantity) FROM sales WHERE city = 'York' GROUP BY 1"),
    ("shop", "revenue most the city which", f"city, {REVENUE} FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 1"),
]  # fmt: skip


@pytest.fixture
def analyst(data, database, tmp_path):
    with connected(DATA[data], database, tmp_path) as analyst:
        yield analyst


@pytest.mark.parametrize(("data", "question", "sql"), ANSWERED, ids=[one[1] for one in ANSWERED])
def test_it_is_answered_at_once(analyst, database, question, sql):
    outcome = analyst.ask(question)
    assert outcome.status == "ok", (outcome.question, outcome.candidates)
    assert plain(outcome.rows) == expected(database, sql), outcome.assumptions


@pytest.mark.parametrize(
    ("data", "question", "sql"),
    [
        ("shop", "this November vs last November", versus(11, 11)),
        # Only the days that the data covers in both years: it runs from 4 January 2023 to 21 December 2024.
        (
            "shop",
            "this year vs last",
            f"{versus(1, 12)} WHERE strftime(sale_date, '%m-%d') BETWEEN '01-04' AND '12-21'",
        ),
    ],
    ids=["November", "year"],
)
def test_periods_alone_compare_the_main_figures(analyst, database, question, sql):
    (revenue,) = (row for row in analyst.ask(question).rows if row[0] == "revenue")
    assert plain([revenue[3:7]]) == expected(database, sql)


@pytest.mark.parametrize(("data", "question", "sql"), OFFERED, ids=[one[1] for one in OFFERED])
def test_it_is_answered_or_among_the_first_options(analyst, database, question, sql):
    outcome = analyst.ask(question)
    reached = [outcome] if outcome.status == "ok" else [analyst.ask(one) for one in outcome.candidates[:4]]
    assert expected(database, sql) in [plain(one.rows) for one in reached], (
        outcome.status,
        outcome.candidates,
    )


@pytest.mark.parametrize(
    ("data", "question"),
    [
        ("parcels", "total amount excluding tax"),
        ("monthly", "visitors by day of the week"),
        ("monthly", "visitors on weekends"),
        ("people", "who is over their salary"),
    ],
)
def test_a_plausible_misreading_is_not_answered(analyst, question):
    assert analyst.ask(question).status == "needs_clarification"


@pytest.mark.parametrize(
    "question",
    [
        "what drives it",
        "what drives happiness",
        "why did morale fall",
        "forecast the weather",
        "correlation with mood",
        "any outliers in luck",
    ],
)
@pytest.mark.parametrize("data", ["shop", "staff"])
def test_an_option_for_an_analysis_has_no_hole(analyst, question):
    outcome = analyst.ask(question)
    assert outcome.status == "needs_clarification"
    assert outcome.candidates
    assert not [
        one for one in outcome.candidates if re.search(r"\s[\s?,]|^\s|\s$|\b(of|in|and|drives)\??$", one)
    ]

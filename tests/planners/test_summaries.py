"""Tables whose rows already sum things up, and headings whose words a question says apart or in part."""

import pytest
from planners.tables import connected, expected, plain

# ruff: noqa: E501
MONTHS = "make_date(2023 + (i - 1) % 24 // 12, 1 + (i - 1) % 12, 1)"
DATA = {
    "ferries": {
        "route_report": f"""{MONTHS} AS "Month", 'Route ' || chr(65 + (i::INT - 1) // 24) AS "Route", 2 + (i - 1) // 24 % 4 AS "Vessels",
            num('s', i, 200, 400) AS sailings, num('c', i, 1, 30) AS sailings_cancelled, num('p', i, 9000, 30000) AS passengers_total,
            num('k', i, 2, 60) AS "Complaints (no.)" """
    },
    "claims": {
        "injuries": """i AS claim_id, pick('b', i, ['Knee', 'Back', 'Wrist']) AS body_part, pick('r', i, ['North', 'South']) AS region,
            num('m', i, 100, 9000) AS medical_paid, num('w', i, 100, 9000) AS wages_paid, num('l', i, 500, 9000) AS credit_lim"""
    },
    "town": {
        "operating_budget": """i AS line_ref, pick('d', i, ['Parks', 'Roads', 'Library']) AS department, 100 * num('b', i, 10, 90) AS "2023 Budget",
            num('a', i, 1000, 9000) AS "2023 Actual", 100 * num('n', i, 10, 90) AS "2024 Budget" """
    },
    "bakery": {
        "sales": """i AS sale_id, pick('p', i, ['Bread', 'Cake']) AS product, num('r', i, 50, 90) AS revenue, num('c', i, 10, 40) AS cogs"""
    },
    "depots": {
        "inventory": """'Depot ' || chr(65 + i::INT % 4) AS depot, 'Item ' || (i // 4) AS item, num('s', i, 0, 500) AS stock_on_hand"""
    },
    "county": {
        "wages": """2022 + i % 3 AS cal_year, 100 + i // 3 AS emp_no, DATE '2001-01-01' + 30 * (i::INT // 3) AS hire_dt,
            num('g', i, 30000, 90000) AS gross_pay"""
    },
    "buying": {
        "purchase_orders": """i AS po_id, pick('v', i, ['Acme', 'Bolt']) AS vendor, num('f', i, 5, 40) AS freight_amt""",
        "po_lines": """1000 + i AS line_id, 1 + i // 2 AS po_id, num('l', i, 100, 900) AS line_amt""",
    },
    "requests": {
        "requests": """i AS request_id, pick('o', i, ['Granted', 'Denied']) AS outcome, pick('b', i, ['Yes', 'No']) AS billable,
            num('f', i, 5, 90) AS fee"""
    },
    "plant": {
        "runs": """i AS run_id, DATE '2024-01-01' + i::INT AS run_date, pick('s', i, ['Day', 'Night']) AS shift, num('h', i, 1, 8) AS hours"""
    },
    "funds": {
        "funds": """'Fund ' || i AS fund, pick('k', i, ['Bond', 'Equity']) AS style, num('a', i, 10, 900) AS "Assets 2023 ($m)",
            num('b', i, 10, 900) AS "Assets 2024 ($m)" """
    },
}


@pytest.fixture
def analyst(data, database, tmp_path):
    with connected(DATA[data], database, tmp_path) as analyst:
        yield analyst


@pytest.mark.parametrize(
    ("data", "question", "sql"),
    [
        (
            "ferries",
            "How many complaints did Route B get in 2024?",
            """sum("Complaints (no.)") FROM route_report WHERE Route = 'Route B' AND year(Month) = 2024""",
        ),
        (
            "ferries",
            "total sailings cancelled by route",
            "Route, sum(sailings_cancelled) FROM route_report GROUP BY 1",
        ),
        (
            "claims",
            "total medical on knee injuries paid",
            "sum(medical_paid) FROM injuries WHERE body_part = 'Knee'",
        ),
        ("county", "total gross pay in 2024", "sum(gross_pay) FROM wages WHERE cal_year = 2024"),
        ("requests", "How many requests did we deny?", "count(*) FROM requests WHERE outcome = 'Denied'"),
        ("plant", "total hours on day shift", "sum(hours) FROM runs WHERE shift = 'Day'"),
        ("bakery", "profit by product", "product, sum(revenue - cogs) FROM sales GROUP BY 1"),
        ("funds", "total assets in 2024 by style", 'style, sum("Assets 2024 ($m)") FROM funds GROUP BY 1'),
    ],
)
def test_it_is_answered_at_once(analyst, database, question, sql):
    assert plain(analyst.ask(question).rows) == expected(database, sql)


@pytest.mark.parametrize(
    ("data", "question", "misread"),
    [
        (
            "ferries",
            "How many vessels does Route B have?",
            "sum(Vessels) FROM route_report WHERE Route = 'Route B'",
        ),
        (
            "ferries",
            "How many months did we top 20,000 passengers?",
            "count(DISTINCT Month) FROM route_report",
        ),
        ("claims", "average credit score by region", "region, avg(credit_lim) FROM injuries GROUP BY 1"),
        ("buying", "spend by vendor", "vendor, sum(freight_amt) FROM purchase_orders GROUP BY 1"),
        ("town", "What did we spend in 2023?", 'sum("2023 Budget") FROM operating_budget'),
        (
            "depots",
            "Which depot holds the most stock?",
            "depot, count(*) FROM inventory GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 1",
        ),
    ],
)
def test_a_likely_misreading_is_not_the_answer(analyst, database, question, misread):
    outcome = analyst.ask(question)
    assert outcome.status in ("ok", "needs_clarification")
    assert plain(outcome.rows) != expected(database, misread)


@pytest.mark.parametrize("data", ["ferries"])
def test_a_rate_is_out_of_the_things_that_it_counts_some_of(analyst, database):
    outcome = analyst.ask("cancellation rate in 2024")
    outcome = outcome if outcome.status == "ok" else analyst.ask(outcome.candidates[0])
    [[wanted]] = database.sql(
        "SELECT sum(sailings_cancelled) / sum(sailings) FROM route_report WHERE year(Month) = 2024"
    ).fetchall()
    assert pytest.approx(wanted) in outcome.rows[0]


@pytest.mark.parametrize("data", ["funds"])
def test_a_column_for_a_year_covers_all_of_it(analyst):
    outcome = analyst.ask("total assets in 2024")
    assert outcome.status == "ok"
    assert "only in part" not in outcome.model_dump_json()

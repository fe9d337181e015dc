"""Questions on tables as business systems export them, with several dates, amounts and states that compete."""

import pytest
from planners.tables import connected, expected, plain

# ruff: noqa: E501
DATA = {
    "cars": {
        "stockbook": """'S' || i AS "Stock No", DATE '2023-01-01' + 3 * i::INT AS "Date In",
            CASE WHEN i % 3 > 0 THEN "Date In" + 70 END AS "Date Sold", num('p', i, 4000, 9000) AS "Purchase Price",
            CASE WHEN i % 3 > 0 THEN num('g', i, 200, 900) END AS "Gross Profit" """
    },
    "outages": {
        "outages": """i AS event_id, DATE '2023-01-01' + 3 * i::INT AS off_date, off_date + num('d', i, 1, 40)::INT AS restored_date,
            num('m', i, 5, 400) AS down_mins, pick('r', i, [NULL, 'Storm', 'Fault']) AS reason, num('c', i, 50, 900) AS repair_cost"""
    },
    "hiring": {
        "applications": """i AS application_id, DATE '2023-01-01' + 3 * i::INT AS applied_date,
            CASE WHEN i % 5 = 0 THEN applied_date + 90 END AS start_date"""
    },
    "desk": {
        "tickets": """i AS ticket_id, pick('s', i, ['New', 'In Progress', 'On Hold', 'Resolved', 'Cancelled']) AS state,
            pick('t', i, ['Mail', 'Print']) AS service"""
    },
    "bills": {
        "invoices": """i AS invoice_id, DATE '2024-05-01' + i::INT AS invoice_date, invoice_date + 30 AS due_date,
            CASE WHEN i % 3 > 0 THEN invoice_date + 2 END AS paid_date, num('a', i, 50, 900) AS "Fee Paid (£)" """
    },
    "loads": {
        "deliveries": """i AS delivery_id, DATE '2024-01-01' + i::INT AS ship_date, ship_date + 4 AS promised_date,
            ship_date + num('d', i, 1, 7)::INT AS delivered_date"""
    },
    "months": {
        "depletions_2024": """'Account ' || i AS "Account", pick('b', i, ['Lager', 'Stout']) AS "Brand", num('1', i, 0, 40) AS "Jan",
            num('2', i, 0, 40) AS "Feb", num('3', i, 0, 40) AS "Mar", num('4', i, 0, 40) AS "Apr",
            "Jan" + "Feb" + "Mar" + "Apr" AS "Total Cases", num('g', i, 50, 150) AS "Goal Cases" """
    },
    "ads": {
        "keywords": """i AS row_id, pick('m', i, ['Exact', 'Broad']) AS match_type, num('s', i, 5, 300) AS spend,
            num('r', i, 50, 3000) AS sales, round(100 * spend / sales, 2) AS "ACOS %" """
    },
    "plans": {
        "subscriptions": """i AS id, DATE '2023-01-01' + 2 * i::INT AS start_date, start_date + 500 AS end_date,
            num('o', i, 0, 90) AS overage_usd, pick('l', i, ['Auto', 'Home']) AS "LOB" """
    },
    "fuel": {
        "flights": "i AS flight_id, DATE '2024-01-01' + i::INT AS flight_date, num('f', i, 900, 4000) AS fuel_kg"
    },
    "dock": {"dock": "i AS appt_id, i % 2 = 0 AS OnTime, num('d', i, 20, 200) AS DwellMins"},
    "equity": {
        "awards": """i AS grant_id, pick('t', i, ['RSU', 'ISO']) AS award_type, num('s', i, 100, 9000) AS "Shares Granted" """
    },
    "hosting": {
        "tblclients": "i AS clientid, pick('c', i, ['Chile', 'Kenya']) AS country",
        "tblinvoices": "i AS invoicenum, num('c', i, 1, 20) AS clientid",
    },
    "till": {
        "checks": "i AS check_id, num('s', i, 20, 90) AS net_sales",
        "check_items": "num('c', i, 1, 60) AS check_id, pick('g', i, ['Ramen', 'Sides']) AS menu_group, num('a', i, 3, 19) AS net_amount",
    },
    "franchise": {
        "statements": """i AS id, pick('t', i, ['East', 'West']) AS territory, num('p', i, 4, 7) AS "Royalty %", num('d', i, 90, 900) AS "Royalty Due" """
    },
    "years": {
        "schemes": """'Scheme ' || i AS scheme, num('a', i, 0, 900) AS "Spend 2022", num('b', i, 0, 900) AS "Spend 2023",
            num('c', i, 0, 900) AS "Spend 2024" """
    },
}
IN_MARCH = "BETWEEN '2024-03-01' AND '2024-03-31'"
ANSWERED = [
    ("cars", "total gross profit in 2024", """sum("Gross Profit") FROM stockbook WHERE year("Date Sold") = 2024"""),
    ("outages", "how many outages in 2024", "count(*) FROM outages WHERE year(off_date) = 2024"),
    ("outages", "total repair cost in March", f"sum(repair_cost) FROM outages WHERE off_date {IN_MARCH}"),
    ("outages", "total repair cost by reason", "reason, sum(repair_cost) FROM outages WHERE reason IS NOT NULL GROUP BY 1"),
    ("hiring", "how many applications in 2024", "count(*) FROM applications WHERE year(applied_date) = 2024"),
    ("desk", "how many open tickets", "count(*) FROM tickets WHERE state IN ('New', 'In Progress', 'On Hold')"),
    ("bills", "how many invoices are overdue", "count(*) FROM invoices WHERE due_date < '2024-12-31' AND paid_date IS NULL"),
    ("bills", "total fee paid", 'sum("Fee Paid (£)") FROM invoices'),
    ("loads", "how many deliveries were late", "count(*) FROM deliveries WHERE delivered_date > promised_date"),
    ("months", "total cases in March", 'sum("Mar") FROM depletions_2024'),
    ("ads", "ACOS by match type", "match_type, sum(spend) / sum(sales) FROM keywords GROUP BY 1"),
    ("plans", "how many subscriptions have ended", "count(*) FROM subscriptions WHERE end_date <= '2024-12-31'"),
    ("plans", "total overage by line of business", '"LOB", sum(overage_usd) FROM subscriptions GROUP BY 1'),
    ("dock", "average dwell time", "avg(DwellMins) FROM dock"),
    ("equity", "shares granted by award type", 'award_type, sum("Shares Granted") FROM awards GROUP BY 1'),
    ("hosting", "how many clients in Kenya", "count(*) FROM tblclients WHERE country = 'Kenya'"),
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
    ("data", "question"),
    [
        ("months", "goal cases in March"),
        ("years", "total spend in November"),
        ("fuel", "what did we spend on fuel in March"),
        ("desk", "headcount by service"),
    ],
)
def test_what_the_data_does_not_hold_is_not_answered(analyst, question):
    assert analyst.ask(question).status == "needs_clarification"


@pytest.mark.parametrize(
    ("data", "question"), [("till", "net sales by menu group"), ("franchise", "royalties by territory")]
)
def test_a_figure_that_only_has_the_name_is_not_given_at_once(analyst, question):
    assert analyst.ask(question).status == "needs_clarification"


@pytest.mark.parametrize("data", ["outages"])
def test_a_follow_up_to_every_march_is_read(analyst, database):
    chat = analyst.chat()
    chat.ask("total repair cost in every March where reason is 'Storm'")
    wanted = "sum(repair_cost) FROM outages WHERE month(off_date) = 3 AND reason = 'Fault'"
    assert plain(chat.ask("and for faults?").rows) == expected(database, wanted)


def test_a_table_among_many_is_found_by_its_names(database, tmp_path):
    tables = {f"part{at}": f"i AS label{at}" for at in range(55)}
    tables["zones"] = "pick('z', i, ['North', 'South']) AS zonename, num('q', i, 1, 9) AS qty"
    with connected(tables, database, tmp_path) as analyst:
        rows = analyst.ask("total quantity by zone").rows
    assert plain(rows) == expected(database, "zonename, sum(qty) FROM zones GROUP BY 1")

"""A follow-up gives the rows of the whole question that it stands for."""

import random

import pytest

import askproof

WEST = "revenue in the west"
MARCH = "revenue in March 2025"
TOP = "top 3 products by revenue"
DEAR = "how many products have a price over 50"

CASES = {
    "conditions": [
        ("revenue by month > only the west > what about the east?", "revenue by month in the east"),
        ("how many orders in March > how many were cancelled?", "how many orders were cancelled in March"),
        (f"{WEST} > and north too", "revenue by region in the west and north"),
        (f"{WEST} > east instead of west", "revenue in the east"),
        (f"{WEST} > everywhere else", "revenue excluding the west"),
        ("revenue by region > drop the west", "revenue by region excluding the west"),
        ("what percent of orders were cancelled > refunded?", "what percent of orders were refunded"),
        (f"{MARCH} > everything except web", "revenue in March 2025 excluding web"),
        (f"{WEST} > east vs west", "revenue in the east vs the west"),
        ("每个月的营收 > 只看西部", "revenue by month in the west"),
    ],
    "numbers": [
        (f"{DEAR} > make it 20", "how many products have a price over 20"),
        (f"{DEAR} > and under 30?", "how many products have a price under 30"),
        (f"{DEAR} > only those under 90", "how many products have a price over 50 and under 90"),
        ("how many orders have a quantity of 3 > 4 or 5", "how many orders have a quantity of 4 or 5"),
        (f"{TOP} > just 2", "top 2 products by revenue"),
        ("customers with more than 50 orders > what about 40?", "customers with more than 40 orders"),
        ("revenue by region > only those over 50000", "regions with revenue over 50000"),
    ],
    "periods": [
        (f"{MARCH} > and the month before?", "revenue in February 2025"),
        (f"{MARCH} > two months later", "revenue in May 2025"),
        (f"{MARCH} > vs the previous month", "revenue in March 2025 vs February 2025"),
        (f"{MARCH} > Sundays only", "revenue on Sundays in March 2025"),
        ("revenue in Q1 2025 > excluding March", "revenue from January to February 2025"),
        ("revenue since March 2025 > make it June 2025", "revenue since June 2025"),
        ("average daily revenue in February 2025 > what about Q3?", "average daily revenue in Q3 2025"),
        ("bottom 3 customers by revenue in Q1 > and Q2?", "bottom 3 customers by revenue in Q2"),
        ("revenue by region > in Q1 vs Q2", "revenue by region in Q1 vs Q2"),
    ],
    "widening": [
        ("revenue by month in the west > remove the filter", "revenue by month"),
        (f"{WEST} > now for all regions", "revenue"),
        (f"{WEST} > overall", "revenue"),
        (f"{WEST} > show it for every region", "revenue by region"),
        (f"{MARCH} > by month", "revenue by month"),
        (f"{MARCH} > all time", "revenue"),
        ("revenue by region > and the total?", "revenue"),
    ],
    "figures": [
        ("revenue by category > what about quantity", "quantity by category"),
        ("revenue by category > add quantity", "revenue and quantity by category"),
        ("average unit price in March > and the highest?", "maximum unit price in March"),
        ("average quantity by channel > median instead", "median quantity by channel"),
        ("average revenue per customer > median instead", "median revenue per customer"),
        (f"{MARCH} > per day on average", "average daily revenue in March 2025"),
        (f"{MARCH} > and orders?", "number of orders in March 2025"),
        (
            "how many orders were cancelled > as a percentage of all orders?",
            "what percent of orders were cancelled",
        ),
        ("what percent of orders were cancelled > how many is that?", "how many orders were cancelled"),
        ("list customers in the west > how many?", "number of customers in the west"),
    ],
    "groups": [
        ("revenue by region > and by month?", "revenue by month"),
        ("revenue by region > also by channel", "revenue by region and channel"),
        ("revenue in Q2 > by channel > top 2 > what about Q3", "top 2 channels by revenue in Q3"),
        ("top product by revenue in each category > and overall", "top product by revenue"),
        (f"{TOP} > by quantity", "top 3 products by quantity"),
        (f"{TOP} > by number of orders instead", "top 3 products by number of orders"),
        (f"{TOP} > the bottom 2 instead", "bottom 2 products by revenue"),
        (f"{MARCH} > which region had the most?", "which region had the highest revenue in March 2025"),
        ("top product by revenue in each category > top 2", "top 2 products by revenue in each category"),
    ],
    "new questions": [
        (f"{WEST} > number of customers", "number of customers"),
        (f"{WEST} > revenue by month", "revenue by month"),
        (f"{WEST} > {TOP}", TOP),
    ],
}


@pytest.fixture(scope="module")
def shop():
    with askproof.connect(demo=True, today="2026-01-15") as analyst:
        yield analyst


def after(analyst, turns):
    chat = analyst.chat()
    *earlier, last = [chat.ask(turn) for turn in turns.split(" > ")]
    assert earlier[0].status == "ok"
    return last


@pytest.mark.parametrize(("turns", "whole"), [case for cases in CASES.values() for case in cases])
def test_a_follow_up_is_the_whole_question(shop, turns, whole):
    outcome, expected = after(shop, turns), shop.ask(whole)
    assert (outcome.status, expected.status) == ("ok", "ok")
    assert outcome.rows == expected.rows


@pytest.mark.parametrize("words", ["2014?", "and in 2014", "remove the year filter"])
def test_a_year_with_no_data_changes_nothing_else(shop, words):
    assert after(shop, f"{TOP} in the west > {words}").status == "needs_clarification"


def test_who_they_are(shop):
    names = after(shop, "how many customers are in the west > who are they?").rows
    assert sorted(row[0] for row in names) == sorted(
        row[0] for row in shop.ask("list customers in the west").rows
    )


def test_the_rows_behind_an_answer_add_up_to_it(shop):
    behind = after(shop, "revenue in March > show the rows behind this")
    assert [one.name for one in behind.columns] == ["id", "quantity", "unit_price", "order_date"]
    total = shop.ask("revenue in March").rows[0][0]
    assert float(sum(row[1] * row[2] for row in behind.whole_rows())) == pytest.approx(total)


def test_a_new_number_keeps_the_earlier_unit(tmp_path):
    path = tmp_path / "calls.csv"
    rows = "".join(f"{at},{at * 20},{at / 20}\n" for at in range(1, 13))
    path.write_text(f"call_id,duration_minutes,discount\n{rows}")
    with askproof.connect(path) as analyst:
        assert after(analyst, "how many calls have a duration over 2 hours > make it 3").rows == [[3]]
        assert after(analyst, "how many calls have a discount over 0.3 > make it 50").rows == [[2]]


@pytest.mark.parametrize(
    ("turns", "wholes"),
    [
        (f"{WEST} > what about web?", ["revenue from web in the west", "revenue from web"]),
        (f"{TOP} > in each region", ["top 3 products by revenue in each region"]),
        (f"{WEST} > frobnicate it", [WEST]),
    ],
)
def test_options_are_whole_questions_near_the_last(shop, turns, wholes):
    outcome = after(shop, turns)
    assert outcome.status == "needs_clarification"
    offered = [shop.ask(one) for one in outcome.candidates]
    assert {one.status for one in offered} == {"ok"}
    assert all("revenue" in one.lower() for one in outcome.candidates)
    for whole in wholes:
        assert shop.ask(whole).rows in [one.rows for one in offered]


def test_a_follow_up_that_was_not_read_does_not_end_the_conversation(shop):
    outcome = after(shop, f"{WEST} > and the frobnitz? > what about quantity")
    assert outcome.rows == shop.ask("quantity in the west").rows


def test_any_follow_up_after_any_question_is_answered_or_asked_back(shop):
    turns = [case[0].split(" > ") for cases in CASES.values() for case in cases]
    rng = random.Random(7)
    for _ in range(60):
        mixed = " > ".join([rng.choice(turns)[0], rng.choice(turns)[1], rng.choice(turns)[1]])
        assert after(shop, mixed).status in ("ok", "needs_clarification"), mixed

"""The sentence of a typed query."""

import random
from datetime import date

import pytest

import askproof
from askproof.spec.display import show_amount, show_percent

CUSTOMERS = {
    "customer_id": [1, 2, 3, 4],
    "name": ["ann", "Bo", "Cy", "Di"],
    "Region": ["West", "West", "East", "North"],
    "Churn": ["Yes", "No", "No", "No"],
    "SignupDate": [date(2024, 1, 1), date(2025, 1, 1), date(2025, 6, 4), date(2025, 12, 31)],
    "fee_usd": [100, 250, 1200, 50],
}
COUNT = {"metric": "customers.*", "aggregation": "count"}
FEES = {"metric": "fee_usd", "aggregation": "sum"}


def where(column, value, op="eq"):
    return {"conditions": [{"column": column, "op": op, "value": value}]}


def formula(op, left, right):
    return {"formula": {"op": op, "left": left, "right": right}}


def in_year(year):
    return FEES | {"name": year, "filter": {"time_filter": year}}


CHURNED = COUNT | {"filter": where("Churn", "Yes")}
RANKED = {
    "source_name": "customers",
    "group_by": "name",
    "metrics": [FEES | {"name": "fees"}],
    "order": "desc",
}


@pytest.fixture(scope="module")
def analyst():
    with askproof.connect({"customers": CUSTOMERS}, today="2026-01-05") as connected:
        yield connected


@pytest.mark.parametrize(
    ("request_", "sentence"),
    [
        (COUNT, "There are 4 customers."),
        (COUNT | {"filter": where("Region", "East")}, "There is 1 customer with region “East”."),
        (COUNT | {"filter": where("Churn", "No")}, "3 customers did not churn."),
        (FEES | {"filter": {"time_filter": "2025"}}, "Total fee was $1,500 in 2025."),
        (
            {
                "metrics": [
                    formula("divide", CHURNED, COUNT),
                    CHURNED | {"name": "part"},
                    COUNT | {"name": "total"},
                ]
            },
            "25.0% of customers churned (1 of 4).",
        ),
        (
            {"metrics": [formula("divide", FEES, COUNT) | {"name": "margin"}]},
            "Fee per customer is $400.",
        ),
        (
            {
                "metrics": [
                    in_year("2025"),
                    in_year("2024"),
                    formula("subtract", "2025", "2024") | {"name": "change"},
                    formula("divide", "change", "2024") | {"name": "percent_change"},
                ]
            },
            "Total fee was $1,500 in 2025, against $100 in 2024: $1,400 more (+1,400.0%).",
        ),
        (
            {
                "group_by": "Region",
                "metrics": [COUNT, COUNT | {"window": "share"}],
                "limit": 1,
                "order": "desc",
            },
            "West has the highest number of customers: 2; 50.0% of the total.",
        ),
        (
            COUNT | {"group_by": {"column": "SignupDate", "part": "weekday"}},
            "Number of customers by weekday: Monday (1) and Wednesday (3).",
        ),
        (RANKED | {"limit": 2}, "The top 2 customers by total fee: Cy ($1,200) and Bo ($250)."),
        (
            {
                "fields": ["name", "fee_usd"],
                "order_by": [{"column": "fee_usd", "direction": "desc"}],
                "limit": 1,
            },
            "The customer with the highest fee: Cy ($1,200).",
        ),
    ],
)
def test_the_sentence_leads_with_what_was_asked(analyst, request_, sentence):
    assert analyst.run({"source_name": "customers"} | request_).answer == sentence


def test_a_place_in_a_ranking_is_named_and_a_stored_name_keeps_its_case(analyst):
    turned = {"fields": ["*"], "order_by": [{"column": "fees"}], "limit": 1}
    outcome = analyst.run({"source_query": RANKED | {"limit": 3}} | turned)
    assert outcome.answer == "ann has the third highest total fee: $100."


def test_a_count_of_groups_counts_what_they_are(analyst):
    regions = {"group_by": "Region", "metrics": [COUNT | {"name": "n"}], "having": where("n", 1, "gt")}
    outcome = analyst.run({"source_query": regions, "aggregation": "count"})
    assert outcome.answer == "There is 1 region with more than 1 customer."


def test_a_chinese_question_gets_a_chinese_answer_whose_figures_are_linked():
    with askproof.connect(demo=True) as demo:
        outcome = demo.ask("收入最高的3个客户")
    assert outcome.answer.startswith("收入最高的3个客户：")
    linked = [one for one in outcome.figures if one.cells]
    assert [float(one.text.replace(",", "")) for one in linked] == [row[-1] for row in outcome.rows]
    assert all(outcome.answer[one.start :].startswith(one.text) for one in outcome.figures)


@pytest.mark.parametrize(("first", "warned"), [(date(2025, 1, 3), False), (date(2025, 3, 1), True)])
def test_a_partial_period_is_warned_of_only_if_enough_is_missing(first, warned):
    with askproof.connect({"t": {"day": [first, date(2025, 12, 31)], "amount": [1, 2]}}) as connected:
        outcome = connected.run({"metric": "amount", "aggregation": "sum", "filter": {"time_filter": "2025"}})
    assert ("only in part" in outcome.answer) == warned
    assert any("only in part" in line for line in outcome.assumptions)


@pytest.mark.parametrize("seed", range(5))
def test_a_rounded_figure_is_close_and_never_passes_for_none_or_all(seed):
    pick = random.Random(seed)
    for _ in range(200):
        small = pick.random() * 10 ** -pick.randint(0, 8)
        for fraction in (small, 1 - small):
            assert 0 < float(show_percent(fraction).removesuffix("%")) < 100
        amount = pick.uniform(-1, 1) * 10 ** pick.randint(-6, 12)
        assert float(show_amount(amount).replace(",", "")) == pytest.approx(amount, rel=0.005)


def test_monthly_figures_cover_their_last_month_and_listed_amounts_are_grouped():
    months = [date(2024, month, 1) for month in range(1, 13)]
    rows = [{"month": one, "zip_code": 98101, "net_sales": 25_000 * one.month} for one in months]
    with askproof.connect({"takings": rows}) as analyst:
        total = analyst.run({"metric": "net_sales", "aggregation": "sum", "filter": {"time_filter": "2024"}})
        order = [{"column": "net_sales", "direction": "desc"}]
        top = analyst.run({"fields": ["net_sales", "zip_code"], "order_by": order, "limit": 1})
    assert total.answer == "Total net sales were 1,950,000 in 2024."
    assert "net sales 300,000 and zip code 98101" in top.answer


JOBS = {
    "job_id": [1, 2, 3, 4],
    "is_urgent": [1, 0, 0, 0],
    "opened_on": [date(2023, 5, 6), date(2024, 3, 4), date(2024, 3, 5), date(2025, 1, 1)],
    "closed_on": [date(2023, 6, 1), None, date(2024, 4, 1), date(2025, 1, 2)],
    "amt": [1, 2, 3, 4],
    "amount": [10, 20, 30, 40],
}
WEEKDAY = {"function": "weekday", "of": ["opened_on"]}


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        (where("is_urgent", 1), "There is 1 job marked “urgent”."),
        (where("is_urgent", 0), "There are 3 jobs marked “not urgent”."),
        (where("is_urgent", 1, "neq"), "There are 3 jobs not marked “urgent”."),
        ({"not": where("is_urgent", 1)}, "There are 3 jobs not marked “urgent”."),
        ({"not": where("amount", 10, "gt")}, "There is 1 job with amount of at most 10."),
        ({"not": where("closed_on", None, "is_null")}, "There are 3 jobs with a known closed date."),
        (where("opened_on", "2024", "lt"), "There is 1 job with opened date before 2024."),
        (where("opened_on", "2024", "gt"), "There is 1 job with opened date after 2024."),
        (where("opened_on", "2024-03"), "There are 2 jobs with opened date in March 2024."),
        (
            where("opened_on", "2024-03-04", "lte"),
            "There are 2 jobs with opened date on or before 4 March 2024.",
        ),
        (where(WEEKDAY, 6), "There was 1 job on Saturdays (by opened date)."),
        ({"time_filter": "2024", "time_column": "opened_on"}, "There were 2 jobs in 2024, by opened date."),
        (where("amt", 3, "gt"), "There is 1 job with amt above 3."),
    ],
)
def test_a_filter_is_said_in_words(rule, sentence):
    with askproof.connect({"jobs": JOBS}, today="2026-01-05") as connected:
        assert connected.run({"aggregation": "count", "filter": rule}).answer == sentence


LOANS = {
    "loan_id": [1, 2, 3, 4, 5, 6],
    "branch_name": ["Ash", "Ash", "Elm", "Elm", "Oak", "Oak"],
    "purpose": ["car", "home", "car", "car", "home", "boat"],
    "term_months": [60, 60, 60, 36, 36, 12],
    "wait_sec": [60, 120, 180, 240, 300, 360],
    "year": [1994, 1999, 2003, 2011, 2012, 2015],
    "signers": [1, 2, 2, 1, 1, 1],
    "amount": [10, 20, 30, 40, 55, 60],
}
LOAN_COUNT = {"aggregation": "count"}
LENT = {"metric": "amount", "aggregation": "sum"}
WAIT = {"metric": "wait_sec", "aggregation": "avg"}
CAR_BRANCHES = {"fields": ["branch_name"], "distinct": True, "filter": where("purpose", "car")}
BRANCH_TOTALS = {"group_by": "branch_name", "metrics": [LENT | {"name": "lent", "hidden": True}]}


def against(column, op, query):
    return {
        "filter": {"conditions": [{"column": column, "op": op, "query": {"source_name": "loans"} | query}]}
    }


def bounded(column, low, high):
    return {"conditions": where(column, low, "gte")["conditions"] + where(column, high, "lte")["conditions"]}


@pytest.fixture(scope="module")
def lender():
    with askproof.connect({"loans": LOANS}) as connected:
        yield connected


@pytest.mark.parametrize(
    ("request_", "sentence"),
    [
        (
            {"fields": ["branch_name"], "distinct": True} | against("branch_name", "not_in", CAR_BRANCHES),
            "There is 1 branch with no loans with purpose “car”: Oak.",
        ),
        (
            LENT | against("branch_name", "in", CAR_BRANCHES),
            "Total amount is 100 for branch among those with loans with purpose “car”.",
        ),
        (
            LENT | against("branch_name", "not_in", BRANCH_TOTALS | {"order": "desc", "limit": 2}),
            "Total amount is 30 for branch not among the 2 with the highest total amount.",
        ),
        (
            LENT | against("branch_name", "in", BRANCH_TOTALS | {"having": where("lent", 100, "gt")}),
            "Total amount is 115 for branch among those with total amount above 100.",
        ),
        (
            LOAN_COUNT
            | against(
                "amount", "gt", {"metric": "amount", "aggregation": "avg", "filter": where("purpose", "car")}
            ),
            "There are 4 loans with amount above the average amount for purpose “car”.",
        ),
        (
            LOAN_COUNT | {"filter": bounded("amount", 20, 40)},
            "There are 3 loans with amount between 20 and 40.",
        ),
        (LOAN_COUNT | {"filter": where("signers", 2)}, "There are 2 loans with 2 signers."),
        (LOAN_COUNT | {"filter": where("branch_name", "Ash")}, "There are 2 loans with branch “Ash”."),
        (
            LOAN_COUNT | {"group_by": "branch_name", "filter": where("purpose", "car")},
            "Number of loans with purpose “car”, by branch: Elm (2) and Ash (1).",
        ),
        (
            LOAN_COUNT | {"group_by": "term_months", "order": "desc", "limit": 1},
            "The term of 60 months has the highest number of loans: 3.",
        ),
        (
            LENT | {"group_by": {"column": "year", "bucket_size": 10}},
            "Total amount by decade: 1990s (30), 2000s (30) and 2010s (155).",
        ),
        (
            {
                "group_by": "branch_name",
                "metrics": [LENT | {"name": "lent"}],
                "having": where("lent", 100, "gt"),
            },
            "There is 1 branch with total amount above 100: Oak (115).",
        ),
        (
            {"fields": ["amount"], "order_by": [{"column": "amount", "direction": "desc"}], "limit": 1},
            "The highest amount is 60.",
        ),
        (
            LOAN_COUNT | {"group_by": {"column": "amount", "bucket_size": 50}},
            "Number of loans by amount band: 0 to 49 (4) and 50 to 99 (2).",
        ),
        (WAIT, "The average wait is 210 seconds."),
        (
            {"metrics": [formula("divide", WAIT, 60) | {"name": "minutes"}]},
            "The average wait is 3.50 minutes.",
        ),
        (
            {"metrics": [WAIT | {"metric": formula("divide", "wait_sec", 60)["formula"], "name": "minutes"}]},
            "The average wait is 3.50 minutes.",
        ),
        (
            {"metrics": [formula("divide", WAIT, 60) | {"name": "hours"}]},
            "The average wait in seconds divided by 60 is 3.50.",
        ),
    ],
)
def test_nested_queries_units_and_names_read_as_words(lender, request_, sentence):
    assert lender.run({"source_name": "loans"} | request_).answer == sentence

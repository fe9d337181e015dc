"""A heading may say that its figures are in thousands, millions or cents."""

import pytest

SCALED = {
    "Sales ($000)": ("$", 1000),
    "Sales (£'000)": ("£", 1000),
    "Budget (£m)": ("£", 1e6),
    "Revenue ($MM)": ("$", 1e6),
    "Revenue (m)": ("", 1e6),
    "revenue_usd_m": ("USD", 1e6),
    "Cost kEUR": ("EUR", 1000),
    "Sales MSEK": ("SEK", 1e6),
    "GDP (€bn)": ("€", 1e9),
    "Population in thousands": ("", 1000),
    "Visitors (000s)": ("", 1000),
    "Output (million tonnes)": ("tonne", 1e6),
    "amount_cents": ("", 0.01),
    "fare_pence": ("GBP", 0.01),
}
PLAIN = [
    "Sales ($)",
    "Height (m)",
    "Rain (mm)",
    "Cost per m",
    "Price ($/m)",
    "Deaths per million",
    "Births per 1000",
    "Rate per 100,000",
    "Growth per cent",
    "Deals over $1m",
    "Homes over $500,000",
    "Plan B Cost",
    "revenue_12m",
    "Vitamin K",
    "Account 1000",
]


def unit_of(connect, heading):
    analyst = connect("data", f'name,"{heading}"\na,12.5\nb,40\n')
    return analyst._context().retry_on_change(lambda session: session.catalog.facts.unit("data", heading))


@pytest.mark.parametrize("heading", SCALED)
def test_a_heading_gives_its_scale(connect, heading):
    unit = unit_of(connect, heading)
    assert (unit.name, unit.scale) == SCALED[heading]


@pytest.mark.parametrize("heading", PLAIN)
def test_a_measure_a_rate_or_a_threshold_is_no_scale(connect, heading):
    unit = unit_of(connect, heading)
    assert unit is None or unit.scale == 1


STORES = "store,Sales ($000),fee_cents,staff\na,400.5,120,2\nb,99.5,80,3\n"


@pytest.mark.parametrize(
    ("question", "said", "stored"),
    [
        ("total sales", "Total sales are $500 thousand", 500),
        ("total fee cents", "200 cents", 200),
        ("sales by store", "a ($400.50 thousand)", 400.5),
    ],
)
def test_a_sentence_says_the_scale_and_the_rows_keep_the_stored_numbers(connect, question, said, stored):
    outcome = connect("results", STORES).ask(question)
    assert said in outcome.answer
    assert outcome.trust != "unverified"
    assert float(outcome.rows[0][-1]) == stored


def test_a_declared_currency_keeps_the_scale(connect):
    config = {"sources": {"results": {"fields": {"Sales ($000)": {"unit": "USD"}}}}}
    assert "$500 thousand" in connect("results", STORES, definitions=config).ask("total sales").answer


def test_a_revenue_from_prices_in_cents_is_in_cents(connect):
    analyst = connect("sales", "item,quantity,price_cents\na,2,150\nb,1,400\n")
    assert "700 cents" in analyst.ask("total revenue").answer


def test_a_bound_on_a_total_says_its_scale(connect):
    total = {"name": "total", "metric": "Sales ($000)", "aggregation": "sum"}
    having = {"conditions": [{"column": "total", "op": "gt", "value": 100}]}
    outcome = connect("results", STORES).run({"metrics": [total], "group_by": "store", "having": having})
    assert "in thousands above 100" in outcome.answer


PLANS = "store,Sales ($000),Budget ($m),Units (000),Target,staff\na,400,0.5,10,380,4\nb,600,0.7,40,700,6\n"
SALES = "Sales ($000)"


def total(field):
    return {"metric": field, "aggregation": "sum"}


def formula(op, right):
    return {"metrics": [{"name": "x", "formula": {"op": op, "left": total(SALES), "right": right}}]}


@pytest.mark.parametrize(
    ("request_", "ending"),
    [
        (formula("divide", total("Units (000)")), "per unit is $20."),
        (formula("divide", total("staff")), "is $100 thousand."),
        (formula("divide", 8), "is $125 thousand."),
        (formula("divide", 1000), "Total sales are $1 million."),
        (formula("divide", total("Target")), "in thousands divided by total target is 0.9259."),
        ({"metric": {"op": "divide", "left": SALES, "right": "Target"}, "aggregation": "avg"}, "is 0.9549."),
    ],
)
def test_a_quotient_has_the_scale_that_its_sides_give_it(connect, request_, ending):
    assert connect("results", PLANS).run(request_).answer.endswith(ending)


def test_a_derived_field_has_the_scale_of_its_expression(connect):
    config = {"sources": {"results": {"fields": {"cut": {"expression": f'"{SALES}" * 0.2'}}}}}
    assert "$200 thousand" in connect("results", PLANS, definitions=config).run(total("cut")).answer


@pytest.mark.parametrize(
    "question",
    ["sales minus budget", "sales as a percentage of budget", "which stores have sales above budget"],
)
def test_figures_of_two_scales_are_not_combined_in_silence(connect, question):
    said = "Caution: Sales ($000) is in thousands and Budget ($m) in millions"
    assert said in connect("results", PLANS).ask(question).answer


def test_a_request_that_converts_a_scale_gets_no_caution(connect):
    budget = {"op": "multiply", "left": total("Budget ($m)"), "right": 1000}
    answer = connect("results", PLANS).run(formula("subtract", budget)).answer
    assert answer.endswith("is -$200 thousand.")


def test_an_analysis_says_the_scale_of_a_worked_out_figure(connect):
    metric = {"op": "multiply", "left": SALES, "right": 0.5}
    request = {"kind": "analysis", "analysis": "concentration", "group_by": "store", **total(metric)}
    assert "($300 thousand of $500 thousand)" in connect("results", PLANS).run(request).answer


@pytest.mark.parametrize(
    ("function", "said"),
    [
        ("mean", "The average of sales is 500 thousand."),
        ("variance", "The sample variance of sales in thousands is 20,000."),
        ("describe", "count = 2; mean = 500 thousand;"),
    ],
)
def test_a_computation_says_the_scale_where_it_keeps_it(connect, function, said):
    binding = {"parameter": "values", "source": "results", "field": SALES}
    request = {"kind": "computation", "module": "stats", "function": function, "bindings": [binding]}
    assert said in connect("results", PLANS).run(request).answer

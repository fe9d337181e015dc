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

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

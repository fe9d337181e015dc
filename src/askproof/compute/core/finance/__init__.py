"""Cash flows, loans, depreciation and bonds. Rates are fractions: 0.05 is 5%."""

from askproof.compute.core.finance.annuities import (
    amortization_schedule,
    fv,
    loan_balance,
    loan_payment,
    nper,
    pmt,
    pv,
    rate,
)
from askproof.compute.core.finance.bonds import bond_duration, bond_price, bond_yield
from askproof.compute.core.finance.cash_flows import (
    equivalent_annuity,
    irr,
    mirr,
    npv,
    payback_period,
    profitability_index,
    xirr,
    xnpv,
)
from askproof.compute.core.finance.depreciation import (
    declining_balance_depreciation,
    straight_line_depreciation,
    sum_of_years_depreciation,
)
from askproof.compute.core.finance.interest import (
    cagr,
    compound_interest,
    effective_rate,
    nominal_rate,
    real_rate,
)
from askproof.compute.core.finance.valuation import break_even, customer_lifetime_value, perpetuity, roi, wacc

__all__ = [
    "amortization_schedule", "bond_duration", "bond_price", "bond_yield", "break_even", "cagr",
    "compound_interest", "customer_lifetime_value", "declining_balance_depreciation", "effective_rate",
    "equivalent_annuity", "fv", "irr", "loan_balance", "loan_payment", "mirr", "nominal_rate", "nper", "npv",
    "payback_period", "perpetuity", "pmt", "profitability_index", "pv", "rate", "real_rate", "roi",
    "straight_line_depreciation", "sum_of_years_depreciation", "wacc", "xirr", "xnpv",
]  # fmt: skip

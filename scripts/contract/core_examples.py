"""Example arguments for the core: by parameter name, and for the operations that need their own."""

X = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
VALUES = [12, 15, 11, 19, 17, 22, 15, 26, 21, 28, 24, 35]
OTHER = [10, 16, 8, 15, 12, 16, 22, 18, 12, 18, 13, 23]
FLAGS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]
TWO_COLUMNS = [list(row) for row in zip(X, OTHER, strict=True)]
RETURNS = [0.02, -0.01, 0.03, -0.04, 0.015, 0.01, -0.02, 0.05]
BENCHMARK = [0.01, -0.005, 0.02, -0.03, 0.02, 0, -0.01, 0.03]
SPIKED = {"values": [*VALUES, 140]}
PREDICTORS = {"x": TWO_COLUMNS}
TEXTS = {"first": "north east store", "second": "north west store"}

BY_NAME = {
    # Data
    "values": VALUES, "x": X, "y": VALUES, "a": VALUES, "b": OTHER, "weights": X, "actual": VALUES,
    "predicted": OTHER, "outcomes": FLAGS, "events": FLAGS, "durations": VALUES, "prices": VALUES,
    "losses": VALUES, "scores": [0.1, 0.4, 0.35, 0.2, 0.6, 0.8, 0.3, 0.9, 0.7, 0.55, 0.4, 0.95],
    "columns": [list(row) for row in zip(X, VALUES, OTHER, strict=True)], "controls": [[one] for one in OTHER],
    "points": [[1, 2], [2, 1], [1.5, 1], [8, 9], [9, 8.5], [8.5, 8], [1, 1.2], [9, 9]],
    "groups": list("aaaabbbbcccc"), "first": list("aabbabababba"), "second": list("aabbabbbaaba"),
    "table": [[30, 70], [45, 55]], "observed": [18, 25, 17], "p_values": [0.01, 0.04, 0.03, 0.2],
    "a_before": [10, 12], "a_after": [13, 14], "b_before": [9, 11], "b_after": [16, 19],
    # Statistics
    "percent": 90, "value": 20, "expected_mean": 18, "successes": 42, "trials": 120, "degree": 2,
    "conversions_a": 120, "visitors_a": 2400, "conversions_b": 156, "visitors_b": 2500, "rate_a": 0.1,
    "rate_b": 0.12, "per_group": 200, "effect_size": 0.3, "margin": 0.03, "visitors": [5040, 4890],
    "at": [13, 14], "window": 3, "season_length": 4, "periods": 3, "clusters": 2, "radius": 1.5, "horizon": 30,
    # Finance
    "rate": 0.1, "cashflows": [-1000, 300, 420, 560, 680], "finance_rate": 0.1, "reinvest_rate": 0.12,
    "dates": ["2024-01-01", "2024-01-04", "2024-01-05", "2024-01-09", "2024-01-10"],
    "present_value": 1000, "payment": -400, "principal": 200000, "annual_rate": 0.06, "years": 2,
    "payments_made": 10, "periods_per_year": 12, "inflation": 0.03, "start_value": 100, "end_value": 150,
    "cost": 10000, "proceeds": 12500, "equity": 600, "debt": 400, "equity_cost": 0.1, "debt_cost": 0.05,
    "fixed_costs": 5000, "price": 950, "unit_cost": 700, "retention": 0.8, "salvage": 1000, "life": 5,
    "face": 1000, "coupon_rate": 0.05, "annual_yield": 0.06, "returns": RETURNS, "benchmark": BENCHMARK,
    "asset_returns": [list(row) for row in zip(RETURNS, BENCHMARK, strict=True)], "allocation": [0.6, 0.4],
    "spot": 42, "forward": 42, "strike": 40, "volatility": 0.2, "premium": 11, "drift": 0.05,
    # Operations research
    "costs": [[4, 1, 3], [2, 0, 5], [3, 2, 2]], "capacity": 20, "supply": [20, 30, 25], "demand": [10, 35, 20],
    "annual_demand": 1200, "order_cost": 50, "holding_cost": 3, "demand_mean": 20, "demand_stddev": 5,
    "lead_time": 4, "arrival_rate": 8, "service_rate": 5,
    # Dates and text
    "start": "2024-01-31", "end": "2025-03-14", "day": "2024-12-30", "days": 10, "months": 1,
    "text": "north stores", "texts": ["North store", "South store", "north depot"],
    # Simulations
    "means": [100, 50], "stddevs": [10, 5], "low": [2, 10], "likely": [3, 12], "high": [6, 20], "count": 4,
    "payoffs": [-50, 20, 100], "probabilities": [0.25, 0.5, 0.25], "frequency": 3,
    "transitions": [[0.9, 0.1], [0.5, 0.5]], "state": 0,
}  # fmt: skip

_YEARLY = {"dates": ["2020-01-01", "2020-09-15", "2021-06-30", "2022-12-31", "2024-02-29"]}

SPECIAL = {
    "clustering.dbscan": {"min_points": 3},
    "clustering.silhouette": {"groups": [0, 0, 0, 1, 1, 1, 0, 1]},
    "dates.business_days": {"holidays": ["2024-12-25"]},
    "finance.customer_lifetime_value": {"margin": 120, "rate": 0.1},
    "finance.fv": {"payment": -100, "present_value": -1000},
    "finance.loan_payment": {"years": 30},
    "finance.perpetuity": {"payment": 50, "growth": 0.02},
    "finance.pv": {"payment": -100},
    "finance.wacc": {"tax_rate": 0.25},
    "finance.xirr": _YEARLY,
    "finance.xnpv": _YEARLY,
    "optimization.linear_program": {
        "objective": [3, 5], "at_most": [[1, 0], [0, 2], [3, 2]], "limits": [4, 12, 18], "maximize": True
    },
    "optimization.queue": {"servers": 2},
    "options.binomial_tree": {"kind": "put"},
    "outliers.by_iqr": SPIKED,
    "outliers.by_mad": SPIKED,
    "outliers.by_z_score": SPIKED,
    "outliers.control_chart": SPIKED,
    "regression.logistic": PREDICTORS | {"y": FLAGS},
    "regression.multiple": PREDICTORS,
    "regression.poisson": PREDICTORS,
    "regression.residuals": PREDICTORS,
    "regression.ridge": PREDICTORS,
    "regression.variance_inflation": PREDICTORS,
    "simulation.monte_carlo_npv": {"stddevs": [0, 50, 80, 100, 150]},
    "survival.cox_regression": {"x": [[one] for one in OTHER]},
    "text.edit_distance": TEXTS,
    "text.jaro_winkler": {"first": "MARTHA", "second": "MARHTA"},
    "text.similarity": TEXTS,
    "text.word_overlap": TEXTS,
    "timeseries.autocorrelation": {"lags": 3},
    "timeseries.autoregressive_forecast": {"lags": 2},
    "timeseries.ljung_box": {"lags": 3},
    "timeseries.partial_autocorrelation": {"lags": 3},
    "timeseries.weighted_moving_average": {"weights": [1, 2, 3]},
}  # fmt: skip

"""References for series, clusters, survival, finance, planning, dates and text."""

import itertools
import math
import statistics as st

import lifelines
import mpmath as mp
import numpy as np
import numpy_financial as npf
import pandas as pd
import statsmodels.api as sm
from lifelines.statistics import multivariate_logrank_test
from lifelines.utils import restricted_mean_survival_time
from pandas import DataFrame, Series, Timestamp
from sklearn import cluster, covariance, decomposition, metrics
from statsmodels.tsa import api as tsa

from scripts.references.formulas import (
    american_put,
    bond,
    by_first_row,
    call,
    chi2_tail,
    coefficients,
    dated_value,
    event_times,
    fences,
    holt,
    holt_winters,
    kaplan_meier,
    named,
    ols,
    predicted,
    quartiles,
    shortfall,
    tail_cut,
)

EXACT = {
    "timeseries.moving_average": lambda values: Series(values).rolling(3).mean(),
    "timeseries.weighted_moving_average": lambda values: (
        Series(values).rolling(3).apply(lambda part: st.fmean(part, [1, 2, 3]))
    ),
    "timeseries.exponential_smoothing": lambda values: Series(values).ewm(alpha=0.3, adjust=False).mean(),
    "timeseries.rolling_sum": lambda values: Series(values).rolling(3).sum(),
    "timeseries.rolling_median": lambda values: Series(values).rolling(3).median(),
    "timeseries.rolling_stddev": lambda values: Series(values).rolling(3).std(),
    "timeseries.rolling_extremes": lambda values: {
        "min": Series(values).rolling(3).min(),
        "max": Series(values).rolling(3).max(),
    },
    "timeseries.cumulative_sum": lambda values: list(itertools.accumulate(values)),
    "timeseries.difference": lambda values: Series(values).diff(),
    "timeseries.percent_change": lambda values: Series(values).pct_change(),
    "timeseries.rebase": lambda values: [100 * one / 12 for one in values],
    "timeseries.autocorrelation": lambda values: tsa.acf(values, nlags=3),
    "timeseries.partial_autocorrelation": lambda values: tsa.pacf(values, nlags=3, method="ywm"),
    "timeseries.cross_correlation": lambda x, y: {
        "r": [tsa.ccf(x, y, adjusted=False)[1], *tsa.ccf(y, x, adjusted=False)[:2]]
    },
    "timeseries.ljung_box": lambda values: named(
        "statistic p_value", sm.stats.acorr_ljungbox(values, [3]).iloc[0]
    ),
    "timeseries.durbin_watson": lambda values: sm.stats.durbin_watson(values),
    "timeseries.trend": lambda values: named(
        "intercept slope p_value", [*(fit := ols(range(12), values)).params, fit.f_pvalue]
    ),
    "timeseries.change_point": lambda values: named(
        "variance_explained index", max((ols(np.arange(12) >= k, values).rsquared, k) for k in range(1, 12))
    ),
    "timeseries.decompose": lambda values: {
        "trend": (parts := tsa.seasonal_decompose(values, period=4)).trend,
        "seasonal": parts.seasonal,
        "residual": parts.resid,
    },
    "timeseries.forecast": lambda values: named(
        "forecast low high", predicted(range(12), values, [12, 13, 14])
    ),
    "timeseries.naive_forecast": lambda: [35] * 3,
    "timeseries.drift_forecast": lambda: [35 + 23 / 11 * step for step in (1, 2, 3)],
    "timeseries.holt_forecast": holt,
    "timeseries.holt_winters_forecast": holt_winters,
    "timeseries.autoregressive_forecast": lambda values: {
        "forecast": (fit := tsa.AutoReg(np.array(values, float), 2).fit()).forecast(3),
        "coefficients": fit.params,
    },
    "outliers.by_iqr": lambda values: fences(
        values, st.mean(quartiles(values)[::2]), 2 * (quartiles(values)[2] - quartiles(values)[0])
    ),
    "outliers.by_z_score": lambda values: fences(values, st.mean(values), 3 * st.stdev(values)),
    "outliers.by_mad": lambda values: fences(values, st.median(values), 3.5 * sm.robust.mad(values)),
    "outliers.grubbs_test": lambda values: {
        "index": 11,
        "p_value": 12 * ols(np.arange(12) == 11, values).pvalues[1],
    },
    "outliers.winsorize": lambda values: Series(values, dtype=float).clip(
        *st.quantiles(values, n=20, method="inclusive")[::18]
    ),
    "outliers.control_chart": lambda values: fences(
        values, st.mean(values), 2.66 * Series(values).diff().abs().mean()
    ),
    "outliers.by_mahalanobis": lambda columns: {
        "distances": np.sqrt(covariance.EmpiricalCovariance().fit(columns).mahalanobis(columns) * 11 / 12)
    },
    "outliers.benford": lambda values: chi2_tail(
        sum(
            (sum(str(one)[0] == str(d) for one in values) - (n := 12 * math.log10(1 + 1 / d))) ** 2 / n
            for d in range(1, 10)
        ),
        8,
    ),
    "clustering.kmeans": lambda points: {
        "labels": by_first_row((fit := cluster.KMeans(2, n_init=10, random_state=0).fit(points)).labels_),
        "inertia": fit.inertia_,
    },
    "clustering.hierarchical": lambda points: {
        "labels": by_first_row(cluster.AgglomerativeClustering(2).fit_predict(points))
    },
    "clustering.dbscan": lambda points: cluster.DBSCAN(1.5, min_samples=3).fit_predict(points),
    "clustering.silhouette": lambda points, groups: metrics.silhouette_score(points, groups),
    "clustering.pca": lambda columns: {
        "components": (fit := decomposition.PCA().fit(columns)).components_,
        "variance": fit.explained_variance_,
    },
    "survival.kaplan_meier": kaplan_meier,
    "survival.nelson_aalen": lambda durations, events: {
        "cumulative_hazard": lifelines.NelsonAalenFitter(nelson_aalen_smoothing=False)
        .fit(durations, events)
        .predict(event_times(durations, events))
    },
    "survival.restricted_mean": lambda durations, events: restricted_mean_survival_time(
        lifelines.KaplanMeierFitter().fit(durations, events), 30
    ),
    "survival.log_rank_test": lambda durations, events, groups: chi2_tail(
        multivariate_logrank_test(durations, groups, events).test_statistic, 2
    ),
    "survival.cox_regression": lambda durations, events, x: coefficients(
        sm.PHReg(np.array(durations), np.array(x), np.array(events)).fit()
    ),
    "finance.npv": lambda cashflows: npf.npv(0.1, cashflows),
    "finance.irr": lambda cashflows: npf.irr(cashflows),
    "finance.mirr": lambda cashflows: npf.mirr(cashflows, 0.1, 0.12),
    "finance.xnpv": dated_value,
    "finance.xirr": lambda cashflows, dates: mp.findroot(
        lambda rate: dated_value(rate, cashflows, dates), 0.3
    ),
    "finance.payback_period": lambda: 2 + 280 / 560,
    "finance.profitability_index": lambda cashflows: npf.npv(0.1, [0, *cashflows[1:]]) / 1000,
    "finance.equivalent_annuity": lambda cashflows: -npf.pmt(0.1, 4, npf.npv(0.1, cashflows)),
    "finance.pv": lambda: npf.pv(0.1, 3, -100),
    "finance.fv": lambda: npf.fv(0.1, 3, -100, -1000),
    "finance.pmt": lambda: npf.pmt(0.1, 3, 1000),
    "finance.nper": lambda: npf.nper(0.1, -400, 1000),
    "finance.rate": lambda: npf.irr([1000, -400, -400, -400]),
    "finance.loan_payment": lambda: -npf.pmt(0.005, 360, 200000),
    "finance.loan_balance": lambda: npf.fv(0.005, 10, -npf.pmt(0.005, 24, 200000), -200000),
    "finance.amortization_schedule": lambda: {
        "interest": -npf.ipmt(0.005, np.arange(1, 25), 24, 200000),
        "principal": -npf.ppmt(0.005, np.arange(1, 25), 24, 200000),
    },
    "finance.compound_interest": lambda: {"amount": npf.fv(0.06, 2, 0, -200000)},
    "finance.effective_rate": lambda: 1.005**12 - 1,
    "finance.nominal_rate": lambda: 12 * (1.06 ** (1 / 12) - 1),
    "finance.real_rate": lambda: 1.1 / 1.03 - 1,
    "finance.cagr": lambda: npf.irr([-100, 0, 150]),
    "finance.roi": lambda: 0.25,
    "finance.perpetuity": lambda: mp.nsum(lambda k: 50 * 1.02 ** (k - 1) / 1.1**k, [1, mp.inf]),
    "finance.wacc": lambda: 0.6 * 0.1 + 0.4 * 0.05 * 0.75,
    "finance.break_even": lambda: {"units": 20, "revenue": 19000},
    "finance.customer_lifetime_value": lambda: npf.npv(0.1, 120 * 0.8 ** np.arange(200)),
    "finance.straight_line_depreciation": lambda: {"depreciation": [1800] * 5},
    "finance.declining_balance_depreciation": lambda: {"depreciation": [4000, 2400, 1440, 864, 296]},
    "finance.sum_of_years_depreciation": lambda: {"depreciation": [3000, 2400, 1800, 1200, 600]},
    "finance.bond_price": lambda: -npf.pv(0.03, 4, 25, 1000),
    "finance.bond_yield": lambda: mp.findroot(lambda rate: bond(rate) - 950, 0.05),
    "finance.bond_duration": lambda: {
        "modified": -mp.diff(bond, 0.06) / bond(0.06),
        "convexity": mp.diff(bond, 0.06, 2) / bond(0.06),
    },
    "risk.log_returns": lambda prices: [math.log(now / then) for then, now in itertools.pairwise(prices)],
    "risk.total_return": lambda returns: math.prod(1 + one for one in returns) - 1,
    "risk.annualized_return": lambda returns: st.geometric_mean([1 + one for one in returns]) ** 12 - 1,
    "risk.volatility": lambda returns: st.stdev(returns),
    "risk.sharpe_ratio": lambda returns: st.mean(returns) / st.stdev(returns),
    "risk.sortino_ratio": lambda returns: st.mean(returns) / shortfall(returns),
    "risk.downside_deviation": shortfall,
    "risk.max_drawdown": lambda prices: {
        "drawdown": max(1 - now / then for then, now in itertools.combinations(prices, 2)),
        "peak": 5,
        "trough": 6,
    },
    "risk.value_at_risk": lambda returns: -tail_cut(returns),
    "risk.parametric_value_at_risk": lambda returns: -st.NormalDist.from_samples(returns).inv_cdf(0.05),
    "risk.expected_shortfall": lambda returns: -st.mean(one for one in returns if one <= tail_cut(returns)),
    "risk.beta": lambda returns, benchmark: named("beta alpha", st.linear_regression(benchmark, returns)),
    "risk.tracking_error": lambda returns, benchmark: st.stdev(np.subtract(returns, benchmark)),
    "risk.information_ratio": lambda returns, benchmark: (
        st.mean(gap := np.subtract(returns, benchmark)) / st.stdev(gap)
    ),
    "risk.portfolio": lambda asset_returns, allocation: {
        "volatility": math.sqrt(allocation @ DataFrame(asset_returns).cov().to_numpy() @ allocation)
    },
    "risk.minimum_variance_weights": lambda asset_returns: [
        weight := ols(np.diff(asset_returns), np.array(asset_returns)[:, 1]).params[1],
        1 - weight,
    ],
    "options.black_scholes": lambda: call(),
    "options.greeks": lambda: {
        "delta": mp.diff(lambda spot: call(spot=spot), 42),
        "gamma": mp.diff(lambda spot: call(spot=spot), 42, 2),
        "vega": mp.diff(lambda volatility: call(volatility=volatility), 0.2),
        "theta": -mp.diff(lambda years: call(years=years), 2),
        "rho": mp.diff(lambda rate: call(rate=rate), 0.1),
    },
    "options.implied_volatility": lambda: mp.findroot(
        lambda volatility: call(volatility=volatility) - 11, 0.2
    ),
    "options.black_76": lambda: call(carry=0),
    "options.digital": lambda: call(payoff=lambda price: 1),
    "options.binomial_tree": lambda: american_put(),
    "options.forward_price": lambda: 42 * math.e**0.2,
    "optimization.linear_program": lambda: {"x": [2, 6], "objective": 36},
    "optimization.assignment": lambda costs: {
        "total": min(
            sum(costs[row][column] for row, column in enumerate(order))
            for order in itertools.permutations(range(3))
        )
    },
    "optimization.knapsack": lambda values, weights: {
        "value": max(
            np.dot(taken, values)
            for taken in itertools.product((0, 1), repeat=12)
            if np.dot(taken, weights) <= 20
        )
    },
    "optimization.transportation": lambda costs, supply: {
        "cost": min(
            np.sum(np.array(plan).T * costs)
            for plan in itertools.product(
                *(
                    [(a, b, need - a - b) for a in range(0, need + 1, 5) for b in range(0, need - a + 1, 5)]
                    for need in (10, 35, 20)
                )
            )
            if (np.sum(plan, axis=0) <= supply).all()
        )
    },
    "optimization.economic_order_quantity": lambda: mp.findroot(
        lambda size: mp.diff(lambda q: 1200 * 50 / q + 3 * q / 2, size), 150
    ),
    "optimization.reorder_point": lambda: {"reorder_point": st.NormalDist(80, 10).inv_cdf(0.95)},
    "optimization.queue": lambda: {
        "probability_of_waiting": 2 * 0.8**2 / 1.8,
        "mean_wait": 0.8**2 / (5 * (1 - 0.8**2)),
    },
    "dates.days_between": lambda start, end: (Timestamp(end) - Timestamp(start)).days,
    "dates.months_between": lambda start, end: max(
        k for k in range(99) if Timestamp(start) + pd.DateOffset(months=k) <= Timestamp(end)
    ),
    "dates.age": lambda: 1,
    "dates.year_fraction": lambda start, end: (Timestamp(end) - Timestamp(start)).days / 365,
    "dates.add_days": lambda: "2024-02-10",
    "dates.add_months": lambda: "2024-02-29",
    "dates.end_of_month": lambda: "2024-01-31",
    "dates.business_days": lambda start, end: sum(day.weekday() < 5 for day in pd.date_range(start, end)) - 1,
    "dates.add_business_days": lambda start: str((Timestamp(start) + pd.offsets.BDay(10)).date()),
    "dates.calendar_parts": lambda: {
        "quarter": 4,
        "day_of_year": 365,
        "iso_year": 2025,
        "iso_week": 1,
        "weekday": 1,
    },
    "dates.gaps": lambda: {"mean": 2.25, "median": 2, "longest": 4},
    "dates.missing_days": lambda: [f"2024-01-0{day}" for day in (2, 3, 6, 7, 8)],
    "text.edit_distance": lambda: 2,
    "text.similarity": lambda: 14 / 16,
    "text.jaro_winkler": lambda: 17 / 18 + 0.3 / 18,
    "text.word_overlap": lambda: 2 / 4,
    "text.closest_matches": lambda: {"text": ["North store", "South store", "north depot"]},
    "text.word_count": lambda: 2,
    "text.word_frequencies": lambda: {"phrase": ["north", "store", "depot", "south"], "count": [2, 2, 1, 1]},
}

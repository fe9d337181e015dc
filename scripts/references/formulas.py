"""Independent ways to work things out, shared by the tables of references."""

import itertools
import math
import statistics as st

import lifelines
import mpmath as mp
import numpy as np
import pandas as pd
import statsmodels.api as sm
from pandas import DataFrame, Series, Timestamp
from statsmodels.stats import proportion, weightstats
from statsmodels.tsa import api as tsa


def named(names, values):
    return dict(zip(names.split(), values, strict=False))


def chi2_tail(statistic, df):
    return {"statistic": statistic, "p_value": mp.gammainc(df / 2, statistic / 2, regularized=True)}


def ols(x, y):
    return sm.OLS(y, sm.add_constant(np.array(x, float))).fit()


def coefficients(fit):
    return named(
        "coefficients standard_errors p_values ci_low ci_high",
        [fit.params, fit.bse, fit.pvalues, *fit.conf_int().T],
    )


def least_squares(x, y):
    fit = ols(x, y)
    overall = [fit.rsquared, fit.rsquared_adj, fit.scale**0.5, fit.fvalue, fit.f_pvalue]
    return coefficients(fit) | named(
        "r_squared adjusted_r_squared residual_stddev f_statistic f_p_value", overall
    )


def predicted(x, y, at):
    frame = ols(x, y).get_prediction(sm.add_constant(np.array(at, float))).summary_frame()
    return frame[["mean", "obs_ci_lower", "obs_ci_upper"]].to_numpy().T


def welch(a, b):
    both = weightstats.CompareMeans.from_data(a, b)
    return named(
        "statistic p_value df ci_low ci_high",
        [*both.ttest_ind(usevar="unequal"), *both.tconfint_diff(usevar="unequal")],
    )


def one_sample(values, mean):
    sample = weightstats.DescrStatsW(values)
    return named("statistic p_value df ci_low ci_high", [*sample.ttest_mean(mean), *sample.tconfint_mean()])


def pooled_d(a, b):
    return (st.mean(a) - st.mean(b)) / math.sqrt((st.variance(a) + st.variance(b)) / 2)


def wins(a, b):
    return sum((x > y) + (x == y) / 2 for x in a for y in b)


def signed_rank_p(differences):
    ranks = Series(np.abs(differences)).rank().to_numpy()
    sums = np.array(list(itertools.product((-1, 1), repeat=len(ranks)))) @ ranks
    return np.mean(np.abs(sums) >= abs(np.sign(differences) @ ranks))


def permutation_p(a, b):
    totals = np.array([sum(chosen) for chosen in itertools.combinations(a + b, len(a))])
    return 2 * np.mean(totals >= sum(a))


def anova(values, groups):
    return ols(pd.get_dummies(groups, drop_first=True), values)


def independence(table):
    test = sm.stats.Table(np.array(table), shift_zeros=False).test_nominal_association()
    return {
        "statistic": test.statistic,
        "p_value": test.pvalue,
        "cramers_v": math.sqrt(test.statistic / np.sum(table)),
    }


def even_fit(counts):
    return chi2_tail(
        sum((count - st.mean(counts)) ** 2 / st.mean(counts) for count in counts), len(counts) - 1
    )


def fisher_p(table):
    (a, b), (c, d) = table
    ways = [math.comb(a + b, k) * math.comb(c + d, a + c - k) for k in range(a + c + 1)]
    return sum(one for one in ways if one <= ways[a]) / sum(ways)


def friedman(columns):
    ranks, n = DataFrame(columns).rank(axis=1), len(columns)
    return chi2_tail(2 * ((ranks.sum() - 2 * n) ** 2).sum() / ((ranks - 2) ** 2).sum().sum(), 2)


def beta_beats(a, n_a, b, n_b):
    return sum(
        mp.beta(a + 1 + i, n_a - a + n_b - b + 2)
        / ((n_b - b + 1 + i) * mp.beta(1 + i, n_b - b + 1) * mp.beta(a + 1, n_a - a + 1))
        for i in range(b + 1)
    )


def two_rate_power(a, b, n):
    return proportion.power_proportions_2indep(float(b) - a, a, n, return_results=False)


def holt_winters(values):
    slope = (st.mean(values[4:8]) - st.mean(values[:4])) / 4
    line = st.mean(values[:4]) + slope * (np.arange(4) - 1.5)
    start = {"initial_level": line[-1], "initial_trend": slope, "initial_seasonal": values[:4] - line}
    model = tsa.ExponentialSmoothing(
        values[4:], trend="add", seasonal="add", seasonal_periods=4, initialization_method="known", **start
    )
    return model.fit(
        smoothing_level=0.3, smoothing_trend=0.1, smoothing_seasonal=0.1, optimized=False
    ).forecast(3)


def holt(values):
    model = tsa.Holt(
        values[1:],
        initialization_method="known",
        initial_level=values[0],
        initial_trend=values[1] - values[0],
    )
    return model.fit(smoothing_level=0.5, smoothing_trend=0.1, optimized=False).forecast(3)


def kaplan_meier(durations, events):
    fit, times = lifelines.KaplanMeierFitter().fit(durations, events), event_times(durations, events)
    return named(
        "survival ci_low ci_high median",
        [fit.predict(times), *fit.confidence_interval_.loc[times].to_numpy().T, fit.median_survival_time_],
    )


def event_times(durations, events):
    return sorted(set(itertools.compress(durations, events)))


def dated_value(rate, cashflows, dates):
    return sum(
        flow / (1 + rate) ** ((Timestamp(day) - Timestamp(dates[0])).days / 365)
        for flow, day in zip(cashflows, dates, strict=True)
    )


def bond(rate):
    return sum(flow / (1 + rate / 2) ** (step + 1) for step, flow in enumerate([25, 25, 25, 1025]))


def call(spot=42, years=2, rate=0.1, volatility=0.2, carry=1, payoff=lambda price: price - 40):
    """The discounted expected payoff, integrated numerically."""
    centre, spread = mp.log(spot) + (carry * rate - volatility**2 / 2) * years, volatility * mp.sqrt(years)
    return mp.exp(-rate * years) * mp.quad(
        lambda z: payoff(mp.exp(centre + spread * z)) * mp.npdf(z), [(mp.log(40) - centre) / spread, 3, 12]
    )


def american_put(steps=500):
    up = math.exp(0.2 * math.sqrt(2 / steps))
    rise, worth = (math.exp(0.2 / steps) - 1 / up) / (up - 1 / up), [0] * (steps + 2)
    for step in range(steps, -1, -1):
        held = [
            math.exp(-0.2 / steps) * (rise * worth[k + 1] + (1 - rise) * worth[k]) for k in range(step + 1)
        ]
        worth = [max(keep, 40 - 42 * up ** (2 * k - step)) for k, keep in enumerate(held)]
    return worth[0]


def fences(values, centre, margin):
    return {
        "low": centre - margin,
        "high": centre + margin,
        "indices": [k for k, one in enumerate(values) if abs(one - centre) > margin],
    }


def by_first_row(labels):
    return pd.factorize(labels)[0]


def quartiles(values):
    return st.quantiles(values, method="inclusive")


def tail_cut(returns):
    return st.quantiles(returns, n=20, method="inclusive")[0]


def shortfall(returns):
    return math.sqrt(st.mean(min(one, 0) ** 2 for one in returns))


def bootstrap_error(*samples):
    return {"standard_error": math.sqrt(sum(st.pvariance(one) / len(one) for one in samples))}

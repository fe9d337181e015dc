"""References for description, tests and regression."""

import itertools
import math
import statistics as st
from collections import Counter

import mpmath as mp
import numpy as np
import pandas as pd
import statsmodels.api as sm
from pandas import DataFrame, Series
from sklearn import linear_model, metrics, preprocessing
from statsmodels.stats import contingency_tables, inter_rater, power, proportion, weightstats
from statsmodels.stats.multicomp import pairwise_tukeyhsd
from statsmodels.stats.outliers_influence import variance_inflation_factor

from scripts.references.formulas import (
    anova,
    beta_beats,
    chi2_tail,
    coefficients,
    even_fit,
    fisher_p,
    friedman,
    independence,
    least_squares,
    named,
    ols,
    one_sample,
    pooled_d,
    predicted,
    quartiles,
    signed_rank_p,
    two_rate_power,
    welch,
    wins,
)

NORMAL = st.NormalDist()

EXACT = {
    "stats.describe": lambda values: (
        Series(values)
        .describe()
        .set_axis(["count", "mean", "stddev", "min", "q1", "median", "q3", "max"])
        .to_dict()
    ),
    "stats.sum": lambda values: sum(values),
    "stats.mean": lambda values: st.mean(values),
    "stats.median": lambda values: st.median(values),
    "stats.mode": lambda values: {"modes": st.multimode(values)},
    "stats.variance": lambda values: st.variance(values),
    "stats.stddev": lambda values: st.stdev(values),
    "stats.standard_error": lambda values: Series(values).sem(),
    "stats.percentile": lambda values: st.quantiles(values, n=10, method="inclusive")[-1],
    "stats.quantiles": lambda values: quartiles(values),
    "stats.percentile_rank": lambda values: 100 * sm.distributions.ECDF(values)(20),
    "stats.iqr": lambda values: quartiles(values)[2] - quartiles(values)[0],
    "stats.value_range": lambda: {"min": 11, "max": 35, "range": 24},
    "stats.median_absolute_deviation": lambda values: sm.robust.mad(values, c=1),
    "stats.mean_absolute_deviation": lambda values: st.mean(abs(one - st.mean(values)) for one in values),
    "stats.coefficient_of_variation": lambda values: st.stdev(values) / st.mean(values),
    "stats.skewness": lambda values: Series(values).skew(),
    "stats.kurtosis": lambda values: Series(values).kurt(),
    "stats.weighted_mean": lambda values, weights: st.fmean(values, weights),
    "stats.weighted_median": lambda values, weights: st.median_low(np.repeat(values, weights)),
    "stats.geometric_mean": lambda values: st.geometric_mean(values),
    "stats.harmonic_mean": lambda values: st.harmonic_mean(values),
    "stats.trimmed_mean": lambda values: st.mean(sorted(values)[1:-1]),
    "stats.root_mean_square": lambda values: math.hypot(*values) / math.sqrt(12),
    "stats.z_scores": lambda values: [st.NormalDist.from_samples(values).zscore(one) for one in values],
    "stats.min_max_scale": lambda values: preprocessing.minmax_scale(values),
    "stats.rank": lambda values: Series(values).rank(),
    "stats.histogram": lambda values: {
        "count": [sum(min(int((one - 11) / 2.4), 9) == k for one in values) for k in range(10)]
    },
    "stats.frequencies": lambda values: named(
        "value count", zip(*Counter(sorted(values)).most_common(), strict=True)
    ),
    "stats.gini": lambda values: sum(abs(x - y) for x in values for y in values) / (2 * 12 * sum(values)),
    "stats.herfindahl_index": lambda values: sum((one / sum(values)) ** 2 for one in values),
    "stats.pareto": lambda values: {
        "count": next(k for k in range(1, 13) if sum(sorted(values)[-k:]) >= 0.8 * sum(values))
    },
    "stats.shannon_entropy": lambda values: metrics.mutual_info_score(values, values) / math.log(2),
    "correlation.pearson": lambda x, y: {
        "r": st.correlation(x, y),
        "p_value": ols(x, y).pvalues[1],
        "ci_low": math.tanh(math.atanh(st.correlation(x, y)) - NORMAL.inv_cdf(0.975) / 3),
    },
    "correlation.spearman": lambda x, y: {
        "rho": st.correlation(x, y, method="ranked"),
        "p_value": ols(x, Series(y).rank()).f_pvalue,
    },
    "correlation.kendall": lambda y: {
        "tau": sum(np.sign(b - a) for a, b in itertools.combinations(y, 2)) / math.sqrt(66 * 65)
    },
    "correlation.covariance": lambda x, y: st.covariance(x, y),
    "correlation.correlation_matrix": lambda columns: DataFrame(columns).corr(),
    "correlation.covariance_matrix": lambda columns: DataFrame(columns).cov(),
    "correlation.partial_correlation": lambda x, y, controls: {
        "r": st.correlation(ols(controls, x).resid, ols(controls, y).resid),
        "p_value": ols(np.c_[x, controls], y).pvalues[1],
    },
    "correlation.cramers_v": lambda first, second: abs(metrics.matthews_corrcoef(first, second)),
    "correlation.mutual_information": lambda first, second: (
        metrics.mutual_info_score(first, second) / math.log(2)
    ),
    "correlation.cronbach_alpha": lambda columns: (
        1.5 * (1 - np.trace(np.cov(np.array(columns).T)) / np.cov(np.array(columns).T).sum())
    ),
    "correlation.cohens_kappa": lambda first, second: (
        inter_rater.cohens_kappa(pd.crosstab(Series(first), Series(second)).to_numpy()).kappa
    ),
    "hypothesis.t_test": lambda a, b: welch(a, b) | {"cohens_d": pooled_d(a, b)},
    "hypothesis.one_sample_t_test": lambda values: one_sample(values, 18),
    "hypothesis.paired_t_test": lambda a, b: one_sample(np.subtract(a, b), 0),
    "hypothesis.mann_whitney": lambda a, b: {
        "statistic": wins(a, b),
        "rank_biserial": (wins(a, b) - wins(b, a)) / 144,
    },
    "hypothesis.wilcoxon": lambda a, b: {"p_value": signed_rank_p(np.subtract(a, b))},
    "hypothesis.anova": lambda values, groups: named(
        "statistic p_value eta_squared", [(fit := anova(values, groups)).fvalue, fit.f_pvalue, fit.rsquared]
    ),
    "hypothesis.kruskal_wallis": lambda values, groups: chi2_tail(
        11 * anova(Series(values).rank(), groups).rsquared, 2
    ),
    "hypothesis.tukey_hsd": lambda values, groups: named(
        "difference p_value ci_high ci_low",
        [
            -(found := pairwise_tukeyhsd(np.array(values), np.array(groups))).meandiffs,
            found.pvalues,
            *-found.confint.T,
        ],
    ),
    "hypothesis.friedman": friedman,
    "hypothesis.levene": lambda values, groups: {
        "p_value": anova(
            (Series(values) - Series(values).groupby(groups).transform("median")).abs(), groups
        ).f_pvalue
    },
    "hypothesis.chi_square": independence,
    "hypothesis.chi_square_independence": lambda first, second: independence(
        pd.crosstab(Series(first), Series(second)).to_numpy()
    ),
    "hypothesis.goodness_of_fit": lambda observed: even_fit(observed),
    "hypothesis.fisher_exact": lambda table: {"p_value": fisher_p(table)},
    "hypothesis.mcnemar": lambda table: {"p_value": contingency_tables.mcnemar(table).pvalue},
    "hypothesis.binomial_test": lambda: named(
        "p_value ci_low ci_high",
        [
            2 * sum(math.comb(120, k) for k in range(43)) / 2**120,
            *proportion.proportion_confint(42, 120, method="beta"),
        ],
    ),
    "hypothesis.ks_test": lambda a, b: {
        "statistic": np.abs(sm.distributions.ECDF(a)(a + b) - sm.distributions.ECDF(b)(a + b)).max()
    },
    "hypothesis.mean_interval": lambda values: named(
        "ci_low ci_high", weightstats.DescrStatsW(values).tconfint_mean()
    ),
    "hypothesis.proportion_interval": lambda: named(
        "ci_low ci_high", proportion.proportion_confint(42, 120, method="wilson")
    ),
    "hypothesis.cohens_d": pooled_d,
    "hypothesis.hedges_g": lambda a, b: sm.stats.effectsize_smd(
        st.mean(a), st.stdev(a), 12, st.mean(b), st.stdev(b), 12
    )[0],
    "hypothesis.odds_ratio": lambda table: named(
        "odds_ratio ci_low ci_high",
        [(found := sm.stats.Table2x2(np.array(table))).oddsratio, *found.oddsratio_confint()],
    ),
    "hypothesis.relative_risk": lambda table: named(
        "relative_risk ci_low ci_high",
        [(found := sm.stats.Table2x2(np.array(table))).riskratio, *found.riskratio_confint()],
    ),
    "hypothesis.adjust_p_values": lambda p_values: sm.stats.multipletests(p_values, method="holm")[1],
    "experiments.ab_test": lambda: named(
        "statistic p_value ci_low ci_high",
        [
            *proportion.proportions_ztest([156, 120], [2500, 2400]),
            *proportion.confint_proportions_2indep(156, 2500, 120, 2400, method="wald"),
        ],
    ),
    "experiments.ab_test_means": lambda a, b: welch(b, a),
    "experiments.bayesian_ab_test": lambda: {"probability_b_better": beta_beats(120, 2400, 156, 2500)},
    "experiments.power_proportions": lambda: two_rate_power(0.1, 0.12, 200),
    "experiments.sample_size_proportions": lambda: math.ceil(
        proportion.samplesize_proportions_2indep_onetail(0.02, 0.1, 0.8)
    ),
    "experiments.power_means": lambda: power.TTestIndPower().power(0.3, 200, 0.05),
    "experiments.sample_size_means": lambda: math.ceil(
        power.TTestIndPower().solve_power(0.3, alpha=0.05, power=0.8)
    ),
    "experiments.minimum_detectable_effect": lambda: {
        "difference": mp.findroot(lambda b: two_rate_power(0.1, b, 200) - 0.8, (0.19, 0.21), tol=1e-20) - 0.1
    },
    "experiments.survey_sample_size": lambda: math.ceil(proportion.samplesize_confint_proportion(0.5, 0.03)),
    "experiments.sample_ratio_mismatch": lambda visitors: even_fit(visitors),
    "experiments.difference_in_differences": lambda: (17.5 - 10) - (13.5 - 11),
    "regression.linear": least_squares,
    "regression.multiple": least_squares,
    "regression.polynomial": lambda x, y: least_squares(np.c_[x, np.square(x)], y),
    "regression.exponential": lambda x, y: {
        "scale": math.exp((fit := ols(x, np.log(y))).params[0]),
        "rate": fit.params[1],
    },
    "regression.power_law": lambda x, y: {
        "scale": math.exp((fit := ols(np.log(x), np.log(y))).params[0]),
        "exponent": fit.params[1],
    },
    "regression.predict": lambda x, y, at: named("prediction low high", predicted(x, y, at)),
    "regression.residuals": lambda x, y: ols(x, y).resid,
    "regression.ridge": lambda x, y: {
        "intercept": (fit := linear_model.Ridge().fit(x, y)).intercept_,
        "slopes": fit.coef_,
    },
    "regression.variance_inflation": lambda x: [
        variance_inflation_factor(sm.add_constant(np.array(x)), k) for k in (1, 2)
    ],
    "regression.logistic": lambda x, y: coefficients(sm.Logit(y, sm.add_constant(np.array(x))).fit(disp=0)),
    "regression.poisson": lambda x, y: coefficients(sm.Poisson(y, sm.add_constant(np.array(x))).fit(disp=0)),
    "regression.prediction_errors": lambda actual, predicted: named(
        "mae rmse mape r_squared",
        [
            score(actual, predicted)
            for score in (
                metrics.mean_absolute_error,
                metrics.root_mean_squared_error,
                metrics.mean_absolute_percentage_error,
                metrics.r2_score,
            )
        ],
    ),
    "regression.classification_scores": lambda outcomes, scores: named(
        "precision recall f1",
        metrics.precision_recall_fscore_support(outcomes, np.array(scores) >= 0.5, average="binary"),
    ),
    "regression.roc_auc": lambda outcomes, scores: metrics.roc_auc_score(outcomes, scores),
}

"""Hypothesis tests, with effect sizes and intervals. A difference is always the first less the second."""

import math
import warnings
from typing import Any, Literal

import numpy as np
from scipy import stats

from askproof.compute.core._intervals import around, around_ratio, t_critical, z_critical
from askproof.compute.core._types import (
    Alternative,
    Array,
    Labels,
    Matrix,
    Paired,
    PairedMatrix,
    Record,
    Rows,
    Sample,
    at_least,
    crosstab,
    fraction,
    positive,
    ratio,
    require,
    split,
    varying,
)


def _test(result: Any) -> Record:
    return {"statistic": result.statistic, "p_value": result.pvalue}


def _t_test(result: Any, confidence: float) -> Record:
    fraction(confidence=confidence)
    low, high = result.confidence_interval(confidence)
    return _test(result) | {"df": result.df, "ci_low": low, "ci_high": high}


def _counts(table: Matrix) -> Array:
    require((table >= 0).all() and (table == np.rint(table)).all(), "counts must be whole and not negative")
    return table.astype(np.int64)


def _two_by_two(table: Matrix) -> Array:
    require(table.shape == (2, 2), "the table must have 2 rows and 2 columns")
    return _counts(table)


def _check_expected(expected: Array) -> None:
    if expected.min() < 5:
        warnings.warn("an expected count is below 5, so the p-value is only a rough one.", stacklevel=1)


def t_test(
    a: Sample,
    b: Sample,
    equal_variance: bool = False,
    alternative: Alternative = "two-sided",
    confidence: float = 0.95,
) -> Record:
    """Whether two independent samples differ in mean (Welch's test), with Cohen's d and an interval for a - b.

    Also: two sample t test, welch, student, compare two means, independent samples, ttest_ind
    """
    effect = cohens_d(a, b)
    result = stats.ttest_ind(a, b, equal_var=equal_variance, alternative=alternative)
    return _t_test(result, confidence) | {"difference": a.mean() - b.mean(), "cohens_d": effect}


def one_sample_t_test(
    values: Sample, expected_mean: float, alternative: Alternative = "two-sided", confidence: float = 0.95
) -> Record:
    """Whether a mean differs from an expected one, with Cohen's d and an interval for the mean."""
    varying(values)
    result = stats.ttest_1samp(values, expected_mean, alternative=alternative)
    effect = (values.mean() - expected_mean) / values.std(ddof=1)
    return _t_test(result, confidence) | {"mean": values.mean(), "cohens_d": effect}


def paired_t_test(
    a: Paired, b: Paired, alternative: Alternative = "two-sided", confidence: float = 0.95
) -> Record:
    """Whether paired values differ in mean, with Cohen's d and an interval for a - b.

    Also: before and after, dependent samples, ttest_rel
    """
    result = one_sample_t_test(a - b, 0, alternative, confidence)
    result["difference"] = result.pop("mean")
    return result


def mann_whitney(a: Sample, b: Sample, alternative: Alternative = "two-sided") -> Record:
    """Whether one independent sample tends to be larger, with the rank-biserial effect size.

    Also: mann whitney u test, rank sum test, nonparametric
    """
    result = stats.mannwhitneyu(a, b, alternative=alternative)
    return _test(result) | {"rank_biserial": 2 * result.statistic / (len(a) * len(b)) - 1}


def wilcoxon(a: Paired, b: Paired, alternative: Alternative = "two-sided") -> Record:
    """Whether paired values differ, by signed ranks, with the rank-biserial effect size.

    Also: wilcoxon signed rank test
    """
    differences = (a - b)[a != b]
    require(len(differences), "every pair is equal")
    ranks = stats.rankdata(np.abs(differences))
    effect = (ranks * np.sign(differences)).sum() / ranks.sum()
    return _test(stats.wilcoxon(a, b, alternative=alternative)) | {"rank_biserial": effect}


def anova(values: Paired, groups: Labels) -> Record:
    """Whether the means of several groups differ (one-way), with eta squared.

    Also: analysis of variance, f test, compare groups, f_oneway
    """
    names, samples = split(values, groups)
    varying(values)
    between, within = len(names) - 1, len(values) - len(names)
    require(within > 0, "each group has only one value")
    explained = math.fsum(len(one) * (one.mean() - values.mean()) ** 2 for one in samples)
    sizes = {
        "df_between": between,
        "df_within": within,
        "eta_squared": explained / (values.var() * len(values)),
    }
    return _test(stats.f_oneway(*samples)) | sizes


def kruskal_wallis(values: Paired, groups: Labels) -> Record:
    """Whether several groups differ, by ranks, with epsilon squared."""
    varying(values)
    result = stats.kruskal(*split(values, groups)[1])
    return _test(result) | {"epsilon_squared": result.statistic / (len(values) - 1)}


def tukey_hsd(values: Paired, groups: Labels, confidence: float = 0.95) -> Record:
    """Which pairs of groups differ in mean, allowing for the number of comparisons.

    Also: post hoc, pairwise comparisons
    """
    names, samples = split(values, groups)
    result, pairs = stats.tukey_hsd(*samples), np.triu_indices(len(names), 1)
    low, high = result.confidence_interval(confidence)
    return {
        "first": names[pairs[0]],
        "second": names[pairs[1]],
        "difference": result.statistic[pairs],
        "p_value": result.pvalue[pairs],
        "ci_low": low[pairs],
        "ci_high": high[pairs],
    }


def friedman(columns: PairedMatrix) -> Record:
    """Whether three or more repeated measures differ, with Kendall's W; each row is one subject."""
    result = stats.friedmanchisquare(*columns.T)
    return _test(result) | {"kendalls_w": result.statistic / (len(columns) * (columns.shape[1] - 1))}


def levene(values: Paired, groups: Labels) -> Record:
    """Whether groups differ in variance, measured about their medians.

    Also: equal variances, brown forsythe, homogeneity
    """
    return _test(stats.levene(*split(values, groups)[1]))


def chi_square(table: Matrix, yates: bool = False) -> Record:
    """Whether the rows and columns of a table of counts are independent, with Cramér's V.

    Also: chi squared test, chi square test, chi2, contingency table
    """
    counts = _counts(table)
    require(min(counts.shape) > 1, "the table needs at least 2 rows and 2 columns")
    result = stats.chi2_contingency(counts, correction=yates)
    _check_expected(result.expected_freq)
    return _test(result) | {"df": result.dof, "cramers_v": stats.contingency.association(counts)}


def chi_square_independence(first: Labels, second: Labels) -> Record:
    """Whether two categorical columns are independent, with Cramér's V.

    Also: crosstab test
    """
    return chi_square(crosstab(first, second))


def goodness_of_fit(observed: Paired, expected: Paired | None = None) -> Record:
    """Chi-square test of counts against expected counts or shares (equal, if not given), with Cohen's w."""
    at_least(2, observed)
    shares = np.ones(len(observed)) if expected is None else expected
    positive(expected=shares)
    counts = shares / shares.sum() * _counts(observed).sum()
    _check_expected(counts)
    result = stats.chisquare(observed, counts)
    return _test(result) | {"df": len(observed) - 1, "cohens_w": np.sqrt(result.statistic / observed.sum())}


def fisher_exact(table: Matrix, alternative: Alternative = "two-sided") -> Record:
    """The exact test of independence in a 2 by 2 table of counts, with the sample odds ratio."""
    result = stats.fisher_exact(_two_by_two(table), alternative=alternative)
    return {"odds_ratio": result.statistic, "p_value": result.pvalue}


def mcnemar(table: Matrix) -> Record:
    """The exact test of change in paired yes-or-no outcomes, from a 2 by 2 table of counts."""
    (_, lost), (gained, _) = _two_by_two(table)
    changed = int(lost + gained)
    return {"changed": changed, "p_value": stats.binomtest(int(lost), changed).pvalue if changed else 1.0}


def binomial_test(
    successes: int,
    trials: int,
    probability: float = 0.5,
    alternative: Alternative = "two-sided",
    confidence: float = 0.95,
) -> Record:
    """The exact test of a proportion against an expected one, with a Clopper-Pearson interval.

    Also: one proportion test
    """
    result = stats.binomtest(successes, trials, probability, alternative)
    low, high = result.proportion_ci(confidence)
    return {"proportion": result.statistic, "p_value": result.pvalue, "ci_low": low, "ci_high": high}


def normality_test(values: Sample) -> Record:
    """The Shapiro-Wilk test; a small p-value speaks against a normal distribution.

    Also: shapiro wilk, normally distributed
    """
    at_least(3, values)
    varying(values)
    return _test(stats.shapiro(values))


def ks_test(a: Sample, b: Sample) -> Record:
    """Whether two samples come from one distribution.

    Also: kolmogorov smirnov, distribution drift
    """
    return _test(stats.ks_2samp(a, b))


def mean_interval(values: Sample, confidence: float = 0.95) -> Record:
    """The t confidence interval for a mean.

    Also: confidence interval, margin of error
    """
    at_least(2, values)
    margin = t_critical(confidence, len(values) - 1) * stats.sem(values)
    return {"mean": values.mean(), "margin": margin} | around(values.mean(), margin)


def proportion_interval(successes: int, trials: int, confidence: float = 0.95) -> Record:
    """The Wilson confidence interval for a proportion.

    Also: conversion rate interval, wilson score
    """
    fraction(confidence=confidence)
    low, high = stats.binomtest(successes, trials).proportion_ci(confidence, "wilson")
    return {"proportion": successes / trials, "ci_low": low, "ci_high": high}


def cohens_d(a: Sample, b: Sample) -> float:
    """The difference in means, a - b, in pooled standard deviations.

    Also: effect size
    """
    at_least(2, a, b)
    varying(np.concatenate([a - a[0], b - b[0]]))
    pooled = (a.var() * len(a) + b.var() * len(b)) / (len(a) + len(b) - 2)
    return ratio(a.mean() - b.mean(), math.sqrt(pooled))


def hedges_g(a: Sample, b: Sample) -> float:
    """Cohen's d, corrected for small samples."""
    return cohens_d(a, b) * (1 - 3 / (4 * (len(a) + len(b)) - 9))


def odds_ratio(table: Matrix, confidence: float = 0.95) -> Record:
    """The odds ratio of [[exposed cases, exposed others], [control cases, control others]], with Woolf's interval."""
    (a, b), (c, d) = _two_by_two(table).astype(float)
    positive(counts=table)
    estimate = a * d / (b * c)
    return {"odds_ratio": estimate} | around_ratio(
        estimate, z_critical(confidence) * np.sqrt((1 / table).sum())
    )


def relative_risk(table: Matrix, confidence: float = 0.95) -> Record:
    """The risk ratio of [[exposed cases, exposed others], [control cases, control others]], with its interval.

    Also: risk ratio
    """
    (a, b), (c, d) = _two_by_two(table).tolist()
    result = stats.contingency.relative_risk(a, a + b, c, c + d)
    low, high = result.confidence_interval(confidence)
    return {"relative_risk": result.relative_risk, "ci_low": low, "ci_high": high}


def adjust_p_values(
    p_values: Rows, method: Literal["holm", "bonferroni", "benjamini-hochberg"] = "holm"
) -> Array:
    """P-values corrected for multiple comparisons.

    Also: bonferroni, holm, false discovery rate, fdr, multiple testing
    """
    require(p_values.min() >= 0 and p_values.max() <= 1, "p-values must be from 0 to 1")
    if method == "benjamini-hochberg":
        return stats.false_discovery_control(p_values)
    if method == "bonferroni":
        return np.minimum(p_values * len(p_values), 1)
    order = np.argsort(p_values, kind="stable")
    stepped = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(stepped, 1)[np.argsort(order)]

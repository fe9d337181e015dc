"""Descriptive statistics."""

import math

import numpy as np

from askproof.compute.core._types import (
    Array,
    Labels,
    Numbers,
    Paired,
    Record,
    Rows,
    Sample,
    at_least,
    positive,
    ratio,
    require,
    varying,
)


def describe(values: Sample) -> Record:
    """Count, mean, sample deviation, extremes and quartiles.

    Also: summary statistics, descriptive statistics, five number summary
    """
    cuts = dict(
        zip(("min", "q1", "median", "q3", "max"), np.percentile(values, [0, 25, 50, 75, 100]), strict=True)
    )
    return {
        "count": len(values),
        "mean": mean(values),
        "stddev": stddev(values) if len(values) > 1 else None,
    } | cuts


def sum(values: Sample) -> float:
    """The total, correctly rounded.

    Also: total, add up
    """
    return math.fsum(values)


def mean(values: Sample) -> float:
    """The arithmetic mean.

    Also: average, avg
    """
    return math.fsum(values) / len(values)


def median(values: Sample) -> float:
    """The middle value, or the mean of the middle two.

    Also: p50, middle value
    """
    return float(np.median(values))


def mode(values: Labels) -> Record:
    """The commonest values (all of them, if tied) and how often each occurs.

    Also: most common, most frequent
    """
    names, counts = np.unique(values, return_counts=True)
    return {"modes": names[counts == counts.max()], "count": counts.max()}


def variance(values: Sample, population: bool = False) -> float:
    """The sample variance (n - 1), or the population variance (n).

    Also: var
    """
    at_least(2 - population, values)
    return math.fsum((values - mean(values)) ** 2) / (len(values) - 1 + population)


def stddev(values: Sample, population: bool = False) -> float:
    """The sample standard deviation (n - 1), or the population's (n).

    Also: standard deviation, std, stdev, std dev, sd, spread
    """
    return math.sqrt(variance(values, population))


def standard_error(values: Sample) -> float:
    """The standard error of the mean.

    Also: sem
    """
    return stddev(values) / math.sqrt(len(values))


def percentile(values: Sample, percent: float) -> float:
    """The value at a percent from 0 to 100, interpolated linearly between its neighbours.

    Also: p90, p95, p99
    """
    return float(np.percentile(values, percent))


def quantiles(values: Sample, parts: int = 4) -> Array:
    """The cuts that divide the values into equally large parts, interpolated linearly.

    Also: quartiles, deciles, quintiles
    """
    require(parts > 1, "parts must be 2 or more")
    return np.quantile(values, np.arange(1, parts) / parts)


def percentile_rank(values: Sample, value: float) -> float:
    """The percent of the values that are at or below a value.

    Also: percentile of score
    """
    return float(100 * np.mean(values <= value))


def iqr(values: Sample) -> float:
    """The third quartile less the first.

    Also: interquartile range
    """
    return percentile(values, 75) - percentile(values, 25)


def value_range(values: Sample) -> Record:
    """The least and greatest values, and the distance between them.

    Also: range, min, max, minimum, maximum
    """
    return {"min": values.min(), "max": values.max(), "range": np.ptp(values)}


def median_absolute_deviation(values: Sample) -> float:
    """The median distance from the median, unscaled.

    Also: mad
    """
    return median(np.abs(values - median(values)))


def mean_absolute_deviation(values: Sample) -> float:
    """The mean distance from the mean.

    Also: avedev
    """
    return mean(np.abs(values - mean(values)))


def coefficient_of_variation(values: Sample) -> float:
    """The sample standard deviation as a fraction of the mean.

    Also: cv, relative standard deviation
    """
    return stddev(values) / mean(values)


def skewness(values: Sample) -> float:
    """Sample skewness, adjusted for bias as in spreadsheets.

    Also: skew, asymmetry
    """
    at_least(3, values)
    n = len(values)
    return n / ((n - 1) * (n - 2)) * math.fsum(z_scores(values) ** 3)


def kurtosis(values: Sample) -> float:
    """Sample excess kurtosis (0 for a normal distribution), adjusted for bias as in spreadsheets.

    Also: kurt, fat tails
    """
    at_least(4, values)
    n = len(values)
    fourth = n * (n + 1) / (n - 1) * math.fsum(z_scores(values) ** 4)
    return (fourth - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3))


def weighted_mean(values: Paired, weights: Paired) -> float:
    """The mean, with each value counted by its weight.

    Also: weighted average
    """
    return math.fsum(values * weights) / math.fsum(weights)


def weighted_median(values: Paired, weights: Paired) -> float:
    """The least value with half of the total weight at or below it."""
    return float(np.quantile(values, 0.5, weights=weights, method="inverted_cdf"))


def geometric_mean(values: Sample) -> float:
    """The nth root of the product of n positive values.

    Also: geomean, gmean
    """
    positive(values=values)
    return math.exp(mean(np.log(values)))


def harmonic_mean(values: Sample) -> float:
    """The reciprocal of the mean reciprocal of positive values, for averaging rates.

    Also: hmean
    """
    positive(values=values)
    return 1 / mean(1 / values)


def trimmed_mean(values: Sample, proportion: float = 0.1) -> float:
    """The mean once a proportion of the values is cut from each end.

    Also: truncated mean
    """
    require(0 <= proportion < 0.5, "proportion must be at least 0 and below 0.5")
    cut = int(proportion * len(values))
    return mean(np.sort(values)[cut : len(values) - cut])


def root_mean_square(values: Sample) -> float:
    """The square root of the mean square.

    Also: rms, quadratic mean
    """
    return math.sqrt(mean(values**2))


def z_scores(values: Rows) -> Array:
    """Each value's distance from the mean, in sample standard deviations.

    Also: standardize, zscore, standard score
    """
    varying(values)
    return (values - mean(values)) / stddev(values)


def min_max_scale(values: Rows) -> Array:
    """The values rescaled to run from 0 to 1.

    Also: normalize, rescale
    """
    varying(values)
    return (values - values.min()) / np.ptp(values)


def rank(values: Rows, descending: bool = False) -> Array:
    """Each value's rank from 1; ties share the mean of their ranks.

    Also: ranking
    """
    _, codes, counts = np.unique(-values if descending else values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - (counts - 1) / 2)[codes]


def histogram(values: Sample, bins: int = 10, edges: Numbers | None = None) -> Record:
    """Counts in equal bins, or between given edges. A bin holds its lower edge; the last holds both.

    Also: bins, buckets, distribution of values
    """
    counts, cuts = np.histogram(values, bins if edges is None else edges)
    return {"low": cuts[:-1], "high": cuts[1:], "count": counts, "outside": len(values) - counts.sum()}


def frequencies(values: Labels) -> Record:
    """Each distinct value with its count and share, commonest first.

    Also: frequency table, value counts
    """
    names, counts = np.unique(values, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return {"value": names[order], "count": counts[order], "share": counts[order] / len(values)}


def gini(values: Sample) -> float:
    """The Gini coefficient of values that are not negative: 0 is perfect equality.

    Also: inequality, gini index
    """
    require(values.min() >= 0, "values must not be negative")
    n = len(values)
    return ratio(math.fsum((2 * np.arange(1, n + 1) - n - 1) * np.sort(values)), n * sum(values))


def herfindahl_index(values: Sample) -> float:
    """The sum of squared shares, from 0 to 1.

    Also: hhi, market concentration
    """
    require(values.min() >= 0, "values must not be negative")
    return math.fsum(values**2) / sum(values) ** 2


def pareto(values: Sample, share: float = 0.8) -> Record:
    """How few of the largest values make up a share of the total.

    Also: 80/20 rule, pareto analysis, abc analysis
    """
    require(values.min() >= 0 and values.max() > 0, "values must not be negative, or all zero")
    require(0 < share <= 1, "share must be above 0 and at most 1")
    running = np.cumsum(np.sort(values)[::-1])
    count = int(np.searchsorted(running / running[-1], share - 1e-12)) + 1
    return {
        "count": count,
        "share_of_items": count / len(values),
        "share_of_total": running[count - 1] / running[-1],
    }


def shannon_entropy(values: Labels) -> float:
    """The entropy of the categories, in bits.

    Also: diversity, information
    """
    shares = frequencies(values)["share"]
    return -math.fsum(shares * np.log2(shares))

"""A/B tests and their planning. A is the control; a difference or a lift is B against A."""

import math

from scipy import optimize, stats

from askproof.compute.core._intervals import around, normal_p, z_critical
from askproof.compute.core._types import Alternative, Numbers, Record, Sample, fraction, positive, require
from askproof.compute.core.hypothesis import goodness_of_fit, t_test


def _rate(conversions: int, visitors: int) -> float:
    require(
        visitors > 0 and 0 <= conversions <= visitors, "conversions must be from 0 to the number of visitors"
    )
    return conversions / visitors


def ab_test(
    conversions_a: int,
    visitors_a: int,
    conversions_b: int,
    visitors_b: int,
    alternative: Alternative = "two-sided",
    confidence: float = 0.95,
) -> Record:
    """Whether two conversion rates differ (pooled z test), with the lift and a two-sided interval for B - A.

    Also: a/b test, split test, two proportion z test, conversion rate significance
    """
    a, b = _rate(conversions_a, visitors_a), _rate(conversions_b, visitors_b)
    pooled = _rate(conversions_a + conversions_b, visitors_a + visitors_b)
    z = (b - a) / math.sqrt(pooled * (1 - pooled) * (1 / visitors_a + 1 / visitors_b))
    error = math.sqrt(a * (1 - a) / visitors_a + b * (1 - b) / visitors_b)
    rates = {"rate_a": a, "rate_b": b, "difference": b - a, "lift": b / a - 1 if a else None}
    return (
        rates
        | {"statistic": z, "p_value": normal_p(z, alternative)}
        | around(b - a, z_critical(confidence) * error)
    )


def ab_test_means(a: Sample, b: Sample, confidence: float = 0.95) -> Record:
    """Whether a measure such as revenue per visitor differs (Welch's test), with the lift and an interval for B - A."""
    lift = (b.mean() - a.mean()) / abs(a.mean()) if a.mean() else None
    return {"mean_a": a.mean(), "mean_b": b.mean(), "lift": lift} | t_test(b, a, confidence=confidence)


def bayesian_ab_test(conversions_a: int, visitors_a: int, conversions_b: int, visitors_b: int) -> Record:
    """The probability that B's true rate is above A's, from uniform priors.

    Also: chance to beat control
    """
    _rate(conversions_a, visitors_a)
    _rate(conversions_b, visitors_b)
    a = stats.beta(conversions_a + 1, visitors_a - conversions_a + 1)
    b = stats.beta(conversions_b + 1, visitors_b - conversions_b + 1)
    # Integrating over the narrower posterior keeps the integrand smooth.
    narrow, wide = (a, b.sf) if a.std() < b.std() else (b, a.cdf)
    chance = narrow.expect(wide, lb=narrow.ppf(1e-13), ub=narrow.isf(1e-13))
    return {"probability_b_better": min(chance, 1.0), "mean_a": a.mean(), "mean_b": b.mean()}


def power_proportions(rate_a: float, rate_b: float, per_group: int, alpha: float = 0.05) -> float:
    """The chance that a two-sided test of two rates finds a true difference.

    Also: statistical power
    """
    fraction(rate_a=rate_a, rate_b=rate_b, alpha=alpha)
    positive(per_group=per_group)
    null, actual = _spreads(rate_a, rate_b)
    shift, edge = abs(rate_b - rate_a) * math.sqrt(per_group), z_critical(1 - alpha) * null
    return float(stats.norm.cdf((shift - edge) / actual) + stats.norm.cdf((-shift - edge) / actual))


def _spreads(a: float, b: float) -> tuple[float, float]:
    return math.sqrt((a + b) * (1 - (a + b) / 2)), math.sqrt(a * (1 - a) + b * (1 - b))


def sample_size_proportions(rate_a: float, rate_b: float, alpha: float = 0.05, power: float = 0.8) -> int:
    """The visitors needed in each group to tell two rates apart with a two-sided test.

    Also: sample size, a/b test sample size
    """
    fraction(rate_a=rate_a, rate_b=rate_b, alpha=alpha, power=power)
    null, actual = _spreads(rate_a, rate_b)
    needed = z_critical(1 - alpha) * null + float(stats.norm.ppf(power)) * actual
    return math.ceil((needed / (rate_b - rate_a)) ** 2)


def power_means(effect_size: float, per_group: int, alpha: float = 0.05) -> float:
    """The chance that a two-sided, two-sample t test finds a true effect of this Cohen's d.

    Also: power analysis
    """
    fraction(alpha=alpha)
    require(per_group > 1, "per_group must be 2 or more")
    df = 2 * per_group - 2
    return (
        float(stats.ncf.sf(stats.f.isf(alpha, 1, df), 1, df, effect_size**2 * per_group / 2))
        if effect_size
        else alpha
    )


def sample_size_means(effect_size: float, alpha: float = 0.05, power: float = 0.8) -> int:
    """The size of each group that a two-sided t test needs to find an effect of this Cohen's d."""
    fraction(alpha=alpha, power=power)
    normal = 2 * ((z_critical(1 - alpha) + float(stats.norm.ppf(power))) / effect_size) ** 2
    size = max(2, int(normal * 0.99) - 2)
    while power_means(effect_size, size, alpha) < power:
        size += 1
    return size


def minimum_detectable_effect(
    rate_a: float, per_group: int, alpha: float = 0.05, power: float = 0.8
) -> Record:
    """The least rise in a rate that a two-sided test of this size can find.

    Also: mde
    """
    fraction(rate_a=rate_a, power=power)
    top = 1 - 1e-12
    require(alpha < power < power_proportions(rate_a, top, per_group, alpha), "no rise gives this power")
    rate = optimize.brentq(lambda b: power_proportions(rate_a, b, per_group, alpha) - power, rate_a, top)
    return {"difference": rate - rate_a, "lift": rate / rate_a - 1}


def survey_sample_size(margin: float, confidence: float = 0.95, population: int | None = None) -> int:
    """The answers needed to know any proportion within a margin of error."""
    fraction(margin=margin)
    size = (z_critical(confidence) / (2 * margin)) ** 2
    if population is not None:
        positive(population=population)
        size /= 1 + (size - 1) / population
    return math.ceil(size)


def sample_ratio_mismatch(visitors: Numbers, shares: Numbers | None = None) -> Record:
    """Whether traffic was split as planned (equally, if no shares are given); a tiny p-value means not.

    Also: srm
    """
    return goodness_of_fit(visitors, shares)


def difference_in_differences(a_before: Sample, a_after: Sample, b_before: Sample, b_after: Sample) -> float:
    """B's change in mean, less the control's.

    Also: diff in diff, causal effect
    """
    return float(b_after.mean() - b_before.mean() - (a_after.mean() - a_before.mean()))

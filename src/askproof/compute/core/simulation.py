"""Seeded simulations: the same seed gives the same result."""

import math
from collections.abc import Callable
from typing import Literal

import numpy as np
from numpy.random import Generator
from scipy import stats
from scipy.stats import qmc

from askproof.compute.core._types import (
    Alternative,
    Array,
    Floats,
    Matrix,
    Numbers,
    Record,
    Sample,
    Series,
    at_least,
    fraction,
    positive,
    require,
)

Statistic = Literal["mean", "median", "stddev", "sum"]
Combine = Literal["sum", "product"]

_VALUES_PER_BATCH = 2**22
_COMBINE: dict[str, Callable[..., Array]] = {"sum": np.sum, "product": np.prod}
_STATISTICS: dict[str, Callable[..., Array]] = {
    "mean": np.mean,
    "median": np.median,
    "sum": np.sum,
    "stddev": lambda values, axis: np.std(values, axis=axis, ddof=1),
}


def _summary(outcomes: Floats) -> Record:
    require(len(outcomes) > 1, "trials must be 2 or more")
    spread = outcomes.std(ddof=1)
    low, middle, high = np.percentile(outcomes, [5, 50, 95])
    return {
        "mean": outcomes.mean(),
        "stddev": spread,
        "standard_error": spread / math.sqrt(len(outcomes)),
        "p5": low,
        "median": middle,
        "p95": high,
        "probability_negative": np.mean(outcomes < 0),
    }


def _fan(paths: Floats) -> Record:
    low, middle, high = np.percentile(paths, [5, 50, 95], axis=0)
    return {
        "step": np.arange(1, paths.shape[1] + 1),
        "mean": paths.mean(axis=0),
        "p5": low,
        "median": middle,
        "p95": high,
    }


def _same_length(**lists: Floats) -> None:
    require(
        len({len(one) for one in lists.values()} | {0}) == 2,
        f"{', '.join(lists)} need one value for each input",
    )
    require(all(len(one) for one in lists.values()), f"{', '.join(lists)} must not be empty")


def monte_carlo(
    means: Numbers, stddevs: Numbers, combine: Combine = "sum", trials: int = 10_000, *, rng: Generator
) -> Record:
    """The spread of a sum or product of independent normal inputs.

    Also: monte carlo simulation, uncertainty
    """
    _same_length(means=means, stddevs=stddevs)
    return _summary(_COMBINE[combine](rng.normal(means, stddevs, (trials, len(means))), axis=1))


def three_point_estimate(
    low: Numbers,
    likely: Numbers,
    high: Numbers,
    combine: Combine = "sum",
    trials: int = 10_000,
    *,
    rng: Generator,
) -> Record:
    """The spread of a sum or product of triangular inputs, such as task durations or costs.

    Also: project estimate, best case worst case
    """
    _same_length(low=low, likely=likely, high=high)
    return _summary(_COMBINE[combine](rng.triangular(low, likely, high, (trials, len(low))), axis=1))


def monte_carlo_npv(
    rate: float, cashflows: Series, stddevs: Series, trials: int = 10_000, *, rng: Generator
) -> Record:
    """The spread of net present value when each cash flow is independently normal; the first is today's."""
    require(rate > -1, "the rate must be above -1")
    discount = (1 + rate) ** np.arange(len(cashflows))
    return monte_carlo(cashflows / discount, stddevs / discount, "sum", trials, rng=rng)


def bootstrap(
    values: Sample,
    statistic: Statistic = "mean",
    confidence: float = 0.95,
    trials: int = 10_000,
    *,
    rng: Generator,
) -> Record:
    """A percentile confidence interval for a statistic, by resampling.

    Also: bootstrap confidence interval, resampling
    """
    return _bootstrap([values], _STATISTICS[statistic], confidence, trials, rng)


def bootstrap_difference(
    a: Sample,
    b: Sample,
    statistic: Statistic = "mean",
    confidence: float = 0.95,
    trials: int = 10_000,
    *,
    rng: Generator,
) -> Record:
    """A percentile confidence interval for a statistic of a less that of b, by resampling each."""
    return _bootstrap([a, b], _difference(statistic), confidence, trials, rng)


def _difference(statistic: Statistic) -> Callable[..., Array]:
    measure = _STATISTICS[statistic]
    return lambda a, b, axis: measure(a, axis=axis) - measure(b, axis=axis)


def _batch(samples: list[Floats]) -> int:
    return max(1, _VALUES_PER_BATCH // sum(map(len, samples)))


def _bootstrap(
    samples: list[Floats], measure: Callable[..., Array], confidence: float, trials: int, rng: Generator
) -> Record:
    fraction(confidence=confidence)
    at_least(2, *samples)
    result = stats.bootstrap(
        samples,
        measure,
        n_resamples=trials,
        batch=_batch(samples),
        vectorized=True,
        confidence_level=confidence,
        method="percentile",
        rng=rng,
    )
    low, high = result.confidence_interval
    return {
        "estimate": measure(*samples, axis=0),
        "ci_low": low,
        "ci_high": high,
        "standard_error": result.standard_error,
    }


def permutation_test(
    a: Sample,
    b: Sample,
    statistic: Statistic = "mean",
    alternative: Alternative = "two-sided",
    trials: int = 10_000,
    *,
    rng: Generator,
) -> Record:
    """Whether a statistic differs between two samples, by shuffling them; exact if trials cover every split.

    Also: randomization test
    """
    result = stats.permutation_test(
        [a, b],
        _difference(statistic),
        n_resamples=trials,
        batch=_batch([a, b]),
        vectorized=True,
        alternative=alternative,
        rng=rng,
    )
    return {"difference": result.statistic, "p_value": result.pvalue}


def latin_hypercube(low: Numbers, high: Numbers, count: int, *, rng: Generator) -> Array:
    """Points within bounds, one in each equal slice of every input.

    Also: lhs, design of experiments
    """
    _same_length(low=low, high=high)
    return qmc.scale(qmc.LatinHypercube(len(low), rng=rng).random(count), low, high)


def sobol_sequence(low: Numbers, high: Numbers, count: int, *, rng: Generator) -> Array:
    """Evenly spread points within bounds, from a scrambled Sobol sequence; best with a power of 2.

    Also: quasi monte carlo, low discrepancy
    """
    _same_length(low=low, high=high)
    return qmc.scale(qmc.Sobol(len(low), rng=rng).random(count), low, high)


def sensitivity(
    low: Numbers, high: Numbers, combine: Combine = "product", trials: int = 4096, *, rng: Generator
) -> Record:
    """Each uniform input's share of the variance of a sum or product (Sobol indices); trials is a power of 2.

    Also: sensitivity analysis, tornado
    """
    _same_length(low=low, high=high)
    require((low < high).all(), "each low must be below its high")
    inputs = [stats.uniform(start, end - start) for start, end in zip(low, high, strict=True)]
    result = stats.sobol_indices(
        func=lambda draws: _COMBINE[combine](draws, axis=0), n=trials, dists=inputs, rng=rng
    )
    return {"first_order": result.first_order, "total_order": result.total_order}


def scenarios(
    payoffs: Numbers, probabilities: Numbers, periods: int = 1, trials: int = 10_000, *, rng: Generator
) -> Record:
    """The spread of the total when one scenario is drawn in each period.

    Also: scenario analysis, what if
    """
    _same_length(payoffs=payoffs, probabilities=probabilities)
    positive(periods=periods)
    require(math.isclose(probabilities.sum(), 1), "probabilities must add up to 1")
    return _summary(rng.multinomial(periods, probabilities, trials) @ payoffs)


def price_paths(
    spot: float,
    drift: float,
    volatility: float,
    years: float,
    steps: int = 12,
    trials: int = 10_000,
    *,
    rng: Generator,
) -> Record:
    """The mean and percentiles, step by step, of geometric Brownian motion with yearly drift and volatility.

    Also: gbm, stock price simulation, geometric brownian motion
    """
    positive(spot=spot, years=years, steps=steps, trials=trials)
    step = years / steps
    moves = rng.normal((drift - volatility**2 / 2) * step, volatility * math.sqrt(step), (trials, steps))
    return _fan(spot * np.exp(np.cumsum(moves, axis=1)))


def random_walk(values: Series, periods: int, trials: int = 10_000, *, rng: Generator) -> Record:
    """The mean and percentiles of future paths, made by redrawing the series' past changes."""
    at_least(2, values)
    positive(periods=periods, trials=trials)
    return _fan(values[-1] + np.cumsum(rng.choice(np.diff(values), (trials, periods)), axis=1))


def aggregate_loss(frequency: float, losses: Sample, trials: int = 10_000, *, rng: Generator) -> Record:
    """The spread of a period's total, with a Poisson number of losses redrawn from past ones.

    Also: compound poisson, insurance claims
    """
    owners = np.repeat(np.arange(trials), rng.poisson(frequency, trials))
    return _summary(np.bincount(owners, rng.choice(losses, len(owners)), trials).astype(float))


def markov_chain(
    transitions: Matrix, state: int, periods: int, trials: int = 10_000, *, rng: Generator
) -> Array:
    """The share of trials in each state after each period, from a starting state counted from 0."""
    positive(periods=periods, trials=trials)
    require(transitions.shape == (len(transitions),) * 2, "transitions must be square")
    require(
        np.allclose(transitions.sum(axis=1), 1, rtol=0, atol=1e-9), "each row of transitions must add up to 1"
    )
    require(0 <= state < len(transitions), "state must be a row of transitions")
    counts = np.zeros((periods + 1, len(transitions)), dtype=int)
    counts[0, state] = trials
    for period in range(periods):
        counts[period + 1] = rng.multinomial(counts[period], transitions).sum(axis=0)
    return counts[1:] / trials


def random_sample(values: Sample, count: int, replace: bool = False, *, rng: Generator) -> Array:
    """Values drawn at random.

    Also: shuffle
    """
    return rng.choice(values, count, replace)

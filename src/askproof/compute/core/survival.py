"""Time until an event. In `events`, 1 means that it happened and 0 that the row was censored."""

import numpy as np
from scipy import special, stats

from askproof.compute.core._intervals import wald, z_critical
from askproof.compute.core._types import (
    Array,
    Floats,
    Labels,
    Paired,
    PairedMatrix,
    Record,
    binary,
    positive,
    require,
    varying,
)

_MAX_NEWTON_STEPS = 50


def _check(durations: Floats, events: Floats) -> None:
    binary(events=events)
    require(durations.min() >= 0, "durations must not be negative")
    require(events.any(), "no event was observed")


def _counts(durations: Floats, events: Floats, times: Floats) -> tuple[Array, Array]:
    """How many are at risk, and how many have the event, at each time."""
    ended = np.sort(durations[events == 1])
    at_risk = len(durations) - np.searchsorted(np.sort(durations), times)
    return at_risk.astype(float), np.searchsorted(ended, times, "right") - np.searchsorted(ended, times)


def _table(durations: Floats, events: Floats) -> tuple[Array, Array, Array]:
    _check(durations, events)
    times = np.unique(durations[events == 1])
    return times, *_counts(durations, events, times)


def kaplan_meier(durations: Paired, events: Paired, confidence: float = 0.95) -> Record:
    """The share surviving past each event time, with log-log intervals and the median (null if not reached).

    Also: survival curve, survival analysis, retention curve, churn, median survival
    """
    times, at_risk, ended = _table(durations, events)
    surviving = np.cumprod(1 - ended / at_risk)
    with np.errstate(divide="ignore", invalid="ignore"):  # The curve may reach zero.
        error = np.sqrt(np.cumsum(ended / (at_risk * (at_risk - ended)))) / -np.log(surviving)
    widening = np.exp(z_critical(confidence) * np.nan_to_num(error))
    halved = times[surviving <= 0.5 + 1e-12]
    return {
        "time": times,
        "at_risk": at_risk,
        "events": ended,
        "survival": surviving,
        "ci_low": surviving**widening,
        "ci_high": surviving ** (1 / widening),
        "median": halved[0] if len(halved) else None,
    }


def nelson_aalen(durations: Paired, events: Paired) -> Record:
    """The cumulative hazard at each event time.

    Also: hazard
    """
    times, at_risk, ended = _table(durations, events)
    return {"time": times, "cumulative_hazard": np.cumsum(ended / at_risk)}


def restricted_mean(durations: Paired, events: Paired, horizon: float) -> float:
    """The mean time survived up to a horizon: the area under the Kaplan-Meier curve.

    Also: rmst, expected lifetime
    """
    positive(horizon=horizon)
    curve = kaplan_meier(durations, events)
    require(
        horizon <= durations.max() or curve["survival"][-1] == 0, "the horizon is past the longest duration"
    )
    edges = np.minimum(np.concatenate([[0], curve["time"], [horizon]]), horizon)
    return float(np.diff(edges) @ np.concatenate([[1], curve["survival"]]))


def log_rank_test(durations: Paired, events: Paired, groups: Labels) -> Record:
    """Whether the survival curves of two or more groups differ.

    Also: logrank
    """
    times, at_risk, ended = _table(durations, events)
    names = np.unique(groups)
    require(len(names) > 1, "at least 2 groups are needed")
    counts = np.array([_counts(durations[groups == name], events[groups == name], times) for name in names])
    shares, observed = counts[:, 0] / at_risk, counts[:, 1].sum(axis=1)
    weights = ended * (at_risk - ended) / np.maximum(at_risk - 1, 1)
    covariance = np.diag(shares @ weights) - shares * weights @ shares.T
    excess = (observed - shares @ ended)[1:]
    statistic = excess @ np.linalg.solve(covariance[1:, 1:], excess)
    test = {"statistic": statistic, "p_value": special.chdtrc(len(excess), statistic), "df": len(excess)}
    return test | {"group": names, "observed": observed, "expected": shares @ ended}


def weibull_fit(durations: Paired, events: Paired) -> Record:
    """The maximum-likelihood Weibull shape and scale; a shape above 1 means a rising hazard.

    Also: reliability, time to failure
    """
    _check(durations, events)
    positive(durations=durations)
    varying(durations[events == 1])
    shape, _, scale = stats.weibull_min.fit(stats.CensoredData.right_censored(durations, events == 0), floc=0)
    return {"shape": shape, "scale": scale}


def cox_regression(durations: Paired, events: Paired, x: PairedMatrix, confidence: float = 0.95) -> Record:
    """The proportional hazards model, with Breslow's rule for ties, and a hazard ratio for each column.

    Also: proportional hazards, hazard ratio
    """
    _check(durations, events)
    varying(*x.T)
    order = np.argsort(-durations, kind="stable")
    scaled, happened = ((x - x.mean(axis=0)) / x.std(axis=0))[order], events[order] == 1
    last_at_risk = np.searchsorted(-durations[order], -durations[order][happened], "right") - 1
    found = np.zeros(x.shape[1])
    for _ in range(_MAX_NEWTON_STEPS):
        risks = np.exp(scaled @ found)
        totals = np.cumsum(risks)[last_at_risk]
        means = np.cumsum(risks[:, None] * scaled, axis=0)[last_at_risk] / totals[:, None]
        exposure = risks * np.cumsum(np.bincount(last_at_risk, 1 / totals, len(risks))[::-1])[::-1]
        information = scaled.T * exposure @ scaled - means.T @ means
        if not np.isfinite(information).all() or np.linalg.eigvalsh(information)[0] < 1e-8:
            break
        step = np.linalg.solve(information, (scaled[happened] - means).sum(axis=0))
        found += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            spread = x.std(axis=0)
            report = wald(found / spread, np.linalg.inv(information) / np.outer(spread, spread), confidence)
            return report | {"hazard_ratios": np.exp(report["coefficients"])}
    raise ValueError("the fit does not converge: a column orders the events perfectly, or repeats another")

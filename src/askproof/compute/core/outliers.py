"""Values that stand apart. Indices count from 0."""

import math

import numpy as np
from scipy import special

from askproof.compute.core._types import (
    Array,
    Record,
    Rows,
    RowsMatrix,
    Sample,
    Series,
    at_least,
    fraction,
    positive,
    require,
    varying,
)


def _beyond(values: Rows, low: float, high: float) -> Record:
    found = np.flatnonzero((values < low) | (values > high))
    return {"count": len(found), "indices": found, "values": values[found], "low": low, "high": high}


def by_iqr(values: Rows, factor: float = 1.5) -> Record:
    """Values more than `factor` interquartile ranges outside the quartiles.

    Also: outliers, outlier detection, find outliers, tukey fences, anomalies, box plot
    """
    positive(factor=factor)
    first, third = np.percentile(values, [25, 75])
    return _beyond(values, first - factor * (third - first), third + factor * (third - first))


def by_z_score(values: Rows, threshold: float = 3.0) -> Record:
    """Values more than `threshold` sample standard deviations from the mean.

    Also: three sigma
    """
    positive(threshold=threshold)
    at_least(2, values)
    margin = threshold * values.std(ddof=1)
    return _beyond(values, values.mean() - margin, values.mean() + margin)


def by_mad(values: Rows, threshold: float = 3.5) -> Record:
    """Values whose modified z score, from the median absolute deviation, is past the threshold.

    Also: robust outliers, anomaly detection
    """
    positive(threshold=threshold)
    centre = float(np.median(values))
    spread = np.median(np.abs(values - centre)) / special.ndtri(0.75)
    require(spread > 0, "over half of the values are equal, so their median deviation is zero")
    return _beyond(values, centre - threshold * spread, centre + threshold * spread)


def grubbs_test(values: Rows) -> Record:
    """Whether the farthest value is an outlier from a normal sample (two-sided)."""
    at_least(3, values)
    varying(values)
    n, at = len(values), int(np.abs(values - values.mean()).argmax())
    g = abs(values[at] - values.mean()) / values.std(ddof=1)
    rest = (n - 1) ** 2 - n * g**2
    t = math.sqrt(n * (n - 2) * g**2 / rest) if rest > 0 else math.inf
    return {
        "index": at,
        "value": values[at],
        "statistic": g,
        "p_value": min(1.0, 2 * n * special.stdtr(n - 2, -t)),
    }


def winsorize(values: Rows, proportion: float = 0.05) -> Array:
    """The values, capped at the `proportion` quantile from each end.

    Also: cap outliers
    """
    require(0 <= proportion < 0.5, "proportion must be at least 0 and below 0.5")
    return np.clip(values, *np.quantile(values, [proportion, 1 - proportion]))


def control_chart(values: Series) -> Record:
    """Values outside an individuals chart's limits: the mean ± 2.66 mean moving ranges.

    Also: spc, xmr, control limits
    """
    at_least(2, values)
    margin = 2.66 * np.abs(np.diff(values)).mean()
    return {"centre": values.mean()} | _beyond(values, values.mean() - margin, values.mean() + margin)


def by_mahalanobis(columns: RowsMatrix, alpha: float = 0.025) -> Record:
    """Rows far from the centre of several columns at once, by a chi-square cut.

    Also: multivariate outliers
    """
    fraction(alpha=alpha)
    varying(*columns.T)
    basis, sizes, _ = np.linalg.svd(
        (columns - columns.mean(axis=0)) / columns.std(axis=0), full_matrices=False
    )
    require(sizes[-1] > 1e-8 * sizes[0], "a column is a combination of the others")
    distances = np.sqrt((len(columns) - 1) * (basis**2).sum(axis=1))
    limit = math.sqrt(special.chdtri(columns.shape[1], alpha))
    return {"indices": np.flatnonzero(distances > limit), "distances": distances, "limit": limit}


def benford(values: Sample) -> Record:
    """Leading digits against Benford's law, with a chi-square test. Zeros have none, and are counted apart.

    Also: fraud detection, first digit
    """
    digits = np.fromiter((int(f"{value:.14e}"[0]) for value in np.abs(values)), int)
    zeros, *counts = np.bincount(digits, minlength=10)
    expected = sum(counts) * np.log10(1 + 1 / np.arange(1, 10))
    statistic = ((counts - expected) ** 2 / expected).sum()
    test = {"statistic": statistic, "p_value": special.chdtrc(8, statistic), "zeros": zeros}
    return {"digit": np.arange(1, 10), "observed": counts, "expected": expected} | test

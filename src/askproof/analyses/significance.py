"""Two-sided tests of whether two groups differ by more than chance. Each takes numbers or arrays."""

from typing import Any

import numpy as np
from scipy import special


def rates_differ(hits: Any, size: Any, other_hits: Any, other_size: Any) -> Any:
    """Fisher's exact test, as twice its smaller tail."""
    from scipy.stats import hypergeom

    urn = hypergeom(size + other_size, np.rint(hits + other_hits), size)
    return np.minimum(1, 2 * np.minimum(urn.cdf(np.rint(hits)), urn.sf(np.rint(hits) - 1)))


def means_differ(gap: Any, size: Any, variance: Any, other_size: Any, other_variance: Any) -> Any:
    """Welch's t-test."""
    with np.errstate(all="ignore"):
        ours, theirs = np.divide(variance, size), np.divide(other_variance, other_size)
        freedom = (ours + theirs) ** 2 / (ours**2 / (size - 1) + theirs**2 / (other_size - 1))
        chance = 2 * special.stdtr(freedom, -np.abs(gap) / np.sqrt(ours + theirs))
    return np.where(ours + theirs > 0, chance, np.where(gap == 0, 1.0, 0.0))

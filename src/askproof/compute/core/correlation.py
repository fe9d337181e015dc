"""How two or more columns move together."""

from typing import Literal

import numpy as np
from scipy import stats

from askproof.compute.core._types import (
    Array,
    Labels,
    Paired,
    PairedMatrix,
    Record,
    at_least,
    crosstab,
    fraction,
    require,
    varying,
)


def pearson(x: Paired, y: Paired, confidence: float = 0.95) -> Record:
    """Pearson's linear correlation r, with its two-sided p-value and interval.

    Also: correlation, correlation coefficient, corr, correl, relationship between, pearsonr
    """
    at_least(3, x)
    varying(x, y)
    fraction(confidence=confidence)
    result = stats.pearsonr(x, y)
    low, high = result.confidence_interval(confidence)
    return {"r": result.statistic, "p_value": result.pvalue, "ci_low": low, "ci_high": high, "n": len(x)}


def spearman(x: Paired, y: Paired) -> Record:
    """Spearman's rank correlation rho, with its two-sided p-value.

    Also: rank correlation
    """
    at_least(3, x)
    varying(x, y)
    result = stats.spearmanr(x, y)
    return {"rho": result.statistic, "p_value": result.pvalue, "n": len(x)}


def kendall(x: Paired, y: Paired) -> Record:
    """Kendall's rank correlation tau-b, with its two-sided p-value.

    Also: kendall tau, concordance
    """
    varying(x, y)
    result = stats.kendalltau(x, y)
    return {"tau": result.statistic, "p_value": result.pvalue, "n": len(x)}


def covariance(x: Paired, y: Paired, population: bool = False) -> float:
    """The sample covariance (n - 1), or the population's (n).

    Also: cov
    """
    at_least(2, x)
    return float(np.cov(x, y, bias=population)[0, 1])


def correlation_matrix(columns: PairedMatrix, method: Literal["pearson", "spearman"] = "pearson") -> Array:
    """The correlation of every pair of columns; each row is one observation."""
    at_least(3, columns)
    varying(*columns.T)
    return np.corrcoef(stats.rankdata(columns, axis=0) if method == "spearman" else columns, rowvar=False)


def covariance_matrix(columns: PairedMatrix) -> Array:
    """The sample covariance of every pair of columns; each row is one observation."""
    at_least(2, columns)
    return np.cov(columns, rowvar=False)


def partial_correlation(x: Paired, y: Paired, controls: PairedMatrix) -> Record:
    """The correlation of x and y once the control columns are regressed out of both.

    Also: controlling for
    """
    design, both = controls - controls.mean(axis=0), np.column_stack([x - x.mean(), y - y.mean()])
    design = design / np.maximum(np.abs(design).max(axis=0), np.finfo(float).tiny)
    coefficients, _, rank, _ = np.linalg.lstsq(design, both)
    df = len(x) - 2 - int(rank)
    require(df > 0, "there are too few rows for so many controls")
    rest = both - design @ coefficients
    require((rest.std(axis=0) > 1e-10 * both.std(axis=0)).all(), "the controls leave nothing of x or y")
    r = np.corrcoef(rest, rowvar=False)[0, 1]
    return {"r": r, "p_value": 2 * stats.t.sf(abs(r) * np.sqrt(df / (1 - r**2)), df), "n": len(x)}


def cramers_v(first: Labels, second: Labels) -> float:
    """The strength of association between two categorical columns, from 0 to 1.

    Also: categorical association
    """
    return float(stats.contingency.association(crosstab(first, second).astype(int)))


def mutual_information(first: Labels, second: Labels) -> float:
    """The information that two categorical columns share, in bits."""
    table = crosstab(first, second)
    apart = stats.entropy(table.sum(axis=0), base=2) + stats.entropy(table.sum(axis=1), base=2)
    return max(0.0, float(apart - stats.entropy(table.ravel(), base=2)))


def cronbach_alpha(columns: PairedMatrix) -> float:
    """The internal consistency of a scale; each column is an item and each row a respondent.

    Also: reliability, survey
    """
    at_least(2, columns, columns.T)
    items = columns.shape[1]
    return float(
        items / (items - 1) * (1 - float(columns.var(axis=0).sum()) / float(columns.sum(axis=1).var()))
    )


def cohens_kappa(first: Labels, second: Labels) -> float:
    """Agreement between two raters, beyond chance.

    Also: inter-rater agreement
    """
    names, codes = np.unique(np.concatenate([first, second]), return_inverse=True)
    one, other = codes.reshape(2, -1)
    chance = (
        float(np.bincount(one, minlength=len(names)) @ np.bincount(other, minlength=len(names)))
        / len(one) ** 2
    )
    return (float(np.mean(one == other)) - chance) / (1 - chance)

"""P-values and confidence intervals that several modules share."""

import math

import numpy as np
from scipy import special

from askproof.compute.core._types import Alternative, Floats, Record, fraction


def z_critical(confidence: float) -> float:
    fraction(confidence=confidence)
    return float(special.ndtri((1 + confidence) / 2))


def t_critical(confidence: float, df: float) -> float:
    fraction(confidence=confidence)
    return float(special.stdtrit(df, (1 + confidence) / 2))


def normal_p(z: float, alternative: Alternative = "two-sided") -> float:
    tails = {"less": special.ndtr(z), "greater": special.ndtr(-z), "two-sided": 2 * special.ndtr(-abs(z))}
    return float(tails[alternative])


def around(centre: float, margin: float) -> Record:
    return {"ci_low": centre - margin, "ci_high": centre + margin}


def around_ratio(estimate: float, log_margin: float) -> Record:
    return {"ci_low": estimate * math.exp(-log_margin), "ci_high": estimate * math.exp(log_margin)}


def wald(coefficients: Floats, covariance: Floats, confidence: float) -> Record:
    errors = np.sqrt(covariance.diagonal())
    margins = z_critical(confidence) * errors
    return {
        "coefficients": coefficients,
        "standard_errors": errors,
        "p_values": 2 * special.ndtr(-np.abs(coefficients / errors)),
        "ci_low": coefficients - margins,
        "ci_high": coefficients + margins,
    }

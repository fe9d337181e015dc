"""Regression, and how well a model's predictions fit."""

import math
from dataclasses import replace
from decimal import Decimal

import numpy as np
from scipy import special

from askproof.compute.core._intervals import t_critical, wald
from askproof.compute.core._least_squares import Fit, fit, predictions
from askproof.compute.core._types import (
    Array,
    Floats,
    Numbers,
    Paired,
    PairedMatrix,
    Record,
    Rows,
    RowsMatrix,
    binary,
    positive,
    require,
    varying,
)
from askproof.compute.core.stats import rank

_MAX_NEWTON_STEPS = 50


def _report(model: Fit, confidence: float) -> Record:
    coefficients = model.coefficients.astype(float)
    errors = np.sqrt((model.inverse.diagonal() * model.variance).astype(float))
    margins = t_critical(confidence, model.df) * errors
    predictors = len(coefficients) - model.intercept
    explained = model.total_squares - model.residual_squares
    unexplained = model.residual_squares / model.total_squares if model.total_squares else Decimal("NaN")
    with np.errstate(divide="ignore", invalid="ignore"):  # A perfect fit has no error to divide by.
        t, f = coefficients / errors, np.float64(explained / predictors) / np.float64(model.variance)
    return {
        "coefficients": coefficients,
        "standard_errors": errors,
        "p_values": 2 * special.stdtr(model.df, -np.abs(t)),
        "ci_low": coefficients - margins,
        "ci_high": coefficients + margins,
        "r_squared": float(1 - unexplained),
        "adjusted_r_squared": float(1 - unexplained * (model.rows - model.intercept) / model.df),
        "residual_stddev": float(model.variance.sqrt()),
        "f_statistic": f,
        "f_p_value": special.fdtrc(predictors, model.df, f),
        "n": model.rows,
    }


def linear(x: Paired, y: Paired, intercept: bool = True, confidence: float = 0.95) -> Record:
    """The least-squares line of y on x, with errors, p-values, intervals and R². Lists start with the intercept.

    Also: linear regression, regression, line of best fit, slope, trend line, ols, least squares, linregress
    """
    report = _report(fit(x[:, None], y, intercept), confidence)
    found = report["coefficients"]
    return {"slope": found[-1], "intercept": found[0] if intercept else 0.0} | report


def multiple(x: PairedMatrix, y: Paired, intercept: bool = True, confidence: float = 0.95) -> Record:
    """Least squares of y on the columns of x, with errors, p-values and R². Lists start with the intercept.

    Also: multiple regression, multiple linear regression, multivariate regression, linest, drivers
    """
    return _report(fit(x, y, intercept), confidence)


def polynomial(x: Paired, y: Paired, degree: int, confidence: float = 0.95) -> Record:
    """The least-squares polynomial of y on x. Lists start with the constant term.

    Also: polynomial regression, quadratic fit, curve fit, polyfit
    """
    require(1 <= degree <= 30, "degree must be from 1 to 30")
    # Powers of the centred x round harmlessly; the binomial theorem then undoes the centring.
    centre = (x.min() + x.max()) / 2
    model = fit(np.vander(x - centre, degree + 1, increasing=True)[:, 1:], y)
    shift, terms = -Decimal(centre), range(degree + 1)
    undo = np.array(
        [[math.comb(j, i) * shift ** (j - i) if j > i else Decimal(i == j) for j in terms] for i in terms]
    )
    return _report(
        replace(model, coefficients=undo @ model.coefficients, inverse=undo @ model.inverse @ undo.T),
        confidence,
    )


def exponential(x: Paired, y: Paired) -> Record:
    """Fits y = scale × exp(rate × x), by least squares on log y.

    Also: exponential growth fit, logest
    """
    positive(y=y)
    line = linear(x, np.log(y))
    return {"scale": math.exp(line["intercept"]), "rate": line["slope"], "log_r_squared": line["r_squared"]}


def power_law(x: Paired, y: Paired) -> Record:
    """Fits y = scale × x^exponent, by least squares on the logs. The exponent is the elasticity.

    Also: price elasticity, log log regression
    """
    positive(x=x, y=y)
    line = linear(np.log(x), np.log(y))
    return {
        "scale": math.exp(line["intercept"]),
        "exponent": line["slope"],
        "log_r_squared": line["r_squared"],
    }


def predict(x: Paired, y: Paired, at: Numbers, confidence: float = 0.95) -> Record:
    """The least-squares line's value at new x, with prediction intervals.

    Also: prediction interval, extrapolate
    """
    return predictions(fit(x[:, None], y), at[:, None], confidence)


def residuals(x: RowsMatrix, y: Rows) -> Array:
    """Each y less its least-squares fit on the columns of x."""
    coefficients = fit(x, y).coefficients.astype(float)
    return y - coefficients[0] - x @ coefficients[1:]


def ridge(x: PairedMatrix, y: Paired, penalty: float = 1.0) -> Record:
    """Least squares with a penalty on the squared coefficients; columns are centred, not scaled.

    Also: ridge regression, l2 regularization
    """
    positive(penalty=penalty)
    columns = x.shape[1]
    design = np.vstack([x - x.mean(axis=0), math.sqrt(penalty) * np.identity(columns)])
    found = fit(design, np.concatenate([y - y.mean(), np.zeros(columns)]), False).coefficients.astype(float)
    return {"intercept": y.mean() - x.mean(axis=0) @ found, "slopes": found}


def variance_inflation(x: PairedMatrix) -> Array:
    """The variance inflation factor of each column.

    Also: vif, multicollinearity
    """
    return fit(x, np.zeros(len(x))).inverse.diagonal()[1:].astype(float) * x.var(axis=0) * len(x)


def logistic(x: PairedMatrix, y: Paired, confidence: float = 0.95) -> Record:
    """Logistic regression of a 0-or-1 outcome, with odds ratios. Lists start with the intercept.

    Also: logistic regression, logit model, propensity
    """
    binary(y=y)
    report = _generalised(x, y, confidence, logit=True)
    return report | {"odds_ratios": np.exp(report["coefficients"])}


def poisson(x: PairedMatrix, y: Paired, confidence: float = 0.95) -> Record:
    """Poisson regression of counts, with rate ratios. Lists start with the intercept.

    Also: poisson regression, count model
    """
    require(y.min() >= 0 and y.max() > 0, "y must not be negative, or all zero")
    report = _generalised(x, y, confidence, logit=False)
    return report | {"rate_ratios": np.exp(report["coefficients"])}


def _generalised(x: Floats, y: Floats, confidence: float, logit: bool) -> Record:
    """Newton's method on standardised columns."""
    varying(*x.T)
    require(variance_inflation(x).max() < 1e8, "a predictor is nearly a combination of the others")
    design = np.column_stack([np.ones(len(y)), (x - x.mean(axis=0)) / x.std(axis=0)])
    found = np.zeros(design.shape[1])
    found[0] = 0 if logit else math.log(y.mean())
    for _ in range(_MAX_NEWTON_STEPS):
        mean = special.expit(design @ found) if logit else np.exp(design @ found)
        information = design.T * (mean * (1 - mean) if logit else mean) @ design
        if not np.isfinite(information).all() or np.linalg.eigvalsh(information)[0] < 1e-9:
            break
        step = np.linalg.solve(information, design.T @ (y - mean))
        found += step
        if np.abs(step).max() < 1e-9:
            undo = np.diag([1, *1 / x.std(axis=0)])
            undo[0, 1:] = -x.mean(axis=0) / x.std(axis=0)
            return wald(undo @ found, undo @ np.linalg.inv(information) @ undo.T, confidence) | {"n": len(y)}
    raise ValueError("the fit does not converge, as happens when the predictors separate the outcomes")


def prediction_errors(actual: Paired, predicted: Paired) -> Record:
    """MAE, RMSE, bias (predicted less actual), R², and MAPE and WAPE as fractions; null where undefined.

    Also: forecast accuracy, mape, rmse, mae, mean absolute error, root mean squared error, r squared
    """
    errors = predicted - actual
    return {
        "mae": np.abs(errors).mean(),
        "rmse": np.sqrt((errors**2).mean()),
        "bias": errors.mean(),
        "mape": np.abs(errors / actual).mean() if actual.all() else None,
        "wape": np.abs(errors).sum() / np.abs(actual).sum() if actual.any() else None,
        "r_squared": 1 - (errors**2).mean() / actual.var() if np.ptp(actual) else None,
    }


def classification_scores(outcomes: Paired, scores: Paired, threshold: float = 0.5) -> Record:
    """Accuracy, precision, recall and F1 of 0-or-1 outcomes, taking a score at or above the threshold as 1.

    Also: confusion matrix, precision, recall, f1 score
    """
    binary(outcomes=outcomes)
    tn, fp, fn, tp = np.bincount((2 * outcomes + (scores >= threshold)).astype(int), minlength=4).tolist()
    return {
        "accuracy": (tp + tn) / len(outcomes),
        "precision": tp / (tp + fp) if tp + fp else None,
        "recall": tp / (tp + fn) if tp + fn else None,
        "f1": 2 * tp / (2 * tp + fp + fn) if tp + fp + fn else None,
        "true_positives": tp,
        "false_positives": fp,
        "false_negatives": fn,
        "true_negatives": tn,
    }


def roc_auc(outcomes: Paired, scores: Paired) -> float:
    """The area under the ROC curve: the chance that a 1 scores above a 0.

    Also: auc
    """
    binary(outcomes=outcomes)
    varying(outcomes)
    ones = outcomes.sum()
    return float((rank(scores) @ outcomes - ones * (ones + 1) / 2) / (ones * (len(outcomes) - ones)))

"""Least squares without rounding error of its own.

The cross products are summed exactly and the normal equations are solved to 100 digits, so the only
error is that of holding the data in float64. A float64 QR keeps under 7 digits of NIST's Wampler5.
"""

from dataclasses import dataclass
from decimal import Decimal, getcontext
from typing import Any

import numpy as np
from numpy.typing import NDArray

from askproof.compute.core._intervals import t_critical
from askproof.compute.core._types import Floats, Record, require
from askproof.spec.errors import Rejected

Decimals = NDArray[Any]

# A product of two 20-bit slices, summed over 2^12 rows, is exact in float64.
_BITS, _SLICES, _ROWS = 20, 6, 2**12
_MAX_COLUMNS = 200
# Past this variance inflation, the data's last bit reaches the coefficients' eighth digit.
_MAX_INFLATION = 10**16

getcontext().prec = 100  # The worker has one thread, and no other use for decimals.


@dataclass(frozen=True, slots=True)
class Fit:
    """`inverse` is that of X'X. The first column of X is the intercept's, if there is one."""

    coefficients: Decimals
    inverse: Decimals
    residual_squares: Decimal
    total_squares: Decimal
    rows: int
    intercept: bool

    @property
    def df(self) -> int:
        return self.rows - len(self.coefficients)

    @property
    def variance(self) -> Decimal:
        return self.residual_squares / self.df


def fit(x: Floats, y: Floats, intercept: bool = True) -> Fit:
    columns = x.shape[1] + intercept
    require(columns <= _MAX_COLUMNS, f"a model may have {_MAX_COLUMNS} coefficients")
    require(len(y) > columns > 0, f"{columns} coefficients need at least {columns + 1} rows")
    products = _cross_products(np.column_stack([np.ones((len(y), int(intercept))), x, y]))
    inverse = _inverse(products[:-1, :-1])
    coefficients = inverse @ products[:-1, -1]
    squares = products[-1, -1]
    residual, total = (
        squares - coefficients @ products[:-1, -1],
        squares - intercept * products[0, -1] ** 2 / len(y),
    )
    noise = squares * Decimal("1e-70")
    residual, total = (one if one > noise else Decimal(0) for one in (residual, total))
    # What is left of an exact zero, at 100 digits, is no coefficient.
    coefficients[coefficients**2 * products.diagonal()[:-1] <= noise] = Decimal(0)
    return Fit(coefficients, inverse, residual, total, len(y), intercept)


def predictions(model: Fit, at: Floats, confidence: float) -> Record:
    design = np.frompyfunc(Decimal, 1, 1)(np.column_stack([np.ones(len(at)), at]))
    centre = (design @ model.coefficients).astype(float)
    spread = ((1 + (design @ model.inverse * design).sum(axis=1)) * model.variance).astype(float)
    margin = t_critical(confidence, model.df) * np.sqrt(spread)
    return {"prediction": centre, "low": centre - margin, "high": centre + margin}


def _cross_products(table: Floats) -> Decimals:
    require(np.isfinite(table).all(), "the values are too large")
    exponents = np.frexp(np.abs(table).max(axis=0))[1]
    width = table.shape[1]
    sums = np.zeros((_SLICES * width, _SLICES * width), dtype=object)
    for start in range(0, len(table), _ROWS):
        rest, slices = np.ldexp(table[start : start + _ROWS], -exponents), []
        for _ in range(_SLICES):
            rest, whole = np.modf(rest * 2**_BITS)
            slices.append(whole)
        sliced = np.hstack(slices)
        sums += (sliced.T @ sliced).astype(np.int64).astype(object)
    scales = np.array([Decimal(2) ** int(e - _BITS * (k + 1)) for k in range(_SLICES) for e in exponents])
    scaled: Decimals = (
        (sums * np.outer(scales, scales)).reshape(_SLICES, width, _SLICES, width).sum(axis=(0, 2))
    )
    return scaled


def _inverse(matrix: Decimals) -> Decimals:
    size = len(matrix)
    work = np.hstack([matrix, np.identity(size, dtype=object) * Decimal(1)])
    for k in range(size):
        _check_conditioning(work[k, k] * _MAX_INFLATION > matrix[k, k])
        pivot = work[k] / work[k, k]
        work -= np.outer(work[:, k], pivot)
        work[k] = pivot
    inverse = work[:, size:]
    _check_conditioning(max(inverse.diagonal() * matrix.diagonal()) < _MAX_INFLATION)
    return inverse


def _check_conditioning(holds: bool) -> None:
    if not holds:
        raise Rejected(
            "The problem is too ill-conditioned to trust: a predictor is constant, or is nearly a "
            "combination of the others. Drop or centre it, or lower the degree.",
            code="ill_conditioned",
        )

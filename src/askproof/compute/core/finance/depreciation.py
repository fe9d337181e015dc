"""Schedules of depreciation."""

from collections.abc import Callable

import numpy as np

from askproof.compute.core._types import (
    Array,
    Record,
    positive,
    require,
)


def _schedule(cost: float, salvage: float, life: int, charges: Callable[[], Array]) -> Record:
    require(life > 0 and 0 <= salvage <= cost, "life must be above zero, and salvage from 0 to the cost")
    amounts = charges()
    return {
        "period": np.arange(1, life + 1),
        "depreciation": amounts,
        "book_value": cost - np.cumsum(amounts),
    }


def straight_line_depreciation(cost: float, salvage: float, life: int) -> Record:
    """Equal depreciation in each period.

    Also: depreciation, sln
    """
    return _schedule(cost, salvage, life, lambda: np.full(life, (cost - salvage) / life))


def declining_balance_depreciation(cost: float, salvage: float, life: int, factor: float = 2.0) -> Record:
    """Depreciation at factor / life of the book value, never below salvage, as in a spreadsheet's DDB.

    Also: double declining balance, ddb, accelerated depreciation
    """
    positive(factor=factor, life=life)
    book = np.maximum(cost * max(0, 1 - factor / life) ** np.arange(life + 1), salvage)
    return _schedule(cost, salvage, life, lambda: -np.diff(book))


def sum_of_years_depreciation(cost: float, salvage: float, life: int) -> Record:
    """Depreciation in proportion to the periods left.

    Also: syd, sum of years digits
    """
    return _schedule(
        cost, salvage, life, lambda: (cost - salvage) * np.arange(life, 0, -1) / (life * (life + 1) / 2)
    )

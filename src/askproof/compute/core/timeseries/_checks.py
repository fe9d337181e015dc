"""Checks of arguments that smoothing and forecasts share."""

from askproof.compute.core._types import (
    Floats,
    require,
)


def check_lag(values: Floats, lag: int) -> None:
    require(
        1 <= lag < len(values), f"the lag must be at least 1, and less than the {len(values)} values given"
    )


def check_weights(**weights: float) -> None:
    for name, weight in weights.items():
        require(0 <= weight <= 1, f"{name} must be from 0 to 1")

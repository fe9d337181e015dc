"""Parameter types, each tagged with its contract type and how it reads bound rows; and shared checks."""

from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

Sample = Annotated[Floats, "numbers", "sample"]
Paired = Annotated[Floats, "numbers", "paired"]
Rows = Annotated[Floats, "numbers", "rows"]
Series = Annotated[Floats, "numbers", "series"]
Numbers = Annotated[Floats, "numbers", None]
Matrix = Annotated[Floats, "matrix", None]
PairedMatrix = Annotated[Floats, "matrix", "paired"]
RowsMatrix = Annotated[Floats, "matrix", "rows"]
Labels = Annotated[NDArray[Any], "labels", "paired"]
Dates = Annotated[NDArray[np.datetime64], "dates", "paired"]
Holidays = Annotated[NDArray[np.datetime64], "dates", "sample"]
Texts = Annotated[Any, "texts", "paired"]
Alternative = Literal["two-sided", "less", "greater"]

Record = dict[str, Any]
Array = Any  # A NumPy array, or a list.


def require(holds: Any, message: str) -> None:
    if not holds:
        raise ValueError(message)


def at_least(count: int, *samples: Any) -> None:
    require(all(len(sample) >= count for sample in samples), f"at least {count} values are needed")


def varying(*samples: Floats) -> None:
    require(all(np.ptp(sample) > 0 for sample in samples), "the values are all the same")


def positive(**numbers: Any) -> None:
    for name, number in numbers.items():
        require(np.all(number > 0), f"{name} must be above zero")


def fraction(**numbers: float) -> None:
    for name, number in numbers.items():
        require(0 < number < 1, f"{name} must be a fraction between 0 and 1, such as 0.05 or 0.95")


def binary(**columns: Floats) -> None:
    for name, column in columns.items():
        require(np.isin(column, (0, 1)).all(), f"{name} must hold only 0 and 1")


def ratio(top: Any, bottom: Any) -> float:
    """A quotient that raises, where NumPy's would be infinite."""
    return float(top) / float(bottom)


def padded(values: Floats, length: int) -> Array:
    """Lines a windowed result up with its input: places before the first full window are null."""
    return [None] * (length - len(values)) + values.tolist()


def split(values: Floats, groups: NDArray[Any]) -> tuple[NDArray[Any], list[Floats]]:
    """The group names in order, and the values of each."""
    names, codes, counts = np.unique(groups, return_inverse=True, return_counts=True)
    require(len(names) > 1, "at least 2 groups are needed")
    return names, np.split(values[np.argsort(codes, kind="stable")], np.cumsum(counts)[:-1])


def crosstab(first: NDArray[Any], second: NDArray[Any]) -> Floats:
    rows, columns = (np.unique(labels, return_inverse=True)[1] for labels in (first, second))
    table = np.zeros((rows.max() + 1, columns.max() + 1))
    np.add.at(table, (rows, columns), 1)
    return table

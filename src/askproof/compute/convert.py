"""Checked arguments become arrays, and what a library returns becomes plain data."""

import dataclasses
from datetime import date
from typing import Any

import numpy as np

from askproof.spec.errors import AskproofError

MAX_OUTPUT_VALUES = 5_000_000

_DTYPES = {
    "numbers": "float64",
    "matrix": "float64",
    "array": "float64",
    "complex": "float64",
    "integers": "int64",
    "booleans": "bool",
    "dates": "datetime64[D]",
    "timestamps": "datetime64[us]",
}


def to_argument(kind: str, value: Any) -> Any:
    """Converts checked JSON, or bound data (a NumPy array, or Arrow text), to a library's argument."""
    if kind == "complex" and isinstance(value, dict):
        return np.array(value["real"], float) + 1j * np.array(value["imag"], float)
    if kind in _DTYPES:
        array = np.array(value, dtype=_DTYPES[kind])
        return array if array.ndim else array.item()
    match kind:
        case "number":
            return float(value)
        case "date":
            return np.datetime64(value, "D").item()
        case "samples":
            return [np.array(sample, float) for sample in value]
        case "labels" if hasattr(value, "dictionary_encode"):
            coded = value.dictionary_encode()
            return np.array(coded.dictionary.to_pylist())[np.from_dlpack(coded.indices).astype(int)]
        case "labels":
            return np.array(value)
        case "texts" if isinstance(value, list):
            import pyarrow as pa

            return pa.array(value, pa.large_string())
    return value


class Flattener:
    """Converts one result to plain data, within the output limit. NaN is kept, and counted."""

    def __init__(self) -> None:
        self.values = 0
        self.undefined = 0

    def plain(self, value: Any) -> Any:
        if isinstance(value, (np.ndarray, np.generic, complex)):
            return self._array(np.asanyarray(value))
        if value is None or isinstance(value, (str, int, float, date)):
            self._count(1)
            self.undefined += value != value
            return value + 0.0 if isinstance(value, float) else value
        if hasattr(value, "_asdict"):
            value = value._asdict()
        elif dataclasses.is_dataclass(value):
            value = vars(value)
        if isinstance(value, dict):
            return {str(key): self.plain(item) for key, item in value.items() if not _is_private(key)}
        if isinstance(value, list | tuple):
            return [self.plain(item) for item in value]
        return self.plain(self._unwrapped(value))

    def _unwrapped(self, value: Any) -> Any:
        if hasattr(value, "toarray"):
            return value.toarray()
        if hasattr(value, "to_pylist"):
            self._count(len(value))
            self.values -= len(value)
            return value.to_pylist()
        if hasattr(value, "as_py"):
            return value.as_py()
        if type(value).__name__.endswith("Result"):
            return vars(value)
        raise TypeError(f"the result is a {type(value).__name__}, not plain data")

    def _array(self, array: Any) -> Any:
        if array.dtype.kind == "c":
            return {"real": self._array(array.real), "imag": self._array(array.imag)}
        # An empty array can still have a vast number of empty rows.
        self._count(int(np.prod([max(side, 1) for side in array.shape], dtype=float)))
        if array.dtype.kind == "O":
            return self.plain(array.tolist())
        if array.dtype.kind == "f":
            self.undefined += int(np.isnan(np.ma.filled(array, 0) if hasattr(array, "mask") else array).sum())
            array = array.astype(float) + 0.0
        return array.tolist()

    def _count(self, values: int) -> None:
        self.values += values
        if self.values > MAX_OUTPUT_VALUES:
            message = f"The result holds more than {MAX_OUTPUT_VALUES:,} values."
            raise AskproofError(message, code="output_too_large")


def _is_private(key: Any) -> bool:
    return isinstance(key, str) and key.startswith("_")

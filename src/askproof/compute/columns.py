"""Turns bound rows into the arrays that run, and hashes those same arrays. No cell becomes a Python object."""

import hashlib
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa

from askproof.spec.calendar import STEPS
from askproof.spec.computation import BoundRows, Slot
from askproof.spec.errors import Rejected
from askproof.spec.notes import Note

_SCALARS = ("number", "integer", "boolean", "text", "date")
_MAX_PERIODS = 1_000_000
_CHOOSE = 'Set the binding\'s `null_policy`: "zero" counts a gap as 0, and "pairwise" closes it up.'


@dataclass
class Inputs:
    """Values and their hashes, by parameter."""

    values: dict[str, Any] = field(default_factory=dict)
    hashes: dict[str, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    def add(self, rows: BoundRows, table: pa.Table) -> None:
        names = " and ".join(slot.parameter for slot in rows.slots)
        if rows.series:
            _check_order(rows, table)
        if rows.periods is not None:
            table = self._every_period(rows, rows.periods, table)
        columns = {at: _plain(table.column(at)) for slot in rows.slots for at in slot.outputs}
        if rows.null_policy == "zero":
            gaps = sum(one.null_count for one in columns.values() if one.type == pa.float64())
            columns = {
                at: one.fill_null(0) if one.type == pa.float64() else one for at, one in columns.items()
            }
            self.notes += [
                Note("data", f"Missing values of {names} that were counted as 0: {gaps:,}.")
            ] * bool(gaps)
        kept = _complete_rows(rows, list(columns.values()), names)
        used = int(kept.sum())
        if not used:
            raise Rejected(f"No row has a value for {names}.", code="no_rows")
        self.notes.append(
            Note("data", f"Rows used for {names}: {used:,}; dropped for a null: {len(kept) - used:,}.")
        )
        if used < len(kept):
            columns = {at: one.filter(kept) for at, one in columns.items()}
        for slot in rows.slots:
            value = _value(
                slot, [columns[at] for at in slot.outputs], [table.column_names[at] for at in slot.outputs]
            )
            self.hashes[slot.parameter] = _hash(value)
            self.values[slot.parameter] = _only(slot, value) if slot.type in _SCALARS else value

    def _every_period(self, rows: BoundRows, at: int, table: pa.Table) -> pa.Table:
        """Checks for missing periods. One with no data has no row, and would shift all the later ones."""
        grain, starts = rows.query.outputs[at].grain, table.column(at).to_pylist()
        if grain is None or not starts:
            return table
        if any(later <= earlier for earlier, later in pairwise(starts)):
            raise Rejected(
                f"A series needs one row for each {grain}, oldest first. Group and sort by the {grain} alone."
            )
        places = {start: place for place, start in enumerate(starts)}
        every: list[date] = [starts[0]]
        while every[-1] < starts[-1] and len(every) <= _MAX_PERIODS:
            every.append(STEPS[grain].after(every[-1]))
        if len(every) > _MAX_PERIODS:
            raise Rejected(f"A series may span {_MAX_PERIODS:,} periods.", code="too_many_rows")
        absent = [start for start in every if start not in places]
        if absent and rows.null_policy is None:
            raise Rejected(
                f"The series has no row for {len(absent):,} of its {grain}s, first the one from {absent[0]}. {_CHOOSE}"
            )
        self.notes.append(
            Note(
                "data",
                f"The series runs from the {grain} of {starts[0]} through the {grain} of {starts[-1]}.",
            )
        )
        return table.take(pa.array(map(places.get, every), pa.int64())) if absent else table


def _check_order(rows: BoundRows, table: pa.Table) -> None:
    for at in {rows.periods, *(one.output for one in rows.query.order[:1])} - {None}:
        if missing := table.column(at).null_count:
            name = table.column_names[at or 0]
            raise Rejected(
                f"{name} is empty in {missing:,} of the rows, so they have no place in the series. "
                "Filter them out with `is_not_null`."
            )


def _complete_rows(rows: BoundRows, columns: list[pa.Array], names: str) -> Any:
    kept = np.logical_and.reduce([one.is_valid().to_numpy(zero_copy_only=False) for one in columns])
    places = np.flatnonzero(kept)
    if rows.series and rows.null_policy is None and len(places) and np.ptp(places) >= len(places):
        raise Rejected(
            f"{names} has a null inside the series; dropping it would shift the later periods. {_CHOOSE}"
        )
    return kept


def _plain(column: pa.ChunkedArray) -> pa.Array:
    """Converts a column from any engine to one array of float64, text or timestamps."""
    kind = column.type
    if pa.types.is_string(kind) or pa.types.is_large_string(kind):
        return column.cast(pa.large_string()).combine_chunks()
    if pa.types.is_date(kind):
        return column.combine_chunks()
    if pa.types.is_timestamp(kind):
        return column.cast(pa.timestamp("us")).combine_chunks()
    if pa.types.is_decimal(kind):
        column = column.cast(pa.large_string())  # Arrow rounds text to the nearest float, but not a decimal.
    return column.cast(pa.float64(), safe=False).combine_chunks()


def _value(slot: Slot, columns: list[pa.Array], names: list[str]) -> Any:
    first = columns[0]
    if slot.type == "labels" and pa.types.is_date(first.type):
        return first.cast(pa.large_string())
    if first.type == pa.large_string():
        return first
    if first.type != pa.float64():
        moments = first.to_numpy(zero_copy_only=False)
        return moments.astype("datetime64[us]" if slot.type == "timestamps" else "datetime64[D]")
    arrays = [one.to_numpy() + 0.0 for one in columns]
    for name, array in zip(names, arrays, strict=True):
        if not np.isfinite(array).all():
            raise Rejected(f"{name} holds NaN or an infinity. Filter those rows out.")
        if slot.type in ("integer", "integers", "labels") and np.abs(array).max() >= 2**53:
            raise Rejected(f"{name} holds numbers too large for float64 to tell apart.")
        if slot.type in ("integer", "integers") and (array != np.rint(array)).any():
            raise Rejected(f"{slot.parameter} needs whole numbers, but {name} has fractions.")
    if slot.type == "samples":
        return np.array(arrays)
    return np.column_stack(arrays) if slot.type == "matrix" or len(arrays) > 1 else arrays[0]


def _only(slot: Slot, value: Any) -> Any:
    if len(value) != 1:
        raise Rejected(f"{slot.parameter} takes one value, but its binding gives {len(value):,} rows.")
    found = value.tolist()[0]
    return int(found) if slot.type == "integer" else bool(found) if slot.type == "boolean" else found


def _hash(value: Any) -> str:
    """Hashes the type, the shape and the values: numbers as little-endian bytes, text as lengths then UTF-8."""
    if isinstance(value, np.ndarray):
        head = f"{value.dtype.name} {'x'.join(map(str, value.shape))}"
        parts = [np.ascontiguousarray(value, "<f8" if value.dtype.kind == "f" else "<i8")]
    else:
        head = f"text {len(value)}"
        offsets = np.frombuffer(value.buffers()[1], np.int64)[value.offset :][: len(value) + 1]
        parts = [np.diff(offsets).astype("<i8"), value.buffers()[2][offsets[0] : offsets[-1]]]
    hasher = hashlib.sha256(f"askproof/column/1\n{head}\n".encode())
    for part in parts:
        hasher.update(part.data if isinstance(part, np.ndarray) else part)
    return hasher.hexdigest()

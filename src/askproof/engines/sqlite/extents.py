"""The range of SQLite's columns of numbers, learned for many of them in one scan."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from askproof.ingest.quote import identifier

_SAMPLE_ROWS = 1_000
_COLUMNS_PER_SCAN = 100
# Numbers sort before text and blobs, so the highest cell shows whether there are any.
_FIGURES = (
    "typeof(max({0})) IN ('text', 'blob')",
    "iif(typeof(min({0})) IN ('text', 'blob'), NULL, min({0}))",
    "iif(typeof(max({0})) IN ('text', 'blob'), NULL, max({0}))",
    "count(*) FILTER (WHERE typeof({0}) = 'real')",
    "count(*) - count({0})",
    "min(abs({0})) FILTER (WHERE typeof({0}) = 'real' AND {0} <> 0)",
)


@dataclass(frozen=True, slots=True)
class Extent:
    """Of cells that are all numbers or null. `smallest` is the least size of a float that is not zero."""

    low: float | None
    high: float | None
    has_floats: bool
    has_nulls: bool
    smallest: float | None

    def merged(self, other: "Extent") -> "Extent":
        ends = [one for one in (self.low, self.high, other.low, other.high) if one is not None]
        return Extent(
            min(ends, default=None),
            max(ends, default=None),
            self.has_floats or other.has_floats,
            self.has_nulls or other.has_nulls,
            min(filter(None, (self.smallest, other.smallest)), default=None),
        )


def measure(
    connection: sqlite3.Connection,
    source: str,
    names: Sequence[str],
    clauses: Sequence[str] = ("",),
    values: Sequence[object] = (),
) -> dict[str, Extent]:
    """Over the rows that each clause picks. Columns that hold text or blobs are left out."""
    cells = list(map(identifier, names))
    figures = ", ".join(figure.format(cell) for cell in cells for figure in _FIGURES)
    parts = (f"SELECT * FROM (SELECT {', '.join(cells)} FROM {identifier(source)} {one})" for one in clauses)
    (row,) = connection.execute(f"SELECT {figures} FROM ({' UNION ALL '.join(parts)})", values).fetchall()
    each = zip(names, *[iter(row)] * len(_FIGURES), strict=True)
    return {
        name: Extent(low, high, bool(floats), bool(nulls), smallest)
        for name, is_mixed, low, high, floats, nulls, smallest in each
        if not is_mixed
    }


def rowid_ends(table: str, name: str) -> str:
    """A statement for the lowest and the highest rowid, which needs no scan."""
    ends = (f"(SELECT {end}({identifier(name)}) FROM {identifier(table)})" for end in ("min", "max"))
    return f"SELECT {', '.join(ends)}"


def measure_table(connection: sqlite3.Connection, table: str, names: Sequence[str]) -> dict[str, Extent]:
    """As `measure`. Comparing a cell is far cheaper than aggregating it, so only rows unlike a sample's are."""
    ends = [f"LIMIT {_SAMPLE_ROWS}"]
    with suppress(sqlite3.OperationalError):  # A table may have no rowid.
        connection.execute(f"SELECT _rowid_ FROM {identifier(table)} LIMIT 0")
        ends.append(f"ORDER BY _rowid_ DESC LIMIT {_SAMPLE_ROWS}")
    found: dict[str, Extent] = {}
    for start in range(0, len(names), _COLUMNS_PER_SCAN):
        if usual := measure(connection, table, names[start : start + _COLUMNS_PER_SCAN], ends):
            tests, values = zip(*(_like(identifier(name), one) for name, one in usual.items()), strict=True)
            unusual = f"WHERE CASE WHEN {' AND '.join(tests)} THEN 0 ELSE 1 END"
            rest = measure(connection, table, list(usual), [unusual], list(chain(*values)))
            found |= {name: usual[name].merged(one) for name, one in rest.items()}
    return found


def _like(cell: str, sample: Extent) -> tuple[str, list[float | None]]:
    """A test that a cell would change nothing in the sample's extent, and the test's parameters."""
    test, values = f"{cell} BETWEEN ? AND ?", [sample.low, sample.high]
    if not sample.has_floats:
        test += f" AND typeof({cell}) = 'integer'"
    elif sample.smallest is None:
        test += f" AND {cell} = 0"
    elif sample.low is not None and sample.low >= 0:  # Most amounts are never negative.
        test, values = test if sample.low else f"({test} OR {cell} = 0)", [sample.smallest, sample.high]
    else:
        test += f" AND ({cell} >= ? OR {cell} <= ? OR {cell} = 0)"
        values += [sample.smallest, -sample.smallest]
    return f"({test} OR {cell} IS NULL)" if sample.has_nulls else test, values

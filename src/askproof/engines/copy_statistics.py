"""The extents of a parsed copy's columns, which are stored beside it as Parquet's are in its footer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any

from askproof.ingest.loaded import Extent, LoadReport
from askproof.ingest.quote import identifier
from askproof.ingest.typed import describe
from askproof.spec.values import Value

# A column's type, its rows, its nulls, and its lowest and highest values as text.
Statistics = tuple[str, int, int, str, str]
_DECODERS: dict[str, Callable[[str], Value]] = {"BIGINT": int, "DECIMAL": Decimal, "DATE": date.fromisoformat}


@dataclass(frozen=True)
class CopyReport(LoadReport):
    statistics: Mapping[str, Statistics] = field(default_factory=dict)

    def extent(self, column: str) -> Extent | None:
        if column not in self.statistics:
            return None
        kind, rows, nulls, *ends = self.statistics[column]
        try:
            return Extent(rows, nulls, *map(_DECODERS[kind], ends))
        except ValueError:  # A date that Python cannot hold.
            return None


def statistics_of(connection: Any, table: str) -> dict[str, Statistics]:
    kinds = {name: type_.partition("(")[0] for name, type_ in describe(connection, identifier(table)).items()}
    names = [name for name, kind in kinds.items() if kind in _DECODERS]
    figures = (f"(count({one}), min({one})::VARCHAR, max({one})::VARCHAR)" for one in map(identifier, names))
    query = f"SELECT {', '.join(['count(*)', *figures])} FROM {identifier(table)}"
    ((rows, *found),) = connection.execute(query).fetchall()
    return {
        name: (kinds[name], rows, rows - present, low, high)
        for name, (present, low, high) in zip(names, found, strict=True)
        if present
    }

"""DuckDB's types, as logical ones."""

import re
from dataclasses import dataclass

from askproof.spec.schema import ColumnInfo, Remark
from askproof.spec.values import Type

_AS_STORED: dict[str, Type] = {
    **dict.fromkeys(
        ("TINYINT", "SMALLINT", "INTEGER", "BIGINT", "UTINYINT", "USMALLINT", "UINTEGER"), "integer"
    ),
    "DOUBLE": "float",
    "VARCHAR": "text",
    "BOOLEAN": "boolean",
    "DATE": "date",
    "TIMESTAMP": "timestamp",
    "TIMESTAMP WITH TIME ZONE": "timestamptz",
    "TIME": "time",
    "BLOB": "binary",
}
_CONVERTED: dict[str, tuple[Type, str]] = {
    "FLOAT": ("float", "DOUBLE"),
    "TIMESTAMP_S": ("timestamp", "TIMESTAMP"),
    "TIMESTAMP_MS": ("timestamp", "TIMESTAMP"),
    "TIMESTAMP_NS": ("timestamp", "TIMESTAMP"),
    "TIMESTAMPTZ_NS": ("timestamptz", "TIMESTAMPTZ"),
    "TIME_NS": ("time", "TIME"),
}


@dataclass(frozen=True, slots=True)
class DuckColumn:
    """A stored column. `read_as` is the cast to its logical type; `bound` marks integers past 64 bits."""

    info: ColumnInfo
    read_as: str | None = None
    scale: int = 0
    bound: float = 0
    collated: bool = False
    declared: str = ""


def stored_column(
    declared: str, notes: tuple[Remark, ...], problem: Remark | None, *, may_collate: bool
) -> DuckColumn:
    def info(kind: Type) -> ColumnInfo:
        return ColumnInfo(kind, notes, problem)

    if declared in _AS_STORED:
        return DuckColumn(info(_AS_STORED[declared]), collated=may_collate and declared == "VARCHAR")
    if declared in _CONVERTED:
        kind, read_as = _CONVERTED[declared]
        return DuckColumn(info(kind), read_as, declared=declared)
    if declared in ("UBIGINT", "HUGEINT", "UHUGEINT", "BIGNUM"):
        return DuckColumn(info("integer"), None if declared == "HUGEINT" else "HUGEINT", bound=2.0**127)
    if found := re.fullmatch(r"DECIMAL\(\d+, ?(\d+)\)", declared):
        return DuckColumn(info("decimal"), scale=int(found[1]))
    if declared.endswith("]") or declared.startswith(("STRUCT", "MAP", "UNION", "TUPLE")):
        return DuckColumn(info("nested"))
    # UUIDs, enums, intervals and the rest are read as their usual text.
    return DuckColumn(info("text"), "VARCHAR", declared=declared)

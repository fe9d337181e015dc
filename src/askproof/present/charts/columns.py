"""What each column of a result is for: a label, a period or a figure."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from askproof.present.metrics import percent_of
from askproof.present.names import PART_NAMES, written_period
from askproof.spec.calendar import MONTHS
from askproof.spec.display import MISSING, is_label_name, show, show_column, show_percent
from askproof.spec.outcome import OutcomeFields, ResultColumn
from askproof.spec.requests import Grain, Group, Metric, QueryRequest
from askproof.spec.values import NUMERIC, TEMPORAL, from_json
from askproof.text.labels import spoken

_YEAR_NAME = re.compile(r"(?i)(.*[\W_])?year(_number)?")
_YEAR_MONTH_DAY = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?", re.ASCII)


@dataclass(frozen=True)
class ChartColumn:
    """A result column, ready to draw. `texts` are its formatted cells; only times have `moments`."""

    name: str
    cells: Sequence[Any]
    texts: Sequence[str]
    is_figure: bool = False
    is_fraction: bool = False
    moments: Sequence[date | None] | None = None
    grain: Grain | None = None

    @property
    def title(self) -> str:
        return self.name.replace("_", " ")

    @property
    def caption(self) -> str:
        """A table's heading is the name that a program reads. A chart says it: "total fee, March 2025"."""
        name, space, last = self.name.rpartition(" ")
        period, grain = written_period(last, chinese=False)
        said = f"{spoken(name)}, {period}" if space and grain and grain != "year" else spoken(self.name)
        return re.sub("^sum (of |total )?", "total ", said)

    @property
    def numbers(self) -> list[float | None]:
        """A column's cells as numbers, with None where there is nothing to draw."""
        values = (math.nan if cell is None else float(cell) for cell in self.cells)
        return [value if math.isfinite(value) else None for value in values]


def typed_request(outcome: OutcomeFields) -> QueryRequest | None:
    request = outcome.request or {}
    return QueryRequest.model_validate(request) if request.get("kind") == "query" else None


def read_columns(outcome: OutcomeFields, rows: Sequence[Sequence[Any]]) -> list[ChartColumn]:
    """Classifies the columns: by a typed query's groups, or else by their names and types."""
    request = typed_request(outcome)
    asked: list[Group | Metric] = [*request.groups, *request.all_metrics] if request else []
    parts = [one for one in asked if not one.hidden]
    known = parts if len(parts) == len(outcome.columns) else [None] * len(outcome.columns)
    return [
        _column(column, [row[at] for row in rows], part)
        for at, (column, part) in enumerate(zip(outcome.columns, known, strict=True))
    ]


def _column(column: ResultColumn, cells: list[Any], part: Group | Metric | None) -> ChartColumn:
    name, kind = column.name, column.type
    values = [from_json(cell, kind) for cell in cells]
    if kind in NUMERIC and (isinstance(part, Metric) or (part is None and not is_label_name(name))):
        if part is not None and (whole := percent_of(part)):
            texts = [MISSING if value is None else show_percent(value, whole) for value in values]
            return ChartColumn(name, cells, texts, is_figure=True, is_fraction=whole == 1)
        return ChartColumn(name, cells, show_column(name, kind, cells), is_figure=True)
    texts = show_column(name, kind, cells)
    if isinstance(part, Metric):
        return ChartColumn(name, cells, texts)
    group = part or Group()
    if kind in TEMPORAL:
        if grain := group.grain:
            texts = [MISSING if value is None else period_name(value, grain) for value in values]
        return ChartColumn(name, cells, texts, moments=values, grain=grain)
    if group.part in PART_NAMES or group.bucket_size or group.bucket_edges:
        return ChartColumn(
            name, cells, [MISSING if value is None else _cut(group, value) for value in values]
        )
    moments, grain = _written_periods(name, kind == "text", values)
    return ChartColumn(name, cells, texts, moments=moments, grain=grain)


def period_name(start: date, grain: Grain) -> str:
    """Quarters and fiscal years are not numbered, since people number them differently."""
    if grain == "month":
        return f"{MONTHS[start.month - 1][:3].title()} {start.year}"
    if grain == "quarter":
        last = (start.month + 1) % 12
        return f"{MONTHS[start.month - 1][:3].title()}–{MONTHS[last][:3].title()} {start.year + (last < 2)}"
    if grain == "year" and start.month == 1:
        return str(start.year)
    day = start.isoformat()[:10]
    return day if grain == "day" else f"from {day}"


def _cut(group: Group, value: Any) -> str:
    if group.part:
        return PART_NAMES[group.part][int(value) - 1]
    edges = sorted(group.bucket_edges or ())
    if edges and value == -math.inf:
        return f"under {show(edges[0])}"
    return f"from {show(value)}"


def _written_periods(name: str, is_text: bool, values: list[Any]) -> tuple[list[date] | None, Grain | None]:
    """Years as numbers, and the 2025-03 or 2025-03-14 that SQL writes as text."""
    is_year = _YEAR_NAME.fullmatch(name)
    found = [one for value in values if (one := _YEAR_MONTH_DAY.fullmatch(str(value)))]
    lengths = {len(one[0]) for one in found}
    if len(found) < len(values) or len(lengths) != 1 or not (is_year or (is_text and lengths != {4})):
        return None, None
    try:
        days = [date(int(one[1]), int(one[2] or 1), int(one[3] or 1)) for one in found]
    except ValueError:
        return None, None
    return days, "year" if lengths == {4} else "month" if lengths == {7} else None

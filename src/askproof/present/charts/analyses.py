"""The chart of each analysis, drawn from the tables that its `value.chart` names."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from askproof.present.charts import marks, shapes
from askproof.present.charts.columns import ChartColumn, period_name
from askproof.present.charts.marks import Options, Spec
from askproof.spec.display import MISSING, show_amount, show_percent
from askproof.spec.outcome import OutcomeFields
from askproof.spec.values import Result, Row, from_json
from askproof.text.labels import one_of, source_words, spoken

_MOST_STEPS, _MOST_BARS, _MOST_TILES, _MOST_COHORTS = 10, 15, 12, 36
_TITLES = {
    "overview": "main figures",
    "compare": "comparison",
    "change": "what changed {}",
    "drivers": "{} by segment",
    "cohorts": "the share of each cohort that came back",
    "concentration": "how concentrated {} is",
    "basket": "baskets that hold both",
}
_Drawn = tuple[Spec, list[str]]
_Table = list[dict[str, Any]]


def analysis_charts(
    outcome: OutcomeFields, rows: Sequence[Row], tables: Sequence[Result], width: int
) -> tuple[Options, str]:
    """`tables` are the whole supporting tables. Without them, the outcome's previews are drawn."""
    value = outcome.value if isinstance(outcome.value, dict) else {}
    if "chart" not in value:
        return {}, ""
    drawing = _Drawing(outcome, value, rows, tables, width)
    kind, draw = {
        "overview": ("number", drawing.overview),
        "compare": ("number" if len(rows) <= _MOST_TILES else "bars", drawing.compare),
        "change": ("waterfall", drawing.change),
        "drivers": ("bars", drawing.drivers),
        "trend": ("line", drawing.trend),
        "anomalies": ("band", drawing.anomalies),
        "forecast": ("band", drawing.forecast),
        "cohorts": ("heatmap", drawing.cohorts),
        "concentration": ("line", drawing.concentration),
        "basket": ("bars", drawing.basket),
    }[value["analysis"]]
    has_rows = drawing.tables.get(value["chart"]["table"])
    title = _TITLES.get(value["analysis"], "{}").format(value["chart"].get("measure", "the figure"))
    return {kind: draw} if has_rows else {}, title


class _Drawing:
    def __init__(
        self, outcome: OutcomeFields, value: Spec, rows: Sequence[Row], whole: Sequence[Result], width: int
    ) -> None:
        self._chart, self._width = value["chart"], width
        self._rows: _Table = [
            dict(zip((one.name for one in outcome.columns), row, strict=True)) for row in rows
        ]
        self.tables, self._cut = {"rows": self._rows}, []
        for at, (name, shown) in enumerate(zip(value["tables"][1:], outcome.supporting, strict=False)):
            cells = (
                whole[at].rows
                if whole
                else [
                    [from_json(cell, one.type) for cell, one in zip(row, shown.columns, strict=True)]
                    for row in shown.rows
                ]
            )
            self.tables[name] = [
                dict(zip((one.name for one in shown.columns), row, strict=True)) for row in cells
            ]
            if shown.truncated and not whole and name in ("series", "history"):
                self._cut.append(f"Only the first {len(cells):,} of {shown.total_rows:,} periods are drawn.")
        self._summary = self.tables["summary"][0]

    def _text(self, value: Any, *, signed: bool = False) -> str:
        return _text(value, self._chart, signed=signed)

    def _figure(self, cells: Sequence[Any]) -> ChartColumn:
        is_fraction = self._chart.get("percent_of") == 1
        return ChartColumn("value", cells, [*map(self._text, cells)], True, is_fraction)

    def _bars(self, names: Sequence[str], figure: ChartColumn) -> _Drawn:
        cut = [f"Only the first {_MOST_BARS} of {len(names):,} rows are drawn."] * (len(names) > _MOST_BARS)
        return marks.bars([ChartColumn("", names, names)], [figure], self._width, _MOST_BARS, 0.55), cut

    def overview(self) -> _Drawn:
        figures = self.tables["figures"][:_MOST_TILES]
        several = len({one["source"] for one in figures}) > 1
        tiles = [
            (text := _text(one["value"], measure), text, one["figure"], source_words(one["source"]) * several)
            for one, measure in zip(figures, self._chart["measures"], strict=False)
        ]
        return marks.tiles(tiles, self._width), []

    def compare(self) -> _Drawn:
        """A figure that is set against several periods has one tile."""
        tiles, first = [], self._rows[0]
        for (group, metric, side), each in groupby(self._rows, _compared):
            rows, measure = list(each), self._chart["measures"][metric]
            text, name = _text(rows[0]["value"], measure), f"{group or measure['measure']}, {_period(side)}"
            moves = [
                f"{moved} against {_period(one['against'])}"
                for one in rows
                if (moved := _moved(one, measure))
            ]
            tiles.append((rows[0], text, name, moves))
        if len(self._rows) <= _MOST_TILES:
            return marks.tiles(
                [(text, text, name, "\n".join(moves)) for _, text, name, moves in tiles], self._width
            ), []
        tiles = [one for one in tiles if one[0]["metric"] == first["metric"]]
        texts = [f"{text} ({moves[0]})" if moves else text for _, text, _, moves in tiles]
        figure = ChartColumn("value", [one[0]["value"] for one in tiles], texts, True)
        return self._bars([row.get("group") or name for row, _, name, _ in tiles], figure)

    def change(self) -> _Drawn:
        before, after = (float(self._summary[key] or 0) for key in ("before", "after"))
        moves = [(str(row["segment"]), float(row["contribution"] or 0)) for row in self._rows]
        if len(moves) > _MOST_STEPS:
            moves.sort(key=lambda one: -abs(one[1]))
            moves[_MOST_STEPS - 1 :] = [("All others", sum(one[1] for one in moves[_MOST_STEPS - 1 :]))]
        first, last = map(_period, self._chart.get("sides", ("Before", "After")))
        steps = [(name, amount, self._text(amount, signed=True)) for name, amount in moves]
        ends = (first, before, self._text(before)), (last, after, self._text(after))
        fields = [f"By {_fields(next(iter(row.values())))}." for row in self._rows[:1]]
        return shapes.waterfall([ends[0], *steps, ends[1]], self._width), fields

    def drivers(self) -> _Drawn:
        names = [f"{_fields(next(iter(row.values())))}: {row['segment']}" for row in self._rows]
        cells = [self._summary["overall"], *(row["value"] for row in self._rows)]
        return self._bars(["Overall", *names], self._figure(cells))

    def _series(self, rows: _Table, note: str, **fields: str) -> _Drawn:
        """`fields` names the column for each part of the band."""
        grain = self._chart["x"]
        points: list[Spec] = []
        for row in rows:
            point: Spec = {
                key: None if row.get(name) is None else float(row[name]) for key, name in fields.items()
            }
            said = row.get("value", row.get("forecast"))
            points.append(point | {"about": f"{period_name(row[grain], grain)}: {self._text(said)}"})
        axis = marks.figure_axis(self._figure([row.get("value") for row in rows]))
        return shapes.band(points, [row[grain] for row in rows], grain, axis, self._width), [note, *self._cut]

    def trend(self) -> _Drawn:
        return self._series(self._rows, "The dashed line is the trend.", value="value", estimate="trend")

    def anomalies(self) -> _Drawn:
        grain = self._chart["x"]
        found = {row[grain] for row in self._rows}
        rows = [
            row | {"unusual": row["value"] if row[grain] in found else None} for row in self.tables["series"]
        ]
        # The range of a figure with a long tail would flatten its line.
        top = 2 * max(float(row["value"] or 0) for row in rows)
        rows = [row | {"upper": top} if 0 < top < (row["upper"] or 0) else row for row in rows]
        note = "The band is the expected range." + " Red dots are unusual." * bool(found)
        note += " It is cut off at the top." * any(row["upper"] == top for row in rows)
        return self._series(rows, note, value="value", lower="lower", upper="upper", unusual="unusual")

    def forecast(self) -> _Drawn:
        *past, last = self.tables["history"][-max(36, 6 * len(self._rows)) :]
        # The dashes and the band set out from the last known value.
        joined = last | dict.fromkeys(("line", "lower", "upper"), None if self._cut else last["value"])
        rows = [*past, joined, *(row | {"line": row["forecast"]} for row in self._rows)]
        note = "The dashed line is the forecast, and the band its likely range."
        return self._series(
            rows, note, value="value", estimate="line", forecast="forecast", lower="lower", upper="upper"
        )

    def cohorts(self) -> _Drawn:
        starts = sorted({row["cohort"] for row in self._rows})
        kept = set(starts[-_MOST_COHORTS:])
        # The first period is always 100%, and would wash out the colours of the rest.
        rows = [row for row in self._rows if row["cohort"] in kept]
        if all(row["retention"] == 1 for row in rows if not row["periods_since"]):
            rows = [row for row in rows if row["periods_since"]] or rows
        firsts, ages, shares = (
            [row[key] for row in rows] for key in ("cohort", "periods_since", "retention")
        )
        grain = self._chart.get("grain", "day")
        names = [period_name(one, grain) if isinstance(one, date) else str(one) for one in firsts]
        # Without its size, 100% of a cohort of one looks like the best result.
        names = [f"{name} ({row['cohort_size']:,})" for name, row in zip(names, rows, strict=True)]
        texts = [MISSING if one is None else f"{one:.0%}" for one in shares]
        unfinished = [not row["complete"] for row in rows]
        spec = shapes.heatmap(
            ChartColumn("cohort", firsts, names),
            ChartColumn(f"{self._chart.get('grain', 'period')}s since the first", ages, [*map(str, ages)]),
            ChartColumn("retention", shares, texts, True, True),
            self._width,
            unfinished,
        )
        notes = ["Each cohort's size is in brackets."]
        notes += ["The last cell of a row is paler, as its period is not over."] * any(unfinished)
        return spec, notes + [f"Only the last {len(kept)} of {len(starts):,} cohorts are drawn."] * (
            len(kept) < len(starts)
        )

    def concentration(self) -> _Drawn:
        members, shares = (
            [row[key] for row in self._rows] for key in ("share_of_members", "cumulative_share")
        )
        return shapes.pareto(members, shares, self._chart["noun"], self._width), [
            "The dashed line is an even spread."
        ]

    def basket(self) -> _Drawn:
        counts = [row["baskets"] for row in self._rows]
        names = [f"{row['item']} + {row['with_item']}" for row in self._rows]
        texts = [f"{one:,} {self._chart['noun']}" for one in counts]
        return self._bars(names, ChartColumn("baskets", counts, texts, True))


def _text(value: Any, measure: Spec, *, signed: bool = False) -> str:
    if value is None:
        return MISSING
    whole = measure.get("percent_of")
    text = show_percent(value, whole) if whole else show_amount(value, measure.get("unit"), brief=True)
    return "+" * (signed and value > 0) + (text.replace("%", " points") if signed else text)


def _compared(row: dict[str, Any]) -> tuple[str, str, str]:
    return row.get("group", ""), row["metric"], row.get("period") or row.get("segment") or ""


def _moved(row: dict[str, Any], measure: Spec) -> str:
    if measure["percent_of"] and row["difference"] is not None:
        return _text(row["difference"], measure, signed=True)
    change = row["percent_change"]
    return "" if change is None else "+" * (change > 0) + show_percent(change)


def _fields(names: str) -> str:
    """`products.unit_price` reads as "product unit price"."""
    each = (one.rpartition(".") for one in names.split(" / "))
    return " / ".join(f"{one_of(source_words(source))} {spoken(name)}".strip() for source, _, name in each)


def _period(text: str) -> str:
    """2025-03 reads as Mar 2025, and so does its range of days. Other text is kept."""
    if quarter := re.fullmatch(r"(\d{4})-(Q[1-4])", text):
        return f"{quarter[2]} {quarter[1]}"
    first, _, last = text.partition("/")
    try:
        start = date.fromisoformat(first if last else f"{first}-01")
        stop = date.fromisoformat(last) + timedelta(1) if last else None
    except ValueError:
        return text
    if stop is None or (start.day == stop.day == 1 and (stop - start).days <= 31):
        return period_name(start, "month")
    return f"{first} to {last}"

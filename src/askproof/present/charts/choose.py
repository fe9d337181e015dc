"""Chooses a chart from a result's shape, and says what the chart leaves out."""

import re
from collections.abc import Sequence
from dataclasses import replace

from askproof.present.charts import marks
from askproof.present.charts.chart import Chart
from askproof.present.charts.columns import ChartColumn, read_columns, typed_request
from askproof.spec.errors import AskproofError
from askproof.spec.notes import CAVEATS
from askproof.spec.outcome import ChartChoice, OutcomeFields
from askproof.spec.requests import QueryRequest
from askproof.spec.values import Row, to_json

MAX_BARS = 30
MAX_POINTS = 2_000
MAX_FIGURES = 4
MAX_LABELS = 3
MIN_WIDTH, MAX_WIDTH = 240, 4_000
_UNIT = re.compile(r"(?i).*currency([ _]?(code|id|name))?|ccy|uom|unit([ _]?of[ _]?measure)?|币种|货币|单位")


def choose_chart(outcome: OutcomeFields, rows: Sequence[Row], width: int) -> Chart:
    """The chart that fits a result. `rows` is the whole result, never a preview."""
    if not isinstance(width, int) or not MIN_WIDTH <= width <= MAX_WIDTH:
        raise AskproofError(f"A chart is {MIN_WIDTH} to {MAX_WIDTH:,} pixels wide.", code="invalid_intent")
    if not rows:
        raise _no_chart("it has no rows")
    choice = outcome.chart_choice or ChartChoice()
    if choice.kind == "none":
        raise _no_chart("the model chose to draw none")
    columns = read_columns(outcome, [[to_json(cell) for cell in row] for row in rows[:MAX_POINTS]])
    labels = [one for one in columns if not one.is_figure]
    figures = [one for one in columns if one.is_figure]
    request = typed_request(outcome)
    is_grouped = request is not None and not request.fields
    if request is None and not labels and len(rows) > 1 and len(figures) > 1:
        labels = [replace(figures.pop(0), is_figure=False)]
    figures = [one for one in figures if one.name in choice.columns] or figures
    if not figures:
        raise _no_chart("it holds no figure")
    notes = []
    if len(rows) == 1 and not labels and len(figures) <= MAX_FIGURES:
        kind, spec = "number", marks.numbers(figures, width)
    elif not labels and len(rows) == 1:
        raise _no_chart(f"it holds more than {MAX_FIGURES} figures")
    elif not (0 < len(labels) <= MAX_LABELS if is_grouped else len(rows) > 1 and _are_keys(labels)):
        raise _no_chart("its rows are not one for each group or period")
    elif unit := _unit_column(labels, request):
        raise _no_chart(f"each {unit.title} would share one scale")
    else:
        if len(figures) > MAX_FIGURES:
            notes.append(f"Only the first {MAX_FIGURES} of {len(figures)} figures are drawn.")
        figures = figures[:MAX_FIGURES]
        # The periods that a limit or a condition picked are not a series.
        is_picked = request is not None and (request.limit or request.having)
        time = _time_axis(labels, unbroken=bool(is_picked) and choice.kind != "line")
        as_bars = choice.kind == "bars" and len(rows) <= MAX_BARS
        if time is not None and len(rows) <= MAX_POINTS and not as_bars:
            series = next((one for one in labels if one is not time), None)
            kind, spec = "line", marks.lines(time, series, figures, width)
            if undated := list(time.moments or ()).count(None):
                notes.append(f"Rows with no date are not drawn: {undated:,} of {len(rows):,}.")
        elif len(rows) > MAX_BARS and (labels[0].moments or not is_grouped):
            raise _no_chart(f"its {len(rows):,} rows are too many to draw")
        elif len(rows) == 1:
            kind, spec = "number", marks.numbers(figures, width, labels)
        else:
            kind, spec = "bars", marks.bars(labels, figures, width, MAX_BARS)
            if len(rows) > MAX_BARS:
                notes.append(f"Only the first {MAX_BARS} of {len(rows):,} rows are drawn.")
        if len(figures) > 1 and kind != "number":
            notes.append("Each figure has its own scale.")
    shows = " by ".join(", ".join(one.title for one in part) for part in (figures, labels) if part)
    notes += _cautions(outcome)
    about = {"kind": kind, "shows": shows, "notes": notes}
    return Chart(marks.titled(spec, _title(outcome, shows), notes, width), usermeta=about)


def _no_chart(reason: str) -> AskproofError:
    return AskproofError(f"No chart fits this result: {reason}.", code="no_chart")


def _are_keys(labels: Sequence[ChartColumn]) -> bool:
    rows = list(zip(*(map(repr, one.cells) for one in labels), strict=True))
    return len(labels) in (1, 2) and len(set(rows)) == len(rows)


def _unit_column(labels: Sequence[ChartColumn], request: QueryRequest | None) -> ChartColumn | None:
    """A currency or unit column whose groups must not share one scale. Counts of rows may."""
    metrics = request.all_metrics if request else ()
    if metrics and all(one.aggregation in ("count", "count_distinct") for one in metrics):
        return None
    return next((one for one in labels if _UNIT.fullmatch(one.name) and len(set(one.texts)) > 1), None)


def _time_axis(labels: Sequence[ChartColumn], *, unbroken: bool) -> ChartColumn | None:
    times = [one for one in labels if one.moments]
    others = [one for one in labels if not one.moments]
    if len(times) != 1 or len(others) > 1 or not _are_keys(labels):
        return None
    time = times[0]
    moments = sorted({one for one in time.moments or () if one is not None})
    if len(moments) < 3 or (others and len(set(map(repr, others[0].cells))) > len(marks.COLOURS)):
        return None
    return None if unbroken and (not time.grain or marks.gaps(moments, time.grain)) else time


def _title(outcome: OutcomeFields, shows: str) -> str:
    reading = next((note.text for note in outcome.notes if note.kind == "reading"), "")
    title = reading.removesuffix(".") or shows
    return title[:1].upper() + title[1:]


def _cautions(outcome: OutcomeFields) -> list[str]:
    """The answer's warnings, repeated on the chart because it may be shared without the answer."""
    draft = ["Unverified draft: a check objected to this answer."] * (outcome.trust == "unverified")
    return draft + [str(note) for note in outcome.notes if note.kind in (*CAVEATS, "partial_period")]

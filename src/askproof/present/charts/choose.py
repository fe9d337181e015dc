"""Chooses a chart from a result's shape, and says what the chart leaves out."""

import re
from collections.abc import Sequence
from dataclasses import replace

from askproof.present.charts import marks, shapes
from askproof.present.charts.analyses import analysis_charts
from askproof.present.charts.chart import Chart
from askproof.present.charts.columns import ChartColumn, read_columns, typed_request
from askproof.present.charts.marks import Options
from askproof.present.metrics import adds_up_over_groups
from askproof.spec.errors import AskproofError
from askproof.spec.notes import CAVEATS
from askproof.spec.outcome import ChartChoice, OutcomeFields
from askproof.spec.requests import QueryRequest
from askproof.spec.values import Result, Row, to_json

MAX_BARS = 30
MAX_POINTS = 2_000
MAX_FIGURES = 4
MAX_TILES = 12
MAX_BINS = 200
MIN_SPREAD = 10
MAX_LABELS = 3
MIN_WIDTH, MAX_WIDTH = 240, 4_000
_UNIT = re.compile(r"(?i).*currency([ _]?(code|id|name))?|ccy|uom|unit([ _]?of[ _]?measure)?|币种|货币|单位")


def choose_chart(
    outcome: OutcomeFields,
    rows: Sequence[Row],
    width: int,
    kind: str | None = None,
    tables: Sequence[Result] = (),
) -> Chart:
    """The chart that fits a result. `rows` is the whole result, never a preview.

    A `kind` given here must fit. One that the question or a model named gives way to one that does.
    """
    if not isinstance(width, int) or not MIN_WIDTH <= width <= MAX_WIDTH:
        raise AskproofError(f"A chart is {MIN_WIDTH} to {MAX_WIDTH:,} pixels wide.", code="invalid_intent")
    choice = outcome.chart_choice or ChartChoice()
    if choice.kind == "none" and kind is None:
        raise _no_chart("the model chose to draw none")
    wanted = kind or choice.kind
    if (outcome.request or {}).get("kind") == "analysis":
        options, shows = analysis_charts(outcome, rows, tables, width)
        usual, reason = next(iter(options), None), "it has nothing to draw"
    elif rows:
        options, shows, reason = _options(outcome, rows, width, wanted)
        usual = None if reason else next(iter(options))
    else:
        raise _no_chart("it has no rows")
    if kind is not None and kind not in options:
        fitting = f" These do: {', '.join(options)}." if options else ""
        raise AskproofError(f"A {kind} chart does not fit this result.{fitting}", code="no_chart")
    drawn = wanted if wanted in options else usual
    if drawn is None:
        raise _no_chart(reason)
    spec, notes = options[drawn]()
    notes += [f"A {wanted} chart does not fit this result."] * (wanted not in (None, "bars", "line", drawn))
    notes += _cautions(outcome)
    about = {"kind": drawn, "kinds": list(options), "shows": shows, "notes": notes}
    return Chart(marks.titled(spec, _title(outcome, shows), notes, width), usermeta=about)


def _options(
    outcome: OutcomeFields, rows: Sequence[Row], width: int, wanted: str | None
) -> tuple[Options, str, str]:
    """The charts that fit, best first; what they show; and why none is drawn unless it is named, if so."""
    drawn = rows if wanted == "histogram" else rows[:MAX_POINTS]
    if wanted == "scatter" and len(rows) > MAX_POINTS:
        # Results are sorted, so the first rows would show only one corner.
        drawn = [rows[at * len(rows) // MAX_POINTS] for at in range(MAX_POINTS)]
    columns = read_columns(outcome, [[to_json(cell) for cell in row] for row in drawn])
    labels = [one for one in columns if not one.is_figure]
    figures = [one for one in columns if one.is_figure]
    request = typed_request(outcome)
    named = outcome.chart_choice.columns if outcome.chart_choice else ()
    extras = _spreads(labels, [one for one in figures if one.name in named] or figures, len(rows), width)
    if request is None and not labels and len(rows) > 1 and len(figures) > 1:
        labels = [replace(figures.pop(0), is_figure=False)]
    figures = [one for one in figures if one.name in named] or figures
    # A weekday's number beside its name would be said twice.
    labels = [one for at, one in enumerate(labels) if all(one.texts != other.texts for other in labels[:at])]
    shows = " by ".join(", ".join(one.caption for one in part) for part in (figures, labels) if part)
    is_grouped = request is not None and not request.fields
    if not figures:
        return {}, shows, "it holds no figure"
    if len(rows) == 1 and (not labels or (is_grouped and len(labels) <= MAX_LABELS)):
        if len(figures) > MAX_TILES:
            return {}, shows, f"it holds more than {MAX_TILES} figures"
        about = [one.texts[0] for one in labels]
        cells = [(one.cells[0], one.texts[0], ", ".join([one.caption, *about]), "") for one in figures]
        return {"number": lambda: (marks.tiles(cells, width), [])}, shows, ""
    if not (0 < len(labels) <= MAX_LABELS if is_grouped else len(rows) > 1 and _are_keys(labels)):
        return extras, shows, "its rows are not one for each group or period"
    if unit := _unit_column(labels, request):
        return {}, shows, f"each {unit.caption} would share one scale"
    options = _by_label(labels, figures, len(rows), request, width, wanted)
    if request is not None and not adds_up_over_groups(request, figures[0].name, outcome.receipt):
        options.pop("pie", None)
    reason = (
        ""
        if options.keys() & {"line", "bars", "histogram"}
        else f"its {len(rows):,} rows are too many to draw"
    )
    return options | {key: one for key, one in extras.items() if key not in options}, shows, reason


def _by_label(
    labels: Sequence[ChartColumn],
    figures: Sequence[ChartColumn],
    size: int,
    request: QueryRequest | None,
    width: int,
    wanted: str | None,
) -> Options:
    options: Options = {}
    panels, first = figures[:MAX_FIGURES], figures[0]
    shared = [f"Only the first {MAX_FIGURES} of {len(figures)} figures are drawn."] * (
        len(figures) > MAX_FIGURES
    )
    shared += ["Each figure has its own scale."] * (len(figures) > 1)
    only = [f"Only {first.caption} is drawn."] * (len(figures) > 1)
    # The periods that a limit or a condition picked are not a series.
    is_picked = request is not None and bool(request.limit or request.having)
    time = _time_axis(labels, unbroken=is_picked and wanted not in ("line", "area"))
    if time is not None and size <= MAX_POINTS:
        series = next((one for one in labels if one is not time), None)
        undated = list(time.moments or ()).count(None)
        notes = shared + [f"Rows with no date are not drawn: {undated:,} of {size:,}."] * bool(undated)
        options["line"] = lambda: (marks.lines(time, series, panels, width), notes)
        if series is None:
            options["area"] = lambda: (marks.lines(time, None, panels, width, filled=True), notes)
    groups = request.groups if request and not request.fields else ()
    if len(labels) == 1 and size <= MAX_BINS and any(one.bucket_size for one in groups):
        step = next(float(one.bucket_size) for one in groups if one.bucket_size)
        blank = ["Rows with no value are not drawn."] * (None in labels[0].cells)
        options["histogram"] = lambda: (shapes.buckets(labels[0], first, step, width), only + blank)
    if size <= MAX_BARS or (groups and not labels[0].moments):
        cut = [f"Only the first {MAX_BARS} of {size:,} rows are drawn."] * (size > MAX_BARS)
        options["bars"] = lambda: (marks.bars(labels, panels, width, MAX_BARS), cut + shared)
    if len(labels) == 2 and size <= MAX_POINTS and _are_keys(labels) and shapes.fits_grid(*labels):
        options["heatmap"] = lambda: (shapes.heatmap(labels[0], labels[1], first, width), only)
    amounts = first.numbers
    if len(labels) == 1 and size <= len(marks.COLOURS) and all(one and one > 0 for one in amounts):
        part = ["The slices are shares of the groups shown, not of all."] * is_picked
        options["pie"] = lambda: (shapes.pie(labels[0], first, width), only + part)
    return options


def _spreads(labels: Sequence[ChartColumn], figures: Sequence[ChartColumn], size: int, width: int) -> Options:
    """Charts that need no labels: two figures against each other, and how one is spread."""
    options: Options = {}
    if size > 2 and len(figures) > 1:
        cut = [f"An even sample of {MAX_POINTS:,} of the {size:,} rows is drawn."] * (size > MAX_POINTS)
        options["scatter"] = lambda: (shapes.scatter(figures[0], figures[1], labels[:1], width), cut)
    if size >= MIN_SPREAD and figures and any(one is not None for one in figures[0].numbers):
        options["histogram"] = lambda: (shapes.histogram(figures[0], width), [])
    return options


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

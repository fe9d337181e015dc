"""Vega-Lite for each kind of chart. Users' text is only ever data or a title, never a field or an expression."""

import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Any

from rich.cells import cell_len

from askproof.present.charts.columns import ChartColumn
from askproof.spec.calendar import STEPS
from askproof.spec.display import shorten
from askproof.spec.requests import Grain

Spec = dict[str, Any]
# By kind of chart: what draws it, and gives the notes that go with it.
Options = dict[str, Callable[[], tuple[Spec, list[str]]]]

COLOURS = ("#2f74d0", "#e8842c", "#1f9e89", "#c94f7c", "#8a6fd6", "#b39b00", "#4bb3e0", "#8a8f98")
_DASHES = ([1, 0], [7, 3], [2, 3], [9, 3, 2, 3], [4, 4], [12, 4], [1, 5], [6, 2, 1, 2, 1, 2])
INK, MUTED, _GRID = "#1c2430", "#566070", "#e4e7ec"
_CONFIG = {
    "font": "Helvetica, Arial, sans-serif",
    "view": {"stroke": None},
    "axis": {
        **dict.fromkeys(("labelColor", "titleColor"), MUTED),
        **dict.fromkeys(("gridColor", "domainColor", "tickColor"), _GRID),
        "labelFontSize": 12,
    },
    "legend": {"orient": "bottom", "labelFontSize": 12, "labelColor": MUTED, "title": None},
    "title": {"anchor": "start", "color": INK, "subtitleColor": MUTED, "fontSize": 15, "offset": 14},
    "text": {"color": INK, "fontSize": 12},
}
# XML cannot hold some of these, and the others would reorder a line.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
INVISIBLE = "\u200b"
LETTER = 7
_MOST_LETTERS = 200
_MOST_DOTS = 400
_AREA = {
    "type": "area",
    "color": COLOURS[0],
    "opacity": 0.25,
    "invalid": "break-paths-show-domains",
    "aria": False,
}


def titled(spec: Spec, title: str, notes: Sequence[str], width: int) -> Spec:
    subtitle = [line for note in notes for line in textwrap.wrap(clean(note, 600), width // 6)]
    return {
        "$schema": "https://vega.github.io/schema/vega-lite/v6.json",
        "title": {"text": textwrap.wrap(clean(title, 600), width // 8), "subtitle": subtitle},
        "padding": 8,
        "config": _CONFIG,
        **spec,
    }


def tiles(figures: Sequence[tuple[Any, str, str, str]], width: int) -> Spec:
    """Big numbers, side by side. Each is a value, its text, its name and some lines of remarks."""
    across = max(1, min(len(figures), width // 200))
    across = 2 if (len(figures), across) == (4, 3) else across
    room, tall = width // across, 80 + 18 * max(len(one[3].splitlines()) for one in figures)
    values = [
        {"value": value, "text": text, "name": clean(name), "remark": [*map(clean, remark.split("\n"))]}
        | {"left": room * (at % across), "top": tall * (at // across)}
        for at, (value, text, name, remark) in enumerate(figures)
    ]
    size = min(44, int(1.6 * (room - 12) / max(cell_len(one[1]) for one in figures)))
    styles: dict[str, Spec] = {
        "text": {"fontSize": size, "fontWeight": 700, "dy": 46},
        "name": {"color": MUTED, "dy": 68, "limit": room - 12},
        "remark": {"color": MUTED, "dy": 86, "limit": room - 12, "fontSize": 12},
    }
    place = {
        axis: {"field": field, "type": "quantitative", "scale": None}
        for axis, field in (("x", "left"), ("y", "top"))
    }
    return {
        "data": {"values": values},
        "width": width,
        "height": tall * -(-len(figures) // across),
        "layer": [
            {
                "mark": {"type": "text", "align": "left", "baseline": "alphabetic", "fontSize": 14} | style,
                "encoding": place | {"text": {"field": field, "type": "nominal"}},
            }
            for field, style in styles.items()
        ],
    }


def bars(
    labels: Sequence[ChartColumn],
    figures: Sequence[ChartColumn],
    width: int,
    most: int,
    label_share: float = 0.36,
) -> Spec:
    """Bars start at zero and are never stacked: averages and distinct counts do not add up."""
    names = distinct(" / ".join(parts) for parts in zip(*(one.texts[:most] for one in labels), strict=True))
    most_room = int(width * label_share)
    room = min(most_room, LETTER * max(map(cell_len, names)))
    shades = series_names(labels[0])[:most] if len(labels) > 1 else []
    panels = []
    for figure in figures:
        values = [
            {"label": name, "value": number, "end": max(number or 0, 0), "text": text}
            | {"about": f"{name.rstrip(INVISIBLE)}: {text}", "row": at}
            for at, (name, number, text) in enumerate(zip(names, figure.numbers, figure.texts, strict=False))
        ]
        bar = {"x": _amount("value"), "description": {"field": "about"}}
        if 1 < len(set(shades)) <= len(COLOURS):
            values = [one | {"series": shade} for one, shade in zip(values, shades, strict=True)]
            bar["color"] = _colour(shades) | {"legend": None}
        axis = {"title": None, "ticks": False, "labelPadding": 8, "labelLimit": most_room, "minExtent": room}
        panels.append(
            {
                "data": {"values": values},
                "width": max(60, width - room - 24 - LETTER * max(len(text) for text in figure.texts[:most])),
                "height": {"step": 30 if len(names) <= 12 else 22},
                "encoding": {
                    "y": {"field": "label", "type": "nominal", "scale": {"domain": names}, "axis": axis}
                },
                "layer": [
                    {
                        "mark": {
                            "type": "bar",
                            "color": COLOURS[0],
                            "height": {"band": 0.7},
                        },
                        "encoding": bar,
                    },
                    {
                        "mark": {"type": "text", "align": "left", "dx": 6, "aria": False},
                        "encoding": {"x": _amount("end"), "text": {"field": "text", "type": "nominal"}},
                    },
                ],
            }
        )
    return _stacked(panels, figures)


def lines(
    time: ChartColumn,
    series: ChartColumn | None,
    figures: Sequence[ChartColumn],
    width: int,
    *,
    filled: bool = False,
) -> Spec:
    """A line breaks at a period with no row, and its scale takes in zero."""
    moments = time.moments or ()
    names = series_names(series) if series else [""] * len(moments)
    dated = [(at, one) for at, one in enumerate(moments) if one is not None]
    breaks = [
        {"time": milliseconds(missing), "series": name, "value": None}
        for name in dict.fromkeys(names)
        if time.grain
        for missing in gaps(sorted(one for at, one in dated if names[at] == name), time.grain)
    ]
    encoding: Spec = {"x": time_scale([one for _, one in dated], time.grain, width)}
    dashes = {}
    if series:
        legend: Spec = {"columns": max(1, width // 130), "labelLimit": 110}
        legend |= {"symbolType": "stroke", "symbolSize": 500, "symbolStrokeWidth": 2}
        encoding["color"] = _colour(names) | {"legend": legend}
        dashes["strokeDash"] = _colour(names, _DASHES) | {"legend": legend}
    panels = []
    for figure in figures:
        amounts = figure.numbers
        values = [
            {"time": milliseconds(one), "series": names[at], "value": amounts[at], "row": at}
            | {"about": f"{time.texts[at]}{', ' + names[at] if series else ''}: {figure.texts[at]}"}
            for at, one in dated
        ]
        largest = max(abs(one or 0) for one in amounts)
        panels.append(
            {
                "data": {"values": [*values, *breaks]},
                "width": max(60, width - 24 - LETTER * max(4, len(f"{largest:,.0f}"[:20]))),
                "height": 220 if len(figures) == 1 else 130,
                "encoding": encoding | {"y": _amount("value") | {"axis": figure_axis(figure)}},
                "layer": [
                    *[{"mark": _AREA}] * filled,
                    {
                        "mark": {"type": "line", "color": COLOURS[0], "invalid": "break-paths-show-domains"}
                        | {"aria": False},
                        "encoding": dashes,
                    },
                    {
                        "mark": {"type": "circle", "color": COLOURS[0], "opacity": 1}
                        | {"size": 44 if len(values) <= 60 else 16 if len(values) <= _MOST_DOTS else 6},
                        "encoding": {"description": {"field": "about"}},
                    },
                ],
            }
        )
    return _stacked(panels, figures)


def time_scale(moments: Sequence[date], grain: Grain | None, width: int) -> Spec:
    axis = {"title": None, "grid": False, "labelOverlap": True, "labelSeparation": 8}
    return {
        "field": "time",
        "type": "temporal",
        "scale": {"type": "utc", "padding": 10},
        "axis": axis | _ticks(sorted(set(moments)), grain, width),
    }


def figure_axis(figure: ChartColumn) -> Spec:
    axis: Spec = {"title": None, "domain": False, "ticks": False, "tickCount": 5, "labelPadding": 6}
    if figure.is_fraction:
        return axis | {"format": ".1~%"}
    if any(text.endswith("%") for text in figure.texts):
        return axis | {"labelExpr": "datum.label + '%'"}
    return axis | (
        {"tickMinStep": 1} if all(one is None or one.is_integer() for one in figure.numbers) else {}
    )


def gaps(moments: Sequence[date], grain: Grain) -> list[date]:
    """The first period of each run that is missing between these, which are in order."""
    following = ((STEPS[grain].after(one), later) for one, later in pairwise(moments))
    return [one for one, later in following if milliseconds(one) < milliseconds(later)]


def _ticks(moments: Sequence[date], grain: Grain | None, width: int) -> Spec:
    if grain in ("month", "quarter", "year"):
        is_plain_year = grain == "year" and moments[0].month == 1
        every = -(-len(moments) // (width // (50 if is_plain_year else 70)))
        return {
            "values": [*map(milliseconds, moments[::every])],
            "format": "%Y" if is_plain_year else "%b %Y",
        }
    days = (milliseconds(moments[-1]) - milliseconds(moments[0])) / 86_400_000
    count = width // 110
    if days < count and isinstance(moments[0], datetime):
        return {"tickCount": count, "format": "%-d %b %H:%M"}
    return {"tickCount": max(1, min(count, int(days))), "format": "%-d %b %Y"}


def _stacked(panels: list[Spec], figures: Sequence[ChartColumn]) -> Spec:
    """Stacks one panel for each figure, since their units may differ."""
    if len(panels) == 1:
        return panels[0]
    titled = [
        panel | {"title": {"text": clean(figure.caption, 60), "fontSize": 13, "offset": 6}}
        for panel, figure in zip(panels, figures, strict=True)
    ]
    return {"vconcat": titled, "spacing": 22}


def _amount(field: str) -> Spec:
    return {"field": field, "type": "quantitative", "scale": {"zero": True}, "axis": None, "stack": None}


def _colour(names: Sequence[str], palette: Sequence[Any] = COLOURS) -> Spec:
    domain = list(dict.fromkeys(names))
    return {"field": "series", "type": "nominal", "scale": {"domain": domain, "range": list(palette)}}


def series_names(column: ChartColumn) -> list[str]:
    texts = dict(zip(map(repr, column.cells), column.texts, strict=True))
    names = dict(zip(texts, distinct(texts.values()), strict=True))
    return [names[repr(cell)] for cell in column.cells]


def distinct(names: Iterable[str]) -> list[str]:
    """Makes repeated labels unique with invisible characters, so that each keeps its own bar."""
    seen: Counter[str] = Counter()
    unique = []
    for name in map(clean, names):
        name = name.rstrip(INVISIBLE)
        unique.append(name + INVISIBLE * seen[name])
        seen[name] += 1
    return unique


def clean(text: str, most: int = _MOST_LETTERS) -> str:
    return _UNSHOWABLE.sub(" ", shorten(text, most))


def milliseconds(moment: date) -> int:
    """Times are drawn as their clock shows them, whatever the viewer's zone."""
    clock = moment.replace(tzinfo=None) if isinstance(moment, datetime) else datetime(*moment.timetuple()[:3])
    return (clock - datetime(1970, 1, 1)) // timedelta(milliseconds=1)

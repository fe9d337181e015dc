"""Vega-Lite for the charts beyond bars and lines. As in `marks`, users' text is only data or a title."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from rich.cells import cell_len

from askproof.present.charts.columns import ChartColumn
from askproof.present.charts.marks import (
    COLOURS,
    INK,
    LETTER,
    MUTED,
    Spec,
    clean,
    distinct,
    figure_axis,
    milliseconds,
    series_names,
    time_scale,
)
from askproof.spec.display import show, show_percent
from askproof.spec.requests import Grain

_UP, _DOWN, _TOTAL = "#1f9e89", "#c94f4f", "#566070"
_MOST_ROWS, _MOST_COLUMNS = 60, 40
_BINS = 20
_ABOUT = {"description": {"field": "about"}}


def _number(field: str, **more: object) -> Spec:
    return {"field": field, "type": "quantitative", **more}


def _names(field: str, names: Sequence[str], **axis: object) -> Spec:
    plain = {"title": None, "ticks": False, "domain": False, "labelPadding": 6}
    domain = list(dict.fromkeys(names))
    return {"field": field, "type": "nominal", "scale": {"domain": domain}, "axis": plain | axis}


def pie(label: ChartColumn, figure: ChartColumn, width: int) -> Spec:
    amounts = [one or 0 for one in figure.numbers]
    names = distinct(
        f"{clean(name, 40)}: {text} ({show_percent(amount / sum(amounts))})"
        for name, text, amount in zip(label.texts, figure.texts, amounts, strict=True)
    )
    values = [{"about": name, "value": amounts[at], "place": at} for at, name in enumerate(names)]
    legend = {"orient": "right" if width >= 560 else "bottom", "direction": "vertical", "labelLimit": 320}
    return {
        "data": {"values": values},
        "width": 220,
        "height": 220,
        "mark": {"type": "arc", "stroke": "white"},
        "encoding": _ABOUT
        | {
            "theta": _number("value", stack=True),
            "order": _number("place"),
            "color": {"field": "about", "type": "nominal", "legend": legend}
            | {"scale": {"domain": names, "range": list(COLOURS)}},
        },
    }


def scatter(across: ChartColumn, up: ChartColumn, labels: Sequence[ChartColumn], width: int) -> Spec:
    values = [
        {"x": x, "y": y}
        | {"about": clean(", ".join([*(one.texts[at] for one in labels), across.texts[at], up.texts[at]]))}
        for at, (x, y) in enumerate(zip(across.numbers, up.numbers, strict=True))
        if x is not None and y is not None
    ]
    is_dense = len(values) > 200
    return {
        "data": {"values": values},
        "width": max(60, width - 90),
        "height": 280,
        "mark": {"type": "circle", "color": COLOURS[0], "size": 18 if is_dense else 60}
        | {"opacity": 0.4 if is_dense else 0.8},
        "encoding": _ABOUT
        | {
            field: _number(
                field, scale={"zero": False}, axis=figure_axis(one) | {"title": clean(one.caption, 60)}
            )
            for field, one in (("x", across), ("y", up))
        },
    }


def histogram(figure: ChartColumn, width: int) -> Spec:
    """Counts the rows in equal bins of a round width."""
    amounts = [Decimal(str(one)) for one in figure.numbers if one is not None]
    rough = (max(amounts) - min(amounts)) / _BINS or Decimal(1)
    step = next(one for each in (1, 2, 5, 10) if (one := Decimal(each).scaleb(rough.adjusted())) >= rough)
    step = max(step, Decimal(1)) if all(one == int(one) for one in amounts) else step
    counts = sorted(Counter(math.floor(one / step) for one in amounts).items())
    edges = ChartColumn(
        figure.name, [float(at * step) for at, _ in counts], figure.texts[:1], is_fraction=figure.is_fraction
    )
    sizes = ChartColumn("count", [size for _, size in counts], [f"{size:,}" for _, size in counts])
    return buckets(edges, sizes, float(step), width)


def buckets(edges: ChartColumn, figure: ChartColumn, step: float, width: int) -> Spec:
    """A histogram of groups that are cut already. `edges` are their lower ends."""
    values = [
        {"from": low, "to": low + step, "value": amount, "zero": 0}
        | {"about": f"{show(low)} to under {show(low + step)}: {text}"}
        for low, amount, text in zip(edges.numbers, figure.numbers, figure.texts, strict=True)
        if low is not None and amount is not None
    ]
    across = figure_axis(edges) | {"title": clean(edges.caption, 60), "grid": False, "tickCount": width // 70}
    return {
        "data": {"values": values},
        "width": max(60, width - 80),
        "height": 220,
        "mark": {"type": "rect", "color": COLOURS[0], "stroke": "white", "strokeWidth": 0.5},
        "encoding": _ABOUT
        | {
            "x": _number("from", scale={"zero": False, "nice": False}, axis=across),
            "x2": {"field": "to"},
            "y": _number("value", axis=figure_axis(figure) | {"title": clean(figure.caption, 40)}),
            "y2": {"field": "zero"},
        },
    }


def fits_grid(down: ChartColumn, across: ChartColumn) -> bool:
    sizes = sorted(len(set(map(repr, one.cells))) for one in (down, across))
    return 1 < sizes[0] <= _MOST_COLUMNS and sizes[1] <= _MOST_ROWS


def _in_order(column: ChartColumn, names: Sequence[str]) -> list[str]:
    """Times and numbers go by their own order, and other labels as the result has them."""
    keys = column.moments or column.cells
    if not column.moments and not all(isinstance(one, int | float) for one in keys):
        return list(names)
    return [
        name
        for _, name in sorted(zip(keys, names, strict=True), key=lambda one: (one[0] is None, one[0] or 0))
    ]


def heatmap(
    down: ChartColumn, across: ChartColumn, figure: ChartColumn, width: int, unfinished: Sequence[bool] = ()
) -> Spec:
    rows, columns, amounts = series_names(down), series_names(across), figure.numbers
    marked = unfinished or [False] * len(rows)
    known = [one for one in amounts if one is not None] or [0]
    low, high = min(0, *known), max(0, *known)
    reach = max(-low, high) or 1
    values = [
        {"down": row, "column": column, "value": amount, "text": text + "*" * is_marked}
        | {"about": f"{row}, {column}: {text}", "ink": "white" if abs(amount) > 0.6 * reach else INK}
        | {"opacity": 0.45 if is_marked else 1}
        for row, column, amount, text, is_marked in zip(
            rows, columns, amounts, figure.texts, marked, strict=True
        )
        if amount is not None
    ]
    room = min(int(width * 0.3), LETTER * max(map(cell_len, rows)))
    inner = max(60, width - room - 24)
    cell = inner / len(set(columns))
    has_texts = cell >= 6 * max((len(str(one["text"])) for one in values), default=0) + 2
    is_flat = cell >= LETTER * max(map(cell_len, columns))
    scale = {"domain": [-reach, 0, reach], "range": [_DOWN, "#f4f7fb", "#1b559f"]}
    scale = scale if low < 0 else {key: ends[1:] for key, ends in scale.items()}  # type: ignore[index]
    legend = None if has_texts else {"format": ".0%" if figure.is_fraction else ",~r", "gradientLength": 200}
    top = {
        "orient": "top",
        "labelAngle": 0 if is_flat else -40,
        "labelLimit": 130,
        "title": clean(across.caption, 60),
    }
    colour = _number("value", scale=scale | {"interpolate": "rgb"}, legend=legend)
    boxes = {"color": colour, "opacity": _number("opacity", scale=None)}
    texts = {
        "text": {"field": "text", "type": "nominal"},
        "color": {"field": "ink", "type": "nominal", "scale": None},
    }
    return {
        "data": {"values": values},
        "width": inner,
        "resolve": {"scale": {"color": "independent"}},
        "height": {"step": 24 if len(set(rows)) <= 24 else 16},
        "encoding": {
            "x": _names("column", _in_order(across, columns), **top),
            "y": _names("down", _in_order(down, rows), labelLimit=room + LETTER),
        },
        "layer": [
            {"mark": {"type": "rect", "stroke": "white"}, "encoding": _ABOUT | boxes},
            *[{"mark": {"type": "text", "fontSize": 10, "aria": False}, "encoding": texts}] * has_texts,
        ],
    }


def waterfall(steps: Sequence[tuple[str, float, str]], width: int) -> Spec:
    """Each step is a name, an amount and its text. The first and last are levels, and the others lead between them."""
    names, level = distinct(one[0] for one in steps), steps[0][1]
    values: list[Spec] = []
    for at, (name, (_, amount, text)) in enumerate(zip(names, steps, strict=True)):
        is_level = at in (0, len(steps) - 1)
        start, level = (0, amount) if is_level else (level, level + amount)
        values.append(
            {"label": name, "from": start, "to": level, "end": max(start, level), "text": text}
            | {"colour": _TOTAL if is_level else _UP if amount > 0 else _DOWN, "about": f"{name}: {text}"}
        )
    room = min(int(width * 0.36), LETTER * max(map(cell_len, names)))
    bar = {"x": _number("from", axis=None, scale={"nice": False}), "x2": {"field": "to"}}
    return {
        "data": {"values": values},
        "width": max(60, width - room - 24 - LETTER * max(len(one[2]) for one in steps)),
        "height": {"step": 28},
        "encoding": {"y": _names("label", names, labelLimit=int(width * 0.36))},
        "layer": [
            {
                "mark": {"type": "bar", "height": {"band": 0.7}},
                "encoding": _ABOUT | bar | {"color": {"field": "colour", "type": "nominal", "scale": None}},
            },
            {
                "mark": {"type": "text", "align": "left", "dx": 6, "aria": False},
                "encoding": {"x": _number("end"), "text": {"field": "text", "type": "nominal"}},
            },
        ],
    }


def band(points: Sequence[Spec], moments: Sequence[date], grain: Grain, axis: Spec, width: int) -> Spec:
    """A point may have a `value`, an `estimate` (dashed), a `lower` and `upper` bound, and an `unusual` value."""
    values = [one | {"time": milliseconds(moment)} for one, moment in zip(points, moments, strict=True)]

    def layer(field: str, mark: Spec, **more: Spec) -> list[Spec]:
        encoding = {"y": _number(field, axis=axis, stack=None)} | more
        broken = {} if mark["type"] == "circle" else {"invalid": "break-paths-show-domains", "aria": False}
        return [{"mark": mark | broken, "encoding": encoding}] * any(
            one.get(field) is not None for one in points
        )

    dot = {"type": "circle", "opacity": 1, "size": 30 if len(values) <= 60 else 6}
    return {
        "data": {"values": values},
        "width": max(60, width - 90),
        "height": 240,
        "encoding": {"x": time_scale(moments, grain, width)},
        "layer": [
            *layer("lower", {"type": "area", "color": COLOURS[0], "opacity": 0.16}, y2={"field": "upper"}),
            *layer(
                "value", {"type": "line", "color": COLOURS[0], "strokeWidth": 2 if len(values) <= 120 else 1}
            ),
            *layer("estimate", {"type": "line", "color": MUTED, "strokeDash": [6, 4]}),
            *layer("value", dot | {"color": COLOURS[0]}, **_ABOUT),
            *layer("forecast", dot | {"color": MUTED}, **_ABOUT),
            *layer("unusual", dot | {"color": _DOWN, "size": 70}, **_ABOUT),
        ],
    }


def pareto(members: Sequence[float], shares: Sequence[float], noun: str, width: int) -> Spec:
    """The share of the total that the largest members hold, beside the line of an even spread."""
    every = -(-len(members) // 400)
    places = sorted({*range(0, len(members), every), *range(min(50, len(members))), len(members) - 1})
    values = [{"x": 0.0, "y": 0.0}, *({"x": members[at], "y": shares[at]} for at in places)]
    axis = {"format": ".0%", "tickCount": 5, "domain": False, "ticks": False}
    return {
        "data": {"values": values},
        "width": max(60, width - 80),
        "height": 240,
        "encoding": {"x": _number("x", axis=axis | {"title": f"share of {clean(noun)}, largest first"})},
        "layer": [
            {"mark": mark, "encoding": {"y": _number(field, axis=axis | {"title": "share of the total"})}}
            for field, mark in (
                ("x", {"type": "line", "color": MUTED, "strokeDash": [6, 4], "strokeWidth": 1}),
                ("y", {"type": "line", "color": COLOURS[0]}),
            )
        ],
    }

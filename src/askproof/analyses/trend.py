"""Says which way a figure is going, and how fast: a straight line through its whole periods, seasons aside."""

import numpy as np
from scipy import special

from askproof.analyses.cube import Floats
from askproof.analyses.report import Report, estimate, growth, table
from askproof.analyses.series import CYCLES, fitted_line, read_series, seasonal_pattern
from askproof.analyses.study import Study
from askproof.spec.values import Type, Value

# A long series may have turned, so its last periods get a line of their own.
_RECENT = 12


def run(study: Study) -> Report:
    grain = study.request.grain or study.timeline.grain_for(study.history, 6)
    series = read_series(study, grain, 3)
    values = series.numbers
    pattern = seasonal_pattern(values, CYCLES[grain])
    adjusted = values if pattern is None else values - np.resize(pattern, len(values))
    line = fitted_line(adjusted)
    slope, chance, direction = _slope(adjusted)
    latest = int(np.flatnonzero(np.isfinite(values))[-1])
    year_ago = latest - CYCLES[grain] if grain != "day" and latest >= CYCLES[grain] else None
    mean = float(np.nanmean(np.abs(values)))
    summary: dict[str, Value] = {
        "direction": direction,
        "slope": estimate(slope),
        "relative_slope": estimate(slope / mean) if mean else None,
        "p_value": estimate(chance, 4),
        "average": estimate(float(np.nanmean(values))),
        "seasonal": pattern is not None,
        "periods": len(values),
        "change_on_year": None
        if year_ago is None
        else growth(series.values[latest], series.values[year_ago]),
    }
    if len(values) >= 2 * _RECENT and np.isfinite(adjusted[-_RECENT:]).sum() > 3:
        recent, _, way = _slope(adjusted[-_RECENT:])
        summary |= {"recent_periods": _RECENT, "recent_direction": way, "recent_slope": estimate(recent)}
    study.notes.add("method", f"The trend is a least-squares line through {len(values):,} whole {grain}s.")
    rows = zip((one.start for one in series.periods), series.values, map(estimate, line), strict=True)
    columns: dict[str, Type] = {grain: "date", "value": study.measure.type, "trend": "float"}
    ends = {"latest": latest, "highest": int(np.nanargmax(values)), "lowest": int(np.nanargmin(values))}
    chart = {"type": "line", "x": grain, "value": "value", "fit": "trend"}
    return Report(table(columns, rows), summary, chart, about={"series": series, **ends})


def _slope(values: Floats) -> tuple[float, float, str]:
    """The slope, its p-value and its direction. Periods that follow each other count as fewer."""
    line, at = fitted_line(values), np.flatnonzero(np.isfinite(values))
    slope, errors = float(line[1] - line[0]), (values - line)[at]
    squares, size = float((errors**2).sum()), float((values[at] ** 2).sum())
    if squares <= 1e-20 * size:
        chance = float(slope**2 <= 1e-20 * size)
    else:
        carry = float(np.clip((errors[1:] * errors[:-1]).sum() / squares, 0, 0.9))
        variance = squares / (len(at) - 2) / ((at - at.mean()) ** 2).sum() * (1 + carry) / (1 - carry)
        chance = float(2 * special.stdtr(len(at) - 2, -abs(slope) / np.sqrt(variance)))
    return slope, chance, "flat" if chance >= 0.05 else "up" if slope > 0 else "down"

"""Writes the answer of each analysis, in English or Chinese, with every figure linked to its cell."""

from collections.abc import Callable

from askproof.present.analyses import change, comparisons, drivers, members, overview, series
from askproof.present.analyses.writer import Writer

SENTENCES: dict[str, Callable[[Writer], None]] = {
    "overview": overview.overview,
    "compare": comparisons.compare,
    "change": change.change,
    "drivers": drivers.drivers,
    "trend": series.trend,
    "anomalies": series.anomalies,
    "forecast": series.forecast,
    "cohorts": members.cohorts,
    "concentration": members.concentration,
    "basket": members.basket,
}

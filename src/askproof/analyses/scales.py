"""Which cells of an analysis's tables have the scale of its figure, such as thousands."""

from collections.abc import Sequence

from askproof.analyses.measures import Measure
from askproof.analyses.report import Report
from askproof.spec.display import Scale, scale_word

# Columns and summary keys of these names hold the figure, or a part or a difference of it, in every method.
_AMOUNTS = frozenset(
    """value against_value difference before after change contribution rest_change rate_effect mix_effect
    price_effect volume_effect trend slope recent_slope average expected lower upper largest_row forecast total
    backtest_error seasonal_naive_error top_value unassigned overall rest_value""".split()  # noqa: SIM905
)


def table_scales(report: Report, measures: Sequence[Measure]) -> list[tuple[Scale, ...]]:
    """For each of the report's tables, the scale of each column."""
    words = {one.column: scale_word(one.label.unit) for one in measures}
    found = []
    for name, table in report.tables.items():
        each = [scale_word(measures[0].label.unit)]
        if name == "figures":
            each = [scale_word(one.label.unit) for one in report.about["figures"]]
        elif "metric" in table.names:
            each = [words[row[table.names.index("metric")]] for row in table.rows]
        scale: Scale = each[0] if len(set(each)) == 1 else tuple(each)
        found.append(tuple(scale if column in _AMOUNTS else "" for column in table.names))
    return found

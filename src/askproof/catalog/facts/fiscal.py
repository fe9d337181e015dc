"""The month in which the fiscal year starts, where a table gives each date its fiscal year."""

from askproof.catalog.facts.model import FiscalYear
from askproof.catalog.facts.series import time_fields
from askproof.catalog.facts.table import Table
from askproof.catalog.facts.time import time_field
from askproof.spec.values import TEMPORAL
from askproof.text.time_labels import read_label


def fiscal_year(table: Table) -> FiscalYear | None:
    """None where fiscal years are calendar years, or the definitions say when they start."""
    if "fiscal_year_start" in table.catalog.definitions.model_fields_set:
        return None
    fields = (one for one in table.fields if (own := time_field(table, one)) and own.role == "fiscal_year")
    dates = [one for one in time_fields(table) if table.type(one) in TEMPORAL]
    if not dates or (field := next(fields, None)) is None:
        return None
    cells = set(zip(table.sample[dates[0]], table.sample[field], strict=True))
    years = ((day, read_label("fiscal_year", str(label))) for day, label in cells if day and label)
    # Each month, with how far its fiscal year is ahead of its calendar year.
    ahead = {(day.month, year.year - day.year) for day, year in years if year}
    if all(by == 0 for _, by in ahead):
        return None
    starts = (start for start in range(2, 13) if all(by == (month >= start) for month, by in ahead))
    # Of the months that fit, one that starts a quarter is the likeliest.
    return FiscalYear(
        table.source, field, "suggested", min(starts, key=lambda one: one % 3 != 1, default=None)
    )

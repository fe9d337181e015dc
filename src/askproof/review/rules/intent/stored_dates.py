"""What the stored dates say of a period. A query need not filter by one that all its rows lie in."""

from datetime import date

from askproof.catalog.catalog import Catalog
from askproof.review.rules.intent.outline import QueryOutline
from askproof.spec.calendar import Span
from askproof.spec.probe import Probe
from askproof.spec.values import TEMPORAL, Value


def holds_all_rows(span: Span, outline: QueryOutline, catalog: Catalog, probe: Probe) -> bool:
    """Whether every date of the query's sources lies in the span, whichever of them is meant."""
    sources = sorted(outline.sources & set(catalog.sources))
    dated = [field for one in sources for field in catalog.fields(one) if field.type in TEMPORAL]
    if not dated or any(field.problem or probe.is_large(field.source) for field in dated):
        return False
    profiles = (probe.profile(field.source, field.name) for field in dated)
    return all(_is_in(one.low, span) and _is_in(one.high, span) for one in profiles)


def is_only_year(year: int, outline: QueryOutline, catalog: Catalog, probe: Probe) -> bool:
    return holds_all_rows(Span(date(year, 1, 1), date(year + 1, 1, 1)), outline, catalog, probe)


def picks_its_only_day(span: Span, outline: QueryOutline, probe: Probe) -> bool:
    """Whether the query asks for the one date that is stored in the span, as a monthly pay day is."""
    for test in outline.tests:
        field = test.field
        if field and field.type in TEMPORAL and test.op == "eq" and test.direct and not test.negated:
            stored = probe.values(field.source, field.name)
            days = {str(one) for one in stored.values if _is_in(one, span)}
            if days and stored.complete and not stored.sampled and days == set(map(str, test.values)):
                return True
    return False


def _is_in(value: Value, span: Span) -> bool:
    if not (isinstance(value, date) and span.start and span.stop):
        return False
    return span.start.toordinal() <= value.toordinal() < span.stop.toordinal()

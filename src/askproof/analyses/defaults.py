"""Chooses what an analysis is about when the request does not say: its figures, its outcome and its date."""

from askproof.analyses.meaning import Meaning
from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.facts.names import bare, says
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching
from askproof.spec.requests import Call, Expression, Metric
from askproof.spec.values import TEMPORAL
from askproof.text.labels import spoken
from askproof.text.words import words

_MAIN_FIGURES = 6


def _is_headline(name: str) -> bool:
    """`net_sales` is a main figure. `total_of_special_requests` is some other thing, added up."""
    said = bare(name).split()
    return says(name, "stock") or (bool(said) and says(said[-1], "amount", "quantity", "level"))


def named_metrics(catalog: Catalog) -> list[NamedMetric]:
    """Revenue first, and then totals. The order does not depend on which are declared, so a receipt replays."""
    known = {**catalog.facts.metrics, **catalog.metrics}.values()
    return sorted(
        known,
        key=lambda one: (
            one.name.lower() not in ("revenue", "sales"),
            one.metric.aggregation != "sum",
            one.name,
        ),
    )


def main_metrics(meaning: Meaning) -> list[Metric]:
    """Named metrics, then amounts, then the number of rows, and then rates."""
    named = [one for one in named_metrics(meaning.catalog) if matching(one.source, [meaning.source])]
    named = list({one.metric: one for one in reversed(named)}.values())[::-1][:4]
    taken = {name for one in named if isinstance(one.metric.metric, str) for _, name in one.fields}
    amounts = [
        one
        for one in meaning.fields("amount", "level", own=True)
        if one.name not in taken
        and not meaning.catalog.find_metric(one.name)
        and (_is_headline(one.name) or spoken(one.name) == meaning.rows)
    ]
    revenue = meaning.facts.table(meaning.source).named("revenue")
    amounts.sort(key=lambda one: (one.name != revenue, not says(one.name, "money")))
    figures = [Metric(metric=one.name) for one in named] + [Metric(metric=str(one)) for one in amounts]
    # In a file of daily births, `births` is the figure, and the rows are only days.
    if not named and (own := [one for one in amounts if spoken(one.name) == meaning.rows]):
        return [Metric(metric=str(one)) for one in dict.fromkeys([*own, *amounts])][:_MAIN_FIGURES]
    if not figures and _are_readings(meaning):
        figures = [
            Metric(metric=str(one)) for one in meaning.fields("amount", "level", "rate", "number", own=True)
        ]
    lines = meaning.facts.lines(meaning.source)
    count = Metric(metric=lines.field, aggregation="count_distinct") if lines else Metric(aggregation="count")
    others = [count] * (not figures or meaning.rows != "rows") + [
        Metric(metric=str(one)) for one in outcomes(meaning)[:1]
    ]
    figures = figures[: _MAIN_FIGURES - len(others)]
    # Where no figure is money, how many bookings or tickets there were comes first.
    has_money = bool(named) or any(says(one.name, "money") for one in amounts)
    is_counted = meaning.rows != "rows" and not has_money and not _are_readings(meaning)
    return [*others, *figures] if is_counted else [*figures, *others]


def _are_readings(meaning: Meaning) -> bool:
    """Rows that are not things, such as daily readings, are not worth counting. Events are, whatever their name."""
    dates, key = meaning.catalog.date_fields(meaning.source), meaning.facts.row_key(meaning.source)
    if meaning.rows in ("readings", "measurements", "observations"):
        return True
    return meaning.rows == "rows" and (not dates or any(one.name in key for one in dates))


def outcomes(meaning: Meaning) -> list[Field]:
    """The flags that say that something was lost or won, as churn and cancellation do."""
    ends = (
        "churn",
        "attrit",
        "cancel",
        "convert",
        "default",
        "exit",
        "left",
        "surviv",
        "fraud",
        "won",
        "escalat",
    )
    return [
        one
        for one in meaning.fields("flag", own=True)
        if any(word.startswith(ends) for word in words(one.name))
    ]


def default_date(meaning: Meaning) -> tuple[str | Expression, Field, bool] | None:
    """The nearest date, or else a year; its field; and whether there were others to choose from."""
    for source in meaning.sources:
        if found := [*meaning.catalog.date_fields(source)]:
            sample = meaning.facts.table(source).sample
            # An order's other dates follow from its first, and stay empty until they happen.
            best = min(
                found,
                key=lambda one: (
                    "birth" in one.name.lower(),
                    -len(sample.present(one.name)),
                    _lateness(meaning, one),
                ),
            )
            return as_date(meaning, str(best)), best, len(found) > 1
    return None


def _lateness(meaning: Meaning, field: Field) -> str:
    known = sorted(map(str, meaning.facts.table(field.source).sample.present(field.name)))
    return known[len(known) // 2] if known else ""


def as_date(meaning: Meaning, name: str) -> str | Expression:
    field = meaning.field(name)
    is_stored = field is None or field.type in TEMPORAL or field.problem
    return name if is_stored else Call(function="date", of=(name,))

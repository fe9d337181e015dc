"""Columns that say what kind of figure a row holds: a currency, a unit, a series, a scenario or a side."""

from dataclasses import replace

from askproof.catalog.facts.currencies import currency_of, currency_of_parent
from askproof.catalog.facts.directions import direction, few_values
from askproof.catalog.facts.label_columns import columns_holding, columns_named
from askproof.catalog.facts.model import Mixed, Standing
from askproof.catalog.facts.names import bare, lists, name_words, says, word_set
from askproof.catalog.facts.roles import is_figure, role
from askproof.catalog.facts.table import Table
from askproof.catalog.facts.time import time_field
from askproof.catalog.facts.unit_columns import counted_in, priced_per, sold_in
from askproof.catalog.facts.units import unit
from askproof.catalog.names import fold, matching
from askproof.text.vocabulary import phrases
from askproof.text.words import words

_MAX_LINES = 100


def mixed(table: Table, field: str) -> tuple[Mixed, ...]:
    declared = table.declared(field).unit_field
    if declared is not None:
        names = (declared,) if isinstance(declared, str) else declared or ()
        return tuple(_declared(table, field, one) for one in names)
    if not is_figure(table, field) or (says(field, "period") and time_field(table, field)):
        return ()
    own = unit(table, field)
    currency = None if own else currency_of(table, field)
    found = [] if own else [currency, counted_in(table, field), _series_of(table, field)]
    found.append(priced_per(table, field))
    if role(table, field) == "amount":
        found += [_scenario(table), statement_lines(table)]
        # Beside money, a quantity's In and Out may be where it is eaten, so there they are only suggested.
        is_priced = field == table.named("quantity") and any(says(one, "money") for one in table.fields)
        if _is_moved(table, field) and not is_priced and (sides := direction(table, field)):
            found.append(sides.field)
    facts = [Mixed(table.source, field, "proven", by) for by in dict.fromkeys(found) if by]
    likely = dict.fromkeys(find(table, field) for find in (_opposed_by, _frequency_of, _measure_of, sold_in))
    facts += [Mixed(table.source, field, "suggested", by) for by in likely if by and by not in found]
    if not own and not currency and (inherited := currency_of_parent(table, field)):
        facts.append(inherited)
    if currency and len(values := set(table.sample[currency])) == 2 and None in values:
        # The home currency is often left empty.
        facts = [replace(one, standing="suggested") if one.by == currency else one for one in facts]
    return tuple(one for one in facts if _varies(table.other(one.by_place[0]), one.by, one.standing))


def _is_moved(table: Table, field: str) -> bool:
    """Whether the field is how much a row moves, in whichever direction."""
    return field in (moved_amount(table), table.named("quantity"))


def moved_amount(table: Table) -> str | None:
    """A ledger's amount, which may be called just `Value` or `GBP`."""
    plain = (
        one for one in table.fields if bare(one) in ("value", "") and name_words(one) and table.is_number(one)
    )
    return table.named("amount") or next(plain, None)


def _varies(table: Table, field: str, standing: Standing) -> bool:
    values = table.sample[field] if standing == "suggested" else table.sample.present(field)
    return not table.sample.complete or len(set(values)) > 1


def _declared(table: Table, field: str, name: str) -> Mixed:
    """`name` is a field of the same source, or of a parent, as `orders.currency` is."""
    source, _, theirs = name.rpartition(".")
    parents = [] if table.visible(name) else matching(source, table.catalog.sources)
    if not parents or parents[0] == table.source:
        return Mixed(table.source, field, "declared", table.visible(theirs if parents else name) or "")
    return Mixed(table.source, field, "declared", table.other(parents[0]).visible(theirs) or "", parents[0])


def _series_of(table: Table, field: str) -> str | None:
    if bare(field) not in word_set("anonymous") | word_set("result"):
        return None
    return next((name for name, before in columns_named(table, "series_column") if not before), None)


def _measure_of(table: Table, field: str) -> str | None:
    """The field whose values name what `Value` holds, such as "temperature" and "humidity"."""
    if bare(field) not in word_set("anonymous") | word_set("result") or says(field, "document"):
        return None
    for name, values in few_values(table).items():
        measures = [
            one
            for one in values
            if says(one, "reading", "ratio", "stock", "amount", "quantity") and len(words(one)) < 4
        ]
        kinds = {"money" if says(one, "money") else one for one in measures}
        if len(kinds) > 1 and len(measures) >= 0.75 * len(values):
            return name
    return None


def statement_lines(table: Table) -> str | None:
    """The field that lists revenue, costs and the profit between them, as an income statement does."""

    def find() -> str | None:
        for field in (one for one in table.sample.columns if table.type(one) == "text"):
            labels = set(table.sample.present(field))
            if len(labels) > _MAX_LINES or not any(
                word in fold(one) for one in labels for word in ("revenue", "sales", "turnover")
            ):
                continue
            if any(" ".join(words(one)) in word_set("bottom_line") for one in labels):
                return field
        return None

    return table.remember("statement lines", find)


def _frequency_of(table: Table, field: str) -> str | None:
    """A cost for a month and one for a year. Payments that were made do add up, whatever they were for."""
    if (
        not says(field, "recurring")
        or says(field, "period", "stock")
        or not word_set("frequency", "values").isdisjoint(words(field))
    ):
        return None
    if "total" in name_words(field) or says(table.source, "sales") or "payment" in name_words(table.source):
        return None
    is_log = any(role(table, one) == "date" and not says(one, "event_date", "ending") for one in table.fields)
    return None if is_log else next(iter(columns_holding(table, word_set("frequency", "values"))), None)


def _opposed_by(table: Table, field: str) -> str | None:
    """The field that tells sales from refunds, or buys from sells, where no sign does."""
    if role(table, field) not in ("amount", "level") or any(one < 0 for one in table.sample.present(field)):
        return None
    if not (_is_moved(table, field) or bare(field) in ("balance", "actual", "budget")):
        return None
    pairs = [[set(phrases(side)) for side in pair] for pair in lists()["values"]["opposites"]]
    for name, values in few_values(table).items():
        seen = {*map(fold, values)}
        if says(f"{table.source} {name}", "contacts"):
            seen -= {"inbound", "outbound"}
        if not says(name, "status", "tender") and any(
            seen & first and seen & second and (len(first) > 1 or len(seen) == 2) for first, second in pairs
        ):
            return name
    named = (
        one for one in table.fields if says(one, "side") and says(one, "flag") and len(name_words(one)) == 2
    )
    return next((one for one in named if role(table, one) == "flag"), None)


def is_side(table: Table, fact: Mixed) -> bool:
    """Whether a fact is about two directions, which cannot be added but can be compared and averaged."""
    sides = direction(table, fact.field)
    return not fact.parent and fact.by in (sides and sides.field, _opposed_by(table, fact.field))


def _scenario(table: Table) -> str | None:
    for field, values in few_values(table).items():
        # The first rows of a large table may all be actuals.
        if not all(says(one, "actual", "planned") and len(words(one)) < 4 for one in values):
            continue
        said = {word for one in table.values(field) for word in name_words(one)}
        # "Basic plan" and "Pro plan" are one scenario.
        if len(said & (word_set("actual") | word_set("planned"))) > 1:
            return field
    return None

"""The column that says what a quantity is counted in, or what a price is for."""

import re

from askproof.catalog.facts.label_columns import columns_holding, columns_named
from askproof.catalog.facts.model import Mixed
from askproof.catalog.facts.names import bare, name_words, says, time_units, unit_words, word_set
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.table import Table


def counted_in(table: Table, field: str) -> str | None:
    said = set(name_words(field))
    measured = said & {
        "quantity",
        "volume",
        "weight",
        "reading",
        "result",
        "usage",
        "consumption",
        "dose",
        "size",
    }
    # An amount beside a quantity is money.
    anonymous = bare(field) in word_set("anonymous") and table.named("quantity") is None
    is_sole = table.named("quantity") is None and role(table, field) != "rate" and not says(field, "money")
    for name, before in columns_named(table, "unit_column"):
        if before <= said and (before or measured or anonymous or is_sole) and _holds_units(table, name):
            return name
    if anonymous or says(field, "duration") or said & {"length", "term", "age"}:
        lengths = frozenset(f"{one}s" for one in time_units())
        if found := columns_holding(table, lengths):
            return found[0]
    # S, M and L are sizes.
    spelled = frozenset(one for one in unit_words("other") if len(one) > 1) | {"g", "t"}
    return next(iter(columns_holding(table, spelled)), None) if measured or anonymous else None


def _is_price(table: Table, field: str) -> bool:
    """Whether it may be what one of something costs. `price_per_kg` says of what, and a total is for many."""
    said = name_words(field)
    is_named = says(field, "price") or bare(field) in ("rate", "cost", "unit cost", "unit rate", "tariff")
    return (
        is_named
        and role(table, field) != "key"
        and ("total" not in said and "extended" not in said and ("per" not in said or said[-1] == "unit"))
    )


def priced_per(table: Table, field: str) -> str | None:
    """A column such as `Per`, which says how much of a thing its price buys."""
    if not _is_price(table, field):
        return None
    for name in (one for one in table.fields if " ".join(name_words(one)) in word_set("per_column")):
        if table.type(name) == "text" and _are_units(table, name):
            return name
        if table.type(name) == "integer" and set(table.sample.present(name)) <= {1, 10, 100, 1000}:
            return name
    return None


def sold_in(table: Table, field: str) -> str | None:
    """A price beside kilograms and litres is likely for one of them. Boxes and packs are items like any other."""
    # Beside a quantity, a plain price may be that of the whole line.
    is_for_one = table.named("quantity") is None or bool({"unit", "each", "rate"} & {*name_words(field)})
    if not _is_price(table, field) or not is_for_one or priced_per(table, field):
        return None
    measures = unit_words("other") | time_units().keys()
    for name, before in columns_named(table, "unit_column"):
        if not before and _are_units(table, name) and any(measures & one for one in _spelled(table, name)):
            return name
    return None


def is_unit(table: Table, fact: Mixed) -> bool:
    """Whether a fact is about what a quantity is counted in, or a price is for."""
    finders = (counted_in, priced_per, sold_in)
    return table.type(fact.by) == "text" and any(fact.by == find(table, fact.field) for find in finders)


def _holds_units(table: Table, field: str) -> bool:
    """A column called `unit` may also hold wards or flats."""
    return "unit" not in name_words(field) or says(field, "series_column") or _are_units(table, field)


def _spelled(table: Table, field: str) -> list[set[str]]:
    return [{*name_words(re.sub(r"^\d+", "", one))} for one in set(table.sample.present(field))]


def _are_units(table: Table, field: str) -> bool:
    known = unit_words("other") | unit_words("counted") | unit_words("money") | time_units().keys()
    spelled = _spelled(table, field)
    return 2 * sum(bool(known & one) or one == {"minimum"} for one in spelled) > len(spelled)

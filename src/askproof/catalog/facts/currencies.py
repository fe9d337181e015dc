"""The column that gives a figure's currency, in its own table or in a parent."""

from collections.abc import Iterable

from askproof.catalog.facts.directions import few_values
from askproof.catalog.facts.label_columns import columns_holding, columns_named
from askproof.catalog.facts.model import Mixed
from askproof.catalog.facts.names import name_words, says, unit_words, word_set
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.table import Table

_MAX_STEPS_UP = 2
# A list of places gives each one's own currency, which need not be that of a sale there.
_PLACES = frozenset({"country", "nation", "region", "territory"})
_SIGNS = {
    ("$", "dollar"): ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "BRL"),
    ("€", "euro"): ("EUR",),
    ("£", "pound", "sterling"): ("GBP",),
    ("¥", "yen", "yuan"): ("JPY", "CNY"),
    ("₹", "rupee"): ("INR",),
}


def currency_of_parent(table: Table, field: str) -> Mixed | None:
    """An order's currency is that of its lines, and an account's that of its payments. The nearest parent wins."""
    if table.probe is None or not says(field, "money") or says(field, "ratio", "converted"):
        return None
    level, seen = [table.source], {table.source}
    for _ in range(_MAX_STEPS_UP):
        links = (link for source in level for link in table.catalog.parents(source) if not link.peers)
        level = sorted({link.parent for link in links if _PLACES.isdisjoint(name_words(link.parent))} - seen)
        seen.update(level)
        for source in sorted(level, key=lambda one: not says(one, "document")):
            own = {*name_words(source), "billing", "transaction"}
            columns = columns_named(table.other(source), "currency_column")
            if found := [name for name, before in columns if before <= own]:
                return Mixed(table.source, field, "proven", found[0], source)
    return None


def currency_column(table: Table, field: str) -> Mixed | None:
    """The column that gives a figure's currency, even if it holds only one."""
    if table.declared(field).unit_field is False:
        return None
    own = currency_of(table, field)
    return Mixed(table.source, field, "proven", own) if own else currency_of_parent(table, field)


def same_currencies(labels: Iterable[str]) -> dict[str, str]:
    """One name for the labels that may be one currency: "$" beside "USD" is that, and "CAD" is another."""
    names = {one: one.strip().upper().replace("RMB", "CNY") for one in labels if one.strip()}
    codes = {name for name in names.values() if len(name) == 3 and name.isalpha() and name != "YEN"}
    found = {}
    for label, name in names.items():
        said = {*name_words(label), *label}
        meant = next((some for signs, some in _SIGNS.items() if said & set(signs)), ())
        if name in codes:
            found[label] = name
        elif meant:
            found[label] = next((one for one in meant if one in codes), meant[0])
    return found


def currency_of(table: Table, field: str) -> str | None:
    said, columns = set(name_words(field)), columns_named(table, "currency_column")
    # `salary_currency` is the currency of `salary`.
    if own := [name for name, before in columns if before and before <= said]:
        return None if says(field, "ratio") else own[0]
    is_money = says(field, "money", "price") or _may_be_money(table, field)
    if not is_money or says(field, "ratio", "converted"):
        return None
    if not columns:
        return next(iter(_holding_currencies(table)), None)
    others = {word for one in table.fields if table.is_number(one) for word in name_words(one)}
    general = (name for name, before in columns if not before & (others | word_set("converted")))
    return next(general, None)


def _may_be_money(table: Table, field: str) -> bool:
    """With no figure named as money, a currency is that of any figure that is no count and has no unit."""
    if any(says(one, "money") for one in table.fields if table.is_number(one)):
        return False
    if says(field, "quantity", "stock", "per_parent", "conversion") or role(table, field) == "rate":
        return False
    is_count = role(table, field) == "amount" and not says(field, "amount")
    return not is_count or table.type(field) == "decimal"


def _holding_currencies(table: Table) -> list[str]:
    """By their codes or signs, or by names such as "US Dollar"."""
    named = (
        field
        for field, values in few_values(table).items()
        if len(values) > 1 and all({*name_words(one)[-1:]} & unit_words("currency_name") for one in values)
    )
    return [*columns_holding(table, unit_words("money")), *named]

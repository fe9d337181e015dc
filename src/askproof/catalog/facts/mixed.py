"""Columns that say what kind of figure a row holds: a currency, a unit, a series, a scenario or a side."""

import re
from dataclasses import replace

from askproof.catalog.facts.directions import direction, few_values
from askproof.catalog.facts.model import Mixed, Standing
from askproof.catalog.facts.names import bare, lists, name_words, says, time_units, unit_words, word_set
from askproof.catalog.facts.roles import is_figure, role
from askproof.catalog.facts.table import Table
from askproof.catalog.facts.time import time_field
from askproof.catalog.facts.units import unit
from askproof.catalog.names import fold, matching
from askproof.text.vocabulary import phrases
from askproof.text.words import words

_MAX_LINES = 100
_MAX_STEPS_UP = 2
# A list of places gives each one's own currency, which need not be that of a sale there.
_PLACES = frozenset({"country", "nation", "region", "territory"})


def mixed(table: Table, field: str) -> tuple[Mixed, ...]:
    declared = table.declared(field).unit_field
    if declared is not None:
        names = (declared,) if isinstance(declared, str) else declared or ()
        return tuple(_declared(table, field, one) for one in names)
    if not is_figure(table, field) or (says(field, "period") and time_field(table, field)):
        return ()
    own = unit(table, field)
    currency = None if own else _currency_of(table, field)
    found = [] if own else [currency, _unit_of(table, field), _series_of(table, field)]
    found.append(_priced_per(table, field))
    if role(table, field) == "amount":
        found += [_scenario(table), statement_lines(table)]
        # Beside money, a quantity's In and Out may be where it is eaten, so there they are only suggested.
        is_priced = field == table.named("quantity") and any(says(one, "money") for one in table.fields)
        if _is_moved(table, field) and not is_priced and (sides := direction(table, field)):
            found.append(sides.field)
    facts = [Mixed(table.source, field, "proven", by) for by in dict.fromkeys(found) if by]
    likely = dict.fromkeys(find(table, field) for find in (_opposed_by, _frequency_of, _measure_of, _sold_in))
    facts += [Mixed(table.source, field, "suggested", by) for by in likely if by and by not in found]
    if not own and not currency and (inherited := _currency_of_parent(table, field)):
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


def _currency_of_parent(table: Table, field: str) -> Mixed | None:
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
            columns = _columns_named(table.other(source), "currency_column")
            if found := [name for name, before in columns if before <= own]:
                return Mixed(table.source, field, "proven", found[0], source)
    return None


def _columns_named(table: Table, kind: str) -> list[tuple[str, set[str]]]:
    """Text fields that end in one of a list's names, each with the words before that."""
    found = []
    for field in table.fields:
        said = name_words(field)
        cuts = (at for at in range(len(said)) if " ".join(said[at:]) in word_set(kind))
        if (at := next(cuts, None)) is not None and table.type(field) == "text":
            found.append((field, set(said[:at])))
    return found


def _currency_of(table: Table, field: str) -> str | None:
    said, columns = set(name_words(field)), _columns_named(table, "currency_column")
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
    return [*_holding(table, unit_words("money")), *named]


def _holding(table: Table, known: frozenset[str]) -> list[str]:
    """The fields, of any name, whose values are all among these."""
    return [
        field
        for field, values in few_values(table).items()
        if (found := {*map(fold, values)}) <= known and (len(found) > 1 or not table.sample.complete)
    ]


def _unit_of(table: Table, field: str) -> str | None:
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
    for name, before in _columns_named(table, "unit_column"):
        if before <= said and (before or measured or anonymous or is_sole) and _holds_units(table, name):
            return name
    if anonymous or says(field, "duration") or said & {"length", "term", "age"}:
        lengths = frozenset(f"{one}s" for one in time_units())
        if found := _holding(table, lengths):
            return found[0]
    # S, M and L are sizes.
    spelled = frozenset(one for one in unit_words("other") if len(one) > 1) | {"g", "t"}
    return next(iter(_holding(table, spelled)), None) if measured or anonymous else None


def _is_price(table: Table, field: str) -> bool:
    """Whether it may be what one of something costs. `price_per_kg` says of what, and a total is for many."""
    said = name_words(field)
    is_named = says(field, "price") or bare(field) in ("rate", "cost", "unit cost", "unit rate", "tariff")
    return (
        is_named
        and role(table, field) != "key"
        and ("total" not in said and "extended" not in said and ("per" not in said or said[-1] == "unit"))
    )


def _priced_per(table: Table, field: str) -> str | None:
    """A column such as `Per`, which says how much of a thing its price buys."""
    if not _is_price(table, field):
        return None
    for name in (one for one in table.fields if " ".join(name_words(one)) in word_set("per_column")):
        if table.type(name) == "text" and _are_units(table, name):
            return name
        if table.type(name) == "integer" and set(table.sample.present(name)) <= {1, 10, 100, 1000}:
            return name
    return None


def _sold_in(table: Table, field: str) -> str | None:
    """A price beside kilograms and litres is likely for one of them. Boxes and packs are items like any other."""
    # Beside a quantity, a plain price may be that of the whole line.
    is_for_one = table.named("quantity") is None or bool({"unit", "each", "rate"} & {*name_words(field)})
    if not _is_price(table, field) or not is_for_one or _priced_per(table, field):
        return None
    measures = unit_words("other") | time_units().keys()
    for name, before in _columns_named(table, "unit_column"):
        if not before and _are_units(table, name) and any(measures & one for one in _spelled(table, name)):
            return name
    return None


def is_unit(table: Table, fact: Mixed) -> bool:
    """Whether a fact is about what a quantity is counted in, or a price is for."""
    finders = (_unit_of, _priced_per, _sold_in)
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


def _series_of(table: Table, field: str) -> str | None:
    if bare(field) not in word_set("anonymous") | word_set("result"):
        return None
    return next((name for name, before in _columns_named(table, "series_column") if not before), None)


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
    return None if is_log else next(iter(_holding(table, word_set("frequency", "values"))), None)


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

"""The part that each field plays. Its type and its name come first, and its values can overrule the name."""

from askproof.catalog.facts.flags import flag
from askproof.catalog.facts.keys import is_key
from askproof.catalog.facts.model import NotAdditive, Role
from askproof.catalog.facts.name_roles import role_by_name
from askproof.catalog.facts.names import bare, is_participle, name_words, says, word_set
from askproof.catalog.facts.table import Table
from askproof.spec.values import NUMERIC, TEMPORAL
from askproof.text.words import words

_YEARS = range(1000, 2201)
_ROUNDED_SHARES = 0.015


def role(table: Table, field: str) -> Role:
    return table.remember(("role", field), lambda: _role(table, field))


def _role(table: Table, field: str) -> Role:
    declared, kind = table.declared(field).role, table.type(field)
    if declared is not None:
        return "level" if declared == "running_total" else declared
    if kind in TEMPORAL:
        return "date"
    # Yearly statistics give their `REF_DATE` as 2023.
    if kind == "integer" and words(field)[-1:] == ("date",) and _holds_years(table, field):
        return "year"
    if is_key(table, field):
        return "key"
    if kind in NUMERIC and _is_year(table, field):
        return "year"
    if _is_written_as_rate(table, field):
        return "rate"
    by_name = _role_among(table, field) if kind in NUMERIC else "text"
    is_measure = by_name in ("rate", "level") or (by_name == "amount" and says(field, "amount", "quantity"))
    # `NUM_KILLED` is a count, even where it is never above 1.
    is_count = by_name == "amount" and name_words(field)[:1] == ("number",)
    if (
        not is_count
        and (not is_measure or says(field, "flag") or is_participle(field))
        and flag(table, field)
    ):
        return "flag"
    if by_name == "amount" and _is_per_item(table, field):
        return "rate"
    # A margin of thousands is money, and no percentage.
    is_margin = by_name == "rate" and name_words(field)[-1:] == ("margin",) and not says(field, "ratio")
    if (
        is_margin
        and "unit" not in name_words(field)
        and any(one > 100 for one in table.sample.present(field))
    ):
        return "amount"
    if by_name == "level" and is_fraction(table, field):
        return "rate"
    if by_name in ("amount", "number") and _is_percentage(table, field):
        return "rate"
    return by_name


def _role_among(table: Table, field: str) -> Role:
    """What a name says beside the table's other names."""
    said = name_words(field)
    if "apr" in words(field):
        # Beside `Mar`, `Apr` is a month and no rate of interest.
        march = tuple("mar" if word == "apr" else word for word in words(field))
        field = next((one for one in table.fields if tuple(words(one)) == march), field)
    found = role_by_name(measure_name(table, field))
    is_seats = word_set("level").intersection(said) == {"seat"}
    if found == "level" and is_seats and any(says(one, "travel") for one in (table.source, *table.fields)):
        return "amount"
    return found


def is_figure(table: Table, field: str) -> bool:
    return table.is_number(field) and role(table, field) not in ("key", "year", "flag")


def measure_name(table: Table, field: str) -> str:
    """A column called `Value` holds what its table is named for."""
    return f"{table.source} {field}" if bare(field) == "value" else field


def _is_year(table: Table, field: str) -> bool:
    is_named = any(one in word_set("year") or one.endswith(("yr", "fy", "year")) for one in words(field))
    if not is_named:
        return False
    if not any(table.sample.present(field)):
        return bare(field) in word_set("year")
    return _holds_years(table, field)


def _holds_years(table: Table, field: str) -> bool:
    values = [one for one in table.sample.present(field) if one]
    return bool(values) and all(_YEARS.start <= one < _YEARS.stop and one == int(one) for one in values)


def _is_per_item(table: Table, field: str) -> bool:
    """A discount of 0.15 is a rate."""
    if "discount" not in name_words(field) and "tax" not in name_words(field):
        return False
    return is_fraction(table, field)


def _is_written_as_rate(table: Table, field: str) -> bool:
    """Cells such as 12%, under any name. Parts that make 100% together do add up."""
    if not table.is_number(field) or not table.catalog.field(table.source, field).in_percent:
        return False
    values = [float(one or 0) for one in table.sample[field]]
    return not any(
        all(abs(sum(values[at] for at in rows) - 1) < _ROUNDED_SHARES for rows in groups)
        for groups in table.remember("groupings", lambda: _groupings(table))
    )


def _groupings(table: Table) -> list[list[list[int]]]:
    """The sample's rows as one group, and as the groups of each field that may label them."""
    sample = table.sample
    labels = ((one,) for one in sample.columns if table.type(one) not in ("float", "decimal"))
    return [list(sample.groups(*one).values()) for one in ((), *labels)]


def _is_percentage(table: Table, field: str) -> bool:
    """Unemployment of 5.4 is a rate, and of 54,000 a count."""
    name = measure_name(table, field)
    if not says(name, "often_rate") or says(name.removesuffix(field) or name, "amount", "quantity"):
        return False
    values = table.sample.present(field)
    return any(one % 1 for one in values) and max(map(abs, values)) <= 100


def is_fraction(table: Table, field: str) -> bool:
    values = table.sample.present(field)
    return bool(values) and min(values) >= 0 and 0 < max(values) < 1


def not_additive(table: Table, field: str) -> NotAdditive | None:
    """A name alone only suggests it. Durations add up, and so do prices where each row is one item."""
    found = role(table, field)
    if found != "rate" and found != "key" and found != "year":
        return None
    if table.declared(field).role:
        return NotAdditive(table.source, field, "declared", found)
    name = measure_name(table, field)
    if found == "rate" and not (
        says(name, "ratio") or is_fraction(table, field) or _is_written_as_rate(table, field)
    ):
        priced = says(name, "price") or name_words(name)[:1] == ("unit",)
        per_unit = (
            priced and table.named("quantity") is not None and bool({"unit", "each"} & {*name_words(name)})
        )
        if not per_unit and not {"rating", "temperature", "latitude", "longitude"} & {*name_words(name)}:
            return None
    return NotAdditive(table.source, field, "suggested", found) if table.is_number(field) else None

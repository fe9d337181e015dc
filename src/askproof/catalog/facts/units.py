"""The unit that a figure is in: a currency, a length of time, a percentage or a measure."""

from dataclasses import replace

from askproof.catalog.facts.model import Unit
from askproof.catalog.facts.names import name_words, says, time_units, unit_words
from askproof.catalog.facts.roles import is_figure
from askproof.catalog.facts.scales import scale_of
from askproof.catalog.facts.table import Table
from askproof.spec import display
from askproof.text.words import singular, words

_LONGEST_CAREER = 50


def unit(table: Table, field: str) -> Unit | None:
    if declared := table.declared(field).unit:
        return replace(_declared_unit(field, declared), standing="declared")
    if not is_figure(table, field):
        return None
    said = name_words(field)
    if found := _scaled(_named_unit(field, said), field, field):
        return found
    if said[-1:] == ("age",):
        return Unit("time", *time_units()["year"])
    if {"tenure", "seniority"} & set(said):
        values = table.sample.present(field)
        if values and max(values) > _LONGEST_CAREER:
            first, second = ("day", "month") if max(values) > 12 * _LONGEST_CAREER else ("month", "day")
        else:
            first, second = "year", "month"
        return Unit("time", *time_units()[first], "suggested", (second,))
    return None


def scaled_unit(table: Table, field: str) -> str:
    """As a sentence says it, such as "thousand $" or "cents". Empty if the field has no scale."""
    # A unit may take a look at the rows, which most fields need not pay for.
    found = unit(table, field) if scale_of(field)[0] != 1 or table.declared(field).unit else None
    if found is None or found.scale == 1:
        return ""
    # Any other measure, such as tonnes, stays in the figure's name.
    name = table.catalog.field(table.source, field).written_unit or found.name * (found.kind == "money")
    return display.scaled_unit(name, found.scale)


def _declared_unit(field: str, declared: str) -> Unit:
    """A declared "USD" says nothing against the scale of `Sales ($000)`."""
    named = _named_unit(declared, ())
    found = _scaled(named, declared, field) or Unit("other", declared)
    return replace(found, scale=scale_of(field)[0]) if found.scale == 1 and found.kind == "money" else found


def _scaled(found: Unit | None, name: str, field: str) -> Unit | None:
    """The unit with the scale that `name` gives it."""
    scale, currency = scale_of(name)
    if scale == 1 or (found and found.kind in ("percent", "time")):
        return found
    if currency:
        return Unit("money", currency, scale=scale)
    # The "m" of `Revenue (m)` is no metre.
    if found and found.name not in ("m", "mm"):
        return replace(found, scale=scale)
    signs = (one for one in name_words(name) if one in unit_words("money") - {"try"})
    sign = next(signs, "")
    is_money = bool(sign) or scale < 1 or says(field, "money")
    return Unit("money" if is_money else "number", sign.upper() if len(sign) == 3 else sign, scale=scale)


def _named_unit(name: str, said: tuple[str, ...]) -> Unit | None:
    """`said` is empty where the name is that of a unit, and not of a field."""
    spelled = [*words(name), *(one for one in name_words(name) if not one.isalnum())]
    if {"percent", "%"} & set(name_words(name)):
        return Unit("percent", "percent")
    for at, word in enumerate(spelled):
        if word in unit_words("money") - {"try"} or singular(word) in ("dollar", "euro"):
            return Unit("money", word.upper() if len(word) == 3 else singular(word))
        if at and spelled[at - 1] in ("per", "of", "by", "last", "this"):
            continue
        found = time_units().get(word) or time_units().get(singular(word))
        # "Hours" and "wait_min" are lengths of time. "Hour", "day_of_week" and "min_price" are not.
        is_length = singular(word) != word or not said or (at > 0 and len(word) <= 4 and word[0] in "msh")
        if found and is_length and not (word == "min" and says(name, "money", "reading") and len(said) > 2):
            return Unit("time", *found)
        if singular(word) in unit_words("other") and (at or len(word) > 2 or not said):
            return Unit("other", singular(word))
    return None

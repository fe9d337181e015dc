"""The role that a number's name gives it, before any data is read. `RULES` lists the rules in order."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from askproof.catalog.facts.model import Role
from askproof.catalog.facts.names import is_participle, name_words, says, time_units, unit_words, word_set
from askproof.text.words import singular, words

_EACH = (("unit", "cost"), ("unit", "value"), ("standard", "cost"), ("std", "cost"))


class Rule(NamedTuple):
    role: Role
    holds: Callable[[str], bool]
    example: str


def role_by_name(name: str) -> Role:
    # `Shares Granted` counts them, where a share is a ratio.
    if "shares" in words(name) and "market" not in name_words(name):
        name = re.sub("(?i)shares", " units ", name)
    return next((rule.role for rule in RULES if rule.holds(name)), "number")


def is_to_date(name: str) -> bool:
    return name_words(name)[-2:] in (("to", "date"), ("so", "far"))


def is_flow(name: str) -> bool:
    """`new_mrr` and `stock_out` are changes in a level. `units_in_stock` is the level."""
    said = name_words(name)
    # `employees_trained` counts what happened to some of them.
    if len(said) == 2 and said[0] in ("employee", "staff", "member") and is_participle(name):
        return said[1] not in ("employed", "enrolled", "registered")
    # Hours are worked, unless they are a balance of leave or a backlog.
    if "hour" in said and not {"balance", "backlog", "remaining", "outstanding"} & {*said}:
        return True
    if len(said) > 1 and said[0] in word_set("people") and _is_theirs(said[1]):
        return not says(" ".join(said[1:]), "stock", "level")
    # `Assaults on staff` are not staff.
    if len(said) > 2 and said[-2] in ("on", "against", "by") and said[-1] in word_set("people"):
        return True
    is_held = said[-2:] in (("in", "stock"), ("in", "inventory"), ("in", "hand"))
    return says(name, "flow", "price") and not is_held


def _is_theirs(word: str) -> bool:
    """`Staff Wages` and `Member Visits` are no numbers of people, as `Staff Total` is."""
    return word not in word_set("general") and says(word, "money", "quantity")


def _has_scale(name: str) -> bool:
    return re.search(r"\([01] ?(-|–|to) ?(4|5|7|10|100)\)$", name) is not None


def _is_ratio(name: str) -> bool:
    said = name_words(name)
    return says(name, "ratio") or said[:2] in _EACH or ("cost", "each") in pairwise(said)


def _is_running(name: str) -> bool:
    return says(name, "running") or is_to_date(name)


def _opens_or_closes(name: str) -> bool:
    said = name_words(name)
    return len(said) == 2 and said[0] in ("opening", "closing") and said[1] in ("quantity", "unit", "value")


def _is_time_until(name: str) -> bool:
    first, *rest = words(re.sub(r"^Q[0-9]+\W", "", name)) or ("",)  # A survey numbers its questions.
    is_length = singular(first) != first and singular(first) in time_units()
    return is_length and (rest[:1] in (["to"], ["until"], ["since"]) or rest == ["in", "stock"])


def _is_quote(name: str) -> bool:
    return not word_set("quote").isdisjoint(name_words(name)[-1:]) and not says(name, "quantity")


def _is_level(name: str) -> bool:
    return says(name, "stock", "level") and not is_flow(name)


def _is_reading_of_level(name: str) -> bool:
    return _is_level(name) and says(name, "reading", "duration") and "level" not in name_words(name)


def _is_level_only_in_compounds(name: str) -> bool:
    """`open` alone is a price, and `active` alone a flag."""
    return name_words(name) in (("open",), ("active",), ("cap",))


def _is_change_in_stock(name: str) -> bool:
    return says(name, "stock") and not says(name, "reading", "price", "duration")


def _is_total(name: str) -> bool:
    said = name_words(name)
    return "total" in said or "extended" in said or said[:1] in (("number",), ("count",))


def _has_currency(name: str) -> bool:
    return not unit_words("money").isdisjoint(name_words(name))


def _is_money_for_time(name: str) -> bool:
    return _has_currency(name) and says(name, "duration") and not says(name, "price")


def _is_margin_in_money(name: str) -> bool:
    return _has_currency(name) and "margin" in name_words(name) and "unit" not in name_words(name)


def _around_length(name: str) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    """The words before and after a name's first length of time, such as `Days` or `Mins`."""
    if says(name, "money", "price", "duration"):
        return None
    spelled = words(name)
    for at, word in enumerate(spelled):
        is_length = singular(word) != word or (at > 0 and word in ("min", "sec", "hr"))
        if is_length and singular(word) in time_units():
            return spelled[:at], spelled[at + 1 :]
    return None


def _is_time_taken(name: str) -> bool:
    """The 30 of `leads_30_days` is a period in which they were counted."""
    around = _around_length(name) if says(name, "time_taken") else None
    return around is not None and not any(one.isdigit() for one in around[0][-1:])


def _is_time_used(name: str) -> bool:
    around = _around_length(name) if says(name, "time_used") and not says(name, "time_taken") else None
    return around is not None and not says(" ".join((*around[0], *around[1])), "reading")


def _is_reading(name: str) -> bool:
    is_time = len(name_words(name)) > 1 and name_words(name.removesuffix("(s)"))[-1:] == ("time",)
    return says(name, "reading", "price", "duration") or is_time


def _is_amount(name: str) -> bool:
    return says(name, "amount", "quantity") or _has_currency(name)


def _is_amount_of_parent(name: str) -> bool:
    said = name_words(name)
    is_planned = "budget" in said or (bool({"target", "quota"} & {*said}) and "value" not in said)
    return _is_amount(name) and says(name, "per_parent") and not is_planned


def _happened(name: str) -> bool:
    return says(name, "happened") or (says(name, "bulk_unit") and says(name, "bulk"))


def _is_when_it_happened(name: str) -> bool:
    return _happened(name) and words(name)[0] in word_set("period") | word_set("year")


def _says_how_many(name: str) -> bool:
    """Such as `Sick Days`, `Bags Lost` and `Eligible (n)`."""
    spelled = words(name) or ("",)
    first, last = spelled[0], spelled[-1]
    return (
        singular(last) not in (last, "year", "month")
        or (singular(first) != first and len(first) > 3 and singular(first) not in time_units())
        or (last == "n" and len(name_words(name)) > 1)
    )


# The first rule that holds gives the role. Rates are averaged, amounts added, and levels taken at a date.
RULES = (
    Rule("rate", _is_ratio, "Conversion Rate"),
    Rule("rate", _has_scale, "Work-Life Balance (1-5)"),
    Rule("level", _is_running, "YTD Sales"),
    Rule("level", _opens_or_closes, "ClosingQty"),
    Rule("rate", _is_time_until, "days_to_decision"),
    Rule("number", _is_quote, "Adj Close"),
    Rule("rate", _is_reading_of_level, "Employee Age"),
    Rule("number", _is_level_only_in_compounds, "active"),
    Rule("level", _is_level, "units_in_stock"),
    Rule("amount", _is_change_in_stock, "new_mrr"),
    Rule("amount", _is_total, "Total Price"),
    Rule("amount", _is_money_for_time, "Delay Repay (£)"),
    Rule("amount", _is_margin_in_money, "Margin GBP"),
    Rule("rate", _is_time_taken, "LeadTimeDays"),
    Rule("amount", _is_time_used, "DownMins"),
    Rule("rate", _is_reading, "Temperature"),
    Rule("number", _is_amount_of_parent, "Credit Limit"),
    Rule("amount", _is_amount, "Revenue"),
    Rule("number", _is_when_it_happened, "Month Opened"),
    Rule("amount", _happened, "poured_kg"),
    Rule("amount", _says_how_many, "Bags Lost"),
)

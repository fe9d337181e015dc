"""The part that each field plays, its unit, and whether it is a flag. Names and types come before data."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from askproof.catalog.facts.model import Flag, NotAdditive, NumberText, Role, Standing, Unit
from askproof.catalog.facts.names import bare, name_words, says, time_units, unit_words, word_set
from askproof.catalog.facts.table import Table
from askproof.catalog.names import fold, looks_like_key
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.spec.values import NUMERIC, TEMPORAL, Value
from askproof.text.words import singular, words

_YEARS = range(1000, 2201)
_NUMBER = re.compile(r"-?[$€£]?(0|[1-9][0-9]{0,14}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4})(\.[0-9]+)?")
_NEGATION = re.compile(r"(?:not[ _-]|non[ _-]?)(.{2,})")
_EACH = (("unit", "cost"), ("unit", "value"), ("standard", "cost"), ("std", "cost"))
_MAX_DIGITS, _SPARE_DIGITS = 12, 6
_LONGEST_CAREER = 50
_ROUNDED_SHARES = 0.015


def role(table: Table, field: str) -> Role:
    return table.remember(("role", field), lambda: _role(table, field))


def _role(table: Table, field: str) -> Role:
    declared, kind = table.declared(field).role, table.type(field)
    if declared is not None:
        return "level" if declared == "running_total" else declared
    if kind in TEMPORAL:
        return "date"
    if is_key(table, field):
        return "key"
    if kind in NUMERIC and _is_year(table, field):
        return "year"
    if _is_written_as_rate(table, field):
        return "rate"
    by_name = _role_among(table, field) if kind in NUMERIC else "text"
    is_measure = by_name in ("rate", "level") or (by_name == "amount" and says(field, "amount", "quantity"))
    if (not is_measure or says(field, "flag") or _is_participle(field)) and flag(table, field):
        return "flag"
    if by_name == "amount" and _is_per_item(table, field):
        return "rate"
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


def is_key(table: Table, field: str) -> bool:
    said = name_words(field)
    if not said or table.type(field) in ("float", "boolean"):
        return False
    if said[-1] in word_set("key") or (not field.isascii() and looks_like_key(field)):
        return True
    if "(#)" in field:
        return False  # A unit, as in `Orders (#)`.
    is_counted = field.lstrip().startswith("#")
    if (
        said[-1] in word_set("key_ending")
        and len(said) > 1
        and not is_counted
        and said[0] not in ("total", "average")
    ):
        return True
    if table.catalog.primary_key(table.source) == (field,):
        return True
    return (
        (said[0] == "id" and len(said) == 2) or _is_short_id(table, field) or _numbers_documents(table, field)
    )


def _is_short_id(table: Table, field: str) -> bool:
    """`pid` and `uid`, but not `paid` or `bid`."""
    is_named = re.fullmatch(r"[ceoprstu]id", field.lower()) is not None
    return is_named and table.type(field) in ("integer", "text")


def _numbers_documents(table: Table, field: str) -> bool:
    """A column called just `Invoice`, whose numbers follow one another."""
    if table.type(field) != "integer" or " ".join(words(field)) not in word_set("document") - {
        "sale",
        "purchase",
    }:
        return False
    values = set(table.sample.present(field))
    return len(values) > 2 and min(values) >= 100 and max(values) - min(values) < 3 * len(values)


def role_by_name(name: str) -> Role:
    said = name_words(name)
    # `Shares Granted` counts them, where a share is a ratio.
    if "shares" in words(name) and "market" not in said:
        return role_by_name(re.sub("(?i)shares", " units ", name))
    if says(name, "ratio") or said[:2] in _EACH or ("cost", "each") in pairwise(said):
        return "rate"
    if says(name, "running") or is_to_date(name) or _opens_or_closes(said):
        return "level"
    if _is_time_until(name):
        return "rate"
    if said and said[-1] in word_set("quote") and not says(name, "quantity"):
        return "number"
    if says(name, "stock", "level") and not is_flow(name):
        other = says(name, "reading", "duration") and "level" not in said
        return "rate" if other else "level" if _ends_as_level(said) else "number"
    if says(name, "stock") and not says(name, "reading", "price", "duration"):
        return "amount"
    if "total" in said or "extended" in said or said[:1] in (("number",), ("count",)):
        return "amount"
    # `Delay Repay (£)` is money, whatever it is for.
    is_paid = not unit_words("money").isdisjoint(said) and says(name, "duration") and not says(name, "price")
    if is_paid:
        return "amount"
    if of_time := _role_of_time(name):
        return of_time
    is_time = len(said) > 1 and name_words(name.removesuffix("(s)"))[-1:] == ("time",)
    if says(name, "reading", "price", "duration") or is_time:
        return "rate"
    if says(name, "amount", "quantity") or not unit_words("money").isdisjoint(said):
        is_planned = "budget" in said or (bool({"target", "quota"} & {*said}) and "value" not in said)
        return "number" if says(name, "per_parent") and not is_planned else "amount"
    if says(name, "happened") or (says(name, "bulk_unit") and says(name, "bulk")):
        # `Month Opened` is a time.
        return "number" if words(name)[0] in word_set("period") | word_set("year") else "amount"
    first, last = (words(name) or ("",))[0], (words(name) or ("",))[-1]
    # `Nights`, `Sick Days`, `Bags Lost` and `Eligible (n)` say how many there were.
    is_plural = singular(last) not in (last, "year", "month")
    is_plural |= singular(first) != first and len(first) > 3 and singular(first) not in time_units()
    return "amount" if is_plural or (last == "n" and len(said) > 1) else "number"


def _opens_or_closes(said: tuple[str, ...]) -> bool:
    """`ClosingQty` is what is left at the end of a period."""
    return len(said) == 2 and said[0] in ("opening", "closing") and said[1] in ("quantity", "unit", "value")


def _is_time_until(name: str) -> bool:
    """Such as `days_to_decision` and `Days In Stock`."""
    first, *rest = words(re.sub(r"^Q[0-9]+\W", "", name)) or ("",)  # A survey numbers its questions.
    is_length = singular(first) != first and singular(first) in time_units()
    return is_length and (rest[:1] in (["to"], ["until"], ["since"]) or rest == ["in", "stock"])


def _role_of_time(name: str) -> Role | None:
    """How long each case took is averaged, as `LeadTimeDays` is. Time used up is added, as `DownMins` is."""
    spelled = words(name)
    lengths = [
        at
        for at, word in enumerate(spelled)
        if singular(word) in time_units()
        and (singular(word) != word or (at and word in ("min", "sec", "hr")))
    ]
    if not lengths or says(name, "money", "price", "duration"):
        return None
    at = lengths[0]
    if says(name, "time_taken"):
        # The 30 of `leads_30_days` is a period in which they were counted.
        return None if at and spelled[at - 1].isdigit() else "rate"
    rest = " ".join((*spelled[:at], *spelled[at + 1 :]))
    return "amount" if says(name, "time_used") and not says(rest, "reading") else None


def is_to_date(name: str) -> bool:
    return name_words(name)[-2:] in (("to", "date"), ("so", "far"))


def is_flow(name: str) -> bool:
    """`new_mrr` and `stock_out` are changes in a level. `units_in_stock` is the level."""
    said = name_words(name)
    # `employees_trained` counts what happened to some of them.
    if len(said) == 2 and said[0] in ("employee", "staff", "member") and _is_participle(name):
        return said[1] not in ("employed", "enrolled", "registered")
    # Hours are worked, unless they are a balance of leave or a backlog.
    if "hour" in said and not {"balance", "backlog", "remaining", "outstanding"} & {*said}:
        return True
    if len(said) > 1 and said[0] in word_set("people") and _is_theirs(said[1]):
        return not says(" ".join(said[1:]), "stock", "level")
    return says(name, "flow", "price") and said[-2:] not in (
        ("in", "stock"),
        ("in", "inventory"),
        ("in", "hand"),
    )


def _is_theirs(word: str) -> bool:
    """`Staff Wages` and `Member Visits` are no numbers of people, as `Staff Total` is."""
    is_general = word in (
        "count",
        "total",
        "value",
        "amount",
        "sum",
        "actual",
        "budget",
        "net",
        "gross",
        "goal",
    )
    return not is_general and says(word, "money", "quantity")


def _ends_as_level(said: tuple[str, ...]) -> bool:
    """`open` alone is a price, and `active` alone a flag."""
    return len(said) > 1 or said[0] not in ("open", "active", "cap")


def _is_participle(field: str) -> bool:
    return name_words(field)[-1].endswith(("ed", "paid")) if name_words(field) else False


def _is_year(table: Table, field: str) -> bool:
    if word_set("year").isdisjoint(words(field)) and "yr" not in words(field):
        return False
    values = [one for one in table.sample.present(field) if one]
    if not values:
        return bare(field) in word_set("year")
    return all(_YEARS.start <= one < _YEARS.stop and one == int(one) for one in values)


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


def flag(table: Table, field: str) -> Flag | None:
    return table.remember(("flag", field), lambda: _flag(table, field))


def _flag(table: Table, field: str) -> Flag | None:
    declared, kind = table.declared(field), table.type(field)
    if declared.true_value is not None:
        others = (one for one in table.sample.present(field) if one != declared.true_value)
        return Flag(declared.true_value, next(others, None))
    if declared.role not in (None, "flag"):
        return None
    if kind == "boolean":
        return Flag(yes=True, no=False)
    if kind not in ("integer", "text") or is_key(table, field):
        return None
    seen = set(table.sample.present(field))
    if not seen or _flag_of(seen, field, whole=False) is None:
        return None
    return _flag_of(set(table.values(field)), field, whole=True)


def _flag_of(values: set[Value], field: str, *, whole: bool) -> Flag | None:
    if all(isinstance(one, int) for one in values):
        # Access writes yes as -1.
        if values == {0, -1} and (says(field, "flag") or _is_participle(field)):
            return Flag(-1, 0)
        is_flag = values == {0, 1} or (values < {0, 1} and (says(field, "flag") or not whole))
        return Flag(1, 0) if is_flag else None
    if len(values) > 8:
        return None
    if negated := _negated(values):
        return negated
    yes = sorted(one for one in values if fold(one) in word_set("yes", "values"))
    no = sorted(one for one in values if fold(one) in word_set("no", "values"))
    rest = {fold(one) for one in values - {*yes, *no}} - word_set("unknown", "values") - {""}
    if any(not one.startswith(("no ", "not ")) for one in rest) or len({*map(fold, yes)}) > 1:
        return None
    if yes and no:
        return Flag(yes[0], no[0])
    # A lone "F" may be a sex, and a lone "N" the north.
    if yes and (len(yes[0]) > 1 or not yes[0].isalnum()):
        return Flag(yes[0], None)
    return Flag("Yes", no[0]) if no and (not whole or fold(no[0]) == "no") else None


def _negated(values: set[Value]) -> Flag | None:
    """Two values, of which one denies the other: "married" and "not married", "smoker" and "nonsmoker"."""
    if len(values) != 2:
        return None
    yes, no = sorted(values, key=len)
    denied = _NEGATION.fullmatch(fold(no))
    return Flag(yes, no) if denied and denied[1] == fold(yes) else None


def unit(table: Table, field: str) -> Unit | None:
    if declared := table.declared(field).unit:
        return replace(_named_unit(declared, ()) or Unit("other", declared), standing="declared")
    if not is_figure(table, field):
        return None
    said = name_words(field)
    if found := _named_unit(field, said):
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


def number_text(table: Table, field: str) -> NumberText | None:
    """A leading zero makes a code. Files are left out, since reading them has settled their types."""
    declared = table.declared(field).numbers
    if declared is False or table.type(field) != "text":
        return None
    if not declared and (
        table.catalog.kind(table.source) == "file" or is_key(table, field) or says(field, "version")
    ):
        return None

    def are_numbers(values: Sequence[Value]) -> bool:
        return any(values) and all(_NUMBER.fullmatch(one.strip()) for one in values if one.strip())

    if not declared and not are_numbers(table.sample.present(field)):
        return None
    values = table.values(field)
    if not declared and not are_numbers(values):
        return None
    marks = tuple(mark for mark in ",$€£" if any(mark in one for one in values))
    # With no point anywhere, "1,250" may be one and a quarter. Two signs are two currencies.
    if not declared and (
        ("," in marks and not any("." in one for one in values)) or len({*marks} - {","}) > 1
    ):
        return None
    digits = min(max((len(one.strip().partition(".")[2]) for one in values), default=0), _MAX_DIGITS)
    is_all = table.sample.complete or (table.may_scan and len(values) < MAX_STORED_VALUES)
    standing: Standing = "declared" if declared else "proven"
    return NumberText(table.source, field, standing, digits if is_all else max(digits, _SPARE_DIGITS), marks)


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

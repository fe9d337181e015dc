"""Stored names and dates as a person would say them in a sentence."""

import re
from datetime import date

from askproof.spec.calendar import MONTHS
from askproof.text.words import singular, words

_INITIALS = frozenset(
    {
        "mrr",
        "arr",
        "gdp",
        "gmv",
        "cogs",
        "id",
        "sku",
        "vat",
        "usd",
        "eur",
        "gbp",
        "nps",
        "tv",
        "co2",
        "roi",
        "ctr",
    }
)
_LAYERS = re.compile(r"(?i)^(raw|stg|dim|fct|fact|tbl)_(?=.)")
# An underscore, or the dot that R puts in place of a space.
_SPACERS = re.compile(r"_+|(?<=[A-Za-z]{2})\.(?=[A-Za-z]{2})")
# Plurals whose singular the general rules get wrong.
_SINGULARS = {one: one[:-1] for one in ("movies", "cookies", "calories", "smoothies", "hoodies")} | {
    one: one for one in ("series", "species", "news")
}


def spoken(name: str) -> str:
    """`UnitPrice`, `unit_price` and `Unit Price` all read as "unit price". Initials keep their capitals."""
    said = _SPACERS.sub(" ", name).strip() or name
    if re.fullmatch(r"[A-Za-z_.]+", name) and not name.isupper() and "." not in said:
        said = " ".join(word.upper() if len(word) == 1 else word for word in words(name)) or said
    said = re.sub(r"\b[A-Z][a-z]+\b", lambda word: word[0].lower(), said)
    return " ".join(word.upper() if word in _INITIALS else word for word in said.split(" "))


def source_words(source: str) -> str:
    return spoken(_LAYERS.sub("", source.rpartition(".")[2]))


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def one_of(things: str) -> str:
    """ "order items" gives "order item"."""
    first, space, last = things.rpartition(" ")
    return first + space + (_SINGULARS.get(last) or singular(last))


def is_plural(noun: str) -> bool:
    return one_of(noun) != noun


def plural(noun: str) -> str:
    if not noun.isascii() or singular(noun) != noun:
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def rows_noun(source: str) -> str | None:
    """What a source's name says its rows are: "vehicles" for `vehicles_2021`, "sales" for `sales_by_state`."""
    said = re.sub(r"( (by|per) .*| \d+| data| export| long)+$", "", source_words(source))
    return said if is_plural(said) else None


def day_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1].title()} {day.year}"

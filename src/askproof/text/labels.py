"""Stored names and dates as a person would say them in a sentence."""

import re
from datetime import date
from functools import cache, lru_cache

from askproof.spec.calendar import MONTHS
from askproof.text import vocabulary
from askproof.text.words import singular, split_name

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LAYERS = re.compile(r"(?i)^(raw|stg|dim|fct|fact|tbl)_(?=.)|(?<=.)_long$")
# An underscore, or the dot that R puts in place of a space.
_SPACERS = re.compile(r"_+|(?<=[A-Za-z]{2})\.(?=[A-Za-z]{2})")
_TWO_CASES = re.compile(r"PhD|[kMG]Wh")
# `DateofHire` and `CostperUnit` run a small word into the one before it. `ProofType` and `PaperSize` do not.
_JOINED = re.compile(
    r"(?i)^(date|year|years|day|days|time|month|number|num|no|count|type|place|country|state|city|length|level|point|unit"
    r"|units|cost|price|rate|miles|hours|pay|sales|revenue|reason|age|amount|name|mode|method|terms|cause|line)"
    r"(of|per|for|at|in|to|on|since)$"
)
# "Full name" says nothing of whose name it is.
_KINDS_OF_NAME = ("", "full", "first", "last", "middle", "display", "given", "family", "short", "legal")
# Plurals whose singular the general rules get wrong.
_SINGULARS = {one: one[:-1] for one in ("movies", "cookies", "calories", "smoothies", "hoodies")} | {
    one: one for one in ("series", "species", "news")
}


@cache
def _listed(name: str) -> dict[str, str]:
    return {one.lower(): one for one in vocabulary.phrases(vocabulary.language()["spoken"][name])}


@lru_cache(maxsize=65_536)
def spoken(name: str) -> str:
    """`UnitPrice`, `unit_price` and `UNIT PRICE` all read as "unit price". Initials keep their capitals."""
    said = _SPACERS.sub(" ", name).strip() or name
    if re.fullmatch(r"[A-Za-z ]+", said) and " " not in name and len(name) > 1:
        parts = split_name(_TWO_CASES.sub(lambda word: word[0].title(), said))
        said = " ".join([*(_JOINED.sub(r"\1 \2", one) for one in parts[:-1]), *parts[-1:]])
        said = re.sub(r"\b[a-z]\b", lambda letter: letter[0].upper(), said)
    said = re.sub(r"\b[A-Za-z]+2?\b(\.(?= ))?", lambda word: _word(word[0], name.isupper()), said)
    return re.sub(r"(?<=\w)(?<!yes)(?<! or) (no\.?|#)$", " number", said)


def _word(word: str, in_capitals: bool) -> str:
    plain = word.lower()
    if (short := plain.removesuffix(".")) in _listed("written_out"):
        return vocabulary.table("abbreviations")[short]
    is_word = plain in _listed("short_words") or (len(word) > 3 and not set("aeiouy").isdisjoint(plain))
    is_lowered = is_word if in_capitals else word.istitle() and len(word) > 1
    return _listed("spellings").get(plain, plain if is_lowered else word)


@lru_cache(maxsize=4_096)
def owner_of(label: str) -> str:
    """Whose name or number a field holds: "vendor" for "vendor name". Empty if it does not say."""
    owner = re.sub(r"(^| )(name|ID)$", "", label)
    return "" if owner in _KINDS_OF_NAME and owner != label else owner


def source_words(source: str) -> str:
    return spoken(_LAYERS.sub("", source.rpartition(".")[2]))


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


@lru_cache(maxsize=4_096)
def one_of(things: str) -> str:
    """ "order items" gives "order item", and "orders with notes" gives "order with notes"."""
    head, link, rest = things.partition(" with ")
    first, space, last = head.rpartition(" ")
    return first + space + (_SINGULARS.get(last) or singular(last)) + link + rest


def is_plural(noun: str) -> bool:
    return one_of(noun) != noun


@lru_cache(maxsize=4_096)
def plural(noun: str) -> str:
    if not noun.isascii() or singular(noun) != noun:
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def rows_noun(source: str) -> str | None:
    """What a source's name says its rows are: "vehicles" for `vehicles_2021`, "sales" for `sales_by_state`."""
    said = re.sub(r"( (by|per) .*| \d+| data| export)+$", "", source_words(source))
    # A long form has several rows for each of the things that it is named after.
    is_other = source.lower().endswith("_long") or said.rpartition(" ")[2] in _listed("not_rows")
    return said if is_plural(said) and not is_other else None


def day_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1].title()} {day.year}"

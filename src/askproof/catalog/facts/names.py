"""Reads what a name says: its words in English with abbreviations written out, and the lists in words.toml."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from askproof.catalog.facts.glossary import in_english
from askproof.text import vocabulary
from askproof.text.words import singular, words

# The sign in `Tax 5%` is part of a number, and no unit.
_SIGNS = re.compile(r"(?<![\d])(?<!\d )%|[#$€£¥₹]")
# Each of these is one word.
_MIXED_CASE = re.compile(r"\b([kMGT]Wh|UoM|MwSt)\b")
_PER = re.compile(r"/ ?(?=(\w+))")
# "orderid" and "unitprice" are two words.
_RUN_TOGETHER = re.compile(
    r"(order|invoice|customer|product|unit|total|line|sales?|list|quantity|price|receipt)"
    r"(id|no|number|price|total|amount|date|ordered|each|cost|quantity)"
)


@cache
def lists() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


@cache
def listed(section: str, name: str) -> tuple[str, ...]:
    return vocabulary.phrases(lists()[section][name])


@cache
def word_set(name: str, section: str = "names") -> frozenset[str]:
    return frozenset(listed(section, name))


@cache
def unit_words(kind: str) -> frozenset[str]:
    return frozenset(vocabulary.phrases(lists()["units"]["named"][kind]))


@cache
def time_units() -> dict[str, tuple[str, float]]:
    """Each spelling of a unit of time, with its name and its length in seconds."""
    spelled = ((vocabulary.phrases(key), seconds) for key, seconds in lists()["units"]["time"].items())
    return {one: (each[0], seconds) for each, seconds in spelled for one in each}


def _is_unit(word: str) -> bool:
    """`Cost/kg` is a rate, where `Dr/Cr` is a choice."""
    return word in time_units() or word in unit_words("other") | unit_words("counted") - {
        "number",
        "count",
        "rate",
    }


@lru_cache(maxsize=65_536)
def name_words(name: str) -> tuple[str, ...]:
    """`cust_nm` gives ("customer", "name"), and `Amount (£)` gives ("amount", "£")."""
    short = vocabulary.table("abbreviations") | lists()["abbreviations"]
    found: list[str] = []
    plain = _MIXED_CASE.sub(lambda found: found[0].lower(), name).replace("N°", "numero ")
    plain = _PER.sub(lambda found: " per " if _is_unit(found[1].lower()) else "/", plain)
    for word in in_english(words(plain)):
        joined = _RUN_TOGETHER.fullmatch(word)
        for part in joined.groups() if joined else (word,):
            found += (
                short.get(part)
                or short.get(singular(part))
                or (singular(part) if part not in word_set("not_plural") else part)
                or part
            ).split()
    said = f" {' '.join(found)} "
    for phrase, word in lists()["phrases"].items():
        said = said.replace(f" {phrase} ", f" {word} ")
    return (*said.split(), *_SIGNS.findall(name))


def says(name: str, *kinds: str) -> bool:
    """Whether a word of the name is in one of these lists."""
    return any(not word_set(kind).isdisjoint(name_words(name)) for kind in kinds)


def bare(name: str) -> str:
    """A name without its currency: `amt_usd` and `Amount ($)` give "amount"."""
    said = [word for word in name_words(name) if word not in unit_words("money") and word != "cent"]
    # The "in" of `Amount in USD` goes with the currency, and that of `Paid In (£)` does not.
    is_linked = said[-1:] == ["in"] and len(said) < len(name_words(name)) and "(" not in name
    return " ".join(said[:-1] if is_linked else said)


def is_participle(name: str) -> bool:
    """Whether a name ends as `Returned` and `Fees Paid` do."""
    said = name_words(name)
    return bool(said) and said[-1].endswith(("ed", "paid"))

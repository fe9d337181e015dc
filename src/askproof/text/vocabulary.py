"""The words that questions are made of, read from the TOML files beside this one."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True, slots=True)
class Keyword:
    """`fields` are the names of the fields that an adjective or a verb points at."""

    role: str
    meaning: str = ""
    fields: tuple[str, ...] = ()


_SCALE_ROLES = {
    "more": ("compare", "gt"),
    "less": ("compare", "lt"),
    "most": ("superlative", "desc"),
    "least": ("superlative", "asc"),
    "asked": ("scale", ""),
}


def phrases(text: str) -> tuple[str, ...]:
    """Splits a list as the TOML files write it: "sum|total|add up"."""
    return tuple(phrase.strip() for phrase in text.split("|"))


@cache
def language(name: str = "english") -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> tuple[str, ...]:
    return phrases(language()["names"][name])


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word_list(name))


@cache
def table(name: str) -> dict[str, str]:
    """A section whose keys are lists of phrases, with one entry for each phrase."""
    return {phrase: value for key, value in language()[name].items() for phrase in phrases(key)}


@cache
def spellings_of_values(name: str) -> dict[str, tuple[str, ...]]:
    groups = map(phrases, language(name)["values"]["same"])
    return {phrase: group for group in groups for phrase in group if phrase not in ("m", "f")}


@cache
def keywords(with_chinese: bool = False) -> Mapping[str, Keyword]:
    """Keyed by words joined with spaces, where each Chinese character is a word."""
    if with_chinese:
        chinese = {" ".join(phrase): keyword for phrase, keyword in _keywords(language("chinese"))}
        return {**keywords(), **chinese}
    found = dict(_keywords(language()))
    for phrase, fields in table("hints").items():
        found[phrase] = Keyword("verb", found[phrase].meaning if phrase in found else "", phrases(fields))
    return found


def _keywords(words: Mapping[str, Any]) -> Iterator[tuple[str, Keyword]]:
    for key, listed in words["roles"].items():
        role, _, meaning = key.partition(".")
        keyword = Keyword(role, meaning)
        yield from ((phrase, keyword) for phrase in phrases(listed))
    for period, listed in words["periods"]["fixed"].items():
        yield from ((phrase, Keyword("period", period)) for phrase in phrases(listed))
    for scale in words["scales"]:
        for form in _SCALE_ROLES.keys() & scale.keys():
            keyword = Keyword(*_SCALE_ROLES[form], phrases(scale["fields"]))
            yield from ((phrase, keyword) for phrase in phrases(scale[form]))

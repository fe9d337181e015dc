"""The words that planners, rules and facts share, read from the TOML files beside this one."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


def phrases(text: str) -> tuple[str, ...]:
    """Splits a list as the TOML files write it: "sum|total|add up"."""
    return tuple(phrase.strip() for phrase in text.split("|"))


@cache
def language(name: str = "english") -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def table(name: str) -> dict[str, str]:
    """A section whose keys are lists of phrases, with one entry for each phrase."""
    return {phrase: value for key, value in language()[name].items() for phrase in phrases(key)}

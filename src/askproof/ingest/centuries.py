"""Chooses the century of years that are written with two digits. The choice never depends on today's date."""

import re
from collections.abc import Collection

from askproof.ingest.loaded import name_words, setting
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.schema import Remark

# Where strptime starts, in DuckDB as in Python.
USUAL_FIRST_YEAR = 1969
_BIRTH = re.compile(
    r"birth|\b(dob|born|bday)\b|geburt|geboren|geboorte|naissance|nacimiento|nascita|nascimento"
)
_PAST = re.compile(
    r"\b(hired?|join(ed|ing)?|founded|released?|died|death|built|married|opened|created|since)\b"
)
_FUTURE = re.compile(r"\b(expir\w*|matur\w*|due|until|end|retire\w*|valid|forecast|projected)\b")


def first_year(name: str, years: Collection[int]) -> int | Remark:
    """The first of the hundred years that a column's two-digit `years` fall in, or the question."""

    def has(start: int, end: int) -> bool:
        return any(start <= year < end for year in years)

    words = name_words(name)
    if _BIRTH.search(words):
        if not (has(20, 30) and has(30, 40)):
            return 1930
        return _which_century(name, 1930, 1900) if has(10, 20) else 1920
    if _FUTURE.search(words) or not has(40, 69):
        return USUAL_FIRST_YEAR
    if _PAST.search(words):
        return 1940
    return _which_century(name, 1940, USUAL_FIRST_YEAR) if has(50, 69) else USUAL_FIRST_YEAR


def is_birth_year(name: str) -> bool:
    words = name_words(name)
    return words in ("yob", "born") or bool(
        _BIRTH.search(words) and re.search(r"year|\byr\b|jahr|jaar", words)
    )


def _which_century(name: str, *firsts: int) -> Remark:
    question = f"The years in '{name}' have two digits. Which hundred years do they fall in?"
    options = tuple(option("first_year", field=name, number=first) for first in firsts)
    choices = setting(*(f"first_year: {{{name}: {first}}}" for first in firsts))
    return Remark(f"{question} To say, {choices}.", of_dates=True, ambiguity=Ambiguity(question, options))

"""Puts the words of a name in another European language into English, so that one set of word lists serves."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from askproof.text import vocabulary
from askproof.text.words import singular

_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "ł": "l"})
# Shorter words, such as "pris", are parts of too many others.
_SHORTEST_ENDING, _SHORTEST_START = 5, 6


@cache
def _glossary(family: str) -> dict[str, str]:
    entries = tomllib.loads(Path(__file__).with_name("glossary.toml").read_text(encoding="utf-8"))[family]
    return {word: english for english, listed in entries.items() for word in vocabulary.phrases(listed)}


def plain(word: str) -> str:
    """A lower-case word without its accents."""
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFD", word.translate(_LETTERS))
    return "".join(one for one in letters if not unicodedata.combining(one))


def in_english(said: Sequence[str]) -> list[str]:
    """`Rechnungsbetrag` gives "invoice amount", and `precio unitario` "unit price". Unknown words stay."""
    head_first = _glossary("head_first")
    found = [head_first.get(word) or head_first.get(singular(word)) for word in map(plain, said)]
    if not any(found):
        return [part for word in said for part in (_compound(plain(word)) or word).split()]
    parts = [
        english or _glossary("germanic").get(word, word)
        for word, english in zip(said, found, strict=True)
        if head_first.get(word) != ""
    ]
    # "Número de pedidos" counts orders, where "número de pedido" names one.
    is_count = parts[0] == "number" and said[-1].endswith("s")
    is_english_order = parts[-1] in ("id", "code", "number", "no", "nr")
    return " ".join(parts if is_count or is_english_order else reversed(parts)).split()


def _compound(word: str) -> str | None:
    known = _glossary("germanic")
    if word in known:
        return known[word]
    for at in range(3, len(word) - 1):
        start, ending = word[:at], word[at:]
        first = known.get(start) or known.get(re.sub("(e?s|e?n)$", "", start))
        if (first or start in ("order", "total")) and (ending in known or ending in ("nr", "id")):
            return f"{first or start} {known.get(ending, ending)}"
        if len(ending) >= _SHORTEST_ENDING and ending in known:
            return f"{'line' if start.startswith('position') else start} {known[ending]}"
    starts = (word[:at] for at in range(len(word) - 3, _SHORTEST_START - 1, -1))
    return next((f"{known[one]} {word[len(one) :]}" for one in starts if one in known), None)

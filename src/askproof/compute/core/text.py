"""Comparing and counting text."""

import re
import unicodedata
from collections import Counter

from rapidfuzz import distance, process

from askproof.compute.core._types import Record, Texts, positive


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:['’]\w+)*", unicodedata.normalize("NFC", text).casefold())


def edit_distance(first: str, second: str) -> int:
    """The fewest characters to insert, delete or replace to turn one text into another.

    Also: levenshtein
    """
    return distance.Levenshtein.distance(first, second)


def similarity(first: str, second: str) -> float:
    """One less the edit distance as a fraction of the longer text.

    Also: string similarity, text similarity
    """
    return distance.Levenshtein.normalized_similarity(first, second)


def jaro_winkler(first: str, second: str) -> float:
    """Similarity from 0 to 1 that favours a shared beginning, for names."""
    return distance.JaroWinkler.similarity(first, second)


def word_overlap(first: str, second: str) -> float:
    """The share of all distinct words that both texts hold, ignoring case."""
    one, other = set(_words(first)), set(_words(second))
    return len(one & other) / len(one | other)


def closest_matches(text: str, texts: Texts, count: int = 5) -> Record:
    """The distinct texts most like a given one, ignoring case.

    Also: fuzzy match, fuzzy search
    """
    positive(count=count)
    scorer = distance.Levenshtein.normalized_similarity
    found = process.extract(
        text, sorted(texts.unique().to_pylist()), scorer=scorer, processor=str.casefold, limit=count
    )
    return {"text": [match[0] for match in found], "similarity": [match[1] for match in found]}


def word_count(text: str) -> int:
    """How many runs of letters or digits a text has."""
    return len(_words(text))


def word_frequencies(texts: Texts, count: int = 20, phrase_length: int = 1) -> Record:
    """The commonest words or phrases, ignoring case; ties are in alphabetical order.

    Also: most common words, ngrams, keywords
    """
    positive(count=count, phrase_length=phrase_length)
    seen: Counter[str] = Counter()
    for text in texts:
        words = _words(text.as_py())
        seen.update(" ".join(words[at : at + phrase_length]) for at in range(len(words) - phrase_length + 1))
    top = sorted(seen, key=lambda phrase: (-seen[phrase], phrase))[:count]
    return {"phrase": top, "count": [seen[phrase] for phrase in top], "distinct": len(seen)}

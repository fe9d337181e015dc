"""Finds operations by name, synonym or summary, from the contract alone."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from itertools import combinations

from askproof.compute.contract import entries

_MAX_WORDS = 20
_FILLER = {"an", "and", "the", "of", "to", "for", "in", "is", "my", "how", "what", "calculate", "compute"}
_NAME, _SYNONYM, _SUMMARY = 3.0, 2.5, 1.0
_CORE_FACTOR = 1.5
_PHRASE_FACTOR = 2.0
_LEAST_LIKENESS = 75


def _words(text: str) -> tuple[str, ...]:
    """Lower-case words, with plurals made singular."""
    found = re.findall(r"[^\W_]+", text.lower().replace("'s", "").replace("a/b", "ab"))
    return tuple(re.sub(r"(?<=\w\w[^s])s$", "", word) for word in found if word not in _FILLER)


class _Index:
    def __init__(self) -> None:
        self.weights: dict[str, dict[str, float]] = defaultdict(dict)
        self.phrases: dict[str, dict[str, float]] = defaultdict(dict)
        for name, entry in entries().items():
            synonyms = entry.get("synonyms", ())
            for weight, text in ((_SUMMARY, entry["summary"]), (_SYNONYM, " ".join(synonyms)), (_NAME, name)):
                for word in _words(text):
                    self.weights[word][name] = weight
            for weight, texts in ((_SYNONYM, synonyms), (_NAME, (name, name.split(".")[1]))):
                for text in texts:
                    self.phrases["".join(_words(text))][name] = weight

    def scores(self, words: tuple[str, ...], permitted: Collection[str]) -> dict[str, float]:
        scores: dict[str, float] = defaultdict(float)
        hits: Counter[str] = Counter()
        for word in words:
            holders = self.weights.get(word, {})
            rarity = math.log(1 + len(entries()) / (1 + len(holders)))
            for name, weight in holders.items():
                scores[name] += weight * rarity
                hits[name] += 1
        named = self._named_within(words)
        for name in scores:
            scores[name] *= hits[name] / len(words) * (_PHRASE_FACTOR if name in named else 1)
        best = max(scores.values(), default=1.0)
        for name, weight in self.phrases.get("".join(words), {}).items():
            scores[name] = best * _PHRASE_FACTOR + weight
        return {name: score for name, score in scores.items() if name in permitted}

    def _named_within(self, words: tuple[str, ...]) -> set[str]:
        """The operations whose whole name, or a whole synonym, is among the words."""
        spans = combinations(range(len(words) + 1), 2)
        return {name for start, end in spans for name in self.phrases.get("".join(words[start:end]), ())}

    def respelt(self, word: str) -> str:
        if word in self.weights:
            return word
        from rapidfuzz import fuzz, process

        nearest = process.extractOne(
            word, list(self.weights), scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS
        )
        return nearest[0] if nearest else word


_index = cache(_Index)


def is_core(name: str) -> bool:
    return bool(entries()[name]["adapter"] == "core")


def search(text: str, permitted: Collection[str]) -> list[str]:
    """The permitted operations that match, best first. With no words: all of them, the core first."""
    if not text.strip():
        return sorted(permitted, key=lambda name: (not is_core(name), name))
    index = _index()
    words = _words(text[:1000])[:_MAX_WORDS]
    if "".join(words) not in index.phrases:
        words = tuple(map(index.respelt, words))
    scores = index.scores(words, permitted)
    weighed = {name: score * (_CORE_FACTOR if is_core(name) else 1) for name, score in scores.items()}
    return sorted(weighed, key=lambda name: (-weighed[name], len(name), name))


def nearest(name: str, permitted: Collection[str], count: int = 5) -> list[str]:
    """Suggestions for an unknown `module.function`."""
    from rapidfuzz import fuzz, process

    module, _, function = name[:200].partition(".")
    alike = process.extract(f"{module}.{function}", sorted(permitted), scorer=fuzz.ratio, score_cutoff=85)
    found = [match[0] for match in alike[:2]] + search(function or module, permitted)
    return list(dict.fromkeys(found or search(module, permitted)))[:count]

"""Finds the sources that some words are about, and those that join them."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching
from askproof.catalog.paths import paths_between
from askproof.text.words import singular, words

T = TypeVar("T")

_NAME, _FIELD, _PROSE = 4.0, 1.5, 0.5
_JOINED_LEADERS = 4
_MAX_LETTERS = 4_000
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]+")
_FILLER = frozenset(
    ["a", "an", "and", "are", "by", "for", "how", "in", "is", "of", "on", "per", "the", "to", "what", "which"]
)


def search(catalog: Catalog, text: str) -> list[str]:
    """Sources, best match first. Those that join the best ones follow them at once, their parents last."""
    wanted = _terms(text[:_MAX_LETTERS])
    found = {source: _matches(catalog, source, wanted) for source in catalog.readable_sources}
    spread = Counter(term for weights in found.values() for term in weights)
    scores = {
        source: sum(weight * math.log(1 + len(found) / spread[term]) for term, weight in weights.items())
        for source, weights in found.items()
        if weights
    }
    ranked = sorted(scores, key=lambda source: (-scores[source], source))
    leaders = _leaders(ranked, found)
    bridges = [
        hop.end
        for other in leaders[1:]
        for path in paths_between(catalog, leaders[0], other)[:1]
        for hop in path
    ]
    parents = [link.parent for source in leaders for link in catalog.parents(source)]
    return list(dict.fromkeys([*leaders, *bridges, *ranked, *parents]))


def within(budget: int, items: Iterable[T], size: Callable[[T], int]) -> list[T]:
    """The first items whose sizes fit the budget together; at least one, if there is any."""
    kept: list[T] = []
    for item in items:
        budget -= size(item)
        if budget < 0 and kept:
            break
        kept.append(item)
    return kept


def relevance(text: str, name: str) -> int:
    """How many of the text's words a name holds."""
    return len(_terms(text[:_MAX_LETTERS]) & _terms(name))


def _leaders(ranked: list[str], found: dict[str, dict[str, float]]) -> list[str]:
    """The sources that match some word better than all before them, so that similar ones do not crowd out
    others.
    """
    best: dict[str, float] = {}
    leaders = []
    for source in ranked:
        if better := {term: weight for term, weight in found[source].items() if weight > best.get(term, 0)}:
            leaders.append(source)
            best |= better
    return leaders[:_JOINED_LEADERS]


def _matches(catalog: Catalog, source: str, wanted: frozenset[str]) -> dict[str, float]:
    weights: dict[str, float] = {}
    for weight, label in _labels(catalog, source):
        terms = _terms(label)
        shared = terms & wanted
        for term in shared:
            # `orders` is a better match for "orders" than `orders_archive_2019` is.
            weights[term] = max(weights.get(term, 0), weight * (1 + len(shared) / len(terms)) / 2)
    return weights


def _labels(catalog: Catalog, source: str) -> Iterator[tuple[float, str]]:
    about = catalog.about(source)
    metrics = [one for one in catalog.metrics.values() if matching(one.source, [source])]
    names = (source, *about.synonyms, *(name for one in metrics for name in (one.name, *one.synonyms)))
    yield from ((_NAME, name) for name in names)
    yield from ((_PROSE, text) for text in (about.description, *(one.description for one in metrics)))
    for field in catalog.field_names(source):
        described = catalog.about(source, field)
        yield from ((_FIELD, name) for name in (field, *described.synonyms))
        yield _PROSE, described.description


@lru_cache(maxsize=16_384)
def _terms(text: str) -> frozenset[str]:
    """Words in the singular. Scripts without spaces give each pair of neighbouring characters."""
    pairs = {run[at : at + 2] for run in _UNSPACED.findall(text) for at in range(max(len(run) - 1, 1))}
    return frozenset({*map(singular, words(_UNSPACED.sub(" ", text))), *pairs}) - _FILLER

"""Labels that people typed in several ways, such as London, london and LONDON."""

from collections import Counter
from collections.abc import Iterable

from askproof.catalog.facts.keys import is_key
from askproof.catalog.facts.model import Spellings
from askproof.catalog.facts.table import Table
from askproof.catalog.names import fold

_MOST_MERGED = 200


def spellings(table: Table, field: str) -> Spellings | None:
    declared = table.declared(field).any_case
    if declared is False or table.type(field) != "text":
        return None
    seen = table.sample.present(field)
    # Titles and names, which hardly repeat, are each a thing of its own.
    if not declared and (
        is_key(table, field) or not _alike(set(seen)) or len({*map(fold, seen)}) > 0.8 * len(seen)
    ):
        return None
    groups = _alike(table.values(field))
    # Case does matter in codes, grades and units: "aB3" and "Ab3", "mW" and "MW".
    are_words = all(len(fold(one[0])) > 2 and not any(map(str.isdigit, one[0])) for one in groups)
    if not 0 < len(groups) <= _MOST_MERGED or not (declared or are_words):
        return None
    counts = Counter(table.sample[field])
    best_first = (
        sorted(one, key=lambda text: (text != text.strip(), not text.istitle(), -counts[text], text))
        for one in groups
    )
    return Spellings(
        table.source, field, "declared" if declared else "proven", tuple(sorted(map(tuple, best_first)))
    )


def _alike(values: Iterable[str]) -> list[list[str]]:
    found: dict[str, list[str]] = {}
    for value in values:
        found.setdefault(fold(value), []).append(value)
    return [one for text, one in found.items() if text and len(one) > 1]

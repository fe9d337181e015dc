"""Fields that identify something, and so are neither figures nor labels."""

import re

from askproof.catalog.facts.names import name_words, word_set
from askproof.catalog.facts.table import Table
from askproof.catalog.names import looks_like_key
from askproof.text.words import words

# A unit, as in `Orders (#)` and `Complaints (no.)`.
_COUNTED = re.compile(r"[(\[](#|no\.?|nr\.?|num|number)[)\]]", re.IGNORECASE)


def is_key(table: Table, field: str) -> bool:
    said = name_words(field)
    if not said or table.type(field) in ("float", "boolean"):
        return False
    if said[-1] in word_set("key") or (not field.isascii() and looks_like_key(field)):
        return True
    if _COUNTED.search(field):
        return False
    is_counted = field.lstrip().startswith("#")
    if (
        said[-1] in word_set("key_ending")
        and len(said) > 1
        and not is_counted
        and said[0] not in ("total", "average")
    ):
        return True
    if table.catalog.primary_key(table.source) == (field,):
        return True
    return (
        (said[0] == "id" and len(said) == 2) or _is_short_id(table, field) or _numbers_documents(table, field)
    )


def _is_short_id(table: Table, field: str) -> bool:
    """`pid` and `uid`, but not `paid` or `bid`."""
    is_named = re.fullmatch(r"[ceoprstu]id", field.lower()) is not None
    return is_named and table.type(field) in ("integer", "text")


def _numbers_documents(table: Table, field: str) -> bool:
    """A column called just `Invoice`, or `WONUM`, whose numbers follow one another."""
    name = " ".join(words(field))
    is_named = name in word_set("document") - {"sale", "purchase"} or name.endswith(("num", "nbr", "no"))
    if table.type(field) != "integer" or not is_named:
        return False
    values = set(table.sample.present(field))
    return len(values) > 2 and min(values) >= 100 and max(values) - min(values) < 3 * len(values)

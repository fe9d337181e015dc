"""Finds the text columns that label a figure, by their names or by their values."""

from askproof.catalog.facts.directions import few_values
from askproof.catalog.facts.names import name_words, word_set
from askproof.catalog.facts.table import Table
from askproof.catalog.names import fold


def columns_named(table: Table, kind: str) -> list[tuple[str, set[str]]]:
    """Text fields that end in one of a list's names, each with the words before that."""
    found = []
    for field in table.fields:
        said = name_words(field)
        cuts = (at for at in range(len(said)) if " ".join(said[at:]) in word_set(kind))
        if (at := next(cuts, None)) is not None and table.type(field) == "text":
            found.append((field, set(said[:at])))
    return found


def columns_holding(table: Table, known: frozenset[str]) -> list[str]:
    """The fields, of any name, whose values are all among these."""
    return [
        field
        for field, values in few_values(table).items()
        if (found := {*map(fold, values)}) <= known and (len(found) > 1 or not table.sample.complete)
    ]

"""Columns whose cells are lists of tags."""

from collections import Counter

from askproof.catalog.facts.model import Tags
from askproof.catalog.facts.names import says
from askproof.catalog.facts.table import Table

_LONGEST_TAG = 40
_PROVING_TAGS = 3


def split(cell: str, separator: str) -> list[str]:
    return [tag for one in cell.split(separator) if (tag := one.strip())]


def tags(table: Table, field: str) -> Tags | None:
    declared = table.declared(field).separator
    if declared is False or table.type(field) != "text":
        return None
    if declared is not None:
        return Tags(table.source, field, "declared", declared, _all_tags(table, field, declared))
    cells = set(table.sample.present(field))
    for separator in (";", "|", ","):
        lists = [each for cell in cells if separator in cell and len(each := split(cell, separator)) > 1]
        if lists and _are_tags(field, lists, {cell.strip() for cell in cells}):
            return Tags(table.source, field, "proven", separator, _all_tags(table, field, separator))
    return None


def _are_tags(field: str, lists: list[list[str]], cells: set[str]) -> bool:
    """In "Paris, France" and "Smith, Ann" each part keeps its place. Tags stand first, last and alone."""
    seen = Counter(tag for each in lists for tag in each)
    if sum(count for tag, count in seen.items() if len(tag) <= _LONGEST_TAG) < 0.9 * seen.total():
        return False
    leading = {each[0] for each in lists} | cells
    roaming = {tag for each in lists for tag in each[1:] if tag in leading}
    later = [tag for each in lists for tag in each[1:]]
    share = sum(tag in roaming for tag in later) / len(later)
    if says(field, "tags"):
        return (bool(roaming) and (share >= 0.3 or len(roaming) >= _PROVING_TAGS)) or "tag" in field.lower()
    is_name = says(field, "proper_name")
    return not is_name and len(roaming) >= _PROVING_TAGS and share >= 0.6 and len(lists) >= 0.1 * len(cells)


def _all_tags(table: Table, field: str, separator: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag for cell in table.values(field) for tag in split(cell, separator)))

"""Columns whose cells are lists of tags."""

import re
from collections import Counter

from askproof.catalog.facts.model import Tags
from askproof.catalog.facts.names import says
from askproof.catalog.facts.table import Table

_LONGEST_TAG = 40
_PROVING_TAGS = 3


def split(cell: str, separator: str, marks: str = "") -> list[str]:
    bare = cell.translate(dict.fromkeys(map(ord, marks)))
    return [tag for one in bare.split(separator) if (tag := one.strip())]


def _marks(cells: set[str]) -> str:
    """The brackets and quotes of lists as JSON, Python and Postgres write them."""
    for brackets in ("[]", "{}"):
        if cells and all(
            one[:1] + one[-1:] == brackets and not re.search(r"""['"]: ?|.[\[{]""", one) for one in cells
        ):
            return brackets + '"' + "'" * any(one[1] == "'" for one in cells)
    return ""


def tags(table: Table, field: str) -> Tags | None:
    declared = table.declared(field).separator
    if declared is False or table.type(field) != "text":
        return None
    cells = {cell for one in table.sample.present(field) if (cell := one.strip())}
    marks = _marks(cells)
    separator = declared or _separator(field, cells, marks)
    if separator is None:
        return None
    every = dict.fromkeys(tag for cell in table.values(field) for tag in split(cell, separator, marks))
    return Tags(table.source, field, "declared" if declared else "proven", separator, marks, tuple(every))


def _separator(field: str, cells: set[str], marks: str) -> str | None:
    if marks and any(re.search(r"[^\W\d]", one) for one in cells) and any("," in one for one in cells):
        return ","
    if any(" #" in one for one in cells) and all(re.fullmatch(r"#\w+( #\w+)*", one) for one in cells):
        return " "
    for separator in (";", "|", ",", "\n", "/", " + ", " & "):
        lists = [each for cell in cells if separator in cell and len(each := split(cell, separator)) > 1]
        if lists and _are_tags(field, lists, cells, separator):
            return separator.strip(" ")
    return None


def _are_tags(field: str, lists: list[list[str]], cells: set[str], separator: str) -> bool:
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
    # Ordinary text has commas, slashes and ampersands, but seldom the other separators.
    least = _PROVING_TAGS if separator in (",", "/", " & ") else _PROVING_TAGS - 1
    return not is_name and len(roaming) >= least and share >= 0.6 and len(lists) >= 0.1 * len(cells)

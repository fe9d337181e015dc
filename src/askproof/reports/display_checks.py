"""Compares what a file displays with what its evidence says that it must."""

import html
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import zip_longest
from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell

from askproof.reports.shown import Shown, agrees, is_negative
from askproof.spec.display import shorten
from askproof.spec.values import Value

_CHART_LABEL = re.compile(r'aria-label="([^"]*)"')
# The renderer brings its own font for these letters. It measures any others in the machine's fonts.
_LATIN = re.compile(r"[\x00-\u017f–—−‘’“”…€]*")


def text_problems(shown: Shown, found: dict[str, list[str]], is_strict: bool) -> Iterator[str]:
    """Unless `is_strict`, a value may be written in another format."""
    for place, (wanted, value) in shown.texts().items():
        for text in found.get(place, [""] * is_strict):
            if text.split() != wanted.split() and (is_strict or not _may_show(text, value)):
                where = _where(shown, place.split(".")[1:])
                yield f"{where} shows '{shorten(text, 200)}', and its receipt '{shorten(wanted, 200)}'"


def _may_show(text: str, value: Value) -> bool:
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        return agrees(text, value) and is_negative(text) == (value < 0)
    return not isinstance(value, str)


def chart_problem(drawn: str, wanted: str, is_same_renderer: bool) -> str | None:
    """Of two charts that differ. None if fonts or the renderer's version can account for that."""
    labels = (map(html.unescape, _CHART_LABEL.findall(one)) for one in (drawn, wanted))
    for then, now in zip_longest(*labels, fillvalue=""):
        if then != now:
            return f"its chart shows '{shorten(then, 80)}', and its receipt '{shorten(now, 80)}'"
    if _numbers(drawn) != _numbers(wanted):
        return "the numbers on its chart are not those of its receipt"
    return "its chart is not drawn to its values" if is_same_renderer and _LATIN.fullmatch(wanted) else None


def _numbers(svg: str) -> list[str]:
    """Names are left out, since a font decides where they are cut."""
    return [text for text in re.findall(r">([^<>]+)</t", svg) if not re.search(r"[^\W\d]{2}|…", text)]


def _where(shown: Shown, within: list[str]) -> str:
    if len(within) < 3:
        return f"its {within[0]}" if within else "the figure"
    column = shown.answer.tables[int(within[0])].columns[int(within[2])].name
    return f"the heading of {column}" if within[1] == "name" else f"row {int(within[1]) + 1} of {column}"


def cell_problems(found: list[list[Any]], wanted: list[list[Any]]) -> Iterator[str]:
    for down, rows in enumerate(zip_longest(found, wanted, fillvalue=())):
        for across, (cell, other) in enumerate(zip_longest(*rows, fillvalue="")):
            if cell != other:
                yield f"cell {xl_rowcol_to_cell(down, across)} holds '{cell}', and its receipt '{other}'"

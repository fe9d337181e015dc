"""A sentence as pieces of text and figures, so that each figure keeps its link to a cell."""

from functools import lru_cache
from string import Formatter
from typing import NamedTuple

from askproof.spec.outcome import Cell, Derivation, Figure


class Number(NamedTuple):
    text: str
    derivation: Derivation
    cells: tuple[Cell, ...] = ()


class Stored(str):
    """A value from the data, whose letter case is not ours to change."""


Parts = list[str | Number]


def counted(rows: int) -> Parts:
    return [Number(f"{rows:,}", "count")]


def from_cell(text: str, row: int, column: str) -> Parts:
    return [Number(text, "cell", _cells(row, column))]


@lru_cache(maxsize=1_024)
def _cells(row: int, column: str) -> tuple[Cell, ...]:
    return (Cell(result=0, row=row, column=column),)


def fill(template: str, *slots: str | Parts) -> Parts:
    """Slots go in order, or by number."""
    parts: Parts = []
    for text, place in _pieces(template):
        slot = "" if place is None else slots[place]
        parts += (text, slot) if isinstance(slot, str) else (text, *slot)
    return list(filter(None, parts))


@lru_cache(maxsize=1_024)
def _pieces(template: str) -> list[tuple[str, int | None]]:
    """Each run of text, and the number of the slot that follows it."""
    parsed = enumerate(Formatter().parse(template))
    return [(text, None if key is None else int(key or at)) for at, (text, key, _, _) in parsed]


def plain(parts: Parts) -> str:
    return "".join([one if isinstance(one, str) else one.text for one in parts])


def linked(parts: Parts) -> tuple[str, tuple[Figure, ...]]:
    """The text, and where each figure stands in it."""
    text, figures = "", []
    for part in parts:
        if isinstance(part, Number):
            figures.append(
                Figure(text=part.text, start=len(text), derivation=part.derivation, cells=part.cells)
            )
        text += part if isinstance(part, str) else part.text
    return text, tuple(figures)

"""A sentence as pieces of text and figures, so that each figure keeps its link to a cell."""

from dataclasses import dataclass
from string import Formatter

from askproof.spec.outcome import Cell, Derivation, Figure


@dataclass(frozen=True, slots=True)
class Number:
    text: str
    derivation: Derivation
    cells: tuple[Cell, ...] = ()


class Stored(str):
    """A value from the data, whose letter case is not ours to change."""


Parts = list[str | Number]


def counted(rows: int) -> Parts:
    return [Number(f"{rows:,}", "count")]


def from_cell(text: str, row: int, column: str) -> Parts:
    return [Number(text, "cell", (Cell(result=0, row=row, column=column),))]


def fill(template: str, *slots: str | Parts) -> Parts:
    """Slots go in order, or by number."""
    parts: Parts = []
    for at, (text, key, _, _) in enumerate(Formatter().parse(template)):
        slot = "" if key is None else slots[int(key or at)]
        parts += [text, *([slot] if isinstance(slot, str) else slot)]
    return [one for one in parts if one]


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

"""The rows that several names give together: as a list, as a range, or each narrowing the last."""

import re
from collections.abc import Iterable
from itertools import dropwhile, pairwise

from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import Rows

_THROUGH = re.compile(r"\s*(?:to|through|until|[–~至到-])\s*")
_JOINED = re.compile(r"[\s,、/]*(?:and|&|[和与及])?\s*(?:the\s+)?")


def narrowed(names: list[RowName]) -> Rows:
    """The rows of the first name, intersected with those of each compatible name."""
    rows = names[0].rows
    for name in names[1:]:
        rows = rows & name.rows or rows
    return rows


def listed_with(name: RowName, sentence: Sentence) -> list[RowName]:
    """The run of names, as in "A, B and C", that this one is part of."""
    runs: list[list[RowName]] = []
    for one in sentence.names_in(name.table):
        if one.column != name.column:
            continue
        gap = sentence.words[runs[-1][-1].end : one.start] if runs else "."
        if _JOINED.fullmatch(re.sub(rf"\([^()]*\)|{BLANK}", "", gap)):
            runs[-1].append(one)
        else:
            runs.append([one])
    return next(run for run in runs if name in run)


def spanned(name: RowName, sentence: Sentence) -> Rows | None:
    """The rows from one period or label through another, if this name is an end of such a range."""
    alike = [one for one in sentence.names_in(name.table) if one.column == name.column]
    for first, last in pairwise(alike) if name.column not in name.table.periods else ():
        if name in (first, last) and sentence.words[first.end : last.start] in ("–", "-", " through "):
            return frozenset(range(min(first.rows | last.rows), max(first.rows | last.rows) + 1))
    dated = [one for one in sentence.names_in(name.table) if one.column in name.table.periods]
    for first, last in pairwise(dated):
        gap = sentence.words[first.end : last.start]
        between = gap.strip() == "and" and sentence.words[: first.start].lower().endswith("between ")
        if name in (first, last) and (between or _THROUGH.fullmatch(gap)):
            line = name.table.timeline(name.table.everything)
            ends = [at for at, rows in enumerate(line) if rows & (first.rows | last.rows)]
            return frozenset[int]().union(*line[ends[0] : ends[-1] + 1]) if ends else None
    if dated == [name] and sentence.words[: name.start].lower().endswith("since "):
        line = name.table.timeline(name.table.everything)
        return frozenset[int]().union(*dropwhile(name.rows.isdisjoint, line))
    return None


def rows_of(names: Iterable[RowName]) -> Rows:
    """The rows that any of the names has."""
    return frozenset[int]().union(*(one.rows for one in names))

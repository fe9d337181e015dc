"""Checks the direction of a margin that an answer gives: "5% lower", "ahead by 500"."""

import re
from collections.abc import Iterator

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.cells import columns_named
from askproof.review.rules.grounding.claims import Claims, Tests
from askproof.review.rules.grounding.trace import FigureTrace
from askproof.text.patterns import Cue

_AHEAD_BY, _BEHIND_BY = Cue("(?:ahead|higher) by"), Cue("(?:behind|lower) by")
_TO_RIVAL = re.compile(
    r"(?:\w+(?: [a-z]+){0,2} than|above|below|behind|ahead of) (?:(?:in|for|on|at|the) )*(?:[a-z]+ [a-z]+, )?"
)
_THEN = re.compile(
    r"[\w ]{0,20}\b(?:start\w*|beg[ai]n\w*|earlier|ago|pre(?=-)|previous|prior|before|last year|year[ -]o\w+[ -]year)\b"
)


class Margins(Claims):
    def tests(self) -> Tests:
        return (
            (_AHEAD_BY, 1, self._margin),
            (_BEHIND_BY, -1, self._margin),
            (cues.OVER_BY, 1, self._gap),
            (cues.UNDER_BY, -1, self._gap),
        )

    def _gap(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """In "East is 5% lower", the rows that the figure was found to compare tell which is lower."""
        sentence, table = self._sentence, self._table
        clause = sentence.clause(word.start())
        for trace in self._figures(range(clause.start, word.start()))[-1:]:
            fact = trace.fact
            if not (fact and fact.how in ("difference", "change") and len(fact.cells) == 2):
                continue
            if (
                sentence.direction(trace.number) != sign
                or len(sentence.words[trace.number.end : word.start()]) > 24
            ):
                continue
            subjects = sentence.names_in(table, range(clause.start, trace.number.start))
            later = sentence.names_in(table, range(word.end(), clause.stop))
            rivals = [one for one in later if _TO_RIVAL.fullmatch(sentence.words, word.start(), one.start)]
            ours, theirs = fact.cells
            gap = 0.0
            if ours.table is theirs.table is table and ours.column == theirs.column:
                gap = table.total(ours.column, ours.rows) - table.total(ours.column, theirs.rows)
            # One name tells the sides apart: that of what it is compared with, or else its own.
            name, side = (rivals[0], -1) if rivals else (subjects[0], 1) if len(subjects) == 1 else (None, 0)
            subject = columns_named(table, sentence.words[clause.start : trace.number.start])
            if ours.table is theirs.table is table and ours.rows == theirs.rows and len(subject) == 1:
                # "Pork was 1% behind", of two columns.
                gap = table.total(ours.column, ours.rows) - table.total(theirs.column, ours.rows)
                is_other = fact.move or self._columns_in(sentence.words[word.end() : clause.stop]) == subject
                gap *= 0 if is_other else (ours.column in subject) - (theirs.column in subject)
            elif name and (rivals or (len(table.rows) == 2 and not self._is_rival(name))):
                gap *= side * ((ours.rows <= name.rows) - (theirs.rows <= name.rows))
            else:
                gap = (
                    fact.move[1] - fact.move[0]
                    if fact.move and _THEN.match(sentence.words, word.end())
                    else 0
                )
            if sign * gap < 0 and self._is_only_reading(trace):
                said = self._answer[trace.number.start : word.end()]
                yield f"'{said}' is not true of the rows: it is the other way round."

    def _margin(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """In "East is ahead by 500", the two rows that are 500 apart tell which is."""
        table, clause = self._table, self._sentence.clause(word.start())
        names = self._sentence.names_in(table, range(clause.start, word.start()))
        for trace in self._figures(range(word.end(), word.end() + 16))[:1] if len(names) == 1 else ():
            fact = trace.fact
            if not (
                fact and fact.how == "difference" and len(fact.cells) == 2 and self._is_only_reading(trace)
            ):
                return
            ours, theirs = sorted(fact.cells, key=lambda one: one.rows != names[0].rows)
            if (
                ours.table is theirs.table is table
                and ours.column == theirs.column
                and ours.rows == names[0].rows
            ):
                gap = table.total(ours.column, ours.rows) - table.total(ours.column, theirs.rows)
                if all(way * gap < 0 for way in self._ways("better", sign, ours.column)):
                    yield f"'{word[0]}' is not true of {self._said(names[0])}: it is the other way round."

    def _is_only_reading(self, trace: FigureTrace) -> bool:
        """Whether a figure is fine enough, or the rows few enough, that no other two rows are likely to give it."""
        return len(self._table.rows) <= 3 or abs(trace.number.value) >= 20 * trace.number.slack

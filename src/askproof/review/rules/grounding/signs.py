"""Checks which side of zero, or of a target, an answer puts a figure on."""

import re
from collections.abc import Iterator

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.claims import Claims, Tests
from askproof.review.rules.grounding.name_runs import narrowed
from askproof.review.rules.grounding.table import ResultTable
from askproof.spec.display import show
from askproof.text.numerals import CARDINALS
from askproof.text.patterns import Cue

_LOSES = Cue(
    r"los(?:es?|t|ing) money|losing (?:year|month|quarter)|loss-making|unprofitable|in the red|(?:is|was) negative"
)
_POSITIVE = Cue(r"positive(?:ly)?(?= (?:\w+ )?(?:correlat|relat|associat|link))")
_NEGATIVE = Cue(r"(?:negative|inverse)(?:ly)?(?= (?:\w+ )?(?:correlat|relat|associat|link))")
_CORRELATION = Cue(r"corr\w*|pearson|spearman|^r$")
_TARGET = Cue(r"budget\w*|plan\w*|target|quota|goal|forecast")
_AIM = "(?:the |its |their )?(?:budget|plan|target|quota|goal|forecast)"
_AFTER_FIGURE, _ENDS = r"(?<=[\d)%km] )", r"(?=[,;(]| \(|$)"
_COUNT = rf"(\d+|{'|'.join(CARDINALS)})"
_HOW_MANY = re.compile(rf"(?i)\b{_COUNT} (?:out )?of (?:the |your |our )?{_COUNT}(?: [a-z]+){{1,3}} $")
_OF_EACH = Cue(r"\W*(?:all|every|each|both)(?! but| told| in all)")
_OVER = Cue(
    rf"overspent|(?:over|above|ahead of|exceed\w*|beat|met|hit|reached) {_AIM}"
    rf"|{_AFTER_FIGURE}(?:ahead|over|above){_ENDS}"
)
_UNDER = Cue(
    rf"underspent|(?:under|below|behind|short of|missed) {_AIM}|{_AFTER_FIGURE}(?:short|under|behind|below){_ENDS}"
)


class Signs(Claims):
    def tests(self) -> Tests:
        return (
            (_LOSES, -1, self._loss),
            (_POSITIVE, 1, self._correlation),
            (_NEGATIVE, -1, self._correlation),
            (_OVER, 1, self._against_target),
            (_UNDER, -1, self._against_target),
        )

    def _correlation(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        table = self._table
        columns = [at for at in table.measures if _CORRELATION.search(table.said(at))]
        values = [value for at in columns for value in table.numbers(at, table.everything).values()]
        if values and all(sign * value < 0 for value in values):
            yield f"'{word[0]}' is not true of the rows: {table.names[columns[0]]} is {show(values[0])}."

    def _loss(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """What is said to lose money has a figure below zero, in a result where some do."""
        sentence, table = self._sentence, self._table
        names = sentence.names_in(table, sentence.clause(word.start()))
        signed = [
            at for at in table.measures if min(table.numbers(at, table.everything).values(), default=0) < 0
        ]
        if (
            signed
            and names
            and len({one.column for one in names}) == len(names)
            and not cues.VAGUE_RANK.search(sentence.text)
        ):
            rows = narrowed(names)
            if all(value > 0 for at in signed for value in table.numbers(at, rows).values()):
                yield f"'{word[0]}' is not true of {self._said(names[0])}: its {table.names[signed[0]]} is above zero."

    def _against_target(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """ "Over budget", where one column is the target and another what came of it."""
        table, sentence = self._table, self._sentence
        if not (columns := _actual_and_target(table)):
            return
        if " " not in word[0] and "spent" not in word[0] and not _TARGET.search(sentence.text):
            return
        names = sentence.names_in(table, range(sentence.clause(word.start()).start, word.start()))
        is_whole = len(table.rows) == 1 or (
            not self._names and re.search(r"(?i)overall|total|in every", sentence.text)
        )
        if (counted := _HOW_MANY.search(sentence.words, sentence.start, word.start())) and not names:
            yield from self._count_against_target(counted, word, sign, columns)
            return
        is_of_each = (
            not self._names
            and _OF_EACH.match(sentence.text)
            and not sentence.cuts
            and " but " not in sentence.text
        )
        each = [frozenset({row}) for row in table.everything if is_of_each]
        subjects = each or [name.rows for name in names] or ([table.everything] if is_whole else [])
        subjects = subjects or [name.rows for name in self._names if len(self._names) == 1]
        for rows in subjects:
            actual, target = (table.total(at, rows) for at in columns)
            if sign * (actual - target) < 0:
                yield f"'{word[0]}' is not true of the rows: it is {show(actual)} against {show(target)}."

    def _count_against_target(
        self, counted: re.Match[str], word: re.Match[str], sign: int, columns: tuple[int, int]
    ) -> Iterator[str | None]:
        """ "Two of the six appeals met their target"."""
        table = self._table
        said, whole = (CARDINALS.get(one.lower()) or int(one) for one in counted.groups())
        gaps = [
            sign * (table.total(columns[0], rows) - table.total(columns[1], rows))
            for rows in map(frozenset, zip(table.everything))
        ]
        counts = (sum(gap > 0 for gap in gaps), sum(gap >= 0 for gap in gaps))
        if whole == len(table.rows) and said not in counts:
            yield f"'{self._answer[counted.start() : word.end()]}' is not true of the rows: the number is {counts[0]}."


def _actual_and_target(table: ResultTable) -> tuple[int, int] | None:
    targets = [at for at in table.measures if _TARGET.search(table.said(at))]
    others = [
        at for at in table.measures if at not in targets and not cues.CHANGE_COLUMN.search(table.names[at])
    ]
    others = [at for at in others if not cues.RATE.search(table.names[at])]
    if len(others) > 1 and targets:
        size = table.total(targets[0], table.everything)
        others = [at for at in others if size / 2 < table.total(at, table.everything) < size * 2]
    return (others[0], targets[0]) if len(targets) == len(others) == 1 else None

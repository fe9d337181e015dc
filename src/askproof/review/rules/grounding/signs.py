"""Checks which side of zero, or of a target, an answer puts a figure on."""

import re
from collections.abc import Iterator

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.claims import Claims, Tests
from askproof.review.rules.grounding.owners import narrowed
from askproof.spec.display import show
from askproof.text.patterns import Cue
from askproof.text.words import words

_LOSES = Cue(
    r"los(?:es?|t|ing) money|losing (?:year|month|quarter)|loss-making|unprofitable|in the red|(?:is|was) negative"
)
_POSITIVE = Cue(r"positive(?:ly)?(?= (?:\w+ )?(?:correlat|relat|associat|link))")
_NEGATIVE = Cue(r"(?:negative|inverse)(?:ly)?(?= (?:\w+ )?(?:correlat|relat|associat|link))")
_CORRELATION = Cue(r"corr\w*|pearson|spearman|^r$")
_TARGET = Cue(r"budget\w*|plan\w*|target|quota|goal|forecast")
_AIM = "(?:the |its |their )?(?:budget|plan|target|quota|goal|forecast)"
_OVER = Cue(rf"overspent|(?:over|above|ahead of|exceed\w*|beat) {_AIM}")
_UNDER = Cue(rf"underspent|(?:under|below|behind|short of|missed) {_AIM}")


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
        columns = [at for at in table.measures if _CORRELATION.search(" ".join(words(table.names[at])))]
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
        targets = [at for at in table.measures if _TARGET.search(" ".join(words(table.names[at])))]
        others = [
            at
            for at in table.measures
            if at not in targets and not cues.CHANGE_COLUMN.search(table.names[at])
        ]
        others = [at for at in others if not cues.RATE.search(table.names[at])]
        names = sentence.names_in(table, range(sentence.clause(word.start()).start, word.start()))
        is_whole = len(table.rows) == 1 or (
            not self._names and re.search(r"(?i)overall|total|in every", sentence.text)
        )
        if len(targets) != 1 or len(others) != 1:
            return
        subjects = [name.rows for name in names] or ([table.everything] if is_whole else [])
        subjects = subjects or [name.rows for name in self._names if len(self._names) == 1]
        for rows in subjects:
            actual, target = table.total(others[0], rows), table.total(targets[0], rows)
            if sign * (actual - target) < 0:
                yield f"'{word[0]}' is not true of the rows: it is {show(actual)} against {show(target)}."

"""What the checks of ranks, comparisons and moves share: a sentence, a result, and the measures meant."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import ResultTable, measure_words
from askproof.review.rules.grounding.trace import FigureTrace, columns_meant
from askproof.text.patterns import Cue
from askproof.text.words import STOP_WORDS, root

_EXCEPTS = re.compile(rf"(?i)\b(?:every|all)\b[\w ]*(?:but|except) {BLANK}+ (?:\w+ )?$")
_AGAINST = re.compile(r"\b(?:vs|versus|against|compared)\b")
_QUOTIENT = Cue("rate|ratio|average")
# Each cue, its direction, and the test of a claim made with it. A test gives None if the claim holds.
Tests = Sequence[tuple[Cue, int, Callable[[re.Match[str], int], Iterator[str | None]]]]


@dataclass(frozen=True, slots=True)
class ClaimVerdict:
    """The outcome for the claim at position `at`. A claim holds if any one result supports it."""

    at: int
    problem: str | None


class Claims(ABC):
    """Checks the claims of one sentence against one result."""

    def __init__(
        self,
        answer: str,
        question: str,
        sentence: Sentence,
        table: ResultTable,
        traces: Sequence[FigureTrace],
    ) -> None:
        self._answer = answer
        self._question = question
        self._sentence = sentence
        self._table = table
        self._traces = [one for one in traces if one.sentence is sentence]
        self._earlier = [one for one in traces if one.sentence is sentence.previous]
        self._names = sentence.names_in(table)

    @abstractmethod
    def tests(self) -> Tests: ...

    def verdicts(self) -> Iterator[ClaimVerdict]:
        sentence = self._sentence
        for pattern, sign, test in self.tests():
            for word in pattern.finditer(sentence.words, sentence.start, sentence.end):
                if not _EXCEPTS.search(
                    sentence.words, sentence.start, word.start()
                ) and not cues.DENIAL.search(
                    sentence.words[sentence.clause(word.start()).start : word.start()]
                ):
                    yield from (ClaimVerdict(word.start(), problem) for problem in test(word, sign))

    def _said(self, name: RowName) -> str:
        return self._answer[name.start : name.end]

    def _is_rival(self, name: RowName) -> bool:
        """In "12 against 8 for B (50% higher)", B is not what is higher."""
        sentence = self._sentence
        return bool(_AGAINST.search(sentence.words, sentence.clause(name.start).start, name.start))

    def _figures(self, span: range) -> list[FigureTrace]:
        return [one for one in self._traces if one.number.start in span]

    def _columns(self, span: range) -> list[int]:
        """The measures that this part of the sentence is about: by its words, the sentence's, or the question's."""
        table, sentence, text = self._table, self._sentence, self._sentence.said(span)
        meant = columns_meant(table, text, self._figures(span))
        if len(meant) < len(table.measures):
            return meant
        if table.counts and cues.FREQUENCY.search(text):
            return table.counts
        meant = columns_meant(table, sentence.text, self._traces)
        if len(meant) == len(table.measures):
            meant = self._columns_in(self._question) or meant
        elif not any(one.start < span.start for one in sentence.numbers):
            # What a later clause quotes may be an aside.
            meant = [*meant, *self._columns_in(self._question)]
        also = [*self._columns_in(text), *(table.counts if cues.SIZE.search(text) else ())]
        return list(dict.fromkeys([*meant, *also]))

    def _columns_in(self, text: str) -> list[int]:
        """The measures that have most of these words in their names."""
        table, said = self._table, set(map(root, measure_words(text)))
        shared = {at: len(said.intersection(map(root, table.column_words(at)))) for at in table.measures}
        return [at for at, count in shared.items() if count and count == max(shared.values())]

    def _is_of_ratio(self, text: str) -> bool:
        """Whether the words speak of a rate or an average that is no column, but may be one column over another."""
        table = self._table
        held = any(
            cues.DERIVED.search(table.said(at)) or "pct" in table.column_words(at) for at in table.measures
        )
        return len(table.measures) > 1 and bool(cues.DERIVED.search(text)) and not held

    def _ratios(self, text: str) -> list[tuple[int, int]]:
        """The pairs of columns that such a rate may be. What follows "per" is the one that divides."""
        table = self._table
        per = re.search(r"\bper (\w+)", text)
        below = self._columns_in(per[1]) if per else []
        return [
            (top, bottom) for bottom in below for top in table.measures[:6] if top != bottom
        ] or table.quotients

    def _derived(self, text: str) -> list[dict[int, float]]:
        """Each row's ratio of two columns, and unless the words say "per" or "rate", its difference."""
        table, lines = self._table, []
        for top, bottom in self._ratios(text):
            above, below = (table.numbers(at, table.everything) for at in (top, bottom))
            lines.append({row: value / below[row] for row, value in above.items() if below.get(row)})
            if " per " not in text and not _QUOTIENT.search(text):
                lines.append({row: value - below.get(row, 0) for row, value in above.items()})
        return lines

    def _quotes_derived(self) -> bool:
        """Whether the sentence gives a figure that is worked out across columns, and so may rank by it."""
        facts = (one.fact for one in self._traces if one.fact and one.fact.how != "average")
        return any(len({cells.column for cells in fact.cells}) > 1 for fact in facts)

    def _is_merit(self, text: str) -> bool:
        """Whether more of what the words name is better."""
        said = measure_words(text)
        labels = measure_words(" ".join(self._table.names[at] for at in self._table.labels))
        others = said - cues.SUMS - STOP_WORDS - labels - {"avg", "worst"}
        return bool(cues.MERITS.search(text) or (said & cues.SUMS and not others))

    def _ways(self, word: str, sign: int, column: int) -> list[int]:
        name = self._table.said(column)
        if re.fullmatch("(?i)best|worst|better|worse", word) and cues.FAULTS.search(name):
            return [-sign]
        values = list(self._table.numbers(column, self._table.everything).values())
        upward = values == sorted(values) and not self._table.periods
        # The best year for accidents has the fewest, and the biggest loss is the lowest number.
        is_unsure = re.fullmatch("(?i)worst|worse|best", word) and not self._is_merit(
            f"{name} {self._question}"
        )
        turned = (
            (cues.JUDGING.search(word) and (cues.LESS_IS_BETTER.search(name) or upward or is_unsure))
            or (cues.PLACING.search(word) and upward and not cues.HIGHEST.search(self._question))
            or (min(values, default=0) < 0 and cues.NEGATIVE.search(self._sentence.text) and sign > 0)
        )
        return [sign, -sign] if turned or name == "rank" else [sign]

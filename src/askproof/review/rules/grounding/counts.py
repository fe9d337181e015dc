"""Lists the numbers of rows that a figure may count: all of them, those named, those over a threshold."""

import re
import statistics
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import (
    Candidate,
)
from askproof.review.rules.grounding.prose import BLANK, Prose, Sentence
from askproof.review.rules.grounding.table import ResultTable, Rows, measure_words
from askproof.text.numerals import CARDINALS
from askproof.text.quantities import Quantity

_PASS = re.compile(
    r"(?: of the (?P<all>\w+))? (?P<noun>[a-z]+)(?: [a-z]+){1,2}? (?:over|above|under|below|(?:more|less|fewer) than) "
)


def miscounted(number: Quantity, sentence: Sentence, table: ResultTable, prose: Prose) -> str | None:
    """In "four stores sold more than 100", the rows that pass are counted."""
    said = _PASS.match(sentence.words, number.end)
    limit = next((one for one in sentence.numbers if said and one.start == said.end()), None)
    if not (said and limit and number.is_whole and number.kind == "plain") or number.bound:
        return None
    nouns = {word for at in table.labels for word in measure_words(table.names[at])}
    is_of_all = str(len(table.rows)) == str(CARDINALS.get(said["all"] or "", said["all"]))
    is_of_rows = is_of_all or (not said["all"] and measure_words(said["noun"]) <= nouns)
    is_narrowed = len(table.labels) > 1 or cues.SOME_ROWS.search(sentence.lead_in(number.start))
    if not is_of_rows or is_narrowed or sentence.direction(limit) or cues.REST.search(sentence.text):
        return None
    counts = []
    for column in table.measures:
        values = list(table.numbers(column, table.everything).values())
        if limit.kind == "plain" or (limit.kind == "percent" and cues.RATE.search(table.names[column])):
            unit = 100 if limit.kind == "percent" and max(values, default=0) <= 1 else 1
            gaps = [(value * unit - limit.value) * limit.bound for value in values]
            counts += [sum(gap > 0 for gap in gaps), sum(gap >= 0 for gap in gaps)]
    # A threshold that divides no column is of something worked out.
    divided = [one for one in counts if 0 < one < len(table.rows)]
    if not divided or number.value in counts:
        return None
    return f"'{prose.text[number.start : limit.end]}' is not true of the rows: {divided[0]} do."


class RowCounts:
    """`named` are the rows of each name nearby. The figure is `firm` if it is surely said of certain rows."""

    def __init__(
        self,
        number: Quantity,
        sentence: Sentence,
        table: ResultTable,
        columns: Sequence[int],
        named: Sequence[Rows],
        *,
        firm: bool,
    ) -> None:
        self._number = number
        self._sentence = sentence
        self._table = table
        self._columns = columns
        self._named = named
        self._firm = firm
        self._text = f"{sentence.text} {sentence.column_header(number.start)}"

    def candidates(self) -> Iterator[Candidate]:
        number, sentence, table = self._number, self._sentence, self._table
        if (
            not number.is_whole
            or (number.kind == "times" and not sentence.words.endswith(("times", "次"), 0, number.end))
            or (
                number.kind == "times"
                and re.match(rf"\s*(?:(?:as|the|more|that|what)\b|{BLANK})", sentence.words[number.end :])
            )
            or not 0 <= number.value <= len(table.rows) * (2 if number.bound else 1)
        ):
            return
        lead_in, after = sentence.lead_in(number.start), sentence.words[number.end : number.end + 20]
        if re.match(r"\s*(?:each|apiece|as|(?:fewer|less|more) than)\b", after):
            return
        if (
            len(table.rows) == 1
            and not table.labels
            and not re.match(r"\s*(?:row|result|record|行|条)", after)
        ):
            return
        sizes = [len(table.rows), *(len(table.distinct(column)) for column in table.labels)]
        sizes += [len(rows) for rows in self._named if len(rows) > 1]
        sizes += self._names_given()
        if len(table.rows) == 1 and len(table.measures) > 2:
            sizes += [len(table.measures), len(table.measures) - 1]
        sizes += self._moves()
        sizes += self._beyond_average()
        sizes += self._ahead()
        sizes += self._passing(sentence.numbers)
        if number.value == table.previewed:
            sizes += [table.previewed] if cues.PREVIEW.search(sentence.text) else []
        elif self._counts_a_name():
            sizes = [len(name.rows) for name in sentence.names_in(table, sentence.clause(number.start))]
        elif cues.SOME_ROWS.search(lead_in) or cues.SOME_ROWS_AFTER.match(after):
            sizes.append(int(number.value))
        if self._firm and self._reads_as_measure(after) and not lead_in.endswith(": of "):
            return
        yield from (Candidate(size, "count") for size in sizes)

    def _counts_a_name(self) -> bool:
        """In "three of them were in 2017", the rows of 2017 are counted."""
        sentence, end = self._sentence, self._number.end
        names = sentence.names_in(self._table, sentence.clause(end))
        linked = re.match(
            rf" of (?:them|these|the (?:top )?\w+)(?: [a-z]+){{1,3}} {BLANK}+(?: [a-z]+s)?(?:$|[,;)]| and [a-z])",
            sentence.words[end : sentence.end],
        )
        return bool(linked) and len(names) == 1 and len(names[0].rows) > 1

    def _reads_as_measure(self, after: str) -> bool:
        """In "West had 4 orders", 4 is West's own figure, though there be four rows."""
        table, number = self._table, self._number
        noun = after.lower().split()[:1]
        counted = {word for column in table.measures for word in table.column_words(column)}
        lead_in = self._sentence.lead_in(number.start)
        return (bool(noun) and noun[0].rstrip("s.,)") in counted) or lead_in.rstrip().endswith(
            (":", "(", "|")
        )

    def _beyond_average(self) -> Iterator[int]:
        for column in self._columns if cues.MEAN.search(self._text) else ():
            values = self._table.numbers(column, self._table.everything).values()
            mean = statistics.fmean(values or [0])
            ways = [way for way, cue in ((1, cues.MORE), (-1, cues.LESS)) if cue.search(self._text)]
            yield from (sum(way * (value - mean) > 0 for value in values) for way in ways)

    def _ahead(self) -> Iterator[int]:
        """How many rows are above or below zero, or another of their cells: "ahead in 10 of 12 months"."""
        table = self._table
        if not any(
            cue.search(self._text) for cue in (cues.MORE, cues.LESS, cues.RISE, cues.FALL, cues.NEGATIVE)
        ):
            return
        lines = [table.numbers(at, table.everything) for at in self._columns[:4]]
        for first, second in combinations([*lines, {}], 2):
            gaps = [value - second.get(row, 0) for row, value in first.items()]
            if min(gaps, default=0) < 0 < max(gaps, default=0):
                yield from (sum(way * gap > 0 for gap in gaps) for way in (1, -1))

    def _moves(self) -> list[int]:
        """How many steps there are from period to period, and how many of them go the way that is said."""
        table = self._table
        ways = [way for way, cue in ((1, cues.RISE), (-1, cues.FALL)) if cue.search(self._text)]
        steps = list(pairwise(table.timeline(table.everything))) if ways else []
        moved = (
            sum(
                way * (table.total(column, after) - table.total(column, before)) > 0
                for before, after in steps
            )
            for way in ways
            for column in self._columns
        )
        return [len(steps), *moved] if steps else []

    def _names_given(self) -> list[int]:
        names = self._sentence.names_in(self._table)
        sizes = [len({name.rows for name in names if name.column == column}) for column in self._table.labels]
        return [size for size in sizes if size > 1]

    def _passing(self, numbers: Sequence[Quantity]) -> Iterator[int]:
        """How many rows pass a threshold that the sentence gives."""
        for threshold in (one for one in numbers if one.bound and one is not self._number):
            for column in self._columns:
                values = self._table.numbers(column, self._table.everything).values()
                yield sum((value - threshold.value) * threshold.bound > 0 for value in values)
                yield sum((value - threshold.value) * threshold.bound >= 0 for value in values)

"""Splits an answer into sentences and clauses, and marks its numbers, dates and names."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.markup import tidy
from askproof.review.rules.grounding.row_names import RowName, find_names
from askproof.review.rules.grounding.table import ResultTable
from askproof.text.dates import PartialDate, find_dates
from askproof.text.quantities import Quantity, find_quantities, in_units

_SENTENCE_END = re.compile(r"(?<!\bvs)(?<!\bNo)(?<!approx)(?<!\b[A-Z])[.!?](?=\s+[^a-z\s]|\s*$)|[。！？\n]")
_CLAUSE_END = re.compile(
    r"[,;，；、—]|\s(?=(?:and|but|while|whereas|followed by|compared|versus|vs|then|before|although|even though"
    r"|despite)\b)|(?=而|但)",
    re.I,
)
_RANK_HEADER = re.compile(r"\s*(?:#|rank|no\.?|排名|序号|名次)?\s*$", re.I)
_TIME = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(?::\d\d)?(?!\d)(?: ?([AaPp])\.?[Mm]\b)?")
_HOUR = re.compile(r"(?<![\d.:])(?:\d\d?(?:[–-]| to | and ))?\d\d? ?[ap]\.?m\b|(?<![\d.:])\d\d?:00\b", re.I)
# What comes before a level, as against a change: "rose to about 45".
_LEVEL = re.compile(
    r"(?:\b(?:to|from|at|reach\w*|hit\w*|(?:peak|high|low|average|total) of)|[到至从由])"
    r"(?: (?:just|about|around|roughly|nearly|only|over|under))*\s*$",
    re.I,
)
_PREMIUM = re.compile(r"\b(?:premium|markup) of (?:[a-z]+ )?(?:\S+ \()?$")
_IS_APART = re.compile(r"\w \w+:|\b(?:with|on|across|among|when|because|as|came from)\b")
_LONGEST_SENTENCE = 400
_MAX_CELLS = 60
_TWO_UNITS = re.compile(r" ?(?:hours?|hrs?|h|minutes?|mins?)(?: and)? ")
_SMALL_UNIT = re.compile(r" ?(?:minutes?|mins?|seconds?|secs?|s)\b")
_RULE = re.compile(r"[\s|:-]+$")
# Stands for each letter of a name, so that a product called "Top Gear" makes no claim.
BLANK = "\ufffc"


@dataclass
class Sentence:
    """Positions count from the start of the answer. `words` is the whole answer with its names blanked."""

    words: str
    start: int
    end: int
    numbers: list[Quantity]
    names: list[RowName]
    previous: "Sentence | None"
    heading: "Sentence | None" = None
    header: "Sentence | None" = None
    cuts: list[int] = field(default_factory=list)
    # All the sentences of the answer.
    others: list["Sentence"] = field(default_factory=list, repr=False, compare=False)

    @property
    def text(self) -> str:
        return self.words[self.start : self.end]

    def clause(self, at: int) -> range:
        edges = [self.start, *self.cuts, self.end]
        index = min(bisect_right(edges, at), len(edges) - 1)
        return range(edges[index - 1], edges[index])

    def said(self, span: range) -> str:
        return self.words[span.start : span.stop]

    def said_around(self, at: int) -> str:
        """The words of the clause at a position."""
        return self.said(self.clause(at))

    def names_in(self, table: ResultTable, span: range | None = None) -> list[RowName]:
        """The names that tell some of this table's rows from others."""
        return [
            name
            for name in self.names
            if name.table is table
            and (span is None or name.start in span)
            and len(name.rows) < len(table.rows)
        ]

    def lead_in(self, at: int) -> str:
        """The words between the last name or number and this position, within the clause."""
        marks: list[RowName | Quantity] = [*self.names, *self.numbers]
        return self.words[max([self.clause(at).start, *(one.end for one in marks if one.end <= at)]) : at]

    def direction(self, number: Quantity) -> int:
        """1 or -1 if the words at a figure make it a rise or a fall, or more or less. Otherwise 0."""
        if number.signed:
            return -1 if number.value < 0 else 1
        if number.is_range_end and (last := [one for one in self.numbers if one.start == number.end + 1]):
            return self.direction(last[0])
        if number.kind == "percent" and self.words.startswith(" of ", number.end):
            return 0
        for way, cue in ((1, cues.UP_AFTER), (-1, cues.DOWN_AFTER)):
            if cue.match(self.words, number.end, self.end):
                return way
        clause = self.clause(number.start)
        if _LEVEL.search(self.words, clause.start, number.start):
            return 0
        before = [one for one in self.numbers if one.end <= number.start][-1:]
        if before and re.fullmatch(r",? or (?:\w+ )?", self.words[before[0].end : number.start]):
            # "$7 million, or 36%, larger"
            return self.direction(before[0]) or self.direction(
                replace(number, start=before[0].start, end=number.end + 1)
            )
        moves = [
            (word.start(), way)
            for way, cue in ((1, cues.RISE), (-1, cues.FALL))
            for word in cue.finditer(self.words, clause.start, number.start)
            if not _IS_APART.search(self.words, word.end(), number.start)
        ]
        if not moves and _PREMIUM.search(self.words, clause.start, number.start):
            return 1
        if not moves and self.words.endswith(" by ", 0, number.start) and cues.MORE.search(self.said(clause)):
            return 1
        return max(moves)[1] if moves else 0

    def column_header(self, at: int) -> str:
        cells = self.header.text.split("|") if self.header else []
        return cells[self._cell(at)] if self._cell(at) < len(cells) else ""

    def names_above(self, at: int) -> list[RowName]:
        """The names that head this position's column of a table."""
        header = self.header
        return [name for name in header.names if header._cell(name.start) == self._cell(at)] if header else []

    def _cell(self, at: int) -> int:
        return self.words.count("|", self.start, at)


@dataclass(frozen=True)
class Prose:
    """A parsed answer. `periods` holds only the dates that match no row.

    `known` are the words of the question and of the columns' names.
    """

    text: str
    sentences: list[Sentence]
    periods: list[tuple[int, int, PartialDate]]
    known: frozenset[str]


def read(text: str, tables: Sequence[ResultTable], known: frozenset[str]) -> Prose:
    """Parses an answer against its results."""
    periods = list(find_dates(text))
    names = [name for table in tables for name in find_names(text, table, periods, known)]
    words = _blanked(text, ((name.start, name.end) for name in names))
    periods = [(start, end, period) for start, end, period in periods if BLANK not in words[start:end]]
    # A bare 2019 may as well be a count, so it stays a number.
    periods = [one for one in periods if not (one[2].is_year and words[one[0] : one[1]].isdigit())]
    words = _blanked(
        words, [*(one[:2] for one in periods), *_column_names(words, tables), *_times(words, tables)]
    )
    return Prose(
        text, _sentences(words, _with_durations(words, find_quantities(words)), names), periods, known
    )


def _with_durations(text: str, numbers: list[Quantity]) -> list[Quantity]:
    """Reads "3 minutes 47 seconds" as one figure, in minutes."""
    joined: list[Quantity] = []
    for number in numbers:
        first = joined[-1] if joined else None
        units = (
            first
            and _TWO_UNITS.fullmatch(text, first.end, number.start)
            and _SMALL_UNIT.match(text, number.end)
        )
        if first and units and first.is_whole and number.is_whole and number.value < 60:
            joined[-1] = replace(first, end=number.end, value=first.value + number.value / 60, slack=1 / 120)
        else:
            joined.append(number)
    return joined


def _blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = BLANK * (end - start)
    return "".join(letters)


def _column_names(text: str, tables: Sequence[ResultTable]) -> Iterator[tuple[int, int]]:
    """Finds column names in the text, so that their digits are not read as figures."""
    for name in {
        name for table in tables for name in table.names if re.search(r"\d", name) and not name.isdigit()
    }:
        pattern = "[ _]".join(map(re.escape, re.split("[ _]", tidy(name))))
        yield from (found.span() for found in re.finditer(rf"(?<!\w){pattern}(?![\w.,]\d)", text, re.I))


def _times(text: str, tables: Sequence[ResultTable]) -> Iterator[tuple[int, int]]:
    """Whole hours of the day, and other times that the result holds, by either clock."""
    yield from (found.span() for found in _HOUR.finditer(text))
    for found in _TIME.finditer(text):
        hour = int(found[1]) % 12 + 12 * (found[3].lower() == "p") if found[3] else int(found[1])
        forms = (f"{hour:02}:{found[2]}", found[0])
        cells = (str(row[at]) for table in tables for at in table.labels for row in table.rows)
        if any(form in cell for cell in cells for form in forms):
            yield found.span()


def _sentences(words: str, numbers: list[Quantity], names: list[RowName]) -> list[Sentence]:
    previous = heading = header = None
    sentences: list[Sentence] = []
    for start, end in _spans(words):
        text = words[start:end]
        inside = range(start, end)
        ours = sorted((name for name in names if name.start in inside), key=lambda name: name.start)
        sentence = Sentence(
            words, start, end, [one for one in numbers if one.start in inside], ours, previous
        )
        if text.count("|") < 2:
            header = None
            sentence.cuts = _cuts(sentence)
        elif _RULE.match(text):
            continue
        elif not header and _RULE.match(words[end + 1 :].partition("\n")[0]):
            header = sentence
        else:
            sentence.header = header
            sentence.numbers = [
                in_units(one, sentence.column_header(one.start))
                for one in sentence.numbers
                if not (header and _RANK_HEADER.match(sentence.column_header(one.start)))
            ]
        sentence.others = sentences
        if ours and not sentence.numbers and len(text.replace(BLANK, "").split()) <= 2:
            heading = sentence
        elif heading and (ours[0].column == heading.names[0].column if ours else not _is_item(sentence)):
            heading = None
        else:
            sentence.heading = heading
        previous = sentence
        sentences.append(sentence)
    return sentences


def _is_item(sentence: Sentence) -> bool:
    """An indented or listed "label: figure", which belongs to the heading above."""
    opens_line = sentence.words[sentence.start - 1 : sentence.start] == "\n"
    return (
        opens_line
        and bool(re.match(r"\s+[^:]{1,40}:", sentence.text))
        and not sentence.words.endswith("\n\n", 0, sentence.start)
    )


def _spans(words: str) -> Iterator[tuple[int, int]]:
    for line in re.finditer(r"[^\n]+", words):
        start = line.start()
        ends = [] if line[0].count("|") > 1 else _SENTENCE_END.finditer(words, line.start(), line.end())
        for end in (*(found.start() for found in ends), line.end()):
            while end - start > _LONGEST_SENTENCE and line[0].count("|") not in range(2, _MAX_CELLS):
                cut = _last_pause(words, start)
                yield start, cut
                start = cut + 1
            if words[start:end].strip():
                yield start, end
            start = end + 1


def _last_pause(words: str, start: int) -> int:
    """Where to split a very long sentence, as the cost of checking one grows faster than its length."""
    stop = start + _LONGEST_SENTENCE
    found = (words.rfind(pause, start + 1, stop) for pause in (";", "；", ", ", "，", "、", " "))
    return next((at for at in found if at > start + _LONGEST_SENTENCE // 4), stop)


def _cuts(sentence: Sentence) -> list[int]:
    """Where clauses end: not within a number or brackets, nor between names that are listed together."""
    words = sentence.words
    cuts: list[int] = []
    for found in _CLAUSE_END.finditer(words, sentence.start, sentence.end):
        at = found.start()
        before = words[sentence.start : at]
        listed = before.rstrip(" ,").endswith(BLANK) and re.match(
            rf"[,、]?\s*(?:and\s+)?(?:the )?{BLANK}", words[at:]
        )
        opens_list = listed and not any(
            one.start in range(cuts[-1] if cuts else 0, at)
            and not words.endswith(("top ", "bottom "), 0, one.start)
            for one in sentence.numbers
        )
        # In "ahead of A, and B the lowest", two names and a comma make no list.
        if words.startswith(", and", at) and not re.search(rf"{BLANK}, (?:the )?{BLANK}+$", before):
            opens_list = False
        within = before.count("(") > before.count(")") or any(
            one.start < at < one.end for one in sentence.numbers
        )
        if not within and not opens_list:
            cuts.append(at)
    return cuts

"""Checks an answer's comparative claims against the rows: highest, lowest, more than, rose and fell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.owners import listed_with, narrowed
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import ResultTable, Rows
from askproof.review.rules.grounding.trace import FigureTrace, columns_meant
from askproof.spec.display import show
from askproof.text.words import singular, words

_OBJECT_FOLLOWS = re.compile(rf"\s*(?:(?:the|that|of|both|in|for)\s+)*{BLANK}")
_FROM = re.compile(r"(?:from|[从由])[^,，]{0,24}$", re.I)
_TO = re.compile(r"(?:\bto|[到至])[^,，]{0,24}$", re.I)
_EXTREME_COLUMN = {
    1: {"max", "maximum", "highest", "largest", "peak"},
    -1: {"min", "minimum", "lowest", "smallest"},
}


@dataclass(frozen=True, slots=True)
class ClaimVerdict:
    """The outcome for the claim at position `at`. A claim holds if any one result supports it."""

    at: int
    problem: str | None


class Claims:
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
        self._traces = traces
        self._names = sentence.names_in(table)

    def verdicts(self) -> Iterator[ClaimVerdict]:
        sentence = self._sentence
        tests = (
            (cues.HIGHEST, 1, self._extreme),
            (cues.LOWEST, -1, self._extreme),
            (cues.MORE, 1, self._comparison),
            (cues.LESS, -1, self._comparison),
            (cues.FOLLOWED, 1, self._succession),
            (cues.RISE, 1, self._movement),
            (cues.FALL, -1, self._movement),
        )
        for pattern, sign, test in tests:
            for word in pattern.finditer(sentence.words, sentence.start, sentence.end):
                if not cues.DENIAL.search(sentence.words[sentence.clause(word.start()).start : word.start()]):
                    yield from (ClaimVerdict(word.start(), problem) for problem in test(word, sign))

    def _said(self, name: RowName) -> str:
        return self._answer[name.start : name.end]

    def _figures(self, span: range) -> list[FigureTrace]:
        return [one for one in self._traces if one.number.start in span]

    def _columns(self, span: range) -> list[int]:
        """The measures that this part of the sentence is about, or failing that the whole sentence."""
        meant = columns_meant(self._table, self._sentence.said(span), self._figures(span))
        if len(meant) == len(self._table.measures):
            return columns_meant(self._table, self._sentence.text, self._traces)
        return meant

    def _extreme(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        sentence, table = self._sentence, self._table
        clause = sentence.clause(word.start())
        text, after = sentence.said(clause), sentence.words[word.end() : clause.stop]
        compares = (cues.MORE.match(word[0]) or cues.LESS.match(word[0])) and _OBJECT_FOLLOWS.match(after)
        if compares or cues.VAGUE_RANK.search(text) or self._is_column_word(word, sign, after):
            return
        if len(table.rows) == 1:
            yield from self._check_direction(word, sign)
            return
        subjects = self._subjects(word, clause)
        columns = self._columns(clause)
        if not subjects or not columns:
            return
        moving = 1 if cues.RISE.search(after[:24]) else -1 if cues.FALL.search(after[:24]) else 0
        derived = any(one.fact and one.fact.how == "ratio" for one in self._traces) or (
            cues.AVERAGE.search(after[:32])
            and not any("avg" in table.column_words(one) for one in table.measures)
            and len(table.measures) > 1
        )
        if moving or derived or cues.DIFFERENCE.match(after.lstrip()):
            return
        near = sentence.words[max(clause.start, word.start() - 10) : word.end() + 7]
        place = next((at for at, ordinal in enumerate(cues.ORDINALS, 2) if ordinal.search(near)), None)
        sizes = [one.number for one in self._figures(clause) if one.fact and not one.fact.cells]
        room = max([len(subjects), *(int(one.value) for one in sizes if one.is_whole)])
        for said, rows, name in subjects:
            ranks = [
                rank
                for column in columns
                for way in self._ways(word[0], sign, column)
                for rank in self._ranks(rows, name, column, way)
            ]
            if not ranks or not table.numbers(columns[0], table.everything):
                continue
            if any(first <= place <= last if place else first <= room for first, last in ranks):
                yield None
            else:
                values = table.numbers(columns[0], table.everything)
                best = max(values, key=lambda row: sign * values[row])
                end = "highest" if sign > 0 else "lowest"
                yield (
                    f"The answer ranks {said} wrongly ('{near.replace(BLANK, '').strip() if place else word[0]}'): "
                    f"it is number {ranks[0][0]} from the {end} {table.names[columns[0]]}, "
                    f"which is that of {table.label(best)} ({show(table.rows[best][columns[0]])})."
                )

    def _is_column_word(self, word: re.Match[str], sign: int, after: str) -> bool:
        """In "the highest price in the West", with a column `max_price`, nothing is ranked."""
        following = set(map(singular, words(after)[:3]))
        if any(
            self._table.column_words(at) & following for at in self._table.ids if at not in self._table.keys
        ):
            return True
        for name in self._table.names:
            parts = set(map(singular, words(name)))
            if word[0].lower() in parts or (not word[0].isascii() and word[0] in name):
                return True
            if parts & _EXTREME_COLUMN[sign] and (parts & following or word[0].lower().endswith("imum")):
                return True
        return word[0].lower().endswith("imum") and word[0].lower()[:3] in self._question.lower()

    def _check_direction(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """Checks a superlative about a single row against the direction that the question asked for."""
        same, opposite = (cues.HIGHEST, cues.LOWEST)[::sign]
        asked = opposite.search(self._question)
        vague = any(
            cue.search(one[0]) for cue in (cues.JUDGING, cues.PLACING) for one in (word, asked) if one
        )
        blunt = (
            asked
            and (not vague or not cues.PLACING.search(word[0]))
            and asked[0].lower() not in ("most", "least")
        )
        if (
            asked
            and (blunt or not vague)
            and not same.search(self._question)
            and not opposite.search(self._sentence.text)
        ):
            yield f"The answer says '{word[0]}' of the row that was found for '{asked[0]}'."

    def _ways(self, word: str, sign: int, column: int) -> list[int]:
        name = " ".join(words(self._table.names[column]))
        values = list(self._table.numbers(column, self._table.everything).values())
        upward = values == sorted(values) and not self._table.periods
        turned = (cues.JUDGING.search(word) and (cues.LESS_IS_BETTER.search(name) or upward)) or (
            cues.PLACING.search(word) and upward and not cues.HIGHEST.search(self._question)
        )
        return [sign, -sign] if turned or name == "rank" else [sign]

    def _subjects(self, word: re.Match[str], clause: range) -> list[tuple[str, Rows, RowName | None]]:
        """The subject of a superlative: names in its clause, else a figure there, else the previous name."""
        sentence, table = self._sentence, self._table
        stop = next(
            (one.start() for one in cues.FOLLOWED.finditer(sentence.words, word.end(), clause.stop)),
            clause.stop,
        )
        names = sentence.names_in(table, range(clause.start, stop))
        if not names:
            for trace in self._figures(clause):
                if trace.fact and trace.fact.how == "cell" and trace.fact.cells[0].table is table:
                    said = self._answer[trace.number.start : trace.number.end]
                    return [(said, trace.fact.cells[0].rows, None)]
            before = [name for name in self._names if name.start < clause.start]
            later = [name for name in self._names if name.start >= clause.stop]
            continues = len(sentence.words[clause.start : word.start()].split()) <= 4
            bare = later and not sentence.words[clause.stop : later[0].start].strip(" ,，")
            names = before[-1:] if before and continues else later[:1] if bare and not before else []
        if not names:
            return []
        earlier = [name for name in names if name.start < word.start()]
        nearest = earlier[-1] if earlier else names[0]
        others = [name for name in self._names if name.column != nearest.column and name.start < clause.stop]
        others.sort(key=lambda name: abs(name.start - word.start()))
        run = [name for name in listed_with(nearest, sentence) if name.start in clause or name is nearest]
        return [(self._said(name), narrowed([name, *others]), name) for name in run]

    def _ranks(self, rows: Rows, name: RowName | None, column: int, sign: int) -> Iterator[tuple[int, int]]:
        """The best and worst rank of the subject, under each valid interpretation."""
        table = self._table
        heading = self._sentence.heading.names_in(table) if self._sentence.heading else []
        scopes = [table.everything, *(one.rows for one in (*self._names, *heading) if rows < one.rows)]
        if len(table.labels) > 1 and cues.EVERY.search(self._sentence.text + self._question):
            scopes += [group for at in table.labels for group in table.groups(at).values() if rows < group]
        for scope in scopes:
            values = table.numbers(column, scope)
            ours = [sign * values[row] for row in rows if row in values]
            if ours:
                yield _places(max(ours), [sign * value for value in values.values()])
            if name and len(name.rows) > 1:
                totals = [
                    sign * table.total(column, group) for group in table.groups(name.column, scope).values()
                ]
                yield _places(sign * table.total(column, name.rows & scope), totals)

    def _sides(self, word: re.Match[str]) -> tuple[RowName, RowName] | None:
        """The two names being compared."""
        sentence = self._sentence
        clause = sentence.clause(word.start())
        than = sentence.words.find("than", word.end(), clause.stop)
        second = next(
            (name for name in self._names if max(word.end(), than) <= name.start < clause.stop), None
        )
        if second is None or len(sentence.words[max(word.end(), than) : second.start].split()) > 4:
            return None
        rivals = [name for name in self._names if name.column == second.column and name.start < second.start]
        if not rivals and sentence.previous and cues.PRONOUN.match(sentence.text):
            rivals = [
                name for name in sentence.previous.names_in(self._table) if name.column == second.column
            ][:1]
        return (rivals[-1], second) if rivals and rivals[-1].rows != second.rows else None

    def _comparison(self, word: re.Match[str], sign: int, *, ties: bool = False) -> Iterator[str | None]:
        sides = self._sides(word)
        if sides is None or cues.RISE.search(self._sentence.text) or cues.FALL.search(self._sentence.text):
            return
        table = self._table
        others = [name for name in self._names if name.column != sides[0].column]
        first, second = (
            narrowed([side, *sorted(others, key=lambda name: abs(name.start - side.start))]) for side in sides
        )
        columns = self._columns(self._sentence.clause(word.start()))
        gaps = [
            way * (table.total(column, first) - table.total(column, second))
            for column in columns
            for way in self._ways("top" if ties else word[0], sign, column)
        ]
        if any(gap > 0 or (ties and gap == 0) for gap in gaps):
            yield None
        elif columns:
            held = " and ".join(
                f"{show(table.total(columns[0], rows))} for {self._said(side)}"
                for side, rows in zip(sides, (first, second), strict=True)
            )
            yield f"The comparison '{word[0]}' is not true of the rows: {table.names[columns[0]]} is {held}."

    def _succession(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """Checks that "A, followed by B" is in descending or ascending order."""
        sides = self._sides(word)
        if sides and sides[0].column not in self._table.periods:
            upward = cues.LOWEST.search(self._sentence.words[self._sentence.start : word.start()])
            yield from self._comparison(word, -sign if upward else sign, ties=True)

    def _movement(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        sentence = self._sentence
        heading = (
            any(word[0].lower() in name.lower() for name in self._table.names) or word[0].lower() == "growth"
        )
        span = self._reach(word)
        if heading and not self._figures(span):
            return
        moves = self._quoted_move(span) or self._signed_move(span) or self._timed_move(word, span)
        if any(sign * (after - before) > 0 for before, after in moves):
            yield None
        elif moves and not (heading and any(one.signed for one in sentence.numbers)):
            before, after = moves[0]
            change = (
                f"it went from {show(before)} to {show(after)}" if before else f"the change is {show(after)}"
            )
            yield f"'{word[0]}' is not true of the rows: {change}."

    def _reach(self, word: re.Match[str]) -> range:
        """The span of the word's clause, plus the next clause if that is only "from X to Y"."""
        sentence = self._sentence
        clause = sentence.clause(word.start())
        following = sentence.clause(clause.stop)
        goes_on = re.match(r"[,，]\s*(?:from|to|[从由])", sentence.said(following))
        return range(clause.start, following.stop) if goes_on else clause

    def _quoted_move(self, span: range) -> list[tuple[float, float]]:
        """The change between two figures that the prose gives."""
        sentence = self._sentence
        levels = [one for one in self._figures(span) if one.fact and one.fact.how in ("cell", "total")]
        ends: dict[bool, float] = {}
        for trace in levels:
            before = sentence.words[span.start : trace.number.start]
            start, end = _FROM.search(before), _TO.search(before)
            if start or end:
                ends.setdefault(bool(end and (not start or end.start() > start.start())), trace.number.value)
        return [(ends[False], ends[True])] if len(ends) == 2 else []

    def _signed_move(self, span: range) -> list[tuple[float, float]]:
        """A change that is stored in a column of the result."""
        table = self._table
        changes = [at for at in table.measures if cues.CHANGE_COLUMN.search(" ".join(words(table.names[at])))]
        quoted = [
            (0.0, trace.fact.value)
            for trace in self._figures(span)
            if trace.fact and trace.fact.how == "cell" and trace.fact.cells[0].table is table
            if trace.fact.cells[0].column in changes
        ]
        names = self._sentence.names_in(table, span)
        rows = narrowed(names) if len(names) == 1 else table.everything
        if quoted or len(rows) != 1:
            return quoted
        return [(0.0, value) for column in changes for value in table.numbers(column, rows).values()]

    def _timed_move(self, word: re.Match[str], span: range) -> list[tuple[float, float]]:
        table = self._table
        others = [name for name in self._names if name.column not in table.periods and name.start < span.stop]
        others.sort(key=lambda name: (name.start not in span, abs(name.start - word.start())))
        line = table.timeline(narrowed(others) if others else table.everything)
        if len(line) < 2:
            return []
        steps = self._steps(word, span, line)
        return [
            (table.total(column, before), table.total(column, after))
            for column in self._columns(span)
            for before, after in steps
        ]

    def _steps(self, word: re.Match[str], span: range, line: list[Rows]) -> list[tuple[Rows, Rows]]:
        """The pairs of earlier and later rows that a rise or fall may refer to."""
        sentence, table = self._sentence, self._table
        dated = [name for name in self._names if name.column in table.periods]
        places = {
            name: found
            for name in dated
            if len(found := [at for at, rows in enumerate(line) if rows & name.rows]) == 1
        }
        here = [name for name in places if name.start in span]
        earlier = [name for name in places if name.start < span.start]
        if not here and not earlier:
            before = sentence.previous.names_in(table) if sentence.previous else []
            if any(name.column in table.periods for name in before) and not cues.OVERALL.search(
                sentence.said(span)
            ):
                return list(pairwise(line))
            whole = (
                len(line) == 2
                or not sentence.cuts
                or any(cue.search(sentence.said(span)) for cue in (cues.EVERY, cues.OVERALL))
            )
            return [(line[0], line[-1])] if whole and not dated else list(pairwise(line))
        at = [places[name][0] for name in here or earlier[-1:]]
        listed = (
            len(here) > 1 and len(listed_with(here[0], sentence)) > 1 and "between" not in sentence.said(span)
        )
        if len(set(at)) > 1 and not listed:
            return [(line[min(at)], line[max(at)])]
        if here and cues.SINCE.search(sentence.words[span.start : here[0].start]):
            later = [places[name][0] for name in earlier[-1:]] or [at[0] + 1, len(line) - 1]
            return [(line[at[0]], line[end]) for end in later if at[0] < end < len(line)]
        starts = [at[0] - 1, *(places[name][0] for name in earlier[-1:] if here)]
        onward = (
            [(line[at[0]], line[at[0] + 1])]
            if not here and at[0] + 1 < len(line) and "then" in sentence.said(span)
            else []
        )
        return [(line[start], line[at[0]]) for start in starts if 0 <= start < at[0]] + onward


def _places(value: float, among: list[float]) -> tuple[int, int]:
    above = [one for one in among if one > value]
    return len(set(above)) + 1 if above else 1, sum(one >= value for one in among)

"""Checks what an answer says rose or fell."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.claims import Claims, Tests
from askproof.review.rules.grounding.name_runs import listed_with, narrowed
from askproof.review.rules.grounding.table import Rows
from askproof.review.rules.grounding.trace import FigureTrace
from askproof.spec.display import show
from askproof.text.patterns import Cue

_FROM = re.compile(r"(?:from|[从由])[^,，]{0,24}$", re.I)
_TO = re.compile(r"(?:\bto|[到至])[^,，]{0,24}$", re.I)
_LEVELS = ("cell", "total", "ratio", "average", "share")
_EVERY_STEP = Cue(r"(?:every|each) (?:single )?(?:year|quarter|month|week)")
_NOT_TIME = r"(?!(?:single )?(?:year|quarter|month|week|day|season))"
_EACH_ROW = re.compile(
    rf"(?i)[\s,]*(?:and )?(?:every|all(?: \w+)?|both) {_NOT_TIME}[a-z]+ (?:(?:was|were|is|are|ha[sv]e?) )?"
)
_IN_EACH = re.compile(rf" (?:in|for|across|at) (?:every|all) {_NOT_TIME}")
_GAP = Cue("gap|lead|difference|spread|premium|advantage|share")
_GOES_ON = re.compile(r"[,;]? ?(?:and )?(?:then|before) \w+(?: back| \w+ly)? to ")
_OF_ALL = Cue("(?:in|on|for|across) (?:every|all)|overall|total|across the board")
_BUT = Cue(r"except\w*|but|apart|aside|other than|almost|nearly|until|bar|average|about|roughly")


class Moves(Claims):
    def tests(self) -> Tests:
        return (cues.RISE, 1, self._movement), (cues.FALL, -1, self._movement)

    def _movement(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        sentence = self._sentence
        heading = (
            any(word[0].lower() in name.lower() for name in self._table.names) or word[0].lower() == "growth"
        )
        span = self._reach(word)
        if heading and not self._figures(span):
            return
        if against := self._exception(span, sign):
            yield f"'{word[0]}' is not true of every step: {against}."
            return
        if against := self._exception_among_rows(word, span, sign):
            yield f"'{word[0]}' is not true of {against}."
            return
        if against := self._exception_in_list(word, span, sign):
            yield f"'{word[0]}' is not true of {against}."
            return
        moves = (
            self._quoted_move(span, sign)
            or self._signed_move(span)
            or self._traced_move(span, sign)
            or ([] if self._is_of_gap(range(span.start, word.start())) else self._timed_move(word, span))
        )
        if any(sign * (after - before) > 0 for before, after in moves):
            yield None
        elif moves and not (heading and any(one.signed for one in sentence.numbers)):
            before, after = moves[0]
            change = (
                f"it went from {show(before)} to {show(after)}" if before else f"the change is {show(after)}"
            )
            yield f"'{word[0]}' is not true of the rows: {change}."

    def _is_of_gap(self, span: range) -> bool:
        """In "the gap shrank", no row's own figure is said to move."""
        gap = _GAP.search(self._sentence.said(span))
        return gap is not None and not self._columns_in(gap[0])

    def _reach(self, word: re.Match[str]) -> range:
        """The span of the word's clause, plus the next clause if that is only "from X to Y"."""
        sentence = self._sentence
        clause = sentence.clause(word.start())
        following = sentence.clause(clause.stop)
        goes_on = re.match(r"[,，]\s*(?:from|to|[从由])", sentence.said(following))
        return range(clause.start, following.stop) if goes_on else clause

    def _quoted_move(self, span: range, sign: int) -> list[tuple[float, float]]:
        """The change between two figures that the prose gives."""
        sentence = self._sentence
        levels = [
            one
            for one in self._figures(span)
            if one.fact and one.fact.cells and one.fact.cells[0].column not in one.fact.cells[0].table.ids
            if one.fact.how in _LEVELS or (one.fact.how == "difference" and self._is_of_gap(span))
        ]
        ends: dict[bool, float] = {}
        for trace in levels:
            before = sentence.words[span.start : trace.number.start]
            start, end = _FROM.search(before), _TO.search(before)
            if start or end:
                ends.setdefault(bool(end and (not start or end.start() > start.start())), trace.number.value)
        if len(ends) == 1:
            ((is_later, level),) = ends.items()
            other = self._level_before(span, level, levels)
            is_sure = not is_later or _GOES_ON.match(sentence.said(span))
            if other is not None and (is_sure or sign * (level - other) > 0):
                ends[not is_later] = other
        return [(ends[False], ends[True])] if len(ends) == 2 else []

    def _level_before(self, span: range, then: float, levels: Sequence[FigureTrace]) -> float | None:
        """In "109, up from 97" and "9, then eased to 7", the other level is the one given before."""
        old = next(one for one in levels if one.number.value == then)
        for one in reversed(self._traces):
            if (
                one.number.start < old.number.start
                and one.fact
                and one.fact.how in _LEVELS
                and one.fact.cells
                and old.fact
            ):
                ours, theirs = one.fact.cells[0], old.fact.cells[0]
                alike = ours.table is theirs.table and ours.table.is_same_measure(ours.column, theirs.column)
                if alike and one.number.kind == old.number.kind and one.number.start < span.start:
                    return one.number.value
        return None

    def _traced_move(self, span: range, sign: int) -> list[tuple[float, float]]:
        """The change that a figure of this direction was found to be."""
        ours = (one for one in self._figures(span) if self._sentence.direction(one.number) == sign)
        return [one.fact.move for one in ours if one.fact and one.fact.move]

    def _exception(self, span: range, sign: int) -> str | None:
        """A step that goes against "rose every year", in a result of one row for each period."""
        sentence, table = self._sentence, self._table
        line = table.timeline(table.everything)
        if (
            not _EVERY_STEP.search(sentence.said(span))
            or len(line) != len(table.rows)
            or _BUT.search(sentence.text)
        ):
            return None
        at = [place for name in self._names for place, rows in enumerate(line) if rows & name.rows]
        here = sentence.names_in(table, span)
        places = [place for name in here for place, rows in enumerate(line) if rows & name.rows]
        if len(here) > 1:
            line = line[min(places) : max(places) + 1]
        elif at and re.search(r"\b(?:since|after|thereafter)\b", sentence.said(span)):
            line = line[max(places or at[-1:]) :]
        elif at or sentence.cuts:
            return None
        against = [
            [new for old, new in pairwise(line) if sign * (table.total(one, new) - table.total(one, old)) < 0]
            for one in self._columns(span)
        ]
        return (
            f"it went the other way in {table.label(min(against[0][0]))}"
            if against and all(against)
            else None
        )

    def _exception_among_rows(self, word: re.Match[str], span: range, sign: int) -> str | None:
        """A row that goes against "every region grew", in a result of two periods."""
        sentence, table = self._sentence, self._table
        is_of_each = _EACH_ROW.fullmatch(sentence.words, span.start, word.start()) or _IN_EACH.match(
            sentence.words, word.end()
        )
        if (
            not is_of_each
            or _BUT.search(sentence.text)
            or any(one.column not in table.periods for one in self._names)
        ):
            return None
        against = [
            [
                new
                for old, new in pairs
                if old[1] and new[1] and sign * (table.total(*new) - table.total(*old)) < 0
            ]
            for pairs in table.before_and_after(self._columns(span))
        ]
        is_plain = against and all(against) and not self._is_of_ratio(sentence.said(span))
        return table.label(min(against[0][0][1])) if is_plain else None

    def _exception_in_list(self, word: re.Match[str], span: range, sign: int) -> str | None:
        """In "A and B both fell", each must have. Of two periods, the rows leave no doubt which step is meant."""
        sentence, table = self._sentence, self._table
        names = [
            one
            for one in sentence.names_in(table, span)
            if one.end <= word.start() and one.column not in table.periods
        ]
        if (
            not names
            or self._figures(span)
            or self._is_of_ratio(sentence.said(span))
            or cues.COMBINED.search(sentence.text)
        ):
            return None
        lines = list(table.before_and_after(self._columns(span)))
        for name in listed_with(names[-1], sentence) if len(names) > 1 else ():
            steps = [
                (old, new)
                for pairs in lines
                for old, new in pairs
                if old[1] and new[1] and new[1] <= name.rows
            ]
            if (
                name in names
                and steps
                and all(sign * (table.total(*new) - table.total(*old)) < 0 for old, new in steps)
            ):
                return self._said(name)
        return None

    def _signed_move(self, span: range) -> list[tuple[float, float]]:
        """A change that is stored in a column of the result."""
        table = self._table
        changes = [at for at in table.measures if cues.CHANGE_COLUMN.search(table.said(at))]
        quoted = [
            (0.0, trace.fact.value)
            for trace in self._figures(span)
            if trace.fact and trace.fact.is_cell_of(table)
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
            return self._column_move(span)
        steps, text = self._steps(span, line), self._sentence.said(span)
        if _EVERY_STEP.search(text) and self._names:
            steps += pairwise(line)
        if self._is_of_ratio(text):
            return [
                (table.total(top, before) / low, table.total(top, after) / high)
                for top, bottom in self._ratios(text)
                for before, after in steps
                if (low := table.total(bottom, before)) and (high := table.total(bottom, after))
            ]
        return [
            (table.total(column, before), table.total(column, after))
            for column in self._columns(span)
            for before, after in steps
        ]

    def _column_move(self, span: range) -> list[tuple[float, float]]:
        """The changes between columns that are named for their periods."""
        table, names = self._table, self._sentence.names_in(self._table, span)
        moments = {at: moment for at in table.measures if (moment := table.moment(at, frozenset()))}
        is_of_all = len(table.rows) == 1 or _OF_ALL.search(self._sentence.said(span))
        if not 1 < len(moments) == len(set(moments.values())) or not (names or is_of_all):
            return []
        rows = narrowed(names) if names else table.everything
        return list(pairwise(table.total(at, rows) for at in sorted(moments, key=moments.__getitem__)))

    def _steps(self, span: range, line: list[Rows]) -> list[tuple[Rows, Rows]]:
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
            [(line[at[0]], line[end]) for end in (at[0] + 1, -1)]
            if not here
            and at[0] + 1 < len(line)
            and re.search(r"(?i)\b(?:then|after|before|next|following|since|later|now)\b", sentence.text)
            else []
        )
        return [(line[start], line[at[0]]) for start in starts if 0 <= start < at[0]] + onward

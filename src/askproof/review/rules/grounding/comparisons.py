"""Checks what an answer says of two rows: more than, less than, followed by."""

import re
from collections.abc import Iterator
from dataclasses import replace

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.claims import Tests
from askproof.review.rules.grounding.column_comparisons import ColumnComparisons
from askproof.review.rules.grounding.name_runs import listed_with, narrowed, rows_of
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import Rows
from askproof.review.rules.grounding.trace import columns_meant
from askproof.spec.display import show
from askproof.text.numerals import CARDINALS
from askproof.text.patterns import Cue

_HIGHER = Cue("more|higher|larger|bigger|longer|busier")
_AHEAD = Cue("ahead(?! of)")
_LOWER = Cue("less|lower|fewer|smaller|shorter|cheaper|quieter")
_COMBINED = re.compile(
    r" (?:[a-z]+ ){0,2}than (?:all )?(?:of )?(?:the )?(?P<which>other|rest|remaining|next)s?(?: (?P<size>\w+))?"
    r"(?: [a-z]+){0,2}? (?:combined|(?:put )?together)"
)
_ADDED = Cue(r"together|plus|combined|between them|adds? up")
_IN_PROPORTION = Cue(r"proportion\w*|relative(?:ly| to| terms)|for (?:its|their) size")
_CARRIES_ON = re.compile(r"[,\s]*(?:but|yet|and (?:it|its|they|their))\b")
_OF_SOMETHING_ELSE = re.compile(r" (?!likely|often|common|frequent|expensive|on |per |in |by |at )[a-z]{2,}")


class Comparisons(ColumnComparisons):
    def tests(self) -> Tests:
        return (
            *super().tests(),
            (cues.MORE, 1, self._comparison),
            (cues.LESS, -1, self._comparison),
            (cues.FOLLOWED, 1, self._succession),
            (_HIGHER, 1, self._implied),
            (_LOWER, -1, self._implied),
            (_AHEAD, 1, self._implied),
            (cues.OVER_BY, 1, self._middles),
            (cues.UNDER_BY, -1, self._middles),
        )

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
        if any(one.bound and word.end() <= one.start < second.start for one in sentence.numbers):
            return None
        rivals = [name for name in self._names if name.column == second.column and name.start < second.start]
        if not rivals and sentence.previous and cues.PRONOUN.match(sentence.text):
            rivals = [
                name for name in sentence.previous.names_in(self._table) if name.column == second.column
            ][:1]
        if (
            len(rivals) > 1
            and rivals[-1].start < clause.start
            and "than" in sentence.words[rivals[0].end : rivals[-1].start]
        ):
            # "A sold more than B, and more than C."
            rivals = rivals[:1]
        return (rivals[-1], second) if rivals and rivals[-1].rows != second.rows else None

    def _comparison(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        if self._quoted_sides(word):
            return
        if rest := _COMBINED.match(self._sentence.words, word.end()):
            yield from self._against_rest(word, sign, rest)
        elif sides := self._sides(word):
            yield from self._compare(word, sign, sides)
        else:
            yield from self._compare_columns(word, sign)

    def _against_rest(self, word: re.Match[str], sign: int, rest: re.Match[str]) -> Iterator[str | None]:
        """ "More than the next three combined", said of the sentence's first name."""
        table, names = self._table, [one for one in self._names if one.start < word.start()]
        if not names or len(names[0].rows) > 1 or len(listed_with(names[0], self._sentence)) > 1:
            return
        size = CARDINALS.get(rest["size"] or "") or (
            int(rest["size"]) if (rest["size"] or "").isdigit() else 0
        )
        gaps = []
        for column in set(self._columns(self._sentence.clause(word.start()))) & set(table.amounts):
            ours = table.total(column, names[0].rows)
            others = sorted(table.numbers(column, table.everything - names[0].rows).values(), reverse=True)
            if rest["which"] == "next":
                others = [one for one in others if one <= ours][:size]
            if others and size in (0, len(others)):
                gaps.append((ours, sum(others)))
        if gaps and not any(sign * (ours - theirs) > 0 for ours, theirs in gaps):
            held = " against ".join(map(show, gaps[0]))
            yield f"'{word[0]}{rest[0]}' is not true of {self._said(names[0])}: it is {held}."

    def _implied(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """A comparison with no "than": with the only other row, or between the two that were just compared."""
        sentence, table = self._sentence, self._table
        clause = sentence.clause(word.start())
        text, names = sentence.said(clause), sentence.names_in(table, clause)
        if "than" in sentence.words[word.end() : clause.stop] or re.search(
            r"\b(?:or|the|a|an|much of) $", sentence.words[: word.start()][-8:]
        ):
            return
        if names and self._is_rival(names[0]):
            return
        if len(table.rows) == 2 and len(names) == 1 and names[0].start < word.start() and not table.periods:
            other = replace(names[0], rows=table.everything - names[0].rows, start=0, end=0)
            noun = _OF_SOMETHING_ELSE.match(sentence.words, word.end())
            if not noun or self._columns_in(noun[0]):
                yield from self._compare(word, sign, (names[0], other))
        elif not names and len(self._names) == 2 and self._columns_in(text) and _CARRIES_ON.match(text):
            first, second = self._names
            if first.column == second.column and "than" in sentence.words[first.end : second.start]:
                yield from self._compare(word, sign, (first, second))

    def _compare(
        self, word: re.Match[str], sign: int, sides: tuple[RowName, RowName]
    ) -> Iterator[str | None]:
        table, clause = self._table, self._sentence.clause(word.start())
        text = self._sentence.said(clause)
        is_uneven = sides[0].column in table.periods and len(sides[0].rows) != len(sides[1].rows)
        is_of_change = any(cue.search(text) for cue in (cues.RISE, cues.FALL, cues.CHANGED))
        if is_uneven or is_of_change or _IN_PROPORTION.search(text) or self._is_of_ratio(text):
            return
        others = [name for name in self._names if name.column != sides[0].column]
        first, second = (
            narrowed([side, *sorted(others, key=lambda name: abs(name.start - side.start))]) for side in sides
        )
        lead = self._sentence.words[self._sentence.start : word.start()]
        if _ADDED.search(lead):
            first = first.union(
                *(
                    one.rows
                    for one in self._names
                    if one.start < word.start() and one.column == sides[0].column
                )
            )
        if sides[1] in self._names and _ADDED.search(self._sentence.words[sides[1].end : clause.stop]):
            second = second.union(*(one.rows for one in listed_with(sides[1], self._sentence)))
        columns = self._columns(clause)
        if not self._figures(clause):
            columns = self._columns_in(text) or columns
        gaps = [
            way * (table.total(column, first) - table.total(column, second))
            for column in columns
            for way in self._ways(word[0], sign, column)
        ]
        ours, theirs = (self._worked_out(rows) for rows in (first, second))
        gaps += [sign * (one - other) for one in ours for other in theirs]
        if (ours or theirs) and not (ours and theirs) and not any(gap > 0 for gap in gaps):
            # It may be of the rate that it gives for one side.
            is_pinned = any(
                one.fact and one.fact.how == "cell" for one in self._figures(clause)
            ) or self._columns_in(text)
            if not is_pinned:
                return
        if any(gap > 0 for gap in gaps):
            yield None
        elif columns:
            held = " and ".join(
                f"{show(table.total(columns[0], rows))} for {self._said(side) or 'the other'}"
                for side, rows in zip(sides, (first, second), strict=True)
            )
            yield f"The comparison '{word[0]}' is not true of the rows: {table.names[columns[0]]} is {held}."

    def _worked_out(self, rows: Rows) -> list[float]:
        """The rate that the sentence gives for these rows from two of their columns. It may be what is compared."""
        facts = (one.fact for one in self._traces if one.fact and one.fact.how in ("share", "ratio"))
        return [
            fact.value
            for fact in facts
            if len(fact.cells) > 1 and all(one.rows == rows for one in fact.cells)
        ][:1]

    def _succession(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """ "A, followed by B" holds if B comes next by some measure, from whichever end the sentence starts."""
        sides, table = self._sides(word), self._table
        if not sides or sides[0].column in table.periods or len(table.labels) > 1 or not table.measures:
            return
        if self._quotes_derived():
            return
        first, second = sides
        opening = self._sentence.words[self._sentence.start : word.start()]
        ends = [way for way, cue in ((1, cues.HIGHEST), (-1, cues.LOWEST)) if cue.search(opening)]
        named = rows_of(self._names)
        rivals = [row for row in table.everything - named if not cues.NO_ONE.search(table.label(row))]
        for column in columns_meant(table, self._sentence.text, self._traces):
            values = table.numbers(column, table.everything)
            ours, theirs = table.total(column, first.rows), table.total(column, second.rows)
            ways = self._ways("best", ends[0], column) if len(ends) == 1 else (1, -1)
            skips = any(min(ours, theirs) < values.get(row, ours) < max(ours, theirs) for row in rivals)
            if any(way * (ours - theirs) >= 0 for way in ways) and not (
                skips and not cues.VAGUE_RANK.search(opening)
            ):
                yield None
                return
        yield f"{self._said(second)} does not come next after {self._said(first)} in the rows."

"""Checks what an answer says of two rows: more than, less than, followed by."""

import re
from collections.abc import Iterator
from dataclasses import replace

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.cells import columns_named
from askproof.review.rules.grounding.claims import Tests
from askproof.review.rules.grounding.owners import listed_with, narrowed
from askproof.review.rules.grounding.quoted_comparisons import PLAIN, QuotedComparisons
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import Rows, measure_words
from askproof.review.rules.grounding.trace import FigureTrace, columns_meant
from askproof.spec.display import show
from askproof.text.numerals import CARDINALS
from askproof.text.patterns import Cue

_HIGHER = Cue("more|higher|larger|bigger|longer|busier")
_AHEAD = Cue("ahead(?! of)")
_AHEAD_BY, _BEHIND_BY = Cue("(?:ahead|higher) by"), Cue("(?:behind|lower) by")
_LOWER = Cue("less|lower|fewer|smaller|shorter|cheaper|quieter")
_OVER_BY = Cue("more|higher|larger|bigger|greater|longer|busier|above|ahead")
_UNDER_BY = Cue("less|lower|fewer|smaller|shorter|cheaper|quieter|below|behind")
_TO_RIVAL = re.compile(
    r"(?:\w+(?: [a-z]+){0,2} than|above|below|behind|ahead of) (?:(?:in|for|on|at|the) )*(?:[a-z]+ [a-z]+, )?"
)
_THEN = re.compile(
    r"[\w ]{0,20}\b(?:start\w*|beg[ai]n\w*|earlier|ago|pre(?=-)|previous|prior|before|last year|year[ -]o\w+[ -]year)\b"
)
_AGAINST = re.compile(r"\b(?:vs|versus|against|compared)\b")
_COMBINED = re.compile(
    r" (?:[a-z]+ ){0,2}than (?:all )?(?:of )?(?:the )?(?P<which>other|rest|remaining|next)s?(?: (?P<size>\w+))?"
    r"(?: [a-z]+){0,2}? (?:combined|(?:put )?together)"
)
_CHANGED = Cue(r"improv\w+|worsen\w*|chang\w+|mov\w+|var(?:y|ie[sd])|add(?:s|ed)|los[te]s?|cut")
_OUTDOES = Cue(
    r"beat\w*|exceed\w*|outs(?:old|ells?)|outnumber\w*|overt(?:ook|ake[ns]?)|ahead of|trail\w*|behind"
)
_IN_EVERY = Cue("(?:in|for|at|on) (?:every|each|all)|everywhere|always")
_BUT = Cue(r"except\w*|but|apart|aside|other than|almost|nearly|until|since|bar")
_ADDED = Cue(r"together|plus|combined|between them|adds? up")
_MIDDLE_IS = re.compile(r"(?i)\W*(?:the )?(median|mean|average)s?(?! gap| difference)(?: [a-z]+){1,9} ")
_THAN_THE_OTHER = re.compile(r",|$|(?: than)? the (?:median|mean|average)")
_IN_PROPORTION = Cue(r"proportion\w*|relative(?:ly| to| terms)|for (?:its|their) size")
_RIVAL_WORDS = re.compile(r"(?: than)?(?: the)?(?: [A-Za-z]+){1,2}")
_CARRIES_ON = re.compile(r"[,\s]*(?:but|yet|and (?:it|its|they|their))\b")
_OF_SOMETHING_ELSE = re.compile(r" (?!likely|often|common|frequent|expensive|on |per |in |by |at )[a-z]{2,}")


class Comparisons(QuotedComparisons):
    def tests(self) -> Tests:
        return (
            *super().tests(),
            (cues.MORE, 1, self._comparison),
            (cues.LESS, -1, self._comparison),
            (cues.FOLLOWED, 1, self._succession),
            (_HIGHER, 1, self._implied),
            (_LOWER, -1, self._implied),
            (_AHEAD, 1, self._implied),
            (_AHEAD_BY, 1, self._margin),
            (_BEHIND_BY, -1, self._margin),
            (_OVER_BY, 1, self._middles),
            (_UNDER_BY, -1, self._middles),
            (_OVER_BY, 1, self._gap),
            (_UNDER_BY, -1, self._gap),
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

    def _compare_columns(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """ "Pork beat beef", where these are two columns. One row disproves it only if it is said of every."""
        sentence, table = self._sentence, self._table
        clause = sentence.clause(word.start())
        rival = _RIVAL_WORDS.match(sentence.words, word.end(), clause.stop)
        first, second = (
            columns_named(table, text)
            for text in (sentence.words[clause.start : word.start()], rival[0] if rival else "")
        )
        is_plain = PLAIN.match(word[0]) or _OUTDOES.match(word[0])
        if not is_plain or len(first) != 1 or len(second) != 1 or self._is_of_ratio(sentence.said(clause)):
            return
        names, text = sentence.names_in(table, clause), sentence.said(clause)
        if any(cue.search(text) for cue in (cues.RISE, cues.FALL, _CHANGED)):
            return
        ours, theirs = (
            table.numbers(one[0], narrowed(names) if names else table.everything) for one in (first, second)
        )
        against = [row for row in ours if row in theirs and sign * (ours[row] - theirs[row]) < 0]
        is_of_every = _IN_EVERY.search(text) and not _BUT.search(sentence.text)
        # Over several rows, a figure may be what is compared: "5% of sales, below the cost".
        is_bare = len(table.rows) == 1 or not self._figures(range(clause.start, word.start()))
        if against and is_bare and (len(against) == len(ours) or is_of_every):
            row = against[0]
            held = f"{table.names[first[0]]} is {show(ours[row])} and {table.names[second[0]]} is {show(theirs[row])}"
            where = f" for {table.label(row)}" if table.labels else ""
            yield f"The comparison '{word[0]}' is not true of the rows: {held}{where}."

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

    def _middles(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """ "Medians are far lower" sets them against the means."""
        sentence, table = self._sentence, self._table
        said = _MIDDLE_IS.fullmatch(sentence.words, sentence.start, word.start())
        columns = {
            kind: [at for at in table.measures if kind in measure_words(table.names[at])]
            for kind in ("median", "avg")
        }
        is_of_columns = _THAN_THE_OTHER.match(sentence.words, word.end(), sentence.end) and not self._names
        if not said or not is_of_columns or any(len(one) != 1 for one in columns.values()):
            return
        medians, means = (table.numbers(one[0], table.everything) for one in columns.values())
        way = sign if said[1].lower() == "median" else -sign
        if medians and all(way * (value - means.get(row, value)) < 0 for row, value in medians.items()):
            yield f"The comparison '{word[0]}' is not true of the median and the mean: it is the other way round."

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

    def _is_rival(self, name: RowName) -> bool:
        """In "12 against 8 for B (50% higher)", B is not what is higher."""
        sentence = self._sentence
        return bool(_AGAINST.search(sentence.words, sentence.clause(name.start).start, name.start))

    def _is_only_reading(self, trace: FigureTrace) -> bool:
        """Whether a figure is fine enough, or the rows few enough, that no other two rows are likely to give it."""
        return len(self._table.rows) <= 3 or abs(trace.number.value) >= 20 * trace.number.slack

    def _compare(
        self, word: re.Match[str], sign: int, sides: tuple[RowName, RowName]
    ) -> Iterator[str | None]:
        table, clause = self._table, self._sentence.clause(word.start())
        text = self._sentence.said(clause)
        is_uneven = sides[0].column in table.periods and len(sides[0].rows) != len(sides[1].rows)
        is_of_change = any(cue.search(text) for cue in (cues.RISE, cues.FALL, _CHANGED))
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
        named = frozenset[int]().union(*(name.rows for name in self._names))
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

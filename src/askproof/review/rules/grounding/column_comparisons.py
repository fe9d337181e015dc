"""Checks what an answer says of two columns: "pork beat beef", "medians are lower"."""

import re
from collections.abc import Iterator

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.cells import columns_named
from askproof.review.rules.grounding.name_runs import narrowed
from askproof.review.rules.grounding.quoted_comparisons import PLAIN, QuotedComparisons
from askproof.review.rules.grounding.table import measure_words
from askproof.spec.display import show
from askproof.text.patterns import Cue

_OUTDOES = Cue(
    r"beat\w*|exceed\w*|outs(?:old|ells?)|outnumber\w*|overt(?:ook|ake[ns]?)|ahead of|trail\w*|behind"
)
_IN_EVERY = Cue("(?:in|for|at|on) (?:every|each|all)|everywhere|always")
_BUT = Cue(r"except\w*|but|apart|aside|other than|almost|nearly|until|since|bar")
_MIDDLE_IS = re.compile(r"(?i)\W*(?:the )?(median|mean|average)s?(?! gap| difference)(?: [a-z]+){1,9} ")
_THAN_THE_OTHER = re.compile(r",|$|(?: than)? the (?:median|mean|average)")
_RIVAL_WORDS = re.compile(r"(?: than)?(?: the)?(?: [A-Za-z]+){1,2}")


class ColumnComparisons(QuotedComparisons):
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
        if any(cue.search(text) for cue in (cues.RISE, cues.FALL, cues.CHANGED)):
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

"""Reads a superlative: whom it is said of, by which measure, and among how many."""

import re
from itertools import pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.claims import Claims
from askproof.review.rules.grounding.name_runs import listed_with, narrowed
from askproof.review.rules.grounding.prose import BLANK
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import Rows, measure_words
from askproof.text.numerals import CARDINALS
from askproof.text.patterns import Cue
from askproof.text.words import STOP_WORDS, singular, words

_OBJECT_FOLLOWS = re.compile(rf"\s*(?:(?:the|that|of|both|in|for)\s+)*{BLANK}")
_EXTREME_COLUMN = {
    1: {"max", "maximum", "highest", "largest", "peak"},
    -1: {"min", "minimum", "lowest", "smallest"},
}
# "Below its peak" makes no claim of what is named beside it.
_REFERS_BACK = re.compile(
    r"\b(?:below|above|from|off|than|under|past|of|near|behind|trails?|versus|vs) (?:the|its|their|that|a) (?:\w+ )?$"
)
_PLACES_IT = re.compile(rf"(?: of [^\s,]+(?: [a-z]+)?)? (?:(?:came|was|is) )?(?:in|on|during) (?={BLANK})")
_LOCAL_PEAK = re.compile(
    r"(?:\b(?:a|another) \w+|morning|evening|afternoon|lunch\w*|midday|summer|winter|spring) $"
)
_PLAIN_MODIFIERS = frozenset({"expensive", "selling", "performing", "profitable", "overall", "avg", "total"})
_OF_PRICE = Cue("expensive|cheapest|priciest|costliest")
_MEASURED = re.compile(
    r"\b(?:highest|lowest|most|fewest|least|largest|smallest)((?: [a-z]+){1,3}?)(?=,| and | \()"
)
_OF_A_GAP = re.compile(r"\b(?:gap|difference|spread|lead|premium)s? (?:is|was|are|were)\b")
_LEVEL_FOLLOWS = re.compile(r" (?:of |at )?(?:about |just |nearly )?")
_SAME_SUBJECT = re.compile(r"[,;]? ?(?:and|but|though|despite|while)\b")
_AMONG = re.compile(r"\bof (?:the|these|those) (\d{1,2}|three|four|five|six|seven|eight|nine|ten)\b")
_CONTRASTS = re.compile(r"[,;]? ?(?:yet|but|while|whereas|although)\b")
_JUDGES = Cue("cheapest|priciest|costliest|best|worst")
_THROUGH = re.compile(r"\s?[–-]\s?| through ")
Subjects = list[tuple[str, Rows, RowName | None]]
_PLAIN_NOUNS = measure_words(
    "popular single often numerous common frequent seller performer contributor earner far volume level spot place"
    " second third fourth fifth"
)
_MEASURE_ENDS = re.compile(
    rf"[{BLANK}(,\d$]| (?:in|at|on|with|but|and|is|was|are|were|even|though|because|when) "
)
_NO_VERB = re.compile(rf"{BLANK} (?:has |had |is |was )?(?:the )?$")
_FROM_BOTTOM = re.compile(
    r" \w+[ -](?:(?:from|to)[ -])?(?:the )?(?:bottom|last|lowest|smallest|worst|cheapest|fewest)"
)
_PLURAL_VERB = re.compile(r"\) (?:have|are|were) (?:the )?$")
_OF_PERIOD = re.compile(r" (?:single )?(hour|day|night|week|month|quarter|year)\b")
_POSSESSED = re.compile(r"(?i)(?:\b(?:its|their|his|her|a)|'s) $")
_ON_THE = re.compile(r"(?: [a-z]+)? (?:on|in|at|for) (?:the|its) ")
_AS_NOUN = re.compile(r"\ba (?:\w+ )?$|\bits $")


class Superlatives(Claims):
    def _ranks_nothing(self, word: re.Match[str], sign: int, clause: range) -> bool:
        """Whether the word compares two rows, names a column, or is hedged."""
        sentence = self._sentence
        after = sentence.words[word.end() : clause.stop]
        compares = (cues.MORE.match(word[0]) or cues.LESS.match(word[0])) and _OBJECT_FOLLOWS.match(after)
        is_local = word[0].lower().startswith("peak") and _LOCAL_PEAK.search(
            sentence.words, clause.start, word.start()
        )
        # In "second from bottom", the rank is counted from that end.
        is_counted_back = _FROM_BOTTOM.match(after)
        is_vague = cues.VAGUE_RANK.search(sentence.said(clause))
        return (
            bool(compares or is_local or is_vague or is_counted_back)
            or self._is_own_extreme(word, after)
            or self._is_column_word(word, sign, after)
        )

    def _is_own_extreme(self, word: re.Match[str], after: str) -> bool:
        """ "Leeds hit 40 on its worst day" ranks the days of Leeds, which are not the rows."""
        sentence, table = self._sentence, self._table
        period = _OF_PERIOD.match(after)
        if not period or table.periods or not _POSSESSED.search(sentence.words, sentence.start, word.start()):
            return False
        return not any(period[1] in table.names[at].lower() for at in table.labels)

    def _measure(self, word: re.Match[str], clause: range) -> str:
        """The words that say what it ranks by."""
        sentence = self._sentence
        measure = _MEASURE_ENDS.split(sentence.words[word.end() : clause.stop])[0][:40]
        earlier = list(_MEASURED.finditer(sentence.words, sentence.start, word.start()))
        if not measure.strip() and (
            per := re.search(r"(?i)\bper \w+", sentence.words[clause.start : word.start()])
        ):
            # "Per turbine, A is the worst."
            return f" {per[0].lower()}"
        if earlier and not measure.strip() and _NO_VERB.search(sentence.words, clause.start, word.start()):
            # "A has the highest cost per click, and B the lowest."
            measure = earlier[-1][1]
        is_price = _OF_PRICE.search(word[0] + measure) and " per " not in measure
        return " price cost fare fee" if is_price and self._columns_in("price cost fare fee") else measure

    def _ranked_by(self, word: re.Match[str], measure: str, clause: range) -> list[int]:
        """The columns that it may rank by. There are none if it is of a gap, or of something that no row holds."""
        sentence, table = self._sentence, self._table
        text, named = sentence.said(clause), self._columns_in(measure)
        is_of_gap = _OF_A_GAP.search(sentence.words, sentence.start, word.start())
        if (is_of_gap and not self._columns_in("gap difference")) or (
            cues.ABSTRACT.search(measure) and not named
        ):
            return []
        if cues.SPEED.search(word[0]):
            timed = (at for at in table.measures if cues.DURATION.search(table.said(at)))
            return [at for at in timed if not cues.RATE.search(table.names[at])]
        if _CONTRASTS.match(text) and not (
            measure.strip() or self._columns_in(text) or self._figures(clause)
        ):
            # "A had the most hours, yet B cost the most."
            return table.measures
        if not named and cues.DERIVED.search(measure):
            # "The lowest rate" is of the column that is one, whatever its name.
            named = [at for at in table.measures if at not in table.amounts]
            named = named if len(named) == 1 and not self._figures(clause) else []
        return named or self._columns(clause)

    def _left_out(self, word: re.Match[str], measure: str, clause: range) -> int:
        """How many rows it may not be counting: "the lowest of the five", "the biggest paid source"."""
        size = len(self._table.rows)
        if among := _AMONG.search(self._sentence.words, word.end(), clause.stop):
            return max(0, size - (CARDINALS.get(among[1]) or int(among[1])))
        phrase = [
            one for one in re.split(r" (?:of|for|by|to|among)\b", measure)[0].split() if one not in STOP_WORDS
        ]
        known = (
            measure_words(" ".join([self._question, *self._table.names])) | _PLAIN_NOUNS | _PLAIN_MODIFIERS
        )
        narrows = "weekday" in measure or measure_words(" ".join(phrase[:-1])) - known - CARDINALS.keys()
        return size // 2 if narrows else 0

    def _judged_by_change(self, word: re.Match[str], clause: range) -> set[Rows]:
        """In "the worst year was 2009, with a drop of 1 million", the level of 2009 is not what is ranked."""
        has_level = any(not (one.fact and one.fact.move) for one in self._figures(clause))
        if not cues.JUDGING.search(word[0]) or has_level:
            return set()
        facts = [one.fact for one in self._traces if one.fact]
        moved = {cells.rows for fact in facts if fact.move for cells in fact.cells}
        return moved - {cells.rows for fact in facts if fact.how == "cell" for cells in fact.cells}

    def _level_named(self, word: re.Match[str], span: range) -> Subjects:
        """In "from 9 in May to a low of 5 in June", the low is the 5, whose row is checked as any figure's is."""
        text = self._sentence.words
        is_noun = _AS_NOUN.search(text, span.start, word.start()) or word[0].startswith("a ")
        return [
            (self._answer[one.number.start : one.number.end], one.fact.cells[0].rows, None)
            for one in self._figures(range(word.end(), span.stop))[:1]
            if is_noun and _LEVEL_FOLLOWS.fullmatch(text, word.end(), one.number.start)
            if one.fact and one.fact.is_cell_of(self._table)
        ]

    def _may_be_derived(self, word: re.Match[str], measure: str, clause: range) -> bool:
        """Whether it may rank by something that no column holds: "the largest overrun", "the most efficient"."""
        table = self._table
        if len(table.measures) < 2 or self._columns_in(measure):
            return False
        known = measure_words(" ".join([self._question, *table.names]))
        own = any(one.fact and one.fact.how == "cell" for one in self._figures(clause))
        unknown = measure_words(measure) - known - STOP_WORDS - _PLAIN_NOUNS - CARDINALS.keys()
        judges = _JUDGES.search(word[0]) and self._is_of_ratio("per")
        return not own and bool(unknown or judges or self._quotes_derived())

    def _is_column_word(self, word: re.Match[str], sign: int, after: str) -> bool:
        """In "the highest price in the West", with a column `max_price`, nothing is ranked."""
        following = set(map(singular, words(after)[:3]))
        if any(
            self._table.column_words(at) & following for at in self._table.ids if at not in self._table.keys
        ):
            return True
        for name in self._table.names:
            parts = set(map(singular, words(name)))
            is_noun = singular(word[0].lower()) in parts and not _NO_VERB.search(
                self._sentence.words, 0, word.start()
            )
            if is_noun or word[0].lower() in parts or (not word[0].isascii() and word[0] in name):
                return True
            if {"avg", "min"} <= parts:
                continue
            if parts & _EXTREME_COLUMN[sign] and (parts & following or word[0].lower().endswith("imum")):
                return True
        return word[0].lower().endswith("imum") and word[0].lower()[:3] in self._question.lower()

    def _subjects(self, word: re.Match[str], clause: range) -> Subjects:
        """The subject of a superlative: names in its clause, else a figure there, else the previous name."""
        sentence, table = self._sentence, self._table
        stop = next(
            (one.start() for one in cues.FOLLOWED.finditer(sentence.words, word.end(), clause.stop)),
            clause.stop,
        )
        if level := self._level_named(word, range(clause.start, stop)):
            return level
        names = sentence.names_in(table, range(clause.start, stop))
        placed = _PLACES_IT.match(sentence.words, word.end(), stop)
        when = [
            name for name in names if placed and name.start == placed.end() and name.column in table.periods
        ]
        if when and len(when[0].rows) == 1:
            names = [name for name in names if name.start >= when[0].start or name.column != when[0].column]
        elif _REFERS_BACK.search(sentence.words, clause.start, word.start()) and word[0] not in (
            "most",
            "fewest",
        ):
            return []
        if not names:
            # In "from 5 on the worst day to 9 on the best", each has the figure before it.
            figures = self._figures(clause)
            own = [one for one in figures if _ON_THE.fullmatch(sentence.words, one.number.end, word.start())]
            for trace in own or figures:
                if trace.number.is_range_end:
                    return []
                if trace.fact and trace.fact.is_cell_of(table):
                    said = self._answer[trace.number.start : trace.number.end]
                    return [(said, trace.fact.cells[0].rows, None)]
            before = [name for name in self._names if name.start < clause.start]
            later = [name for name in self._names if name.start >= clause.stop]
            continues = len(sentence.words[clause.start : word.start()].split()) <= 4
            bare = later and not sentence.words[clause.stop : later[0].start].strip(" ,，")
            rivals = {name.rows for name in before if name.column == before[-1].column}
            if len(rivals) > 1 and _SAME_SUBJECT.match(sentence.said(clause)):
                # "A leads, ahead of B, and also has the most."
                return []
            names = before[-1:] if before and continues else later[:1] if bare and not before else []
        if not names:
            return []
        earlier = [name for name in names if name.start < word.start()]
        nearest = earlier[-1] if earlier else names[0]
        if any(_THROUGH.fullmatch(sentence.words, one.end, other.start) for one, other in pairwise(names)):
            return []
        others = [name for name in self._names if name.column != nearest.column and name.start < clause.stop]
        others.sort(key=lambda name: abs(name.start - word.start()))
        # "A (5) and B (4) have the most" is said of both.
        is_plural = _PLURAL_VERB.search(sentence.words, nearest.end, word.start())
        run = [
            name
            for name in listed_with(nearest, sentence)
            if is_plural or name.start in clause or name is nearest
        ]
        return [(self._said(name), narrowed([name, *others]), name) for name in run]

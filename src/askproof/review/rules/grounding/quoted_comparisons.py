"""Checks comparisons between two figures that the answer itself gives: "higher, at 27 versus 16"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.claims import Claims, Tests
from askproof.review.rules.grounding.pairing import glossed
from askproof.review.rules.grounding.prose import BLANK
from askproof.review.rules.grounding.trace import FigureTrace
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity

_UP = "more|higher|greater|larger|bigger|longer|busier|pricier|older|above"
_DOWN = "less|lower|fewer|smaller|shorter|cheaper|quieter|younger|below"
# These say which number is the larger, whichever is the better.
PLAIN = Cue(f"{_UP}|{_DOWN}")
_HIGHER, _LOWER = Cue(_UP), Cue(_DOWN)
_FASTER, _SLOWER = (
    Cue(rf"(?:gr[eo]w\w*|rose|rising|fell) (?:much |even )?(?:{one})")
    for one in ("faster", "slower|more slowly")
)
_TAKES_LONGER, _TAKES_LESS = Cue("slower|later"), Cue("faster|quicker|sooner")
_OPENS = re.compile(r"(?: [a-z]+){0,2} \(")
_THAN = re.compile(rf"(?: [a-z]+)?\) than [a-z {BLANK}']+ \(")
_LEVELS = ("cell", "total", "ratio", "average", "share")
_HEDGES = (
    r"(?:(?:about|roughly|around|nearly|almost|or|so|only|just|slightly|well|far|still|which|that|is|was) )*"
)
_VERSUS = re.compile(
    rf"(?: [a-z{BLANK}]+){{0,4}},? (?:vs\.?|versus|against|compared (?:to|with)) (?:[a-z{BLANK}']+ ){{0,3}}[A-Z]?"
)
_LEADS_TO_FIGURE = re.compile(
    rf"[\w {BLANK}']{{0,40}}(?:, though|, however)?(?:: | \(|, (?:(?:at|averaging|with) )?){_HEDGES}"
)
_THAT_IS = re.compile(rf"(?: [a-z{BLANK}]+){{0,4}}(?:,| \() ?{_HEDGES}")
_AT = re.compile(rf"(?: still)?(?:,? (?:at|averaging) | \(|, ){_HEDGES}")
_IS = re.compile(r"\b(?:is|are|was|were|comes? to|came to|slightly|much|far|even|a little|a bit|\w{5,}ly) $")
_ALONE = re.compile(r"[),;]|$")
_AGAINST = re.compile(r"\b(?:vs\.?|versus|against|compared (?:to|with)) ")
_TURNS = re.compile(r";|\b(?:and|but|while|yet)\b")
_BRACKET = re.compile(r" \([^()]*\)")
_MIDDLE = Cue("avg|average|mean|median")


class QuotedComparisons(Claims):
    def tests(self) -> Tests:
        return [
            *((cue, sign, self._between) for cue, sign in ((cues.MORE, 1), (cues.LESS, -1))),
            *self._of_durations(),
            *((cue, sign, self._around_than) for cue, sign in ((_HIGHER, 1), (_LOWER, -1))),
            (_FASTER, 1, self._paces),
            (_SLOWER, -1, self._paces),
            *(
                (cue, sign, test)
                for test in (self._before_versus, self._after_versus, self._with_the_last)
                for cue, sign in ((_HIGHER, 1), (_LOWER, -1))
            ),
        ]

    def _of_durations(self) -> Tests:
        """ "Slower" is the larger figure, if every figure of the sentence is a length of time."""
        names = (
            self._table.said(at)
            for one in self._levels()
            for at in _columns(one)
            if at < len(self._table.names)
        )
        if not all(cues.DURATION.search(name) and not cues.RATE.search(name) for name in names):
            return ()
        tests = (self._before_versus, self._after_versus, self._with_the_last, self._around_than)
        return [(cue, sign, test) for test in tests for cue, sign in ((_TAKES_LONGER, 1), (_TAKES_LESS, -1))]

    def _around_than(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """ "A smaller step (2.9) than before (1.8)"."""
        text = self._sentence.words
        later = [one for one in self._traces if one.number.start > word.end()][:2]
        if len(later) < 2 or not self._is_one_measure(*later):
            return
        first, second = (one.number for one in later)
        is_linked = _OPENS.fullmatch(text, word.end(), first.start) and _THAN.fullmatch(
            text, first.end, second.start
        )
        if is_linked and (problem := self._verdict(word, sign, first, second)):
            yield problem

    def _verdict(self, word: re.Match[str], sign: int, first: Quantity, second: Quantity) -> str | None:
        said = " and ".join(self._answer[one.start : one.end].strip() for one in (first, second))
        holds = sign * (first.value - second.value) >= 0
        return None if holds else f"The comparison '{word[0]}' is not true of {said}."

    def _levels(self) -> list[FigureTrace]:
        return [one for one in self._traces if one.fact and one.fact.how in _LEVELS]

    def _between(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        if sides := self._quoted_sides(word):
            yield self._verdict(word, sign, *sides)

    def _quoted_sides(self, word: re.Match[str]) -> tuple[Quantity, Quantity] | None:
        """The two figures of "A (229) is below B (276)", if they are one measure of different rows."""
        sentence = self._sentence
        clause = sentence.clause(word.start())
        levels = [one for one in self._levels() if _columns(one) and one.number.kind != "times"]
        before = [one for one in levels if one.number.end <= word.start()][-1:]
        after = [one for one in levels if word.end() <= one.number.start < clause.stop][:1]
        if not (before and after and PLAIN.match(word[0])):
            return None
        first, second = before[0].number, after[0].number
        gaps = [one for one in sentence.numbers if first.end <= one.start < word.start()]
        if len(gaps) == 1 and sentence.direction(gaps[0]):
            # "64.2 in maths, just 0.8 points below their peers (65.0)"
            is_linked = bool(_THAT_IS.fullmatch(sentence.words, first.end, gaps[0].start))
        else:
            between = sentence.words[first.end : word.start()]
            is_linked = not cues.DIFFERENCE.search(between) and bool(
                first.start in clause or re.match(r"[,\s]*(?:which|that)?(?: is| was)? *(?:\w+ )?$", between)
            )
        is_alike = _columns(before[0]) == _columns(after[0]) and first.kind == second.kind
        return (first, second) if is_linked and is_alike and not (first.bound or second.bound) else None

    def _before_versus(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """In "they wait longer: 27 versus 16", the first figure is that of the subject."""
        sentence = self._sentence
        later = [one for one in self._levels() if one.number.start > word.end() and not one.number.bound]
        rival = next((one for one in later[1:] if self._is_one_measure(later[0], one)), None)
        if not rival:
            return
        first, second = later[0].number, rival.number
        lead, link = sentence.words[word.end() : first.start], sentence.words[first.end : second.start]
        sides = _AGAINST.split(_BRACKET.sub("", link))
        if len(sides) != 2 or not _LEADS_TO_FIGURE.fullmatch(lead) or PLAIN.search(lead + link):
            return
        # In "higher in B: 5 in A against 8", the first figure has an owner of its own.
        is_owned = BLANK in sides[0] or re.search(rf"[:(,].*{BLANK}", lead)
        if is_owned or _TURNS.search(link) or len(sides[1].split()) > 3:
            return
        if problem := self._verdict(word, sign, first, second):
            yield problem

    def _after_versus(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """In "31 against 32, about 3% lower", it is the first figure that is lower."""
        sentence = self._sentence
        before = [
            one
            for one in self._traces
            if one.number.end <= word.start() and not glossed(one.number, sentence)
        ][-3:]
        if len(before) < 3 or not all(one in self._levels() for one in before[:2]):
            return
        first, second, gap = (one.number for one in before)
        if (
            first.kind == second.kind
            and _VERSUS.fullmatch(sentence.words, first.end, second.start)
            and _THAT_IS.fullmatch(sentence.words, second.end, gap.start)
            and _ALONE.match(sentence.words, word.end(), sentence.end)
            and len(_BRACKET.sub("", sentence.words[gap.end : word.start()]).split()) <= 1
            and (problem := self._verdict(word, sign, first, second))
        ):
            yield problem

    def _with_the_last(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """In "The median is 62. The mean is higher, at 83", the 83 is above a figure that has just been given."""
        sentence = self._sentence
        for ours in [one for one in self._levels() if one.number.start > word.end()][:1]:
            number = ours.number
            is_plain = _AT.fullmatch(sentence.words, word.end(), number.start) and _IS.search(
                sentence.words, sentence.start, word.start()
            )
            if not is_plain or re.search(
                "vs|versus|against|compared|than", sentence.words[number.end : sentence.end]
            ):
                return
            rivals = [
                one.number
                for one in (*self._earlier, *self._traces)
                if one.number.end <= word.start() and one.number.kind == number.kind and not one.number.bound
                if one.fact and one.fact.how in _LEVELS and self._is_one_measure(ours, one)
            ]
            problems = [self._verdict(word, sign, number, one) for one in rivals]
            if problems and all(problems):
                yield problems[-1]

    def _paces(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """ "Exports grew 32%, but imports grew faster, by 46%"."""
        changes = [one.number for one in self._traces if one.fact and one.fact.how == "change"]
        if (
            len(changes) == 2
            and changes[0].end < word.start()
            and re.fullmatch(r",? (?:by |at |\()", self._sentence.words[word.end() : changes[1].start])
        ):
            ours, theirs = (replace(one, value=abs(one.value)) for one in reversed(changes))
            yield self._verdict(word, sign, ours, theirs)

    def _is_one_measure(self, first: FigureTrace, second: FigureTrace) -> bool:
        ours, theirs = _columns(first), _columns(second)
        if first.number.kind != second.number.kind or not (ours and theirs):
            return False
        if first.number.divisors and second.number.divisors not in ((), first.number.divisors):
            return False
        if (
            first.fact
            and second.fact
            and [one.rows for one in first.fact.cells] == [one.rows for one in second.fact.cells]
            and ours != theirs
            and _AGAINST.search(self._sentence.words, first.number.end, second.number.start)
        ):
            # Two columns of one row.
            return True
        names = [
            self._table.names[at].replace("_", " ") for at in {*ours, *theirs} if at < len(self._table.names)
        ]
        return ours == theirs or (len(self._table.rows) == 1 and all(map(_MIDDLE.search, names)))


def _columns(trace: FigureTrace) -> list[int]:
    return list(dict.fromkeys(cells.column for cells in trace.fact.cells)) if trace.fact else []

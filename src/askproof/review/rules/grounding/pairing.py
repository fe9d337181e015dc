"""Pairs each figure of a sentence with the name, or the other figure, that it goes with."""

import re
from itertools import pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.name_runs import listed_with
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import measure_words
from askproof.text.quantities import Quantity

_LEADS_TO_NAME = re.compile(
    r"(?:[°/]\w+)?\)?,?\s*(?:(?!than|more|less|ahead|behind|up|down|increase|drop|rise|decrease|decline|gain|higher|lower|short|jump)"
    r"[a-z]+\s+){0,3}(?:in|for|of|from|by|at|on|during|to(?= the))\s+(?:the\s+)?(?:[a-z]+\s+)?"
    r"|\s*(?:[a-z]+\s+)?\(\s*(?:(?!vs|than|from)[a-z]+\s+)?|[元个件笔单]?的",
    re.I,
)
_GLOSS = re.compile(r"(?: [a-z]+){0,2} \((?:about )?")
_VERSUS = re.compile(r"\s*[a-z]*\s*(?:\([^()]*\),? )?(?:vs\.?|versus|against|compared (?:to|with)|对比?)\s*")
COMPARED = re.compile(r"\b(?:times|than|twice|double|ahead|behind|above|below)\b|×")
_OWN_CLAUSE = re.compile(
    r"[,;]?\s*(?:but|so|while|yet|though|although)\b(?: the| an?)?(?: average| typical)? "
)
_OWN_BRACKET = re.compile(r" \([^()]*\d[^()]*\)")
_HAS_MORE = re.compile(r"(?: [a-z]+){1,4}? (?:more|fewer|less|higher|lower|larger|bigger|smaller|longer)\b")


def glossed(number: Quantity, sentence: Sentence) -> Quantity | None:
    """The figure that this one is bracketed after, as 67% is in "13,405 licences (67%)"."""
    before = [one for one in sentence.numbers if one.end <= number.start][-1:]
    is_alone = re.match(r"(?: of(?: [a-z]+){1,3})?\)", sentence.words[number.end : sentence.end])
    return (
        before[0]
        if before and is_alone and _GLOSS.fullmatch(sentence.words, before[0].end, number.start)
        else None
    )


def pick(number: Quantity, sentence: Sentence, names: list[RowName]) -> RowName:
    """Among names from one column, the one that the figure goes with."""
    if len(names) > 1 and (paired := versus(number, sentence, names) or _in_turn(number, sentence, names)):
        return paired
    clause = sentence.clause(number.start)
    before = [name for name in names if name.start < number.start]
    after = [name for name in names if name.start >= number.start]
    ours = before and before[-1].start in clause
    bracketed = ours and re.fullmatch(r"(?:'s)?\s*[(:的]\s*", sentence.words[before[-1].end : number.start])
    if (
        after
        and after[0].start in clause
        and not bracketed
        and (not ours or introduces(number, after[0], sentence))
    ):
        compared = re.search(r"than|ahead|behind|above|below", sentence.words[number.end : after[0].start])
        # In "A was busier, with 12 against 8 for B", B has a figure of its own.
        is_taken = any(
            number.end <= one.start and introduces(one, after[0], sentence) and one.kind == number.kind
            for one in sentence.numbers
        )
        if not ((compared or is_taken) and before):
            return after[0]
    return before[-1] if before else after[0]


def introduces(number: Quantity, name: RowName, sentence: Sentence) -> bool:
    """Whether the figure comes before its name, as in "500 in March"."""
    gap = sentence.words[number.end : name.start].replace(BLANK, "")
    if gap == " " and name.start == number.end + 1 and number.is_whole:
        # "179 pending", but not "West 5 East 4".
        said = measure_words(name.table.label(min(name.rows)))
        is_unit = any(said & name.table.column_words(at) for at in name.table.measures)
        return not is_unit and not sentence.words[: number.start].rstrip().endswith(BLANK)
    return name.start >= number.end and bool(_LEADS_TO_NAME.fullmatch(gap))


def versus(number: Quantity, sentence: Sentence, names: list[RowName]) -> RowName | None:
    """Pairs names and figures in "A beat B (5 vs. 3)"."""
    for first, second in pairwise(one for one in sentence.numbers if not glossed(one, sentence)):
        if number in (first, second) and _VERSUS.fullmatch(sentence.words[first.end : second.start]):
            sides = [name for name in names if name.start < first.start][-2:]
            follows = any(0 <= name.start - second.end < 8 for name in names)
            has_own = sides and _OWN_BRACKET.match(sentence.words, sides[0].end)
            if len(sides) == 2 and sides[0].column == sides[1].column and not follows and not has_own:
                # In "A has more, but B's are larger (5 vs. 3)", the first figure is B's.
                clause = sentence.clause(sides[1].start)
                opening = sentence.words[clause.start : sides[1].start]
                is_subject = sides[0].start not in clause and _OWN_CLAUSE.fullmatch(opening)
                compares = (cues.MORE, cues.LESS, COMPARED)
                # So it is in "A earns most though B has more (5 vs. 3)".
                has_more = _HAS_MORE.match(sentence.words, sides[1].end, first.start) and not any(
                    cue.search(sentence.words[sides[0].end : sides[1].start][-16:]) for cue in compares
                )
                return sides[(number is second) != bool(has_more or (is_subject and first.start in clause))]
    return None


def _in_turn(number: Quantity, sentence: Sentence, names: list[RowName]) -> RowName | None:
    """Pairs names and figures in "A and B sold 5 and 3"."""
    brackets = [_OWN_BRACKET.match(sentence.words, name.end) for name in names]
    alike = [one for one in sentence.numbers if one.kind == number.kind]
    if all(brackets):
        alike = [one for one in alike if not any(at and at.start() < one.start < at.end() for at in brackets)]
    for run in (listed_with(name, sentence) for name in names):
        following = [one for one in alike if one.start > run[-1].start]
        interleaved = any(run[0].start < one.start < run[-1].start for one in alike)
        if len(run) < 2 or interleaved or number not in following or len(following) < len(run):
            continue
        at = following.index(number)
        adjacent = len(sentence.words[following[0].end : following[1].start].split()) <= 2
        if cues.RESPECTIVELY.search(sentence.text) or (adjacent and at < len(run)):
            return run[at % len(run)]
    return None

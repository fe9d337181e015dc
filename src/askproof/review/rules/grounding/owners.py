"""Works out which rows a figure refers to."""

import re
from dataclasses import dataclass
from itertools import pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import ResultTable, Rows, measure_words
from askproof.text.quantities import Quantity

_LEADS_TO_NAME = re.compile(
    r"\)?,?\s*(?:(?!than|more|less|ahead|behind|up|down|increase|drop|rise|decrease|decline|gain|higher|lower|short|jump)"
    r"[a-z]+\s+){0,3}(?:in|for|of|from|by|at|on|during|to(?= the))\s+(?:the\s+)?(?:[a-z]+\s+)?"
    r"|\s*(?:[a-z]+\s+)?\(\s*|[元个件笔单]?的",
    re.I,
)
_VERSUS = re.compile(r"\s*[a-z]*\s*(?:vs\.?|versus|against|compared (?:to|with)|对比?)\s*")
# In "East is second with 500", the figure is East's own.
_PLACED = re.compile(r"^ ?(?:is|was|c[ao]mes?|ranks?|ranked|in)(?: in| a \w+)? (?:second|next)\b")
_COMPARED = re.compile(r"\b(?:times|than|twice|double|ahead|behind|above|below)\b|×")
_THROUGH = re.compile(r"\s*(?:to|through|until|[–~至到-])\s*")
_JOINED = re.compile(r"[\s,、/]*(?:and|&|[和与及])?\s*(?:the\s+)?")


@dataclass(frozen=True, slots=True)
class Owner:
    """The rows that a figure refers to. Unless `firm`, it may also refer to a row that is not named."""

    rows: Rows
    names: tuple[RowName, ...]
    firm: bool


def owner_of(number: Quantity, sentence: Sentence, table: ResultTable) -> Owner | None:
    """The rows that a number in this sentence refers to, or None if no name goes with it."""
    clause = sentence.clause(number.start)
    names = sentence.names_in(table)
    above = [name for name in sentence.names_above(number.start) if name.table is table]
    picks = [
        _pick(number, sentence, [name for name in names if name.column == column])
        for column in dict.fromkeys(name.column for name in names)
    ]
    picks.sort(key=lambda name: (name.start not in clause, abs(name.start - number.start)))
    heading = sentence.heading.names_in(table) if sentence.heading else []
    if not picks and heading:
        return Owner(narrowed(heading), tuple(heading), firm=not cues.ELSEWHERE.search(sentence.text))
    if not picks and above:
        return Owner(narrowed(above), tuple(above), firm=False)
    if not picks:
        return _carried(sentence, table)
    nearest = picks[0]
    if spanned := _spanned(nearest, sentence):
        return Owner(spanned & narrowed(picks[1:]) if picks[1:] else spanned, tuple(picks), firm=False)
    lead_in = _PLACED.sub(" ", sentence.lead_in(number.start))
    if nearest.start in clause:
        firm = _introduces(number, nearest, sentence) or not cues.ELSEWHERE.search(lead_in[-24:])
    else:
        said = (
            sentence.words[clause.start : number.end + 24].partition(",")[0]
            if not lead_in
            else sentence.said(clause)
        )
        firm = not (cues.ELSEWHERE.search(said) or cues.LOWEST.search(said) or cues.HIGHEST.search(said))
        firm = firm and not re.search("[;；]", sentence.words[nearest.end : number.start])
        # A later clause may move on in time, or bracket its figure after a subject of its own.
        moves_on = nearest.column in table.periods and (cues.RISE.search(said) or cues.FALL.search(said))
        # In "A beat B, but on fewer orders", the later clause is still about A.
        lead = sentence.words[names[0].end : nearest.start]
        firm = firm and not (cues.MORE.search(lead) or cues.LESS.search(lead) or _COMPARED.search(lead))
        firm = firm and not _COMPARED.search(sentence.words, number.end, nearest.start)
        firm = firm and not _has_own_subject(number, sentence, table)
        firm = firm and not moves_on and not (nearest.start > number.start and lead_in.endswith("("))
    if _versus(number, sentence, names) or (
        len(names) == len(picks) and _introduces(number, nearest, sentence)
    ):
        firm = True
    return Owner(narrowed([*picks, *above, *heading]), tuple(picks), firm)


def _has_own_subject(number: Quantity, sentence: Sentence, table: ResultTable) -> bool:
    """Whether a clause that names no row gives its figure for something else: "and 10.3 at LaGuardia"."""
    clause = sentence.clause(number.start)
    text = sentence.said(clause)
    if any(one[0].lower() not in cues.ORDINARY for one in re.finditer(r"(?<=[a-z] )[A-Z][A-Za-z]+", text)):
        return not any(measure_words(text) & table.column_words(at) for at in table.measures)
    place = re.match(
        r" (?:in|for|at|above|over|among|from|on) (\S+(?: \S+)?)", sentence.words[number.end : clause.stop]
    )
    measured = place and any(measure_words(place[1]) & measure_words(name) for name in table.names)
    return bool(
        place
        and not measured
        and re.match(r"\s*(?:and|but) +\S+$", sentence.words[clause.start : number.end])
    )


def _spanned(name: RowName, sentence: Sentence) -> Rows | None:
    """The rows from one period through another, if this name is an end of such a range."""
    dated = [one for one in sentence.names_in(name.table) if one.column in name.table.periods]
    for first, last in pairwise(dated):
        gap = sentence.words[first.end : last.start]
        between = gap.strip() == "and" and sentence.words[: first.start].lower().endswith("between ")
        if name in (first, last) and (between or _THROUGH.fullmatch(gap)):
            line = name.table.timeline(name.table.everything)
            ends = [at for at, rows in enumerate(line) if rows & (first.rows | last.rows)]
            return frozenset[int]().union(*line[ends[0] : ends[-1] + 1]) if ends else None
    return None


def narrowed(names: list[RowName]) -> Rows:
    """The rows of the first name, intersected with those of each compatible name."""
    rows = names[0].rows
    for name in names[1:]:
        rows = rows & name.rows or rows
    return rows


def listed_with(name: RowName, sentence: Sentence) -> list[RowName]:
    """The run of names, as in "A, B and C", that this one is part of."""
    runs: list[list[RowName]] = []
    for one in sentence.names_in(name.table):
        if one.column != name.column:
            continue
        gap = sentence.words[runs[-1][-1].end : one.start] if runs else "."
        if _JOINED.fullmatch(re.sub(rf"\([^()]*\)|{BLANK}", "", gap)):
            runs[-1].append(one)
        else:
            runs.append([one])
    return next(run for run in runs if name in run)


def _pick(number: Quantity, sentence: Sentence, names: list[RowName]) -> RowName:
    """Among names from one column, the one that the figure goes with."""
    if len(names) > 1 and (paired := _versus(number, sentence, names) or _in_turn(number, sentence, names)):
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
        and (not ours or _introduces(number, after[0], sentence))
    ):
        compared = re.search(r"than|ahead|behind|above|below", sentence.words[number.end : after[0].start])
        if not (compared and before):
            return after[0]
    return before[-1] if before else after[0]


def _introduces(number: Quantity, name: RowName, sentence: Sentence) -> bool:
    """Whether the figure comes before its name, as in "500 in March"."""
    gap = sentence.words[number.end : name.start].replace(BLANK, "")
    return name.start >= number.end and bool(_LEADS_TO_NAME.fullmatch(gap))


def _versus(number: Quantity, sentence: Sentence, names: list[RowName]) -> RowName | None:
    """Pairs names and figures in "A beat B (5 vs. 3)"."""
    for first, second in pairwise(sentence.numbers):
        if number in (first, second) and _VERSUS.fullmatch(sentence.words[first.end : second.start]):
            sides = [name for name in names if name.start < first.start][-2:]
            follows = any(0 <= name.start - second.end < 8 for name in names)
            if len(sides) == 2 and sides[0].column == sides[1].column and not follows:
                return sides[number is second]
    return None


def _in_turn(number: Quantity, sentence: Sentence, names: list[RowName]) -> RowName | None:
    """Pairs names and figures in "A and B sold 5 and 3"."""
    alike = [one for one in sentence.numbers if one.kind == number.kind]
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


def _carried(sentence: Sentence, table: ResultTable) -> Owner | None:
    """The subject of the sentence before."""
    names = sentence.previous.names_in(table) if sentence.previous else []
    if not names:
        return None
    alone = len({name.column for name in names}) == len(names)
    firm = alone and bool(cues.PRONOUN.match(sentence.text)) and not cues.ELSEWHERE.search(sentence.text)
    return Owner(narrowed(names), tuple(names), firm)

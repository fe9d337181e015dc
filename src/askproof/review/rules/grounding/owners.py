"""Works out which rows a figure refers to."""

import re
from dataclasses import dataclass

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.name_runs import listed_with, narrowed, rows_of, spanned
from askproof.review.rules.grounding.pairing import COMPARED, glossed, introduces, pick, versus
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import ResultTable, Rows, measure_words
from askproof.text.quantities import Quantity
from askproof.text.tokens import has_han

_RUNS_TO = re.compile(r" to (?:just |about |only )?")
_LABELS = re.compile(r"(?:'s?)?,?\s*(?:[(:]|at|with)?\s*(?:about |just |only )?")
_EXCEPTED = re.compile(
    r"(?i)\b(?:(?:all|every\w*(?: \w+)?) but|except|excluding|adding|apart from|without) $"
)
_FRONTED = re.compile(r"(?i)\W*(?:with|at|totall?ing|averaging)\b")
# How a clause opens that has no subject of its own.
_GOES_ON = re.compile(
    r"[,;—]?\s*(?:(?:and|but|then|together|also|still|just|only|about|roughly|around|nearly) )*"
    r"(?:(?:with|at|which|who|when|where|that|or|by|for|on|an?|its?|their|they|he|she|ha[sd]|have|is|was|are|were|[a-z]+(?:ing|ed)"
    r"|sold|made|took|spent|brought|brings?|earns?|averages?|accounts?|makes?|takes?|holds?|up|down)\b(?<!thing)|[-+$€£¥\d(])"
)
# In "East is second with 500", the figure is East's own.
_PLACED = re.compile(r"^ ?(?:is|was|c[ao]mes?|ranks?|ranked|in)(?: in| a \w+)? (?:second|next)\b")
_SETS_AGAINST = re.compile(r"\b(?:vs|versus|against|compared|(?:half|thirds?|quarters?) of)\b")
_OWNS = re.compile(r"'s? \(?| \(")
_EACH = re.compile(r"(?: [a-z]+)? (?:each|apiece)\b")


@dataclass(frozen=True, slots=True)
class Owner:
    """The rows that a figure refers to. Unless `firm`, it may also refer to a row that is not named.

    It `is_label` if nothing stands between the figure and the name: "West: 5", "5 in West".
    """

    rows: Rows
    names: tuple[RowName, ...]
    firm: bool
    is_label: bool = False


def owner_of(number: Quantity, sentence: Sentence, table: ResultTable) -> Owner | None:
    """The rows that a number in this sentence refers to, or None if no name goes with it."""
    clause = sentence.clause(number.start)
    names = sentence.names_in(table)
    if (before := glossed(number, sentence)) and not any(introduces(number, one, sentence) for one in names):
        return owner_of(before, sentence, table)
    above = [name for name in sentence.names_above(number.start) if name.table is table]
    picks = [
        pick(number, sentence, [name for name in names if name.column == column])
        for column in dict.fromkeys(name.column for name in names)
    ]
    if _RUNS_TO.fullmatch(sentence.lead_in(number.start)):
        # In "from 7 in 2021 to 4", the 4 is of another year.
        picks = [one for one in picks if one.column not in table.periods or one.start > number.start]
    picks = [one for one in picks if not _has_its_own(one, number, sentence)]
    picks.sort(key=lambda name: (name.start not in clause, abs(name.start - number.start)))
    heading = sentence.heading.names_in(table) if sentence.heading else []
    if not picks and heading:
        return Owner(narrowed(heading), tuple(heading), firm=not cues.ELSEWHERE.search(sentence.text))
    if not picks and above:
        return Owner(narrowed(above), tuple(above), firm=False)
    if not picks:
        return _carried(sentence, table)
    nearest = picks[0]
    if span := spanned(nearest, sentence):
        return Owner(span & narrowed(picks[1:]) if picks[1:] else span, tuple(picks), firm=False)
    if _EACH.match(sentence.words, number.end) and len(picks) == 1 and _is_listed(nearest, sentence):
        rows = rows_of(listed_with(nearest, sentence))
        if number.slack > 0.5 and nearest.start in clause:
            # A rough figure for "each" need be near only one of them.
            return Owner(rows, tuple(picks), firm=True)
    is_firm = _is_firm_within if nearest.start in clause else _is_firm_across
    firm = is_firm(number, nearest, sentence, _PLACED.sub(" ", sentence.lead_in(number.start)))
    if versus(number, sentence, names) or (
        len(names) == len(picks) and introduces(number, nearest, sentence)
    ):
        firm = True
    is_label = bool(
        sentence.header
        or _LABELS.fullmatch(sentence.words, nearest.end, number.start)
        or introduces(number, nearest, sentence)
    )
    return Owner(narrowed([*picks, *above, *heading]), tuple(picks), firm, firm and is_label)


def _is_firm_within(number: Quantity, nearest: RowName, sentence: Sentence, lead_in: str) -> bool:
    """Whether a figure is surely of a name in its own clause."""
    clause, names = sentence.clause(number.start), sentence.names_in(nearest.table)
    firm = introduces(number, nearest, sentence) or not cues.ELSEWHERE.search(lead_in[-24:])
    firm = firm and ":" not in sentence.words[number.end : nearest.start]
    firm = firm and not _EXCEPTED.search(sentence.words, sentence.start, nearest.start)
    # In "from 5 on A to 8 on others", A has its figure.
    is_taken = _RUNS_TO.search(lead_in) and any(
        introduces(one, nearest, sentence) for one in sentence.numbers
    )
    firm = firm and not (is_taken and nearest.start < number.start)
    # In "A outsold B by far: 5 to 3", B is only what A is compared with.
    is_rival = nearest.start < number.start and _is_rival(nearest, names, sentence)
    label = _LABELS.fullmatch(sentence.words, nearest.end, number.start)
    # So it is in "A is 9% below B at 50".
    has_gap = any(
        one.start in clause and one.end < nearest.start and sentence.direction(one)
        for one in sentence.numbers
    )
    return firm and not (is_rival and (not label or (has_gap and re.search("at|with", label[0]))))


def _is_firm_across(number: Quantity, nearest: RowName, sentence: Sentence, lead_in: str) -> bool:
    """Whether a figure is surely of a name in another clause."""
    clause, names = sentence.clause(number.start), sentence.names_in(nearest.table)
    said = (
        sentence.words[clause.start : number.end + 24].partition(",")[0]
        if not lead_in
        else sentence.said(clause)
    )
    firm = not (cues.ELSEWHERE.search(said) or cues.LOWEST.search(said) or cues.HIGHEST.search(said))
    firm = firm and not re.search("[;；]", sentence.words[nearest.end : number.start])
    # A later clause may move on in time, or bracket its figure after a subject of its own.
    moves_on = nearest.column in nearest.table.periods and (cues.RISE.search(said) or cues.FALL.search(said))
    # In "A beat B, but on fewer orders", the later clause is still about A.
    lead = sentence.words[names[0].end : nearest.start]
    firm = firm and not (cues.MORE.search(lead) or cues.LESS.search(lead) or COMPARED.search(lead))
    firm = firm and not COMPARED.search(sentence.words, number.end, nearest.start)
    firm = firm and not _has_own_subject(number, sentence, nearest.table)
    firm = firm and not moves_on and not (nearest.start > number.start and lead_in.endswith("("))
    # In "A (5) and the others (3)", each bracket has its own subject.
    firm = firm and not (
        lead_in.endswith("(") and re.match(r" \(\S+\),? and", sentence.words[nearest.end : number.start])
    )
    # After "A overtook B", a figure may be of either.
    previous = sentence.names_in(nearest.table, sentence.clause(nearest.start))
    firm = firm and (
        len({one.rows for one in previous if one.column == nearest.column}) < 2
        or _is_listed(nearest, sentence)
    )
    is_fronted = nearest.start > number.start and _FRONTED.match(sentence.text)
    goes_on = nearest.start < number.start and _GOES_ON.match(sentence.words, clause.start, number.end)
    return firm and bool(is_fronted or goes_on or has_han(sentence.text))


def _has_its_own(name: RowName, number: Quantity, sentence: Sentence) -> bool:
    """Whether a name is only a rival, with a figure of its own: "12 against 8 for B", "half of B's (8)"."""
    clause = sentence.clause(name.start)
    is_later = name.start >= number.end
    if not is_later and ";" not in sentence.words[name.end : number.start]:
        return False
    lead = sentence.words[number.end if is_later else clause.start : name.start]
    return bool(COMPARED.search(lead) or _SETS_AGAINST.search(lead)) and any(
        introduces(one, name, sentence) or _OWNS.fullmatch(sentence.words[name.end : one.start])
        for one in sentence.numbers
        if one.kind == number.kind and one is not number and (one.start >= number.end or not is_later)
    )


def _is_listed(name: RowName, sentence: Sentence) -> bool:
    return len(listed_with(name, sentence)) > 1


def _is_rival(name: RowName, names: list[RowName], sentence: Sentence) -> bool:
    earlier = [one for one in names if one.column == name.column and one.end <= name.start][-1:]
    between = sentence.words[earlier[0].end : name.start] if earlier else ""
    return any(cue.search(between[-24:]) for cue in (cues.MORE, cues.LESS, COMPARED))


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


def _carried(sentence: Sentence, table: ResultTable) -> Owner | None:
    """The subject of the sentence before."""
    names = sentence.previous.names_in(table) if sentence.previous else []
    if not names:
        return None
    alone = len({name.column for name in names}) == len(names)
    firm = alone and bool(cues.PRONOUN.match(sentence.text)) and not cues.ELSEWHERE.search(sentence.text)
    return Owner(narrowed(names), tuple(names), firm)

"""Works out which rows a figure refers to."""

import re
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import ResultTable, Rows, measure_words
from askproof.text.quantities import Quantity
from askproof.text.tokens import has_han

_LEADS_TO_NAME = re.compile(
    r"(?:[°/]\w+)?\)?,?\s*(?:(?!than|more|less|ahead|behind|up|down|increase|drop|rise|decrease|decline|gain|higher|lower|short|jump)"
    r"[a-z]+\s+){0,3}(?:in|for|of|from|by|at|on|during|to(?= the))\s+(?:the\s+)?(?:[a-z]+\s+)?"
    r"|\s*(?:[a-z]+\s+)?\(\s*(?:(?!vs|than|from)[a-z]+\s+)?|[元个件笔单]?的",
    re.I,
)
_GLOSS = re.compile(r"(?: [a-z]+){0,2} \((?:about )?")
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
_VERSUS = re.compile(r"\s*[a-z]*\s*(?:\([^()]*\),? )?(?:vs\.?|versus|against|compared (?:to|with)|对比?)\s*")
# In "East is second with 500", the figure is East's own.
_PLACED = re.compile(r"^ ?(?:is|was|c[ao]mes?|ranks?|ranked|in)(?: in| a \w+)? (?:second|next)\b")
_COMPARED = re.compile(r"\b(?:times|than|twice|double|ahead|behind|above|below)\b|×")
_OWN_CLAUSE = re.compile(
    r"[,;]?\s*(?:but|so|while|yet|though|although)\b(?: the| an?)?(?: average| typical)? "
)
_SETS_AGAINST = re.compile(r"\b(?:vs|versus|against|compared|(?:half|thirds?|quarters?) of)\b")
_OWNS = re.compile(r"'s? \(?| \(")
_OWN_BRACKET = re.compile(r" \([^()]*\d[^()]*\)")
_HAS_MORE = re.compile(r"(?: [a-z]+){1,4}? (?:more|fewer|less|higher|lower|larger|bigger|smaller|longer)\b")
_EACH = re.compile(r"(?: [a-z]+)? (?:each|apiece)\b")
_THROUGH = re.compile(r"\s*(?:to|through|until|[–~至到-])\s*")
_JOINED = re.compile(r"[\s,、/]*(?:and|&|[和与及])?\s*(?:the\s+)?")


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
    if (before := glossed(number, sentence)) and not any(_introduces(number, one, sentence) for one in names):
        return owner_of(before, sentence, table)
    above = [name for name in sentence.names_above(number.start) if name.table is table]
    picks = [
        _pick(number, sentence, [name for name in names if name.column == column])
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
    if spanned := _spanned(nearest, sentence):
        return Owner(spanned & narrowed(picks[1:]) if picks[1:] else spanned, tuple(picks), firm=False)
    if _EACH.match(sentence.words, number.end) and len(picks) == 1 and _is_listed(nearest, sentence):
        rows = frozenset[int]().union(*(one.rows for one in listed_with(nearest, sentence)))
        if number.slack > 0.5 and nearest.start in clause:
            # A rough figure for "each" need be near only one of them.
            return Owner(rows, tuple(picks), firm=True)
    lead_in = _PLACED.sub(" ", sentence.lead_in(number.start))
    if nearest.start in clause:
        firm = _introduces(number, nearest, sentence) or not cues.ELSEWHERE.search(lead_in[-24:])
        firm = firm and ":" not in sentence.words[number.end : nearest.start]
        firm = firm and not _EXCEPTED.search(sentence.words, sentence.start, nearest.start)
        # In "from 5 on A to 8 on others", A has its figure.
        is_taken = _RUNS_TO.search(lead_in) and any(
            _introduces(one, nearest, sentence) for one in sentence.numbers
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
        firm = firm and not (is_rival and (not label or (has_gap and re.search("at|with", label[0]))))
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
        # In "A (5) and the others (3)", each bracket has its own subject.
        firm = firm and not (
            lead_in.endswith("(") and re.match(r" \(\S+\),? and", sentence.words[nearest.end : number.start])
        )
        # After "A overtook B", a figure may be of either.
        previous = sentence.names_in(table, sentence.clause(nearest.start))
        firm = firm and (
            len({one.rows for one in previous if one.column == nearest.column}) < 2
            or _is_listed(nearest, sentence)
        )
        is_fronted = nearest.start > number.start and _FRONTED.match(sentence.text)
        goes_on = nearest.start < number.start and _GOES_ON.match(sentence.words, clause.start, number.end)
        firm = firm and bool(is_fronted or goes_on or has_han(sentence.text))
    if _versus(number, sentence, names) or (
        len(names) == len(picks) and _introduces(number, nearest, sentence)
    ):
        firm = True
    is_label = bool(
        sentence.header
        or _LABELS.fullmatch(sentence.words, nearest.end, number.start)
        or _introduces(number, nearest, sentence)
    )
    return Owner(narrowed([*picks, *above, *heading]), tuple(picks), firm, firm and is_label)


def glossed(number: Quantity, sentence: Sentence) -> Quantity | None:
    """The figure that this one is bracketed after, as 67% is in "13,405 licences (67%)"."""
    before = [one for one in sentence.numbers if one.end <= number.start][-1:]
    is_alone = re.match(r"(?: of(?: [a-z]+){1,3})?\)", sentence.words[number.end : sentence.end])
    return (
        before[0]
        if before and is_alone and _GLOSS.fullmatch(sentence.words, before[0].end, number.start)
        else None
    )


def _has_its_own(name: RowName, number: Quantity, sentence: Sentence) -> bool:
    """Whether a name is only a rival, with a figure of its own: "12 against 8 for B", "half of B's (8)"."""
    clause = sentence.clause(name.start)
    is_later = name.start >= number.end
    if not is_later and ";" not in sentence.words[name.end : number.start]:
        return False
    lead = sentence.words[number.end if is_later else clause.start : name.start]
    return bool(_COMPARED.search(lead) or _SETS_AGAINST.search(lead)) and any(
        _introduces(one, name, sentence) or _OWNS.fullmatch(sentence.words[name.end : one.start])
        for one in sentence.numbers
        if one.kind == number.kind and one is not number and (one.start >= number.end or not is_later)
    )


def _is_listed(name: RowName, sentence: Sentence) -> bool:
    return len(listed_with(name, sentence)) > 1


def _is_rival(name: RowName, names: list[RowName], sentence: Sentence) -> bool:
    earlier = [one for one in names if one.column == name.column and one.end <= name.start][-1:]
    between = sentence.words[earlier[0].end : name.start] if earlier else ""
    return any(cue.search(between[-24:]) for cue in (cues.MORE, cues.LESS, _COMPARED))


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
    """The rows from one period or label through another, if this name is an end of such a range."""
    alike = [one for one in sentence.names_in(name.table) if one.column == name.column]
    for first, last in pairwise(alike) if name.column not in name.table.periods else ():
        if name in (first, last) and sentence.words[first.end : last.start] in ("–", "-", " through "):
            return frozenset(range(min(first.rows | last.rows), max(first.rows | last.rows) + 1))
    dated = [one for one in sentence.names_in(name.table) if one.column in name.table.periods]
    for first, last in pairwise(dated):
        gap = sentence.words[first.end : last.start]
        between = gap.strip() == "and" and sentence.words[: first.start].lower().endswith("between ")
        if name in (first, last) and (between or _THROUGH.fullmatch(gap)):
            line = name.table.timeline(name.table.everything)
            ends = [at for at, rows in enumerate(line) if rows & (first.rows | last.rows)]
            return frozenset[int]().union(*line[ends[0] : ends[-1] + 1]) if ends else None
    if dated == [name] and sentence.words[: name.start].lower().endswith("since "):
        line = name.table.timeline(name.table.everything)
        return frozenset[int]().union(*dropwhile(name.rows.isdisjoint, line))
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
        # In "A was busier, with 12 against 8 for B", B has a figure of its own.
        is_taken = any(
            number.end <= one.start and _introduces(one, after[0], sentence) and one.kind == number.kind
            for one in sentence.numbers
        )
        if not ((compared or is_taken) and before):
            return after[0]
    return before[-1] if before else after[0]


def _introduces(number: Quantity, name: RowName, sentence: Sentence) -> bool:
    """Whether the figure comes before its name, as in "500 in March"."""
    gap = sentence.words[number.end : name.start].replace(BLANK, "")
    if gap == " " and name.start == number.end + 1 and number.is_whole:
        # "179 pending", but not "West 5 East 4".
        said = measure_words(name.table.label(min(name.rows)))
        is_unit = any(said & name.table.column_words(at) for at in name.table.measures)
        return not is_unit and not sentence.words[: number.start].rstrip().endswith(BLANK)
    return name.start >= number.end and bool(_LEADS_TO_NAME.fullmatch(gap))


def _versus(number: Quantity, sentence: Sentence, names: list[RowName]) -> RowName | None:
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
                compares = (cues.MORE, cues.LESS, _COMPARED)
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


def _carried(sentence: Sentence, table: ResultTable) -> Owner | None:
    """The subject of the sentence before."""
    names = sentence.previous.names_in(table) if sentence.previous else []
    if not names:
        return None
    alone = len({name.column for name in names}) == len(names)
    firm = alone and bool(cues.PRONOUN.match(sentence.text)) and not cues.ELSEWHERE.search(sentence.text)
    return Owner(narrowed(names), tuple(names), firm)

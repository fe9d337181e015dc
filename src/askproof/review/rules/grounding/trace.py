"""Traces each figure of an answer to a cell, a calculation, or the question and assumptions."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.derivations import Candidate, Cells, Deriver, cell_candidates
from askproof.review.rules.grounding.owners import Owner, listed_with, owner_of
from askproof.review.rules.grounding.prose import Prose, Sentence
from askproof.review.rules.grounding.search import Search, Subject, agrees
from askproof.review.rules.grounding.table import ResultTable, measure_words
from askproof.spec.display import MISSING, show
from askproof.spec.outcome import Derivation
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.words import STOP_WORDS, words

_MAX_PROBLEMS = 20
_MAX_CITED = 8
_MAX_SPELT = 20
_YEAR = re.compile(r"(?:19|20)\d\d")
_OTHER_ROWS = Cue(
    r"rest|remain\w*|others?|else|previous|prior|before|earlier|together|combined|"
    r"(?:next|top|bottom|last|first) (?:\d+|two|three|four|five)"
)
_SPAN_OF_TIME = re.compile(r" (?:\w+ )?(?:hour|day|week|month|quarter|year|decade)s\b")
_SPAN_LEAD_IN = re.compile(
    r"(?i)\b(?:over|in|within|across|for|the|those|these|all|next|last|past|first|only|of)\s+$"
)
_ALL_ROWS = re.compile(r"(?i)(?:\b(?:all|across|are|have|has)(?: the| your)?)\s*$")
_MAX_MATCHES = 200
_LINKING = r"(?:\s+(?:of|is|was|were|are|at|totall?ed|reached|came to)|\s*[:为是达共有]+)\s*(?:about |约)?$"


@dataclass(frozen=True, slots=True)
class FigureTrace:
    """A figure, with either the `fact` that supports it or a `problem`."""

    number: Quantity
    sentence: Sentence
    fact: Candidate | None
    problem: str | None = None


class Tracer:
    """Looks for the source of each figure in an answer."""

    def __init__(
        self, prose: Prose, tables: Sequence[ResultTable], given: Sequence[tuple[Derivation, float]]
    ) -> None:
        self._prose = prose
        self._tables = tables
        self._given = given
        self._search = Search(tables)

    def traces(self) -> list[FigureTrace]:
        done: list[FigureTrace] = []
        for sentence in self._prose.sentences:
            if sum(one.fact is None for one in done) >= _MAX_PROBLEMS:
                break
            traces = [
                FigureTrace(one, sentence, self._from_results(one, sentence)) for one in sentence.numbers
            ]
            # One figure may rest on another that is itself worked out, on either side of it.
            for at in [*range(len(traces))] * 2:
                if traces[at].fact is None:
                    number = traces[at].number
                    fact = self._from_context(number, sentence, _cited(number, traces, done))
                    traces[at] = FigureTrace(number, sentence, fact)
            done += (
                one if one.fact else replace(one, problem=self._problem(one.number, sentence))
                for one in traces
                if one.fact or not _is_aside(one.number, sentence, self._prose, self._tables)
            )
        return done

    def _from_results(self, number: Quantity, sentence: Sentence) -> Candidate | None:
        owners = [(table, owner_of(number, sentence, table)) for table in self._tables]
        if (
            number.bound
            and number.kind == "plain"
            and cues.EACH_ONE.search(sentence.said(sentence.clause(number.start)))
        ):
            return next(filter(None, (_threshold(number, sentence, *one) for one in owners)), None)
        cell = next(filter(None, (_own_cell(number, sentence, *one) for one in owners)), None)
        # A percentage is more likely worked out than copied from a column that does not look like one.
        if cell and (
            number.kind != "percent" or cues.RATE.search(cell.cells[0].table.names[cell.cells[0].column])
        ):
            return cell
        way = sentence.direction(number)
        for table, owner in owners:
            derived = (
                one for one in Deriver(number, sentence, table, owner).facts() if number.fits(one.value)
            )
            first = next(derived, None)
            if first and not agrees(first, way):
                first = next((one for one in derived if one.move and agrees(one, way)), first)
            if fact := first or cell or _threshold(number, sentence, table, owner):
                return fact
        return cell

    def _from_context(self, number: Quantity, sentence: Sentence, cited: list[Candidate]) -> Candidate | None:
        """Tries the numbers that the writer was given, then arithmetic that the words do not spell out."""
        for how, value in self._given:
            forms = [value / unit for unit in (1, *number.divisors)] + [value * 100] * (
                number.kind == "percent"
            )
            if any(math.isclose(abs(number.value), abs(one)) for one in forms):
                return Candidate(value, how)
        if number.bound and cues.EACH_ONE.search(sentence.text):
            return None
        about: Subject | None = None
        for table in self._tables:
            if number.is_range_end:
                # The ends of a range are rounded outwards.
                wide = replace(number, slack=2 * max(number.slack, _round_slack(number)))
                if fact := next(cell_candidates(wide, table, table.everything), None):
                    return fact
            if _is_of_preview(number, table) or _is_of_another_cell(number, sentence, table):
                return None
            owner = owner_of(number, sentence, table)
            named = sentence.names_in(table)
            is_sure = owner and (
                owner.firm or any(name.start in sentence.clause(number.start) for name in named)
            )
            if owner and is_sure and len(self._tables) == 1 and not _OTHER_ROWS.search(sentence.text):
                sides = len({name.column for name in named}) < len({name.rows for name in named})
                everyone = owner.rows.union(*(name.rows for name in named))
                about = Subject(
                    owner.rows if owner.firm else everyone,
                    owner.names[0].rows if owner.firm else everyone,
                    frozenset[int]().union(*(name.rows for name in named)) if sides else None,
                )
        if abs(number.value) > 2_000 * number.slack:
            # Figures that were rounded and then added may be out by one in the last place.
            number = replace(number, slack=number.slack * 3)
        given = [Candidate(value, how) for how, value in self._given if how == "question" and value]
        return self._search.find(number, sentence, [*cited, *given[:2]], about)

    def _problem(self, number: Quantity, sentence: Sentence) -> str:
        said = self._prose.text[number.start : number.end].strip()
        for table in self._tables:
            if _is_of_preview(number, table):
                return (
                    f"{said} counts only the {table.previewed:,} rows of the preview; "
                    f"the whole result has {len(table.rows):,}."
                )
            owner = owner_of(number, sentence, table)
            subject = (
                self._prose.text[owner.names[0].start : owner.names[0].end] if owner and owner.firm else None
            )
            for fact in islice(cell_candidates(number, table, table.everything), 0 if number.bound else 1):
                (row,), column = fact.cells[0].rows, table.names[fact.cells[0].column]
                if _is_of_the_whole(number, sentence, table, owner):
                    return (
                        f"{said} is given for the whole, but it is only the {column} of {table.label(row)}."
                    )
                if owner and subject and row not in owner.rows:
                    return f"{said} is said of {subject}, but it is the {column} of {table.label(row)}."
                if _sign_is_lost(number, sentence, fact):
                    return f"{said} is given as positive, but the {column} is {show(fact.value)}."
                return f"{said} is the {column}, not what the answer calls it."
            if owner and subject and len(owner.rows) == 1 and table.measures:
                cells = table.rows[min(owner.rows)]
                held = ", ".join(f"{table.names[at]} {show(cells[at])}" for at in table.measures[:4])
                return f"{said} does not follow from the result, which gives {subject} {held}."
        return f"{said} is not in the result, and is no total, difference, share or change of it."


def _cited(number: Quantity, ours: Sequence[FigureTrace], earlier: Sequence[FigureTrace]) -> list[Candidate]:
    """The figures at hand, nearest first. A rate is taken as it was written, since its writer reckons with that."""
    near = sorted(ours, key=lambda one: abs(one.number.start - number.start))
    found = {
        one.fact.value: one.fact
        if one.number.kind == "plain"
        else replace(one.fact, value=one.number.value, how="change" if one.fact.how == "change" else "share")
        for one in [*near, *reversed(earlier[-_MAX_CITED:])]
        if one.fact and not one.number.bound
    }
    return list(found.values())[:_MAX_CITED]


def _round_slack(number: Quantity) -> float:
    """Half the last place that is not zero: 50 for 1,200."""
    digits = f"{abs(number.value):.0f}"
    return (
        min(10.0 ** (len(digits) - len(digits.rstrip("0"))), abs(number.value) / 8) / 2
        if number.is_whole
        else 0
    )


def _is_of_another_cell(number: Quantity, sentence: Sentence, table: ResultTable) -> bool:
    """A figure that is a cell, and was not accepted as one, is misplaced. Only a coarse one may be a coincidence."""
    clause = sentence.said(sentence.clause(number.start))
    worked_out = any(cue.search(clause) for cue in (cues.AVERAGE, cues.TOTAL, cues.DIFFERENCE, cues.REST))
    is_level = number.kind == "plain" and not worked_out and not sentence.direction(number)
    is_fine = (
        not number.bound
        and abs(number.value) >= (20 if is_level and number.value > 99 else 200) * number.slack
    )
    return is_fine and any(cell_candidates(number, table, table.everything))


def _is_aside(number: Quantity, sentence: Sentence, prose: Prose, tables: Sequence[ResultTable]) -> bool:
    """Whether a number is a turn of speech, and no figure: "the two", "a 30-day window", "all 12 months"."""
    after, lead_in = sentence.words[number.end : sentence.end], sentence.lead_in(number.start)
    if prose.text[number.start : number.end].lower() == "half":
        # Half of a group may be its median, and half of a change is too rough to trace.
        return (
            "median" in prose.known
            or after.startswith(" of them")
            or bool(cues.RISE.search(after[:20]) or cues.FALL.search(after[:20]))
        )
    if not number.is_whole or number.kind != "plain":
        return False
    is_spelt = prose.text[number.start].isascii() and prose.text[number.start].isalpha()
    nouns = measure_words(" ".join(after.split()[:2]))
    if re.match(r"-[a-z]", after):
        return True
    if _SPAN_OF_TIME.match(after):
        measured = any(
            cues.DURATION.search(" ".join(words(one.names[at]))) for one in tables for at in one.measures
        )
        if is_spelt or (not measured and _SPAN_LEAD_IN.search(lead_in)):
            return True
    if not is_spelt or number.value > _MAX_SPELT:
        return False
    rows = max((len(one.rows) for one in tables), default=0)
    if re.match(r" of (?:them|these)\b", after):
        return not any(len(one.rows) > 1 for one in sentence.names)
    if not (nouns - STOP_WORDS) & prose.known:
        return True
    # It counts something that the question or a column names. It may pick some rows, unless it claims them all.
    some = number.value < rows and any(one.measures for one in tables) and not _ALL_ROWS.search(lead_in)
    return bool(some or re.search(r"(?i)\b(?:the|these|those|other)\s+$", lead_in))


def _own_cell(
    number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None
) -> Candidate | None:
    scopes = [*([owner.rows] if owner else []), *([] if owner and owner.firm else [table.everything])]
    if _is_of_the_whole(number, sentence, table, owner):
        return None
    for rows in scopes:
        for fact in islice(cell_candidates(number, table, rows), _MAX_MATCHES):
            if not _sign_is_lost(number, sentence, fact) and not _is_misnamed(
                number, sentence, fact.cells[0]
            ):
                return fact
    return None


def _is_of_the_whole(number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None) -> bool:
    """Whether the figure is a total, as in "The total is 500", which one row of several cannot support."""
    clause = sentence.clause(number.start)
    if len(table.rows) < 2 or sentence.names_in(table) or (owner and owner.firm) or sentence.header:
        return False
    if any(cue.search(sentence.text) for cue in (cues.HIGHEST, cues.LOWEST, cues.ELSEWHERE, cues.EVERY)):
        return False
    first = not any(clause.start <= one.start < number.start for one in sentence.numbers)
    has_total_row = any(
        cues.TOTAL.search(table.label(row)) or MISSING in table.label(row) for row in (0, len(table.rows) - 1)
    )
    constant = any(len(set(table.numbers(at, table.everything).values())) == 1 for at in table.measures)
    return (
        first
        and not has_total_row
        and not constant
        and bool(cues.WHOLE.search(sentence.words[clause.start : number.start]))
    )


def _sign_is_lost(number: Quantity, sentence: Sentence, fact: Candidate) -> bool:
    if fact.value >= 0 or number.signed or sentence.words[number.start - 1 : number.start] in ("(", "-", "–"):
        return False
    return not (cues.FALL.search(sentence.text) or cues.NEGATIVE.search(sentence.text))


def _is_misnamed(number: Quantity, sentence: Sentence, cells: Cells) -> bool:
    """Whether the words at the figure name another column, and nothing of its own."""
    table = cells.table
    if len(table.measures) < 2 or cells.column not in table.measures:
        return False
    if _is_of_sibling(number, sentence, cells):
        return True
    own = table.column_words(cells.column)
    lead_in = sentence.lead_in(number.start)
    after = re.match(r"\s*(?:(?:in|of|total)\s+)?[A-Za-z]+", sentence.words[number.end : sentence.end])
    beside = sentence.column_header(number.start) or (after[0] if after else "")
    if (
        not _columns_named(table, beside)
        and re.search(_LINKING, lead_in)
        and not _continues_figure(number, sentence)
    ):
        beside = lead_in[-80:]
    said = measure_words(beside)
    others = [column for column in _columns_named(table, beside) if column != cells.column]
    if not others or not own or cells.column in _columns_named(table, beside):
        return False
    # "Revenue rose 5%" and "revenue per order" are of other columns than `revenue`.
    qualified = (
        number.kind != "plain"
        or (cues.AVERAGE.search(beside) and not any("avg" in table.column_words(one) for one in others))
        or cues.CHANGE_COLUMN.search(" ".join(own))
    )
    shared = any(table.column_words(column) & measure_words(table.names[cells.column]) for column in others)
    return not (qualified or shared or own & said)


def _is_of_sibling(number: Quantity, sentence: Sentence, cells: Cells) -> bool:
    """Whether the figure is given for another of columns such as `sales_2023` and `sales_2024`."""
    table, clause = cells.table, sentence.clause(number.start)
    ends = [
        one
        for one in sentence.numbers
        if one.start in clause and not _YEAR.fullmatch(sentence.said(range(one.start, one.end)))
    ]
    start = max([clause.start, *(one.end for one in ends if one.end <= number.start)])
    following = re.match(r"\s*(?:in|for)\s+(\w+(?: \w+)?)", sentence.words[number.end : clause.stop])
    before = sentence.words[start : number.start]
    if not following and (start > clause.start or cues.ELSEWHERE.search(before)):
        return False
    beside = sentence.column_header(number.start) or (following[1] if following else before)
    said, own = _name_parts(beside), _name_parts(table.names[cells.column])
    for other in table.measures:
        theirs = _name_parts(table.names[other])
        differ_once = len(own - theirs) == len(theirs - own) == 1 and own & theirs
        if differ_once and theirs - own <= said and not own - theirs <= said:
            return not any(one in STOP_WORDS or cues.DERIVED.search(one) for one in own ^ theirs)
    return False


def _name_parts(text: str) -> frozenset[str]:
    return measure_words(re.sub(r"(?i)(?<=[a-z]{2})(?=\d)", " ", text))


def _continues_figure(number: Quantity, sentence: Sentence) -> bool:
    """In "up 9% on last year: 500", the words before the colon belong to the earlier figure."""
    clause = sentence.clause(number.start)
    follows = any(clause.start <= one.start < number.start for one in sentence.numbers)
    return follows and sentence.lead_in(number.start).rstrip().endswith(":")


def _columns_named(table: ResultTable, text: str) -> list[int]:
    said = measure_words(text)
    return [
        column
        for column in table.measures
        if (wanted := table.column_words(column))
        and all(word in said if word.isascii() else word in text for word in wanted)
    ]


def columns_meant(table: ResultTable, text: str, traces: Sequence[FigureTrace]) -> list[int]:
    """The measures that a claim may be about: those that it names or quotes, else all."""
    quoted = [cells.column for one in traces if one.fact for cells in one.fact.cells if cells.table is table]
    meant = [column for column in table.measures if column in (*_columns_named(table, text), *quoted)]
    return meant or table.measures


def _threshold(
    number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None
) -> Candidate | None:
    """ "All are above 100" holds however far above they are."""
    if not number.bound:
        return None
    for column in table.measures:
        values = table.numbers(column, table.everything)
        unit = 100 if number.kind == "percent" and all(abs(one) <= 1 for one in values.values()) else 1
        passing = frozenset(
            row for row, value in values.items() if (value * unit - number.value) * number.bound >= 0
        )
        for rows in _subjects(sentence, table, owner, passing):
            is_rate = unit > 1 or cues.RATE.search(table.names[column])
            if (
                rows
                and rows <= passing
                and (number.kind == "plain" or (number.kind == "percent" and is_rate))
            ):
                return Candidate(number.value, "cell", (Cells(table, column, rows),))
    return None


def _subjects(
    sentence: Sentence, table: ResultTable, owner: Owner | None, passing: frozenset[int]
) -> Iterator[frozenset[int]]:
    named = frozenset[int]().union(*(name.rows for name in sentence.names_in(table)))
    if cues.REST.search(sentence.text):
        yield passing - named
    if owner and owner.firm and owner.names[0] in sentence.names:
        run = listed_with(owner.names[0], sentence)
        if len(run) > 1 or len(table.measures) == 1:
            yield frozenset[int]().union(*(name.rows for name in run))
    elif any(one.is_whole and one.value == len(passing) for one in sentence.numbers):
        yield passing
    elif cues.EVERY.search(sentence.text):
        yield table.everything


def _is_of_preview(number: Quantity, table: ResultTable) -> bool:
    if table.previewed is None:
        return False
    shown = frozenset(range(min(table.previewed, len(table.rows))))
    return any(
        map(number.fits, [table.previewed, *(table.total(column, shown) for column in table.measures)])
    )

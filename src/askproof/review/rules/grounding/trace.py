"""Traces each figure of an answer to a cell, a calculation, or the question and assumptions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.derivations import Candidate, Cells, Deriver, between, cell_candidates
from askproof.review.rules.grounding.owners import Owner, listed_with, owner_of
from askproof.review.rules.grounding.prose import Prose, Sentence
from askproof.review.rules.grounding.table import ResultTable, measure_words
from askproof.spec.display import MISSING, show
from askproof.spec.outcome import Derivation
from askproof.text.quantities import Quantity

_MAX_PROBLEMS = 20
_MAX_CITED = 6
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

    def traces(self) -> list[FigureTrace]:
        done: list[FigureTrace] = []
        for sentence in self._prose.sentences:
            if sum(one.fact is None for one in done) >= _MAX_PROBLEMS:
                break
            first = [
                FigureTrace(one, sentence, self._from_results(one, sentence)) for one in sentence.numbers
            ]
            nearby = [*first, *(one for one in done[-_MAX_CITED:] if one.sentence is sentence.previous)]
            cited = [one.fact for one in nearby if one.fact and one.fact.cells][:_MAX_CITED]
            done += (one if one.fact else self._last_resort(one.number, sentence, cited) for one in first)
        return done

    def _from_results(self, number: Quantity, sentence: Sentence) -> Candidate | None:
        owners = [(table, owner_of(number, sentence, table)) for table in self._tables]
        if (
            number.bound
            and number.kind == "plain"
            and cues.EACH_ONE.search(sentence.said(sentence.clause(number.start)))
        ):
            return next(filter(None, (_threshold(number, sentence, *one) for one in owners)), None)
        for table, owner in owners:
            if fact := _own_cell(number, sentence, table, owner):
                return fact
        for table, owner in owners:
            derived = (
                one for one in Deriver(number, sentence, table, owner).facts() if number.fits(one.value)
            )
            if fact := next(derived, None) or _threshold(number, sentence, table, owner):
                return fact
        return None

    def _last_resort(self, number: Quantity, sentence: Sentence, cited: list[Candidate]) -> FigureTrace:
        """Tries arithmetic on figures that the prose has just given, then numbers that its writer was given."""
        lone = [table for table in self._tables if len(table.rows) == 1 and len(self._tables) > 1]
        scalars = [
            Candidate(table.total(at, table.everything), "cell", (Cells(table, at, table.everything),))
            for table in lone
            for at in table.measures
        ]
        for first, second in combinations(
            [] if number.bound and cues.EACH_ONE.search(sentence.text) else [*cited, *scalars[:_MAX_CITED]], 2
        ):
            facts = list(between(number, sentence, first, second))
            if first.cells[0].table is not second.cells[0].table and first.value and second.value:
                low, high = sorted((first.value, second.value), key=abs)
                facts.append(Candidate(100 * low / high, "share", first.cells + second.cells))
            if cues.TOGETHER.search(sentence.text) or "total" in sentence.text.lower():
                facts.append(Candidate(first.value + second.value, "total", first.cells + second.cells))
            if fact := next((one for one in facts if number.fits(one.value)), None):
                return FigureTrace(number, sentence, fact)
        for how, value in self._given:
            if abs(number.value) in (abs(value), abs(value) * 100 if number.kind == "percent" else None):
                return FigureTrace(number, sentence, Candidate(value, how))
        return FigureTrace(number, sentence, None, self._problem(number, sentence))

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
        passing = frozenset(
            row for row, value in values.items() if (value - number.value) * number.bound >= 0
        )
        for rows in _subjects(sentence, table, owner, passing):
            if rows and rows <= passing and number.kind == "plain":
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

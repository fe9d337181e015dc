"""Traces each figure of an answer to a cell, a calculation, or the question and assumptions."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.asides import is_aside
from askproof.review.rules.grounding.candidates import Candidate, agrees, cell_candidates
from askproof.review.rules.grounding.cells import (
    columns_named,
    is_of_another_cell,
    is_of_the_whole,
    own_cell,
    sign_is_lost,
    threshold,
)
from askproof.review.rules.grounding.combinations import from_neighbours
from askproof.review.rules.grounding.counts import miscounted
from askproof.review.rules.grounding.derivations import Deriver
from askproof.review.rules.grounding.operands import is_share, part_and_whole
from askproof.review.rules.grounding.owners import Owner, owner_of
from askproof.review.rules.grounding.pairing import glossed
from askproof.review.rules.grounding.prose import BLANK, Prose, Sentence
from askproof.review.rules.grounding.scales import lost_scale
from askproof.review.rules.grounding.search import Search, Traced
from askproof.review.rules.grounding.spreads import leeway, round_slack
from askproof.review.rules.grounding.table import ResultTable
from askproof.review.rules.grounding.wording import fits_its_words
from askproof.spec.display import show
from askproof.spec.outcome import Derivation
from askproof.text.quantities import Quantity

_MAX_PROBLEMS = 20
_MAX_CITED = 8
_OF_THE_ROWS = re.compile(rf" of (?:them|these|the (?:top )?[a-z]+)(?: [a-z]+){{1,3}} {BLANK}")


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
            traces: list[FigureTrace] = []
            for one in sentence.numbers:
                fact = _share_of_glossed(one, sentence, traces) or self._from_results(one, sentence)
                traces.append(FigureTrace(one, sentence, fact))
            for at, trace in enumerate(traces):
                if self._is_by_chance(trace, traces, done):
                    traces[at] = replace(trace, fact=None)
            # One figure may rest on another that is itself worked out, on either side of it.
            tried: dict[int, int] = {}
            for at in [*range(len(traces))] * 2:
                known = sum(one.fact is not None for one in traces)
                if traces[at].fact is None and tried.get(at) != known:
                    tried[at] = known
                    number = traces[at].number
                    fact = self._from_context(number, sentence, traces, done)
                    if fact and not (at and _strays(fact, number, traces[at - 1])):
                        traces[at] = FigureTrace(number, sentence, fact)
            traces = list(map(self._with_operands, traces))
            done += (
                one if one.fact or one.problem else replace(one, problem=self._problem(one.number, sentence))
                for one in traces
                if one.fact or one.problem or not is_aside(one.number, sentence, self._prose, self._tables)
            )
        return done

    def _is_by_chance(
        self, trace: FigureTrace, ours: Sequence[FigureTrace], earlier: Sequence[FigureTrace]
    ) -> bool:
        """Whether a rough figure matched a calculation, where a far likelier one gives something else."""
        number, fact = trace.number, trace.fact
        if (
            not fact
            or fact.how in ("cell", "count")
            or number.bound
            or abs(number.value) > 2_000 * number.slack
        ):
            return False
        others = [one for one in ours if one is not trace]
        return self._search.doubts(number, trace.sentence, _traced(number, others, earlier))

    def _with_operands(self, trace: FigureTrace) -> FigureTrace:
        """Holds a count to its threshold, and a worked-out percentage to the two figures that are given with it."""
        number, fact = trace.number, trace.fact
        if len(self._tables) == 1 and (
            problem := miscounted(number, trace.sentence, self._tables[0], self._prose)
        ):
            return replace(trace, fact=None, problem=problem)
        operands = part_and_whole(number, trace.sentence)
        if not operands or (fact and fact.how == "cell"):
            return trace
        if is_share(number, trace.sentence, *operands):
            return trace if fact else replace(trace, fact=Candidate(number.value, "share"))
        said, part, whole = (self._prose.text[one.start : one.end].strip() for one in (number, *operands))
        return replace(trace, fact=None, problem=f"{part} of {whole} is not {said}.")

    def _from_results(self, number: Quantity, sentence: Sentence) -> Candidate | None:
        owners = [(table, owner_of(number, sentence, table)) for table in self._tables]
        if (
            number.bound
            and number.kind in ("plain", "percent")
            and cues.EACH_ONE.search(sentence.said_around(number.start))
        ):
            return next(filter(None, (threshold(number, sentence, *one) for one in owners)), None)
        if _counts_rows(number, sentence):
            counts = (
                one for at in owners for one in Deriver(number, sentence, *at).facts() if one.how == "count"
            )
            if count := next((one for one in counts if number.fits(one.value)), None):
                return count
            if all(len(table.rows) > number.value for table in self._tables):
                return None
        cell = next(filter(None, (own_cell(number, sentence, *one) for one in owners)), None)
        # A percentage is more likely worked out than copied from a column that does not look like one.
        if cell and (
            number.kind != "percent" or cues.RATE.search(cell.cells[0].table.names[cell.cells[0].column])
        ):
            return cell
        way = sentence.direction(number)
        for table, owner in owners:
            facts = Deriver(number, sentence, table, owner).facts()
            derived = (
                one for one in facts if number.fits(one.value) and fits_its_words(one, number, sentence)
            )
            first = next(derived, None)
            if first and not agrees(first, way):
                first = next((one for one in derived if one.move and agrees(one, way)), first)
            if fact := first or cell or threshold(number, sentence, table, owner):
                return fact
        return cell

    def _from_context(
        self,
        number: Quantity,
        sentence: Sentence,
        ours: Sequence[FigureTrace],
        earlier: Sequence[FigureTrace],
    ) -> Candidate | None:
        """Tries the numbers that the writer was given, then arithmetic that the words do not spell out."""
        # A query's LIMIT 4 is no support for "four times as many".
        for how, value in (
            one for one in self._given if number.kind != "times" or "time" in self._prose.known
        ):
            forms = [value / unit for unit in (1, *number.divisors)] + [value * 100] * (
                number.kind == "percent"
            )
            if any(math.isclose(abs(number.value), abs(one)) for one in forms):
                return Candidate(value, how)
        for table in self._tables if abs(number.value) > 100 * number.slack else ():
            if cell := own_cell(number, sentence, table, owner_of(number, sentence, table), leeway(number)):
                return cell
        if lost_scale(number, self._prose.text, self._tables):
            return None
        texts = (sentence.text, sentence.said_around(number.start))
        if _counts_rows(number, sentence) or (number.bound and any(map(cues.EACH_ONE.search, texts))):
            return None
        for table in self._tables:
            if number.is_range_end:
                # The ends of a range are rounded outwards.
                wide = replace(number, slack=2 * max(number.slack, round_slack(number)))
                if fact := next(cell_candidates(wide, table, table.everything), None):
                    return fact
            if _is_of_preview(number, table) or is_of_another_cell(number, sentence, table):
                return None
        if abs(number.value) > 2_000 * number.slack:
            # Figures that were rounded and then added may be out by one in the last place.
            number = replace(number, slack=number.slack * 3)
        given = [Candidate(value, how) for how, value in self._given if how == "question" and value]
        traced = _traced(number, ours, earlier)
        traced = replace(traced, near=[*traced.near, *given[:2]])
        return (
            from_neighbours(number, sentence, traced.beside[:3])
            or self._search.find(number, sentence, traced)
            or from_neighbours(number, sentence, _as_written(number, ours))
        )

    def _problem(self, number: Quantity, sentence: Sentence) -> str:
        if problem := lost_scale(number, self._prose.text, self._tables):
            return problem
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
            bare = replace(
                number, value=number.value / number.scale, slack=number.slack / number.scale, divisors=()
            )
            for fact in islice(
                cell_candidates(bare, table, owner.rows if owner else table.everything), number.scale > 1
            ):
                column = table.names[fact.cells[0].column]
                return (
                    f"{said} is not the {column}, which is {show(fact.value)}: nothing gives it that scale."
                )
            for fact in islice(cell_candidates(number, table, table.everything), 0 if number.bound else 1):
                (row,), column = fact.cells[0].rows, table.names[fact.cells[0].column]
                if is_of_the_whole(number, sentence, table, owner):
                    return (
                        f"{said} is given for the whole, but it is only the {column} of {table.label(row)}."
                    )
                if owner and subject and row not in owner.rows:
                    return f"{said} is said of {subject}, but it is the {column} of {table.label(row)}."
                if sign_is_lost(number, sentence, fact):
                    return f"{said} is given as positive, but the {column} is {show(fact.value)}."
                return f"{said} is the {column}, not what the answer calls it."
            if owner and subject and len(owner.rows) == 1 and table.measures:
                cells = table.rows[min(owner.rows)]
                held = ", ".join(f"{table.names[at]} {show(cells[at])}" for at in table.measures[:4])
                return f"{said} does not follow from the result, which gives {subject} {held}."
        return f"{said} is not in the result, and is no total, difference, share or change of it."


def _share_of_glossed(
    number: Quantity, sentence: Sentence, traces: Sequence[FigureTrace]
) -> Candidate | None:
    """In "623 days (43%)", the share is of that cell: in its column, or of another cell of its row."""
    if number.kind != "percent" or sentence.direction(number) or not glossed(number, sentence):
        return None
    fact = traces[-1].fact
    if not fact or fact.how != "cell" or not fact.cells:
        return None
    (part,), table = fact.cells, fact.cells[0].table
    if own := own_cell(number, sentence, table, Owner(part.rows, (), firm=True)):
        return own
    wholes = [replace(part, rows=table.everything), *(replace(part, column=at) for at in table.amounts)]
    for whole in (one for one in wholes if one != part and part.column in table.amounts):
        if (total := table.total(whole.column, whole.rows)) and number.fits(100 * fact.value / total):
            return Candidate(100 * fact.value / total, "share", (part, whole))
    return None


def _strays(fact: Candidate, number: Quantity, before: FigureTrace) -> bool:
    """In "by 300 (2%)", the percentage cannot be wholly of other rows than the 300 is."""
    ours, theirs = (one.cells if one else () for one in (fact, before.fact))
    is_bracketed = number.kind == "percent" and glossed(number, before.sentence) == before.number
    return bool(is_bracketed and ours and theirs) and all(
        one.table is other.table and one.rows.isdisjoint(other.rows) for one in ours for other in theirs
    )


def _counts_rows(number: Quantity, sentence: Sentence) -> bool:
    """ "Four of the top five are in Leeds"."""
    return number.is_whole and number.value < 20 and bool(_OF_THE_ROWS.match(sentence.words, number.end))


def _traced(number: Quantity, ours: Sequence[FigureTrace], earlier: Sequence[FigureTrace]) -> Traced:
    facts = [one.fact for one in (*earlier, *ours) if one.fact]
    return Traced(_cited(number, ours, ()), _cited(number, ours, earlier), facts)


def _as_written(number: Quantity, ours: Sequence[FigureTrace]) -> list[Candidate]:
    """The two nearest figures as they were rounded, since their writer may have reckoned with those."""
    near = sorted(ours, key=lambda one: abs(one.number.start - number.start))
    plain = (
        one for one in near if one.number.kind == "plain" and not (one.number.bound or one.number.divisors)
    )
    return [replace(one.fact, value=one.number.value) for one in plain if one.fact][:2]


def _cited(number: Quantity, ours: Sequence[FigureTrace], earlier: Sequence[FigureTrace]) -> list[Candidate]:
    """The figures at hand, nearest first. A rate is taken as it was written, since its writer reckons with that."""
    near = sorted(ours, key=lambda one: abs(one.number.start - number.start))
    if number.kind == "points" and (rates := [one for one in earlier if one.number.kind == "percent"]):
        # The gap from top to bottom of a list of rates.
        near += [end(rates, key=lambda one: one.number.value) for end in (min, max)]
    found = {
        one.fact.value: one.fact
        if one.number.kind == "plain"
        else replace(one.fact, value=one.number.value, how="change" if one.fact.how == "change" else "share")
        for one in [*near, *reversed(earlier[-_MAX_CITED:])]
        if one.fact and not one.number.bound
    }
    return sorted(found.values(), key=lambda one: one.how == "assumption")[:_MAX_CITED]


def columns_meant(table: ResultTable, text: str, traces: Sequence[FigureTrace]) -> list[int]:
    """The measures that a claim may be about: those that it names or quotes, else all."""
    quoted = [cells.column for one in traces if one.fact for cells in one.fact.cells if cells.table is table]
    meant = [column for column in table.measures if column in (*columns_named(table, text), *quoted)]
    return meant or table.measures


def _is_of_preview(number: Quantity, table: ResultTable) -> bool:
    if table.previewed is None:
        return False
    shown = frozenset(range(min(table.previewed, len(table.rows))))
    return any(
        map(number.fits, [table.previewed, *(table.total(column, shown) for column in table.measures)])
    )

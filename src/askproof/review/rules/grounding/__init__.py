"""Checks that an answer's figures, names and claims are supported by its results."""

import re
from collections.abc import Iterator, Mapping, Sequence

from askproof.review.rules.findings import Findings
from askproof.review.rules.grounding.claims import Claims
from askproof.review.rules.grounding.derivations import Cells
from askproof.review.rules.grounding.prose import Prose, read, tidy
from askproof.review.rules.grounding.table import ResultTable, plain
from askproof.review.rules.grounding.trace import FigureTrace, Tracer
from askproof.review.rules.grounding.unknown_names import (
    mismatched,
    names_without_rows,
    substituted_values,
    unknown_row_names,
)
from askproof.spec.notes import Note
from askproof.spec.outcome import Cell, Derivation, Figure
from askproof.spec.values import Result
from askproof.text.dates import find_dates
from askproof.text.quantities import find_quantities
from askproof.text.words import singular, words

_MAX_LINKED_ROWS = 50
_MAX_FINDINGS = 12
_SHORTEST_QUOTE = 20


def ground(
    answer: str,
    question: str,
    results: Sequence[Result],
    previewed: Sequence[int | None],
    stated: Sequence[Note],
    requests: Sequence[Mapping[str, object]],
    written: Sequence[Figure],
) -> Findings:
    tables = [ResultTable(at, result, previewed[at]) for at, result in enumerate(results)]
    stated = [*stated, *(note for result in results for note in result.notes)]
    lines = list(map(str, stated))
    told = tidy("\n".join([question, *lines]))
    headers = [word for table in tables for name in table.names for word in words(name)]
    known = frozenset(singular(word) for word in (*re.findall(r"\w+", plain(question)), *map(plain, headers)))
    prose = read(tidy(_without_quotes(answer, stated)), tables, known)
    traces = Tracer(prose, tables, [*_given("question", [question]), *_given("assumption", lines)]).traces()
    typed = [trace for trace in traces if not any(_overlap(trace, one) for one in written)]
    findings = [
        *(trace.problem for trace in typed if trace.problem),
        *_unknown_periods(prose, told),
        *_false_claims(prose, question, tables, traces),
    ]
    known |= {singular(word) for word in re.findall(r"\w+", plain(told))}
    for table in tables:
        findings += mismatched(prose, table)
        findings += list(unknown_row_names(prose, table, traces, question, known)) or substituted_values(
            prose, table, traces, known
        )
    findings += names_without_rows(prose, tables, question, known)
    figures = sorted([*written, *(_figure(answer, trace) for trace in typed)], key=lambda one: one.start)
    return Findings(tuple(dict.fromkeys(findings))[:_MAX_FINDINGS], (), tuple(figures))


def _overlap(trace: FigureTrace, figure: Figure) -> bool:
    return trace.number.start < figure.start + len(figure.text) and figure.start < trace.number.end


def _without_quotes(answer: str, stated: Sequence[Note]) -> str:
    """An assumption that is repeated word for word was written by code."""
    for quote in (note.text for note in stated):
        if len(quote) >= _SHORTEST_QUOTE:
            answer = answer.replace(quote, " " * (len(quote) - 1) + "\n")
    return answer


def _given(how: Derivation, texts: Sequence[str]) -> Iterator[tuple[Derivation, float]]:
    for text in map(tidy, texts):
        periods = list(find_dates(text))
        yield from ((how, period.year) for _, _, period in periods if period.year)
        for number in find_quantities(text):
            if not any(start <= number.start < end and not period.is_year for start, end, period in periods):
                yield how, number.value


def _unknown_periods(prose: Prose, told: str) -> Iterator[str]:
    given = [period for _, _, period in find_dates(told.title() + "\n" + told)]
    for start, end, period in prose.periods:
        spanned = (
            period.year
            and given
            and min(one.order for one in given) <= period.order <= max(one.order for one in given)
        )
        if not spanned and not any(period.meets(one) for one in given):
            yield f"{prose.text[start:end]} is not in the result, the question or the assumptions."


def _false_claims(
    prose: Prose, question: str, tables: Sequence[ResultTable], traces: Sequence[FigureTrace]
) -> Iterator[str]:
    for sentence in prose.sentences:
        ours = [trace for trace in traces if trace.sentence is sentence]
        by_table = [list(Claims(prose.text, question, sentence, table, ours).verdicts()) for table in tables]
        upheld = {
            at
            for verdicts in by_table
            for at in {one.at for one in verdicts} - {one.at for one in verdicts if one.problem}
        }
        yield from (
            one.problem for verdicts in by_table for one in verdicts if one.problem and one.at not in upheld
        )


def _figure(answer: str, trace: FigureTrace) -> Figure:
    start, end, fact = trace.number.start, trace.number.end, trace.fact
    cells = tuple(cell for group in (fact.cells if fact else ()) for cell in _linked(group))
    return Figure(text=answer[start:end], start=start, derivation=fact.how if fact else None, cells=cells)


def _linked(cells: Cells) -> list[Cell]:
    table = cells.table
    whole = len(cells.rows) == len(table.rows) > 1
    rows = [None] if whole else sorted(cells.rows)[:_MAX_LINKED_ROWS]
    return [Cell(result=table.index, row=row, column=table.names[cells.column]) for row in rows]

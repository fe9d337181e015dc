"""Checks that an answer's figures, names and claims are supported by its results."""

import re
from collections.abc import Iterator, Mapping, Sequence

from askproof.review.rules.findings import Findings
from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Cells
from askproof.review.rules.grounding.comparisons import Comparisons
from askproof.review.rules.grounding.gaps import Gaps
from askproof.review.rules.grounding.margins import Margins
from askproof.review.rules.grounding.markup import tidy, without_emphasis
from askproof.review.rules.grounding.moves import Moves
from askproof.review.rules.grounding.prose import Prose, read
from askproof.review.rules.grounding.ranks import Ranks
from askproof.review.rules.grounding.scales import (
    assumed_scale,
    in_stated_scales,
    in_stored_units,
    thresholds,
)
from askproof.review.rules.grounding.signs import Signs
from askproof.review.rules.grounding.table import ResultTable, plain
from askproof.review.rules.grounding.trace import FigureTrace, Tracer
from askproof.review.rules.grounding.unknown_names import (
    mismatched,
    names_without_rows,
    shared_words,
    substituted_values,
    unknown_row_names,
)
from askproof.spec.display import Scale
from askproof.spec.notes import Note
from askproof.spec.outcome import Cell, Derivation, Figure
from askproof.spec.values import Result
from askproof.text.dates import find_dates
from askproof.text.patterns import Cue
from askproof.text.quantities import find_quantities
from askproof.text.words import singular, words

_LOOKS_AHEAD = Cue(r"if|will|would|could|should|\w+['’](?:d|ll)|on track|pace")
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
    scales: Sequence[Sequence[Scale]],
) -> Findings:
    tables = [ResultTable(at, result, previewed[at], scales[at]) for at, result in enumerate(results)]
    stated = [*stated, *(note for result in results for note in result.notes)]
    lines = list(map(str, stated))
    asked = "\n".join(map(_request_text, requests))
    told = tidy(
        "\n".join(
            [question, *lines, asked, *(name.replace("_", " ") for one in tables for name in one.names)]
        )
    )
    headers = [word for table in tables for name in table.names for word in words(name)]
    known = frozenset(singular(word) for word in (*re.findall(r"\w+", plain(question)), *map(plain, headers)))
    text, places = without_emphasis(_without_quotes(answer, stated))
    prose = read(tidy(text), tables, known)
    in_stated_scales(prose, tables, question)
    in_stored_units(prose, tables, told)
    choices = tuple(assumed_scale(prose, tables))
    given = [*_given("question", [question]), *_given("assumption", [*lines, asked, *_labels(tables)])]
    given += [("assumption", one) for one in thresholds(asked, tables)]
    traces = Tracer(prose, tables, given).traces()
    traced = [(trace, _figure(answer, places, trace)) for trace in traces]
    typed = [(trace, figure) for trace, figure in traced if not any(_overlap(figure, one) for one in written)]
    # A cited cell is right, but it may be given as another row's.
    cells = [one for one in written if one.derivation == "cell"]
    cited = [(trace, figure) for trace, figure in traced if any(_overlap(figure, one) for one in cells)]
    findings = [
        *(trace.problem for trace, _ in (*typed, *cited) if trace.problem),
        *_unknown_periods(prose, told, tables),
        *_false_claims(prose, question, tables, traces),
        *_false_ranks_of_columns(prose, question, tables),
    ]
    known |= {singular(word) for word in re.findall(r"\w+", plain(told))}
    known |= {word for table in tables for word in shared_words(table)}
    for table in tables:
        findings += mismatched(prose, table)
        findings += list(unknown_row_names(prose, table, traces, question, known)) or substituted_values(
            prose, table, traces, known
        )
    findings += names_without_rows(prose, tables, question, known)
    figures = sorted([*written, *(figure for _, figure in typed)], key=lambda one: one.start)
    return Findings(tuple(dict.fromkeys(findings))[:_MAX_FINDINGS], (), tuple(figures), choices=choices)


def _overlap(first: Figure, second: Figure) -> bool:
    return first.start < second.start + len(second.text) and second.start < first.start + len(first.text)


def _request_text(request: Mapping[str, object]) -> str:
    """The SQL or the typed request, whose thresholds, years and names an answer may repeat."""
    parts = [value for key, value in request.items() if key not in ("kind", "version")]
    text = re.sub(
        r"(?i)\b(?:group|order) by [\d, ]+|, ?\d\)|100(?:\.0)? ?\*|\* ?100\b(?:\.0)?"
        r"|(?<![\w.,'/-])[01](?:\.0)?(?![\w.'/-])",
        " ",
        " ".join(map(str, parts)),
    )
    return re.sub(r"(?<=\d),(?=\d)", ", ", text).replace("_", " ")


def _labels(tables: Sequence[ResultTable]) -> Iterator[str]:
    """Column names and text cells, which may hold numbers too: "Tax 5%", "18-24"."""
    for table in tables:
        yield from (re.sub(r"_|(?<=[a-z])(?=\d)", " ", name) for name in table.names)
        texts = (at for at in table.labels if at not in table.periods)
        cells = (row[at] for at in texts for row in table.rows[:_MAX_LINKED_ROWS])
        yield from (cell[:200] for cell in cells if isinstance(cell, str) and re.search(r"\d", cell))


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
                if text.endswith("k", 0, number.end):
                    # A column `401k` is written 401(k).
                    yield how, number.value / number.scale


def _unknown_periods(prose: Prose, told: str, tables: Sequence[ResultTable]) -> Iterator[str]:
    """Periods that a figure or a rank is given for, and that nothing covers. A remark may name any period."""
    given = [period for _, _, period in find_dates(told.title() + "\n" + told)]
    years = [one.order for one in given if one.year]
    for start, end, period in prose.periods:
        sentence = next((one for one in prose.sentences if one.start <= start < one.end), None)
        if sentence is None or _LOOKS_AHEAD.search(sentence.text) or any(period.meets(one) for one in given):
            continue
        if prose.text[start:end].isdigit() and period.day:
            # The last day of a week that a row starts: "June 24–30".
            continue
        clause = sentence.clause(start)
        states = (
            period.day
            or any(one.start in clause for one in sentence.numbers)
            or any(cue.search(sentence.said(clause)) for cue in (cues.HIGHEST, cues.LOWEST))
        )
        dated = any(table.periods for table in tables)
        spanned = years and (min(years) <= period.order <= max(years) if period.year else not dated)
        if (states or len(prose.sentences) == 1) and (dated or given) and not spanned:
            yield f"{prose.text[start:end]} is not in the result, the question or the assumptions."


def _false_claims(
    prose: Prose, question: str, tables: Sequence[ResultTable], traces: Sequence[FigureTrace]
) -> Iterator[str]:
    for sentence in prose.sentences:
        by_table = [
            [
                verdict
                for claims in (Ranks, Comparisons, Margins, Moves, Signs, Gaps)
                for verdict in claims(prose.text, question, sentence, table, traces).verdicts()
            ]
            for table in tables
        ]
        upheld = {
            at
            for verdicts in by_table
            for at in {one.at for one in verdicts} - {one.at for one in verdicts if one.problem}
        }
        yield from (
            one.problem for verdicts in by_table for one in verdicts if one.problem and one.at not in upheld
        )


def _false_ranks_of_columns(prose: Prose, question: str, tables: Sequence[ResultTable]) -> Iterator[str]:
    """ "2024 was the peak", where each year is a column."""
    if len(tables) == 1 and (table := tables[0].turned_round()):
        for sentence in read(prose.text, [table], prose.known).sentences:
            verdicts = Ranks(prose.text, question, sentence, table, ()).verdicts()
            yield from (one.problem for one in verdicts if one.problem)


def _figure(answer: str, places: Sequence[int], trace: FigureTrace) -> Figure:
    start, end, fact = places[trace.number.start], places[trace.number.end - 1] + 1, trace.fact
    cells = tuple(cell for group in (fact.cells if fact else ()) for cell in _linked(group))
    return Figure(text=answer[start:end], start=start, derivation=fact.how if fact else None, cells=cells)


def _linked(cells: Cells) -> list[Cell]:
    table = cells.table
    whole = len(cells.rows) == len(table.rows) > 1
    rows = [None] if whole else sorted(cells.rows)[:_MAX_LINKED_ROWS]
    return [Cell(result=table.index, row=row, column=table.names[cells.column]) for row in rows]

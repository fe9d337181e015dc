"""Finds names in an answer that are not in the result, or that are paired with the wrong row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.prose import BLANK, Prose, Sentence
from askproof.review.rules.grounding.row_names import capitalised
from askproof.review.rules.grounding.table import ResultTable, measure_words, plain
from askproof.review.rules.grounding.trace import FigureTrace
from askproof.spec.display import MISSING
from askproof.text.patterns import Cue
from askproof.text.tokens import has_han
from askproof.text.words import singular

_ASKS_WHICH = Cue("which|who|whom|whose|list|name", "哪|谁|列出")
_BESIDE_NAME = re.compile(rf"{BLANK}\s*(?:[,、]|,? and|[和与及])\s*$")
_BEFORE_NAME = re.compile(rf"\s*(?:[,、]|,? and|[和与及])\s*{BLANK}")
_RELATES = Cue(
    r"and|but|or|while|whereas|than|before|after|since|until|not|no|unlike|vs|versus|compared|followed|others?|from|to",
    "[和与而但比不没前后]",
)
_LABELS = re.compile(
    r"\s*[:|(–—-]|\s+[$€£¥]?\d| (?:ha[sd]|with|at|follow|[cm]a[md]e|led|leads|generated|earned|sold)"
)
_FOUND_NONE = Cue(
    r"^\W*no|none|nobody|nothing|zero|empty|0|there (?:are|is|were|was) no|\w+n['’]t|not|all|every"
    r"|no (?:\w+ )?(?:rows|results|records|match\w*|data)|(?:found|returned) no",
    "[没无未]",
)
_MAX_NAMES = 12
_MAX_LABELS = 200


def mismatched(prose: Prose, table: ResultTable) -> Iterator[str]:
    """Reports two names given together, such as a person and a country, that share no row."""
    for sentence in prose.sentences:
        names = sentence.names_in(table)
        about_one = len({name.column for name in names}) == len(names) and not _RELATES.search(sentence.text)
        for first, second in combinations(names[:_MAX_NAMES], 2):
            if first.column == second.column or not first.rows.isdisjoint(second.rows):
                continue
            gap = sentence.words[first.end : second.start]
            together = about_one or re.fullmatch(r"\s*(?:\(|\||from|of|in|is in|is from)?\s*(?:the )?", gap)
            if together and (len(table.distinct(first.column)) == len(table.rows) or not gap.strip()):
                said = [prose.text[name.start : name.end] for name in (first, second)]
                yield f"No row has both {said[0]} and {said[1]}."


def shared_words(table: ResultTable) -> set[str]:
    """Words that several labels hold, and so name a kind of row: "the Ardlow routes"."""
    labels = {table.label(row) for row in range(min(len(table.rows), _MAX_LABELS))}
    counts = Counter(word for label in labels for word in measure_words(plain(label)))
    return {word for word, count in counts.items() if count > 1} if len(table.labels) == 1 else set()


def substituted_values(
    prose: Prose, table: ResultTable, traces: Sequence[FigureTrace], known: frozenset[str]
) -> Iterator[str]:
    """Reports an unknown name written where a row's value in some column belongs."""
    ours = [name for sentence in prose.sentences for name in sentence.names_in(table)]
    columns = {name.column for name in ours} - {*table.periods, *table.ids}
    columns = {at for at in columns if not _holds_codes(table, at)}
    for sentence in prose.sentences if columns else ():
        names = sentence.names_in(table)
        rows = {row for name in names if len(name.rows) == 1 for row in name.rows} | {
            row for _, row in _quoted(sentence, table, traces)
        }
        near = [*names, *(sentence.heading.names_in(table) if sentence.heading else ())]
        lacking = [
            (row, column)
            for row in sorted(rows)
            for column in sorted(columns)
            if table.rows[row][column] is not None
            and not _is_no_name(str(table.rows[row][column]))
            and not any(name.column == column and row in name.rows for name in near)
        ]
        for start, end in capitalised(sentence.text, known) if lacking else ():
            start, end = start + sentence.start, end + sentence.start
            opens = not sentence.words[sentence.start : start].strip(" |")
            if not opens or " " in prose.text[start:end] or _LABELS.match(sentence.words, end):
                row, column = lacking[0]
                is_beside = len(rows) == 1 or any(
                    one.number.start in sentence.clause(start)
                    for one, at in _quoted(sentence, table, traces)
                    if at == row
                )
                if len(rows) == 1 or (is_beside and not any(row in name.rows for name in names)):
                    yield f"{prose.text[start:end]} is not in the result, which has {table.rows[row][column]} there."


def _holds_codes(table: ResultTable, column: int) -> bool:
    """A writer may well know that B6 is JetBlue or DEPT OF ED is Education, and the rows cannot say otherwise."""
    cells = [str(row[column]) for row in table.rows[:_MAX_NAMES] if row[column] is not None]
    return all(
        re.fullmatch(r"[A-Z\d\W]+|\w+_\w+|[a-z]{1,3}|[A-Z][a-z]{1,2}|True|False", cell) for cell in cells
    )


def names_without_rows(
    prose: Prose, tables: Sequence[ResultTable], question: str, known: frozenset[str]
) -> Iterator[str]:
    """Reports an answer that gives names although the result is empty."""
    silent = tables and not any(table.rows for table in tables) and not _FOUND_NONE.search(prose.text)
    if silent and _ASKS_WHICH.search(question) and any(capitalised(prose.text, known)):
        yield "The result has no rows, but the answer does not say so."


def _quoted(
    sentence: Sentence, table: ResultTable, traces: Sequence[FigureTrace]
) -> list[tuple[FigureTrace, int]]:
    """The figures of a sentence that are cells, each with its row."""
    return [
        (trace, row)
        for trace in traces
        if trace.sentence is sentence and trace.fact and trace.fact.how == "cell"
        if not trace.number.is_range_end
        and abs(abs(trace.fact.value) - abs(trace.number.value)) <= trace.number.slack * 2
        for cells in trace.fact.cells
        if cells.table is table and len(cells.rows) == 1
        for row in cells.rows
    ]


def unknown_row_names(
    prose: Prose, table: ResultTable, traces: Sequence[FigureTrace], question: str, known: frozenset[str]
) -> Iterator[str]:
    """Reports an unknown name written in place of a row that the answer never names."""
    columns = [at for at in table.labels if at not in table.periods and at not in table.ids]
    if not columns or not table.rows:
        return
    coded = any(_holds_codes(table, at) for at in columns)
    named = frozenset[int]().union(
        *(
            name.rows
            for sentence in prose.sentences
            for name in sentence.names
            if name.table is table
            and name.column in columns
            and (len(name.rows) < len(table.rows) or len(columns) == 1 or len(table.rows) == 1)
        )
    )
    asked = plain(question)
    unnamed = {
        row
        for row in range(min(len(table.rows), 1000))
        if row not in named
        and table.label(row) != MISSING
        and not _is_no_name(table.label(row))
        and plain(table.label(row)) not in asked
    }
    for sentence in prose.sentences if unnamed else ():
        quoted = [(trace, row) for trace, row in _quoted(sentence, table, traces) if row in unnamed]
        for start, end in capitalised(sentence.text, known):
            start, end = start + sentence.start, end + sentence.start
            if coded and not (prose.text[start:end].isupper() and end - start == len(table.label(0))):
                continue
            noun = re.match(r" ([a-z]+s)\b", sentence.words[end : sentence.end])
            if (
                noun
                and singular(noun[1]) in known
                and len(table.rows) > 1
                and not _is_measure(table, noun[1])
            ):
                # "The Chinese suppliers" are a kind of row, and no row's name.
                continue
            # A figure beyond another name is no longer this one's.
            ours = [
                row
                for one, row in quoted
                if BLANK not in sentence.words[min(end, one.number.end) : max(start, one.number.start)]
            ]
            if _stands_for_row(sentence, start, end, bool(ours), bool(named), question):
                whose = f"; the figure is that of {table.label(ours[0])}" if ours else ""
                yield f"{prose.text[start:end]} is not in the result{whose}."
        for trace, row in quoted:
            # Chinese has no capitals, so an unknown name shows only by the name that is missing.
            clause = sentence.said_around(trace.number.start)
            expected = named or _ASKS_WHICH.search(question) or len(table.rows) == 1
            if has_han(table.label(row)) and expected and not cues.ELSEWHERE.search(clause):
                said = prose.text[trace.number.start : trace.number.end]
                yield f"{said} is the figure of {table.label(row)}, which the answer does not name."


def _is_no_name(label: str) -> bool:
    """A row such as "None" or "Other" is put into the writer's own words."""
    found = cues.NO_ONE.match(label)
    return found is not None and found[0] == label


def _is_measure(table: ResultTable, noun: str) -> bool:
    return any(singular(noun) in measure_words(table.names[at]) for at in table.measures)


def _stands_for_row(
    sentence: Sentence, start: int, end: int, quoted: bool, others_named: bool, question: str
) -> bool:
    if any(one.start <= start < one.end for one in sentence.numbers):
        return False
    before, after = sentence.words[sentence.start : start], sentence.words[end : sentence.end]
    if before.rstrip().endswith((BLANK, BLANK + " (")) or after.lstrip().startswith((BLANK, "(" + BLANK)):
        return False
    opens = not before.strip(" |")
    if (
        opens
        and sentence.words[start:end].endswith(("ly", "ing", "ed"))
        and not after.lstrip().startswith((":", "|", "("))
    ):
        return False
    if quoted or _BESIDE_NAME.search(before) or (_BEFORE_NAME.match(after) and not opens):
        return True
    if others_named:
        alone = (
            opens and not sentence.numbers and len(after.split()) <= 1 and not after.rstrip().endswith(":")
        )
        if alone and after.strip(" |") and not after.strip()[0].isupper():
            return False
        return bool(
            alone
            and sentence.previous
            and (sentence.previous.names or sentence.previous.heading or ":" in sentence.previous.text)
        )
    claims = (
        cues.HIGHEST.search(sentence.text)
        or cues.LOWEST.search(sentence.text)
        or _ASKS_WHICH.search(question)
    )
    return bool(claims) and "|" not in sentence.text

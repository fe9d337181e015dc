"""Whether a figure is a cell, of the row and the column that it is given for."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate, Cells, cell_candidates
from askproof.review.rules.grounding.name_runs import listed_with, rows_of
from askproof.review.rules.grounding.owners import Owner
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.table import ResultTable, measure_words
from askproof.spec.display import MISSING
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.words import STOP_WORDS, alike, words

_YEAR = re.compile(r"(?:19|20)\d\d")
_MAX_MATCHES = 200
_NUMBERED_PERIOD = re.compile(r"(?i)(?:months?|quarters?|^\W*|and|,)[ :(]*$")
_IN_UNITS = re.compile("(?i)thousand|million|billion")
_PLACED_IN = re.compile(r"(?: [a-z]+)? (?:in|on|for|from) (?:the )?[A-Za-z]+")
_COMPARES = re.compile(r"(?i)gap|ratio|lift|vs|multiple|index|over|under|premium|excess|late|delay|pct|perc")
# Ledgers store these below zero, and people say them without the sign.
_OUTFLOW = Cue(
    r"discounts?|refund\w*|fees?|costs?|expens\w+|spen[dt]\w*|debits?|dr|withdraw\w+|outflows?|paid|out"
)
_THE_AVERAGE = Cue(r"^\W*the (?:\w+ )?average (?:is|was)")
_LINKING = (
    r"(?:\s+(?:of|is|was|were|are|at|totall?ed|reached|came to|took|led with|brought in)"
    r"|\s*[:为是达共有]+)\s*(?:about |约)?$"
)


def is_of_another_cell(number: Quantity, sentence: Sentence, table: ResultTable) -> bool:
    """A figure that is a cell, and was not accepted as one, is misplaced. Only a coarse one may be a coincidence."""
    clause = sentence.said_around(number.start)
    worked_out = any(cue.search(clause) for cue in (cues.AVERAGE, cues.TOTAL, cues.DIFFERENCE, cues.REST))
    is_level = number.kind == "plain" and not worked_out and not sentence.direction(number)
    is_fine = (
        not number.bound
        and abs(number.value) >= (20 if is_level and number.value > 99 else 200) * number.slack
    )
    is_fine = is_fine or (
        number.kind == "plain"
        and not number.bound
        and abs(number.value) > 40 * number.slack
        and is_of_the_whole(number, sentence, table, None)
    )
    return (
        is_fine and not _THE_AVERAGE.search(clause) and any(cell_candidates(number, table, table.everything))
    )


def own_cell(
    number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None, slack: float = 0
) -> Candidate | None:
    loose = replace(number, slack=slack or number.slack)
    scopes = [*([owner.rows] if owner else []), *([] if owner and owner.firm else [table.everything])]
    if is_of_the_whole(number, sentence, table, owner):
        return None
    for rows in scopes:
        for fact in islice(cell_candidates(loose, table, rows), _MAX_MATCHES):
            if _is_other_unit(number, sentence, fact):
                continue
            if _is_rough_gap(number, sentence, fact) and not cues.CHANGE_COLUMN.search(
                table.said(fact.cells[0].column)
            ):
                continue
            if not sign_is_lost(number, sentence, fact) and not _is_misnamed(number, sentence, fact.cells[0]):
                return fact
    return None


def _is_other_unit(number: Quantity, sentence: Sentence, fact: Candidate) -> bool:
    """The number of a month counts nothing, and 327,000 thousands are not "327 thousand"."""
    table, column = fact.cells[0].table, fact.cells[0].column
    if column in table.periods and fact.value <= 12:
        return not _NUMBERED_PERIOD.search(sentence.lead_in(number.start)) and not sentence.header
    is_scaled = _IN_UNITS.search(table.names[column]) and number.scale > 1 and number.divisors
    return (
        bool(is_scaled)
        and column not in table.scales
        and abs(abs(fact.value) - abs(number.value)) <= number.slack
    )


def _is_rough_gap(number: Quantity, sentence: Sentence, fact: Candidate) -> bool:
    """Some cell is likely to be "over 15" or "about 5", which is no support for "about 5 times as long"."""
    table, column = fact.cells[0].table, fact.cells[0].column
    is_rough = number.bound or (
        len(table.rows) > 1
        and abs(abs(fact.value) - abs(number.value)) > 0.02 * abs(number.value)
        and not _COMPARES.search(table.names[column])
    )
    ways = (cues.UP_AFTER, cues.DOWN_AFTER)
    is_multiple = number.kind == "times" and column not in table.counts
    return bool(is_rough) and (
        is_multiple or any(one.match(sentence.words, number.end, sentence.end) for one in ways)
    )


def is_of_the_whole(number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None) -> bool:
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
        and any(cue.search(sentence.words[clause.start : number.start]) for cue in (cues.WHOLE, _THE_AVERAGE))
    )


def sign_is_lost(number: Quantity, sentence: Sentence, fact: Candidate) -> bool:
    if fact.value >= 0 or number.signed or sentence.words[number.start - 1 : number.start] in ("(", "-", "–"):
        return False
    cells = fact.cells[0]
    # A list of nothing but losses need say so only once.
    are_all = max(cells.table.numbers(cells.column, cells.table.everything).values()) <= 0
    text = sentence.words[: sentence.end] if are_all else sentence.text
    said = (
        cells.table.names[cells.column] * are_all,
        cells.table.label(min(cells.rows)),
        sentence.column_header(number.start),
    )
    is_outflow = _OUTFLOW.search(" ".join(words(" ".join(said))))
    return not (is_outflow or cues.FALL.search(text) or cues.NEGATIVE.search(text))


def _is_misnamed(number: Quantity, sentence: Sentence, cells: Cells) -> bool:
    """Whether the words at the figure name another column, and nothing of its own."""
    table = cells.table
    if len(table.measures) < 2 or cells.column not in table.measures:
        return False
    if _is_of_sibling(number, sentence, cells):
        return True
    own = table.column_words(cells.column)
    lead_in = sentence.lead_in(number.start)
    if any(one.end == number.start - len(lead_in) for one in sentence.numbers):
        # In "500 MWh at 9 m/s", the first word is the unit of the figure before.
        lead_in = re.sub(r"^ [A-Za-z]+(?= (?:at|of) $)", "", lead_in)
    after = re.match(r"\s*(?:(?:in|of|total)\s+)?[A-Za-z]+", sentence.words[number.end : sentence.end])
    beside = sentence.column_header(number.start) or (after[0] if after else "")
    if sentence.header and not columns_named(table, beside):
        # A table may be turned round, with a row for each measure.
        beside = sentence.text.strip(" |").partition("|")[0]
    if not columns_named(table, beside) and (
        place := _PLACED_IN.match(sentence.words, number.end, sentence.end)
    ):
        beside = place[0] if len(table.rows) == 1 else beside
    if (
        not columns_named(table, beside)
        and re.search(_LINKING, lead_in)
        and not _continues_figure(number, sentence)
    ):
        # In "a 3-bath house of 900", the baths are the 3.
        beside = re.sub(r"^-\w+", "", lead_in)[-80:]
    # "Resolved 538 calls" names its column before the figure.
    said = measure_words(" ".join([beside, *lead_in.split()[-1:]]))
    others = [column for column in columns_named(table, beside) if column != cells.column]
    following = re.match(r"[A-Za-z ]*", sentence.words[number.end : sentence.clause(number.start).stop])
    # "Tracks have never sold" names its column after the noun.
    if (
        not others
        or not own
        or cells.column in columns_named(table, f"{beside} {following[0] if following else ''}")
    ):
        return False
    # "Revenue rose 5%" and "revenue per order" are of other columns than `revenue`.
    qualified = (
        number.kind != "plain"
        or (cues.AVERAGE.search(beside) and not any("avg" in table.column_words(one) for one in others))
        or cues.CHANGE_COLUMN.search(" ".join(own))
    )
    shared = any(table.column_words(column) & measure_words(table.names[cells.column]) for column in others)
    return not (qualified or shared or any(alike(one, other) for one in own for other in said))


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
            return own ^ theirs == {"avg", "median"} or not any(
                one in STOP_WORDS or cues.DERIVED.search(one) for one in own ^ theirs
            )
    return False


def _name_parts(text: str) -> frozenset[str]:
    return measure_words(re.sub(r"(?i)(?<=[a-z]{2})(?=\d)|(?<=[a-z])(?=\d{4})", " ", text))


def _continues_figure(number: Quantity, sentence: Sentence) -> bool:
    """In "up 9% on last year: 500", the words before the colon belong to the earlier figure."""
    clause = sentence.clause(number.start)
    follows = any(clause.start <= one.start < number.start for one in sentence.numbers)
    return follows and sentence.lead_in(number.start).rstrip().endswith(":")


def columns_named(table: ResultTable, text: str) -> list[int]:
    said = measure_words(text)
    return [
        column
        for column in table.measures
        if (wanted := table.column_words(column))
        and all(word in said if word.isascii() else word in text for word in wanted)
    ]


def threshold(
    number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None
) -> Candidate | None:
    """ "All are above 100" holds however far above they are."""
    if not number.bound or cues.FOR_EVERY.match(sentence.words, number.end):
        return None
    for column in table.measures:
        values = table.numbers(column, table.everything)
        unit = 100 if number.kind == "percent" and all(abs(one) <= 1 for one in values.values()) else 1
        passing = frozenset(
            row for row, value in values.items() if (value * unit - number.value) * number.bound >= 0
        )
        for rows in _subjects(number, sentence, table, owner, passing):
            is_rate = unit > 1 or cues.RATE.search(table.names[column])
            if (
                rows
                and rows <= passing
                and (number.kind == "plain" or (number.kind == "percent" and is_rate))
            ):
                return Candidate(number.value, "cell", (Cells(table, column, rows),))
    return None


def _subjects(
    number: Quantity, sentence: Sentence, table: ResultTable, owner: Owner | None, passing: frozenset[int]
) -> Iterator[frozenset[int]]:
    named = rows_of(sentence.names_in(table))
    if named and re.search(r"\bboth (?:\w+ ){1,2}$", sentence.lead_in(number.start)):
        yield named
        return
    if cues.REST.search(sentence.text):
        yield passing - named
    if owner and owner.firm and owner.names[0] in sentence.names:
        run = listed_with(owner.names[0], sentence)
        if len(run) > 1 or len(table.measures) == 1:
            yield rows_of(run)
    elif any(one.is_whole and one.value == len(passing) for one in sentence.numbers):
        yield passing
    elif cues.EVERY.search(sentence.text):
        yield table.everything

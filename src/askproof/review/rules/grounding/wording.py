"""Rules out a worked-out value that equals a figure, but is not what the figure's words say it is."""

import re

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate, cell_candidates
from askproof.review.rules.grounding.cells import columns_named
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity

_GROUP = re.compile(r"(?i)\b(?:top|these|those|bottom|other|remaining) $")
_MAKES_UP = re.compile(
    r"\b(?:ma[dk]e|account\w*|br\w+t? in|total\w*|hold|took|take|together|combined|generated?)\b"
)
_OF_WHAT = re.compile(r" of (?:(?:the|all|your|our|total) )*(?:[\d,]+ )?([a-z]+(?: [a-z]+)?)")
_OF = re.compile(r" of (?:(?:the|all|your|our) )*")
_TIMES_WHAT = re.compile(rf"d? (?:the|{BLANK}+'s?) ")
_THAN_WHAT = re.compile(
    rf" (?:(?:higher|lower|more|less) than|above|below) (?:[a-z ]+, )?(?:the )?{BLANK}+(?: \(|'s? )"
)
_THAN = re.compile(
    r"(?: [a-z]+){0,3} (?:than|above|below|behind|ahead of|as (?:much|many) as|of what)(?: (?:in|the))? "
)
_EARLIER = Cue(
    r"(?:last|previous|prior) (?:year|quarter|month|week|period)|year[ -]o\w+[ -]year|a year ago|[ymq]o[ymq]"
)
_TIMED = re.compile(r"(?i)\d|\b(?:this|last|curr|prev|prior|before|after|[tlcp]y\b)")
_OF_ALL_ROWS = Cue(
    r"^\W*(?:the )?(?:overall|total is|across all)|in total|altogether|(?:company|firm)-wide|between them"
)
_OVERALL = Cue(r"overall|national|blended|\w+-?wide|across all|combined|in total")


def is_overall(number: Quantity, sentence: Sentence) -> bool:
    """Whether a figure is said to be of all the rows, in a sentence that names none."""
    clause = sentence.said(sentence.clause(number.start))
    return not sentence.names and bool(_OF_ALL_ROWS.search(clause)) and not cues.REST.search(clause)


def fits_its_words(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    return not one.cells or (
        _is_of_the_group(one, number, sentence)
        and not _is_share_of_another(one, number, sentence)
        and _is_of_its_whole(one, number, sentence)
        and _is_against_its_rival(one, number, sentence)
        and _is_against_its_figure(one, number, sentence)
        and not _is_of_no_period(one, number, sentence)
        and not _is_share_for_average(one, number, sentence)
        and not _is_unweighted(one, number, sentence)
    )


def _is_of_the_group(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """In "the top three make up 41%", a share or a total is of three rows."""
    before = [each for each in sentence.numbers if each.end <= number.start][-1:]
    if not before or one.how not in ("share", "total") or not before[0].is_whole:
        return True
    size, clause = before[0], sentence.clause(number.start)
    is_group = _GROUP.search(sentence.words, clause.start, size.start) and _MAKES_UP.search(
        sentence.words, size.end, number.start
    )
    table = one.cells[0].table
    if not is_group or len(table.labels) > 1 or not 1 < size.value <= len(table.rows):
        return True
    parts = [cells.rows for cells in one.cells if len(cells.rows) < len(table.rows)]
    is_within = len(parts) == 2 and parts[0] < parts[1]
    return is_within or len(frozenset[int]().union(*parts) or table.rows) == size.value


def _is_share_of_another(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """A share of orders is no support for "30% of revenue", where revenue is a column too."""
    said = _OF_WHAT.match(sentence.words, number.end, sentence.end)
    if one.how != "share" or not said:
        return False
    named = columns_named(one.cells[0].table, said[1])
    return bool(named) and all(cells.column not in named for cells in one.cells)


def _is_of_its_whole(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """In "12% of the $160M lent", the share is of that figure."""
    whole = next((each for each in sentence.numbers if each.start >= number.end), None)
    if (
        number.kind != "percent"
        or one.how not in ("share", "ratio")
        or not whole
        or whole.kind != "plain"
        or whole.bound
        or not _OF.fullmatch(sentence.words, number.end, whole.start)
    ):
        return True
    parts = [cells.table.total(cells.column, cells.rows) for cells in one.cells]
    totals = [cells.table.total(cells.column, cells.table.everything) for cells in one.cells]
    is_year = whole.is_whole and 1900 < whole.value < 2100
    if len(parts) == 2 and whole.fits(sum(parts)) and not any(map(whole.fits, [*parts, *totals])):
        # Of both together, it is not one over the other.
        return any(number.fits(100 * part / sum(parts)) for part in parts)
    return is_year or whole.value < 20 or any(map(whole.fits, [*parts, *totals, sum(parts), sum(parts[1:])]))


def _is_against_its_rival(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """In "$500 more than East", the gap is to East."""
    table = one.cells[0].table
    rival = next((name for name in sentence.names_in(table) if name.start >= number.end), None)
    if not rival or not _THAN.fullmatch(sentence.words, number.end, rival.start):
        return True
    return any(not cells.rows.isdisjoint(rival.rows) for cells in one.cells)


def _is_against_its_figure(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """In "three times the 11%" and "20% higher than B (11%)", it is of the column that holds the 11%."""
    rival = next((each for each in sentence.numbers if each.start >= number.end), None)
    link = _TIMES_WHAT if number.kind == "times" else _THAN_WHAT
    if not rival or not link.fullmatch(sentence.words, number.end, rival.start):
        return True
    table = one.cells[0].table
    held = {fact.cells[0].column for fact in cell_candidates(rival, table, table.everything)}
    return not held or any(cells.column in held for cells in one.cells)


def _is_of_no_period(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """A gap between two regions is no support for "up 9% on last year"."""
    table = one.cells[0].table
    if one.how != "change" or table.periods or table.ids or len({cells.rows for cells in one.cells}) == 1:
        return False
    # Rows may be periods by another name, such as "FY24" or "prior".
    may_be_timed = any(_TIMED.search(table.label(min(cells.rows, default=0))) for cells in one.cells)
    return not may_be_timed and bool(_EARLIER.search(sentence.said(sentence.clause(number.start))))


def _is_share_for_average(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """One row's share of a column is no support for "an average of 18%"."""
    is_share = one.how == "share" and len({cells.column for cells in one.cells}) == 1
    is_amount = is_share and one.cells[0].column in one.cells[0].table.amounts
    return is_amount and sentence.lead_in(number.start).endswith(("average of ", "benchmark of "))


def _is_unweighted(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """The mean of the groups' rates is not the overall rate, if the result tells how large the groups are."""
    table, column = one.cells[0].table, one.cells[0].column
    if one.how != "average" or len(one.cells) > 1 or column in table.amounts:
        return False
    opening = sentence.words[sentence.start : sentence.clause(number.start).stop]
    return bool(set(table.counts) - {column}) and bool(_OVERALL.search(opening))

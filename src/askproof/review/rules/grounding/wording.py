"""Rules out a worked-out value that equals a figure, but is not what the figure's words say it is."""

import re

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate, cell_candidates, must_be_move
from askproof.review.rules.grounding.cells import columns_named
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.spec.outcome import Derivation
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
    r"(?: (?!and|but)[a-z]+){0,3} (?:than|above|below|behind|ahead of|as (?:much|many) as|of what)(?: (?:in|the))? "
)
_THE_NEXT = re.compile(r"(?: [a-z]+){0,3} the (?:next|runner-up)\b(?! (?:two|three|four|five|\d))")
_EXCLUDING = re.compile(r"(?i)\b(?:excluding|ignoring|leaving out|without) (?:the )?$")
_EARLIER = Cue(
    r"(?:last|previous|prior) (?:year|quarter|month|week|period)|year[ -]o\w+[ -]year|a year ago|[ymq]o[ymq]"
)
_TIMED = re.compile(r"(?i)\d|\b(?:this|last|curr|prev|prior|before|after|[tlcp]y\b)")
_OF_ALL_ROWS = Cue(
    r"^\W*(?:the )?(?:overall|total is|across all|average (?:for the \w+ )?(?:is|was))"
    r"|in total|altogether|(?:company|firm)-wide|between them"
)
_OVERALL = Cue(r"overall|national|blended|\w+-?wide|across all|combined|in total")


def is_overall(number: Quantity, sentence: Sentence) -> bool:
    """Whether a figure is said to be of all the rows, in a sentence that names none."""
    clause = sentence.said_around(number.start)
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
        and not _counts_the_excepted(one, number, sentence)
        and _is_in_time(one, number, sentence)
        and _is_against_the_next(one, number, sentence)
    )


def _counts_the_excepted(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """In "excluding East, West has 52%", East is no part of the 52%."""
    table, part = one.cells[0].table, one.cells[0].rows
    names = sentence.names_in(table, range(sentence.start, number.start))
    out = [name for name in names if _EXCLUDING.search(sentence.words, sentence.start, name.start)]
    is_its_own = not out or "," not in sentence.words[out[-1].end : number.start]
    return not is_its_own and one.how == "share" and out[-1].rows < part < table.everything


def _is_in_time(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """+10% is no fall from one period to a later one, and a rise is not a gap between two regions."""
    if one.move:
        return not number.signed or (one.move[1] - one.move[0]) * number.value >= 0
    if one.how not in ("difference", "change") or len(one.cells) != 2:
        return True
    return not must_be_move(number, sentence, *(Candidate(0, "cell", (cells,)) for cells in one.cells))


def _is_against_the_next(one: Candidate, number: Quantity, sentence: Sentence) -> bool:
    """In "six times the next category", no row lies between the two."""
    if len(one.cells) != 2 or not _THE_NEXT.match(sentence.words, number.end):
        return True
    table, column = one.cells[0].table, one.cells[0].column
    low, high = sorted(cells.table.total(cells.column, cells.rows) for cells in one.cells)
    is_of_rows = len(table.labels) == 1 and all(len(cells.rows) == 1 for cells in one.cells)
    return not is_of_rows or not any(
        low < at < high for at in table.numbers(column, table.everything).values()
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
    is_within = len(parts) == 2 and parts[0] < parts[1] and len(parts[0]) == size.value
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
    is_average = cues.AVERAGE.search(sentence.said_around(rival.start))
    return any(
        not cells.rows.isdisjoint(rival.rows) and (is_average or cells.rows != table.everything)
        for cells in one.cells
    )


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
    return not may_be_timed and bool(_EARLIER.search(sentence.said_around(number.start)))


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


def fitting_ways(number: Quantity, sentence: Sentence) -> set[Derivation]:
    """The kinds of calculation that the words leave open."""
    text = f"{sentence.text} {sentence.column_header(number.start)}"
    if number.kind == "times" or cues.FOR_EVERY.match(sentence.words, number.end):
        return {"ratio"}
    if (
        sentence.direction(number)
        or number.kind == "points"
        or cues.GAP_OF.search(sentence.lead_in(number.start))
    ):
        return {"difference", "change"}
    ways: set[Derivation] = {"total", "share", "ratio", "difference"}
    clause = f"{sentence.said_around(number.start)} {sentence.column_header(number.start)}"
    is_bracketed = sentence.words.endswith("(", 0, number.start)
    if any(cue.search(clause if is_bracketed else text) for cue in cues.COMPARING):
        ways.add("change")
    if (
        cues.AVERAGE.search(text)
        or cues.USUAL.search(text)
        or (number.kind == "percent" and cues.COMBINED.search(text))
    ):
        ways.add("average")
    return ways

"""Numbers in prose that state no figure, and so need no support."""

import re
from collections.abc import Sequence

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.prose import Prose, Sentence
from askproof.review.rules.grounding.table import ResultTable, measure_words
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.words import STOP_WORDS, words

_MAX_SPELT = 20
# "Half board"
_HALF_OF_A_NAME = re.compile(
    r" (?!(?:of|the|as|are|were|is|ha[vd]e?|its|their|that|in|c[ao]me|do|did|\w+ed)\b)[a-z]"
)
_YEAR = re.compile(r"\D*(?:19|20)\d\d")
_SPAN_OF_TIME = re.compile(r" (?:\w+ )?(hour|day|week|month|quarter|year|decade)s\b")
_SPAN_LEAD_IN = re.compile(
    r"(?i)\b(?:over|in|within|across|for|the|those|these|all|next|last|past|first|only|of)\s+$"
)
_RULE_OF_THUMB = Cue(
    r"rule of thumb|(?:usually|generally|typically|often|commonly|normally) (?:\w+ed|seen|counts?|read)"
)
_BEYOND = re.compile(r"\b(?:under|over|below|above) (?:\w+ )?$")
_ALL_ROWS = re.compile(r"(?i)(?:\b(?:all|across|are|have|has)(?: the| your)?)\s*$")


def is_aside(number: Quantity, sentence: Sentence, prose: Prose, tables: Sequence[ResultTable]) -> bool:
    """Whether a number is a turn of speech, and no figure: "the two", "a 30-day window", "all 12 months"."""
    after, lead_in = sentence.words[number.end : sentence.end], sentence.lead_in(number.start)
    said = prose.text[number.start : number.end].lower()
    if said == "half":
        # Half of a group may be its median, and half of a change is too rough to trace.
        return (
            "median" in prose.known
            or (not lead_in.strip() and _HALF_OF_A_NAME.match(after) is not None)
            or after.startswith(" of them")
            or bool(cues.RISE.search(after[:20]) or cues.FALL.search(after[:20]))
        )
    if said == "twice":
        return not after.strip() or bool(re.match(r",| (?:in|a|and|this|during)\b", after))
    if _RULE_OF_THUMB.search(sentence.text) and (number.bound or _BEYOND.search(lead_in)):
        return True
    if not number.is_whole or number.kind != "plain":
        return False
    is_spelt = prose.text[number.start].isascii() and prose.text[number.start].isalpha()
    nouns = measure_words(" ".join(after.split()[:2]))
    if 1900 < number.value < 2100 and re.search(r"\b(?:in|for|during) $", lead_in) and "," not in said:
        # A year cannot be checked where no dates are known.
        periods = (one for table in tables for column in table.periods.values() for one in column[:1])
        return not any(one and one.year for one in periods) and not any(map(_YEAR.fullmatch, prose.known))
    if re.match(r"-[a-z]", after):
        return True
    if span := _SPAN_OF_TIME.match(after):
        measured = any(
            cues.DURATION.search(" ".join(words(one.names[at]))) or span[1] in measure_words(one.names[at])
            for one in tables
            for at in one.measures
        )
        measured = measured or bool(re.search(r"\b(?:gap|difference|spread|age) of $", lead_in))
        is_its_unit = any(span[1] in measure_words(one.names[at]) for one in tables for at in one.measures)
        if (
            is_its_unit
            and cues.MEAN.search(sentence.said_around(number.start))
            and not _SPAN_LEAD_IN.search(lead_in)
        ):
            return False
        if is_spelt or (not measured and _SPAN_LEAD_IN.search(lead_in)):
            return True
    if not is_spelt or number.value > _MAX_SPELT:
        return False
    if re.match(r" (?:more|fewer|less) than\b", after):
        return False
    rows = max((len(one.rows) for one in tables), default=0)
    if re.match(r" of (?:them|these|the (?:top )?\w+(?= (?:\w+ ){1,3}\ufffc))\b", after):
        return not any(len(one.rows) > 1 for one in sentence.names)
    if not (nouns - STOP_WORDS) & prose.known:
        return True
    # It counts something that the question or a column names. It may pick some rows, unless it claims them all.
    some = number.value < rows and any(one.measures for one in tables) and not _ALL_ROWS.search(lead_in)
    return bool(some or re.search(r"(?i)\b(?:the|these|those|other)\s+$", lead_in))

"""Numbers in prose that state no figure, and so need no support."""

import re
from collections.abc import Sequence

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.prose import Prose, Sentence
from askproof.review.rules.grounding.table import ResultTable, measure_words
from askproof.text.quantities import Quantity
from askproof.text.words import STOP_WORDS, words

_MAX_SPELT = 20
_SPAN_OF_TIME = re.compile(r" (?:\w+ )?(?:hour|day|week|month|quarter|year|decade)s\b")
_SPAN_LEAD_IN = re.compile(
    r"(?i)\b(?:over|in|within|across|for|the|those|these|all|next|last|past|first|only|of)\s+$"
)
_ALL_ROWS = re.compile(r"(?i)(?:\b(?:all|across|are|have|has)(?: the| your)?)\s*$")


def is_aside(number: Quantity, sentence: Sentence, prose: Prose, tables: Sequence[ResultTable]) -> bool:
    """Whether a number is a turn of speech, and no figure: "the two", "a 30-day window", "all 12 months"."""
    after, lead_in = sentence.words[number.end : sentence.end], sentence.lead_in(number.start)
    if prose.text[number.start : number.end].lower() == "half":
        # Half of a group may be its median, and half of a change is too rough to trace.
        return (
            "median" in prose.known
            or after.startswith(" of them")
            or bool(cues.RISE.search(after[:20]) or cues.FALL.search(after[:20]))
        )
    if prose.text[number.start : number.end].lower() == "twice":
        return not after.strip() or bool(re.match(r",| (?:in|a|and|this|during)\b", after))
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

"""Percentages whose operands the sentence gives beside them, as in "20% (5 of 25)" and "from 4 to 5 (+25%)"."""

import re
from itertools import pairwise

from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.text.quantities import Quantity

_WORD = rf"(?: [a-z{BLANK}'-]+)"
_OF = re.compile(rf"{_WORD}{{0,2}} (?:out )?of (?:(?:the|all|your|our|its|their|those) )?")
_OPENS = re.compile(rf"[\w {BLANK}'’-]{{0,60}}?(?: \(|: )")
_CLOSES = re.compile(rf"{_WORD}{{0,3}} ?(?:[).,]|$)")
_FOLLOWS = re.compile(rf"{_WORD}{{0,3}}(?: \(|, or )(?:about |roughly )?")


def part_and_whole(number: Quantity, sentence: Sentence) -> tuple[Quantity, Quantity] | None:
    """The two counts or amounts that a percentage is given with."""
    if number.kind != "percent" or number.bound or sentence.direction(number):
        return None
    words, numbers = sentence.words, sentence.numbers
    at = numbers.index(number) if number in numbers else -9
    for place, (part, whole) in enumerate(pairwise(numbers)):
        if not (part.kind == whole.kind == "plain" and _OF.fullmatch(words, part.end, whole.start)):
            continue
        is_before = (
            place == at + 1
            and _OPENS.fullmatch(words, number.end, part.start)
            and _CLOSES.match(words[whole.end : sentence.end])
        )
        is_after = (
            place == at - 2
            and _FOLLOWS.fullmatch(words, whole.end, number.start)
            and re.match(r"[).,]|$", words[number.end : sentence.end])
        )
        if (is_before or is_after) and 0 <= part.value <= whole.value and whole.value > whole.slack:
            return part, whole
    return None


def is_share(number: Quantity, sentence: Sentence, part: Quantity, whole: Quantity) -> bool:
    """Whether the percentage is the part's share or what is left of it, however each was rounded."""
    exact = part.is_whole and whole.is_whole and part.slack == whole.slack == 0.5
    ours, theirs = (0, 0) if exact else (part.slack, whole.slack)
    low, high = (100 * (part.value + way * ours) / (whole.value - way * theirs) for way in (-1, 1))
    slack = number.slack * 1.001
    # "88% on time (12 of 100 were late)"
    may_be_rest = number.start < part.start and re.match(_WORD, sentence.words[whole.end : sentence.end])
    said = (number.value, 100 - number.value) if may_be_rest else (number.value,)
    return any(low - slack <= one <= high + slack for one in said)

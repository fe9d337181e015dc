"""The scale that a heading gives its figures: `Sales ($000)` is in thousands, and `amount_cents` in hundredths."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from askproof.catalog.facts.names import lists, says, unit_words
from askproof.spec.display import SCALE_WORDS, WORTH, is_scaled, scale_word, scaled_unit, split_unit
from askproof.text import vocabulary

# A number is one piece, so that the "000" of "over 50,000" is no scale.
_PIECES = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+(?:[,.' ][0-9]{3})*s?|[$€£¥₹/(\[]")
# After these, a thousand is what a rate is taken of, or a threshold.
_NO_SCALE_AFTER = ("per", "/", "over", "under", "above", "below", "than", "top", "a")
# The unit of a number of things. Any other figure with no scale may be in thousands, and not say so.
COUNT = "count"
# A constant, or a figure's unit: a scaled one, `COUNT`, "" for no scale, or None if that is not known.
Factor = float | str | None


@lru_cache(maxsize=1)
def _scales() -> dict[str, float]:
    written = lists()["units"]["scale"].items()
    return {one: scale for names, scale in written for one in vocabulary.phrases(names)}


@lru_cache(maxsize=4096)
def scale_of(name: str) -> tuple[float, str]:
    """What one stored unit is worth, and the currency that is written with the scale, if any."""
    pieces = [one.lower() for one in _PIECES.findall(name)]
    money = unit_words("money") - {"try"}
    for at, piece in enumerate(pieces):
        before, after = pieces[at - 1] if at else "", pieces[at + 1 : at + 2]
        if piece[0] in "kmt" and piece[1:] in money and len(piece) == 4:
            return 1e6 if piece[0] == "m" else 1000, piece[1:].upper()  # kEUR, MSEK
        if piece[-1] in "km" and piece[:-1] in money and len(piece) == 4:
            return _scales()[piece[-1]], piece[:-1].upper()
        scale = _scales().get(piece)
        is_bracketed = before in ("(", "[", "in")
        if scale is None or before in _NO_SCALE_AFTER or before[:1].isdigit():
            continue
        if len(piece) <= 2 and piece not in ("bn", "mn"):
            # Alone, "m" is as often a metre or a month, and "k" a kelvin.
            is_of_money = says(name, "money") and not after and (is_bracketed or piece == "k")
            if not (before in money or (after and after[0] in money and before != "per") or is_of_money):
                continue
        elif piece[0].isdigit() and piece[0] != "0" and not (is_bracketed or before in money):
            continue
        return scale, "GBP" if piece == "pence" else ""
    return 1, ""


def plain_unit(name: str) -> str:
    """`COUNT` for a figure with no scale that is named for a number of things, and otherwise ""."""
    is_count = says(name, "quantity", "people", "counted") and not says(name, "money", "ratio")
    return COUNT if is_count else ""


def product_unit(left: Factor, right: Factor, *, divides: bool) -> str | None:
    """The unit of a product or a quotient: thousands over a count are thousands, and over 1,000 millions."""
    if left is None or right is None:
        return None
    if not divides and not _is_scaled(left):
        left, right = right, left
    if not isinstance(left, str) or not is_scaled(left):
        if _is_scaled(right) or any(map(_may_convert, (left, right))):
            return None
        return COUNT if left == COUNT and not isinstance(right, str) else ""
    name = split_unit(left)[1] if WORTH[scale_word(left)] > 1 else ""
    if not isinstance(right, str):
        if not _may_convert(right):
            return left
        factor = 1 / Decimal(str(abs(right)))
    elif is_scaled(right):
        factor = WORTH[scale_word(right)]
        # Money over money has no currency.
        name = "" if right != scale_word(right) else name
    else:
        return left if right == COUNT or not divides else None
    worth = WORTH[scale_word(left)] / factor if divides else WORTH[scale_word(left)] * factor
    return name if worth == 1 else scaled_unit(name, float(worth)) if worth in SCALE_WORDS else None


def shared_unit(parts: Iterable[Factor]) -> str | None:
    """The unit of a sum, a difference or a choice of figures. Zero fits any."""
    units = [
        one if isinstance(one, str | None) else None if _may_convert(one) else "" for one in parts if one != 0
    ]
    if None in units or len({scale_word(one) for one in units}) > 1:
        return None
    return units[0] if len(set(units)) == 1 else scale_word(units[0]) if units else ""


def scale_clash(first: tuple[str, str], second: tuple[str, str], *, divides: bool) -> str | None:
    """The fault in combining two figures, each a name and a unit. Millions may be divided by thousands of people."""
    scales = [scale_word(unit) for _, unit in (first, second)]
    are_money = all(says(name, "money") or split_unit(unit)[1] for name, unit in (first, second))
    if not all(scales) or scales[0] == scales[1] or (divides and not are_money):
        return None
    ours, theirs = (one + "s" * (WORTH[one] > 1) for one in scales)
    return (
        f"{first[0]} is in {ours} and {second[0]} in {theirs}, but the query combines their stored numbers."
    )


def _is_scaled(factor: Factor) -> bool:
    return isinstance(factor, str) and is_scaled(factor)


def _may_convert(factor: Factor) -> bool:
    """100 and 1,200 may turn cents into dollars. 12, 365 and 0.2 leave a figure in its unit."""
    if factor is None or isinstance(factor, str) or not (size := abs(factor)):
        return False
    return size in (0.1, 10) or size % 100 == 0 or not 0.015 <= size < 400

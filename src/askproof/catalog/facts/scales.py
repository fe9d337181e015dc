"""The scale that a heading gives its figures: `Sales ($000)` is in thousands, and `amount_cents` in hundredths."""

import re
from functools import lru_cache

from askproof.catalog.facts.names import lists, says, unit_words
from askproof.text import vocabulary

# A number is one piece, so that the "000" of "over 50,000" is no scale.
_PIECES = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+(?:[,.' ][0-9]{3})*s?|[$€£¥₹/(\[]")
# After these, a thousand is what a rate is taken of, or a threshold.
_NO_SCALE_AFTER = ("per", "/", "over", "under", "above", "below", "than", "top", "a")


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

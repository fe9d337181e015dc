"""Clears an answer of markup, and of numbers that state no figure."""

import re

from askproof.text.numerals import CARDINALS

_SAME_SIGNS = str.maketrans("０１２３４５６７８９％．（）：￥−*`\u00a0\u202f", "0123456789%.():¥-    ")
_NOT_PROSE = re.compile(
    r"```sql.*?```|^[ \t]*(?:\d{1,3}[.)、](?!\d)|[-•+](?= )|#+(?= ))"
    r"|\b(?:\d|one|two|three|four) (?:decimals?|significant) ?(?:places?|figures|digits)?\b|保留.位小数"
    r"|(?:(?<=\bper )|(?<=\bevery ))[$€£]?1(?:0{0,2}(?:,?000)*|00k)\b(?![.,]\d)"
    r"|(?<=[a-z]/)1,?000?\b(?= ?[a-z])"
    r"|(?<=\.\d out of )(?:5|10|100)\b|(?<=\.\d\d out of )(?:5|10|100)\b|(?<=\.\d/)(?:5|10)\b|(?<=\.\d\d/)(?:5|10)\b"
    r"|\b[01](?:[–-]| to )\d+(?= (?:\w+ )?scale)|(?<=scale of )[01](?:[–-]| to )\d+|\b\d+(?=-point scale)"
    r"|\b9[059]%(?= confidence)|\b24/7"
    r"|(?:^|(?<=[:,;.] )|(?<=\band ))\(?\d\d?\)(?= \w)",
    re.S | re.M | re.I,
)
_ODDS = re.compile(
    r"(?<!from )(?<![\w.])([\d.]+|[a-z]+)(:1|[ -]to[ -](?:1|one))\b(?![.,:]?\d|%| [a-z]+s\b| of)"
)


def without_emphasis(text: str) -> tuple[str, list[int]]:
    """The text without the marks of bold type, and where each of its characters stood."""
    marks = {at for found in re.finditer(r"\*\*", text) for at in range(*found.span())}
    places = [at for at in range(len(text)) if at not in marks]
    return "".join(text[at] for at in places), places


def tidy(text: str) -> str:
    """Blanks markup and makes full-width digits plain, keeping every character position."""
    text = _ODDS.sub(_as_multiple, text)
    return _NOT_PROSE.sub(lambda found: " " * len(found[0]), text).translate(_SAME_SIGNS)


def _as_multiple(odds: re.Match[str]) -> str:
    """ "Four to one" is four times."""
    return odds[1] + "x".rjust(len(odds[2])) if odds[1][0].isdigit() or odds[1] in CARDINALS else odds[0]

"""Other names by which prose speaks of a stored label: California for CA, women for Female, 5 PM for 17."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

from askproof.review.rules.grounding.table import ResultTable, Rows, plain
from askproof.text.labels import WEEKDAYS
from askproof.text.numerals import CARDINALS
from askproof.text.words import root, singular, words

Mention = tuple[tuple[int, int], Rows]

_WOMEN, _MEN = r"wom[ae]n(?:'s)?|females?|girls?", r"m[ae]n(?:'s)?|males?|boys?"
_GENDERS = {"f": _WOMEN, "female": _WOMEN, "m": _MEN, "male": _MEN}
# By a word of the column's name, and the value.
_CODES = {
    "gender": _GENDERS,
    "sex": _GENDERS,
    "size": {"s": "small", "m": "medium", "l": "(?<!extra )large"},
}
_TRUTH = dict.fromkeys(("yes", "y", "true", "t", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "f", "0"), False
)
_FLAG_WORDS = frozenset({"is", "has", "flag", "ind", "status", "on", "the"})
_OPPOSITES = {
    "churn": "retained|stayed|active",
    "attrit": "stayed|stayers|retained",
    "weekend": "weekday",
    "surviv": "died",
}
_DENIED = r"(?:\b(?:non ?|un)|(?:\bnot|\bno|\bwithout|\bnever|n't) (?:\w+ ){0,2}?)"
_THE_OTHERS = r"those (?:who (?:\w+ not|\w+n't)|without)(?= ?[,.()]|$)|everyone else"
_CLOCK = re.compile(
    r"(?<![\d:.])\b(?:(?P<start>\d\d?)(?::00)?(?: ?[ap]\.?m\.?)?(?:[–-]| to ))?"
    r"(?P<hour>\d\d?)(?:(?::00)? ?(?P<half>[ap])\.?m\b|:00)",
    re.I,
)
_HALVES = re.compile(
    r"\b(?:(first|second|back|latter) half(?! of (?!\d{4}|the year))|h([12]))(?:(?: of)? (\d{4}))?\b"
    r"|(?<=the )(first|second)(?= ?[(.,])"
)
# Short forms in common use that the ISO tables lack.
_COUNTRIES = {
    "GBR": ("UK", "Britain", "Great Britain"),
    "USA": ("America", "U.S."),
    "RUS": ("Russia",),
    "TUR": ("Turkey",),
    "CZE": ("Czech Republic",),
    "KOR": ("Korea", "Republic of Korea", "Korea, Rep."),
    "ARE": ("UAE",),
}
_WEEKDAYS = {
    short: day
    for day in WEEKDAYS
    for size in (3, 4, 5)
    for short in (day[:size], day[:size].upper(), day[:size].lower())
}
_WHOLE = rf"\b(?:\d+|{'|'.join(CARDINALS)})\b"
_BARE_SIZE = re.compile(rf"\b(?:at|for|with) {_WHOLE}(?= and |[,.;)](?!\d)|$)")
_BOUNDED = re.compile(r"(?:\b(?:to|through|than|over|under|least|most|after|beyond|above|below|of)|\d) $")
_MAX_PLACES = 300


def other_names(text: str, table: ResultTable, column: int) -> Iterator[Mention]:
    """Where the text speaks of a column's values in other words than the stored ones."""
    folded = plain(text)
    if column in table.periods:
        yield from _halves(folded, table, column)
        return
    if len(table.distinct(column)) > _MAX_PLACES:
        return
    groups, name = table.groups(column), [singular(one) for one in words(table.names[column])]
    for codes, (value, rows) in product((_CODES[word] for word in name if word in _CODES), groups.items()):
        spans = re.finditer(rf"\b(?:{codes[value.lower()]})\b", folded) if value.lower() in codes else ()
        yield from ((found.span(), rows) for found in spans)
    if len(groups) == 2 and {_TRUTH.get(value.lower()) for value in groups} == {True, False}:
        yield from _flags(folded, name, {_TRUTH[value.lower()]: rows for value, rows in groups.items()})
    elif {"hour", "hr"}.intersection(name):
        yield from _hours(text, groups)
    elif groups.keys() <= _WEEKDAYS.keys():
        for value, rows in groups.items():
            yield from ((found.span(), rows) for found in re.finditer(rf"\b{_WEEKDAYS[value]}s?\b", text))
    elif column not in table.numeric:
        yield from _places(text, groups, name)
    elif column not in table.keys:
        yield from _sizes(folded, groups, name)


def _sizes(folded: str, groups: dict[str, Rows], name: list[str]) -> Iterator[Mention]:
    """A number that labels a row, with its column's noun: "six calls", "three- and four-bedroom homes"."""
    noun = re.escape(name[-1]) if name and len(name[-1]) > 2 else "(?!)"
    runs = list(re.finditer(rf"(?<![\d.,$])(?:{_WHOLE} +(?:and|or) )?{_WHOLE} {noun}", folded))
    # The noun is not said again: "at 4 calls, and 60% at 5".
    runs += _BARE_SIZE.finditer(folded, runs[0].end()) if runs else ()
    for run in (one for one in runs if not _BOUNDED.search(folded, 0, one.start())):
        for found in re.compile(_WHOLE).finditer(folded, *run.span()):
            if rows := groups.get(str(CARDINALS.get(found[0], found[0]))):
                yield found.span(), rows


def _hours(text: str, groups: dict[str, Rows]) -> Iterator[Mention]:
    """ "5 PM" and "5–6 PM" are both the hour 17. A longer span names no one row."""
    for found in _CLOCK.finditer(text):
        hour = int(found["hour"])
        if found["half"]:
            hour = hour % 12 + 12 * (found["half"].lower() == "p")
        hour -= bool(found["start"])
        if str(hour) in groups and (not found["start"] or (int(found["start"]) - hour) % 12 == 0):
            yield found.span(), groups[str(hour)]


def _flags(folded: str, name: list[str], rows: dict[bool, Rows]) -> list[Mention]:
    """A yes/no column goes by its own name: "churned" and "not churned". Both must be said, to be sure."""
    telling = [word for word in name if word not in _FLAG_WORDS]
    if not telling or "no" in telling:
        return []
    telling = [word for word in telling if not word.endswith("ed")] or telling
    stem = " ?".join(map(re.escape, (*telling[:-1], root(telling[-1]))))
    opposite = "|".join(filter(None, (_OPPOSITES.get(stem), _THE_OTHERS)))
    # The bare noun, as in "the churn rate", is the measure and not the rows.
    said = rf"(?P<no>{_DENIED})?(?:\b|(?<=non)|(?<=un)){stem}\w*(?! rate)\b|\b(?P<other>{opposite})"
    found = [(one.span(), not (one["no"] or one["other"])) for one in re.finditer(said, folded)]
    return [(span, rows[truth]) for span, truth in found] if len({truth for _, truth in found}) == 2 else []


def _halves(folded: str, table: ResultTable, column: int) -> Iterator[Mention]:
    for found in _HALVES.finditer(folded) if re.search(r"half|h[12]", folded) else ():
        is_second = (found[1] or found[4]) not in (None, "first") or found[2] == "2"
        rows = frozenset(
            row
            for row, one in enumerate(table.periods[column])
            if one and one.quarter and (one.quarter > 2) == is_second and found[3] in (None, str(one.year))
        )
        if rows and len(rows) < len(table.rows):
            yield found.span(), rows


def _places(text: str, groups: dict[str, Rows], name: list[str]) -> Iterator[Mention]:
    """Countries, and the states and provinces that go by two letters."""
    if not re.search(
        r"countr|nation|state|province|region|geo|market|location|origin|dest|iso", " ".join(name)
    ):
        return
    for value, rows in groups.items():
        for other in _place_names().get(value.strip().lower(), ()):
            if other in text:
                spans = re.finditer(
                    rf"(?<!\w)(?<!New )(?<!West )(?<!North |South |Latin ){re.escape(other)}(?!\w)", text
                )
                yield from ((found.span(), rows) for found in spans)


@cache
def _place_names() -> dict[str, set[str]]:
    """Each name or code in lower case, with the names that it may stand for."""
    import pycountry

    places = [
        {
            *(name for key, name in one if key.endswith("name") or key.startswith("alpha")),
            *_COUNTRIES.get(one.alpha_3, ()),
        }
        for one in pycountry.countries
    ]
    places += [
        {one.name, one.code.partition("-")[2]}
        for one in pycountry.subdivisions
        if one.country_code in ("US", "CA", "AU", "BR")
    ]
    names: dict[str, set[str]] = {}
    for place in places:
        for one in place:
            names.setdefault(one.lower(), set()).update(place - {one})
    return names

"""Numbers, periods and quoted text."""

import re
from datetime import date

from askproof.planners.builtin.scan.senses import OTHER_ROLE, Scan
from askproof.text.numbers import find_numbers
from askproof.text.periods import find_periods, read_period

_DECADE = re.compile(r"(19|20)?(\d0)s")
_AGES = re.compile(r"(\d\d?)s")
_CLOCK = re.compile(r"(1[0-2]|[1-9])([ap]m)")


def find_literals(scan: Scan, today: date) -> None:
    # Paraphrases have no text of their own, so the finders are given the tokens as they now stand.
    text, starts = "", {}
    for at, token in enumerate(scan.tokens):
        before = scan.tokens[at - 1]
        text += scan.question[before.end : token.start] if at and before.end <= token.start else " "
        starts[len(text)] = at
        text += f'"{"x" * len(token.text)}"' if token.kind == "quoted" else token.text
    for number in find_numbers(text):
        if (first := starts.get(number.start)) is not None:
            unit = "percent" if number.is_percent else "money" if number.currency else ""
            role = "ordinal" if number.is_ordinal else "number"
            is_year = isinstance(number.value, int) and 1600 <= number.value < 2200 and number.length == 1
            is_year &= scan.word(first - 1) not in (
                "over",
                "above",
                "under",
                "below",
                "than",
                "least",
                "most",
            )
            # "Second" may be a unit of time, but not in "second best".
            is_place = any(
                scan.roles(one) & {"best", "extreme", "most"} for one in scan.tokens[first + 1 :][:1]
            )
            cost = OTHER_ROLE * (
                is_year or (number.is_ordinal and scan.tokens[first].kind == "word" and not is_place)
            )
            scan.add(first, number.length, cost, role, number=number.value, unit=unit)
    for period in find_periods(text, today):
        if (first := starts.get(period.start)) is None:
            continue
        single = read_period(scan.tokens, first, today)
        is_range = "/" in period.name and not (single and single.length == period.length)
        is_bound = scan.word(first - 1) in ("over", "above", "under", "below") and period.name.isdigit()
        is_bound &= not scan.word(first - 2).isdigit()
        for name in period.readings or (period.name,):
            scan.add(
                first,
                period.length,
                -1.2 * (period.length > 1 and not is_range) - 0.2 * is_range + 0.5 * is_bound,
                "period",
                meaning=name,
                unit="range" if is_range else "",
            )
    for at, token in enumerate(scan.tokens):
        if token.kind == "quoted":
            scan.add(at, 1, 1.0, "quote")
        elif (
            token.text.isupper()
            and scan.word(at - 1) == "with"
            and scan.word(at - 2).startswith(("start", "begin", "end"))
        ):
            scan.add(at, 1, 0.2, "quote")
        elif (age := _AGES.fullmatch(token.lower)) and scan.word(at - 1) in ("over", "under"):
            scan.add(at, 1, 0, "number", number=int(age[1]), unit="age")
        elif decade := _DECADE.fullmatch(token.lower):
            first = int(decade[1] or "19") * 100 + int(decade[2])
            # "In their 30s" is an age.
            if decade[1] or (scan.word(at - 1) in ("the", "'") and int(decade[2]) >= 50):
                scan.add(at, 1, 0, "period", meaning=f"{first}/{first + 9}")
        if token.lower in ("noon", "midday", "midnight"):
            scan.add(at, 1, 0, "clock", number=12 * (token.lower != "midnight"))
        for length in (1, 2):
            if clock := _CLOCK.fullmatch("".join(scan.word(at + step) or "?" for step in range(length))):
                scan.add(at, length, -0.5, "clock", number=int(clock[1]) % 12 + 12 * (clock[2] == "pm"))

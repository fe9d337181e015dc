"""Rewrites cells in other notations as plain ones: `1.5M`, `36:30:00`, `1h 30m`, `12.50 DR`, and `Y` beside `Yes`."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from askproof.ingest.cells import CODE_NAME, MEASURE_NAME, kind_of, shown, stored_number
from askproof.ingest.centuries import first_year, is_birth_year
from askproof.ingest.loaded import by_name, name_words, setting
from askproof.ingest.numbers import is_currency, parse_number
from askproof.ingest.part import DURATION
from askproof.ingest.stage import StagedTable
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark

_SAMPLE = 100
_POWERS = {
    **dict.fromkeys(("k", "thousand", "tsd"), 3),
    **dict.fromkeys(("m", "mn", "mio", "mln", "million", "millions"), 6),
    **dict.fromkeys(("b", "bn", "mrd", "billion"), 9),
    **dict.fromkeys(("t", "tn", "trillion"), 12),
}
_SCALED = re.compile(
    rf"(?i)([^0-9]{{0,6}})([0-9][0-9.,]*) ?({'|'.join(_POWERS)})\.?( ?[^0-9a-z]{{0,2}}| [a-z]{{3}})"
)
_COUNT_NAME = re.compile(
    r"\b(views|followers|likes|subscribers|users|population|cap|salary|budget|downloads|installs|volume|"
    r"funding|valuation|income|spend|impressions|visits|reach|gdp)\b"
)
_KELVIN_NAME = re.compile(r"\b(temp|temperature|kelvin|cct|colou?r)\b")

_CLOCK = re.compile(r"(-?)(?:([0-9]+) days?,? )?([0-9]{1,6}):([0-5][0-9])(?::([0-5][0-9]))?(\.[0-9]+)?")
_AMOUNT = r"([0-9]+(?:\.[0-9]+)?)"
_SPELLED = re.compile(
    rf"(?i)P?(?:{_AMOUNT} ?(?:days?|d),? ?)?T?(?:{_AMOUNT} ?(?:hours?|hrs?|h|std)\.?,? ?)?"
    rf"(?:{_AMOUNT} ?(?:minutes?|mins?|m)\.?,? ?)?(?:{_AMOUNT} ?(?:seconds?|secs?|s)\.?)?"
)
_DURATION_NAME = re.compile(
    r"\b(duration|elapsed|runtime|length|hours|hrs|minutes|mins|seconds|secs|overtime|downtime|uptime|"
    r"time (spent|taken|worked)|(talk|wait|waiting|hold|handle|handling|lap|total|run|moving) time|"
    r"dauer|stunden|durée|heures|duración|horas|durata)\b"
)
_TIME_OF_DAY_NAME = re.compile(r"\b(open|opening|close|closing|start|end|from|until|at)\b")
_UNITS = {
    "seconds": (1, re.compile(r"\b(seconds|secs?)\b")),
    "minutes": (60, re.compile(r"\b(minutes|mins)\b")),
    "hours": (3600, re.compile(r"\b(hours|hrs|overtime|stunden|heures|horas)\b")),
}
_MARKED = re.compile(r"(?i)([^a-z]*[0-9]) ?(?:([cd])r|\*{1,3}|[†‡]|\([a-z]\)|\[[a-z0-9]{1,2}\])")
# Exports write ="007" so that a spreadsheet keeps the cell as it is.
_QUOTED = re.compile(r'="([^"]*)"')
_TWO_DIGITS = re.compile(r"'?[0-9]{2}")
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1"), "Yes") | dict.fromkeys(("no", "n", "false", "0"), "No")


def rewrite_notations(staged: StagedTable, options: ReadOptions) -> None:
    for column, name in enumerate(staged.names):
        if column in staged.proved or by_name(options.types, name) in ("text", "date"):
            continue
        first = staged.first_cells(column, _SAMPLE)
        kinds = {cell: kind_of(cell) for cell in set(first)}
        sample = [cell for cell in first if kinds[cell] != "empty"]
        if sample and all(map(_QUOTED.fullmatch, sample)):
            cells = staged.distinct_cells(column, "true")
            staged.replace_cells(
                column, {cell: found[1] for cell in cells if (found := _QUOTED.fullmatch(cell))}
            )
            staged.connection.execute(f"UPDATE {staged.table} SET c{column} = NULL WHERE c{column} = ''")
        if is_birth_year(name) and sample and all(_TWO_DIGITS.fullmatch(shown(cell)) for cell in sample):
            _rewrite_years(staged, column, by_name(options.first_year, name))
        if sample and all(cell.lower() in _ANSWERS for cell in sample):
            _rewrite_answers(staged, column)
        spans = [cell for cell in sample if _CLOCK.fullmatch(cell) or _SPELLED.fullmatch(cell)]
        if len(spans) * 2 >= len(sample) > 0 and _rewrite_durations(staged, column, options):
            continue
        marked = [cell for cell in sample if _MARKED.fullmatch(cell) or kinds[cell] == "number"]
        if len(marked) * 2 >= len(sample) > 0 and not CODE_NAME.search(name_words(name)):
            _rewrite_marked(staged, column)
        figures = [cell for cell in sample if _SCALED.fullmatch(cell) or kinds[cell] == "number"]
        if len(figures) * 2 >= len(sample) > 0:
            _rewrite_scaled(staged, column, by_name(options.types, name) == "number")


def _rewrite_answers(staged: StagedTable, column: int) -> None:
    """A question for "Yes" would miss the rows that say "Y"."""
    cells = staged.distinct_cells(column, "true")
    spellings = {cell.lower() for cell in cells}
    if spellings <= _ANSWERS.keys() and len(spellings) > len({_ANSWERS[one] for one in spellings}):
        staged.replace_cells(column, {cell: _ANSWERS[cell.lower()] for cell in cells})
        text = f"'{staged.names[column]}' spells yes and no in several ways, which are read as Yes and No."
        staged.column_notes[column].append(Remark(text))


def _rewrite_years(staged: StagedTable, column: int, given: int | None) -> None:
    name, cells = staged.names[column], staged.distinct_cells(column, "true")
    years = {cell: int(cell[-2:]) for cell in cells if _TWO_DIGITS.fullmatch(shown(cell))}
    first = given or first_year(name, years.values())
    if isinstance(first, Remark):
        staged.problems[column] = first
        return
    staged.replace_cells(column, {cell: str(first + (year - first) % 100) for cell, year in years.items()})
    staged.column_notes[column].append(Remark(f"The years in '{name}' are read as {first} to {first + 99}."))


def _rewrite_marked(staged: StagedTable, column: int) -> None:
    """Figures that end in a statement's CR or DR, or in the mark of a footnote."""
    name = staged.names[column]
    cells = staged.distinct_cells(column, f"c{column}[-1] IN ('R', 'r', '*', '†', '‡', ')', ']')")
    found = [match for cell in cells if (match := _MARKED.fullmatch(cell)) and parse_number(match[1])]
    sides = {match[2].lower() for match in found if match[2]}
    # Alone, "Cr" may be a crore.
    if not found or (sides == {"c"} and not all(match[0].endswith("CR") for match in found)):
        return
    minus = "d" if "d" in sides else "c"
    plain = {match[0]: "-" * ((match[2] or "").lower() == minus) + match[1] for match in found}
    staged.replace_cells(column, plain)
    text = (
        f"In '{name}', amounts marked {minus.upper()}R are read as below zero."
        if sides
        else f"In '{name}', the marks of footnotes after figures are left out."
    )
    staged.column_notes[column].append(Remark(text))


def _rewrite_scaled(staged: StagedTable, column: int, forced: bool) -> None:
    name = staged.names[column]
    cells = staged.distinct_cells(column, f"regexp_matches(c{column}, '[0-9] ?[kKmMbBtT]')")
    found = [match for cell in cells if (match := _SCALED.fullmatch(cell))]
    if not found or not (forced or _are_scaled(name_words(name), found)):
        return
    uses_comma = any(re.search(r",(?![0-9]{3}\b)", match[2]) for match in found)
    plain = {}
    for match in found:
        before, digits, suffix, after = match.groups()
        if (number := parse_number(digits)) and (parts := number.digits.get(",."[not uses_comma])):
            value = Decimal(f"0{parts[0]}.{parts[1]}").scaleb(_POWERS[suffix.lower()])
            text = format(value.normalize(), "f")
            # A fourth place keeps the point from looking like a separator of thousands.
            text += "0" * bool(re.search(r"\.[0-9]{3}$", text))
            if parse_number(before + text + after):
                plain[match[0]] = before + text + after
    staged.replace_cells(column, plain)
    text = f"In '{name}', K is read as thousand, M as million and B as billion, so figures may be rounded."
    staged.column_notes[column].append(Remark(text))


def _are_scaled(words: str, found: Sequence[re.Match[str]]) -> bool:
    """4K is also a resolution, 12B a seat, 1.5m a length and 2700K a colour."""
    suffixes = {match[3] for match in found}
    powers = {_POWERS[suffix.lower()] for suffix in suffixes}
    if any(is_currency((match[1] + match[4]).strip("-+() ")) or len(match[3]) > 1 for match in found):
        return True
    if _KELVIN_NAME.search(words) or CODE_NAME.search(words) or suffixes <= {"t", "T"}:
        return False
    if _COUNT_NAME.search(words) or (MEASURE_NAME.search(words) and suffixes != {"m"}):
        return True
    has_fraction = any(not match[2].isdecimal() for match in found)
    return (has_fraction and suffixes != {"m"}) or (len(powers) > 1 and any(len(m[2]) > 2 for m in found))


def _rewrite_durations(staged: StagedTable, column: int, options: ReadOptions) -> bool:
    name = staged.names[column]
    words, style = name_words(name), by_name(options.durations, name)
    declared = bool(style) or DURATION in staged.tags(column)
    named = declared or bool(_DURATION_NAME.search(words) and not _TIME_OF_DAY_NAME.search(words))
    cells = staged.distinct_cells(
        column, "true" if named else f"NOT c{column} LIKE '__:__:__' OR c{column} > '24:00:00'"
    )
    clocks = [match for cell in cells if (match := _CLOCK.fullmatch(cell))]
    spelled = [match for cell in cells if (match := _SPELLED.fullmatch(cell)) and any(match.groups())]
    units = {at for match in spelled for at, part in enumerate(match.groups()) if part}
    beyond_a_day = any(match[2] or (match[5] and int(match[3]) > 24) for match in clocks)
    if not (len(units) > 1 or beyond_a_day or (named and clocks)):
        return False
    unit = next((unit for unit, (_, pattern) in _UNITS.items() if pattern.search(words)), None)
    bare = (cell for cell in cells if (number := parse_number(shown(cell))) and not number.unit)
    if unit is None and any(shown(cell).strip("0.") for cell in bare):
        return False  # Nothing says what a bare number counts.
    if style is None and (short := [match for match in clocks if not match[5]]):
        is_racing = any(match[6] for match in short)
        style = "m:ss" if is_racing or unit in ("minutes", "seconds") else "h:mm" if unit else None
        if style is None:
            staged.problems[column] = _hours_or_minutes(name, staged.find(0, column, short[0][0]))
            return True
    unit = unit or "hours"
    every = (_CLOCK.fullmatch(cell) for cell in (cells if named else staged.distinct_cells(column, "true")))
    seconds: Mapping[str, float] = {match[0]: _clock_seconds(match, style) for match in every if match} | {
        match[0]: sum(
            float(n or 0) * size for n, size in zip(match.groups(), (86400, 3600, 60, 1), strict=True)
        )
        for match in spelled
    }
    staged.replace_cells(
        column, {cell: stored_number(span / _UNITS[unit][0]) for cell, span in seconds.items()}
    )
    staged.column_notes[column].append(Remark(f"'{name}' holds durations, read as a number of {unit}."))
    return True


def _clock_seconds(match: re.Match[str], style: str | None) -> float:
    sign, days, first, second, third, fraction = match.groups("")
    parts = (0, first, second) if not third and style == "m:ss" else (first, second, third or 0)
    clock = int(parts[0]) * 3600 + int(parts[1]) * 60 + int(parts[2]) + float(fraction or 0)
    # As Python prints it, `-1 day, 23:00:00` is an hour short of nothing.
    return int(sign + days) * 86400 + clock if days else -clock if sign else clock


def _hours_or_minutes(name: str, place: str) -> Remark:
    question = f"Are the durations in '{name}' hours and minutes, or minutes and seconds?"
    choices = setting(f"durations: {{{name}: 'h:mm'}}", f"durations: {{{name}: 'm:ss'}}")
    options = (option("hours_minutes", field=name), option("minutes_seconds", field=name))
    return Remark(
        f"{question} To say which, {choices}.",
        f"One is at {place}.",
        of_numbers=True,
        ambiguity=Ambiguity(question, options),
    )

"""Finds where prose names rows of a result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from askproof.review.rules.grounding.aliases import other_names
from askproof.review.rules.grounding.cues import ORDINARY
from askproof.review.rules.grounding.table import ResultTable, Rows, as_text, plain
from askproof.spec.display import MISSING
from askproof.text.dates import PartialDate
from askproof.text.words import STOP_WORDS, singular, words

_CAPITALISED = re.compile(
    r"(?<![A-Za-zÀ-ɏ\d'’])(?:(?:[A-Z]\.){2,}|[A-Z]&[A-Z]\b|[A-ZÀ-Þ][A-Za-zÀ-ɏ]+(?: [A-ZÀ-Þ][A-Za-zÀ-ɏ]+)*)(?!\d)"
)
_NO_VALUE = r"\(empty\)|unknown|unspecified|unassigned|uncategori[sz]ed|missing|blank|null|none|n/a|未知|空值"
_COMPARATIVES = frozenset({"less", "fewer", "greater", "lower", "higher"})
_OF_A_PLACE = re.compile(r"(?:ans?|ese)$")
_CUT_AT = 80
_MAX_SHORTENED = 2_000


@dataclass(frozen=True, slots=True)
class RowName:
    """A span of the prose that identifies rows by their value in one column."""

    start: int
    end: int
    table: ResultTable
    column: int
    rows: Rows


def find_names(
    text: str, table: ResultTable, periods: Sequence[tuple[int, int, PartialDate]], known: frozenset[str]
) -> list[RowName]:
    """Finds the table's labels in a text. `known` words, such as the question's, never count as part of one."""
    folded = plain(text)
    found: list[RowName] = []
    for column in table.labels:
        if column in table.periods:
            found += _dated(table, column, periods)
            found += (RowName(*span, table, column, rows) for span, rows in other_names(text, table, column))
            for span in _spelt(text, folded, MISSING, ""):
                if undated := frozenset(row for row, one in enumerate(table.periods[column]) if one is None):
                    found.append(RowName(*span, table, column, undated))
            continue
        values = list(map(as_text, table.distinct(column)))
        spell = _numbered if column in table.ids else _spelt
        for value in (one for one in values if _may_be_in(one, folded)):
            for span in spell(text, folded, value, table.names[column]):
                found.append(RowName(*span, table, column, table.groups(column)[value]))
        exact = {(name.start, name.end) for name in found}
        others = other_names(text, table, column)
        found += (RowName(*span, table, column, rows) for span, rows in others if span not in exact)
        if len(values) <= _MAX_SHORTENED and column not in table.ids:
            exact = {(name.start, name.end) for name in found}
            shortened = _shortened(text, table.groups(column), known)
            found += (RowName(*span, table, column, rows) for span, rows in shortened if span not in exact)
    return _longest(found)


def _may_be_in(value: str, folded: str) -> bool:
    """A quick test, since a result may have a million names."""
    head = value.lstrip()[:_CUT_AT].partition(" ")[0]
    return (
        not (head.isascii() and head.isalnum())
        or (head[:-3] if head[-1] in "sS" else head.removesuffix("y")).lower() in folded
    )


def _dated(
    table: ResultTable, column: int, periods: Sequence[tuple[int, int, PartialDate]]
) -> Iterator[RowName]:
    cells = table.periods[column]
    distinct = set(filter(None, cells)) if periods else set()
    found = {}
    for period in {period for _, _, period in periods}:
        meeting = {cell for cell in distinct if cell.meets(period)}
        found[period] = frozenset(row for row, cell in enumerate(cells) if cell in meeting)
    yield from (RowName(start, end, table, column, found[one]) for start, end, one in periods if found[one])


def _numbered(text: str, folded: str, value: str, column: str) -> Iterator[tuple[int, int]]:
    """An id counts as a name only where it is introduced as one, opens a line or has a figure after it."""
    if value in text:
        nouns = "|".join(
            re.escape(plain(word)) for word in (*words(column), "id", "#", "客户", "编号", "订单", "产品")
        )
        introduced = rf"(?:{nouns})s?[\s:#]*(?:\d+(?:,? and |, |、)#?){{0,9}}"
        pattern = rf"(?:{introduced}|(?<![^\n])[ \t|*-]*)({re.escape(value)})(?![\d%)]|[.,]\d|\. )"
        yield from (found.span(1) for found in re.finditer(pattern, text, re.I))
        labelled = (
            rf"(?<![\w.,$€£¥(-]){re.escape(value)}(?= \([-\d$€£¥]| / |: )|(?<= / ){re.escape(value)}(?= \()"
        )
        yield from (found.span() for found in re.finditer(labelled, text))


def _spelt(text: str, folded: str, value: str, column: str) -> Iterator[tuple[int, int]]:
    if value == MISSING:
        yield from (found.span() for found in re.finditer(rf"(?<![a-z])(?:{_NO_VALUE})(?![a-z])", folded))
        return
    if len(value) == 2 and value.islower() and (value in STOP_WORDS or value in ORDINARY):
        # Indiana's code is no name wherever the word "in" stands.
        value = value.upper()
    wanted = plain(value[:_CUT_AT]).strip()
    stem = singular(wanted) if len(wanted) > 4 and not wanted.endswith("ies") else wanted
    if not any(map(str.isalnum, stem)) or re.split("[ /]", stem)[0].removesuffix("y") not in folded:
        return
    body = r"\s+".join("(?:&|and)" if part in ("&", "and") else re.escape(part) for part in stem.split())
    if len(stem) > 4 and stem.endswith("y"):
        body = body[:-1] + "(?:y|ie(?=s))"
    if len(stem) > 5:
        # "Slips, trips and falls" are Slip/Trip/Fall.
        body = body.replace("/", r"s?(?:\s*/\s*|,? (?:and|or) |, )")
        body = body.replace(r"\s+", r"\s*")
    tail = (
        ""
        if len(value) > _CUT_AT
        else r"(?:e?s|ers)?(?![a-z\d]|[.,]\d)"
        if len(stem) > 2
        else r"(?![a-z\d%]|[.,]\d)"
    )
    head = r"(?<![a-z\d])(?<!\d[.,])" if stem[0].isascii() else ""
    for found in re.finditer(head + body + (tail if stem[-1].isascii() else ""), folded):
        # "IT", "A" and "Other" are names only as they are stored.
        delicate = stem.isascii() and (len(stem) <= 2 or wanted in ORDINARY)
        qualifies = (
            wanted in ORDINARY and value.islower() and re.match(r" [a-z]+\b(?! \()", text[found.end() :])
        )
        if not delicate or (text[found.start() : found.end()] == value.strip() and not qualifies):
            yield found.span()


def _shortened(
    text: str, groups: dict[str, Rows], known: frozenset[str]
) -> Iterator[tuple[tuple[int, int], Rows]]:
    """A surname, the start of a long name, or initials, where only one value fits."""
    parts, folded = {value: re.findall(r"\w+", plain(value)) for value in groups}, plain(text)
    everything = f" {' | '.join(map(' '.join, parts.values()))} "
    for value, stored, size in ((*part, size) for part in parts.items() for size in (1, 2)):
        # The opening words of a longer name, in any case: "food" for Food and beverages.
        opening = " ".join(stored[:size])
        is_plain = (
            not (ORDINARY | _COMPARATIVES).isdisjoint(stored[:size])
            or singular(opening) in known
            or not opening[-4:].isalpha()
        )
        if len(stored) > size and len(opening) > 3 and opening in folded and not is_plain:
            if everything.count(f" {opening}") > 1:
                continue
            spans = re.finditer(rf"\b{re.escape(opening)}\b", folded)
            yield from ((found.span(), groups[value]) for found in spans)
    for value, stored in parts.items():
        # The word that tells like names apart: "clinic" for Cancelled by Clinic.
        last, shared = "".join(stored[-1:]), " ".join(stored[:-1])
        is_telling = len(last) > 2 and last.isalpha() and last not in ORDINARY and singular(last) not in known
        if shared and is_telling and last in folded and everything.count(f" {shared} ") > 1:
            if everything.count(f" {last}") > 1:
                continue
            spans = re.finditer(rf"\b{last}s?\b", folded)
            yield from ((found.span(), groups[value]) for found in spans)
    for start, end in capitalised(text, known):
        said = re.findall(r"\w+", plain(text[start:end]))
        fitting = [value for value in groups if _abbreviates(said, parts[value], text[start:end], value)]
        if len(fitting) == 1:
            yield (start, end), groups[fitting[0]]


def _abbreviates(said: list[str], stored: list[str], written: str, value: str) -> bool:
    initials = "".join(word[0] for word in said)
    short = "".join(word[0] for word in stored if word not in ("and", "of", "the"))
    if written.isupper() and len(stored) > 1 and short in ("".join(said), "".join(said)[:-1]):
        return True
    if value.isupper() and len(value) <= 4:
        letters = "".join(said) if written.isupper() else initials
        return len(letters) > 1 and value.lower().startswith(letters)
    if len(said) < len(stored) and len("".join(said)) > 2 and set(said) <= set(stored):
        return True
    if 1 < len(said) < len(stored) and all(
        # "Penn State" and "UC Berkeley".
        any(len(word) > 2 and one.startswith(word) for one in stored)
        or (len(word) > 1 and short.startswith(word))
        for word in said
    ):
        return True
    if len(said) > 1 and sorted(map(singular, said)) == sorted(map(singular, stored)):
        # "Golden Retrievers" are Retriever, Golden.
        return True
    is_of_place = len(said) == len(stored) == 1 and _OF_A_PLACE.search(said[0]) and len(stored[0]) > 4
    if is_of_place and said[0].startswith(stored[0][:-1]):
        # "Canadian" and "Germans".
        return True
    # "Fri" is Friday, "Sep" September, and "HomeOffice" Home Office.
    whole, part = sorted(("".join(said), "".join(stored)), key=len, reverse=True)
    return len(part) > 2 and whole.startswith(part) and (part == whole or len(said) == len(stored) == 1)


def capitalised(text: str, known: frozenset[str]) -> Iterator[tuple[int, int]]:
    """Runs of capitalised words, without the ordinary words at either end."""
    for found in _CAPITALISED.finditer(text):
        odd = [
            word
            for word in re.finditer(r"\S+", found[0])
            if plain(word[0]) not in ORDINARY and singular(plain(word[0])) not in known
        ]
        if odd:
            yield found.start() + odd[0].start(), found.start() + odd[-1].end()


def _longest(names: list[RowName]) -> list[RowName]:
    """ "North East" is not also "East". A text that two columns hold, or two spellings, names all its rows."""
    kept: dict[tuple[int, int], RowName] = {}
    taken: set[int] = set()
    for name in sorted(names, key=lambda one: one.start - one.end):
        span = name.start, name.end
        if span in kept:
            kept[span] = RowName(*span, name.table, kept[span].column, kept[span].rows | name.rows)
        elif taken.isdisjoint(range(*span)):
            kept[span] = name
            taken.update(range(*span))
    return sorted(kept.values(), key=lambda one: one.start)

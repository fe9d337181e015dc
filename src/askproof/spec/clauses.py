"""Clauses: the words that settle an ambiguity at the end of a question, each with its piece of askproof.yaml.

One template both writes a clause and reads it back, so "amount by month, reading dates day first" needs no
conversation. A slot's name gives its type:

    source, parent, sources    a source, another source, a list of sources
    field, *_field, *_fields   fields of `source`; those that begin with `parent_` are fields of `parent`
    value, values              texts, shown in quotes
    number                     a whole number
    name                       any words

A clause whose text has no `{source}` gets " in <source>" where it would otherwise fit several.
"""

import calendar
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

Piece = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Template:
    """`settles` takes `source` and the slots of `text` as keywords."""

    text: str
    settles: Callable[..., Piece]


def of_source(source: str, **settings: Any) -> Piece:
    return {"sources": {source: settings}}


def of_field(source: str, field: str, **settings: Any) -> Piece:
    return of_source(source, fields={field: settings})


def _field(**settings: Any) -> Callable[[str, str], Piece]:
    return lambda source, field: of_field(source, field, **settings)


def _listed(key: str) -> Callable[[str, str, Sequence[str]], Piece]:
    return lambda source, field, values: of_field(source, field, **{key: list(values)})


def _read(**options: Any) -> Callable[[str], Piece]:
    return lambda source: of_source(source, read=options)


def _fiscal_start(month: int) -> Template:
    text = f"starting fiscal years in {calendar.month_name[month]}"
    return Template(text, lambda source: {"fiscal_year_start": month})


def _missing(source: str, field: str, values: Sequence[str]) -> Piece:
    def code(value: str) -> float | str:
        number = re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", value)
        return (float if number[1] else int)(value) if number else value

    return of_field(source, field, missing=[*map(code, values)])


def _link(source: str, link_fields: Sequence[str], parent: str, parent_fields: Sequence[str]) -> Piece:
    def side(owner: str, fields: Sequence[str]) -> str | list[str]:
        named = [f"{owner}.{field}" for field in fields]
        return named[0] if len(named) == 1 else named

    return {"relationships": [{"from": side(source, link_fields), "to": side(parent, parent_fields)}]}


def _link_as_numbers(
    source: str, link_fields: Sequence[str], parent: str, parent_fields: Sequence[str]
) -> Piece:
    sides = ((source, link_fields), (parent, parent_fields))
    read = {owner: {"read": {"types": dict.fromkeys(fields, "number")}} for owner, fields in sides}
    return _link(source, link_fields, parent, parent_fields) | {"sources": read}


def _union(source: str, sources: Sequence[str], into: str) -> Piece:
    """`like_tables.combine` works out the members and the name from a clause."""
    return of_source(into, union=list(sources))


TEMPLATES: dict[str, Template] = {
    "dmy": Template("reading dates day first", _read(date_order="dmy")),
    "mdy": Template("reading dates month first", _read(date_order="mdy")),
    "ymd": Template("reading dates year first", _read(date_order="ymd")),
    "decimal_point": Template("reading the point as the decimal mark", _read(decimal=".")),
    "decimal_comma": Template("reading the comma as the decimal mark", _read(decimal=",")),
    "empty": Template(
        "treating {values} as empty",
        lambda source, values: of_source(source, read={"null_values": list(values)}),
    ),
    "header_row": Template(
        "taking row {number} as the header",
        lambda source, number: of_source(source, read={"header_row": number}),
    ),
    "no_header": Template("reading the first row as data", _read(header_row=0)),
    "drop_totals_row": Template("leaving the last row out as a total", _read(totals_row=True)),
    "keep_totals_row": Template("keeping the last row as data", _read(totals_row=False)),
    "fill_down": Template(
        "filling empty {field} cells from above",
        lambda source, field: of_source(source, read={"fill_down": {field: True}}),
    ),
    "keep_gaps": Template(
        "leaving empty {field} cells empty",
        lambda source, field: of_source(source, read={"fill_down": {field: False}}),
    ),
    "first_year": Template(
        "reading two-digit years in {field} as {number} or later",
        lambda source, field, number: of_source(source, read={"first_year": {field: number}}),
    ),
    "hours_minutes": Template(
        "reading {field} as hours and minutes",
        lambda source, field: of_source(source, read={"durations": {field: "h:mm"}}),
    ),
    "minutes_seconds": Template(
        "reading {field} as minutes and seconds",
        lambda source, field: of_source(source, read={"durations": {field: "m:ss"}}),
    ),
    "split_units": Template(
        "keeping the units of {field} apart",
        lambda source, field: of_source(source, read={"split_units": {field: True}}),
    ),
    "as_text": Template(
        "reading {field} as text", lambda source, field: of_source(source, read={"types": {field: "text"}})
    ),
    "combine": Template("combining {sources}", _union),
    "combine_all": Template("combining all tables like {source}", _union),
    "only": Template("using only {source}", lambda source: of_source(source, preferred=True)),
    "snapshot": Template("taking {field} as a snapshot", _field(role="level")),
    "running_total": Template("taking {field} as a running total", _field(role="running_total")),
    "amount": Template("taking {field} as an amount to add up", _field(role="amount")),
    "rate": Template("taking {field} as a rate", _field(role="rate")),
    "latest_period": Template(
        "taking the latest {field} unless a period is named", _field(default_period="latest")
    ),
    "all_periods": Template(
        "taking all periods of {field} unless one is named", _field(default_period="all")
    ),
    "until": Template(
        "counting {field} only until {end_field}",
        lambda source, field, end_field: of_field(source, field, until=end_field),
    ),
    "ended_too": Template("counting {field} for ended rows too", _field(until=False)),
    "once_per": Template(
        "counting {field} once per {key_fields}",
        lambda source, field, key_fields: of_field(
            source, field, once_per=list(key_fields) if key_fields[1:] else key_fields[0]
        ),
    ),
    "every_row": Template("counting {field} on every row", _field(once_per=False)),
    "totals": Template(
        "taking {field} {values} as totals",
        lambda source, field, values: of_field(source, field, totals=list(values)),
    ),
    "no_totals": Template("taking no {field} as a total", _field(totals=[])),
    "apart": Template(
        "keeping {field} apart by {by_field}",
        lambda source, field, by_field: of_field(source, field, unit_field=by_field),
    ),
    "together": Template("combining {field} over all rows", _field(unit_field=False)),
    "missing": Template("taking {field} {values} as missing", _missing),
    "no_missing": Template("taking every {field} as it stands", _field(missing=[])),
    "cancelled": Template("leaving {field} {values} out of revenue", _listed("cancelled")),
    "no_cancelled": Template("counting every {field} in revenue", _field(cancelled=[])),
    "void": Template("leaving {field} {values} out of sums of money", _listed("void")),
    "no_void": Template("counting every {field} in sums of money", _field(void=[])),
    "test_rows": Template("leaving {field} {values} out as test data", _listed("test_rows")),
    "no_test_rows": Template("counting every {field} as real data", _field(test_rows=[])),
    **{f"fiscal_{month}": _fiscal_start(month) for month in range(1, 13)},
    "unit": Template(
        "taking {field} to be in {name}", lambda source, field, name: of_field(source, field, unit=name)
    ),
    "date_field": Template(
        "dating rows by {field}", lambda source, field: of_source(source, date_field=field)
    ),
    "means": Template(
        "taking {name} to mean {field}", lambda source, name, field: of_field(source, field, synonyms=[name])
    ),
    "link": Template("linking {source} to {parent} by {link_fields} = {parent_fields}", _link),
    "link_as_numbers": Template(
        "linking {source} to {parent} by {link_fields} = {parent_fields} without leading zeros",
        _link_as_numbers,
    ),
}

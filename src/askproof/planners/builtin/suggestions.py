"""Drafts questions from the catalog's own names. The planner keeps those that it can answer."""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest

from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.lexicon import spoken
from askproof.planners.builtin.terms import Target
from askproof.text.vocabulary import word_list

_MOST_SOURCES = 4
_MOST_FIELDS = 30
_MOST_CATEGORIES = 40
_MOST_COLUMNS_READ = 6


def drafts(layout: Layout) -> Iterator[str]:
    """One kind of question after another, so that the first few differ."""
    figures = [
        (layout.catalog.source(one.source), spoken(one.name)) for one in layout.catalog.metrics.values()
    ]
    figures = figures or [(one.source, _money(layout, one)) for one in layout.takings[:1]]
    sources = sorted(
        layout.lexicon.tables[:50],
        key=lambda one: (
            not layout.is_sale(one),
            -len(layout.catalog.children(one)) - len(layout.catalog.parents(one)),
        ),
    )
    for source in sources[:_MOST_SOURCES]:
        quantities = [one for one in _fields(layout, source) if layout.is_quantity(one)]
        totals = [one for one in quantities if layout.is_additive(one) and not layout.takings]
        figures += [(source, _figure(layout, one)) for one in totals[:1]]
        figures.append((source, f"number of {_rows(layout, source)}"))
        figures += [
            (source, _figure(layout, one))
            for one in quantities[:2]
            if not (layout.takings and one == layout.amount(source))
        ]
    figures = list(dict.fromkeys(figures))
    rounds = zip_longest(
        *(_about(layout, source, figure, turn) for turn, (source, figure) in enumerate(figures[:3]))
    )
    later = (question for source, figure in figures[3:] for question in _about(layout, source, figure, 0))
    return (question for question in chain(chain.from_iterable(rounds), later) if question)


def _money(layout: Layout, takings: Target) -> str:
    if takings.field:
        return _figure(layout, takings)
    return "total amount" if layout.is_outlay(takings.source) else "revenue"


def _figure(layout: Layout, field: Target) -> str:
    name = spoken(field.field or "").removeprefix("total ")
    word = "total" if layout.is_additive(field) else "average"
    return f"{word} {name}" if name != word else "sum of total"


def _rows(layout: Layout, source: str) -> str:
    """What a source's rows are called: by its name in a database, and by its key in a lone file."""
    if len(layout.lexicon.tables) > 1:
        return _plural(spoken(source))
    first = _fields(layout, source)[0]
    return (
        _plural(layout.words(first)[0]) if layout.is_key(first) and len(layout.words(first)) == 2 else "rows"
    )


def _plural(noun: str) -> str:
    return noun if noun.endswith("s") or not noun.isascii() else re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"


def _fields(layout: Layout, source: str) -> list[Target]:
    return [Target(source, name) for name in layout.catalog.field_names(source)[:_MOST_FIELDS]]


def _about(layout: Layout, source: str, figure: str, turn: int) -> Iterator[str]:
    kinds = [_by_category, _by_month, _top]
    for kind in kinds[turn:] + kinds[:turn]:
        yield from kind(layout, source, figure)
    yield f"What is the {figure}?"


def _by_category(layout: Layout, source: str, figure: str) -> Iterator[str]:
    owners = sorted(layout.above(source), key=lambda one: (layout.distance(source, one), one))
    fields = [one for owner in owners for one in _fields(layout, owner) if layout.is_text(one)]
    kinds = word_list("categories")
    telling = [one for kind in kinds for one in fields if layout.words(one)[-1] == kind]
    for field in dict.fromkeys((*telling, *fields[:_MOST_COLUMNS_READ])):
        if layout.is_key(field) or field.field in layout.label(field.source):
            continue
        count = len(layout.probe.values(field.source, field.field or "").values)
        if 1 < count <= _MOST_CATEGORIES and not layout.is_unique(field):
            yield f"{figure.capitalize()} by {spoken(field.field or '')}"
            return


def _by_month(layout: Layout, source: str, figure: str) -> Iterator[str]:
    if layout.dates(source):
        yield f"{figure.capitalize()} by month"


def _top(layout: Layout, source: str, figure: str) -> Iterator[str]:
    for owner in sorted(layout.above(source) - {source}, key=lambda one: (not layout.is_customer(one), one)):
        if layout.label(owner):
            yield f"Top 5 {_plural(spoken(owner))} by {figure}"
            return

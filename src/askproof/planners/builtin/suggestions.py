"""Drafts questions from the catalog's own names. The planner keeps those that it can answer."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.lexicon import spoken
from askproof.planners.builtin.terms import Target

_MOST_SOURCES = 4
_MOST_FIELDS = 30
_MOST_CATEGORIES = 40


def drafts(layout: Layout) -> Iterator[str]:
    """One kind of question after another, so that the first few differ."""
    figures = [
        (layout.catalog.source(one.source), spoken(one.name)) for one in layout.catalog.metrics.values()
    ]
    figures = figures or [(one.source, "revenue") for one in layout.revenue[:1]]
    sources = sorted(layout.lexicon.tables[:50], key=lambda one: -len(layout.catalog.parents(one)))
    for source in sources[:_MOST_SOURCES]:
        amounts = [one for one in _fields(layout, source) if layout.is_quantity(one)]
        figures += [
            (
                source,
                f"{'total' if layout.is_additive(one) else 'average'} {spoken(one.field or '')}".replace(
                    "total total", "total"
                ),
            )
            for one in amounts[:2]
        ]
        figures.append((source, f"number of {spoken(source) if len(layout.lexicon.tables) > 1 else 'rows'}"))
    rounds = zip_longest(
        *(_about(layout, source, figure, turn) for turn, (source, figure) in enumerate(figures[:3]))
    )
    later = (question for source, figure in figures[3:] for question in _about(layout, source, figure, 0))
    return (question for question in chain(chain.from_iterable(rounds), later) if question)


def _fields(layout: Layout, source: str) -> list[Target]:
    return [Target(source, name) for name in layout.catalog.field_names(source)[:_MOST_FIELDS]]


def _about(layout: Layout, source: str, figure: str, turn: int) -> Iterator[str]:
    kinds = [_by_category, _by_month, _top]
    for kind in kinds[turn:] + kinds[:turn]:
        yield from kind(layout, source, figure)
    yield f"What is the {figure}?"


def _by_category(layout: Layout, source: str, figure: str) -> Iterator[str]:
    for owner in sorted(layout.above(source), key=lambda one: (layout.distance(source, one), one)):
        for field in _fields(layout, owner):
            if layout.is_text(field) and not layout.is_key(field) and field.field not in layout.label(owner):
                values = layout.probe.values(owner, field.field or "").values
                if 1 < len(values) <= _MOST_CATEGORIES and not layout.catalog.is_unique(
                    owner, (field.field or "",)
                ):
                    yield f"{figure.capitalize()} by {spoken(field.field or '')}"
                    return


def _by_month(layout: Layout, source: str, figure: str) -> Iterator[str]:
    if layout.dates(source):
        yield f"{figure.capitalize()} by month"


def _top(layout: Layout, source: str, figure: str) -> Iterator[str]:
    for owner in sorted(layout.above(source) - {source}, key=lambda one: (not layout.is_customer(one), one)):
        if layout.label(owner):
            name = spoken(owner)
            yield f"Top 5 {name if name.endswith('s') else name + 's'} by {figure}"
            return

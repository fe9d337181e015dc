"""Asks back when "best" or "top" does not say by what."""

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.lexicon import spoken
from askproof.planners.builtin.reading import Phrase
from askproof.planners.builtin.terms import Choice, Target, Term, Unplaced
from askproof.text.tokens import has_han


def by_what(binder: Binder, word: Term, of: Phrase | None, ranked: Target | None) -> Exception:
    """Asks back with the figures by which such things could be ranked."""
    if of is None or word.role == "common":
        return Unplaced(word, reason="it does not say by what")
    options = _options(binder, ranked) if ranked else _period_options(binder)
    if not options or (word.scale and word.scale != "size"):
        return Unplaced(word, reason="nothing in the data measures that")
    lowest = word.meaning == "asc"
    if has_han(word.text):
        wordings = [binder.layout.chinese(option) + ("最低" if lowest else "最高") for option in options]
        return Choice(f"“{word.text}”按哪个指标衡量？", word.start, word.end, wordings)
    question = f"'{word.text.capitalize()}' by which measure?"
    if word.role == "most":
        wordings = [f"{'lowest' if lowest else 'highest'} {option}" for option in options]
        return Choice(question, word.start, word.end, wordings)
    terms = binder.reading.terms
    start = min(term.start for term in terms if term.role in ("top", word.role) and word.start - term.end < 6)
    end = max(word.end, of.term.end)
    rest = [term.text for term in terms if start <= term.start < end and term.role not in ("top", word.role)]
    wordings = [" ".join(["bottom" if lowest else "top", *rest, "by", option]) for option in options]
    return Choice(question, start, end, wordings)


def _period_options(binder: Binder) -> list[str]:
    layout = binder.layout
    named = [spoken(name) for name in layout.catalog.metrics]
    return named or [
        *["revenue", "number of orders"] * bool(layout.takings),
        *_own_figures(binder, binder.focus),
    ]


def _own_figures(binder: Binder, source: str) -> list[str]:
    """The figures over many rows of a source."""
    layout = binder.layout
    fields = filter(layout.is_quantity, (Target(source, name) for name in layout.catalog.field_names(source)))
    figures = [("" if layout.is_additive(one) else "average ") + spoken(one.field or "") for one in fields]
    return [
        *figures[:3],
        "number of rows" if len(layout.lexicon.tables) == 1 else f"number of {spoken(source)}",
    ]


def _options(binder: Binder, ranked: Target) -> list[str]:
    layout = binder.layout
    below = [
        one
        for one in layout.lexicon.tables
        if ranked.source in layout.above(one) and (not ranked.is_source or one != ranked.source)
    ]
    options = [
        spoken(one.name)
        for one in layout.catalog.metrics.values()
        if layout.catalog.source(one.source) in below
    ]
    sales = [one for one in below if layout.is_sale(one) or len(layout.lexicon.tables) == 1]
    if not options and any(one.source in below for one in layout.takings):
        options = ["revenue", "number of orders", "average order value"]
    if not options and ranked.field:
        options = _own_figures(binder, ranked.source)
    if not options:
        options = [f"number of {spoken(one)}" for one in below[:3]]
    for source in sales[:2] if layout.is_goods(ranked) else ():
        options += ["quantity"] * bool(layout.named(source, ["quantity"]))
    if sales and (dates := layout.dates(sales[0])) and not layout.is_goods(ranked):
        options.append(f"latest {spoken(dates[0].field or '')}")
    own = [Target(ranked.source, name) for name in layout.catalog.field_names(ranked.source)]
    return list(
        dict.fromkeys(
            options + [spoken(one.field or "") for one in own if ranked.is_source and layout.is_quantity(one)]
        )
    )[:6]

"""Drafts questions from the catalog's own names. The planner keeps those that it can answer."""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest

from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.values import Values
from askproof.planners.builtin.vocabulary import word_list

_MOST_SOURCES = 4
_MOST_FIELDS = 30
_MOST_CATEGORIES = 40
_MOST_COLUMNS_READ = 6
_OPENINGS = ("total", "average", "number of", "top 5", "share of", "how many")
_PERIODS = ("last month", "last quarter", "last year", "this year")
_GRAINS = ("month", "quarter", "year", "week", "day of week")


def drafts(schema: Schema) -> Iterator[str]:
    """One kind of question after another, so that the first few differ."""
    figures = _figures(schema)
    rounds = zip_longest(*(_about(schema, *figure, turn) for turn, figure in enumerate(figures[:3])))
    later = (question for figure in figures[3:] for question in _about(schema, *figure, 0))
    return (question for question in chain(chain.from_iterable(rounds), later) if question)


def _figures(schema: Schema) -> list[tuple[str, str]]:
    """Sources, each with the words for one of its figures, the likeliest first."""
    sources = schema.main_tables[:_MOST_SOURCES]
    found = [(source, schema.say(one)) for source in sources for one in schema.metrics(source)[:2]]
    for source in sources:
        numbers = [one for one in schema.fields(source)[:_MOST_FIELDS] if schema.role(one) == "num"]
        totals = [one for one in numbers if schema.kind(one) == "amount"]
        found += [
            (source, f"total {schema.say(one)}".replace("total total", "total"))
            for one in totals[: not found]
        ]
        found.append((source, f"number of {_rows(schema, source)}"))
        found += [
            (
                source,
                f"{'total' if one in totals else 'average'} {schema.say(one)}".replace(
                    "total total", "total"
                ),
            )
            for one in numbers[:3]
        ]
        found += [(source, f"average {schema.say(one)}") for one in totals[:1]]
    return list(dict.fromkeys(found))


def _rows(schema: Schema, source: str) -> str:
    """What a source's rows are called: by its name in a database, and by its key in a lone file."""
    if len(schema.tables) > 1:
        return _plural(schema.say(Target(source)))
    key = schema.key(source)
    return _plural(schema.words(key)[0]) if key and len(schema.words(key)) == 2 else "rows"


def _plural(noun: str) -> str:
    return (
        noun
        if noun.endswith(("s", '"')) or not noun.isascii()
        else re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"
    )


def _about(schema: Schema, source: str, figure: str, turn: int) -> Iterator[str]:
    title = figure[0].upper() + figure[1:]
    parents = sorted(
        schema.above(source) - {source}, key=lambda one: (not schema.has_word(Target(one), "customers"), one)
    )
    kinds = [
        (f"{title} by {one}" for one in category_names(schema, source)),
        (
            f"{title} by {'year' if schema.time.finest(one) == 'year' else 'month'}"
            for one in schema.time.dates(source)
        ),
        (f"Top 5 {_plural(schema.say(Target(one)))} by {figure}" for one in parents if schema.label(one)),
    ]
    for kind in kinds[turn:] + kinds[:turn]:
        yield next(kind, "")
    yield f"What is the {figure}?" if " " in figure else f"What is the total {figure}?"


def category_names(schema: Schema, source: str) -> Iterator[str]:
    owners = sorted(schema.above(source), key=lambda one: (schema.distance(source, one), one))
    fields = [
        one for owner in owners for one in schema.fields(owner)[:_MOST_FIELDS] if schema.kind(one) == "text"
    ]
    telling = [one for kind in word_list("categories") for one in fields if schema.words(one)[-1] == kind]
    for field in dict.fromkeys((*telling, *fields[:_MOST_COLUMNS_READ])):
        if 1 < schema.variety(field) <= _MOST_CATEGORIES and not schema.identifies(field):
            yield schema.say(field)


def completions(schema: Schema, values: Values, text: str) -> Iterator[str]:
    """The text with its last word finished, and then with what may follow."""
    figures = _figures(schema)
    source = figures[0][0]
    groups = [*category_names(schema, source), *(_GRAINS if schema.time.dates(source) else ())]
    names = [
        schema.say(one)
        for at in schema.main_tables[:12]
        for one in (Target(at), *schema.metrics(at), *schema.fields(at)[:60])
    ]
    stored = [value for _, held in values.categories(values.near([source])) for value in held[:12]]
    phrases = [*(figure for _, figure in figures), *groups, *names, *stored, *_PERIODS, *_OPENINGS]
    head = text.lstrip()
    # A name may have several words, so each tail of the text may be its start.
    starts = [found.start() for found in re.finditer(r"(?<!\S)\S", head)][-3:]
    begun = [head[:at] + one for at in starts for one in phrases if one.lower().startswith(head[at:].lower())]
    stems = [one for one in begun if one.lower() != head.lower()][:12] or [head.rstrip()]
    yield from stems
    last = head.split()[-1].lower()
    nouns = [_plural(one) for one in groups]
    after = {"by": groups, "per": groups, "each": groups, "in": [*_PERIODS, *stored], "for": stored}.get(last)
    endings = after or [
        *(f"by {one}" for one in groups[:3]),
        "by month",
        *_PERIODS[:2],
        *(f"by {figure}" for _, figure in figures[:2]),
        *(one for one in names if one.isascii()),
        *(f"{one} by {figures[0][1]}" for one in nouns[:3]),
    ]
    for stem in [head.rstrip()] if after else stems[:2]:
        yield from (f"{stem} {one}" for one in endings)

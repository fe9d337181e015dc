"""The signs by which a reading is scored: how its words were matched, and how well its shape suits the question.

A sign is a short phrase, such as "how many | total of amount". None names a table, a field or a value.
"""

from collections.abc import Iterator
from itertools import takewhile

from askproof.catalog.facts.names import says
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Dimension, Reading
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.signs.labels import CUES, band, figure_of, form_of, shape_of
from askproof.planners.builtin.signs.parts import _naming, of_dimension, of_measure, of_test
from askproof.planners.builtin.signs.wording import of_words
from askproof.planners.builtin.terms import Span

# Cues that are told apart by their meaning.
_CUES_BY_MEANING = frozenset({"count", "asks", "agg", "verb", "best", "overall"})
_SAID_CUES = frozenset(
    [
        "count",
        "ask",
        "list",
        "verb",
        "money",
        "best",
        "top",
        "extreme",
        "most",
        "common",
        "more",
        "share",
        "contrast",
        "be",
    ]
)


def signs_of(draft: Draft, reading: Reading, said: set[Span]) -> tuple[str, ...]:
    """`said` are the places of the words that the reading accounts for."""
    shape, figures = shape_of(reading), [figure_of(draft, one) for one in reading.measures[:2]]
    found = ["any reading", shape, *of_words(draft, reading, said), *_sources(draft, reading)]
    for cue in _cues(draft) | ({"framed"} if draft.is_framed else set()):
        found += [f"{cue} | {one}" for one in (shape, *dict.fromkeys(figures))]
    for word in _grammar_words(draft):
        found += [f"{word} | {one}" for one in (shape, *figures[:1])]
    for measure, figure in zip(reading.measures, figures, strict=False):
        found += [f"{figure} | {one}" for one in (shape, *of_measure(draft, reading, measure))]
    for dimension in (*reading.dimensions, *reading.fields)[:3]:
        found += of_dimension(draft, reading, dimension)
    for test in (*reading.tests, *reading.sides[:1]):
        found += of_test(draft, reading, test)
    # Costs and lost words add up. Any other sign counts once, so that a longer reading is no likelier for its length.
    lost = [one for one in found if one.startswith(("left out", "dropped"))]
    once = dict.fromkeys(one for one in (*found, *_of_whole(draft, reading, figures)) if one not in lost)
    return (*_costs(draft), *lost, *once)


def _costs(draft: Draft) -> Iterator[str]:
    guesses, rest = divmod(max(draft.path.cost, 0), GUESS)
    if draft.is_framed:
        yield from ["framed", *["framed | a guess"] * int(guesses - 1)]
        return
    yield from ["a guess"] * int(guesses)
    yield from ["likelier senses led nowhere"] * draft.is_strained
    yield from ["a little cost"] * round(rest / 0.15)
    if not guesses:
        yield f"cost {band(rest, 0.02, 0.2, 0.5, 1, 1.5)}"


def _cues(draft: Draft) -> set[str]:
    cues = {
        f"{one.role} {meaning}".strip()
        for one in draft.names
        if one.role in _CUES_BY_MEANING
        for meaning in one.meaning.split(",")
    }
    content = [one for one in draft.names if one.targets]
    values = [one for one in content if one.role == "value"]
    if values and not any(one.role in ("num", "table") for one in content):
        is_money = any(says(one.text, "money") for one in values)
        is_plural = any(form_of(one, is_first=True) == "plural" for one in values)
        cues.add(f"only values, {'of money' if is_money else 'plural' if is_plural else 'other'}")
    return cues | {one.role for one in draft.names if one.role in CUES} or {"no cue"}


def _grammar_words(draft: Draft) -> set[str]:
    """The question's opening, and its own words for what to do."""
    words = {f"'{one.text.lower()}'" for one in draft.names if one.role in _SAID_CUES}
    opening = list(takewhile(draft.scan.roles, draft.scan.tokens[:2]))
    return {*words, f"opens '{' '.join(one.lower for one in opening)}'"}


def _sources(draft: Draft, reading: Reading) -> Iterator[str]:
    sources = {one.target.source for one in draft.names if len(one.targets) == 1}
    yield f"sources {band(len(sources), 1, 2, 3)}"
    yield f"words {band(len(draft.names), 4, 7, 10, 14)}, {'joined' if len(sources) > 1 else 'one source'}"
    if len(sources) > 1:
        yield f"joined | {shape_of(reading)}"
        yield from (
            f"joined | {one}" for one in {one.role for one in draft.names} & {"verb", "pronoun", "not", "and"}
        )
        yield from ["joined | with some cost"] * (draft.path.cost > 0.4)
    catalog = draft.schema.catalog
    if catalog.primary_key(reading.source) or catalog.metrics:
        yield "keys or metrics are declared"
    yield from ["a follow-up"] * bool(draft.known)


def _of_whole(draft: Draft, reading: Reading, figures: list[str]) -> Iterator[str]:
    if len(figures) > 1:
        is_listed = draft.first("and", "comma", "versus", "than", "along", "or") is not None
        kinds = "alike" if len(set(figures)) == 1 else "unlike"
        yield f"two figures | {'listed' if is_listed else 'not listed'}, {kinds}"
    yield from [f"two groups | {len(draft.all('group'))} said"] * (len(reading.dimensions) > 1)
    yield from [f"figures of {len(reading.measures)}"] * (len(reading.measures) > 2)
    yield from ["an obstacle"] * bool(draft.obstacle)
    if reading.order and reading.order.count and isinstance(by := reading.order.by, Dimension) and by.about:
        yield f"ranked by a field | {_naming(draft, by.said, by.about)}"
    if (
        reading.order
        and reading.order.count
        and (rank := next((one for one in draft.names if one.role == "best"), None))
    ):
        is_turned = reading.order.descending != (rank.meaning == "desc")
        yield f"best {rank.meaning} | {'turned' if is_turned else 'as said'}, {(figures or ['field'])[0]}"

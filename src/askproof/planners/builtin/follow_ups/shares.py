"""The earlier figure as a share."""

from dataclasses import replace

from askproof.planners.builtin.counts import rows
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import entity_of, picked, points, says, with_measures
from askproof.planners.builtin.measures import fraction
from askproof.planners.builtin.reading import Reading, Test
from askproof.planners.builtin.search import GUESS


def as_share(draft: Draft, reading: Reading) -> Reading:
    """ "As a percentage": what the earlier conditions keep, of all; or each group, of the total."""
    word = draft.first("share", "as_share")
    if word is None or (reading.measures and reading.measures[0].fraction and not draft.first("cond")):
        return reading
    is_new = any(one.said for one in reading.tests) and word.role == "share"
    if reading.fields or not reading.measures[0].adds_up:
        draft.path.pay(GUESS * (not is_new))
        counted = rows(draft, reading.source)
        reading = replace(reading, fields=(), measures=(counted,), order=None, distinct=False)
    if is_new:
        return reading
    draft.path.pay(GUESS * bool(reading.window or reading.sides))
    draft.swap(word)
    for term in (word, *draft.all("agg", "among")):
        draft.mark(term, "a share of the total")
    if (entity := entity_of(reading)) and points(draft) and not says(draft, "each"):
        reading = replace(picked(reading, entity), dimensions=())
        draft.path.pay(GUESS * (len(reading.tests) > 1 and says(draft, "all")))
        return _share_of(draft, reading, list(reading.tests[-1:]))
    tests = [one for one in reading.tests if one.words and not one.said]
    plain = [one for one in tests if not one.period]
    parts = (
        [plain[-1:], plain, *([one] for one in plain[:-1])] if plain else [tests] * (not reading.dimensions)
    )
    if says(draft, "all") and plain:
        parts = [plain]
    options = [(at / 50, one) for at, one in enumerate(parts) if one]
    part = draft.path.choose([(0, []), *options] if reading.dimensions else options, "nothing says of what")
    return _share_of(draft, reading, part) if part else replace(reading, window={"window": "share"})


def _share_of(draft: Draft, reading: Reading, part: list[Test]) -> Reading:
    shown = fraction(
        reading.measures[0], part, "percent" if says(draft, "percent", "percentage", "%") else "share"
    )
    return with_measures(
        replace(reading, tests=tuple(one for one in reading.tests if one not in part)), [shown]
    )

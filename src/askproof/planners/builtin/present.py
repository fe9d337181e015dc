"""What "current" and "still" ask for: the rows that have not ended."""

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.reading import Test
from askproof.planners.builtin.shape import stand_in
from askproof.planners.builtin.terms import Target, Unplaced
from askproof.text.vocabulary import word_set


def with_ongoing(binder: Binder, tests: list[Test]) -> list[Test]:
    """Adds the test. Declines where the data tells current rows in a way that the question does not name."""
    word, layout = binder.reading.marks.get("present"), binder.layout
    if word is None:
        return tests
    sources = _spoken_of(binder)
    ends = [one for source in sources for one in _ends(layout, source)]
    fields = [one for source in sources for one in layout.fields(source)]
    states = [one for one in fields if layout.has_word(one, "statuses")]
    said = {one.column for term in binder.reading.terms for one in term.targets if one.field}
    text = word.text.casefold()
    narrows = text in word_set("narrowing")
    if not narrows and any(one.column in said for one in (*ends, *states)):
        return tests
    if len(ends) == 1 and text != "available" and not states:
        binder.note(f"'{word.text}' leaves out the rows whose {ends[0].column} has come.")
        at = next((at + 1 for at, test in enumerate(tests) if test.term.start > word.start), len(tests))
        clause = tests[at - 1].clause if tests else 0
        test = Test(word, subject=stand_in(word, ends[0]), op="is_null", clause=clause)
        return [*tests[:at], test, *tests[at:]]
    if names := " or ".join(one.column for one in (*states, *ends)):
        raise Unplaced(word, reason=f"it does not say which {names} is meant")
    levels = [one.column in said for one in fields if layout.has_word(one, "levels")]
    if narrows and not any(levels) and (text == "active" or levels or layout.dates(binder.focus)):
        raise Unplaced(word)
    return tests


def _spoken_of(binder: Binder) -> list[str]:
    """The sources of the question's words, and those that link them."""
    layout, focus = binder.layout, binder.focus
    terms = [term for term in binder.reading.terms if term.role in ("name", "value") and term.targets]
    ends = [
        min(term.targets, key=lambda one: (one.cost, layout.distance(focus, one.source))) for term in terms
    ]
    paths = [path for one in ends for path in layout.paths(focus, one.source)]
    return list(dict.fromkeys([focus, *(hop.end for path in paths for hop in path)]))


def note_leavers(binder: Binder) -> None:
    """A list of staff often keeps those who have left."""
    layout, source = binder.layout, binder.focus
    if "present" in binder.reading.marks or not layout.label(source):
        return
    said = {one.column for term in binder.reading.terms for one in term.targets}
    for end in _ends(layout, source)[:1]:
        if end.column not in said and layout.has_nulls(source, end.field or ""):
            binder.note(f"Rows that have a {end.column} are included; 'current' leaves them out.")


def _ends(layout: Layout, source: str) -> list[Target]:
    dates = (Target(source, one.name) for one in layout.catalog.date_fields(source))
    return [one for one in dates if layout.has_word(one, "endings_in_time")]

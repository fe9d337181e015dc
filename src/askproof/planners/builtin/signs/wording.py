"""The signs of how each word of a question was matched, passed over or left out."""

from collections.abc import Iterator

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import OfRows, Part, Reading
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.signs.labels import CUES, band, figure_of, form_of, kind_of_table
from askproof.planners.builtin.terms import FIELDS, Span, Target, Term
from askproof.planners.builtin.values import value_key
from askproof.planners.builtin.vocabulary import base, stems, word_set
from askproof.text.words import singular


def of_words(draft: Draft, reading: Reading, said: set[Span]) -> Iterator[str]:
    names = draft.names
    used = [one.about for one in _own_parts(reading) if isinstance(one, OfRows)]
    for before, term, after in zip([Term("^"), *names], names, [*names[1:], Term("$")], strict=False):
        form = form_of(term, term.start == 0)
        rivals = [
            one
            for one in draft.senses[term.start]
            if one.term.targets and one.term.role in (*FIELDS, "value")
        ]
        rivals = [one for one in rivals if one.cost < GUESS and not any(map(one.term.target.same, used))]
        if rivals and term.role != "unknown":
            kind = "name" if term.targets else "verb" if term.role == "verb" else "word"
            cost = band(min(one.cost for one in rivals), 0.45, 1)
            yield f"a {kind} that may be an unused {rivals[0].term.role} | {cost}"
        if term.role == "unknown":
            is_known = term.start not in draft.scan.unknown
            yield f"left out | {'a known word' if is_known else 'an unknown word'}, {form}"
            yield f"left out | {form} after {before.role}"
            yield f"left out | {form} before {after.role}"
            yield f"left out | '{base(term.text.lower())}'"
            yield from _of_left_out(draft, reading, term)
            if form == "plural" and reading.measures:
                figure = reading.measures[0].whole
                kind = f"{figure_of(draft, figure)} of {kind_of_table(draft.schema, figure.source)}"
                yield f"left out | plural after {before.role}, {kind}"
        elif term.start in reading.dropped:
            yield f"dropped | {term.role}"
            yield f"dropped | {term.role}, {_closeness(term)}"
        elif term.role == "echo":
            yield "a word of a name that others give"
        elif term.role in ("filler", "have", "and", "overall") and not said.issuperset(term.spans):
            yield f"passed over | '{term.text.lower()}'"
        elif term.role in ("verb", "money", "pronoun", "ask", "in") and not said.issuperset(term.spans):
            is_link = term.text.lower() in word_set("links")
            if term.role == "verb":
                yield f"passed over | a verb {_bearing(draft, term, used)}"
            yield f"passed over | {term.role}{', a link' * is_link}"
            yield f"passed over | {term.role}, {figure_of(draft, reading.measures[0]) if reading.measures else 'list'}"
            yield f"passed over | '{base((stems(term.text) or ('',))[0])}'"
            yield f"passed over | {term.role} after {before.role}"
            yield f"passed over | {term.role} before {after.role}"
        elif term.role in ("more", "adjective", "scale") and term.unit:
            figures = [one.about for one in (*reading.measures, *reading.fields)]
            is_met = any(one.same(about) for one in term.targets for about in figures)
            # "Latest" suits any date, whatever that is called.
            is_met |= after.role == "date" and any(map(after.target.same, figures))
            yield f"an adjective of {term.unit} | {'met' if is_met else 'not met'}"
        elif len(term.targets) == 1 and term.role not in CUES:
            yield from _of_name(draft, term, form, before, after)
            if term.role == "table" and not any(term.start in one.said for one in _own_parts(reading)):
                yield f"a table that is only mentioned | after {before.role}, {form}"


def _bearing(draft: Draft, verb: Term, used: list[Target | None]) -> str:
    """Whether a verb is like some name in the reading, or like a field that it leaves out."""
    schema, word = draft.schema, (stems(verb.text) or ("",))[0]
    fields = [one for source in draft.sources[:2] for one in schema.fields(source)[:40]]
    own, other = (
        max((schema.lexicon.affinity(word, schema.words(one)) for one in some if one), default=0)
        for some in (used, [one for one in fields if not any(map(one.same, used))])
    )
    return f"like the reading {band(own, 0.3, 0.6)}, like another field {band(other, 0.3, 0.6)}"


def _own_parts(reading: Reading) -> tuple[Part, ...]:
    operands = (
        one for figure in reading.measures for one in (*figure.operands, *(figure.fraction or ())[1:])
    )
    return (
        *reading.measures,
        *operands,
        *reading.dimensions,
        *reading.fields,
        *reading.tests,
        *reading.sides,
    )


def _closeness(term: Term) -> str:
    if not term.targets:
        return f"'{term.text.lower()}'"
    return "named" if term.target.cost < 0.45 else "loose" if term.target.cost < GUESS else "guessed"


def _of_left_out(draft: Draft, reading: Reading, term: Term) -> Iterator[str]:
    """A word that is left out may yet be like a name in the reading, or like one that is not in it."""
    schema, word = draft.schema, (stems(term.text) or ("",))[0]
    used = [one.about for one in _own_parts(reading) if isinstance(one, OfRows) and one.about]
    own = max((schema.lexicon.affinity(word, schema.words(one)) for one in used), default=0)
    best = min((one.cost for one in draft.senses[term.start] if one.term.targets), default=2 * GUESS)
    nearest = band(best, GUESS - 0.01, GUESS + 0.35, GUESS + 0.7)
    yield f"left out | like the reading {band(own, 0.3, 0.6)}, like a name {nearest}"


def _match(draft: Draft, term: Term) -> str:
    """How the words that were said differ from the name."""
    said, name = set(stems(term.text)), draft.schema.words(term.target)
    unsaid = [one for one in name if one not in said and one not in word_set("generic")]
    if unsaid and {*map(base, unsaid)} <= {*map(base, stems(draft.scan.question))}:
        return "in full, with its words apart"
    if said <= set(name):
        return (
            "in full"
            if not unsaid
            else f"{'without' if name[-1] in unsaid else 'with'} its last word, {min(len(unsaid), 2)} unsaid"
        )
    if set(map(base, said)) <= set(map(base, name)):
        return f"another form, {'in part' if len(name) > len(said) else 'in full'}"
    return f"other words, for {'a longer name' if len(name) > len(said) else 'a name'}"


def _of_name(draft: Draft, term: Term, form: str, before: Term, after: Term) -> Iterator[str]:
    schema, target = draft.schema, term.target
    match = band(
        target.cost, 0.12, 0.45, 0.85, GUESS - 0.01, GUESS + 0.16, GUESS + 0.31, GUESS + 0.5, GUESS + 0.8
    )
    yield f"{term.role} | match {match}"
    if not target.values and target.cost < GUESS:
        yield f"{term.role} | {_match(draft, term)}"
        if target.field and (last := schema.words(target)[-1]) not in stems(term.text):
            yield f"{term.role} | '{last}' unsaid"
        others = [one for one in schema.lexicon.match(stems(term.text)) if one.field and not one.same(target)]
        is_rivalled = any(
            one.cost < target.cost + 0.35 and schema.role(one) == schema.role(target) for one in others
        )
        rivals = "as are others" if is_rivalled else "others less so" if others else "and no other"
        yield f"{term.role} | {_closeness(term)}, {rivals}"
    if term.role == "table" and target.cost > 0.45:
        is_apart = {*map(base, stems(term.text))}.isdisjoint(map(base, schema.words(target)))
        how = "a noun for its rows" if is_apart else "a word of its name"
        yield f"table | {how}, {kind_of_table(schema, target.source)}"
    if target.cost >= GUESS and target.field:
        likeness = max(
            schema.lexicon.affinity(
                word, stems(str(target.values[0])) if target.values else schema.words(target)
            )
            for word in stems(term.text) or ("",)
        )
        yield f"{term.role} | guessed, alike {band(likeness, 0.3, 0.52, 0.56, 0.8)}"
    if target.cost > 0.45:
        how = "loose" if target.cost < GUESS else "guessed"
        yield f"{term.role} | {how}, {form}"
        yield f"{term.role} | {how} after {before.role}"
        yield f"{term.role} | {how} before {after.role}"
    if target.values and target.field:
        how = "whole" if target.cost < 0.45 else "in part"
        among = band(schema.contents.variety(target), 12, 60, 500)
        yield f"value | {how}, {'proper' if form == 'proper' else 'common'}, of {among}"
        yield from _of_part(term) if target.cost >= 0.45 else ()
        yield from [f"value | one of several, {target.op}"] * (len(target.values) > 1 or target.op != "in")


def _of_part(term: Term) -> Iterator[str]:
    """How much of a stored value was said, and which end of it."""
    said, held = (value_key(one).split() for one in (term.text, str(term.target.values[0])))
    said, held = [*map(base, map(singular, said))], [*map(base, map(singular, held))]
    place = (
        "start"
        if held[:1] == said[:1]
        else "end"
        if held[-1:] == said[-1:]
        else "middle"
        if {*said} & {*held}
        else "none"
    )
    yield f"value | said from its {place}, {min(len(said), 2)} said, {band(len(held) - len(said), 0, 1, 2)} unsaid"
    yield f"value | said from its {place}, {form_of(term, term.start == 0)}"

"""Holds a finished reading against the question: every meaningful word must be in one of its parts."""

from dataclasses import replace

from askproof.catalog.paths import crosses_shared_parent
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.link import EVERYWHERE
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.scan import Scan
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import THINGS, Span, Term
from askproof.planners.builtin.vocabulary import stems
from askproof.text.words import words

# Words of these roles only join others.
_GLUE = frozenset(
    """filler ask list be have link along of in and comma possessive verb pronoun asks amount among again money
    named overall""".split()  # noqa: SIM905
)


def accounted(draft: Draft, reading: Reading) -> Reading:
    """A word that no part accounts for is `dropped`, which makes the reading a guess."""
    for term in draft.all("distinct"):
        if (
            any(set(draft.after(term).spans) & set(one.said) for one in reading.dimensions)
            or reading.distinct
            or (reading.fields and reading.order)
        ):
            draft.mark(term, "each once")
    draft.path.pay(GUESS * (_is_strained(draft, reading) or _is_excluded(draft, reading)))
    reading = replace(reading, marks=(*reading.marks, *draft.marks))
    said = {span for part in reading.parts() for span in part.said}
    dropped = [term for term in draft.names if term.role not in _GLUE and not said.issuperset(term.spans)]
    dropped += [term for term in draft.names if _is_stray(draft, term, reading, said)]
    draft.path.pay(sum(GUESS + 1 for term in dropped if term.role != "unknown"))
    unknown = [term for term in draft.names if term.role == "unknown" and not said.issuperset(term.spans)]
    draft.path.pay(0.01 * len(unknown))
    notes = (*draft.scan.notes, *_other_names(draft, said), *draft.notes)
    return replace(
        reading,
        dropped=tuple(span for term in dropped for span in term.spans),
        notes=tuple(dict.fromkeys(notes)),
        obstacle=draft.obstacle,
        is_doubtful=_doubts(draft) > 1 or draft.path.cost > GUESS / 2,
    )


def _is_strained(draft: Draft, reading: Reading) -> bool:
    """Signs that the words were fitted together in a way that nobody meant."""
    schema = draft.schema
    shown = [
        one.target.column
        for one in draft.all("dim", "num", "date")
        if reading.fields and any(one.spans[0] in part.said for part in reading.fields)
    ]
    values = [
        one.about.column
        for one in reading.tests
        if one.about and one.about.values and not one.negated and schema.is_above(one.source, reading.source)
    ]
    values += [
        one.about.column
        for one in reading.tests
        if one.about and one.period and not one.values and not one.negated
    ]
    # In "above the average of those in Leeds", the condition is on the average.
    for cond in draft.all("cond"):
        if (
            cond.meaning == "bound"
            and cond.parts[0].unit in ("avg", "median")
            and draft.after(cond).role in ("of", "in")
            and any(one.start > cond.start for one in draft.all("cond"))
        ):
            return True
    named = {
        one.target.source
        for one in draft.names
        if one.targets and one.role in ("table", "dim", "num", "value", "flag", "date") and one.unit != "verb"
    }
    parts = (*reading.measures, *reading.dimensions, *reading.fields, *reading.tests)
    paths = [path for one in {one.source for one in parts} for path in schema.paths(reading.source, one)[:1]]
    is_sideways = any((crosses_shared_parent(path) and len(path) > 2) or len(path) > 4 for path in paths)
    return (
        _is_adrift(draft, reading)
        or len(set(shown)) < len(shown)
        or len(set(values)) < len(values)
        or len(named) > 4
        or is_sideways
    )


def _doubts(draft: Draft) -> int:
    """Weak signs of a misreading, each of which is harmless alone. They count where tables must be joined."""
    roles = [one.role for one in draft.names if one.role != "filler"]
    sources = {one.target.source for one in draft.names if one.role in (*THINGS, "value", "event")}
    has_pronoun = "pronoun" in roles and not draft.known
    signs = (draft.path.cost > 0.4, len(sources) > 2, "verb" in roles, has_pronoun, len(roles) > 13)
    return sum(signs) if len(sources) > 1 else 0


def _is_adrift(draft: Draft, reading: Reading) -> bool:
    """A "name" from a table that nothing else points to, or "the most in their team" ranked across all teams."""
    schema, named = draft.schema, [one for one in draft.names if one.role in (*THINGS, "value", "event")]
    for term in (one for one in named if one.role == "dim" and set(stems(one.text)) <= EVERYWHERE):
        others = [one.target for one in named if one is not term]
        links = [link.parent for one in others if one.field and (link := schema.link_of(one))]
        homes = [*links, *(one.source for one in others)]
        if homes and not any(schema.is_same_thing(term.target.source, one) for one in homes):
            return True
    is_own = any(
        draft.before(one).role == "in" and draft.after(one).role in ("table", "dim")
        for one in draft.all("pronoun")
    )
    return is_own and reading.order is not None and bool(reading.order.count) and not reading.order.per


def _is_excluded(draft: Draft, reading: Reading) -> bool:
    """Whether the question asks for rows that its metric's definition leaves out."""
    for about in (one.about for one in reading.measures if one.about and one.about.metric):
        rule = draft.schema.metric(about).metric.filter
        for kept in (one for one in (rule.conditions if rule else ()) if one.op in ("eq", "in")):
            allowed = {str(one).casefold() for one in kept.values or (kept.value,)}
            for test in reading.tests:
                is_same = test.about and test.about.field == str(kept.column).rpartition(".")[2]
                if (
                    is_same
                    and test.values
                    and not test.negated
                    and allowed.isdisjoint(str(one).casefold() for one in test.values)
                ):
                    draft.obstacle = f"By its definition, {about.metric} leaves out the rows {test.words}."
                    return True
    return False


def _is_stray(draft: Draft, term: Term, reading: Reading, said: set[Span]) -> bool:
    """Words that usually join others, where there is nothing for them to join."""
    if said.issuperset(term.spans):
        return False
    if term.role == "money":
        is_priced = term.text.lower().startswith(("value", "worth", "cost", "spen", "money", "charge"))
        fitting = [
            one
            for one in reading.measures
            if one.name != "count"
            and not (is_priced and one.about and draft.schema.has_word(one.about, "counted"))
        ]
        return not fitting and not (reading.fields and reading.order)
    if term.role == "verb" and term.text.lower().startswith("spen"):
        is_counted = bool(reading.measures) and all(one.name == "count" for one in reading.measures)
        return is_counted and not draft.first("figure")
    if term.role == "amount":
        return not reading.measures and not reading.fields and not reading.other
    if term.role == "overall":
        return term.meaning == "avg" and not any(
            one.fraction or "avg" in (one.outer, one.metric.get("aggregation")) for one in reading.measures
        )
    if term.role == "asks" and term.meaning != "which":
        return not (
            reading.dimensions
            or reading.fields
            or reading.other
            or any(one.about and draft.schema.role(one.about) == "date" for one in reading.measures)
        )
    return False


def _other_names(draft: Draft, said: set[Span]) -> list[str]:
    """A note for each word that was read as a name which it does not spell."""
    schema, notes = draft.schema, []
    for term in draft.names:
        if (
            term.role in ("table", "num", "dim", "date", "flag")
            and term.target.cost >= 0.45
            and said.issuperset(term.spans)
        ):
            name = term.target.metric or term.target.field or term.target.source
            is_row = term.role == "table" and words(term.text)[-1].startswith(
                ("row", "record", "line", "entr")
            )
            if (
                not is_row
                and not set(words(term.text)) <= set(schema.words(term.target)[-1:])
                and not any(term.text in one for one in draft.scan.notes)
            ):
                notes.append(f"'{term.text}' is read as {name}.")
    return notes


def account(scan: Scan, reading: Reading) -> list[tuple[str, str]]:
    """Each run of the question's words with what it was taken to mean, in the question's order."""
    taken: set[Span] = set()
    found = []
    for part in reading.parts():
        spans = sorted(set(part.said) - taken)
        taken.update(spans)
        if spans:
            found.append((spans[0], " ".join(scan.runs_of(spans)), part.words))
    return [(said, meaning) for _, said, meaning in sorted(found)]

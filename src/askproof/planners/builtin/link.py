"""Settles which source, field or value each name means, preferring those that lie near one another."""

from collections.abc import Sequence
from dataclasses import replace

from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS, SYNONYM, Path
from askproof.planners.builtin.terms import FIELDS, NOTHING, Target, Term
from askproof.planners.builtin.vocabulary import base, stems, synonyms, word_set
from askproof.spec.calendar import MONTHS

_NAMES = frozenset({"table", "value", "event", "segment", *FIELDS})
_HOP = 0.3
EVERYWHERE = {"name", "id", "description", "title", "code", "type", "detail", "status", "number"}
_JOINING = frozenset(
    {"be", "of", "in", "named", "not", "and", "or", "comma", "versus", "than", "filler", "again"}
)
_DIRECTIONS = {
    "from": {"origin", "source", "departure", "from", "start", "pickup"},
    "to": {"destination", "arrival", "to", "end", "dropoff"},
}


def link(terms: list[Term], schema: Schema, path: Path, known: Sequence[str]) -> list[Term]:
    """The terms with one target for each name. `known` are the sources that the conversation is about."""
    linked, sources = list(terms), dict.fromkeys(known)
    places = [at for at, term in enumerate(terms) if term.role in _NAMES]
    for at in sorted(places, key=lambda at: (_spread(terms[at]), terms[at].role != "table")):
        term = terms[at]
        least = min(one.cost for one in term.targets)
        options = []
        for target, context in zip(term.targets, _context_costs(linked, at, schema), strict=True):
            distance = min((schema.distance(one, target.source) for one in sources), default=0)
            extra = target.cost - least if least >= GUESS or target.cost < GUESS else target.cost
            options.append((extra + context + _HOP * distance, target))
        # Joins that the question plainly asks for are no sign of a misreading.
        cheapest = min(cost for cost, _ in options)
        target = path.choose(
            (cost - min(cheapest, 3 * _HOP) * (least <= SYNONYM) * 0.7 * (cost < GUESS), one)
            for cost, one in options
        )
        linked[at] = term.but(targets=(target,))
        sources[target.source] = None
    return _as_stored(linked, schema)


def asks_of_periods(schema: Schema, questions: Sequence[str]) -> bool:
    """Whether questions name the figure of a wide table's periods, and none of its other figures."""
    said = {base(word) for question in questions for word in stems(question)}

    def is_said(words: Sequence[str], figure: Sequence[str] = ()) -> bool:
        telling = [
            one
            for one in words
            if one.isalpha() and one not in (*figure, *word_set("generic"), *word_set("glue"))
        ]
        return any(
            base(one) in said or not said.isdisjoint(map(base, synonyms().get(one, ()))) for one in telling
        )

    figures = [
        schema.words(Target(form.long, one)) for form in schema.long_forms.values() for one in form.values
    ]
    figures += [schema.words(one) for one in schema.row_totals.values()]
    own = [
        word for one in (*figures, *(schema.words(Target(one)) for one in schema.long_forms)) for word in one
    ]
    is_named = ("value",) in figures or any(map(is_said, figures))
    # Only the months' own figure can be given for one of them.
    if not said.isdisjoint(map(base, MONTHS)) and any(
        is_said(schema.words(one)) for one in schema.row_totals.values()
    ):
        return True
    # In a table called `budget`, the column `Budget` is not what the months add up to.
    namesakes = (one for one in schema.stored_only if schema.words(one) == schema.words(Target(one.source)))
    is_other = any(is_said(schema.words(one)) for one in namesakes)
    return (
        is_named and not is_other and not any(is_said(schema.words(one), own) for one in schema.stored_only)
    )


def _as_stored(terms: list[Term], schema: Schema) -> list[Term]:
    """A table with periods as headings is read in its long form only for a question about those figures."""
    for long in schema.long_forms.values():
        own = [one for one in terms if one.role in _NAMES and one.target.source == long.long]
        if (
            own
            and not schema.tally(long.long)
            and all(one.target.field not in (*long.values, long.period) for one in own)
            and _is_of_things(terms)
        ):
            terms = [
                one.but(targets=(replace(one.target, source=long.wide),)) if one in own else one
                for one in terms
            ]
    return terms


def _is_of_things(terms: list[Term]) -> bool:
    is_asked = any(one.role in ("count", "list") or one.meaning == "who" for one in terms)
    return is_asked and not any(
        one.role in ("period", "grain", "periodic", "most", "top", "extreme") for one in terms
    )


def _spread(term: Term) -> int:
    least = min(one.cost for one in term.targets)
    return len({one.source for one in term.targets if one.cost < least + 0.7})


def _neighbour(terms: list[Term], at: int, step: int, skipped: frozenset[str] | set[str]) -> Term:
    at += step
    while 0 <= at < len(terms) and terms[at].role in skipped:
        at += step
    return terms[at] if 0 <= at < len(terms) else NOTHING


def _context_costs(terms: list[Term], at: int, schema: Schema) -> list[float]:
    """What the words around a name say against each of its targets."""
    term = terms[at]
    costs = [0.0] * len(term.targets)
    if term.role in FIELDS and len(schema.tables) > 1:
        owner, weight = _owner(terms, at)
        if weight > 0.8 and owner.unit != "verb":
            costs = [
                GUESS * (not any(_may_own(schema, other.source, one, term) for other in owner.targets))
                for one in term.targets
            ]
    if len(term.targets) == 1:
        return costs

    def prefer(fits: list[bool], weight: float) -> None:
        if any(fits):
            costs[:] = [cost + weight * (not fit) for cost, fit in zip(costs, fits, strict=True)]

    # A value goes with the field, or the other value, beside it.
    for step in (-1, 1):
        other = _neighbour(terms, at, step, _JOINING)
        if "value" in (term.role, other.role) and {term.role, other.role} <= {"value", "dim", "flag"}:
            prefer([any(map(one.same, other.targets)) for one in term.targets], 0.8)
    if term.role != "table":
        owner, weight = _owner(terms, at)
        sources = {one.source for one in owner.targets}
        prefer([one.source in sources for one in term.targets], weight)
        # "Shipped to Lyon" is a `ship_city`, and "from Oslo" an origin.
        hints = {
            base(word)
            for one in terms
            if one.role in ("verb", "event") and one is not term
            for word in stems(one.text)[:1]
        }
        hints |= _DIRECTIONS.get(_neighbour(terms, at, -1, {"filler"}).meaning, set())
        words = [{form for word in schema.words(one) for form in (word, base(word))} for one in term.targets]
        prefer([not hints.isdisjoint(one) for one in words], 0.5)
    return costs


def _may_own(schema: Schema, owner: str, target: Target, term: Term) -> bool:
    """An order has its customer's region, and a customer its orders' amounts. A city has not its country's area."""
    if schema.is_same_thing(target.source, owner):
        return True
    if set(stems(term.text)) <= EVERYWHERE:
        return False
    return schema.is_above(target.source, owner) != (term.role == "num") or (
        term.role != "dim" and schema.is_above(owner, target.source)
    )


def _owner(terms: list[Term], at: int) -> tuple[Term, float]:
    """The table that a field or a value is said of, and how firmly."""
    before = _neighbour(terms, at, -1, {"possessive"})
    if before.role == "table" and terms[at].role != "value":
        return before, 0.9
    if terms[at].role == "value" and (after := _neighbour(terms, at, 1, {"value"})).role == "table":
        return after, 0.5
    listed = {"filler", "and", "comma", "agg", "extreme", "distinct", *FIELDS}
    for end in range(at + 1, len(terms)):
        if (
            end > at + 1
            and terms[end].role == "dim"
            and " of " in terms[end].text
            and terms[at].role == "dim"
        ):
            return terms[end].but(targets=terms[end].targets[:1]), 0.9
        if terms[end].role not in listed:
            owner = _neighbour(
                terms, end, 1, {"filler", "each", "distinct", "value", "number", "top", "adjective"}
            )
            if (
                terms[end].role in ("of", "each", "in")
                and owner.role == "table"
                and terms[at].role != "value"
            ):
                return owner, 0.9 if terms[end].role != "in" else 0.3
            break
    tables = [one for one in (*terms[:at][::-1], *terms[at:]) if one.role == "table"]
    return (tables[0], 0.1) if tables else (NOTHING, 0)

"""Holds a finished reading against the question: every meaningful word must be in one of its parts."""

from dataclasses import replace

from askproof.catalog.facts.names import name_words, unit_words
from askproof.planners.builtin.doubts import is_misfit
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.literal import is_literal
from askproof.planners.builtin.operands import series_names
from askproof.planners.builtin.reading import OfRows, Reading
from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.search import GUESS, PARTIAL
from askproof.planners.builtin.signs import signs_of
from askproof.planners.builtin.terms import Span, Target, Term, is_plural_noun
from askproof.planners.builtin.vocabulary import stems, word_set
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
    used = [one for one in reading.parts() if isinstance(one, OfRows) and one.about]
    for term in draft.names:
        if term.role == "echo" and (
            part := next(
                (one for one in used if any(target.same(one.about) for target in term.targets)), None
            )
        ):
            draft.mark(term, part.words)
    draft.path.pay(GUESS * is_misfit(draft, reading))
    reading = replace(reading, marks=(*reading.marks, *draft.marks))
    said = {span for part in reading.parts() for span in part.said}
    dropped = [term for term in draft.names if term.role not in _GLUE and not said.issuperset(term.spans)]
    dropped += [term for term in draft.names if _is_stray(draft, term, reading, said)]
    draft.path.pay(sum(0.2 if draft.is_framed else GUESS + 1 for term in dropped if term.role != "unknown"))
    unknown = [term for term in draft.names if term.role == "unknown" and not said.issuperset(term.spans)]
    draft.path.pay(0.01 * len(unknown))
    notes = (*draft.scan.notes, *_other_names(draft, said), *draft.notes)
    reading = replace(reading, dropped=tuple(span for term in dropped for span in term.spans))
    literal = is_literal(draft, reading, said)
    return replace(
        reading,
        notes=tuple(dict.fromkeys(notes)),
        obstacle=draft.obstacle,
        names=tuple(
            replace(one.target, cost=0) for one in draft.names if len(one.targets) == 1 and one.role != "echo"
        ),
        is_literal=literal,
        signs=(*signs_of(draft, reading, said), *["literal"] * literal),
    )


def _is_stray(draft: Draft, term: Term, reading: Reading, said: set[Span]) -> bool:
    """Words that usually join others, where there is nothing for them to join."""
    if said.issuperset(term.spans):
        return False
    if term.meaning == "people":
        # Rows may be counted, but nothing says how many people they are.
        return bool(reading.fields) or any(one.whole.name == "count" for one in reading.measures)
    if term.text.lower() == "score" and term.role in ("money", "verb"):
        # A "credit score" is no credit limit.
        if any(
            one.role == "num" and one.start == term.start - 1 and one.target.cost >= PARTIAL
            for one in draft.names
        ):
            return True
        if term.role == "money" or term is draft.names[-1]:
            return not (
                reading.order or any(not one.fraction and one.name != "count" for one in reading.measures)
            )
    if (
        term.role == "verb"
        and term.text.lower() in ("pay", "pays")
        and draft.scan.word(term.start + 1) in ("more", "less")
    ):
        return any(
            one.about and one.about.field and _is_no_money(draft, one.about) for one in reading.measures
        )
    if term.role == "money":
        after = next((one for one in draft.names if one.start > term.start and one.role != "be"), term)
        # "Store size" is no revenue, and "size under 100" no bound on some other field.
        is_valued = draft.schema.has_word(Target(reading.source), "valued") or any(
            one.start == term.start - 1 and (one.role == "num" or word_set("valued") & {*stems(one.text)})
            for one in draft.names
        )
        if term.text.lower() == "size" and (not is_valued or after.role == "compare"):
            return True
        is_priced = term.text.lower().startswith(
            ("value", "order value", "worth", "cost", "spen", "money", "charge")
        )
        fitting = [
            one
            for one in reading.measures
            if one.name != "count" and not (is_priced and one.about and _is_no_money(draft, one.about))
        ]
        return not fitting and not (reading.fields and reading.order)
    if term.role == "verb" and term.text.lower().startswith(("cost", "paid out", "pay out")):
        figures = [one for one in reading.measures if one.about]
        is_bounded = any(one.meaning in ("bound", "columns") for one in draft.all("cond"))
        return bool(figures) and all(
            not is_bounded if one.name == "count" else one.about and _is_no_money(draft, one.about)
            for one in figures
        )
    if term.role == "verb" and term.text.lower().startswith("spen"):
        is_counted = bool(reading.measures) and all(one.name == "count" for one in reading.measures)
        is_used = any(
            one.about and one.name != "count" and _is_no_money(draft, one.about) for one in reading.measures
        )
        is_listed = bool(reading.fields) and not reading.order and draft.scan.word(0) == "what"
        return is_used or is_listed or (is_counted and not draft.first("figure"))
    later = [one for one in draft.names if one.start > term.start and one.role != "filler"]
    # The first word of "got in in May" belongs to its verb.
    if term.text.lower() == "in" and draft.scan.word(term.start + 1) == "in":
        return draft.scan.word(term.start - 1) in ("got", "get")
    if term.role == "in" and term.text.lower() in ("over", "under", "within"):
        # "Over their limit" compares.
        other = next((one for one in later if one.role != "pronoun"), term)
        return other.role == "num" or (other.role == "value" and other.text.lower() in word_set("aims"))
    # "This season" is one season.
    if term.text.lower() == "this" and not reading.is_follow_up:
        return any(one.role == "dim" and one.start == term.start + 1 for one in later)
    if term.meaning == "end":
        # Only a level stands at something at the end of a period.
        kinds = {one.about and draft.schema.kind(one.about) for one in reading.measures}
        return kinds != {"level"}
    if term.role == "amount":
        return not reading.measures and not reading.fields and not reading.other
    if term.role == "overall" and term.meaning == "sum":
        shown = [one.about for one in reading.fields if one.about]
        return len(reading.measures) + sum(draft.schema.role(one) == "num" for one in shown) > 1
    if term.role == "overall":
        return term.meaning == "avg" and not any(
            one.fraction or "avg" in (one.outer, one.metric.get("aggregation")) for one in reading.measures
        )
    if term.role == "asks" and term.meaning == "which":
        after = next(iter(later), term)
        return after.role == "verb" and is_plural_noun(after) and not (reading.dimensions or reading.fields)
    if term.role == "asks":
        return not (
            reading.dimensions
            or reading.fields
            or reading.other
            or any(one.about and draft.schema.role(one.about) == "date" for one in reading.measures)
        )
    return False


def _is_no_money(draft: Draft, figure: Target) -> bool:
    """A quantity, a count of things beside some field that does hold money, or a series in some other unit."""
    schema = draft.schema
    has_money = any(map(schema.is_money, schema.fields(figure.source, "num")))
    is_count = has_money and schema.kind(figure) == "amount" and schema.is_tally(figure)
    units = series_names(draft, figure)[1:]
    is_measured = any(not unit_words("other").isdisjoint(name_words(one)) for one in units)
    return schema.is_quantity(figure) or is_count or is_measured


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

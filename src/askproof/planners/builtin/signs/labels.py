"""The short labels that signs are made of."""

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Measure, Reading
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.vocabulary import word_set
from askproof.text.words import singular

# Roles of words that say what kind of answer is wanted.
CUES = frozenset(
    """amount top most extreme common adjective peak share rate more likely versus contrast growth trend list by per
    each breakdown duration scale present money times periodic ratio period again""".split()  # noqa: SIM905
)


def band(number: float, *edges: float) -> str:
    return next((f"up to {edge:g}" for edge in edges if number <= edge), f"over {edges[-1]:g}")


def shape_of(reading: Reading) -> str:
    order = reading.order
    if reading.other:
        return "analysis"
    if order and order.count:
        return f"{'highest' if order.descending else 'lowest'} {'row' if reading.fields else 'group'}"
    if reading.fields:
        return "distinct list" if reading.distinct else "list"
    if reading.thresholds:
        return "count of groups" if reading.summary else "tested groups"
    if reading.sides:
        return (
            f"two {'periods' if reading.sides[0].period else 'sides'}{' by group' * bool(reading.dimensions)}"
        )
    if reading.window:
        return f"window {reading.window['window']}"
    if any(one.grain for one in reading.dimensions):
        return "by period"
    return "by group" if reading.dimensions else "one row"


def figure_of(draft: Draft, measure: Measure) -> str:
    function = measure.metric.get("aggregation") or ("formula" if "formula" in measure.metric else "metric")
    if measure.fraction:
        return f"share of {figure_of(draft, measure.fraction[1])}"
    return f"{measure.outer} of {function}" if measure.per else function


def kind_of_table(schema: Schema, source: str) -> str:
    """What kind of thing a source's rows are."""
    if schema.contents.grain(source):
        return "a series"
    if schema.has_word(Target(source), "people") or schema.named(source, ["age", "gender", "sex"]):
        return "people"
    amounts = [one for one in schema.fields(source, "num")[:40] if schema.kind(one) == "amount"]
    kind = "things" if schema.label(source) else "events"
    return (
        f"{kind} with money"
        if any(map(schema.is_money, amounts))
        else f"{kind} with amounts"
        if amounts
        else kind
    )


def form_of(term: Term, is_first: bool) -> str:
    word = term.text.split()[-1] if term.text.strip() else ""
    if word[:1].isupper() and not is_first:
        return "proper"
    word = word.lower()
    if word in word_set("particles"):
        return "particle"
    return "plural" if singular(word) != word else "verb" if word.endswith(("ed", "ing")) else "plain"

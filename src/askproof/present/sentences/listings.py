"""The sentence for a list of rows."""

from askproof.catalog.facts.names import says
from askproof.present.sentences.parts import Parts, counted
from askproof.present.sentences.writer import NAMED_RANKS, Writer
from askproof.present.terms import Term
from askproof.spec.values import NUMERIC, TEMPORAL
from askproof.text.labels import is_plural, one_of

_NAMED_FIELDS = 5


def listed(w: Writer) -> Parts:
    size, shown, phrases, plan = len(w.rows), list(w.columns), w.phrases, w.plan
    if (
        size == len(shown) == 1
        and phrases.scope.tests
        and not phrases.scope.is_of_links
        and not plan.limit
        and w.value(0, shown[0]) is not None
    ):
        return w.fill(
            "the {0}{1} {3} {2}",
            "{1}{0}是{2}",
            w.terms[shown[0]].name,
            w.scope(),
            w.cell(0, shown[0]),
            w.be(shown[0]),
        )
    lead = _found(w)
    if plan.limit:
        things = phrases.things or phrases.members(shown)
        things = one_of(things) if size == 1 else things
        lead = w.fill(
            "{0} {1}{2} ({3})",
            "{2}{1}（{3}），共{0}条",
            counted(size),
            things,
            w.scope("with"),
            phrases.limit,
        )
        if phrases.ranked is not None and not plan.limit_per:
            end = ("lowest", "highest")[plan.order[0].descending]
            if plan.outputs[phrases.ranked].value.type in TEMPORAL:
                end = ("earliest", "latest")[plan.order[0].descending]
            number = [*counted(size), " "] if size > 1 else []
            by = w.terms[phrases.ranked].name
            if size == 1 and shown == [phrases.ranked] and not (w.chinese or phrases.kept.tests):
                return w.fill(
                    "the {} {}{} {} {}", "", end, by, w.scope(), w.be(shown[0]), w.cell(0, shown[0])
                )
            if plan.outputs[phrases.ranked].value.type == "integer" and _is_count(w.terms[phrases.ranked]):
                end = ("fewest", "most")[plan.order[0].descending]
            lead = (
                lead
                if w.chinese
                else w.fill("the {}{}{} with the {} {}", "", number, things, w.scope(), end, by)
            )
    if phrases.kept.tests:
        lead += w.fill("{}", "（{}组）", phrases.kept.words(w.chinese, "with"))
    if size > NAMED_RANKS:
        return lead
    label = next((at for at in shown if plan.outputs[at].value.type == "text"), None)
    is_wide = len(shown) > (_NAMED_FIELDS if size == 1 else 2)
    if is_wide and (label is None or phrases.ranked not in shown or label == phrases.ranked):
        return lead
    rest = [at for at in shown if at not in (label, phrases.ranked)]
    is_named = phrases.ranked in shown and label != phrases.ranked and all(_is_code(w, at) for at in rest)
    if (is_wide or is_named) and label is not None and phrases.ranked is not None:
        shown = [label, phrases.ranked]
    if size == 1 and (len(shown) > 2 or (len(shown) == 2 and plan.outputs[shown[0]].value.type in NUMERIC)):
        cells = w.join(w.fill("{} {}", "{}为{}", w.terms[at].name, w.cell(0, at)) for at in shown)
    elif len(shown) == 2:
        cells = w.join(
            w.fill("{} ({})", "{}（{}）", *(w.cell(row, at) for at in shown)) for row in range(size)
        )
    else:
        cells = w.join(w.cell(row, shown[0]) for row in range(size))
    return w.fill("{}: {}", "{}：{}", lead, cells)


def _is_count(term: Term) -> bool:
    return is_plural(term.name) and not term.unit and not says(term.name, "money", "price")


def _is_code(w: Writer, at: int) -> bool:
    """Whether a column is an ID that only tells namesakes apart. One that leads the list was asked for."""
    return at != next(iter(w.columns)) and w.terms[at].name.endswith(" ID")


def _found(w: Writer) -> Parts:
    size, phrases, shown = len(w.rows), w.phrases, list(w.columns)
    is_distinct = w.plan.listing is None or w.plan.listing.distinct
    things = phrases.members(shown) if is_distinct and len(shown) == 1 else phrases.things or "rows"
    things = one_of(things) if size == 1 else things
    return w.fill(
        "there {0} {1} {2}{3}",
        "{3}{2}共{1}条",
        "is" if size == 1 else "are",
        counted(size),
        things,
        w.scope("with"),
    )

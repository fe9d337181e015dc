"""Picks the sense of a noun that has several: "sales" may be rows or an amount, "employees" a key or rows."""

from dataclasses import replace

from askproof.catalog.names import fold
from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.lexicon import says_key, stems
from askproof.planners.builtin.terms import CLOSE, PARTIAL, WEAK, Target, Term, neighbour
from askproof.text.vocabulary import phrases, table, word_list, word_set

_FEW_TYPED = 6
_BEFORE_A_NOUN = ("article", "of", "value", "period", "filler", "distinct", "verb", "periodic", "possessive")
_SPEAK_OF_ROWS = ("count", "which", "each", "per", "number", "not", "compare")


def choose_senses(terms: list[Term], layout: Layout) -> None:
    for at, term in enumerate(terms):
        if term.role == "unknown":
            _name_the_rows(term, layout)
        if term.text.casefold() == "total" and not term.targets and _stands_for_money(terms, at):
            term.role, term.meaning, term.targets = (
                "name" if layout.takings else term.role,
                "sum",
                layout.takings,
            )
        if term.role != "name":
            continue
        if stems(term.text) == ("sale",) and not term.names_source and _is_one_sale_a_row(layout):
            term.targets = (Target(layout.lexicon.tables[0], cost=term.targets[0].cost), *term.targets)
        if not term.names_source and not says_key(term.text):
            _key_as_thing(term, layout)
        if term.names_source:
            _rows_or_field(terms, at, layout)
        _describe(terms, at, layout)


def _stands_for_money(terms: list[Term], at: int) -> bool:
    """Whether "total" is a noun, as in "the invoice with the highest total"."""
    before, after = neighbour(terms, at - 1), neighbour(terms, at + 1)
    return before.role == "superlative" and after.role in ("stop", "in")


def _is_one_sale_a_row(layout: Layout) -> bool:
    tables = layout.lexicon.tables
    return len(tables) == 1 and not layout.has_lines(tables[0])


def _closest(term: Term) -> list[Target]:
    best = min(one.cost for one in term.targets)
    return [one for one in term.targets if one.cost <= best]


def _name_the_rows(term: Term, layout: Layout) -> None:
    """A lone sheet with salaries lists "employees", whatever the file is called."""
    lexicon = layout.lexicon
    signs = table("rows").get(" ".join(stems(term.text)))
    if not signs or len(lexicon.tables) != 1:
        return
    if any(one.field and one.cost < WEAK for sign in phrases(signs) for one in lexicon.match(stems(sign))):
        term.role, term.targets = "name", (Target(lexicon.tables[0], cost=CLOSE),)
        term.plural = term.plural or term.text.casefold().startswith("every")


def _key_as_thing(term: Term, layout: Layout) -> None:
    """Where each row has its own `Invoice No`, "invoices" are the rows."""
    target, *rivals = _closest(term)
    is_said = target.cost <= 0 and stems(term.text)[-1:] == stems(target.field or "")[-1:]
    if rivals or is_said or not layout.is_key(target) or layout.link_of(target):
        return
    if layout.key(target.source) == (target.field,) and layout.is_unique(target):
        term.targets = (Target(target.source, cost=min(target.cost, CLOSE)), *term.targets)
    else:
        term.is_thing = True


def _rows_or_field(terms: list[Term], at: int, layout: Layout) -> None:
    term = terms[at]
    sources = [one.source for one in _closest(term) if one.is_source]
    fields = [one for one in term.targets if one.field and one.source in sources and one.cost <= 0]
    others = tuple(one for one in term.targets if not one.is_source)
    if (
        not term.plural
        and stems(term.text) in (("stock",), ("inventory",))
        and len(layout.lexicon.tables) == 1
    ):
        held = Target(sources[0], layout.named(sources[0], word_list("stocks")), cost=CLOSE)
        if (
            held.field
            and neighbour(terms, at + 1).role != "name"
            and neighbour(terms, at - 1).role not in ("in", "ask")
        ):
            term.targets = (held,)
            return
    if fields and layout.is_text(fields[0]):
        # `campaigns.csv` has many rows for each Campaign.
        is_kinds = neighbour(terms, at - 1).role == "distinct" and neighbour(terms, at - 2).role == "count"
        if (is_kinds or not layout.catalog.primary_key(fields[0].source)) and not layout.is_unique(fields[0]):
            term.targets = others
        return
    amounts = [one for one in fields if layout.is_additive(one)] or [
        one
        for one in others
        if one.is_figure
        or (
            one.cost < PARTIAL
            and replace(one, cost=0) in {replace(other, cost=0) for other in layout.takings}
        )
    ]
    if not amounts and not word_set("money").isdisjoint(_head_words(term)):
        amounts = [figure for source in sources if (figure := layout.amount_figure(source))]
    if not amounts or amounts[0].metric:
        return
    is_mass = any(one.field and fold(one.field) == fold(term.text) for one in amounts)
    if _speaks_of_rows(terms, at, term.plural or is_mass or len(_head_words(term)) > 1):
        term.targets = tuple(one for one in term.targets if one not in amounts)
    else:
        term.targets = tuple(amounts)


def _head_words(term: Term) -> tuple[str, ...]:
    """The noun of "late fees" and of "payments received"."""
    said = stems(term.text)
    return said[-2:] if term.text.endswith(("ed", "made")) else said[-1:]


def _speaks_of_rows(terms: list[Term], at: int, is_plural: bool) -> bool:
    after = neighbour(terms, at + 1)
    start = at
    while neighbour(terms, start - 1).role in _BEFORE_A_NOUN:
        start -= 1
    before, between = neighbour(terms, start - 1), terms[start:at]
    if before.role == "aggregate" and after.role != "name":
        return False
    is_year = before.role == "number" and bool(before.meaning)
    is_tested = before.role == "compare" and neighbour(terms, start - 2).role in ("be", "name")
    if (
        (before.role in _SPEAK_OF_ROWS and not (is_year or is_tested))
        or before.meaning == "list"
        or not is_plural
    ):
        return True
    if before.scale in ("size", "date") or after.role in ("count", "rows", "possessive"):
        return True
    if before.role == "name" and not before.names_source and any(one.role == "of" for one in between):
        return True
    if before.role == "in" and before.meaning != "to" and any(one.measurable for one in terms[:start]):
        return True
    opens = before.role in ("ask", "stop", "non") or (before.role == "name" and not before.measurable)
    lists = after.role in ("have", "link") and before.text.casefold() in ("show", "find")
    return opens and (after.role == "compare" or lists or any(one.text == "all" for one in between))


def _describe(terms: list[Term], at: int, layout: Layout) -> None:
    term = terms[at]
    closest = [one for one in term.targets[:_FEW_TYPED] if one.cost <= term.targets[0].cost + CLOSE]
    term.measurable = any(layout.is_quantity(one) or layout.is_date(one) for one in closest)
    term.additive = not term.names_source and layout.is_additive(closest[0])
    term.is_date = closest[0].cost <= PARTIAL and layout.is_date(closest[0])
    link = layout.link_of(closest[0]) if closest[0].field else None
    if link and link.parent == link.child and any(one.role == "value" for one in terms[at + 1 : at + 3]):
        # "Reports to" points at another row of its own source.
        terms[at] = replace(term, role="verb")
    is_ours = neighbour(terms, at - 1).text.casefold() in ("we", "our")
    if (
        is_ours
        and stems(term.text)[0] in word_set("spending")
        and closest[0].cost >= CLOSE
        and not closest[0].rule
    ):
        # What we spend is not what our customers spend.
        term.role = "name" if layout.is_outlay(closest[0].source) else "unknown"

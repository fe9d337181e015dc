"""Settles the terms whose role depends on their neighbours, and drops those that carry nothing."""

from dataclasses import replace

from askproof.planners.builtin.idioms import rewrite
from askproof.planners.builtin.lexicon import Lexicon, stems
from askproof.planners.builtin.terms import CLOSE, EXACT, PARTIAL, WEAK, Target, Term, neighbour
from askproof.text.tokens import has_han
from askproof.text.vocabulary import word_set

_MEASURED = frozenset(
    {"name", "value", "aggregate", "count", "period", "grain", "rows", "periodic", "verb", "number"}
)


def settle(terms: list[Term], lexicon: Lexicon) -> list[Term]:
    terms = _without_padding(_with_literals(terms))
    for at, term in enumerate(terms):
        if term.role != "name" and _is_name(terms, at):
            term.role = "name"
        elif term.role == "sort_by":
            terms[at] = _sort_or_noun(terms, at, lexicon)
    terms = [part for term in terms if term.role != "filler" for part in _with_its_by(term)]
    _share_heads(terms, lexicon)
    return rewrite(_rejoined(terms, lexicon))


def _rejoined(terms: list[Term], lexicon: Lexicon) -> list[Term]:
    """Finds "units in stock" in "units do we have in stock"."""
    for at, term in enumerate(terms):
        roles = [one.role for one in terms[at : at + 4]]
        if roles[0] == "name" and roles[1:] in (["have", "in", "name"], ["be", "in", "name"]):
            said = (*stems(term.text), "in", *stems(terms[at + 3].text))
            if lexicon.is_whole_name(said):
                whole = replace(
                    term,
                    text=" ".join(said),
                    end=terms[at + 3].end,
                    targets=tuple(one for one in lexicon.match(said) if one.source in lexicon.tables),
                )
                return [*terms[:at], whole, *terms[at + 4 :]]
    return terms


def _with_literals(terms: list[Term]) -> list[Term]:
    """What follows "contains", "named" or "status is" is a value, whether or not the data holds it."""
    found: list[Term] = []
    for at, term in enumerate(terms):
        before = neighbour(found, len(found) - 1)
        after = neighbour(terms, at + 1)
        if before.role == "text" and (
            term.role == "wording"
            or (term.role == "article" and after.role != "stop" and term.text.islower())
        ):
            continue
        if term.role == "wording" and after.role == "value" and after.meaning == "quoted":
            found.append(replace(term, role="text", meaning="contains", targets=()))
            continue
        is_said = before.role == "be" and neighbour(found, len(found) - 2).role == "name"
        is_said = is_said and term.text != "active" and after.role != "value"
        is_said = is_said and not (term.text in word_set("paying") and after.role in ("by", "in", "have"))
        if before.role == "text" or (term.role == "unknown" and (before.role == "named" or is_said)):
            term = replace(
                term, role="value", meaning="literal", targets=term.targets if term.role == "value" else ()
            )
        elif term.role == "unknown" and before.meaning == "literal":
            found[-1] = replace(before, text=f"{before.text} {term.text}", end=term.end, targets=())
            continue
        found.append(term)
    return found


def _without_padding(terms: list[Term]) -> list[Term]:
    kept: list[Term] = []
    for at, term in enumerate(terms):
        term.is_past = (
            any(one.text.casefold() == "did" for one in terms[:at]) if term.role == "verb" else False
        )
        before = neighbour(terms, at - 1)
        term.is_ours = before.text.casefold() in ("we", "i")
        term.definite = before.role == "article" or before.text == "any"
        if term.role == "events":
            events = replace(term, role="name", targets=(Target(term.targets[0].source),))
            kept += [replace(term, role="verb", meaning="event", plural=False), events]
            continue
        is_free = term.role == "unknown" or (term.role == "name" and term.targets[0].cost > EXACT)
        if is_free and term.text.casefold() == "rate" and kept and _is_state(kept[-1]):
            # "Cancellation rate" is the share of rows that are cancelled.
            state = kept.pop()
            rows = tuple(dict.fromkeys(Target(one.source) for one in state.targets))
            kept += [
                replace(state, role="window", meaning="share", targets=()),
                replace(state, role="count", meaning="", targets=()),
                replace(state, role="name", meaning="rows", targets=rows, plural=True),
                replace(term, role="be"),
                replace(
                    state,
                    start=term.start,
                    end=term.end,
                    meaning=state.meaning or "event" * (state.role == "verb"),
                ),
            ]
            continue
        if (
            term.text.casefold() == "what"
            and neighbour(terms, at + 1).role == "name"
            and not neighbour(terms, at + 1).measurable
        ):
            term.role = "which"
        if term.text == "now" and at > 1:
            term.role = "present"
        if term.text == "combined" and neighbour(terms, at + 1).role in ("stop", "in", "by"):
            term.role = "in_total"
        if _is_misplaced(term, neighbour(terms, at - 1), neighbour(terms, at + 1)):
            term.role = "unknown"
        elif term.role == "unknown":
            term.role = _fallback_role(terms, at)
            term.meaning = "light" if term.role == "verb" else term.meaning
        is_name = any(one.cost == EXACT for one in term.targets)
        if term.role != "article" and (term.role != "filler" or is_name):
            kept.append(term)
    return kept


def _is_state(term: Term) -> bool:
    return term.role in ("value", "verb") and bool(term.targets) and term.meaning in ("", "literal")


def _is_misplaced(term: Term, before: Term, after: Term) -> bool:
    """Whether a word that usually carries nothing stands where it must carry something."""
    if term.role in ("filler", "article"):
        is_shouted = before.text.isupper() or after.text.isupper()
        return (
            term.text.isupper()
            and not is_shouted
            and (len(term.text) > 1 or (term.text != "I" and before.role != "stop"))
        )
    if term.role == "ask" and term.text.isascii() and not term.targets:
        is_verb = before.role in ("who", "link", "which", "not") or (
            before.role == "name" and after.meaning == "to"
        )
        return is_verb and term.text.casefold() not in ("get", "what", "provide")
    if term.role == "verb" and term.meaning == "light" and not term.text.endswith("ed"):
        return term.definite or (before.role == "comma" and after.role in ("comma", "and"))
    return False


def _fallback_role(terms: list[Term], at: int) -> str:
    """The role of a word that names nothing in this data: "amount of students", "faculty members"."""
    before, term, after, further = (neighbour(terms, at + step) for step in range(-1, 3))
    word = term.text.casefold()
    if word == "active":
        return "present"
    if word in word_set("counts") and (after.role == "of" or before.role in ("by", "sort_by")):
        return "count"
    if (
        word in ("kind", "sort")
        and after.role == "of"
        and further.role == "name"
        and not further.names_source
    ):
        return "filler"
    if word == "volume" and before.names_source:
        return "count"
    names_payee = after.role == "value" or (after.role in ("by", "in", "have") and further.role == "value")
    if word in word_set("paying") and (
        names_payee or any(one.measurable and not one.is_date for one in terms[max(at - 3, 0) : at])
    ):
        return "verb"
    counts_units = not word_set("units").isdisjoint(stems(before.text)) and word.startswith("value")
    is_appositive = word in word_set("appositives") and before.role == "name" and not counts_units
    return "filler" if is_appositive else "unknown"


def _is_name(terms: list[Term], at: int) -> bool:
    term, before = terms[at], neighbour(terms, at - 1)
    cost = min((target.cost for target in term.targets), default=WEAK)
    if cost >= WEAK or term.scale or term.role in ("value", "grain", "verb"):
        return False
    following = [one.role for one in terms[at + 1 : at + 4] if one.role not in ("of", "distinct")] or ["stop"]
    match term.role:
        case "ask" | "sort":
            opens = before.role in ("stop", "comma") or (term.role == "ask" and before.role == "and")
            return cost < CLOSE and not opens and (following[0] != "by" or term.role == "ask")
        case "unit":
            return cost < PARTIAL and before.role != "number"
        case "rows":
            return cost < PARTIAL or term.names_source
        case "everything" | "wording" | "filler" | "present":
            return cost < PARTIAL or (cost < WEAK and term.role == "everything" and term.plural)
        case "ratio" | "breakdown" | "computation":
            return cost < PARTIAL and following[0] != "name"
        case "count" if cost > EXACT or (before.names_source and has_han(term.text)):
            return False
        case "window":
            return cost < CLOSE or (cost < WEAK and before.role in ("aggregate", "superlative"))
    listed = following[0] in ("and", "comma") and following[1:2] in (["aggregate"], ["superlative"], ["and"])
    if following[0] in _MEASURED or listed:
        return False
    return cost < CLOSE or (term.role == "aggregate" and before.role != "name")


def _sort_or_noun(terms: list[Term], at: int, lexicon: Lexicon) -> Term:
    """ "Order by" sorts, but not in "largest order by total" or "products ordered by Ann"."""
    term = terms[at]
    word = term.text.split()[0].casefold()
    orders = lexicon.match(("order",))
    if (
        word == "order"
        and orders
        and neighbour(terms, at - 1).role in ("aggregate", "superlative", "top", "best")
    ):
        return replace(term, role="name", targets=orders, meaning="by")
    buyer = neighbour(terms, at + 1)
    is_quantity = not word_set("units").isdisjoint(stems(neighbour(terms, at - 1).text))
    if word == "ordered" and is_quantity and not buyer.measurable:
        return replace(term, role="by", meaning="group")
    if word == "ordered" and (buyer.role == "value" or (buyer.names_source and lexicon.pointed_at(word))):
        return replace(
            term, role="verb", targets=tuple(one for one in orders if one.is_source), meaning="trade"
        )
    return replace(term, role="sort", meaning="by")


def _with_its_by(term: Term) -> list[Term]:
    return [term, replace(term, role="by", meaning="", targets=())] if term.meaning == "by" else [term]


def _share_heads(terms: list[Term], lexicon: Lexicon) -> None:
    """In "first and last name", the first word borrows the last."""
    for at, term in enumerate(terms):
        if neighbour(terms, at + 1).role not in ("and", "comma") or term.role not in (
            "superlative",
            "name",
            "verb",
        ):
            continue
        later = next((one for one in terms[at + 2 : at + 6] if one.role == "name" and " " in one.text), None)
        if later is None or (term.role == "name" and term.targets[0].cost < CLOSE):
            continue
        shared = lexicon.match((*stems(term.text), stems(later.text)[-1]))
        if shared and shared[0].cost <= PARTIAL and shared[0].field:
            terms[at] = replace(term, role="name", targets=shared, scale="", meaning="")

"""Tells a follow-up from a new question, and both from words that may be either."""

from askproof.planners.builtin.follow_ups.earlier import entity_of
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.vocabulary import stems

_POINTING = ("their", "those", "these", "them", "they", "that", "it", "its", "this")
_OPENING = ("ask", "list", "be", "count", "agg", "share", "of", "amount", "and", "again", "have")
_HEADS = ("table", "num", "amount", "analysis", "scale", "event", "flag", "duration", "asks", "rate")
_LEANING = ("and", "again", "remove", "not", "versus", "rest", "both", "as_share", "along")
_GROUPING = ("by", "each", "per")
_RANKING = ("top", "best", "most", "extreme")
_GENERAL = ("we", "our", "there", "all", "overall", "altogether", "in total")
# The roles of a question that sets no conditions and no groups of its own.
_UNSCOPED = frozenset("count agg amount table num dim of list asks verb have event scale flag rate".split())  # noqa: SIM905
_COMPARED = frozenset({"amount", "be", "compare", "more", "than", "in", "period", "value", "number"})
# People begin new questions with these too.
_FRESH = ("and", "now", "and now", "ok", "okay", "next", "great", "cool", "nice", "good", "right", "alright")


def _content(terms: list[Term]) -> list[Term]:
    return [one for one in terms if one.role not in ("filler", "ask", "comma")]


def _after_opening(terms: list[Term]) -> list[Term]:
    """Drops the opening of a whole question that only begins like a follow-up: "ok, now revenue by region"."""
    at = next((at for at, one in enumerate(terms) if one.text.lower() not in (*_FRESH, ",", ".", "!")), 0)
    roles = {one.role for one in terms[at:]}
    has_figure = "num" in roles or ("count" in roles and not roles.isdisjoint(("table", "dim")))
    has_scope = not roles.isdisjoint((*_GROUPING, "periodic", "top", "asks")) or any(
        one.text.lower() in _GENERAL[:3] for one in terms[at:]
    )
    is_asked = roles & {"ask", "count"} and roles & {"value", "period"}
    return terms[at:] if has_figure and (has_scope or is_asked) else terms


def is_follow_up(terms: list[Term], previous: Reading) -> bool:
    """Whether the terms lean on an earlier question, or ask for nothing by themselves."""
    words = _content(_after_opening(terms))
    if not words:
        return False
    if words[0].role in _LEANING or words[0].text.lower() == "with":
        return True
    if words[0].role == "sort" and not any(one.role in ("table", "dim") for one in words[1:2]):
        return True
    if any(
        one.role in ("behind", "filter", "instead", "reverse")
        or (one.role == "again" and one.meaning in ("add", "set"))
        or one.text.lower() == "instead"
        for one in words
    ):
        return True
    last = next(one for one in reversed(terms) if one.text not in "?.!" or one is terms[0])
    if last.text.lower() in ("only", "too", "then", "alone") or words[0].text.lower() in ("only", "just"):
        return True
    return _points_back(words) or _is_fragment(terms, words) or _names_all(terms, previous)


def _points_back(words: list[Term]) -> bool:
    for at, term in enumerate(words):
        before = {one.role for one in words[:at]}
        is_that = term.text.lower() == "that" and (
            at == len(words) - 1 or before <= {*_OPENING, "contrast", "asks", "in"}
        )
        is_pointing = is_that or (term.role == "pronoun" and term.text.lower() in _POINTING)
        # "How long does it take" points at nothing.
        is_pointing &= term.text.lower() != "it" or not any(
            x.text.startswith("take") for x in words[at + 1 : at + 2]
        )
        has_noun = not before.isdisjoint(("table", "dim", "value")) and before.isdisjoint(("count", "share"))
        # In "which cities are they in", the noun is not what "they" are.
        is_simple = at < 6 and before.isdisjoint(("and", "link", "along", *_GROUPING))
        if is_pointing and (
            not has_noun or (is_simple and (at == len(words) - 1 or term.text.lower() == "they"))
        ):
            return True
    return words[0].meaning == "change" and all(
        one.role in ("analysis", "growth", "be", "link", "pronoun") for one in words
    )


def _is_fragment(terms: list[Term], words: list[Term]) -> bool:
    roles = [one.role for one in words]
    is_whole = any(
        one.role in ("ask", "asks", "be", "list", "amount") or one.meaning == "asked" for one in terms
    )
    if not is_whole and (len(words) < 3 if terms[-1].text == "?" else roles == ["num"]):
        return True
    if roles[0] in (*_GROUPING, "in", "period", "periodic") and len(words) < 5:
        is_asked = any(one in ("num", "count", "asks") for one in roles) and roles != ["in", "num"]
        return roles[0] in _GROUPING or not is_asked
    if set(roles) <= {
        "asks",
        "amount",
        "be",
        "have",
        "verb",
        "widen",
        "overall",
        "adjective",
        "common",
        *_RANKING,
    }:
        return True
    if (
        not is_whole
        and "number" in roles
        and set(roles) <= {"num", "number", "in", "or", "compare", "onward"}
    ):
        return True
    if (not is_whole and "unknown" in roles and len(roles) < 4 and "num" not in roles) or roles[-1] == "each":
        return True
    is_compared = not set(roles).isdisjoint(("compare", "more")) and set(roles) <= _COMPARED
    if is_compared or (words[0].text.lower() == "where" and roles[1:3] in (["num", "be"], ["dim", "be"])):
        return True
    # "Which customers?", "how many had children", and a share with nothing to be its part.
    if (roles[0] == "asks" and len(roles) == 2 and roles[1] != "num") or roles[:2] in (
        ["count", "have"],
        ["count", "be"],
    ):
        return True
    if "share" in roles and set(roles) <= {"share", "among", "of", "be", "table", "agg"}:
        return True
    is_named = any(
        role == "dim" and (not at or roles[at - 1] not in (*_GROUPING, "value"))
        for at, role in enumerate(roles)
    )
    return not is_named and not any(one in _HEADS for one in roles if one != "flag" or "count" not in roles)


def may_follow(terms: list[Term], previous: Reading) -> bool:
    """A question that could stand alone, such as "what was the profit", but may keep the scope of the one before."""
    if previous.other or not terms:
        return False
    if len(_after_opening(terms)) < len(terms):
        return bool(previous.tests)
    roles = [one.role for one in _content(terms) if one.role != "be"]
    said = {one.text.lower() for one in terms}
    is_general = not (said - ({"there"} if said & {"was", "were"} else set())).isdisjoint(_GENERAL)
    if roles[:1] in (["dim"], ["table"]) and roles[1:] == ["compare", "number"]:
        return any(
            target.same(one.about) for target in _content(terms)[0].targets for one in previous.dimensions
        )
    # A ranking that names no figure, or nothing to rank.
    named = [one for one in roles if one not in ("asks", "have", "number", "verb", "by", *_RANKING)]
    if set(roles) & set(_RANKING) and len(named) == 1 and not is_general:
        if named == ["num"]:
            return bool(previous.tests or previous.dimensions or previous.order)
        return bool(previous.measures) and named[0] in ("table", "dim", "grain")
    is_asked = terms[0].role in ("ask", "amount", "asks", "scale") or terms[0].meaning == "asked"
    is_asked |= roles[:1] == ["agg"]
    is_asked |= terms[0].role == "list" and any(one.text.lower() == "the" for one in terms)
    has_scope = bool(previous.tests or entity_of(previous))
    return has_scope and is_asked and not is_general and len(roles) < 5 and set(roles) <= _UNSCOPED


def _names_all(terms: list[Term], previous: Reading) -> bool:
    """ "All regions", after a question about one of them or some."""
    nouns = [
        one
        for one in _content(terms)
        if one.role not in ("and", "overall", "agg", "in", "of", "count", "sort")
    ]
    parts = (*previous.tests, *previous.dimensions)
    return any(one.text.lower() in ("all", "any", "all of") for one in terms) and all(
        noun.role == "grain" or any(_is_of(target, one.about) for target in noun.targets for one in parts)
        for noun in nouns
    )


def _is_of(noun: Target, about: Target | None) -> bool:
    """Whether a noun is a field, or the table whose name field that is."""
    is_name = (
        about is not None
        and not noun.field
        and noun.source == about.source
        and "name" in stems(about.field or "")
    )
    return is_name or noun.same(about)


def dangling_pronoun(terms: list[Term]) -> Term | None:
    """A "their" or "those" that no noun of the question comes before."""
    for term in terms:
        if term.role == "pronoun" and term.text.lower() in _POINTING[:5]:
            return term
        if term.role not in _OPENING and term.text.lower() not in ("the", "me", "do", "did", "all"):
            break
    return None

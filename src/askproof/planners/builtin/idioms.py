"""Rewrites set forms into the plain terms that the grammar reads: ratios, spans of days and ranges."""

from dataclasses import replace

from askproof.planners.builtin.terms import SHARES, Term, Unplaced, neighbour
from askproof.text.periods import NO_YEAR

Rewritten = tuple[list[Term], int] | None


def rewrite(terms: list[Term]) -> list[Term]:
    found: list[Term] = []
    at = 0
    while at < len(terms):
        ahead = [neighbour(terms, at + step) for step in range(-1, 5)]
        forms = (
            _comparative(*ahead[1:4]),
            _sorted(*ahead[1:4]),
            _share_of_kind(*ahead[1:5]),
            _ratio(*ahead[1:]),
            _per(*ahead[:3]),
            _days_between(*ahead[1:]),
            _dated(*ahead[:3]),
            _occasions(ahead[1]),
        )
        written, length = next(filter(None, forms), ([terms[at]], 1))
        found += written
        at += length
    return _with_ranges(found)


def _operator(term: Term, meaning: str) -> Term:
    return replace(term, role="arithmetic", meaning=meaning, targets=())


def _comparative(word: Term, noun: Term, than: Term) -> Rewritten:
    """Reads "a higher price than" as "price above"."""
    if (word.role, noun.role, than.role) == ("comparative", "name", "than"):
        return [noun, replace(than, role="compare", meaning=word.meaning)], 3
    return None


def _sorted(word: Term, after: Term, further: Term) -> Rewritten:
    """ "Ordered" before a direction is no purchase."""
    direction = further if after.role in ("in", "from") else after
    if word.text.casefold() in ("ordered", "order") and direction.role in ("direction", "alphabetical"):
        return [replace(word, role="sort", meaning="", targets=())], 1
    return None


def _share_of_kind(word: Term, of: Term, kind: Term, after: Term) -> Rewritten:
    """ "What share of managers are women" is a share of their number."""
    is_share = word.role == "window" and word.meaning in SHARES
    if (
        is_share
        and (of.role, kind.role) == ("of", "value")
        and kind.plural
        and after.role in ("be", "have", "verb")
    ):
        return [word, replace(of, role="count")], 2
    return None


def _ratio(first: Term, second: Term, third: Term, fourth: Term, fifth: Term) -> Rewritten:
    """Reads "ratio of profit to sales" and "profit to sales ratio"."""
    if (first.role, second.role, fourth.meaning) == ("ratio", "of", "to"):
        return [third, _operator(fourth, "divide"), fifth], 5
    if first.role == "name" and second.meaning == "to" and fourth.role == "ratio":
        return [first, _operator(second, "divide"), third], 4
    return None


def _per(before: Term, word: Term, after: Term) -> Rewritten:
    """ "Revenue per click" divides, where "revenue per region" groups."""
    if word.role == "per" and after.role == "name" and after.additive and before.measurable:
        return [_operator(word, "divide")], 1
    return None


def _days_between(days: Term, opener: Term, start: Term, joiner: Term, end: Term) -> Rewritten:
    is_span = (opener.role, joiner.role) == ("between", "and") or (opener.meaning, joiner.meaning) == (
        "from",
        "to",
    )
    if (days.role, days.meaning) != ("grain", "day") or not (is_span and start.is_date and end.is_date):
        return None
    return [replace(end, start=days.start), _operator(joiner, "subtract"), start], 5


def _dated(before: Term, word: Term, after: Term) -> Rewritten:
    """ "Using ship date" and "month of ship date" say which date the periods go by."""
    says_how = word.text.casefold() == "using" or (before.role == "grain" and word.role == "of")
    if says_how and after.role == "name" and after.is_date:
        return [replace(after, role="dated", start=word.start)], 2
    return None


def _occasions(word: Term) -> Rewritten:
    """ "How many times" counts rows."""
    if word.role != "occasions":
        return None
    return [replace(word, role="count", meaning="asked"), replace(word, role="rows", meaning="occasions")], 1


def _with_ranges(terms: list[Term]) -> list[Term]:
    """Joins "March to May" and "between March and May" into one period."""
    found: list[Term] = []
    for term in terms:
        opener, first, joiner = (neighbour(found, len(found) - back) for back in (3, 2, 1))
        joined = joiner.meaning == "to" or (joiner.role, joiner.meaning) == ("since", "lte")
        is_between = opener.role == "between" and joiner.role == "and"
        both_dates = all(
            one.role == "period" or (one.role == "number" and one.meaning) for one in (first, term)
        )
        if both_dates and (joined or (is_between and "period" in (first.role, term.role))):
            del found[-3 if opener.role == "between" else -2 :]
            term = _range(first, term)
        found.append(term)
    return found


def _range(first: Term, last: Term) -> Term:
    """A year said at one end holds for the other. "November to February 2025" starts the year before."""
    start, end = first.meaning.split("/")[0], last.meaning.split("/")[-1]
    wraps = bool(start[4:] and end[4:]) and start[4:] > end[4:]
    if start[:4] == NO_YEAR and end[:4].isdigit():
        start = f"{int(end[:4]) - wraps}{start[4:]}"
    elif end[:4] == NO_YEAR and start[:4].isdigit():
        end = f"{int(start[:4]) + wraps}{end[4:]}"
    elif NO_YEAR in (start[:4], end[:4]) and (wraps or start[:4] != end[:4]):
        raise Unplaced(first, last, reason="it does not say of which years")
    return Term("period", f"{first.text} to {last.text}", first.start, last.end, f"{start}/{end}")

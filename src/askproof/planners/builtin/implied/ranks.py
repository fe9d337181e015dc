"""What the words of a ranking imply: its size, its direction, or a plain maximum."""

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import Term, spans_of
from askproof.planners.builtin.vocabulary import stems, word_set

OF_SPEED = ("fastest", "quickest", "slowest")
NOUNS = ("table", "dim", "date", "grain")
_TURNED = {"gt": "lt", "lt": "gt", "gte": "lte", "lte": "gte", "desc": "asc", "asc": "desc"}


def limits(draft: Draft) -> None:
    """ "The 3 customers with the lowest sales." """
    limit, rank = draft.first("limit"), draft.first("rank")
    if limit and rank and not rank.number:
        draft.swap(limit)
        draft.swap(rank, rank.but(number=limit.number, spans=spans_of(limit, rank)))


def plain_extremes(draft: Draft) -> None:
    """ "The highest price" ranks nothing, unless it follows what has it."""
    for rank in draft.all("rank"):
        figure, place = rank.parts
        if (
            rank.of
            or rank.number
            or place.role
            or not figure.role
            or rank.unit not in ("extreme", "adjective", "most")
        ):
            continue
        if (each := draft.after(rank, "in")).role == "group" and each.of and each.of.text[:2] == "a ":
            draft.swap(each)
            draft.swap(rank, rank.but(of=each.of, spans=spans_of(rank, each)))
            continue
        earlier = draft.terms[: draft.terms.index(rank)]
        has_subject = any(one.role in (*NOUNS, "asks", "unknown") for one in earlier)
        is_listed = draft.before(rank, "ask", "be").role in (
            "and",
            "comma",
            "along",
            "possessive",
        ) and not draft.first("asks")
        is_attribute = draft.after(rank).role in ("table", "dim") or (
            figure.role == "figure"
            and figure.meaning == "count"
            and not (figure.of and figure.of.role == "num")
        )
        # "The biggest importer" is someone.
        is_attribute |= (
            figure.role == "num"
            and figure.text.lower().endswith("er")
            and stems(figure.text)[-1] not in draft.schema.words(figure.target)
        )
        if (not has_subject or is_listed) and not is_attribute:
            # "Our best selling item" asks which, and not for the most that was sold.
            draft.path.pay(GUESS * (rank.unit == "adjective" and figure.text.lower() in word_set("goods")))
            subject = figure.of if figure.meaning == "count" else figure
            is_highest = (rank.meaning == "desc") != is_turned_by_time(draft, rank, figure)
            draft.swap(rank, Term("figure", rank.spans, "max" if is_highest else "min", of=subject))


def is_turned_by_time(draft: Draft, rank: Term, figure: Term) -> bool:
    """The fastest is the highest speed, but the lowest time."""
    inner, schema = figure.of or figure, draft.schema
    is_time = inner.meaning == "between" or (
        inner.role == "num"
        and (schema.seconds(inner.target) or {"time", "duration", "minute"} & {*schema.words(inner.target)})
    )
    return rank.text.lower() in OF_SPEED and bool(is_time)


def turned(meaning: str) -> str:
    return _TURNED.get(meaning, meaning)

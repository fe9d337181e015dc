"""Rankings, sorts and groups."""

from askproof.planners.builtin.builders import Built
from askproof.planners.builtin.grammar import Match
from askproof.planners.builtin.search import CLOSE
from askproof.planners.builtin.terms import NOTHING, Term, is_plural_noun, spans_of

OF_TIME = ("latest", "newest", "recent", "recently", "last", "earliest", "first")


def rank(m: Match) -> Built:
    """`of` is what is ranked and `parts` by what, where the words next to it say so."""
    word, x, size = m.r, m.x, m.n
    if size.role and (
        size.number is None
        or size.number <= 0
        or size.unit == "money"
        or (size.unit != "percent" and size.number % 1)
    ):
        return None
    # "The latest price" is not the highest.
    if (
        x.role in ("num", "figure")
        and word.text.lower().endswith(OF_TIME)
        and not (x.targets and any(map(x.target.same, word.targets)))
    ):
        return None
    # "The oldest guests" are not those with the highest `guest_score`.
    is_other = x.role == "num" and word.targets and not any(map(x.target.same, word.targets))
    if is_other and word.role == "adjective" and x.target.cost > CLOSE and is_plural_noun(x):
        return None
    # "The most common loan term" is a value of that field.
    if x.role == "num" and x.target.field and word.text.lower().endswith(("common", "frequent")):
        x = x.but(role="dim")
    entity, measure = None, None
    if x.role in ("num", "figure", "date") or (word.role == "most" and x.role):
        is_counted = x.role in ("table", "dim", "event", "times")
        measure = (
            Term("figure", x.spans, "count", of=x if x.role != "times" else None, distinct=m.has("distinct"))
            if is_counted
            else x
        )
    elif x.role:
        entity = x
    if size.role == "ordinal":
        extent, number = Term("place", number=size.number), None
    else:
        extent, number = Term("percent" if size.unit == "percent" else ""), size.number
    return m.make(
        "rank",
        meaning=word.meaning,
        unit=word.role,
        targets=word.targets,
        of=entity,
        parts=(measure or NOTHING, extent),
        number=number,
        text=word.text,
    )


def ranked_by(m: Match) -> Built:
    if m.r.parts[0].role or (m.r.unit == "adjective" and m.r.targets and m.x.role != "num"):
        return None
    if m.x.role == "event" and not m.x.text.endswith("s"):
        return None
    measure = m.x if m.x.role not in ("table", "event") else Term("figure", m.x.spans, "count", of=m.x)
    return [m.r.but(spans=spans_of(m.r, m.by, m.x), parts=(measure, m.r.parts[1])), *m.all("rest")]


def join_ranks(m: Match) -> Built:
    """ "The top 5 customers with the highest revenue" is one ranking."""
    first, second = m.a, m.b
    if (
        (first.parts[0].role and second.parts[0].role)
        or (first.number and second.number)
        or (first.of and second.of)
    ):
        return None
    own, other = (first, second) if first.parts[0].role else (second, first)
    if other.unit not in ("top", "adjective", "best") and own.unit != "top":
        return None
    if other.unit == "adjective" and other.text not in ("first", "last"):
        own, other = (other, own) if not own.parts[0].role else (own, other)
    joined = own.but(
        spans=spans_of(first, second),
        number=first.number or second.number,
        of=first.of or second.of,
        parts=(own.parts[0], first.parts[1] if first.parts[1].role else second.parts[1]),
    )
    return [joined, *m.all("rest")]


def groups(m: Match) -> Built:
    things = [one for one in m.all("x") if one.role not in ("and", "comma", "each", "by")]
    if things[0].role == "num" and (
        (m.g.role == "by" and m.g.meaning != "group")
        or (m.g.role == "per" and m.schema.kind(things[0].target) in ("amount", "metric"))
    ):
        return None
    # "By region and total revenue" groups by the first only; a figure has its own construction by then.
    return [Term("group", spans_of(m.g, one), m.g.role, of=one) for one in things[:1]]


def more_groups(m: Match) -> Built:
    if m.x.role == "num" or (m.g.meaning == "each" and m.has("comma")):
        return None
    return [m.g, Term("group", spans_of(*m.terms[1:]), m.g.meaning, of=m.x)]


def order(m: Match) -> Built:
    words = [one for one in m.terms if one.role in ("direction", "alphabetical")]
    key = m.x if m.x.role != "table" or not m.has("by") else Term("figure", m.x.spans, "count", of=m.x)
    unit = "alphabetical" if m.has("alphabetical") else "rank" if m.s.text.lower().startswith("rank") else ""
    meaning = "desc" if any(one.meaning == "desc" for one in words) else words[0].meaning if words else ""
    return m.make("order", meaning=meaning, of=key if key.role else None, unit=unit)

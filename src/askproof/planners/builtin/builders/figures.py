"""Counts, aggregates, rates and arithmetic."""

from askproof.catalog.facts.names import says
from askproof.planners.builtin.bounds import SECONDS
from askproof.planners.builtin.builders import Built
from askproof.planners.builtin.grammar import Match
from askproof.planners.builtin.terms import Term, spans_of

_EXTREMES = {"desc": "max", "asc": "min"}


def rate_of_number(m: Match) -> Built:
    """ "Interest rate" may be the field `interest`. Of an amount, the rate is a share of another."""
    is_amount = m.schema.kind(m.x.target) in ("amount", "level") or (
        m.schema.kind(m.x.target) == "number" and m.schema.contents.is_whole(m.x.target)
    )
    return (
        m.make("figure", meaning="rate", of=m.x)
        if is_amount
        else None
        if m.x.target.metric or (m.x.target.cost > 0.5 and not says(m.x.target.field or "", "ratio"))
        else m.keep(m.x)
    )


def rate_of_presence(m: Match) -> Built:
    """Where only some rows name a complaint, the "complaint rate" is the share of those."""
    is_sparse = m.schema.kind(m.x.target) == "text" and m.schema.contents.is_sparse(m.x.target)
    return (
        m.make("figure", meaning="rate", of=m.x) if is_sparse and m.before.role not in ("by", "per") else None
    )


def odds(m: Match) -> Built:
    is_pair = m.a.meaning == m.b.meaning == "value"
    return m.make("figure", meaning="odds", parts=(m.a, m.b)) if is_pair else None


def per_so_many(m: Match) -> Built:
    """ "Deaths per 100,000 people"."""
    people = tuple(m.schema.figures("population")[:1])
    made = arithmetic(m) if not m.n.unit and (m.b.role or people) else None
    if made is None:
        return None
    parts = made[0].parts if m.b.role else (made[0].parts[0], Term("num", targets=people))
    return [made[0].but(number=m.n.number, parts=parts), *made[1:]]


def in_unit(m: Match) -> Built:
    """ "Talk time in hours", where it is kept in seconds."""
    return _in_unit(m, m.x)


def time_of(m: Match) -> Built:
    """ "Hours of downtime" are its total in hours."""
    is_asked = m.before.role not in ("agg", "number", "extreme", "most") and m.schema.seconds(m.x.target)
    found = _in_unit(m, Term("figure", m.x.spans, "sum", of=m.x)) if is_asked else None
    own = spans_of(*(one for one in m.terms if one.role != "cond"))
    return found and [found[0].but(spans=own), *m.all("c")]


def _in_unit(m: Match, figure: Term) -> Built:
    inner, wanted = figure.of or figure, SECONDS.get(m.u.meaning)
    if not wanted or not m.u.text.endswith("s"):
        return None
    if inner.meaning == "between":
        timed = inner.but(unit=m.u.meaning)
        return m.keep(figure, of=timed) if figure.of else m.keep(timed)
    own = m.schema.seconds(inner.target) if inner.role == "num" else None
    if not own or figure.parts or figure.meaning == "count":
        return None
    if own == wanted:
        return m.keep(figure)
    ratio = max(own, wanted) / min(own, wanted)
    number = Term("number", number=int(ratio) if ratio.is_integer() else round(ratio, 4))
    return m.make(
        "figure", meaning="divide" if wanted > own else "scale", parts=(figure, number), text=m.u.text
    )


def extremes(m: Match) -> Built:
    """ "The salary range" is the lowest and the highest. "By salary range" makes bands."""
    if m.b.text.lower() != "range" or m.before.role in ("by", "each", "per", "asks", "common", "and"):
        return None
    low, high = (Term("figure", spans_of(*m.terms), one, of=m.f) for one in ("min", "max"))
    return [low, Term("and"), high]


def count(m: Match) -> Built:
    if m.x.role == "num" and m.c.meaning == "volume":
        return m.keep(m.x)
    return m.make("figure", meaning="count", of=m.x, distinct=m.has("distinct"), unit=m.c.meaning)


def aggregate(m: Match) -> Built:
    """One figure for each of "minimum, maximum and average price"."""
    words = m.all("a")
    if m.x.role in ("table", "dim") and any(one.role != "agg" for one in words):
        return None
    if (len(words) == 1 and words[0].role != "agg") or (m.x.role == "table" and m.after.role == "and"):
        return None
    said = spans_of(*m.terms)
    figures = [
        Term("figure", said, _function(one), of=m.x, number=one.number, distinct=m.has("distinct"))
        for one in words
    ]
    return [term for one in figures for term in (Term("and"), one)][1:]


def _function(word: Term) -> str:
    is_turned = word.role == "adjective" and bool(word.targets) and word.targets[0].reversed
    return (
        _EXTREMES.get(word.meaning, word.meaning)
        if not is_turned
        else "max"
        if word.meaning == "asc"
        else "min"
    )


def average_each(m: Match) -> Built:
    """ "Average daily revenue", or "average customer spend"."""
    each = m.each.but(role="grain") if m.each.role == "periodic" else m.each
    # "Monthly average price" gives one for each month.
    is_each = m.each is m.terms[0] and m.x.role == "num" and m.schema.kind(m.x.target) != "metric"
    return m.make(
        "figure", meaning=m.a.meaning, of=m.x, parts=(each,), unit="each" * is_each, apart=m.all("c")
    )


def per(m: Match) -> Built:
    """Whether this is an average of totals or a figure for each group is left to the measure."""
    if m.f.role != "figure" or m.f.meaning not in ("avg", "median") or m.f.parts:
        return None
    each = m.x.but(role="grain") if m.x.role == "periodic" else m.x
    return [m.f.but(spans=spans_of(m.f, m.p, m.x), parts=(each,), unit="per"), *m.all("c")]


def arithmetic(m: Match) -> Built:
    op = {"as_share": "share", "per": "divide", "ratio": "divide"}.get(m.op.role, m.op.meaning)
    # "As a percent of 2019" is of that year's figure.
    if op == "share" and m.b.role == "number" and 1900 < (m.b.number or 0) < 2100:
        return None
    first = m.a if m.a.role != "table" else Term("figure", m.a.spans, "count", of=m.a)
    second = m.b if m.b.role != "table" else Term("figure", m.b.spans, "count", of=m.b)
    return m.make("figure", meaning=op, parts=(first, second), apart=m.all("c"))


def over(m: Match) -> Built:
    """ "Debt over assets" is a ratio, where no rows are named that it could be said of."""
    is_alone = not any(one.role in ("table", "count", "asks", "share", "list") for one in m.question)
    is_ratio = is_alone and m.op.text.lower() == "over" and m.before is not m.question[1]
    return m.make("figure", meaning="divide", parts=(m.a, m.b)) if is_ratio else None


def is_of_figure(m: Match) -> bool:
    """In a table with one figure and a row for each kind of it, "salaries as a share of revenue" is a ratio."""
    return m.a.of is not None and bool(m.a.of.targets and m.schema.own_figure(m.a.of.target.source))

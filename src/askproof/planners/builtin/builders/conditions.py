"""Bounds, periods, tests of text, and their negations."""

from askproof.planners.builtin.builders import RANKS, Built
from askproof.planners.builtin.grammar import Match
from askproof.planners.builtin.terms import Term, spans_of

_NEGATION = {"gt": "lte", "lt": "gte", "gte": "lt", "lte": "gt", "eq": "neq", "neq": "eq"}


# These compare any number, and imply a size or a length only where none is named.
_OF_SIZE = ("larger", "bigger", "smaller", "longer", "shorter")


def either(m: Match) -> Built:
    """In "more in May or June?" the two are compared."""
    is_compared = any(one.role in ("more", "contrast") for one in m.question)
    # Nothing says how far the "or" reaches in "A and B or C".
    others = [
        one for one in m.question if one.role == "cond" and one.meaning != "period" and one not in m.terms
    ]
    is_unclear = any(one.role == "cond" for one in (m.before, m.after)) or bool(
        others and "and" in (m.before.role, m.after.role)
    )
    return (
        None
        if is_compared or is_unclear or any(one.meaning == "bound" and not one.of for one in (m.a, m.b))
        else m.make("cond", meaning="either", parts=(m.a, m.b))
    )


def bound(m: Match) -> list[Term]:
    """In "over magnitude 3", the field stays a term of its own."""
    made = m.make(
        "bound",
        apart=m.all("f"),
        meaning=m.op.meaning or "eq",
        number=m.n.number,
        unit=m.n.unit,
        targets=m.op.targets,
        text=m.n.text,
        distinct=m.op.text.startswith(_OF_SIZE),
    )
    return made[::-1]


def number_range(m: Match) -> Built:
    if m.a.number is None or m.b.number is None or m.a.number > m.b.number:
        return None
    high = Term("bound", meaning="lte", number=m.b.number, unit=m.b.unit)
    return m.make(
        "bound", meaning="gte", number=m.a.number, unit=m.a.unit or m.b.unit, parts=(high,), text="and"
    )


def bounded(m: Match) -> Built:
    """A field or a figure with its bound."""
    bound = m.b
    # In "how many invoices are over 10" it is not the count that is over 10.
    has_noun = any(
        one.role in ("table", "dim", "grain", "group", "date") or one.meaning == "count"
        for one in m.question[: m.first]
    )
    if (
        m.f.role == "figure"
        and m.f.meaning not in ("between", "multiply")
        and (not has_noun or m.f.unit == "asked")
    ):
        return None
    if m.has("not"):
        if bound.parts:
            return None
        bound = bound.but(meaning=_NEGATION[bound.meaning])
    if (
        bound.targets
        and not bound.distinct
        and not (m.f.targets and any(map(m.f.target.same, bound.targets)))
    ):
        return None
    if m.f.role in ("dim", "date") and not m.schema.type(m.f.target).startswith(("int", "dec", "flo")):
        return None
    return m.make("cond", meaning="bound", of=m.f, parts=(bound,))


def equal(m: Match) -> Built:
    """ "Room 112", "a score of 1 or 2"."""
    numbers = m.all("n")
    is_key = m.f.role == "table" or m.schema.kind(m.f.target) == "key"
    looks_like_year = 1900 <= (numbers[0].number or 0) <= 2100 and m.schema.kind(m.f.target) != "year"
    if m.after.role in RANKS.split("|"):
        return None
    if not m.has("be") and ((looks_like_year and not is_key) or m.next.role in ("table", "dim")):
        return None
    if m.f.role == "table" and (
        m.has("of") or m.has("be") or m.next.role in ("table", "dim", "num", "times")
    ):
        return None
    bound = Term("bound", meaning="eq", number=numbers[0].number, unit=numbers[0].unit, text=numbers[0].text)
    others = tuple(bound.but(number=one.number, text=one.text) for one in numbers[1:])
    cond = m.make(
        "cond",
        meaning="bound",
        of=m.f,
        parts=(bound.but(parts=others, text="or" if others else bound.text),),
        negated=m.has("not"),
    )
    return (
        cond
        if m.f.role != "table"
        else [Term("table", m.f.spans, targets=m.f.targets, text=m.f.text, unit="named"), *cond]
    )


def counted_bound(m: Match) -> Built:
    """ "More than 5 orders", "at least 10 units"."""
    own = m.schema.role(m.x.target) == "num" if m.x.targets else False
    subject = (
        m.x
        if own
        else Term(
            "figure", m.x.spans, "count", of=m.x if m.x.role != "times" else None, distinct=m.has("distinct")
        )
    )
    bound = m.b if m.b.role == "bound" else Term("bound", m.b.spans, "eq", number=m.b.number)
    return m.make("cond", meaning="bound", of=subject, parts=(bound,), apart=m.all("c"))


def one_of_few(m: Match) -> Built:
    """ "A 3 bedroom house", "five star reviews"."""
    is_ranked = m.before.role in RANKS.split("|") or m.after.role in ("by", *RANKS.split("|"))
    return (
        counted_bound(m)
        if not is_ranked and m.schema.contents.is_one_of_few(m.x.target, m.b.number)
        else None
    )


def is_latest(m: Match) -> bool:
    """ "The latest close", in a table with a row for each day."""
    is_said = m.r.text.lower() in ("latest", "most recent", "last")
    return is_said and bool(m.schema.contents.grain(m.after.target.source))


def latest_period(m: Match) -> Built:
    """ "In the latest quarter" is the last that the data has."""
    is_said = m.r.text.lower() in ("latest", "most recent") and m.before.role in (
        "in",
        "comma",
        "group",
        "num",
        "of",
    )
    return (
        m.make("present", meaning=m.g.meaning, text=m.r.text)
        if is_said and not m.g.text.endswith("s")
        else None
    )


def time_since(m: Match) -> Built:
    """ "Within 30 days of signup"."""
    if m.b.unit not in ("hour", "day", "week", "month", "year"):
        return None
    elapsed = Term("figure", m.e.spans, "between", parts=(m.e,), unit=m.b.unit, text="since")
    return m.make("cond", meaning="bound", of=elapsed, parts=(m.b,))


def more_than_field(m: Match) -> Built:
    """In "how many calls had more hold time than talk time", each row's two numbers are compared."""
    earlier = m.question[: m.first]
    is_asked = any(one.role in ("count", "asks", "share", "list") for one in earlier)
    if not is_asked or not any(
        one.role in ("table", "dim", "grain") or one.role == "count" for one in earlier
    ):
        return None
    return m.make("cond", meaning="columns", of=m.f, parts=(m.g,), unit=m.op.meaning)


def clock(m: Match) -> Built:
    """ "Starting before 10am", "at 5pm or later"."""
    is_own = m.f.targets and any(map(m.f.target.same, m.schema.contents.clocks(m.f.target.source)))
    if m.f.targets and not is_own and m.schema.type(m.f.target) not in ("timestamp", "instant"):
        return None
    op = m.later.meaning or (m.op.meaning if m.op.role == "since" else "")
    return m.make("cond", meaning="clock", number=m.c.number, unit=op, of=m.f if m.f.targets else None)


def clock_range(m: Match) -> Built:
    return m.make("cond", meaning="clock", number=m.a.number, parts=(m.b,))


def against_field(m: Match) -> Built:
    if m.f.role != m.g.role and {m.f.role, m.g.role} != {"date", "event"}:
        return None
    # "Did imports exceed exports" is of two totals, and picks no rows.
    is_picked = any(
        one.role in ("table", "dim", "grain", "count", "asks", "share", "list", "agg", "num")
        for one in m.question
        if one not in m.terms
    )
    if (
        not is_picked
        and m.f.role == "num"
        and m.first < 3
        and m.question[1].role != "ask"
        and not m.has("not")
    ):
        return [m.f, Term("versus", m.op.spans), m.g]
    return m.make("cond", meaning="columns", of=m.f, parts=(m.g,), unit=m.op.meaning, negated=m.has("not"))


def holds_years(m: Match) -> bool:
    """A number such as `Founded` may hold years, though its name does not say so."""
    is_plain = m.p.meaning.isdigit() and m.schema.kind(m.f.target) == "number"
    return is_plain and m.schema.time.covered(m.f.target) is not None


def opens_series(m: Match) -> bool:
    """ "By year from 2010" goes on from there."""
    is_yearly = any(one.role in ("periodic", "grain") and one.meaning == "year" for one in m.question)
    return (
        is_yearly
        and m.p.meaning.isdigit()
        and not m.p.unit
        and sum(one.role == "period" for one in m.question) == 1
    )


def period_bound(m: Match) -> Built:
    return m.keep(m.p, unit=m.op.meaning) if not m.p.unit else None


def typed_text(m: Match) -> Built:
    if m.x.role == "value" and m.x.target.op == "contains" and not m.f.targets:
        return m.make("cond", meaning="value", of=m.x, unit="said")
    subject = m.f if m.f.targets else m.x if m.x.role == "value" else None
    if subject is None and m.op.meaning == "contains":
        return None
    cond = m.make("cond", meaning="text", of=subject, unit=m.op.meaning, text=m.x.text, negated=m.has("not"))
    # In "how many invoices start with C", it is still invoices that are counted.
    is_counted = m.before.role == "count" and bool(m.f.targets) and m.schema.kind(m.f.target) == "key"
    return [m.f, *cond] if is_counted else cond


def as_condition(m: Match) -> Built:
    meaning = m.x.role if m.x.role != "bound" else "bound"
    if meaning == "bound":
        return m.make("cond", meaning=meaning, parts=(m.x,))
    return m.make("cond", meaning=meaning, of=m.x, negated=m.x.negated)


def negated(m: Match) -> Built:
    """Verbs stay, since they may say whose rows the condition is about."""
    verbs = [one for one in m.terms if one.role in ("verb", "event")]
    conditions = m.all("c") if m.n.meaning == "except" else m.all("c")[:1]
    # "Not shipped in May" is about the period; "not shipped" alone is handled further down.
    has_none = m.before.role == "have" and m.n.text.lower() == "no"
    unit = m.n.meaning or ("never" if verbs or has_none or m.has("have") or m.n.text == "but not" else "")
    turned = conditions[0].but(
        spans=spans_of(m.n, conditions[0]),
        negated=not conditions[0].negated,
        text=conditions[0].text,
        distinct=unit == "never",
    )
    return [*verbs, turned, *m.all("c")[1:]]


def without_field(m: Match) -> Built:
    """ "Orders with no discount". But "sales excluding tax" leaves out no rows."""
    is_amount = m.x.role == "num" and m.n.meaning == "except"
    return None if is_amount else m.make("cond", meaning="present", of=m.x, negated=True)


def with_and_without(m: Match) -> Built:
    return [m.terms[0], m.x, Term("versus", m.terms[1].spans), Term("rest", m.terms[2].spans)]

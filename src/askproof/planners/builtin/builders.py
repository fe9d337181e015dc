"""What the longer constructions make of the terms that fit them. None means that it does not apply after all."""

from dataclasses import replace

from askproof.planners.builtin.conditions import SECONDS
from askproof.planners.builtin.grammar import Match
from askproof.planners.builtin.lexicon import PARTIAL
from askproof.planners.builtin.terms import NOTHING, Target, Term, spans_of
from askproof.planners.builtin.vocabulary import word_set

Built = list[Term] | None

_OPPOSITE = {"gt": "lt", "lt": "gt", "gte": "lte", "lte": "gte", "eq": "eq", "neq": "neq"}
_NEGATION = {"gt": "lte", "lt": "gte", "gte": "lt", "lte": "gt", "eq": "neq", "neq": "eq"}
# These compare any number, and imply a size or a length only where none is named.
_OF_SIZE = ("larger", "bigger", "smaller", "longer", "shorter")
RANKS = "extreme|most|top|best|common|adjective"
_OF_TIME = ("latest", "newest", "recent", "recently", "last", "earliest", "first")
_EXTREMES = {"desc": "max", "asc": "min"}


def through_key(m: Match) -> Built:
    """ "Shipping city", or "reports to Nancy": a key column says which way leads to the field."""
    link = m.schema.link_of(m.key.target)
    if link is None or link.parent != m.x.target.source or m.key.target.same(m.x.target):
        return None
    is_plain = len(m.schema.paths(link.child, link.parent)) == 1 and link.child != link.parent
    if is_plain and set(m.schema.words(Target(link.parent))) & set(m.schema.words(m.key.target)):
        return None
    if m.x.role != "value" and len(m.terms) > 2 and not m.has("possessive"):
        return None
    via = replace(m.key.target, cost=0)
    found = m.keep(m.x, targets=(replace(m.x.target, via=via),))
    # A first and a last name come through the same key.
    if m.more.targets and m.more.target.source == link.parent:
        return [*found, m.more.but(targets=(replace(m.more.target, via=via),))]
    return [*found, *m.all("more")]


def restated(m: Match) -> Built:
    """ "Freight cost" is the freight, but "stock value" is not the stock."""
    is_money = m.word.text.lower().startswith(("value", "worth", "cost", "spen", "money", "charge"))
    if m.word.text.lower() in ("score", "size", "level") and m.x.target.cost >= PARTIAL:
        # A credit score is no `credit_limit`.
        return None
    return None if is_money and m.schema.is_quantity(m.x.target) else m.keep(m.x)


def is_payer(m: Match) -> bool:
    """ "Total customer spend" is of all customers. After "average", it is for each."""
    is_people = m.t.text.lower() in word_set("payers")
    return is_people and (
        m.before.meaning == "sum"
        or (m.t.role == "dim" and m.schema.kind(m.t.target) == "text" and m.t.target.cost > 0.2)
    )


def qualified(m: Match) -> Built:
    """ "By store type", where the fields are `Store` and `Type`."""
    is_kind = m.x.text.lower() in ("type", "category", "size", "class") and m.x.target.cost < 0.1
    return m.keep(m.x) if is_kind and m.a.target.source == m.x.target.source else None


def own_field(m: Match) -> Built:
    """In "how many appointments start early", `Start Time` is not what is counted."""
    is_verb = m.before.role == "count" and m.t.text.endswith("s") and m.f.target.cost > 0.1
    return m.keep(m.f, of=m.t) if m.f.target.source == m.t.target.source and not is_verb else None


def value_of_field(m: Match) -> Built:
    is_shown = m.before.role in ("by", "each", "per") or any(one.meaning == "except" for one in m.terms)
    if not m.v.target.same(m.f.target) or (is_shown and m.f is m.terms[0]):
        return None
    # "By payment type" is not only the type that is called Payment.
    if m.before.role in ("by", "each", "per") and m.f.text.lower() == "type" and m.v.text.islower():
        return m.keep(m.f)
    return m.keep(m.v, negated=m.v.negated != m.has("not"))


def more_values(m: Match) -> Built:
    first, second = m.a.target, m.b.target
    if not first.same(second) or first.op != second.op or m.b.negated:
        return None
    joined = "or" if m.has("or") else "and" if m.has("and") else m.a.unit
    return m.keep(m.a, targets=(replace(first, values=first.values + second.values),), unit=joined)


def grain_of_date(m: Match) -> Built:
    """ "Month of delivery". "Days from order to delivery" and "7 days of signup" are lengths of time."""
    if m.terms[1].meaning in ("from", "to") or (m.before.role == "number" and m.g.text.endswith("s")):
        return None
    return m.keep(m.g, of=m.d) if not m.g.text.startswith("date") else m.keep(m.d, role="date")


def with_unit(m: Match) -> Built:
    """ "The top 5 weeks" has no unit."""
    is_ranked = m.before.role in RANKS.split("|") or (
        m.u.role == "grain"
        and m.before.role in ("^", "asks", "ask", "be")
        and m.after.role in ("have", "link")
    )
    return None if is_ranked or m.u.meaning == "decade" else m.keep(m.n, unit=m.u.meaning)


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


def as_category(m: Match) -> Built:
    """ "By number of bedrooms" is a group for each number, unless something is ranked by it."""
    is_ranked = m.before.role == "by" and any(one.role in (*RANKS.split("|"), "sort") for one in m.question)
    is_few = m.x.target.field and m.schema.contents.spread(m.x.target).startswith("few")
    return m.keep(m.x, role="dim") if is_few and not is_ranked else None


def rate_of_number(m: Match) -> Built:
    """ "Interest rate" may be the field `interest`. Of an amount, the rate is a share of another."""
    is_amount = m.schema.kind(m.x.target) in ("amount", "level") or (
        m.schema.kind(m.x.target) == "number" and m.schema.contents.is_whole(m.x.target)
    )
    return (
        m.make("figure", meaning="rate", of=m.x)
        if is_amount
        else None
        if m.x.target.metric or m.x.target.cost > 0.5
        else m.keep(m.x)
    )


def odds(m: Match) -> Built:
    is_pair = m.a.meaning == m.b.meaning == "value"
    return m.make("figure", meaning="odds", parts=(m.a, m.b)) if is_pair else None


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


def periods_as_rows(m: Match) -> Built:
    """In a table with a row for each day, a share of days is a share of rows."""
    sources = [one for one in m.schema.tables[:16] if m.schema.contents.grain(one) == m.g.meaning]
    return (
        m.make("table", targets=(Target(sources[0]),), unit="period", text=m.g.text)
        if len(sources) == 1
        else None
    )


def per_so_many(m: Match) -> Built:
    """ "Deaths per 100,000 people"."""
    people = tuple(m.schema.figures("population")[:1])
    made = arithmetic(m) if not m.n.unit and (m.b.role or people) else None
    if made is None:
        return None
    parts = made[0].parts if m.b.role else (made[0].parts[0], Term("num", targets=people))
    return [made[0].but(number=m.n.number, parts=parts), *made[1:]]


def time_since(m: Match) -> Built:
    """ "Within 30 days of signup"."""
    if m.b.unit not in ("hour", "day", "week", "month", "year"):
        return None
    elapsed = Term("figure", m.e.spans, "between", parts=(m.e,), unit=m.b.unit, text="since")
    return m.make("cond", meaning="bound", of=elapsed, parts=(m.b,))


def in_unit(m: Match) -> Built:
    """ "Talk time in hours", where it is kept in seconds."""
    inner, wanted = m.x.of or m.x, SECONDS.get(m.u.meaning)
    if not wanted or not m.u.text.endswith("s"):
        return None
    if inner.meaning == "between":
        timed = inner.but(unit=m.u.meaning)
        return m.keep(m.x, of=timed) if m.x.of else m.keep(timed)
    own = m.schema.seconds(inner.target) if inner.role == "num" else None
    if not own or m.x.parts or m.x.meaning == "count":
        return None
    if own == wanted:
        return m.keep(m.x)
    ratio = max(own, wanted) / min(own, wanted)
    number = Term("number", number=int(ratio) if ratio.is_integer() else round(ratio, 4))
    return m.make("figure", meaning="divide" if wanted > own else "scale", parts=(m.x, number), text=m.u.text)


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
    return m.make("cond", meaning="columns", of=m.f, parts=(m.g,), unit=m.op.meaning, negated=m.has("not"))


def holds_years(m: Match) -> bool:
    """A number such as `Founded` may hold years, though its name does not say so."""
    is_plain = m.p.meaning.isdigit() and m.schema.kind(m.f.target) == "number"
    return is_plain and m.schema.covered(m.f.target) is not None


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


def extremes(m: Match) -> Built:
    """ "The salary range" is the lowest and the highest. "By salary range" makes bands."""
    if m.b.text.lower() != "range" or m.before.role in ("by", "each", "per", "asks", "common", "and"):
        return None
    low, high = (Term("figure", spans_of(*m.terms), one, of=m.f) for one in ("min", "max"))
    return [low, Term("and"), high]


def is_many(m: Match) -> bool:
    """ "Unique emails" asks how many, where they are too many to read."""
    return m.schema.kind(m.x.target) == "key" or m.schema.contents.variety(m.x.target) > 60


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
    return m.make("figure", meaning=m.a.meaning, of=m.x, parts=(each,), unit="each" * is_each)


def per(m: Match) -> Built:
    """Whether this is an average of totals or a figure for each group is left to the measure."""
    if m.f.role != "figure" or m.f.meaning not in ("avg", "median") or m.f.parts:
        return None
    each = m.x.but(role="grain") if m.x.role == "periodic" else m.x
    return [m.f.but(spans=spans_of(m.f, m.p, m.x), parts=(each,), unit="per"), *m.all("c")]


def arithmetic(m: Match) -> Built:
    op = {"as_share": "share", "per": "divide", "ratio": "divide"}.get(m.op.role, m.op.meaning)
    first = m.a if m.a.role != "table" else Term("figure", m.a.spans, "count", of=m.a)
    second = m.b if m.b.role != "table" else Term("figure", m.b.spans, "count", of=m.b)
    return m.make("figure", meaning=op, parts=(first, second), apart=m.all("c"))


def rank(m: Match) -> Built:
    """`of` is what is ranked and `parts` by what, where the words next to it say so."""
    word, x, size = m.r, m.x, m.n
    if size.role and (
        size.number is None or size.number <= 0 or (size.unit != "percent" and size.number % 1)
    ):
        return None
    # "The latest price" is not the highest.
    if (
        x.role in ("num", "figure")
        and word.text.lower().endswith(_OF_TIME)
        and not (x.targets and any(map(x.target.same, word.targets)))
    ):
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
        place = Term("place", number=size.number)
        return m.make(
            "rank",
            meaning=word.meaning,
            unit=word.role,
            targets=word.targets,
            of=entity,
            parts=(measure or NOTHING, place),
            text=word.text,
        )
    unit = "percent" if size.unit == "percent" else ""
    return m.make(
        "rank",
        meaning=word.meaning,
        unit=word.role,
        targets=word.targets,
        of=entity,
        parts=(measure or NOTHING, Term(unit)),
        number=size.number,
        text=word.text,
    )


def ranked_by(m: Match) -> Built:
    if m.r.parts[0].role or (m.r.unit == "adjective" and m.r.targets and m.x.role != "num"):
        return None
    measure = m.x if m.x.role != "table" else Term("figure", m.x.spans, "count", of=m.x)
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

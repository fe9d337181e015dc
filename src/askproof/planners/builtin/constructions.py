"""The grammar: a table of constructions, applied in order. grammar.py explains the patterns.

To teach the planner a new way of saying something, add a row here, and its words to `words/english.toml`.
What is left at the end is read by interpret.py: `cond`, `figure`, `group`, `rank` and `order` terms, names and marks.
"""

from dataclasses import replace

from askproof.planners.builtin.grammar import Construction, Match
from askproof.planners.builtin.terms import NOTHING, Target, Term, spans_of
from askproof.planners.builtin.vocabulary import word_set

Built = list[Term] | None

_OPPOSITE = {"gt": "lt", "lt": "gt", "gte": "lte", "lte": "gte", "eq": "eq", "neq": "neq"}
_NEGATION = {"gt": "lte", "lt": "gte", "gte": "lt", "lte": "gt", "eq": "neq", "neq": "eq"}
# These compare any number, and imply a size or a length only where none is named.
_OF_SIZE = ("larger", "bigger", "smaller", "longer", "shorter")
_EXTREMES = {"desc": "max", "asc": "min"}


def _through_key(m: Match) -> Built:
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


def _restated(m: Match) -> Built:
    """ "Freight cost" is the freight, but "stock value" is not the stock."""
    is_money = m.word.text.lower().startswith(("value", "worth", "cost", "spen", "money", "charge"))
    return None if is_money and m.schema.has_word(m.x.target, "counted") else m.keep(m.x)


def _is_payer(m: Match) -> bool:
    """ "Total customer spend" is of all customers. After "average", it is for each."""
    is_people = m.t.text.lower() in word_set("payers")
    return is_people and (
        m.before.meaning == "sum"
        or (m.t.role == "dim" and m.schema.kind(m.t.target) == "text" and m.t.target.cost > 0.2)
    )


def _own_field(m: Match) -> Built:
    return m.keep(m.f, of=m.t) if m.f.target.source == m.t.target.source else None


def _value_of_field(m: Match) -> Built:
    is_shown = m.before.role in ("by", "each", "per") or any(one.meaning == "except" for one in m.terms)
    if not m.v.target.same(m.f.target) or (is_shown and m.f is m.terms[0]):
        return None
    return m.keep(m.v, negated=m.v.negated != m.has("not"))


def _more_values(m: Match) -> Built:
    first, second = m.a.target, m.b.target
    if not first.same(second) or first.op != second.op or m.b.negated:
        return None
    joined = "or" if m.has("or") else "and" if m.has("and") else m.a.unit
    return m.keep(m.a, targets=(replace(first, values=first.values + second.values),), unit=joined)


def _with_unit(m: Match) -> Built:
    """ "The top 5 weeks" has no unit."""
    is_ranked = m.before.role in _RANKS.split("|") or (
        m.u.role == "grain"
        and m.before.role in ("^", "asks", "ask", "be")
        and m.after.role in ("have", "link")
    )
    return None if is_ranked else m.keep(m.n, unit=m.u.meaning)


def _either(m: Match) -> Built:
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


def _bound(m: Match) -> Built:
    op = m.op.meaning or "eq"
    return m.make(
        "bound",
        meaning=op,
        number=m.n.number,
        unit=m.n.unit,
        targets=m.op.targets,
        text=m.n.text,
        distinct=m.op.text.startswith(_OF_SIZE),
    )


def _range(m: Match) -> Built:
    if m.a.number is None or m.b.number is None or m.a.number > m.b.number:
        return None
    high = Term("bound", meaning="lte", number=m.b.number, unit=m.b.unit)
    return m.make(
        "bound", meaning="gte", number=m.a.number, unit=m.a.unit or m.b.unit, parts=(high,), text="and"
    )


def _bounded(m: Match) -> Built:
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


def _equal(m: Match) -> Built:
    """ "Room 112", "a score of 1 or 2"."""
    numbers = m.all("n")
    is_key = m.f.role == "table" or m.schema.kind(m.f.target) == "key"
    looks_like_year = 1900 <= (numbers[0].number or 0) <= 2100 and m.schema.kind(m.f.target) != "year"
    if m.after.role in _RANKS.split("|"):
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


def _counted_bound(m: Match) -> Built:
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


def _against_field(m: Match) -> Built:
    if m.f.role != m.g.role and {m.f.role, m.g.role} != {"date", "event"}:
        return None
    return m.make("cond", meaning="columns", of=m.f, parts=(m.g,), unit=m.op.meaning, negated=m.has("not"))


def _holds_years(m: Match) -> bool:
    """A number such as `Founded` may hold years, though its name does not say so."""
    is_plain = m.p.meaning.isdigit() and m.schema.kind(m.f.target) == "number"
    return is_plain and m.schema.covered(m.f.target) is not None


def _period_bound(m: Match) -> Built:
    return m.keep(m.p, unit=m.op.meaning) if not m.p.unit else None


def _typed_text(m: Match) -> Built:
    if m.x.role == "value" and m.x.target.op == "contains" and not m.f.targets:
        return m.make("cond", meaning="value", of=m.x, unit="said")
    subject = m.f if m.f.targets else m.x if m.x.role == "value" else None
    if subject is None and m.op.meaning == "contains":
        return None
    return m.make("cond", meaning="text", of=subject, unit=m.op.meaning, text=m.x.text, negated=m.has("not"))


def _as_condition(m: Match) -> Built:
    meaning = m.x.role if m.x.role != "bound" else "bound"
    if meaning == "bound":
        return m.make("cond", meaning=meaning, parts=(m.x,))
    return m.make("cond", meaning=meaning, of=m.x, negated=m.x.negated)


def _negated(m: Match) -> Built:
    """Verbs stay, since they may say whose rows the condition is about."""
    verbs = [one for one in m.terms if one.role in ("verb", "event")]
    conditions = m.all("c") if m.n.meaning == "except" else m.all("c")[:1]
    # "Not shipped in May" is about the period; "not shipped" alone is handled further down.
    unit = m.n.meaning or ("never" if verbs or m.has("have") or m.n.text == "but not" else "")
    turned = conditions[0].but(
        spans=spans_of(m.n, conditions[0]),
        negated=not conditions[0].negated,
        text=conditions[0].text,
        distinct=unit == "never",
    )
    return [*verbs, turned, *m.all("c")[1:]]


def _count(m: Match) -> Built:
    if m.x.role == "num" and m.c.meaning == "volume":
        return m.keep(m.x)
    return m.make("figure", meaning="count", of=m.x, distinct=m.has("distinct"), unit=m.c.meaning)


def _aggregate(m: Match) -> Built:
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


def _average_each(m: Match) -> Built:
    """ "Average daily revenue", or "average customer spend"."""
    each = m.each.but(role="grain") if m.each.role == "periodic" else m.each
    return m.make("figure", meaning=m.a.meaning, of=m.x, parts=(each,))


def _per(m: Match) -> Built:
    """Whether this is an average of totals or a figure for each group is left to the measure."""
    if m.f.role != "figure" or m.f.meaning not in ("avg", "median") or m.f.parts:
        return None
    each = m.x.but(role="grain") if m.x.role == "periodic" else m.x
    return [m.f.but(spans=spans_of(m.f, m.p, m.x), parts=(each,), unit="per"), *m.all("c")]


def _arithmetic(m: Match) -> Built:
    op = {"as_share": "share", "per": "divide", "ratio": "divide"}.get(m.op.role, m.op.meaning)
    first = m.a if m.a.role != "table" else Term("figure", m.a.spans, "count", of=m.a)
    second = m.b if m.b.role != "table" else Term("figure", m.b.spans, "count", of=m.b)
    return m.make("figure", meaning=op, parts=(first, second), apart=m.all("c"))


def _rank(m: Match) -> Built:
    """`of` is what is ranked and `parts` by what, where the words next to it say so."""
    word, x, size = m.r, m.x, m.n
    if size.role and (
        size.number is None or size.number <= 0 or (size.unit != "percent" and size.number % 1)
    ):
        return None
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


def _ranked_by(m: Match) -> Built:
    if m.r.parts[0].role or (m.r.unit == "adjective" and m.r.targets and m.x.role != "num"):
        return None
    measure = m.x if m.x.role != "table" else Term("figure", m.x.spans, "count", of=m.x)
    return [m.r.but(spans=spans_of(m.r, m.by, m.x), parts=(measure, m.r.parts[1])), *m.all("rest")]


def _join_ranks(m: Match) -> Built:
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


def _groups(m: Match) -> Built:
    things = [one for one in m.all("x") if one.role not in ("and", "comma", "each", "by")]
    if things[0].role == "num" and (
        (m.g.role == "by" and m.g.meaning != "group")
        or (m.g.role == "per" and m.schema.kind(things[0].target) in ("amount", "metric"))
    ):
        return None
    # "By region and total revenue" groups by the first only; a figure has its own construction by then.
    return [Term("group", spans_of(m.g, one), m.g.role, of=one) for one in things[:1]]


def _more_groups(m: Match) -> Built:
    if m.x.role == "num" or (m.g.meaning == "each" and m.has("comma")):
        return None
    return [m.g, Term("group", spans_of(*m.terms[1:]), m.g.meaning, of=m.x)]


def _order(m: Match) -> Built:
    words = [one for one in m.terms if one.role in ("direction", "alphabetical")]
    key = m.x if m.x.role != "table" or not m.has("by") else Term("figure", m.x.spans, "count", of=m.x)
    unit = "alphabetical" if m.has("alphabetical") else "rank" if m.s.text.lower().startswith("rank") else ""
    meaning = "desc" if any(one.meaning == "desc" for one in words) else words[0].meaning if words else ""
    return m.make("order", meaning=meaning, of=key if key.role else None, unit=unit)


C = Construction
_OPERATOR = "count|agg|extreme|most|top|best|common|adjective|distinct|asks|ordinal"
_RANKS = "extreme|most|top|best|common|adjective"

CONSTRUCTIONS = (
    # Names
    C("key:dim be|of|in|possessive|by? x:value|field more:value?", _through_key),
    C("t:table possessive? f:field", _own_field),
    C(
        "~by|each|per v:value kind",
        lambda m: m.make("dim", targets=(replace(m.v.target, values=()),), text=m.v.text),
    ),
    C("t:table|dim x:num", lambda m: m.keep(m.x) if _is_payer(m) else None),
    C("x:table kind", lambda m: m.keep(m.x) if m.terms[1].text.startswith("member") else None),
    C("x:dim|flag kind", lambda m: m.keep(m.x)),
    C("kind of x:dim", lambda m: m.keep(m.x) if m.schema.kind(m.x.target) != "key" else None),
    C("x:num in? unit.money", lambda m: m.keep(m.x)),
    C("x:num kind", lambda m: m.keep(m.x) if m.terms[1].text.startswith("year") else None),
    C("x:num word:money", _restated),
    C("word:money of|in x:num", _restated),
    C("a:value comma|and|or+ in? b:value", _more_values),
    C("f:dim|flag be|of|in* not? named? v:value", _value_of_field),
    C("v:value f:dim", _value_of_field),
    C("a:value comma|and|or+ in? b:value", _more_values),
    C("named v:value", lambda m: m.keep(m.v)),
    C(
        "f:flag be? not? t:truth",
        lambda m: m.keep(m.f, negated=(m.t.meaning == "false") != m.has("not"), unit="said"),
    ),
    C(
        "g:grain of|in d:date|event",
        lambda m: m.keep(m.g, of=m.d) if not m.g.text.startswith("date") else m.keep(m.d, role="date"),
    ),
    C("d:event g:grain", lambda m: m.keep(m.g, of=m.d) if m.g.text[-1] != "s" else None),
    # Numbers and their bounds
    C("n:number u:unit|grain", _with_unit),
    C("n:number w:window.moving_average", lambda m: m.keep(m.w, number=m.n.number, unit=m.n.unit)),
    C(
        "f:num in|by? n:number band",
        lambda m: m.make("band", of=m.f, number=m.n.number, unit=m.n.unit, meaning="of"),
    ),
    C(
        "f:num in? band of? n:number",
        lambda m: m.make("band", of=m.f, number=m.n.number, unit=m.n.unit, meaning="of"),
    ),
    C("f:num b:band", lambda m: m.make("band", of=m.f, meaning="of") if not m.b.meaning else None),
    C("between|in.from a:number and|in.to b:number", _range),
    C(
        "op:more f:num than n:number",
        lambda m: [
            m.f,
            Term("bound", spans_of(m.op, *m.terms[2:]), m.op.meaning, number=m.n.number, unit=m.n.unit),
        ],
    ),
    C("op:compare n:number", _bound),
    C(
        "n:number op:onward u:unit|grain?",
        lambda m: m.make("bound", meaning=m.op.meaning, number=m.n.number, unit=m.u.meaning or m.n.unit),
    ),
    C(
        "n:number x:num|table op:onward",
        lambda m: [Term("bound", spans_of(m.n, m.op), m.op.meaning, number=m.n.number), m.x],
    ),
    C(
        "op:compare a:agg.avg|agg.median",
        lambda m: m.make("bound", meaning=m.op.meaning, unit=m.a.meaning, targets=m.op.targets),
    ),
    C(
        "a:bound j:and|or b:bound",
        lambda m: (
            m.keep(m.a, parts=(m.b,), text=m.j.role)
            if not m.a.parts
            and not m.b.parts
            and (not m.b.targets or m.b.distinct)
            and (not m.a.targets or m.b.targets)
            else None
        ),
    ),
    # Periods
    C(
        "f:num be? op:since p:period",
        lambda m: (
            m.make(
                "cond",
                meaning="bound",
                of=m.f,
                parts=(Term("bound", meaning=m.op.meaning, number=int(m.p.meaning)),),
            )
            if _holds_years(m)
            else None
        ),
    ),
    C(
        "f:num be|in+ p:period",
        lambda m: (
            m.make(
                "cond", meaning="bound", of=m.f, parts=(Term("bound", meaning="eq", number=int(m.p.meaning)),)
            )
            if _holds_years(m)
            else None
        ),
    ),
    C("op:since grain.year? p:period", _period_bound),
    C("p:period op:onward", _period_bound),
    C("d:date|event be|of|in* p:period", lambda m: m.keep(m.p, of=m.d) if m.d.role == "date" else None),
    C(
        "g:grain be|of? p:period",
        lambda m: (
            m.keep(m.p)
            if (
                (m.g.meaning == "year" and m.p.meaning.isdigit())
                or (m.has("of") and m.g.meaning == "month" and "-" in m.p.meaning)
            )
            and m.before.role not in ("by", "each", "per", "asks", *_RANKS.split("|"))
            else None
        ),
    ),
    C(
        "f:dim be|of|in* p:period",
        lambda m: m.keep(m.p, of=m.f) if m.schema.kind(m.f.target) == "year" else None,
    ),
    # Durations
    C(
        "u:grain|duration|unit between|in.from a:date|event and|in.to b:date|event",
        lambda m: m.make("figure", meaning="between", parts=(m.a, m.b), unit=m.u.meaning),
    ),
    C(
        "u:grain|duration verb? in.to e:event",
        lambda m: m.make("figure", meaning="between", parts=(m.e,), unit=m.u.meaning),
    ),
    C("e:event duration", lambda m: m.make("figure", meaning="between", parts=(m.e,))),
    # Tests of text and of missing values
    C("f:dim? link|be|have* not? op:text wording? x:quote|value|unknown", _typed_text),
    C(
        "op:have|text wording x:quote|value|unknown in pronoun? f:dim",
        lambda m: m.make("cond", meaning="text", of=m.f, unit=m.op.meaning or "contains", text=m.x.text),
    ),
    C(
        "f:dim op:have wording x:quote|value|unknown",
        lambda m: m.make("cond", meaning="text", of=m.f, unit="contains", text=m.x.text),
    ),
    C(
        "f:dim be|named|of not? x:quote",
        lambda m: m.make("cond", meaning="text", of=m.f, unit="eq", text=m.x.text, negated=m.has("not")),
    ),
    C("f:field be? not? missing", lambda m: m.make("cond", meaning="missing", of=m.f, negated=m.has("not"))),
    C("not? missing f:field", lambda m: m.make("cond", meaning="missing", of=m.f, negated=m.has("not"))),
    C("f:num|date|event be? not? op:compare|since pronoun? g:num|date", _against_field),
    C(
        "~be|link|have op:compare pronoun? g:num",
        lambda m: m.make("cond", meaning="columns", parts=(m.g,), unit=m.op.meaning),
    ),
    C(
        "op:compare ~in? ~value|period|flag|rest|not",
        lambda m: (
            [m.op.but(role="more", text=m.op.text.removesuffix(" than")), Term("than")]
            if m.op.text.endswith("than")
            else None
        ),
    ),
    C("x:value|segment|period|days|late", _as_condition),
    # Rates, before a flag is taken for a condition
    C(
        "n:not? x:flag|cond|event rate",
        lambda m: m.make("figure", meaning="rate", of=m.x, negated=m.has("not")),
    ),
    C("rate of x:flag|cond", lambda m: m.make("figure", meaning="rate", of=m.x)),
    C("g:by|each|per x:flag", lambda m: m.make("group", meaning=m.g.role, of=m.x) if not m.x.unit else None),
    C("~group and x:flag", lambda m: m.make("group", meaning="by", of=m.x)),
    C("x:flag", _as_condition),
    # "Total west revenue" is "total revenue, west".
    C(
        f"~{_OPERATOR} ~of|number? c:cond+ possessive? x:table|dim|num|event",
        lambda m: [m.x.but(spans=spans_of(m.x)), *m.all("c")],
    ),
    C("~by|each|per c:cond+ x:table", lambda m: [m.x, *m.all("c")]),
    C(f"~{_OPERATOR} ~of|number? n:not c:cond x:table|dim|num|event", lambda m: [m.x, m.n, m.c]),
    C(f"~{_OPERATOR} ~of? k:customers|present x:table|dim|num", lambda m: [m.x, m.k]),
    # Figures
    C("c:count of table x:num", lambda m: m.keep(m.x) if m.x.text.endswith("ed") else None),
    C(
        "x:dim c:count",
        lambda m: (
            m.keep(m.x)
            if m.c.text.lower() in ("number", "numbers") and m.schema.kind(m.x.target) == "key"
            else None
        ),
    ),
    C("c:count of? distinct? x:table|dim|num|event|grain", _count),
    C(
        "x:table|dim|event c:count",
        lambda m: (
            _count(m)
            if m.c.meaning != "asked" and (m.x.role != "dim" or m.c.text.lower() != "number")
            else None
        ),
    ),
    C(
        "c:count of? ~next:distinct|figure|of?",
        lambda m: (
            m.make("figure", meaning="count", unit=m.c.meaning)
            if m.c.meaning != "volume" and not m.next.role
            else None
        ),
    ),
    C("n:ordinal percentile", lambda m: m.make("agg", meaning="percentile", number=m.n.number)),
    C("a:num op:arithmetic b:num|number", _arithmetic),
    C("a:agg.avg|agg.median each:periodic|table x:measure|table", _average_each),
    C("each:periodic a:agg.avg|agg.median of? x:measure|table", _average_each),
    C("a:function comma|and+ a:function comma|and+ a:function of|in? x:measure|date", _aggregate),
    C("a:function comma|and+ a:function of|in? x:measure|date", _aggregate),
    C("a:agg of|in? distinct? x:measure|table|event", _aggregate),
    C("a:agg.sum of? distinct? x:dim", _aggregate),
    C("x:num a:agg ~$|in|by|each|cond|per", _aggregate),
    C("a:measure c:cond* op:arithmetic|as_share|per b:measure|number", _arithmetic),
    C("a:table c:cond* op:as_share b:measure|table", _arithmetic),
    C("op:ratio of|between a:measure|table in.to|and b:measure|table", _arithmetic),
    C("a:measure in.to b:measure op:ratio", _arithmetic),
    C("f:figure c:cond* p:per x:table|dim|grain", _per),
    C("f:figure c:cond* x:periodic", lambda m: _per(m) if m.x.text[:2] == "a " else None),
    # Bounds on fields and figures
    C(
        "f:measure link|be|of|in|have* not? b:bound g:num",
        lambda m: (
            _bounded(m)
            if m.b.unit in ("avg", "median") and m.f.targets and m.f.target.same(m.g.target)
            else None
        ),
    ),
    C("b:bound f:num", lambda m: _bounded(m) if m.b.unit in ("avg", "median") else None),
    C(
        "b:bound x:figure.count",
        lambda m: (
            m.make(
                "cond", meaning="bound", of=m.x.of if m.x.of and m.x.of.role == "num" else m.x, parts=(m.b,)
            )
            if m.b.unit in ("avg", "median")
            else None
        ),
    ),
    C(
        "b:bound of? distinct? c:cond* x:table|dim|num|times|event",
        lambda m: _counted_bound(m) if not m.b.targets and not m.b.unit.strip("money") else None,
    ),
    C("~have|verb b:number distinct? x:table|num|times", _counted_bound),
    C("b:number x:times", _counted_bound),
    C("f:measure|dim link|be|of|in|have|verb* not? b:bound", _bounded),
    C("b:bound of|in f:num", _bounded),
    C("f:num|dim|table be|of? not? n:number or n:number ~next:noun|num|times?", _equal),
    C("f:num|dim|table be|of? not? n:number ~next:noun|num|times?", _equal),
    C("x:bound", _as_condition),
    # Negation
    C("n:not be|in|have|verb|event|of|by|pronoun|link* c:cond", _negated),
    C(
        "not be|have* v:table in|by|of* x:table",
        lambda m: m.make("cond", meaning="absent", of=m.x) if m.v.unit == "verb" else None,
    ),
    C(
        "not be|in|have|verb|of|by* x:table",
        lambda m: (
            m.make("cond", meaning="absent", of=m.x) if m.x.text.isascii() or m.before.role != "^" else None
        ),
    ),
    C("not be|have|verb* x:event|field", lambda m: m.make("cond", meaning="present", of=m.x, negated=True)),
    C(
        "not be|have* x:verb",
        lambda m: (
            m.make("cond", meaning="absent", of=m.x)
            if "buy" in m.x.meaning or "sell" in m.x.meaning
            else None
        ),
    ),
    C("a:cond table? or be|in|have|link|verb|table* b:cond", _either),
    # Rankings
    C("r:extreme|most|adjective x:count of", lambda m: [m.r, m.x]),
    C(f"top n:number r:{_RANKS} x:table|dim|measure|grain|date?", _rank),
    C(f"r:{_RANKS} n:number of? x:table|dim|measure|grain|date?", _rank),
    C(f"n:number|ordinal r:{_RANKS} of? x:table|dim|measure|grain|date?", _rank),
    C("r:most in? distinct? x:table|dim|measure|event|times", _rank),
    C(f"r:{_RANKS} of? x:table|dim|measure|grain|date?", _rank),
    C("r:peak", lambda m: m.make("rank", meaning=m.r.meaning, unit="peak", parts=(NOTHING, NOTHING))),
    C("r:rank rest:cond|in|of|table|have|be* by:by x:measure|table|date", _ranked_by),
    C("a:rank rest:cond|in|of|have|be|link|verb|by* b:rank", _join_ranks),
    C(
        "~^|ask|asks|be|list|of n:number ~cond* ~table|dim|grain",
        lambda m: (
            m.make("limit", number=m.n.number)
            if isinstance(m.n.number, int) and m.n.number > 0 and not m.n.unit
            else None
        ),
    ),
    # Sorts
    C(
        "~figure s:sort by? x:table|dim",
        lambda m: m.make("group", meaning="by", of=m.x) if m.s.text.startswith("ordered") else None,
    ),
    C(
        "s:sort in|pronoun* direction|alphabetical* by|of|in pronoun? x:field|figure|table in? direction|alphabetical*",
        _order,
    ),
    C("in? direction|alphabetical+ sort? by|of pronoun? x:field|figure", _order),
    C("by pronoun? x:field|figure in? direction|alphabetical+", _order),
    C("s:sort? in? direction|alphabetical+", _order),
    C(
        "~^|ask|and|comma s:sort",
        lambda m: m.make("order", unit="rank" if m.s.text.lower().startswith("rank") else ""),
    ),
    # Groups
    C(
        "in d:distinct x:table|dim",
        lambda m: m.make("group", meaning="each", of=m.x) if m.d.text == "different" else None,
    ),
    C("g:by|each|per pronoun|distinct? x:table|field|grain|band", _groups),
    C("g:group comma|and+ by|each? x:table|field|grain|band", _more_groups),
    C(
        "g:periodic|band.of",
        lambda m: m.make("group", meaning="by", of=m.g.but(role="grain") if m.g.role == "periodic" else m.g),
    ),
    C("~^|again|and|group|rank|cond|table|figure|num g:by x:num", lambda m: m.make("by", of=m.x)),
)

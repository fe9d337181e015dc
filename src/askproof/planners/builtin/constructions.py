"""The grammar: a table of constructions, applied in order. grammar.py explains the patterns.

To teach the planner a new way of saying something, add a row here, and its words to `words/english.toml`.
What is left at the end is read by interpret.py: `cond`, `figure`, `group`, `rank` and `order` terms, names and marks.
"""

from dataclasses import replace

from askproof.planners.builtin.bounds import SECONDS
from askproof.planners.builtin.builders import RANKS, conditions, figures, names, ranks
from askproof.planners.builtin.grammar import Construction
from askproof.planners.builtin.terms import NOTHING, Term, spans_of
from askproof.text.periods import NO_YEAR

C = Construction
_OPERATOR = "count|agg|extreme|most|top|best|common|adjective|distinct|asks|ordinal"

CONSTRUCTIONS = (
    # Names
    C("key:dim be|of|in|possessive|by? x:value|field more:value?", names.through_key),
    C("t:table possessive? f:field", names.own_field),
    C(
        "~by|each|per v:value kind",
        lambda m: m.make("dim", targets=(replace(m.v.target, values=()),), text=m.v.text),
    ),
    C("t:table|dim x:num", lambda m: m.keep(m.x) if names.is_payer(m) else None),
    C("a:table x:table", lambda m: m.keep(m.a) if names.are_its_rows(m) else None),
    C("x:value kind", lambda m: m.keep(m.x) if names.is_membership(m) else None),
    C("x:table kind", lambda m: m.keep(m.x) if m.terms[1].text.startswith("member") else None),
    C("~by|each|per a:dim x:dim", names.qualified),
    C("~event|flag|value x:num", lambda m: m.make("rate") if names.is_rate_of_rows(m) else None),
    C("x:dim|flag kind", lambda m: m.keep(m.x)),
    C("x:dim b:band", lambda m: m.keep(m.x) if m.schema.type(m.x.target) == "text" else None),
    C("u:grain.year of x:num", lambda m: m.keep(m.x) if names.is_in_years(m) else None),
    C("kind of x:dim", lambda m: m.keep(m.x) if names.is_kind(m) else None),
    C("x:num in? u:unit.money", lambda m: m.keep(m.x) if names.is_its_currency(m) else None),
    C("x:num kind", lambda m: m.keep(m.x) if m.terms[1].text.startswith("year") else None),
    C(
        "x:num times|duration",
        lambda m: (
            m.keep(m.x)
            if m.schema.seconds(m.x.target) and m.terms[1].text.lower() in ("time", "times")
            else None
        ),
    ),
    C("x:num word:money", names.restated),
    C("x:num t:table", lambda m: m.keep(m.x) if names.is_what_all_are(m) else None),
    C(
        "x:num ~t:table",
        lambda m: m.make("cond", meaning="present", of=m.x) if names.is_adjective(m) else None,
    ),
    C("word:money of|in x:num", names.restated),
    C("a:value comma|and|or+ in? b:value", names.more_values),
    C("f:dim|flag be|of|in* not? named? v:value", names.value_of_field),
    C("v:value f:dim|flag", names.value_of_field),
    C("a:value comma|and|or+ in? b:value", names.more_values),
    C("named v:value", lambda m: m.keep(m.v)),
    C(
        "f:flag be? not? t:truth",
        lambda m: m.keep(m.f, negated=(m.t.meaning == "false") != m.has("not"), unit="said"),
    ),
    C("g:grain of|in d:date|event", names.grain_of_date),
    C(
        "g:grain.decade of d:dim",
        lambda m: m.keep(m.g, of=m.d) if m.schema.kind(m.d.target) == "year" else None,
    ),
    C("d:event g:grain", lambda m: m.keep(m.g, of=m.d) if m.g.text[-1] != "s" else None),
    C("have and|or|versus not x:flag|value|num", conditions.with_and_without),
    C(
        "u:grain since.gte e:date",
        lambda m: m.make("figure", meaning="between", parts=(m.e,), unit=m.u.meaning, text="today"),
    ),
    # Numbers and their bounds
    C("f:num b:band", figures.extremes),
    C("b:band of f:num", figures.extremes),
    C("n:number u:unit|grain", names.with_unit),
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
    C("between|in.from a:number and|in.to b:number", conditions.number_range),
    C("~num a:number in.to b:number", conditions.number_range),
    C(
        "op:more f:num than n:number",
        lambda m: [
            m.f,
            Term("bound", spans_of(m.op, *m.terms[2:]), m.op.meaning, number=m.n.number, unit=m.n.unit),
        ],
    ),
    C("op:compare f:num n:number ~$|in|by|and|comma|each", conditions.bound),
    C("op:compare n:number", conditions.bound),
    C("op:since.lt|since.gt n:number", lambda m: conditions.bound(m) if m.n.unit in SECONDS else None),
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
    C("between|in.from a:clock and|in.to b:clock", conditions.clock_range),
    C("f:dim|date|event be? op:since|in c:clock later:onward?", conditions.clock),
    C("op:since? c:clock later:onward?", conditions.clock),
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
            if conditions.holds_years(m)
            else None
        ),
    ),
    C(
        "f:num be|in+ p:period",
        lambda m: (
            m.make(
                "cond", meaning="bound", of=m.f, parts=(Term("bound", meaning="eq", number=int(m.p.meaning)),)
            )
            if conditions.holds_years(m)
            else None
        ),
    ),
    C("x:pronoun p:period", lambda m: m.keep(m.p) if m.x.text.lower() == "this" else None),
    C(
        "~period op:compare.gt|in ~period",
        lambda m: m.make("versus") if m.op.text.lower() == "over" else None,
    ),
    C("op:since grain.year? p:period", conditions.period_bound),
    C("p:period op:onward", conditions.period_bound),
    C(
        "in.from p:period on:in ~$",
        lambda m: m.keep(m.p, unit="gte") if m.on.text == "on" and not m.p.unit else None,
    ),
    C("in.from p:period", lambda m: m.keep(m.p, unit="gte") if conditions.opens_series(m) else None),
    C(
        "each p:period",
        lambda m: m.keep(m.p, unit="every") if m.p.meaning.startswith(NO_YEAR) and not m.p.unit else None,
    ),
    C("d:date|event be|of|in* p:period", lambda m: m.keep(m.p, of=m.d) if m.d.role == "date" else None),
    C(
        "g:grain be|of? p:period",
        lambda m: (
            m.keep(m.p)
            if (
                (m.g.meaning == "year" and m.p.meaning.isdigit())
                or (m.has("of") and m.g.meaning == "month" and "-" in m.p.meaning)
            )
            and m.before.role not in ("by", "each", "per", "asks", *RANKS.split("|"))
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
    C("b:bound of|in.from|since.gt be? e:event|date", conditions.time_since),
    C("e:event duration", lambda m: m.make("figure", meaning="between", parts=(m.e,))),
    # Tests of text and of missing values
    C("f:dim? link|be|have* not? op:text wording? x:quote|value|unknown", conditions.typed_text),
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
    C("op:more in? f:num than in? pronoun? g:num", conditions.more_than_field),
    C("~num be? r:relates ~num", lambda m: [Term("analysis", m.r.spans, "correlation"), Term("and")]),
    C("~^|ask|be a:num op:compare.gt b:num", figures.over),
    C("f:num|date|event be? not? op:compare|since pronoun? g:num|date", conditions.against_field),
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
    C("~versus x:not ~$|comma|in|by|ask|agg", lambda m: m.make("rest")),
    C("x:value|segment|period|days|late", conditions.as_condition),
    # Rates, before a flag is taken for a condition
    C("x:cond.value event rate", lambda m: m.make("figure", meaning="rate", of=m.x)),
    C("x:dim rate", figures.rate_of_presence),
    C("x:cond.late event|table|dim rate", lambda m: m.make("figure", meaning="rate", of=m.x)),
    C(
        "n:not? x:flag|cond|event table? rate",
        lambda m: m.make("figure", meaning="rate", of=m.x, negated=m.has("not")),
    ),
    C("x:num rate", figures.rate_of_number),
    C(
        "~^|ask|cond|possessive|rank x:num p:share",
        lambda m: (
            figures.rate_of_number(m)
            if m.p.text.lower() in ("percentage", "%") and m.after.role != "of"
            else None
        ),
    ),
    C("op:ratio of|between table? link? a:cond table? in.to|and table? link? b:cond", figures.odds),
    C("a:cond in.to b:cond op:ratio", figures.odds),
    C("a:cond op:as_share b:cond ~$|in|by", lambda m: figures.odds(m) if figures.is_of_figure(m) else None),
    C(
        "~extreme|most|best share of x:flag|cond table?",
        lambda m: m.make("figure", meaning="rate", of=m.x) if m.x.meaning != "period" else None,
    ),
    C("rate of x:flag|cond", lambda m: m.make("figure", meaning="rate", of=m.x)),
    C(
        "g:by|each|per x:flag",
        lambda m: (
            m.make("group", meaning=m.g.role, of=m.x) if not m.x.unit and m.after.role != "num" else None
        ),
    ),
    C("~group and x:flag", lambda m: m.make("group", meaning="by", of=m.x)),
    C("x:flag", conditions.as_condition),
    # "Total west revenue" is "total revenue, west".
    C(
        f"~{_OPERATOR} ~of|number? c:cond+ possessive? x:table|dim|num|event",
        lambda m: [m.x.but(spans=spans_of(m.x)), *m.all("c")],
    ),
    C("~by|each|per c:cond+ x:table|num", lambda m: [m.x, *m.all("c")]),
    C(f"~{_OPERATOR} ~of|number? n:not c:cond x:table|dim|num|event", lambda m: [m.x, m.n, m.c]),
    C(f"~{_OPERATOR} ~of? k:customers|present x:table|dim|num", lambda m: [m.x, m.k]),
    # Figures
    C(
        "c:count of table x:num",
        lambda m: m.keep(m.x) if m.x.text.endswith("ed") and m.after.role != "bound" else None,
    ),
    C("~share ~of ~cond* g:grain", names.periods_as_rows),
    C(
        "~^|ask ~cond+ g:grain ~by|per|each|in",
        lambda m: names.periods_as_rows(m) if m.g.text[-1] == "s" else None,
    ),
    C(
        "~cond.value|cond.flag g:grain ~than|versus|or|$|in",
        lambda m: (
            names.periods_as_rows(m)
            if m.g.text[-1] == "s"
            and not any(one.role in ("count", "asks", *RANKS.split("|")) for one in m.question)
            else None
        ),
    ),
    C("~count ~of? c:cond+ g:grain", lambda m: [m.g, *m.all("c")]),
    C(
        "x:dim c:count",
        lambda m: (
            m.keep(m.x)
            if m.c.text.lower() in ("number", "numbers") and m.schema.kind(m.x.target) == "key"
            else None
        ),
    ),
    C("count.asked x:more ~num", lambda m: m.keep(m.x)),
    C(
        "x:num count ~$|in|by|each|per|cond|trend",
        lambda m: m.keep(m.x) if m.terms[1].text.lower() == "count" else None,
    ),
    C("~by|each|per|common count of x:num", names.as_category),
    C("~asks.which x:num ~have|verb", lambda m: m.keep(m.x, role="dim") if names.has_few(m) else None),
    C(
        "~^ c:distinct x:dim",
        lambda m: [Term("count"), m.c, m.x] if names.is_many(m) else None,
    ),
    C("count? u:grain|unit of c:cond* x:num", figures.time_of),
    C("c:count of? distinct? x:table|dim|num|event|grain", figures.count),
    C(
        "x:table|dim|event c:count",
        lambda m: (
            figures.count(m)
            if m.c.meaning != "asked" and (m.x.role != "dim" or m.c.text.lower() != "number")
            else None
        ),
    ),
    C(
        "c:count of? distinct? ~next:figure|of?",
        lambda m: (
            m.make("figure", meaning="count", unit=m.c.meaning, distinct=m.has("distinct"))
            if m.c.meaning != "volume" and not m.next.role
            else None
        ),
    ),
    C("n:ordinal percentile", lambda m: m.make("agg", meaning="percentile", number=m.n.number)),
    C("a:num op:arithmetic b:num|number", figures.arithmetic),
    C("a:agg.avg|agg.median each:periodic|table x:measure|table", figures.average_each),
    C("a:agg.avg|agg.median each:periodic c:cond+ x:measure|table", figures.average_each),
    C("each:periodic a:agg.avg|agg.median of? x:measure|table", figures.average_each),
    C("a:function comma|and+ a:function comma|and+ a:function of|in? x:measure|date", figures.aggregate),
    C("a:function comma|and+ a:function of|in? x:measure|date", figures.aggregate),
    C("a:agg of|in? distinct? x:measure|table|event", figures.aggregate),
    C("a:agg.sum of? distinct? x:dim", figures.aggregate),
    C("x:num a:agg ~$|in|by|each|cond|per", figures.aggregate),
    C("x:measure in u:grain|unit", figures.in_unit),
    C("a:measure|table c:cond* op:per n:number b:measure|table", figures.per_so_many),
    C("a:measure|table c:cond* op:per n:number", figures.per_so_many),
    C("a:measure c:cond* op:arithmetic|as_share b:number", figures.arithmetic),
    C("a:measure c:cond* op:arithmetic|as_share|per b:measure", figures.arithmetic),
    C("a:table c:cond* op:as_share b:measure|table", figures.arithmetic),
    C("~cond ~in|cond* op:as_share", lambda m: [m.op.but(role="share")]),
    C("op:ratio of|between a:measure|table in.to|and b:measure|table", figures.arithmetic),
    C("a:measure in.to b:measure op:ratio", figures.arithmetic),
    C(
        "in a:agg.avg g:grain",
        lambda m: [Term("overall", spans_of(*m.terms[:2]), "avg"), Term("group", m.g.spans, "per", of=m.g)],
    ),
    C("f:figure c:cond* p:per x:table|dim|grain", figures.per),
    C("f:figure c:cond* x:periodic", lambda m: figures.per(m) if m.x.text[:2] == "a " else None),
    # Bounds on fields and figures
    C(
        "f:measure link|be|of|in|have* not? b:bound g:num",
        lambda m: (
            conditions.bounded(m)
            if m.b.unit in ("avg", "median") and m.f.targets and m.f.target.same(m.g.target)
            else None
        ),
    ),
    C("b:bound f:num", lambda m: conditions.bounded(m) if m.b.unit in ("avg", "median") else None),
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
        lambda m: conditions.counted_bound(m) if not m.b.targets and not m.b.unit.strip("money") else None,
    ),
    C("~have|verb b:number distinct? x:table|num|times", conditions.counted_bound),
    C("b:number x:times", conditions.counted_bound),
    C("f:measure|dim link|be|of|in|have|verb* not? b:bound", conditions.bounded),
    C("b:bound of|in f:num", conditions.bounded),
    C("f:num|dim|table be|of? not? n:number or n:number ~next:noun|num|times?", conditions.equal),
    C("f:num|dim|table be|of? not? n:number ~next:noun|num|times?", conditions.equal),
    C("b:number x:num", conditions.one_of_few),
    C("x:bound", conditions.as_condition),
    C("have? x:cond.bound rate", lambda m: m.make("figure", meaning="rate", of=m.x)),
    # Negation
    C("n:not be|in|have|verb|event|of|by|pronoun|link* c:cond", conditions.negated),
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
    C("n:not be|have|verb* x:event|field", conditions.without_field),
    C(
        "not be|have* x:verb",
        lambda m: (
            m.make("cond", meaning="absent", of=m.x)
            if "buy" in m.x.meaning or "sell" in m.x.meaning
            else None
        ),
    ),
    C("a:cond table? or be|in|have|link|verb|table* b:cond", conditions.either),
    # Rankings
    C("r:adjective g:grain", conditions.latest_period),
    C(
        "r:adjective ~num",
        lambda m: m.keep(m.r, role="present", targets=(), meaning="") if conditions.is_latest(m) else None,
    ),
    C("r:extreme|most|adjective x:count of", lambda m: [m.r, m.x]),
    C(f"top n:number r:{RANKS} x:table|dim|measure|grain|date?", ranks.rank),
    C(f"r:{RANKS} n:number of? x:table|dim|measure|grain|date?", ranks.rank),
    C(f"n:number|ordinal r:{RANKS} of? x:table|dim|measure|grain|date?", ranks.rank),
    C("r:most in? distinct? x:table|dim|measure|event|times", ranks.rank),
    C(f"r:{RANKS} of? x:table|dim|measure|grain|date?", ranks.rank),
    C("r:peak", lambda m: m.make("rank", meaning=m.r.meaning, unit="peak", parts=(NOTHING, NOTHING))),
    C("r:rank rest:cond|in|of|table|have|be* by:by x:measure|table|date|event", ranks.ranked_by),
    C("a:rank rest:cond|in|of|have|be|link|verb|by* b:rank", ranks.join_ranks),
    C(
        "~^|ask|asks|be|list|of n:number ~cond* ~table|dim|grain",
        lambda m: (
            m.make("limit", number=m.n.number)
            if isinstance(m.n.number, int) and 0 < m.n.number < 1900 and not m.n.unit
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
        ranks.order,
    ),
    C("in? direction|alphabetical+ sort? by|of pronoun? x:field|figure", ranks.order),
    C("by pronoun? x:field|figure in? direction|alphabetical+", ranks.order),
    C("s:sort? in? direction|alphabetical+", ranks.order),
    C(
        "~^|ask|and|comma s:sort",
        lambda m: m.make("order", unit="rank" if m.s.text.lower().startswith("rank") else ""),
    ),
    # Groups
    C(
        "in d:distinct x:table|dim",
        lambda m: m.make("group", meaning="each", of=m.x) if m.d.text == "different" else None,
    ),
    C("g:by|each|per pronoun|distinct? x:table|field|grain|band", ranks.groups),
    C("g:group comma|and+ by|each? x:table|field|grain|band", ranks.more_groups),
    C(
        "g:periodic|band.of",
        lambda m: m.make("group", meaning="by", of=m.g.but(role="grain") if m.g.role == "periodic" else m.g),
    ),
    C("~^|again|and|group|rank|cond|table|figure|num g:by x:num", lambda m: m.make("by", of=m.x)),
)

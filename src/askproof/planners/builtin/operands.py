"""The numbers that a question may mean without naming them: a table's main figure, money spent, time taken."""

from dataclasses import dataclass

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.main_numbers import main_number, money_moved
from askproof.planners.builtin.reading import Json, Measure
from askproof.planners.builtin.request import formula
from askproof.planners.builtin.search import CLOSE, GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.vocabulary import base, stems, word_list, word_set
from askproof.spec.requests import as_dict

SIGNS = {"multiply": "times", "divide": "divided by", "add": "plus", "subtract": "minus"}


@dataclass(frozen=True)
class Operand:
    """A number that each row has. `unit` is that of a duration worked out from dates."""

    column: str | Json
    source: str
    words: str
    about: Target | None = None
    unit: str = ""


def operand(draft: Draft, term: Term) -> Operand:
    schema = draft.schema
    if term.role == "number":
        return Operand(term.number, "", f"{term.number}")  # type: ignore[arg-type]
    if term.meaning == "between":
        return _between(draft, term)
    if term.role == "figure":
        if term.meaning not in SIGNS:
            raise Unreadable
        left, right = (operand(draft, one) for one in term.parts)
        column = {"op": term.meaning, "left": left.column, "right": right.column}
        source = schema.lowest(filter(None, (left.source, right.source))) or left.source
        return Operand(column, source, f"{left.words} {SIGNS[term.meaning]} {right.words}")
    target = term.target
    if target.metric is None:
        return Operand(target.column, target.home, schema.say(target), target)
    named = as_dict(schema.metric(target).metric)
    if named.get("aggregation") != "sum" or "filter" in named:
        raise Unreadable
    return Operand(named["metric"], target.home, schema.say(target), target)


def _between(draft: Draft, term: Term) -> Operand:
    schema, precedes = draft.schema, draft.schema.contents.precedes
    start, end = term.parts[0].target, term.parts[-1].target
    if term.text == "today":
        column = {"function": "date_diff", "of": [start.column, {"function": "today"}], "unit": term.unit}
        return Operand(column, start.home, f"{term.unit}s since {schema.say(start)}", unit=term.unit)
    if len(term.parts) == 1:
        source = schema.lowest([end.source, *draft.sources]) if term.text == "since" else None
        others = [one for one in schema.time.dates(source or end.source) if not one.same(end)]
        fitting = [
            one for one in others if (precedes(end, one) if term.text == "since" else precedes(one, end))
        ]
        # Nothing is timed from a birth, or from the day on which it was due.
        start = draft.pick(
            (
                one.plus(0.7 * (schema.has_word(one, "deadlines") or "birth" in schema.words(one)))
                for one in levelled(fitting or others)
            ),
            "there are no two dates to count between",
        )
        start, end = (end, start) if term.text == "since" else (start, end)
    if precedes(end, start):
        start, end = end, start
    unit = term.unit or "day"
    if unit not in ("second", "minute", "hour", "day", "week", "month", "year"):
        raise Unreadable
    column = {"function": "date_diff", "of": [start.column, end.column], "unit": unit}
    source = schema.lowest([start.home, end.home]) or end.home
    return Operand(column, source, f"{unit}s between {schema.say(start)} and {schema.say(end)}", unit=unit)


def as_term(draft: Draft, target: Target, *said: Term | None) -> Term:
    spans = tuple(span for one in said if one for span in one.spans)
    return Term(draft.schema.role(target), spans, targets=(target,))


def numbers(draft: Draft) -> list[Target]:
    """Every number of the sources in play, and of those below them, the likeliest first."""
    schema = draft.schema
    sources = [
        *draft.sources,
        *(one for one in schema.main_tables[:8] if any(schema.is_above(at, one) for at in draft.sources)),
    ]
    found = [
        one
        for source in dict.fromkeys(sources)
        for one in (*schema.metrics(source), *schema.fields(source, "num")[:60])
    ]
    totals = [schema.metric(one).metric for one in found if one.metric]
    summed = [one.metric for one in totals if one.aggregation == "sum" and one.filter is None]
    found = [one for one in found if one.metric or (one.column not in summed and one.field not in summed)]
    order = {"metric": 0, "amount": 1, "level": 1}
    return sorted(found, key=lambda one: (not schema.has_word(one, "merits"), order.get(schema.kind(one), 2)))


def amount_named(draft: Draft, noun: Term) -> Target | None:
    """ "Downtime" is the field `Downtime Mins`, and not how many rows its log has."""
    schema, said = draft.schema, stems(noun.text)
    # What was "paid" is the amount of the payments.
    if noun.role == "table" and noun.text.lower() in ("pay", "paid", "donated", "contributed", "refunded"):
        return next(iter(main_number(schema, noun.target.source)), None)
    is_mass = noun.role == "table" and len(said) == 1 and said[0] == noun.text.lower()
    fields = schema.fields(noun.target.source, "num") if is_mass else ()
    own = [one for one in fields if schema.words(one)[0] == said[0] and schema.seconds(one)]
    return own[0] if len(own) == 1 else None


def age(draft: Draft) -> Term | None:
    """The years since a date of birth, where no field holds the age."""
    schema = draft.schema
    born = [
        one for at in draft.sources[:2] for one in schema.fields(at, "date") if "birth" in schema.words(one)
    ]
    if len(born) != 1 or schema.figures("age"):
        return None
    return Term("figure", meaning="between", parts=(as_term(draft, born[0]),), unit="year", text="today")


def whole_of(draft: Draft, part: Target) -> Target | None:
    """`total_population` for `urban_population`, or `total_cars` for `diesel`."""
    schema, said = draft.schema, set(draft.schema.words(part))
    if not part.field or schema.has_word(part, "aims"):
        return None
    larger = (
        one
        for one in schema.fields(part.source, "num")
        if schema.contents.mean(one) > schema.contents.mean(part)
    )
    named = (one for one in larger if set() < set(schema.words(one)) - {"total", "all"} < said - {"total"})
    return next(named, None) or schema.total_over(part)


def wholes_of(draft: Draft, part: Target) -> list[Target]:
    """What a rate of some amount may be out of. A usual one, such as `total_cases` for `rejects`, is no guess."""
    schema, size = draft.schema, draft.schema.contents.mean
    larger = [
        one
        for one in schema.fields(part.source, "num")
        if schema.kind(one) != "rate" and size(one) > size(part)
    ]

    def doubts(one: Target) -> tuple[bool, ...]:
        is_unlike = schema.is_money(one) != schema.is_money(part) or schema.seconds(one) != schema.seconds(
            part
        )
        return (
            is_unlike or not schema.contents.bounds(one, part),
            not (schema.has_word(one, "bases") or {*schema.words(one)} < {*schema.words(part)})
            or schema.has_word(one, "aims"),
            {*schema.words(one)}.isdisjoint(schema.words(part)),
        )

    ranked = sorted(larger, key=lambda one: (doubts(one), size(one)))
    return [
        one.plus(GUESS + at / 10 if any(doubts(one)[:2]) else CLOSE * doubts(one)[2])
        for at, one in enumerate(ranked)
    ]


def series_names(draft: Draft, figure: Target) -> list[str]:
    """Where a field says which figure each row holds, the one that the question names, and then its unit."""
    schema = draft.schema
    for value in (one.target for one in draft.names if one.role == "value"):
        if value.same(schema.named(value.source, word_list("series"))) and schema.is_above(
            value.source, figure.source
        ):
            unit = schema.named(value.source, ["unit", "unit of measure", "uom"])
            return [
                str(one) for one in (value.values[0], *(schema.contents.beside(unit, value) if unit else ()))
            ]
    return []


def by_verb(draft: Draft, counted: bool = False) -> list[Target]:
    """What "sold", "spent" and "earned" measure. With `counted`, things are asked for rather than money."""
    schema = draft.schema
    if draft.verb("sell", "buy") and not draft.verb("spend"):
        quantity = [schema.quantity.plus(0 if counted else 0.1)] if schema.quantity else []
        money = [one.plus(-one.cost) for one in schema.revenue]
        is_money = draft.first("amount", "money", "overall", "agg") or any(
            one.unit == "money" for one in draft.names
        )
        return quantity if counted else money if is_money else [*money, *quantity]
    if counted:
        return []
    if verb := draft.verb("spend"):
        is_ours = any(
            one.lower in ("we", "i", "our", "my", "us") for one in draft.scan.tokens[: verb.start + 2]
        )
        if _is_to_us(draft, verb):
            received = schema.named(main_source(draft), ["received", "amount received", "amount paid"])
            if taken := [received] if received else money_moved(schema, main_source(draft), "paid_in"):
                return taken
        wages = schema.figures("salary") if verb.text.lower().startswith("pa") else []
        found = [one for one in wages if not one.metric] or schema.figures("spending", "expense", "spend")
        found = [one for one in found if one.cost < 1 and (schema.kind(one) != "rate" or one in wages)]
        found = found or (money_moved(schema, main_source(draft), "paid_out") if is_ours else [])
        found = found or [one.plus(GUESS * is_ours) for one in schema.revenue]
        return levelled(found or _main_money(draft, "paid_out"))
    if verb := draft.verb("earn"):
        found = schema.revenue or schema.figures(*["gross"] * verb.text.startswith("gross"))
        found = found or (schema.figures("salary") if "earn" in verb.text else [])
        # What other people earn is their income, and no other money that comes in.
        is_theirs = "earn" in verb.text and not any(one.lower in ("we", "i") for one in draft.scan.tokens)
        return levelled(found or [one.plus(GUESS * is_theirs) for one in _main_money(draft, "paid_in")])
    return []


def _is_to_us(draft: Draft, verb: Term) -> bool:
    return verb.text.lower() in ("pay", "pays", "paid") and draft.scan.word(verb.start + 1) == "us"


def _main_money(draft: Draft, way: str) -> list[Target]:
    schema, source = draft.schema, main_source(draft)
    is_unfit = way == "paid_out" and schema.has_word(Target(source), "incomings")
    own = [one.plus(GUESS * is_unfit) for one in main_number(schema, source) if schema.is_money(one)]
    return own or money_moved(schema, source, way)


def booked(draft: Draft, source: str) -> Term | None:
    """In double entry, revenue is its credits less its debits, and an expense the other way round."""
    schema = draft.schema
    sides = [schema.named(source, [one, f"{one} amount"]) for one in ("debit", "credit")]
    said = {word for one in draft.names if one.role in ("value", "money") for word in stems(one.text)}
    if None in sides or schema.catalog.facts.implied("spending") or not draft.first("cond"):
        return None
    is_earned = bool(said & {"revenue", "income", "sale"})
    if is_earned == bool(said & word_set("paid_out") or draft.verb("spend")):
        return None
    parts = tuple(as_term(draft, one) for one in sides[:: -1 if is_earned else 1] if one)
    return Term("figure", meaning="subtract", parts=parts)


def by_deed(draft: Draft) -> list[Target]:
    """ "How much did we generate" is of the one figure that has that verb in its name."""
    done = (
        one
        for one in draft.names
        if one.role in ("verb", "event") or (one.role == "table" and _is_done(draft, one))
        if not _is_to_us(draft, one)
    )
    verbs = {base(word) for one in done for word in stems(one.text)[:1]}
    found = [
        one
        for one in (numbers(draft) if verbs else ())
        if one.field and any(base(word) in verbs and base(word) != word for word in draft.schema.words(one))
    ]
    return found if len(found) == 1 else []


def main_source(draft: Draft) -> str:
    """The source of events that lies below all that the question names."""
    schema = draft.schema
    source = schema.lowest(draft.sources) or draft.sources[0]
    # What we "invoiced" is in the invoices, and not in the receipts below them.
    deeds = [
        one.target.source
        for one in draft.names
        if one.role == "event" or (one.role == "table" and _is_done(draft, one))
    ]
    is_own = source in deeds and any(schema.kind(one) != "rate" for one in schema.fields(source, "num"))
    if is_own and "order" not in schema.words(Target(source)):
        return source
    return next((one for one in schema.main_tables if schema.is_above(source, one)), source)


def _is_done(draft: Draft, term: Term) -> bool:
    return term.unit == "verb" or draft.scan.word(term.start - 1) == "we"


def levelled(targets: list[Target]) -> list[Target]:
    least = min((one.cost for one in targets if one.cost < GUESS), default=0)
    return [one.plus(-least) for one in targets]


def orders_of(draft: Draft, customer: Target) -> Term | None:
    """What a customer comes back for: the rows that point at them, or the orders of a file of lines."""
    schema = draft.schema
    sources = [customer.source]
    if customer.field is None:
        children = dict.fromkeys(link.child for link in schema.catalog.children(customer.source))
        sales = [one for one in children if schema.has_word(Target(one), "sales") and one in schema.tables]
        sources = sales or [one for one in children if schema.time.dates(one) and one in schema.tables]
    if len(sources) != 1 or (customer.field and schema.identifies(customer)):
        return None
    lines = schema.catalog.facts.lines(sources[0])
    return as_term(draft, Target(sources[0], lines.field if lines else None))


def durations(draft: Draft, said: Term | None) -> Term:
    """What "how long" or "slowest" is about: a field of time, or the time between two dates."""
    schema, event = draft.schema, draft.first("event")
    fields = [
        one
        for at in draft.sources
        for one in schema.fields(at, "num")
        if schema.seconds(one) or {"duration", "time"} & set(schema.words(one))
    ]
    ends = [
        one
        for at in draft.sources
        for one in schema.fields(at, "date")
        if schema.has_word(one, "endings_in_time") and len(schema.time.dates(at)) > 1
    ]
    options = [one for one in [*fields, *ends] if "age" not in schema.words(one)]
    like = [one for one in options if draft.likeness(one) > 0.8]
    like = [one for one in like if one in fields] or (
        [event.target] if event and len(schema.time.dates(event.target.source)) > 1 else like
    )
    is_only = len(options) == 1 and not schema.has_word(options[0], "allowances")
    sure = like or (options if is_only else [one for one in fields if "duration" in schema.words(one)])
    # "How long do they take to pay" is not whichever length of time the data has.
    is_said = any(one.role == "verb" and draft.scan.word(one.start - 1) == "to" for one in draft.names)
    is_said |= len(options) > 1 and any(one.text.lower() == "wait" for one in draft.names)
    if not like and any(one.text.lower() == "stay" for one in draft.names):
        nights = schema.figures("night")
        sure = nights if len(nights) == 1 else []
    elif not like and is_said:
        sure = []
    target = draft.pick(
        [*(one.plus(-one.cost) for one in sure), *draft.guessed(one for one in options if one not in sure)],
        "nothing in the data is a length of time",
    )
    if event:
        draft.swap(event)
    found = as_term(draft, target, said, event)
    return found if found.role == "num" else Term("figure", found.spans, "between", parts=(found,))


def combined(op: str, left: Measure, right: Measure | float) -> Measure:
    """Arithmetic on two figures, or on a figure and a number. A share is a division."""
    other, words, said = (
        (right.metric, right.words, right.said) if isinstance(right, Measure) else (right, right, ())
    )
    return Measure(
        source=left.source,
        metric=formula("divide" if op == "share" else op, left.metric, other),
        name={"share": "share", "divide": "ratio", "add": "sum", "subtract": "difference"}[op],
        adds_up=op in ("add", "subtract") and left.adds_up,
        words=f"{left.words} {SIGNS.get(op, 'as a share of')} {words}",
        said=(*left.said, *said),
        operands=(left, right) if isinstance(right, Measure) else (left,),
    )

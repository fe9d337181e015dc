"""Readings that aggregate: figures, in groups or whole."""

from askproof.planners.builtin.counts import rows
from askproof.planners.builtin.dates import date_of
from askproof.planners.builtin.dimensions import dimension, listed, unnamed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.measures import measure, named_apart
from askproof.planners.builtin.operands import (
    amount_named,
    as_term,
    booked,
    by_deed,
    by_verb,
    levelled,
    main_source,
    numbers,
)
from askproof.planners.builtin.outputs import outputs_of
from askproof.planners.builtin.reading import Dimension, Measure, Reading
from askproof.planners.builtin.scope import with_tests
from askproof.planners.builtin.search import GUESS, OPEN, Unreadable
from askproof.planners.builtin.terms import NOTHING, Target, Term, is_plural_noun, spans_of
from askproof.planners.builtin.values import MAX_CATEGORIES
from askproof.planners.builtin.vocabulary import stems, word_set


def _implied_measure(draft: Draft) -> Measure:
    """The figure of a question that names none."""
    schema = draft.schema
    things = [
        one
        for one in draft.all("table", "dim")
        if one.role == "table"
        or schema.kind(one.target) == "key"
        or (draft.before(one).role == "of" and draft.first("share"))
    ]
    things = [one for one in things if one.unit != "named"]
    agg, amount, money = draft.first("agg"), draft.first("amount"), draft.first("money")
    is_sum = agg is None or agg.meaning == "sum"
    more = draft.first("more") or NOTHING
    is_vague = more is not NOTHING and more.text.split()[0].lower() not in (
        "more",
        "fewer",
        "less",
        "busier",
        "quieter",
    )
    asks_money = (
        amount
        or money
        or (more is not NOTHING and not things and by_deed(draft))
        or not is_sum
        or is_vague
        or (draft.verb("spend") and not draft.first("share"))
        or (draft.verb("sell", "earn") and not things)
        or (draft.first("growth", "against") and schema.revenue and not things)
    )
    things = [one for one in things if one.unit != "verb"]
    asks_money = asks_money and not (more is not NOTHING and draft.scan.word(more.start + 1) == "people")
    # "The variance for nursing" is from some plan, and no statistic.
    draft.path.pay(GUESS * (agg is not None and agg.meaning == "variance"))
    # "Sales" are seldom their number.
    draft.path.pay(
        GUESS * any(one.text.lower() == "sales" for one in things[:1]) * (not draft.first("share"))
    )
    if things and not (asks_money and not (draft.first("growth", "share") and not money)):
        # "Downtime" may be the rows of its log, or how long they lasted.
        is_mass = things[0].role == "table" and not is_plural_noun(things[0])
        is_mass &= not any(
            one.term.role == "num" and one.cost < GUESS for one in draft.senses[things[0].start]
        )
        own = [
            one
            for one in schema.fields(things[0].target.source, "num")
            if is_mass and (schema.kind(one) in ("amount", "level") or schema.seconds(one))
        ]
        named = amount_named(draft, things[0])
        # "Monthly receipts" may be what came in.
        is_money = things[0].role == "table" and stems(things[0].text)[-1] in word_set("payments")
        paid = [(0.1, one) for one in main_number(schema, things[0].target.source)] if is_money else []
        if amount_of := named or draft.path.choose([(0, None), *paid, *((0.3, one) for one in own[:2])]):
            draft.swap(things[0])
            return measure(draft, Term("figure", things[0].spans, "sum", of=as_term(draft, amount_of)))
        draft.swap(things[0])
        draft.mark(agg, "a count")
        return measure(draft, Term("figure", things[0].spans, "count", of=things[0]))
    source = main_source(draft)
    if is_sum and (net := booked(draft, source)):
        return measure(draft, net.but(spans=spans_of(agg, money, amount)))
    if is_vague and things and things[0].role == "table":
        # "Are web orders bigger" is of whole orders, and not of their lines.
        source = things[0].target.source
    sure = by_verb(draft)
    if (amount or draft.first("more", "growth")) and not (
        any(one.cost < GUESS for one in sure) and draft.verb("spend", "sell", "buy")
    ):
        sure = by_deed(draft) or sure
    sure = sure or main_number(schema, source)
    if not sure and any(one.text.lower() in ("cost", "costs") for one in draft.names):
        sure = levelled(schema.figures("price"))
    if money and money.text.lower().endswith(("value", "worth")):
        sure = [one for one in sure if not schema.is_quantity(one)]
    if money and money.text.lower().startswith(("cost", "spen", "charge")) and not schema.is_outlay(source):
        sure = [one.plus(GUESS * (not schema.has_word(one, "paid_out"))) for one in sure]
    is_lone = bool(schema.own_figure(source)) or (
        len(schema.fields(source, "num")) == 1 and bool(sure) and not schema.key(source)
    )
    is_named = len(schema.tables) == 1 or any(one.targets or one.role == "growth" for one in draft.names)
    is_lone &= len(schema.tables) == 1 or source in draft.sources
    is_sure = (
        is_named
        and (asks_money or is_lone or agg)
        and not draft.first("unknown")
        and (not is_vague or more.text.lower() in ("bigger", "larger", "smaller"))
    )
    has_money = any(
        schema.is_money(one) and schema.kind(one) == "amount" for one in schema.fields(source, "num")
    )
    is_part = (
        draft.first("share")
        and (
            things
            or (draft.first("cond") and draft.verb(""))
            or (draft.first("be", "have", "group") and "market" not in draft.all("share")[0].text)
            or draft.all("share")[0].text == "%"
        )
        and (
            not has_money
            or schema.has_word(Target(source), "people")
            or any(one.meaning == "flag" for one in draft.all("cond"))
            or len(draft.all("cond")) < 2
        )
    )
    counts = not asks_money and not is_lone and (is_part or draft.first("breakdown", "more")) and is_named
    guesses = draft.guessed(one for one in numbers(draft) if not any(map(one.same, sure)))
    options: list[tuple[float, Target | None]] = [
        (one.cost + draft.nearness(one) / 2, one) for one in guesses
    ]
    options += [(one.cost + OPEN * (not is_sure), one) for one in sure]
    if is_sum:
        options.append(
            (0 if counts else GUESS + 1 if asks_money or not is_named else OPEN + 0.1 * has_money, None)
        )
    # "Are we over budget" asks about two totals, and not for a figure of the rows that are.
    draft.path.pay(
        GUESS
        * (
            draft.scan.word(0) in ("are", "is", "were")
            and any(one.meaning == "columns" for one in draft.all("cond"))
        )
    )
    target = draft.path.choose(options, "it does not say what to measure")
    said = [agg, money, amount]
    if (
        target is None
        and any(one.text.lower() == "people" for one in draft.names)
        and schema.figures("population")
    ):
        return measure(draft, Term("figure", meaning="count"))
    if target is None:
        # "What percent of dogs are insured" is of the pets, and not of their visits.
        source = (
            schema.lowest(draft.sources)
            if draft.first("share", "breakdown") or _is_counted_head(draft)
            else None
        ) or source
        return rows(draft, source, as_term(draft, Target(source), *said).spans)
    term = as_term(draft, target, *said)
    function = (
        agg.meaning
        if agg
        else draft.path.choose([(0, "avg"), (0.1, "")])
        if is_vague and more.text.lower() != "better"
        else ""
    )
    is_of_lines = things and (target.home != things[0].target.source or things[0].role == "dim")
    if is_of_lines and (function == "avg" or _is_on_average(draft)):
        return measure(draft, Term("figure", term.spans, "avg", of=term, parts=(things[0],), unit="per"))
    return measure(
        draft,
        Term("figure", term.spans, function, of=term, number=agg.number if agg else None)
        if function
        else term,
    )


def _is_on_average(draft: Draft) -> bool:
    words = [one for one in draft.all("overall") if one.meaning == "avg"]
    for word in words:
        draft.mark(word, "an average")
    return bool(words)


def _is_counted_head(draft: Draft) -> bool:
    """Whether the question opens with a value in the plural, as "wins by season" does."""
    head = draft.terms[0]
    return head.meaning == "value" and head.of is not None and is_plural_noun(head.of)


def aggregation(draft: Draft, terms: list[Term], first: list[Dimension], source: str = "") -> Reading:
    """`first` are dimensions that the caller has made already."""
    measures = [measure(draft, one) for one in terms] or ([] if source else [_implied_measure(draft)])
    source = source or measures[0].source
    dimensions = [*first, *grouped(draft, source)]
    for term in outputs_of(draft):
        if (
            term.role != "num"
            and not any(set(term.spans) <= set(one.said) for one in dimensions)
            and (term.role != "table" or term.target.source != source)
        ):
            # A noun that is not plainly asked for, nor follows "by", is seldom meant as a group.
            is_asked = draft.before(term, "distinct", "cond", "pronoun").role in (
                "",
                "ask",
                "asks",
                "be",
                "list",
                "and",
                "comma",
                "along",
                "share",
                "of",
                "breakdown",
                "contrast",
            )
            # "Orders and tickets for each customer" counts both.
            is_asked &= (
                bool(terms) or term.role != "table" or draft.schema.is_above(term.target.source, source)
            )
            draft.path.pay(
                GUESS * (not is_asked and draft.after(term).role not in ("breakdown", "share", "contrast"))
            )
            dimensions.append(
                dimension(draft, term, source)
                if term.role != "dim" or not first
                else listed(draft.schema, term.target, term.spans)
            )
    if (trend := draft.take("trend", "over time")) and not any(
        one.grain or (one.about and draft.schema.kind(one.about) == "year") for one in dimensions
    ):
        is_yearly = draft.schema.time.finest(date_of(draft, source)) == "year"
        dimensions.append(
            dimension(draft, Term("grain", trend.spans, "year" if is_yearly else "month"), source)
        )
    dangling = next((one for one in draft.all("by", "each", "per") if not one.of), None)
    if dangling or (
        not dimensions
        and not (
            draft.first("more")
            and any(
                one.of and len(one.of.target.values) > 1
                for one in draft.all("cond")
                if one.meaning == "value"
            )
            and draft.take("asks", "which of them")
        )
        and (
            draft.first("breakdown")
            or any(one.meaning in ("who", "where", "when") for one in draft.all("asks"))
        )
    ):
        draft.mark(dangling, "for each")
        dimensions.append(
            dimension(draft, unnamed(draft, source, None if dangling else draft.first("asks")), source)
        )
    if any(not one.groups for one in dimensions):
        raise Unreadable
    draft.take("breakdown", "a breakdown")
    reading = Reading(
        source=source, measures=tuple(named_apart(measures, dimensions)), dimensions=tuple(dimensions)
    )
    return with_tests(draft, reading)


def grouped(draft: Draft, source: str) -> list[Dimension]:
    groups = [(one.of, one.spans) for one in draft.all("group", "by") if one.of]
    if any(
        of.role == "num" and (of.target.metric or draft.schema.variety(of.target) > MAX_CATEGORIES)
        for of, _ in groups
    ):
        draft.path.pay(GUESS)
    # "By role" is no figure for each row of `job_postings`.
    draft.path.pay(
        GUESS
        * any(
            of.role == "table"
            and of.target.source == source
            and of.target.cost > 0.45
            and not draft.schema.label(source)
            for of, _ in groups
        )
    )
    # In "the top 3 items by quantity", it is the quantity that they are ranked by.
    is_top = any(one.number and one.parts[0].role for one in draft.all("rank"))
    if is_top and draft.first("by") is not None and any(of.role == "num" for of, _ in groups):
        raise Unreadable
    return [dimension(draft, of, source, said) for of, said in groups]

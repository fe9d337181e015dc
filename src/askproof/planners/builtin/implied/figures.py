"""Figures that a question implies, or names twice."""

from itertools import pairwise

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import (
    as_term,
    by_verb,
    durations,
)
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import NOTHING, Term, is_plural_noun, spans_of
from askproof.planners.builtin.values import MAX_CATEGORIES
from askproof.planners.builtin.vocabulary import stems


def one_figure(draft: Draft) -> None:
    """ "Cement emissions" and "units in stock" name one figure twice: in general, and then in particular."""
    schema = draft.schema
    numbers = [(one, name) for one in draft.terms if (name := _number_in(one))]
    for (first, a), (second, b) in pairwise(numbers):
        between = draft.terms[draft.terms.index(first) + 1 : draft.terms.index(second)]
        if any(one.role in ("and", "comma", "along", "versus", "than") for one in between) or (
            draft.first("share") and between
        ):
            continue
        for general, particular, term, other in ((a, b, first, second), (b, a, second, first)):
            is_own = general.target.same(schema.own_figure(particular.target.source))
            is_named = set(stems(general.text)) <= set(schema.words(particular.target))
            is_named |= _is_general(draft, general, particular)
            if (is_own or is_named) and "rank" not in (
                term.role,
                other.role if other is not particular and term is not general else "",
            ):
                kept, gone = (term, other) if other is particular and term is not general else (other, term)
                kept_now = kept.but(spans=spans_of(first, second), of=particular if kept is term else kept.of)
                draft.swap(gone)
                draft.swap(kept, kept_now)
                return
            if (is_own or is_named) and term.role == "rank" and other is particular:
                draft.swap(other)
                draft.swap(term, term.but(spans=spans_of(first, second), parts=(particular, term.parts[1])))
                return


def _is_general(draft: Draft, general: Term, particular: Term) -> bool:
    """As "units" is in "units in stock", "sales" in "drink sales", and `total_visits` in "child visits"."""
    schema, whole, part = draft.schema, general.target, particular.target
    if general.text.lower() in ("units", "items") and whole.cost > 0.2:
        return schema.kind(part) == "level" and not schema.is_money(part)
    is_next = general.start == max(particular.spans, default=-2) + 1
    is_total = (
        "total" in schema.words(whole) and bool(schema.words(whole)[1:])
    ) or general.text.lower() == "sales"
    is_alike = schema.is_money(whole) == schema.is_money(part) and not schema.has_word(part, "extras")
    return is_next and is_total and is_alike and schema.contents.bounds(schema.field_of(whole) or whole, part)


def _number_in(term: Term) -> Term | None:
    inner = (
        term.parts[0]
        if term.role == "rank"
        else term.of
        if term.role == "figure" and not term.parts
        else term
    )
    return inner if inner is not None and inner.role == "num" else None


def averages_for_each(draft: Draft) -> None:
    """ "Items per order on average" and "cost per shipment" are averages, not a figure for each."""
    schema, overall = draft.schema, next((one for one in draft.all("overall") if one.meaning == "avg"), None)
    groups = [
        one
        for one in draft.all("group")
        if one.of and (one.meaning in ("per", "each") or one.of.text[:2] == "a ")
    ]
    # "What do we take on an average day."
    if overall and groups and not draft.first("figure", "num", "table") and (earned := by_verb(draft)):
        draft.terms.insert(0, as_term(draft, draft.pick(earned)))
    figures = draft.all("figure", "num") or draft.all("table")[:1]
    if not groups or len(figures) != 1 or not groups[0].of or figures[0].meaning not in ("", "count"):
        return
    figure, each = figures[0], groups[0].of
    is_row = (
        groups[0].meaning == "per"
        and figure.role == "num"
        and each.role in ("table", "dim")
        and each.target.source == figure.target.source
        and not schema.tally(each.target.source)
    )
    # With hundreds of customers, "revenue per customer" may as well be one figure.
    is_many = (
        groups[0].meaning == "per"
        and len(groups) == 1
        and each.role in ("table", "dim")
        and not draft.first("rank")
    )
    is_many = (
        is_many
        and figure.role != "figure"
        and (schema.rows(each.target.source) if each.role == "table" else schema.variety(each.target))
        > MAX_CATEGORIES
    )
    if (
        overall
        or each.text[:2] == "a "
        or (
            is_row
            and (each.role == "table" or schema.identifies(each.target))
            and not schema.label(each.target.source)
        )
        or (is_many and draft.path.choose([(0, True), (0.05, False)]))
    ):
        inner = Term("figure", figure.spans, "count", of=figure) if figure.role == "table" else figure
        draft.swap(
            figure,
            Term("figure", spans_of(figure, groups[0], overall), "avg", of=inner, parts=(each,), unit="per"),
        )
        for term in filter(None, (groups[0], overall)):
            draft.swap(term)


def plural_by_group(draft: Draft) -> None:
    """ "Tenants by type" asks how many, though a field has that word."""
    head = draft.terms[0] if draft.terms else NOTHING
    is_bare = (
        head.role == "dim" and is_plural_noun(head) and len(draft.all("dim", "table", "num", "figure")) == 1
    )
    if is_bare and draft.after(head, "cond", "in").meaning in ("by", "per") and not draft.known:
        draft.swap(head, Term("figure", head.spans, "count", of=head))


def adjectives_asked(draft: Draft) -> None:
    """ "How old", "how long" and "happier" name a figure."""
    for term in draft.all("scale", "duration", "more"):
        if term.role == "more" and (
            not (term.targets or term.unit == "time") or draft.first("figure", "num")
        ):
            continue
        if term.role != "more" and (figure := draft.first("num", "figure")):
            # "How far is a typical ride?"
            if (
                figure.meaning in ("avg", "median")
                and figure.of
                and figure.of.role == "table"
                and term.targets
            ):
                draft.swap(
                    figure,
                    figure.but(spans=spans_of(figure, term), of=as_term(draft, draft.pick(term.targets))),
                )
                draft.swap(term)
                continue
            is_time = figure.meaning == "between" or (
                figure.role == "num"
                and (
                    draft.schema.seconds(figure.target)
                    or term.role == "scale"
                    or "time" in draft.schema.words(figure.target)
                )
            )
            if is_time:
                draft.mark(term, "the figure")
                continue
        is_time = term.role == "duration" or term.text.lower() in (
            "how long",
            "longer",
            "shorter",
            "faster",
            "slower",
            "quicker",
        )
        if is_time and not (
            term.targets and not draft.first("event") and not draft.schema.seconds(term.targets[0])
        ):
            found = durations(draft, term)
        else:
            found = as_term(draft, draft.pick(term.targets), term)
        draft.swap(
            term, found, *([term.but(targets=(), spans=())] if term.role == "more" else []), Term("duration")
        )


def days_asked(draft: Draft) -> None:
    """ "How many days does it take to ship?" """
    for term in draft.all("figure"):
        if term.meaning == "count" and term.of and term.of.role == "grain" and draft.first("event"):
            found = durations(draft, term)
            draft.swap(
                term, found.but(unit=term.of.meaning) if found.role == "figure" else found, Term("duration")
            )


def flag_as_figure(draft: Draft) -> None:
    """With no other figure, "churn by plan" and "highest churn" ask for its rate."""
    flags = [one for one in draft.all("cond") if one.meaning == "flag" and not (one.of and one.of.unit)]
    if more := draft.first("more", "likely"):
        # "Do members return more often than guests?" compares two values of one field on another.
        values = [
            one
            for one in draft.all("cond")
            if one.meaning in ("value", "flag") and one.of and len(one.of.target.values) < 2
        ]
        flags = [
            one
            for one in values
            if one.of and sum(one.of.target.same(other.of.target) for other in values if other.of) == 1
        ]
        flags = flags[-1:] if len(draft.all("cond")) > 1 or draft.first("rank", "group") else []
        # In "is churn worse in the west", it is the flag that is worse.
        is_subject = bool(flags) and flags[0].meaning == "flag" and draft.after(flags[0], "be") is more
        is_rate = "often" in more.text or "likely" in more.text or not draft.first("table")
        if (
            draft.verb("sell", "buy", "spend", "earn")
            or draft.first("agg")
            or not (is_subject or more.text.split()[0] in ("more", "less", "likely"))
        ):
            return
        is_rate &= bool(flags) and (flags[0].meaning == "flag" or " " in more.text)
        # "More seminars" may be a greater number of them.
        is_rate &= not (flags and flags[0].of and is_plural_noun(flags[0].of))
        if (
            flags
            and not is_rate
            and not draft.first("figure", "num")
            and draft.path.choose([(0, True), (0.1, False)])
        ):
            return
    if not flags or draft.first("figure", "num", "share", "list") or draft.known:
        return
    flag, rank = flags[0], draft.first("rank")
    before = draft.before(flag, "likely", "in", "ask", "be", "of", "agg")
    is_ranked = rank is not None and not rank.parts[0].role and not rank.targets and rank.unit != "common"
    if is_ranked and rank and rank.unit == "most" and draft.scan.word(rank.start + 1) == "people":
        return
    if (
        is_ranked
        and rank
        and rank.unit == "most"
        and not draft.first("likely")
        and draft.path.choose([(0, True), (GUESS if flag.of and is_plural_noun(flag.of) else 0.1, False)])
    ):
        return
    is_head = before.role == "" and draft.after(flag).role not in ("table", "dim")
    # "Searches by race" may be how many there were.
    is_plural = (
        is_head
        and not is_ranked
        and flag.of is not None
        and is_plural_noun(flag.of)
        and not draft.first("agg")
    )
    if is_plural and draft.path.choose([(0, True), (GUESS, False)]):
        draft.swap(flag, Term("figure", flag.spans, "count"), flag)
        return
    if is_ranked or is_head or draft.first("more", "likely"):
        draft.take("likely", "a rate")
        draft.mark(draft.first("agg"), "a rate")
        draft.swap(flag, Term("figure", flag.spans, "rate", of=flag))

"""Shares: which of a question's conditions are the part, and which the whole."""

from dataclasses import replace

from askproof.planners.builtin.aggregates import total
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.measures import fraction, measure
from askproof.planners.builtin.operands import as_term, combined, whole_of
from askproof.planners.builtin.reading import Measure, Reading, Test, start_of_test, without_tests
from askproof.planners.builtin.search import GUESS, PARTIAL, Unreadable
from askproof.planners.builtin.terms import Term, is_plural_noun
from askproof.planners.builtin.vocabulary import word_set


def with_share(draft: Draft, reading: Reading) -> Reading:
    """Conditions after the verb say which part is meant; the others say of what whole."""
    share = draft.take("share", "a share of the total")
    if share is None or not reading.measures:
        return reading
    whole, *others = reading.measures
    # "What percent of donors gave" is a share of them, and not of what they gave.
    noun = next(
        (one for one in draft.names if one.start > share.start and one.role not in ("of", "filler")), share
    )
    is_of_things = noun.role in ("table", "value") and (
        is_plural_noun(noun) or noun.text.lower() in ("alumni", "staff")
    )
    is_verb = any(one.role == "num" and one.start in whole.said and _is_past(one) for one in draft.names)
    draft.path.pay(GUESS * (is_of_things and is_verb and whole.name != "count"))
    # "How many shares" counts them.
    draft.path.pay(GUESS * (share.text.lower() == "shares" and draft.scan.word(1) == "many"))
    # December's share of the year is not one for each year.
    draft.path.pay(
        GUESS
        * any(
            one.grain and draft.scan.word(min(one.said, default=0) - 1) == "the" for one in reading.dimensions
        )
    )
    # "Grew by what percent" is in the comparison already.
    is_change = (
        draft.first("growth") and (reading.sides or reading.window) and draft.after(share).role != "of"
    )
    # No ages are added up.
    draft.path.pay(
        GUESS
        * bool(
            whole.adds_up
            and whole.about
            and whole.about.field
            and whole.name != "count"
            and draft.schema.kind(whole.about) == "rate"
            and not draft.schema.seconds(whole.about)
        )
    )
    if whole.fraction or is_change or (reading.sides and not reading.tests):
        return reading
    # The data may hold the percentage itself.
    held = [
        one
        for one in reading.measures
        if one.about
        and one.name != "count"
        and {"percent", "share"} & set(draft.schema.words(one.about))
        and draft.schema.kind(one.about) != "amount"
    ]
    if len(held) == 1:
        return replace(
            reading,
            measures=(replace(held[0], said=tuple(span for one in reading.measures for span in one.said)),),
        )
    if others and not others[1:] and others[0].about and others[0].about.field and whole.name != "count":
        # Rooms are no share of money, and an average none of a total.
        is_unlike = (
            whole.about
            and draft.schema.is_money(whole.about)
            and (
                draft.schema.is_quantity(others[0].about)
                or (
                    draft.schema.kind(others[0].about) == "level"
                    and not draft.schema.is_money(others[0].about)
                )
            )
        )
        draft.path.pay(GUESS * bool(is_unlike or whole.adds_up != others[0].adds_up))
        # "The black share of the population" names the part first.
        is_first = min(whole.said, default=share.start) < share.start < min(others[0].said, default=0)
        top, bottom = reading.measures[:: 1 if is_first else -1]
        draft.path.pay(GUESS * _is_no_part(draft, top, bottom))
        return replace(reading, measures=(combined("share", top, bottom),))
    if attained := _attained(draft, whole) if not others else None:
        return replace(reading, measures=(combined("share", attained, whole),))
    is_total = whole.metric.get("aggregation") == "sum" and not others
    larger = whole_of(draft, whole.about) if is_total and whole.about else None
    # In "percent international in physics", the figure is the part.
    is_part = larger and (draft.after(share).role == "num" or share.start - 1 in whole.said)
    if not is_part and (part := _part(draft, share, whole, reading)):
        return replace(
            reading,
            measures=(
                fraction(
                    whole,
                    part,
                    "percent" if share.text.startswith("%") or "perc" in share.text.lower() else "share",
                ),
                *others,
            ),
            tests=without_tests(reading.tests, part),
        )
    if larger and (is_part or not reading.dimensions or draft.path.choose([(0, True), (0.1, False)])):
        return replace(reading, measures=(combined("share", whole, measure(draft, as_term(draft, larger))),))
    if not reading.dimensions or not whole.adds_up:
        raise Unreadable("it does not say what the share is of")
    # What was "spent" of an award is another figure.
    is_spent = draft.verb("spend") and whole.about and whole.about.field
    if is_spent and whole.about and not draft.schema.has_word(whole.about, "paid_out"):
        draft.path.pay(GUESS * (not draft.schema.is_outlay(whole.source)))
    draft.path.pay(
        GUESS * bool(whole.about and draft.schema.has_word(whole.about, "aims") and draft.first("verb"))
    )
    # "Labour % by site" is labour over something else, and not each site's part of it.
    draft.path.pay(
        GUESS * (share.start - 1 in whole.said and share.text.lower() in ("%", "percent", "percentage"))
    )
    if (
        reading.order
        and reading.order.count
        and not reading.order.per
        and share.start < min(reading.order.said, default=0)
        and draft.first("verb", "be")
    ):
        return replace(reading, window={"window": "share"}, summary="sum")
    return replace(reading, window={"window": "share"})


def _is_no_part(draft: Draft, part: Measure, whole: Measure) -> bool:
    """A part is no larger than its whole, unless that is a target. A target is no part of what was achieved."""
    sizes = [draft.schema.contents.mean(one.about) for one in (part, whole) if one.about and one.about.field]
    aims = [one.about is not None and draft.schema.has_word(one.about, "aims") for one in (part, whole)]
    # "Assaults" are not just the `Assaults on prisoners`.
    is_sibling = (
        whole.about is not None
        and whole.about.cost >= PARTIAL
        and not draft.schema.has_word(whole.about, "bases")
    )
    return not aims[1] and (is_sibling or aims[0] or (len(sizes) == 2 and sizes[0] > 1.5 * sizes[1] > 0))


def _falls_in(draft: Draft, share: Term, periods: list[Test]) -> bool:
    """Whether a period is said to be the part. In "what percent of the budget did we use in May", it is not."""
    verbs = [one for one in draft.names if one.role in ("verb", "money", "be") and one.start > share.start]
    is_said = bool(verbs) or len(periods) > 1 or any(start_of_test(one) < share.start for one in periods)
    # In "what share of listings were reduced in May", some of the listings are.
    if verbs and any(one.role in ("echo", "num") and one.start > verbs[0].start for one in draft.names):
        return False
    return is_said and all(one.role == "be" or one.text.lower() in word_set("fallings") for one in verbs)


def _is_past(term: Term) -> bool:
    return term.text.split()[0].lower().endswith(("ed", "gave", "won", "paid", "spent"))


def _attained(draft: Draft, aim: Measure) -> Measure | None:
    """ "Percent of target" may be some other figure over the target, though the question does not say which."""
    schema, about = draft.schema, aim.about
    if not (about and about.field and schema.has_word(about, "aims")):
        return None
    size = schema.contents.mean(about)
    alike = [
        one
        for one in schema.fields(about.source, "num")
        if not one.same(about)
        and schema.kind(one) != "rate"
        and size / 2 < schema.contents.mean(one) < size * 2
    ]
    alike.sort(key=lambda one: not {"total", "actual", "spend", "spent", "net"} & {*schema.words(one)})
    found = draft.path.choose([(0, None), *((one.cost, one) for one in draft.guessed(alike)[:3])])
    return total(draft, found, Term("")) if found else None


def _part(draft: Draft, share: Term, whole: Measure, reading: Reading) -> list[Test]:
    among = draft.first("among")
    tests = [
        one
        for one in reading.tests
        if one.said and not (among and start_of_test(one) > among.start > share.start)
    ]
    plain = [one for one in tests if not one.period]
    head = max([share.start, *(span for span in whole.said)])
    verbs = [
        one.start for one in draft.names if one.role in ("be", "have", "verb", "link") and one.start > head
    ]
    later = [one for one in plain if verbs and max(one.said) >= verbs[0]]
    if len(later) > 1 and _follows_preposition(draft, later[-1]):
        return draft.path.choose([(0, later[:-1]), (0.1, later)])
    if later:
        return later
    if reading.dimensions and plain and not draft.first("rank"):
        is_head = start_of_test(plain[0]) < share.start or not _follows_preposition(draft, plain[0])
        # "Students on a grant" are the part, where a flag says so.
        is_head |= plain[0].about is not None and draft.schema.role(plain[0].about) == "flag"
        is_attributive = any(start_of_test(plain[0]) < span for span in whole.said)
        is_part = draft.path.choose(
            [
                (0, is_head),
                (0.1 if is_head and is_attributive and draft.first("group") else GUESS, not is_head),
            ]
        )
        return plain[:1] if is_part else []
    if reading.dimensions:
        return []
    if len(plain) > 1:
        leading = [one for one in plain if start_of_test(one) < share.start]
        trailing = [
            one for one in plain if start_of_test(one) > head and not _follows_preposition(draft, one)
        ]
        # "The share of biology majors studying on" names the whole, and then the part.
        is_joined = any(one.role in ("and", "or") for one in draft.names)
        trailing = trailing[-1:] if len(trailing) == len(plain) and not is_joined else trailing
        return leading[-1:] or trailing or draft.path.choose([(0, plain[:1]), (0.1, plain[-1:])])
    is_planned = whole.about is not None and draft.schema.has_word(whole.about, "aims")
    is_now = any(one.role == "present" for one in draft.names)
    draft.path.pay(GUESS * (not plain and (is_planned or is_now or not _falls_in(draft, share, tests))))
    # "Vote share in 2024" is not 2024's share of all years.
    draft.path.pay(GUESS * (not plain and share.start > min(whole.said, default=share.start)))
    # Nor is "percent escalated this year".
    draft.path.pay(GUESS * (not plain and draft.after(share).role != "of" and bool(whole.said)))
    # In "what share of its visitors are children", the figure is the part.
    draft.path.pay(
        GUESS
        * (
            whole.name != "count"
            and bool(plain)
            and share.start < start_of_test(plain[-1]) < min(whole.said, default=0) - 1
        )
    )
    return plain or sorted(tests, key=lambda one: -len(one.period))[:1]


def _follows_preposition(draft: Draft, test: Test) -> bool:
    before = [one for one in draft.names if one.start < start_of_test(test) and one.role != "filler"]
    is_object = (
        bool(before) and before[-1].role == "flag" and draft.scan.word(start_of_test(test) - 1) == "the"
    )
    return is_object or (bool(before) and before[-1].role in ("in", "among"))

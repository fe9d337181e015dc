"""Takes parts out of the earlier question: "drop the filter", "for all regions", "rather than by month"."""

from dataclasses import replace

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import entity_of, for_all_time, says
from askproof.planners.builtin.reading import OfRows, Reading, Test
from askproof.planners.builtin.row_tests import value_test
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Term

_NOUNS = ("dim", "table", "grain", "date", "num")


def is_about(draft: Draft, term: Term, part: OfRows) -> bool:
    """Whether a word names the field of a condition, a group or a figure."""
    while term.of is not None and term.role != "grain" and not term.targets:
        term = term.of
    if term.role in ("grain", "period", "duration", "times", "shift"):
        return bool(getattr(part, "period", "") or getattr(part, "grain", ""))
    if not term.targets or part.about is None:
        return False
    if term.role == "table":
        labels = draft.schema.label(term.target.source)
        return term.target.same(part.about) or any(map(part.about.same, labels))
    if (link := draft.schema.link_of(term.target)) and any(
        map(part.about.same, draft.schema.label(link.parent))
    ):
        return True
    # "Country" may be either of two fields, and the conversation says which.
    senses = (one.term for one in draft.scan.senses[term.start] if one.term.role == term.role and term.spans)
    return any(one.same(part.about) for each in (term, *senses) for one in each.targets if one.cost < 1.3)


def without(draft: Draft, reading: Reading, tests: list[Test]) -> Reading:
    if any(one.period for one in tests):
        for_all_time(draft)
    return replace(reading, tests=tuple(one for one in reading.tests if one not in tests))


def _ungrouped(reading: Reading, kept: list[OfRows]) -> Reading:
    dimensions = tuple(one for one in reading.dimensions if one in kept)
    if dimensions and entity_of(reading) in (None, *dimensions) and not (reading.order and reading.order.per):
        return replace(reading, dimensions=dimensions)
    return replace(reading, dimensions=dimensions, order=None, thresholds=(), window={}, summary="")


def _use(draft: Draft, meaning: str, *terms: Term) -> None:
    for term in terms:
        draft.mark(term, meaning)
        draft.swap(term)


def replaced(draft: Draft, reading: Reading) -> Reading:
    """What follows "instead of" is the part that goes."""
    word = draft.first("instead")
    if word is None:
        return reading
    old = draft.after(word, "in", "by", "pronoun")
    tests = [one for one in reading.tests if old.role == "cond" and is_about(draft, old, one)]
    groups = [one for one in reading.dimensions if is_about(draft, old, one)]
    is_figure = old.role in ("agg", "rank", "figure", "num", "unit", "money", "number", "table")
    if not (tests or groups or is_figure):
        raise Unreadable("the last question has no such part")
    _use(draft, "what is replaced", word, old)
    draft.names = [*draft.names, Term("again", text="instead")]
    if groups and len(reading.dimensions) > 1 and not entity_of(reading):
        draft.terms.append(Term("again", meaning="add"))
        return replace(reading, dimensions=tuple(one for one in reading.dimensions if one not in groups))
    is_renumbered = any(one.meaning == "bound" and not one.of for one in draft.all("cond"))
    return (
        reading
        if is_renumbered
        else replace(reading, tests=tuple(x for x in reading.tests if x not in tests))
    )


def removed(draft: Draft, reading: Reading) -> Reading:
    """ "Drop Texas" takes away a condition that names it, and otherwise leaves Texas out."""
    word, filters = draft.first("remove"), draft.all("filter")
    if word is None and not filters:
        return _denied(draft, reading)
    tests = [one for one in reading.tests if one.words]
    if (
        word
        and not filters
        and (cond := draft.after(word, "pronoun", "table", "link", "have")).role == "cond"
    ):
        target = cond.of.target if cond.of and cond.of.targets else None
        named = [one for one in tests if target and target.same(one.about) and one.values == target.values]
        named += [one for one in tests if cond.of and one.period == cond.of.meaning != ""]
        if not named or word.text.lower() in ("without", "no"):
            draft.swap(cond, cond.but(negated=not cond.negated, spans=(*word.spans, *cond.spans)))
            return _denied(draft, reading)
        _use(draft, f"no longer {named[0].words}", word, cond)
        return without(draft, reading, named)
    if word is None and not any(one.role == "not" for one in draft.names):
        draft.take("filter", "a condition")
        return reading
    nouns = draft.all(*_NOUNS, "cond", "group", "duration", "times", "figure")
    chosen = [one for one in tests if any(is_about(draft, term, one) for term in nouns)]
    groups = [
        one for one in reading.dimensions if not nouns or any(is_about(draft, term, one) for term in nouns)
    ]
    figures = [one for one in reading.measures if not any(is_about(draft, term, one) for term in nouns)]
    if not filters and groups and (draft.first("breakdown") or (nouns and not chosen)):
        meaning, reading = (
            "no breakdown",
            _ungrouped(reading, [x for x in reading.dimensions if x not in groups]),
        )
    elif not filters and not chosen and 0 < len(figures) < len(reading.measures) and not reading.order:
        meaning, reading = "one figure fewer", replace(reading, measures=tuple(figures))
    elif chosen or (tests and not nouns and not draft.first("kind")):
        is_all = any(one.text.lower().endswith("s") for one in filters)
        last = ((at / 50, [one]) for at, one in enumerate(reversed(tests)))
        chosen = chosen or (tests if is_all else draft.path.choose(last))
        meaning, reading = f"no longer {chosen[0].words}", without(draft, reading, chosen)
    else:
        raise Unreadable("the last question has no such filter")
    _use(draft, meaning, *nouns, *draft.all("remove", "filter", "not", "breakdown", "kind"))
    return reading


def _denied(draft: Draft, reading: Reading) -> Reading:
    """ "Without Ohio", after Ohio and Texas, leaves Texas."""
    for cond in draft.all("cond"):
        if cond.meaning != "value" or not cond.negated or cond.of is None:
            continue
        target = cond.of.target
        for old in reading.tests:
            left = tuple(one for one in old.values if one not in target.values)
            if target.same(old.about) and not old.negated and 0 < len(left) < len(old.values):
                draft.swap(cond)
                test = value_test(draft, cond.but(negated=False), target, left)
                return replace(reading, tests=tuple(test if one is old else one for one in reading.tests))
    return reading


def widened(draft: Draft, reading: Reading) -> Reading:
    """ "For all regions" takes away a condition on them, or else a limit on them, or else the groups."""
    words = [one.lower for one in draft.scan.tokens]
    for term in draft.all(*_NOUNS, "group", "figure"):
        noun = term.of if term.role in ("group", "figure") and term.of else term
        lead = [
            one for one in words[max(noun.start - 3, 0) : noun.start] if one not in ("the", "of", "number")
        ]
        if not lead or lead[-1] not in ("all", "any") or draft.first("share", "as_share"):
            continue
        tests = [one for one in reading.tests if is_about(draft, noun, one)]
        groups = [one for one in (*reading.dimensions, *reading.fields) if is_about(draft, noun, one)]
        is_shown = draft.before(term).role in ("ask", "list", "contrast", "order") or "by" in lead
        if tests:
            reading = without(draft, reading, tests)
            if is_shown and not groups:
                draft.swap(term, Term("group", term.spans, "by", of=noun))
                continue
        elif groups and entity_of(reading):
            reading = unlimited(reading)
        elif groups and reading.measures:
            reading = _ungrouped(reading, [one for one in reading.dimensions if one not in groups])
        elif term.role == "table" and len(draft.all("cond", "figure", "num", "rank")) == 0:
            reading = _everything(draft, reading, "")
        elif not (entity_of(reading) or reading.sides):
            continue
        _use(draft, f"all {noun.text}", term)
    if word := draft.first("widen"):
        _use(draft, "no limit", word)
        if word.meaning == "any" and draft.first("cond", "share", "as_share") and not says(draft, "overall"):
            return reading
        return _everything(draft, reading, word.meaning)
    return reading


def unlimited(reading: Reading) -> Reading:
    order = reading.order
    if order is None or order.by is None:
        return replace(reading, order=None, thresholds=(), summary="")
    words = f"sorted by {order.by.words} {'descending' if order.descending else 'ascending'}"
    order = replace(order, count=None, percent=None, place=1, per=(), words=words)
    return replace(reading, order=order, summary="")


def _everything(draft: Draft, reading: Reading, kind: str) -> Reading:
    """ "Overall" may drop the groups, the conditions, or the period too. Each that there is to drop is a reading."""
    periods = [one for one in reading.tests if one.period]
    others = [one for one in reading.tests if one.words and not one.period]
    is_overall = says(draft, "overall", "general", "whole") and not says(draft, "list", "ranking")
    if kind == "time":
        return without(draft, reading, periods)
    if kind == "place":
        places = [one for one in others if one.about and draft.schema.has_word(one.about, "places")]
        draft.path.pay(GUESS * (not places and len(others) > 1))
        return without(draft, reading, places or others)
    if is_overall and (order := reading.order) and order.per:
        kept = [
            tuple(one for one in part if one not in order.per)
            for part in (reading.dimensions, reading.fields)
        ]
        return replace(reading, dimensions=kept[0], fields=kept[1], order=replace(order, per=()))
    if entity_of(reading) and not is_overall:
        return unlimited(reading)
    options = (
        [_ungrouped(reading, [])] if reading.dimensions and is_overall and not entity_of(reading) else []
    )
    options += [replace(reading, tests=tuple(periods))] if others else []
    options += [_ungrouped(reading, [])] if is_overall and entity_of(reading) and reading.measures else []
    options += [replace(reading, tests=())] if periods and not (options and reading.dimensions) else []
    found = draft.path.choose((at / 20, one) for at, one in enumerate(options or [reading]))
    if periods and not found.tests:
        for_all_time(draft)
    return found

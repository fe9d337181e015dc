"""Readings that take no notice of word order: a figure, perhaps a group or a ranking, and the conditions.

They are only ever offered. They serve where the grammar fits a question's words together wrongly, or not at all.
"""

from collections.abc import Iterator
from itertools import permutations

from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.dimensions import unnamed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import as_term, durations, main_source, numbers
from askproof.planners.builtin.search import GUESS, SYNONYM, Unreadable
from askproof.planners.builtin.terms import NOTHING, Target, Term, spans_of
from askproof.planners.builtin.values import MAX_CATEGORIES

Options = Iterator[tuple[float, Term]]
_RATING = ("share", "rate", "likely", "ratio", "as_share")
_GROUPING = ("by", "each", "per", "asks", "breakdown")
_KEPT = ("present", "trend", "window", "chart", "customers")
_MOST_GUESSES = 5


def frame(draft: Draft) -> None:
    """Puts the terms of one simple question in place of the draft's."""
    conds = [one for one in draft.all("cond") if _keeps(draft, one)]
    rank, share, limit = draft.first("rank"), draft.first("share"), draft.first("limit") or NOTHING
    figure = draft.path.choose(_figures(draft, conds))
    if figure.role == "duration":
        figure = _with_function(draft, durations(draft, figure))
    conds = [one for one in conds if one is not figure.of]
    is_ranked = rank is not None and figure.meaning not in ("max", "min")
    groups = [] if figure.role != "figure" else _groups(draft, figure, conds, rank if is_ranked else None)
    conds = [one for one in conds if not any(set(one.spans) <= set(group.spans) for group in groups)]
    marks = [one for one in draft.all(*_KEPT) if figure.role == "figure"]
    if share and figure.meaning in ("count", "sum") and (conds or groups) and not rank:
        marks += draft.path.choose([(0, [share]), (0.4, [])])
    if any(_has_sides(one, conds) for one in conds) or draft.first("growth", "against", "before"):
        marks += draft.path.choose([(0, draft.all(*COMPARING, "or")), (0.5, [])])
    if rank and is_ranked and groups:
        other = "asc" if rank.meaning == "desc" else "desc"
        figure = Term(
            "rank",
            spans_of(
                *_named(
                    draft, rank, "top", "best", "most", "extreme", "adjective", "common", "number", "peak"
                ),
                limit,
                figure,
                groups[0],
            ),
            draft.path.choose(
                [(0, rank.meaning), (0.3 if rank.unit in ("best", "adjective") else GUESS, other)]
            ),
            number=rank.number or limit.number,
            of=groups.pop(0).of,
            parts=(figure.of if figure.meaning == "" and figure.of else figure, rank.parts[1]),
            unit="top",
        )
    draft.terms = [figure, *groups, *conds, *marks]


def _named(draft: Draft, within: Term | None, *roles: str) -> list[Term]:
    """The question's own terms of some roles, all of them or those `within` a larger term."""
    return [one for one in draft.names if one.role in roles and (not within or one.start in within.spans)]


def _keeps(draft: Draft, cond: Term) -> bool:
    is_loose = any(one.target.cost >= SYNONYM for one in _named(draft, cond, "value", "flag"))
    return not is_loose or draft.path.choose([(0, True), (0.3, False)])


def _has_sides(cond: Term, conds: list[Term]) -> bool:
    about = cond.of.target if cond.of and cond.of.targets else None
    same = [
        one
        for one in conds
        if (one.of and one.of.targets and one.of.target.same(about))
        or one.meaning == cond.meaning == "period"
    ]
    return len(same) > 1 or (about is not None and len(about.values) > 1)


def _with_function(draft: Draft, number: Term, function: str = "") -> Term:
    words = _named(draft, None, "agg", "overall")[:1]
    said = [*words, *_named(draft, None, "count", "amount", "duration", "scale", "money")]
    function = function or (words[0].meaning if words else "")
    kept = [one for one in said if one not in words or one.meaning == function]
    return Term("figure", spans_of(number, *kept), function, of=number)


def _figures(draft: Draft, conds: list[Term]) -> Options:
    tested = {span for one in conds for span in one.spans}
    named = [one for one in _named(draft, None, "num") if one.start not in tested][:3]
    for one in (*draft.all("figure"), *(one.parts[0] for one in draft.all("rank"))):
        if one.role == "figure" and (one.of or one.parts):
            yield 0, one
    yield from _aggregates(draft, named)
    yield from _counts(draft, bool(named))
    yield from _rates(draft, named, conds)
    yield from _lists(draft, conds)
    timing = [one for one in draft.names if one.role == "duration" or one.unit == "time"]
    yield from ((0, Term("duration", one.spans)) for one in timing[:1])


def _aggregates(draft: Draft, named: list[Term]) -> Options:
    implied = [
        (one, target)
        for one in _named(draft, None, "more", "adjective", "scale")
        for target in one.targets[:2]
    ]
    others = draft.guessed(one for one in numbers(draft) if not any(one.same(term.target) for term in named))
    is_unsure = all(one.target.cost >= SYNONYM for one in named)
    options = [
        *((0.05 * at, one) for at, one in enumerate(named)),
        *(
            (0.1, as_term(draft, target, one))
            for one, target in implied
            if draft.schema.role(target) == "num"
        ),
        *(
            ((one.cost - GUESS) / 3 + 0.2 * bool(named), as_term(draft, one))
            for one in sorted(others, key=lambda one: one.cost)[: _MOST_GUESSES * is_unsure]
        ),
    ]
    rank = draft.first("rank")
    for cost, number in options:
        yield cost, (usual := _with_function(draft, number))
        if not usual.meaning and draft.schema.kind(number.target) in ("amount", "level"):
            yield cost + (0.1 if draft.first(*COMPARING) else 0.3), _with_function(draft, number, "avg")
        if rank and not rank.number:
            extreme = _with_function(draft, number, "max" if rank.meaning == "desc" else "min")
            said = _named(draft, rank, "extreme", "most", "adjective", "peak", "best")
            yield cost + (0.5 if draft.first("asks") else 0.1), extreme.but(spans=spans_of(extreme, *said))


def _counts(draft: Draft, has_number: bool) -> Options:
    asked = _named(draft, None, "count", "distinct")
    cost = 0 if asked or _named(draft, None, "common") else 0.5 if has_number else 0.2
    for table in _named(draft, None, "table")[:2] or [as_term(draft, Target(main_source(draft)))]:
        yield cost, Term("figure", spans_of(table, *asked), "count", of=table)
    for thing in _named(draft, None, "dim")[:2] if asked else ():
        yield 0.1, Term("figure", spans_of(thing, *asked), "count", of=thing, distinct=True)


def _rates(draft: Draft, named: list[Term], conds: list[Term]) -> Options:
    cues, size = _named(draft, None, *_RATING), draft.schema.contents.mean
    for cond in conds:
        is_flag = cond.meaning in ("flag", "late")
        if cond.meaning != "period" and (cues or is_flag or draft.first("rank", *COMPARING)):
            cost = 0 if cues else 0.15 if is_flag else 0.4
            yield cost, Term("figure", spans_of(cond, *cues), "rate", of=cond)
    per = _named(draft, None, "per")
    for pair in permutations(named, 2) if cues or per else ():
        if pair[0].start < pair[1].start if per else size(pair[0].target) < size(pair[1].target):
            yield 0, Term("figure", spans_of(*pair, *cues, *per), "divide" if per else "share", parts=pair)
    for part in named[:1] if cues else ():
        yield 0.1, Term("figure", spans_of(part, *cues), "rate", of=part)
    for part in named[:1] if per and not draft.first("group") else ():
        wholes = draft.guessed(
            one for one in numbers(draft) if not one.same(part.target) and draft.schema.kind(one) != "rate"
        )
        for whole in sorted(wholes, key=lambda one: one.cost)[:3]:
            sides = (part, as_term(draft, whole))
            yield (whole.cost - GUESS) / 4, Term("figure", spans_of(part, *per), "divide", parts=sides)


def _lists(draft: Draft, conds: list[Term]) -> Options:
    """All that is known of the one row that a question names."""
    subjects = [
        one.of.target for one in conds if one.of and one.of.targets and one.meaning in ("value", "bound")
    ]
    if any(
        draft.schema.kind(one) in ("key", "table") or (one.values and draft.schema.identifies(one))
        for one in subjects
    ):
        yield 0.1, Term("everything")


def _groups(draft: Draft, figure: Term, conds: list[Term], rank: Term | None) -> list[Term]:
    schema = draft.schema
    used = {span for one in (figure, *conds) for span in one.spans}
    said = [one for one in draft.all("group") if used.isdisjoint(one.spans)]
    cues = _named(draft, None, *_GROUPING)
    is_compared = draft.first(*COMPARING) is not None and not any(_has_sides(one, conds) for one in conds)
    options: list[tuple[float, list[Term] | None]] = [(0.1 * bool(rank), said)] * bool(said)
    options += [] if rank else [(0.5 if cues else 0.2 * is_compared, [])]

    def by(term: Term, *words: Term) -> list[Term]:
        return [Term("group", spans_of(term, *cues, *words), "by", of=term)]

    for term in _named(draft, None, "dim", "table", "grain", "num"):
        is_many = term.role == "num" and (term.target.metric or schema.variety(term.target) > MAX_CATEGORIES)
        if term.start not in used and not is_many:
            options.append(((0 if cues or rank else 0.3) + 0.2 * (term.role == "num"), by(term)))
    for cond in conds if is_compared or cues else ():
        if cond.meaning in ("flag", "value") and cond.of and not _has_sides(cond, conds):
            field = as_term(draft, Target(cond.of.target.source, cond.of.target.field))
            options.append((0.1 if is_compared else 0.5, by(field, cond, *draft.all(*COMPARING))))
    options += [(0.3, None)] * bool(cues or rank)
    if not options:
        raise Unreadable
    chosen = draft.path.choose(options)
    return by(unnamed(draft, main_source(draft), draft.first("asks"))) if chosen is None else list(chosen)

"""A new number for an earlier bound, equality or limit: "make it 80", "what about 4?", "and under 30?"."""

from dataclasses import replace

from askproof.planners.builtin.bounds import bounds_of, joined
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import part_of, points, says, with_part
from askproof.planners.builtin.reading import Json, Order, Reading, Test, Threshold
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Term, spans_of

_THOUSANDS = (1000, 1_000_000, 1_000_000_000)


def bounds_in(test: Test) -> list[Json]:
    """The conditions of a test that holds one number against others."""
    found: list[Json] = test.rule.get("conditions", [])
    is_numeric = all(type(one.get("value")) in (int, float) for one in found) and not test.period
    return found if is_numeric and not test.words.endswith((" is true", " is false")) else []


def narrows(draft: Draft, old: list[Json], new: list[Json]) -> bool:
    """ "Of those over 30, only the ones under 50" keeps both bounds."""
    sides = {one["op"][:2] for one in (*old, *new)}
    is_within = points(draft) or says(draft, "only", "just", "but", "also")
    return (
        is_within
        and len(old) == len(new) == 1
        and sides == {"gt", "lt"}
        and not says(draft, "make", "instead")
    )


def _with_fields(draft: Draft) -> None:
    """ "2 baths" and "ages 18 to 25" are conditions, and do not ask for those figures."""
    for term in draft.all("number", "limit"):
        if term not in draft.terms:
            continue
        bound, terms = Term("bound", meaning="eq", number=term.number, unit=term.unit), [term]
        link, field = draft.after(term), draft.before(term)
        if (link.role == "or" or link.meaning == "to") and (other := draft.after(link)).role == "number":
            second = bound.but(number=other.number, meaning="eq" if link.role == "or" else "lte")
            is_or, terms = link.role == "or", [term, link, other]
            bound = bound.but(
                parts=(second,), text="or" if is_or else "and", meaning="eq" if is_or else "gte"
            )
        field = draft.after(terms[-1]) if field.role != "num" else field
        terms += [field] * (field.role == "num")
        if terms[1:]:
            cond = Term(
                "cond", spans_of(*terms), "bound", of=field if field.role == "num" else None, parts=(bound,)
            )
            draft.swap(term, cond)
            draft.terms = [one for one in draft.terms if one not in terms]


def renumbered(draft: Draft, reading: Reading) -> Reading:
    _with_fields(draft)
    bare = [one for one in draft.all("cond") if one.meaning == "bound" and not one.of]
    term = next(iter(bare or draft.all("number", "limit")), None)
    if term is None:
        return reading
    if not bare and (draft.before(term).role == "in" or draft.first("growth")):
        return reading
    bound = term.parts[0] if bare else Term("bound", number=term.number, unit=term.unit)
    if bound.meaning == "eq" and says(draft, "only", "just"):
        bound = bound.but(meaning="")
    part = part_of(reading.measures[0]) if reading.measures else None
    tests = [one for one in (*reading.tests, *filter(None, [part])) if bounds_in(one)]
    if bound.targets and not bound.distinct:
        tests = [one for one in tests if any(target.same(one.about) for target in bound.targets)]
    order = reading.order if not bound.meaning and not bound.unit.replace("percent", "") else None
    options: list[Test | Threshold | Order] = [*reversed(tests), *reading.thresholds]
    options += [order] if order and order.count else []
    if not options:
        return _first_bound(draft, reading, term, bound)
    old = draft.path.choose((at / 50, one) for at, one in enumerate(options))
    draft.swap(term)
    is_compared = draft.first("versus", "contrast") is not None
    draft.path.pay(GUESS * (is_compared and not isinstance(old, Test)))
    if not bare and _may_be_year(draft, term, old):
        draft.path.pay(GUESS)
    if isinstance(old, Order):
        if old.percent and not bound.unit and draft.path.choose([(0, False), (0.1, True)]):
            old = replace(old, percent=None)
        return replace(reading, order=_limit(old, term, bound))
    before = bounds_in(old) if isinstance(old, Test) else list(old.bounds)
    bound = _like(draft, reading, bound, before)
    if isinstance(old, Threshold):
        new = _threshold(draft, old, bound, term)
        kept = [
            one for one in reading.thresholds if one is not old or narrows(draft, before, list(new.bounds))
        ]
        return replace(reading, thresholds=(*kept, new))
    found, words = bounds_of(draft, bound, old.about)
    test = replace(
        old,
        rule=joined(before[0]["column"], bound, found),
        words=f"{old.words.rpartition(' is ')[0]} is {words}",
        values=tuple(one["value"] for one in found if one["op"] == "eq"),
        said=term.spans,
    )
    if old is part:
        draft.path.pay(GUESS * (len(before) > 1))
        return with_part(reading, test)
    if is_compared:
        return replace(
            reading, tests=(*(replace(x, said=term.spans) if x is old else x for x in reading.tests), test)
        )
    others = [one for one in reading.tests if one is not old or narrows(draft, before, found)]
    return replace(reading, tests=(*others, test))


def _may_be_year(draft: Draft, term: Term, old: Test | Threshold | Order | None) -> bool:
    """ "2014" is a year, though the data may not have it, unless the earlier number was of that size."""
    before = bounds_in(old) if isinstance(old, Test) else old.bounds if isinstance(old, Threshold) else ()
    is_large = any(one.get("value", 0) >= 500 for one in before)
    return not is_large and any(one.term.role == "period" for one in draft.scan.senses[term.start])


def _limit(old: Order, term: Term, bound: Term) -> Order:
    number = bound.number or 0
    if number <= 0 or (number % 1 and not (old.percent or bound.unit)):
        raise Unreadable
    if old.percent or bound.unit:
        return replace(old, percent=number, said=term.spans)
    return replace(old, count=int(number), place=1, said=term.spans)


def _like(draft: Draft, reading: Reading, bound: Term, before: list[Json]) -> Term:
    """With the earlier comparison and unit. After "over 2 hours" of a field in minutes, "3" is 180."""
    if not bound.meaning and len(before) > 1:
        raise Unreadable("the last question has two bounds, so give both")
    bound = bound.but(meaning=bound.meaning or before[0]["op"])
    old = before[0].get("value")
    if bound.unit.replace("money", "") or not old or not bound.number:
        return bound
    if old in (one.number for one in reading.typed) and 0 < old < 1 < bound.number:
        # After "above 0.3" of a fraction, "50" is a percentage.
        return bound.but(unit="percent")
    factors, typed = [(0.0, 1.0)], [one.number for one in reading.typed if one.role == "number"]
    if old not in typed:
        factors = [(at / 50, old / one) for at, one in enumerate(typed) if one] or [(GUESS, 1)]
        factors += [(0.1, 1)] * (bound.number < 1)
    elif bound.number < old / 50 and old > 1000:
        # After "over 300k", "500" is likelier to be thousands.
        factors = [(0.1, 1), *((0, one) for one in _THOUSANDS if 1 <= old / one < 1000)]
    factor = draft.path.choose(factors)

    def scaled(one: Term) -> Term:
        number = round((one.number or 0) * factor, 9)
        return one.but(number=number if number % 1 else int(number), parts=tuple(map(scaled, one.parts)))

    return scaled(bound)


def _threshold(draft: Draft, old: Threshold, bound: Term, term: Term) -> Threshold:
    figure = old.measure
    if term.negated or (bound.parts and bound.text == "or"):
        raise Unreadable
    about = figure.about if figure.name != "count" and not figure.fraction else None
    unit = "fraction" if figure.fraction and figure.name != "percent" else ""
    found, words = bounds_of(draft, bound, about, unit)
    return Threshold(
        measure=figure,
        bounds=tuple(found),
        admits_zero=all(one["op"] in ("lt", "lte") for one in found),
        words=f"with {figure.words} {words}",
        said=term.spans,
    )


def _first_bound(draft: Draft, reading: Reading, term: Term, bound: Term) -> Reading:
    """With no earlier bound, "only those over 100" is of the figure that was shown, for each group or else each row."""
    if not bound.meaning and reading.fields and not bound.unit:
        draft.path.pay(GUESS * _may_be_year(draft, term, None))
        order = reading.order or Order(by=None, descending=False, words="the first rows")
        return replace(reading, order=_limit(order, term, bound))
    if not bound.meaning or not reading.measures or (bound.targets and not bound.distinct):
        return reading
    figure = reading.measures[0]
    is_count = figure.name == "count"
    draft.path.pay(GUESS * bool(reading.window))
    if (
        reading.dimensions
        and not reading.sides
        and not (is_count and bound.unit)
        and not draft.first("figure", "num")
    ):
        is_of_groups = not is_count and (points(draft) or says(draft, "ones", "which", "where"))
        if draft.path.choose([(0, True), (GUESS if is_of_groups else 0.1, False)]):
            draft.swap(term)
            new = _threshold(draft, Threshold(measure=figure, bounds=(), words=""), bound, term)
            return replace(reading, thresholds=(new,))
    if figure.about and figure.about.field and not is_count and not figure.fraction and not bound.unit:
        draft.swap(term, term.but(of=Term("num", targets=(figure.about,)), unit="rows"))
    return reading

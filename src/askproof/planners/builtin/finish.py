"""What may be added to any reading: comparisons, windows, a sort and the ways between its sources."""

from dataclasses import replace

from askproof.planners.builtin.averages import over_calendar
from askproof.planners.builtin.compare import with_arithmetic, with_sides
from askproof.planners.builtin.dimensions import dimension, listed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.measures import measure, named_apart
from askproof.planners.builtin.periods import keep_period
from askproof.planners.builtin.reading import Dimension, Measure, Order, Reading, Test
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.selection import with_percent
from askproof.planners.builtin.shares import with_share
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.usual_rows import (
    of_actuals,
    of_current_staff,
    with_dates_known,
    without_unknown,
)


def finished(draft: Draft, reading: Reading) -> Reading:
    """With what may be added to any reading: comparisons, shares, windows, a sort and the ways between its sources."""
    if not (reading.fields or reading.measures):
        raise Unreadable
    if not reading.fields:
        reading = _with_window(draft, with_share(draft, with_sides(draft, reading)))
        reading = of_current_staff(draft, of_actuals(draft, with_dates_known(draft, reading)))
        reading = reading if reading.order or reading.window else with_arithmetic(draft, reading)
        # A row with no reason is one to which the thing did not happen.
        reasons = [
            one for one in reading.dimensions if one.about and draft.schema.has_word(one.about, "reasons")
        ]
        is_counted = not any(one.fraction for one in reading.measures) and not reading.order
        for per in (*(one.per for one in reading.measures[:1] if one.per), *reasons * is_counted):
            reading = without_unknown(draft, reading, per)
        reading = over_calendar(draft, _with_year(draft, reading))
    return _with_paths(draft, with_percent(draft, _with_sort(draft, reading)))


def _with_window(draft: Draft, reading: Reading) -> Reading:
    term = draft.first("window")
    if term is None or reading.window:
        return reading
    if not any(one.grain for one in reading.dimensions) and (
        term.meaning == "moving_average" or not reading.dimensions
    ):
        grain = term.unit or draft.path.choose([(0, "month"), (0.1, "day")])
        reading = replace(
            reading,
            dimensions=(*reading.dimensions, dimension(draft, Term("grain", meaning=grain), reading.source)),
        )
    window = {"window": term.meaning}
    if term.meaning == "moving_average":
        window["size"] = term.number or draft.path.choose([(GUESS, 3), (GUESS, 7)])  # type: ignore[assignment]
        if term.unit and not any(one.grain == term.unit for one in reading.dimensions):
            raise Unreadable
    draft.mark(term, term.meaning.replace("_", " "))
    return replace(reading, window=window)


def _with_year(draft: Draft, reading: Reading) -> Reading:
    """Figures that are given once a year are seldom meant to be added over all years."""
    schema = draft.schema
    if (
        reading.sides
        or any(one.period or one.rule.get("or") for one in reading.tests)
        or any(
            one.grain or (one.about and one.about.field and schema.kind(one.about) == "year")
            for one in reading.dimensions
        )
    ):
        return reading
    figure = next(
        (one for one in reading.measures if one.about and one.name != "count" and not one.fraction), None
    )
    about = schema.time.yearly(reading.source) if figure else None
    covered = about and schema.time.covered(about)
    if (
        not figure
        or not about
        or not covered
        or covered[0].year == covered[1].year
        or figure.metric.get("aggregation") in ("min", "max")
    ):
        return reading
    # People, or money in hand, are not added over years.
    is_now = (
        draft.first("present") is not None
        or schema.has_word(Target(reading.source), "levels")
        or (
            figure.about and (schema.kind(figure.about) == "level" or schema.has_word(figure.about, "levels"))
        )
    )
    is_all = any(
        (one.role == "agg" and one.meaning == "avg")
        or one.text.lower() in ("all time", "ever", "all told", "of all time", "altogether")
        for one in draft.names
    )
    # Money that came in is added over the years, where its total is asked for.
    is_all |= bool(figure.about and schema.is_money(figure.about) and not is_now) and any(
        one.role == "agg" and one.meaning == "sum" for one in draft.names
    )
    if not draft.path.choose([(GUESS * is_all, True), (GUESS if is_now else 0.05, False)]):
        return replace(
            reading, tests=(*reading.tests, Test(source=reading.source, rule={}, words="of all time"))
        )
    return replace(
        reading,
        tests=(
            *reading.tests,
            keep_period(draft, str(min(covered[1].year, draft.today.year)), about, Term("")),
        ),
    )


def _with_sort(draft: Draft, reading: Reading) -> Reading:
    terms = draft.all("order")
    if not terms or (reading.order and reading.order.by):
        return reading
    subject = next((one.of for one in terms if one.of), None) or next(
        (one.of for one in draft.all("by") if one.of and reading.fields), None
    )
    draft.path.pay(
        GUESS
        * any(
            draft.after(one).role == "and" and draft.after(one, "and").role in ("num", "dim", "date")
            for one in terms
            if one.of
        )
    )
    direction = next((one.meaning for one in terms if one.meaning), "desc" if terms[0].unit == "rank" else "")
    shown = [*reading.fields, *reading.dimensions]
    by: Measure | Dimension
    if subject is None and not shown:
        raise Unreadable
    if subject is None:
        is_text = terms[0].unit == "alphabetical" or not reading.measures
        texts = [one for one in shown if one.about and draft.schema.role(one.about) in ("dim", "table")]
        by = (
            (texts or shown)[0]
            if is_text and terms[0].unit == "alphabetical"
            else shown[-1]
            if is_text
            else reading.measures[0]
        )
        if is_text and len(shown) > 1 and terms[0].unit != "alphabetical":
            draft.path.pay(GUESS)
    elif subject.role == "figure" or (
        subject.role == "num"
        and not reading.fields
        and not any(subject.target.same(one.about) for one in shown)
    ):
        same = [
            one
            for one in reading.measures
            if (subject.role == "num" and subject.target.same(one.about))
            or (subject.meaning == "count" and not subject.of and one.name == "count")
        ]
        if reading.fields and subject.meaning == "count" and subject.of and subject.of.role == "num":
            draft.swap(terms[0], terms[0].but(of=subject.of))
            return _with_sort(draft, reading)
        if reading.fields:
            return _with_sort(draft, _regrouped(draft, reading, subject))
        by = same[0] if same else named_apart([*reading.measures, measure(draft, subject)], [])[-1]
    else:
        by = (
            listed(draft.schema, subject.target)
            if subject.role != "table"
            else dimension(draft, subject, reading.source)
        )
        draft.path.pay(GUESS * (not draft.schema.is_above(by.source, reading.source)))
        if not reading.fields and not any(
            by.groups[0]["column"] == group["column"] for one in shown for group in one.groups
        ):
            raise Unreadable
    if (
        reading.fields
        and isinstance(by, Dimension)
        and not reading.distinct
        and reading.fields[0].groups[0]["column"] != "*"
    ):
        reading = replace(reading, fields=(*reading.fields, by))
    descending = direction == "desc" or (
        not direction and isinstance(by, Measure) and terms[0].unit == "rank"
    )
    said = tuple(span for one in (*terms, *draft.all("by")) for span in one.spans)
    words = f"sorted by {by.words} {'descending' if descending else 'ascending'}"
    return replace(
        reading,
        order=Order(
            by=by,
            descending=descending,
            words=words,
            said=(*said, *(reading.order.said if reading.order else ())),
            count=reading.order.count if reading.order else None,
        ),
    )


def _regrouped(draft: Draft, reading: Reading, figure: Term) -> Reading:
    """ "Names sorted by their number of orders" groups by the fields that it lists."""
    own = measure(draft, figure)
    return replace(
        reading, source=own.source, measures=(own,), dimensions=reading.fields, fields=(), distinct=False
    )


def _with_paths(draft: Draft, reading: Reading) -> Reading:
    """Where two sources are linked in more than one way, each way is a reading."""
    schema, via = draft.schema, list[str]()
    parts = (*reading.measures, *reading.dimensions, *reading.fields, *reading.tests, *reading.sides)
    ends = [one.source for one in parts] + [
        rows["source"] for one in reading.tests for key in ("has", "has_no") for rows in one.rule.get(key, ())
    ]
    for end in dict.fromkeys(ends):
        paths = schema.paths(reading.source, end)
        if not paths:
            raise Unreadable(
                f"nothing links {schema.say(Target(reading.source))} and {schema.say(Target(end))}"
            )
        if schema.has_rival_paths(reading.source, end) and not any(
            hop.link.id in via for path in paths for hop in path
        ):
            named = {one.target.source for one in draft.names if one.role == "table"}
            options = [
                (
                    0.3 * len(path)
                    - 0.3 * min(map(len, paths))
                    + 0.5 * (len(path) > 1 and named.isdisjoint(hop.end for hop in path[:-1]))
                    - 0.3
                    * max(
                        draft.likeness(Target(hop.link.child, hop.link.child_fields[0])) > 0.8 for hop in path
                    ),
                    path,
                )
                for path in paths
            ]
            least = min(cost for cost, _ in options)
            via += [hop.link.id for hop in draft.path.choose((cost - least, path) for cost, path in options)]
    return replace(reading, via=tuple(dict.fromkeys((*reading.via, *via))))

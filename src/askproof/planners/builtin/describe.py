"""Says a reading as a plain sentence, which read as a question gives that reading again."""

from collections.abc import Iterable

from askproof.planners.builtin.reading import Dimension, Measure, Reading, Test

_ORDINAL_ENDINGS = {2: "nd", 3: "rd"}


def describe(reading: Reading) -> str:
    if reading.other:
        return reading.other[1]
    order = reading.order
    if reading.thresholds or (order and order.count and order.by):
        head = selection_words(reading)
        ranked = {id(one.measure) for one in reading.thresholds} | {id(order.by) if order else 0}
        others = [
            one.words for one in reading.measures if id(one) not in ranked and not _is_ranked(reading, one)
        ]
        head += f", along with {_listed(others)}" if others else ""
        head = {"count": f"number of {head}", "sum": f"combined total of the {head}"}.get(
            reading.summary, head
        )
    elif reading.moved and reading.sides[0].period:
        (base, other), names = reading.sides, _listed(one.words for one in reading.dimensions)
        head = f"which {names} had {'more' if reading.moved > 0 else 'less'} {_figures(reading)}"
        head = " ".join([head, other.words, "than", base.words, *_tests(reading.tests)])
    elif reading.fields:
        names = _listed(dict.fromkeys(one.words for one in reading.fields))
        is_own = names == reading.noun or reading.distinct
        head = f"list {'the distinct ' * reading.distinct}{names}" + ("" if is_own else f" of {reading.noun}")
        head = " ".join([head, *_tests(reading.tests), *([order.words] if order else [])])
    else:
        head = " ".join(
            [_figures(reading), *_by(reading.dimensions), *_scope(reading), *([order.words] if order else [])]
        )
    head += f" as a {reading.chart.removesuffix('s')} chart" if reading.chart else ""
    return head[0].upper() + head[1:]


def selection_words(reading: Reading) -> str:
    """ "top 5 customers by total amount", or "customers with number of orders above 3"."""
    order = reading.order
    per = order.per if order else ()
    shown = [
        one
        for one in (*reading.fields, *reading.dimensions)
        if one not in per and not (order and one == order.by)
    ]
    is_rows = not shown or (reading.fields and reading.noun and not shown[0].about)
    noun = reading.noun if is_rows else shown[0].words
    words = [noun, *(one.words for one in reading.thresholds)]
    if order and order.count and order.by:
        by = (
            f"{'percent ' * (reading.window.get('ranks_by') == 'percent_change')}change in "
            * bool(reading.sides)
            + order.by.words
        )
        extreme = "highest" if order.descending else "lowest"
        if order.place > 1:
            words.append(f"with the {order.place}{_ORDINAL_ENDINGS.get(order.place, 'th')} {extreme} {by}")
        elif order.count == 1 and not order.percent:
            words.append(f"with the {extreme} {by}")
        else:
            size = f"{order.percent:g}% of" if order.percent else order.count
            words = [f"{'top' if order.descending else 'bottom'} {size} {noun} by {by}", *words[1:]]
        words += [f"for each {one.words}" for one in per]
    return " ".join([*words, *_scope(reading)])


def _is_ranked(reading: Reading, measure: Measure) -> bool:
    ranked = [one.measure for one in reading.thresholds] + ([reading.order.by] if reading.order else [])
    return any(isinstance(one, Measure) and one.name == measure.name for one in ranked)


def _figures(reading: Reading) -> str:
    figures, window = _listed(one.words for one in reading.measures), reading.window
    yearly = "year over year " * (window.get("compare_to") == "previous_year")
    leads = {
        "share": "share of ",
        "running_total": "running total of ",
        "moving_average": f"{window.get('size')} moving average of ",
        "percent_change": f"{yearly}growth of ",
    }
    return leads.get(window.get("window", ""), "") + figures


def _by(dimensions: Iterable[Dimension]) -> list[str]:
    names = [one.words for one in dimensions]
    return [f"by {' and '.join(names)}"] if names else []


def _scope(reading: Reading) -> list[str]:
    held = [test for one in reading.measures[:1] for test in one.tests]
    tests = _tests([*reading.tests, *held])
    if (
        tests
        and any(one.fraction for one in reading.measures)
        and any(one.words and not one.period for one in reading.tests)
    ):
        tests.insert(0, "among those")
    if not reading.sides:
        return tests
    base, other = reading.sides
    if base.about and base.about.values:
        return [f"{other.words} versus {base.words.rpartition(' is ')[2]}", *tests]
    return [f"{other.words} versus {base.words.removeprefix('in ')}", *tests]


def _tests(tests: Iterable[Test]) -> list[str]:
    """Tests of other sources come last, since those that follow one are read as part of it."""
    ordered = sorted(tests, key=lambda one: (one.words.startswith(("with ", "for the ")), not one.period))
    words = [one.words for one in ordered if one.words]
    return [
        f"and {one.removeprefix('where ')}"
        if at and one.startswith("where ") and words[at - 1].startswith("where ")
        else one
        for at, one in enumerate(words)
    ]


def _listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last

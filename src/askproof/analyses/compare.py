"""Sets figures side by side: a period against earlier ones, or one segment against another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from askproof.analyses import sides
from askproof.analyses.measures import Measure, both
from askproof.analyses.report import Report, estimate, growth, number, table
from askproof.analyses.sides import Side
from askproof.analyses.study import Study
from askproof.gate.parts import PARTS
from askproof.spec.display import show
from askproof.spec.requests import Filter, Group
from askproof.spec.values import Row, Type, Value


def run(study: Study) -> Report:
    request, measures = study.request, study.subject.measures
    groups = request.query.groups
    if by_segment := request.compares_segments:
        pairs, groups, rule = sides.segments(study), (), study.period_rule
        study.cite(*request.query.groups)
    else:
        pairs, rule = sides.periods(study), None
    wanted = list(dict.fromkeys(side for pair in pairs for side in (pair.after, pair.before)))
    wanted = wanted or [sides.current_side(study)]
    compared: Sequence[tuple[Side, Side | None]] = [(one.after, one.before) for one in pairs]
    compared = compared or [(wanted[0], None)]
    rows: list[list[Value]] = []
    for by in [(), groups] if groups else [()]:
        for keys, parts in _figures(study, wanted, by, rule):
            name = " / ".join(show(key, grouped=False) for key in keys) if by else "All"
            for (at, measure), (after, before) in product(enumerate(measures), compared):
                cells = _compared(measure, parts[at, after], parts[at, before] if before else None)
                rows.append(
                    [*[name] * bool(groups), measure.column, str(after), before and str(before), *cells]
                )
    if groups:
        study.cite(*groups)
    kinds = {one.type for one in measures}
    kind: Type = "float" if "float" in kinds else "decimal" if "decimal" in kinds else "integer"
    columns: dict[str, Type] = {"group": "text"} if groups else {}
    columns |= {"metric": "text", "segment" if by_segment else "period": "text", "against": "text"}
    columns |= {"value": kind, "against_value": kind, "difference": kind}
    columns |= {"percent_change": "float", "p_value": "float"}
    chart: dict[str, Value] = {
        "type": "tiles",
        "label": "metric",
        "value": "value",
        "change": "percent_change",
    }
    chart["measures"] = {one.column: one.label.for_chart() for one in measures}
    about = {"pairs": pairs, "current": wanted[0], "grouped": bool(groups)}
    return Report(table(columns, rows), {"comparisons": len(pairs)}, chart, about=about)


def _figures(
    study: Study, wanted: Sequence[Side], groups: Sequence[Group], rule: Filter | None
) -> Iterator[tuple[Row, dict[tuple[int, Side], Row]]]:
    """Each group's keys, and its parts of each measure on each side."""
    rules = [both(rule, side.rule) for side in wanted]
    found: dict[Row, dict[tuple[int, Side], Row]] = {}
    for at, measure in enumerate(study.subject.measures):
        for keys, parts in study.on_sides(rules, [measure.metric], groups, variance=True).items():
            found.setdefault(keys, defaultdict(lambda: (None,) * PARTS)).update(
                ((at, side), own) for side, own in zip(wanted, parts, strict=True)
            )
    yield from found.items()


def _compared(measure: Measure, after: Row, before: Row | None) -> list[Value]:
    ours, theirs = measure.value(*after[:2]), before and measure.value(*before[:2])
    if ours is None or before is None or theirs is None:
        return [ours, theirs, None, None, None]
    return [ours, theirs, ours - number(theirs), growth(ours, theirs), _chance(measure, after, before)]


def _chance(measure: Measure, after: Row, before: Row) -> float | None:
    """How often chance alone would give such a gap. A total, or a ratio of totals, has no such test."""
    (total, size, variance), (other_total, other_size, other_variance) = after, before
    if measure.form.kind == "proportion":
        hits, other_hits = (float(number(one) / measure.form.scale) for one in (total, other_total))
        if hits <= size and other_hits <= other_size:
            from askproof.analyses.significance import rates_differ

            return estimate(float(rates_differ(hits, size, other_hits, other_size)), 4)
    elif variance is not None and other_variance is not None:
        from askproof.analyses.significance import means_differ

        gap = float(number(total) / size - number(other_total) / other_size)
        return estimate(float(means_differ(gap, size, variance, other_size, other_variance)), 4)
    return None

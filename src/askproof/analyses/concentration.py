"""Ranks customers, or anything else, and says how much of the total the largest hold."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from askproof.analyses.report import Report, as_type, from_columns, in_one_unit, number
from askproof.analyses.study import Study
from askproof.analyses.trade import customer_field, names_of
from askproof.engines.exact import rounded
from askproof.spec.display import show
from askproof.spec.errors import Rejected
from askproof.spec.requests import Group
from askproof.spec.values import Row, Type, Value


def run(study: Study) -> Report:
    request, measure, rule = study.request, study.measure, study.period_rule
    (group,) = request.query.groups or [Group(column=request.entity or customer_field(study.meaning))]
    groups = [group, *names_of(study.meaning, group)]
    query = study.subject.query([measure.metric], groups, rule).model_copy(update={"order": "desc"})
    found = list(study.queries.rows(query, noted=True))
    study.cite(*groups)
    ranked = [row for row in found if row[0] is not None and row[-1] is not None]
    values = [row[-1] for row in ranked]
    amounts, unit = in_one_unit(values)
    running = list(accumulate(amounts))
    if not ranked or running[-1] <= 0:
        raise Rejected("The total is not above zero, so it has no shares.", code="no_data")
    total, size = running[-1], len(ranked)
    unnamed = sum((number(row[-1]) for row in found if row[0] is None), Fraction(0))
    whole = number(study.rows([measure.metric], (), rule)[0][0])
    if abs(Fraction(total, unit) + unnamed - whole) > abs(whole) * 1e-9:
        message = "The metric counts some rows under several of these, so their shares would not add up."
        raise Rejected(message, code="unsupported_operation")
    percent = Fraction(str(request.top_percent or (10 if size >= 20 else 20)))
    top = min(size, request.limit or math.ceil(size * percent / 100))
    most = 1 + bisect_left(running, True, key=lambda part: 5 * part >= 4 * total)
    summary: dict[str, Value] = {
        "members": size,
        "total": as_type(Fraction(total, unit), measure.type),
        "top_members": top,
        "top_fraction": Fraction(top, size) if request.limit else percent / 100,
        "top_value": as_type(Fraction(running[top - 1], unit), measure.type),
        "top_share": running[top - 1] / total,
        "members_for_80_percent": most,
        "fraction_for_80_percent": most / size,
        "negative_members": sum(one < 0 for one in amounts),
        "unassigned": as_type(unnamed, measure.type),
    }
    ranks = list(range(1, size + 1))
    shares = ([one / total for one in parts] for parts in (amounts, running))
    cells: list[list[Value]] = [
        ranks,
        _names(ranked),
        rounded(values, measure.type),
        *shares,
        [one / size for one in ranks],
    ]
    columns: dict[str, Type] = {"rank": "integer", "member": "text", "value": measure.type}
    columns |= dict.fromkeys(("share", "cumulative_share", "share_of_members"), "float")
    noun = study.meaning.members(group)
    chart = {"type": "line", "x": "share_of_members", "value": "cumulative_share", "noun": noun}
    return Report(from_columns(columns, cells), summary, chart, about={"noun": noun})


def _names(rows: Sequence[Row]) -> list[Value]:
    """Of rows with a key, perhaps a name, and a figure."""
    keys, *named = (_texts([row[at] for row in rows]) for at in range(len(rows[0]) - 1))
    if not named:
        return keys
    return [key if name is None else f"{name} ({key})" for key, name in zip(keys, *named, strict=True)]


def _texts(cells: list[Value]) -> list[Value]:
    if set(map(type, cells)) <= {int, str}:
        return list(map(str, cells))
    return [None if one is None else show(one, grouped=False) for one in cells]

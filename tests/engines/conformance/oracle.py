"""The typed language in plain Python, row by row, as docs/queries.md describes it. It shares no code with it."""

import math
import operator
import statistics
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cmp_to_key
from itertools import pairwise

from engines.conformance.expressions import apply

COMPARE = {
    "eq": operator.eq,
    "neq": operator.ne,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
}
ARITHMETIC = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
}


def tables_in(part):
    """The tables whose fields a part of a request names, `has` filters aside."""
    if isinstance(part, str):
        return {part.partition(".")[0]} if "." in part else set()
    if isinstance(part, dict):
        part = [value for key, value in part.items() if key not in ("has", "has_no", "text")]
    return set().union(*map(tables_in, part)) if isinstance(part, list) else set()


def uses_has(rule):
    return "'has" in repr(rule)


def value(operand, row):
    if isinstance(operand, str):
        table, field = operand.split(".")
        return row[table] and row[table][field]
    if not isinstance(operand, dict):
        return None if operand is None else Decimal(str(operand))
    if "text" in operand:
        return operand["text"]
    if "case" in operand:
        (step,) = operand["case"]
        holds = Oracle.condition(None, step["when"]["conditions"][0], row)
        return value(step["then"] if holds else operand["else"], row)
    if "function" in operand:
        cell = apply(operand, [value(one, row) for one in operand["of"]])
        is_float = operand["function"] == "coalesce" and operand["of"][0].endswith(".x")
        return float(cell) if is_float and cell is not None else cell
    left, right = value(operand["left"], row), value(operand["right"], row)
    if left is None or right is None or (operand["op"] == "divide" and right == 0):
        return None
    if operand["op"] == "divide" or isinstance(left, float) or isinstance(right, float):
        left, right = float(left), float(right)
    return ARITHMETIC[operand["op"]](left, right)


def aggregate(metric, cells):
    """The exact figure, and whether the result shows it as a float."""
    function, cells = metric["aggregation"], sorted(cell for cell in cells if cell is not None)
    if function in ("count", "count_distinct"):
        return len(cells if function == "count" else set(cells)), False
    if len(cells) < (2 if function == "stddev" else 1):
        return None, False
    exact, inexact = [Fraction(cell) for cell in cells], isinstance(cells[0], float)
    if function == "stddev":
        return Fraction(statistics.stdev(exact)), True
    if function in ("sum", "avg"):
        return sum(exact) / (len(exact) if function == "avg" else 1), inexact or function == "avg"
    percent = {"min": 0, "max": 100, "median": 50}.get(function, metric.get("percentile"))
    place = (len(exact) - 1) * Fraction(str(percent)) / 100
    low, high = exact[math.floor(place)], exact[math.ceil(place)]
    return low + (high - low) * (place % 1), inexact


def shown(figure):
    exact, as_float = figure
    if exact is None or isinstance(exact, int):
        return exact
    return float(exact) if as_float else Decimal(exact.numerator) / exact.denominator


class Oracle:
    def __init__(self, world, request):
        self.world = world
        self.request = request
        self.root = request["source_name"]

    def ancestors(self, table):
        return [table, *self.ancestors(self.world.parents[table])] if table in self.world.parents else [table]

    def route(self, start, end):
        up, down = self.ancestors(start), self.ancestors(end)
        meeting = next(table for table in up if table in down)
        return up[: up.index(meeting)] + down[: down.index(meeting) + 1][::-1]

    def related(self, table, row, other):
        ours, theirs = ("up", "id") if self.world.parents.get(table) == other else ("id", "up")
        return [
            one
            for one in self.world.tables[other]
            if row and row[ours] is not None and one[theirs] == row[ours]
        ]

    def joined(self, home, needed):
        rows = [{home: row} for row in self.world.tables[home]]
        for target in sorted(needed):
            route = self.route(home, target)
            for table, other in pairwise(route):
                if other not in rows[0]:
                    rows = [
                        row | {other: one}
                        for row in rows
                        for one in self.related(table, row[table], other) or [None]
                    ]
        return rows

    def test(self, rule, row):
        """True, False or None, for a filter of one part."""
        ((kind, body),) = rule.items()
        if kind == "conditions":
            return self.condition(body[0], row)
        if kind == "not":
            inner = self.test(body, row)
            return None if inner is None else not inner
        if kind in ("and", "or"):
            parts = [self.test(one, row) for one in body]
            return (kind == "or") if (kind == "or") in parts else None if None in parts else kind == "and"
        route, reached = self.route(self.root, body[0]["source"]), [row[self.root]]
        for table, other in pairwise(route):
            reached = [one for at in reached for one in self.related(table, at, other)]
        inner = body[0].get("filter")
        return any(not inner or self.test(inner, {route[-1]: one}) for one in reached) == (kind == "has")

    def condition(self, condition, row):
        cell, op = value(condition["column"], row), condition["op"]
        if op in ("is_null", "is_not_null"):
            return (cell is None) == (op == "is_null")
        if op == "is_blank" or (cell is None and condition.get("keep_blanks")):
            return cell is None
        if cell is None:
            return None
        if op in ("in", "not_in"):
            return (cell in condition["values"]) == (op == "in")
        if "aggregate" in condition:
            table, field = condition["column"].split(".")
            mean = aggregate({"aggregation": "avg"}, [one[field] for one in self.world.tables[table]])
            return COMPARE[op](float(cell), shown(mean))
        if isinstance(cell, date):
            return COMPARE[op](str(cell)[:10], condition["value"])
        return COMPARE[op](
            cell, condition["value"] if isinstance(cell, float) else Decimal(str(condition["value"]))
        )

    def key(self, group, row):
        cell = value(group["column"], row)
        if cell is None:
            return None
        if "bucket_size" in group:
            size = Fraction(str(group["bucket_size"]))
            return float(Fraction(cell) // size * size)
        if "part" in group:
            return cell.isoweekday() if group["part"] == "weekday" else cell.month
        if "grain" not in group:
            return cell
        day = cell.date() if isinstance(cell, datetime) else cell
        while not self.starts(group["grain"], day):
            day -= timedelta(1)
        return day

    def starts(self, grain, day):
        if grain in ("day", "week"):
            return grain == "day" or day.weekday() == 0
        months = {"month": 1, "quarter": 3, "year": 12}[grain]
        return day.day == 1 and (day.month - self.request["fiscal_year_start"]) % months == 0

    def passing(self, home, also):
        rule = self.request.get("filter")
        is_parent = home in self.ancestors(self.root)
        needed = tables_in([rule, also]) | ({self.root} if is_parent or uses_has(rule) else set())
        rows = [row for row in self.joined(home, needed) if not is_parent or row[self.root]]
        return [row for row in rows if not rule or self.test(rule, row)]

    def home(self, metric):
        (table,) = tables_in(metric["metric"])
        ignores_repeats = metric["aggregation"] in ("min", "max", "count_distinct")
        return self.root if ignores_repeats and table in self.ancestors(self.root) else table

    def figures(self, metric, groups):
        home, members = self.home(metric), {}
        for row in self.passing(home, [groups, metric]):
            counted = members.setdefault(tuple(self.key(group, row) for group in groups), {})
            if "filter" not in metric or self.test(metric["filter"], row):
                counted[row[home]["id"]] = 1 if "*" in metric["metric"] else value(metric["metric"], row)
        return {key: aggregate(metric, counted.values()) for key, counted in members.items()}

    def grouped(self):
        groups, metrics = (
            self.request["group_by"],
            [one for one in self.request["metrics"] if "formula" not in one],
        )
        figures = [self.figures(metric, groups) for metric in metrics]
        keys = {key for found in figures for key in found} if groups else {()}
        above = set(self.ancestors(self.root))
        if groups and not above & set(map(self.home, metrics)) and tables_in(groups) <= above:
            keys |= {
                tuple(self.key(group, row) for group in groups) for row in self.passing(self.root, groups)
            }
        rows = []
        for key in keys:
            exact = [
                found.get(key) or aggregate(metric, [])
                for metric, found in zip(metrics, figures, strict=True)
            ]
            if len(metrics) < len(self.request["metrics"]):
                (top, _), (bottom, _) = exact[:2]
                exact.append((None if top is None or not bottom else Fraction(top) / bottom, True))
            rows.append([*key, *map(shown, exact)])
        at = len(groups)
        if "window" in metrics[0]:
            plain = [row[at] for row in rows if row[at] is not None]
            for row in rows:
                row[at] = None if row[at] is None else 1 + sum(other > row[at] for other in plain)
        return [row for row in rows if "having" not in self.request or (row[at] or 0) > 1]

    def listed(self):
        fields = self.request["fields"]
        tables = {self.root}.union(*(self.route(self.root, table) for table in tables_in(fields)))
        rows = {
            tuple(row[table] and row[table]["id"] for table in sorted(tables)): tuple(
                self.key(one, row) for one in fields
            )
            for row in self.passing(self.root, fields)
        }
        return list(set(rows.values()) if self.request["distinct"] else rows.values())

    def rows(self):
        request = self.request
        keys = request.get("fields") or request["group_by"]
        names = [one["name"] for one in keys + request.get("metrics", [])]
        (sort,) = request["order_by"]
        order = [0] * ("limit_per" in request) + [names.index(sort["column"]), *range(len(keys))]

        def compare(first, second):
            for index in order:
                left, right = first[index], second[index]
                if left != right:
                    if left is None or right is None:
                        return 1 if left is None else -1
                    downward = names[index] == sort["column"] and sort["direction"] == "desc"
                    return 1 if (left > right) != downward else -1
            return 0

        rows = sorted(self.listed() if "fields" in request else self.grouped(), key=cmp_to_key(compare))
        if "limit_per" in request:
            return [
                row
                for at, row in enumerate(rows)
                if sum(one[0] == row[0] for one in rows[:at]) < request["limit"]
            ]
        return rows[: request.get("limit")]

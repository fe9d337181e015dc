"""Explains a change: finds the breakdown that accounts for it best, and gives each segment's contribution."""

from collections.abc import Sequence
from dataclasses import astuple
from fractions import Fraction

import numpy as np

from askproof.analyses import sides
from askproof.analyses.breakdown_fields import categories
from askproof.analyses.causes import Cause, causes
from askproof.analyses.contributions import ZERO, Parts, adding_up, price_volume_mix, rate_and_mix
from askproof.analyses.cube import (
    MAX_CELLS,
    Breakdown,
    Cube,
    Dimension,
    Floats,
    dimension_name,
    segment_name,
    sized,
)
from askproof.analyses.measures import both
from askproof.analyses.report import Report, as_type, growth, ratio, table
from askproof.analyses.study import Study
from askproof.analyses.trade import defining_filter, goods
from askproof.gate.parts import PARTS
from askproof.spec.errors import Rejected
from askproof.spec.requests import Group, Metric
from askproof.spec.values import Result, Row, Type, Value

_LISTED = 50
_EFFECTS = ("price_effect", "volume_effect", "mix_effect")
_MAX_VALUES = 5_000
# Two regions may share a few names of towns.
_SHARED = 0.1


def run(study: Study) -> Report:
    return _Change(study).report()


class _Change:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._measure = measure = study.measure
        self._segmented = study.request.compares_segments
        self._pair = pair = (sides.segments if self._segmented else sides.periods)(study)[0]
        period = study.period_rule if self._segmented else None
        self._rule = both(pair.rule, period)
        self._rules = [both(side.rule, period) for side in (pair.before, pair.after)]
        self._whole = Parts.of(self._fetch(())[0])
        self._kind: Type = measure.type if measure.is_total else "float"

    def _fetch(self, groups: Sequence[Group]) -> list[Row]:
        """The keys, and then the total and the weight on each side."""
        found = self._study.on_sides(self._rules, [self._measure.metric], groups)
        return [(*keys, *before[:2], *after[:2]) for keys, (before, after) in found.items()]

    def _values(self, parts: Parts) -> tuple[Fraction | None, Fraction | None]:
        return (parts.before, parts.after) if self._measure.is_total else parts.rates

    def report(self) -> Report:
        before, after = self._values(self._whole)
        if before is None or after is None:
            side = self._pair.before if before is None else self._pair.after
            raise Rejected(f"There are no rows for {side}, so there is no change to explain.", code="no_data")
        dimensions, breakdowns = self._search()
        found = causes(breakdowns, self._measure.form.kind) if after != before else []
        if found:
            chosen, lead = found[0].breakdown.dimensions, found[0].breakdown.key(found[0].segment)
        else:
            chosen, lead = tuple(sorted(dimensions, key=lambda one: (one.size < 3, one.size))[:1]), None
        rows, keys, effects = self._contributions(chosen, lead, after - before)
        change = sum(effects, ZERO)
        pattern = "even" if not found else "concentrated" if found[0].is_clear else "scattered"
        summary: dict[str, Value] = {
            "before": as_type(before, self._kind),
            "after": as_type(after, self._kind),
            "change": as_type(change, self._kind),
            "percent_change": growth(after, before),
            "pattern": pattern if dimensions else "unsplit",
            "fields_searched": len(dimensions),
            "rest_change": as_type(change - Fraction(rows.rows[0][4]), self._kind),
        }
        more = {"alternatives": self._alternatives(found[1:])}
        if not self._measure.is_total:
            summary |= {"rate_effect": effects[0], "mix_effect": effects[1]}
        elif products := self._products():
            more["products"], sums = products
            summary |= dict(zip(_EFFECTS, sums, strict=True))
        chart = {
            "type": "waterfall",
            "label": "segment",
            "value": "contribution",
            "start": "before",
            "end": "after",
            "sides": [str(self._pair.before), str(self._pair.after)],
        }
        about = {"pair": self._pair, "dimensions": chosen, "keys": keys}
        return Report(rows, summary, chart, more, about)

    def _search(self) -> tuple[list[Dimension], list[Breakdown]]:
        study = self._study
        named = () if self._segmented else study.request.query.groups
        compared = study.request.query.groups if self._segmented else ()
        groups = named or categories(study.meaning, besides=[*compared, self._measure.metric])
        found, rows = sized(study, groups, self._rule)
        if not rows:
            raise Rejected("No rows match on either side, so there is no change to explain.", code="no_data")
        if named and (large := [one.name for one in found if one.size > MAX_CELLS]):
            raise Rejected(f"{large[0]} has more than {MAX_CELLS:,} values, which is too many to search.")
        dimensions = [one for one in found if named or 1 < one.size <= min(_MAX_VALUES, max(rows * 0.6, 2))]

        def promise(breakdown: Breakdown) -> float:
            figures = breakdown.figures
            if self._measure.is_total:
                shares = figures[:, [0, 2]] / np.maximum(np.abs(figures[:, [0, 2]]).sum(axis=0), 1e-300)
            else:
                shares = figures[:, [0, 2]] / figures[:, [1, 3]].sum(axis=0)
            return float(np.abs(shares[:, 1] - shares[:, 0]).max())

        breakdowns = Cube(dimensions, rows, self._fetch).search(promise)
        if not all(self._adds_up(one.figures) for one in breakdowns):
            dimensions = [one for one in dimensions if self._splits(one, required=bool(named))]
            breakdowns = Cube(dimensions, rows, self._fetch).search(promise)
        # A field with no value on both sides only restates them, as a month's sheet or a region's states do.
        least = _SHARED if self._segmented else 0
        apart = [
            one.dimensions[0] for one in breakdowns if len(one.dimensions) == 1 and _overlap(one) <= least
        ]
        if apart and not named and (not self._segmented or len(apart) < len(dimensions)):
            dimensions = [one for one in dimensions if one not in apart]
            breakdowns = Cube(dimensions, rows, self._fetch).search(promise)
        return dimensions, breakdowns

    def _adds_up(self, figures: Floats) -> bool:
        whole = np.array(astuple(self._whole), dtype=np.float64)
        return bool(np.all(np.abs(figures.sum(axis=0) - whole) <= 1e-11 * np.abs(figures).sum(axis=0)))

    def _splits(self, dimension: Dimension, *, required: bool) -> bool:
        """Whether its segments do not overlap. An order with two products counts under each."""
        cells = np.array([row[1:] for row in self._fetch([dimension.group])], dtype=np.float64)
        if (splits := self._adds_up(np.nan_to_num(cells))) or not required:
            return splits
        raise Rejected(
            f"The metric counts some rows under several values of {dimension.name}, so their contributions "
            "would not add up to the change. Choose another field or metric.",
            code="unsupported_operation",
        )

    def _effects(self, parts: Parts) -> tuple[Fraction, ...]:
        return (parts.after - parts.before,) if self._measure.is_total else rate_and_mix(parts, self._whole)

    def _contributions(
        self, dimensions: Sequence[Dimension], lead: Row | None, change: Fraction
    ) -> tuple[Result, list[Row], list[Fraction]]:
        """The main table, its segments' keys, and the total of each effect.

        The `lead` comes first, and then the others by how much they add to the change.
        """
        groups = [one.group for one in dimensions]
        self._study.cite(*groups)
        segments = {row[: len(groups)]: Parts.of(row[len(groups) :]) for row in self._fetch(groups)}
        effects = {key: self._effects(parts) for key, parts in segments.items()}
        sign = -1 if change < 0 else 1
        by_size = sorted(segments, key=lambda key: (key != lead, -abs(sum(effects[key]))))
        limit = self._study.request.limit or _LISTED
        keys = sorted(by_size[:limit], key=lambda key: (key != lead, -sign * sum(effects[key])))
        listed = [(segment_name(key) or "All", segments[key], effects[key]) for key in keys]
        if others := by_size[limit:]:
            summed = tuple(
                sum(column, ZERO) for column in zip(*(effects[key] for key in others), strict=True)
            )
            listed.append((sides.OTHERS, sum((segments[key] for key in others), Parts()), summed))
        exact = adding_up([one for _, _, one in listed], change, self._kind)
        rows = []
        for (name, parts, _), own in zip(listed, exact, strict=True):
            before, after = self._values(parts)
            present = (
                (bool(before), bool(after))
                if self._measure.is_total
                else (before is not None, after is not None)
            )
            status = {(False, True): "new", (True, False): "vanished"}.get(present)
            cells = [before, after, sum(own), ratio(sum(own), change), growth(after, before), status]
            rows.append([dimension_name(dimensions), name, *cells, *self._extra_cells(parts, own)])
        columns: dict[str, Type] = {"dimension": "text", "segment": "text"}
        columns |= dict.fromkeys(("before", "after", "contribution"), self._kind)
        columns |= {"share_of_change": "float", "percent_change": "float", "status": "text"}
        extra = (
            ["share_before"]
            if self._measure.is_total
            else ["share_before", "share_after", "rate_effect", "mix_effect"]
        )
        totals = [sum(column, ZERO) for column in zip(*exact, strict=True)]
        return table(columns | dict.fromkeys(extra, "float"), rows), keys, totals

    def _extra_cells(self, parts: Parts, effects: Sequence[Fraction]) -> list[Value]:
        whole = self._whole
        if self._measure.is_total:
            return [ratio(parts.before, whole.before)]
        return [parts.before_weight / whole.before_weight, parts.after_weight / whole.after_weight, *effects]

    def _alternatives(self, others: Sequence[Cause]) -> Result:
        """The best segment of each other field. They overlap, so they do not add up."""
        singles = [one for one in others if len(one.breakdown.dimensions) == 1][:5]
        rows = [
            [
                dimension_name(one.breakdown.dimensions),
                segment_name(one.breakdown.key(one.segment)),
                one.is_clear,
            ]
            for one in singles
        ]
        return table({"dimension": "text", "segment": "text", "stands_out": "boolean"}, rows)

    def _products(self) -> tuple[Result, list[Fraction]] | None:
        """Price, volume and mix, if the figure is money for a quantity of products."""
        study = self._study
        sold = goods(study.meaning, self._measure.metric)
        if sold is None:
            return None
        product, quantity = sold
        money = self._measure.metric
        units = Metric(
            name="units sold",
            metric=quantity,
            aggregation="sum",
            filter=defining_filter(study.meaning, money),
        )
        products = {
            keys: Parts.of((before[0], before[PARTS], after[0], after[PARTS]))
            for keys, (before, after) in study.on_sides(self._rules, [money, units], [product]).items()
        }
        whole = sum(products.values(), Parts())
        gaps = (abs(whole.before - self._whole.before), abs(whole.after - self._whole.after))
        if not (whole.before_weight and whole.after_weight) or max(gaps) > abs(whole.after) * 1e-9:
            return None
        keys = sorted(products, key=lambda key: -abs(products[key].after - products[key].before))
        change = self._whole.after - self._whole.before
        exact = adding_up([price_volume_mix(products[key], whole) for key in keys], change, "float")
        names: dict[str, Type] = {"product": "text", **dict.fromkeys(_EFFECTS, "float")}
        rows = ([segment_name(key), *effects] for key, effects in zip(keys, exact, strict=True))
        sums = [sum(column, ZERO) for column in zip(*exact, strict=True)]
        return table(names, rows), sums


def _overlap(breakdown: Breakdown) -> float:
    """The share of the segments that are on both sides."""
    present = np.nan_to_num(breakdown.figures) != 0
    return float((present[:, :2].any(axis=1) & present[:, 2:].any(axis=1)).mean())

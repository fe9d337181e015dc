"""The figures that an analysis is about: each one's metric, its form, and how it is worded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from askproof.analyses.report import number, ratio
from askproof.catalog.names import matching
from askproof.gate.parts import Form
from askproof.spec.errors import Rejected
from askproof.spec.requests import Filter, Formula, Metric
from askproof.spec.values import Type, Value

_LEADS = {"count": "number of ", "avg": "average ", "median": "median ", "min": "lowest ", "max": "highest "}


@dataclass(frozen=True)
class Label:
    """`name` is in plain words, without its `aggregation`. A `percent` figure is a fraction of `whole`."""

    name: str
    aggregation: str | None = None
    unit: str | None = None
    percent: bool = False
    whole: int = 1

    def __str__(self) -> str:
        lead = _LEADS.get(self.aggregation or "", "")
        return self.name if self.name.lower().startswith(lead.strip()) else lead + self.name

    def for_chart(self) -> dict[str, Value]:
        return {"measure": str(self), "unit": self.unit, "percent_of": self.whole if self.percent else None}


@dataclass(frozen=True)
class Measure:
    metric: Metric
    form: Form
    type: Type
    label: Label
    # The name of its column in a typed query.
    column: str

    @property
    def is_total(self) -> bool:
        return self.form.kind == "total"

    def value(self, total: Value, weight: Value) -> Fraction | None:
        """The figure, from its parts."""
        if self.form.kind == "other":
            return None if total is None else number(total)
        return number(total) if self.is_total else ratio(total or 0, weight)


def both(*rules: Filter | None) -> Filter | None:
    given = tuple(rule for rule in rules if rule is not None and rule != Filter())
    return Filter(all_of=given) if len(given) > 1 else next(iter(given), None)


def standalone(metrics: tuple[Metric, ...]) -> Iterator[Metric]:
    """The metrics to analyse, each with the earlier ones that it names written out.

    One that only feeds a later formula is left out, and a share becomes the ratio that it stands for.
    """
    earlier: dict[str, Metric] = {}
    used: set[str] = set()
    written = []
    for metric in metrics:
        one = _written_out(metric, earlier, used)
        written.append(one)
        if metric.name:
            earlier[metric.name] = one.model_copy(update={"hidden": False})
    for one in written:
        if one.hidden or one.name in used:
            continue
        if one.window == "share" and one.filter:
            part = one.model_copy(update={"window": None, "name": None})
            whole = part.model_copy(update={"filter": None})
            yield Metric(name=one.name, formula=Formula(op="divide", left=part, right=whole))
        elif one.window:
            raise Rejected("An analysis makes its own comparisons, so its metrics take no `window`.")
        else:
            yield one


def _written_out(metric: Metric, earlier: Mapping[str, Metric], used: set[str]) -> Metric:
    def operand(side: str | float | Formula | Metric) -> str | float | Formula | Metric:
        if isinstance(side, Formula):
            return side.model_copy(update={"left": operand(side.left), "right": operand(side.right)})
        if isinstance(side, Metric):
            return _written_out(side, earlier, used)
        if isinstance(side, str) and (found := matching(side, earlier)):
            used.add(found[0])
            return earlier[found[0]]
        return side

    return metric.model_copy(update={"formula": operand(metric.formula)}) if metric.formula else metric

"""An implied metric, and how askproof.yaml would declare it."""

from dataclasses import dataclass

from askproof.spec.definitions import MetricDefinition
from askproof.spec.requests import Arithmetic, Call, Condition, Filter, Formula, Metric

_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}


@dataclass(frozen=True, slots=True)
class Implied:
    """`quantity` is how many were sold for a revenue, where that is known."""

    name: str
    source: str
    metric: Metric
    quantity: str | None = None
    description: str = ""

    @property
    def definition(self) -> MetricDefinition:
        """As askproof.yaml would declare it."""
        return MetricDefinition(source=self.source, expression=_sql(self.metric))


def sum_of(of: str | Arithmetic, where: Condition | None = None) -> Metric:
    return Metric(metric=of, aggregation="sum", filter=Filter(conditions=(where,)) if where else None)


def _sql(part: object) -> str:
    """The text that `parse_metric` reads back as this."""
    match part:
        case Metric(formula=None):
            inner = "*" if part.metric is None else _sql(part.metric)
            call = (
                f"count(DISTINCT {inner})"
                if part.aggregation == "count_distinct"
                else f"{part.aggregation}({inner})"
            )
            return f"{call} FILTER (WHERE {_sql(part.filter.conditions[0])})" if part.filter else call
        case Metric():
            return _sql(part.formula)
        case Arithmetic() | Formula():
            sides = (
                f"({_sql(one)})" if isinstance(one, Arithmetic) else _sql(one)
                for one in (part.left, part.right)
            )
            return f" {_SIGNS[part.op]} ".join(sides)
        case Call():
            return f"{part.function}({', '.join(map(_sql, part.of))})"
        case Condition(op="in"):
            quoted = ", ".join("'" + str(one).replace("'", "''") + "'" for one in part.values or ())
            return f"{_sql(part.column)} IN ({quoted})"
        case Condition():
            return f"{_sql(part.column)} {'<' if part.op == 'lt' else '>'} {part.value}"
        case str():
            return '"' + part.replace('"', '""') + '"'
    return str(part)

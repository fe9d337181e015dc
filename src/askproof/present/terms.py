"""A typed query's metrics in words, in English or Chinese."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.names import says
from askproof.catalog.facts.scales import COUNT, Factor, plain_unit, product_unit
from askproof.gate.gate import root_source
from askproof.gate.wording import describe_metric
from askproof.present.filters import FilterWords, Tested, scope_of
from askproof.present.metrics import percent_of, proportion, quotient
from askproof.present.names import translated
from askproof.present.nouns import AGGREGATIONS, SIGNS, named_thing
from askproof.present.scopes import ALL_ROWS, Scope
from askproof.present.units import converted, with_unit, without_unit
from askproof.spec.display import is_label_name, is_scaled, show
from askproof.spec.requests import Arithmetic, Filter, Formula, Metric, QueryRequest
from askproof.text.labels import is_plural, one_of, plural, spoken

_KEEP_UNITS = ("sum", "avg", "median", "min", "max")
_WINDOWS = {
    "share": ("share of {}", "{}占比"),
    "rank": ("rank by {}", "{}排名"),
    "previous": ("previous {}", "上期{}"),
    "change": ("change in {}", "{}变化"),
    "percent_change": ("growth in {}", "{}增长率"),
    "running_total": ("running total of {}", "累计{}"),
    "moving_average": ("moving average of {}", "{}移动平均"),
}


@dataclass(frozen=True)
class Term:
    """A column in words. `base` is its name without its own `scope`. A count says what `things` it counts.

    A percentage is a fraction of `percent_of`. A proportion has the `whole` that its `part` is taken from.
    """

    name: str
    base: str = ""
    scope: Scope = ALL_ROWS
    things: str = ""
    unit: str = ""
    percent_of: int | None = None
    is_label: bool = False
    is_year: bool = False
    is_change: bool = False
    whole: "Term | None" = None
    part: Scope = ALL_ROWS

    @property
    def tested(self) -> Tested:
        """A bound is written as it is stored, so the name says its scale."""
        return Tested(with_unit(self.name, self.unit) if is_scaled(self.unit) else self.name, self.things)


class Vocabulary(FilterWords):
    """`known` are the columns of the query that this one reads, if it reads one."""

    def __init__(
        self, catalog: Catalog, source: str, known: Mapping[str, Term] | None, *, chinese: bool
    ) -> None:
        inner = None if known is None else {key: one.name for key, one in known.items()}
        super().__init__(catalog, source, inner, chinese=chinese)
        self._known = known
        self.earlier: dict[str, Term] = {}

    def scope(self, rule: Filter | None, columns: Mapping[str, Term] | None = None) -> Scope:
        """`columns` are the result's, for a condition on groups."""
        return scope_of(self, rule, {key: one.tested for key, one in (columns or {}).items()})

    def of(self, source: str) -> "Vocabulary":
        return Vocabulary(self.catalog, source, None, chinese=self.chinese)

    def nested(self, query: QueryRequest) -> tuple["Vocabulary", dict[str, Tested]]:
        theirs = self.of(root_source(self.catalog, query))
        for at, metric in enumerate(query.all_metrics):
            theirs.earlier[metric.name or str(at)] = theirs.metric(metric)
        return theirs, {key: one.tested for key, one in theirs.earlier.items()}

    def metric(self, metric: Metric) -> Term:
        if isinstance(metric.metric, str) and metric.model_fields_set <= {"metric", "aggregation", "name"}:
            return self._remembered(
                self.source, metric.metric, (Term, metric.aggregation), lambda: self._metric(metric)
            )
        return self._metric(metric)

    def _metric(self, metric: Metric) -> Term:
        term = self._plain(metric)
        scope = term.scope + self.scope(metric.filter)
        base = term.base or term.name
        if metric.at:
            base = (
                f"期{'初' if metric.at == 'first' else '末'}{base}"
                if self.chinese
                else f"{base} on the {metric.at} date"
            )
        words = scope.words(self.chinese, "with" if term.things else "for")
        name = words + base if self.chinese else base + words
        term = replace(term, name=name, base=base, scope=scope, things="" if metric.at else term.things)
        if metric.window is None:
            return term
        pattern = _WINDOWS.get(metric.window, (metric.window.replace("_", " ") + " of {}",) * 2)[self.chinese]
        name = pattern.format(name.removeprefix("total "))
        if metric.compare_to == "previous_year":
            name = f"{name}（同比）" if self.chinese else f"{name} against a year before"
        if metric.window in ("share", "percent_change", "rank"):
            return Term(
                name, name, percent_of=percent_of(metric), is_change=metric.window == "percent_change"
            )
        return Term(
            name, name, unit=term.unit, percent_of=term.percent_of, is_change=metric.window == "change"
        )

    def _plain(self, metric: Metric) -> Term:
        if metric.formula:
            return self._formula(metric)
        subject, how, catalog = metric.metric or "*", metric.aggregation, self.catalog
        if isinstance(subject, Arithmetic) and isinstance(subject.left, str) and how in _KEEP_UNITS:
            plain = self._plain(metric.model_copy(update={"metric": subject.left}))
            if found := _in_named_unit(plain, subject, metric.name):
                return found
        if isinstance(subject, str) and subject.endswith("*"):
            if self._known is not None:
                return self._count("记录" if self.chinese else "rows")
            return self._count(self.things(catalog.source(subject[:-2]) if subject[:-2] else self.source))
        named = catalog.find_metric(subject) if isinstance(subject, str) and self._known is None else None
        # Looking for a field that no source has would seek every link that the data suggests.
        field = None if named and how is None else self.find(subject)
        if named and field is None:
            declared = catalog.definitions.metrics.get(named.name)
            said = (declared.label if declared else None) or translated(spoken(named.name), self.chinese)
            inner = named.metric.model_copy(update={"name": named.name})
            theirs = self.of(catalog.source(named.source))
            unit = theirs.unit_of(theirs.find(inner.metric), how or inner.aggregation)
            if not unit and (inner.formula or isinstance(inner.metric, Arithmetic)):
                unit = theirs.scaled_unit(inner)
            if how in (None, inner.aggregation):
                return Term(said, unit=unit, percent_of=percent_of(inner))
        else:
            unit = self.unit_of(field, how)
            if isinstance(subject, Arithmetic) and how in _KEEP_UNITS:
                unit = self.scaled_unit_of(subject)
            said = without_unit(self.operand(subject), unit)
        if how == "count_distinct" and not isinstance(subject, Arithmetic):
            noun = named_thing(said)
            return self._count(noun if self.chinese else "different " * (noun == said) + plural(noun))
        if how == "count":
            rows = self.things(field.source) if field else "rows"
            return self._count(f"有{said}的记录" if self.chinese else f"{rows} with a known {said}")
        if how == "percentile":
            share = show(metric.percentile)
            return Term(
                f"{said}的第{share}百分位数" if self.chinese else f"percentile {share} of {said}", unit=unit
            )
        if how not in AGGREGATIONS:
            return Term(describe_metric(metric.model_copy(update={"filter": None, "at": None}), self.source))
        pattern = AGGREGATIONS[how][self.chinese]
        if field and how in ("min", "max") and field.type in ("date", "timestamp", "timestamptz"):
            pattern = {"min": ("earliest {}", "最早{}"), "max": ("latest {}", "最晚{}")}[how][self.chinese]
        name = said if how == "sum" and said.startswith("total") else pattern.format(said)
        name = re.sub("^average (average|avg|mean) ", "average ", name)
        is_label = how in ("min", "max", "median") and field is not None and is_label_name(field.name)
        inner_term = (
            (self._known or {}).get(subject) if isinstance(subject, str) and how != "variance" else None
        )
        if inner_term:
            return Term(name, unit=inner_term.unit, percent_of=inner_term.percent_of)
        return Term(name, unit=unit, is_label=is_label)

    def scaled_unit(self, metric: Metric) -> str:
        """Such as "thousand $". Empty if the figure has no scale."""
        term = self._plain(metric)
        return term.unit if is_scaled(term.unit) and not term.percent_of else ""

    def _count(self, things: str) -> Term:
        return Term(f"{things}数量" if self.chinese else f"number of {things}", things=things)

    def _side(self, side: object) -> Term:
        if isinstance(side, str):
            return self.earlier.get(side) or self.metric(Metric(metric=side))
        if isinstance(side, Formula):
            return self._formula(Metric(formula=side))
        return self.metric(side) if isinstance(side, Metric) else Term(str(side))

    def _formula(self, metric: Metric) -> Term:
        assert metric.formula is not None
        scale, given = percent_of(metric), spoken(metric.name or "")
        if scale and (shares := proportion(metric)):
            whole, part = self.metric(shares[0]), self.scope(shares[1])
            of = whole.things or whole.base.removeprefix("total ")
            if self.chinese:
                name = f"{part.words(True)}{of}占比"
            elif given.endswith(" rate") and not given.startswith("not "):
                name = given
            else:
                name = f"share of {of}" + (
                    f" that {part.verb}"
                    if part.verb and whole.things and not part.times
                    else part.words(False, "with" if whole.things else "for")
                )
            return Term(name, scope=whole.scope, percent_of=scale, whole=whole, part=part)
        formula = (quotient(metric) if scale else None) or metric.formula
        left, right = self._side(formula.left), self._side(formula.right)
        if formula.op == "coalesce" and formula.right == 0:
            return left
        if found := _in_named_unit(left, formula, metric.name):
            return found
        if formula.op == "subtract" and left.base and left.base == right.base:
            name = _WINDOWS["change"][self.chinese].format(left.base.removeprefix("total "))
            return Term(name, unit=left.unit, percent_of=left.percent_of, is_change=True)
        if str(formula.op) == "growth" or (formula.op == "divide" and left.is_change and scale):
            of = right.base.removeprefix("total ") or right.name
            name = f"{of}变化率" if self.chinese else f"percent change in {of}"
            return Term(name, percent_of=scale or 1, is_change=True)
        names = [
            f"({one.name})" if _is_compound(side) else one.name
            for one, side in ((left, formula.left), (right, formula.right))
        ]
        pattern = SIGNS[formula.op][self.chinese]
        if formula.op == "divide" and scale:
            pattern = "{}占{}的比例" if self.chinese else "{} as a share of {}"
            names = [one.removeprefix("total ") for one in names]
        elif formula.op == "divide" and isinstance(formula.right, int) and given.startswith("average "):
            _, per, each = given.rpartition(" per ")
            return Term(given + f" over {formula.right:,} {plural(each)}" * bool(per), unit=left.unit)
        unit = _unit_of_product(formula, left, right) if not scale else ""
        if formula.op == "divide" and not scale and (each := _counted(right)) and not self.chinese:
            if not is_scaled(right.unit):
                unit = left.unit
            if unit is not None:
                return Term(f"{names[0].removeprefix('total ')} per {each}", unit=unit)
        if unit and is_scaled(unit):
            is_converted = isinstance(formula.right, int | float) and unit != left.unit
            return replace(left, unit=unit) if is_converted else Term(pattern.format(*names), unit=unit)
        keeps_unit = formula.op == "round" or (formula.op in ("add", "subtract") and left.unit == right.unit)
        if not keeps_unit and not scale and not self.chinese:
            # The figure has no unit of its own, so its sides say theirs.
            names = [with_unit(name, one.unit) for name, one in zip(names, (left, right), strict=True)]
        return Term(pattern.format(*names), unit=left.unit if keeps_unit else "", percent_of=scale)


def _in_named_unit(term: Term, scaled: Arithmetic | Formula, given: str | None) -> Term | None:
    """Seconds that are divided by 60 and named `minutes` are said in minutes."""
    by = scaled.right
    if scaled.op not in ("divide", "multiply") or not isinstance(by, int | float) or not by or term.things:
        return None
    divisor = by if scaled.op == "divide" else 1 / by
    found = converted(term.base or term.name, term.unit, divisor, given or "")
    return Term(found[0], scope=term.scope, unit=found[1]) if found else None


def _unit_of_product(formula: Formula, left: Term, right: Term) -> str | None:
    def factor(side: object, term: Term) -> Factor:
        if isinstance(side, int | float):
            return side
        if is_scaled(term.unit):
            return term.unit
        return (
            None
            if _is_compound(side)
            else COUNT
            if term.things
            else plain_unit((term.base or term.name).removeprefix("total "))
        )

    if formula.op not in ("multiply", "divide"):
        return None
    sides = factor(formula.left, left), factor(formula.right, right)
    return product_unit(*sides, divides=formula.op == "divide")


def _counted(term: Term) -> str:
    """One of what a count or a total counts: "session" for "total sessions". Money counts nothing."""
    things = term.things or (term.name.removeprefix("total ") if term.name.startswith("total ") else "")
    is_count = bool(term.things) or (is_plural(things) and not says(things, "money"))
    return one_of(things.removeprefix("different ")) if is_count and term.name == term.base else ""


def _is_compound(side: object) -> bool:
    formula = side.formula if isinstance(side, Metric) else side
    return isinstance(formula, Formula) and formula.op != "coalesce"

"""Words for the fields, filters and metrics of a typed query, in English or Chinese."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.facts.rows import noun_of
from askproof.gate.resolve_field import locate
from askproof.gate.wording import InWords, describe_filter, describe_metric, describe_operand
from askproof.present.metrics import percent_of, proportion, quotient
from askproof.present.names import translated, when
from askproof.spec.display import SYMBOLS, is_label_name, shorten, show
from askproof.spec.errors import AskproofError
from askproof.spec.plans import INNER_SOURCE
from askproof.spec.requests import Arithmetic, Condition, Filter, Formula, Metric
from askproof.text.labels import is_plural, one_of, plural, rows_noun, source_words, spoken

_AGGREGATIONS = {
    "sum": ("total {}", "{}合计"),
    "avg": ("average {}", "平均{}"),
    "median": ("median {}", "{}中位数"),
    "min": ("minimum {}", "最低{}"),
    "max": ("maximum {}", "最高{}"),
    "stddev": ("sample standard deviation of {}", "{}的样本标准差"),
    "variance": ("sample variance of {}", "{}的样本方差"),
}
_WINDOWS = {
    "share": ("share of {}", "{}占比"),
    "rank": ("rank by {}", "{}排名"),
    "previous": ("previous {}", "上期{}"),
    "change": ("change in {}", "{}变化"),
    "percent_change": ("growth in {}", "{}增长率"),
    "running_total": ("running total of {}", "累计{}"),
    "moving_average": ("moving average of {}", "{}移动平均"),
}
_TESTS = {
    "eq": ("{} {}", "{}为{}"),
    "in": ("{} {}", "{}为{}"),
    "neq": ("{} other than {}", "{}不为{}"),
    "not_in": ("{} other than {}", "{}不为{}"),
    "gt": ("{} above {}", "{}大于{}"),
    "gte": ("{} of at least {}", "{}不低于{}"),
    "lt": ("{} below {}", "{}小于{}"),
    "lte": ("{} of at most {}", "{}不高于{}"),
    "between": ("{} between {}", "{}介于{}之间"),
    "contains": ("{} containing {}", "{}包含{}"),
    "starts_with": ("{} starting with {}", "{}以{}开头"),
    "ends_with": ("{} ending with {}", "{}以{}结尾"),
    "is_null": ("no {}", "{}为空"),
    "is_blank": ("a blank {}", "{}为空"),
    "is_not_null": ("a known {}", "{}不为空"),
    "is_not_blank": ("a known {}", "{}不为空"),
}
_DATE_TESTS = {
    "gt": "{} after {}",
    "gte": "{} on or after {}",
    "lt": "{} before {}",
    "lte": "{} on or before {}",
}
_SIGNS = {
    "add": ("{} plus {}", "{}加{}"),
    "subtract": ("{} minus {}", "{}减{}"),
    "multiply": ("{} × {}", "{}×{}"),
    "divide": ("{} divided by {}", "{}除以{}"),
    "coalesce": ("{} or else {}", "{}（无值时取{}）"),
    "round": ("{} rounded to {} decimals", "{}（保留{}位小数）"),
}
_COUNTS = {"eq": "exactly", "gt": "more than", "gte": "at least", "lt": "fewer than", "lte": "at most"}
_YES, _NO = ("yes", "true", "1", "y"), ("no", "false", "0", "n")
_LISTED = 8
_CURRENCY = re.compile(r"(?i) (in )?\(?(usd|eur|gbp|[$€£])\)?$")


@dataclass(frozen=True)
class Scope:
    """Which rows count. `having` are tests such as "status “paid”", and `other` is whatever needs a "where"."""

    times: tuple[str, ...] = ()
    having: tuple[str, ...] = ()
    other: tuple[str, ...] = ()
    # What the rows did, if one flag is the only test: "churned".
    verb: str = ""

    def __add__(self, more: "Scope") -> "Scope":
        verb = "" if self.tests and more.tests else self.verb or more.verb
        return Scope(self.times + more.times, self.having + more.having, self.other + more.other, verb)

    @property
    def tests(self) -> tuple[str, ...]:
        return self.having + self.other

    def words(self, chinese: bool, link: str = "for") -> str:
        """English goes after what it narrows, and begins with a space. Chinese goes before it."""
        if chinese:
            return "".join(self.times) + ("且".join(self.tests) + "的") * bool(self.tests)
        parts = [f"{link} {' and '.join(self.having)}"] * bool(self.having)
        parts = [*self.times, *parts] if link == "for" else [*parts, *self.times]
        parts += [*[f"where {' and '.join(self.other)}"] * bool(self.other)]
        return "".join(f" {one}" for one in parts)


@dataclass(frozen=True)
class Term:
    """A column in words. `base` is its name without its own `scope`. A count says what `things` it counts.

    A percentage is a fraction of `percent_of`. A proportion has the `whole` that its `part` is taken from.
    """

    name: str
    base: str = ""
    scope: Scope = Scope()
    things: str = ""
    unit: str = ""
    percent_of: int | None = None
    is_label: bool = False
    is_change: bool = False
    whole: "Term | None" = None
    part: Scope = Scope()


class Vocabulary:
    """`known` are the columns of the query that this one reads, if it reads one."""

    def __init__(
        self, catalog: Catalog, source: str, known: Mapping[str, Term] | None, *, chinese: bool
    ) -> None:
        self._catalog, self._source, self._known, self.chinese = catalog, source, known, chinese
        self.earlier: dict[str, Term] = {}

    def _find(self, name: object) -> Field | None:
        if not isinstance(name, str) or self._known is not None:
            return None
        try:
            return locate(self._catalog, name, self._source).field
        except AskproofError:
            return None

    def column(self, source: str, name: str) -> str:
        return translated(self._column(source, name), self.chinese)

    def _column(self, source: str, name: str) -> str:
        """Another source's field takes that source's noun where its own name does not say enough."""
        if self._known is not None:
            return self._known[name].name if name in self._known else spoken(name)
        if source == INNER_SOURCE and source not in self._catalog.sources:
            return spoken(name)
        if label := self._catalog.defined.field(source, name).label:
            return label
        said, things = spoken(name), source_words(source)
        noun = one_of(things)
        if said.lower() in ("name", "title") and (is_plural(things) or source != self._source):
            return noun
        is_vague = said.lower() in ("id", "type", "code", "date", "description") or name in self._own_fields(
            source
        )
        return f"{noun} {said}" if source != self._source and is_vague and noun not in said else said

    def _own_fields(self, other: str) -> tuple[str, ...]:
        return () if other == self._source else tuple(self._catalog.field_names(self._source))

    def operand(self, operand: object) -> str:
        if isinstance(operand, Arithmetic):
            sides = [
                f"({self.operand(one)})" if isinstance(one, Arithmetic) else self.operand(one)
                for one in (operand.left, operand.right)
            ]
            return _SIGNS[operand.op][self.chinese].format(*sides)
        if not isinstance(operand, str):
            return describe_operand(operand, InWords(self._source))  # type: ignore[arg-type]
        field = self._find(operand)
        return self.column(field.source, field.name) if field else self.column(self._source, operand)

    def things(self, source: str) -> str:
        """What a source's rows are, in the plural."""
        said = source_words(source)
        if self.chinese:
            said = translated(said, True)
            return said if not said.isascii() else "记录"
        facts = self._catalog.facts
        if (
            source not in self._catalog.sources
            or not (probe := facts.table(source).probe)
            or probe.is_large(source)
        ):
            return rows_noun(source) or "rows"
        if (lines := facts.lines(source)) and one_of(said) == lines.noun:
            return f"{lines.noun} lines"
        if noun := rows_noun(source):
            return noun
        key = facts.row_key(source)
        return (
            plural(noun_of(key[0]))
            if len(key) == 1 and facts.role(source, key[0]) == "key" and noun_of(key[0])
            else "rows"
        )

    def scope(self, rule: Filter | None, columns: Mapping[str, Term] | None = None) -> Scope:
        """`columns` are the result's, for a condition on groups."""
        if rule is None:
            return Scope()
        found = Scope(times=(when(rule.time_filter, chinese=self.chinese),) if rule.time_filter else ())
        for one in rule.conditions:
            found += self._condition(one, columns or {})
        for inner in rule.all_of:
            found += self.scope(inner, columns)
        for related, wanted in (*((one, True) for one in rule.has), *((one, False) for one in rule.has_no)):
            theirs = Vocabulary(
                self._catalog, self._catalog.source(related.source), None, chinese=self.chinese
            )
            narrowed, things = (
                theirs.scope(related.filter).words(self.chinese, "with"),
                source_words(related.source),
            )
            chinese = f"{'' if wanted else '没'}有{narrowed}{things}"
            found += Scope(
                having=(chinese if self.chinese else f"{'' if wanted else 'no '}{things}{narrowed}",)
            )
        either = [self.scope(one, columns) for one in rule.any_of]
        is_simple = bool(either) and not any(one.times or one.other for one in either)
        if is_simple:
            both, or_ = ("且", "或") if self.chinese else (" and ", " or ")
            sides = [
                both.join(one.having) if len(one.having) == 1 else f"({both.join(one.having)})"
                for one in either
            ]
            found += Scope(
                having=(f"（{or_.join(sides)}）" if self.chinese else f"either {or_.join(sides)}",)
            )
        denied = self.scope(rule.negated, columns)
        is_single = len(denied.having) == 1 and not denied.times and not denied.other
        if is_single:
            found += Scope(
                having=(f"非（{denied.having[0]}）" if self.chinese else f"anything but {denied.having[0]}",)
            )
        rest = Filter.model_validate(
            {
                "or": () if is_simple else rule.any_of,
                "not": None if is_single else rule.negated,
                "segments": rule.segments,
            }
        )
        if said := describe_filter(rest, InWords(self._source)):
            found += Scope(other=(said,))
        return found

    def _condition(self, test: Condition, columns: Mapping[str, Term]) -> Scope:
        if test.query is not None or test.keep_blanks:
            return Scope(other=(describe_filter(Filter(conditions=(test,)), InWords(self._source)),))

        def named(one: object) -> str:
            return columns[one].name if isinstance(one, str) and one in columns else self.operand(one)

        subject = named(test.column)
        values = test.values or (() if test.value is None else (test.value,))
        counted = columns.get(test.column) if isinstance(test.column, str) else None
        if counted and counted.things and test.op in _COUNTS and test.value is not None and not self.chinese:
            things = counted.name.removeprefix("number of ")
            things = (
                one_of(things.removeprefix("different "))
                if test.value == 1 and things == counted.things
                else things
            )
            return Scope(having=(f"{_COUNTS[test.op]} {test.value} {things}",))
        is_date = (
            bool(values)
            and test.op != "eq"
            and all(isinstance(one, str) and one[:4].isdigit() and one[4:5] == "-" for one in values)
        )
        shown = [
            f"“{shorten(one, 80)}”" if isinstance(one, str) and not is_date else _constant(one, test.op)
            for one in values[:_LISTED]
        ]
        field = self._find(test.column)
        if (
            field
            and test.op == "eq"
            and test.value in (0, 1)
            and self._catalog.facts.flag(field.source, field.name)
        ):
            shown = [(("“no”", "“yes”"), ("否", "是"))[self.chinese][bool(test.value)]]
        more = len(values) - _LISTED
        shown += [f"另外{more}个值" if self.chinese else f"{more} more"] * (more > 0)
        other = (("和", " and ") if test.op == "between" else ("或", " or "))[not self.chinese].join(shown)
        if test.other_column is not None:
            other = ("" if self.chinese or test.op != "eq" else "equal to ") + named(test.other_column)
        if test.aggregate is not None:
            middle = _AGGREGATIONS[test.aggregate][self.chinese].format("").strip()
            other = (
                middle + "值" * middle.startswith(("平", "最"))
                if self.chinese
                else f"{'at ' * (test.op == 'eq')}the {middle}"
            )
        pattern = _DATE_TESTS.get(test.op) if is_date and not self.chinese else None
        said = (pattern or _TESTS[test.op][self.chinese]).format(subject, other)
        return Scope(having=(said,), verb="" if self.chinese else _verb(subject, test))

    def metric(self, metric: Metric) -> Term:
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
        subject, how, catalog = metric.metric or "*", metric.aggregation, self._catalog
        if isinstance(subject, str) and subject.endswith("*"):
            if self._known is not None:
                return self._count("记录" if self.chinese else "rows")
            return self._count(self.things(catalog.source(subject[:-2]) if subject[:-2] else self._source))
        named = catalog.find_metric(subject) if isinstance(subject, str) and self._known is None else None
        field = self._find(subject)
        if named and (how is None or field is None):
            declared = catalog.definitions.metrics.get(named.name)
            said = (declared.label if declared else None) or translated(spoken(named.name), self.chinese)
            inner = named.metric.model_copy(update={"name": named.name})
            theirs = Vocabulary(catalog, catalog.source(named.source), None, chinese=self.chinese)
            unit = theirs._unit(theirs._find(inner.metric), how or inner.aggregation)
            if how in (None, inner.aggregation):
                return Term(said, unit=unit, percent_of=percent_of(inner))
        else:
            unit = self._unit(field, how)
            said = without_currency(self.operand(subject), unit)
        if how == "count_distinct" and not isinstance(subject, Arithmetic):
            noun = said.removesuffix(" ID").removesuffix(" name")
            return self._count(noun if self.chinese else "different " * (noun == said) + plural(noun))
        if how == "count":
            return self._count(f"有{said}的记录" if self.chinese else f"{said} values")
        if how == "percentile":
            share = show(metric.percentile)
            return Term(
                f"{said}的第{share}百分位数" if self.chinese else f"percentile {share} of {said}", unit=unit
            )
        if how not in _AGGREGATIONS:
            return Term(describe_metric(metric.model_copy(update={"filter": None, "at": None}), self._source))
        pattern = _AGGREGATIONS[how][self.chinese]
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

    def _count(self, things: str) -> Term:
        return Term(f"{things}数量" if self.chinese else f"number of {things}", things=things)

    def is_figure(self, source: str, name: str) -> bool:
        """Whether a field's numbers measure something. Codes and years are written as they are stored."""
        field = self._find(f"{source}.{name}")
        if field is None or is_label_name(name):
            return False
        return self._catalog.facts.role(field.source, field.name) in ("amount", "level", "rate") or (
            field.type != "integer"
        )

    def unit(self, source: str, name: str) -> str:
        return self._unit(self._find(f"{source}.{name}"), None)

    def _unit(self, field: Field | None, how: str | None) -> str:
        if field is None or how in ("count", "count_distinct", "variance"):
            return ""
        if field.written_unit:
            return field.written_unit
        unit = self._catalog.facts.unit(field.source, field.name)
        # A column named for a percentage may hold fractions, so only a declared one gets the sign.
        if (
            unit is None
            or unit.standing == "suggested"
            or (unit.kind == "percent" and unit.standing != "declared")
        ):
            return ""
        return plural(unit.name) if unit.kind == "time" else unit.name if unit.kind != "other" else ""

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
        if formula.op == "subtract" and left.base and left.base == right.base:
            name = _WINDOWS["change"][self.chinese].format(left.base.removeprefix("total "))
            return Term(name, unit=left.unit, percent_of=left.percent_of, is_change=True)
        if str(formula.op) == "growth" or (formula.op == "divide" and left.is_change and scale):
            return Term("变化率" if self.chinese else "percent change", percent_of=scale or 1, is_change=True)
        names = [
            f"({one.name})" if _is_compound(side) else one.name
            for one, side in ((left, formula.left), (right, formula.right))
        ]
        pattern = _SIGNS[formula.op][self.chinese]
        if formula.op == "divide" and scale:
            pattern = "{}占{}的比例" if self.chinese else "{} as a share of {}"
            names = [one.removeprefix("total ") for one in names]
        elif formula.op == "divide" and isinstance(formula.right, int) and given.startswith("average "):
            return Term(given, unit=left.unit)
        elif formula.op == "divide" and right.things and right.name == right.base and not self.chinese:
            return Term(
                f"{names[0].removeprefix('total ')} per {one_of(right.things.removeprefix('different '))}",
                unit=left.unit,
            )
        keeps_unit = formula.op == "round" or (formula.op in ("add", "subtract") and left.unit == right.unit)
        return Term(pattern.format(*names), unit=left.unit if keeps_unit else "", percent_of=scale)


def without_currency(name: str, unit: str) -> str:
    """A figure that carries the currency's sign need not have it in its name too."""
    return _CURRENCY.sub("", name) if unit in SYMBOLS else name


def _constant(value: object, op: str) -> str:
    """A large bound is an amount. A number that must match exactly may be a code."""
    is_amount = (
        op not in ("eq", "neq", "in", "not_in") and isinstance(value, int | float) and abs(value) >= 10_000
    )
    return f"{value:,}" if is_amount else str(value).lower()


def _is_compound(side: object) -> bool:
    formula = side.formula if isinstance(side, Metric) else side
    return isinstance(formula, Formula) and formula.op != "coalesce"


def _verb(subject: str, test: Condition) -> str:
    """ "churned" or "were not canceled", for a test of a flag that is named for an event."""
    value, event = (
        str(test.value).lower(),
        subject.removeprefix("is ").removeprefix("was ").removesuffix(" flag"),
    )
    if test.op not in ("eq", "neq") or value not in _YES + _NO:
        return ""
    happened = (value in _YES) == (test.op == "eq")
    if event in ("churn", "churned", "exited", "survived", "converted", "defaulted", "subscribed"):
        base = {"survived": "survive", "subscribed": "subscribe"}.get(event, event.removesuffix("ed"))
        return f"{base.removesuffix('e')}ed" if happened else f"did not {base}"
    return f"were {'not ' * (not happened)}{event}" if event.endswith("ed") and " " not in event else ""

"""The answer to a computation: plain sentences for the common functions, and the values by name for the rest."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from askproof.catalog.catalog import Catalog
from askproof.present.chance import NOISE, gap_verdict
from askproof.present.computed_units import bound_phrases, scaled_units
from askproof.present.sentences.parts import Parts, fill, from_cell, linked
from askproof.present.units import CHINESE_SCALES, with_unit
from askproof.spec.computation import ComputationPlan
from askproof.spec.display import (
    is_scaled,
    scale_word,
    shorten,
    show,
    show_amount,
    show_formatted,
    show_percent,
)
from askproof.spec.outcome import Figure
from askproof.spec.values import Result, Value
from askproof.text.labels import capitalised

_MAX_LETTERS = 80
_NAMED_ROWS = 5
_COMPARED_ROWS = 10_000
_SLIGHT = 0.1
_STRENGTHS = (
    (0.7, "strong", "强"),
    (0.3, "moderate", "中等"),
    (_SLIGHT, "weak", "弱"),
    (0, "very weak", "很弱的"),
)
# These change what a function's figures mean, so the call itself is shown.
_SETTINGS = frozenset({"alternative", "population", "intercept"})


class _NoFigure(Exception):
    """A figure that the sentence needs is missing or not finite."""


class _Call:
    """A computation's result, and its inputs in words."""

    def __init__(self, catalog: Catalog, plan: ComputationPlan, result: Result, chinese: bool) -> None:
        self.chinese = chinese
        self._row = dict(zip(result.names, result.rows[0] if result.rows else (), strict=False))
        self._bound = bound_phrases(catalog, plan, chinese=chinese) if plan.bindings else {}
        self.units = scaled_units(plan, self._bound, result.names) if plan.bindings else {}

    def say(self, english: str, chinese: str, *slots: str | Parts) -> Parts:
        return fill(chinese if self.chinese else english, *slots)

    def value(self, column: str) -> float:
        value = self._row.get(column)
        if not isinstance(value, int | float) or not math.isfinite(value):
            raise _NoFigure
        return value

    def cell(self, column: str, written: Callable[[float], str] = show_amount) -> Parts:
        parts = from_cell(written(self.value(column)), 0, column)
        if scale := scale_word(self.units.get(column)):
            parts.append(CHINESE_SCALES.get(scale, f" {scale}") if self.chinese else f" {scale}")
        return parts

    def name(self, parameter: str, *, as_stored: bool = False) -> str:
        """A name `as_stored` says its scale, for a figure that rests on it and has none of its own."""
        if parameter not in self._bound:
            return ("the values", "这些数值")[self.chinese] if parameter == "values" else f"“{parameter}”"
        phrases, at = self._bound[parameter]
        term = phrases.terms[at]
        return with_unit(term.name, term.unit) if as_stored and is_scaled(term.unit) else term.name

    def scope(self, parameter: str) -> str:
        """Which rows or groups a parameter was read from."""
        if parameter not in self._bound:
            return ""
        phrases, _ = self._bound[parameter]
        said = (phrases.scope + phrases.kept).words(self.chinese)
        if phrases.keys:
            groups = phrases.groups(phrases.keys)
            said = f"{said}各{groups}的" if self.chinese else f" by {groups}{said}"
        return said + f" ({phrases.limit})" if phrases.plan.limit else said

    def whole(self, parameter: str, *, as_stored: bool = False) -> str:
        name, scope = self.name(parameter, as_stored=as_stored), self.scope(parameter)
        return scope + name if self.chinese else name + scope

    def members(self, parameter: str) -> str:
        if parameter not in self._bound:
            return "pairs"
        phrases, _ = self._bound[parameter]
        return phrases.things or phrases.members(phrases.keys)

    def is_clear(self, column: str = "p_value") -> bool:
        return self.value(column) < NOISE


def _coefficient(value: float) -> str:
    """Two decimals, unless they would pass for none or for a perfect one."""
    return show_formatted(value, "0.00") if 0.005 <= abs(value) < 0.995 else show(value)


def _verdict(c: _Call, column: str = "p_value") -> Parts:
    if c.is_clear(column):
        return c.say(
            " That is more than chance would explain. It shows an association, not a cause.",
            "这超出了随机波动的范围，但只说明相关，不说明因果。",
        )
    return c.say(" That could be chance.", "这可能只是随机波动。")


def _correlation(symbol: str, c: _Call) -> Parts:
    r = c.value(symbol)
    pair = (c.name("x"), c.name("y"), c.scope("x"))
    detail = c.say(
        "({0} = {1}, over {2} {3})",
        "（{0} = {1}，共{2}对数值）",
        *(symbol, c.cell(symbol, _coefficient), c.cell("n"), c.members("x")),
    )
    if not c.is_clear():
        said = c.say(
            "{0} and {1}{2} show no clear correlation {3}.", "{2}{0}与{1}没有明显的相关性{3}。", *pair, detail
        )
        return said + _verdict(c)
    strength = next(names[c.chinese] for least, *names in _STRENGTHS if abs(r) >= least)
    sign = (("negative", "positive"), ("负", "正"))[c.chinese][r > 0]
    tendency = ": they tend to " + ("rise and fall together" if r > 0 else "move in opposite directions")
    said = c.say(
        "{0} and {1}{2} have a {4} {5} correlation {3}{6}.",
        "{2}{0}与{1}呈{4}{5}相关{3}。",
        *(*pair, detail, strength, sign),
        ": one says little about the other" if abs(r) < _SLIGHT else tendency,
    )
    return said + _verdict(c)


def _line(c: _Call) -> Parts:
    said = c.say(
        "On the line of best fit{2}, {1} changes by {3} for each unit of {0}. "
        "The line accounts for {4} of the variation, over {5} {6}.",
        "按拟合直线，{2}{0}每增加一个单位，{1}变化{3}。该直线解释了{4}的变异，共{5}对数值。",
        *(c.name("x", as_stored=True), c.name("y", as_stored="slope" not in c.units)),
        *(c.scope("x"), c.cell("slope")),
        *(c.cell("r_squared", show_percent), c.cell("n"), c.members("x")),
    )
    return said + _verdict(c, "f_p_value")


def _two_means(c: _Call) -> Parts:
    gap = c.value("difference")
    said = c.say(
        "On average, {0} is {2} {3} than {1}.",
        "平均而言，{0}比{1}{3}{2}。",
        *(c.whole(one, as_stored=not c.units) for one in "ab"),
        c.cell("difference", lambda one: show_amount(abs(one))),
        (("lower", "higher"), ("低", "高"))[c.chinese][gap > 0],
    )
    if not gap:
        said = c.say(
            "{0} and {1} have the same average.", "{0}与{1}的平均值相同。", c.whole("a"), c.whole("b")
        )
    return said + _verdict(c) if gap else said


def _two_rates(c: _Call) -> Parts:
    rates = (c.cell(one, show_percent) for one in ("rate_b", "rate_a"))
    said = c.say("B converts at {0}, against {1} for A.", "B的转化率为{0}，A为{1}。", *rates)
    english, chinese = gap_verdict(c.value("p_value"))
    return said + c.say(f" {english}", chinese)


def _several_means(c: _Call) -> Parts:
    said = c.say(
        "Differences by {1} account for {3} of the variation in {0}{2}.",
        "{1}之间的差异解释了{2}{0}变异的{3}。",
        *(c.name("values"), c.name("groups"), c.scope("values"), c.cell("eta_squared", show_percent)),
    )
    return said + _verdict(c)


def _two_categories(c: _Call) -> Parts:
    said = c.say(
        "{0} and {1}{2} {4} (Cramér's V = {3}).",
        "{2}{0}与{1}{4}（Cramér's V = {3}）。",
        *(c.name("first"), c.name("second"), c.scope("first"), c.cell("cramers_v", _coefficient)),
        (("show no clear link", "are linked"), ("没有明显的关联", "有关联"))[c.chinese][c.is_clear()],
    )
    return said + _verdict(c)


def _statistic(english: str, chinese: str, c: _Call) -> Parts:
    of = c.whole("values", as_stored=not c.units)
    return c.say(f"The {english} of {{0}} is {{1}}.", f"{{0}}的{chinese}为{{1}}。", of, c.cell("value", show))


def _rate(english: str, chinese: str, c: _Call) -> Parts:
    return c.say(english, chinese, c.cell("value", lambda one: show_formatted(one, "#,##0.00%")))


_SENTENCES: dict[str, Callable[[_Call], Parts]] = {
    "correlation.pearson": partial(_correlation, "r"),
    "correlation.spearman": partial(_correlation, "rho"),
    "correlation.kendall": partial(_correlation, "tau"),
    "regression.linear": _line,
    "hypothesis.t_test": _two_means,
    "hypothesis.paired_t_test": _two_means,
    "hypothesis.anova": _several_means,
    "hypothesis.chi_square_independence": _two_categories,
    "experiments.ab_test": _two_rates,
    "stats.sum": partial(_statistic, "sum", "合计"),
    "stats.mean": partial(_statistic, "average", "平均值"),
    "stats.median": partial(_statistic, "median", "中位数"),
    "stats.stddev": partial(_statistic, "sample standard deviation", "样本标准差"),
    "stats.variance": partial(_statistic, "sample variance", "样本方差"),
    "stats.iqr": partial(_statistic, "interquartile range", "四分位距"),
    "stats.gini": partial(_statistic, "Gini coefficient", "基尼系数"),
    "finance.npv": lambda c: c.say("The net present value is {}.", "净现值为{}。", c.cell("value")),
    "finance.irr": partial(_rate, "The internal rate of return is {} a period.", "每期的内部收益率为{}。"),
    "finance.xirr": partial(_rate, "The internal rate of return is {} a year.", "年内部收益率为{}。"),
    "finance.cagr": partial(_rate, "The compound annual growth rate is {}.", "年复合增长率为{}。"),
}


def computed_answer(
    catalog: Catalog, plan: ComputationPlan, result: Result, *, chinese: bool
) -> tuple[str, tuple[Figure, ...], tuple[str, ...]]:
    """The sentences for a result, the figures in them that are linked to its cells, and each column's scale."""
    call = _Call(catalog, plan, result, chinese)
    scales = tuple(map(scale_word, map(call.units.get, result.names)))
    if plan.name in _SENTENCES and result.rows and _SETTINGS.isdisjoint(plan.arguments):
        try:
            text, figures = linked(_SENTENCES[plan.name](call))
        except _NoFigure:
            pass
        else:
            return capitalised(text), figures, scales
    return f"{plan.wording.reading} {_by_name(result, call.units)}.", (), scales


def _by_name(result: Result, units: Mapping[str, str]) -> str:
    rows = result.rows
    if not rows:
        return "gives no values"
    if len(rows) > _NAMED_ROWS and (len(result.names) == 1 or len(rows) > _COMPARED_ROWS):
        return f"gives {len(rows):,} rows"
    columns = dict(zip(result.names, zip(*rows, strict=True), strict=True))
    if result.names == ("value",):
        return f"is {_cells(columns['value'], units.get('value'))}"
    single = {name: cells[:1] for name, cells in columns.items() if cells.count(cells[0]) == len(cells)}
    named = single or (columns if len(rows) <= _NAMED_ROWS and len(columns) <= _NAMED_ROWS else {})
    parts = [f"{name} = {_cells(cells, units.get(name))}" for name, cells in named.items()]
    if rest := [name for name in columns if name not in named]:
        parts.append(f"{len(rows):,} rows of {', '.join(rest)}")
    return f"gives {'; '.join(parts)}"


def _cells(cells: Sequence[Value], unit: str | None) -> str:
    scale = f" {scale_word(unit)}" if unit else ""
    texts = [shorten(show(cell), _MAX_LETTERS) + scale * (cell is not None) for cell in cells]
    return texts[0] if len(texts) == 1 else f"[{'; '.join(texts)}]"

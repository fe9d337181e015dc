"""A typed query in words: what each column is, which rows count, and how the question was read."""

from dataclasses import dataclass, replace

from askproof.catalog.catalog import Catalog
from askproof.gate.gate import root_source
from askproof.gate.wording import describe_metric
from askproof.present.names import CHINESE_TIMES, PART_NAMES
from askproof.present.nouns import without_currency
from askproof.present.scopes import Scope
from askproof.present.terms import Term, Vocabulary
from askproof.spec.notes import Note
from askproof.spec.plans import (
    Bucket,
    Column,
    Derived,
    Expr,
    Extract,
    Key,
    Local,
    Output,
    QueryPlan,
    Truncate,
)
from askproof.spec.requests import Filter, Metric, QueryRequest
from askproof.spec.values import TEMPORAL
from askproof.text.labels import is_plural, one_of, owner_of, plural, source_words, spoken


@dataclass(frozen=True)
class Phrases:
    """`terms`, `cuts` and `metrics` go with the plan's outputs. A `cut` is how a key or a listed field is computed.

    `kept` is the condition on groups. With a `place`, the one row is that far down a ranking.
    """

    plan: QueryPlan
    chinese: bool
    terms: tuple[Term, ...]
    cuts: tuple[Expr | None, ...]
    metrics: tuple[Metric | None, ...]
    scope: Scope
    kept: Scope
    things: str = ""
    place: int = 0
    reading: str = ""
    notes: tuple[Note, ...] = ()
    # The date that the period is by, if its source has others.
    dated: str = ""

    @property
    def limit(self) -> str:
        return _limit(self)

    @property
    def keys(self) -> list[int]:
        """The shown groups, without a name that only repeats a weekday's or a month's number."""
        keys = [
            at for at, one in enumerate(self.plan.outputs) if isinstance(one.value, Key) and not one.hidden
        ]
        is_named = any(isinstance(cut := self.cuts[at], Extract) and cut.part in PART_NAMES for at in keys)
        return [
            at
            for at in keys
            if not (
                is_named
                and self.plan.outputs[at].name in ("day", "month")
                and self.plan.outputs[at].value.type == "text"
                and not isinstance(self.cuts[at], Column)
            )
        ]

    @property
    def figures(self) -> list[int]:
        return [
            at
            for at, one in enumerate(self.plan.outputs)
            if not isinstance(one.value, Key) and not one.hidden
        ]

    @property
    def ranked(self) -> int | None:
        """The figure by which the groups are sorted."""
        first = self.plan.order[0].output if self.plan.order else None
        return None if first is None or isinstance(self.plan.outputs[first].value, Key) else first

    @property
    def comparisons(self) -> list[list[int]]:
        """The figures in fours, if each four are two sides, their difference, and that as a share of the second."""
        figures = self.figures
        fours = [figures[start : start + 4] for start in range(0, len(figures), 4)]
        for four in fours:
            names = [self.plan.outputs[at].name for at in four]
            formulas = (one.formula for at in four[2:] if (one := self.metrics[at]))
            steps = [(one.op, one.left, one.right) for one in formulas if one]
            if len(steps) < 2 or steps[0] != ("subtract", names[0], names[1]):
                return []
            if steps[1] not in (("growth", names[0], names[1]), ("divide", names[2], names[1])):
                return []
            if not self.terms[four[2]].is_change or not self.terms[four[3]].percent_of:
                return []
        return fours

    def names(self, places: list[int]) -> str:
        return joined([self.terms[at].name for at in places], self.chinese)

    def members(self, places: list[int]) -> str:
        """The groups as a plural noun: "customers"."""
        if self.chinese or not places:
            return self.names(places) or "rows"
        names = [self.terms[at].name for at in places]
        noun = owner_of(names[0]) or names[0]
        # A vendor's code beside its name makes no other group.
        if any(one not in (f"{noun} {key}" for key in ("ID", "code", "number")) for one in names[1:]):
            return "groups"
        if is_plural(noun) and self.plan.outputs[places[0]].value.type == "text":
            return noun
        return (
            f"values of {noun}"
            if is_plural(noun.split()[0] if noun.split() else "") or " of " in noun
            else plural(noun)
        )


def joined(names: list[str], chinese: bool) -> str:
    *others, last = names or [""]
    return "、".join(names) if chinese else f"{', '.join(others)} and {last}" if others else last


def phrase(catalog: Catalog, request: QueryRequest, plan: QueryPlan, *, chinese: bool) -> Phrases:
    inner, known, source = None, None, ""
    if request.source_query is not None and plan.inner is not None:
        inner = phrase(catalog, request.source_query, plan.inner, chinese=chinese)
        known = {one.name: term for one, term in zip(plan.inner.outputs, inner.terms, strict=True)}
        if _is_last_of(request, plan, plan.inner):
            place = plan.inner.limit or 1
            ending = f"，取第{place}位" if chinese else f", keeping only number {place}"
            return replace(inner, place=place, reading=inner.reading + ending, notes=plan.wording.notes)
    else:
        source = root_source(catalog, request)
    words = Vocabulary(catalog, source, known, chinese=chinese)
    asked = iter(request.all_metrics)
    terms, cuts, metrics = [], [], []
    for output in plan.outputs:
        is_key = isinstance(output.value, Key)
        cut = (
            plan.legs[0].keys[output.value.slot]
            if isinstance(output.value, Key)
            else output.value
            if plan.listing
            else None
        )
        metric = None if is_key or plan.listing else next(asked, None)
        term = _figure(words, output, metric, source) if cut is None else Term(_field(words, output, cut))
        if plan.listing and isinstance(cut, Column):
            unit = words.unit(cut.source, cut.name)
            is_label = not unit and not words.is_figure(cut.source, cut.name)
            term = Term(without_currency(term.name, unit), unit=unit, is_label=is_label)
        words.earlier[output.name] = term
        terms.append(term)
        cuts.append(cut)
        metrics.append(metric)
    scope, kept = words.scope(_without_known_groups(request)), words.scope(request.having, words.earlier)
    things = "" if plan.listing is None else "rows" if inner or request.distinct else words.things(source)
    found = Phrases(plan, chinese, tuple(terms), tuple(cuts), tuple(metrics), scope, kept, things)
    found = _over(found, inner) if inner else found
    dated = request.filter.time_column if request.filter and request.filter.time_filter else None
    field = words.find(dated)
    has_others = field is not None and len(catalog.date_fields(field.source)) > 1
    origin = origin_of(catalog, source)
    return replace(
        found,
        notes=plan.wording.notes,
        dated=words.operand(dated) if has_others else "",
        reading=_reading(found, request, words.operand(dated) if dated else "", origin),
    )


def origin_of(catalog: Catalog, source: str) -> str:
    """The source in words, if there is another besides its own long form."""
    return (
        source_words(source) if len(catalog.sources) > 1 + bool(source and catalog.long_form(source)) else ""
    )


def _without_known_groups(request: QueryRequest) -> Filter | None:
    """That a ranking of customers leaves out the rows with no customer goes without saying."""
    rule, groups = request.filter, [one.column for one in request.groups]
    if rule is None or not request.limit:
        return rule
    kept = tuple(one for one in rule.conditions if one.op != "is_not_null" or one.column not in groups)
    return rule.model_copy(update={"conditions": kept})


def _is_last_of(request: QueryRequest, plan: QueryPlan, inner: QueryPlan) -> bool:
    if request.fields != ("*",) or request.filter or plan.limit != 1 or not inner.limit or inner.limit_per:
        return False
    ours, theirs = (
        [(one.outputs[by.output].name, by.descending) for by in one.order[:1]] for one in (plan, inner)
    )
    is_turned = bool(ours) and ours == [(name, not descending) for name, descending in theirs]
    return is_turned and [one.name for one in plan.shown] == [one.name for one in inner.shown]


def _figure(words: Vocabulary, output: Output, metric: Metric | None, source: str) -> Term:
    term = words.metric(metric) if metric else Term(output.label)
    # A fact may have changed the aggregation. The plan's label says what was computed.
    if metric and metric.aggregation and not metric.formula and source:
        lead = describe_metric(metric, source).partition(" ")[0]
        term = term if lead in output.label else Term(output.label)
    return replace(
        term, unit=output.unit or term.unit, percent_of=1 if output.is_fraction else term.percent_of
    )


def _field(words: Vocabulary, output: Output, cut: Expr) -> str:
    if isinstance(cut, Column | Derived):
        return words.column(cut.source, cut.name)
    if isinstance(cut, Truncate | Extract):
        unit = cut.grain if isinstance(cut, Truncate) else cut.part
        return (
            CHINESE_TIMES.get(unit, unit)
            if words.chinese
            else unit.replace("_", " ").replace(" of ", " of the ")
        )
    if isinstance(cut, Bucket):
        return _field(words, output, cut.operand) + ("区间" if words.chinese else " band")
    if isinstance(cut, Local):
        return _field(words, output, cut.operand)
    return spoken(output.name) if output.name.isidentifier() else output.label


def _over(outer: Phrases, inner: Phrases) -> Phrases:
    """A query over another's groups counts those groups, or takes a figure for each."""
    chinese, shared = outer.chinese, {outer.terms[at].name for at in outer.keys}
    each = [at for at in inner.keys if inner.terms[at].name not in shared]
    members = inner.members(each) if each or not inner.things else inner.things
    terms = list(outer.terms)
    for at, metric in enumerate(outer.metrics):
        term = terms[at]
        if metric and term.things and metric.metric in (None, "*") and not metric.filter:
            name = f"{members}数量" if chinese else f"number of {members}"
            terms[at] = Term(name, name, things=members)
        elif metric and each and metric.aggregation not in ("sum", "count", "count_distinct", None):
            name = (
                f"每个{inner.names(each)}的{term.name}" if chinese else f"{term.name} per {inner.names(each)}"
            )
            terms[at] = replace(term, name=name, base=name)
    # The inner filter picks rows and not groups, so it cannot be said of the groups.
    rows = inner.scope.words(chinese, "with")
    picked = (
        Scope(times=(rows if chinese else f"(counting rows{rows})",)) if inner.scope.tests else inner.scope
    )
    scope = outer.scope + inner.kept + picked
    if inner.plan.limit:
        cut = _limit(inner)
        scope += Scope(times=(f"{cut}中" if chinese else f"among the {cut}",))
    if inner.place:
        scope = outer.scope + Scope(times=(f"({inner.reading})",))
    return replace(outer, terms=tuple(terms), scope=replace(scope, verb=""))


def _limit(found: Phrases) -> str:
    """ "top 5 by revenue"."""
    plan, ranked, chinese = found.plan, found.ranked, found.chinese
    each = found.names([at for at in plan.limit_per if not plan.outputs[at].hidden] or list(plan.limit_per))
    if ranked is None or (len(plan.order) > 1 and plan.listing):
        return (
            (f"每个{each}" * bool(each) + f"前{plan.limit}个")
            if chinese
            else f"first {plan.limit}" + f" for each {each}" * bool(each)
        )
    name, is_top = found.terms[ranked].name, plan.order[0].descending
    if chinese:
        return f"每个{each}" * bool(each) + f"{name}最{'高' if is_top else '低'}的{plan.limit}个"
    ends = ("earliest", "latest") if plan.outputs[ranked].value.type in TEMPORAL else ("bottom", "top")
    return f"{ends[is_top]} {plan.limit} by {name}" + f" for each {each}" * bool(each)


def _reading(found: Phrases, request: QueryRequest, dated: str, source: str) -> str:
    plan, chinese, keys = found.plan, found.chinese, found.keys
    figures = found.figures
    if (
        figures
        and found.terms[figures[0]].whole
        and [plan.outputs[at].name for at in figures[1:]] == ["part", "total"]
    ):
        figures = figures[:1]
    head = found.names(figures or keys)
    if fours := found.comparisons:
        sides = [(found.terms[new], found.terms[old]) for new, old, _, _ in fours]
        pattern = "{0}，对比{2}" if chinese else "{0}, against the same{1}"
        head = joined(
            [pattern.format(new.name, old.scope.words(chinese), old.name) for new, old in sides], chinese
        )
    rates = [found.terms[at] for at in figures if found.terms[at].name.endswith(" rate")]
    if plan.listing:
        head = ("全部字段" if chinese else "all fields") if request.fields == ("*",) else head
        head = (f"不重复的{head}" if chinese else f"each different {head}") if request.distinct else head
    groups = found.names(keys) if figures else ""
    counts = plan.listing or all(found.terms[at].things for at in figures)
    scope = found.scope.words(chinese, "with" if counts else "for")
    sorts = [
        (found.terms[one.output].name, one.descending)
        for one in plan.order
        if not plan.outputs[one.output].hidden or one.output == found.ranked
    ]
    is_ranking = plan.limit and found.ranked is not None and len(sorts) == 1
    if chinese:
        parts = [scope + head + f"（按{dated}）" * bool(dated), groups and f"按{groups}分组"]
        parts += [f"只保留{found.kept.words(True)}组"] if found.kept.tests else []
        parts += [] if is_ranking else [f"按{name}{'降' if down else '升'}序" for name, down in sorts]
        parts += [f"取{_limit(found)}" if plan.limit else "", f"来自{source}" if source else ""]
        return "，".join(str(one) for one in parts if one)
    if plan.listing and not request.distinct:
        listed = [
            "name" if one == one_of(found.things) else one for one in (found.terms[at].name for at in figures)
        ]
        head = f"list of {found.things} ({head if request.fields == ('*',) else joined(listed, False)})"
    parts = [
        head + f"{',' * bool(fours)} by {groups}" * bool(groups) + scope + f" (by {dated})" * bool(dated)
    ]
    parts += [f"keeping those{found.kept.words(False, 'with')}"] if found.kept.tests else []
    if figures and sorts == [(found.terms[figures[0]].name, True)] and not plan.listing and not is_ranking:
        parts += ["highest first"]
    elif sorts and not is_ranking:
        parts += ["sorted by " + ", then ".join(name + " (highest first)" * down for name, down in sorts)]
    cut = _limit(found).replace(f" by {head}", "") if plan.limit else ""
    cut = cut.replace("top 1 ", "highest ").replace("bottom 1 ", "lowest ").replace("est 1 by", "est by")
    parts += [{"top 1": "the highest", "bottom 1": "the lowest"}.get(cut, cut)]
    parts += [f"from {source}"] if source and source not in head else []
    parts += [
        f"where {one.name} is the share of {one.whole.things or one.whole.base}{one.part.words(False, 'with')}"
        for one in rates
        if one.whole
    ]
    return ", ".join(str(one) for one in parts if one)

"""Finds the words for a typed query, from its request and its plan."""

from dataclasses import replace
from functools import partial

from askproof.catalog.catalog import Catalog
from askproof.gate.gate import root_source
from askproof.gate.wording import describe_metric
from askproof.present.names import CHINESE_TIMES
from askproof.present.nouns import named_thing
from askproof.present.phrases import Phrases
from askproof.present.readings import reading_of
from askproof.present.scopes import Scope
from askproof.present.terms import Term, Vocabulary
from askproof.present.units import without_unit
from askproof.spec.display import is_scaled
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
from askproof.spec.values import NUMERIC
from askproof.text.labels import one_of, source_words, spoken


def phrase(catalog: Catalog, request: QueryRequest, plan: QueryPlan, *, chinese: bool) -> Phrases:
    inner, known, source = None, None, ""
    if request.source_query is not None and plan.inner is not None:
        inner = phrase(catalog, request.source_query, plan.inner, chinese=chinese)
        known = {one.name: term for one, term in zip(plan.inner.outputs, inner.terms, strict=True)}
        if _is_last_of(request, plan, plan.inner):
            place = plan.inner.limit or 1
            ending = f"，取第{place}位" if chinese else f", keeping only number {place}"
            reading = inner.reading + ending
            return replace(inner, place=place, restate=lambda _: reading, notes=plan.wording.notes)
    else:
        source = root_source(catalog, request)
    words = Vocabulary(catalog, source, known, chinese=chinese)
    words.about = words.find(_listed_or_counted(request))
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
        term = _figure(words, output, metric, source) if cut is None else _key(words, output, cut)
        if plan.listing and isinstance(cut, Column):
            unit = words.unit(cut.source, cut.name)
            is_label = not unit and not words.is_figure(cut.source, cut.name)
            term = Term(without_unit(term.name, unit), unit=unit, is_label=is_label)
        words.earlier[output.name] = term
        terms.append(term)
        cuts.append(cut)
        metrics.append(metric)
    scope, kept = words.scope(_without_known_groups(request)), words.scope(request.having, words.earlier)
    things = "" if plan.listing is None else "rows" if inner or request.distinct else words.things(source)
    dated = request.filter.time_column if request.filter and request.filter.time_filter else None
    field = words.find(dated)
    has_others = field is not None and len(catalog.date_fields(field.source)) > 1
    date = words.operand(dated) if dated else ""
    found = Phrases(
        plan,
        chinese,
        tuple(terms),
        tuple(cuts),
        tuple(metrics),
        scope,
        kept,
        things,
        restate=partial(reading_of, request=request, dated=date, source=origin_of(catalog, source)),
        notes=plan.wording.notes,
        dated=date if has_others else "",
    )
    if inner:
        return _over(found, inner)
    return replace(found, entity=entity) if (entity := _entity(words, found)) else found


def origin_of(catalog: Catalog, source: str) -> str:
    """The source in words, if there is another besides its own long form."""
    return (
        source_words(source) if len(catalog.sources) > 1 + bool(source and catalog.long_form(source)) else ""
    )


def _listed_or_counted(request: QueryRequest) -> object:
    """The one field whose different values are all that a request asks for."""
    metrics = request.all_metrics
    if request.distinct and len(request.fields) == 1:
        return request.fields[0]
    return metrics[0].metric if len(metrics) == 1 and metrics[0].aggregation == "count_distinct" else None


def _entity(words: Vocabulary, found: Phrases) -> str:
    keys = [cut for at in found.keys if isinstance(cut := found.cuts[at], Column)]
    if len(keys) != 2 or len(found.keys) != 2 or keys[0].table != keys[1].table or words.chinese:
        return ""
    code, label = (found.terms[at].name for at in found.keys)
    if label == "description" and code.endswith((" code", " ID")):
        return named_thing(code)
    join = found.plan.legs[0].rows.joins[keys[0].table - 1] if keys[0].table else None
    if join is None or join.fans_out or len(join.on) != 1 or join.on[0][1] != keys[1]:
        return ""
    things = words.things(join.source)
    return "" if things == "rows" else one_of(things)


def _without_known_groups(request: QueryRequest) -> Filter | None:
    """That a ranking of customers leaves out the rows with no customer goes without saying."""
    if (rule := request.filter) is None or not (request.limit or request.having):
        return rule
    groups = [one.column for one in request.groups]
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
        is_recounted = metric.aggregation == "count" and "number of distinct" in output.label
        if is_recounted and (lines := words.catalog.facts.lines(source)):
            term = words.metric(
                metric.model_copy(update={"metric": lines.field, "aggregation": "count_distinct"})
            )
    if not (output.unit or output.is_fraction):
        return term
    # A declared "USD" says nothing against a heading's thousands.
    unit = term.unit if is_scaled(term.unit) else output.unit or term.unit
    return replace(term, unit=unit, percent_of=1 if output.is_fraction else term.percent_of)


def _key(words: Vocabulary, output: Output, cut: Expr) -> Term:
    name, read = _field(words, output, cut), cut.operand if isinstance(cut, Bucket) else cut
    if not isinstance(read, Column | Derived) or read.type not in NUMERIC:
        return Term(name)
    field = words.find(f"{read.source}.{read.name}")
    if words.is_year(field):
        is_decade = isinstance(cut, Bucket) and cut.size == 10 and name == "year band"
        return Term("decade" if is_decade else name, is_year=True)
    unit = words.unit_of(field, None) if read is cut else ""
    if unit.endswith("s") and (short := without_unit(name, unit)) != name:
        return Term(short, unit=unit)
    return Term(name)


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
                f"每个{inner.names(each)}的{term.name}"
                if chinese
                else f"{term.name} per {inner.groups(each)}"
            )
            terms[at] = replace(term, name=name, base=name)
    # The inner filter picks rows and not groups, so it cannot be said of the groups.
    rows = inner.scope.words(chinese, "with")
    picked = (
        Scope(times=(rows if chinese else f"(counting rows{rows})",)) if inner.scope.tests else inner.scope
    )
    scope = outer.scope + inner.kept + picked
    if inner.plan.limit:
        cut = inner.limit
        scope += Scope(times=(f"{cut}中" if chinese else f"among the {cut}",))
    if inner.place:
        scope = outer.scope + Scope(times=(f"({inner.reading})",))
    return replace(outer, terms=tuple(terms), scope=replace(scope, verb=""))

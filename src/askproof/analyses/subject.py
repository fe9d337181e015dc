"""Checks a request for an analysis, and fills in what it leaves open, before any of it runs."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from askproof.analyses.defaults import as_date, default_date, main_metrics, named_metrics, outcomes
from askproof.analyses.labels import completed, label_of
from askproof.analyses.meaning import Meaning
from askproof.analyses.measures import Measure, both, standalone
from askproof.analyses.methods import METHODS, OPTIONS
from askproof.analyses.queries import Queries
from askproof.analyses.sides import EARLIER
from askproof.analyses.study import Subject
from askproof.analyses.timeline import by_day
from askproof.catalog.catalog import Catalog
from askproof.catalog.like_tables import like_tables, unions
from askproof.catalog.paths import paths_up
from askproof.gate.gate import root_source
from askproof.gate.parts import form_of
from askproof.spec.analysis import AnalysisRequest
from askproof.spec.calendar import Span, span_of
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.plans import Across, QueryPlan, walk
from askproof.spec.requests import Condition, Filter, Group, Metric, Period, QueryRequest
from askproof.spec.values import NUMERIC
from askproof.text.labels import spoken

_FORMS = {
    "change": "a total, a count, an average or a ratio",
    "drivers": "a flag, a number or a share of rows",
}


def resolve(request: AnalysisRequest, queries: Queries) -> tuple[Subject, QueryPlan]:
    """The subject, and the plan of its figures over all its rows. Choices go into `queries.notes`."""
    _check_options(request)
    gate, method = queries.gate, METHODS[request.analysis]
    given = list(standalone(request.query.all_metrics))
    source = _source(gate.catalog, request, given)
    meaning = Meaning(gate.catalog, source)
    rule, period, time_column = request.filter, request.period, request.time_column
    if rule is not None:
        if period and rule.time_filter and period != rule.time_filter:
            raise Rejected("Give `period` or the filter's `time_filter`, not both.")
        period, time_column = period or rule.time_filter, time_column or rule.time_column
        rule = both(rule.model_copy(update={"time_filter": None, "time_column": None}))
    first_month = request.fiscal_year_start or gate.catalog.definitions.fiscal_year_start
    span = _span(period, gate.today, first_month) if period else None
    if request.against is not None and request.against not in EARLIER:
        _span(request.against, gate.today, first_month)
    subject = Subject(request, source, meaning, (), rule, span, None, gate.today, first_month)
    if span or (method.dated and not request.compares_segments):
        subject = _dated(subject, time_column, queries)
    metrics = [
        completed(meaning, one, per_row=request.analysis == "drivers") for one in given or _defaults(subject)
    ]
    if len(metrics) > method.most_metrics:
        raise Rejected(f"{request.analysis} takes at most {method.most_metrics} of `metrics`.")
    subject = replace(subject, measures=tuple(measures_of(subject, metrics, queries)))
    if subject.measures[0].form.kind not in method.forms:
        raise Rejected(
            f"{request.analysis} needs {_FORMS.get(request.analysis, 'a total or a count')} as its metric.",
            code="unsupported_operation",
        )
    if not given and request.analysis in (
        "change",
        "drivers",
        "trend",
        "anomalies",
        "forecast",
        "concentration",
    ):
        queries.notes.add("choice", f"No figure was named, so this is about {subject.measures[0].label}.")
    _check_names(subject, queries)
    return subject, queries.plan(subject.query(metrics))


def _span(period: str | Period, today: date, first_month: int) -> Span:
    """An analysis steps from one period to the next, so it needs room at both ends of the calendar."""
    span = span_of(period, today, first_month)
    if span.start and span.start.year in (date.min.year, date.max.year):
        raise Rejected("An analysis needs a period that starts after the year 1 and before 9999.")
    return span


def measures_of(subject: Subject, metrics: list[Metric], queries: Queries) -> Iterator[Measure]:
    plan = queries.plan(subject.query(metrics))
    for metric, output in zip(metrics, plan.shown, strict=True):
        if output.value.type not in NUMERIC:
            raise Rejected(f"An analysis needs a number, and the {output.label} is not one.")
        form = form_of(plan, output.value)
        if any(isinstance(node, Across) for node in walk(output.value)) or subject.meaning.looks_back(metric):
            raise Rejected(f"An analysis picks its own periods, and {output.label} reaches into others.")
        label = label_of(subject.meaning, metric, form, output, queries.scaled_unit(subject.source, metric))
        yield Measure(
            metric,
            form,
            output.value.type,
            label,
            metric.name or label.name.replace(" ", "_") if output.name == "value" else output.name,
        )


def scans(subject: Subject, queries: Queries) -> list[QueryPlan]:
    """Plans that read all that the analysis may read, by which it is judged for approval."""
    request, catalog = subject.request, queries.gate.catalog
    if request.analysis == "overview" and not (request.source_name or subject.rule or subject.span):
        return [
            queries.plan(QueryRequest(source_name=one, aggregation="count"))
            for one in catalog.readable_sources
        ]
    groups = [*request.query.groups, *([Group(column=request.entity)] if request.entity else [])]
    if subject.date is not None:
        groups.append(by_day(subject.date))
    if METHODS[request.analysis].searches:
        joined = {
            one.source: one for one in subject.meaning.fields("key", "text") if one.source != subject.source
        }
        groups += (Group(column=str(one)) for one in joined.values())
    rule = None if METHODS[request.analysis].dated else subject.rule_in_period
    return [queries.plan(subject.query([one.metric for one in subject.measures], groups, rule))]


def _check_options(request: AnalysisRequest) -> None:
    name, method, groups = request.analysis, METHODS[request.analysis], request.query.groups
    for option in OPTIONS:
        if getattr(request, option) and option not in method.options:
            raise Rejected(f"{name} takes no `{option}`.", nearest_matches=method.options)
    for clash, message in (
        (len(groups) > method.most_groups, f"{name} takes at most {method.most_groups} in `group_by`."),
        (request.values and len(groups) != 1, "`values` need one field in `group_by`."),
        (request.compares_segments and len(groups) > 1, "Segments are compared by one field in `group_by`."),
        (request.values and (request.against or request.grain), "Compare `values` or periods, not both."),
        (name == "change" and len(request.values) > 2, "change takes one or two `values`."),
        (len(request.values) > 50, "compare takes at most 50 `values`."),
        (name == "concentration" and groups and request.entity, "Give `group_by` or `entity`, not both."),
        (request.top_percent and request.limit, "Give `top_percent` or `limit`, not both."),
        (name == "basket" and request.query.all_metrics, "basket counts baskets, so it takes no metric."),
    ):
        if clash:
            raise Rejected(message)


def _check_names(subject: Subject, queries: Queries) -> None:
    """A value that the field does not hold is asked about, as in a filter."""
    request = subject.request
    if request.values:
        wanted = Condition(column=request.query.groups[0].column or "", op="in", values=request.values)
        queries.plan(subject.query([Metric(aggregation="count")], (), Filter(conditions=(wanted,))))


def _source(catalog: Catalog, request: AnalysisRequest, metrics: list[Metric]) -> str:
    if request.source_name or any(one.metric or one.formula for one in metrics):
        return root_source(catalog, QueryRequest(source_name=request.source_name, metrics=tuple(metrics)))
    sources = catalog.readable_sources or catalog.sources
    if len(sources) == 1:
        return sources[0]
    main = [catalog.source(one.source) for one in named_metrics(catalog)]
    ranked = sorted(
        sources,
        key=lambda one: (
            one not in main[:1],
            -len(paths_up(catalog, one)),
            -catalog.facts.table(one).sample.size,
            one,
        ),
    )
    meanings = [Meaning(catalog, one) for one in ranked]
    if request.analysis == "drivers":
        meanings.sort(key=lambda one: not outcomes(one))
    elif METHODS[request.analysis].dated:
        meanings.sort(key=lambda one: default_date(one) is None)
    names = [one.column for one in request.query.groups] + [request.entity] * bool(request.entity)
    source = next((one for one in meanings if all(map(one.reaches, names))), meanings[0]).source
    # A long form would count each row once for each period.
    if request.analysis == "overview" and (form := catalog.long_form(source)):
        return form.wide
    alike = next((group for group in like_tables(catalog) if source in group), None)
    if alike is None or request.analysis == "overview":
        return source
    if combined := [name for name, members in unions(catalog).items() if set(members) == set(alike)]:
        return combined[0]
    raise NeedsClarification("Several sources have the same columns. Which do you mean?", alike[:20])


def _dated(subject: Subject, time_column: str | None, queries: Queries) -> Subject:
    if time_column:
        return replace(subject, date=as_date(subject.meaning, time_column))
    found = default_date(subject.meaning)
    if found is None:
        raise Rejected(
            f"{subject.source} has no date, and {subject.request.analysis} needs one here.", code="no_date"
        )
    date, field, among_others = found
    if among_others:
        queries.notes.add("choice", f"Periods are by {field}. Name another date in `time_column`.")
    elif isinstance(date, str):
        queries.definitions.append({"sources": {field.source: {"date_field": field.name}}})
    is_plain = not among_others and spoken(field.name).lower() in (
        "date",
        "day",
        "month",
        "year",
        "order date",
        "timestamp",
        "datetime",
        "time",
        "日期",
    )
    return replace(
        subject, date=date, date_label=None if is_plain or not isinstance(date, str) else spoken(field.name)
    )


def _defaults(subject: Subject) -> list[Metric]:
    meaning, name = subject.meaning, subject.request.analysis
    if name in ("cohorts", "basket", "overview"):
        return [Metric(aggregation="count")]
    if name != "drivers":
        main = main_metrics(meaning)
        return main if name == "compare" else main[:1]
    flags = outcomes(meaning) or list(meaning.fields("flag", own=True))
    if len(flags) != 1:
        others = flags or meaning.fields("amount", "rate", "number", own=True)
        raise NeedsClarification(
            "Which figure do you want explained?", [f"what drives {one.name}" for one in others][:4]
        )
    return [Metric(metric=str(flags[0]))]

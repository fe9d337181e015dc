"""Describes the data: what a row is, sizes, dates, main figures, gaps, duplicates, and what to ask next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import get_args

from askproof.analyses.defaults import default_date, main_metrics, outcomes
from askproof.analyses.labels import completed
from askproof.analyses.meaning import Meaning
from askproof.analyses.measures import Label, Measure
from askproof.analyses.report import Report, ratio, table
from askproof.analyses.study import Study, Subject
from askproof.analyses.subject import measures_of
from askproof.analyses.timeline import Timeline, by_day
from askproof.catalog.facts.model import UncountedKind
from askproof.catalog.facts.names import word_set
from askproof.spec.display import shorten, show
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.notes import Note
from askproof.spec.requests import Aggregation, Group, Metric
from askproof.spec.values import Row, Type, Value
from askproof.text.labels import source_words, spoken

MAX_SOURCES = 30
MAX_DUPLICATES = 1_000
_FIELDS_AT_ONCE = 50
_MAX_NAMED = 3
_FIELDS: dict[str, Type] = {
    **dict.fromkeys(("source", "field", "role", "type"), "text"),
    **{"rows": "integer", "missing": "integer", "missing_share": "float", "distinct": "integer"},
    **dict.fromkeys(("lowest", "highest"), "text"),
}
_SOURCES: dict[str, Type] = {
    **dict.fromkeys(("source", "row"), "text"),
    **dict.fromkeys(("rows", "fields", "duplicate_rows"), "integer"),
    **{"date_field": "text", "first": "date", "last": "date", "empty_periods": "integer"},
}


@dataclass(frozen=True)
class _Described:
    fields: list[list[Value]]
    source: list[Value]
    gap_grain: str


@dataclass(frozen=True)
class _Figure:
    """`included` names the rows in it that may not count, such as "cancelled"."""

    source: str
    measure: Measure
    value: Value
    included: str

    @property
    def label(self) -> Label:
        plain = self.measure.label
        return (
            replace(plain, name=f"{plain.name} ({self.included} rows included)") if self.included else plain
        )


def run(study: Study) -> Report:
    request, main = study.request, study.subject
    catalog = study.queries.gate.catalog
    narrowed = request.source_name or main.rule or main.span
    others = [] if narrowed else [one for one in catalog.readable_sources if one != main.source]
    others = [
        one
        for one in others
        if not ((form := catalog.long_form(one)) and main.source in (form.wide, form.long))
    ]
    if len(others) >= MAX_SOURCES:
        study.notes.add("caution", f"Only {MAX_SOURCES} of the {len(others) + 1:,} sources are described.")
    subjects = [
        main,
        *(replace(main, source=one, meaning=Meaning(catalog, one)) for one in others[: MAX_SOURCES - 1]),
    ]
    described = [_describe(study, one) for one in subjects]
    figures = list(_figures(study, subjects))
    fields = [row for one in described for row in one.fields]
    summary = {
        "sources": len(described),
        "rows": sum(one.source[2] for one in described),
        "fields": len(fields),
        "fields_with_gaps": sum(bool(row[5]) for row in fields),
    }
    more = {
        "sources": table(_SOURCES, (one.source for one in described)),
        "figures": table(
            {"source": "text", "figure": "text", "value": "float"},
            ([one.source, str(one.label), one.value] for one in figures),
        ),
        "questions": table({"question": "text"}, ([one] for one in _questions(main, described[0], figures))),
    }
    chart: dict[str, Value] = {"type": "tiles", "table": "figures", "label": "figure", "value": "value"}
    chart["measures"] = [one.label.for_chart() for one in figures]
    about = {"figures": figures, "gap_grains": [one.gap_grain for one in described]}
    return Report(table(_FIELDS, fields), summary, chart, more, about)


def _describe(study: Study, subject: Subject) -> _Described:
    catalog, source, facts = subject.meaning.catalog, subject.source, subject.meaning.catalog.facts

    def rows(metrics: list[Metric], groups: tuple[Group, ...] = (), **more: object) -> list[Row]:
        request = subject.query(metrics, groups, study.period_rule).model_copy(
            update={"as_stored": True, **more}
        )
        return list(study.queries.rows(request))

    ((size,),) = rows([Metric(aggregation="count")])
    usable = [
        one
        for one in catalog.fields(source)
        if facts.table(source).type(one.name) not in (None, "binary", "nested")
    ]
    aggregations: tuple[Aggregation, ...] = ("count", "count_distinct", "min", "max")
    cells: list[Value] = []
    for start in range(0, len(usable), _FIELDS_AT_ONCE):
        batch = enumerate(usable[start : start + _FIELDS_AT_ONCE])
        cells += rows(
            [
                Metric(name=f"{how} {at}", metric=str(one), aggregation=how)
                for at, one in batch
                for how in aggregations
            ]
        )[0]
    profiles = {one.name: cells[4 * at : 4 * at + 4] for at, one in enumerate(usable)}
    fields: list[list[Value]] = []
    for field in catalog.fields(source):
        if field.name not in profiles:
            fields.append([source, field.name, None, field.type, size, *[None] * 5])
            study.notes.add("data", *filter(None, [field.problem]))
            continue
        present, distinct, *ends = profiles[field.name]
        role = facts.role(source, field.name)
        shown = [None if one is None or role == "text" else shorten(_text(one), 40) for one in ends]
        fields.append(
            [
                source,
                field.name,
                role,
                field.type,
                size,
                size - present,
                ratio(size - present, size),
                distinct,
                *shown,
            ]
        )
    duplicates = 0
    if usable and all(one[1] < size for one in profiles.values()):
        groups = tuple(Group(column=str(one), hidden=True) for one in usable)
        copies = rows([Metric(aggregation="count")], groups, order="desc", limit=MAX_DUPLICATES)
        duplicates = sum(count - 1 for (count,) in copies)
        if len(copies) == MAX_DUPLICATES and copies[-1][0] > 1:
            study.notes.add(
                "caution",
                f"Only the {MAX_DUPLICATES:,} most repeated rows of {source_words(source)} were counted, "
                "so it may have more duplicates.",
            )
    dates, grain = _dates(study, subject)
    return _Described(fields, [source, subject.meaning.rows, size, len(fields), duplicates, *dates], grain)


def _text(value: Value) -> str:
    """The same text on every engine: 1.50 and 1.5 are one number."""
    text = show(value, grouped=False).removesuffix(" 00:00:00")
    return (
        text
        if isinstance(value, str | date | datetime) or "." not in text or "e" in text
        else text.rstrip("0").rstrip(".")
    )


def _dates(study: Study, subject: Subject) -> tuple[list[Value], str]:
    """The date field, its first and last day, and how many periods between them have no rows."""
    found = default_date(subject.meaning)
    if found is None or found[1].problem:
        return [None] * 4, ""
    column, field, _ = found
    request = subject.query([], [by_day(column)], study.period_rule)
    days = sorted(day for (day,) in study.queries.rows(request) if day and 2 < day.year < 9000)
    if not days:
        return [field.name, None, None, None], ""
    timeline = Timeline(days, subject.first_month)
    grain = "month" if timeline.cadence == "day" else timeline.cadence
    filled = {timeline.period(grain, day) for day in days}
    empty = sum(one not in filled for one in timeline.whole_periods(grain, timeline.held))
    return [field.name, days[0], days[-1], empty], grain


def _figures(study: Study, subjects: list[Subject]) -> Iterator[_Figure]:
    """A figure that may mean nothing, such as a total of mixed currencies, is left out.

    One that only holds rows which may not count, such as cancelled orders, is given and says so.
    """
    for subject in subjects:
        own = subject is study.subject
        given = own and study.request.query.all_metrics
        metrics = (
            [one.metric for one in subject.measures]
            if given
            else main_metrics(subject.meaning)[: None if own else 2]
        )
        for metric in metrics:
            if metric == Metric(aggregation="count"):
                continue
            try:
                (measure,) = measures_of(subject, [completed(subject.meaning, metric)], study.queries)
                request = subject.query([measure.metric], (), study.period_rule)
                value = study.queries.rows(request)[0][0]
            except (NeedsClarification, Rejected):
                continue
            notes = study.queries.plan(request).wording.notes
            doubts = [note for note in notes if note.kind == "suggested_fact"]
            included = [_doubted_rows(note) for note in doubts]
            if not all(included):
                continue
            study.notes.extend(note for note in notes if note not in doubts)
            # Without its question back, since an overview is not held up for one figure.
            study.notes.add("caution", *(f"{note.text} They are counted here." for note in doubts))
            yield _Figure(subject.source, measure, value, " and ".join(dict.fromkeys(included)))


def _doubted_rows(note: Note) -> str:
    """What the rows are called, if the doubt is whether they count."""
    option = note.ambiguity.options[0] if note.ambiguity else None
    if option is None or option.kind not in get_args(UncountedKind):
        return ""
    words = [one.lower() for one in option.slots["values"][:_MAX_NAMED]]
    # A flag's yes, or a mark such as "x" or -1, does not say what the rows are.
    is_named = word_set("yes", "values").isdisjoint(words) and all(
        sum(map(str.isalpha, one)) > 1 for one in words
    )
    return " and ".join(dict.fromkeys(words)) if is_named else option.kind.removesuffix("_rows")


def _questions(subject: Subject, described: _Described, figures: list[_Figure]) -> Iterator[str]:
    own = [one.measure for one in figures if one.source == subject.source]
    figure = str([*own, *subject.measures][0].label)
    sizes = {row[1]: row[7] for row in described.fields if row[2] == "text" and row[7] and 1 < row[7] <= 20}
    if sizes:
        yield f"{figure} by {spoken(next(iter(sizes)))}"
    if described.source[6] is not None:
        yield from (f"trend of {figure}", f"why did {figure} change")
    for outcome in outcomes(subject.meaning)[:1]:
        yield f"what drives {spoken(outcome.name)}"

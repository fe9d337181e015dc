"""What every method is given: the request's rows, figures and dates, and the way to query them."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from askproof.analyses.meaning import Meaning
from askproof.analyses.measures import Measure, both
from askproof.analyses.queries import Queries
from askproof.analyses.timeline import Days, Timeline, by_day, dated
from askproof.gate.parts import PARTS
from askproof.spec.analysis import AnalysisRequest
from askproof.spec.calendar import Span
from askproof.spec.errors import Rejected
from askproof.spec.requests import Call, Expression, Filter, Group, Metric, QueryRequest
from askproof.spec.values import Row


@dataclass(frozen=True)
class Subject:
    """A request with its defaults filled in. `rule` is its filter without its period, which is `span`."""

    request: AnalysisRequest
    source: str
    meaning: Meaning
    measures: tuple[Measure, ...]
    rule: Filter | None
    span: Span | None
    date: str | Expression | None
    today: datetime.date
    first_month: int
    # The date's name in words, where a reader could take it for another.
    date_label: str | None = None

    @property
    def rule_in_period(self) -> Filter | None:
        return both(self.rule, dated(self.date, self.span) if self.span and self.date else None)

    def query(
        self, metrics: Sequence[Metric], groups: Sequence[Group] = (), rule: Filter | None = None
    ) -> QueryRequest:
        """A query under the request's filter, and `rule` too."""
        return QueryRequest(
            source_name=self.source,
            metrics=tuple(metrics),
            group_by=tuple(map(self._whole, groups)),
            filter=both(self.rule, rule),
        )

    def _whole(self, group: Group) -> Group:
        """A list of tags stays one segment, since an analysis's segments must not overlap."""
        field = self.meaning.field(group.column)
        if field is None or not self.meaning.facts.tags(field.source, field.name):
            return group
        return group.model_copy(
            update={"column": Call(function="trim", of=(str(field),)), "name": group.name or field.name}
        )


class Study:
    def __init__(self, subject: Subject, queries: Queries) -> None:
        self.subject = subject
        self.queries = queries
        self.request = subject.request
        self.meaning = subject.meaning
        self.notes = queries.notes

    @property
    def measure(self) -> Measure:
        return self.subject.measures[0]

    @property
    def period_rule(self) -> Filter | None:
        return self.dated(self.subject.span) if self.subject.span else None

    def dated(self, span: Days | Span) -> Filter:
        assert self.subject.date is not None
        return dated(self.subject.date, span)

    def rows(
        self, metrics: Sequence[Metric], groups: Sequence[Group] = (), rule: Filter | None = None
    ) -> Sequence[Row]:
        return self.queries.rows(self.subject.query(metrics, groups, rule))

    def on_sides(
        self,
        rules: Sequence[Filter | None],
        metrics: Sequence[Metric],
        groups: Sequence[Group] = (),
        *,
        variance: bool = False,
    ) -> dict[Row, list[Row]]:
        """Each group's parts under each rule. A side has its own query, so that a snapshot is read at its own end."""
        found: dict[Row, list[Row]] = {}
        absent = (None,) * (PARTS * len(metrics))
        for at, rule in enumerate(rules):
            request = self.subject.query(metrics, groups, rule)
            for row in self.queries.parts(request, variance=variance, noted=not groups):
                found.setdefault(row[: len(groups)], [absent] * len(rules))[at] = row[len(groups) :]
        return found

    def cite(self, *groups: Group) -> None:
        """States how the fields that the answer names were read and joined."""
        plan = self.queries.plan(self.subject.query([self.measure.metric], groups))
        self.notes.extend(
            note
            for note in plan.wording.notes
            if note.kind not in ("partial_period", "fact", "suggested_fact")
        )

    @cached_property
    def timeline(self) -> Timeline:
        """That of the whole source: a product's last sale is not the end of the data."""
        subject = self.subject
        request = subject.query([], [by_day(subject.date)])
        if not self.queries.gate.probe.is_large(subject.source):
            request = request.model_copy(update={"filter": None})
        # 0001-01-01 and 9999-12-31 stand for "no date".
        days = sorted(day for (day,) in self.queries.rows(request) if day and 2 < day.year < 9000)
        if not days:
            raise Rejected(f"No row of {subject.source} has a date.", code="no_data")
        return Timeline(days, subject.first_month)

    @cached_property
    def history(self) -> Days:
        """The dates to analyse: the request's period, or all until today, as far as the data covers them."""
        held, span = self.timeline.held, self.subject.span
        if span is None:
            return held.within(Span(None, self.subject.today + datetime.timedelta(1))) or held
        if not held.within(span):
            raise self.timeline.nothing_in(span)
        return held.within(span)

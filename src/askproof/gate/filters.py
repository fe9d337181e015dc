"""Resolves a filter tree, over rows (`filter`) or over groups (`having`)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Protocol

from askproof.catalog.paths import Hop, Path
from askproof.gate import dates, time_comparisons
from askproof.gate.comparisons import compare_with, compare_with_values, is_blank
from askproof.gate.context import Context
from askproof.gate.resolve_field import FieldPath, choose_path, locate_and_record
from askproof.gate.text_numbers import as_number
from askproof.gate.wording import InWords, describe_filter, describe_operand
from askproof.spec.calendar import Span, Step, span_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Expr, Linked, Named, Predicate, Rows, Subquery, all_of, negate
from askproof.spec.requests import Condition, Expression, Filter, Operand, Period, QueryRequest, Related
from askproof.text.labels import source_words, spoken


class RowScope(Protocol):
    """What a filter needs of a `Scope`, whose expressions hold filters in turn."""

    def value(self, operand: Operand, within: str | None = None) -> Expr: ...
    def column(self, place: FieldPath) -> Named: ...
    def date_place(self, start: str | None = None) -> FieldPath: ...
    def path_to(self, source: str) -> Path: ...
    def table(self, path: Path) -> int: ...
    def keys(self, table: int, hop: Hop) -> tuple[Column, ...]: ...
    def note_join(self, hop: Hop) -> None: ...
    def rows(self, where: Expr | None) -> Rows: ...
    def of_source(self, source: str) -> "RowScope": ...


@dataclass
class FilterResolver:
    """Resolves the and, or and not of a filter. Subclasses resolve its names."""

    context: Context

    def value(self, operand: str | Expression) -> Expr:
        raise NotImplementedError

    def aggregate(self, condition: Condition, subject: Expr) -> Expr:
        raise NotImplementedError

    def segment(self, name: str) -> Expr:
        raise Rejected("A segment filters rows: put it in `filter`, not in `having`.")

    def period(self, period: str | Period, column: str | None) -> Expr:
        raise Rejected("A period filters rows: put it in `filter`, not in `having`.")

    def related(self, related: Related) -> Expr:
        raise Rejected("`has` and `has_no` filter rows: put them in `filter`, not in `having`.")

    def resolve(self, rule: Filter | None, *, negated: bool = False) -> Expr | None:
        return None if rule is None else all_of(*self._parts(rule, negated))

    def _parts(self, rule: Filter, negated: bool) -> Iterator[Expr | None]:
        yield from (self._condition(one, negated) for one in rule.conditions)
        if rule.time_filter is not None:
            yield self.period(rule.time_filter, rule.time_column)
        elif rule.time_column is not None:
            raise Rejected("`time_column` needs a `time_filter` beside it.")
        yield from (self.resolve(one, negated=negated) for one in rule.all_of)
        if rule.any_of:
            yield Predicate("or", tuple(self.required(one, negated=negated) for one in rule.any_of))
        if rule.negated is not None:
            yield negate(self.required(rule.negated, negated=not negated))
        yield from map(self.segment, rule.segments)
        yield from map(self.related, rule.has)
        yield from (negate(self.related(one)) for one in rule.has_no)

    def required(self, rule: Filter, *, negated: bool = False) -> Expr:
        resolved = self.resolve(rule, negated=negated)
        if resolved is None:
            raise Rejected("A filter inside `or`, `not` or `when` cannot be empty.")
        return resolved

    def _condition(self, condition: Condition, negated: bool) -> Expr:
        subject = self.value(condition.column)
        if condition.op in ("gt", "gte", "lt", "lte", "between") or type(condition.value) in (int, float):
            subject = as_number(self.context, subject)
        test = self._comparison(subject, condition, negated)
        return Predicate("or", (test, is_blank(subject))) if condition.keep_blanks else test

    def _comparison(self, subject: Expr, condition: Condition, negated: bool) -> Expr:
        sides = (
            condition.value,
            condition.values,
            condition.other_column,
            condition.aggregate,
            condition.query,
        )
        if sides.count(None) < len(sides) - 1:
            raise Rejected("A condition takes only one of value, values, other_column, aggregate and query.")
        settles_blanks = condition.keep_blanks or condition.op.startswith("is_")
        if negated != (condition.op in ("neq", "not_in")) and not settles_blanks:
            self._note_nulls(subject)
        if condition.other_column is not None:
            other = self.value(condition.other_column)
            other = other if subject.type == "text" else as_number(self.context, other)
        elif condition.aggregate is not None:
            other = self.aggregate(condition, subject)
        elif condition.query is not None:
            other = self.subquery(condition.query)
        else:
            subject, condition = time_comparisons.in_time(self.context, subject, condition)
            return compare_with_values(self.context, subject, condition, negated=negated)
        subject, other = time_comparisons.both_in_time(self.context, subject, condition.op, other)
        return compare_with(subject, condition.op, other)

    def subquery(self, request: QueryRequest) -> Subquery:
        plan = self.context.subplan(request)
        if len(plan.shown) != 1:
            raise Rejected("A query inside a condition must give exactly one column.")
        return Subquery(plan, plan.shown[0].value.type)

    def _note_nulls(self, subject: Expr) -> None:
        if not isinstance(subject, Named) or self.context.matching == "exact":
            return
        if self.context.probe.is_large(subject.source):
            self.context.notes.add(
                "method",
                f"Any rows of {subject.source} with no {subject.name} do not pass a 'not' condition on it.",
            )
        elif nulls := self.context.probe.profile(subject.source, subject.name).nulls:
            self.context.notes.add(
                "method",
                f"Rows of {subject.source} with no {subject.name} ({nulls:,} in all) do not pass a 'not' "
                "condition on it.",
            )
        elif isinstance(subject, Column) and subject.table:
            self.context.notes.add(
                "method", f"Rows with no {subject.source} row do not pass a 'not' condition on it."
            )


@dataclass
class RowFilter(FilterResolver):
    """A filter on rows. Bare names are looked up in `within`, and `earlier` shifts every period."""

    scope: RowScope
    within: str
    earlier: Step | None = None
    # The source whose date a period means, if not the scope's own.
    dated_by: str | None = None

    def value(self, operand: str | Expression) -> Expr:
        return self.scope.value(operand, self.within)

    def aggregate(self, condition: Condition, subject: Expr) -> Expr:
        source = subject.source if isinstance(subject, Named) else self.within
        column = subject.name if isinstance(subject, Named) else condition.column
        self.context.notes.add(
            "method",
            f"The {condition.aggregate} of {describe_operand(column)} that rows are compared with is taken "
            f"over all of {source}, before any filter.",
        )
        column = f"{source}.{column}" if isinstance(column, str) else column
        return self.subquery(QueryRequest(source_name=source, metric=column, aggregation=condition.aggregate))

    def period(self, period: str | Period, column: str | None) -> Expr:
        context = self.context
        place = (
            locate_and_record(context, column, self.within)
            if column
            else self.scope.date_place(self.dated_by)
        )
        subject = dates.require_dates(context, self.scope.column(place))
        assert isinstance(subject, Named)
        span: Span = span_of(period, context.today, context.fiscal_start)
        name = period.replace("_", " ") if isinstance(period, str) else "The period"
        if self.earlier:
            span, name = span.moved(self.earlier), "The period compared with"
        test = dates.within(context, subject, span)
        context.notes.add(
            "method", f"{name[:1].upper()}{name[1:]} is {span}, by {dates.describe(context, subject)}."
        )
        dates.note_coverage(context, subject, span)
        return test

    def segment(self, name: str) -> Expr:
        """A row is in a segment or not, never unknown, so `not` gives all the other rows."""
        context = self.context
        segment = context.catalog.defined.segment(name)
        source = context.catalog.source(segment.source)
        meaning = describe_filter(segment.filter, InWords(source))
        context.notes.add(
            "definition",
            f"The segment “{spoken(segment.name)}” is the rows of {source_words(source)} where {meaning}.",
        )
        context.notes.segments[segment.name] = None
        own = RowFilter(context.for_definitions(), self.scope, source, dated_by=source)
        return Predicate("holds", (own.required(segment.filter),))

    def related(self, related: Related) -> Expr:
        source = self.context.catalog.source(related.source)
        self.context.notes.matched("source", related.source, source)
        path = choose_path(self.context, self.within, source)
        if not path:
            raise Rejected(f"`has` needs a source other than {source} itself.")
        ours = self.scope.keys(self.scope.table(self.scope.path_to(self.within)), path[0])
        self.scope.note_join(path[0])
        inner = self.scope.of_source(source)
        table = inner.table(tuple(hop.reversed() for hop in reversed(path[1:])))
        theirs = inner.keys(table, path[0].reversed())
        where = replace(self, scope=inner, within=source, dated_by=None).resolve(related.filter)
        return Linked(ours, theirs, inner.rows(where))

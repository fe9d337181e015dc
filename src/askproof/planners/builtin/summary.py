"""Builds a request that groups and aggregates."""

from dataclasses import replace
from itertools import pairwise
from typing import cast

from askproof.catalog.names import fold
from askproof.planners.builtin.aggregates import Figure, slug
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import Leaf, where
from askproof.planners.builtin.figures import bind_measured, figure, is_nested
from askproof.planners.builtin.filters import Filters, all_of, lone_condition, negate, without_values
from askproof.planners.builtin.grouping import Grouping
from askproof.planners.builtin.listing import is_spelt_out
from askproof.planners.builtin.mentions import leaves
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.shape import TIME_ROLES, Shape, is_measure
from askproof.planners.builtin.terms import Unplaced
from askproof.planners.builtin.windows import (
    compared_groups,
    split_share,
    with_windows,
)
from askproof.spec.requests import Aggregation, Condition, Filter, Group, Metric, Operator, QueryRequest, Sort


class Summary(Grouping):
    def __init__(self, binder: Binder, shape: Shape, extra: Filter | None = None) -> None:
        super().__init__(binder, shape)
        self._extra = extra

    def request(self) -> QueryRequest:
        binder, shape = self._binder, self._shape
        self._figures = [figure(binder, self._inner(one)) for one in shape.measures]
        self._figures = [one for at, one in enumerate(self._figures) if one not in self._figures[:at]]
        cut = (
            self._add(shape.cut.by, self._shows_ranking())
            if shape.cut and isinstance(shape.cut.by, Figure)
            else None
        )
        having = self._having()
        ordered = {
            one.by: self._add(figure(binder, one.by), not is_spelt_out(binder, shape.shown))
            for one in shape.orderings
            if one.by and self._sorts_by_figure(one.by)
        }
        if not self._figures:
            raise Unplaced(reason="it does not say what to measure")
        home = self._home()
        self._add_groups(home)
        self._check_counts()
        base = self._base(home)
        self._check_repeats(base)
        found = leaves(binder, shape.tests, home if base in self._layout.above(home) else base)
        for group, source in compared_groups(
            binder, [one for one in found if one.source in self._layout.above(base)]
        ):
            self._groups.setdefault(group, source)
        found, part = split_share(binder, shape, found)
        rule = self._filter(found, base)
        metrics = with_windows(
            binder, self._figures, list(self._groups), Filters(binder, base).build(part), rule
        )
        if (shape.orderings or having) and not self._groups:
            raise Unplaced(reason="it asks for one figure, and also to sort or pick among several")
        order = (
            (Sort(column=self._ranked(cut, metrics), direction=shape.cut.direction),)
            if cut and shape.cut
            else self._order(ordered, metrics)
        )
        request = QueryRequest(
            source_name=base,
            metrics=metrics,
            group_by=tuple(self._groups) or None,
            filter=rule,
            having=having,
            order_by=order,
            limit=shape.cut.count if shape.cut else shape.limit,
            limit_per=tuple(map(_group_name, self._per)),
        )
        return self._averaged(request) if self._period_averaged() else request

    def _period_averaged(self) -> Phrase | None:
        """The "month" of "average revenue per month"."""
        shape = self._shape
        if len(shape.measures) != 1 or (phrase := shape.measures[0]).aggregation not in ("avg", "median"):
            return None
        if is_nested(self._binder, phrase):
            return phrase.per
        before = [
            one
            for one in shape.groups
            if one.term.role == "periodic"
            and phrase.word
            and phrase.word.start < one.term.start < phrase.term.start
        ]
        per = phrase.per if phrase.per and phrase.per.term.role == "grain" else next(iter(before), None)
        target = bind_measured(self._binder, phrase)
        named = self._layout.catalog.metrics[target.metric].metric if target.metric else None
        adds_up = target.is_source or phrase.counted or self._layout.is_additive(target)
        return (
            per
            if adds_up and (named is None or named.aggregation in ("sum", "count", "count_distinct"))
            else None
        )

    def _inner(self, phrase: Phrase) -> Phrase:
        averaged = self._period_averaged()
        per = phrase.per if phrase.per and phrase.per.term.role == "grain" else averaged
        if per and per not in self._shape.groups:
            self._shape.groups.append(per)
        if not averaged:
            return phrase
        return replace(phrase, term=replace(phrase.term, meaning="per"), aggregation="", per=None)

    def _averaged(self, inner: QueryRequest) -> QueryRequest:
        per = self._period_averaged()
        if per is None or inner.limit or inner.having or len(inner.metrics) != 1:
            raise Unplaced(reason="an average over periods cannot also be ranked or tested")
        aggregation = cast(Aggregation, self._shape.measures[0].aggregation)
        word = "average" if aggregation == "avg" else aggregation
        each = per.term.meaning if per.term.role in TIME_ROLES else per.term.text
        self._binder.note(f"The {word} is over each {each} that has any rows.")
        named = [
            one.model_copy(update={"name": _group_name(one).rpartition(".")[2], "hidden": False})
            for one in inner.groups
        ]
        outer = [
            Group(column=new.name, hidden=old.hidden)
            for old, new in zip(inner.groups, named, strict=True)
            if old not in self._of_phrase[per]
        ]
        name = slug(self._figures[0].name, "per", each)
        metrics = (inner.metrics[0].model_copy(update={"name": name}),)
        return QueryRequest(
            source_query=inner.model_copy(
                update={
                    "metrics": metrics,
                    "group_by": tuple(named),
                    "order_by": (),
                    "via": tuple(self._binder.via),
                }
            ),
            metrics=(Metric(name=slug(word, name), metric=name, aggregation=aggregation),),
            group_by=tuple(outer) or None,
        )

    def _add(self, found: Figure, shown: bool) -> Figure:
        if found not in self._figures and found.changed(hidden=True) not in self._figures:
            self._figures.append(found if shown else found.changed(hidden=True))
        return found

    def _shows_ranking(self) -> bool:
        cut = self._shape.cut
        if cut is None or (cut.word.role == "common" and cut.count == 1):
            return False
        return cut.word.role == "top" or not is_spelt_out(self._binder, self._shape.shown)

    def _sorts_by_figure(self, phrase: Phrase) -> bool:
        if phrase.term.role in TIME_ROLES and not phrase.is_aggregated:
            return False
        if is_measure(self._binder, phrase):
            return True
        target = self._binder.bind(phrase)
        nouns = [
            self._binder.bind(one)
            for one in (*self._shape.shown, *self._shape.groups)
            if one.term.role == "name"
        ]
        return self._layout.is_additive(target) and target.column not in {one.column for one in nouns}

    def _having(self) -> Filter | None:
        rules = [self._group_test(test) for test in self._shape.having]
        if any(test.joiner == "or" for test in self._shape.having):
            if len(rules) != 2 or self._shape.having[0].joiner == "or":
                raise Unplaced(reason="'or' joins a test of rows to a test of groups")
            return Filter(any_of=tuple(rules))
        tests = self._binder.reading.tests
        for test, following in pairwise(tests):
            if (
                test in self._shape.having
                and following not in self._shape.having
                and (
                    following.joiner == "or"
                    or (
                        following.op
                        and following.subject is None
                        and following.term.role == "compare"
                        and not following.term.scale
                    )
                )
            ):
                raise Unplaced(following.term, reason="it joins a test of rows to a test of groups")
        return all_of(rules)

    def _group_test(self, test: Test) -> Filter:
        assert test.subject is not None
        binder = self._binder
        if test.verb and not test.subject.is_aggregated and test.verb.meaning == "":
            binder.follow_verb(test, bind_measured(binder, test.subject))
        near = binder.bind(test.near).source if test.near else None
        found = figure(binder, test.subject, near)
        if test.op == "eq" and not test.subject.counted and test.subject.term.start > test.term.start:
            raise Unplaced(test.term, test.subject.term)
        if found.counts_rows and near and found.source != near and found.source in self._layout.above(near):
            raise Unplaced(test.subject.term, reason=f"a row of {near} has only one")
        self._add(
            found,
            not (found.counts_rows or found.metric.aggregation == "count_distinct")
            and not is_spelt_out(binder, self._shape.shown),
        )
        if (
            test.other
            and test.other.aggregation in ("avg", "median")
            and (test.other.term.role == "aggregate" or test.other.term.targets == test.subject.term.targets)
        ):
            aggregate = cast(Aggregation, test.other.aggregation)
            rule = Filter(
                conditions=(
                    Condition.model_validate(
                        {"column": found.name, "op": cast(Operator, test.op), "aggregate": aggregate}
                    ),
                )
            )
        elif (
            test.operands
            and all(one.number is not None for one in test.operands)
            and (test.unit is None or test.unit.meaning in ("money", "multiply"))
        ):
            rule = where(found.name, test.op, *(one.number or 0 for one in test.operands))
        else:
            raise Unplaced(test.term, *test.operands)
        return negate(rule) if test.negated != test.inverted else rule

    def _home(self) -> str:
        """Of several figures' sources, the one that all the others lie below."""
        sources = list(dict.fromkeys(one.source for one in self._figures))
        top = next(
            (one for one in sources if all(one in self._layout.above(other) for other in sources)), None
        )
        if (
            top is None
            and (self._shape.tests or not (self._shape.groups or self._shape.shown))
            and len(sources) > 1
            and any(test.op for test in self._shape.tests)
        ):
            raise Unplaced(reason="its figures are of sources that do not share one filter")
        return top or sources[0]

    def _filter(self, found: list[Leaf], base: str) -> Filter | None:
        binder, layout = self._binder, self._layout
        lower = {one.source for one in self._figures} - layout.above(base)
        inner = [
            leaf
            for leaf in found
            if leaf.source not in layout.above(base)
            and any(leaf.source in layout.above(one) for one in lower)
        ]
        if "both" in binder.reading.marks and any(
            leaf.test.listed_with == "and" and leaf.source in layout.above(base) for leaf in found
        ):
            raise Unplaced(binder.reading.marks["both"], reason="no one row can meet both")
        if inner and len({one.source for one in self._figures}) == 1:
            rule = Filters(binder, self._figures[0].source).build([leaf for leaf in inner if leaf.filter])
            self._figures = [one.changed(filter=all_of([one.metric.filter, rule])) for one in self._figures]
            found = [leaf for leaf in found if leaf not in inner]
        excluded = None
        if counted := next(
            (one for one in self._shape.measures if one.counted and not layout.is_quantity(binder.bind(one))),
            None,
        ):
            found, excluded = without_values(binder, found, counted, base)
        self._check_reach(found)
        self._check_definitions(found)
        return all_of([Filters(binder, base).build(found), excluded, self._extra, *self._known_keys(base)])

    def _check_reach(self, found: list[Leaf]) -> None:
        """A condition that stands between two figures may be meant for one of them alone."""
        starts = [one.term.start for one in self._shape.measures]
        opens = [one.word.start if one.word else one.term.start for one in self._shape.measures]
        for leaf in found:
            if leaf.filter and len(set(starts)) > 1 and min(opens) < leaf.test.term.start < max(starts):
                raise Unplaced(leaf.test.term, reason="it is not clear to which of the figures this applies")

    def _check_definitions(self, found: list[Leaf]) -> None:
        """Revenue that counts only completed orders cannot be asked of cancelled ones."""
        metrics = self._layout.catalog.metrics
        for named in (metrics[one.name] for one in self._figures if one.name in metrics):
            defining = lone_condition(named.metric.filter)
            for leaf in found:
                asked = lone_condition(leaf.filter)
                if not (defining and asked and leaf.target and {asked.op, defining.op} == {"eq"}):
                    continue
                is_same = defining.column in (leaf.target.field, leaf.target.column)
                if is_same and fold(str(asked.value)) != fold(str(defining.value)) and not leaf.test.negated:
                    reason = f"{named.name} counts only rows whose {defining.column} is '{defining.value}'"
                    raise Unplaced(*leaf.test.operands, reason=reason)

    def _known_keys(self, base: str) -> list[Filter]:
        """Rows with no customer are not a customer, so a ranking leaves them out."""
        per = self._period_averaged()
        if not (self._shape.cut or self._shape.having or (per and per.term.role == "name")):
            return []
        layout, rules = self._layout, []
        groups = sorted(self._groups, key=lambda one: not one.hidden)
        for group in (one for one in groups if one not in self._per and isinstance(one.column, str)):
            source = self._groups[group]
            name = str(group.column).removeprefix(f"{source}.")
            if name not in layout.catalog.field_names(source) or any(
                self._groups[one] == source and one.hidden for one in groups if not group.hidden
            ):
                continue
            links = [hop.link for path in layout.paths(base, source)[:1] for hop in path if hop.up]
            if layout.has_nulls(source, name) or any(
                layout.has_nulls(link.child, link.child_fields[0]) for link in links
            ):
                self._binder.note(f"Rows with no {group.column} are left out.")
                rules.append(where(str(group.column), "is_not_null"))
        return rules[:1]

    def _ranked(self, by: Figure, metrics: tuple[Metric, ...]) -> str:
        window = self._binder.reading.marks.get("window")
        if window and window.meaning in ("change", "percent_change"):
            return metrics[-1].name or by.name
        direction = self._shape.cut and self._shape.cut.direction
        for one in self._shape.orderings:
            is_same = (
                one.by and self._sorts_by_figure(one.by) and figure(self._binder, one.by).name == by.name
            )
            if one.by and not (is_same and one.direction in (None, direction)):
                raise Unplaced(reason="it asks for two orders at once")
        return (
            by.name if any((one.name or one.metric) == by.name for one in metrics) else metrics[0].name or ""
        )

    def _order(self, ordered: dict[Phrase, Figure], metrics: tuple[Metric, ...]) -> tuple[Sort, ...]:
        sorts: list[Sort] = []
        for ordering in self._shape.orderings:
            if ordering.by in ordered or (
                ordering.by is None and "alphabetical" not in self._binder.reading.marks
            ):
                name = ordered[ordering.by].name if ordering.by else metrics[0].name or str(metrics[0].metric)
                sorts.append(Sort(column=name, direction=ordering.direction or "desc"))
            else:
                sorts += [
                    Sort(column=_group_name(one), direction=ordering.direction or "asc")
                    for one in self._sorted_groups(ordering.by)
                ]
        return tuple(sorts)


def _group_name(group: Group) -> str:
    return group.name or group.grain or group.part or str(group.column)

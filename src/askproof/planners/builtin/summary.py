"""Builds a request that groups and aggregates."""

from dataclasses import replace
from itertools import pairwise
from typing import cast

from askproof.catalog.names import fold
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import Leaf, is_period, where
from askproof.planners.builtin.figures import Figure, bind_measured, figure, is_nested, slug
from askproof.planners.builtin.filters import Filters, all_of, leaves, lone_condition, negate, without_values
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.listing import columns_of, is_spelt_out
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.shape import TIME_ROLES, Shape, is_measure
from askproof.planners.builtin.terms import PARTIAL, Target, Term, Unplaced
from askproof.planners.builtin.windows import (
    GRAINS,
    compared_groups,
    implied_grain,
    split_share,
    with_windows,
)
from askproof.spec.requests import Aggregation, Condition, Filter, Group, Metric, Operator, QueryRequest, Sort


def time_group(binder: Binder, term: Term, grain: str, source: str) -> tuple[Group, str]:
    """A cut of the date, or a field that is called "year" or "month"; and the source that holds it."""
    layout = binder.layout
    verbs = [test.term for test in binder.reading.tests if test.term.role == "verb"]
    field = binder.year_field(term, source, grain)
    hinted = any(
        one.field and binder.is_time(one)
        for verb in verbs
        if verb not in binder.used_verbs
        for one in verb.targets
    )
    if field and (field.cost < PARTIAL or not layout.dates(source)) and not hinted:
        return Group(column=field.column), field.source
    when = binder.date(term, source, [verb for verb in verbs if hinted and verb.meaning != "trade"])
    if when is None and (subject := binder.reading.subject):
        lower = [
            one
            for one in layout.lexicon.tables
            if binder.bind(subject).source in layout.above(one) and layout.is_sale(one)
        ]
        when = (
            binder.date(term, lower[0], [])
            if lower and any(verb.meaning == "trade" for verb in verbs)
            else None
        )
    if when is None or (not layout.is_date(when) and grain != "year"):
        raise Unplaced(term, reason=f"{source} has no date")
    if not layout.is_date(when):
        return Group(column=when.column), when.source
    cut = "grain" if grain in GRAINS else "part"
    return Group.model_validate({"column": when.column, cut: grain}), when.source


class Summary:
    """`unit` is the source of which each group is one row, where the question ranks or tests such rows."""

    def __init__(self, binder: Binder, shape: Shape, extra: Filter | None = None) -> None:
        self._binder = binder
        self._layout = binder.layout
        self._shape = shape
        self._extra = extra
        self._groups: dict[Group, str] = {}
        self._figures: list[Figure] = []
        self._per: list[Group] = []
        self._of_phrase: dict[Phrase, list[Group]] = {}

    def request(self) -> QueryRequest:
        binder, shape = self._binder, self._shape
        self._figures = [figure(binder, self._inner(one)) for one in shape.measures]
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
        return (
            cut is not None
            and not is_spelt_out(self._binder, self._shape.shown)
            and (cut.word.role != "common" or cut.count > 1)
        )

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
        self._add(found, not found.counts_rows and not is_spelt_out(binder, self._shape.shown))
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

    def _unit(self, home: str) -> Phrase | None:
        shape = self._shape
        nouns = [shape.cut.of if shape.cut else None, *(test.near for test in shape.having)]
        nouns += [one.owner for one in shape.shown if shape.orderings or shape.measures]
        for phrase in (one for one in nouns if one and one.term.role == "name"):
            target = self._binder.bind(phrase)
            is_rows = target.source == home and (
                phrase.term.plural or self._figures[-1].counts_rows or bool(shape.measures)
            )
            if target.is_source and not is_rows:
                return phrase
        return None

    def _add_groups(self, home: str) -> None:
        binder, shape = self._binder, self._shape
        fields = [binder.bind(one) for one in shape.shown if binder.bind(one).field]
        for phrase in sorted((*shape.shown, *shape.groups), key=lambda one: one.term.start):
            self._of_phrase[phrase] = self._groups_for(phrase, home, fields)
        if (unit := self._unit(home)) and unit not in self._of_phrase:
            self._of_phrase[unit] = self._groups_for(unit, home, fields)
        if (grain := implied_grain(binder, list(self._groups))) is not None:
            self._groups.setdefault(*time_group(binder, *grain, home))
        if shape.cut:
            ranked = {*shape.shown, shape.cut.of}
            self._per = [
                one for phrase in shape.groups if phrase not in ranked for one in self._of_phrase[phrase]
            ]
            if all(one in self._per for one in self._groups):
                raise Unplaced(shape.cut.word, reason="it does not say what is ranked")
        extremes = [one for one in shape.measures if one.aggregation in ("min", "max")]
        if extremes and shape.shown and not shape.groups and not shape.having:
            raise Unplaced(
                extremes[0].term, reason="it is not clear whether one row is meant, or a figure for each"
            )

    def _groups_for(self, phrase: Phrase, home: str, fields: list[Target]) -> list[Group]:
        return [*self._year_beside(phrase, home), *self._own_groups(phrase, home, fields)]

    def _year_beside(self, phrase: Phrase, home: str) -> list[Group]:
        """Where Month and Year are columns of their own, a month is that of one year."""
        binder, term = self._binder, phrase.term
        if (
            term.role not in TIME_ROLES
            or term.meaning not in ("month", "quarter", "week")
            or self._layout.dates(home)
        ):
            return []
        year = binder.year_field(term, home)
        if year is None or any(test.op == "eq" and is_period(test) for test in self._shape.tests):
            return []
        self._groups[Group(column=year.column)] = year.source
        return [Group(column=year.column)]

    def _own_groups(self, phrase: Phrase, home: str, fields: list[Target]) -> list[Group]:
        binder, layout = self._binder, self._layout
        if phrase.term.role in TIME_ROLES and phrase in self._shape.groups:
            group, source = time_group(binder, phrase.term, phrase.term.meaning, home)
            self._groups[group] = source
            return [group]
        target = binder.bind(phrase, home)
        if target.is_figure or (phrase.term.role != "name" and target.is_source) or phrase.operand:
            raise Unplaced(phrase.term)
        columns = columns_of(binder, phrase, home)
        key = [Target(target.source, name) for name in layout.key(target.source)] if target.is_source else []
        if "name" not in stems(phrase.term.text) and (beside := layout.key_beside(target)):
            key = [beside]
        if target.is_source and any(
            _identifies(binder, one, target.source, phrase in self._shape.shown) for one in fields
        ):
            columns = []
        pointers = {link.parent for one in fields if (link := layout.link_of(one))}
        visible = [Group(column=binder.column(one, home)) for one in columns]
        hidden = [
            Group(column=binder.column(one, home), hidden=True)
            for one in key
            if one not in columns
            and one.column not in {field.column for field in fields}
            and target.source not in pointers
        ]
        if (
            layout.is_date(target)
            and phrase.owner is None
            and columns
            and layout.catalog.field(target.source, target.field or "").type != "date"
        ):
            visible = [visible[0].model_copy(update={"grain": "day"})]
        self._groups.update({one: target.source for one in (*visible, *hidden) if one not in self._groups})
        return [*visible, *hidden]

    def _base(self, home: str) -> str:
        layout = self._layout
        sources = list(dict.fromkeys(self._groups.values()))
        if (
            self._needs_zeros()
            and sources
            and (unit := layout.lowest(sources))
            and home not in layout.above(unit)
        ):
            return unit
        wanted = [home, *sources]
        if lowest := layout.lowest(wanted):
            return lowest
        bridges = {hop.end for other in sources for path in layout.paths(home, other) for hop in path}
        meeting = [one for one in bridges if layout.above(one).issuperset(wanted)]
        return meeting[0] if len(meeting) == 1 else home

    def _needs_zeros(self) -> bool:
        """Whether a group with nothing to count could be in the answer: "fewest orders", "under 2 orders"."""
        cut = self._shape.cut
        if cut and cut.direction == "asc" and isinstance(cut.by, Figure) and cut.by.counts_rows:
            return True
        small = [test for test in self._shape.having if test.subject and test.subject.counted]
        return any(
            (test.op in ("lt", "lte")) != test.negated or (test.op == "eq" and test.operands[0].number == 0)
            for test in small
        )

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

    def _check_counts(self) -> None:
        """A count that could only be 1 for each group was misread."""
        layout = self._layout
        columns = {one.column for one in self._groups if not (one.grain or one.part)}
        for one in self._figures:
            key = {f"{one.source}.{name}" for name in layout.catalog.primary_key(one.source)}
            is_one_row = one.counts_rows and key and key <= columns
            if is_one_row or (one.metric.aggregation == "count_distinct" and one.metric.metric in columns):
                raise Unplaced(reason=f"each group would hold only one of the {one.source} that it counts")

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

    def _sorted_groups(self, phrase: Phrase | None) -> list[Group]:
        shown = [one for one in self._groups if not one.hidden]
        if phrase is None:
            return shown[:1]
        if phrase.term.role in TIME_ROLES:
            found = [
                one
                for one in shown
                if phrase.term.meaning in (one.grain, one.part, str(one.column).rpartition(".")[2].casefold())
            ]
        else:
            columns = {
                one.column
                for one in columns_of(self._binder, phrase, next(iter(self._groups.values()), None))
            }
            found = [one for one in self._groups if one.column in columns]
        if not found:
            raise Unplaced(phrase.term, reason="the result has no such column to sort by")
        return found


def _identifies(binder: Binder, field: Target, source: str, is_output: bool) -> bool:
    """Whether a field that is shown anyway takes the place of a source's label."""
    layout = binder.layout
    link = layout.link_of(field)
    if link and link.parent == source:
        return True
    if field.source != source:
        return not is_output and field.source in layout.above(source)
    return not is_output or field.field in (*layout.label(source), *layout.key(source))


def _group_name(group: Group) -> str:
    return group.name or group.grain or group.part or str(group.column)

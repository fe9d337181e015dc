"""Sets a plan's legs side by side: one row for each group, with its keys and every figure that is used."""

from collections.abc import Sequence
from datetime import date
from functools import reduce

from sqlglot import exp

from askproof.engines.changes import earlier_totals
from askproof.engines.readable.aggregates import PlainLeg
from askproof.engines.readable.clauses import Names, Steps, column, named, table
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Dialect
from askproof.engines.sql.nodes import Node
from askproof.spec.calendar import Step
from askproof.spec.plans import AggregateRef, Constant, Key, QueryPlan, walk

_EPOCH = Constant(date(1970, 1, 1), "date")


class JoinedLegs:
    """`name` is the step that holds `keys` and `figures`. `names` has the names of its columns."""

    def __init__(self, dialect: Dialect, plan: QueryPlan, legs: Sequence[PlainLeg], steps: Steps) -> None:
        self._dialect = dialect
        self._plan = plan
        self._steps = steps
        self.names = Names()
        self.asked = {one.value: one.name for one in reversed(plan.outputs)}
        by_slot = {one.slot: name for one, name in self.asked.items() if isinstance(one, Key)}
        self._keys = [self.names.new(by_slot.get(slot, "key")) for slot in plan.legs[0].slots]
        self.keys = [key.holding(column(name)) for key, name in zip(legs[0].keys, self._keys, strict=True)]
        used = walk((plan.outputs, plan.having), into_plans=False)
        refs = dict.fromkeys(one for one in used if isinstance(one, AggregateRef))
        self._labels = {ref: self.names.new(self.asked.get(ref) or self._label(ref)) for ref in refs}
        self.figures = {
            ref: legs[ref.leg].figures[ref.index].holding(column(self._labels[ref])) for ref in refs
        }
        self._legs = [self._grouped(at, leg) for at, leg in enumerate(legs)]
        is_plain = len(legs) == 1 and not any(ref.step for ref in refs)
        self.name = self._legs[0] if is_plain else self._joined()

    def _label(self, ref: AggregateRef) -> str:
        leg = self._plan.legs[ref.leg]
        aggregate = leg.aggregates[ref.index]
        kind = "" if leg.adds_groups else "overall " if len(leg.slots) < len(self._keys) else "earlier "
        return f"{kind}{aggregate.function} {aggregate.label}".strip()

    def _grouped(self, index: int, leg: PlainLeg) -> str:
        slots = self._plan.legs[index].slots
        keys = [named(key.node, self._keys[slot]) for slot, key in zip(slots, leg.keys, strict=True)]
        labels = [(ref.index, label) for ref, label in self._labels.items() if ref.leg == index]
        columns = [*keys, *(named(leg.figures[at].copy(), label) for at, label in labels)]
        leg.query.set("expressions", columns or [n.alias(n.call("COUNT", exp.Star()), "size")])
        leg.query.set("group", n.group_by([n.number(at + 1) for at in range(len(keys))]))
        return self._steps.add("totals", leg.query)

    def period(self, node: Node, axis: int, step: Step, *, moved: bool = False) -> Node:
        """Numbers the periods of a key in the unit of `step`. With `moved`, gives the number one step on."""
        dialect = self._dialect
        if self.keys[axis].type != "date":
            number = node
        elif step.days:
            number = dialect.days_between(node, dialect.constant(_EPOCH).node)
        else:
            years = n.multiply(dialect.extract(node.copy(), "year_number"), n.number(12))
            number = n.add(years, dialect.extract(node.copy(), "month_of_year"))
        distance = self.distance(axis, step) if moved else 0
        return (
            (n.add if distance > 0 else n.subtract)(number, n.number(abs(distance))) if distance else number
        )

    def distance(self, axis: int, step: Step) -> int:
        return step.days or (step.months if self.keys[axis].type == "date" else step.months // 12)

    def _is_step_from(self, ours: Node, theirs: Node, axis: int, step: Step) -> Node:
        same = n.binary(
            exp.EQ, self.period(theirs.copy(), axis, step), self.period(ours.copy(), axis, step, moved=True)
        )
        grains = {one.grain for one in self._plan.outputs if one.value == Key(axis)}
        if not step.months or self.keys[axis].type != "date" or grains & {"month", "quarter", "year"}:
            return same
        day, month = (self._dialect.extract(ours.copy(), part) for part in ("day_of_month", "month_of_year"))
        leap = n.connect(
            exp.And, [n.binary(exp.EQ, month, n.number(2)), n.binary(exp.EQ, day.copy(), n.number(29))]
        )
        same_day = n.binary(
            exp.EQ, self._dialect.extract(theirs, "day_of_month"), n.when(leap, n.number(28), day)
        )
        return n.connect(exp.And, [same, same_day])

    def has_figures(self, ref: AggregateRef, axis: int | None) -> Node:
        """Whether any group has this figure, in this group's period."""
        tests = [n.negate(n.is_null(column(self._labels[ref], "other")))]
        if axis is not None:
            ours, theirs = column(self._keys[axis], "groups"), column(self._keys[axis], "other")
            tests.append(
                self._is_step_from(ours, theirs, axis, ref.step)
                if ref.step
                else n.binary(exp.EQ, ours, theirs)
            )
        found = n.select(
            [n.number(1)], table(self._legs[ref.leg], "other"), where=n.where(n.connect(exp.And, tests))
        )
        return exp.Exists(this=found)

    def _all_groups(self) -> str:
        plan, keys = self._plan, self._keys

        def listed(name: str) -> exp.Query:
            return n.select(list(map(column, keys)), table(name))

        def union(parts: Sequence[exp.Query]) -> str:
            return self._steps.add(
                "keys", reduce(lambda a, b: exp.Union(this=a, expression=b, distinct=True), parts)
            )

        adding = [name for name, leg in zip(self._legs, plan.legs, strict=True) if leg.adds_groups]
        groups = union(list(map(listed, adding))) if keys and len(adding) > 1 else adding[0]
        for ref in earlier_totals([one.value for one in plan.outputs], plan.legs):
            if ref.step and len(keys) == len(plan.legs[ref.leg].slots) > 1:
                # A group that had a total in the period before, and has no rows now.
                axis = ref.axis or 0
                periods = n.select([column(keys[axis])], table(groups), distinct=exp.Distinct())
                on = self._is_step_from(
                    column(keys[axis], "later"), column(keys[axis], "earlier"), axis, ref.step
                )
                columns = [column(key, "later" if at == axis else "earlier") for at, key in enumerate(keys)]
                join = exp.Join(this=n.derived(periods, "later"), on=on)
                groups = union(
                    [listed(groups), n.select(columns, table(self._legs[ref.leg], "earlier"), joins=[join])]
                )
        return groups

    def _joined(self) -> str:
        groups, joins = self._all_groups(), []
        aliases: dict[tuple[int, int | None, Step | None], str] = {}
        columns = [column(key, groups) for key in self._keys]
        for ref, label in self._labels.items():
            name, axis = self._legs[ref.leg], ref.axis if ref.step else None
            if (place := (ref.leg, axis, ref.step)) not in aliases:
                aliases[place] = alias = (
                    name
                    if axis is None and name not in aliases.values()
                    else self._steps.names.new("previous")
                )
                if alias != groups:
                    tests = [
                        self._matches(groups, alias, slot, ref) for slot in self._plan.legs[ref.leg].slots
                    ]
                    on = n.connect(exp.And, tests or [exp.true()])
                    joins.append(
                        exp.Join(this=table(name, alias if alias != name else None), side="LEFT", on=on)
                    )
            figure = column(label, aliases[place])
            counts = self._plan.legs[ref.leg].aggregates[ref.index].function in ("count", "count_distinct")
            if counts and axis is None and aliases[place] != groups:
                figure = n.call("COALESCE", figure, n.number(0))
            columns.append(named(figure, label))
        return self._steps.add("figures", n.select(columns, table(groups), joins=joins))

    def _matches(self, groups: str, other: str, slot: int, ref: AggregateRef) -> Node:
        ours, theirs = column(self._keys[slot], groups), column(self._keys[slot], other)
        if ref.step and slot == ref.axis:
            return self._is_step_from(ours, theirs, slot, ref.step)
        return n.binary(exp.NullSafeEQ, ours, theirs)

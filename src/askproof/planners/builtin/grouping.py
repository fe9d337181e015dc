"""The groups of a request that aggregates, and the source whose rows it reads."""

from askproof.planners.builtin.aggregates import Figure
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import is_period
from askproof.planners.builtin.lexicon import spoken, stems
from askproof.planners.builtin.listing import columns_of
from askproof.planners.builtin.reading import Phrase
from askproof.planners.builtin.shape import TIME_ROLES, Shape
from askproof.planners.builtin.terms import PARTIAL, Choice, Target, Term, Unplaced
from askproof.planners.builtin.windows import (
    GRAINS,
    implied_grain,
)
from askproof.spec.requests import Group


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
    dates = layout.dates(source)
    # The year of a sale is not that of the car that was sold.
    is_nearer = (
        field and field.cost < PARTIAL and not any(one.source == source != field.source for one in dates)
    )
    if field and (is_nearer or not dates) and not hinted:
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


class Grouping:
    """`unit` is the source of which each group is one row, where the question ranks or tests such rows."""

    def __init__(self, binder: Binder, shape: Shape) -> None:
        self._binder = binder
        self._layout = binder.layout
        self._shape = shape
        self._groups: dict[Group, str] = {}
        self._figures: list[Figure] = []
        self._per: list[Group] = []
        self._of_phrase: dict[Phrase, list[Group]] = {}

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

    def _check_repeats(self, base: str) -> None:
        """Asks back where a student can be enrolled in one course twice: are students meant, or enrolments?"""
        layout, shape = self._layout, self._shape
        keys = {link.parent: link.child_fields for link in layout.catalog.parents(base)}
        is_cut = any(one.grain or one.part for one in self._groups)
        if (
            layout.is_sale(base)
            or is_cut
            or not self._groups
            or not set(self._groups.values()) <= {base, *keys}
        ):
            return
        grouped = [
            name
            for group, source in self._groups.items()
            for name in keys.get(source) or [str(group.column).removeprefix(f"{base}.")]
        ]
        phrases = [*shape.measures, shape.cut and shape.cut.phrase, *(test.subject for test in shape.having)]
        for phrase in (one for one in phrases if one and one.counted and not one.distinct):
            counted, term = self._binder.bind(phrase), phrase.term
            if not counted.is_source or counted.source == base or counted.source not in keys:
                continue
            if not layout.catalog.is_unique(base, tuple(dict.fromkeys((*keys[counted.source], *grouped)))):
                question = f"{base} has several rows for some of the {term.text}. Should each count once?"
                raise Choice(question, term.start, term.end, [f"different {term.text}", spoken(base)])

    def _check_counts(self) -> None:
        """A count that could only be 1 for each group was misread."""
        layout = self._layout
        columns = {one.column for one in self._groups if not (one.grain or one.part)}
        for one in self._figures:
            key = {f"{one.source}.{name}" for name in layout.catalog.primary_key(one.source)}
            is_one_row = one.counts_rows and key and key <= columns
            if is_one_row or (one.metric.aggregation == "count_distinct" and one.metric.metric in columns):
                raise Unplaced(reason=f"each group would hold only one of the {one.source} that it counts")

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

"""Builds a request that lists rows."""

from dataclasses import replace

from askproof.planners.builtin.aggregates import expression
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import Leaf, where
from askproof.planners.builtin.filters import Filters, all_of, conflict, lone_condition, without_values
from askproof.planners.builtin.lexicon import says_key, stems
from askproof.planners.builtin.mentions import leaves
from askproof.planners.builtin.reading import Phrase
from askproof.planners.builtin.shape import TIME_ROLES, Shape
from askproof.planners.builtin.terms import Target, Unplaced
from askproof.spec.requests import Condition, Direction, Filter, Group, QueryRequest, Sort


def columns_of(binder: Binder, phrase: Phrase, near: str | None = None) -> list[Target]:
    """The fields that show a noun: a source's label or key, and both halves of a person's name."""
    layout = binder.layout
    target = binder.bind(phrase, near)
    label = layout.label(target.source)
    if target.is_source:
        names = label or layout.key(target.source)
        if not names:
            raise Unplaced(phrase.term, reason=f"{target.source} has no name or key to show")
        return [Target(target.source, name) for name in names]
    if (described := layout.description_of(target)) and not says_key(phrase.term.text):
        binder.note(f"'{phrase.term.text}' are told apart by {described.column}.")
        return [described]
    is_name = stems(phrase.term.text)[-1] == "name" and "first" not in stems(phrase.term.text)
    return (
        [Target(target.source, name) for name in label]
        if is_name and label[:1] == (target.field,)
        else [target]
    )


def listing(binder: Binder, shape: Shape, extra: Filter | None = None) -> QueryRequest:
    layout = binder.layout
    if any(one.term.role in TIME_ROLES and not one.term.targets for one in shape.groups):
        raise Unplaced(*(one.term for one in shape.groups), reason="it does not say what to measure")
    _keys_at_their_source(binder, shape)
    shown = _shown(binder, shape)
    word = binder.reading.marks.get("ask")
    if word and word.meaning == "amount" and not any(layout.is_quantity(binder.bind(one)) for one in shown):
        raise Unplaced(word, reason="it does not say of what")
    sorts = _sorts(binder, shape, shown)
    base = _base(binder, shape, shown, [target for target, _ in sorts])
    found = leaves(binder, shape.tests, base)
    fields = [name for phrase in shown for name in _fields(binder, phrase, base, shape, found)]
    names_rows = shape.cut or any(binder.bind(one).is_source for one in shown)
    if names_rows and "*" not in fields and not is_spelt_out(binder, shown):
        fields += [binder.column(target, base) for target, _ in sorts]
    said = {stems(one.term.text) for one in shown if one in shape.shown}
    if len(set(fields)) < len(said):
        raise Unplaced(*(one.term for one in shown), reason="two of these would be the same field")
    lower = [one for one in map(binder.bind, shown) if one.source not in layout.above(base)]
    is_crossed = any(
        base not in layout.above(one.source)
        and layout.distance(base, one.source) > 1
        and not any(
            hop.end != base and base in layout.above(hop.end)
            for path in layout.paths(base, one.source)
            for hop in path
        )
        for one in lower
    )
    if is_crossed or (lower and any(leaf.source not in layout.above(base) for leaf in found)):
        raise Unplaced(reason="it lists rows of several sources that do not meet in one row")
    affirmed = (
        lone_condition(leaf.filter) for leaf in found if not (leaf.test.negated or leaf.test.inverted)
    )
    pinned = [one.column for one in affirmed if one and one.op == "eq"]
    if set(fields) <= set(pinned):
        raise Unplaced(*(one.term for one in shown), reason="the answer would only repeat the question")
    found, shared = _intersections(binder, found, shown, base)
    found, excluded = without_values(binder, found, shown[0], base)
    rule = all_of([Filters(binder, base).build(found), shared, excluded, extra])
    order = tuple(
        Sort(column=binder.column(target, base), direction=direction) for target, direction in sorts
    )
    distinct = _is_distinct(binder, shape, shown) or shared is not None
    if distinct and any(one.column not in fields for one in order) and "*" not in fields:
        raise Unplaced(reason="distinct values cannot be sorted by another field")
    each = [one for phrase in shape.groups for one in _keys(binder, phrase)] if shape.cut else []
    return QueryRequest(
        source_name=base,
        fields=tuple(dict.fromkeys(fields)),
        distinct=distinct,
        filter=rule,
        order_by=order,
        limit=shape.cut.count if shape.cut else shape.limit,
        limit_per=tuple(one.column for one in each),
    )


def is_spelt_out(binder: Binder, shown: list[Phrase]) -> bool:
    """Whether the question names its columns, as in "the name of the oldest singer"."""
    fields = [phrase for phrase in shown if binder.bind(phrase).field]
    # In a lone table, "stock code" is the only word for the thing itself.
    columns = ("name", "id", "code") if len(binder.layout.lexicon.tables) > 1 else ()
    return any(
        one.owner or is_asked_again(binder, one) or stems(one.term.text)[-1] in columns for one in fields
    )


def is_asked_again(binder: Binder, phrase: Phrase) -> bool:
    """Whether a later sentence asks for this: "Which club won? Give its name"."""
    stops = [term for term in binder.reading.terms if term.role == "stop"]
    return any(
        one.term.start < stop.start < phrase.term.start for stop in stops for one in binder.reading.outputs
    )


def _keys_at_their_source(binder: Binder, shape: Shape) -> None:
    """ "Customer ids with no card" are those of all customers, and not only of those that a card points at."""
    layout = binder.layout
    for phrase in shape.shown:
        target = binder.bind(phrase)
        link = layout.link_of(target) if target.field and not phrase.owner else None
        if link is None or link.parent == link.child or len(link.parent_fields) != 1:
            continue
        others = [binder.bind(one).source for one in shape.shown if one is not phrase]
        is_denied = any(test.negated for test in shape.tests)
        is_whole = bool(others) and not (shape.tests or shape.cut or shape.groups or shape.orderings)
        subject = binder.reading.subject
        if (is_denied or is_whole) and set(others) <= {link.parent} and not (subject and not is_denied):
            binder.bound[phrase] = Target(link.parent, link.parent_fields[0])


def _keys(binder: Binder, phrase: Phrase) -> list[Target]:
    target = binder.bind(phrase)
    key = binder.layout.key(target.source) if target.is_source else ()
    return [Target(target.source, name) for name in key] or columns_of(binder, phrase)


def _shown(binder: Binder, shape: Shape) -> list[Phrase]:
    """The outputs and groups, without a source whose own fields are named anyway."""
    directed = any(one.by is None and one.direction for one in shape.orderings)
    nouns = [*shape.shown, *(one for one in shape.groups if not directed or not shape.shown)]
    if not nouns:
        raise Unplaced(reason="it does not say what to show")
    targets = {phrase: binder.bind(phrase) for phrase in nouns}
    layout = binder.layout

    def is_said(phrase: Phrase) -> bool:
        source = targets[phrase].source
        own = [
            one
            for one in nouns
            if targets[one].field and (targets[one].source == source or one.owner is phrase)
        ]
        if phrase in shape.groups:
            return bool(own) or (not layout.label(source) and len(shape.shown) > 1)
        identifying = {*layout.label(source), *layout.key(source)}
        asked_again = not is_asked_again(binder, phrase) and any(is_asked_again(binder, one) for one in nouns)
        return asked_again or any(targets[one].field in identifying for one in own)

    return [
        phrase
        for phrase in nouns
        if not (targets[phrase].is_source and phrase.term.role == "name" and is_said(phrase))
    ]


def _sorts(binder: Binder, shape: Shape, shown: list[Phrase]) -> list[tuple[Target, Direction]]:
    sorts: list[tuple[Target, Direction]] = []
    if shape.cut and isinstance(shape.cut.by, Target):
        if shape.cut.phrase and shape.cut.phrase.operand:
            raise Unplaced(shape.cut.phrase.term, reason="rows cannot be ranked by arithmetic")
        if any(one.by or one.direction != shape.cut.direction for one in shape.orderings):
            raise Unplaced(shape.cut.word, reason="it asks for two orders at once")
        return [(shape.cut.by, shape.cut.direction)]
    home = binder.bind(shown[0]).source
    for ordering in shape.orderings:
        keys = [ordering.by] if ordering.by else shape.groups or _sortable(binder, shown)
        sorts += [(one, ordering.direction or "asc") for key in keys for one in columns_of(binder, key, home)]
    if not sorts:
        for phrase in (one for one in shape.groups if shape.shown and not binder.bind(one).is_source):
            target = binder.bind(phrase)
            sorts.append((target, "desc" if binder.layout.is_quantity(target) else "asc"))
    return sorts


def _sortable(binder: Binder, shown: list[Phrase]) -> list[Phrase]:
    if "alphabetical" in binder.reading.marks:
        return [one for one in shown if not binder.layout.is_number(binder.bind(one))][:1]
    if len(shown) > 1:
        raise Unplaced(reason="it does not say by which field to sort")
    return shown


def _base(binder: Binder, shape: Shape, shown: list[Phrase], sorted_by: list[Target]) -> str:
    """The source of which each row of the result is one row."""
    layout = binder.layout
    sources = [one.source for one in (*map(binder.bind, shown), *sorted_by)]
    owners = [binder.bind(one.owner).source for one in shown if one.owner]
    ranked = [binder.bind(shape.cut.of).source] if shape.cut and shape.cut.of else []
    for wanted in (sources + owners + ranked, sources):
        if lowest := layout.lowest(wanted):
            return lowest
    bridges = {hop.end for other in sources[1:] for path in layout.paths(sources[0], other) for hop in path}
    return (
        next(iter(meeting), sources[0])
        if len(meeting := [one for one in bridges if layout.above(one).issuperset(sources)]) == 1
        else sources[0]
    )


def _fields(binder: Binder, phrase: Phrase, base: str, shape: Shape, found: list[Leaf]) -> list[str | Group]:
    target = binder.bind(phrase)
    if phrase.operand:
        return [Group(column=expression(binder, phrase, target))]
    if target.is_source and target.source == base:
        is_plain = len(shape.shown) == 1 and not (
            found or shape.cut or shape.having or shape.orderings or shape.groups
        )
        is_whole = is_plain and not {"which", "who", "distinct"} & binder.reading.marks.keys()
        if phrase.term.role != "name" or is_whole or not binder.layout.label(base):
            return (
                ["*"]
                if len(shape.shown) == 1 or phrase.term.role != "name"
                else [one.column for one in columns_of(binder, phrase)]
            )
    elif phrase.term.role in ("everything", "rows"):
        return [target.column]
    return [binder.column(one, base) for one in columns_of(binder, phrase)]


def _is_distinct(binder: Binder, shape: Shape, shown: list[Phrase]) -> bool:
    marks = binder.reading.marks
    if "distinct" in marks or any(one.distinct or (one.owner and one.owner.distinct) for one in shown):
        return True
    target = binder.bind(shown[0])
    if len(shown) > 1 or target.field is None or shape.cut or any(one.by for one in shape.orderings):
        return False
    layout = binder.layout
    if _is_list_price(binder, shown[0], target):
        return True
    is_measured = layout.is_quantity(target) and "which" not in marks
    is_kind = not (is_measured or layout.is_additive(target) or layout.is_date(target))
    is_kind = is_kind and layout.words(target)[-1] not in ("detail", "summary", "note", "comment")
    is_kind = is_kind and target.field not in layout.label(target.source)
    return is_kind and (shown[0].owner is None or "which" in marks)


def _is_list_price(binder: Binder, phrase: Phrase, target: Target) -> bool:
    """A file repeats "the price of a drill" on each of its rows."""
    layout = binder.layout
    values = [one for term in binder.reading.terms if term.role == "value" for one in term.targets]
    is_price = layout.words(target)[-1] in ("price", "cost") and not layout.is_additive(target)
    return (
        len(layout.lexicon.tables) == 1
        and is_price
        and not phrase.term.plural
        and any(map(layout.is_goods, values))
    )


def _intersections(
    binder: Binder, found: list[Leaf], shown: list[Phrase], base: str
) -> tuple[list[Leaf], Filter | None]:
    """ "Countries with both A and B" asks for the values that rows of each kind share."""
    above = binder.layout.above(base)
    own = [leaf for leaf in found if leaf.source in above]
    pair = next(
        (
            [one, other]
            for one in own
            for other in own
            if one.test.term.start < other.test.term.start
            and other.test.joiner == "and"
            and conflict(one, other)
        ),
        None,
    )
    kept = [leaf for leaf in found if not pair or leaf not in pair]
    for leaf in own if pair is None and "both" in binder.reading.marks else ():
        if (
            (condition := lone_condition(leaf.filter))
            and len(condition.values or ()) == 2
            and condition.op == "in"
        ):
            pair = [
                replace(leaf, filter=where(condition.column, "eq", one)) for one in condition.values or ()
            ]
            kept = [one for one in found if one is not leaf]
    if pair is None:
        return found, None
    target = binder.bind(shown[0])
    if len(shown) > 1 or target.field is None or any(leaf.test.negated for leaf in pair):
        raise Unplaced(*(leaf.test.term for leaf in pair), reason="no one row can meet both")
    inner = QueryRequest(source_name=base, fields=(target.column,), filter=pair[1].filter)
    return [*kept, pair[0]], Filter(conditions=(Condition(column=target.column, op="in", query=inner),))

"""Rules about what a row is: orders against their lines, and a parent's figure on each line."""

from collections.abc import Iterator, Sequence

from askproof.catalog.facts.model import Lines, Repeated
from askproof.catalog.facts.names import name_words, says, word_set
from askproof.gate.facts.filters import COMPARISONS, both, conditions, map_conditions
from askproof.gate.facts.query import Breach, Place, Query, Term
from askproof.gate.facts.regroup import regroup, written_out
from askproof.spec.requests import Arithmetic, Condition, Filter, Formula, Group, Metric, QueryRequest
from askproof.text.labels import spoken

_IGNORE_REPEATS = ("min", "max", "count_distinct")


def counted_lines(query: Query) -> Iterator[Breach]:
    """Orders are counted by their numbers, where each row is only a line."""
    counts = [one for one in query.terms if one.metric.aggregation == "count" and len(one.aggregates) == 1]
    for source in dict.fromkeys(one.aggregates[0].source for one in counts):
        ours = [
            one for one in counts if one.aggregates[0].source == source and _may_count_orders(one, source)
        ]
        fact = query.facts.lines(source) if ours else None
        if fact is None or (source, fact.field) in query.grouped:
            continue
        wrong = [one for one in ours if _counts_orders(one, fact) and not query.named(one.metric.metric)]
        key = query.name(source, fact.field)
        sizes = tuple(Metric(metric=key, aggregation=how) for how in ("count", "count_distinct"))
        if wrong and not ((rows := query.rows(metrics=sizes)) and 0 < rows[0][0] == rows[0][1]):
            update = {"metric": key, "aggregation": "count_distinct"}
            changed: dict[int, Metric | Formula] = {
                one.index: one.metric.model_copy(update={**update, "name": _kept_name(query, one)})
                for one in wrong
            }
            yield Breach(fact, query.rewritten(changed), f"Each {fact.noun} is counted once.")


def _kept_name(query: Query, term: Term) -> str | None:
    """Sorts and formulas may refer to a count by its usual name."""
    is_lone = (
        term.metric is term.output and sum(one.metric.aggregation == "count" for one in query.terms) == 1
    )
    return term.metric.name or (
        "count" if is_lone and not term.metric.window and not term.aggregates[0].fields else None
    )


def _may_count_orders(term: Term, source: str) -> bool:
    """By names alone, so that counting rows seldom reads the data twice."""
    named = [source, term.output.name or "", *(field for _, field in term.aggregates[0].fields)]
    is_named = any(says(one, "document", "numbered") for one in named)
    return is_named and not _says_lines(term.output.name or "")


def _says_lines(name: str) -> bool:
    """An entry is a line of most things, but has lines of its own in a journal."""
    return says(" ".join(one for one in name_words(name) if one not in word_set("numbered")), "line")


def _counts_orders(term: Term, fact: Lines) -> bool:
    if term.aggregates[0].fields:
        return term.aggregates[0].field == (fact.source, fact.field) and not _says_lines(fact.source)
    if fact.noun in name_words(term.output.name or "") and term.metric is term.output:
        return True
    said = name_words(fact.source)
    if fact.noun in word_set("numbered"):
        return says(fact.source, "numbered") and not _says_lines(fact.source)
    return fact.noun in said and fact.noun != "sale" and not says(fact.source, "line")


def order_thresholds(query: Query) -> Iterator[Breach]:
    """A question about orders with sales over 1,000 means their totals."""
    rule, terms = query.request.filter, query.terms
    counted = {(one.function, one.field) for term in terms for one in term.aggregates}
    if rule is None or len(counted) != 1 or next(iter(counted))[0] != "count_distinct":
        return
    tests = [one for one in rule.conditions if one.op in COMPARISONS and _is_line_amount(query, one)]
    fact = query.facts.lines(query.root) if len(tests) == 1 else None
    if fact is None or counted != {("count_distinct", (fact.source, fact.field))}:
        return
    key, test = query.name(fact.source, fact.field), tests[0]
    rest = rule.model_copy(update={"conditions": tuple(one for one in rule.conditions if one is not test)})
    large = QueryRequest(
        source_name=query.root,
        group_by=key,
        metrics=(Metric(name="total", metric=test.column, aggregation="sum", hidden=True),),
        filter=rest if rest != Filter() else None,
        having=Filter(conditions=(test.model_copy(update={"column": "total"}),)),
    )
    picked = both(rest, Filter(conditions=(Condition(column=key, op="in", query=large),)))
    remedy = f"The {spoken(str(test.column))} is added up for each {fact.noun} before it is compared."
    yield Breach(fact, query.request.model_copy(update={"filter": picked}), remedy, optional=True)


def _is_line_amount(query: Query, test: Condition) -> bool:
    place = query.place(test.column)
    if place is None or place[0] != query.root or (test.value is None and test.values is None):
        return False
    is_amount = query.facts.role(*place) == "amount" and says(place[1], "money")
    return is_amount and not (query.facts.repeated(*place) or query.facts.first_only(*place))


def first_line_filters(query: Query) -> Iterator[Breach]:
    """A status that only an order's first line gives holds for its other lines too."""
    rule = query.request.filter
    places = dict.fromkeys(query.place(one.column) for one in conditions([rule], negated=True))
    facts = [
        fact
        for place in places
        if place and place[0] == query.root and (fact := query.facts.first_only(*place))
    ]
    if rule is None or not facts or not _reads_lines(query, facts[0]):
        return
    key, ours = query.name(facts[0].source, facts[0].key), {(one.source, one.field) for one in facts}

    def of_order(one: Condition) -> Condition:
        if query.place(one.column) not in ours:
            return one
        is_blank = one.op in ("is_null", "is_blank")
        test = one.model_copy(update={"op": "is_not_blank" if is_blank else one.op, "keep_blanks": False})
        orders = QueryRequest(source_name=query.root, group_by=key, filter=Filter(conditions=(test,)))
        return Condition(column=key, op="not_in" if is_blank else "in", query=orders)

    corrected = query.request.model_copy(update={"filter": map_conditions(rule, of_order)})
    yield Breach(facts[0], corrected, f"The filter holds for all the rows of each {spoken(facts[0].key)}.")


def _reads_lines(query: Query, fact: Repeated) -> bool:
    """Whether some aggregate needs the rows on which the fact's field is empty."""
    return any(
        one.field != (fact.source, fact.key)
        and not (one.fields and all(query.facts.first_only(*each) for each in one.fields))
        for term in query.terms
        for one in term.aggregates
    )


def repeated_figures(query: Query) -> Iterator[Breach]:
    """A parent's figure counts once for each parent."""
    yield from _added_to_lines(query)
    found = _repeated_terms(query)
    if not found:
        yield from _first_line_groups(query)
        return
    fact = next(iter(found.values()))
    keys = [(fact.source, one) for one in fact.keys]
    if fact.is_visible and not _has_repeats(query, keys):
        return
    query = written_out(query)
    found = _repeated_terms(query)
    can_regroup = fact.is_visible and all(one.keys == fact.keys for one in found.values())
    # Rows with no key belong to no parent, and would be merged into one.
    sample = query.facts.table(fact.source).sample
    is_keyed = fact.is_visible and all(None not in sample[one] for one in fact.keys)
    corrected = regroup(query, keys, found) if can_regroup and is_keyed else None
    remedy = _counts_once(fact) if corrected else f"Group by {fact.each} first, in a `source_query`."
    if corrected and any(_varies_within(query, fact, place) for place in query.grouped):
        remedy += f" One {_each(fact)} can be in several groups, so they add up to more than the whole."
    yield Breach(fact, corrected, remedy)
    for other in dict.fromkeys(found.values()) if corrected else ():
        if other != fact and other.standing != "suggested" and fact.standing != "suggested":
            yield Breach(other, corrected, _counts_once(other))


def _each(fact: Repeated) -> str:
    return " and ".join(map(spoken, fact.keys))


def _counts_once(fact: Repeated) -> str:
    return f"It counts once for each {_each(fact)}."


def _has_repeats(query: Query, keys: Sequence[Place]) -> bool:
    """Whether any parent has several of the rows that are read. It is taken to, where they cannot be asked."""
    names = [query.name(*key) for key in keys]
    if len(names) > 1:
        groups = (*query.request.groups, *(Group(column=one) for one in names))
        hidden = tuple(
            one.model_copy(update={"hidden": True, "name": f"group {at}"}) for at, one in enumerate(groups)
        )
        size = Metric(metric=names[0], aggregation="count")
        most = query.rows(group_by=hidden, metrics=(size,), order="desc", limit=1)
        return not most or most[0][0] > 1
    rows = query.rows(
        metrics=tuple(Metric(metric=names[0], aggregation=how) for how in ("count", "count_distinct"))
    )
    return not (rows and 0 < rows[0][0] == rows[0][1])


def _added_to_lines(query: Query) -> Iterator[Breach]:
    """A line's amount plus its order's freight counts the freight once for each line."""
    for term in query.terms:
        figure = term.metric.metric
        if (
            term.metric.aggregation == "sum"
            and isinstance(figure, Arithmetic)
            and figure.op in ("add", "subtract")
        ):
            facts = [query.facts.repeated(*place) for place in query.places(figure)]
            sides = filter(None, map(query.place, (figure.left, figure.right)))
            fact = next(filter(None, (query.facts.repeated(*place) for place in sides)), None)
            if fact and not all(facts):
                yield Breach(fact, None, "Give it a metric of its own, and add the two in a `formula`.")


def _repeated_terms(query: Query) -> dict[int, Repeated]:
    found = {}
    for term in query.terms:
        for one in term.aggregates:
            if one.function not in (*_IGNORE_REPEATS, "count") and one.fields:
                facts = [query.facts.repeated(*place) for place in one.fields]
                fact = facts[0]
                if fact is None or not all(each and each.keys == fact.keys for each in facts):
                    continue
                # The average of a figure that is the same on every row of a group is that figure.
                is_own_group = one.function != "sum" and all(
                    (fact.source, key) in query.grouped for key in fact.keys
                )
                if not is_own_group and not (one.is_declared and fact.standing == "suggested"):
                    found[term.index] = fact
    return found


def _first_line_groups(query: Query) -> Iterator[Breach]:
    ours = (place for place in sorted(query.grouped) if place[0] == query.root)
    facts = [fact for place in ours if (fact := query.facts.first_only(*place))] if query.terms else []
    if facts and _reads_lines(query, facts[0]):
        fact, carried = facts[0], {(one.source, one.field) for one in facts}
        is_whole = all(one.grain or query.place(one.column) in carried for one in query.request.groups)
        corrected = (
            regroup(written_out(query), [(fact.source, fact.key)], (), carried=carried) if is_whole else None
        )
        remedy = (
            f"It holds for all the rows of each {spoken(fact.key)}."
            if corrected
            else "Its other rows have no group."
        )
        yield Breach(fact, corrected, remedy)


def _varies_within(query: Query, fact: Repeated, place: Place) -> bool:
    sample = query.facts.table(fact.source).sample
    return place[0] == fact.source and sample.distinct(*fact.keys, place[1]) > sample.distinct(*fact.keys)

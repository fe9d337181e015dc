"""The signs of a reading's figures, groups and conditions."""

from collections.abc import Iterator

from askproof.catalog.facts.name_roles import role_by_name
from askproof.planners.builtin.dates import deed_of
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Dimension, Measure, Reading, Test
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.signs.labels import band, figure_of, form_of, kind_of_table
from askproof.planners.builtin.terms import Span, Target, Term
from askproof.text.words import singular


def of_measure(draft: Draft, reading: Reading, measure: Measure) -> Iterator[str]:
    schema, whole = draft.schema, measure.whole
    about, table = whole.about, kind_of_table(schema, whole.source)
    naming = _naming(draft, measure.said, about)
    if len(measure.operands) == 2:
        yield from _of_operands(draft, measure)
        return
    yield naming
    yield f"{table}, {naming}"
    if naming == "not named":
        yield f"not named, among {band(len(schema.fields(whole.source, 'num')), 1, 3, 6)} numbers"
    if about and not about.field and not about.metric:
        nouns = [one for one in draft.names if one.role == "table" and one.start in measure.said]
        yield from (
            f"rows named by a {'plural' if singular(one.text) != one.text else 'singular'}"
            for one in nouns[:1]
        )
        is_counted = draft.after(draft.first("figure") or Term("")).meaning == "value"
        yield from [f"people asked, {table}"] * any(one.text.lower() == "people" for one in draft.names)
        yield from ["rows named by a value", f"{table}, named by a value"] * is_counted
    if about and (about.field or about.metric):
        yield from [f"money asked, {'money' if schema.is_money(about) else 'other'}"] * draft.is_priced
        yield from (f"of '{word}'" for word in schema.words(about)[-2:])
        yield from (f"of '{word}', {naming}" for word in schema.words(about)[:3] if naming != "named")
        for name in (one for one in draft.names if one.role == "num" and one.start in measure.said):
            is_plural = form_of(name, is_first=True) == "plural"
            yield f"asked for in the {'plural' if is_plural else 'singular'}, {schema.kind(about)}"
    if measure.fraction and measure.about and measure.about.values:
        is_rate = any(one.role == "rate" for one in draft.names)
        yield from [f"a rate of a value of '{schema.words(measure.about)[-1]}'"] * is_rate
    if (
        whole.name == "count"
        and about
        and about.field
        and about.field in schema.catalog.field_names(about.source)
    ):
        yield f"of {band(schema.contents.variety(about), 5, 12, 60)} values, {'tested' if reading.tests else 'all'}"
    if whole.name == "count" and not (about and about.field):
        is_tallied = any(schema.has_word(one, "crowds") for one in schema.fields(whole.source, "num")[:40])
        yield from [f"rows that hold a count, {naming}"] * is_tallied
    if about and (about.field or about.metric):
        alike = [
            one
            for one in schema.fields(about.source, "num")[:40]
            if schema.is_money(one) == schema.is_money(about)
        ]
        yield f"one of {band(len(alike), 1, 2, 4)} such numbers, {naming}"
    if about and about.field:
        yield f"{schema.kind(about)}, {'implied' if naming == 'not named' else 'said'}"
        if schema.kind(about) == "number":
            yield schema.contents.spread(about)
            yield f"table named as {role_by_name(about.source)}"
        if naming != "named":
            first = [
                one for one in schema.fields(about.source, "num") if schema.kind(one) == schema.kind(about)
            ]
            yield (
                "the only such field"
                if len(first) == 1
                else "the first such field"
                if first and about.same(first[0])
                else "a later field"
            )
            yield _unit(schema, about)
            yield f"{_size(schema, about)} of its unit, {_unit(schema, about)}"
    if table == "a series" and not any(one.period for one in (*reading.tests, *reading.sides)):
        yield f"a series with no period, {'by period' if any(one.grain for one in reading.dimensions) else 'whole'}"


def _naming(draft: Draft, said: tuple[Span, ...], about: Target | None) -> str:
    """How the question points at a field."""
    names = [one for one in draft.names if one.targets and one.start in said and one.target.same(about)]
    if names:
        return "named" if names[0].target.cost < GUESS else "like a word"
    likeness = draft.likeness(about) if about else 0
    return "hinted at" if likeness > 0.6 else "of the topic" if likeness > 0.5 else "not named"


def _unit(schema: Schema, number: Target) -> str:
    return "money" if schema.is_money(number) else "time" if schema.seconds(number) else "no money"


def _size(schema: Schema, number: Target) -> str:
    """The largest of a table's amounts is often the whole that the others are parts of."""
    alike = (
        one
        for one in schema.fields(number.source, "num")[:40]
        if (_unit(schema, one), schema.kind(one)) == (_unit(schema, number), schema.kind(number))
    )
    sizes = [abs(schema.contents.mean(one)) for one in alike]
    own = abs(schema.contents.mean(number))
    return (
        "the largest"
        if own >= max(sizes, default=0)
        else "a large one"
        if 3 * own > max(sizes)
        else "a small one"
    )


def _of_operands(draft: Draft, formula: Measure) -> Iterator[str]:
    schema, kind = draft.schema, formula.name.partition("_")[0]
    top, bottom = ((one.about and schema.field_of(one.about)) or one.about for one in formula.operands)
    yield f"{kind} of {' and '.join(_naming(draft, formula.said, one.about) for one in formula.operands)}"
    yield f"{kind} of {' and '.join(figure_of(draft, one) for one in formula.operands)}"
    if top and bottom:
        kinds = ("money" if schema.is_money(one) else schema.kind(one) for one in (top, bottom))
        yield f"{kind} of {' and '.join(kinds)}"
    if top and bottom and top.field and bottom.field and top.source == bottom.source:
        yield f"{kind}, {'within' if schema.contents.bounds(bottom, top) else 'beyond'} its whole"
        yield from [f"{kind} of names that share a word"] * bool(
            {*schema.words(top)} & {*schema.words(bottom)}
        )
        yield f"{kind} of {_unit(schema, top)} to {_unit(schema, bottom)}, {_size(schema, bottom)}"
        yield from [f"{kind} of a usual whole"] * schema.has_word(bottom, "bases")


def of_dimension(draft: Draft, reading: Reading, dimension: Dimension) -> Iterator[str]:
    schema, about = draft.schema, dimension.about
    use = "listed" if reading.fields else "ranked" if reading.order and reading.order.count else "grouped"
    if dimension.grain or about is None:
        yield f"{use} | {dimension.grain or 'every field'}"
        return
    naming = _naming(draft, dimension.said, about)
    if about.field is None:
        yield f"{use} | rows, {naming}, {'with' if schema.label(about.source) else 'with no'} label"
        return
    yield f"{use} | {schema.role(about)}, {naming}"
    yield f"{use} | {schema.kind(about)} of {band(schema.contents.variety(about), 2, 12, 60, 500)}"
    if naming != "named":
        asks = (draft.first("asks") or Term("")).meaning or "no word"
        yield f"{use} by a guess | {asks} | values {band(schema.contents.variety(about), 2, 12, 60, 500)}"
        kinds = [one for one in ("people", "places", "categories", "labels") if schema.has_word(about, one)]
        yield from (f"{use} by a guess | {asks} | {one}" for one in kinds)
        yield f"{use} by a guess | {asks} | '{schema.words(about)[-1]}'"
    if use == "ranked" and reading.order and (reading.order.count or 0) >= schema.contents.variety(about):
        yield f"ranked | no more values than are asked for, {naming}"
    if any(about.same(one.about) and len(one.values) == 1 for one in reading.tests):
        yield f"{use} | a field that is held to one value"
    if any(about.same(one.about) for one in reading.measures):
        yield f"{use} | the field that is measured"


def of_test(draft: Draft, reading: Reading, test: Test) -> Iterator[str]:
    schema, about = draft.schema, test.about
    if reading.measures and not schema.is_above(test.source, reading.source):
        yield f"test | of a table below that of {'a count' if reading.measures[0].name == 'count' else 'a figure'}"
    if about is None or about.field is None:
        yield f"test | {next(iter(test.rule), 'none')}"
    elif test.period:
        whose = "own" if about.home == reading.source else "of another table"
        yield f"period | {'said' if test.said else 'implied'}, {whose}"
        naming = _naming(draft, tuple(range(len(draft.scan.tokens))), about)
        dates = [one for one in schema.time.dates(about.home) if schema.role(one) == "date"]
        usual = "another" if about.cost > 0.2 else "the usual"
        yield f"period | {usual} of {band(len(dates), 1, 2)} dates, {naming}"
        yield from [f"period | one of several dates, '{deed_of(schema, about)}'"] * (len(dates) > 1)
        if len(dates) > 1 and naming != "named":
            place = "the first" if about.same(schema.fields(about.source, "date")[0]) else "a later one"
            has_gaps = any(not schema.contents.is_full(one) for one in dates if not one.same(about))
            figure = "a count" if all(one.name == "count" for one in reading.measures) else "a figure"
            yield f"period | {place} of several dates, for {figure}{', others with gaps' * has_gaps}"
        yield from ["period | in one of several years"] * draft.is_year_taken
    else:
        yield f"test | {schema.role(about)}, {_naming(draft, test.said, about)}{', negated' * test.negated}"
        conditions = test.rule.get("conditions", ())
        yield from (f"test | {one.get('op')} of {schema.kind(about)}" for one in conditions[:1])
        if schema.contents.is_vacuous(about, conditions):
            yield "test | passed by all rows or by none"
        numbers = [one.get("value") for one in conditions]
        if any(
            isinstance(one, int | float) and schema.contents.is_out_of_range(about, one) for one in numbers
        ):
            yield "test | a number of another size than the field's"
        if any(about.same(one.about) for one in reading.measures):
            yield "test | of the field that is measured"
        if test in reading.tests and sum(about.same(one.about) for one in reading.tests) > 1:
            yield "test | a field that is tested twice"

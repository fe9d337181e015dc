"""The signs by which a reading is scored: how its words were matched, and how well its shape suits the question.

A sign is a short phrase, such as "how many | total of amount". None names a table, a field or a value.
"""

from collections.abc import Iterator
from itertools import takewhile

from askproof.catalog.facts.name_roles import role_by_name
from askproof.catalog.facts.names import says
from askproof.planners.builtin.dates import deed_of
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Dimension, Measure, OfRows, Part, Reading, Test
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import FIELDS, Span, Target, Term
from askproof.planners.builtin.values import value_key
from askproof.planners.builtin.vocabulary import base, stems, word_set
from askproof.text.words import singular

# Roles of words that say what kind of answer is wanted. Those of the first set are told apart by their meaning.
_CUES_BY_MEANING = frozenset({"count", "asks", "agg", "verb", "best", "overall"})
_CUES = frozenset(
    """amount top most extreme common adjective peak share rate more likely versus contrast growth trend list by per
    each breakdown duration scale present money times periodic ratio period again""".split()  # noqa: SIM905
)
_SAID_CUES = frozenset(
    [
        "count",
        "ask",
        "list",
        "verb",
        "money",
        "best",
        "top",
        "extreme",
        "most",
        "common",
        "more",
        "share",
        "contrast",
        "be",
    ]
)


def signs_of(draft: Draft, reading: Reading, said: set[Span]) -> tuple[str, ...]:
    """`said` are the places of the words that the reading accounts for."""
    shape, figures = _shape(reading), [_figure(draft, one) for one in reading.measures[:2]]
    found = ["any reading", shape, *_words(draft, reading, said), *_sources(draft, reading)]
    for cue in _cues(draft) | ({"framed"} if draft.is_framed else set()):
        found += [f"{cue} | {one}" for one in (shape, *dict.fromkeys(figures))]
    for word in _grammar_words(draft):
        found += [f"{word} | {one}" for one in (shape, *figures[:1])]
    for measure, figure in zip(reading.measures, figures, strict=False):
        found += [f"{figure} | {one}" for one in (shape, *_of_measure(draft, reading, measure))]
    for dimension in (*reading.dimensions, *reading.fields)[:3]:
        found += _of_dimension(draft, reading, dimension)
    for test in (*reading.tests, *reading.sides[:1]):
        found += _of_test(draft, reading, test)
    # Costs and lost words add up. Any other sign counts once, so that a longer reading is no likelier for its length.
    lost = [one for one in found if one.startswith(("left out", "dropped"))]
    once = dict.fromkeys(one for one in (*found, *_of_whole(draft, reading, figures)) if one not in lost)
    return (*_costs(draft), *lost, *once)


def _band(number: float, *edges: float) -> str:
    return next((f"up to {edge:g}" for edge in edges if number <= edge), f"over {edges[-1]:g}")


def _costs(draft: Draft) -> Iterator[str]:
    guesses, rest = divmod(max(draft.path.cost, 0), GUESS)
    if draft.is_framed:
        yield from ["framed", *["framed | a guess"] * int(guesses - 1)]
        return
    yield from ["a guess"] * int(guesses)
    yield from ["likelier senses led nowhere"] * draft.is_strained
    yield from ["a little cost"] * round(rest / 0.15)
    if not guesses:
        yield f"cost {_band(rest, 0.02, 0.2, 0.5, 1, 1.5)}"


def _cues(draft: Draft) -> set[str]:
    cues = {
        f"{one.role} {meaning}".strip()
        for one in draft.names
        if one.role in _CUES_BY_MEANING
        for meaning in one.meaning.split(",")
    }
    content = [one for one in draft.names if one.targets]
    values = [one for one in content if one.role == "value"]
    if values and not any(one.role in ("num", "table") for one in content):
        is_money = any(says(one.text, "money") for one in values)
        is_plural = any(_form(one, is_first=True) == "plural" for one in values)
        cues.add(f"only values, {'of money' if is_money else 'plural' if is_plural else 'other'}")
    return cues | {one.role for one in draft.names if one.role in _CUES} or {"no cue"}


def _grammar_words(draft: Draft) -> set[str]:
    """The question's opening, and its own words for what to do."""
    words = {f"'{one.text.lower()}'" for one in draft.names if one.role in _SAID_CUES}
    opening = list(takewhile(draft.scan.roles, draft.scan.tokens[:2]))
    return {*words, f"opens '{' '.join(one.lower for one in opening)}'"}


def _shape(reading: Reading) -> str:
    order = reading.order
    if reading.other:
        return "analysis"
    if order and order.count:
        return f"{'highest' if order.descending else 'lowest'} {'row' if reading.fields else 'group'}"
    if reading.fields:
        return "distinct list" if reading.distinct else "list"
    if reading.thresholds:
        return "count of groups" if reading.summary else "tested groups"
    if reading.sides:
        return (
            f"two {'periods' if reading.sides[0].period else 'sides'}{' by group' * bool(reading.dimensions)}"
        )
    if reading.window:
        return f"window {reading.window['window']}"
    if any(one.grain for one in reading.dimensions):
        return "by period"
    return "by group" if reading.dimensions else "one row"


def _figure(draft: Draft, measure: Measure) -> str:
    function = measure.metric.get("aggregation") or ("formula" if "formula" in measure.metric else "metric")
    if measure.fraction:
        return f"share of {_figure(draft, measure.fraction[1])}"
    return f"{measure.outer} of {function}" if measure.per else function


def _table(schema: Schema, source: str) -> str:
    """What kind of thing a source's rows are."""
    if schema.contents.grain(source):
        return "a series"
    if schema.has_word(Target(source), "people") or schema.named(source, ["age", "gender", "sex"]):
        return "people"
    amounts = [one for one in schema.fields(source, "num")[:40] if schema.kind(one) == "amount"]
    kind = "things" if schema.label(source) else "events"
    return (
        f"{kind} with money"
        if any(map(schema.is_money, amounts))
        else f"{kind} with amounts"
        if amounts
        else kind
    )


def _naming(draft: Draft, said: tuple[Span, ...], about: Target | None) -> str:
    """How the question points at a field."""
    names = [one for one in draft.names if one.targets and one.start in said and one.target.same(about)]
    if names:
        return "named" if names[0].target.cost < GUESS else "like a word"
    likeness = draft.likeness(about) if about else 0
    return "hinted at" if likeness > 0.6 else "of the topic" if likeness > 0.5 else "not named"


def _of_measure(draft: Draft, reading: Reading, measure: Measure) -> Iterator[str]:
    schema, whole = draft.schema, measure.whole
    about, table = whole.about, _table(schema, whole.source)
    naming = _naming(draft, measure.said, about)
    if len(measure.operands) == 2:
        yield from _of_operands(draft, measure)
        return
    yield naming
    yield f"{table}, {naming}"
    if naming == "not named":
        yield f"not named, among {_band(len(schema.fields(whole.source, 'num')), 1, 3, 6)} numbers"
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
            is_plural = _form(name, is_first=True) == "plural"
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
        yield f"of {_band(schema.contents.variety(about), 5, 12, 60)} values, {'tested' if reading.tests else 'all'}"
    if whole.name == "count" and not (about and about.field):
        is_tallied = any(schema.has_word(one, "crowds") for one in schema.fields(whole.source, "num")[:40])
        yield from [f"rows that hold a count, {naming}"] * is_tallied
    if about and (about.field or about.metric):
        alike = [
            one
            for one in schema.fields(about.source, "num")[:40]
            if schema.is_money(one) == schema.is_money(about)
        ]
        yield f"one of {_band(len(alike), 1, 2, 4)} such numbers, {naming}"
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
    yield f"{kind} of {' and '.join(_figure(draft, one) for one in formula.operands)}"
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


def _of_dimension(draft: Draft, reading: Reading, dimension: Dimension) -> Iterator[str]:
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
    yield f"{use} | {schema.kind(about)} of {_band(schema.contents.variety(about), 2, 12, 60, 500)}"
    if naming != "named":
        asks = (draft.first("asks") or Term("")).meaning or "no word"
        yield f"{use} by a guess | {asks} | values {_band(schema.contents.variety(about), 2, 12, 60, 500)}"
        kinds = [one for one in ("people", "places", "categories", "labels") if schema.has_word(about, one)]
        yield from (f"{use} by a guess | {asks} | {one}" for one in kinds)
        yield f"{use} by a guess | {asks} | '{schema.words(about)[-1]}'"
    if use == "ranked" and reading.order and (reading.order.count or 0) >= schema.contents.variety(about):
        yield f"ranked | no more values than are asked for, {naming}"
    if any(about.same(one.about) and len(one.values) == 1 for one in reading.tests):
        yield f"{use} | a field that is held to one value"
    if any(about.same(one.about) for one in reading.measures):
        yield f"{use} | the field that is measured"


def _of_test(draft: Draft, reading: Reading, test: Test) -> Iterator[str]:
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
        yield f"period | {usual} of {_band(len(dates), 1, 2)} dates, {naming}"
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


def _form(term: Term, is_first: bool) -> str:
    word = term.text.split()[-1] if term.text.strip() else ""
    if word[:1].isupper() and not is_first:
        return "proper"
    word = word.lower()
    if word in word_set("particles"):
        return "particle"
    return "plural" if singular(word) != word else "verb" if word.endswith(("ed", "ing")) else "plain"


def _words(draft: Draft, reading: Reading, said: set[Span]) -> Iterator[str]:
    names = draft.names
    used = [one.about for one in _own_parts(reading) if isinstance(one, OfRows)]
    for before, term, after in zip([Term("^"), *names], names, [*names[1:], Term("$")], strict=False):
        form = _form(term, term.start == 0)
        rivals = [
            one
            for one in draft.senses[term.start]
            if one.term.targets and one.term.role in (*FIELDS, "value")
        ]
        rivals = [one for one in rivals if one.cost < GUESS and not any(map(one.term.target.same, used))]
        if rivals and term.role != "unknown":
            kind = "name" if term.targets else "verb" if term.role == "verb" else "word"
            cost = _band(min(one.cost for one in rivals), 0.45, 1)
            yield f"a {kind} that may be an unused {rivals[0].term.role} | {cost}"
        if term.role == "unknown":
            is_known = term.start not in draft.scan.unknown
            yield f"left out | {'a known word' if is_known else 'an unknown word'}, {form}"
            yield f"left out | {form} after {before.role}"
            yield f"left out | {form} before {after.role}"
            yield f"left out | '{base(term.text.lower())}'"
            yield from _of_left_out(draft, reading, term)
            if form == "plural" and reading.measures:
                figure = reading.measures[0].whole
                kind = f"{_figure(draft, figure)} of {_table(draft.schema, figure.source)}"
                yield f"left out | plural after {before.role}, {kind}"
        elif term.start in reading.dropped:
            yield f"dropped | {term.role}"
            yield f"dropped | {term.role}, {_closeness(term)}"
        elif term.role == "echo":
            yield "a word of a name that others give"
        elif term.role in ("filler", "have", "and", "overall") and not said.issuperset(term.spans):
            yield f"passed over | '{term.text.lower()}'"
        elif term.role in ("verb", "money", "pronoun", "ask", "in") and not said.issuperset(term.spans):
            is_link = term.text.lower() in word_set("links")
            if term.role == "verb":
                yield f"passed over | a verb {_bearing(draft, term, used)}"
            yield f"passed over | {term.role}{', a link' * is_link}"
            yield f"passed over | {term.role}, {_figure(draft, reading.measures[0]) if reading.measures else 'list'}"
            yield f"passed over | '{base((stems(term.text) or ('',))[0])}'"
            yield f"passed over | {term.role} after {before.role}"
            yield f"passed over | {term.role} before {after.role}"
        elif term.role in ("more", "adjective", "scale") and term.unit:
            figures = [one.about for one in (*reading.measures, *reading.fields)]
            is_met = any(one.same(about) for one in term.targets for about in figures)
            # "Latest" suits any date, whatever that is called.
            is_met |= after.role == "date" and any(map(after.target.same, figures))
            yield f"an adjective of {term.unit} | {'met' if is_met else 'not met'}"
        elif len(term.targets) == 1 and term.role not in _CUES:
            yield from _of_name(draft, term, form, before, after)
            if term.role == "table" and not any(term.start in one.said for one in _own_parts(reading)):
                yield f"a table that is only mentioned | after {before.role}, {form}"


def _bearing(draft: Draft, verb: Term, used: list[Target | None]) -> str:
    """Whether a verb is like some name in the reading, or like a field that it leaves out."""
    schema, word = draft.schema, (stems(verb.text) or ("",))[0]
    fields = [one for source in draft.sources[:2] for one in schema.fields(source)[:40]]
    own, other = (
        max((schema.lexicon.affinity(word, schema.words(one)) for one in some if one), default=0)
        for some in (used, [one for one in fields if not any(map(one.same, used))])
    )
    return f"like the reading {_band(own, 0.3, 0.6)}, like another field {_band(other, 0.3, 0.6)}"


def _own_parts(reading: Reading) -> tuple[Part, ...]:
    operands = (
        one for figure in reading.measures for one in (*figure.operands, *(figure.fraction or ())[1:])
    )
    return (
        *reading.measures,
        *operands,
        *reading.dimensions,
        *reading.fields,
        *reading.tests,
        *reading.sides,
    )


def _closeness(term: Term) -> str:
    if not term.targets:
        return f"'{term.text.lower()}'"
    return "named" if term.target.cost < 0.45 else "loose" if term.target.cost < GUESS else "guessed"


def _of_left_out(draft: Draft, reading: Reading, term: Term) -> Iterator[str]:
    """A word that is left out may yet be like a name in the reading, or like one that is not in it."""
    schema, word = draft.schema, (stems(term.text) or ("",))[0]
    used = [one.about for one in _own_parts(reading) if isinstance(one, OfRows) and one.about]
    own = max((schema.lexicon.affinity(word, schema.words(one)) for one in used), default=0)
    best = min((one.cost for one in draft.senses[term.start] if one.term.targets), default=2 * GUESS)
    nearest = _band(best, GUESS - 0.01, GUESS + 0.35, GUESS + 0.7)
    yield f"left out | like the reading {_band(own, 0.3, 0.6)}, like a name {nearest}"


def _match(draft: Draft, term: Term) -> str:
    """How the words that were said differ from the name."""
    said, name = set(stems(term.text)), draft.schema.words(term.target)
    unsaid = [one for one in name if one not in said and one not in word_set("generic")]
    if unsaid and {*map(base, unsaid)} <= {*map(base, stems(draft.scan.question))}:
        return "in full, with its words apart"
    if said <= set(name):
        return (
            "in full"
            if not unsaid
            else f"{'without' if name[-1] in unsaid else 'with'} its last word, {min(len(unsaid), 2)} unsaid"
        )
    if set(map(base, said)) <= set(map(base, name)):
        return f"another form, {'in part' if len(name) > len(said) else 'in full'}"
    return f"other words, for {'a longer name' if len(name) > len(said) else 'a name'}"


def _of_name(draft: Draft, term: Term, form: str, before: Term, after: Term) -> Iterator[str]:
    schema, target = draft.schema, term.target
    match = _band(
        target.cost, 0.12, 0.45, 0.85, GUESS - 0.01, GUESS + 0.16, GUESS + 0.31, GUESS + 0.5, GUESS + 0.8
    )
    yield f"{term.role} | match {match}"
    if not target.values and target.cost < GUESS:
        yield f"{term.role} | {_match(draft, term)}"
        if target.field and (last := schema.words(target)[-1]) not in stems(term.text):
            yield f"{term.role} | '{last}' unsaid"
        others = [one for one in schema.lexicon.match(stems(term.text)) if one.field and not one.same(target)]
        is_rivalled = any(
            one.cost < target.cost + 0.35 and schema.role(one) == schema.role(target) for one in others
        )
        rivals = "as are others" if is_rivalled else "others less so" if others else "and no other"
        yield f"{term.role} | {_closeness(term)}, {rivals}"
    if term.role == "table" and target.cost > 0.45:
        is_apart = {*map(base, stems(term.text))}.isdisjoint(map(base, schema.words(target)))
        how = "a noun for its rows" if is_apart else "a word of its name"
        yield f"table | {how}, {_table(schema, target.source)}"
    if target.cost >= GUESS and target.field:
        likeness = max(
            schema.lexicon.affinity(
                word, stems(str(target.values[0])) if target.values else schema.words(target)
            )
            for word in stems(term.text) or ("",)
        )
        yield f"{term.role} | guessed, alike {_band(likeness, 0.3, 0.52, 0.56, 0.8)}"
    if target.cost > 0.45:
        how = "loose" if target.cost < GUESS else "guessed"
        yield f"{term.role} | {how}, {form}"
        yield f"{term.role} | {how} after {before.role}"
        yield f"{term.role} | {how} before {after.role}"
    if target.values and target.field:
        how = "whole" if target.cost < 0.45 else "in part"
        among = _band(schema.contents.variety(target), 12, 60, 500)
        yield f"value | {how}, {'proper' if form == 'proper' else 'common'}, of {among}"
        yield from _of_part(term) if target.cost >= 0.45 else ()
        yield from [f"value | one of several, {target.op}"] * (len(target.values) > 1 or target.op != "in")


def _of_part(term: Term) -> Iterator[str]:
    """How much of a stored value was said, and which end of it."""
    said, held = (value_key(one).split() for one in (term.text, str(term.target.values[0])))
    said, held = [*map(base, map(singular, said))], [*map(base, map(singular, held))]
    place = (
        "start"
        if held[:1] == said[:1]
        else "end"
        if held[-1:] == said[-1:]
        else "middle"
        if {*said} & {*held}
        else "none"
    )
    yield f"value | said from its {place}, {min(len(said), 2)} said, {_band(len(held) - len(said), 0, 1, 2)} unsaid"
    yield f"value | said from its {place}, {_form(term, term.start == 0)}"


def _sources(draft: Draft, reading: Reading) -> Iterator[str]:
    sources = {one.target.source for one in draft.names if len(one.targets) == 1}
    yield f"sources {_band(len(sources), 1, 2, 3)}"
    yield f"words {_band(len(draft.names), 4, 7, 10, 14)}, {'joined' if len(sources) > 1 else 'one source'}"
    if len(sources) > 1:
        yield f"joined | {_shape(reading)}"
        yield from (
            f"joined | {one}" for one in {one.role for one in draft.names} & {"verb", "pronoun", "not", "and"}
        )
        yield from ["joined | with some cost"] * (draft.path.cost > 0.4)
    catalog = draft.schema.catalog
    if catalog.primary_key(reading.source) or catalog.metrics:
        yield "keys or metrics are declared"
    yield from ["a follow-up"] * bool(draft.known)


def _of_whole(draft: Draft, reading: Reading, figures: list[str]) -> Iterator[str]:
    if len(figures) > 1:
        is_listed = draft.first("and", "comma", "versus", "than", "along", "or") is not None
        kinds = "alike" if len(set(figures)) == 1 else "unlike"
        yield f"two figures | {'listed' if is_listed else 'not listed'}, {kinds}"
    yield from [f"two groups | {len(draft.all('group'))} said"] * (len(reading.dimensions) > 1)
    yield from [f"figures of {len(reading.measures)}"] * (len(reading.measures) > 2)
    yield from ["an obstacle"] * bool(draft.obstacle)
    if reading.order and reading.order.count and isinstance(by := reading.order.by, Dimension) and by.about:
        yield f"ranked by a field | {_naming(draft, by.said, by.about)}"
    if (
        reading.order
        and reading.order.count
        and (rank := next((one for one in draft.names if one.role == "best"), None))
    ):
        is_turned = reading.order.descending != (rank.meaning == "desc")
        yield f"best {rank.meaning} | {'turned' if is_turned else 'as said'}, {(figures or ['field'])[0]}"
